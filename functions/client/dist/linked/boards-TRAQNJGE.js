var p=(e,t={},...o)=>A(O(document.createElement(e),t),...o),x=(e,t={},...o)=>A(O(document.createElementNS("http://www.w3.org/2000/svg",e),t),...o);function O(e,t){for(let[o,r]of Object.entries(t))typeof r=="function"?Sr(e,o.slice(2),r):po(r)?e.removeAttribute(o):e.setAttribute(o,r===!0?"":String(r));return e}var Mr=e=>e.handlers??={};function Sr(e,t,o){let r=Mr(e);t in r||e.addEventListener(t,n=>r[t]?.(n)),r[t]=o}function A(e,...t){let o=t.flat(2).filter(r=>!po(r));return e.replaceChildren(...o.map(r=>r instanceof Node?r:String(r))),e}var po=e=>e===!1||e===null||e===void 0,fo=new WeakMap;function L(e,t,o){let r=JSON.stringify(t);fo.get(e)!==r&&(fo.set(e,r),A(e,o()))}function q(e){let t=new CSSStyleSheet;return t.replaceSync(e.join("")),t}var N=(e,t,o,...r)=>x("svg",{class:`surface ${e}`,viewBox:`0 0 ${t} ${o}`},...r),C=(...e)=>x("g",{"aria-hidden":"true"},...e),k=({x:e,y:t},o,...r)=>x("g",{...o,transform:`translate(${e} ${t}) ${o.transform??""}`},...r),S=(e,t,o={})=>x("text",{"font-size":t,...o},e),E=(e,t,o={})=>x("rect",{x:-e/2,y:-t/2,width:e,height:t,...o}),M=(e,t)=>x("path",{d:e,class:t}),W=e=>`M${e.map(({x:t,y:o})=>`${t.toFixed(1)} ${o.toFixed(1)}`).join(" ")}`,mo=(e,t)=>[...e].length>t?`${[...e].slice(0,t-1).join("")}…`:e;function Ve(e,t){function o(n){let s=[...n.split(" ").at(-1)??""].slice(4-t);return[...n].length>t?mo(n,t-s.length)+s.join(""):n}let r=[n=>mo(n,t),o];return e.map(n=>r.find(s=>e.every(u=>u===n||s(u)!==s(n)))?.(n)??n)}var Re=({names:e,ownSeats:t},o)=>t.length===1&&t[0]===o?"you":e[o];function ae(e,t){O(e,{role:t&&"button",tabindex:t&&0,"aria-label":t?.label,"aria-hidden":!t&&"true","data-choice":t&&(t.isHint?"hint":"")}),e.onclick=t&&t.choose,e.onkeydown=o=>{!t||o.key!=="Enter"&&o.key!==" "||(o.preventDefault(),t.choose())}}var vs=(document.querySelector("link[rel=home]")?.getAttribute("href")??"").replace(/\/$/,"");var ho="Your session has ended, so you have been signed out.";var vr=6e3,Or=1500,Tr=90,Ye=e=>e instanceof Error?e.message:String(e);function Er(e,t="note"){let o=p("p",{class:`toast ${t}`},e);return o.addEventListener("click",()=>o.remove()),document.querySelector(".toast")?.remove(),document.getElementById("toasts")?.prepend(o),setTimeout(()=>o.remove(),Math.max(vr,e.length*Tr)),o}function de(e,t){let o=p("p",{class:"untaken",popover:"manual"},t);document.querySelector(".untaken")?.remove(),document.body.appendChild(o).showPopover();let{x:r,y:n,width:s}=e.getBoundingClientRect(),u=Math.min(r+(s-o.offsetWidth)/2,innerWidth-o.offsetWidth);o.style.translate=`${Math.max(u,0)}px ${Math.max(n-o.offsetHeight,0)}px`,setTimeout(()=>o.remove(),Or)}function go(e){Ye(e)!==ho&&Er(Ye(e),"error")}function Je(e,t){let o=n=>r.close(n?"done":""),r=p("dialog",{"aria-label":e},p("h2",{},e),t(o));return document.body.append(r),r.showModal(),r.scrollTop=0,new Promise(n=>{r.addEventListener("close",()=>{r.remove(),n(r.returnValue==="done")})})}async function yo(e,t,o){if(e.hasAttribute("data-busy"))return de(e,"Still working on it…");O(e,{"data-busy":!0});try{await t()}catch(r){o(r)}finally{O(e,{"data-busy":!1})}}function j(e,t,o={}){let r=n=>yo(n.currentTarget,()=>t(n),go);return p("button",{type:"button",...o,class:`button ${o.class??""}`,onclick:r},e)}var fe=class extends Error{constructor(t,o){super(o),this.control=t}};function wo(e){let{dataset:t}=document.documentElement;return t.idCount=String(Number(t.idCount??0)+1),`${e}-${t.idCount}`}function Oe(e,...t){let o=p("p",{class:"problem",role:"alert",id:wo("problem")}),r=p("form",{class:"stack"},...t),n=r.lastElementChild,s=null;function u(){s&&O(s,{"aria-invalid":null,"aria-errormessage":null}),s=null,n?.before(A(o))}function i(l){if(l instanceof fe&&l.control.isConnected){s=O(l.control,{"aria-invalid":"true","aria-errormessage":o.id});let c=s.closest(".inline");c?c.after(o):s.after(o),s.focus()}o.textContent=Ye(l)}return u(),r.addEventListener("input",()=>s&&u()),r.addEventListener("submit",l=>{l.preventDefault(),u(),yo(r,e,i)}),r}var Te=e=>p("button",{class:"button primary"},e);function pe(e,t,o){let r=wo("field");return p("div",{class:t.type==="checkbox"?"field check":"field"},p("label",{for:r},e),O(t,{id:r,"aria-describedby":o&&`${r}-help`}),o&&p("small",{id:`${r}-help`},o))}var xo=(e,t,o={})=>p("select",o,Object.entries(e).map(([r,n])=>p("option",{value:r,selected:r===t},n))),_t=e=>p("input",{type:"checkbox",checked:e});var Ee=(e,t)=>e?.x===t.x&&e.y===t.y;function bo(e,t){let o=C(),r,n=[];function s(u){let i=n.filter(({from:l,to:c})=>Ee(l,u)||Ee(c,u));if(i.length===1)return i[0]?.choose();Je(t,l=>{r=l;let c=i.map(({to:a,label:d,choose:f})=>j(`${d} ${Ee(a,u)?"lands here":"moves on from here"}`,()=>{l(!0),f()}));return p("div",{class:"stack"},c,j("Go back",()=>l(!1)))})}return{element:o,tap:s,isLanding:u=>n.some(({to:i})=>Ee(i,u)),offer(u){r?.(!1),n=u;let i=u.flatMap(({from:a,to:d})=>a?[a,d]:[d]),c=i.filter((a,d)=>d===i.findIndex(f=>Ee(f,a))).map(a=>{let d=u.some(({to:h})=>Ee(h,a))&&x("circle",{r:e*.41}),f={"data-control":!0,"data-key":`${a.x} ${a.y}`};return k(a,{class:"cell-target",...f,onclick:()=>s(a)},E(e,e),d)});A(o,c)}}}var ko=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],H=e=>x("path",{class:`shape seat-${e}`,d:ko[e%ko.length]}),_=e=>x("svg",{class:"badge",viewBox:"-14 -14 28 28","aria-hidden":"true"},H(e)),Q=(...e)=>x("g",{class:"piece"},...e);function Pt(e,{x:t,y:o},r=1){e.style.transform=`translate(${t}px, ${o}px) scale(${r})`}function ie(e,t,{scale:o,room:r,across:n=20}){t.forEach((s,u)=>{let i=t.flatMap(({x:w,y:$},b)=>w===s.x&&$===s.y?[b]:[]),l=Math.ceil(Math.sqrt(i.length)),c=Math.ceil(i.length/l),[a,d]=[i.indexOf(u),r/l],f=s.x+(a%l-(l-1)/2)*d,h=s.y+(Math.floor(a/l)-(c-1)/2)*d,m=e[u];m&&Pt(m,{x:f,y:h},Math.min(o,d/n))})}var Ys=document.querySelector("meta[name=application-name]")?.getAttribute("content")??"",I=(e,t)=>`${e} ${t}${e===1?"":"s"}`,K=e=>new Intl.ListFormat("en-GB").format(e);function Dt(e){let t=e.replace(/[A-Z]/g,o=>` ${o.toLowerCase()}`).replaceAll("_"," ").replace(/^non /,"non-");return t.charAt(0).toUpperCase()+t.slice(1)}var V=16,me=24;function Ar(e,t){if(e===null)return[t];let o=t<e?V:1/0;return Array.from({length:t<e?t+o-e:t-e},(r,n)=>(e+n+1)%o)}function*Qe({coins:e},t,{coin:o,from:r=null,to:n}){for(let s of Ar(r,n))e[t]?.splice(o,1,s),yield 190}function*Ke({coins:e,captured:t},o,{victim:r,coin:n},s){e[r]?.splice(n,1,s),t[o]=!0,yield 500}function qe(e){return e==null?"off the board":e===0?"at home":e<V?`${I(e,"cell")} past home`:e===me?"in the centre":`${I(me-e,"cell")} short of the centre`}function Ze(e,t,o){function r(s,u){return s===null?"entering needs a 6":s+u>me?`the centre needs the exact ${o}`:"a coin of the same colour is in the way"}let n=e.filter(s=>s!==me);return K([...new Set(n.flatMap(s=>t.map(u=>r(s,u))))])}function Xe({coins:e,captured:t},o){return`${e[o]?.filter(n=>n===me).length} of 4 in · gate ${t[o]?"open":"shut"}`}var et=({coins:e},t)=>t.map((o,r)=>`${o}’s coins: ${e[r]?.map(qe).join(", ")}.`).join(" ");var Z=116,Cr=[0,1,2,3],[jr,Ir]=[92,18];function Lr({size:e,paths:t,sides:o},r,n,s){let u=e*Z+2*s,i=d=>o[r]?.[d]??0,l=(d,f,h)=>h%4?l(f,-d,h-1):{x:u/2+d,y:u/2+f},c=4-i(n),a=([d=0,f=0])=>l((f-(e-1)/2)*Z,(d-(e-1)/2)*Z,c);return{width:u,cellSpot:a,route:d=>t[i(d)]?.map(a)??[],yardSpot:(d,f)=>l((f-1.5)*84,(u-s)/2,c+i(d))}}function $o(e,t,o){if(!e||!t)return x("g");let r=Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,n={x:(e.x+t.x)/2,y:(e.y+t.y)/2};return k(n,{class:o,transform:`rotate(${r})`},M("M-8-12 10 0-8 12z",""))}function Rr({size:e,homes:t,centre:o},{cellSpot:r},n){return Array.from({length:e*e},(s,u)=>{let i=[Math.floor(u/e),u%e],l=r(i),c=f=>String(f)===String(i),a=f=>E(Z-4,Z-4,{class:`tile ${f}`,rx:8});if(c(o)){let f=[0,45,90,135].map(h=>x("ellipse",{class:"petal",rx:48,ry:13,transform:`rotate(${h})`}));return k(l,{},a("centre"),f)}if(!t.some(c))return k(l,{},a(i.some(f=>f%(e-1)===0)?"":"inner"));let d=n.findIndex(([f])=>f?.x===l.x&&f.y===l.y);return k(l,{class:`seat-${d}`},a("home"),M("M-50-50 50 50M50-50-50 50","cross"))})}var qr=(e,t)=>x("g",{class:`route seat-${t}`},M(W(e.slice(0,V)),"line"),M(W([e[V-1],e[0]].filter(o=>o!==void 0)),"line again"),M(W(e.slice(V-1)),"line inwards"),e.map((o,r)=>r%2===0&&$o(o,e[r+1],"arrow"))),Nr=(e,t)=>Q(x("circle",{class:"coin target",r:14}),H(e),S(t+1,11,{class:"number"}));function tt({layout:e,names:t,viewpoint:o},{hasYards:r}){let n=Lr(e,t.length,o,r?jr:Ir),{width:s,cellSpot:u,yardSpot:i}=n,l=t.map((y,v)=>n.route(v)),c=l.map(qr),a=l.map((y,v)=>$o(y[V-1],y[V],`gate seat-${v}`)),d=t.flatMap((y,v)=>Cr.map(Y=>({seat:v,coin:Y,element:Nr(v,Y)}))),f=r&&d.map(({seat:y,coin:v})=>k(i(y,v),{class:`seat-${y}`},x("circle",{class:"yard",r:30}))),h=x("rect",{class:"cloth",width:s,height:"100%",rx:26}),[m,w]=[bo(Z,"Which coin?"),C()],$=d.map(({element:y})=>y);$.forEach(y=>ae(y,null));let b=(y,v)=>l[y]?.[v??-1];return{width:s,cellSpot:u,stepSpot:b,ground:[C(h,f,Rr(e,n,l),c,a),w,m.element],pieces:$,draw({board:y,events:v},Y){let J=d.map(({seat:R,coin:G})=>b(R,y.coins[R]?.[G])??i(R,G));ie($,J,{scale:2.7,room:Z-6,across:28}),c.forEach((R,G)=>{R.classList.toggle("shown",G===Y),R.classList.toggle("shut",!y.captured[G])}),a.forEach((R,G)=>R.classList.toggle("open",y.captured[G]));let D=v.find(R=>R.type==="moved"),se=b(D?.seat??0,D?.from);A(w,se&&k(se,{},E(Z-4,Z-4,{class:"left",rx:8})))},offer(y,v){for(let{seat:J,coin:D,element:se}of d){let R=v.find(zt=>J===y&&zt.coin===D);ae(se,R??null);let G=b(y,R?.from);!R||!G||(se.onclick=({detail:zt})=>zt&&m.isLanding(G)?m.tap(G):R.choose())}let Y=v.filter(J=>J===v.find(({from:D})=>D===J.from));m.offer(Y.flatMap(({coin:J,from:D,to:se,choose:R})=>se?{from:b(y,D),to:se,label:`Coin ${J+1}`,choose:R}:[]))}}}var ot=q`
  .ashta {
    .cloth {
      fill: #7d2f2a;
    }
    .tile {
      fill: var(--tile);
    }
    .inner {
      fill: var(--tile-shaded);
    }
    .home {
      fill: color-mix(in srgb, var(--seat, #888) 38%, var(--tile));
    }
    .cross {
      stroke: var(--tile-ink);
      stroke-width: 4;
      stroke-linecap: round;
      opacity: 0.55;
    }
    .centre {
      fill: #e9a825;
    }
    .petal {
      fill: #fff3cf;
      stroke: #a56a08;
      stroke-width: 2;
      fill-opacity: 0.75;
    }
    .yard {
      fill: #0004;
      stroke: color-mix(in srgb, var(--seat) 60%, #fff);
      stroke-width: 3;
    }
    .route {
      opacity: 0;
      transition: opacity calc(var(--pace, 0) * 400ms);
    }
    .shown {
      opacity: 0.6;
    }
    .line {
      fill: none;
      stroke: var(--seat);
      stroke-width: 5;
      stroke-linejoin: round;
    }
    .route:not(.shut) .again {
      display: none;
    }
    .shut .inwards {
      stroke-dasharray: 4 12;
    }
    .arrow {
      fill: var(--seat);
    }
    .gate path {
      fill: var(--tile);
      stroke: var(--seat);
      stroke-width: 3;
      stroke-linejoin: round;
      scale: 1.4;
    }
    .open path {
      fill: var(--seat);
    }
    .left {
      fill: var(--trail);
      opacity: 0.55;
    }
    .coin {
      fill: #fffaf0;
      stroke: var(--tile-ink);
      stroke-width: 0.6;
    }
    .shape {
      stroke: none;
    }
    .number {
      fill: #fff;
      font-weight: 800;
      stroke: #0009;
      stroke-width: 1.6;
      paint-order: stroke;
    }
    [data-choice] .coin {
      --ring: 3.5;
    }
    --choice: #ffb81f;
    --hint: #10c98f;
  }
`;function Hr({events:e,board:t,roll:o}){let r=s=>e.some(u=>u.type===s),[n=0]=o?.dice??[];if(!r("finished")){if(r("noMove")){let s=`no move, as ${Ze(t.coins[o?.seat??0]??[],[n],"roll")}`;return t.extraRolls?`${s}, but another roll is due`:s}return r("captured")?"a capture earns another roll":n===6?"a 6 earns another roll":t.extraRolls?"a roll earned earlier is still to come":void 0}}var Br={blurb:"Chase, capture, and bring four coins to the centre, with one die.",rules:["Roll the die, then move one coin that far along the line. A coin enters on your home only with a 6.","The crossed cells are homes, and are safe. Land on a rival anywhere else, and their coin leaves the board.","A 6 earns another roll, and so does a capture.","Your coins circle the outer loop until you have captured once. Then your gate to the inner loop opens.","Two of your coins can share only a home or the centre.","The centre needs the exact roll. The first with all four coins there wins."],sample:{seats:4,board:{coins:[[null,2,19,24],[null,null,0,7],[null,5,17,null],[null,null,null,3]],captured:[!0,!1,!0,!1],die:null,extraRolls:0,cells:[]}},beginsMove:({type:e})=>e==="moved",styles:ot,create(e){let{names:t,viewpoint:o,play:r}=e,n=tt(e,{hasYards:!0}),s=0,u=({coin:i},l)=>{let c=l.coins[s]?.[i];return c===null?`Enter coin ${i+1}`:`Move coin ${i+1} (${qe(c)})`};return{element:N("ashta",n.width,n.width,n.ground,n.pieces),draw(i){s=i.seat??o,n.draw(i,s)},*animate(i,l){let c=l.seat??0;l.type==="rolled"?i.extraRolls=Math.max(0,i.extraRolls-1):l.type==="extraRoll"?i.extraRolls++:l.type==="moved"?yield*Qe(i,c,l):l.type==="captured"?yield*Ke(i,c,l,null):l.type==="noMove"&&(yield 200)},remark:Hr,summary:Xe,describe:i=>et(i,t),moves:{prompt:"Choose a coin, or where it lands.",label:u,offer(i,l,c){let a=i.map(d=>({coin:d.coin,from:l.coins[s]?.[d.coin]??null,to:n.cellSpot(d.to??[]),label:u(d,l),isHint:c?.coin===d.coin,choose:()=>r(d)}));return n.offer(s,a),null}}}}};var Ut=1,Mo="M0-19C8-19 14-5 14 5 14 14 7 19 0 19S-14 14-14 5C-14-5-8-19 0-19z",zr=()=>[M(Mo,"belly"),M("M0-17C5-6 5 7 0 17-2 7-2-6 0-17z","slit"),M("M-4-9H6M-5-4H7M-5 1H8M-5 6H7M-4 11H6","teeth")],_r=()=>[M(Mo,"back"),M("M0-11C5-11 8-2 8 4S4 13 0 13-8 10-8 4-5-11 0-11z","hump"),M("M-3-3q-2 4-1 8","gleam")],So={name:"Shell",verb:"Throw",past:"threw",prompt:"Throw the shells",faceName:e=>e===Ut?"Up":"Down",draw:e=>x("svg",{class:e===null?"die shell unthrown":"die shell",viewBox:"-16 -20 32 40","aria-hidden":"true"},e===Ut?zr():_r()),say(e){let t=e.filter(o=>o===Ut).length;return t?String(t):"8 (no mouth up)"}};var vo=q`
  .chowka_bhara {
    .caption {
      fill: #fff3cf;
    }
    .from-right {
      text-anchor: end;
    }
    .chip {
      --ring: 4;
      rect {
        fill: var(--tile);
      }
    }
    .chosen rect {
      fill: var(--choice);
    }
    .idle {
      opacity: 0.4;
    }
    .owed {
      --tile: #0003;
      --tile-ink: #fff3cf;
      stroke-dasharray: 10 8;
      rect {
        stroke: var(--tile-ink);
        stroke-width: 3;
      }
    }
  }
  .die.shell {
    path {
      stroke: #4a3417;
      stroke-width: 1.2;
      stroke-linecap: round;
    }
    .belly {
      fill: #fffaf0;
    }
    .slit {
      fill: #4a3417;
    }
    .back {
      fill: #d9a954;
    }
    .hump {
      fill: #a96f26;
      stroke: none;
    }
    .gleam {
      fill: none;
      stroke: #ffe9b8;
      stroke-width: 2;
    }
    &.unthrown {
      opacity: 0.35;
    }
  }
`;var Eo=128,[nt,Pr,rt]=[92,98,20],Oo=[1,2,3,4,8];function To(e){let t=S("",23,{x:25,y:31,class:"strong"}),o=[E(nt,nt,{class:"target",rx:18}),S(e,52,{y:-4,class:"strong"}),t],r=x("g",{class:"chip"},o);return ae(r,null),{element:r,show(n,s){t.textContent=n>1?`×${n}`:"",O(r,{transform:`translate(${s} 68)`,display:!n&&"none"})}}}function Ao(e){let t=Oo.map(l=>({steps:l,...To(l)})),o=To("?"),r=S("",24,{x:rt,y:3,class:"caption from-left"}),n=()=>S("",24,{x:e-rt,y:3,class:"caption from-right"}),[s,u]=[n(),n()];o.element.classList.add("owed");let i=[...t,o].map(({element:l})=>l);return{element:k({x:0,y:e-4},{class:"tray"},C(r,s,u),i),draw({throws:l,owed:c}){let a=Oo.filter(d=>l.includes(d));for(let{steps:d,show:f}of t)f(l.filter(h=>h===d).length,rt+nt/2+a.indexOf(d)*Pr);o.show(c,e-rt-nt/2),r.textContent=a.length?"To spend":"",s.textContent=c?"To throw":""},offer(l,c){u.textContent=l?`A coin will move by ${l}`:"";for(let{steps:a,element:d}of t){let f=c(a);ae(d,f),O(d,{"aria-pressed":f&&String(a===l)}),d.classList.toggle("chosen",a===l),d.classList.toggle("idle",l!==void 0&&a!==l&&!f)}}}}var Co=0,Dr={four:"a 4",eight:"an 8"},Ur=(e,t,o)=>e<V&&!o?(e+t)%V:e+t,Ft=e=>[...new Set(e.map(({steps:t})=>t))].sort((t,o)=>t-o);function*Fr(e,t){let o=t.seat??0;switch(t.type){case"thrown":return e.throws.push(t.steps),e.owed--,yield 300;case"extraThrow":return e.owed++,yield 200;case"moved":e.throws.splice(e.throws.indexOf(t.steps),1),yield*Qe(e,o,t),e.coins[o]?.every(r=>r===me)&&(e.throws=[]);return;case"captured":return yield*Ke(e,o,t,Co);case"throwsLost":return e.throws=[],yield 200;case"turnStarted":e.owed=1}}function Gr({events:e,board:t}){let o=e.find(i=>i.type==="extraThrow"),r=e.find(i=>i.type==="moved")?.steps;if(o?.reason==="capture")return`a capture with the ${r} earns another throw`;if(o)return`${Dr[o.reason]} earns another throw`;let n=e.find(i=>i.type==="throwsLost");if(!n)return;let s=K(n.throws.map(i=>`the ${i}`)),u=Ze(t.coins[n.seat??0]??[],n.throws,"throw");return`${s} ${n.throws.length>1?"are":"is"} lost, as ${u}`}function Wr({throws:e,owed:t}){let o=e.length?` To spend: ${K(e.map(String))}.`:"";return t?`${o} ${I(t,"throw")} to come.`:o}var Vr={blurb:"India’s game of cowrie shells: chase, capture, and bring four coins to the centre.",rules:["Throw four shells, and count those that land mouth up, showing their slit. None counts as 8.","A 4 or an 8 earns another throw, which you make before you move.","Then spend each throw whole, on any coin and in any order. A throw that no coin can use is lost.","The crossed cells are homes, and are safe. Land on a rival anywhere else: their coin goes home, and you throw again.","Your coins follow the line round the outer loop until you have captured once. Then your gate to the inner loop opens.","Two of your coins can share only a home or the centre.","The centre needs the exact throw. The first with all four coins there wins."],sample:{seats:4,board:{coins:[[0,2,19,24],[0,0,1,7],[0,5,17,0],[0,0,0,3]],captured:[!0,!1,!0,!1],throws:[4,8],owed:1,cells:[]}},beginsMove:({type:e})=>e==="moved",dice:So,styles:[ot,vo],create(e){let{names:t,viewpoint:o,play:r}=e,n=tt(e,{hasYards:!1}),{width:s}=n,u=Ao(s),i=0,l=({coin:a,steps:d},f)=>`Move coin ${a+1} (${qe(f.coins[i]?.[a])}) by ${d}`;function c(a,d,f,h){let m=Ft(a);function w(b){c(a,d,f,b),n.pieces.find(y=>y.hasAttribute("data-choice"))?.focus({preventScroll:!0})}u.offer(h,b=>m.length<2||!m.includes(b)?null:{label:`Spend the ${b}`,isHint:b!==h&&b===f?.steps,choose:()=>w(b)});let $=a.filter(({steps:b})=>b===h).map(b=>{let y=d.coins[i]?.[b.coin]??Co;return{coin:b.coin,from:y,to:n.stepSpot(i,Ur(y,b.steps,d.captured[i])),label:l(b,d),isHint:f?.coin===b.coin&&f.steps===h,choose:()=>r(b)}});n.offer(i,$)}return{element:N("ashta chowka_bhara",s,s+Eo,n.ground,u.element,n.pieces),draw(a){i=a.seat??o,n.draw(a,i),u.draw(a.board)},animate:Fr,remark:Gr,touches:({type:a})=>a==="thrown"?!1:void 0,summary:Xe,describe:a=>et(a,t)+Wr(a),moves:{prompt:"Choose a coin.",advise(a,d,f){let[h,m]=Ft(f);return m?"Choose a throw, then a coin.":h?`Choose a coin to move by ${h}.`:void 0},label:l,offer(a,d,f){return c(a,d,f,f?.steps??Ft(a)[0]),null}}}}};var Yr=(e,t)=>Array.from({length:Math.abs(t-e)},(o,r)=>e+Math.sign(t-e)*(r+1)),Gt=e=>Math.min(150,1200/e);function*st(e,t,{from:o,to:r}){let n=Yr(o,r);for(let s of n)e[t]=s,yield Gt(n.length)}function at(e,t){let o=t.map(r=>"from"in r&&r.from);e.forEach((r,n)=>r.classList.toggle("left",o.includes(n)))}function*Ne(e,t,{to:o}){e[t]=o,yield 450}function*it(e,t){t.type==="bridged"?yield*Ne(e,t.seat??0,t):(t.type==="moved"||t.type==="goose"||t.type==="bounced")&&(yield*st(e,t.seat??0,t),yield 200)}function lt(e,t){return e.some(({type:o})=>o==="goose")?"a goose repeats the move":e.some(({type:o})=>o==="bounced")?`too many for ${t}, so back by the rest`:e.some(({type:o})=>o==="bridged")?"the bridge is a short cut":void 0}var ct=({positions:e},t)=>e[t]?`Square ${e[t]}`:"At the start";var le=770,ge=800,He={x:362,y:378},[Io,Jr,Qr]=[354,94,2.5],he={x:98,y:He.y+Io},ut=8,Kr="#fff",Zr="#f07f24",Wt="#d8c3a2";function Xr(e){let[t,o]=[Math.sin(e*2*Math.PI),Math.cos(e*2*Math.PI)],r=(Io-Jr*e)/(Math.abs(t)**3+Math.abs(o)**3)**(1/3);return{x:He.x+r*t,y:He.y+r*o}}function en(e){let t=Array.from({length:501},(n,s)=>Xr(s/500*Qr)),o=M(W([{...he,x:he.x+62},...t]),""),r=o.getTotalLength()/e;return Array.from({length:e+1},(n,s)=>o.getPointAtLength(s*r))}var P=(e,t)=>x("path",{class:"inked",d:e,fill:t}),Lo=()=>[P("M-15-16l-9 4 9 3z",Zr),P("M-16 5c0 9 9 12 18 12C14 17 19 9 21-1 15 3 8 2 2 1-3 0-5-3-4-9c2-12-12-13-12-4 0 4 4 4 4 7 0 4-4 5-4 11z",Kr),M("M-3 7q7 6 15 0M-11-14h.1","feather")],jo=()=>[P("M-23-4Q0-20 23-4V15H13a13 14 0 0 0-26 0h-10z",Wt)],tn=({geese:e,bridge:{from:t,to:o}})=>[...e.map(r=>({square:r,ground:"gaggle",picture:Lo})),{square:t,ground:"river",picture:jo,caption:`${t}→${o}`},{square:o,ground:"river",picture:jo}];function on(e,t){if(!t)return S(e,28);let{picture:o,caption:r=e}=t;return[k({x:0,y:-10},{},o()),S(r,21,{y:22,class:"strong"})]}function rn(e,t){let o=en((e-1)*ut),r=Array.from({length:e-1},(i,l)=>{let c=o.slice(l*ut,(l+1)*ut+1),{x:a,y:d}=c[ut/2]??he,f=l+1,h=t.find(({square:w})=>w===f),m=h?.ground??(f%2?"odd":"even");return{spot:{x:a,y:d},tile:M(W(c),`tile ${m}`),face:k({x:a,y:d},{class:`on-${m}`},on(f,h))}}),n=o.at(-1)??He,s="q-46 0-30 76",u={x:n.x-12,y:He.y-14};return{spots:[he,...r.map(({spot:i})=>i),{...u,y:u.y+6}],tiles:[x("g"),...r.map(({tile:i})=>i)],drawing:C(x("rect",{class:"meadow",width:le,height:ge,rx:26}),M(W([he,...o])+s,"verge"),M(W(o.slice(-2))+s,"tile river"),r.map(({tile:i})=>i),k(he,{},E(130,82,{class:"start",rx:16}),S("Start",30,{class:"strong"})),r.map(({face:i})=>i),k(u,{},x("circle",{class:"pond",r:72}),k({x:0,y:-18},{transform:"scale(1.9)"},Lo()),S(e,36,{y:40,class:"strong"})))}}function dt(e,t,o=[]){let{spots:r,tiles:n,drawing:s}=rn(e.last,[...tn(e),...o]),u=t.map((i,l)=>Q(H(l)));return{parts:[s,C(u)],pieces:u,draw({board:i,events:l}){let c=i.positions.map(a=>r[a]??he);ie(u,c,{scale:2.3,room:84}),at(n,l)}}}var ft=q`
  .goose {
    .meadow {
      fill: #a9cf8e;
    }
    .verge {
      fill: none;
      stroke: #5d7f49;
      stroke-width: 88;
      stroke-linejoin: round;
    }
    .tile {
      fill: none;
      stroke: var(--tile);
      stroke-width: 80;
      stroke-linejoin: round;
    }
    .even {
      stroke: var(--tile-shaded);
    }
    .gaggle {
      stroke: #f7c95c;
    }
    .river {
      stroke: #9fd3f0;
    }
    .left {
      stroke: var(--trail);
    }
    .start {
      fill: #f0a583;
    }
    .pond {
      fill: #9fd3f0;
    }
    .start,
    .pond {
      stroke: #5d7f49;
      stroke-width: 5;
    }
    .inked,
    .feather {
      stroke: #3a3226;
      stroke-width: 1.6;
      stroke-linejoin: round;
    }
    .feather {
      fill: none;
      stroke-width: 2;
      stroke-linecap: round;
    }
  }
`;var nn={blurb:"Race round the spiral. Geese hurry you on, and rivals send you back.",rules:["Roll two dice and move on by their sum. The first to land exactly on 63 wins.","Land on the bridge at 6, and you cross to 12.","Land on a goose, and you move on by the same sum again.","Roll too many at the end, and you bounce back from 63.","End your move on someone else, and they go back to where you started."],sample:{seats:3,board:{positions:[33,16,47]}},styles:ft,create({layout:e,names:t}){let{parts:o,draw:r}=dt(e,t);return{element:N("goose",le,ge,o),draw:r,animate:({positions:n},s)=>s.type==="pranked"?Ne(n,s.victim,s):it(n,s),remark:({events:n})=>lt(n,e.last),summary:ct}}};var pt=104,sn="#fffaf0",an="#c0392b",Ro="#7b4a21",qo="#ffd45e",ln="#2b72e0",cn="#fff",un=()=>[P("M-17-3h34v20h-34z",sn),P("M-23-2-13-17h26L23-2z",an),P("M-4 17V7a4 4 0 0 1 8 0v10z",Ro),P("M-13 3h6v7h-6zM7 3h6v7H7z",qo)],dn=()=>[P("M-15 5v-24h4V5zM11 5v-24h4V5zM-19-18h38v4h-38z",Ro),M("M0-14v5","feather"),P("M-5-9H5L4-1H-4z",qo),P("M-19 5v9q19 8 38 0V5z",Wt),P("M-19 5a19 4.5 0 1 0 38 0 19 4.5 0 1 0-38 0",ln)],fn=()=>[M("M-6 15h-14v-32h40v32H3V7h-14V-9h22V7M-2-1h13","hedge")],pn=()=>[M("M-19-17h38v33h-38z","cell"),M("M-19-17h38v33h-38zM-9.5-17v33M0-17v33M9.5-17v33","bars")],mn=()=>[P("M-9 17V9C-23 3-19-19 0-19S23 3 9 9v8z",cn),M("M-7-8a4.5 5 0 1 0 .01 0M7-8a4.5 5 0 1 0 .01 0M0 3l3 5h-6z","hollow"),M("M-3 12v5M3 12v5","feather")],No=e=>[{name:"Inn",effect:"miss a turn",square:e.inn,ground:"inn",picture:un},{name:"Well",effect:"get stuck",square:e.well,ground:"well",picture:dn},{name:"Maze",effect:`back to ${e.maze.to}`,square:e.maze.from,ground:"maze",picture:fn},{name:"Prison",effect:"get stuck",square:e.prison,ground:"prison",picture:pn},{name:"Death",effect:"start again",square:e.death.from,ground:"death",picture:mn}];function Ho(e){let t=le/e.length,o=e.map(({name:r,effect:n,square:s,ground:u,picture:i},l)=>{let c=x("g",{transform:"translate(0 26)"}),a=k({x:(l+.5)*t,y:ge+pt/2+3},{class:`on-${u}`},E(t-4,pt-8,{class:`plaque ${u}`,rx:14}),k({x:-48,y:-18},{},i()),S(r,25,{x:25,y:-18,class:"strong"}),c);return{effect:n,square:s,state:c,element:a}});return{element:C(o.map(({element:r})=>r)),draw({positions:r,waits:n}){for(let{effect:s,square:u,state:i}of o){let l=n.findIndex((a,d)=>a&&r[d]===u),c=()=>[k({x:-44,y:0},{transform:"scale(1.5)"},H(l)),S("waits",27,{x:20,class:"strong"})];A(i,l<0?S(s,23):c())}}}}var Bo=q`
  .goose_traditional {
    .inn {
      --ground: #f9c3ae;
    }
    .well {
      --ground: #c6c2f2;
    }
    .maze {
      --ground: #bfe8cf;
    }
    .prison {
      --ground: #c3c7cc;
    }
    .death {
      --ground: #3d3644;
    }
    .on-death text {
      fill: #fff;
    }
    .tile:is(.inn, .well, .maze, .prison, .death) {
      stroke: var(--ground);
    }
    .plaque {
      fill: var(--ground);
    }
    .cell {
      fill: #fffaf0;
    }
    .hollow {
      fill: #26211a;
    }
    .hedge,
    .bars {
      fill: none;
      stroke: #26211a;
      stroke-width: 4;
    }
    .hedge {
      stroke: #14602f;
    }
    .pause {
      circle {
        fill: #26211a;
      }
      path {
        stroke: #fff;
        stroke-width: 1.8;
      }
    }
    .piece:not(.waiting) .pause {
      display: none;
    }
    .stalemate rect {
      fill: var(--tile);
      stroke: var(--tile-ink);
      stroke-width: 3;
    }
  }
`;var Yt={inn:"at the Inn",well:"in the Well",prison:"in the Prison"},zo={inn:"the Inn costs a turn",well:"fell into the Well",prison:"landed in the Prison"},Jt="Both are stuck, so nobody can roll",Vt=({waits:e})=>e.every(t=>t&&t!=="inn"),hn=()=>k({x:0,y:-13},{class:"pause"},x("circle",{r:6.5}),M("M-2-3v6M2-3v6","")),gn=()=>k({x:le/2,y:250},{class:"stalemate"},E(680,76,{rx:16}),S(Jt,32,{class:"strong"}));function yn(e,t){switch(e.type){case"leapt":return`that leaps from Start to ${e.to}`;case"strayed":return`lost in the Maze, so back to ${e.to}`;case"died":return"met Death, so back to Start";case"blocked":return`${e.from||"Start"} was taken by ${Re(t,e.by)}, so the move was undone`;case"detained":return zo[e.wait];case"freed":return`${zo[e.wait]}, which freed ${Re(t,e.seat??0)}`;default:return}}function wn(e,t){let o=e.filter(n=>n.type==="skipped"),r=[...new Set(o.map(({seat:n})=>Re(t,n??0)??""))];return r.length>1?`${K(r)} missed a turn`:o[0]&&`${r[0]} missed a turn ${Yt[o[0].wait]}`}var xn={blurb:"Race round the spiral. Geese hurry you on, but mind the Well, the Prison and Death.",rules:["Roll two dice and move on by their sum. The first to land exactly on 63 wins. With too many, you bounce back.","A goose repeats your move, and does so backwards after a bounce.","From Start, a 3 and a 6 leap to 26, and a 4 and a 5 to 53.","The Bridge at 6 leads to 12. The Maze at 42 sends you back to 30, and Death at 58 to Start.","At the Inn, on 19, you miss a turn.","In the Well, on 31, or the Prison, on 52, you wait until another player lands there and takes your place. If everybody is stuck, it is a draw.","If you would end on any other square where someone stands, even Start, you stay where you were."],sample:{seats:3,board:{positions:[33,16,47],waits:[null,null,null]}},styles:[ft,Bo],create(e){let{layout:t,names:o}=e,r=No(t),[n,s,u]=[dt(t,o,r),Ho(r),C()];return n.pieces.forEach(i=>i.append(hn())),{element:N("goose goose_traditional",le,ge+pt,n.parts,s.element,u),draw(i){let{board:l}=i;n.draw(i),s.draw(l),n.pieces.forEach((c,a)=>c.classList.toggle("waiting",!!l.waits[a])),A(u,i.seat===null&&Vt(l)&&gn())},*animate({positions:i,waits:l},c){let a=c.seat??0;switch(c.type){case"leapt":case"strayed":case"died":case"blocked":return yield*Ne(i,a,c);case"detained":return l[a]=c.wait,yield 300;case"freed":case"skipped":return(c.type==="freed"||c.wait==="inn")&&(l[a]=null),yield 300;default:yield*it(i,c)}},remark({events:i}){return[i.map(c=>yn(c,e)).findLast(Boolean)??lt(i,t.last),wn(i,e)].filter(Boolean).join("; ")||void 0},summary(i,l){let c=i.waits[l];return c?`${c==="inn"?"Misses a turn":"Stuck"} ${Yt[c]}`:ct(i,l)},touches(i,l){return i.type==="freed"?Re(e,l)==="you"&&i.seat===l&&`You are no longer ${Yt[i.wait]}`:i.type==="blocked"?!1:void 0},ending:i=>Vt(i)?`${Jt}.`:void 0,describe:i=>Vt(i)?`${Jt}.`:""}}};var[Kt,bn,Qt]=[100,16,590],ze=Qt/2,ce={width:88,height:130,offset:112},kn=2*ce.offset+ce.height,$n=206,_o=["#f4ead2","#63b7e6","#f2b33d","#7ccb8a","#ee7f6b"],Mn=2.39996,Sn=(e,t,o)=>[0,1].flatMap(r=>Array.from({length:e+1},(n,s)=>{let u=r===o?1:-1,i=t/2+u*(s-(e-1)/2)*Kt;return s<e?{seat:r,side:u,x:i,y:ze+u*ce.offset,pit:s,height:ce.height}:{seat:r,side:u,x:i,y:ze,pit:null,height:kn}})),Be=({pits:e,stores:t},{seat:o,pit:r})=>(r===null?t[o]:e[o]?.[r])??0;function mt({pits:e,stores:t},{seat:o,pit:r},n){let s=r===null?t:e[o]??[];s[r??o]=(s[r??o]??0)+n}function*Po(e,t,o){for(let r of t)mt(e,{seat:o,pit:null},Be(e,r)),mt(e,r,-Be(e,r));yield 600}function vn({x:e,y:t,height:o},r,n){let s=Math.sqrt((r+.4)/Math.max(n,o/13)),u=r*Mn+e;return{x:e+Math.cos(u)*s*(ce.width/2-13),y:t+Math.sin(u)*s*(o/2-17)}}function On(e){let t=C(),o=e.map(()=>[]),r=()=>{let n=_o[t.childElementCount%_o.length],s=x("circle",{class:"shine",cx:-3.5,cy:-4,r:3.5});return t.appendChild(Q(x("circle",{class:"stone",r:12,fill:n}),s))};return{element:t,show(n){let s=o.flatMap((u,i)=>u.splice(n[i]??0));e.forEach((u,i)=>{let l=o[i]??[];for(;l.length<(n[i]??0);)l.push(s.pop()??r());l.forEach((c,a)=>Pt(c,vn(u,a,l.length)))})}}}function Tn(e,t){let{pit:o,side:r,height:n}=e,s=S("",o===null?46:Math.max(34,t/27),{class:"tally",y:ze+r*$n-e.y}),u=k(e,{"aria-hidden":"true"},E(Kt,n+50,{class:"reach",transform:`translate(0 ${r*20})`}),E(ce.width,n,{class:"hole target",rx:ce.width/2}),o!==null&&S(o+1,t/30,{class:"engraved",y:-r*(ce.height/2+23)}),s);return{...e,element:u,count:s}}var En=(e,t,o,r)=>k({x:r/2,y:ze+o*(ze-34)},{},k({x:-130,y:0},{transform:"scale(1.4)"},H(t)),S(e,27,{x:-102,class:"tally from-left"}),k({x:o*(r/2-70),y:0},{transform:`scale(${o} 1)`},M("M-22 0h44m-13-11 13 11-13 11","way"))),An={blurb:"The ancient sowing game, also called Mancala. No dice, no luck.",rules:["Choose one of your pits. Its stones are sown one by one, anticlockwise, into the pits and your own store.","If the last stone lands in your store, you play again.","If it lands in an empty pit of yours, it goes to your store with all the stones opposite.","The game ends when either row is empty. Each player keeps the stones left on their side, and the fuller store wins.","A game’s options can change the captures, and who keeps the last stones."],sample:{seats:2,board:{pits:[[3,0,9,5,2,7],[8,4,1,0,6,4]],stores:[13,10]}},beginsMove:({type:e})=>e==="sowed",create({options:e,names:t,viewpoint:o,play:r}){let n=e.pits??0,s=(Math.max(n,4)+2)*Kt+2*bn,u=Sn(n,s,o).map(d=>Tn(d,s)),i=On(u),l=C(x("rect",{class:"wood",x:3,y:3,width:s-6,height:Qt-6,rx:56}),Ve(t,13).map((d,f)=>En(d,f,f===o?1:-1,s))),c=0,a=({pit:d},f)=>`Sow pit ${d+1} (${I(Be(f,{seat:c,pit:d}),"stone")})`;return{element:N("kalah",s,Qt,l,u.map(({element:d})=>d),i.element),draw({board:d,events:f,seat:h}){c=h??0;let m=f.find(w=>w.type==="sowed");for(let w of u)w.count.textContent=String(Be(d,w)),w.element.classList.toggle("left",m?.seat===w.seat&&m.pit===w.pit);i.show(u.map(w=>Be(d,w)))},*animate(d,f){let h=f.seat??0;if(f.type==="sowed"){let m=u.filter($=>$.pit!==null||$.seat===h),w=m.findIndex($=>$.seat===h&&$.pit===f.pit);yield 200;for(let $=1;$<=f.stones;$++)mt(d,{seat:h,pit:f.pit},-1),mt(d,m[(w+$)%m.length]??{seat:h,pit:null},1),yield Math.min(190,2e3/f.stones);yield 200}else if(f.type==="captured"){let m=u.filter(w=>w.pit===(w.seat===h?f.pit:n-1-f.pit));yield*Po(d,m,h)}else if(f.type==="swept"){let m=u.filter(w=>w.seat===f.row&&w.pit!==null);yield*Po(d,m,h)}},remark:({events:d})=>d.some(({type:f})=>f==="extraTurn")?"ending in the store earns another turn":void 0,touches:({type:d})=>d==="captured",ending:({stores:d})=>`A row is empty, and the stores hold ${d.join(" and ")}.`,summary:({stores:d},f)=>`${d[f]} in store`,describe:d=>t.map((f,h)=>`${f}’s pits: ${d.pits[h]?.join(", ")}.`).join(" "),moves:{prompt:"Choose a pit to sow.",label:a,offer(d,f,h){for(let{seat:m,pit:w,element:$}of u){let b=m===c&&d.find(y=>y.pit===w);ae($,b?{label:a(b,f),isHint:h?.pit===w,choose:()=>r(b)}:null)}return null}}}},styles:q`
    .game:has(.kalah) {
      --board-size: max(26rem, 125dvh - 9rem);
    }
    .kalah {
      .wood {
        fill: #96602f;
        stroke: #6d421d;
        stroke-width: 6;
      }
      .reach {
        fill: transparent;
      }
      .hole {
        fill: #54321a;
        stroke: #b57d47;
        stroke-width: 3;
      }
      .left .hole {
        fill: #7a5a1e;
      }
      .tally {
        fill: #fff8e8;
        font-weight: 700;
      }
      .engraved {
        fill: #f0d4ae;
      }
      .way {
        fill: none;
        stroke: #f0d4ae;
        stroke-width: 4;
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      .piece {
        filter: none;
        transition-duration: calc(var(--pace, 0) * 320ms);
      }
      .stone {
        stroke: #0007;
        stroke-width: 1.5;
      }
      .shine {
        fill: #fff9;
      }
      --choice: #ffd45e;
      --hint: #6cf0c2;
    }
  `};var g=e=>`${e<0?"−":""}$${Math.abs(e).toLocaleString("en-US")}`,T=({properties:e},t)=>e.find(o=>o.square===t),B=(e,t)=>e.flatMap(({group:o},r)=>o&&o===e[t]?.group?[r]:[]),we=(e,t,o)=>e.properties.filter(({square:r,owner:n})=>n===t&&o.includes(r)).length,ye=e=>(e?.price??0)/2,Do=e=>ye(e)+Math.ceil(ye(e)/10),ht=(e,{players:t,properties:o},r)=>o.filter(({owner:n})=>n===r).reduce((n,{square:s,mortgaged:u})=>n+(e[s]?.price??0)-(u?ye(e[s]):0),t[r]?.cash??0);function gt(e,t,o){let{kind:r,rent:n}=e[o]??{},s=T(t,o);if(s?.mortgaged)return"No rent while mortgaged";let u=B(e,o),i=we(t,s?.owner,u),l=n??0;return r==="utility"?u.every(c=>T(t,c))?"Rent 10 × the dice, as both are owned":"Rent 4 × the dice, 10 × once both are owned":r==="railroad"?i<=1?`Rent ${g(l)}, doubled by each other railroad`:`Rent ${g(l*2**(i-1))}, with ${i} railroads`:i===u.length?`Rent ${g(2*l)}, with the whole group`:`Rent ${g(l)}, or ${g(2*l)} with the whole group`}var Cn={chance:9,chest:11};function Ae({players:e},t,o){let r=e[t??-1];r&&(r.jailCards+=o)}function*Ce(e,t){let o=e.players[t.seat??-1];if(o)switch(t.type){case"moved":{let r=t.backwards?-1:1,n=(r*(t.to-t.from)+40)%40;for(let s=1;s<=n;s++)o.square=(t.from+r*s+40)%40,yield Gt(n);return yield 250}case"drew":return t.card===Cn[t.deck]&&o.jailCards++,yield 1500;case"paid":{let[r,n]=[e.players[t.payer??-1],e.players[t.payee??-1]];return r&&(r.cash-=t.amount),n&&(n.cash+=t.amount),yield 450}case"bought":return e.properties.push({square:t.square,owner:t.seat??0,mortgaged:!1}),e.properties.sort((r,n)=>r.square-n.square),yield 450;case"mortgaged":case"redeemed":return Object.assign(T(e,t.square)??{},{mortgaged:t.type==="mortgaged"}),yield 200;case"jailed":return Object.assign(o,{square:10,jailTurns:0}),yield 700;case"stayedInJail":return o.jailTurns=t.tries,yield 400;case"released":return o.jailTurns=null,t.by==="card"&&o.jailCards--,yield 400}}function wt(e,t){if(e.type==="released")return e.by==="card";let o=t?.type==="rolled"||t?.type==="debtClosed";return e.type==="paid"&&e.reason==="fine"&&!o}var je=(e,t,o)=>t==="mortgage"?{type:t,square:o,verb:"Mortgage",gain:ye(e[o])}:{type:t,square:o,verb:"Redeem",gain:-Do(e[o])},Fo=({gain:e})=>e<0?`pay ${g(-e)}`:`get ${g(e)}`,_e=(e,t)=>`${[t.verb,t.link,e[t.square]?.name].filter(Boolean).join(" ")}: ${Fo(t)}`,Uo=(e,{type:t,square:o})=>e?.type===t&&"square"in e&&e.square===o;function jn({squares:e,play:t},o,r){let{type:n,square:s}=r,u=()=>o.dealing===n||o.moves.some(c=>Uo(c,r)),l=j(null,({detail:c})=>{if(n==="sell"&&c===2)return de(l,"Double tap ignored");if(!u())return de(l,"Not possible just now");o.dealing=n,t({type:n,square:s})},{class:"small"});return{element:l,show(c){L(l,c,()=>[c.verb,p("small",{},Fo(c))]),O(l,{"aria-label":_e(e,c),"aria-disabled":String(!u()),"data-choice":u()&&(Uo(o.hint,c)?"hint":"")})}}}function Pe(e,t,o){let r=p("div",{class:"deals"}),n=[];return{element:r,update(){let{board:s}=t,i=s&&e.ownSeats.includes(T(s,o)?.owner??-1)?e.dealsOn(s,o):[],l=i.map(({type:c})=>c);L(r,l,()=>(n=i.map(c=>jn(e,t,c)),n.map(c=>c.element))),i.forEach((c,a)=>n[a]?.show(c))}}}function In(e,t,o,r){let n=p("input",{type:"number",required:!0,min:0,max:o,value:e.price});return Oe(()=>r({...e,price:n.valueAsNumber}),pe(`Price for ${t}’s jail card`,n),Te(`Offer for ${t}’s card`))}function Go(e,t){let o,r=(n,s)=>Je("Buy a jail card",u=>(o=u,[...n.map(i=>In(i,e[i.seat]??"",s,t)),j("Go back",()=>u(!1))]));return(n,s,u)=>{o?.(!1);let i=n.filter(l=>l.type==="offer");return i.length>0&&j("Buy a card",()=>r(i,s),{"data-choice":u&&"hint"})}}var xt=q`
  /* The board is the largest square that fits in this. */
  .monopoly-frame {
    width: 100%;
    aspect-ratio: 1;
    container-type: size;
  }
  .monopoly {
    position: relative;
    width: 100cqmin;
    margin: auto;
    container-type: inline-size;
    --rule: #44523f;
    .surface {
      padding: 1cqw;
      background: var(--rule);
      border-radius: 1.6cqw;
    }
    .felt {
      fill: #d3e8cf;
    }
    .tile {
      fill: var(--tile);
      cursor: pointer;
    }
    .tile,
    .band {
      stroke: var(--rule);
      stroke-width: 2;
    }
    .inspected .tile {
      fill: var(--trail);
    }
    .band {
      fill: var(--group);
    }
    .mortgaged :is(.band, .emblem, .name) {
      opacity: 0.35;
    }
    .building {
      fill: #0b6b32;
      stroke: #fff;
      stroke-width: 5;
      stroke-linejoin: round;
      paint-order: stroke;
      pointer-events: none;
    }
    .hotel {
      fill: #b3140e;
    }
    .piece.bankrupt {
      display: none;
    }
    .strip {
      fill: color-mix(in srgb, var(--seat) 30%, #fff);
    }

    /* Two seats' shapes differ only in which way up they are. */
    .ownership .shape {
      rotate: var(--upright);
    }
    .flag {
      font-weight: 800;
    }
    .name {
      font-weight: 600;
    }
    .picture {
      fill: none;
      stroke: var(--tile-ink);
      stroke-width: 3.5;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    .picture:is(.go, .chance) {
      stroke: #d2491f;
      stroke-width: 5.5;
    }
    .picture.chest {
      stroke: #1f6fb5;
    }
    .outline {
      fill: none;
    }
    .offered .outline {
      stroke: var(--choice);
      stroke-width: 5;
      stroke-dasharray: 10 7;
    }
    .hinted .outline {
      stroke: var(--hint);
      stroke-width: 9;
      stroke-dasharray: none;
    }
    .pawn {
      fill: #fffaf0;
      stroke: var(--seat);
      stroke-width: 1.5;
    }
    .piece .shape {
      stroke: none;
    }
    .middle {
      position: absolute;
      inset: 14.5%;
      overflow: hidden;
      display: grid;
      grid-auto-rows: max-content;
      justify-items: center;
      gap: 1.5cqw;
      color-scheme: light;
      color: var(--ink);
      font-size: max(2.5cqw, min(12px, 3.6cqw));
      line-height: 1.3;
      text-align: center;
    }
    .round {
      display: flex;
      align-items: center;
      gap: 0.3em;
      padding-top: 1cqw;
      font: 700 1.25em var(--serif);
    }
    .round .badge {
      margin-left: 0.6em;
    }
    .deed {
      display: grid;
      gap: 0.2em;
      width: max(72%, min(100%, 19em));
      padding-bottom: 0.4em;
      overflow: hidden;
      background: var(--card);
      border-radius: 0.6em;
      box-shadow: var(--shadow);
    }
    .deed .facts {
      display: contents;
    }
    .deed p {
      padding-inline: 0.2em;
    }
    .deed b {
      padding-top: 0.2em;
      border-top: 0.8em solid var(--group, var(--rule));
      font-size: 1.15em;
    }
    .badge {
      width: 1.3em;
      height: 1.3em;
      margin-right: 0.3em;
      vertical-align: -0.3em;
    }
    .news {
      padding-inline: 2cqw;
      display: grid;
      gap: 0.4em;
    }
    .drawn {
      padding: 0.5em 0.8em;
      border-radius: 0.5em;
      color: #26211a;
      background: #ffe9a3;
      font-weight: 600;
    }
    .drawn.chance {
      background: #ffc9a3;
    }
    @container (width < 480px) {
      .name {
        display: none;
      }
      .price {
        font-size: 27px;
      }
      .emblem .picture {
        scale: 1.25;
      }
    }
  }
  .deals {
    display: flex;
    flex: none;
    justify-content: center;
    gap: 0.3rem;
    &:empty {
      display: none;
    }
    .button.small {
      flex-direction: column;
      gap: 0;
      min-height: 2.3rem;
      padding-inline: 0.5rem;
      font-size: 0.8rem;
    }
    small {
      font-size: 0.75rem;
      font-weight: 400;
    }
  }
  .holdings {
    padding: 0;
    summary {
      padding: 0.7rem 1rem;
      font-weight: 600;
      cursor: pointer;
    }
    ul {
      padding: 0 1rem 0.7rem;
    }
    ul:empty::after {
      content: 'Nothing has been bought yet.';
      color: var(--muted);
    }
    li {
      display: flex;
      align-items: center;
      flex-wrap: wrap;
      gap: 0 0.5rem;
      min-height: 2.6rem;
      margin-top: 2px;
      padding-left: 0.5rem;
      border-left: 6px solid var(--group, var(--line));
      font-size: 0.9rem;
    }
    .grow {
      flex-basis: 11rem;
    }
    .deals {
      margin: 0 0 0.3rem auto;
    }
    .grow small {
      display: block;
    }
  }
`;var[xe,De,Ie,bt]=[1e3,131,82,28],Wo={go:"M20 0h-40m14-14-14 14 14 14",chest:"M-18 14V-4q0-10 10-10H8q10 0 10 10v18zM-18-1h36M0-4v9",chance:"M-10-8c0-14 21-14 21 0C11 0 0-1 0 8m0 9v.5",tax:"M-14 16 14-16M-10-16a6 6 0 1 0 .1 0M10 4a6 6 0 1 0 .1 0",railroad:"M-13 10v-22q0-5 5-5H8q5 0 5 5v22zM-13-3h26M-6 4h.1M6 4h.1M-7 10l-7 8M7 10l7 8",utility:"M4-19-12 3H-1l-3 16L12-3H1z",jail:"M-18-18h36v36h-36zM-9-18v36M0-18v36M9-18v36",parking:"M-9 18v-36H2c15 0 15 21 0 21H-9",go_to_jail:"M-11 2a9 9 0 1 0 .1 0M11 2a9 9 0 1 0 .1 0M-11 2c-2-24 24-24 22 0"},Ln={dark_purple:"#7a4a9e",light_blue:"#8fd0f2",pink:"#de4fa0",orange:"#f59331",red:"#e23b35",yellow:"#f7dc3a",green:"#23a35a",dark_blue:"#2560c4",railroad:"#6b6b6b",utility:"#b5ad9c"};function F(e,t){return t?.group&&e.style.setProperty("--group",Ln[t.group]),e}function Xt(e){let[t,o]=[Math.floor(e/10),e%10],r=(xe-De)/2,[n,s]=[o?(5-o)*Ie:r,r];for(let u=0;u<t;u++)[n,s]=[-s,n];return{x:xe/2+n,y:xe/2+s}}var Vo=(e,t)=>e.replace(/ (Avenue|Railroad)$/,"").match(/\S.{0,9}(?= |$)|\S+/g)?.map((o,r,n)=>S(o,14,{class:"name",y:t+(r-(n.length-1)/2)*17,textLength:o.length>8&&Ie-8,lengthAdjust:"spacingAndGlyphs"}));function Rn(e,t){let{name:o,kind:r,price:n}=e,[s,u]=[Math.floor(t/10),t%10===0],i=Wo[r]&&M(Wo[r],`picture ${r}`),l=E(u?De:Ie,De,{class:"tile"}),[c,a]=[x("g",{class:"ownership"}),x("g")];if(u){let w=[k({x:0,y:-22},{transform:"scale(1.4)"},i),Vo(o.replace(/ \/.*/,""),36)];return{element:k(Xt(t),{},l,...w),ownership:c,site:a}}let d=s===2?1:-1,f=s===2?0:s*90,h=(De-bt)/2;c.style.setProperty("--upright",`${-f}deg`);let m=k(Xt(t),{transform:`rotate(${f})`},l,r==="street"&&k({x:0,y:d*h},{},E(Ie,bt,{class:"band"}),a),i&&k({x:0,y:d*36},{transform:`rotate(${-f})`,class:"emblem"},i),Vo(o,i?-d*10:0),k({x:0,y:-d*h},{},n?S(n,19,{class:"price"}):null,c),E(Ie-6,De-6,{class:"outline",rx:5}));return{element:F(m,e),ownership:c,site:a}}var qn=({owner:e,mortgaged:t})=>[E(Ie-12,bt,{class:`strip seat-${e}`,rx:bt/2}),k({x:t?-16:0,y:0},{transform:"scale(1.2)"},H(e)),t&&S("M",26,{x:16,class:"flag"})];function Nn(e){return e===5?M("M-27 15V-7L0-17 27-7v22z","building hotel"):Array.from({length:e},(t,o)=>k({x:(o-(e-1)/2)*20,y:0},{},M("M-8 13V-5l8-10 8 10v18z","building house")))}function Hn({square:e,jailTurns:t}){let{x:o,y:r}=Xt(e);return e!==10?{x:o,y:r}:t===null?{x:o-22,y:r+30}:{x:o+8,y:r-28}}var Bn=e=>Q(x("circle",{class:`pawn seat-${e}`,r:13}),k({x:0,y:0},{transform:"scale(.78)"},H(e)));function Yo(e,t,o){let r=e.map(Rn);r.forEach(({element:u},i)=>u.addEventListener("click",()=>o(i)));let n=Array.from({length:t},(u,i)=>Bn(i)),s=x("rect",{class:"felt",width:xe,height:xe});return{element:N("",xe,xe,C(s,r.map(({element:u})=>u),n)),draw(u){let i=(c,a)=>!u.players[a]?.bankrupt;n.forEach((c,a)=>c.classList.toggle("bankrupt",!i(c,a)));let l=u.players.filter(i).map(Hn);ie(n.filter(i),l,{scale:2.5,room:92,across:22}),r.forEach(({element:c,ownership:a,site:d},f)=>{let h=T(u,f);c.classList.toggle("mortgaged",!!h?.mortgaged),L(a,h??null,()=>h&&qn(h));let m=h?.buildings??0;L(d,m,()=>Nn(m))})},mark(u,i){r.forEach(({element:l},c)=>l.classList.toggle(u,i.includes(c)))}}}function eo({squares:e,names:t,rentText:o,termsOf:r},n,s){let{name:u,kind:i,price:l,rent:c}=e[s]??{},a=T(n,s),d=p("b",{},u);if(i==="tax")return[d,p("p",{},`Pay ${u==="Income Tax"?"up to ":""}${g(c??0)}`)];if(i==="jail")return[d,p("p",{},`Prisoners roll doubles in ${3} tries, pay ${g(50)} or use a card`)];if(!l)return[d];let f=n.debt?.square===s?"Won, but not paid for":"For sale",h=a?[_(a.owner),t[a.owner]]:f;return[d,p("p",{},h,` · ${g(l)}`),p("p",{},o(n,s)),r?.(s)]}function zn(e,t,o){let[r,n]=[p("div",{class:"facts"}),Pe(e,t,o)];return{number:o,content:[r,n.element],update(){let{board:s}=t;s&&L(r,[s.properties,s.debt],()=>eo(e,s,o)),n.update()}}}function _n(e,t,o,r){let[n,s,u]=[e.squares[o],p("small"),Pe(e,t,o)],i=p("span",{class:"grow"},n?.name,s);return{element:F(p("li",{},_(r),i,u.element),n),update(){t.board&&(s.textContent=`${e.names[r]} · ${e.rentText(t.board,o)}`),u.update()}}}function Jo(e,t){let[o,r]=[p("div",{class:"deed"}),p("ul")],n,s=[],u=({owner:i})=>+!e.ownSeats.includes(i);return{card:o,list:p("details",{class:"card holdings"},p("summary",{},"Properties and mortgages"),r),update(){let i=(t.board?.properties??[]).map(({square:l,owner:c})=>({square:l,owner:c})).sort((l,c)=>u(l)-u(c)||l.owner-c.owner||l.square-c.square);L(r,i,()=>(s=i.map(({square:l,owner:c})=>_n(e,t,l,c)),s.map(({element:l})=>l))),[n,...s].forEach(l=>l?.update())},inspect(i){n?.number!==i&&(n=zn(e,t,i),o.style.removeProperty("--group"),A(F(o,e.squares[i]),n.content),n.update())}}}var Pn=/^(rolled|moved|turnStarted|created|started|joined|forSale|auctionOpened|bid|finished)$/,Dn=["mortgaged","redeemed","built","sold"],Un=["auctionClosed","bought","passed"],Fn=e=>!Pn.test(e.type)&&!(e.type==="paid"&&e.reason==="purchase"),Qo=(e,t)=>e.flatMap(o=>t.includes(o.type)&&"square"in o?[o.square]:[])[0];function kt(e,t){let o={moves:[]},r=Yo(e.squares,e.names.length,a=>c(a,!0)),n=Jo(e,o),[s,u]=[p("p",{class:"round"}),p("div",{class:"news"})],i=p("div",{class:"middle"},s,t,n.card,u),l;function c(a,d){l=d?a:void 0,i.classList.toggle("tapped",d),n.card.hidden=a===void 0,a!==void 0&&n.inspect(a),r.mark("inspected",a===void 0?[]:[a])}return{element:p("div",{class:"monopoly-frame"},p("div",{class:"monopoly"},r.element,i)),list:n.list,shown:o,draw({board:a,events:d,seat:f},h){o.board=a,r.draw(a);let[m,w]=[Qo(d,Dn),d.filter(Fn).slice(-3)];o.dealing&&m===void 0&&Object.assign(o,{moves:[],dealing:void 0}),n.update();let $=d.some(({type:v})=>v==="started")?f:d[0]?.seat??f,b=d[0]?.type==="rolled"||!w.length?a.players[$??0]?.square:void 0;(m===void 0||m!==l)&&c(h??m??Qo(d,Un)??b,!1);let y=f!==null&&[_(f),g(a.players[f]?.cash??0)];A(s,p("span",{},`Round ${a.round} of ${e.options.rounds}`),y),A(u,w.map(v=>p("p",{class:v.type==="drew"&&`drawn ${v.deck}`},v.text)))},offer(a,d){if(o.dealing&&!a.length)return n.update();Object.assign(o,{moves:a,hint:d,dealing:void 0});let f=m=>m.flatMap(w=>"square"in w?[w.square]:[]),h=f(d?[d]:[]);r.mark("offered",f(a)),r.mark("hinted",h),n.update(),h.forEach(m=>c(m,!0))}}}var $t=(e,t,o,r)=>j(e,()=>r(t),{class:t.type==="endTurn"||t.type==="buy"?"primary":"","data-choice":t.type===o?.type?"hint":""});var Gn=["forSale","passed","auctionOpened","bid","debtOpened","debtClosed","offered","tradeOffered"];function Mt(e){return Gn.includes(e.type)||e.type==="paid"&&e.reason==="purchase"?!1:e.type==="bankrupt"||void 0}function St({players:e,round:t},o){if(e.filter(({bankrupt:r})=>!r).length!==1)return`${t<o?"Only the computer is left":"The last round is over"}, and the highest net worth wins.`}function vt({players:e},t,o){let r=e[t]?.jailTurns??null;if(r===null)return;let n=l=>o.some(c=>c.type===l),s=["roll doubles"];n("payFine")&&s.push(`pay ${g(50)}`),n("useCard")&&s.push("use your card"),n("offer")&&s.push("buy a card");let u=new Intl.ListFormat("en-GB",{type:"disjunction"}).format(s),i=r+1===3?` A miss now costs ${g(50)}, and frees you.`:"";return`In jail, try ${r+1} of ${3}: ${u}.${i}`}function Ot({players:e},t,o){let{cash:r=0,jailTurns:n=null,jailCards:s=0,bankrupt:u}=e[t]??{};return u?"Bankrupt":[g(r),`worth ${g(o)}`,n!==null&&"in jail",s&&I(s,"jail card")].filter(Boolean).join(" · ")}var Tt=({players:e},t,o)=>e.flatMap(({square:r,bankrupt:n},s)=>n?[]:[`${o[s]} is on ${t[r]?.name}.`]).join(" ");function Et({events:e}){let[t]=e;if(t?.type!=="rolled")return;let o=e.find(s=>s.type==="jailed");if(o)return o.reason==="doubles"?"a third doubles means jail":"going to jail ends the turn";let r=e.find(s=>s.type==="stayedInJail");if(r)return`no doubles, so still in jail after try ${r.tries} of ${3}`;let n=e.find(s=>s.type==="released");return n?.by==="doubles"?"doubles open the jail, but earn no other roll":n?`no doubles on the last try, so leaving jail costs ${g(50)}`:t.dice[0]===t.dice[1]?"doubles earn another roll":void 0}function*Wn(e,t){switch(t.type){case"turnStarted":t.seat===0&&e.round++;return;case"offered":return e.offer={from:t.seat??0,to:t.to,price:t.price},yield 700;case"accepted":return Ae(e,e.offer?.from,1),Ae(e,t.seat,-1),e.offer=null,yield 400;case"declined":return e.offer=null,yield 400;default:yield*Ce(e,t)}}var Vn={blurb:"Buy streets, collect rent and stay out of jail. The richest at the end wins.",rules:["Roll two dice and move. You buy any free property that you land on, if you can afford it, and pay rent on a rival’s.","Passing Go pays $200. A whole colour group doubles its rent; railroads and utilities earn more together.","Doubles roll again, but three in a row send you to jail. To get out, roll doubles, pay $50, or use a card.","Before you roll, you may mortgage a property for half its price, or redeem it for 10% more. Mortgaged, it takes no rent.","There are no houses, auctions or bankruptcy. After the last round, the highest net worth wins.","Tap any square to see its deed."],sample:{seats:3,board:{round:7,doubles:0,offer:null,players:[24,8,35].map(e=>({square:e,cash:640,jailTurns:null,jailCards:0,netWorth:1500})),properties:[3,5,6,11,14,19,21,24,26,31,37].map(e=>({square:e,owner:e%3,mortgaged:!1}))}},automatic:{label:"End my turns automatically",type:"endTurn"},beginsMove:(e,t)=>wt(e,t)||["mortgaged","redeemed","offered","accepted","declined"].includes(e.type),create(e){let{layout:t,options:o,names:r,play:n}=e,{squares:s}=t,u=kt({...e,squares:s,rentText:(c,a)=>gt(s,c,a),dealsOn:(c,a)=>[je(s,"mortgage",a),je(s,"redeem",a)]}),i=Go(r,n);function l(c,{offer:a}){switch(c.type){case"mortgage":case"redeem":return _e(s,je(s,c.type,c.square));case"offer":return`Offer ${r[c.seat]} ${g(c.price)} for their jail card`;case"accept":return`Sell your jail card for ${g(a?.price??0)}`;case"decline":return"Keep the card";case"payFine":return`Pay the ${g(50)} fine`;case"useCard":return"Use your jail card";case"endTurn":return"End turn"}}return{element:u.element,panel:u.list,draw:u.draw,animate:Wn,remark:Et,touches:Mt,ending:c=>St(c,o.rounds),summary:(c,a)=>Ot(c,a,ht(s,c,a)),describe:c=>Tt(c,s,r),moves:{prompt:"Mortgage or redeem, or end your turn.",advise(c,a,d){return c.offer?`${r[c.offer.from]} offers ${g(c.offer.price)} for your jail card.`:vt(c,a,d)},label:l,offer(c,a,d,f){return u.offer(c,d),[...c.filter(m=>!("square"in m)&&m.type!=="offer").map(m=>$t(l(m,a),m,d,n)),i(c,a.players[f?.seat??0]?.cash??0,d?.type==="offer")]}}}},styles:xt};var ke=({deeds:e},t)=>e.find(o=>o.square===t),$e=(e,t)=>ke(e,t)?.houseCost??0,z=({players:e},t)=>e[t]?.cash??0,X=({properties:e},t)=>e.filter(({owner:o})=>o===t).map(({square:o})=>o),ee=(e,t)=>T(e,t)?.buildings??0,te=({squares:e},t,o)=>B(e,o).reduce((r,n)=>r+ee(t,n),0);function Ko({squares:e},t,o){let r=B(e,o);return we(t,T(t,o)?.owner,r)===r.length}var Fe=(e,t,o)=>$e(e,o)>0&&Ko(e,t,o),Zo=(e,t,o)=>X(t,o).reduce((r,n)=>r+ee(t,n)*$e(e,n),ht(e.squares,t,o)),oe=(e,t,o)=>X(t,o).reduce((r,n)=>r+Xo(e,t,n),z(t,o)),Xo=(e,t,o)=>ee(t,o)*$e(e,o)/2+(T(t,o)?.mortgaged?0:ye(e.squares[o]));function At(e,t,o){let[r,n]=[ee(t,o),ke(e,o)?.rents??[]];return r>0?`Rent ${g(n[r]??0)}, with ${r===5?"a hotel":I(r,"house")}`:e.squares[o]?.kind!=="utility"||T(t,o)?.mortgaged?gt(e.squares,t,o):Ko(e,t,o)?`Rent ${n[1]} × the dice, with both utilities`:`Rent ${n[0]} × the dice, or ${n[1]} × with both utilities`}var to=(e,t)=>ee(e,t)===5&&e.houses<4,oo=({squares:e},t,o)=>B(e,o).reduce((r,n)=>r+ee(t,n)%5,t.houses);function ro(e,t,o,r){let n=$e(e,r);if(o==="build")return{type:o,square:r,verb:"Build",link:"on",gain:-n};if(o!=="sell")return je(e.squares,o,r);if(!to(t,r))return{type:o,square:r,verb:"Sell",link:"a building on",gain:n/2};let s=te(e,t,r)-oo(e,t,r);return{type:o,square:r,verb:`Sell ${s}`,link:"buildings in the group of",gain:s*n/2}}function er(e,t,o){return(t.debt!==null||t.forSale!==null?["sell","mortgage"]:["build","sell","mortgage","redeem"]).filter(s=>s==="mortgage"||s==="redeem"||Fe(e,t,o)).map(s=>ro(e,t,s,o))}var no=(e,t,o)=>T(t,o)?.mortgaged?ke(e,o)?.transferFee??0:0,Le=e=>({cash:0,squares:[],jailCards:0,...e}),Me=({from:e,to:t,give:o,take:r})=>[{seat:e,gives:o,gets:r},{seat:t,gives:r,gets:o}],so=(e,t,{gets:o})=>o.squares.reduce((r,n)=>r+no(e,t,n),0),Ge=(e,t,o)=>z(t,o.seat)+o.gets.cash-o.gives.cash-so(e,t,o);function tr(e,t,o){return[...X(t,o.seat).filter(s=>!o.gives.squares.includes(s)),...o.gets.squares].reduce((s,u)=>s+Xo(e,t,u),Ge(e,t,o))}var Yn=["building","sale","mortgage","redeem"],Jn=["passed","bid","built","sold","mortgaged","redeemed","tradeOffered","tradeAccepted","tradeDeclined"];function rr(e,t){return e.type==="bought"?t?.type!=="auctionClosed"&&t?.type!=="debtClosed":Jn.includes(e.type)||wt(e,t)}function or(e,t,o){e.properties=e.properties.flatMap(r=>t.includes(r.square)?o===null?[]:[{...r,owner:o}]:[r])}function*Qn(e,t,o){let r=t.seat??0;switch(t.type){case"turnStarted":r<(o??0)&&e.round++;return;case"paid":t.pot&&(e.pot+=t.payer===null?-t.amount:t.amount);for(let n of Ce(e,t))yield Yn.includes(t.reason)?100:n;return;case"forSale":return e.forSale=t.square,yield 300;case"passed":return e.forSale=null,yield 300;case"bought":e.forSale=null,yield*Ce(e,t),Object.assign(T(e,t.square)??{},{buildings:0});return;case"auctionOpened":return e.auction={square:t.square,waiting:[...t.waiting]},yield 300;case"bid":e.auction&&(e.auction.waiting=e.auction.waiting.filter(n=>n!==r));return;case"auctionClosed":return e.auction=null,yield 1800;case"built":case"sold":return Object.assign(T(e,t.square)??{},{buildings:t.buildings}),Object.assign(e,{houses:t.houses,hotels:t.hotels}),yield 200;case"tradeOffered":return e.trade=t.trade,yield 1200;case"tradeAccepted":e.trade=null;for(let n of Me(t.trade))or(e,n.gets.squares,n.seat),Ae(e,n.seat,n.gets.jailCards-n.gives.jailCards);return yield 1200;case"tradeDeclined":return e.trade=null,yield 700;case"debtOpened":return e.debt={seat:r,to:t.to,amount:t.amount,square:t.square},yield 900;case"debtClosed":return e.debt=null,yield 300;case"bankrupt":return or(e,t.squares,t.to),Ae(e,t.to,t.jailCards),Object.assign(e.players[r]??{},{bankrupt:!0,jailTurns:null,jailCards:0}),yield 1800;default:yield*Ce(e,t)}}function*nr(e,t,o,r){for(let n of Qn(t,o,r))t.players.forEach((s,u)=>s.netWorth=Zo(e,t,u)),yield n}var Kn={play:"M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",lobby:"M3 21h18M6 21V4h12v17M14 12v1",games:"M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",trophy:"M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 14v6M8 20h8",bracket:"M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6",friends:"M9 11a3.5 3.5 0 1 1 .1 0M3 20a6 6 0 0 1 12 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5a6 6 0 0 1 3 5.5",person:"M12 12a4 4 0 1 1 .1 0M5 21a7 6 0 0 1 14 0",first:"M6 6v12M17 6l-6 6 6 6",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",last:"M18 6v12M7 6l6 6-6 6",run:"M8 5l11 7-11 7z",pause:"M9 6v12M15 6v12",close:"M6 6l12 12M18 6L6 18",link:"M10 14l4-4M8 11l-2 2a3.5 3.5 0 0 0 5 5l2-2M16 13l2-2a3.5 3.5 0 0 0-5-5l-2 2",message:"M4 5h16v11H10l-4 4v-4H4z",hint:"M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z"},sr=e=>x("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},x("path",{d:Kn[e]}));var Zn=({seat:e,board:{round:t,players:o,properties:r,forSale:n,auction:s,trade:u,debt:i}})=>JSON.stringify([[e,t,n,s?.square,u,i],o.map(({square:l,jailCards:c})=>[l,c]),r.map(({square:l,owner:c})=>[l,c])]);function ar(e,t,o){let r=p("div",{class:"sheet-holder"}),n=new Map,s=null,u,i=null,l="",c=[];function a(m){m!==s&&(s=m,A(r,m?.frame),m?.update(),m?.frame.focus({preventScroll:!0}),o())}function d(){let m=document.querySelector(".sheet-opener[aria-expanded=true]");a(null),m instanceof HTMLElement&&m.focus({preventScroll:!0})}function f(m,w,$){let b=p("div",{class:"sheet",role:"region",tabindex:-1}),{title:y,content:v,update:Y}=m({table:e,shown:t,seat:w,events:c,board:()=>t.board??$,isOpenMove:D=>u?.seat===w&&u.openMoves.includes(D),focus:()=>b.focus({preventScroll:!0}),close:d});b.addEventListener("keydown",({key:D})=>D==="Escape"&&d());let J=j(sr("close"),d,{class:"quiet","aria-label":"Close"});return A(O(b,{"aria-label":y}),p("div",{class:"sheet-title"},p("h2",{},y),J),v),{make:m,seat:w,occasion:l,frame:b,update:Y}}function h(m,w){if(!t.board)return;let $=n.get(m),b=$?.occasion===l&&$.seat===w?$:f(m,w,t.board);n.set(m,b),a(b)}return{element:r,open:h,putAside:d,isOpen:m=>s?.make===m,prompt(m,w){i!==w&&h(m,w),i=w},draw(m){let[w,{auction:$}]=[l,m.board];[l,c]=[Zn(m),m.events];let b=$&&i!==null&&!$.waiting.includes(i);if(l===w&&!b)return s?.update();i=null,a(null)},offer(m){u=m,s?.update()}}}function Ct(e,t){let o=t.map(([r,n])=>p("div",{},p("dt",{},r),p("dd",{},n)));return p("dl",{class:e},o)}var re=(...e)=>p("div",{class:"sheet-body",tabindex:0},...e),Se=(...e)=>p("div",{class:"sheet-foot"},...e);var ne=({names:e},t)=>Ve(e,12)[t]??"",jt=({ownSeats:e},t)=>e.length===1&&e[0]===t,ue=(e,t,o)=>jt(e,t)?`You ${o}`:`${ne(e,t)} ${o}s`,It=(e,t)=>jt(e,t)?"Your":`${ne(e,t)}’s`,Lt=(e,t)=>t===null?"the bank":ne(e,t);function Rt({squares:e},t){let o=e[t]?.group??"";return o==="railroad"?"Railroads":o==="utility"?"Utilities":`${Dt(o)} group`}function ir(e,{cash:t,squares:o,jailCards:r}){let n=o.map(s=>e.squares[s]?.name??"");return r&&n.push(I(r,"jail card")),t&&n.push(g(t)),K(n)||"nothing"}function qt({layout:e,options:t,names:o},r,n){switch(r.type){case"build":case"sell":case"mortgage":case"redeem":return _e(e.squares,ro(e,n,r.type,r.square));case"buy":return`Buy for ${g(e.squares[n.forSale??-1]?.price??0)}`;case"pass":return t.auctions?"Auction it":"Pass";case"bid":return r.amount?`Bid up to ${g(r.amount)}`:"Stay out";case"trade":{let[s,u]=[ir(e,Le(r.give)),ir(e,Le(r.take))];return`Offer ${o[r.seat]} ${s} for ${u}`}case"payFine":return`Pay ${g(e.fine)}`;default:return Dt(r.type)}}function lr({auction:e,trade:t,debt:o}){return e?"bid":t?"answer":o?"raise cash":void 0}function Xn({layout:e},t,o,r){let{squares:n}=e,[s,u]=[n[r]?.price??0,z(t,o)],i=n[r]?.name,l=oe(e,t,o);if(l>u&&l<s)return`${i} costs ${g(s)}, and you could raise only ${g(l)}.`;if(u<s)return`${i} costs ${g(s)}, and you have ${u?`only ${g(u)}`:"no cash"}.`;let c=B(n,r),a=we(t,o,c);return`${i} is for sale.${a?` You hold ${a} of its group of ${c.length}.`:""}`}function es({layout:e},t,o){return(t.players.some(({jailCards:n})=>n)||t.properties.some(({square:n})=>!te(e,t,n)))&&!o.includes("trade")&&`You have made all ${e.offersPerTurn} of your offers.`}function cr(e,t,o,r,{openMoves:n}){if(t.forSale!==null)return Xn(e,t,o,t.forSale);if(t.auction)return"Bid in secret, or stay out.";if(t.trade)return"Accept the offer, or decline it.";let s=t.debt?`You owe ${g(t.debt.amount)}.`:ts(t,o,r);return[es(e,t,n),s].filter(Boolean).join(" ")}function ts(e,t,o){let r=n=>o.some(s=>s.type===n);return r("endTurn")?r("build")?"Build, or end your turn.":r("redeem")?"Redeem a mortgage, or end your turn.":void 0:vt(e,t,o)}function os({table:e,board:t},o){let[{players:r,auction:n},s]=[t(),B(e.squares,o)];return r.flatMap(({cash:u},i)=>{let l=oe(e.layout,t(),i);if(!l)return[];let c=we(t(),i,s),a=[l>u&&`${g(u)} in cash`,c&&`holds ${c} of ${s.length}`,!n?.waiting.includes(i)&&"answered"],d=p("span",{class:"grow"},jt(e,i)?"You":ne(e,i));return[p("li",{},_(i),d,p("small",{},a.filter(Boolean).join(" · ")),p("b",{},g(l)))]})}var ur=e=>{let{table:t,shown:o,seat:r,board:n}=e,[s,u]=[n().auction?.square??0,z(n(),r)],i=oe(t.layout,n(),r),l=p("input",{type:"number",inputmode:"numeric",min:1,max:i,autocomplete:"off",oninput:f}),c=p("p",{class:"warning",role:"status"}),a=p("ul",{class:"bidders"}),d;function f(){let y=l.validity.valid?l.valueAsNumber-u:0,v=`If this wins, you may have to raise ${g(y)} before you get the property.`;L(c,y,()=>y>0&&v)}function h(y){e.isOpenMove("bid")&&t.play({type:"bid",amount:y})}function m(){if(!l.value||!l.validity.valid)throw new fe(l,`Bid whole dollars from $1 to ${g(i)}, or stay out.`);h(l.valueAsNumber)}let[w,$]=[Te("Bid"),j("Stay out",()=>h(0))],b=Oe(m,re(F(p("div",{class:"deed"},eo(t,n(),s)),t.squares[s]),p("p",{class:"help"},"Name the most that you would pay. The highest bid wins, and pays just enough to beat the next."),p("div",{},p("h3",{},"The most that each could bid"),a)),Se(c,pe(`${It(t,r)} bid, up to ${g(i)}`,l),w,$));return{title:"Secret auction",content:O(b,{novalidate:!0}),update(){L(a,n().auction?.waiting,()=>os(e,s));let y=o.hint?.type==="bid"?o.hint.amount:void 0;y&&o.hint!==d&&(l.value=String(y)),d=o.hint,f();let v=e.isOpenMove("bid");O(w,{"aria-disabled":String(!v),"data-choice":!!y&&"hint"}),O($,{"aria-disabled":String(!v),"data-choice":v&&(y===0?"hint":"")})}}};function ao({layout:e},t,o){let r=[g(e.squares[o]?.price??0)];return T(t,o)?.mortgaged&&r.push("mortgaged"),te(e,t,o)&&r.push("group is built on"),p("span",{class:"grow"},e.squares[o]?.name," ",p("small",{},r.join(" · ")))}function dr(e,t,o,...r){let n=[...o.map(s=>F(p("li",{},ao(e,t,s)),e.squares[s])),...r.flatMap(s=>s?[p("li",{},p("b",{},s))]:[])];return p("ul",{class:"goods"},n.length?n:p("li",{},"Nothing"))}function fr({layout:e},t,o){let r=t.filter(n=>B(e.squares,n).every(s=>o.includes(s)));return[...new Set(r.map(n=>Rt(e,n).toLowerCase()))]}var rs=(e,t)=>t>=e?`Then pays the debt of ${g(e)}`:`Still ${g(e-t)} to raise for the debt`;function ns(e,t,o){let{seat:r,gives:n,gets:s}=o,u=X(t,r),i=u.filter(m=>!n.squares.includes(m)),l=(t.players[r]?.jailCards??0)-n.jailCards,[c,a]=[so(e.layout,t,o),Ge(e.layout,t,o)],d=s.squares.filter(m=>no(e.layout,t,m)).length,f=m=>m>0&&I(m,"jail card"),h=[...fr(e,s.squares,[...i,...s.squares]).map(m=>`Completes the ${m}`),...fr(e,n.squares,u).map(m=>`Loses the whole ${m}`)];return p("div",{class:"side"},p("h3",{},_(r),ue(e,r,"get")),dr(e,t,s.squares,f(s.jailCards),s.cash>0&&`${g(s.cash)} in cash`),p("div",{class:"effects"},h.map(m=>p("p",{},p("b",{},m))),c>0&&p("p",{},`${g(c)} fee to the bank for ${I(d,"mortgage")}`),p("p",{class:a<0&&"problem"},`Cash ${g(z(t,r))} → ${g(a)}`),t.debt?.seat===r&&p("p",{},rs(t.debt.amount,a))),p("h4",{},ue(e,r,"keep")),dr(e,t,i,f(l)))}function Nt(e,t,o,r){let n=r===o.from?Me(o):Me(o).reverse();return p("div",{class:"sides outcome"},n.map(s=>ns(e,t,s)))}var ss=800,pr=({table:e,shown:t,seat:o,board:r})=>{let{trade:n}=r(),s=!1;setTimeout(()=>{s=!0,c()},ss);let u=a=>t.moves.some(d=>d.type===a)&&(s||a==="decline");function i(a,d,f){let m=j(d,()=>u(a)?e.play({type:a}):de(m,"One moment…"),{class:f});return{type:a,element:m}}let l=[i("decline","Decline",""),i("accept","Accept","primary")];function c(){for(let{type:a,element:d}of l){let f=t.hint?.type===a?"hint":"";O(d,{"aria-disabled":String(!u(a)),"data-choice":u(a)&&f})}}return{title:`Offer from ${ne(e,n?.from??0)}`,content:[re(n&&Nt(e,r(),n,o)),Se(l.map(({element:a})=>a))],update:c}};function Ht({table:e,seat:t,board:o,events:r}){let{debt:n,forSale:s}=o();if(n){let a=`${ue(e,t,"owe")} ${Lt(e,n.to)}`,f=[r.findLast(({type:$})=>$==="moved"||$==="drew"),r.findLast(({type:$})=>$==="debtOpened")].flatMap($=>$?.text??[]),h=e.squares[n.square??-1]?.name,m=h?`, and ${h} is then handed over`:"",w=[...f,`It is paid as soon as the cash covers it${m}.`].join(". ");return{title:a,name:"Debt",amount:n.amount,help:w}}let u=e.squares[s??-1],i=u?.price??0,c=oe(e.layout,o(),t)>=i?"You can buy it once your cash covers the price.":"You cannot raise enough to buy it.";return u&&{title:`Cash for ${u.name}`,name:"Price",amount:i,help:c}}var mr=(e,t)=>!Ht(e)||!T(e.board(),t)?.mortgaged;function as(e,t){let[{layout:o},r,[n=0]]=[e.table,e.board(),t],s=B(o.squares,n).length;if(!Fe(o,r,n))return`${t.length} of ${s}${$e(o,n)?", too few to build":""}`;if(t.some(i=>to(r,i)))return`A sale leaves ${I(oo(o,r,n),"house")}`;if(Ht(e))return te(o,r,n)?"Sell evenly, then mortgage":"No buildings";if(t.some(i=>T(r,i)?.mortgaged))return"Redeem all to build";let u=Math.min(...t.map(i=>ee(r,i)));return u===5?"Fully built":u===4&&!r.hotels?"The bank has no hotels":u<4&&!r.houses?"The bank has no houses":z(r,e.seat)<$e(o,n)?"Too little cash to build":"Build and sell evenly"}function is(e,t){let[{layout:o},r]=[e.table,e.board()],n=ke(o,t)?.rents[ee(r,t)+1],s=n&&Fe(o,r,t)&&!T(r,t)?.mortgaged;return`${At(o,r,t)}${s&&!Ht(e)?`; next ${g(n)}`:""}`}function ls(e,t){let[o,r]=[p("small"),Pe(e.table,e.shown,t)];return{element:p("li",{},p("span",{},e.table.squares[t]?.name),o,r.element),update(){o.textContent=is(e,t),r.update()}}}function cs(e,t){let[o=0]=t,r=t.filter(l=>mr(e,l)),[n,s]=[p("small"),r.map(l=>ls(e,l))],u=p("ul",{},s.map(({element:l})=>l)),i=p("div",{class:"group"},p("h3",{},Rt(e.table.layout,o),n),u);return{element:F(i,e.table.squares[o]),update(){n.textContent=as(e,t),s.forEach(l=>l.update())}}}var We=e=>{let{table:t,seat:o,board:r}=e,n=Ht(e),s=X(r(),o),u=([a=0])=>+(Fe(t.layout,r(),a)===!!n),i=s.map(a=>B(t.squares,a).filter(d=>s.includes(d))).filter(([a],d)=>a===s[d]).filter(a=>a.some(d=>mr(e,d))).sort((a,d)=>u(a)-u(d)).map(a=>cs(e,a)),l=p("div",{role:"status"}),c=re(n&&p("p",{class:"help"},n.help),i.map(({element:a})=>a));return{title:n?.title??`${It(t,o)} properties`,content:[l,c],update(){let a=z(r(),o),d=n?{[n.name]:g(n.amount),Cash:g(a),"Still to raise":g(Math.max(0,n.amount-a))}:{Cash:g(a),"Bank’s houses":r().houses,"Bank’s hotels":r().hotels};L(l,d,()=>Ct("figures",Object.entries(d))),i.forEach(f=>f.update()),c.querySelector("[data-choice=hint]")?.scrollIntoView({block:"nearest"})}}};function hr({table:e,board:t},o){let r=p("input",{type:"number",inputmode:"numeric",min:0,placeholder:0,autocomplete:"off"}),n=pe("Cash",r),s=a=>te(e.layout,t(),a)>0,u=X(t(),o).sort((a,d)=>Number(s(a))-Number(s(d))).map(a=>({square:a,box:_t(!1),about:p("span")})),i=Array.from({length:t().players[o]?.jailCards??0},()=>_t(!1)),l=[...i.map(a=>p("li",{},p("label",{},a,"Jail card"))),...u.map(({square:a,box:d,about:f})=>F(p("li",{},p("label",{},d,f)),e.squares[a]))],c=ue(e,o,"give");return{element:p("div",{class:"side",role:"group","aria-label":c},p("h3",{},_(o),c),n,p("ul",{class:"goods"},l.length?l:p("li",{},"No properties"))),cash:r,update(){let a=z(t(),o);O(r,{max:a}),r.labels?.[0]?.replaceChildren(`Cash, up to ${g(a)}`);for(let{square:d,box:f,about:h}of u)f.disabled=s(d),f.disabled&&(f.checked=!1),L(h,t().properties,()=>ao(e,t(),d))},read(){if(!r.validity.valid)throw new fe(r,`Give whole dollars, up to ${g(z(t(),o))}.`);return{cash:r.valueAsNumber||0,squares:u.filter(({box:a})=>a.checked).map(({square:a})=>a),jailCards:i.filter(a=>a.checked).length}},write(a){r.value=a.cash?String(a.cash):"",u.forEach(({square:d,box:f})=>f.checked=a.squares.includes(d)),i.forEach((d,f)=>d.checked=f<a.jailCards)}}}function us(e){let{table:t,seat:o,board:r}=e,n=r().players.flatMap(({bankrupt:a},d)=>a||d===o?[]:[d]),s=xo(Object.fromEntries(n.map(a=>[a,t.names[a]??""])),""),u=p("div",{class:"sides"}),i=hr(e,o),l=i;function c(){l=hr(e,Number(s.value)),A(u,i.element,l.element),l.update()}return c(),s.addEventListener("change",c),u.addEventListener("input",({target:a})=>{a===i.cash&&(l.cash.value=""),a===l.cash&&(i.cash.value="")}),{element:re(n.length>1&&pe("Trade with",s),u),update:()=>[i,l].forEach(a=>a.update()),read:()=>({from:o,to:Number(s.value),give:i.read(),take:l.read()}),write(a,d,f){s.value=String(a),c(),i.write(d),l.write(f)}}}function ds({table:e,board:t},o){let r=Me(o);if(r.every(({gives:n})=>!n.squares.length&&!n.jailCards))throw new Error("Choose at least one property or jail card.");for(let n of r){let s=-Ge(e.layout,t(),n);if(s>0)throw new Error(`${ue(e,n.seat,"need")} ${g(s)} more for the fee on mortgaged property.`);let{debt:u}=t(),i=u?.seat===n.seat?u.amount-tr(e.layout,t(),n):0;if(i>0)throw new Error(`After that trade, ${g(i)} of the debt could not be raised.`)}}var io=e=>{let{table:t,shown:o,seat:r,board:n}=e,s=us(e),u=p("small",{class:"grow"},`Up to ${t.layout.offersPerTurn} offers ${n().debt?"for a debt":"a turn"}`),i=Oe(w,s.element,Se(u,Te("Review offer"))),l=re(),c=j("Send offer",$,{class:"primary","data-choice":!0}),a=j("Change",()=>m(null),{"data-choice":!0}),d=p("div",{class:"stack",hidden:!0},l,Se(a,c)),f=null,h;function m(y){f=y,[i.hidden,d.hidden]=[y!==null,y===null],b(),e.focus()}function w(){let y=s.read();ds(e,y),m(y)}function $(){if(!f||!e.isOpenMove("trade"))return;let{to:y,give:v,take:Y}=f;m(null),e.close(),t.play({type:"trade",seat:y,give:v,take:Y})}function b(){let{hint:y}=o;if(y?.type==="trade"&&y!==h)return h=y,s.write(y.seat,Le(y.give),Le(y.take)),m(s.read());s.update(),L(l,[f,n()],()=>f&&Nt(t,n(),f,r)),O(c,{"aria-disabled":String(!e.isOpenMove("trade"))})}return{title:"Offer a trade",content:[O(i,{novalidate:!0}),d],update:b}};function fs({auction:e,trade:t,debt:o}){return e?{make:ur,label:"Back to the auction",isQuestion:!0}:t?{make:pr,label:"Back to the offer",isQuestion:!0}:o?{make:We,label:"Raise the cash",isQuestion:!0}:void 0}var gr=({openMoves:e})=>e.includes("trade")?[{make:io,label:"Trade"}]:[];function ps({layout:e},t,o,r){let n=i=>o.some(l=>l.type===i),s=o.some(i=>"square"in i);return t.forSale!==null?oe(e,t,r.seat)>=(e.squares[t.forSale]?.price??0)&&!n("buy")?[{make:We,label:"Raise cash"}]:[]:[...s?[{make:We,label:n("build")?"Build":"Manage"}]:[],...gr(r)]}function yr(e,t){let o=[],r,n=ar(e,t,s);function s(){for(let{make:l,label:c,isQuestion:a,element:d}of o){let f=n.isOpen(l);O(d,{"aria-expanded":String(f)}),d.textContent=a&&f?"See board":c,d.classList.toggle("primary",!!a&&!f)}}function u(l,c){return o=l.map(a=>{function d(){n.isOpen(a.make)?n.putAside():n.open(a.make,c),n.element.parentElement?.scrollIntoView({block:"nearest"})}let f={class:"sheet-opener","data-choice":a.isQuestion};return{...a,element:j(a.label,d,f)}}),s(),o.map(({element:a})=>a)}function i(l,c){!l||l===r||(r=l,"square"in l&&n.open(We,c),l.type==="trade"&&n.open(io,c))}return{sheets:n,offer(l,c,a,d){if(n.offer(d),!d)return null;let f=fs(c);return f&&n.prompt(f.make,d.seat),i(a,d.seat),f?u([f,...gr(d)],d.seat):[...l.filter(m=>!("square"in m)).map(m=>$t(qt(e,m,c),m,a,e.play)),...u(ps(e,c,l,d),d.seat)]}}}function ms(e,{auction:t,debt:o}){if(o)return`${ne(e,o.seat)} owes ${Lt(e,o.to)} ${g(o.amount)}`;if(!t)return;let r=e.ownSeats.length===1&&t.bid;return r?`Auction: you bid up to ${g(r)}`:"Auction"}function wr(e,t){let o=e.options.parkingPot&&[" · ",p("b",{},`Pot ${g(t.pot)}`)],r=t.players.flatMap(({bankrupt:s},u)=>s?[p("span",{role:"img","aria-label":e.names[u]},_(u))]:[]),n=ms(e,t);return[p("p",{},`Bank: ${I(t.houses,"house")}, ${I(t.hotels,"hotel")}`,o),r.length>0&&p("p",{},"Bankrupt: ",r),n&&p("p",{class:"pending"},n)]}function hs(e){return e===5?"Hotel":e===1?"1 house":String(e)}function xr(e,t){let{rents:o=[],houseCost:r=null,mortgage:n=0}=ke(e,t)??{},s=o.map((c,a)=>[r?hs(a):`${a+1} held`,g(c)]),u=Ct("rents",r?s.slice(1):s),i=[r&&`Each building ${g(r)}`,`Mortgage ${g(n)}`],l=e.squares[t]?.kind==="utility";return p("div",{class:"deed-terms"},!l&&u,p("p",{},i.filter(Boolean).join(" · ")))}var br=q`
  .full-monopoly {
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    container: tabletop / inline-size;
    > * {
      min-height: 0;
    }
    .middle .deed {
      width: max(72%, min(100%, 21em));
    }
    .notes {
      display: grid;
      justify-items: center;
      gap: 0.2em;
      margin-top: -1cqw;
    }
    .pending {
      padding: 0.15em 0.7em;
      background: var(--urgent);
      color: var(--on-urgent);
      border-radius: 0.8em;
      font-weight: 600;
    }
    dl {
      display: flex;
      justify-content: space-evenly;
      margin: 0;
      background: var(--sunken);
    }
    dd {
      margin: 0;
      font-weight: 700;
      white-space: nowrap;
    }
    .rents {
      flex-wrap: wrap;
      column-gap: 0.3em;
      margin-bottom: 0.2em;
      padding-block: 0.15em;
      font-size: 0.92em;
      white-space: nowrap;
    }
    .deed .deals:not(:empty) {
      flex-wrap: wrap;
    }
    &:has(.sheet) .middle {
      display: none;
    }

    /* A small board has room for a whole deed or for the news, but not for both. */
    @container (width < 480px) {
      .middle:not(.tapped) .deals,
      .middle.tapped :is(.notes, .news),
      .middle.tapped .deed:has(.button) .deed-terms p,
      .middle:not(.tapped):not(.on-sale *) .deed-terms {
        display: none;
      }
      .middle.tapped .deals:not(:empty) {
        display: grid;
        grid-template-columns: repeat(2, minmax(0, 1fr));
        gap: 0.2rem;
        padding-inline: 0.4em;
        .button {
          min-width: 0;
          min-height: 2.7em;
          padding: 0;
          font-size: 1.1em;
          small {
            font-size: 0.9em;
          }
        }
      }
    }
  }

  .sheet-holder {
    position: absolute;
    inset: 15%;
    z-index: 1;
    display: flex;
    &:empty {
      display: none;
    }
  }
  .sheet {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    overflow: hidden;
    background: var(--card);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    font-size: 0.88rem;
    line-height: 1.25;
    > .stack {
      flex: 1;
      gap: 0;
      min-height: 0;
    }
    h3,
    h4 {
      margin: 0;
      font-size: 1em;
    }
    small,
    .help {
      color: var(--muted);
      font-size: 0.78rem;
      font-weight: 400;
    }
    .grow small {
      display: block;
    }
    .badge {
      width: 1.2rem;
      height: 1.2rem;
    }
    .field label {
      font-size: 0.8rem;
    }
    input[type='number'] {
      width: 100%;
      font-size: 1rem;
    }
    > .stack > .problem:not(:empty) {
      padding: 0.3rem 0.6rem;
    }
  }
  .sheet-title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: 0.6rem;
    h2 {
      font-size: 1.05rem;
    }
  }
  .sheet-body {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.5rem;
    min-height: 0;
    padding: 0.5rem 0.6rem;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    outline-offset: -3px;
  }
  .sheet-foot {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-end;
    gap: 0.4rem;
    padding: 0.4rem 0.6rem;
    border-top: 1px solid var(--line);
    > * {
      flex: 1 1 auto;
    }
    > .warning {
      flex-basis: 100%;
      font-size: 0.78rem;
      font-weight: 600;
      &:empty {
        position: absolute;
      }
    }
    > .field {
      flex: 9 1 7rem;
    }
    > .button {
      flex-shrink: 0;
      padding-inline: 0.7rem;
    }
    > small {
      flex-basis: 5rem;
      align-self: center;
    }
  }
  .sheet-opener[aria-expanded='true'] {
    background: var(--sunken);
  }

  .sheet .figures {
    padding-block: 0.2rem;
    text-align: center;
    dt {
      font-size: 0.78rem;
    }
    dd {
      font-size: 1.05rem;
      font-variant-numeric: tabular-nums;
    }
  }
  .sheet .group {
    padding-left: 0.5rem;
    border-left: 6px solid var(--group);
    h3 {
      display: flex;
      justify-content: space-between;
      gap: 0 0.4rem;
      white-space: nowrap;
      @container tabletop (width < 21rem) {
        flex-direction: column;
      }
    }
    small {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    /* A note keeps to one line, so that no button moves when it changes. */
    li {
      display: grid;
      grid-template: 'name deals' 'note note' / minmax(0, 1fr) auto;
      align-items: center;
      gap: 0.1rem 0.4rem;
      padding-block: 0.25rem;
      border-top: 1px solid var(--line);
      font-weight: 600;
      > small {
        grid-area: note;
      }
      &:has(.deals > :nth-child(3)) {
        grid-template: 'name' 'note' 'deals' / minmax(0, 1fr);
      }
    }
    .deals {
      grid-area: deals;
    }
    .button {
      min-width: 4.2rem;
      min-height: 2.6rem;
      scroll-margin: 2.5rem;
    }
  }
  .sheet .deals:has(> :nth-child(3)) {
    flex-wrap: wrap;
    .button {
      flex: 1 1 auto;
      min-width: 3.6rem;
      padding-inline: 0;
    }
  }
  .sheet .deed {
    display: grid;
    gap: 0.15em;
    text-align: center;
    b {
      padding-top: 0.2em;
      border-top: 0.6em solid var(--group);
      font-size: 1.15em;
    }
  }
  .sheet .bidders li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding-block: 0.1rem;
    white-space: nowrap;
    small {
      text-align: right;
      white-space: normal;
    }
    b {
      min-width: 3.4rem;
      text-align: right;
    }
  }
  .sheet-body > .field {
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.5rem;
    select {
      min-height: 2.3rem;
    }
  }
  .sheet .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem 0.6rem;
    h3 {
      display: flex;
      align-items: center;
      gap: 0.3rem;
    }
    h4 {
      color: var(--muted);
    }
    .effects {
      display: grid;
      align-content: start;
      gap: 0.2rem;
      padding: 0.3rem 0.4rem;
      background: var(--sunken);
      border-radius: 6px;
      font-size: 0.8rem;
    }
  }
  /* The two sides' parts stay level with each other. */
  .sheet .side {
    display: grid;
    grid-row: span 5;
    grid-template-rows: subgrid;
  }
  .sheet .goods {
    li {
      margin-bottom: 2px;
      padding: 0.1rem 0 0.1rem 0.35rem;
      border-left: 6px solid var(--group, var(--line));
      font-size: 0.82rem;
    }
    label {
      display: flex;
      align-items: center;
      gap: 0.35rem;
      min-height: 2.3rem;
      cursor: pointer;
    }
    input {
      flex: none;
    }
    label:has(:disabled) {
      color: var(--muted);
      cursor: default;
    }
  }

  /* The middle of a small board is too small for a sheet, which then takes the board's place. */
  @container tabletop (width < 38rem) {
    .sheet-holder:not(:empty) + .monopoly-frame {
      display: none;
    }
    .sheet-holder {
      position: static;
      height: var(--board-size);
    }
  }
  @container tabletop (width < 17rem) {
    .sheet .sides {
      grid-template-columns: minmax(0, 1fr);
    }
    .sheet .group li {
      grid-template: 'name' 'note' 'deals' / minmax(0, 1fr);
    }
  }
  /* Four buttons fit in one row. */
  .game:has(.full-monopoly) .card.controls .actions .button {
    padding-inline: 0.4rem;
    font-size: 0.9rem;
    &.primary {
      flex-grow: 4;
    }
  }
  @media (width < 40rem) {
    .play-area:has(.sheet) {
      .card.controls {
        min-height: 6.4rem;
      }
      .title small,
      .last-play,
      &:has(.sides) .actions .buttons > :not(.sheet-opener, .hint) {
        display: none;
      }
    }
  }
`;var gs=[{5:0,16:3,18:3,19:4,31:0},{6:5,8:5,9:5,24:0,28:0},{11:0,25:0,37:2,39:2}],ys={blurb:"Buy, bid, trade and build hotels, until all your rivals are bankrupt.",rules:["Roll two dice and move. Passing Go pays $200. On a rival’s property you pay rent.","Buy a free property that you land on, or let it go to auction. Everybody bids once, in secret. The highest bid wins, and pays $1 more than the next, but never more than itself.","You may bid all that you could raise. If you win and are short, you owe the bank, and get the property once you have paid.","A whole colour group doubles its rent, and lets you build on it evenly: four houses on a street, then a hotel. The bank has only 32 houses and 12 hotels.","A hotel that is sold becomes four houses. If the bank has too few, its group shares what houses there are, and the rest is sold.","In your own turn you may build, sell buildings at half their cost, mortgage for half the price, redeem for 10% more, and offer up to three trades.","Doubles roll again, but three in a row send you to jail. To get out, roll doubles, pay $50, or use a card.","If you owe more than your cash, sell, mortgage or offer up to three trades until you can pay. If selling and mortgaging cannot be enough, you are bankrupt.","The last player left wins. After the last round, the highest net worth does.","Tap any square to see its deed."],sample:{seats:3,board:{round:24,doubles:0,pot:0,houses:18,hotels:9,players:[39,14,22].map(e=>({square:e,cash:640,jailTurns:null,jailCards:0,netWorth:2500,bankrupt:!1})),properties:gs.flatMap((e,t)=>Object.entries(e).map(([o,r])=>({square:Number(o),owner:t,mortgaged:!1,buildings:r}))),forSale:null,auction:null,trade:null,debt:null}},styles:[xt,br],beginsMove:rr,isSecret:e=>e.auction!==null,create(e){let{layout:t,options:o,names:r}=e,n={...e,squares:t.squares,rentText:(c,a)=>At(t,c,a),dealsOn:(c,a)=>er(t,c,a),termsOf:c=>xr(t,c)},s=p("div",{class:"notes"}),u=kt(n,s),i=yr(n,u.shown),l=p("div",{class:"full-monopoly"},i.sheets.element,u.element);return{element:l,panel:u.list,draw(c){let{board:a}=c,d=a.forSale??a.auction?.square??a.debt?.square??null;l.classList.toggle("on-sale",d!==null),u.draw(c,d),L(s,a,()=>wr(n,a)),i.sheets.draw(c)},animate:(c,a,d)=>nr(t,c,a,d),remark:c=>c.events.some(({type:a})=>a==="bankrupt")?void 0:Et(c),touches:c=>c.type!=="bought"&&Mt(c),ending:c=>St(c,o.rounds),summary:(c,a)=>Ot(c,a,c.players[a]?.netWorth??0),describe:c=>Tt(c,t.squares,r),moves:{prompt:"End your turn when you are ready.",advise:(...c)=>cr(n,...c),task:lr,label:(c,a)=>qt(n,c,a),offer(c,a,d,f){return u.offer(c,d),i.offer(c,a,d,f)}}}}};var[ve,co,uo,Bt]=[10,74,76,20],kr=[{name:"double",mark:"×2",meaning:"double"},{name:"triple",mark:"×3",meaning:"triple"},{name:"stuck",mark:"6!",meaning:"stuck till a 6"}];function lo(e,t){let o=Math.floor((e-1)/ve),r=e?(e-1)%ve:ve-1,n=o%2?ve-1-r:r;return{x:Bt+(n+.5)*co,y:Bt+(t-o-.5)*uo}}var $r=(e,t)=>kr.find(({name:o})=>t[o].includes(e));function ws(e,t){let o=n=>E(co-11,uo-21,{class:`tile ${n}`,rx:12});if(e===0)return[o("end"),S("Start",23,{class:"strong"})];if(e===t.last)return[o("end"),S(e,30,{class:"strong"})];let r=$r(e,t);return r?[o(r.name),S(e,19,{y:-14}),S(r.mark,27,{y:10,class:"strong"})]:[o(""),S(e,26)]}var xs=e=>kr.map(({name:t,mark:o,meaning:r},n)=>k({x:200+n*180,y:e},{},E(48,38,{class:`tile ${t}`,rx:9}),S(o,23,{class:"strong"}),S(r,24,{x:34,class:"from-left"}))),bs=e=>x("g",{},M("M10-3 7.5-10m5 7L15-10","feelers"),M("M-17 10Q-12 4-4 4H7V-1a4 4 0 0 1 8.5 0Q16 10 7 10z","body"),k({x:-4,y:-1.5},{transform:"scale(.8)"},H(e))),ks={blurb:"A hundred metres at a snail’s pace, with boosts to catch and mud to stick in.",rules:["Roll the die and crawl that far. The first to land exactly on 100 wins; roll too many, and you stay put.","The square that you start on counts: ×2 doubles your roll, and ×3 triples it.","In the mud, marked 6!, you are stuck until you roll a 6.","Land on the other snail, and it slips back one square.","After each roll your position is added to your score. The race decides the winner, not the score."],sample:{seats:2,board:{positions:[46,62],scores:[212,260]}},create({layout:e,names:t}){let o=Math.ceil(e.last/ve),[r,n]=[ve*co+2*Bt,(o+1)*uo+2*Bt],s=Array.from({length:e.last+1},(a,d)=>lo(d,o)),u=s.map((a,d)=>k(a,{},ws(d,e))),i=t.map((a,d)=>bs(d)),l=i.map(a=>Q(a)),c=C(x("rect",{class:"lawn",width:r,height:n,rx:26}),M(W(s),"lane"),u,xs(lo(0,o).y+4));return{element:N("snail",r,n,c,C(l)),draw({board:{positions:a},events:d}){let f=a.map(h=>lo(h,o));ie(l,f,{scale:2.5,room:110,across:30}),a.forEach((h,m)=>{i[m]?.classList.toggle("leftwards",Math.floor((h-1)/ve)%2===1)}),at(u,d)},*animate({positions:a,scores:d},f){if(f.type==="bumped")a[f.victim]=f.to,yield 350;else if(f.type==="moved"||f.type==="stayed"){let h=f.seat??0;f.type==="moved"&&(yield*st(a,h,f)),d[h]=f.score,yield 250}},remark({events:a}){let d=a.find(h=>h.type==="stayed"),f=a.filter(h=>h.type==="moved").find(({multiplier:h})=>h>1);return d?d.reason==="stuck"?`no move, as only a 6 gets off ${d.at}`:`no move, as ${e.last} needs the exact roll`:f&&`${f.multiplier===2?"doubled":"tripled"} by square ${f.from}`},summary({positions:a,scores:d},f){let h=$r(a[f]??0,e);return`${a[f]} m${h?` (${h.name})`:""} · score ${d[f]}`}}},styles:q`
    .snail {
      .lawn {
        fill: #cfe5b4;
      }
      .lane {
        fill: none;
        stroke: #6f9655;
        stroke-width: 68;
        stroke-linecap: square;
      }
      .tile {
        fill: var(--tile);
      }
      .double {
        fill: #9fd3f0;
      }
      .triple {
        fill: #f7c95c;
      }
      .stuck {
        fill: #c9a184;
        stroke: #5e3524;
        stroke-width: 3;
        stroke-dasharray: 6 5;
      }
      .end {
        fill: #f0a583;
      }
      .left .tile {
        stroke: var(--choice);
        stroke-width: 5;
      }
      .feelers {
        fill: none;
        stroke: #3a3226;
        stroke-width: 1.6;
        stroke-linecap: round;
      }
      .body {
        fill: #e8c07a;
        stroke: #3a3226;
        stroke-linejoin: round;
      }
      .leftwards {
        transform: scaleX(-1);
      }
    }
  `};export{Br as ashta,Vr as chowka_bhara,nn as goose,xn as goose_traditional,An as kalah,Vn as monopoly,ys as monopoly_full,ks as snail};
