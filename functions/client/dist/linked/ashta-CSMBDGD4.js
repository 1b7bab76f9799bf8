var w=(t,e={},...o)=>O(T(document.createElement(t),e),...o),h=(t,e={},...o)=>O(T(document.createElementNS("http://www.w3.org/2000/svg",t),e),...o);function T(t,e){for(let[o,n]of Object.entries(e))typeof n=="function"?ht(t,o.slice(2),n):F(n)?t.removeAttribute(o):t.setAttribute(o,n===!0?"":String(n));return t}var dt=t=>t.handlers??={};function ht(t,e,o){let n=dt(t);e in n||t.addEventListener(e,r=>n[e]?.(r)),n[e]=o}function O(t,...e){let o=e.flat(2).filter(n=>!F(n));return t.replaceChildren(...o.map(n=>n instanceof Node?n:String(n))),t}var F=t=>t===!1||t===null||t===void 0;function G(t){let e=new CSSStyleSheet;return e.replaceSync(t.join("")),e}var Y=(t,e,o,...n)=>h("svg",{class:`surface ${t}`,viewBox:`0 0 ${e} ${o}`},...n),N=(...t)=>h("g",{"aria-hidden":"true"},...t),b=({x:t,y:e},o,...n)=>h("g",{...o,transform:`translate(${t} ${e}) ${o.transform??""}`},...n),z=(t,e,o={})=>h("text",{"font-size":e,...o},t),L=(t,e,o={})=>h("rect",{x:-t/2,y:-e/2,width:t,height:e,...o}),A=(t,e)=>h("path",{d:t,class:e}),j=t=>`M${t.map(({x:e,y:o})=>`${e.toFixed(1)} ${o.toFixed(1)}`).join(" ")}`;function U(t,e){T(t,{role:e&&"button",tabindex:e&&0,"aria-label":e?.label,"aria-hidden":!e&&"true","data-choice":e&&(e.isHint?"hint":"")}),t.onclick=e&&e.choose,t.onkeydown=o=>{!e||o.key!=="Enter"&&o.key!==" "||(o.preventDefault(),e.choose())}}var Nt=(document.querySelector("link[rel=home]")?.getAttribute("href")??"").replace(/\/$/,"");var J="Your session has ended, so you have been signed out.";var mt=6e3,xt=1500,gt=90,q=t=>t instanceof Error?t.message:String(t);function yt(t,e="note"){let o=w("p",{class:`toast ${e}`},t);return o.addEventListener("click",()=>o.remove()),document.querySelector(".toast")?.remove(),document.getElementById("toasts")?.prepend(o),setTimeout(()=>o.remove(),Math.max(mt,t.length*gt)),o}function K(t,e){let o=w("p",{class:"untaken",popover:"manual"},e);document.querySelector(".untaken")?.remove(),document.body.appendChild(o).showPopover();let{x:n,y:r,width:c}=t.getBoundingClientRect(),l=Math.min(n+(c-o.offsetWidth)/2,innerWidth-o.offsetWidth);o.style.translate=`${Math.max(l,0)}px ${Math.max(r-o.offsetHeight,0)}px`,setTimeout(()=>o.remove(),xt)}function Q(t){q(t)!==J&&yt(q(t),"error")}function Z(t,e){let o=r=>n.close(r?"done":""),n=w("dialog",{"aria-label":t},w("h2",{},t),e(o));return document.body.append(n),n.showModal(),n.scrollTop=0,new Promise(r=>{n.addEventListener("close",()=>{n.remove(),r(n.returnValue==="done")})})}async function wt(t,e,o){if(t.hasAttribute("data-busy"))return K(t,"Still working on it…");T(t,{"data-busy":!0});try{await e()}catch(n){o(n)}finally{T(t,{"data-busy":!1})}}function B(t,e,o={}){let n=r=>wt(r.currentTarget,()=>e(r),Q);return w("button",{type:"button",...o,class:`button ${o.class??""}`,onclick:n},t)}var R=(t,e)=>t?.x===e.x&&t.y===e.y;function X(t,e){let o=N(),n,r=[];function c(l){let a=r.filter(({from:s,to:p})=>R(s,l)||R(p,l));if(a.length===1)return a[0]?.choose();Z(e,s=>{n=s;let p=a.map(({to:u,label:i,choose:f})=>B(`${i} ${R(u,l)?"lands here":"moves on from here"}`,()=>{s(!0),f()}));return w("div",{class:"stack"},p,B("Go back",()=>s(!1)))})}return{element:o,tap:c,isLanding:l=>r.some(({to:a})=>R(a,l)),offer(l){n?.(!1),r=l;let a=l.flatMap(({from:u,to:i})=>u?[u,i]:[i]),p=a.filter((u,i)=>i===a.findIndex(f=>R(f,u))).map(u=>{let i=l.some(({to:y})=>R(y,u))&&h("circle",{r:t*.41}),f={"data-control":!0,"data-key":`${u.x} ${u.y}`};return b(u,{class:"cell-target",...f,onclick:()=>c(u)},L(t,t),i)});O(o,p)}}}var tt=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],et=t=>h("path",{class:`shape seat-${t}`,d:tt[t%tt.length]});var ot=(...t)=>h("g",{class:"piece"},...t);function bt(t,{x:e,y:o},n=1){t.style.transform=`translate(${e}px, ${o}px) scale(${n})`}function nt(t,e,{scale:o,room:n,across:r=20}){e.forEach((c,l)=>{let a=e.flatMap(({x:I,y:_},E)=>I===c.x&&_===c.y?[E]:[]),s=Math.ceil(Math.sqrt(a.length)),p=Math.ceil(a.length/s),[u,i]=[a.indexOf(l),n/s],f=c.x+(u%s-(s-1)/2)*i,y=c.y+(Math.floor(u/s)-(p-1)/2)*i,M=t[l];M&&bt(M,{x:f,y},Math.min(o,i/r))})}var oe=document.querySelector("meta[name=application-name]")?.getAttribute("content")??"",V=(t,e)=>`${t} ${e}${t===1?"":"s"}`,rt=t=>new Intl.ListFormat("en-GB").format(t);var k=16,D=24;function $t(t,e){if(t===null)return[e];let o=e<t?k:1/0;return Array.from({length:e<t?e+o-t:e-t},(n,r)=>(t+r+1)%o)}function*st({coins:t},e,{coin:o,from:n=null,to:r}){for(let c of $t(n,r))t[e]?.splice(o,1,c),yield 190}function*at({coins:t,captured:e},o,{victim:n,coin:r},c){t[n]?.splice(r,1,c),e[o]=!0,yield 500}function W(t){return t==null?"off the board":t===0?"at home":t<k?`${V(t,"cell")} past home`:t===D?"in the centre":`${V(D-t,"cell")} short of the centre`}function it(t,e,o){function n(c,l){return c===null?"entering needs a 6":c+l>D?`the centre needs the exact ${o}`:"a coin of the same colour is in the way"}let r=t.filter(c=>c!==D);return rt([...new Set(r.flatMap(c=>e.map(l=>n(c,l))))])}function ct({coins:t,captured:e},o){return`${t[o]?.filter(r=>r===D).length} of 4 in · gate ${e[o]?"open":"shut"}`}var lt=({coins:t},e)=>e.map((o,n)=>`${o}’s coins: ${t[n]?.map(W).join(", ")}.`).join(" ");var $=116,vt=[0,1,2,3],[St,kt]=[92,18];function Mt({size:t,paths:e,sides:o},n,r,c){let l=t*$+2*c,a=i=>o[n]?.[i]??0,s=(i,f,y)=>y%4?s(f,-i,y-1):{x:l/2+i,y:l/2+f},p=4-a(r),u=([i=0,f=0])=>s((f-(t-1)/2)*$,(i-(t-1)/2)*$,p);return{width:l,cellSpot:u,route:i=>e[a(i)]?.map(u)??[],yardSpot:(i,f)=>s((f-1.5)*84,(l-c)/2,p+a(i))}}function ut(t,e,o){if(!t||!e)return h("g");let n=Math.atan2(e.y-t.y,e.x-t.x)*180/Math.PI,r={x:(t.x+e.x)/2,y:(t.y+e.y)/2};return b(r,{class:o,transform:`rotate(${n})`},A("M-8-12 10 0-8 12z",""))}function Et({size:t,homes:e,centre:o},{cellSpot:n},r){return Array.from({length:t*t},(c,l)=>{let a=[Math.floor(l/t),l%t],s=n(a),p=f=>String(f)===String(a),u=f=>L($-4,$-4,{class:`tile ${f}`,rx:8});if(p(o)){let f=[0,45,90,135].map(y=>h("ellipse",{class:"petal",rx:48,ry:13,transform:`rotate(${y})`}));return b(s,{},u("centre"),f)}if(!e.some(p))return b(s,{},u(a.some(f=>f%(t-1)===0)?"":"inner"));let i=r.findIndex(([f])=>f?.x===s.x&&f.y===s.y);return b(s,{class:`seat-${i}`},u("home"),A("M-50-50 50 50M50-50-50 50","cross"))})}var Ct=(t,e)=>h("g",{class:`route seat-${e}`},A(j(t.slice(0,k)),"line"),A(j([t[k-1],t[0]].filter(o=>o!==void 0)),"line again"),A(j(t.slice(k-1)),"line inwards"),t.map((o,n)=>n%2===0&&ut(o,t[n+1],"arrow"))),Tt=(t,e)=>ot(h("circle",{class:"coin target",r:14}),et(t),z(e+1,11,{class:"number"}));function ft({layout:t,names:e,viewpoint:o},{hasYards:n}){let r=Mt(t,e.length,o,n?St:kt),{width:c,cellSpot:l,yardSpot:a}=r,s=e.map((d,m)=>r.route(m)),p=s.map(Ct),u=s.map((d,m)=>ut(d[k-1],d[k],`gate seat-${m}`)),i=e.flatMap((d,m)=>vt.map(C=>({seat:m,coin:C,element:Tt(m,C)}))),f=n&&i.map(({seat:d,coin:m})=>b(a(d,m),{class:`seat-${d}`},h("circle",{class:"yard",r:30}))),y=h("rect",{class:"cloth",width:c,height:"100%",rx:26}),[M,I]=[X($,"Which coin?"),N()],_=i.map(({element:d})=>d);_.forEach(d=>U(d,null));let E=(d,m)=>s[d]?.[m??-1];return{width:c,cellSpot:l,stepSpot:E,ground:[N(y,f,Et(t,r,s),p,u),I,M.element],pieces:_,draw(d,m,C){let v=i.map(({seat:x,coin:g})=>E(x,d.coins[x]?.[g])??a(x,g));nt(_,v,{scale:2.7,room:$-6,across:28}),p.forEach((x,g)=>{x.classList.toggle("shown",g===m),x.classList.toggle("shut",!d.captured[g])}),u.forEach((x,g)=>x.classList.toggle("open",d.captured[g]));let S=E(C?.seat??0,C?.from);O(I,S&&b(S,{},L($-4,$-4,{class:"left",rx:8})))},offer(d,m){for(let{seat:v,coin:S,element:x}of i){let g=m.find(H=>v===d&&H.coin===S);U(x,g??null);let P=E(d,g?.from);!g||!P||(x.onclick=({detail:H})=>H&&M.isLanding(P)?M.tap(P):g.choose())}let C=m.filter(v=>v===m.find(({from:S})=>S===v.from));M.offer(C.flatMap(({coin:v,from:S,to:x,choose:g})=>x?{from:E(d,S),to:x,label:`Coin ${v+1}`,choose:g}:[]))}}}var pt=G`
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
`;function Ot({events:t,board:e,roll:o}){let n=c=>t.some(l=>l.type===c),[r=0]=o?.dice??[];if(!n("finished")){if(n("noMove")){let c=`no move, as ${it(e.coins[o?.seat??0]??[],[r],"roll")}`;return e.extraRolls?`${c}, but another roll is due`:c}return n("captured")?"a capture earns another roll":r===6?"a 6 earns another roll":e.extraRolls?"a roll earned earlier is still to come":void 0}}var ye={blurb:"Chase, capture, and bring four coins to the centre, with one die.",rules:["Roll the die, then move one coin that far along the line. A coin enters on your home only with a 6.","The crossed cells are homes, and are safe. Land on a rival anywhere else, and their coin leaves the board.","A 6 earns another roll, and so does a capture.","Your coins circle the outer loop until you have captured once. Then your gate to the inner loop opens.","Two of your coins can share only a home or the centre.","The centre needs the exact roll. The first with all four coins there wins."],sample:{seats:4,board:{coins:[[null,2,19,24],[null,null,0,7],[null,5,17,null],[null,null,null,3]],captured:[!0,!1,!0,!1],die:null,extraRolls:0,cells:[]}},beginsMove:({type:t})=>t==="moved",styles:pt,create(t){let{names:e,viewpoint:o,play:n}=t,r=ft(t,{hasYards:!0}),c=0,l=({coin:a},s)=>{let p=s.coins[c]?.[a];return p===null?`Enter coin ${a+1}`:`Move coin ${a+1} (${W(p)})`};return{element:Y("ashta",r.width,r.width,r.ground,r.pieces),draw({board:a,events:s,seat:p}){c=p??o;let u=s.find(i=>i.type==="moved");r.draw(a,c,u)},*animate(a,s){let p=s.seat??0;s.type==="rolled"?a.extraRolls=Math.max(0,a.extraRolls-1):s.type==="extraRoll"?a.extraRolls++:s.type==="moved"?yield*st(a,p,s):s.type==="captured"?yield*at(a,p,s,null):s.type==="noMove"&&(yield 200)},remark:Ot,summary:ct,describe:a=>lt(a,e),moves:{prompt:"Choose a coin, or where it lands.",label:l,offer(a,s,p){let u=a.map(i=>({coin:i.coin,from:s.coins[c]?.[i.coin]??null,to:r.cellSpot(i.to??[]),label:l(i,s),isHint:p?.coin===i.coin,choose:()=>n(i)}));return r.offer(c,u),null}}}}};export{ye as default};
