var p=(e,t={},...o)=>A(O(document.createElement(e),t),...o),b=(e,t={},...o)=>A(O(document.createElementNS("http://www.w3.org/2000/svg",e),t),...o);function O(e,t){for(let[o,r]of Object.entries(t))typeof r=="function"?xr(e,o.slice(2),r):io(r)?e.removeAttribute(o):e.setAttribute(o,r===!0?"":String(r));return e}var wr=e=>e.handlers??={};function xr(e,t,o){let r=wr(e);t in r||e.addEventListener(t,n=>r[t]?.(n)),r[t]=o}function A(e,...t){let o=t.flat(2).filter(r=>!io(r));return e.replaceChildren(...o.map(r=>r instanceof Node?r:String(r))),e}var io=e=>e===!1||e===null||e===void 0,ao=new WeakMap;function L(e,t,o){let r=JSON.stringify(t);ao.get(e)!==r&&(ao.set(e,r),A(e,o()))}function R(e){let t=new CSSStyleSheet;return t.replaceSync(e.join("")),t}var H=(e,t,o,...r)=>b("svg",{class:`surface ${e}`,viewBox:`0 0 ${t} ${o}`},...r),C=(...e)=>b("g",{"aria-hidden":"true"},...e),$=({x:e,y:t},o,...r)=>b("g",{...o,transform:`translate(${e} ${t}) ${o.transform??""}`},...r),v=(e,t,o={})=>b("text",{"font-size":t,...o},e),E=(e,t,o={})=>b("rect",{x:-e/2,y:-t/2,width:e,height:t,...o}),x=(e,t)=>b("path",{d:e,class:t}),W=e=>`M${e.map(({x:t,y:o})=>`${t.toFixed(1)} ${o.toFixed(1)}`).join(" ")}`,lo=(e,t)=>[...e].length>t?`${[...e].slice(0,t-1).join("")}…`:e;function Fe(e,t){function o(n){let s=[...n.split(" ").at(-1)??""].slice(4-t);return[...n].length>t?lo(n,t-s.length)+s.join(""):n}let r=[n=>lo(n,t),o];return e.map(n=>r.find(s=>e.every(d=>d===n||s(d)!==s(n)))?.(n)??n)}var je=({names:e,ownSeats:t},o)=>t.length===1&&t[0]===o?"you":e[o];function ne(e,t){O(e,{role:t&&"button",tabindex:t&&0,"aria-label":t?.label,"aria-hidden":!t&&"true","data-choice":t&&(t.isHint?"hint":"")}),e.onclick=t&&t.choose,e.onkeydown=o=>{!t||o.key!=="Enter"&&o.key!==" "||(o.preventDefault(),t.choose())}}var ms=(document.querySelector("link[rel=home]")?.getAttribute("href")??"").replace(/\/$/,"");var co="Your session has ended, so you have been signed out.";var br=6e3,kr=1500,$r=90,Ge=e=>e instanceof Error?e.message:String(e);function Mr(e,t="note"){let o=p("p",{class:`toast ${t}`},e);return o.addEventListener("click",()=>o.remove()),document.querySelector(".toast")?.remove(),document.getElementById("toasts")?.prepend(o),setTimeout(()=>o.remove(),Math.max(br,e.length*$r)),o}function ce(e,t){let o=p("p",{class:"untaken",popover:"manual"},t);document.querySelector(".untaken")?.remove(),document.body.appendChild(o).showPopover();let{x:r,y:n,width:s}=e.getBoundingClientRect(),d=Math.min(r+(s-o.offsetWidth)/2,innerWidth-o.offsetWidth);o.style.translate=`${Math.max(d,0)}px ${Math.max(n-o.offsetHeight,0)}px`,setTimeout(()=>o.remove(),kr)}function uo(e){Ge(e)!==co&&Mr(Ge(e),"error")}function We(e,t){let o=n=>r.close(n?"done":""),r=p("dialog",{"aria-label":e},p("h2",{},e),t(o));return document.body.append(r),r.showModal(),r.scrollTop=0,new Promise(n=>{r.addEventListener("close",()=>{r.remove(),n(r.returnValue==="done")})})}async function fo(e,t,o){if(e.hasAttribute("data-busy"))return ce(e,"Still working on it…");O(e,{"data-busy":!0});try{await t()}catch(r){o(r)}finally{O(e,{"data-busy":!1})}}function j(e,t,o={}){let r=n=>fo(n.currentTarget,()=>t(n),uo);return p("button",{type:"button",...o,class:`button ${o.class??""}`,onclick:r},e)}var de=class extends Error{constructor(t,o){super(o),this.control=t}};function po(e){let{dataset:t}=document.documentElement;return t.idCount=String(Number(t.idCount??0)+1),`${e}-${t.idCount}`}function ve(e,...t){let o=p("p",{class:"problem",role:"alert",id:po("problem")}),r=p("form",{class:"stack"},...t),n=r.lastElementChild,s=null;function d(){s&&O(s,{"aria-invalid":null,"aria-errormessage":null}),s=null,n?.before(A(o))}function i(c){if(c instanceof de&&c.control.isConnected){s=O(c.control,{"aria-invalid":"true","aria-errormessage":o.id});let u=s.closest(".inline");u?u.after(o):s.after(o),s.focus()}o.textContent=Ge(c)}return d(),r.addEventListener("input",()=>s&&d()),r.addEventListener("submit",c=>{c.preventDefault(),d(),fo(r,e,i)}),r}var Se=e=>p("button",{class:"button primary"},e);function ue(e,t,o){let r=po("field");return p("div",{class:t.type==="checkbox"?"field check":"field"},p("label",{for:r},e),O(t,{id:r,"aria-describedby":o&&`${r}-help`}),o&&p("small",{id:`${r}-help`},o))}var mo=(e,t,o={})=>p("select",o,Object.entries(e).map(([r,n])=>p("option",{value:r,selected:r===t},n))),Ht=e=>p("input",{type:"checkbox",checked:e});var Oe=(e,t)=>e?.x===t.x&&e.y===t.y;function ho(e,t){let o=C(),r,n=[];function s(d){let i=n.filter(({from:c,to:u})=>Oe(c,d)||Oe(u,d));if(i.length===1)return i[0]?.choose();We(t,c=>{r=c;let u=i.map(({to:a,label:l,choose:f})=>j(`${l} ${Oe(a,d)?"lands here":"moves on from here"}`,()=>{c(!0),f()}));return p("div",{class:"stack"},u,j("Go back",()=>c(!1)))})}return{element:o,tap:s,isLanding:d=>n.some(({to:i})=>Oe(i,d)),offer(d){r?.(!1),n=d;let i=d.flatMap(({from:a,to:l})=>a?[a,l]:[l]),u=i.filter((a,l)=>l===i.findIndex(f=>Oe(f,a))).map(a=>{let l=d.some(({to:m})=>Oe(m,a))&&b("circle",{r:e*.41}),f={"data-control":!0,"data-key":`${a.x} ${a.y}`};return $(a,{class:"cell-target",...f,onclick:()=>s(a)},E(e,e),l)});A(o,u)}}}var go=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],B=e=>b("path",{class:`shape seat-${e}`,d:go[e%go.length]}),P=e=>b("svg",{class:"badge",viewBox:"-14 -14 28 28","aria-hidden":"true"},B(e)),J=(...e)=>b("g",{class:"piece"},...e);function Bt(e,{x:t,y:o},r=1){e.style.transform=`translate(${t}px, ${o}px) scale(${r})`}function se(e,t,{scale:o,room:r,across:n=20}){t.forEach((s,d)=>{let i=t.flatMap(({x:w,y:M},k)=>w===s.x&&M===s.y?[k]:[]),c=Math.ceil(Math.sqrt(i.length)),u=Math.ceil(i.length/c),[a,l]=[i.indexOf(d),r/c],f=s.x+(a%c-(c-1)/2)*l,m=s.y+(Math.floor(a/c)-(u-1)/2)*l,h=e[d];h&&Bt(h,{x:f,y:m},Math.min(o,l/n))})}var Hs=document.querySelector("meta[name=application-name]")?.getAttribute("content")??"",I=(e,t)=>`${e} ${t}${e===1?"":"s"}`,Q=e=>new Intl.ListFormat("en-GB").format(e);var V=16,fe=24;function vr(e,t){if(e===null)return[t];let o=t<e?V:1/0;return Array.from({length:t<e?t+o-e:t-e},(r,n)=>(e+n+1)%o)}function*Ve({coins:e},t,{coin:o,from:r=null,to:n}){for(let s of vr(r,n))e[t]?.splice(o,1,s),yield 190}function*Ye({coins:e,captured:t},o,{victim:r,coin:n},s){e[r]?.splice(n,1,s),t[o]=!0,yield 500}function Ie(e){return e==null?"off the board":e===0?"at home":e<V?`${I(e,"cell")} past home`:e===fe?"in the centre":`${I(fe-e,"cell")} short of the centre`}function Je(e,t,o){function r(s,d){return s===null?"entering needs a 6":s+d>fe?`the centre needs the exact ${o}`:"a coin of the same colour is in the way"}let n=e.filter(s=>s!==fe);return Q([...new Set(n.flatMap(s=>t.map(d=>r(s,d))))])}function Qe({coins:e,captured:t},o){return`${e[o]?.filter(n=>n===fe).length} of 4 in · gate ${t[o]?"open":"shut"}`}var Ke=({coins:e},t)=>t.map((o,r)=>`${o}’s coins: ${e[r]?.map(Ie).join(", ")}.`).join(" ");var K=116,Sr=[0,1,2,3],[Or,Tr]=[92,18];function Er({size:e,paths:t,sides:o},r,n,s){let d=e*K+2*s,i=l=>o[r]?.[l]??0,c=(l,f,m)=>m%4?c(f,-l,m-1):{x:d/2+l,y:d/2+f},u=4-i(n),a=([l=0,f=0])=>c((f-(e-1)/2)*K,(l-(e-1)/2)*K,u);return{width:d,cellSpot:a,route:l=>t[i(l)]?.map(a)??[],yardSpot:(l,f)=>c((f-1.5)*84,(d-s)/2,u+i(l))}}function yo(e,t,o){if(!e||!t)return b("g");let r=Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,n={x:(e.x+t.x)/2,y:(e.y+t.y)/2};return $(n,{class:o,transform:`rotate(${r})`},x("M-8-12 10 0-8 12z",""))}function Ar({size:e,homes:t,centre:o},{cellSpot:r},n){return Array.from({length:e*e},(s,d)=>{let i=[Math.floor(d/e),d%e],c=r(i),u=f=>String(f)===String(i),a=f=>E(K-4,K-4,{class:`tile ${f}`,rx:8});if(u(o)){let f=[0,45,90,135].map(m=>b("ellipse",{class:"petal",rx:48,ry:13,transform:`rotate(${m})`}));return $(c,{},a("centre"),f)}if(!t.some(u))return $(c,{},a(i.some(f=>f%(e-1)===0)?"":"inner"));let l=n.findIndex(([f])=>f?.x===c.x&&f.y===c.y);return $(c,{class:`seat-${l}`},a("home"),x("M-50-50 50 50M50-50-50 50","cross"))})}var Cr=(e,t)=>b("g",{class:`route seat-${t}`},x(W(e.slice(0,V)),"line"),x(W([e[V-1],e[0]].filter(o=>o!==void 0)),"line again"),x(W(e.slice(V-1)),"line inwards"),e.map((o,r)=>r%2===0&&yo(o,e[r+1],"arrow"))),jr=(e,t)=>J(b("circle",{class:"coin target",r:14}),B(e),v(t+1,11,{class:"number"}));function Ze({layout:e,names:t,viewpoint:o},{hasYards:r}){let n=Er(e,t.length,o,r?Or:Tr),{width:s,cellSpot:d,yardSpot:i}=n,c=t.map((y,S)=>n.route(S)),u=c.map(Cr),a=c.map((y,S)=>yo(y[V-1],y[V],`gate seat-${S}`)),l=t.flatMap((y,S)=>Sr.map(G=>({seat:S,coin:G,element:jr(S,G)}))),f=r&&l.map(({seat:y,coin:S})=>$(i(y,S),{class:`seat-${y}`},b("circle",{class:"yard",r:30}))),m=b("rect",{class:"cloth",width:s,height:"100%",rx:26}),[h,w]=[ho(K,"Which coin?"),C()],M=l.map(({element:y})=>y);M.forEach(y=>ne(y,null));let k=(y,S)=>c[y]?.[S??-1];return{width:s,cellSpot:d,stepSpot:k,ground:[C(m,f,Ar(e,n,c),u,a),w,h.element],pieces:M,draw(y,S,G){let Y=l.map(({seat:q,coin:N})=>k(q,y.coins[q]?.[N])??i(q,N));se(M,Y,{scale:2.7,room:K-6,across:28}),u.forEach((q,N)=>{q.classList.toggle("shown",N===S),q.classList.toggle("shut",!y.captured[N])}),a.forEach((q,N)=>q.classList.toggle("open",y.captured[N]));let D=k(G?.seat??0,G?.from);A(w,D&&$(D,{},E(K-4,K-4,{class:"left",rx:8})))},offer(y,S){for(let{seat:Y,coin:D,element:q}of l){let N=S.find(Nt=>Y===y&&Nt.coin===D);ne(q,N??null);let qt=k(y,N?.from);!N||!qt||(q.onclick=({detail:Nt})=>Nt&&h.isLanding(qt)?h.tap(qt):N.choose())}let G=S.filter(Y=>Y===S.find(({from:D})=>D===Y.from));h.offer(G.flatMap(({coin:Y,from:D,to:q,choose:N})=>q?{from:k(y,D),to:q,label:`Coin ${Y+1}`,choose:N}:[]))}}}var Xe=R`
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
      stroke: var(--seat, #3a3226);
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
`;function Ir({events:e,board:t,roll:o}){let r=s=>e.some(d=>d.type===s),[n=0]=o?.dice??[];if(!r("finished")){if(r("noMove")){let s=`no move, as ${Je(t.coins[o?.seat??0]??[],[n],"roll")}`;return t.extraRolls?`${s}, but another roll is due`:s}return r("captured")?"a capture earns another roll":n===6?"a 6 earns another roll":t.extraRolls?"a roll earned earlier is still to come":void 0}}var Lr={blurb:"Chase, capture, and bring four coins to the centre, with one die.",rules:["Roll the die, then move one coin that far along the line. A coin enters on your home only with a 6.","The crossed cells are homes, and are safe. Land on a rival anywhere else, and their coin leaves the board.","A 6 earns another roll, and so does a capture.","Your coins circle the outer loop until you have captured once. Then your gate to the inner loop opens.","Two of your coins can share only a home or the centre.","The centre needs the exact roll. The first with all four coins there wins."],sample:{seats:4,board:{coins:[[null,2,19,24],[null,null,0,7],[null,5,17,null],[null,null,null,3]],captured:[!0,!1,!0,!1],die:null,extraRolls:0,cells:[]}},beginsMove:({type:e})=>e==="moved",styles:Xe,create(e){let{names:t,viewpoint:o,play:r}=e,n=Ze(e,{hasYards:!0}),s=0,d=({coin:i},c)=>{let u=c.coins[s]?.[i];return u===null?`Enter coin ${i+1}`:`Move coin ${i+1} (${Ie(u)})`};return{element:H("ashta",n.width,n.width,n.ground,n.pieces),draw({board:i,events:c,seat:u}){s=u??o;let a=c.find(l=>l.type==="moved");n.draw(i,s,a)},*animate(i,c){let u=c.seat??0;c.type==="rolled"?i.extraRolls=Math.max(0,i.extraRolls-1):c.type==="extraRoll"?i.extraRolls++:c.type==="moved"?yield*Ve(i,u,c):c.type==="captured"?yield*Ye(i,u,c,null):c.type==="noMove"&&(yield 200)},remark:Ir,summary:Qe,describe:i=>Ke(i,t),moves:{prompt:"Choose a coin, or where it lands.",label:d,offer(i,c,u){let a=i.map(l=>({coin:l.coin,from:c.coins[s]?.[l.coin]??null,to:n.cellSpot(l.to??[]),label:d(l,c),isHint:u?.coin===l.coin,choose:()=>r(l)}));return n.offer(s,a),null}}}}};var _t=1,wo="M0-19C8-19 14-5 14 5 14 14 7 19 0 19S-14 14-14 5C-14-5-8-19 0-19z",Rr=()=>[x(wo,"belly"),x("M0-17C5-6 5 7 0 17-2 7-2-6 0-17z","slit"),x("M-4-9H6M-5-4H7M-5 1H8M-5 6H7M-4 11H6","teeth")],qr=()=>[x(wo,"back"),x("M0-11C5-11 8-2 8 4S4 13 0 13-8 10-8 4-5-11 0-11z","hump"),x("M-3-3q-2 4-1 8","gleam")],xo={name:"Shell",verb:"Throw",past:"threw",prompt:"Throw the shells",faceName:e=>e===_t?"Up":"Down",draw:e=>b("svg",{class:e===null?"die shell unthrown":"die shell",viewBox:"-16 -20 32 40","aria-hidden":"true"},e===_t?Rr():qr()),say(e){let t=e.filter(o=>o===_t).length;return t?String(t):"8 (no mouth up)"}};var bo=R`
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
    width: 1.8rem;
    height: 2.3rem;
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
`;var Mo=128,[tt,Nr,et]=[92,98,20],ko=[1,2,3,4,8];function $o(e){let t=v("",23,{x:25,y:31,class:"strong"}),o=[E(tt,tt,{class:"target",rx:18}),v(e,52,{y:-4,class:"strong"}),t],r=b("g",{class:"chip"},o);return ne(r,null),{element:r,show(n,s){t.textContent=n>1?`×${n}`:"",O(r,{transform:`translate(${s} 68)`,display:!n&&"none"})}}}function vo(e){let t=ko.map(c=>({steps:c,...$o(c)})),o=$o("?"),r=v("",24,{x:et,y:3,class:"caption from-left"}),n=()=>v("",24,{x:e-et,y:3,class:"caption from-right"}),[s,d]=[n(),n()];o.element.classList.add("owed");let i=[...t,o].map(({element:c})=>c);return{element:$({x:0,y:e-4},{class:"tray"},C(r,s,d),i),draw({throws:c,owed:u}){let a=ko.filter(l=>c.includes(l));for(let{steps:l,show:f}of t)f(c.filter(m=>m===l).length,et+tt/2+a.indexOf(l)*Nr);o.show(u,e-et-tt/2),r.textContent=a.length?"To spend":"",s.textContent=u?"To throw":""},offer(c,u){d.textContent=c?`A coin will move by ${c}`:"";for(let{steps:a,element:l}of t){let f=u(a);ne(l,f),O(l,{"aria-pressed":f&&String(a===c)}),l.classList.toggle("chosen",a===c),l.classList.toggle("idle",c!==void 0&&a!==c&&!f)}}}}var So=0,Hr={four:"a 4",eight:"an 8"},Br=(e,t,o)=>e<V&&!o?(e+t)%V:e+t,zt=e=>[...new Set(e.map(({steps:t})=>t))].sort((t,o)=>t-o);function*_r(e,t){let o=t.seat??0;switch(t.type){case"thrown":return e.throws.push(t.steps),e.owed--,yield 300;case"extraThrow":return e.owed++,yield 200;case"moved":e.throws.splice(e.throws.indexOf(t.steps),1),yield*Ve(e,o,t),e.coins[o]?.every(r=>r===fe)&&(e.throws=[]);return;case"captured":return yield*Ye(e,o,t,So);case"throwsLost":return e.throws=[],yield 200;case"turnStarted":e.owed=1}}function zr({events:e,board:t}){let o=e.find(i=>i.type==="extraThrow"),r=e.find(i=>i.type==="moved")?.steps;if(o?.reason==="capture")return`a capture with the ${r} earns another throw`;if(o)return`${Hr[o.reason]} earns another throw`;let n=e.find(i=>i.type==="throwsLost");if(!n)return;let s=Q(n.throws.map(i=>`the ${i}`)),d=Je(t.coins[n.seat??0]??[],n.throws,"throw");return`${s} ${n.throws.length>1?"are":"is"} lost, as ${d}`}function Pr({throws:e,owed:t}){let o=e.length?` To spend: ${Q(e.map(String))}.`:"";return t?`${o} ${I(t,"throw")} to come.`:o}var Dr={blurb:"India’s game of cowrie shells: chase, capture, and bring four coins to the centre.",rules:["Throw four shells, and count those that land mouth up, showing their slit. None counts as 8.","A 4 or an 8 earns another throw, which you make before you move.","Then spend each throw whole, on any coin and in any order. A throw that no coin can use is lost.","The crossed cells are homes, and are safe. Land on a rival anywhere else: their coin goes home, and you throw again.","Your coins follow the line round the outer loop until you have captured once. Then your gate to the inner loop opens.","Two of your coins can share only a home or the centre.","The centre needs the exact throw. The first with all four coins there wins."],sample:{seats:4,board:{coins:[[0,2,19,24],[0,0,1,7],[0,5,17,0],[0,0,0,3]],captured:[!0,!1,!0,!1],throws:[4,8],owed:1,cells:[]}},beginsMove:({type:e})=>e==="moved",dice:xo,styles:[Xe,bo],create(e){let{names:t,viewpoint:o,play:r}=e,n=Ze(e,{hasYards:!1}),{width:s}=n,d=vo(s),i=0,c=({coin:a,steps:l},f)=>`Move coin ${a+1} (${Ie(f.coins[i]?.[a])}) by ${l}`;function u(a,l,f,m){let h=zt(a);function w(k){u(a,l,f,k),n.pieces.find(y=>y.hasAttribute("data-choice"))?.focus({preventScroll:!0})}d.offer(m,k=>h.length<2||!h.includes(k)?null:{label:`Spend the ${k}`,isHint:k!==m&&k===f?.steps,choose:()=>w(k)});let M=a.filter(({steps:k})=>k===m).map(k=>{let y=l.coins[i]?.[k.coin]??So;return{coin:k.coin,from:y,to:n.stepSpot(i,Br(y,k.steps,l.captured[i])),label:c(k,l),isHint:f?.coin===k.coin&&f.steps===m,choose:()=>r(k)}});n.offer(i,M)}return{element:H("ashta chowka_bhara",s,s+Mo,n.ground,d.element,n.pieces),draw({board:a,events:l,seat:f}){i=f??o;let m=l.find(h=>h.type==="moved");n.draw(a,i,m),d.draw(a)},animate:_r,remark:zr,touches:({type:a})=>a==="thrown"?!1:void 0,summary:Qe,describe:a=>Ke(a,t)+Pr(a),moves:{prompt:"Choose a coin.",advise(a,l,f){let[m,h]=zt(f);return h?"Choose a throw, then a coin.":m?`Choose a coin to move by ${m}.`:void 0},label:c,offer(a,l,f){return u(a,l,f,f?.steps??zt(a)[0]),null}}}}};var Ur=(e,t)=>Array.from({length:Math.abs(t-e)},(o,r)=>e+Math.sign(t-e)*(r+1)),Pt=e=>Math.min(150,1200/e);function*ot(e,t,{from:o,to:r}){let n=Ur(o,r);for(let s of n)e[t]=s,yield Pt(n.length)}function rt(e,t){let o=t.map(r=>"from"in r&&r.from);e.forEach((r,n)=>r.classList.toggle("left",o.includes(n)))}function*nt(e,t,o){yield*ot(e,t,o),yield 200}function*Le(e,t,{to:o}){e[t]=o,yield 450}function st(e,t){return e.some(({type:o})=>o==="goose")?"a goose repeats the move":e.some(({type:o})=>o==="bounced")?`too many for ${t}, so back by the rest`:e.some(({type:o})=>o==="bridged")?"the bridge is a short cut":void 0}var at=({positions:e},t)=>e[t]?`Square ${e[t]}`:"At the start";var ae=770,me=800,Re={x:362,y:378},[To,Fr,Gr]=[354,94,2.5],pe={x:98,y:Re.y+To},it=8;function Wr(e){let[t,o]=[Math.sin(e*2*Math.PI),Math.cos(e*2*Math.PI)],r=(To-Fr*e)/(Math.abs(t)**3+Math.abs(o)**3)**(1/3);return{x:Re.x+r*t,y:Re.y+r*o}}function Vr(e){let t=Array.from({length:501},(n,s)=>Wr(s/500*Gr)),o=x(W([{...pe,x:pe.x+62},...t]),""),r=o.getTotalLength()/e;return Array.from({length:e+1},(n,s)=>o.getPointAtLength(s*r))}var Eo=()=>[x("M-15-16l-9 4 9 3z","beak"),x("M-16 5c0 9 9 12 18 12C14 17 19 9 21-1 15 3 8 2 2 1-3 0-5-3-4-9c2-12-12-13-12-4 0 4 4 4 4 7 0 4-4 5-4 11z","bird"),x("M-3 7q7 6 15 0M-11-14h.1","feather")],Oo=()=>[x("M-23-4Q0-20 23-4V15H13a13 14 0 0 0-26 0h-10z","stone")],Yr=({geese:e,bridge:{from:t,to:o}})=>[...e.map(r=>({square:r,ground:"gaggle",picture:Eo})),{square:t,ground:"river",picture:Oo,caption:`${t}→${o}`},{square:o,ground:"river",picture:Oo}];function Jr(e,t){if(!t)return v(e,28);let{picture:o,caption:r=e}=t;return[$({x:0,y:-10},{},o()),v(r,21,{y:22,class:"strong"})]}function Qr(e,t){let o=Vr((e-1)*it),r=Array.from({length:e-1},(i,c)=>{let u=o.slice(c*it,(c+1)*it+1),{x:a,y:l}=u[it/2]??pe,f=c+1,m=t.find(({square:w})=>w===f),h=m?.ground??(f%2?"odd":"even");return{spot:{x:a,y:l},tile:x(W(u),`tile ${h}`),face:$({x:a,y:l},{class:`on-${h}`},Jr(f,m))}}),n=o.at(-1)??Re,s="q-46 0-30 76",d={x:n.x-12,y:Re.y-14};return{spots:[pe,...r.map(({spot:i})=>i),{...d,y:d.y+6}],tiles:[b("g"),...r.map(({tile:i})=>i)],drawing:C(b("rect",{class:"meadow",width:ae,height:me,rx:26}),x(W([pe,...o])+s,"verge"),x(W(o.slice(-2))+s,"tile river"),r.map(({tile:i})=>i),$(pe,{},E(130,82,{class:"start",rx:16}),v("Start",30,{class:"strong"})),r.map(({face:i})=>i),$(d,{},b("circle",{class:"pond",r:72}),$({x:0,y:-18},{transform:"scale(1.9)"},Eo()),v(e,36,{y:40,class:"strong"})))}}function lt(e,t,o=[]){let{spots:r,tiles:n,drawing:s}=Qr(e.last,[...Yr(e),...o]),d=t.map((i,c)=>J(B(c)));return{parts:[s,C(d)],pieces:d,draw({board:i,events:c}){let u=i.positions.map(a=>r[a]??pe);se(d,u,{scale:2.3,room:84}),rt(n,c)}}}var ct=R`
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
    .bird,
    .beak,
    .stone,
    .feather {
      stroke: #3a3226;
      stroke-width: 1.6;
      stroke-linejoin: round;
    }
    .bird {
      fill: #fff;
    }
    .beak {
      fill: #f07f24;
    }
    .stone {
      fill: #d8c3a2;
    }
    .feather {
      fill: none;
      stroke-width: 2;
      stroke-linecap: round;
    }
  }
`;var Kr={blurb:"Race round the spiral. Geese hurry you on, and rivals send you back.",rules:["Roll two dice and move on by their sum. The first to land exactly on 63 wins.","Land on the bridge at 6, and you cross to 12.","Land on a goose, and you move on by the same sum again.","Roll too many at the end, and you bounce back from 63.","End your move on someone else, and they go back to where you started."],sample:{seats:3,board:{positions:[33,16,47]}},styles:ct,create({layout:e,names:t}){let{parts:o,draw:r}=lt(e,t);return{element:H("goose",ae,me,o),draw:r,*animate({positions:n},s){let d=s.seat??0;s.type==="moved"||s.type==="goose"||s.type==="bounced"?yield*nt(n,d,s):s.type==="bridged"?yield*Le(n,d,s):s.type==="pranked"&&(yield*Le(n,s.victim,s))},remark:({events:n})=>st(n,e.last),summary:at}}};var dt=104,Zr=()=>[x("M-17-3h34v20h-34z","plaster"),x("M-23-2-13-17h26L23-2z","roof"),x("M-4 17V7a4 4 0 0 1 8 0v10z","timber"),x("M-13 3h6v7h-6zM7 3h6v7H7z","lamp")],Xr=()=>[x("M-15 5v-24h4V5zM11 5v-24h4V5zM-19-18h38v4h-38z","timber"),x("M0-14v5","feather"),x("M-5-9H5L4-1H-4z","lamp"),x("M-19 5v9q19 8 38 0V5z","stone"),x("M-19 5a19 4.5 0 1 0 38 0 19 4.5 0 1 0-38 0","water")],en=()=>[x("M-6 15h-14v-32h40v32H3V7h-14V-9h22V7M-2-1h13","hedge")],tn=()=>[x("M-19-17h38v33h-38z","cell"),x("M-19-17h38v33h-38zM-9.5-17v33M0-17v33M9.5-17v33","bars")],on=()=>[x("M-9 17V9C-23 3-19-19 0-19S23 3 9 9v8z","bird"),x("M-7-8a4.5 5 0 1 0 .01 0M7-8a4.5 5 0 1 0 .01 0M0 3l3 5h-6z","hollow"),x("M-3 12v5M3 12v5","feather")],Ao=e=>[{name:"Inn",effect:"miss a turn",square:e.inn,ground:"inn",picture:Zr},{name:"Well",effect:"get stuck",square:e.well,ground:"well",picture:Xr},{name:"Maze",effect:`back to ${e.maze.to}`,square:e.maze.from,ground:"maze",picture:en},{name:"Prison",effect:"get stuck",square:e.prison,ground:"prison",picture:tn},{name:"Death",effect:"start again",square:e.death.from,ground:"death",picture:on}];function Co(e){let t=ae/e.length,o=e.map(({name:r,effect:n,square:s,ground:d,picture:i},c)=>{let u=b("g",{transform:"translate(0 26)"}),a=$({x:(c+.5)*t,y:me+dt/2+3},{class:`on-${d}`},E(t-4,dt-8,{class:`plaque ${d}`,rx:14}),$({x:-48,y:-18},{},i()),v(r,25,{x:25,y:-18,class:"strong"}),u);return{effect:n,square:s,state:u,element:a}});return{element:C(o.map(({element:r})=>r)),draw({positions:r,waits:n}){for(let{effect:s,square:d,state:i}of o){let c=n.findIndex((a,l)=>a&&r[l]===d),u=()=>[$({x:-44,y:0},{transform:"scale(1.5)"},B(c)),v("waits",27,{x:20,class:"strong"})];A(i,c<0?v(s,23):u())}}}}var jo=R`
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
    .plaster,
    .roof,
    .timber,
    .lamp,
    .water {
      stroke: #3a3226;
      stroke-width: 1.6;
      stroke-linejoin: round;
    }
    .plaster,
    .cell {
      fill: #fffaf0;
    }
    .roof {
      fill: #c0392b;
    }
    .timber {
      fill: #7b4a21;
    }
    .lamp {
      fill: #ffd45e;
    }
    .water {
      fill: #2b72e0;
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
`;var Ut={inn:"at the Inn",well:"in the Well",prison:"in the Prison"},Io={inn:"the Inn costs a turn",well:"fell into the Well",prison:"landed in the Prison"},Ft="Both are stuck, so nobody can roll",Dt=({waits:e})=>e.every(t=>t&&t!=="inn"),rn=()=>$({x:0,y:-13},{class:"pause"},b("circle",{r:6.5}),x("M-2-3v6M2-3v6","")),nn=()=>$({x:ae/2,y:250},{class:"stalemate"},E(680,76,{rx:16}),v(Ft,32,{class:"strong"}));function sn(e,t){switch(e.type){case"leapt":return`that leaps from Start to ${e.to}`;case"strayed":return`lost in the Maze, so back to ${e.to}`;case"died":return"met Death, so back to Start";case"blocked":return`${e.from||"Start"} was taken by ${je(t,e.by)}, so the move was undone`;case"detained":return Io[e.wait];case"freed":return`${Io[e.wait]}, which freed ${je(t,e.seat??0)}`;default:return}}function an(e,t){let o=e.filter(n=>n.type==="skipped"),r=[...new Set(o.map(({seat:n})=>je(t,n??0)??""))];return r.length>1?`${Q(r)} missed a turn`:o[0]&&`${r[0]} missed a turn ${Ut[o[0].wait]}`}var ln={blurb:"Race round the spiral. Geese hurry you on, but mind the Well, the Prison and Death.",rules:["Roll two dice and move on by their sum. The first to land exactly on 63 wins. With too many, you bounce back.","A goose repeats your move, and does so backwards after a bounce.","From Start, a 3 and a 6 leap to 26, and a 4 and a 5 to 53.","The Bridge at 6 leads to 12. The Maze at 42 sends you back to 30, and Death at 58 to Start.","At the Inn, on 19, you miss a turn.","In the Well, on 31, or the Prison, on 52, you wait until another player lands there and takes your place. If everybody is stuck, it is a draw.","If you would end on any other square where someone stands, even Start, you stay where you were."],sample:{seats:3,board:{positions:[33,16,47],waits:[null,null,null]}},styles:[ct,jo],create(e){let{layout:t,names:o}=e,r=Ao(t),[n,s,d]=[lt(t,o,r),Co(r),C()];return n.pieces.forEach(i=>i.append(rn())),{element:H("goose goose_traditional",ae,me+dt,n.parts,s.element,d),draw(i){let{board:c}=i;n.draw(i),s.draw(c),n.pieces.forEach((u,a)=>u.classList.toggle("waiting",!!c.waits[a])),A(d,i.seat===null&&Dt(c)&&nn())},*animate({positions:i,waits:c},u){let a=u.seat??0;switch(u.type){case"moved":case"goose":case"bounced":return yield*nt(i,a,u);case"leapt":case"bridged":case"strayed":case"died":case"blocked":return yield*Le(i,a,u);case"detained":return c[a]=u.wait,yield 300;case"freed":case"skipped":return(u.type==="freed"||u.wait==="inn")&&(c[a]=null),yield 300}},remark({events:i}){return[i.map(u=>sn(u,e)).findLast(Boolean)??st(i,t.last),an(i,e)].filter(Boolean).join("; ")||void 0},summary(i,c){let u=i.waits[c];return u?`${u==="inn"?"Misses a turn":"Stuck"} ${Ut[u]}`:at(i,c)},touches(i,c){return i.type==="freed"?je(e,c)==="you"&&i.seat===c&&`You are no longer ${Ut[i.wait]}`:i.type==="blocked"?!1:void 0},ending:i=>Dt(i)?`${Ft}.`:void 0,describe:i=>Dt(i)?`${Ft}.`:""}}};var[Wt,cn,Gt]=[100,16,590],Ne=Gt/2,ie={width:88,height:130,offset:112},dn=2*ie.offset+ie.height,un=206,Lo=["#f4ead2","#63b7e6","#f2b33d","#7ccb8a","#ee7f6b"],fn=2.39996,pn=(e,t,o)=>[0,1].flatMap(r=>Array.from({length:e+1},(n,s)=>{let d=r===o?1:-1,i=t/2+d*(s-(e-1)/2)*Wt;return s<e?{seat:r,side:d,x:i,y:Ne+d*ie.offset,pit:s,height:ie.height}:{seat:r,side:d,x:i,y:Ne,pit:null,height:dn}})),qe=({pits:e,stores:t},{seat:o,pit:r})=>(r===null?t[o]:e[o]?.[r])??0;function ut({pits:e,stores:t},{seat:o,pit:r},n){let s=r===null?t:e[o]??[];s[r??o]=(s[r??o]??0)+n}function Ro(e,t,o){for(let r of t)ut(e,{seat:o,pit:null},qe(e,r)),ut(e,r,-qe(e,r))}function mn({x:e,y:t,height:o},r,n){let s=Math.sqrt((r+.4)/Math.max(n,o/13)),d=r*fn+e;return{x:e+Math.cos(d)*s*(ie.width/2-13),y:t+Math.sin(d)*s*(o/2-17)}}function hn(e){let t=C(),o=e.map(()=>[]),r=()=>{let n=Lo[t.childElementCount%Lo.length],s=b("circle",{class:"shine",cx:-3.5,cy:-4,r:3.5});return t.appendChild(J(b("circle",{class:"stone",r:12,fill:n}),s))};return{element:t,show(n){let s=o.flatMap((d,i)=>d.splice(n[i]??0));e.forEach((d,i)=>{let c=o[i]??[];for(;c.length<(n[i]??0);)c.push(s.pop()??r());c.forEach((u,a)=>Bt(u,mn(d,a,c.length)))})}}}function gn(e,t){let{pit:o,side:r,height:n}=e,s=v("",o===null?46:Math.max(34,t/27),{class:"tally",y:Ne+r*un-e.y}),d=$(e,{"aria-hidden":"true"},E(Wt,n+50,{class:"reach",transform:`translate(0 ${r*20})`}),E(ie.width,n,{class:"hole target",rx:ie.width/2}),o!==null&&v(o+1,t/30,{class:"engraved",y:-r*(ie.height/2+23)}),s);return{...e,element:d,count:s}}var yn=(e,t,o,r)=>$({x:r/2,y:Ne+o*(Ne-34)},{},$({x:-130,y:0},{transform:"scale(1.4)"},B(t)),v(e,27,{x:-102,class:"tally from-left"}),$({x:o*(r/2-70),y:0},{transform:`scale(${o} 1)`},x("M-22 0h44m-13-11 13 11-13 11","way"))),wn={blurb:"The ancient sowing game, also called Mancala. No dice, no luck.",rules:["Choose one of your pits. Its stones are sown one by one, anticlockwise, into the pits and your own store.","If the last stone lands in your store, you play again.","If it lands in an empty pit of yours, it goes to your store with all the stones opposite.","The game ends when either row is empty. Each player keeps the stones left on their side, and the fuller store wins.","A game’s options can change the captures, and who keeps the last stones."],sample:{seats:2,board:{pits:[[3,0,9,5,2,7],[8,4,1,0,6,4]],stores:[13,10]}},beginsMove:({type:e})=>e==="sowed",create({options:e,names:t,viewpoint:o,play:r}){let n=e.pits??0,s=(Math.max(n,4)+2)*Wt+2*cn,d=pn(n,s,o).map(l=>gn(l,s)),i=hn(d),c=C(b("rect",{class:"wood",x:3,y:3,width:s-6,height:Gt-6,rx:56}),Fe(t,13).map((l,f)=>yn(l,f,f===o?1:-1,s))),u=0,a=({pit:l},f)=>`Sow pit ${l+1} (${I(qe(f,{seat:u,pit:l}),"stone")})`;return{element:H("kalah",s,Gt,c,d.map(({element:l})=>l),i.element),draw({board:l,events:f,seat:m}){u=m??0;let h=f.find(w=>w.type==="sowed");for(let w of d)w.count.textContent=String(qe(l,w)),w.element.classList.toggle("left",h?.seat===w.seat&&h.pit===w.pit);i.show(d.map(w=>qe(l,w)))},*animate(l,f){let m=f.seat??0;if(f.type==="sowed"){let h=d.filter(M=>M.pit!==null||M.seat===m),w=h.findIndex(M=>M.seat===m&&M.pit===f.pit);yield 200;for(let M=1;M<=f.stones;M++)ut(l,{seat:m,pit:f.pit},-1),ut(l,h[(w+M)%h.length]??{seat:m,pit:null},1),yield Math.min(190,2e3/f.stones);yield 200}else f.type==="captured"?(Ro(l,[{seat:m,pit:f.pit},{seat:1-m,pit:n-1-f.pit}],m),yield 600):f.type==="swept"&&(Ro(l,d.filter(h=>h.seat===f.row&&h.pit!==null),m),yield 600)},remark:({events:l})=>l.some(({type:f})=>f==="extraTurn")?"ending in the store earns another turn":void 0,touches:({type:l})=>l==="captured",ending:({stores:l})=>`A row is empty, and the stores hold ${l.join(" and ")}.`,summary:({stores:l},f)=>`${l[f]} in store`,describe:l=>t.map((f,m)=>`${f}’s pits: ${l.pits[m]?.join(", ")}.`).join(" "),moves:{prompt:"Choose a pit to sow.",label:a,offer(l,f,m){for(let{seat:h,pit:w,element:M}of d){let k=h===u&&l.find(y=>y.pit===w);ne(M,k?{label:a(k,f),isHint:m?.pit===w,choose:()=>r(k)}:null)}return null}}}},styles:R`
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
  `};var g=e=>`${e<0?"−":""}$${Math.abs(e).toLocaleString("en-US")}`,T=({properties:e},t)=>e.find(o=>o.square===t),_=(e,t)=>e.flatMap(({group:o},r)=>o&&o===e[t]?.group?[r]:[]),ge=(e,t,o)=>e.properties.filter(({square:r,owner:n})=>n===t&&o.includes(r)).length,he=e=>(e?.price??0)/2,qo=e=>he(e)+Math.ceil(he(e)/10),ft=(e,{players:t,properties:o},r)=>o.filter(({owner:n})=>n===r).reduce((n,{square:s,mortgaged:d})=>n+(e[s]?.price??0)-(d?he(e[s]):0),t[r]?.cash??0);function pt(e,t,o){let{kind:r,rent:n}=e[o]??{},s=T(t,o);if(s?.mortgaged)return"No rent while mortgaged";let d=_(e,o),i=ge(t,s?.owner,d),c=n??0;return r==="utility"?d.every(u=>T(t,u))?"Rent 10 × the dice, as both are owned":"Rent 4 × the dice, 10 × once both are owned":r==="railroad"?i<=1?`Rent ${g(c)}, doubled by each other railroad`:`Rent ${g(c*2**(i-1))}, with ${i} railroads`:i===d.length?`Rent ${g(2*c)}, with the whole group`:`Rent ${g(c)}, or ${g(2*c)} with the whole group`}var xn={chance:9,chest:11};function*Te(e,t){let o=e.players[t.seat??-1];if(o)switch(t.type){case"moved":{let r=t.backwards?-1:1,n=(r*(t.to-t.from)+40)%40;for(let s=1;s<=n;s++)o.square=(t.from+r*s+40)%40,yield Pt(n);return yield 250}case"drew":return t.card===xn[t.deck]&&o.jailCards++,yield 1500;case"paid":{let[r,n]=[e.players[t.payer??-1],e.players[t.payee??-1]];return r&&(r.cash-=t.amount),n&&(n.cash+=t.amount),yield 450}case"bought":return e.properties.push({square:t.square,owner:t.seat??0,mortgaged:!1}),e.properties.sort((r,n)=>r.square-n.square),yield 450;case"mortgaged":case"redeemed":return Object.assign(T(e,t.square)??{},{mortgaged:t.type==="mortgaged"}),yield 200;case"jailed":return Object.assign(o,{square:10,jailTurns:0}),yield 700;case"stayedInJail":return o.jailTurns=t.tries,yield 400;case"released":return o.jailTurns=null,t.by==="card"&&o.jailCards--,yield 400}}function ht(e,t){if(e.type==="released")return e.by==="card";let o=t?.type==="rolled"||t?.type==="debtClosed";return e.type==="paid"&&e.reason==="fine"&&!o}var Ee=(e,t,o)=>t==="mortgage"?{type:t,square:o,verb:"Mortgage",gain:he(e[o])}:{type:t,square:o,verb:"Redeem",gain:-qo(e[o])},Ho=({gain:e})=>e<0?`pay ${g(-e)}`:`get ${g(e)}`,He=(e,t)=>`${[t.verb,t.link,e[t.square]?.name].filter(Boolean).join(" ")}: ${Ho(t)}`,No=(e,{type:t,square:o})=>e?.type===t&&"square"in e&&e.square===o;function bn({squares:e,play:t},o,r){let{type:n,square:s}=r,d=()=>o.dealing===n||o.moves.some(u=>No(u,r)),c=j(null,({detail:u})=>{if(n==="sell"&&u===2)return ce(c,"Double tap ignored");if(!d())return ce(c,"Not possible just now");o.dealing=n,t({type:n,square:s})},{class:"small"});return{element:c,show(u){L(c,u,()=>[u.verb,p("small",{},Ho(u))]),O(c,{"aria-label":He(e,u),"aria-disabled":String(!d()),"data-choice":d()&&(No(o.hint,u)?"hint":"")})}}}function Be(e,t,o){let r=p("div",{class:"deals"}),n=[];return{element:r,update(){let{board:s}=t,i=s&&e.ownSeats.includes(T(s,o)?.owner??-1)?e.dealsOn(s,o):[],c=i.map(({type:u})=>u);L(r,c,()=>(n=i.map(u=>bn(e,t,u)),n.map(u=>u.element))),i.forEach((u,a)=>n[a]?.show(u))}}}function kn(e,t,o,r){let n=p("input",{type:"number",required:!0,min:0,max:o,value:e.price});return ve(()=>r({...e,price:n.valueAsNumber}),ue(`Price for ${t}’s jail card`,n),Se(`Offer for ${t}’s card`))}function Bo(e,t){let o,r=(n,s)=>We("Buy a jail card",d=>(o=d,[...n.map(i=>kn(i,e[i.seat]??"",s,t)),j("Go back",()=>d(!1))]));return(n,s,d)=>{o?.(!1);let i=n.filter(c=>c.type==="offer");return i.length>0&&j("Buy a card",()=>r(i,s),{"data-choice":d&&"hint"})}}var gt=R`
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
`;var[ye,_e,Ae,yt]=[1e3,131,82,28],_o={go:"M20 0h-40m14-14-14 14 14 14",chest:"M-18 14V-4q0-10 10-10H8q10 0 10 10v18zM-18-1h36M0-4v9",chance:"M-10-8c0-14 21-14 21 0C11 0 0-1 0 8m0 9v.5",tax:"M-14 16 14-16M-10-16a6 6 0 1 0 .1 0M10 4a6 6 0 1 0 .1 0",railroad:"M-13 10v-22q0-5 5-5H8q5 0 5 5v22zM-13-3h26M-6 4h.1M6 4h.1M-7 10l-7 8M7 10l7 8",utility:"M4-19-12 3H-1l-3 16L12-3H1z",jail:"M-18-18h36v36h-36zM-9-18v36M0-18v36M9-18v36",parking:"M-9 18v-36H2c15 0 15 21 0 21H-9",go_to_jail:"M-11 2a9 9 0 1 0 .1 0M11 2a9 9 0 1 0 .1 0M-11 2c-2-24 24-24 22 0"},$n={dark_purple:"#7a4a9e",light_blue:"#8fd0f2",pink:"#de4fa0",orange:"#f59331",red:"#e23b35",yellow:"#f7dc3a",green:"#23a35a",dark_blue:"#2560c4",railroad:"#6b6b6b",utility:"#b5ad9c"};function F(e,t){return t?.group&&e.style.setProperty("--group",$n[t.group]),e}function Yt(e){let[t,o]=[Math.floor(e/10),e%10],r=(ye-_e)/2,[n,s]=[o?(5-o)*Ae:r,r];for(let d=0;d<t;d++)[n,s]=[-s,n];return{x:ye/2+n,y:ye/2+s}}var zo=(e,t)=>e.replace(/ (Avenue|Railroad)$/,"").match(/\S.{0,9}(?= |$)|\S+/g)?.map((o,r,n)=>v(o,14,{class:"name",y:t+(r-(n.length-1)/2)*17,textLength:o.length>8&&Ae-8,lengthAdjust:"spacingAndGlyphs"}));function Mn(e,t){let{name:o,kind:r,price:n}=e,[s,d]=[Math.floor(t/10),t%10===0],i=_o[r]&&x(_o[r],`picture ${r}`),c=E(d?_e:Ae,_e,{class:"tile"}),[u,a]=[b("g",{class:"ownership"}),b("g")];if(d){let w=[$({x:0,y:-22},{transform:"scale(1.4)"},i),zo(o.replace(/ \/.*/,""),36)];return{element:$(Yt(t),{},c,...w),ownership:u,site:a}}let l=s===2?1:-1,f=s===2?0:s*90,m=(_e-yt)/2;u.style.setProperty("--upright",`${-f}deg`);let h=$(Yt(t),{transform:`rotate(${f})`},c,r==="street"&&$({x:0,y:l*m},{},E(Ae,yt,{class:"band"}),a),i&&$({x:0,y:l*36},{transform:`rotate(${-f})`,class:"emblem"},i),zo(o,i?-l*10:0),$({x:0,y:-l*m},{},n?v(n,19,{class:"price"}):null,u),E(Ae-6,_e-6,{class:"outline",rx:5}));return{element:F(h,e),ownership:u,site:a}}var vn=({owner:e,mortgaged:t})=>[E(Ae-12,yt,{class:`strip seat-${e}`,rx:yt/2}),$({x:t?-16:0,y:0},{transform:"scale(1.2)"},B(e)),t&&v("M",26,{x:16,class:"flag"})];function Sn(e){return e===5?x("M-27 15V-7L0-17 27-7v22z","building hotel"):Array.from({length:e},(t,o)=>$({x:(o-(e-1)/2)*20,y:0},{},x("M-8 13V-5l8-10 8 10v18z","building house")))}function On({square:e,jailTurns:t}){let{x:o,y:r}=Yt(e);return e!==10?{x:o,y:r}:t===null?{x:o-22,y:r+30}:{x:o+8,y:r-28}}var Tn=e=>J(b("circle",{class:`pawn seat-${e}`,r:13}),$({x:0,y:0},{transform:"scale(.78)"},B(e)));function Po(e,t,o){let r=e.map(Mn);r.forEach(({element:d},i)=>d.addEventListener("click",()=>o(i)));let n=Array.from({length:t},(d,i)=>Tn(i)),s=b("rect",{class:"felt",width:ye,height:ye});return{element:H("",ye,ye,C(s,r.map(({element:d})=>d),n)),draw(d){let i=(u,a)=>!d.players[a]?.bankrupt;n.forEach((u,a)=>u.classList.toggle("bankrupt",!i(u,a)));let c=d.players.filter(i).map(On);se(n.filter(i),c,{scale:2.5,room:92,across:22}),r.forEach(({element:u,ownership:a,site:l},f)=>{let m=T(d,f);u.classList.toggle("mortgaged",!!m?.mortgaged),L(a,m??null,()=>m&&vn(m));let h=m?.buildings??0;L(l,h,()=>Sn(h))})},mark(d,i){r.forEach(({element:c},u)=>c.classList.toggle(d,i.includes(u)))}}}function Jt({squares:e,names:t,rentText:o,termsOf:r},n,s){let{name:d,kind:i,price:c,rent:u}=e[s]??{},a=T(n,s),l=p("b",{},d);if(i==="tax")return[l,p("p",{},`Pay ${d==="Income Tax"?"up to ":""}${g(u??0)}`)];if(i==="jail")return[l,p("p",{},`Prisoners roll doubles in ${3} tries, pay ${g(50)} or use a card`)];if(!c)return[l];let f=n.debt?.square===s?"Won, but not paid for":"For sale",m=a?[P(a.owner),t[a.owner]]:f;return[l,p("p",{},m,` · ${g(c)}`),p("p",{},o(n,s)),r?.(s)]}function En(e,t,o){let[r,n]=[p("div",{class:"facts"}),Be(e,t,o)];return{number:o,content:[r,n.element],update(){let{board:s}=t;s&&L(r,[s.properties,s.debt],()=>Jt(e,s,o)),n.update()}}}function An(e,t,o,r){let[n,s,d]=[e.squares[o],p("small"),Be(e,t,o)],i=p("span",{class:"grow"},n?.name,s);return{element:F(p("li",{},P(r),i,d.element),n),update(){t.board&&(s.textContent=`${e.names[r]} · ${e.rentText(t.board,o)}`),d.update()}}}function Do(e,t){let[o,r]=[p("div",{class:"deed"}),p("ul")],n,s=[],d=({owner:i})=>+!e.ownSeats.includes(i);return{card:o,list:p("details",{class:"card holdings"},p("summary",{},"Properties and mortgages"),r),update(){let i=(t.board?.properties??[]).map(({square:c,owner:u})=>({square:c,owner:u})).sort((c,u)=>d(c)-d(u)||c.owner-u.owner||c.square-u.square);L(r,i,()=>(s=i.map(({square:c,owner:u})=>An(e,t,c,u)),s.map(({element:c})=>c))),[n,...s].forEach(c=>c?.update())},inspect(i){n?.number!==i&&(n=En(e,t,i),o.style.removeProperty("--group"),A(F(o,e.squares[i]),n.content),n.update())}}}var Cn=/^(rolled|moved|turnStarted|created|started|joined|forSale|auctionOpened|bid|finished)$/,jn=["mortgaged","redeemed","built","sold"],In=["auctionClosed","bought","passed"],Ln=e=>!Cn.test(e.type)&&!(e.type==="paid"&&e.reason==="purchase"),Uo=(e,t)=>e.flatMap(o=>t.includes(o.type)&&"square"in o?[o.square]:[])[0];function wt(e,t){let o={moves:[]},r=Po(e.squares,e.names.length,a=>u(a,!0)),n=Do(e,o),[s,d]=[p("p",{class:"round"}),p("div",{class:"news"})],i=p("div",{class:"middle"},s,t,n.card,d),c;function u(a,l){c=l?a:void 0,i.classList.toggle("tapped",l),n.card.hidden=a===void 0,a!==void 0&&n.inspect(a),r.mark("inspected",a===void 0?[]:[a])}return{element:p("div",{class:"monopoly-frame"},p("div",{class:"monopoly"},r.element,i)),list:n.list,shown:o,draw({board:a,events:l,seat:f},m){o.board=a,r.draw(a);let[h,w]=[Uo(l,jn),l.filter(Ln).slice(-3)];o.dealing&&h===void 0&&Object.assign(o,{moves:[],dealing:void 0}),n.update();let M=l.some(({type:S})=>S==="started")?f:l[0]?.seat??f,k=l[0]?.type==="rolled"||!w.length?a.players[M??0]?.square:void 0;(h===void 0||h!==c)&&u(m??h??Uo(l,In)??k,!1);let y=f!==null&&[P(f),g(a.players[f]?.cash??0)];A(s,p("span",{},`Round ${a.round} of ${e.rounds}`),y),A(d,w.map(S=>p("p",{class:S.type==="drew"&&`drawn ${S.deck}`},S.text)))},offer(a,l){if(o.dealing&&!a.length)return n.update();Object.assign(o,{moves:a,hint:l,dealing:void 0});let f=h=>h.flatMap(w=>"square"in w?[w.square]:[]),m=f(l?[l]:[]);r.mark("offered",f(a)),r.mark("hinted",m),n.update(),m.forEach(h=>u(h,!0))}}}var xt=(e,t,o,r)=>j(e,()=>r(t),{class:t.type==="endTurn"||t.type==="buy"?"primary":"","data-choice":t.type===o?.type?"hint":""});var Rn=["forSale","passed","auctionOpened","bid","debtOpened","debtClosed","offered","tradeOffered"];function bt(e){return Rn.includes(e.type)||e.type==="paid"&&e.reason==="purchase"?!1:e.type==="bankrupt"||void 0}function kt({players:e,round:t},o){if(e.filter(({bankrupt:r})=>!r).length!==1)return`${t<o?"Only the computer is left":"The last round is over"}, and the highest net worth wins.`}function $t({players:e},t,o){let r=e[t]?.jailTurns??null;if(r===null)return;let n=c=>o.some(u=>u.type===c),s=["roll doubles"];n("payFine")&&s.push(`pay ${g(50)}`),n("useCard")&&s.push("use your card"),n("offer")&&s.push("buy a card");let d=new Intl.ListFormat("en-GB",{type:"disjunction"}).format(s),i=r+1===3?` A miss now costs ${g(50)}, and frees you.`:"";return`In jail, try ${r+1} of ${3}: ${d}.${i}`}function Mt({players:e},t,o){let{cash:r=0,jailTurns:n=null,jailCards:s=0,bankrupt:d}=e[t]??{};return d?"Bankrupt":[g(r),`worth ${g(o)}`,n!==null&&"in jail",s&&I(s,"jail card")].filter(Boolean).join(" · ")}var vt=({players:e},t,o)=>e.flatMap(({square:r,bankrupt:n},s)=>n?[]:[`${o[s]} is on ${t[r]?.name}.`]).join(" ");function St({events:e}){let[t]=e;if(t?.type!=="rolled")return;let o=e.find(s=>s.type==="jailed");if(o)return o.reason==="doubles"?"a third doubles means jail":"going to jail ends the turn";let r=e.find(s=>s.type==="stayedInJail");if(r)return`no doubles, so still in jail after try ${r.tries} of ${3}`;let n=e.find(s=>s.type==="released");return n?.by==="doubles"?"doubles open the jail, but earn no other roll":n?`no doubles on the last try, so leaving jail costs ${g(50)}`:t.dice[0]===t.dice[1]?"doubles earn another roll":void 0}function*qn(e,t){switch(t.type){case"turnStarted":t.seat===0&&e.round++;return;case"offered":return e.offer={from:t.seat??0,to:t.to,price:t.price},yield 700;case"accepted":{let[o,r]=[e.players[e.offer?.from??-1],e.players[t.seat??-1]];return o&&o.jailCards++,r&&r.jailCards--,e.offer=null,yield 400}case"declined":return e.offer=null,yield 400;default:yield*Te(e,t)}}var Nn={blurb:"Buy streets, collect rent and stay out of jail. The richest at the end wins.",rules:["Roll two dice and move. You buy any free property that you land on, if you can afford it, and pay rent on a rival’s.","Passing Go pays $200. A whole colour group doubles its rent; railroads and utilities earn more together.","Doubles roll again, but three in a row send you to jail. To get out, roll doubles, pay $50, or use a card.","Before you roll, you may mortgage a property for half its price, or redeem it for 10% more. Mortgaged, it takes no rent.","There are no houses, auctions or bankruptcy. After the last round, the highest net worth wins.","Tap any square to see its deed."],sample:{seats:3,board:{round:7,doubles:0,offer:null,players:[24,8,35].map(e=>({square:e,cash:640,jailTurns:null,jailCards:0,netWorth:1500})),properties:[3,5,6,11,14,19,21,24,26,31,37].map(e=>({square:e,owner:e%3,mortgaged:!1}))}},automatic:{label:"End my turns automatically",type:"endTurn"},beginsMove:(e,t)=>ht(e,t)||["mortgaged","redeemed","offered","accepted","declined"].includes(e.type),create({layout:{squares:e},options:t,names:o,ownSeats:r,play:n}){let s=wt({squares:e,names:o,ownSeats:r,play:n,rounds:t.rounds,rentText:(u,a)=>pt(e,u,a),dealsOn:(u,a)=>[Ee(e,"mortgage",a),Ee(e,"redeem",a)]}),d=Bo(o,n),i=0;function c(u,{offer:a}){switch(u.type){case"mortgage":case"redeem":return He(e,Ee(e,u.type,u.square));case"offer":return`Offer ${o[u.seat]} ${g(u.price)} for their jail card`;case"accept":return`Sell your jail card for ${g(a?.price??0)}`;case"decline":return"Keep the card";case"payFine":return`Pay the ${g(50)} fine`;case"useCard":return"Use your jail card";case"endTurn":return"End turn"}}return{element:s.element,panel:s.list,draw(u){i=u.seat??0,s.draw(u)},animate:qn,remark:St,touches:bt,ending:u=>kt(u,t.rounds),summary:(u,a)=>Mt(u,a,ft(e,u,a)),describe:u=>vt(u,e,o),moves:{prompt:"Mortgage or redeem, or end your turn.",advise(u,a,l){return u.offer?`${o[u.offer.from]} offers ${g(u.offer.price)} for your jail card.`:$t(u,a,l)},label:c,offer(u,a,l){return s.offer(u,l),[...u.filter(m=>!("square"in m)&&m.type!=="offer").map(m=>xt(c(m,a),m,l,n)),d(u,a.players[i]?.cash??0,l?.type==="offer")]}}}},styles:gt};var xe=({deeds:e},t)=>e.find(o=>o.square===t),be=(e,t)=>xe(e,t)?.houseCost??0,z=({players:e},t)=>e[t]?.cash??0,Z=({properties:e},t)=>e.filter(({owner:o})=>o===t).map(({square:o})=>o),X=(e,t)=>T(e,t)?.buildings??0,ee=({squares:e},t,o)=>_(e,o).reduce((r,n)=>r+X(t,n),0);function Fo({squares:e},t,o){let r=_(e,o);return ge(t,T(t,o)?.owner,r)===r.length}var Pe=(e,t,o)=>be(e,o)>0&&Fo(e,t,o),Go=(e,t,o)=>Z(t,o).reduce((r,n)=>r+X(t,n)*be(e,n),ft(e.squares,t,o)),te=(e,t,o)=>Z(t,o).reduce((r,n)=>r+Wo(e,t,n),z(t,o)),Wo=(e,t,o)=>X(t,o)*be(e,o)/2+(T(t,o)?.mortgaged?0:he(e.squares[o]));function Ot(e,t,o){let[r,n]=[X(t,o),xe(e,o)?.rents??[]];return r>0?`Rent ${g(n[r]??0)}, with ${r===5?"a hotel":I(r,"house")}`:e.squares[o]?.kind!=="utility"||T(t,o)?.mortgaged?pt(e.squares,t,o):Fo(e,t,o)?`Rent ${n[1]} × the dice, with both utilities`:`Rent ${n[0]} × the dice, or ${n[1]} × with both utilities`}var Qt=(e,t)=>X(e,t)===5&&e.houses<4,Kt=({squares:e},t,o)=>_(e,o).reduce((r,n)=>r+X(t,n)%5,t.houses);function Zt(e,t,o,r){let n=be(e,r);if(o==="build")return{type:o,square:r,verb:"Build",link:"on",gain:-n};if(o!=="sell")return Ee(e.squares,o,r);if(!Qt(t,r))return{type:o,square:r,verb:"Sell",link:"a building on",gain:n/2};let s=ee(e,t,r)-Kt(e,t,r);return{type:o,square:r,verb:`Sell ${s}`,link:"buildings in the group of",gain:s*n/2}}function Vo(e,t,o){return(t.debt!==null||t.forSale!==null?["sell","mortgage"]:["build","sell","mortgage","redeem"]).filter(s=>s==="mortgage"||s==="redeem"||Pe(e,t,o)).map(s=>Zt(e,t,s,o))}var Xt=(e,t,o)=>T(t,o)?.mortgaged?xe(e,o)?.transferFee??0:0,Ce=e=>({cash:0,squares:[],jailCards:0,...e}),ke=({from:e,to:t,give:o,take:r})=>[{seat:e,gives:o,gets:r},{seat:t,gives:r,gets:o}],eo=(e,t,{gets:o})=>o.squares.reduce((r,n)=>r+Xt(e,t,n),0),De=(e,t,o)=>z(t,o.seat)+o.gets.cash-o.gives.cash-eo(e,t,o);function Yo(e,t,o){return[...Z(t,o.seat).filter(s=>!o.gives.squares.includes(s)),...o.gets.squares].reduce((s,d)=>s+Wo(e,t,d),De(e,t,o))}var Hn=["building","sale","mortgage","redeem"],Bn=["passed","bid","built","sold","mortgaged","redeemed","tradeOffered","tradeAccepted","tradeDeclined"];function Ko(e,t){return e.type==="bought"?t?.type!=="auctionClosed"&&t?.type!=="debtClosed":Bn.includes(e.type)||ht(e,t)}function Jo(e,t,o){e.properties=e.properties.flatMap(r=>t.includes(r.square)?o===null?[]:[{...r,owner:o}]:[r])}function Qo({players:e},t,o){let r=e[t??-1];r&&(r.jailCards+=o)}function*_n(e,t,o){let r=t.seat??0;switch(t.type){case"turnStarted":r<(o??0)&&e.round++;return;case"paid":t.pot&&(e.pot+=t.payer===null?-t.amount:t.amount);for(let n of Te(e,t))yield Hn.includes(t.reason)?100:n;return;case"forSale":return e.forSale=t.square,yield 300;case"passed":return e.forSale=null,yield 300;case"bought":e.forSale=null,yield*Te(e,t),Object.assign(T(e,t.square)??{},{buildings:0});return;case"auctionOpened":return e.auction={square:t.square,waiting:[...t.waiting]},yield 300;case"bid":e.auction&&(e.auction.waiting=e.auction.waiting.filter(n=>n!==r));return;case"auctionClosed":return e.auction=null,yield 1800;case"built":case"sold":return Object.assign(T(e,t.square)??{},{buildings:t.buildings}),Object.assign(e,{houses:t.houses,hotels:t.hotels}),yield 200;case"tradeOffered":return e.trade=t.trade,yield 1200;case"tradeAccepted":e.trade=null;for(let n of ke(t.trade))Jo(e,n.gets.squares,n.seat),Qo(e,n.seat,n.gets.jailCards-n.gives.jailCards);return yield 1200;case"tradeDeclined":return e.trade=null,yield 700;case"debtOpened":return e.debt={seat:r,to:t.to,amount:t.amount,square:t.square},yield 900;case"debtClosed":return e.debt=null,yield 300;case"bankrupt":return Jo(e,t.squares,t.to),Qo(e,t.to,t.jailCards),Object.assign(e.players[r]??{},{bankrupt:!0,jailTurns:null,jailCards:0}),yield 1800;default:yield*Te(e,t)}}function*Zo(e,t,o,r){for(let n of _n(t,o,r))t.players.forEach((s,d)=>s.netWorth=Go(e,t,d)),yield n}var zn={play:"M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",lobby:"M3 21h18M6 21V4h12v17M14 12v1",games:"M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",trophy:"M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 14v6M8 20h8",bracket:"M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6",friends:"M9 11a3.5 3.5 0 1 1 .1 0M3 20a6 6 0 0 1 12 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5a6 6 0 0 1 3 5.5",person:"M12 12a4 4 0 1 1 .1 0M5 21a7 6 0 0 1 14 0",first:"M6 6v12M17 6l-6 6 6 6",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",last:"M18 6v12M7 6l6 6-6 6",run:"M8 5l11 7-11 7z",pause:"M9 6v12M15 6v12",close:"M6 6l12 12M18 6L6 18",link:"M10 14l4-4M8 11l-2 2a3.5 3.5 0 0 0 5 5l2-2M16 13l2-2a3.5 3.5 0 0 0-5-5l-2 2",hint:"M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z"},Xo=e=>b("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},b("path",{d:zn[e]}));var Pn=({seat:e,board:{round:t,players:o,properties:r,forSale:n,auction:s,trade:d,debt:i}})=>JSON.stringify([[e,t,n,s?.square,d,i],o.map(({square:c,jailCards:u})=>[c,u]),r.map(({square:c,owner:u})=>[c,u])]);function er(e,t,o){let r=p("div",{class:"sheet-holder"}),n=new Map,s=null,d,i=null,c="",u=[];function a(h){h!==s&&(s=h,A(r,h?.frame),h?.update(),h?.frame.focus({preventScroll:!0}),o())}function l(){let h=document.querySelector(".sheet-opener[aria-expanded=true]");a(null),h instanceof HTMLElement&&h.focus({preventScroll:!0})}function f(h,w,M){let k=p("div",{class:"sheet",role:"region",tabindex:-1}),{title:y,content:S,update:G}=h({table:e,shown:t,seat:w,events:u,board:()=>t.board??M,isOpenMove:D=>d?.seat===w&&d.openMoves.includes(D),focus:()=>k.focus({preventScroll:!0}),close:l});k.addEventListener("keydown",({key:D})=>D==="Escape"&&l());let Y=j(Xo("close"),l,{class:"quiet","aria-label":"Close"});return A(O(k,{"aria-label":y}),p("div",{class:"sheet-title"},p("h2",{},y),Y),S),{make:h,seat:w,occasion:c,frame:k,update:G}}function m(h,w){if(!t.board)return;let M=n.get(h),k=M?.occasion===c&&M.seat===w?M:f(h,w,t.board);n.set(h,k),a(k)}return{element:r,open:m,putAside:l,isOpen:h=>s?.make===h,prompt(h,w){i!==w&&m(h,w),i=w},draw(h){let[w,{auction:M}]=[c,h.board];[c,u]=[Pn(h),h.events];let k=M&&i!==null&&!M.waiting.includes(i);if(c===w&&!k)return s?.update();i=null,a(null)},offer(h){d=h,s?.update()}}}var tr=e=>p("dl",{class:"figures"},Object.entries(e).map(([t,o])=>p("div",{},p("dt",{},t),p("dd",{},o)))),oe=(...e)=>p("div",{class:"sheet-body",tabindex:0},...e),$e=(...e)=>p("div",{class:"sheet-foot"},...e);var re=({names:e},t)=>Fe(e,12)[t]??"",Tt=({ownSeats:e},t)=>e.length===1&&e[0]===t,le=(e,t,o)=>Tt(e,t)?`You ${o}`:`${re(e,t)} ${o}s`,Et=(e,t)=>Tt(e,t)?"Your":`${re(e,t)}’s`,At=(e,t)=>t===null?"the bank":re(e,t);function Ct({squares:e},t){let o=e[t]?.group??"";return o==="railroad"?"Railroads":o==="utility"?"Utilities":`${o.charAt(0).toUpperCase()}${o.slice(1).replace("_"," ")} group`}function or(e,{cash:t,squares:o,jailCards:r}){let n=o.map(s=>e.squares[s]?.name??"");return r&&n.push(I(r,"jail card")),t&&n.push(g(t)),Q(n)||"nothing"}function jt({layout:e,options:t,names:o},r,n){switch(r.type){case"build":case"sell":case"mortgage":case"redeem":return He(e.squares,Zt(e,n,r.type,r.square));case"buy":return`Buy for ${g(e.squares[n.forSale??-1]?.price??0)}`;case"pass":return t.auctions?"Auction it":"Pass";case"bid":return r.amount?`Bid up to ${g(r.amount)}`:"Stay out";case"trade":{let[s,d]=[or(e,Ce(r.give)),or(e,Ce(r.take))];return`Offer ${o[r.seat]} ${s} for ${d}`}case"accept":return"Accept";case"decline":return"Decline";case"payFine":return`Pay ${g(e.fine)}`;case"useCard":return"Use card";case"endTurn":return"End turn"}}function rr({auction:e,trade:t,debt:o}){return e?"bid":t?"answer":o?"raise cash":void 0}function Dn({layout:e},t,o,r){let{squares:n}=e,[s,d]=[n[r]?.price??0,z(t,o)],i=n[r]?.name,c=te(e,t,o);if(c>d&&c<s)return`${i} costs ${g(s)}, and you could raise only ${g(c)}.`;if(d<s)return`${i} costs ${g(s)}, and you have ${d?`only ${g(d)}`:"no cash"}.`;let u=_(n,r),a=ge(t,o,u);return`${i} is for sale.${a?` You hold ${a} of its group of ${u.length}.`:""}`}function Un({layout:e},t,o){return(t.players.some(({jailCards:n})=>n)||t.properties.some(({square:n})=>!ee(e,t,n)))&&!o.includes("trade")&&`You have made all ${e.offersPerTurn} of your offers.`}function nr(e,t,o,r,{openMoves:n}){if(t.forSale!==null)return Dn(e,t,o,t.forSale);if(t.auction)return"Bid in secret, or stay out.";if(t.trade)return"Accept the offer, or decline it.";let s=t.debt?`You owe ${g(t.debt.amount)}.`:Fn(t,o,r);return[Un(e,t,n),s].filter(Boolean).join(" ")}function Fn(e,t,o){let r=n=>o.some(s=>s.type===n);return r("endTurn")?r("build")?"Build, or end your turn.":r("redeem")?"Redeem a mortgage, or end your turn.":void 0:$t(e,t,o)}function Gn({table:e,board:t},o){let[{players:r,auction:n},s]=[t(),_(e.squares,o)];return r.flatMap(({cash:d},i)=>{let c=te(e.layout,t(),i);if(!c)return[];let u=ge(t(),i,s),a=[c>d&&`${g(d)} in cash`,u&&`holds ${u} of ${s.length}`,!n?.waiting.includes(i)&&"answered"],l=p("span",{class:"grow"},Tt(e,i)?"You":re(e,i));return[p("li",{},P(i),l,p("small",{},a.filter(Boolean).join(" · ")),p("b",{},g(c)))]})}var sr=e=>{let{table:t,shown:o,seat:r,board:n}=e,[s,d]=[n().auction?.square??0,z(n(),r)],i=te(t.layout,n(),r),c=p("input",{type:"number",inputmode:"numeric",min:1,max:i,autocomplete:"off",oninput:f}),u=p("p",{class:"warning",role:"status"}),a=p("ul",{class:"bidders"}),l;function f(){let y=c.validity.valid?c.valueAsNumber-d:0,S=`If this wins, you may have to raise ${g(y)} before you get the property.`;L(u,y,()=>y>0&&S)}function m(y){e.isOpenMove("bid")&&t.play({type:"bid",amount:y})}function h(){if(!c.value||!c.validity.valid)throw new de(c,`Bid whole dollars from $1 to ${g(i)}, or stay out.`);m(c.valueAsNumber)}let[w,M]=[Se("Bid"),j("Stay out",()=>m(0))],k=ve(h,oe(F(p("div",{class:"deed"},Jt(t,n(),s)),t.squares[s]),p("p",{class:"help"},"Name the most that you would pay. The highest bid wins, and pays just enough to beat the next."),p("div",{},p("h3",{},"The most that each could bid"),a)),$e(u,ue(`${Et(t,r)} bid, up to ${g(i)}`,c),w,M));return{title:"Secret auction",content:O(k,{novalidate:!0}),update(){L(a,n().auction?.waiting,()=>Gn(e,s));let y=o.hint?.type==="bid"?o.hint.amount:void 0;y&&o.hint!==l&&(c.value=String(y)),l=o.hint,f();let S=e.isOpenMove("bid");O(w,{"aria-disabled":String(!S),"data-choice":!!y&&"hint"}),O(M,{"aria-disabled":String(!S),"data-choice":S&&(y===0?"hint":"")})}}};function to({layout:e},t,o){let r=[g(e.squares[o]?.price??0)];return T(t,o)?.mortgaged&&r.push("mortgaged"),ee(e,t,o)&&r.push("group is built on"),p("span",{class:"grow"},e.squares[o]?.name," ",p("small",{},r.join(" · ")))}function ar(e,t,o,...r){let n=[...o.map(s=>F(p("li",{},to(e,t,s)),e.squares[s])),...r.flatMap(s=>s?[p("li",{},p("b",{},s))]:[])];return p("ul",{class:"goods"},n.length?n:p("li",{},"Nothing"))}function ir({layout:e},t,o){let r=t.filter(n=>_(e.squares,n).every(s=>o.includes(s)));return[...new Set(r.map(n=>Ct(e,n).toLowerCase()))]}var Wn=(e,t)=>t>=e?`Then pays the debt of ${g(e)}`:`Still ${g(e-t)} to raise for the debt`;function Vn(e,t,o){let{seat:r,gives:n,gets:s}=o,d=Z(t,r),i=d.filter(h=>!n.squares.includes(h)),c=(t.players[r]?.jailCards??0)-n.jailCards,[u,a]=[eo(e.layout,t,o),De(e.layout,t,o)],l=s.squares.filter(h=>Xt(e.layout,t,h)).length,f=h=>h>0&&I(h,"jail card"),m=[...ir(e,s.squares,[...i,...s.squares]).map(h=>`Completes the ${h}`),...ir(e,n.squares,d).map(h=>`Loses the whole ${h}`)];return p("div",{class:"side"},p("h3",{},P(r),le(e,r,"get")),ar(e,t,s.squares,f(s.jailCards),s.cash>0&&`${g(s.cash)} in cash`),p("div",{class:"effects"},m.map(h=>p("p",{},p("b",{},h))),u>0&&p("p",{},`${g(u)} fee to the bank for ${I(l,"mortgage")}`),p("p",{class:a<0&&"problem"},`Cash ${g(z(t,r))} → ${g(a)}`),t.debt?.seat===r&&p("p",{},Wn(t.debt.amount,a))),p("h4",{},le(e,r,"keep")),ar(e,t,i,f(c)))}function It(e,t,o,r){let n=r===o.from?ke(o):ke(o).reverse();return p("div",{class:"sides outcome"},n.map(s=>Vn(e,t,s)))}var Yn=800,lr=({table:e,shown:t,seat:o,board:r})=>{let{trade:n}=r(),s=!1;setTimeout(()=>{s=!0,a()},Yn);let d=l=>t.moves.some(f=>f.type===l)&&(s||l==="decline"),i=(l,f)=>d(l)?e.play({type:l}):ce(f,"One moment…"),c=(l,f,m)=>({type:l,element:j(f,({currentTarget:h})=>i(l,h),{class:m})}),u=[c("decline","Decline",""),c("accept","Accept","primary")];function a(){for(let{type:l,element:f}of u){let m=t.hint?.type===l?"hint":"";O(f,{"aria-disabled":String(!d(l)),"data-choice":d(l)&&m})}}return{title:`Offer from ${re(e,n?.from??0)}`,content:[oe(n&&It(e,r(),n,o)),$e(u.map(({element:l})=>l))],update:a}};function Lt({table:e,seat:t,board:o,events:r}){let{debt:n,forSale:s}=o();if(n){let a=`${le(e,t,"owe")} ${At(e,n.to)}`,f=[r.findLast(({type:M})=>M==="moved"||M==="drew"),r.findLast(({type:M})=>M==="debtOpened")].flatMap(M=>M?.text??[]),m=e.squares[n.square??-1]?.name,h=m?`, and ${m} is then handed over`:"",w=[...f,`It is paid as soon as the cash covers it${h}.`].join(". ");return{title:a,name:"Debt",amount:n.amount,help:w}}let d=e.squares[s??-1],i=d?.price??0,u=te(e.layout,o(),t)>=i?"You can buy it once your cash covers the price.":"You cannot raise enough to buy it.";return d&&{title:`Cash for ${d.name}`,name:"Price",amount:i,help:u}}var cr=(e,t)=>!Lt(e)||!T(e.board(),t)?.mortgaged;function Jn(e,t){let[{layout:o},r,[n=0]]=[e.table,e.board(),t],s=_(o.squares,n).length;if(!Pe(o,r,n))return`${t.length} of ${s}${be(o,n)?", too few to build":""}`;if(t.some(i=>Qt(r,i)))return`A sale leaves ${I(Kt(o,r,n),"house")}`;if(Lt(e))return ee(o,r,n)?"Sell evenly, then mortgage":"No buildings";if(t.some(i=>T(r,i)?.mortgaged))return"Redeem all to build";let d=Math.min(...t.map(i=>X(r,i)));return d===5?"Fully built":d===4&&!r.hotels?"The bank has no hotels":d<4&&!r.houses?"The bank has no houses":z(r,e.seat)<be(o,n)?"Too little cash to build":"Build and sell evenly"}function Qn(e,t){let[{layout:o},r]=[e.table,e.board()],n=xe(o,t)?.rents[X(r,t)+1],s=n&&Pe(o,r,t)&&!T(r,t)?.mortgaged;return`${Ot(o,r,t)}${s&&!Lt(e)?`; next ${g(n)}`:""}`}function Kn(e,t){let[o,r]=[p("small"),Be(e.table,e.shown,t)];return{element:p("li",{},p("span",{},e.table.squares[t]?.name),o,r.element),update(){o.textContent=Qn(e,t),r.update()}}}function Zn(e,t){let[o=0]=t,r=t.filter(c=>cr(e,c)),[n,s]=[p("small"),r.map(c=>Kn(e,c))],d=p("ul",{},s.map(({element:c})=>c)),i=p("div",{class:"group"},p("h3",{},Ct(e.table.layout,o),n),d);return{element:F(i,e.table.squares[o]),update(){n.textContent=Jn(e,t),s.forEach(c=>c.update())}}}var Ue=e=>{let{table:t,seat:o,board:r}=e,n=Lt(e),s=Z(r(),o),d=([a=0])=>+(Pe(t.layout,r(),a)===!!n),i=s.map(a=>_(t.squares,a).filter(l=>s.includes(l))).filter(([a],l)=>a===s[l]).filter(a=>a.some(l=>cr(e,l))).sort((a,l)=>d(a)-d(l)).map(a=>Zn(e,a)),c=p("div",{role:"status"}),u=oe(n&&p("p",{class:"help"},n.help),i.map(({element:a})=>a));return{title:n?.title??`${Et(t,o)} properties`,content:[c,u],update(){let a=z(r(),o),l=n?{[n.name]:g(n.amount),Cash:g(a),"Still to raise":g(Math.max(0,n.amount-a))}:{Cash:g(a),"Bank’s houses":r().houses,"Bank’s hotels":r().hotels};L(c,l,()=>tr(l)),i.forEach(f=>f.update()),u.querySelector("[data-choice=hint]")?.scrollIntoView({block:"nearest"})}}};function dr({table:e,board:t},o){let r=p("input",{type:"number",inputmode:"numeric",min:0,placeholder:0,autocomplete:"off"}),n=ue("Cash",r),s=a=>ee(e.layout,t(),a)>0,d=Z(t(),o).sort((a,l)=>Number(s(a))-Number(s(l))).map(a=>({square:a,box:Ht(!1),about:p("span")})),i=Array.from({length:t().players[o]?.jailCards??0},()=>Ht(!1)),c=[...i.map(a=>p("li",{},p("label",{},a,"Jail card"))),...d.map(({square:a,box:l,about:f})=>F(p("li",{},p("label",{},l,f)),e.squares[a]))],u=le(e,o,"give");return{element:p("div",{class:"side",role:"group","aria-label":u},p("h3",{},P(o),u),n,p("ul",{class:"goods"},c.length?c:p("li",{},"No properties"))),cash:r,update(){let a=z(t(),o);O(r,{max:a}),r.labels?.[0]?.replaceChildren(`Cash, up to ${g(a)}`);for(let{square:l,box:f,about:m}of d)f.disabled=s(l),f.disabled&&(f.checked=!1),L(m,t().properties,()=>to(e,t(),l))},read(){if(!r.validity.valid)throw new de(r,`Give whole dollars, up to ${g(z(t(),o))}.`);return{cash:r.valueAsNumber||0,squares:d.filter(({box:a})=>a.checked).map(({square:a})=>a),jailCards:i.filter(a=>a.checked).length}},write(a){r.value=a.cash?String(a.cash):"",d.forEach(({square:l,box:f})=>f.checked=a.squares.includes(l)),i.forEach((l,f)=>l.checked=f<a.jailCards)}}}function Xn(e){let{table:t,seat:o,board:r}=e,n=r().players.flatMap(({bankrupt:a},l)=>a||l===o?[]:[l]),s=mo(Object.fromEntries(n.map(a=>[a,t.names[a]??""])),""),d=p("div",{class:"sides"}),i=dr(e,o),c=i;function u(){c=dr(e,Number(s.value)),A(d,i.element,c.element),c.update()}return u(),s.addEventListener("change",u),d.addEventListener("input",({target:a})=>{a===i.cash&&(c.cash.value=""),a===c.cash&&(i.cash.value="")}),{element:oe(n.length>1&&ue("Trade with",s),d),update:()=>[i,c].forEach(a=>a.update()),read:()=>({from:o,to:Number(s.value),give:i.read(),take:c.read()}),write(a,l,f){s.value=String(a),u(),i.write(l),c.write(f)}}}function es({table:e,board:t},o){let r=ke(o);if(r.every(({gives:n})=>!n.squares.length&&!n.jailCards))throw new Error("Choose at least one property or jail card.");for(let n of r){let s=-De(e.layout,t(),n);if(s>0)throw new Error(`${le(e,n.seat,"need")} ${g(s)} more for the fee on mortgaged property.`);let{debt:d}=t(),i=d?.seat===n.seat?d.amount-Yo(e.layout,t(),n):0;if(i>0)throw new Error(`After that trade, ${g(i)} of the debt could not be raised.`)}}var oo=e=>{let{table:t,shown:o,seat:r,board:n}=e,s=Xn(e),d=p("small",{class:"grow"},`Up to ${t.layout.offersPerTurn} offers ${n().debt?"for a debt":"a turn"}`),i=ve(w,s.element,$e(d,Se("Review offer"))),c=oe(),u=j("Send offer",M,{class:"primary","data-choice":!0}),a=j("Change",()=>h(null),{"data-choice":!0}),l=p("div",{class:"stack",hidden:!0},c,$e(a,u)),f=null,m;function h(y){f=y,[i.hidden,l.hidden]=[y!==null,y===null],k(),e.focus()}function w(){let y=s.read();es(e,y),h(y)}function M(){if(!f||!e.isOpenMove("trade"))return;let{to:y,give:S,take:G}=f;h(null),e.close(),t.play({type:"trade",seat:y,give:S,take:G})}function k(){let{hint:y}=o;if(y?.type==="trade"&&y!==m)return m=y,s.write(y.seat,Ce(y.give),Ce(y.take)),h(s.read());s.update(),L(c,[f,n()],()=>f&&It(t,n(),f,r)),O(u,{"aria-disabled":String(!e.isOpenMove("trade"))})}return{title:"Offer a trade",content:[O(i,{novalidate:!0}),l],update:k}};function ts({auction:e,trade:t,debt:o}){return e?{make:sr,label:"Back to the auction",isQuestion:!0}:t?{make:lr,label:"Back to the offer",isQuestion:!0}:o?{make:Ue,label:"Raise the cash",isQuestion:!0}:void 0}var ur=({openMoves:e})=>e.includes("trade")?[{make:oo,label:"Trade"}]:[];function os({layout:e},t,o,r){let n=i=>o.some(c=>c.type===i),s=o.some(i=>"square"in i);return t.forSale!==null?te(e,t,r.seat)>=(e.squares[t.forSale]?.price??0)&&!n("buy")?[{make:Ue,label:"Raise cash"}]:[]:[...s?[{make:Ue,label:n("build")?"Build":"Manage"}]:[],...ur(r)]}function fr(e,t){let o=[],r,n=er(e,t,s);function s(){for(let{make:c,label:u,isQuestion:a,element:l}of o){let f=n.isOpen(c);O(l,{"aria-expanded":String(f)}),l.textContent=a&&f?"See board":u,l.classList.toggle("primary",!!a&&!f)}}function d(c,u){return o=c.map(a=>{function l(){n.isOpen(a.make)?n.putAside():n.open(a.make,u),n.element.parentElement?.scrollIntoView({block:"nearest"})}let f={class:"sheet-opener","data-choice":a.isQuestion};return{...a,element:j(a.label,l,f)}}),s(),o.map(({element:a})=>a)}function i(c,u){!c||c===r||(r=c,"square"in c&&n.open(Ue,u),c.type==="trade"&&n.open(oo,u))}return{sheets:n,offer(c,u,a,l){if(n.offer(l),!l)return null;let f=ts(u);return f&&n.prompt(f.make,l.seat),i(a,l.seat),f?d([f,...ur(l)],l.seat):[...c.filter(h=>!("square"in h)).map(h=>xt(jt(e,h,u),h,a,e.play)),...d(os(e,u,c,l),l.seat)]}}}function rs(e,{auction:t,debt:o}){if(o)return`${re(e,o.seat)} owes ${At(e,o.to)} ${g(o.amount)}`;if(!t)return;let r=e.ownSeats.length===1&&t.bid;return r?`Auction: you bid up to ${g(r)}`:"Auction"}function pr(e,t){let o=e.options.parkingPot&&[" · ",p("b",{},`Pot ${g(t.pot)}`)],r=t.players.flatMap(({bankrupt:s},d)=>s?[p("span",{role:"img","aria-label":e.names[d]},P(d))]:[]),n=rs(e,t);return[p("p",{},`Bank: ${I(t.houses,"house")}, ${I(t.hotels,"hotel")}`,o),r.length>0&&p("p",{},"Bankrupt: ",r),n&&p("p",{class:"pending"},n)]}function ns(e){return e===5?"Hotel":e===1?"1 house":String(e)}function mr(e,t){let{rents:o=[],houseCost:r=null,mortgage:n=0}=xe(e,t)??{},s=r?o.map((u,a)=>({heading:ns(a),rent:u})).slice(1):o.map((u,a)=>({heading:`${a+1} held`,rent:u})),d=p("dl",{class:"rents"},s.map(({heading:u,rent:a})=>p("div",{},p("dt",{},u),p("dd",{},g(a))))),i=[r&&`Each building ${g(r)}`,`Mortgage ${g(n)}`],c=e.squares[t]?.kind==="utility";return p("div",{class:"deed-terms"},!c&&d,p("p",{},i.filter(Boolean).join(" · ")))}var hr=R`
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
    .rents {
      display: flex;
      flex-wrap: wrap;
      justify-content: space-evenly;
      column-gap: 0.3em;
      margin: 0 0 0.2em;
      padding-block: 0.15em;
      background: var(--sunken);
      font-size: 0.92em;
      white-space: nowrap;
      dd {
        margin: 0;
        font-weight: 700;
      }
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
    display: flex;
    justify-content: space-evenly;
    margin: 0;
    padding-block: 0.2rem;
    background: var(--sunken);
    text-align: center;
    dt {
      font-size: 0.78rem;
    }
    dd {
      margin: 0;
      font-size: 1.05rem;
      font-weight: 700;
      white-space: nowrap;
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
`;var ss=[{5:0,16:3,18:3,19:4,31:0},{6:5,8:5,9:5,24:0,28:0},{11:0,25:0,37:2,39:2}],as={blurb:"Buy, bid, trade and build hotels, until all your rivals are bankrupt.",rules:["Roll two dice and move. Passing Go pays $200. On a rival’s property you pay rent.","Buy a free property that you land on, or let it go to auction. Everybody bids once, in secret. The highest bid wins, and pays $1 more than the next, but never more than itself.","You may bid all that you could raise. If you win and are short, you owe the bank, and get the property once you have paid.","A whole colour group doubles its rent, and lets you build on it evenly: four houses on a street, then a hotel. The bank has only 32 houses and 12 hotels.","A hotel that is sold becomes four houses. If the bank has too few, its group shares what houses there are, and the rest is sold.","In your own turn you may build, sell buildings at half their cost, mortgage for half the price, redeem for 10% more, and offer up to three trades.","Doubles roll again, but three in a row send you to jail. To get out, roll doubles, pay $50, or use a card.","If you owe more than your cash, sell, mortgage or offer up to three trades until you can pay. If selling and mortgaging cannot be enough, you are bankrupt.","The last player left wins. After the last round, the highest net worth does.","Tap any square to see its deed."],sample:{seats:3,board:{round:24,doubles:0,pot:0,houses:18,hotels:9,players:[39,14,22].map(e=>({square:e,cash:640,jailTurns:null,jailCards:0,netWorth:2500,bankrupt:!1})),properties:ss.flatMap((e,t)=>Object.entries(e).map(([o,r])=>({square:Number(o),owner:t,mortgaged:!1,buildings:r}))),forSale:null,auction:null,trade:null,debt:null}},styles:[gt,hr],beginsMove:Ko,isSecret:e=>e.auction!==null,create({layout:e,options:t,names:o,ownSeats:r,play:n}){let s={layout:e,options:t,names:o,ownSeats:r,play:n,squares:e.squares,rounds:t.rounds,rentText:(a,l)=>Ot(e,a,l),dealsOn:(a,l)=>Vo(e,a,l),termsOf:a=>mr(e,a)},d=p("div",{class:"notes"}),i=wt(s,d),c=fr(s,i.shown),u=p("div",{class:"full-monopoly"},c.sheets.element,i.element);return{element:u,panel:i.list,draw(a){let{board:l}=a,f=l.forSale??l.auction?.square??l.debt?.square??null;u.classList.toggle("on-sale",f!==null),i.draw(a,f),L(d,l,()=>pr(s,l)),c.sheets.draw(a)},animate:(a,l,f)=>Zo(e,a,l,f),remark:a=>a.events.some(({type:l})=>l==="bankrupt")?void 0:St(a),touches:a=>a.type!=="bought"&&bt(a),ending:a=>kt(a,t.rounds),summary:(a,l)=>Mt(a,l,a.players[l]?.netWorth??0),describe:a=>vt(a,e.squares,o),moves:{prompt:"End your turn when you are ready.",advise:(...a)=>nr(s,...a),task:rr,label:(a,l)=>jt(s,a,l),offer(a,l,f,m){return i.offer(a,f),c.offer(a,l,f,m)}}}}};var[Me,no,so,Rt]=[10,74,76,20],gr=[{name:"double",mark:"×2",meaning:"double"},{name:"triple",mark:"×3",meaning:"triple"},{name:"stuck",mark:"6!",meaning:"stuck till a 6"}];function ro(e,t){let o=Math.floor((e-1)/Me),r=e?(e-1)%Me:Me-1,n=o%2?Me-1-r:r;return{x:Rt+(n+.5)*no,y:Rt+(t-o-.5)*so}}var yr=(e,t)=>gr.find(({name:o})=>t[o].includes(e));function is(e,t){let o=n=>E(no-11,so-21,{class:`tile ${n}`,rx:12});if(e===0)return[o("end"),v("Start",23,{class:"strong"})];if(e===t.last)return[o("end"),v(e,30,{class:"strong"})];let r=yr(e,t);return r?[o(r.name),v(e,19,{y:-14}),v(r.mark,27,{y:10,class:"strong"})]:[o(""),v(e,26)]}var ls=e=>gr.map(({name:t,mark:o,meaning:r},n)=>$({x:200+n*180,y:e},{},E(48,38,{class:`tile ${t}`,rx:9}),v(o,23,{class:"strong"}),v(r,24,{x:34,class:"from-left"}))),cs=e=>b("g",{},x("M10-3 7.5-10m5 7L15-10","feelers"),x("M-17 10Q-12 4-4 4H7V-1a4 4 0 0 1 8.5 0Q16 10 7 10z","body"),$({x:-4,y:-1.5},{transform:"scale(.8)"},B(e))),ds={blurb:"A hundred metres at a snail’s pace, with boosts to catch and mud to stick in.",rules:["Roll the die and crawl that far. The first to land exactly on 100 wins; roll too many, and you stay put.","The square that you start on counts: ×2 doubles your roll, and ×3 triples it.","In the mud, marked 6!, you are stuck until you roll a 6.","Land on the other snail, and it slips back one square.","After each roll your position is added to your score. The race decides the winner, not the score."],sample:{seats:2,board:{positions:[46,62],scores:[212,260]}},create({layout:e,names:t}){let o=Math.ceil(e.last/Me),[r,n]=[Me*no+2*Rt,(o+1)*so+2*Rt],s=Array.from({length:e.last+1},(a,l)=>ro(l,o)),d=s.map((a,l)=>$(a,{},is(l,e))),i=t.map((a,l)=>cs(l)),c=i.map(a=>J(a)),u=C(b("rect",{class:"lawn",width:r,height:n,rx:26}),x(W(s),"lane"),d,ls(ro(0,o).y+4));return{element:H("snail",r,n,u,C(c)),draw({board:{positions:a},events:l}){let f=a.map(m=>ro(m,o));se(c,f,{scale:2.5,room:110,across:30}),a.forEach((m,h)=>{i[h]?.classList.toggle("leftwards",Math.floor((m-1)/Me)%2===1)}),rt(d,l)},*animate({positions:a,scores:l},f){if(f.type==="bumped")a[f.victim]=f.to,yield 350;else if(f.type==="moved"||f.type==="stayed"){let m=f.seat??0;f.type==="moved"&&(yield*ot(a,m,f)),l[m]=f.score,yield 250}},remark({events:a}){let l=a.find(m=>m.type==="stayed"),f=a.filter(m=>m.type==="moved").find(({multiplier:m})=>m>1);return l?l.reason==="stuck"?`no move, as only a 6 gets off ${l.at}`:`no move, as ${e.last} needs the exact roll`:f&&`${f.multiplier===2?"doubled":"tripled"} by square ${f.from}`},summary({positions:a,scores:l},f){let m=yr(a[f]??0,e);return`${a[f]} m${m?` (${m.name})`:""} · score ${l[f]}`}}},styles:R`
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
        stroke-width: 1;
        stroke-linejoin: round;
      }
      .leftwards {
        transform: scaleX(-1);
      }
    }
  `};export{Lr as ashta,Dr as chowka_bhara,Kr as goose,ln as goose_traditional,wn as kalah,Nn as monopoly,as as monopoly_full,ds as snail};
