var a=(t,e={},...r)=>S(x(document.createElement(t),e),...r);function x(t,e){for(let[r,n]of Object.entries(e))typeof n=="function"?g(t,r.slice(2),n):h(n)?t.removeAttribute(r):t.setAttribute(r,n===!0?"":String(n));return t}var E=t=>t.handlers??={};function g(t,e,r){let n=E(t);e in n||t.addEventListener(e,c=>n[e]?.(c)),n[e]=r}function S(t,...e){let r=e.flat(2).filter(n=>!h(n));return t.replaceChildren(...r.map(n=>n instanceof Node?n:String(n))),t}var h=t=>t===!1||t===null||t===void 0;function b(t){let e=new CSSStyleSheet;return e.replaceSync(t.join("")),e}var f=/\/client\/(boards\/[^\s:?]+:\d+)/,v=["rules","styles","sample","create"],O=b`
  .board-errors {
    position: sticky;
    top: 0;
    z-index: 20;
    display: grid;
    justify-items: start;
    gap: 0.4rem;
    max-height: 40svh;
    padding: 0.6rem 1rem;
    overflow: auto;
    overflow-wrap: anywhere;
    background: var(--card);
    border: 2px solid var(--danger);
  }
`;document.adoptedStyleSheets=[...document.adoptedStyleSheets,O];var j=a("button",{class:"button",onclick:m},"Dismiss"),d=a("section",{class:"board-errors",role:"alert","aria-label":"Errors in boards"}),u=new Set;function m(){u.clear(),d.remove(),d.replaceChildren()}function k(t){let e=`${Object(t).stack}`,r=n=>{n.preventDefault(),e+=` ${n.filename}:${n.lineno}`};return t instanceof SyntaxError&&!f.test(e)&&(addEventListener("error",r,{once:!0}),reportError(t)),f.exec(e)?.[1]}function y(t,e){let r=k(t)??e;!r||u.has(`${r} ${t}`)||(u.add(`${r} ${t}`),console.error(r,t),d.append(a("p",{},a("b",{},r),` ${t}`),j),d.isConnected||document.querySelector("main")?.before(d))}var w=t=>f.test(Object(t).stack)&&y(t);addEventListener("error",({error:t})=>w(t));addEventListener("unhandledrejection",({reason:t})=>w(t));addEventListener("hashchange",m);function p(t,e){function*r(o){try{yield*o}catch(s){e(s)}}function n(o,s,l){try{let i=s.apply(t,l);return o==="create"?p(i,e):o==="animate"?r(i):i}catch(i){e(i)}}let c=Object.entries(t).map(([o,s])=>typeof s=="function"?[o,(...l)=>n(o,s,l)]:[o,s&&(o==="moves"||o==="dice")?p(s,e):s]);return Object.setPrototypeOf(Object.fromEntries(c),t)}async function C(t){function e(c){throw y(c,t.slice(t.lastIndexOf("boards/"))),c}let{default:r}=await import(t).catch(e),n=v.filter(c=>!r?.[c]);return n.length&&e(new TypeError(`Its default export lacks ${n.join(", ")}.`)),p(r,e)}export{C as importBoard};
