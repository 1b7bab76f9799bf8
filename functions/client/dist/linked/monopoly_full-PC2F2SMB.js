var d=(e,t={},...o)=>O(x(document.createElement(e),t),...o),$=(e,t={},...o)=>O(x(document.createElementNS("http://www.w3.org/2000/svg",e),t),...o);function x(e,t){for(let[o,n]of Object.entries(t))typeof n=="function"?Zt(e,o.slice(2),n):Ue(n)?e.removeAttribute(o):e.setAttribute(o,n===!0?"":String(n));return e}var Kt=e=>e.handlers??={};function Zt(e,t,o){let n=Kt(e);t in n||e.addEventListener(t,r=>n[t]?.(r)),n[t]=o}function O(e,...t){let o=t.flat(2).filter(n=>!Ue(n));return e.replaceChildren(...o.map(n=>n instanceof Node?n:String(n))),e}var Ue=e=>e===!1||e===null||e===void 0,Fe=new WeakMap;function M(e,t,o){let n=JSON.stringify(t);Fe.get(e)!==n&&(Fe.set(e,n),O(e,o()))}function le(e){let t=new CSSStyleSheet;return t.replaceSync(e.join("")),t}var Ge=le`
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
`;var Ve=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],ce=e=>$("path",{class:`shape seat-${e}`,d:Ve[e%Ve.length]}),q=e=>$("svg",{class:"badge",viewBox:"-14 -14 28 28","aria-hidden":"true"},ce(e)),Je=(...e)=>$("g",{class:"piece"},...e);function Xt(e,{x:t,y:o},n=1){e.style.transform=`translate(${t}px, ${o}px) scale(${n})`}function We(e,t,{scale:o,room:n,across:r=20}){t.forEach((s,c)=>{let u=t.flatMap(({x:w,y:v},S)=>w===s.x&&v===s.y?[S]:[]),l=Math.ceil(Math.sqrt(u.length)),a=Math.ceil(u.length/l),[i,p]=[u.indexOf(c),n/l],m=s.x+(i%l-(l-1)/2)*p,g=s.y+(Math.floor(i/l)-(a-1)/2)*p,f=e[c];f&&Xt(f,{x:m,y:g},Math.min(o,p/r))})}var Wo=(document.querySelector("link[rel=home]")?.getAttribute("href")??"").replace(/\/$/,"");var Ye="Your session has ended, so you have been signed out.";var eo=6e3,to=1500,oo=90,ue=e=>e instanceof Error?e.message:String(e);function no(e,t="note"){let o=d("p",{class:`toast ${t}`},e);return o.addEventListener("click",()=>o.remove()),document.querySelector(".toast")?.remove(),document.getElementById("toasts")?.prepend(o),setTimeout(()=>o.remove(),Math.max(eo,e.length*oo)),o}function P(e,t){let o=d("p",{class:"untaken",popover:"manual"},t);document.querySelector(".untaken")?.remove(),document.body.appendChild(o).showPopover();let{x:n,y:r,width:s}=e.getBoundingClientRect(),c=Math.min(n+(s-o.offsetWidth)/2,innerWidth-o.offsetWidth);o.style.translate=`${Math.max(c,0)}px ${Math.max(r-o.offsetHeight,0)}px`,setTimeout(()=>o.remove(),to)}function Qe(e){ue(e)!==Ye&&no(ue(e),"error")}async function Ke(e,t,o){if(e.hasAttribute("data-busy"))return P(e,"Still working on it…");x(e,{"data-busy":!0});try{await t()}catch(n){o(n)}finally{x(e,{"data-busy":!1})}}function E(e,t,o={}){let n=r=>Ke(r.currentTarget,()=>t(r),Qe);return d("button",{type:"button",...o,class:`button ${o.class??""}`,onclick:n},e)}var F=class extends Error{constructor(t,o){super(o),this.control=t}};function Ze(e){let{dataset:t}=document.documentElement;return t.idCount=String(Number(t.idCount??0)+1),`${e}-${t.idCount}`}function de(e,...t){let o=d("p",{class:"problem",role:"alert",id:Ze("problem")}),n=d("form",{class:"stack"},...t),r=n.lastElementChild,s=null;function c(){s&&x(s,{"aria-invalid":null,"aria-errormessage":null}),s=null,r?.before(O(o))}function u(l){if(l instanceof F&&l.control.isConnected){s=x(l.control,{"aria-invalid":"true","aria-errormessage":o.id});let a=s.closest(".inline");a?a.after(o):s.after(o),s.focus()}o.textContent=ue(l)}return c(),n.addEventListener("input",()=>s&&c()),n.addEventListener("submit",l=>{l.preventDefault(),c(),Ke(n,e,u)}),n}var pe=e=>d("button",{class:"button primary"},e);function X(e,t,o){let n=Ze("field");return d("div",{class:t.type==="checkbox"?"field check":"field"},d("label",{for:n},e),x(t,{id:n,"aria-describedby":o&&`${n}-help`}),o&&d("small",{id:`${n}-help`},o))}var Xe=(e,t,o={})=>d("select",o,Object.entries(e).map(([n,r])=>d("option",{value:n,selected:n===t},r))),je=e=>d("input",{type:"checkbox",checked:e});var h=e=>`${e<0?"−":""}$${Math.abs(e).toLocaleString("en-US")}`,b=({properties:e},t)=>e.find(o=>o.square===t),A=(e,t)=>e.flatMap(({group:o},n)=>o&&o===e[t]?.group?[n]:[]),G=(e,t,o)=>e.properties.filter(({square:n,owner:r})=>r===t&&o.includes(n)).length,U=e=>(e?.price??0)/2,et=e=>U(e)+Math.ceil(U(e)/10),tt=(e,{players:t,properties:o},n)=>o.filter(({owner:r})=>r===n).reduce((r,{square:s,mortgaged:c})=>r+(e[s]?.price??0)-(c?U(e[s]):0),t[n]?.cash??0);function ot(e,t,o){let{kind:n,rent:r}=e[o]??{},s=b(t,o);if(s?.mortgaged)return"No rent while mortgaged";let c=A(e,o),u=G(t,s?.owner,c),l=r??0;return n==="utility"?c.every(a=>b(t,a))?"Rent 10 × the dice, as both are owned":"Rent 4 × the dice, 10 × once both are owned":n==="railroad"?u<=1?`Rent ${h(l)}, doubled by each other railroad`:`Rent ${h(l*2**(u-1))}, with ${u} railroads`:u===c.length?`Rent ${h(2*l)}, with the whole group`:`Rent ${h(l)}, or ${h(2*l)} with the whole group`}var rt=(e,t,o)=>t==="mortgage"?{type:t,square:o,verb:"Mortgage",gain:U(e[o])}:{type:t,square:o,verb:"Redeem",gain:-et(e[o])},st=({gain:e})=>e<0?`pay ${h(-e)}`:`get ${h(e)}`,Ce=(e,t)=>`${[t.verb,t.link,e[t.square]?.name].filter(Boolean).join(" ")}: ${st(t)}`,nt=(e,{type:t,square:o})=>e?.type===t&&"square"in e&&e.square===o;function ro({squares:e,play:t},o,n){let{type:r,square:s}=n,c=()=>o.dealing===r||o.moves.some(a=>nt(a,n)),l=E(null,({detail:a})=>{if(r==="sell"&&a===2)return P(l,"Double tap ignored");if(!c())return P(l,"Not possible just now");o.dealing=r,t({type:r,square:s})},{class:"small"});return{element:l,show(a){M(l,a,()=>[a.verb,d("small",{},st(a))]),x(l,{"aria-label":Ce(e,a),"aria-disabled":String(!c()),"data-choice":c()&&(nt(o.hint,a)?"hint":"")})}}}function ee(e,t,o){let n=d("div",{class:"deals"}),r=[];return{element:n,update(){let{board:s}=t,u=s&&e.ownSeats.includes(b(s,o)?.owner??-1)?e.dealsOn(s,o):[],l=u.map(({type:a})=>a);M(n,l,()=>(r=u.map(a=>ro(e,t,a)),r.map(a=>a.element))),u.forEach((a,i)=>r[i]?.show(a))}}}var at=(e,t,o,...n)=>$("svg",{class:`surface ${e}`,viewBox:`0 0 ${t} ${o}`},...n),lt=(...e)=>$("g",{"aria-hidden":"true"},...e),L=({x:e,y:t},o,...n)=>$("g",{...o,transform:`translate(${e} ${t}) ${o.transform??""}`},...n),fe=(e,t,o={})=>$("text",{"font-size":t,...o},e),te=(e,t,o={})=>$("rect",{x:-e/2,y:-t/2,width:e,height:t,...o}),me=(e,t)=>$("path",{d:e,class:t});var it=(e,t)=>[...e].length>t?`${[...e].slice(0,t-1).join("")}…`:e;function ct(e,t){function o(r){let s=[...r.split(" ").at(-1)??""].slice(4-t);return[...r].length>t?it(r,t-s.length)+s.join(""):r}let n=[r=>it(r,t),o];return e.map(r=>n.find(s=>e.every(c=>c===r||s(c)!==s(r)))?.(r)??r)}var[V,oe,K,he]=[1e3,131,82,28],ut={go:"M20 0h-40m14-14-14 14 14 14",chest:"M-18 14V-4q0-10 10-10H8q10 0 10 10v18zM-18-1h36M0-4v9",chance:"M-10-8c0-14 21-14 21 0C11 0 0-1 0 8m0 9v.5",tax:"M-14 16 14-16M-10-16a6 6 0 1 0 .1 0M10 4a6 6 0 1 0 .1 0",railroad:"M-13 10v-22q0-5 5-5H8q5 0 5 5v22zM-13-3h26M-6 4h.1M6 4h.1M-7 10l-7 8M7 10l7 8",utility:"M4-19-12 3H-1l-3 16L12-3H1z",jail:"M-18-18h36v36h-36zM-9-18v36M0-18v36M9-18v36",parking:"M-9 18v-36H2c15 0 15 21 0 21H-9",go_to_jail:"M-11 2a9 9 0 1 0 .1 0M11 2a9 9 0 1 0 .1 0M-11 2c-2-24 24-24 22 0"},so={dark_purple:"#7a4a9e",light_blue:"#8fd0f2",pink:"#de4fa0",orange:"#f59331",red:"#e23b35",yellow:"#f7dc3a",green:"#23a35a",dark_blue:"#2560c4",railroad:"#6b6b6b",utility:"#b5ad9c"};function N(e,t){return t?.group&&e.style.setProperty("--group",so[t.group]),e}function qe(e){let[t,o]=[Math.floor(e/10),e%10],n=(V-oe)/2,[r,s]=[o?(5-o)*K:n,n];for(let c=0;c<t;c++)[r,s]=[-s,r];return{x:V/2+r,y:V/2+s}}var dt=(e,t)=>e.replace(/ (Avenue|Railroad)$/,"").match(/\S.{0,9}(?= |$)|\S+/g)?.map((o,n,r)=>fe(o,14,{class:"name",y:t+(n-(r.length-1)/2)*17,textLength:o.length>8&&K-8,lengthAdjust:"spacingAndGlyphs"}));function io(e,t){let{name:o,kind:n,price:r}=e,[s,c]=[Math.floor(t/10),t%10===0],u=ut[n]&&me(ut[n],`picture ${n}`),l=te(c?oe:K,oe,{class:"tile"}),[a,i]=[$("g",{class:"ownership"}),$("g")];if(c){let w=[L({x:0,y:-22},{transform:"scale(1.4)"},u),dt(o.replace(/ \/.*/,""),36)];return{element:L(qe(t),{},l,...w),ownership:a,site:i}}let p=s===2?1:-1,m=s===2?0:s*90,g=(oe-he)/2;a.style.setProperty("--upright",`${-m}deg`);let f=L(qe(t),{transform:`rotate(${m})`},l,n==="street"&&L({x:0,y:p*g},{},te(K,he,{class:"band"}),i),u&&L({x:0,y:p*36},{transform:`rotate(${-m})`,class:"emblem"},u),dt(o,u?-p*10:0),L({x:0,y:-p*g},{},r?fe(r,19,{class:"price"}):null,a),te(K-6,oe-6,{class:"outline",rx:5}));return{element:N(f,e),ownership:a,site:i}}var ao=({owner:e,mortgaged:t})=>[te(K-12,he,{class:`strip seat-${e}`,rx:he/2}),L({x:t?-16:0,y:0},{transform:"scale(1.2)"},ce(e)),t&&fe("M",26,{x:16,class:"flag"})];function lo(e){return e===5?me("M-27 15V-7L0-17 27-7v22z","building hotel"):Array.from({length:e},(t,o)=>L({x:(o-(e-1)/2)*20,y:0},{},me("M-8 13V-5l8-10 8 10v18z","building house")))}function co({square:e,jailTurns:t}){let{x:o,y:n}=qe(e);return e!==10?{x:o,y:n}:t===null?{x:o-22,y:n+30}:{x:o+8,y:n-28}}var uo=e=>Je($("circle",{class:`pawn seat-${e}`,r:13}),L({x:0,y:0},{transform:"scale(.78)"},ce(e)));function pt(e,t,o){let n=e.map(io);n.forEach(({element:c},u)=>c.addEventListener("click",()=>o(u)));let r=Array.from({length:t},(c,u)=>uo(u)),s=$("rect",{class:"felt",width:V,height:V});return{element:at("",V,V,lt(s,n.map(({element:c})=>c),r)),draw(c){let u=(a,i)=>!c.players[i]?.bankrupt;r.forEach((a,i)=>a.classList.toggle("bankrupt",!u(a,i)));let l=c.players.filter(u).map(co);We(r.filter(u),l,{scale:2.5,room:92,across:22}),n.forEach(({element:a,ownership:i,site:p},m)=>{let g=b(c,m);a.classList.toggle("mortgaged",!!g?.mortgaged),M(i,g??null,()=>g&&ao(g));let f=g?.buildings??0;M(p,f,()=>lo(f))})},mark(c,u){n.forEach(({element:l},a)=>l.classList.toggle(c,u.includes(a)))}}}function Ne({squares:e,names:t,rentText:o,termsOf:n},r,s){let{name:c,kind:u,price:l,rent:a}=e[s]??{},i=b(r,s),p=d("b",{},c);if(u==="tax")return[p,d("p",{},`Pay ${c==="Income Tax"?"up to ":""}${h(a??0)}`)];if(u==="jail")return[p,d("p",{},`Prisoners roll doubles in ${3} tries, pay ${h(50)} or use a card`)];if(!l)return[p];let m=r.debt?.square===s?"Won, but not paid for":"For sale",g=i?[q(i.owner),t[i.owner]]:m;return[p,d("p",{},g,` · ${h(l)}`),d("p",{},o(r,s)),n?.(s)]}function po(e,t,o){let[n,r]=[d("div",{class:"facts"}),ee(e,t,o)];return{number:o,content:[n,r.element],update(){let{board:s}=t;s&&M(n,[s.properties,s.debt],()=>Ne(e,s,o)),r.update()}}}function fo(e,t,o,n){let[r,s,c]=[e.squares[o],d("small"),ee(e,t,o)],u=d("span",{class:"grow"},r?.name,s);return{element:N(d("li",{},q(n),u,c.element),r),update(){t.board&&(s.textContent=`${e.names[n]} · ${e.rentText(t.board,o)}`),c.update()}}}function ft(e,t){let[o,n]=[d("div",{class:"deed"}),d("ul")],r,s=[],c=({owner:u})=>+!e.ownSeats.includes(u);return{card:o,list:d("details",{class:"card holdings"},d("summary",{},"Properties and mortgages"),n),update(){let u=(t.board?.properties??[]).map(({square:l,owner:a})=>({square:l,owner:a})).sort((l,a)=>c(l)-c(a)||l.owner-a.owner||l.square-a.square);M(n,u,()=>(s=u.map(({square:l,owner:a})=>fo(e,t,l,a)),s.map(({element:l})=>l))),[r,...s].forEach(l=>l?.update())},inspect(u){r?.number!==u&&(r=po(e,t,u),o.style.removeProperty("--group"),O(N(o,e.squares[u]),r.content),r.update())}}}var mo=/^(rolled|moved|turnStarted|created|started|joined|forSale|auctionOpened|bid|finished)$/,ho=["mortgaged","redeemed","built","sold"],go=["auctionClosed","bought","passed"],yo=e=>!mo.test(e.type)&&!(e.type==="paid"&&e.reason==="purchase"),mt=(e,t)=>e.flatMap(o=>t.includes(o.type)&&"square"in o?[o.square]:[])[0];function ht(e,t){let o={moves:[]},n=pt(e.squares,e.names.length,i=>a(i,!0)),r=ft(e,o),[s,c]=[d("p",{class:"round"}),d("div",{class:"news"})],u=d("div",{class:"middle"},s,t,r.card,c),l;function a(i,p){l=p?i:void 0,u.classList.toggle("tapped",p),r.card.hidden=i===void 0,i!==void 0&&r.inspect(i),n.mark("inspected",i===void 0?[]:[i])}return{element:d("div",{class:"monopoly-frame"},d("div",{class:"monopoly"},n.element,u)),list:r.list,shown:o,draw({board:i,events:p,seat:m},g){o.board=i,n.draw(i);let[f,w]=[mt(p,ho),p.filter(yo).slice(-3)];o.dealing&&f===void 0&&Object.assign(o,{moves:[],dealing:void 0}),r.update();let v=p.some(({type:k})=>k==="started")?m:p[0]?.seat??m,S=p[0]?.type==="rolled"||!w.length?i.players[v??0]?.square:void 0;(f===void 0||f!==l)&&a(g??f??mt(p,go)??S,!1);let y=m!==null&&[q(m),h(i.players[m]?.cash??0)];O(s,d("span",{},`Round ${i.round} of ${e.options.rounds}`),y),O(c,w.map(k=>d("p",{class:k.type==="drew"&&`drawn ${k.deck}`},k.text)))},offer(i,p){if(o.dealing&&!i.length)return r.update();Object.assign(o,{moves:i,hint:p,dealing:void 0});let m=f=>f.flatMap(w=>"square"in w?[w.square]:[]),g=m(p?[p]:[]);n.mark("offered",m(i)),n.mark("hinted",g),r.update(),g.forEach(f=>a(f,!0))}}}var gt=(e,t,o,n)=>E(e,()=>n(t),{class:t.type==="endTurn"||t.type==="buy"?"primary":"","data-choice":t.type===o?.type?"hint":""});var In=document.querySelector("meta[name=application-name]")?.getAttribute("content")??"",j=(e,t)=>`${e} ${t}${e===1?"":"s"}`,yt=e=>new Intl.ListFormat("en-GB").format(e);function Le(e){let t=e.replace(/[A-Z]/g,o=>` ${o.toLowerCase()}`).replaceAll("_"," ").replace(/^non /,"non-");return t.charAt(0).toUpperCase()+t.slice(1)}var wo=["forSale","passed","auctionOpened","bid","debtOpened","debtClosed","offered","tradeOffered"];function wt(e){return wo.includes(e.type)||e.type==="paid"&&e.reason==="purchase"?!1:e.type==="bankrupt"||void 0}function xt({players:e,round:t},o){if(e.filter(({bankrupt:n})=>!n).length!==1)return`${t<o?"Only the computer is left":"The last round is over"}, and the highest net worth wins.`}function bt({players:e},t,o){let n=e[t]?.jailTurns??null;if(n===null)return;let r=l=>o.some(a=>a.type===l),s=["roll doubles"];r("payFine")&&s.push(`pay ${h(50)}`),r("useCard")&&s.push("use your card"),r("offer")&&s.push("buy a card");let c=new Intl.ListFormat("en-GB",{type:"disjunction"}).format(s),u=n+1===3?` A miss now costs ${h(50)}, and frees you.`:"";return`In jail, try ${n+1} of ${3}: ${c}.${u}`}function vt({players:e},t,o){let{cash:n=0,jailTurns:r=null,jailCards:s=0,bankrupt:c}=e[t]??{};return c?"Bankrupt":[h(n),`worth ${h(o)}`,r!==null&&"in jail",s&&j(s,"jail card")].filter(Boolean).join(" · ")}var $t=({players:e},t,o)=>e.flatMap(({square:n,bankrupt:r},s)=>r?[]:[`${o[s]} is on ${t[n]?.name}.`]).join(" ");function Mt({events:e}){let[t]=e;if(t?.type!=="rolled")return;let o=e.find(s=>s.type==="jailed");if(o)return o.reason==="doubles"?"a third doubles means jail":"going to jail ends the turn";let n=e.find(s=>s.type==="stayedInJail");if(n)return`no doubles, so still in jail after try ${n.tries} of ${3}`;let r=e.find(s=>s.type==="released");return r?.by==="doubles"?"doubles open the jail, but earn no other roll":r?`no doubles on the last try, so leaving jail costs ${h(50)}`:t.dice[0]===t.dice[1]?"doubles earn another roll":void 0}var St=e=>Math.min(150,1200/e);var xo={chance:9,chest:11};function Be({players:e},t,o){let n=e[t??-1];n&&(n.jailCards+=o)}function*ye(e,t){let o=e.players[t.seat??-1];if(o)switch(t.type){case"moved":{let n=t.backwards?-1:1,r=(n*(t.to-t.from)+40)%40;for(let s=1;s<=r;s++)o.square=(t.from+n*s+40)%40,yield St(r);return yield 250}case"drew":return t.card===xo[t.deck]&&o.jailCards++,yield 1500;case"paid":{let[n,r]=[e.players[t.payer??-1],e.players[t.payee??-1]];return n&&(n.cash-=t.amount),r&&(r.cash+=t.amount),yield 450}case"bought":return e.properties.push({square:t.square,owner:t.seat??0,mortgaged:!1}),e.properties.sort((n,r)=>n.square-r.square),yield 450;case"mortgaged":case"redeemed":return Object.assign(b(e,t.square)??{},{mortgaged:t.type==="mortgaged"}),yield 200;case"jailed":return Object.assign(o,{square:10,jailTurns:0}),yield 700;case"stayedInJail":return o.jailTurns=t.tries,yield 400;case"released":return o.jailTurns=null,t.by==="card"&&o.jailCards--,yield 400}}function kt(e,t){if(e.type==="released")return e.by==="card";let o=t?.type==="rolled"||t?.type==="debtClosed";return e.type==="paid"&&e.reason==="fine"&&!o}var J=({deeds:e},t)=>e.find(o=>o.square===t),W=(e,t)=>J(e,t)?.houseCost??0,C=({players:e},t)=>e[t]?.cash??0,B=({properties:e},t)=>e.filter(({owner:o})=>o===t).map(({square:o})=>o),R=(e,t)=>b(e,t)?.buildings??0,I=({squares:e},t,o)=>A(e,o).reduce((n,r)=>n+R(t,r),0);function Ot({squares:e},t,o){let n=A(e,o);return G(t,b(t,o)?.owner,n)===n.length}var se=(e,t,o)=>W(e,o)>0&&Ot(e,t,o),Et=(e,t,o)=>B(t,o).reduce((n,r)=>n+R(t,r)*W(e,r),tt(e.squares,t,o)),z=(e,t,o)=>B(t,o).reduce((n,r)=>n+At(e,t,r),C(t,o)),At=(e,t,o)=>R(t,o)*W(e,o)/2+(b(t,o)?.mortgaged?0:U(e.squares[o]));function we(e,t,o){let[n,r]=[R(t,o),J(e,o)?.rents??[]];return n>0?`Rent ${h(r[n]??0)}, with ${n===5?"a hotel":j(n,"house")}`:e.squares[o]?.kind!=="utility"||b(t,o)?.mortgaged?ot(e.squares,t,o):Ot(e,t,o)?`Rent ${r[1]} × the dice, with both utilities`:`Rent ${r[0]} × the dice, or ${r[1]} × with both utilities`}var Re=(e,t)=>R(e,t)===5&&e.houses<4,Ie=({squares:e},t,o)=>A(e,o).reduce((n,r)=>n+R(t,r)%5,t.houses);function ze(e,t,o,n){let r=W(e,n);if(o==="build")return{type:o,square:n,verb:"Build",link:"on",gain:-r};if(o!=="sell")return rt(e.squares,o,n);if(!Re(t,n))return{type:o,square:n,verb:"Sell",link:"a building on",gain:r/2};let s=I(e,t,n)-Ie(e,t,n);return{type:o,square:n,verb:`Sell ${s}`,link:"buildings in the group of",gain:s*r/2}}function jt(e,t,o){return(t.debt!==null||t.forSale!==null?["sell","mortgage"]:["build","sell","mortgage","redeem"]).filter(s=>s==="mortgage"||s==="redeem"||se(e,t,o)).map(s=>ze(e,t,s,o))}var He=(e,t,o)=>b(t,o)?.mortgaged?J(e,o)?.transferFee??0:0,Z=e=>({cash:0,squares:[],jailCards:0,...e}),Y=({from:e,to:t,give:o,take:n})=>[{seat:e,gives:o,gets:n},{seat:t,gives:n,gets:o}],_e=(e,t,{gets:o})=>o.squares.reduce((n,r)=>n+He(e,t,r),0),ie=(e,t,o)=>C(t,o.seat)+o.gets.cash-o.gives.cash-_e(e,t,o);function Ct(e,t,o){return[...B(t,o.seat).filter(s=>!o.gives.squares.includes(s)),...o.gets.squares].reduce((s,c)=>s+At(e,t,c),ie(e,t,o))}var bo=["building","sale","mortgage","redeem"],vo=["passed","bid","built","sold","mortgaged","redeemed","tradeOffered","tradeAccepted","tradeDeclined"];function Tt(e,t){return e.type==="bought"?t?.type!=="auctionClosed"&&t?.type!=="debtClosed":vo.includes(e.type)||kt(e,t)}function qt(e,t,o){e.properties=e.properties.flatMap(n=>t.includes(n.square)?o===null?[]:[{...n,owner:o}]:[n])}function*$o(e,t,o){let n=t.seat??0;switch(t.type){case"turnStarted":n<(o??0)&&e.round++;return;case"paid":t.pot&&(e.pot+=t.payer===null?-t.amount:t.amount);for(let r of ye(e,t))yield bo.includes(t.reason)?100:r;return;case"forSale":return e.forSale=t.square,yield 300;case"passed":return e.forSale=null,yield 300;case"bought":e.forSale=null,yield*ye(e,t),Object.assign(b(e,t.square)??{},{buildings:0});return;case"auctionOpened":return e.auction={square:t.square,waiting:[...t.waiting]},yield 300;case"bid":e.auction&&(e.auction.waiting=e.auction.waiting.filter(r=>r!==n));return;case"auctionClosed":return e.auction=null,yield 1800;case"built":case"sold":return Object.assign(b(e,t.square)??{},{buildings:t.buildings}),Object.assign(e,{houses:t.houses,hotels:t.hotels}),yield 200;case"tradeOffered":return e.trade=t.trade,yield 1200;case"tradeAccepted":e.trade=null;for(let r of Y(t.trade))qt(e,r.gets.squares,r.seat),Be(e,r.seat,r.gets.jailCards-r.gives.jailCards);return yield 1200;case"tradeDeclined":return e.trade=null,yield 700;case"debtOpened":return e.debt={seat:n,to:t.to,amount:t.amount,square:t.square},yield 900;case"debtClosed":return e.debt=null,yield 300;case"bankrupt":return qt(e,t.squares,t.to),Be(e,t.to,t.jailCards),Object.assign(e.players[n]??{},{bankrupt:!0,jailTurns:null,jailCards:0}),yield 1800;default:yield*ye(e,t)}}function*Nt(e,t,o,n){for(let r of $o(t,o,n))t.players.forEach((s,c)=>s.netWorth=Et(e,t,c)),yield r}var Mo={play:"M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",lobby:"M3 21h18M6 21V4h12v17M14 12v1",games:"M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",trophy:"M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v2a3 3 0 0 0 3 3M17 6h3v2a3 3 0 0 1-3 3M12 14v6M8 20h8",bracket:"M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6",friends:"M9 11a3.5 3.5 0 1 1 .1 0M3 20a6 6 0 0 1 12 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5a6 6 0 0 1 3 5.5",person:"M12 12a4 4 0 1 1 .1 0M5 21a7 6 0 0 1 14 0",first:"M6 6v12M17 6l-6 6 6 6",back:"M15 6l-6 6 6 6",forward:"M9 6l6 6-6 6",last:"M18 6v12M7 6l6 6-6 6",run:"M8 5l11 7-11 7z",pause:"M9 6v12M15 6v12",close:"M6 6l12 12M18 6L6 18",link:"M10 14l4-4M8 11l-2 2a3.5 3.5 0 0 0 5 5l2-2M16 13l2-2a3.5 3.5 0 0 0-5-5l-2 2",message:"M4 5h16v11H10l-4 4v-4H4z",hint:"M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z"},Lt=e=>$("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},$("path",{d:Mo[e]}));var So=({seat:e,board:{round:t,players:o,properties:n,forSale:r,auction:s,trade:c,debt:u}})=>JSON.stringify([[e,t,r,s?.square,c,u],o.map(({square:l,jailCards:a})=>[l,a]),n.map(({square:l,owner:a})=>[l,a])]);function Bt(e,t,o){let n=d("div",{class:"sheet-holder"}),r=new Map,s=null,c,u=null,l="",a=[];function i(f){f!==s&&(s=f,O(n,f?.frame),f?.update(),f?.frame.focus({preventScroll:!0}),o())}function p(){let f=document.querySelector(".sheet-opener[aria-expanded=true]");i(null),f instanceof HTMLElement&&f.focus({preventScroll:!0})}function m(f,w,v){let S=d("div",{class:"sheet",role:"region",tabindex:-1}),{title:y,content:k,update:Ee}=f({table:e,shown:t,seat:w,events:a,board:()=>t.board??v,isOpenMove:Ae=>c?.seat===w&&c.openMoves.includes(Ae),focus:()=>S.focus({preventScroll:!0}),close:p});S.addEventListener("keydown",({key:Ae})=>Ae==="Escape"&&p());let Qt=E(Lt("close"),p,{class:"quiet","aria-label":"Close"});return O(x(S,{"aria-label":y}),d("div",{class:"sheet-title"},d("h2",{},y),Qt),k),{make:f,seat:w,occasion:l,frame:S,update:Ee}}function g(f,w){if(!t.board)return;let v=r.get(f),S=v?.occasion===l&&v.seat===w?v:m(f,w,t.board);r.set(f,S),i(S)}return{element:n,open:g,putAside:p,isOpen:f=>s?.make===f,prompt(f,w){u!==w&&g(f,w),u=w},draw(f){let[w,{auction:v}]=[l,f.board];[l,a]=[So(f),f.events];let S=v&&u!==null&&!v.waiting.includes(u);if(l===w&&!S)return s?.update();u=null,i(null)},offer(f){c=f,s?.update()}}}function xe(e,t){let o=t.map(([n,r])=>d("div",{},d("dt",{},n),d("dd",{},r)));return d("dl",{class:e},o)}var H=(...e)=>d("div",{class:"sheet-body",tabindex:0},...e),Q=(...e)=>d("div",{class:"sheet-foot"},...e);var _=({names:e},t)=>ct(e,12)[t]??"",be=({ownSeats:e},t)=>e.length===1&&e[0]===t,D=(e,t,o)=>be(e,t)?`You ${o}`:`${_(e,t)} ${o}s`,ve=(e,t)=>be(e,t)?"Your":`${_(e,t)}’s`,$e=(e,t)=>t===null?"the bank":_(e,t);function Me({squares:e},t){let o=e[t]?.group??"";return o==="railroad"?"Railroads":o==="utility"?"Utilities":`${Le(o)} group`}function Rt(e,{cash:t,squares:o,jailCards:n}){let r=o.map(s=>e.squares[s]?.name??"");return n&&r.push(j(n,"jail card")),t&&r.push(h(t)),yt(r)||"nothing"}function Se({layout:e,options:t,names:o},n,r){switch(n.type){case"build":case"sell":case"mortgage":case"redeem":return Ce(e.squares,ze(e,r,n.type,n.square));case"buy":return`Buy for ${h(e.squares[r.forSale??-1]?.price??0)}`;case"pass":return t.auctions?"Auction it":"Pass";case"bid":return n.amount?`Bid up to ${h(n.amount)}`:"Stay out";case"trade":{let[s,c]=[Rt(e,Z(n.give)),Rt(e,Z(n.take))];return`Offer ${o[n.seat]} ${s} for ${c}`}case"payFine":return`Pay ${h(e.fine)}`;default:return Le(n.type)}}function It({auction:e,trade:t,debt:o}){return e?"bid":t?"answer":o?"raise cash":void 0}function ko({layout:e},t,o,n){let{squares:r}=e,[s,c]=[r[n]?.price??0,C(t,o)],u=r[n]?.name,l=z(e,t,o);if(l>c&&l<s)return`${u} costs ${h(s)}, and you could raise only ${h(l)}.`;if(c<s)return`${u} costs ${h(s)}, and you have ${c?`only ${h(c)}`:"no cash"}.`;let a=A(r,n),i=G(t,o,a);return`${u} is for sale.${i?` You hold ${i} of its group of ${a.length}.`:""}`}function Oo({layout:e},t,o){return(t.players.some(({jailCards:r})=>r)||t.properties.some(({square:r})=>!I(e,t,r)))&&!o.includes("trade")&&`You have made all ${e.offersPerTurn} of your offers.`}function zt(e,t,o,n,{openMoves:r}){if(t.forSale!==null)return ko(e,t,o,t.forSale);if(t.auction)return"Bid in secret, or stay out.";if(t.trade)return"Accept the offer, or decline it.";let s=t.debt?`You owe ${h(t.debt.amount)}.`:Eo(t,o,n);return[Oo(e,t,r),s].filter(Boolean).join(" ")}function Eo(e,t,o){let n=r=>o.some(s=>s.type===r);return n("endTurn")?n("build")?"Build, or end your turn.":n("redeem")?"Redeem a mortgage, or end your turn.":void 0:bt(e,t,o)}function Ao({table:e,board:t},o){let[{players:n,auction:r},s]=[t(),A(e.squares,o)];return n.flatMap(({cash:c},u)=>{let l=z(e.layout,t(),u);if(!l)return[];let a=G(t(),u,s),i=[l>c&&`${h(c)} in cash`,a&&`holds ${a} of ${s.length}`,!r?.waiting.includes(u)&&"answered"],p=d("span",{class:"grow"},be(e,u)?"You":_(e,u));return[d("li",{},q(u),p,d("small",{},i.filter(Boolean).join(" · ")),d("b",{},h(l)))]})}var Ht=e=>{let{table:t,shown:o,seat:n,board:r}=e,[s,c]=[r().auction?.square??0,C(r(),n)],u=z(t.layout,r(),n),l=d("input",{type:"number",inputmode:"numeric",min:1,max:u,autocomplete:"off",oninput:m}),a=d("p",{class:"warning",role:"status"}),i=d("ul",{class:"bidders"}),p;function m(){let y=l.validity.valid?l.valueAsNumber-c:0,k=`If this wins, you may have to raise ${h(y)} before you get the property.`;M(a,y,()=>y>0&&k)}function g(y){e.isOpenMove("bid")&&t.play({type:"bid",amount:y})}function f(){if(!l.value||!l.validity.valid)throw new F(l,`Bid whole dollars from $1 to ${h(u)}, or stay out.`);g(l.valueAsNumber)}let[w,v]=[pe("Bid"),E("Stay out",()=>g(0))],S=de(f,H(N(d("div",{class:"deed"},Ne(t,r(),s)),t.squares[s]),d("p",{class:"help"},"Name the most that you would pay. The highest bid wins, and pays just enough to beat the next."),d("div",{},d("h3",{},"The most that each could bid"),i)),Q(a,X(`${ve(t,n)} bid, up to ${h(u)}`,l),w,v));return{title:"Secret auction",content:x(S,{novalidate:!0}),update(){M(i,r().auction?.waiting,()=>Ao(e,s));let y=o.hint?.type==="bid"?o.hint.amount:void 0;y&&o.hint!==p&&(l.value=String(y)),p=o.hint,m();let k=e.isOpenMove("bid");x(w,{"aria-disabled":String(!k),"data-choice":!!y&&"hint"}),x(v,{"aria-disabled":String(!k),"data-choice":k&&(y===0?"hint":"")})}}};function De({layout:e},t,o){let n=[h(e.squares[o]?.price??0)];return b(t,o)?.mortgaged&&n.push("mortgaged"),I(e,t,o)&&n.push("group is built on"),d("span",{class:"grow"},e.squares[o]?.name," ",d("small",{},n.join(" · ")))}function _t(e,t,o,...n){let r=[...o.map(s=>N(d("li",{},De(e,t,s)),e.squares[s])),...n.flatMap(s=>s?[d("li",{},d("b",{},s))]:[])];return d("ul",{class:"goods"},r.length?r:d("li",{},"Nothing"))}function Dt({layout:e},t,o){let n=t.filter(r=>A(e.squares,r).every(s=>o.includes(s)));return[...new Set(n.map(r=>Me(e,r).toLowerCase()))]}var jo=(e,t)=>t>=e?`Then pays the debt of ${h(e)}`:`Still ${h(e-t)} to raise for the debt`;function Co(e,t,o){let{seat:n,gives:r,gets:s}=o,c=B(t,n),u=c.filter(f=>!r.squares.includes(f)),l=(t.players[n]?.jailCards??0)-r.jailCards,[a,i]=[_e(e.layout,t,o),ie(e.layout,t,o)],p=s.squares.filter(f=>He(e.layout,t,f)).length,m=f=>f>0&&j(f,"jail card"),g=[...Dt(e,s.squares,[...u,...s.squares]).map(f=>`Completes the ${f}`),...Dt(e,r.squares,c).map(f=>`Loses the whole ${f}`)];return d("div",{class:"side"},d("h3",{},q(n),D(e,n,"get")),_t(e,t,s.squares,m(s.jailCards),s.cash>0&&`${h(s.cash)} in cash`),d("div",{class:"effects"},g.map(f=>d("p",{},d("b",{},f))),a>0&&d("p",{},`${h(a)} fee to the bank for ${j(p,"mortgage")}`),d("p",{class:i<0&&"problem"},`Cash ${h(C(t,n))} → ${h(i)}`),t.debt?.seat===n&&d("p",{},jo(t.debt.amount,i))),d("h4",{},D(e,n,"keep")),_t(e,t,u,m(l)))}function ke(e,t,o,n){let r=n===o.from?Y(o):Y(o).reverse();return d("div",{class:"sides outcome"},r.map(s=>Co(e,t,s)))}var qo=800,Pt=({table:e,shown:t,seat:o,board:n})=>{let{trade:r}=n(),s=!1;setTimeout(()=>{s=!0,a()},qo);let c=i=>t.moves.some(p=>p.type===i)&&(s||i==="decline");function u(i,p,m){let f=E(p,()=>c(i)?e.play({type:i}):P(f,"One moment…"),{class:m});return{type:i,element:f}}let l=[u("decline","Decline",""),u("accept","Accept","primary")];function a(){for(let{type:i,element:p}of l){let m=t.hint?.type===i?"hint":"";x(p,{"aria-disabled":String(!c(i)),"data-choice":c(i)&&m})}}return{title:`Offer from ${_(e,r?.from??0)}`,content:[H(r&&ke(e,n(),r,o)),Q(l.map(({element:i})=>i))],update:a}};function Oe({table:e,seat:t,board:o,events:n}){let{debt:r,forSale:s}=o();if(r){let i=`${D(e,t,"owe")} ${$e(e,r.to)}`,m=[n.findLast(({type:v})=>v==="moved"||v==="drew"),n.findLast(({type:v})=>v==="debtOpened")].flatMap(v=>v?.text??[]),g=e.squares[r.square??-1]?.name,f=g?`, and ${g} is then handed over`:"",w=[...m,`It is paid as soon as the cash covers it${f}.`].join(". ");return{title:i,name:"Debt",amount:r.amount,help:w}}let c=e.squares[s??-1],u=c?.price??0,a=z(e.layout,o(),t)>=u?"You can buy it once your cash covers the price.":"You cannot raise enough to buy it.";return c&&{title:`Cash for ${c.name}`,name:"Price",amount:u,help:a}}var Ft=(e,t)=>!Oe(e)||!b(e.board(),t)?.mortgaged;function To(e,t){let[{layout:o},n,[r=0]]=[e.table,e.board(),t],s=A(o.squares,r).length;if(!se(o,n,r))return`${t.length} of ${s}${W(o,r)?", too few to build":""}`;if(t.some(u=>Re(n,u)))return`A sale leaves ${j(Ie(o,n,r),"house")}`;if(Oe(e))return I(o,n,r)?"Sell evenly, then mortgage":"No buildings";if(t.some(u=>b(n,u)?.mortgaged))return"Redeem all to build";let c=Math.min(...t.map(u=>R(n,u)));return c===5?"Fully built":c===4&&!n.hotels?"The bank has no hotels":c<4&&!n.houses?"The bank has no houses":C(n,e.seat)<W(o,r)?"Too little cash to build":"Build and sell evenly"}function No(e,t){let[{layout:o},n]=[e.table,e.board()],r=J(o,t)?.rents[R(n,t)+1],s=r&&se(o,n,t)&&!b(n,t)?.mortgaged;return`${we(o,n,t)}${s&&!Oe(e)?`; next ${h(r)}`:""}`}function Lo(e,t){let[o,n]=[d("small"),ee(e.table,e.shown,t)];return{element:d("li",{},d("span",{},e.table.squares[t]?.name),o,n.element),update(){o.textContent=No(e,t),n.update()}}}function Bo(e,t){let[o=0]=t,n=t.filter(l=>Ft(e,l)),[r,s]=[d("small"),n.map(l=>Lo(e,l))],c=d("ul",{},s.map(({element:l})=>l)),u=d("div",{class:"group"},d("h3",{},Me(e.table.layout,o),r),c);return{element:N(u,e.table.squares[o]),update(){r.textContent=To(e,t),s.forEach(l=>l.update())}}}var ae=e=>{let{table:t,seat:o,board:n}=e,r=Oe(e),s=B(n(),o),c=([i=0])=>+(se(t.layout,n(),i)===!!r),u=s.map(i=>A(t.squares,i).filter(p=>s.includes(p))).filter(([i],p)=>i===s[p]).filter(i=>i.some(p=>Ft(e,p))).sort((i,p)=>c(i)-c(p)).map(i=>Bo(e,i)),l=d("div",{role:"status"}),a=H(r&&d("p",{class:"help"},r.help),u.map(({element:i})=>i));return{title:r?.title??`${ve(t,o)} properties`,content:[l,a],update(){let i=C(n(),o),p=r?{[r.name]:h(r.amount),Cash:h(i),"Still to raise":h(Math.max(0,r.amount-i))}:{Cash:h(i),"Bank’s houses":n().houses,"Bank’s hotels":n().hotels};M(l,p,()=>xe("figures",Object.entries(p))),u.forEach(m=>m.update()),a.querySelector("[data-choice=hint]")?.scrollIntoView({block:"nearest"})}}};function Ut({table:e,board:t},o){let n=d("input",{type:"number",inputmode:"numeric",min:0,placeholder:0,autocomplete:"off"}),r=X("Cash",n),s=i=>I(e.layout,t(),i)>0,c=B(t(),o).sort((i,p)=>Number(s(i))-Number(s(p))).map(i=>({square:i,box:je(!1),about:d("span")})),u=Array.from({length:t().players[o]?.jailCards??0},()=>je(!1)),l=[...u.map(i=>d("li",{},d("label",{},i,"Jail card"))),...c.map(({square:i,box:p,about:m})=>N(d("li",{},d("label",{},p,m)),e.squares[i]))],a=D(e,o,"give");return{element:d("div",{class:"side",role:"group","aria-label":a},d("h3",{},q(o),a),r,d("ul",{class:"goods"},l.length?l:d("li",{},"No properties"))),cash:n,update(){let i=C(t(),o);x(n,{max:i}),n.labels?.[0]?.replaceChildren(`Cash, up to ${h(i)}`);for(let{square:p,box:m,about:g}of c)m.disabled=s(p),m.disabled&&(m.checked=!1),M(g,t().properties,()=>De(e,t(),p))},read(){if(!n.validity.valid)throw new F(n,`Give whole dollars, up to ${h(C(t(),o))}.`);return{cash:n.valueAsNumber||0,squares:c.filter(({box:i})=>i.checked).map(({square:i})=>i),jailCards:u.filter(i=>i.checked).length}},write(i){n.value=i.cash?String(i.cash):"",c.forEach(({square:p,box:m})=>m.checked=i.squares.includes(p)),u.forEach((p,m)=>p.checked=m<i.jailCards)}}}function Ro(e){let{table:t,seat:o,board:n}=e,r=n().players.flatMap(({bankrupt:i},p)=>i||p===o?[]:[p]),s=Xe(Object.fromEntries(r.map(i=>[i,t.names[i]??""])),""),c=d("div",{class:"sides"}),u=Ut(e,o),l=u;function a(){l=Ut(e,Number(s.value)),O(c,u.element,l.element),l.update()}return a(),s.addEventListener("change",a),c.addEventListener("input",({target:i})=>{i===u.cash&&(l.cash.value=""),i===l.cash&&(u.cash.value="")}),{element:H(r.length>1&&X("Trade with",s),c),update:()=>[u,l].forEach(i=>i.update()),read:()=>({from:o,to:Number(s.value),give:u.read(),take:l.read()}),write(i,p,m){s.value=String(i),a(),u.write(p),l.write(m)}}}function Io({table:e,board:t},o){let n=Y(o);if(n.every(({gives:r})=>!r.squares.length&&!r.jailCards))throw new Error("Choose at least one property or jail card.");for(let r of n){let s=-ie(e.layout,t(),r);if(s>0)throw new Error(`${D(e,r.seat,"need")} ${h(s)} more for the fee on mortgaged property.`);let{debt:c}=t(),u=c?.seat===r.seat?c.amount-Ct(e.layout,t(),r):0;if(u>0)throw new Error(`After that trade, ${h(u)} of the debt could not be raised.`)}}var Pe=e=>{let{table:t,shown:o,seat:n,board:r}=e,s=Ro(e),c=d("small",{class:"grow"},`Up to ${t.layout.offersPerTurn} offers ${r().debt?"for a debt":"a turn"}`),u=de(w,s.element,Q(c,pe("Review offer"))),l=H(),a=E("Send offer",v,{class:"primary","data-choice":!0}),i=E("Change",()=>f(null),{"data-choice":!0}),p=d("div",{class:"stack",hidden:!0},l,Q(i,a)),m=null,g;function f(y){m=y,[u.hidden,p.hidden]=[y!==null,y===null],S(),e.focus()}function w(){let y=s.read();Io(e,y),f(y)}function v(){if(!m||!e.isOpenMove("trade"))return;let{to:y,give:k,take:Ee}=m;f(null),e.close(),t.play({type:"trade",seat:y,give:k,take:Ee})}function S(){let{hint:y}=o;if(y?.type==="trade"&&y!==g)return g=y,s.write(y.seat,Z(y.give),Z(y.take)),f(s.read());s.update(),M(l,[m,r()],()=>m&&ke(t,r(),m,n)),x(a,{"aria-disabled":String(!e.isOpenMove("trade"))})}return{title:"Offer a trade",content:[x(u,{novalidate:!0}),p],update:S}};function zo({auction:e,trade:t,debt:o}){return e?{make:Ht,label:"Back to the auction",isQuestion:!0}:t?{make:Pt,label:"Back to the offer",isQuestion:!0}:o?{make:ae,label:"Raise the cash",isQuestion:!0}:void 0}var Gt=({openMoves:e})=>e.includes("trade")?[{make:Pe,label:"Trade"}]:[];function Ho({layout:e},t,o,n){let r=u=>o.some(l=>l.type===u),s=o.some(u=>"square"in u);return t.forSale!==null?z(e,t,n.seat)>=(e.squares[t.forSale]?.price??0)&&!r("buy")?[{make:ae,label:"Raise cash"}]:[]:[...s?[{make:ae,label:r("build")?"Build":"Manage"}]:[],...Gt(n)]}function Vt(e,t){let o=[],n,r=Bt(e,t,s);function s(){for(let{make:l,label:a,isQuestion:i,element:p}of o){let m=r.isOpen(l);x(p,{"aria-expanded":String(m)}),p.textContent=i&&m?"See board":a,p.classList.toggle("primary",!!i&&!m)}}function c(l,a){return o=l.map(i=>{function p(){r.isOpen(i.make)?r.putAside():r.open(i.make,a),r.element.parentElement?.scrollIntoView({block:"nearest"})}let m={class:"sheet-opener","data-choice":i.isQuestion};return{...i,element:E(i.label,p,m)}}),s(),o.map(({element:i})=>i)}function u(l,a){!l||l===n||(n=l,"square"in l&&r.open(ae,a),l.type==="trade"&&r.open(Pe,a))}return{sheets:r,offer(l,a,i,p){if(r.offer(p),!p)return null;let m=zo(a);return m&&r.prompt(m.make,p.seat),u(i,p.seat),m?c([m,...Gt(p)],p.seat):[...l.filter(f=>!("square"in f)).map(f=>gt(Se(e,f,a),f,i,e.play)),...c(Ho(e,a,l,p),p.seat)]}}}function _o(e,{auction:t,debt:o}){if(o)return`${_(e,o.seat)} owes ${$e(e,o.to)} ${h(o.amount)}`;if(!t)return;let n=e.ownSeats.length===1&&t.bid;return n?`Auction: you bid up to ${h(n)}`:"Auction"}function Jt(e,t){let o=e.options.parkingPot&&[" · ",d("b",{},`Pot ${h(t.pot)}`)],n=t.players.flatMap(({bankrupt:s},c)=>s?[d("span",{role:"img","aria-label":e.names[c]},q(c))]:[]),r=_o(e,t);return[d("p",{},`Bank: ${j(t.houses,"house")}, ${j(t.hotels,"hotel")}`,o),n.length>0&&d("p",{},"Bankrupt: ",n),r&&d("p",{class:"pending"},r)]}function Do(e){return e===5?"Hotel":e===1?"1 house":String(e)}function Wt(e,t){let{rents:o=[],houseCost:n=null,mortgage:r=0}=J(e,t)??{},s=o.map((a,i)=>[n?Do(i):`${i+1} held`,h(a)]),c=xe("rents",n?s.slice(1):s),u=[n&&`Each building ${h(n)}`,`Mortgage ${h(r)}`],l=e.squares[t]?.kind==="utility";return d("div",{class:"deed-terms"},!l&&c,d("p",{},u.filter(Boolean).join(" · ")))}var Yt=le`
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
`;var Po=[{5:0,16:3,18:3,19:4,31:0},{6:5,8:5,9:5,24:0,28:0},{11:0,25:0,37:2,39:2}],Ls={blurb:"Buy, bid, trade and build hotels, until all your rivals are bankrupt.",rules:["Roll two dice and move. Passing Go pays $200. On a rival’s property you pay rent.","Buy a free property that you land on, or let it go to auction. Everybody bids once, in secret. The highest bid wins, and pays $1 more than the next, but never more than itself.","You may bid all that you could raise. If you win and are short, you owe the bank, and get the property once you have paid.","A whole colour group doubles its rent, and lets you build on it evenly: four houses on a street, then a hotel. The bank has only 32 houses and 12 hotels.","A hotel that is sold becomes four houses. If the bank has too few, its group shares what houses there are, and the rest is sold.","In your own turn you may build, sell buildings at half their cost, mortgage for half the price, redeem for 10% more, and offer up to three trades.","Doubles roll again, but three in a row send you to jail. To get out, roll doubles, pay $50, or use a card.","If you owe more than your cash, sell, mortgage or offer up to three trades until you can pay. If selling and mortgaging cannot be enough, you are bankrupt.","The last player left wins. After the last round, the highest net worth does.","Tap any square to see its deed."],sample:{seats:3,board:{round:24,doubles:0,pot:0,houses:18,hotels:9,players:[39,14,22].map(e=>({square:e,cash:640,jailTurns:null,jailCards:0,netWorth:2500,bankrupt:!1})),properties:Po.flatMap((e,t)=>Object.entries(e).map(([o,n])=>({square:Number(o),owner:t,mortgaged:!1,buildings:n}))),forSale:null,auction:null,trade:null,debt:null}},styles:[Ge,Yt],beginsMove:Tt,isSecret:e=>e.auction!==null,create(e){let{layout:t,options:o,names:n}=e,r={...e,squares:t.squares,rentText:(a,i)=>we(t,a,i),dealsOn:(a,i)=>jt(t,a,i),termsOf:a=>Wt(t,a)},s=d("div",{class:"notes"}),c=ht(r,s),u=Vt(r,c.shown),l=d("div",{class:"full-monopoly"},u.sheets.element,c.element);return{element:l,panel:c.list,draw(a){let{board:i}=a,p=i.forSale??i.auction?.square??i.debt?.square??null;l.classList.toggle("on-sale",p!==null),c.draw(a,p),M(s,i,()=>Jt(r,i)),u.sheets.draw(a)},animate:(a,i,p)=>Nt(t,a,i,p),remark:a=>a.events.some(({type:i})=>i==="bankrupt")?void 0:Mt(a),touches:a=>a.type!=="bought"&&wt(a),ending:a=>xt(a,o.rounds),summary:(a,i)=>vt(a,i,a.players[i]?.netWorth??0),describe:a=>$t(a,t.squares,n),moves:{prompt:"End your turn when you are ready.",advise:(...a)=>zt(r,...a),task:It,label:(a,i)=>Se(r,a,i),offer(a,i,p,m){return c.offer(a,p),u.offer(a,i,p,m)}}}}};export{Ls as default};
