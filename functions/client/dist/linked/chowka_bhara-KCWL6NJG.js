var M=(t,e={},...o)=>_(v(document.createElement(t),e),...o),m=(t,e={},...o)=>_(v(document.createElementNS("http://www.w3.org/2000/svg",t),e),...o);function v(t,e){for(let[o,n]of Object.entries(e))typeof n=="function"?Et(t,o.slice(2),n):Z(n)?t.removeAttribute(o):t.setAttribute(o,n===!0?"":String(n));return t}var Mt=t=>t.handlers??={};function Et(t,e,o){let n=Mt(t);e in n||t.addEventListener(e,r=>n[e]?.(r)),n[e]=o}function _(t,...e){let o=e.flat(2).filter(n=>!Z(n));return t.replaceChildren(...o.map(n=>n instanceof Node?n:String(n))),t}var Z=t=>t===!1||t===null||t===void 0;function B(t){let e=new CSSStyleSheet;return e.replaceSync(t.join("")),e}var X=(t,e,o,...n)=>m("svg",{class:`surface ${t}`,viewBox:`0 0 ${e} ${o}`},...n),L=(...t)=>m("g",{"aria-hidden":"true"},...t),$=({x:t,y:e},o,...n)=>m("g",{...o,transform:`translate(${t} ${e}) ${o.transform??""}`},...n),N=(t,e,o={})=>m("text",{"font-size":e,...o},t),H=(t,e,o={})=>m("rect",{x:-t/2,y:-e/2,width:t,height:e,...o}),y=(t,e)=>m("path",{d:t,class:e}),G=t=>`M${t.map(({x:e,y:o})=>`${e.toFixed(1)} ${o.toFixed(1)}`).join(" ")}`;function P(t,e){v(t,{role:e&&"button",tabindex:e&&0,"aria-label":e?.label,"aria-hidden":!e&&"true","data-choice":e&&(e.isHint?"hint":"")}),t.onclick=e&&e.choose,t.onkeydown=o=>{!e||o.key!=="Enter"&&o.key!==" "||(o.preventDefault(),e.choose())}}var Zt=(document.querySelector("link[rel=home]")?.getAttribute("href")??"").replace(/\/$/,"");var tt="Your session has ended, so you have been signed out.";var ce=document.querySelector("meta[name=application-name]")?.getAttribute("content")??"",j=(t,e)=>`${t} ${e}${t===1?"":"s"}`,q=t=>new Intl.ListFormat("en-GB").format(t);var Tt=6e3,Ct=1500,Ot=90,Y=t=>t instanceof Error?t.message:String(t);function At(t,e="note"){let o=M("p",{class:`toast ${e}`},t);return o.addEventListener("click",()=>o.remove()),document.querySelector(".toast")?.remove(),document.getElementById("toasts")?.prepend(o),setTimeout(()=>o.remove(),Math.max(Tt,t.length*Ot)),o}function et(t,e){let o=M("p",{class:"untaken",popover:"manual"},e);document.querySelector(".untaken")?.remove(),document.body.appendChild(o).showPopover();let{x:n,y:r,width:f}=t.getBoundingClientRect(),u=Math.min(n+(f-o.offsetWidth)/2,innerWidth-o.offsetWidth);o.style.translate=`${Math.max(u,0)}px ${Math.max(r-o.offsetHeight,0)}px`,setTimeout(()=>o.remove(),Ct)}function ot(t){Y(t)!==tt&&At(Y(t),"error")}function nt(t,e){let o=r=>n.close(r?"done":""),n=M("dialog",{"aria-label":t},M("h2",{},t),e(o));return document.body.append(n),n.showModal(),n.scrollTop=0,new Promise(r=>{n.addEventListener("close",()=>{n.remove(),r(n.returnValue==="done")})})}async function _t(t,e,o){if(t.hasAttribute("data-busy"))return et(t,"Still working on it…");v(t,{"data-busy":!0});try{await e()}catch(n){o(n)}finally{v(t,{"data-busy":!1})}}function F(t,e,o={}){let n=r=>_t(r.currentTarget,()=>e(r),ot);return M("button",{type:"button",...o,class:`button ${o.class??""}`,onclick:n},t)}var U=(t,e)=>t?.x===e.x&&t.y===e.y;function rt(t,e){let o=L(),n,r=[];function f(u){let l=r.filter(({from:i,to:d})=>U(i,u)||U(d,u));if(l.length===1)return l[0]?.choose();nt(e,i=>{n=i;let d=l.map(({to:s,label:a,choose:c})=>F(`${a} ${U(s,u)?"lands here":"moves on from here"}`,()=>{i(!0),c()}));return M("div",{class:"stack"},d,F("Go back",()=>i(!1)))})}return{element:o,tap:f,isLanding:u=>r.some(({to:l})=>U(l,u)),offer(u){n?.(!1),r=u;let l=u.flatMap(({from:s,to:a})=>s?[s,a]:[a]),d=l.filter((s,a)=>a===l.findIndex(c=>U(c,s))).map(s=>{let a=u.some(({to:w})=>U(w,s))&&m("circle",{r:t*.41}),c={"data-control":!0,"data-key":`${s.x} ${s.y}`};return $(s,{class:"cell-target",...c,onclick:()=>f(s)},H(t,t),a)});_(o,d)}}}var st=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],at=t=>m("path",{class:`shape seat-${t}`,d:st[t%st.length]});var it=(...t)=>m("g",{class:"piece"},...t);function Lt(t,{x:e,y:o},n=1){t.style.transform=`translate(${e}px, ${o}px) scale(${n})`}function ct(t,e,{scale:o,room:n,across:r=20}){e.forEach((f,u)=>{let l=e.flatMap(({x:I,y:A},h)=>I===f.x&&A===f.y?[h]:[]),i=Math.ceil(Math.sqrt(l.length)),d=Math.ceil(l.length/i),[s,a]=[l.indexOf(u),n/i],c=f.x+(s%i-(i-1)/2)*a,w=f.y+(Math.floor(s/i)-(d-1)/2)*a,b=t[u];b&&Lt(b,{x:c,y:w},Math.min(o,a/r))})}var k=16,R=24;function Nt(t,e){if(t===null)return[e];let o=e<t?k:1/0;return Array.from({length:e<t?e+o-t:e-t},(n,r)=>(t+r+1)%o)}function*lt({coins:t},e,{coin:o,from:n=null,to:r}){for(let f of Nt(n,r))t[e]?.splice(o,1,f),yield 190}function*ft({coins:t,captured:e},o,{victim:n,coin:r},f){t[n]?.splice(r,1,f),e[o]=!0,yield 500}function J(t){return t==null?"off the board":t===0?"at home":t<k?`${j(t,"cell")} past home`:t===R?"in the centre":`${j(R-t,"cell")} short of the centre`}function ut(t,e,o){function n(f,u){return f===null?"entering needs a 6":f+u>R?`the centre needs the exact ${o}`:"a coin of the same colour is in the way"}let r=t.filter(f=>f!==R);return q([...new Set(r.flatMap(f=>e.map(u=>n(f,u))))])}function pt({coins:t,captured:e},o){return`${t[o]?.filter(r=>r===R).length} of 4 in · gate ${e[o]?"open":"shut"}`}var dt=({coins:t},e)=>e.map((o,n)=>`${o}’s coins: ${t[n]?.map(J).join(", ")}.`).join(" ");var E=116,Ht=[0,1,2,3],[Rt,It]=[92,18];function Dt({size:t,paths:e,sides:o},n,r,f){let u=t*E+2*f,l=a=>o[n]?.[a]??0,i=(a,c,w)=>w%4?i(c,-a,w-1):{x:u/2+a,y:u/2+c},d=4-l(r),s=([a=0,c=0])=>i((c-(t-1)/2)*E,(a-(t-1)/2)*E,d);return{width:u,cellSpot:s,route:a=>e[l(a)]?.map(s)??[],yardSpot:(a,c)=>i((c-1.5)*84,(u-f)/2,d+l(a))}}function ht(t,e,o){if(!t||!e)return m("g");let n=Math.atan2(e.y-t.y,e.x-t.x)*180/Math.PI,r={x:(t.x+e.x)/2,y:(t.y+e.y)/2};return $(r,{class:o,transform:`rotate(${n})`},y("M-8-12 10 0-8 12z",""))}function Pt({size:t,homes:e,centre:o},{cellSpot:n},r){return Array.from({length:t*t},(f,u)=>{let l=[Math.floor(u/t),u%t],i=n(l),d=c=>String(c)===String(l),s=c=>H(E-4,E-4,{class:`tile ${c}`,rx:8});if(d(o)){let c=[0,45,90,135].map(w=>m("ellipse",{class:"petal",rx:48,ry:13,transform:`rotate(${w})`}));return $(i,{},s("centre"),c)}if(!e.some(d))return $(i,{},s(l.some(c=>c%(t-1)===0)?"":"inner"));let a=r.findIndex(([c])=>c?.x===i.x&&c.y===i.y);return $(i,{class:`seat-${a}`},s("home"),y("M-50-50 50 50M50-50-50 50","cross"))})}var Ut=(t,e)=>m("g",{class:`route seat-${e}`},y(G(t.slice(0,k)),"line"),y(G([t[k-1],t[0]].filter(o=>o!==void 0)),"line again"),y(G(t.slice(k-1)),"line inwards"),t.map((o,n)=>n%2===0&&ht(o,t[n+1],"arrow"))),jt=(t,e)=>it(m("circle",{class:"coin target",r:14}),at(t),N(e+1,11,{class:"number"}));function mt({layout:t,names:e,viewpoint:o},{hasYards:n}){let r=Dt(t,e.length,o,n?Rt:It),{width:f,cellSpot:u,yardSpot:l}=r,i=e.map((p,g)=>r.route(g)),d=i.map(Ut),s=i.map((p,g)=>ht(p[k-1],p[k],`gate seat-${g}`)),a=e.flatMap((p,g)=>Ht.map(D=>({seat:g,coin:D,element:jt(g,D)}))),c=n&&a.map(({seat:p,coin:g})=>$(l(p,g),{class:`seat-${p}`},m("circle",{class:"yard",r:30}))),w=m("rect",{class:"cloth",width:f,height:"100%",rx:26}),[b,I]=[rt(E,"Which coin?"),L()],A=a.map(({element:p})=>p);A.forEach(p=>P(p,null));let h=(p,g)=>i[p]?.[g??-1];return{width:f,cellSpot:u,stepSpot:h,ground:[L(w,c,Pt(t,r,i),d,s),I,b.element],pieces:A,draw({board:p,events:g},D){let T=a.map(({seat:x,coin:S})=>h(x,p.coins[x]?.[S])??l(x,S));ct(A,T,{scale:2.7,room:E-6,across:28}),d.forEach((x,S)=>{x.classList.toggle("shown",S===D),x.classList.toggle("shut",!p.captured[S])}),s.forEach((x,S)=>x.classList.toggle("open",p.captured[S]));let C=g.find(x=>x.type==="moved"),O=h(C?.seat??0,C?.from);_(I,O&&$(O,{},H(E-4,E-4,{class:"left",rx:8})))},offer(p,g){for(let{seat:T,coin:C,element:O}of a){let x=g.find(W=>T===p&&W.coin===C);P(O,x??null);let S=h(p,x?.from);!x||!S||(O.onclick=({detail:W})=>W&&b.isLanding(S)?b.tap(S):x.choose())}let D=g.filter(T=>T===g.find(({from:C})=>C===T.from));b.offer(D.flatMap(({coin:T,from:C,to:O,choose:x})=>O?{from:h(p,C),to:O,label:`Coin ${T+1}`,choose:x}:[]))}}}var wt=B`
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
`;var K=1,xt="M0-19C8-19 14-5 14 5 14 14 7 19 0 19S-14 14-14 5C-14-5-8-19 0-19z",qt=()=>[y(xt,"belly"),y("M0-17C5-6 5 7 0 17-2 7-2-6 0-17z","slit"),y("M-4-9H6M-5-4H7M-5 1H8M-5 6H7M-4 11H6","teeth")],Bt=()=>[y(xt,"back"),y("M0-11C5-11 8-2 8 4S4 13 0 13-8 10-8 4-5-11 0-11z","hump"),y("M-3-3q-2 4-1 8","gleam")],gt={name:"Shell",verb:"Throw",past:"threw",prompt:"Throw the shells",faceName:t=>t===K?"Up":"Down",draw:t=>m("svg",{class:t===null?"die shell unthrown":"die shell",viewBox:"-16 -20 32 40","aria-hidden":"true"},t===K?qt():Bt()),say(t){let e=t.filter(o=>o===K).length;return e?String(e):"8 (no mouth up)"}};var yt=B`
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
`;var $t=128,[z,Gt,V]=[92,98,20],bt=[1,2,3,4,8];function St(t){let e=N("",23,{x:25,y:31,class:"strong"}),o=[H(z,z,{class:"target",rx:18}),N(t,52,{y:-4,class:"strong"}),e],n=m("g",{class:"chip"},o);return P(n,null),{element:n,show(r,f){e.textContent=r>1?`×${r}`:"",v(n,{transform:`translate(${f} 68)`,display:!r&&"none"})}}}function kt(t){let e=bt.map(i=>({steps:i,...St(i)})),o=St("?"),n=N("",24,{x:V,y:3,class:"caption from-left"}),r=()=>N("",24,{x:t-V,y:3,class:"caption from-right"}),[f,u]=[r(),r()];o.element.classList.add("owed");let l=[...e,o].map(({element:i})=>i);return{element:$({x:0,y:t-4},{class:"tray"},L(n,f,u),l),draw({throws:i,owed:d}){let s=bt.filter(a=>i.includes(a));for(let{steps:a,show:c}of e)c(i.filter(w=>w===a).length,V+z/2+s.indexOf(a)*Gt);o.show(d,t-V-z/2),n.textContent=s.length?"To spend":"",f.textContent=d?"To throw":""},offer(i,d){u.textContent=i?`A coin will move by ${i}`:"";for(let{steps:s,element:a}of e){let c=d(s);P(a,c),v(a,{"aria-pressed":c&&String(s===i)}),a.classList.toggle("chosen",s===i),a.classList.toggle("idle",i!==void 0&&s!==i&&!c)}}}}var vt=0,Vt={four:"a 4",eight:"an 8"},zt=(t,e,o)=>t<k&&!o?(t+e)%k:t+e,Q=t=>[...new Set(t.map(({steps:e})=>e))].sort((e,o)=>e-o);function*Wt(t,e){let o=e.seat??0;switch(e.type){case"thrown":return t.throws.push(e.steps),t.owed--,yield 300;case"extraThrow":return t.owed++,yield 200;case"moved":t.throws.splice(t.throws.indexOf(e.steps),1),yield*lt(t,o,e),t.coins[o]?.every(n=>n===R)&&(t.throws=[]);return;case"captured":return yield*ft(t,o,e,vt);case"throwsLost":return t.throws=[],yield 200;case"turnStarted":t.owed=1}}function Yt({events:t,board:e}){let o=t.find(l=>l.type==="extraThrow"),n=t.find(l=>l.type==="moved")?.steps;if(o?.reason==="capture")return`a capture with the ${n} earns another throw`;if(o)return`${Vt[o.reason]} earns another throw`;let r=t.find(l=>l.type==="throwsLost");if(!r)return;let f=q(r.throws.map(l=>`the ${l}`)),u=ut(e.coins[r.seat??0]??[],r.throws,"throw");return`${f} ${r.throws.length>1?"are":"is"} lost, as ${u}`}function Ft({throws:t,owed:e}){let o=t.length?` To spend: ${q(t.map(String))}.`:"";return e?`${o} ${j(e,"throw")} to come.`:o}var Je={blurb:"India’s game of cowrie shells: chase, capture, and bring four coins to the centre.",rules:["Throw four shells, and count those that land mouth up, showing their slit. None counts as 8.","A 4 or an 8 earns another throw, which you make before you move.","Then spend each throw whole, on any coin and in any order. A throw that no coin can use is lost.","The crossed cells are homes, and are safe. Land on a rival anywhere else: their coin goes home, and you throw again.","Your coins follow the line round the outer loop until you have captured once. Then your gate to the inner loop opens.","Two of your coins can share only a home or the centre.","The centre needs the exact throw. The first with all four coins there wins."],sample:{seats:4,board:{coins:[[0,2,19,24],[0,0,1,7],[0,5,17,0],[0,0,0,3]],captured:[!0,!1,!0,!1],throws:[4,8],owed:1,cells:[]}},beginsMove:({type:t})=>t==="moved",dice:gt,styles:[wt,yt],create(t){let{names:e,viewpoint:o,play:n}=t,r=mt(t,{hasYards:!1}),{width:f}=r,u=kt(f),l=0,i=({coin:s,steps:a},c)=>`Move coin ${s+1} (${J(c.coins[l]?.[s])}) by ${a}`;function d(s,a,c,w){let b=Q(s);function I(h){d(s,a,c,h),r.pieces.find(p=>p.hasAttribute("data-choice"))?.focus({preventScroll:!0})}u.offer(w,h=>b.length<2||!b.includes(h)?null:{label:`Spend the ${h}`,isHint:h!==w&&h===c?.steps,choose:()=>I(h)});let A=s.filter(({steps:h})=>h===w).map(h=>{let p=a.coins[l]?.[h.coin]??vt;return{coin:h.coin,from:p,to:r.stepSpot(l,zt(p,h.steps,a.captured[l])),label:i(h,a),isHint:c?.coin===h.coin&&c.steps===w,choose:()=>n(h)}});r.offer(l,A)}return{element:X("ashta chowka_bhara",f,f+$t,r.ground,u.element,r.pieces),draw(s){l=s.seat??o,r.draw(s,l),u.draw(s.board)},animate:Wt,remark:Yt,touches:({type:s})=>s==="thrown"?!1:void 0,summary:pt,describe:s=>dt(s,e)+Ft(s),moves:{prompt:"Choose a coin.",advise(s,a,c){let[w,b]=Q(c);return b?"Choose a throw, then a coin.":w?`Choose a coin to move by ${w}.`:void 0},label:i,offer(s,a,c){return d(s,a,c,c?.steps??Q(s)[0]),null}}}}};export{Je as default};
