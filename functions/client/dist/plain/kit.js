var l=(t,n={},...e)=>_(N(document.createElement(t),n),...e),W=(t,n={},...e)=>_(N(document.createElementNS("http://www.w3.org/2000/svg",t),n),...e);function N(t,n){for(let[e,o]of Object.entries(n))typeof o=="function"?K(t,e.slice(2),o):ot(o)?t.removeAttribute(e):t.setAttribute(e,o===!0?"":String(o));return t}var H=t=>t.handlers??={};function K(t,n,e){let o=H(t);n in o||t.addEventListener(n,a=>o[n]?.(a)),o[n]=e}function _(t,...n){let e=n.flat(2).filter(o=>!ot(o));return t.replaceChildren(...e.map(o=>o instanceof Node?o:String(o))),t}var ot=t=>t===!1||t===null||t===void 0;function rt(t){let n=new CSSStyleSheet;return n.replaceSync(t.join("")),n}var Ot=["open","data-busy","data-settling","style"],$t=new WeakMap,Et=new WeakSet;function it(t,...n){let e=document.activeElement;return at(t,_(l("div"),...n)),e instanceof HTMLElement&&document.activeElement===document.body&&e.focus({preventScroll:!0}),t}var Mt=t=>t.getAttribute("data-key")??t.getAttribute("href")??t.getAttribute("aria-label")??(t.matches("button, summary")?t.textContent:t.classList[0]),st=t=>t instanceof Element?`${t.nodeName} ${Mt(t)}`:t.nodeName;function at(t,n){let e=[...t.childNodes],o=Map.groupBy(t===n?[]:e.filter(s=>!Et.has(s)),st),a=new Set([...n.childNodes].map(s=>$t.get(s)??Nt(o.get(st(s))?.shift()??s,s)));for(let s of e)a.has(s)||s.remove();let r=t.firstChild;for(let s of a)s===r?r=s.nextSibling:t.insertBefore(s,r)}function Nt(t,n){return t.nodeValue!==n.nodeValue&&(t.nodeValue=n.nodeValue),t!==n&&t instanceof Element&&n instanceof Element&&At(t,n),at(t,n),t}function At(t,n){for(let r of new Set([...t.getAttributeNames(),...n.getAttributeNames()])){let s=n.getAttribute(r);s===t.getAttribute(r)||Ot.includes(r)||(s===null?t.removeAttribute(r):t.setAttribute(r,s),r==="value"&&t instanceof HTMLInputElement&&(t.value=s??""),(r==="checked"||r==="selected")&&Object.assign(t,{[r]:s!==null}))}let[{style:e},{style:o}]=[t,n];e.cssText!==o.cssText&&(e.cssText=o.cssText);let a=H(n);for(let r in{...H(t),...a})K(t,r,a[r]??null)}var zt=(document.querySelector("link[rel=home]")?.getAttribute("href")??"").replace(/\/$/,"");var ct="Your session has ended, so you have been signed out.";var jt=6e3,kt=1500,Tt=90,U=t=>t instanceof Error?t.message:String(t);function Ct(t,n="note"){let e=l("p",{class:`toast ${n}`},t);return e.addEventListener("click",()=>e.remove()),document.querySelector(".toast")?.remove(),document.getElementById("toasts")?.prepend(e),setTimeout(()=>e.remove(),Math.max(jt,t.length*Tt)),e}function lt(t,n){let e=l("p",{class:"untaken",popover:"manual"},n);document.querySelector(".untaken")?.remove(),document.body.appendChild(e).showPopover();let{x:o,y:a,width:r}=t.getBoundingClientRect(),s=Math.min(o+(r-e.offsetWidth)/2,innerWidth-e.offsetWidth);e.style.translate=`${Math.max(s,0)}px ${Math.max(a-e.offsetHeight,0)}px`,setTimeout(()=>e.remove(),kt)}function ut(t){U(t)!==ct&&Ct(U(t),"error")}async function dt(t,n,e){if(t.hasAttribute("data-busy"))return lt(t,"Still working on it…");N(t,{"data-busy":!0});try{await n()}catch(o){e(o)}finally{N(t,{"data-busy":!1})}}function ft(t,n,e={}){let o=a=>dt(a.currentTarget,()=>n(a),ut);return l("button",{type:"button",...e,class:`button ${e.class??""}`,onclick:o},t)}var L=class extends Error{constructor(n,e){super(e),this.control=n}};function pt(t){let{dataset:n}=document.documentElement;return n.idCount=String(Number(n.idCount??0)+1),`${t}-${n.idCount}`}function mt(t,...n){let e=l("p",{class:"problem",role:"alert",id:pt("problem")}),o=l("form",{class:"stack"},...n),a=o.lastElementChild,r=null;function s(){r&&N(r,{"aria-invalid":null,"aria-errormessage":null}),r=null,a?.before(_(e))}function c(i){if(i instanceof L&&i.control.isConnected){r=N(i.control,{"aria-invalid":"true","aria-errormessage":e.id});let u=r.closest(".inline");u?u.after(e):r.after(e),r.focus()}e.textContent=U(i)}return s(),o.addEventListener("input",()=>r&&s()),o.addEventListener("submit",i=>{i.preventDefault(),s(),dt(o,t,c)}),o}var ht=t=>l("button",{class:"button primary"},t);function Y(t,n,e){let o=pt("field");return l("div",{class:n.type==="checkbox"?"field check":"field"},l("label",{for:o},t),N(n,{id:o,"aria-describedby":e&&`${o}-help`}),e&&l("small",{id:`${o}-help`},e))}var bt=(t,n,e={})=>l("select",e,Object.entries(t).map(([o,a])=>l("option",{value:o,selected:o===n},a)));var ee=document.querySelector("meta[name=application-name]")?.getAttribute("content")??"";function O(t){let n=t.replace(/[A-Z]/g,e=>` ${e.toLowerCase()}`).replaceAll("_"," ").replace(/^non /,"non-");return n.charAt(0).toUpperCase()+n.slice(1)}function Z({key:t,value:n,schema:e},o,a,r=!1){let{properties:s,isOptional:c,type:i="",items:u}=e;if(s&&(!t||!o.length&&!c)){let $=Object.entries(s).map(([S,j])=>{let P=a.partOf(Object(n)[S],j,`${t} ${S}`.trim()),d=o.map(p=>Object(p)[S]);return{name:S,...Z(P,d,a,!e.required?.includes(S))}}),A=()=>Object.fromEntries($.map(({name:S,read:j})=>[S,j()]));return{fields:$.flatMap(({name:S,fields:j})=>S==="type"&&!t?[]:j),read:A}}let f=e.isSeat?[...a.names.keys()]:i.includes("boolean")?[!1,!0]:e.enum,x=o.length?o:f&&[...c?[null]:[],...f];if(x){let $=x.map(S=>[JSON.stringify(S??null),a.say({key:t,value:S,schema:e})]),A=bt(Object.fromEntries($),JSON.stringify(n));return{fields:[Y(O(t),A)],read:()=>JSON.parse(A.value)}}let[w,h,b]=[/string/,/integer|number/,/array/].map($=>$.test(`${i}`)),g=b&&a.partOf("",u).schema.type==="string",M=w||g?`${n??""}`:JSON.stringify(n??void 0),v=l("input",{...h&&{type:"number",min:e.minimum,max:e.maximum,step:i.includes("number")&&"any"},required:!c&&!r&&!b,value:b?M?.replace(/^\[|\]$/g,""):M}),I=b?"A list, with commas between.":w||h?void 0:"Write it as JSON.";function R(){if((c||r)&&!v.value)return r?void 0:null;if(g)return v.value.split(",").flatMap($=>$.trim()||[]);if(w||h)return w?v.value:v.valueAsNumber;try{return JSON.parse(b?`[${v.value}]`:v.value)}catch{throw new L(v,"That could not be read.")}}return{fields:[Y(O(t),v,I)],read:R}}function gt(t){function n({$ref:a,anyOf:r,oneOf:s=r,allOf:c,...i}={},u){let f=a?.split("/").at(-1);if(f==="SeatNumber")return{isSeat:!0,...i};if(f)return{...n(t[f],u),...i};let x=(s??c??[]).filter(({type:g})=>g!=="null").map(g=>n(g,u)),w=x.flatMap(({properties:g={}})=>Object.entries(g));if(c)return{...x[0],...i,...w.length>0&&{properties:Object.fromEntries(w)}};let h=({properties:g={}})=>Object.entries(Object(u)).every(([M,v])=>g[M]?.enum?.includes(v)??M in g),b=[i,...s??[]].some(({type:g})=>g?.includes("null"));return{...x.length===1?x[0]:x.find(h),...i,isOptional:b}}let e=(a,r,s="")=>({key:s,value:a,schema:n(r,a)});return{partOf:e,partsOf:({value:a,schema:{properties:r,prefixItems:s,items:c,additionalProperties:i}})=>Object.entries(Object(a)).map(([u,f])=>e(f,r?.[u]??s?.[Number(u)]??(c||i),u))}}var yt=rt`
  .plain {
    container-type: inline-size;
    padding: min(3%, 1rem);
    overflow: clip;
    > * {
      font-size: clamp(0.5rem, 5cqi, 1.15rem);
    }
    dl,
    dl > div,
    ol,
    li,
    .seat {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.3em 0.4em;
      margin: 0;
    }
    dl {
      column-gap: 1.2em;
    }
    dl > :has(ol, dl, table),
    dd:has(table) {
      width: 100%;
    }
    dd {
      margin: 0;
    }
    dt,
    th,
    small,
    .none {
      color: var(--muted);
      font-size: 0.85em;
      font-weight: 400;
    }
    ol > li {
      padding: 0.15em 0.4em;
      background: var(--sunken);
      border-radius: 0.4em;
    }
    .badge {
      width: 1.4em;
      height: 1.4em;
    }
    table {
      width: min(100%, 52svh);
      margin: auto;
      table-layout: fixed;
      border-collapse: collapse;
      border: 0;
      border-radius: 0;
      overflow: clip;
    }
    th,
    td {
      position: relative;
      padding: 0;
      text-align: center;
      white-space: normal;
    }
    tr > :first-child {
      width: 1.4em;
    }
    th ~ td {
      border: 1px solid var(--edge);
      background: var(--sunken);
      /* Keeps an empty cell square. */
      &::before {
        content: '';
        float: left;
        padding-top: 100%;
      }
      > * {
        position: absolute;
        inset: 0;
        display: grid;
        place-content: center;
        min-height: 0;
      }
      .badge {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
      }
    }
    td .seat > span,
    > dl > :only-child > dt {
      position: absolute;
      clip-path: inset(50%);
    }
    tr:first-child {
      height: 2.2em;
    }
    th .button {
      width: 94%;
      min-height: 2.2em;
      padding: 0;
    }
    /* The whole column is its button's target. */
    th .button::after {
      content: '';
      position: absolute;
      inset: 0 0 -100rem;
      z-index: 1;
    }
    td .button {
      padding: 0;
      background: none;
      border-color: var(--choice);
    }
  }
  :is(.plain, .plain-moves) .red {
    color: var(--danger);
  }
  .actions .plain-moves > b ~ .button {
    flex-grow: 0;
    min-width: 2.75rem;
  }
  .plain-moves form {
    flex: 1 1 100%;
    flex-flow: row wrap;
    align-items: end;
    gap: 0.4rem;
    .field {
      flex: 1 1 6rem;
    }
  }
  /* Held in view, a long form would cover the headline. */
  .controls .actions:has(.plain-moves form) {
    position: static;
  }
  /* Unlike a drawing, this board cannot shrink to the room that a phone leaves it. */
  .play-area:has(.plain),
  .game .play-area .board:has(.plain) {
    max-height: none;
  }
`;var xt=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],_t=t=>W("path",{class:`shape seat-${t}`,d:xt[t%xt.length]}),wt=t=>W("svg",{class:"badge",viewBox:"-14 -14 28 28","aria-hidden":"true"},_t(t));var J=t=>t!==Object(t);function Q(t){let n=Object.values(Object(t)).map(e=>typeof e);return!Array.isArray(t)&&/^(number,string|string(,number)?)(,string)?$/.test(n.join())}var X=t=>Array.isArray(t)&&t[0]?.length>0&&t.every(n=>Array.isArray(n)&&n.length===t[0].length)&&t.flat().every(n=>J(n)||!Array.isArray(n));function vt({partsOf:t},n){function e(c){let{value:i,schema:u}=c;if(i==null)return"none";if(u.isSeat)return n[Number(i)]??`Seat ${i}`;if(typeof i=="boolean")return i?"yes":"no";if(J(i))return u.enum&&/^[a-z]/.test(`${i}`)?O(`${i}`):`${i}`;if(Array.isArray(i))return t(c).map(e).join(", ")||"none";if(!Q(i))return t(c).map(o).join(", ");let f=t(c).map(e);return f.join(/^\p{S}$/u.test(f[1]??"")?"":" ")}let o=c=>`${O(c.key).toLowerCase()} ${e(c)}`;function a(c,i){let{value:u,schema:f}=c;if(X(u))return s(c,i);if(u===null||!J(u)&&!t(c).length)return l("span",{class:"none"},"none");if(f.isSeat)return l("span",{class:"seat"},wt(Number(u)),l("span",{},e(c)));if(J(u)||Q(u))return l("b",{class:/[♥♦]/.test(e(c))&&"red"},e(c));if(!Array.isArray(u))return r(c);let x=t(c).map(w=>l("li",{},!Q(w.value)&&l("small",{},`${w.key}:`),a(w)));return l("ol",{},x)}function r(c,i){let u=t(c).map(f=>l("div",{},l("dt",{},O(f.key)),l("dd",{},a(f,i))));return l("dl",{},u)}function s(c,i){let u=(h,b)=>l("td",{},b.value!==null&&a(b),i?.(`${h.key} ${b.key}`)),f=t(c).map(h=>[l("th",{scope:"row"},h.key),t(h).map(b=>u(h,b))]),x=Object.keys(Object(c.value)[0]).map(h=>l("th",{scope:"col"},i?.(h)??h)),w=[[l("td"),x],...f].map(h=>l("tr",{},h));return l("table",{"aria-label":O(c.key)},w)}return{say:e,sayNamed:o,fields:r}}var qt=24,Lt=/^(created|joined|(un)?invited|started|turnStarted|rolled|paused|resumed|finished|cancelled|adjudicated|corrected|rematchOffered|proposal[A-Z].*|tookBack|timeGivenBack|resigned|timedOut)$/,tt=(t,n)=>Object.entries(Object(t)).every(([e,o])=>JSON.stringify(o)===JSON.stringify(Object(n)[e]));function B(t,n){let[e,o]=Object.values(n).filter(X),{row:a,column:r}=t,s=/^column,(row,)?type$/.test(Object.keys(t).sort().join()),c=!o&&typeof r=="number"&&e?.[Number(a??0)]?.[r]!==void 0;return s&&c?[a??[],r].flat().join(" "):void 0}function $e({title:t,board:n,moves:e,referenced:o,sample:a}){let r=gt(o),{partOf:s,partsOf:c}=r,i=c(s(a.board,n)).filter(({schema:u})=>u.description);return{blurb:`${t}, on a plain board.`,rules:["The board shows how the game stands, and counts from 0. On your turn you are offered all that you may do.",...i.map(({key:u,schema:f})=>`${O(u)}: ${f.description}`)],sample:a,styles:yt,beginsMove:({type:u})=>!Lt.test(u),create({names:u,play:f}){let{say:x,sayNamed:w,fields:h}=vt(r,u),b=l("div",{class:"plain card"}),g={},M=new Map,v=new Map,I=()=>it(b,h(s(g,n),d=>M.get(d)?.()));function R(d){let p=c(s(d,e??{})).filter(({key:E})=>E!=="type"),y=p.length>1||p.some(({value:E})=>/number|boolean/.test(typeof E));return p.map(y?w:x).join(", ")}let $=d=>`${O(d.type)} ${R(d)}`.trim();function A(d,p,y=$(d)){let E={"aria-label":$(d),"data-choice":p&&tt(p,d)?"hint":""};return ft(y,()=>f(d),{...E,class:/[♥♦]/.test(y)?"red":""})}function S(d,p,y){let{fields:E,read:z}=Z(s(d,e??{}),p,{...r,say:x,names:u});function F(){let D=z(),q=p.find(m=>tt(m,D));if(p.length&&!q)throw new Error("That move cannot be played just now.");f(q??D)}let k=JSON.stringify([y,d,p]);return v.has(k)||v.set(k,mt(F,E,ht(O(d.type)))),v.get(k)}function j(d,p,y,{seat:E,openMoves:z=[]}={}){let F=Map.groupBy(d,m=>B(m,p)),k=m=>B(m,p)&&F.get(B(m,p))?.length===1,D=m=>()=>A(m,y,m.row===void 0?`${m.column}`:"");M=new Map(d.filter(k).map(m=>[B(m,p),D(m)])),I();let q=[...new Set([...d.map(({type:m})=>m),...z])].flatMap(m=>{let C=d.filter(T=>T.type===m&&!k(T)),[et,V,nt]=[z.includes(m),C.length>qt,C.length>3],G=y?.type===m&&!k(y)?y:void 0,St=V?C.filter(T=>G&&tt(G,T)):C;return[nt&&!V&&l("b",{},O(m)),...St.map(T=>A(T,y,nt&&!V?R(T):void 0)),(et||V)&&S(G??C[0]??{type:m},et?[]:C,E)]});return q.some(Boolean)&&l("div",{class:"buttons plain-moves"},q)}function P(d,p,[y]){return y&&B(y,d)&&`Tap a ${y.row===void 0?"column":"square"}.`}return{element:b,draw({board:d}){g=d,I()},summary:()=>"",touches:(d,p)=>d.seat!==p||void 0,moves:e?{prompt:"Choose a move.",advise:P,label:$,offer:j}:void 0}}}}export{$e as plainKit};
