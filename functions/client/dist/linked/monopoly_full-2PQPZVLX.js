var d=(e,t={},...o)=>O(x(document.createElement(e),t),...o),$=(e,t={},...o)=>O(x(document.createElementNS("http://www.w3.org/2000/svg",e),t),...o);function x(e,t){for(let[o,n]of Object.entries(t))typeof n=="function"?Kt(e,o.slice(2),n):De(n)?e.removeAttribute(o):e.setAttribute(o,n===!0?"":String(n));return e}var Qt=e=>e.handlers??={};function Kt(e,t,o){let n=Qt(e);t in n||e.addEventListener(t,r=>n[t]?.(r)),n[t]=o}function O(e,...t){let o=t.flat(2).filter(n=>!De(n));return e.replaceChildren(...o.map(n=>n instanceof Node?n:String(n))),e}var De=e=>e===!1||e===null||e===void 0,_e=new WeakMap;function M(e,t,o){let n=JSON.stringify(t);_e.get(e)!==n&&(_e.set(e,n),O(e,o()))}function le(e){let t=new CSSStyleSheet;return t.replaceSync(e.join("")),t}var Pe=le`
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
`;var Fe=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],ce=e=>$("path",{class:`shape seat-${e}`,d:Fe[e%Fe.length]}),T=e=>$("svg",{class:"badge",viewBox:"-14 -14 28 28","aria-hidden":"true"},ce(e)),Ue=(...e)=>$("g",{class:"piece"},...e);function Zt(e,{x:t,y:o},n=1){e.style.transform=`translate(${t}px, ${o}px) scale(${n})`}function Ge(e,t,{scale:o,room:n,across:r=20}){t.forEach((s,c)=>{let l=t.flatMap(({x:w,y:v},S)=>w===s.x&&v===s.y?[S]:[]),a=Math.ceil(Math.sqrt(l.length)),p=Math.ceil(l.length/a),[i,u]=[l.indexOf(c),n/a],f=s.x+(i%a-(a-1)/2)*u,g=s.y+(Math.floor(i/a)-(p-1)/2)*u,m=e[c];m&&Zt(m,{x:f,y:g},Math.min(o,u/r))})}var Jo=(document.querySelector("link[rel=home]")?.getAttribute("href")??"").replace(/\/$/,"");var Ve="Your session has ended, so you have been signed out.";var Xt=6e3,eo=1500,to=90,ue=e=>e instanceof Error?e.message:String(e);function oo(e,t="note"){let o=d("p",{class:`toast ${t}`},e);return o.addEventListener("click",()=>o.remove()),document.querySelector(".toast")?.remove(),document.getElementById("toasts")?.prepend(o),setTimeout(()=>o.remove(),Math.max(Xt,e.length*to)),o}function P(e,t){let o=d("p",{class:"untaken",popover:"manual"},t);document.querySelector(".untaken")?.remove(),document.body.appendChild(o).showPopover();let{x:n,y:r,width:s}=e.getBoundingClientRect(),c=Math.min(n+(s-o.offsetWidth)/2,innerWidth-o.offsetWidth);o.style.translate=`${Math.max(c,0)}px ${Math.max(r-o.offsetHeight,0)}px`,setTimeout(()=>o.remove(),eo)}function Je(e){ue(e)!==Ve&&oo(ue(e),"error")}async function We(e,t,o){if(e.hasAttribute("data-busy"))return P(e,"Still working on it…");x(e,{"data-busy":!0});try{await t()}catch(n){o(n)}finally{x(e,{"data-busy":!1})}}function E(e,t,o={}){let n=r=>We(r.currentTarget,()=>t(r),Je);return d("button",{type:"button",...o,class:`button ${o.class??""}`,onclick:n},e)}var F=class extends Error{constructor(t,o){super(o),this.control=t}};function Ye(e){let{dataset:t}=document.documentElement;return t.idCount=String(Number(t.idCount??0)+1),`${e}-${t.idCount}`}function de(e,...t){let o=d("p",{class:"problem",role:"alert",id:Ye("problem")}),n=d("form",{class:"stack"},...t),r=n.lastElementChild,s=null;function c(){s&&x(s,{"aria-invalid":null,"aria-errormessage":null}),s=null,r?.before(O(o))}function l(a){if(a instanceof F&&a.control.isConnected){s=x(a.control,{"aria-invalid":"true","aria-errormessage":o.id});let p=s.closest(".inline");p?p.after(o):s.after(o),s.focus()}o.textContent=ue(a)}return c(),n.addEventListener("input",()=>s&&c()),n.addEventListener("submit",a=>{a.preventDefault(),c(),We(n,e,l)}),n}var pe=e=>d("button",{class:"button primary"},e);function X(e,t,o){let n=Ye("field");return d("div",{class:t.type==="checkbox"?"field check":"field"},d("label",{for:n},e),x(t,{id:n,"aria-describedby":o&&`${n}-help`}),o&&d("small",{id:`${n}-help`},o))}var Qe=(e,t,o={})=>d("select",o,Object.entries(e).map(([n,r])=>d("option",{value:n,selected:n===t},r))),Ae=e=>d("input",{type:"checkbox",checked:e});var h=e=>`${e<0?"−":""}$${Math.abs(e).toLocaleString("en-US")}`,b=({properties:e},t)=>e.find(o=>o.square===t),A=(e,t)=>e.flatMap(({group:o},n)=>o&&o===e[t]?.group?[n]:[]),G=(e,t,o)=>e.properties.filter(({square:n,owner:r})=>r===t&&o.includes(n)).length,U=e=>(e?.price??0)/2,Ke=e=>U(e)+Math.ceil(U(e)/10),Ze=(e,{players:t,properties:o},n)=>o.filter(({owner:r})=>r===n).reduce((r,{square:s,mortgaged:c})=>r+(e[s]?.price??0)-(c?U(e[s]):0),t[n]?.cash??0);function Xe(e,t,o){let{kind:n,rent:r}=e[o]??{},s=b(t,o);if(s?.mortgaged)return"No rent while mortgaged";let c=A(e,o),l=G(t,s?.owner,c),a=r??0;return n==="utility"?c.every(p=>b(t,p))?"Rent 10 × the dice, as both are owned":"Rent 4 × the dice, 10 × once both are owned":n==="railroad"?l<=1?`Rent ${h(a)}, doubled by each other railroad`:`Rent ${h(a*2**(l-1))}, with ${l} railroads`:l===c.length?`Rent ${h(2*a)}, with the whole group`:`Rent ${h(a)}, or ${h(2*a)} with the whole group`}var tt=(e,t,o)=>t==="mortgage"?{type:t,square:o,verb:"Mortgage",gain:U(e[o])}:{type:t,square:o,verb:"Redeem",gain:-Ke(e[o])},ot=({gain:e})=>e<0?`pay ${h(-e)}`:`get ${h(e)}`,je=(e,t)=>`${[t.verb,t.link,e[t.square]?.name].filter(Boolean).join(" ")}: ${ot(t)}`,et=(e,{type:t,square:o})=>e?.type===t&&"square"in e&&e.square===o;function no({squares:e,play:t},o,n){let{type:r,square:s}=n,c=()=>o.dealing===r||o.moves.some(p=>et(p,n)),a=E(null,({detail:p})=>{if(r==="sell"&&p===2)return P(a,"Double tap ignored");if(!c())return P(a,"Not possible just now");o.dealing=r,t({type:r,square:s})},{class:"small"});return{element:a,show(p){M(a,p,()=>[p.verb,d("small",{},ot(p))]),x(a,{"aria-label":je(e,p),"aria-disabled":String(!c()),"data-choice":c()&&(et(o.hint,p)?"hint":"")})}}}function ee(e,t,o){let n=d("div",{class:"deals"}),r=[];return{element:n,update(){let{board:s}=t,l=s&&e.ownSeats.includes(b(s,o)?.owner??-1)?e.dealsOn(s,o):[],a=l.map(({type:p})=>p);M(n,a,()=>(r=l.map(p=>no(e,t,p)),r.map(p=>p.element))),l.forEach((p,i)=>r[i]?.show(p))}}}var rt=(e,t,o,...n)=>$("svg",{class:`surface ${e}`,viewBox:`0 0 ${t} ${o}`},...n),st=(...e)=>$("g",{"aria-hidden":"true"},...e),B=({x:e,y:t},o,...n)=>$("g",{...o,transform:`translate(${e} ${t}) ${o.transform??""}`},...n),fe=(e,t,o={})=>$("text",{"font-size":t,...o},e),te=(e,t,o={})=>$("rect",{x:-e/2,y:-t/2,width:e,height:t,...o}),me=(e,t)=>$("path",{d:e,class:t});var nt=(e,t)=>[...e].length>t?`${[...e].slice(0,t-1).join("")}…`:e;function it(e,t){function o(r){let s=[...r.split(" ").at(-1)??""].slice(4-t);return[...r].length>t?nt(r,t-s.length)+s.join(""):r}let n=[r=>nt(r,t),o];return e.map(r=>n.find(s=>e.every(c=>c===r||s(c)!==s(r)))?.(r)??r)}var[V,oe,K,he]=[1e3,131,82,28],at={go:"M20 0h-40m14-14-14 14 14 14",chest:"M-18 14V-4q0-10 10-10H8q10 0 10 10v18zM-18-1h36M0-4v9",chance:"M-10-8c0-14 21-14 21 0C11 0 0-1 0 8m0 9v.5",tax:"M-14 16 14-16M-10-16a6 6 0 1 0 .1 0M10 4a6 6 0 1 0 .1 0",railroad:"M-13 10v-22q0-5 5-5H8q5 0 5 5v22zM-13-3h26M-6 4h.1M6 4h.1M-7 10l-7 8M7 10l7 8",utility:"M4-19-12 3H-1l-3 16L12-3H1z",jail:"M-18-18h36v36h-36zM-9-18v36M0-18v36M9-18v36",parking:"M-9 18v-36H2c15 0 15 21 0 21H-9",go_to_jail:"M-11 2a9 9 0 1 0 .1 0M11 2a9 9 0 1 0 .1 0M-11 2c-2-24 24-24 22 0"},ro={dark_purple:"#7a4a9e",light_blue:"#8fd0f2",pink:"#de4fa0",orange:"#f59331",red:"#e23b35",yellow:"#f7dc3a",green:"#23a35a",dark_blue:"#2560c4",railroad:"#6b6b6b",utility:"#b5ad9c"};function N(e,t){return t?.group&&e.style.setProperty("--group",ro[t.group]),e}function Ce(e){let[t,o]=[Math.floor(e/10),e%10],n=(V-oe)/2,[r,s]=[o?(5-o)*K:n,n];for(let c=0;c<t;c++)[r,s]=[-s,r];return{x:V/2+r,y:V/2+s}}var lt=(e,t)=>e.replace(/ (Avenue|Railroad)$/,"").match(/\S.{0,9}(?= |$)|\S+/g)?.map((o,n,r)=>fe(o,14,{class:"name",y:t+(n-(r.length-1)/2)*17,textLength:o.length>8&&K-8,lengthAdjust:"spacingAndGlyphs"}));function so(e,t){let{name:o,kind:n,price:r}=e,[s,c]=[Math.floor(t/10),t%10===0],l=at[n]&&me(at[n],`picture ${n}`),a=te(c?oe:K,oe,{class:"tile"}),[p,i]=[$("g",{class:"ownership"}),$("g")];if(c){let w=[B({x:0,y:-22},{transform:"scale(1.4)"},l),lt(o.replace(/ \/.*/,""),36)];return{element:B(Ce(t),{},a,...w),ownership:p,site:i}}let u=s===2?1:-1,f=s===2?0:s*90,g=(oe-he)/2;p.style.setProperty("--upright",`${-f}deg`);let m=B(Ce(t),{transform:`rotate(${f})`},a,n==="street"&&B({x:0,y:u*g},{},te(K,he,{class:"band"}),i),l&&B({x:0,y:u*36},{transform:`rotate(${-f})`,class:"emblem"},l),lt(o,l?-u*10:0),B({x:0,y:-u*g},{},r?fe(r,19,{class:"price"}):null,p),te(K-6,oe-6,{class:"outline",rx:5}));return{element:N(m,e),ownership:p,site:i}}var io=({owner:e,mortgaged:t})=>[te(K-12,he,{class:`strip seat-${e}`,rx:he/2}),B({x:t?-16:0,y:0},{transform:"scale(1.2)"},ce(e)),t&&fe("M",26,{x:16,class:"flag"})];function ao(e){return e===5?me("M-27 15V-7L0-17 27-7v22z","building hotel"):Array.from({length:e},(t,o)=>B({x:(o-(e-1)/2)*20,y:0},{},me("M-8 13V-5l8-10 8 10v18z","building house")))}function lo({square:e,jailTurns:t}){let{x:o,y:n}=Ce(e);return e!==10?{x:o,y:n}:t===null?{x:o-22,y:n+30}:{x:o+8,y:n-28}}var co=e=>Ue($("circle",{class:`pawn seat-${e}`,r:13}),B({x:0,y:0},{transform:"scale(.78)"},ce(e)));function ct(e,t,o){let n=e.map(so);n.forEach(({element:c},l)=>c.addEventListener("click",()=>o(l)));let r=Array.from({length:t},(c,l)=>co(l)),s=$("rect",{class:"felt",width:V,height:V});return{element:rt("",V,V,st(s,n.map(({element:c})=>c),r)),draw(c){let l=(p,i)=>!c.players[i]?.bankrupt;r.forEach((p,i)=>p.classList.toggle("bankrupt",!l(p,i)));let a=c.players.filter(l).map(lo);Ge(r.filter(l),a,{scale:2.5,room:92,across:22}),n.forEach(({element:p,ownership:i,site:u},f)=>{let g=b(c,f);p.classList.toggle("mortgaged",!!g?.mortgaged),M(i,g??null,()=>g&&io(g));let m=g?.buildings??0;M(u,m,()=>ao(m))})},mark(c,l){n.forEach(({element:a},p)=>a.classList.toggle(c,l.includes(p)))}}}function qe({squares:e,names:t,rentText:o,termsOf:n},r,s){let{name:c,kind:l,price:a,rent:p}=e[s]??{},i=b(r,s),u=d("b",{},c);if(l==="tax")return[u,d("p",{},`Pay ${c==="Income Tax"?"up to ":""}${h(p??0)}`)];if(l==="jail")return[u,d("p",{},`Prisoners roll doubles in ${3} tries, pay ${h(50)} or use a card`)];if(!a)return[u];let f=r.debt?.square===s?"Won, but not paid for":"For sale",g=i?[T(i.owner),t[i.owner]]:f;return[u,d("p",{},g,` · ${h(a)}`),d("p",{},o(r,s)),n?.(s)]}function uo(e,t,o){let[n,r]=[d("div",{class:"facts"}),ee(e,t,o)];return{number:o,content:[n,r.element],update(){let{board:s}=t;s&&M(n,[s.properties,s.debt],()=>qe(e,s,o)),r.update()}}}function po(e,t,o,n){let[r,s,c]=[e.squares[o],d("small"),ee(e,t,o)],l=d("span",{class:"grow"},r?.name,s);return{element:N(d("li",{},T(n),l,c.element),r),update(){t.board&&(s.textContent=`${e.names[n]} · ${e.rentText(t.board,o)}`),c.update()}}}function ut(e,t){let[o,n]=[d("div",{class:"deed"}),d("ul")],r,s=[],c=({owner:l})=>+!e.ownSeats.includes(l);return{card:o,list:d("details",{class:"card holdings"},d("summary",{},"Properties and mortgages"),n),update(){let l=(t.board?.properties??[]).map(({square:a,owner:p})=>({square:a,owner:p})).sort((a,p)=>c(a)-c(p)||a.owner-p.owner||a.square-p.square);M(n,l,()=>(s=l.map(({square:a,owner:p})=>po(e,t,a,p)),s.map(({element:a})=>a))),[r,...s].forEach(a=>a?.update())},inspect(l){r?.number!==l&&(r=uo(e,t,l),o.style.removeProperty("--group"),O(N(o,e.squares[l]),r.content),r.update())}}}var fo=/^(rolled|moved|turnStarted|created|started|joined|forSale|auctionOpened|bid|finished)$/,mo=["mortgaged","redeemed","built","sold"],ho=["auctionClosed","bought","passed"],go=e=>!fo.test(e.type)&&!(e.type==="paid"&&e.reason==="purchase"),dt=(e,t)=>e.flatMap(o=>t.includes(o.type)&&"square"in o?[o.square]:[])[0];function pt(e,t){let o={moves:[]},n=ct(e.squares,e.names.length,i=>p(i,!0)),r=ut(e,o),[s,c]=[d("p",{class:"round"}),d("div",{class:"news"})],l=d("div",{class:"middle"},s,t,r.card,c),a;function p(i,u){a=u?i:void 0,l.classList.toggle("tapped",u),r.card.hidden=i===void 0,i!==void 0&&r.inspect(i),n.mark("inspected",i===void 0?[]:[i])}return{element:d("div",{class:"monopoly-frame"},d("div",{class:"monopoly"},n.element,l)),list:r.list,shown:o,draw({board:i,events:u,seat:f},g){o.board=i,n.draw(i);let[m,w]=[dt(u,mo),u.filter(go).slice(-3)];o.dealing&&m===void 0&&Object.assign(o,{moves:[],dealing:void 0}),r.update();let v=u.some(({type:k})=>k==="started")?f:u[0]?.seat??f,S=u[0]?.type==="rolled"||!w.length?i.players[v??0]?.square:void 0;(m===void 0||m!==a)&&p(g??m??dt(u,ho)??S,!1);let y=f!==null&&[T(f),h(i.players[f]?.cash??0)];O(s,d("span",{},`Round ${i.round} of ${e.rounds}`),y),O(c,w.map(k=>d("p",{class:k.type==="drew"&&`drawn ${k.deck}`},k.text)))},offer(i,u){if(o.dealing&&!i.length)return r.update();Object.assign(o,{moves:i,hint:u,dealing:void 0});let f=m=>m.flatMap(w=>"square"in w?[w.square]:[]),g=f(u?[u]:[]);n.mark("offered",f(i)),n.mark("hinted",g),r.update(),g.forEach(m=>p(m,!0))}}}var ft=(e,t,o,n)=>E(e,()=>n(t),{class:t.type==="endTurn"||t.type==="buy"?"primary":"","data-choice":t.type===o?.type?"hint":""});var Ln=document.querySelector("meta[name=application-name]")?.getAttribute("content")??"",j=(e,t)=>`${e} ${t}${e===1?"":"s"}`,mt=e=>new Intl.ListFormat("en-GB").format(e);var yo=["forSale","passed","auctionOpened","bid","debtOpened","debtClosed","offered","tradeOffered"];function ht(e){return yo.includes(e.type)||e.type==="paid"&&e.reason==="purchase"?!1:e.type==="bankrupt"||void 0}function gt({players:e,round:t},o){if(e.filter(({bankrupt:n})=>!n).length!==1)return`${t<o?"Only the computer is left":"The last round is over"}, and the highest net worth wins.`}function yt({players:e},t,o){let n=e[t]?.jailTurns??null;if(n===null)return;let r=a=>o.some(p=>p.type===a),s=["roll doubles"];r("payFine")&&s.push(`pay ${h(50)}`),r("useCard")&&s.push("use your card"),r("offer")&&s.push("buy a card");let c=new Intl.ListFormat("en-GB",{type:"disjunction"}).format(s),l=n+1===3?` A miss now costs ${h(50)}, and frees you.`:"";return`In jail, try ${n+1} of ${3}: ${c}.${l}`}function wt({players:e},t,o){let{cash:n=0,jailTurns:r=null,jailCards:s=0,bankrupt:c}=e[t]??{};return c?"Bankrupt":[h(n),`worth ${h(o)}`,r!==null&&"in jail",s&&j(s,"jail card")].filter(Boolean).join(" · ")}var xt=({players:e},t,o)=>e.flatMap(({square:n,bankrupt:r},s)=>r?[]:[`${o[s]} is on ${t[n]?.name}.`]).join(" ");function bt({events:e}){let[t]=e;if(t?.type!=="rolled")return;let o=e.find(s=>s.type==="jailed");if(o)return o.reason==="doubles"?"a third doubles means jail":"going to jail ends the turn";let n=e.find(s=>s.type==="stayedInJail");if(n)return`no doubles, so still in jail after try ${n.tries} of ${3}`;let r=e.find(s=>s.type==="released");return r?.by==="doubles"?"doubles open the jail, but earn no other roll":r?`no doubles on the last try, so leaving jail costs ${h(50)}`:t.dice[0]===t.dice[1]?"doubles earn another roll":void 0}var vt=e=>Math.min(150,1200/e);var wo={chance:9,chest:11};function*ye(e,t){let o=e.players[t.seat??-1];if(o)switch(t.type){case"moved":{let n=t.backwards?-1:1,r=(n*(t.to-t.from)+40)%40;for(let s=1;s<=r;s++)o.square=(t.from+n*s+40)%40,yield vt(r);return yield 250}case"drew":return t.card===wo[t.deck]&&o.jailCards++,yield 1500;case"paid":{let[n,r]=[e.players[t.payer??-1],e.players[t.payee??-1]];return n&&(n.cash-=t.amount),r&&(r.cash+=t.amount),yield 450}case"bought":return e.properties.push({square:t.square,owner:t.seat??0,mortgaged:!1}),e.properties.sort((n,r)=>n.square-r.square),yield 450;case"mortgaged":case"redeemed":return Object.assign(b(e,t.square)??{},{mortgaged:t.type==="mortgaged"}),yield 200;case"jailed":return Object.assign(o,{square:10,jailTurns:0}),yield 700;case"stayedInJail":return o.jailTurns=t.tries,yield 400;case"released":return o.jailTurns=null,t.by==="card"&&o.jailCards--,yield 400}}function $t(e,t){if(e.type==="released")return e.by==="card";let o=t?.type==="rolled"||t?.type==="debtClosed";return e.type==="paid"&&e.reason==="fine"&&!o}var J=({deeds:e},t)=>e.find(o=>o.square===t),W=(e,t)=>J(e,t)?.houseCost??0,C=({players:e},t)=>e[t]?.cash??0,R=({properties:e},t)=>e.filter(({owner:o})=>o===t).map(({square:o})=>o),L=(e,t)=>b(e,t)?.buildings??0,I=({squares:e},t,o)=>A(e,o).reduce((n,r)=>n+L(t,r),0);function Mt({squares:e},t,o){let n=A(e,o);return G(t,b(t,o)?.owner,n)===n.length}var se=(e,t,o)=>W(e,o)>0&&Mt(e,t,o),St=(e,t,o)=>R(t,o).reduce((n,r)=>n+L(t,r)*W(e,r),Ze(e.squares,t,o)),z=(e,t,o)=>R(t,o).reduce((n,r)=>n+kt(e,t,r),C(t,o)),kt=(e,t,o)=>L(t,o)*W(e,o)/2+(b(t,o)?.mortgaged?0:U(e.squares[o]));function we(e,t,o){let[n,r]=[L(t,o),J(e,o)?.rents??[]];return n>0?`Rent ${h(r[n]??0)}, with ${n===5?"a hotel":j(n,"house")}`:e.squares[o]?.kind!=="utility"||b(t,o)?.mortgaged?Xe(e.squares,t,o):Mt(e,t,o)?`Rent ${r[1]} × the dice, with both utilities`:`Rent ${r[0]} × the dice, or ${r[1]} × with both utilities`}var Ne=(e,t)=>L(e,t)===5&&e.houses<4,Be=({squares:e},t,o)=>A(e,o).reduce((n,r)=>n+L(t,r)%5,t.houses);function Re(e,t,o,n){let r=W(e,n);if(o==="build")return{type:o,square:n,verb:"Build",link:"on",gain:-r};if(o!=="sell")return tt(e.squares,o,n);if(!Ne(t,n))return{type:o,square:n,verb:"Sell",link:"a building on",gain:r/2};let s=I(e,t,n)-Be(e,t,n);return{type:o,square:n,verb:`Sell ${s}`,link:"buildings in the group of",gain:s*r/2}}function Ot(e,t,o){return(t.debt!==null||t.forSale!==null?["sell","mortgage"]:["build","sell","mortgage","redeem"]).filter(s=>s==="mortgage"||s==="redeem"||se(e,t,o)).map(s=>Re(e,t,s,o))}var Le=(e,t,o)=>b(t,o)?.mortgaged?J(e,o)?.transferFee??0:0,Z=e=>({cash:0,squares:[],jailCards:0,...e}),Y=({from:e,to:t,give:o,take:n})=>[{seat:e,gives:o,gets:n},{seat:t,gives:n,gets:o}],Ie=(e,t,{gets:o})=>o.squares.reduce((n,r)=>n+Le(e,t,r),0),ie=(e,t,o)=>C(t,o.seat)+o.gets.cash-o.gives.cash-Ie(e,t,o);function Et(e,t,o){return[...R(t,o.seat).filter(s=>!o.gives.squares.includes(s)),...o.gets.squares].reduce((s,c)=>s+kt(e,t,c),ie(e,t,o))}var xo=["building","sale","mortgage","redeem"],bo=["passed","bid","built","sold","mortgaged","redeemed","tradeOffered","tradeAccepted","tradeDeclined"];function Ct(e,t){return e.type==="bought"?t?.type!=="auctionClosed"&&t?.type!=="debtClosed":bo.includes(e.type)||$t(e,t)}function At(e,t,o){e.properties=e.properties.flatMap(n=>t.includes(n.square)?o===null?[]:[{...n,owner:o}]:[n])}function jt({players:e},t,o){let n=e[t??-1];n&&(n.jailCards+=o)}function*vo(e,t,o){let n=t.seat??0;switch(t.type){case"turnStarted":n<(o??0)&&e.round++;return;case"paid":t.pot&&(e.pot+=t.payer===null?-t.amount:t.amount);for(let r of ye(e,t))yield xo.includes(t.reason)?100:r;return;case"forSale":return e.forSale=t.square,yield 300;case"passed":return e.forSale=null,yield 300;case"bought":e.forSale=null,yield*ye(e,t),Object.assign(b(e,t.square)??{},{buildings:0});return;case"auctionOpened":return e.auction={square:t.square,waiting:[...t.waiting]},yield 300;case"bid":e.auction&&(e.auction.waiting=e.auction.waiting.filter(r=>r!==n));return;case"auctionClosed":return e.auction=null,yield 1800;case"built":case"sold":return Object.assign(b(e,t.square)??{},{buildings:t.buildings}),Object.assign(e,{houses:t.houses,hotels:t.hotels}),yield 200;case"tradeOffered":return e.trade=t.trade,yield 1200;case"tradeAccepted":e.trade=null;for(let r of Y(t.trade))At(e,r.gets.squares,r.seat),jt(e,r.seat,r.gets.jailCards-r.gives.jailCards);return yield 1200;case"tradeDeclined":return e.trade=null,yield 700;case"debtOpened":return e.debt={seat:n,to:t.to,amount:t.amount,square:t.square},yield 900;case"debtClosed":return e.debt=null,yield 300;case"bankrupt":return At(e,t.squares,t.to),jt(e,t.to,t.jailCards),Object.assign(e.players[n]??{},{bankrupt:!0,jailTurns:null,jailCards:0}),yield 1800;default:yield*ye(e,t)}}function*Tt(e,t,o,n){for(let r of vo(t,o,n))t.players.forEach((s,c)=>s.netWorth=St(e,t,c)),yield r}var $o={play:"M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",lobby:"M3 21h18M6 21V4h12v17M14 12v1",games:"M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",trophy:"M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 14v6M8 20h8",bracket:"M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6",friends:"M9 11a3.5 3.5 0 1 1 .1 0M3 20a6 6 0 0 1 12 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5a6 6 0 0 1 3 5.5",person:"M12 12a4 4 0 1 1 .1 0M5 21a7 6 0 0 1 14 0",first:"M6 6v12M17 6l-6 6 6 6",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",last:"M18 6v12M7 6l6 6-6 6",run:"M8 5l11 7-11 7z",pause:"M9 6v12M15 6v12",close:"M6 6l12 12M18 6L6 18",link:"M10 14l4-4M8 11l-2 2a3.5 3.5 0 0 0 5 5l2-2M16 13l2-2a3.5 3.5 0 0 0-5-5l-2 2",hint:"M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z"},qt=e=>$("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},$("path",{d:$o[e]}));var Mo=({seat:e,board:{round:t,players:o,properties:n,forSale:r,auction:s,trade:c,debt:l}})=>JSON.stringify([[e,t,r,s?.square,c,l],o.map(({square:a,jailCards:p})=>[a,p]),n.map(({square:a,owner:p})=>[a,p])]);function Nt(e,t,o){let n=d("div",{class:"sheet-holder"}),r=new Map,s=null,c,l=null,a="",p=[];function i(m){m!==s&&(s=m,O(n,m?.frame),m?.update(),m?.frame.focus({preventScroll:!0}),o())}function u(){let m=document.querySelector(".sheet-opener[aria-expanded=true]");i(null),m instanceof HTMLElement&&m.focus({preventScroll:!0})}function f(m,w,v){let S=d("div",{class:"sheet",role:"region",tabindex:-1}),{title:y,content:k,update:Oe}=m({table:e,shown:t,seat:w,events:p,board:()=>t.board??v,isOpenMove:Ee=>c?.seat===w&&c.openMoves.includes(Ee),focus:()=>S.focus({preventScroll:!0}),close:u});S.addEventListener("keydown",({key:Ee})=>Ee==="Escape"&&u());let Yt=E(qt("close"),u,{class:"quiet","aria-label":"Close"});return O(x(S,{"aria-label":y}),d("div",{class:"sheet-title"},d("h2",{},y),Yt),k),{make:m,seat:w,occasion:a,frame:S,update:Oe}}function g(m,w){if(!t.board)return;let v=r.get(m),S=v?.occasion===a&&v.seat===w?v:f(m,w,t.board);r.set(m,S),i(S)}return{element:n,open:g,putAside:u,isOpen:m=>s?.make===m,prompt(m,w){l!==w&&g(m,w),l=w},draw(m){let[w,{auction:v}]=[a,m.board];[a,p]=[Mo(m),m.events];let S=v&&l!==null&&!v.waiting.includes(l);if(a===w&&!S)return s?.update();l=null,i(null)},offer(m){c=m,s?.update()}}}var Bt=e=>d("dl",{class:"figures"},Object.entries(e).map(([t,o])=>d("div",{},d("dt",{},t),d("dd",{},o)))),H=(...e)=>d("div",{class:"sheet-body",tabindex:0},...e),Q=(...e)=>d("div",{class:"sheet-foot"},...e);var _=({names:e},t)=>it(e,12)[t]??"",xe=({ownSeats:e},t)=>e.length===1&&e[0]===t,D=(e,t,o)=>xe(e,t)?`You ${o}`:`${_(e,t)} ${o}s`,be=(e,t)=>xe(e,t)?"Your":`${_(e,t)}’s`,ve=(e,t)=>t===null?"the bank":_(e,t);function $e({squares:e},t){let o=e[t]?.group??"";return o==="railroad"?"Railroads":o==="utility"?"Utilities":`${o.charAt(0).toUpperCase()}${o.slice(1).replace("_"," ")} group`}function Rt(e,{cash:t,squares:o,jailCards:n}){let r=o.map(s=>e.squares[s]?.name??"");return n&&r.push(j(n,"jail card")),t&&r.push(h(t)),mt(r)||"nothing"}function Me({layout:e,options:t,names:o},n,r){switch(n.type){case"build":case"sell":case"mortgage":case"redeem":return je(e.squares,Re(e,r,n.type,n.square));case"buy":return`Buy for ${h(e.squares[r.forSale??-1]?.price??0)}`;case"pass":return t.auctions?"Auction it":"Pass";case"bid":return n.amount?`Bid up to ${h(n.amount)}`:"Stay out";case"trade":{let[s,c]=[Rt(e,Z(n.give)),Rt(e,Z(n.take))];return`Offer ${o[n.seat]} ${s} for ${c}`}case"accept":return"Accept";case"decline":return"Decline";case"payFine":return`Pay ${h(e.fine)}`;case"useCard":return"Use card";case"endTurn":return"End turn"}}function Lt({auction:e,trade:t,debt:o}){return e?"bid":t?"answer":o?"raise cash":void 0}function So({layout:e},t,o,n){let{squares:r}=e,[s,c]=[r[n]?.price??0,C(t,o)],l=r[n]?.name,a=z(e,t,o);if(a>c&&a<s)return`${l} costs ${h(s)}, and you could raise only ${h(a)}.`;if(c<s)return`${l} costs ${h(s)}, and you have ${c?`only ${h(c)}`:"no cash"}.`;let p=A(r,n),i=G(t,o,p);return`${l} is for sale.${i?` You hold ${i} of its group of ${p.length}.`:""}`}function ko({layout:e},t,o){return(t.players.some(({jailCards:r})=>r)||t.properties.some(({square:r})=>!I(e,t,r)))&&!o.includes("trade")&&`You have made all ${e.offersPerTurn} of your offers.`}function It(e,t,o,n,{openMoves:r}){if(t.forSale!==null)return So(e,t,o,t.forSale);if(t.auction)return"Bid in secret, or stay out.";if(t.trade)return"Accept the offer, or decline it.";let s=t.debt?`You owe ${h(t.debt.amount)}.`:Oo(t,o,n);return[ko(e,t,r),s].filter(Boolean).join(" ")}function Oo(e,t,o){let n=r=>o.some(s=>s.type===r);return n("endTurn")?n("build")?"Build, or end your turn.":n("redeem")?"Redeem a mortgage, or end your turn.":void 0:yt(e,t,o)}function Eo({table:e,board:t},o){let[{players:n,auction:r},s]=[t(),A(e.squares,o)];return n.flatMap(({cash:c},l)=>{let a=z(e.layout,t(),l);if(!a)return[];let p=G(t(),l,s),i=[a>c&&`${h(c)} in cash`,p&&`holds ${p} of ${s.length}`,!r?.waiting.includes(l)&&"answered"],u=d("span",{class:"grow"},xe(e,l)?"You":_(e,l));return[d("li",{},T(l),u,d("small",{},i.filter(Boolean).join(" · ")),d("b",{},h(a)))]})}var zt=e=>{let{table:t,shown:o,seat:n,board:r}=e,[s,c]=[r().auction?.square??0,C(r(),n)],l=z(t.layout,r(),n),a=d("input",{type:"number",inputmode:"numeric",min:1,max:l,autocomplete:"off",oninput:f}),p=d("p",{class:"warning",role:"status"}),i=d("ul",{class:"bidders"}),u;function f(){let y=a.validity.valid?a.valueAsNumber-c:0,k=`If this wins, you may have to raise ${h(y)} before you get the property.`;M(p,y,()=>y>0&&k)}function g(y){e.isOpenMove("bid")&&t.play({type:"bid",amount:y})}function m(){if(!a.value||!a.validity.valid)throw new F(a,`Bid whole dollars from $1 to ${h(l)}, or stay out.`);g(a.valueAsNumber)}let[w,v]=[pe("Bid"),E("Stay out",()=>g(0))],S=de(m,H(N(d("div",{class:"deed"},qe(t,r(),s)),t.squares[s]),d("p",{class:"help"},"Name the most that you would pay. The highest bid wins, and pays just enough to beat the next."),d("div",{},d("h3",{},"The most that each could bid"),i)),Q(p,X(`${be(t,n)} bid, up to ${h(l)}`,a),w,v));return{title:"Secret auction",content:x(S,{novalidate:!0}),update(){M(i,r().auction?.waiting,()=>Eo(e,s));let y=o.hint?.type==="bid"?o.hint.amount:void 0;y&&o.hint!==u&&(a.value=String(y)),u=o.hint,f();let k=e.isOpenMove("bid");x(w,{"aria-disabled":String(!k),"data-choice":!!y&&"hint"}),x(v,{"aria-disabled":String(!k),"data-choice":k&&(y===0?"hint":"")})}}};function ze({layout:e},t,o){let n=[h(e.squares[o]?.price??0)];return b(t,o)?.mortgaged&&n.push("mortgaged"),I(e,t,o)&&n.push("group is built on"),d("span",{class:"grow"},e.squares[o]?.name," ",d("small",{},n.join(" · ")))}function Ht(e,t,o,...n){let r=[...o.map(s=>N(d("li",{},ze(e,t,s)),e.squares[s])),...n.flatMap(s=>s?[d("li",{},d("b",{},s))]:[])];return d("ul",{class:"goods"},r.length?r:d("li",{},"Nothing"))}function _t({layout:e},t,o){let n=t.filter(r=>A(e.squares,r).every(s=>o.includes(s)));return[...new Set(n.map(r=>$e(e,r).toLowerCase()))]}var Ao=(e,t)=>t>=e?`Then pays the debt of ${h(e)}`:`Still ${h(e-t)} to raise for the debt`;function jo(e,t,o){let{seat:n,gives:r,gets:s}=o,c=R(t,n),l=c.filter(m=>!r.squares.includes(m)),a=(t.players[n]?.jailCards??0)-r.jailCards,[p,i]=[Ie(e.layout,t,o),ie(e.layout,t,o)],u=s.squares.filter(m=>Le(e.layout,t,m)).length,f=m=>m>0&&j(m,"jail card"),g=[..._t(e,s.squares,[...l,...s.squares]).map(m=>`Completes the ${m}`),..._t(e,r.squares,c).map(m=>`Loses the whole ${m}`)];return d("div",{class:"side"},d("h3",{},T(n),D(e,n,"get")),Ht(e,t,s.squares,f(s.jailCards),s.cash>0&&`${h(s.cash)} in cash`),d("div",{class:"effects"},g.map(m=>d("p",{},d("b",{},m))),p>0&&d("p",{},`${h(p)} fee to the bank for ${j(u,"mortgage")}`),d("p",{class:i<0&&"problem"},`Cash ${h(C(t,n))} → ${h(i)}`),t.debt?.seat===n&&d("p",{},Ao(t.debt.amount,i))),d("h4",{},D(e,n,"keep")),Ht(e,t,l,f(a)))}function Se(e,t,o,n){let r=n===o.from?Y(o):Y(o).reverse();return d("div",{class:"sides outcome"},r.map(s=>jo(e,t,s)))}var Co=800,Dt=({table:e,shown:t,seat:o,board:n})=>{let{trade:r}=n(),s=!1;setTimeout(()=>{s=!0,i()},Co);let c=u=>t.moves.some(f=>f.type===u)&&(s||u==="decline"),l=(u,f)=>c(u)?e.play({type:u}):P(f,"One moment…"),a=(u,f,g)=>({type:u,element:E(f,({currentTarget:m})=>l(u,m),{class:g})}),p=[a("decline","Decline",""),a("accept","Accept","primary")];function i(){for(let{type:u,element:f}of p){let g=t.hint?.type===u?"hint":"";x(f,{"aria-disabled":String(!c(u)),"data-choice":c(u)&&g})}}return{title:`Offer from ${_(e,r?.from??0)}`,content:[H(r&&Se(e,n(),r,o)),Q(p.map(({element:u})=>u))],update:i}};function ke({table:e,seat:t,board:o,events:n}){let{debt:r,forSale:s}=o();if(r){let i=`${D(e,t,"owe")} ${ve(e,r.to)}`,f=[n.findLast(({type:v})=>v==="moved"||v==="drew"),n.findLast(({type:v})=>v==="debtOpened")].flatMap(v=>v?.text??[]),g=e.squares[r.square??-1]?.name,m=g?`, and ${g} is then handed over`:"",w=[...f,`It is paid as soon as the cash covers it${m}.`].join(". ");return{title:i,name:"Debt",amount:r.amount,help:w}}let c=e.squares[s??-1],l=c?.price??0,p=z(e.layout,o(),t)>=l?"You can buy it once your cash covers the price.":"You cannot raise enough to buy it.";return c&&{title:`Cash for ${c.name}`,name:"Price",amount:l,help:p}}var Pt=(e,t)=>!ke(e)||!b(e.board(),t)?.mortgaged;function To(e,t){let[{layout:o},n,[r=0]]=[e.table,e.board(),t],s=A(o.squares,r).length;if(!se(o,n,r))return`${t.length} of ${s}${W(o,r)?", too few to build":""}`;if(t.some(l=>Ne(n,l)))return`A sale leaves ${j(Be(o,n,r),"house")}`;if(ke(e))return I(o,n,r)?"Sell evenly, then mortgage":"No buildings";if(t.some(l=>b(n,l)?.mortgaged))return"Redeem all to build";let c=Math.min(...t.map(l=>L(n,l)));return c===5?"Fully built":c===4&&!n.hotels?"The bank has no hotels":c<4&&!n.houses?"The bank has no houses":C(n,e.seat)<W(o,r)?"Too little cash to build":"Build and sell evenly"}function qo(e,t){let[{layout:o},n]=[e.table,e.board()],r=J(o,t)?.rents[L(n,t)+1],s=r&&se(o,n,t)&&!b(n,t)?.mortgaged;return`${we(o,n,t)}${s&&!ke(e)?`; next ${h(r)}`:""}`}function No(e,t){let[o,n]=[d("small"),ee(e.table,e.shown,t)];return{element:d("li",{},d("span",{},e.table.squares[t]?.name),o,n.element),update(){o.textContent=qo(e,t),n.update()}}}function Bo(e,t){let[o=0]=t,n=t.filter(a=>Pt(e,a)),[r,s]=[d("small"),n.map(a=>No(e,a))],c=d("ul",{},s.map(({element:a})=>a)),l=d("div",{class:"group"},d("h3",{},$e(e.table.layout,o),r),c);return{element:N(l,e.table.squares[o]),update(){r.textContent=To(e,t),s.forEach(a=>a.update())}}}var ae=e=>{let{table:t,seat:o,board:n}=e,r=ke(e),s=R(n(),o),c=([i=0])=>+(se(t.layout,n(),i)===!!r),l=s.map(i=>A(t.squares,i).filter(u=>s.includes(u))).filter(([i],u)=>i===s[u]).filter(i=>i.some(u=>Pt(e,u))).sort((i,u)=>c(i)-c(u)).map(i=>Bo(e,i)),a=d("div",{role:"status"}),p=H(r&&d("p",{class:"help"},r.help),l.map(({element:i})=>i));return{title:r?.title??`${be(t,o)} properties`,content:[a,p],update(){let i=C(n(),o),u=r?{[r.name]:h(r.amount),Cash:h(i),"Still to raise":h(Math.max(0,r.amount-i))}:{Cash:h(i),"Bank’s houses":n().houses,"Bank’s hotels":n().hotels};M(a,u,()=>Bt(u)),l.forEach(f=>f.update()),p.querySelector("[data-choice=hint]")?.scrollIntoView({block:"nearest"})}}};function Ft({table:e,board:t},o){let n=d("input",{type:"number",inputmode:"numeric",min:0,placeholder:0,autocomplete:"off"}),r=X("Cash",n),s=i=>I(e.layout,t(),i)>0,c=R(t(),o).sort((i,u)=>Number(s(i))-Number(s(u))).map(i=>({square:i,box:Ae(!1),about:d("span")})),l=Array.from({length:t().players[o]?.jailCards??0},()=>Ae(!1)),a=[...l.map(i=>d("li",{},d("label",{},i,"Jail card"))),...c.map(({square:i,box:u,about:f})=>N(d("li",{},d("label",{},u,f)),e.squares[i]))],p=D(e,o,"give");return{element:d("div",{class:"side",role:"group","aria-label":p},d("h3",{},T(o),p),r,d("ul",{class:"goods"},a.length?a:d("li",{},"No properties"))),cash:n,update(){let i=C(t(),o);x(n,{max:i}),n.labels?.[0]?.replaceChildren(`Cash, up to ${h(i)}`);for(let{square:u,box:f,about:g}of c)f.disabled=s(u),f.disabled&&(f.checked=!1),M(g,t().properties,()=>ze(e,t(),u))},read(){if(!n.validity.valid)throw new F(n,`Give whole dollars, up to ${h(C(t(),o))}.`);return{cash:n.valueAsNumber||0,squares:c.filter(({box:i})=>i.checked).map(({square:i})=>i),jailCards:l.filter(i=>i.checked).length}},write(i){n.value=i.cash?String(i.cash):"",c.forEach(({square:u,box:f})=>f.checked=i.squares.includes(u)),l.forEach((u,f)=>u.checked=f<i.jailCards)}}}function Ro(e){let{table:t,seat:o,board:n}=e,r=n().players.flatMap(({bankrupt:i},u)=>i||u===o?[]:[u]),s=Qe(Object.fromEntries(r.map(i=>[i,t.names[i]??""])),""),c=d("div",{class:"sides"}),l=Ft(e,o),a=l;function p(){a=Ft(e,Number(s.value)),O(c,l.element,a.element),a.update()}return p(),s.addEventListener("change",p),c.addEventListener("input",({target:i})=>{i===l.cash&&(a.cash.value=""),i===a.cash&&(l.cash.value="")}),{element:H(r.length>1&&X("Trade with",s),c),update:()=>[l,a].forEach(i=>i.update()),read:()=>({from:o,to:Number(s.value),give:l.read(),take:a.read()}),write(i,u,f){s.value=String(i),p(),l.write(u),a.write(f)}}}function Lo({table:e,board:t},o){let n=Y(o);if(n.every(({gives:r})=>!r.squares.length&&!r.jailCards))throw new Error("Choose at least one property or jail card.");for(let r of n){let s=-ie(e.layout,t(),r);if(s>0)throw new Error(`${D(e,r.seat,"need")} ${h(s)} more for the fee on mortgaged property.`);let{debt:c}=t(),l=c?.seat===r.seat?c.amount-Et(e.layout,t(),r):0;if(l>0)throw new Error(`After that trade, ${h(l)} of the debt could not be raised.`)}}var He=e=>{let{table:t,shown:o,seat:n,board:r}=e,s=Ro(e),c=d("small",{class:"grow"},`Up to ${t.layout.offersPerTurn} offers ${r().debt?"for a debt":"a turn"}`),l=de(w,s.element,Q(c,pe("Review offer"))),a=H(),p=E("Send offer",v,{class:"primary","data-choice":!0}),i=E("Change",()=>m(null),{"data-choice":!0}),u=d("div",{class:"stack",hidden:!0},a,Q(i,p)),f=null,g;function m(y){f=y,[l.hidden,u.hidden]=[y!==null,y===null],S(),e.focus()}function w(){let y=s.read();Lo(e,y),m(y)}function v(){if(!f||!e.isOpenMove("trade"))return;let{to:y,give:k,take:Oe}=f;m(null),e.close(),t.play({type:"trade",seat:y,give:k,take:Oe})}function S(){let{hint:y}=o;if(y?.type==="trade"&&y!==g)return g=y,s.write(y.seat,Z(y.give),Z(y.take)),m(s.read());s.update(),M(a,[f,r()],()=>f&&Se(t,r(),f,n)),x(p,{"aria-disabled":String(!e.isOpenMove("trade"))})}return{title:"Offer a trade",content:[x(l,{novalidate:!0}),u],update:S}};function Io({auction:e,trade:t,debt:o}){return e?{make:zt,label:"Back to the auction",isQuestion:!0}:t?{make:Dt,label:"Back to the offer",isQuestion:!0}:o?{make:ae,label:"Raise the cash",isQuestion:!0}:void 0}var Ut=({openMoves:e})=>e.includes("trade")?[{make:He,label:"Trade"}]:[];function zo({layout:e},t,o,n){let r=l=>o.some(a=>a.type===l),s=o.some(l=>"square"in l);return t.forSale!==null?z(e,t,n.seat)>=(e.squares[t.forSale]?.price??0)&&!r("buy")?[{make:ae,label:"Raise cash"}]:[]:[...s?[{make:ae,label:r("build")?"Build":"Manage"}]:[],...Ut(n)]}function Gt(e,t){let o=[],n,r=Nt(e,t,s);function s(){for(let{make:a,label:p,isQuestion:i,element:u}of o){let f=r.isOpen(a);x(u,{"aria-expanded":String(f)}),u.textContent=i&&f?"See board":p,u.classList.toggle("primary",!!i&&!f)}}function c(a,p){return o=a.map(i=>{function u(){r.isOpen(i.make)?r.putAside():r.open(i.make,p),r.element.parentElement?.scrollIntoView({block:"nearest"})}let f={class:"sheet-opener","data-choice":i.isQuestion};return{...i,element:E(i.label,u,f)}}),s(),o.map(({element:i})=>i)}function l(a,p){!a||a===n||(n=a,"square"in a&&r.open(ae,p),a.type==="trade"&&r.open(He,p))}return{sheets:r,offer(a,p,i,u){if(r.offer(u),!u)return null;let f=Io(p);return f&&r.prompt(f.make,u.seat),l(i,u.seat),f?c([f,...Ut(u)],u.seat):[...a.filter(m=>!("square"in m)).map(m=>ft(Me(e,m,p),m,i,e.play)),...c(zo(e,p,a,u),u.seat)]}}}function Ho(e,{auction:t,debt:o}){if(o)return`${_(e,o.seat)} owes ${ve(e,o.to)} ${h(o.amount)}`;if(!t)return;let n=e.ownSeats.length===1&&t.bid;return n?`Auction: you bid up to ${h(n)}`:"Auction"}function Vt(e,t){let o=e.options.parkingPot&&[" · ",d("b",{},`Pot ${h(t.pot)}`)],n=t.players.flatMap(({bankrupt:s},c)=>s?[d("span",{role:"img","aria-label":e.names[c]},T(c))]:[]),r=Ho(e,t);return[d("p",{},`Bank: ${j(t.houses,"house")}, ${j(t.hotels,"hotel")}`,o),n.length>0&&d("p",{},"Bankrupt: ",n),r&&d("p",{class:"pending"},r)]}function _o(e){return e===5?"Hotel":e===1?"1 house":String(e)}function Jt(e,t){let{rents:o=[],houseCost:n=null,mortgage:r=0}=J(e,t)??{},s=n?o.map((p,i)=>({heading:_o(i),rent:p})).slice(1):o.map((p,i)=>({heading:`${i+1} held`,rent:p})),c=d("dl",{class:"rents"},s.map(({heading:p,rent:i})=>d("div",{},d("dt",{},p),d("dd",{},h(i))))),l=[n&&`Each building ${h(n)}`,`Mortgage ${h(r)}`],a=e.squares[t]?.kind==="utility";return d("div",{class:"deed-terms"},!a&&c,d("p",{},l.filter(Boolean).join(" · ")))}var Wt=le`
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
`;var Do=[{5:0,16:3,18:3,19:4,31:0},{6:5,8:5,9:5,24:0,28:0},{11:0,25:0,37:2,39:2}],qs={blurb:"Buy, bid, trade and build hotels, until all your rivals are bankrupt.",rules:["Roll two dice and move. Passing Go pays $200. On a rival’s property you pay rent.","Buy a free property that you land on, or let it go to auction. Everybody bids once, in secret. The highest bid wins, and pays $1 more than the next, but never more than itself.","You may bid all that you could raise. If you win and are short, you owe the bank, and get the property once you have paid.","A whole colour group doubles its rent, and lets you build on it evenly: four houses on a street, then a hotel. The bank has only 32 houses and 12 hotels.","A hotel that is sold becomes four houses. If the bank has too few, its group shares what houses there are, and the rest is sold.","In your own turn you may build, sell buildings at half their cost, mortgage for half the price, redeem for 10% more, and offer up to three trades.","Doubles roll again, but three in a row send you to jail. To get out, roll doubles, pay $50, or use a card.","If you owe more than your cash, sell, mortgage or offer up to three trades until you can pay. If selling and mortgaging cannot be enough, you are bankrupt.","The last player left wins. After the last round, the highest net worth does.","Tap any square to see its deed."],sample:{seats:3,board:{round:24,doubles:0,pot:0,houses:18,hotels:9,players:[39,14,22].map(e=>({square:e,cash:640,jailTurns:null,jailCards:0,netWorth:2500,bankrupt:!1})),properties:Do.flatMap((e,t)=>Object.entries(e).map(([o,n])=>({square:Number(o),owner:t,mortgaged:!1,buildings:n}))),forSale:null,auction:null,trade:null,debt:null}},styles:[Pe,Wt],beginsMove:Ct,isSecret:e=>e.auction!==null,create({layout:e,options:t,names:o,ownSeats:n,play:r}){let s={layout:e,options:t,names:o,ownSeats:n,play:r,squares:e.squares,rounds:t.rounds,rentText:(i,u)=>we(e,i,u),dealsOn:(i,u)=>Ot(e,i,u),termsOf:i=>Jt(e,i)},c=d("div",{class:"notes"}),l=pt(s,c),a=Gt(s,l.shown),p=d("div",{class:"full-monopoly"},a.sheets.element,l.element);return{element:p,panel:l.list,draw(i){let{board:u}=i,f=u.forSale??u.auction?.square??u.debt?.square??null;p.classList.toggle("on-sale",f!==null),l.draw(i,f),M(c,u,()=>Vt(s,u)),a.sheets.draw(i)},animate:(i,u,f)=>Tt(e,i,u,f),remark:i=>i.events.some(({type:u})=>u==="bankrupt")?void 0:bt(i),touches:i=>i.type!=="bought"&&ht(i),ending:i=>gt(i,t.rounds),summary:(i,u)=>wt(i,u,i.players[u]?.netWorth??0),describe:i=>xt(i,e.squares,o),moves:{prompt:"End your turn when you are ready.",advise:(...i)=>It(s,...i),task:Lt,label:(i,u)=>Me(s,i,u),offer(i,u,f,g){return l.offer(i,f),a.offer(i,u,f,g)}}}}};export{qs as default};
