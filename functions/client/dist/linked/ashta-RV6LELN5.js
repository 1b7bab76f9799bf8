var w=(t,e={},...o)=>O(T(document.createElement(t),e),...o),h=(t,e={},...o)=>O(T(document.createElementNS("http://www.w3.org/2000/svg",t),e),...o);function T(t,e){for(let[o,n]of Object.entries(e))typeof n=="function"?ht(t,o.slice(2),n):F(n)?t.removeAttribute(o):t.setAttribute(o,n===!0?"":String(n));return t}var dt=t=>t.handlers??={};function ht(t,e,o){let n=dt(t);e in n||t.addEventListener(e,r=>n[e]?.(r)),n[e]=o}function O(t,...e){let o=e.flat(2).filter(n=>!F(n));return t.replaceChildren(...o.map(n=>n instanceof Node?n:String(n))),t}var F=t=>t===!1||t===null||t===void 0;function G(t){let e=new CSSStyleSheet;return e.replaceSync(t.join("")),e}var Y=(t,e,o,...n)=>h("svg",{class:`surface ${t}`,viewBox:`0 0 ${e} ${o}`},...n),L=(...t)=>h("g",{"aria-hidden":"true"},...t),b=({x:t,y:e},o,...n)=>h("g",{...o,transform:`translate(${t} ${e}) ${o.transform??""}`},...n),z=(t,e,o={})=>h("text",{"font-size":e,...o},t),D=(t,e,o={})=>h("rect",{x:-t/2,y:-e/2,width:t,height:e,...o}),R=(t,e)=>h("path",{d:t,class:e}),P=t=>`M${t.map(({x:e,y:o})=>`${e.toFixed(1)} ${o.toFixed(1)}`).join(" ")}`;function U(t,e){T(t,{role:e&&"button",tabindex:e&&0,"aria-label":e?.label,"aria-hidden":!e&&"true","data-choice":e&&(e.isHint?"hint":"")}),t.onclick=e&&e.choose,t.onkeydown=o=>{!e||o.key!=="Enter"&&o.key!==" "||(o.preventDefault(),e.choose())}}var Nt=(document.querySelector("link[rel=home]")?.getAttribute("href")??"").replace(/\/$/,"");var J="Your session has ended, so you have been signed out.";var mt=6e3,xt=1500,gt=90,q=t=>t instanceof Error?t.message:String(t);function yt(t,e="note"){let o=w("p",{class:`toast ${e}`},t);return o.addEventListener("click",()=>o.remove()),document.querySelector(".toast")?.remove(),document.getElementById("toasts")?.prepend(o),setTimeout(()=>o.remove(),Math.max(mt,t.length*gt)),o}function K(t,e){let o=w("p",{class:"untaken",popover:"manual"},e);document.querySelector(".untaken")?.remove(),document.body.appendChild(o).showPopover();let{x:n,y:r,width:i}=t.getBoundingClientRect(),l=Math.min(n+(i-o.offsetWidth)/2,innerWidth-o.offsetWidth);o.style.translate=`${Math.max(l,0)}px ${Math.max(r-o.offsetHeight,0)}px`,setTimeout(()=>o.remove(),xt)}function Q(t){q(t)!==J&&yt(q(t),"error")}function Z(t,e){let o=r=>n.close(r?"done":""),n=w("dialog",{"aria-label":t},w("h2",{},t),e(o));return document.body.append(n),n.showModal(),n.scrollTop=0,new Promise(r=>{n.addEventListener("close",()=>{n.remove(),r(n.returnValue==="done")})})}async function wt(t,e,o){if(t.hasAttribute("data-busy"))return K(t,"Still working on it…");T(t,{"data-busy":!0});try{await e()}catch(n){o(n)}finally{T(t,{"data-busy":!1})}}function B(t,e,o={}){let n=r=>wt(r.currentTarget,()=>e(r),Q);return w("button",{type:"button",...o,class:`button ${o.class??""}`,onclick:n},t)}var _=(t,e)=>t?.x===e.x&&t.y===e.y;function X(t,e){let o=L(),n,r=[];function i(l){let a=r.filter(({from:s,to:p})=>_(s,l)||_(p,l));if(a.length===1)return a[0]?.choose();Z(e,s=>{n=s;let p=a.map(({to:u,label:c,choose:f})=>B(`${c} ${_(u,l)?"lands here":"moves on from here"}`,()=>{s(!0),f()}));return w("div",{class:"stack"},p,B("Go back",()=>s(!1)))})}return{element:o,tap:i,isLanding:l=>r.some(({to:a})=>_(a,l)),offer(l){n?.(!1),r=l;let a=l.flatMap(({from:u,to:c})=>u?[u,c]:[c]),p=a.filter((u,c)=>c===a.findIndex(f=>_(f,u))).map(u=>{let c=l.some(({to:y})=>_(y,u))&&h("circle",{r:t*.41}),f={"data-control":!0,"data-key":`${u.x} ${u.y}`};return b(u,{class:"cell-target",...f,onclick:()=>i(u)},D(t,t),c)});O(o,p)}}}var tt=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],et=t=>h("path",{class:`shape seat-${t}`,d:tt[t%tt.length]});var ot=(...t)=>h("g",{class:"piece"},...t);function bt(t,{x:e,y:o},n=1){t.style.transform=`translate(${e}px, ${o}px) scale(${n})`}function nt(t,e,{scale:o,room:n,across:r=20}){e.forEach((i,l)=>{let a=e.flatMap(({x:j,y:N},C)=>j===i.x&&N===i.y?[C]:[]),s=Math.ceil(Math.sqrt(a.length)),p=Math.ceil(a.length/s),[u,c]=[a.indexOf(l),n/s],f=i.x+(u%s-(s-1)/2)*c,y=i.y+(Math.floor(u/s)-(p-1)/2)*c,E=t[l];E&&bt(E,{x:f,y},Math.min(o,c/r))})}var oe=document.querySelector("meta[name=application-name]")?.getAttribute("content")??"",V=(t,e)=>`${t} ${e}${t===1?"":"s"}`,rt=t=>new Intl.ListFormat("en-GB").format(t);var M=16,I=24;function $t(t,e){if(t===null)return[e];let o=e<t?M:1/0;return Array.from({length:e<t?e+o-t:e-t},(n,r)=>(t+r+1)%o)}function*st({coins:t},e,{coin:o,from:n=null,to:r}){for(let i of $t(n,r))t[e]?.splice(o,1,i),yield 190}function*at({coins:t,captured:e},o,{victim:n,coin:r},i){t[n]?.splice(r,1,i),e[o]=!0,yield 500}function W(t){return t==null?"off the board":t===0?"at home":t<M?`${V(t,"cell")} past home`:t===I?"in the centre":`${V(I-t,"cell")} short of the centre`}function it(t,e,o){function n(i,l){return i===null?"entering needs a 6":i+l>I?`the centre needs the exact ${o}`:"a coin of the same colour is in the way"}let r=t.filter(i=>i!==I);return rt([...new Set(r.flatMap(i=>e.map(l=>n(i,l))))])}function ct({coins:t,captured:e},o){return`${t[o]?.filter(r=>r===I).length} of 4 in · gate ${e[o]?"open":"shut"}`}var lt=({coins:t},e)=>e.map((o,n)=>`${o}’s coins: ${t[n]?.map(W).join(", ")}.`).join(" ");var $=116,vt=[0,1,2,3],[St,kt]=[92,18];function Mt({size:t,paths:e,sides:o},n,r,i){let l=t*$+2*i,a=c=>o[n]?.[c]??0,s=(c,f,y)=>y%4?s(f,-c,y-1):{x:l/2+c,y:l/2+f},p=4-a(r),u=([c=0,f=0])=>s((f-(t-1)/2)*$,(c-(t-1)/2)*$,p);return{width:l,cellSpot:u,route:c=>e[a(c)]?.map(u)??[],yardSpot:(c,f)=>s((f-1.5)*84,(l-i)/2,p+a(c))}}function ut(t,e,o){if(!t||!e)return h("g");let n=Math.atan2(e.y-t.y,e.x-t.x)*180/Math.PI,r={x:(t.x+e.x)/2,y:(t.y+e.y)/2};return b(r,{class:o,transform:`rotate(${n})`},R("M-8-12 10 0-8 12z",""))}function Et({size:t,homes:e,centre:o},{cellSpot:n},r){return Array.from({length:t*t},(i,l)=>{let a=[Math.floor(l/t),l%t],s=n(a),p=f=>String(f)===String(a),u=f=>D($-4,$-4,{class:`tile ${f}`,rx:8});if(p(o)){let f=[0,45,90,135].map(y=>h("ellipse",{class:"petal",rx:48,ry:13,transform:`rotate(${y})`}));return b(s,{},u("centre"),f)}if(!e.some(p))return b(s,{},u(a.some(f=>f%(t-1)===0)?"":"inner"));let c=r.findIndex(([f])=>f?.x===s.x&&f.y===s.y);return b(s,{class:`seat-${c}`},u("home"),R("M-50-50 50 50M50-50-50 50","cross"))})}var Ct=(t,e)=>h("g",{class:`route seat-${e}`},R(P(t.slice(0,M)),"line"),R(P([t[M-1],t[0]].filter(o=>o!==void 0)),"line again"),R(P(t.slice(M-1)),"line inwards"),t.map((o,n)=>n%2===0&&ut(o,t[n+1],"arrow"))),Tt=(t,e)=>ot(h("circle",{class:"coin target",r:14}),et(t),z(e+1,11,{class:"number"}));function ft({layout:t,names:e,viewpoint:o},{hasYards:n}){let r=Mt(t,e.length,o,n?St:kt),{width:i,cellSpot:l,yardSpot:a}=r,s=e.map((d,x)=>r.route(x)),p=s.map(Ct),u=s.map((d,x)=>ut(d[M-1],d[M],`gate seat-${x}`)),c=e.flatMap((d,x)=>vt.map(A=>({seat:x,coin:A,element:Tt(x,A)}))),f=n&&c.map(({seat:d,coin:x})=>b(a(d,x),{class:`seat-${d}`},h("circle",{class:"yard",r:30}))),y=h("rect",{class:"cloth",width:i,height:"100%",rx:26}),[E,j]=[X($,"Which coin?"),L()],N=c.map(({element:d})=>d);N.forEach(d=>U(d,null));let C=(d,x)=>s[d]?.[x??-1];return{width:i,cellSpot:l,stepSpot:C,ground:[L(y,f,Et(t,r,s),p,u),j,E.element],pieces:N,draw({board:d,events:x},A){let v=c.map(({seat:m,coin:g})=>C(m,d.coins[m]?.[g])??a(m,g));nt(N,v,{scale:2.7,room:$-6,across:28}),p.forEach((m,g)=>{m.classList.toggle("shown",g===A),m.classList.toggle("shut",!d.captured[g])}),u.forEach((m,g)=>m.classList.toggle("open",d.captured[g]));let S=x.find(m=>m.type==="moved"),k=C(S?.seat??0,S?.from);O(j,k&&b(k,{},D($-4,$-4,{class:"left",rx:8})))},offer(d,x){for(let{seat:v,coin:S,element:k}of c){let m=x.find(H=>v===d&&H.coin===S);U(k,m??null);let g=C(d,m?.from);!m||!g||(k.onclick=({detail:H})=>H&&E.isLanding(g)?E.tap(g):m.choose())}let A=x.filter(v=>v===x.find(({from:S})=>S===v.from));E.offer(A.flatMap(({coin:v,from:S,to:k,choose:m})=>k?{from:C(d,S),to:k,label:`Coin ${v+1}`,choose:m}:[]))}}}var pt=G`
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
`;function Ot({events:t,board:e,roll:o}){let n=i=>t.some(l=>l.type===i),[r=0]=o?.dice??[];if(!n("finished")){if(n("noMove")){let i=`no move, as ${it(e.coins[o?.seat??0]??[],[r],"roll")}`;return e.extraRolls?`${i}, but another roll is due`:i}return n("captured")?"a capture earns another roll":r===6?"a 6 earns another roll":e.extraRolls?"a roll earned earlier is still to come":void 0}}var ye={blurb:"Chase, capture, and bring four coins to the centre, with one die.",rules:["Roll the die, then move one coin that far along the line. A coin enters on your home only with a 6.","The crossed cells are homes, and are safe. Land on a rival anywhere else, and their coin leaves the board.","A 6 earns another roll, and so does a capture.","Your coins circle the outer loop until you have captured once. Then your gate to the inner loop opens.","Two of your coins can share only a home or the centre.","The centre needs the exact roll. The first with all four coins there wins."],sample:{seats:4,board:{coins:[[null,2,19,24],[null,null,0,7],[null,5,17,null],[null,null,null,3]],captured:[!0,!1,!0,!1],die:null,extraRolls:0,cells:[]}},beginsMove:({type:t})=>t==="moved",styles:pt,create(t){let{names:e,viewpoint:o,play:n}=t,r=ft(t,{hasYards:!0}),i=0,l=({coin:a},s)=>{let p=s.coins[i]?.[a];return p===null?`Enter coin ${a+1}`:`Move coin ${a+1} (${W(p)})`};return{element:Y("ashta",r.width,r.width,r.ground,r.pieces),draw(a){i=a.seat??o,r.draw(a,i)},*animate(a,s){let p=s.seat??0;s.type==="rolled"?a.extraRolls=Math.max(0,a.extraRolls-1):s.type==="extraRoll"?a.extraRolls++:s.type==="moved"?yield*st(a,p,s):s.type==="captured"?yield*at(a,p,s,null):s.type==="noMove"&&(yield 200)},remark:Ot,summary:ct,describe:a=>lt(a,e),moves:{prompt:"Choose a coin, or where it lands.",label:l,offer(a,s,p){let u=a.map(c=>({coin:c.coin,from:s.coins[i]?.[c.coin]??null,to:r.cellSpot(c.to??[]),label:l(c,s),isHint:p?.coin===c.coin,choose:()=>n(c)}));return r.offer(i,u),null}}}}};export{ye as default};
