var Q=e=>Math.min(150,1200/e);var f=e=>`${e<0?"−":""}$${Math.abs(e).toLocaleString("en-US")}`,w=({properties:e},t)=>e.find(r=>r.square===t),De=(e,t)=>e.flatMap(({group:r},o)=>r&&r===e[t]?.group?[o]:[]),Be=(e,t,r)=>e.properties.filter(({square:o,owner:n})=>n===t&&r.includes(o)).length,A=e=>(e?.price??0)/2,Z=e=>A(e)+Math.ceil(A(e)/10),X=(e,{players:t,properties:r},o)=>r.filter(({owner:n})=>n===o).reduce((n,{square:s,mortgaged:i})=>n+(e[s]?.price??0)-(i?A(e[s]):0),t[o]?.cash??0);function ee(e,t,r){let{kind:o,rent:n}=e[r]??{},s=w(t,r);if(s?.mortgaged)return"No rent while mortgaged";let i=De(e,r),c=Be(t,s?.owner,i),l=n??0;return o==="utility"?i.every(a=>w(t,a))?"Rent 10 × the dice, as both are owned":"Rent 4 × the dice, 10 × once both are owned":o==="railroad"?c<=1?`Rent ${f(l)}, doubled by each other railroad`:`Rent ${f(l*2**(c-1))}, with ${c} railroads`:c===i.length?`Rent ${f(2*l)}, with the whole group`:`Rent ${f(l)}, or ${f(2*l)} with the whole group`}var ze={chance:9,chest:11};function V({players:e},t,r){let o=e[t??-1];o&&(o.jailCards+=r)}function*te(e,t){let r=e.players[t.seat??-1];if(r)switch(t.type){case"moved":{let o=t.backwards?-1:1,n=(o*(t.to-t.from)+40)%40;for(let s=1;s<=n;s++)r.square=(t.from+o*s+40)%40,yield Q(n);return yield 250}case"drew":return t.card===ze[t.deck]&&r.jailCards++,yield 1500;case"paid":{let[o,n]=[e.players[t.payer??-1],e.players[t.payee??-1]];return o&&(o.cash-=t.amount),n&&(n.cash+=t.amount),yield 450}case"bought":return e.properties.push({square:t.square,owner:t.seat??0,mortgaged:!1}),e.properties.sort((o,n)=>o.square-n.square),yield 450;case"mortgaged":case"redeemed":return Object.assign(w(e,t.square)??{},{mortgaged:t.type==="mortgaged"}),yield 200;case"jailed":return Object.assign(r,{square:10,jailTurns:0}),yield 700;case"stayedInJail":return r.jailTurns=t.tries,yield 400;case"released":return r.jailTurns=null,t.by==="card"&&r.jailCards--,yield 400}}function re(e,t){if(e.type==="released")return e.by==="card";let r=t?.type==="rolled"||t?.type==="debtClosed";return e.type==="paid"&&e.reason==="fine"&&!r}var u=(e,t={},...r)=>b(x(document.createElement(e),t),...r),y=(e,t={},...r)=>b(x(document.createElementNS("http://www.w3.org/2000/svg",e),t),...r);function x(e,t){for(let[r,o]of Object.entries(t))typeof o=="function"?Pe(e,r.slice(2),o):ne(o)?e.removeAttribute(r):e.setAttribute(r,o===!0?"":String(o));return e}var He=e=>e.handlers??={};function Pe(e,t,r){let o=He(e);t in o||e.addEventListener(t,n=>o[t]?.(n)),o[t]=r}function b(e,...t){let r=t.flat(2).filter(o=>!ne(o));return e.replaceChildren(...r.map(o=>o instanceof Node?o:String(o))),e}var ne=e=>e===!1||e===null||e===void 0,oe=new WeakMap;function M(e,t,r){let o=JSON.stringify(t);oe.get(e)!==o&&(oe.set(e,o),b(e,r()))}function se(e){let t=new CSSStyleSheet;return t.replaceSync(e.join("")),t}var xt=(document.querySelector("link[rel=home]")?.getAttribute("href")??"").replace(/\/$/,"");var ae="Your session has ended, so you have been signed out.";var Ue=6e3,Fe=1500,Je=90,R=e=>e instanceof Error?e.message:String(e);function Ve(e,t="note"){let r=u("p",{class:`toast ${t}`},e);return r.addEventListener("click",()=>r.remove()),document.querySelector(".toast")?.remove(),document.getElementById("toasts")?.prepend(r),setTimeout(()=>r.remove(),Math.max(Ue,e.length*Je)),r}function T(e,t){let r=u("p",{class:"untaken",popover:"manual"},t);document.querySelector(".untaken")?.remove(),document.body.appendChild(r).showPopover();let{x:o,y:n,width:s}=e.getBoundingClientRect(),i=Math.min(o+(s-r.offsetWidth)/2,innerWidth-r.offsetWidth);r.style.translate=`${Math.max(i,0)}px ${Math.max(n-r.offsetHeight,0)}px`,setTimeout(()=>r.remove(),Fe)}function ie(e){R(e)!==ae&&Ve(R(e),"error")}function ce(e,t){let r=n=>o.close(n?"done":""),o=u("dialog",{"aria-label":e},u("h2",{},e),t(r));return document.body.append(o),o.showModal(),o.scrollTop=0,new Promise(n=>{o.addEventListener("close",()=>{o.remove(),n(o.returnValue==="done")})})}async function le(e,t,r){if(e.hasAttribute("data-busy"))return T(e,"Still working on it…");x(e,{"data-busy":!0});try{await t()}catch(o){r(o)}finally{x(e,{"data-busy":!1})}}function S(e,t,r={}){let o=n=>le(n.currentTarget,()=>t(n),ie);return u("button",{type:"button",...r,class:`button ${r.class??""}`,onclick:o},e)}var W=class extends Error{constructor(t,r){super(r),this.control=t}};function de(e){let{dataset:t}=document.documentElement;return t.idCount=String(Number(t.idCount??0)+1),`${e}-${t.idCount}`}function ue(e,...t){let r=u("p",{class:"problem",role:"alert",id:de("problem")}),o=u("form",{class:"stack"},...t),n=o.lastElementChild,s=null;function i(){s&&x(s,{"aria-invalid":null,"aria-errormessage":null}),s=null,n?.before(b(r))}function c(l){if(l instanceof W&&l.control.isConnected){s=x(l.control,{"aria-invalid":"true","aria-errormessage":r.id});let a=s.closest(".inline");a?a.after(r):s.after(r),s.focus()}r.textContent=R(l)}return i(),o.addEventListener("input",()=>s&&i()),o.addEventListener("submit",l=>{l.preventDefault(),i(),le(o,e,c)}),o}var pe=e=>u("button",{class:"button primary"},e);function fe(e,t,r){let o=de("field");return u("div",{class:t.type==="checkbox"?"field check":"field"},u("label",{for:o},e),x(t,{id:o,"aria-describedby":r&&`${o}-help`}),r&&u("small",{id:`${o}-help`},r))}var _=(e,t,r)=>t==="mortgage"?{type:t,square:r,verb:"Mortgage",gain:A(e[r])}:{type:t,square:r,verb:"Redeem",gain:-Z(e[r])},he=({gain:e})=>e<0?`pay ${f(-e)}`:`get ${f(e)}`,G=(e,t)=>`${[t.verb,t.link,e[t.square]?.name].filter(Boolean).join(" ")}: ${he(t)}`,me=(e,{type:t,square:r})=>e?.type===t&&"square"in e&&e.square===r;function We({squares:e,play:t},r,o){let{type:n,square:s}=o,i=()=>r.dealing===n||r.moves.some(a=>me(a,o)),l=S(null,({detail:a})=>{if(n==="sell"&&a===2)return T(l,"Double tap ignored");if(!i())return T(l,"Not possible just now");r.dealing=n,t({type:n,square:s})},{class:"small"});return{element:l,show(a){M(l,a,()=>[a.verb,u("small",{},he(a))]),x(l,{"aria-label":G(e,a),"aria-disabled":String(!i()),"data-choice":i()&&(me(r.hint,a)?"hint":"")})}}}function K(e,t,r){let o=u("div",{class:"deals"}),n=[];return{element:o,update(){let{board:s}=t,c=s&&e.ownSeats.includes(w(s,r)?.owner??-1)?e.dealsOn(s,r):[],l=c.map(({type:a})=>a);M(o,l,()=>(n=c.map(a=>We(e,t,a)),n.map(a=>a.element))),c.forEach((a,d)=>n[d]?.show(a))}}}function Ge(e,t,r,o){let n=u("input",{type:"number",required:!0,min:0,max:r,value:e.price});return ue(()=>o({...e,price:n.valueAsNumber}),fe(`Price for ${t}’s jail card`,n),pe(`Offer for ${t}’s card`))}function ge(e,t){let r,o=(n,s)=>ce("Buy a jail card",i=>(r=i,[...n.map(c=>Ge(c,e[c.seat]??"",s,t)),S("Go back",()=>i(!1))]));return(n,s,i)=>{r?.(!1);let c=n.filter(l=>l.type==="offer");return c.length>0&&S("Buy a card",()=>o(c,s),{"data-choice":i&&"hint"})}}var ye=se`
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
`;var xe=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],D=e=>y("path",{class:`shape seat-${e}`,d:xe[e%xe.length]}),C=e=>y("svg",{class:"badge",viewBox:"-14 -14 28 28","aria-hidden":"true"},D(e)),we=(...e)=>y("g",{class:"piece"},...e);function Ke(e,{x:t,y:r},o=1){e.style.transform=`translate(${t}px, ${r}px) scale(${o})`}function be(e,t,{scale:r,room:o,across:n=20}){t.forEach((s,i)=>{let c=t.flatMap(({x:k,y:U},F)=>k===s.x&&U===s.y?[F]:[]),l=Math.ceil(Math.sqrt(c.length)),a=Math.ceil(c.length/l),[d,p]=[c.indexOf(i),o/l],h=s.x+(d%l-(l-1)/2)*p,g=s.y+(Math.floor(d/l)-(a-1)/2)*p,m=e[i];m&&Ke(m,{x:h,y:g},Math.min(r,p/n))})}var $e=(e,t,r,...o)=>y("svg",{class:`surface ${e}`,viewBox:`0 0 ${t} ${r}`},...o),ke=(...e)=>y("g",{"aria-hidden":"true"},...e),$=({x:e,y:t},r,...o)=>y("g",{...r,transform:`translate(${e} ${t}) ${r.transform??""}`},...o),B=(e,t,r={})=>y("text",{"font-size":t,...r},e),q=(e,t,r={})=>y("rect",{x:-e/2,y:-t/2,width:e,height:t,...r}),z=(e,t)=>y("path",{d:e,class:t});var[E,I,O,H]=[1e3,131,82,28],Me={go:"M20 0h-40m14-14-14 14 14 14",chest:"M-18 14V-4q0-10 10-10H8q10 0 10 10v18zM-18-1h36M0-4v9",chance:"M-10-8c0-14 21-14 21 0C11 0 0-1 0 8m0 9v.5",tax:"M-14 16 14-16M-10-16a6 6 0 1 0 .1 0M10 4a6 6 0 1 0 .1 0",railroad:"M-13 10v-22q0-5 5-5H8q5 0 5 5v22zM-13-3h26M-6 4h.1M6 4h.1M-7 10l-7 8M7 10l7 8",utility:"M4-19-12 3H-1l-3 16L12-3H1z",jail:"M-18-18h36v36h-36zM-9-18v36M0-18v36M9-18v36",parking:"M-9 18v-36H2c15 0 15 21 0 21H-9",go_to_jail:"M-11 2a9 9 0 1 0 .1 0M11 2a9 9 0 1 0 .1 0M-11 2c-2-24 24-24 22 0"},Qe={dark_purple:"#7a4a9e",light_blue:"#8fd0f2",pink:"#de4fa0",orange:"#f59331",red:"#e23b35",yellow:"#f7dc3a",green:"#23a35a",dark_blue:"#2560c4",railroad:"#6b6b6b",utility:"#b5ad9c"};function P(e,t){return t?.group&&e.style.setProperty("--group",Qe[t.group]),e}function Y(e){let[t,r]=[Math.floor(e/10),e%10],o=(E-I)/2,[n,s]=[r?(5-r)*O:o,o];for(let i=0;i<t;i++)[n,s]=[-s,n];return{x:E/2+n,y:E/2+s}}var Se=(e,t)=>e.replace(/ (Avenue|Railroad)$/,"").match(/\S.{0,9}(?= |$)|\S+/g)?.map((r,o,n)=>B(r,14,{class:"name",y:t+(o-(n.length-1)/2)*17,textLength:r.length>8&&O-8,lengthAdjust:"spacingAndGlyphs"}));function Ze(e,t){let{name:r,kind:o,price:n}=e,[s,i]=[Math.floor(t/10),t%10===0],c=Me[o]&&z(Me[o],`picture ${o}`),l=q(i?I:O,I,{class:"tile"}),[a,d]=[y("g",{class:"ownership"}),y("g")];if(i){let k=[$({x:0,y:-22},{transform:"scale(1.4)"},c),Se(r.replace(/ \/.*/,""),36)];return{element:$(Y(t),{},l,...k),ownership:a,site:d}}let p=s===2?1:-1,h=s===2?0:s*90,g=(I-H)/2;a.style.setProperty("--upright",`${-h}deg`);let m=$(Y(t),{transform:`rotate(${h})`},l,o==="street"&&$({x:0,y:p*g},{},q(O,H,{class:"band"}),d),c&&$({x:0,y:p*36},{transform:`rotate(${-h})`,class:"emblem"},c),Se(r,c?-p*10:0),$({x:0,y:-p*g},{},n?B(n,19,{class:"price"}):null,a),q(O-6,I-6,{class:"outline",rx:5}));return{element:P(m,e),ownership:a,site:d}}var Xe=({owner:e,mortgaged:t})=>[q(O-12,H,{class:`strip seat-${e}`,rx:H/2}),$({x:t?-16:0,y:0},{transform:"scale(1.2)"},D(e)),t&&B("M",26,{x:16,class:"flag"})];function et(e){return e===5?z("M-27 15V-7L0-17 27-7v22z","building hotel"):Array.from({length:e},(t,r)=>$({x:(r-(e-1)/2)*20,y:0},{},z("M-8 13V-5l8-10 8 10v18z","building house")))}function tt({square:e,jailTurns:t}){let{x:r,y:o}=Y(e);return e!==10?{x:r,y:o}:t===null?{x:r-22,y:o+30}:{x:r+8,y:o-28}}var rt=e=>we(y("circle",{class:`pawn seat-${e}`,r:13}),$({x:0,y:0},{transform:"scale(.78)"},D(e)));function Ee(e,t,r){let o=e.map(Ze);o.forEach(({element:i},c)=>i.addEventListener("click",()=>r(c)));let n=Array.from({length:t},(i,c)=>rt(c)),s=y("rect",{class:"felt",width:E,height:E});return{element:$e("",E,E,ke(s,o.map(({element:i})=>i),n)),draw(i){let c=(a,d)=>!i.players[d]?.bankrupt;n.forEach((a,d)=>a.classList.toggle("bankrupt",!c(a,d)));let l=i.players.filter(c).map(tt);be(n.filter(c),l,{scale:2.5,room:92,across:22}),o.forEach(({element:a,ownership:d,site:p},h)=>{let g=w(i,h);a.classList.toggle("mortgaged",!!g?.mortgaged),M(d,g??null,()=>g&&Xe(g));let m=g?.buildings??0;M(p,m,()=>et(m))})},mark(i,c){o.forEach(({element:l},a)=>l.classList.toggle(i,c.includes(a)))}}}function ot({squares:e,names:t,rentText:r,termsOf:o},n,s){let{name:i,kind:c,price:l,rent:a}=e[s]??{},d=w(n,s),p=u("b",{},i);if(c==="tax")return[p,u("p",{},`Pay ${i==="Income Tax"?"up to ":""}${f(a??0)}`)];if(c==="jail")return[p,u("p",{},`Prisoners roll doubles in ${3} tries, pay ${f(50)} or use a card`)];if(!l)return[p];let h=n.debt?.square===s?"Won, but not paid for":"For sale",g=d?[C(d.owner),t[d.owner]]:h;return[p,u("p",{},g,` · ${f(l)}`),u("p",{},r(n,s)),o?.(s)]}function nt(e,t,r){let[o,n]=[u("div",{class:"facts"}),K(e,t,r)];return{number:r,content:[o,n.element],update(){let{board:s}=t;s&&M(o,[s.properties,s.debt],()=>ot(e,s,r)),n.update()}}}function st(e,t,r,o){let[n,s,i]=[e.squares[r],u("small"),K(e,t,r)],c=u("span",{class:"grow"},n?.name,s);return{element:P(u("li",{},C(o),c,i.element),n),update(){t.board&&(s.textContent=`${e.names[o]} · ${e.rentText(t.board,r)}`),i.update()}}}function je(e,t){let[r,o]=[u("div",{class:"deed"}),u("ul")],n,s=[],i=({owner:c})=>+!e.ownSeats.includes(c);return{card:r,list:u("details",{class:"card holdings"},u("summary",{},"Properties and mortgages"),o),update(){let c=(t.board?.properties??[]).map(({square:l,owner:a})=>({square:l,owner:a})).sort((l,a)=>i(l)-i(a)||l.owner-a.owner||l.square-a.square);M(o,c,()=>(s=c.map(({square:l,owner:a})=>st(e,t,l,a)),s.map(({element:l})=>l))),[n,...s].forEach(l=>l?.update())},inspect(c){n?.number!==c&&(n=nt(e,t,c),r.style.removeProperty("--group"),b(P(r,e.squares[c]),n.content),n.update())}}}var at=/^(rolled|moved|turnStarted|created|started|joined|forSale|auctionOpened|bid|finished)$/,it=["mortgaged","redeemed","built","sold"],ct=["auctionClosed","bought","passed"],lt=e=>!at.test(e.type)&&!(e.type==="paid"&&e.reason==="purchase"),Oe=(e,t)=>e.flatMap(r=>t.includes(r.type)&&"square"in r?[r.square]:[])[0];function ve(e,t){let r={moves:[]},o=Ee(e.squares,e.names.length,d=>a(d,!0)),n=je(e,r),[s,i]=[u("p",{class:"round"}),u("div",{class:"news"})],c=u("div",{class:"middle"},s,t,n.card,i),l;function a(d,p){l=p?d:void 0,c.classList.toggle("tapped",p),n.card.hidden=d===void 0,d!==void 0&&n.inspect(d),o.mark("inspected",d===void 0?[]:[d])}return{element:u("div",{class:"monopoly-frame"},u("div",{class:"monopoly"},o.element,c)),list:n.list,shown:r,draw({board:d,events:p,seat:h},g){r.board=d,o.draw(d);let[m,k]=[Oe(p,it),p.filter(lt).slice(-3)];r.dealing&&m===void 0&&Object.assign(r,{moves:[],dealing:void 0}),n.update();let U=p.some(({type:v})=>v==="started")?h:p[0]?.seat??h,F=p[0]?.type==="rolled"||!k.length?d.players[U??0]?.square:void 0;(m===void 0||m!==l)&&a(g??m??Oe(p,ct)??F,!1);let _e=h!==null&&[C(h),f(d.players[h]?.cash??0)];b(s,u("span",{},`Round ${d.round} of ${e.options.rounds}`),_e),b(i,k.map(v=>u("p",{class:v.type==="drew"&&`drawn ${v.deck}`},v.text)))},offer(d,p){if(r.dealing&&!d.length)return n.update();Object.assign(r,{moves:d,hint:p,dealing:void 0});let h=m=>m.flatMap(k=>"square"in k?[k.square]:[]),g=h(p?[p]:[]);o.mark("offered",h(d)),o.mark("hinted",g),n.update(),g.forEach(m=>a(m,!0))}}}var Ae=(e,t,r,o)=>S(e,()=>o(t),{class:t.type==="endTurn"||t.type==="buy"?"primary":"","data-choice":t.type===r?.type?"hint":""});var fr=document.querySelector("meta[name=application-name]")?.getAttribute("content")??"",Te=(e,t)=>`${e} ${t}${e===1?"":"s"}`;var dt=["forSale","passed","auctionOpened","bid","debtOpened","debtClosed","offered","tradeOffered"];function Ce(e){return dt.includes(e.type)||e.type==="paid"&&e.reason==="purchase"?!1:e.type==="bankrupt"||void 0}function qe({players:e,round:t},r){if(e.filter(({bankrupt:o})=>!o).length!==1)return`${t<r?"Only the computer is left":"The last round is over"}, and the highest net worth wins.`}function Ie({players:e},t,r){let o=e[t]?.jailTurns??null;if(o===null)return;let n=l=>r.some(a=>a.type===l),s=["roll doubles"];n("payFine")&&s.push(`pay ${f(50)}`),n("useCard")&&s.push("use your card"),n("offer")&&s.push("buy a card");let i=new Intl.ListFormat("en-GB",{type:"disjunction"}).format(s),c=o+1===3?` A miss now costs ${f(50)}, and frees you.`:"";return`In jail, try ${o+1} of ${3}: ${i}.${c}`}function Le({players:e},t,r){let{cash:o=0,jailTurns:n=null,jailCards:s=0,bankrupt:i}=e[t]??{};return i?"Bankrupt":[f(o),`worth ${f(r)}`,n!==null&&"in jail",s&&Te(s,"jail card")].filter(Boolean).join(" · ")}var Ne=({players:e},t,r)=>e.flatMap(({square:o,bankrupt:n},s)=>n?[]:[`${r[s]} is on ${t[o]?.name}.`]).join(" ");function Re({events:e}){let[t]=e;if(t?.type!=="rolled")return;let r=e.find(s=>s.type==="jailed");if(r)return r.reason==="doubles"?"a third doubles means jail":"going to jail ends the turn";let o=e.find(s=>s.type==="stayedInJail");if(o)return`no doubles, so still in jail after try ${o.tries} of ${3}`;let n=e.find(s=>s.type==="released");return n?.by==="doubles"?"doubles open the jail, but earn no other roll":n?`no doubles on the last try, so leaving jail costs ${f(50)}`:t.dice[0]===t.dice[1]?"doubles earn another roll":void 0}function*ut(e,t){switch(t.type){case"turnStarted":t.seat===0&&e.round++;return;case"offered":return e.offer={from:t.seat??0,to:t.to,price:t.price},yield 700;case"accepted":return V(e,e.offer?.from,1),V(e,t.seat,-1),e.offer=null,yield 400;case"declined":return e.offer=null,yield 400;default:yield*te(e,t)}}var Er={blurb:"Buy streets, collect rent and stay out of jail. The richest at the end wins.",rules:["Roll two dice and move. You buy any free property that you land on, if you can afford it, and pay rent on a rival’s.","Passing Go pays $200. A whole colour group doubles its rent; railroads and utilities earn more together.","Doubles roll again, but three in a row send you to jail. To get out, roll doubles, pay $50, or use a card.","Before you roll, you may mortgage a property for half its price, or redeem it for 10% more. Mortgaged, it takes no rent.","There are no houses, auctions or bankruptcy. After the last round, the highest net worth wins.","Tap any square to see its deed."],sample:{seats:3,board:{round:7,doubles:0,offer:null,players:[24,8,35].map(e=>({square:e,cash:640,jailTurns:null,jailCards:0,netWorth:1500})),properties:[3,5,6,11,14,19,21,24,26,31,37].map(e=>({square:e,owner:e%3,mortgaged:!1}))}},automatic:{label:"End my turns automatically",type:"endTurn"},beginsMove:(e,t)=>re(e,t)||["mortgaged","redeemed","offered","accepted","declined"].includes(e.type),create(e){let{layout:t,options:r,names:o,play:n}=e,{squares:s}=t,i=ve({...e,squares:s,rentText:(a,d)=>ee(s,a,d),dealsOn:(a,d)=>[_(s,"mortgage",d),_(s,"redeem",d)]}),c=ge(o,n);function l(a,{offer:d}){switch(a.type){case"mortgage":case"redeem":return G(s,_(s,a.type,a.square));case"offer":return`Offer ${o[a.seat]} ${f(a.price)} for their jail card`;case"accept":return`Sell your jail card for ${f(d?.price??0)}`;case"decline":return"Keep the card";case"payFine":return`Pay the ${f(50)} fine`;case"useCard":return"Use your jail card";case"endTurn":return"End turn"}}return{element:i.element,panel:i.list,draw:i.draw,animate:ut,remark:Re,touches:Ce,ending:a=>qe(a,r.rounds),summary:(a,d)=>Le(a,d,X(s,a,d)),describe:a=>Ne(a,s,o),moves:{prompt:"Mortgage or redeem, or end your turn.",advise(a,d,p){return a.offer?`${o[a.offer.from]} offers ${f(a.offer.price)} for your jail card.`:Ie(a,d,p)},label:l,offer(a,d,p,h){return i.offer(a,p),[...a.filter(m=>!("square"in m)&&m.type!=="offer").map(m=>Ae(l(m,d),m,p,n)),c(a,d.players[h?.seat??0]?.cash??0,p?.type==="offer")]}}}},styles:ye};export{Er as default};
