import{$ as lt,$a as Q,A as mn,Aa as ut,B as dn,Ba as rt,C as At,Ca as Ae,D as v,Da as b,E as gt,Ea as Y,F as pe,Fa as I,G as ge,Ga as V,H as we,Ha as $,I as ye,Ia as W,J as no,Ja as st,K as oo,Ka as G,L as ro,La as J,M as Rt,Ma as Ee,N as Mt,Na as A,O as so,Oa as Te,P as io,Pa as _t,Q as ao,Qa as Et,R as co,Ra as So,S as lo,Sa as $e,T as mo,Ta as K,U as uo,Ua as Ao,V as fo,Va as Eo,W as F,Wa as Oe,X as nt,Xa as Pe,Y as ve,Ya as Qt,Z as a,Za as To,_ as U,_a as $o,a as Yn,aa as N,ab as wt,b as Wn,ba as Nt,bb as Ce,c as me,ca as mt,cb as ft,d as et,da as ho,db as Oo,e as X,ea as H,eb as Ft,f as T,fa as po,fb as Re,g as Gn,ga as be,gb as un,h as Kn,ha as go,hb as Po,i as Hn,ia as wo,ib as Co,j as de,ja as yo,jb as it,k as Vn,ka as It,kb as fn,l as y,la as ke,lb as yt,m as ue,ma as Lt,mb as te,n as Ct,na as xe,nb as Me,o as Jn,oa as vo,ob as Ne,p as Xn,pa as Bt,pb as Ro,q as Zn,qa as Se,qb as hn,r as fe,ra as q,rb as Mo,s as he,sa as D,sb as No,t as Qn,ta as bo,tb as Io,u as _,ua as dt,ub as Ie,v as Xt,va as ot,vb as ee,w as Z,wa as Zt,wb as Lo,x as ln,xa as M,xb as Dt,y as to,ya as ko,yb as Bo,z as eo,za as xo}from"./chunk-4WLRA4S5.js";document.adoptedStyleSheets.push(Nt`
  tr.mine {
    scroll-margin-bottom: 6rem;
  }

  .new-tournament summary {
    padding-block: 0.5rem;
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;
  }

  .tournament {
    .card:not(:has(> :not(:empty))) {
      display: none;
    }
    .card > p {
      font-weight: 600;
      &:empty {
        position: absolute;
      }
    }
    [role='timer'] {
      font-variant-numeric: tabular-nums;
    }
    &.view-crosstable .columns {
      grid-template-columns: minmax(0, 1fr);
    }
    .rows {
      overflow: hidden;
    }
    .standing {
      gap: 0.3rem;
    }
  }
  .entrants {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    .tag {
      font-size: 1em;
      white-space: normal;
    }
  }

  /* It scrolls sideways, and the names stay in sight. */
  .sheet-of-results {
    position: relative;
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    table {
      overflow: visible;
      border: 0;
    }
    tr:not(.mine) {
      background: var(--card);
    }
    tr > :nth-child(2) {
      position: sticky;
      left: 0;
      min-width: min(9em, 42vw);
      max-width: 0;
      background: inherit;
    }
    th small {
      font-weight: 400;
    }
    .points {
      font-weight: 700;
    }
    .met {
      min-width: 1.7em;
      padding: 0.2em;
      border-left: 1px solid var(--line);
      text-align: center;
      + .figure {
        border-left: 1px solid var(--line);
      }
      a {
        display: block;
        min-height: 1.5rem;
        color: inherit;
        text-decoration: none;
      }
      small {
        display: block;
        width: max-content;
        max-width: 7em;
        margin: auto;
        font-weight: 400;
        white-space: normal;
      }
    }
    sup {
      vertical-align: baseline;
    }
    thead th {
      vertical-align: bottom;
    }
    .upright {
      display: inline-block;
      max-height: 8em;
      line-height: 1.1;
      text-align: start;
      white-space: normal;
      writing-mode: vertical-rl;
      text-orientation: sideways;
      rotate: 180deg;
    }
    .won {
      color: var(--accent);
      font-weight: 700;
    }
    .self {
      background: var(--line);
    }
  }
  @media (width < 32rem) {
    .tournament .switches .tabs a {
      padding-inline: 0.45rem;
    }
    .sheet-of-results tbody th {
      font-size: 0.85rem;
    }
    .sheet-of-results :is(th, td):not(.met) {
      padding-inline: 0.35em;
    }
    /* The order of the rows says as much, and the results need the room. */
    .sheet-of-results:has(.met) tr > :first-child {
      display: none;
    }
  }
  @media (width < 16rem) {
    /* Large text would push the points out of sight. */
    .page.tournament .sheet-of-results :is(th, td, small) {
      font-size: 0.6rem;
    }
  }
  @media (width >= 56rem) {
    .view-crosstable .met {
      min-width: 3rem;
    }
  }

  body:has(.view-projector) > :is(header, footer) {
    display: none;
  }
  /* The type is as large as lets every player fit the screen, but never too small for a room. */
  .page.view-projector {
    gap: 0.6em;
    max-width: none;
    padding: 0.8em 1.2em;
    font-size: max(1rem, min(1.9vw, max(2.6vh, 52vh / (var(--players) + 7))));
    h1 {
      font-size: 1.7em;
    }
    h2,
    th,
    td,
    .tag {
      font-size: 1em;
    }
    .rows li {
      font-size: max(0.7em, 0.9rem);
    }
    small,
    thead th {
      font-size: max(0.65em, 0.85rem);
    }
    :is(th, td):not(.met),
    .rows li {
      padding: 0.15em 0.5em;
    }
    td.met {
      padding-block: 0;
      line-height: 1.1;
    }
    th a {
      color: inherit;
      text-decoration: none;
    }
    tr > :nth-child(2) {
      max-width: none;
    }
    .invitation {
      display: grid;
      justify-items: center;
      gap: 0.3em;
      text-align: center;
      small {
        display: block;
      }
    }
    /* Scanners need dark on light, in either colour scheme. */
    .qr-code {
      width: min(100%, 26vh);
      min-width: 130px;
      background: #fff;
      shape-rendering: crispEdges;
    }
    .entries .qr-code {
      width: min(100%, 60vh);
    }
    /* It fills the screen, and what does not fit is shown a page at a time. */
    @media (width >= 48rem) and (height >= 30rem) {
      height: 100dvh;
      .columns {
        flex: 1;
        grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 1fr);
        align-items: stretch;
        min-height: 0;
        &.entries {
          grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
        }
      }
      .paged,
      .sheet-of-results {
        overflow-y: auto;
      }
      thead {
        position: sticky;
        top: 0;
        z-index: 1;
      }
    }
  }
`);var Ps=1e4,zt="Single sign-on is not answering. Try again in a moment.",jt="That sign-in has run out, or was not started in this tab. Please start again.",_o="Single sign-on did not let you in.",Tt=Vn("providerTrip",sessionStorage),Le=()=>Tt.read()?.returnTo,gn=()=>Tt.write(null),Fo=()=>Tt.write({returnTo:Le()}),Do=()=>location.origin+location.pathname;async function ne(t){let{oidc:e}=await pe();if(!e)throw new Error("This site has no single sign-on.");if(!isSecureContext)throw new Error("Single sign-on works only at an address that begins with https.");let n=await Cs(e.issuer),[o,r,s]=[pn(),pn(),pn()],i={response_type:"code",client_id:e.clientId,redirect_uri:Do(),scope:"openid",prompt:"login",state:o,nonce:r,code_challenge:zo(await crypto.subtle.digest("SHA-256",new TextEncoder().encode(s))),code_challenge_method:"S256"};for(let[c,l]of Object.entries(i))n.searchParams.set(c,l);Tt.write({returnTo:t,departure:{state:o,nonce:r,verifier:s}}),location.assign(n)}async function Cs(t){let e=await Ls(`${t.replace(/\/$/,"")}/.well-known/openid-configuration`);if(e.issuer!==t||!e.authorization_endpoint)throw new Error("Single sign-on is not set up properly on this site.");return new URL(e.authorization_endpoint)}var Rs;async function jo(){return location.search&&await(Rs??=Ns(new URLSearchParams(location.search)).finally(Ms)),Tt.read()?.idToken}var Ms=()=>history.replaceState(null,"",location.pathname+location.hash);async function Ns(t){let{returnTo:e,departure:n}=Tt.read()??{};if(n?.state!==t.get("state"))return;let o=t.get("code");if(!o)throw new Error(Is(t.get("error")));let r={code:o,codeVerifier:n.verifier,redirectUri:Do()},{idToken:s}=await v("post","/v1/sessions/code",{body:r,isAnonymous:!0}).catch(i=>{if(T(i,"unauthorized"))throw new Error(jt,{cause:i});let c=T(i,"unavailable");throw new Error(c?`${zt} If it goes on, tell whoever runs this site.`:i.message,{cause:i})});if(Bs(s)!==n.nonce)throw new Error(jt);Tt.write({returnTo:e,idToken:s})}function Is(t){return t==="access_denied"?"The sign-in was cancelled or turned down.":t==="server_error"||t==="temporarily_unavailable"?zt:t?`${_o} It said “${t}”.`:_o}async function Ls(t){try{let e=await fetch(t,{signal:AbortSignal.timeout(Ps)});if(e.status>=500)throw new Error(`Status ${e.status}`);return{...await e.json()}}catch(e){throw new Error(zt,{cause:e})}}function Bs(t){let[,e=""]=t.split(".");try{return JSON.parse(atob(e.replaceAll("-","+").replaceAll("_","/"))).nonce}catch{return}}var pn=()=>zo(crypto.getRandomValues(new Uint8Array(32)).buffer),zo=t=>btoa(String.fromCharCode(...new Uint8Array(t))).replaceAll("+","-").replaceAll("/","_").replaceAll("=","");var Uo=t=>t.loss>0&&!!t.board,Be=(t,e=Number.MAX_SAFE_INTEGER)=>t.findLast(({to:n,undoneAt:o=1/0})=>n<=e&&e<o),_e=({before:t})=>t.every(e=>e===0);function qo(t,e){let n=_s(t,e),o=Fs(t),r=m=>!!t[m]?.play&&t[m]?.play!==t[m-1]?.play,s=m=>t[m]?.events[0]?.type==="rolled";function i({dice:m,seat:u},d,p){for(let f=d+1;f<=p;f++){if(m&&s(f))return f;if(!m&&r(f))return!s(f)&&t[f]?.actor===u?f:void 0}}let[c,l]=[0,0];return m=>m.map((u,d)=>{let{before:p,last:f}=n.get(u.version)??{before:l,last:l},w=u.version!==c;w&&([c,l]=[u.version,p]);let k=i(u,l,f),x=k===void 0?l:k-1,h=w&&l<f&&!r(l+1);l=k??l+Number(h);let g=w&&m[d+1]?.version!==c,E=g&&t.slice(l+1,f+1).some(({play:O})=>O&&O.seat!==u.seat);return g&&(l=f),{...u,from:x,to:l,undoneAt:o.get(l),includesBots:E}})}function _s(t,e){let n=new Map(t.map(({events:r},s)=>[r[0],s])),o=0;return new Map(e.map(({version:r,events:s})=>{let i=o;for(let c of s)o=n.get(c)??o;return[r,{before:i,last:o}]}))}function Fs(t){let e=new Map;return t.forEach(({events:n,seat:o},r)=>{let s=t[r-1]?.beforeMove[o??0];if(!(!s||!n.some(({type:i})=>i==="tookBack")))for(let i=t.indexOf(s)+1;i<r;i++)e.set(i,e.get(i)??r)}),e}function oe(t){return t>0&&t<.01?"<1%":t>.99&&t<1?">99%":`${Math.round(t*100)}%`}var Yo=t=>t?`${t<0?"−":"+"}${Math.abs(t)}`:"0",Fe=t=>t>0?`±${H(Math.max(1,Math.round(200*t)),"point")}`:"",Wo=({seats:t},e)=>e.map((n,o)=>`${_(t[o])} ${oe(n)}`).join(", ");function Go({seats:t},{seat:e,value:n}){return typeof n!="number"?"":n===0?"With perfect play it is a draw.":`With perfect play ${_(t[e??0])} ${n>0?"wins":"loses"} by ${Math.abs(n)}.`}function Ko({options:t,seats:e},n,o){let r={layout:n.layout,options:t,names:e.map(_),viewpoint:0,ownSeats:[],play(){}},s=o.create(r),{verb:i}=vo(n,o);return c=>{let{board:l,seat:m,move:u,best:d,loss:p,undoneAt:f}=c;s.draw({board:l,events:[],seat:m});let w=x=>x?s.moves?.label(x,l)??"":i,k=_e(c)?"a draw":`${oe(p)} of a win`;return[`${_(e[m])} gave away ${k}${f?" (taken back)":""}.`,`Played: ${w(u)}.`,`Better: ${w(d)}.`]}}var Ds=.02;function De({seats:t},e){let n=e.reduce((r,s)=>r-s,1),o=e.map((r,s)=>a("li",{},Q(s),a("span",{class:"unseen"},`${_(t[s])} `),oe(r)));return a("ul",{class:"legend"},o,n>=Ds&&a("li",{},`Draw ${oe(n)}`))}var js=5;function wn(t){return!(t instanceof me)||t.status!==429?null:(t.retryAfter||js)*1e3}var Ho=de("review"),je=class{items=[];state="reading";problem="";#e;#t;#n;#r;#o;#s;constructor(e,n,o,r){this.#t=e,this.#n=n,this.#r=JSON.stringify([e,y(),n]),this.#o=o,this.#s=r,this.#m(),addEventListener("online",()=>this.retry(),{signal:o}),this.#i()}retry(){this.state==="failed"&&(this.state="reading",this.#s(),this.#i())}async#i(){for(;this.state==="reading"&&!this.#o.aborted;)await this.#a().catch(e=>this.#c(e)),this.#o.aborted||this.#s()}async#a(){let{seat:e,isAnonymous:n}=this.#n,o={path:{id:this.#t},query:{cursor:this.#e,limit:200,seat:e},isAnonymous:n},{items:r,nextCursor:s}=await v("get","/v1/games/{id}/review",o);this.#e=s??void 0,this.items.push(...r),s||(this.state="done"),this.#o.aborted||this.#l()}async#c(e){let n=wn(e);if(n===null){[this.state,this.problem]=[T(e,"forbidden")?"forbidden":"failed",q(e)];return}this.state="waiting",this.#o.aborted||this.#s(),await new Promise(o=>setTimeout(o,n)),this.state="reading"}#l(){try{let e={subject:this.#r,items:this.items,cursor:this.#e};sessionStorage.setItem(Ho,JSON.stringify(e))}catch{}}#m(){let e=JSON.parse(sessionStorage.getItem(Ho)??"null");e?.subject===this.#r&&([this.items,this.#e]=[e.items,e.cursor],e.cursor||(this.state="done"))}};var Vo=Nt`
  .chances {
    grid-area: chances;
    .readout {
      display: flex;
      align-items: center;
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 0 0.5rem;
    }
    .legend {
      display: flex;
      flex-wrap: wrap;
      column-gap: 0.35rem;
      font-size: 0.8rem;
      font-weight: 600;
      font-variant-numeric: tabular-nums;
      li {
        display: flex;
        align-items: center;
        gap: 0.15rem;
        white-space: nowrap;
      }
    }
  }
  :is(.chances, .review-details) .badge {
    width: 1.1rem;
    height: 1.1rem;
  }
  .game:has(.chances > section) {
    grid-template-areas: 'board heading' 'board players' 'board chances' 'board controls' 'board replay' 'board aside';
    grid-template-rows: repeat(5, auto) 1fr;
  }

  .live-chances {
    .bar {
      display: flex;
      height: 0.6rem;
      overflow: hidden;
      background: var(--line);
      border-radius: 0.3rem;
      span {
        width: 0;
        background: var(--seat);
        box-shadow: inset -1px 0 var(--paper);
      }
    }
    &.stale .bar {
      filter: grayscale(1);
      opacity: 0.4;
    }
    .readout,
    .button.link {
      min-height: 1.5rem;
      font-size: 0.85rem;
    }
    .precision {
      flex: none;
    }
  }

  .game:has(.review) .review-link {
    display: none;
  }
  .game:has(.review) .board :is([data-choice], .cell-target) {
    opacity: 1;
    pointer-events: none;
  }
  .card.review {
    padding: 0.2rem 0.6rem 0.4rem;
    .readout {
      min-height: 2.5rem;
    }
    .steppers {
      display: grid;
      flex: none;
      grid-template-columns: auto auto;
      small {
        grid-column: span 2;
        font-size: 0.7rem;
        line-height: 0.7rem;
        text-align: center;
      }
      .button {
        min-height: 1.8rem;
      }
    }
    .caption,
    .progress {
      font-size: 0.85rem;
      line-height: 1.25;
    }
    .caption {
      min-height: 3.75em;
      color: var(--muted);
      .link {
        font-size: inherit;
        text-align: left;
        white-space: normal;
      }
    }
    .of-mistake {
      color: inherit;
      > :last-child {
        color: var(--accent);
        font-weight: 600;
      }
    }
    .progress {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 0.6rem;
      padding-bottom: 0.2rem;
      progress {
        flex: 1;
        min-width: 0;
        accent-color: var(--accent);
      }
      .button {
        flex: none;
      }
    }
  }
  .graph {
    height: 8.5rem;
    padding: 0.6rem 0.4rem 0.5rem 2.3rem;
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
    svg {
      overflow: visible;
    }
    > svg {
      display: block;
      width: 100%;
      height: 100%;
    }
    text {
      fill: var(--muted);
      font-size: 0.68rem;
      text-anchor: end;
      dominant-baseline: central;
    }
    .level {
      stroke: var(--line);
    }
    .cursor {
      stroke: var(--ink);
    }
    polyline {
      fill: none;
      stroke: var(--seat);
      stroke-width: 1.75;
      stroke-linejoin: round;
      vector-effect: non-scaling-stroke;
    }
    .mistake {
      fill: var(--card);
      stroke: var(--seat);
      stroke-width: 2;
    }
    .shape {
      scale: 0.5;
    }
  }

  .card.review-details {
    container-type: inline-size;
    display: grid;
    gap: 0.5rem;
    padding: 0.8rem;
    font-size: 0.88rem;
    .grow {
      flex-basis: auto;
    }
    table {
      border: 0;
      border-radius: 0;
    }
    caption,
    .verdict {
      color: var(--muted);
      text-align: left;
    }
    /* A name has a line of its own, which leaves a phone room for four figures. */
    tr {
      display: flex;
      flex-wrap: wrap;
      align-items: end;
    }
    th,
    td {
      flex: 1 1 25%;
      min-width: 0;
      padding: 0 0 0.3rem;
      border: 0;
      font-variant-numeric: tabular-nums;
      text-align: right;
      white-space: normal;
    }
    thead th {
      padding-top: 0.4rem;
      font-size: min(0.78rem, 4.1cqw);
    }
    tbody th {
      display: flex;
      flex-basis: 100%;
      flex-wrap: wrap;
      align-items: center;
      column-gap: 0.3rem;
      padding: 0.3rem 0 0;
      border-top: 1px solid var(--line);
      text-align: left;
    }
    td:last-child {
      font-weight: 700;
    }
  }
  .mistakes {
    margin: 0 -0.8rem;
    button {
      display: grid;
      grid-template-columns: auto 1fr;
      column-gap: 0.4rem;
      width: 100%;
      padding: 0.35rem 0.8rem;
      background: none;
      color: inherit;
      border: 0;
      border-top: 1px solid var(--line);
      outline-offset: -3px;
      font: inherit;
      text-align: left;
      cursor: pointer;
      &:hover {
        background: var(--sunken);
      }
      &[aria-current] {
        background: var(--accent-wash);
      }
    }
    b {
      color: var(--accent);
    }
    span {
      grid-column: 2;
      &:first-of-type {
        font-weight: 600;
      }
    }
  }

  /* On a phone the board and the graph share the screen, and the turn panel comes below them. */
  @media (width < 56rem) and (orientation: portrait), (width < 30rem) {
    .play-area:has(.review) {
      max-height: none;
      .board {
        max-height: max(14rem, 100svh - 19.5rem);
        > * {
          scroll-margin-top: 3rem;
        }
      }
    }
    .graph {
      height: 5.8rem;
    }
  }
  @media (orientation: landscape) and (width >= 30rem) and ((width < 56rem) or (height < 30rem)) {
    .game:has(.chances > section) {
      grid-template-areas: 'board controls' 'board replay' 'board chances' 'board heading' 'board players' 'board aside';
    }
    .game:has(.chances > .review) {
      grid-template-areas: 'board chances' 'board replay' 'board controls' 'board heading' 'board players' 'board aside';
    }
  }
`;function ze(){document.adoptedStyleSheets.includes(Vo)||document.adoptedStyleSheets.push(Vo)}function zs({feed:t,playback:e,cover:n,signal:o}){ze();let r=t.game.seats.map((h,g)=>a("span",{class:`seat-${g}`})),s=a("div",{class:"bar"},r),i=a("div",{class:"readout"}),c=a("section",{class:"live-chances","aria-label":"Chances of winning"},s,i),l,m="idle";function u(){let{game:h}=t;if(!(n.hasSomethingToHide&&!n.ownBoard))return{version:h.version,seat:Rt(h)?to(h)?.seat:void 0}}async function d(h){m="asking";try{let g={gameId:t.game.id,...h,hint:!1},{chances:E,margin:O}=await v("post","/v1/analysis",{body:g});l={...h,chances:E,margin:O}}catch(g){let E=wn(g);E===null?l={...h,isForbidden:T(g,"forbidden")}:await p(E)}m="idle",x()}function p(h){return m="waiting",x(),new Promise(g=>setTimeout(g,h))}function f(){l=void 0,x()}function w(h){r.forEach((g,E)=>g.style.width=`${(h[E]??0)*100}%`)}function k(h,g=!1){c.classList.add("stale"),Rt(t.game)&&w([]),M(i,a("small",{},h),g&&b("Try again",f,{class:"link"}))}function x(){if(o.aborted||!c.parentElement)return;if(l?.isForbidden)return k("Only its players can see this game’s chances.");let h=u();if(!h)return k("Chances are hidden while there is a secret.");let g=l?.version===h.version&&l.seat===h.seat?l:void 0;if(!g&&m==="idle"&&!document.hidden&&d(h),e.isReviewing)return k("Chances are not shown in a replay.");if(!g&&m==="waiting")return k("This site limits analysis. Back within a minute.");if(!g||!e.isCurrent)return k("Working out the chances…");let{chances:E,margin:O=0}=g;if(!E)return k("The chances did not arrive.",!0);c.classList.remove("stale"),w(E),M(i,De(t.game,E),a("small",{class:"precision"},Fe(O)))}return document.addEventListener("visibilitychange",x,{signal:o}),{element:c,update:x}}var Us=12,$t=t=>`${(t*100).toFixed(2)}%`;function Jo(t,{goTo:e,showMistake:n}){let o=Math.max(t,1),r=U("svg",{viewBox:`0 0 ${o} 1`,preserveAspectRatio:"none"}),[s,i]=[U("g"),U("g")],c=U("line",{class:"cursor",y2:"100%"}),l=[0,.5,1].map(h=>[U("line",{class:"level",x2:"100%",y1:$t(h),y2:$t(h)}),U("text",{x:-7,y:$t(h)},`${100-h*100}%`)]),m=U("svg",{"aria-hidden":"true"},l,r,c,s,i),d=a("div",{class:"graph","aria-label":"Chances of winning at each step",...{role:"slider",tabindex:0,"aria-valuemin":0,"aria-valuemax":t}},m),p=0,f=[],w=({from:h,before:g,seat:E})=>({x:h/o,y:1-(g[E]??0)});function k({clientX:h}){let g=m.getBoundingClientRect();return Math.round((h-g.left)/g.width*o)}function x({clientX:h,clientY:g}){let E=m.getBoundingClientRect(),O=L=>{let{x:P,y:B}=w(L);return Math.hypot(E.left+P*E.width-h,E.top+B*E.height-g)};return f.filter(L=>O(L)<=Us).sort((L,P)=>O(L)-O(P))[0]}return d.addEventListener("click",h=>{let g=x(h);g?n(g):e(k(h))}),d.addEventListener("pointermove",h=>{h.buttons===1&&Math.abs(h.movementX)>Math.abs(h.movementY)&&k(h)!==p&&e(k(h))}),d.addEventListener("keydown",h=>{let g=Math.ceil(t/20),O={...{ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-g,PageUp:g},Home:-t,End:t}[h.key];O===void 0||h.altKey||h.metaKey||(h.preventDefault(),h.stopPropagation(),e(p+O))}),{element:d,draw(h,g){let[E]=h;if(!E)return;let O=[{to:0,chances:E.before},...h],L=E.before.map((B,tt)=>{let Vt=O.map(({to:Jt,chances:an})=>`${Jt},${(1-(an[tt]??0)).toFixed(3)}`);return U("polyline",{class:`seat-${tt}`,points:Vt.join(" ")})});N(r,L),f=g;let P=g.map(B=>{let{x:tt,y:Vt}=w(B),Jt=2.5+4*Math.sqrt(B.loss);return U("circle",{class:`mistake seat-${B.seat}`,cx:$t(tt),cy:$t(Vt),r:Jt})});N(s,P)},pointAt(h,g,E){p=h;let O=$t(h/o);lt(c,{x1:O,x2:O});let L=g.map((P,B)=>U("svg",{x:O,y:$t(1-P)},$o(B)));N(i,L),lt(d,{"aria-valuenow":h,"aria-valuetext":E})}}}var qs=3,yn=t=>t.toSorted((e,n)=>+!n.undoneAt-+!e.undoneAt||n.loss-e.loss||n.from-e.from);function Xo({seats:t},e,{current:n,isWhole:o,choose:r,showAll:s}){let i=yn(e),c=i.flatMap((l,m)=>{let{seat:u,from:d,lines:p,undoneAt:f}=l,w=!f&&l===i.find(g=>g.seat===u);if(!o&&m>=qs&&!w&&l!==n)return[];let k=w&&a("b",{},m?`${_(t[u])}’s worst move `:"The worst move "),x=p.map((g,E)=>a("span",{},E?"":`Step ${d}: `,`${g} `)),h={type:"button","aria-current":l===n&&"true",onclick:()=>r(l)};return a("li",{"data-key":e.indexOf(l)},a("button",h,Q(u),k,x))});return[c.length>0&&a("ol",{class:"mistakes","aria-label":"Mistakes"},c),c.length<i.length&&b(`Show all ${i.length} mistakes`,s)]}function Zo({view:t,steps:e,playback:n}){let o;return r=>{let s=e[n.settled];if(r){let{board:i,seat:c,best:l}=r;t.draw({board:i,events:s?.events??[],seat:c}),t.moves?.offer(l?[l]:[],i,l);for(let m of t.element.querySelectorAll("[data-choice]"))lt(m,{"aria-disabled":"true"})}else o&&(t.moves?.offer([],o.board),s&&t.draw(s));o=r}}var vn=(t=0)=>Math.round(t*100);function Ys(t,e){let[n,o]=[0,0];for(let l of t.filter(({loss:m,undoneAt:u})=>m&&!u)){let{seat:m,chances:u}=l,d=vn(l.loss),p=1-(u[m??0]??0);m!==e?o+=d*(p>0?(u[e]??0)/p:1/(u.length-1)):_e(l)||(n-=d)}let r=t[0]?.before[e],[s,i]=[vn(r),vn(Be(t)?.chances[e]??r)],c=Math.round(o);return{from:s,to:i,own:n,rivals:c,rest:i-s-n-c,change:i-s}}function Qo({seats:t,result:e},{diceCount:n},o,r){let i=r?{own:"Own mistakes",rivals:"Others’ mistakes",rest:n?"Dice and the rest":"The rest",change:"Change"}:{rest:"Dice",change:"Change"},c=Object.keys(i),l=t.map((f,w)=>Ys(o,w)),m=l.map((f,w)=>{let k=a("span",{class:"grow"},_(t[w])),x=a("th",{scope:"row"},Q(w),k,` ${f.from}% → ${f.to}%`);return a("tr",{},x,c.map(h=>a("td",{},Yo(f[h]))))}),u=Object.values(i).map(f=>a("th",{scope:"col"},f)),d=e?.reason==="completed"?"":", as far as the game was played",p=["The rest is all that the listed mistakes do not explain, such as smaller slips and errors in the estimates.",l.some(({own:f})=>f<-100)&&"A win that is given back can be given away again, so a sum can pass 100."];return[a("table",{},a("caption",{},`Chance of winning gained and lost, in percentage points${d}`),a("thead",{},a("tr",{},a("th",{scope:"col",class:"unseen"},"Player"),u)),a("tbody",{},m)),r&&a("small",{},p.filter(Boolean).join(" "))]}function Ws(t){if(!Rt(t))return{isAnonymous:!1};let e=Xt(t,y()).find(n=>String(n)===Et().query.get("seat"));return{seat:e,isAnonymous:e===void 0}}function Gs(t,e){let n=[void 0,...Xt(t,y())].map(o=>({text:o===void 0?"Without secrets":`As ${_(t.seats[o])} saw it`,href:Bo(t)+(o===void 0?"":`&seat=${o}`),isCurrent:o===e.seat}));return J("Whose view",n)}function Ks(t){let{feed:e,kind:n,kit:o,view:r,steps:s,playback:i,signal:c}=t,{game:l}=e;ze(),i.isReviewing||i.jumpTo(i.last);let m=[],u=[],d,p=!1,f=Ws(l),w=new je(l.id,f,c,tt),k=qo(s,e.versions),x=Ko(l,n,o),h=Jo(i.last,{goTo:C=>i.jumpTo(C),showMistake:B}),g=Zo(t),E=a("section",{class:"review card","aria-label":"Review"}),O=a("section",{class:"review-details card","aria-label":"Luck or skill?"});function L(){if(!i.isAnimating)return d?.from===i.index?d:u.find(({from:C})=>C===i.index)}function P(){let C=L(),R=C?u.indexOf(C):u.filter(({from:j})=>j<i.index).length;return{back:u.at(R-1),forward:u[R+(C?1:0)]??u[0]}}function B(C){d=C,C&&i.jumpTo(C.from)}function tt(){let C=k(w.items.slice(m.length));m.push(...C),u.push(...C.filter(Uo).map(R=>({...R,lines:x(R)}))),h.draw(m,u),cn()}function Vt(){if(w.state!=="done")return m.length?"So far. The review has not reached the end of the game.":"";if(!m.length)return"Nobody rolled or moved, so there is nothing to review.";if(!r.moves)return"This game has no choices, so the dice decide it.";let C=m.filter(({dice:j,best:St,loss:ce})=>!j&&!St&&!ce).length,R=u.length?"Choose a mistake to see the better move.":"No clear mistake was found.";return m.some(({includesBots:j})=>j)?`${R} In a game this old, the computer’s moves cannot be judged.`:C?`${R} Some moves could not be judged.`:R}function Jt(C){let[R]=yn(u).filter(({undoneAt:j})=>!j);if(i.isCurrent&&R){let j=`The worst move${w.state==="done"?"":" so far"}: ${R.lines[0]}`;return[b(j,()=>Un(R,E),{class:"link"})]}return[C&&Go(l,C),C?.margin&&`An estimate, ${Fe(C.margin)}.`,i.isCurrent&&m.length&&"Tap the graph to go to any moment."].filter(Boolean)}function an(){let C=(j,St)=>b(wt(j),()=>B(P()[j]),{class:"quiet","aria-label":St,title:St}),R=[C("back","Previous mistake"),C("forward","Next mistake")];return a("div",{class:"steppers"},a("small",{"aria-hidden":"true"},"Mistakes"),R)}function Un(C,R=r.element){B(C),R.scrollIntoView({block:"nearest"})}function As(){p=!0,cn(),O.querySelector("ol")?.querySelector("button")?.focus({preventScroll:!0})}function cn(){let[C,R]=[i.settled,L()],j=m.at(-1)?.to??-1,St=w.state==="done"||C<=j,ce=St?Be(m,C):void 0,le=R?.before??ce?.chances??(St?m[0]?.before:void 0)??[];h.pointAt(C,le,`Step ${C}. ${Wo(l,le)}`.trim()),g(R);let Es=a("div",{class:"grow"},le.length>0&&De(l,le)),Ts=a("div",{class:`caption ${R?"of-mistake":""}`,role:"status","aria-live":R?"polite":"off"},(R?.lines??Jt(ce)).map(Os=>a("p",{},Os))),qn=w.state!=="forbidden";M(E,qn&&[Zt(h.element),a("div",{class:"readout"},Es,u.length>0&&an())],w.state!=="done"&&Hs(w,f,Math.max(j,0)/Math.max(i.last,1)),qn&&Ts,Rt(l)&&Gs(l,f));let $s=a("a",{class:"button small",href:A("game",l.id)},"Close the review");M(O,a("div",{class:"buttons"},a("h2",{class:"grow"},"Luck or skill?"),$s),m.length>0&&Qo(l,n,m,!!r.moves),a("p",{class:"verdict"},Vt()),Xo(l,u,{current:R,isWhole:p,choose:Un,showAll:As}))}return tt(),{element:E,details:O,update:cn}}function Hs(t,{isAnonymous:e},n){let{state:o,problem:r}=t,s={reading:"Reviewing the game…",waiting:"The site limits analysis, so the review will go on within a minute.",failed:`The review stopped. ${r}`,forbidden:e?"This game has secrets. Choose whose view to review.":r,done:""};return a("div",{class:"progress"},a("p",{role:"status"},s[o]),o==="reading"&&a("progress",{"aria-label":"Reviewed so far",value:n}),o==="failed"&&b("Try again",()=>t.retry(),{class:"small"}))}async function bn(t){return crypto.subtle?new Uint8Array(await crypto.subtle.digest("SHA-256",t)):Js(t)}async function er(t,e){let n=(o,r)=>bn(Uint8Array.of(...Array.from({length:64},(s,i)=>(t[i]??0)^o),...r));return n(92,await n(54,e))}var re=[];for(let t=2;re.length<64;t++)re.every(e=>t%e)&&re.push(t);var nr=t=>t%1*2**32>>>0,Vs=re.slice(0,8).map(t=>nr(Math.sqrt(t))),tr=re.map(t=>nr(Math.cbrt(t))),at=(t,e)=>t>>>e|t<<32-e;function Js(t){let e=new Uint8Array(Math.ceil((t.length+9)/64)*64);e.set([...t,128]),new DataView(e.buffer).setBigUint64(e.length-8,BigInt(t.length*8));let n=Vs;for(let o=0;o<e.length;o+=64)n=Xs(n,new DataView(e.buffer,o));return Uint8Array.from(n.flatMap(o=>[o>>>24,o>>>16,o>>>8,o]))}function Xs(t,e){let n=Array.from({length:16},(s,i)=>e.getInt32(i*4)),o=s=>n.at(-s)??0;for(;n.length<tr.length;){let[s,i]=[o(15),o(2)],c=(at(s,7)^at(s,18)^s>>>3)+(at(i,17)^at(i,19)^i>>>10);n.push(o(16)+o(7)+c|0)}let r=tr.reduce(([s=0,i=0,c=0,l=0,m=0,u=0,d=0,p=0],f,w)=>{let k=p+(at(m,6)^at(m,11)^at(m,25))+(m&u^~m&d)+f+(n[w]??0),x=(at(s,2)^at(s,13)^at(s,22))+(s&i^s&c^i&c);return[k+x|0,s,i,c,l+k|0,m,u,d]},t);return t.map((s,i)=>s+(r[i]??0)|0)}var Zs=252,or=t=>Uint8Array.from(t.match(/../g)??[],e=>parseInt(e,16));async function rr(t){return Array.from(await bn(or(t)),e=>e.toString(16).padStart(2,"0")).join("")}function sr({seed:t,id:e,version:n,nonce:o=""},r){let s=[],i=0;async function c(){let m=s.shift();return m!==void 0?m%6+1:(s=[...await er(or(t),new TextEncoder().encode(`${e}:${n}:${o}:${i++}`))].filter(d=>d<Zs),c())}async function l(){if(r.length===6)return r[await c()-1];let[m,u]=[0,1];do m=m*6+await c()%6,u*=6;while(u<r.length);return m>=u-u%r.length?l():r[m%r.length]}return async m=>{let u=[];for(;u.length<m;)u.push(await l());return u}}var ir=t=>(t?.events??[]).flatMap(e=>e.type==="rolled"?[e.dice]:[]);async function ar({game:{id:t,fairness:e},faces:n,history:o,shown:r,notes:s}){if(!e?.seed)return{mismatch:"the server has not revealed the secret that it sealed"};let{seed:i}=e,c=await rr(i);if(c!==e.commitment||s&&c!==s.commitment)return{mismatch:"the secret that the server revealed is not the one that it sealed"};let l=s?.sent??[],m={rolls:0,ownRolls:0,strangeNonces:0};for(let[u,d]of o.entries()){let[p,{nonce:f}]=[u+1,d],w=d.steps.flatMap(h=>"dice"in h?[h.dice]:[]),k=[w,ir(d),ir(r[u])],x=sr({seed:i,id:t,version:p,nonce:f},n);for(let h=0;k.some(g=>h<g.length);h++){let g=String(await x(w[h]?.length??0));if(m.rolls+=1,k.some(E=>E[h]?.join()!==g))return{mismatch:`roll ${m.rolls} of the game does not follow from the server’s secret`}}l.some(h=>h.nonce===f&&h.seen+1===p)&&(m.ownRolls+=w.length),l.some(h=>h.made===p)&&!l.some(h=>h.made===p&&h.nonce===f)&&(m.strangeNonces+=1)}return m}var Qs=Nt`
  .card.dice-verdict {
    padding: 0.5rem 0.8rem;
    font-size: 0.88rem;
    &:has([role='alert']) {
      border: 2px solid var(--urgent);
    }
    summary {
      padding-block: 0.2rem;
      cursor: pointer;
    }
    code {
      display: block;
      margin-top: 0.3rem;
      overflow-wrap: anywhere;
      user-select: all;
    }
  }
`;document.adoptedStyleSheets=[...document.adoptedStyleSheets,Qs];async function ti({game:t,versions:e},{faces:n}){let o=await oo(t.id,1,t.version,{isAnonymous:!0}),r=eo(t.id).read(),s=await ar({game:t,faces:n,history:o,shown:e,notes:r}),i="mismatch"in s;if(!i&&s.rolls===0)return null;let[c,l]=i?["The dice do not check out:",`${s.mismatch}.`]:ei(s,!!r),m=new URL(A("game",t.id),location.href);return a("section",{class:"card dice-verdict","aria-label":"Check of the dice"},a("p",{role:i&&"alert"},a("strong",{},c)," ",l),a("details",{},a("summary",{},"How it works"),a("p",{},"The server seals a secret when a game is created, and reveals it at the end. Each roll is worked out from that secret and a random number from the player’s browser. This covers dice, not shuffles or the order of the players. Anybody with the Parlour program can repeat the check:"),a("code",{},`parlour verify '${m}'`,r&&/^\w+$/.test(r.commitment)&&` --commitment ${r.commitment}`)))}function ei({rolls:t,ownRolls:e,strangeNonces:n},o){let r=`${t===1?"the one roll matches":`all ${t} rolls match`} the server’s secret`;if(!o)return["Dice partly checked:",`${r}. This browser has no record of the game in play, so it cannot tell that the secret was fixed in advance.`];if(n>0){let i=`But ${n} of your turns did not use this browser’s random number. Unless you had already played that on another device, the server may have picked the dice.`;return["Dice partly checked:",`${r}. ${i}`]}if(e===0)return["Dice checked:",`${r}. This browser had no part in any roll, so it cannot tell that nobody picked them.`];let s=e===t?"every roll":`${e} of them`;return["Dice checked:",`${r}. This browser’s random numbers went into ${s}, and nobody can pick such a roll.`]}function Ue(){let t=a("input",{readonly:!0,value:location.href});t.addEventListener("focus",()=>t.select());let e=async()=>{if(t.select(),!navigator.clipboard)return D("The link is selected: copy it from there");await navigator.clipboard.writeText(t.value),D("Link copied")};return a("div",{class:"inline"},$("Invite with this link",t),b([wt("link"),"Copy"],e))}function cr(t){let e=a("input",{required:!0,autocomplete:"off",spellcheck:"false"});return I(async()=>{let[o,r]=[e.value.trim(),t.game.version];if(o.toLowerCase()===y()?.toLowerCase())throw new Error("That is your own name. Invite somebody else.");try{await te(t,s=>v("post","/v1/games/{id}/invite",{path:s,body:{player:o}}),"invited")}catch(s){throw!T(s,"not_found")&&!T(s,"invalid_request")?s:new Error(`Nobody plays here as “${o}”. Check the spelling.`,{cause:s})}if(t.game.version===r)throw new Error(`${o} already has a place at this table.`);e.value=""},a("div",{class:"inline"},$("Invite by name",e),a("button",{class:"button"},"Invite")))}function lr(t,e){if(e.type!=="invited"||t.game.rematchOf)return null;let n={player:e.player};return b("Withdraw",()=>te(t,r=>v("post","/v1/games/{id}/uninvite",{path:r,body:n}),"uninvited"),{class:"small","aria-label":`Withdraw the invitation to ${e.name}`})}var se=({seats:t})=>t.some(({type:e})=>e==="open");function mr({game:t,versions:e}){let n=new Map;for(let o of e.flatMap(({events:r})=>r))(o.type==="declined"||o.type==="left")&&"name"in o&&n.set(o.name,o.type);for(let o of t.seats)(o.type==="player"||t.status==="waiting")&&n.delete(_(o));return n}function ni(t){let{game:e}=t;if(e.status==="waiting"&&!se(e))return"";if(e.events.some(i=>i.type==="uninvited"&&i.name===y()))return`${e.creator} withdrew your invitation.`;let o=[...mr(t)],{type:r,seat:s=null}=e.events[0]??{};return r==="cancelled"&&s!==null&&o.push([e.creator,"called it off"]),o.map(([i,c])=>`${i===y()?"You":i} ${c}.`).join(" ")}function oi(t){return t.status==="cancelled"?"This game was cancelled":Z(t).length?"Waiting for players":t.rematchOf?`${t.creator} has offered a rematch`:ln(t)||se(t)?`${t.creator} invites you to play`:`${t.creator} is waiting for players`}function ri(t,{minSeats:e}){let{seats:n,rated:o,customPosition:r,rematchOf:s}=t.game,i=n.filter(({type:m})=>m==="player"||m==="bot").length,c=m=>te(t,(u,d)=>v("post","/v1/games/{id}/start",{path:u,body:{version:d,bots:m}}),"started"),l=async m=>t.accept(await No(m));return[s&&se(t.game)&&b("Ask again",()=>l(s)),i>=e&&!r&&b("Start without the others",()=>c()),!o&&b("Fill with computers",()=>c("medium")),b("Cancel game",()=>Me(t,"cancel"))]}function si(t){let{game:e}=t,n=async()=>await it()&&Me(t,"join"),o=s=>()=>Me(t,s).then(()=>Te(""));if(Z(e).length)return[b("Leave",o("leave"))];if(ln(e))return[b("Accept",n,{class:"primary"}),b("Decline",o("decline"))];let r=!e.rematchOf||mr(t).has(y()??"");return se(e)&&r?[b("Join the game",n,{class:"primary"})]:[a("p",{},e.rematchOf?"The seats are for those who played the last game.":"The other seats are for invited players."),!y()&&a("a",{class:"button",href:A("account")},"Sign in")]}function ii({id:t,kind:e,creator:n,events:o,rematchOf:r}){return[n===y()&&o.some(({type:i})=>i==="declined")?a("a",{class:"button primary",href:`${A("new",e)}?like=${t}`},"Invite somebody else"):a("a",{class:"button",href:A("new",e)},"New game"),r&&a("a",{class:"button",href:A("game",r)},"Back to the last game")]}function ai(t,e,n){let[o,r]=[a("h2",{tabindex:-1}),a("p")],[s,i]=[a("ol",{class:"seat-picks"}),a("div",{class:"buttons"})],[c,l]=[Ue(),cr(t)],m=a("section",{class:"card stack","aria-live":"polite"},o,r,s,c,l,i);function u(){let{game:d}=t,[p,f]=[d.status==="waiting",d.creator===y()],w=m.contains(document.activeElement)?document.activeElement:null;M(o,oi(d)),M(r,ni(t)).hidden=!r.textContent,M(s,d.seats.map((x,h)=>a("li",{class:x.type,"data-key":`${h} ${_(x)}`},Q(h),Mo(x),f&&lr(t,x)))),s.hidden=!p;let k=p&&se(d)&&!d.rematchOf;c.hidden=!k||!Z(d).length,l.hidden=!k||!f,p?M(i,f?ri(t,e):si(t)):M(i,ii(d)),w&&(!w.isConnected||w.closest("[hidden]"))&&o.focus()}return u(),$e(e.title),{element:a("div",{class:"page"},Io(t.game,e),a("div",{class:"columns"},m,a("section",{class:"card stack"},Bt(e,n),a("h2",{},"How to play"),Se(n)))),update:u}}function dr(t){let e=null;async function n(){let o=e;if(o===null)return null;try{await fe(t,o)}catch(r){if(T(r,"unauthorized"))return null;throw r}return e=null,o}return async(o,r)=>{let s=await n();if(s!==o)try{let i=await v("patch","/v1/me",{body:{password:o,currentPassword:s??r}});return Ct(i),i}catch(i){if(!et(i)||(e=o,await n()===null))throw i}}}var ci="Past games and tournaments will say “Former player” in place of your name, and of any names that you gave to seats. The moves stay, for those you played with. If you leave this off, your name stays in them for all to see.";async function ur(t){await At();let e=(await io()).filter(n=>Z(n).length>0);e.length?await di(e):await ui(t,await li())}async function li(){return(await gt(e=>v("get","/v1/tournaments",{query:{mine:!0,cursor:e}}))).filter(({organiser:e,status:n})=>e===y()&&(n==="waiting"||n==="playing")).map(({name:e,status:n,startsAt:o})=>`Your tournament “${e}” ${n==="waiting"&&!o?"will be cancelled":"will go on without an organiser"}.`)}async function mi(){Jn();try{await Qn()}catch(t){if(!y())return;throw new Error("No answer came, so your account may or may not be deleted. Press Delete again.",{cause:t})}throw new Error("That did not get through, so your account is still here. Press Delete again.")}async function di(t){let e=await F();await dt("You are still playing",n=>[a("p",{},"Finish, resign, cancel or leave these games first. Then you can delete your account."),Pe(Oe(t),e),a("div",{class:"buttons end"},b("Go back",()=>n(!1)))])}function ui(t,e){let n=ft("current-password"),o=st(!1),r=async()=>{let s={erase:o.checked||void 0};try{await v("delete","/v1/me",{query:s,body:{currentPassword:t?n.value:void 0}})}catch(i){if(et(i))return mi();throw T(i,"wrong_status")?new Error("You still have an unfinished game. Look for it in My games.",{cause:i}):Ft(i,n)}Xn(),D(s.erase?"Account deleted. Your name is being erased from past games.":"Account deleted")};return dt("Delete your account?",s=>I(()=>no(r),a("p",{},"This cannot be undone, and nobody can take your name afterwards."),e.map(i=>a("p",{},a("strong",{},i))),$("Also erase my name",o,ci),t&&$("Your password",n),a("div",{class:"buttons end"},b("Go back",()=>s(!1)),a("button",{class:"button danger"},"Delete"))))}var vt=t=>v("get","/v1/players/{name}",{path:{name:t}}).catch(e=>{if(T(e,"not_found")||T(e,"invalid_request"))return null;throw e});async function bt(){if(!y())return[];let{items:t}=await v("get","/v1/friends",{query:{limit:200}});return t.map(({name:e})=>e)}async function Ot(){if(!y())return[];let{items:t}=await v("get","/v1/blocks",{query:{limit:200}});return t.map(({name:e})=>e)}var fr=t=>v("put","/v1/blocks/{name}",{path:{name:t}}).catch(e=>{throw X(e)?new Error("You cannot block any more players. Unblock one first."):e}),qe=t=>v("delete","/v1/blocks/{name}",{path:{name:t}});var xn=200,fi=3,Ye=class{damagedCount=0;#e;#t=new Map;async gather(e,n){let{games:o,...r}=this.#e??=await hi(),s=o.filter(({id:d})=>!this.#t.has(d)),i=()=>n(this.#t.size,o.length),c=async()=>{for(let d=s.shift();d;d=s.shift())e.throwIfAborted(),this.#t.set(d.id,new Blob([JSON.stringify(await this.#n(d))])),i()};i();let l=await Promise.allSettled(Array.from({length:fi},c));for(let d of l)if(d.status==="rejected")throw d.reason;let m=`${JSON.stringify(r).slice(0,-1)},"games":[`,u=o.flatMap(({id:d},p)=>[p?`,
`:`
`,this.#t.get(d)??"null"]);return new Blob([m,...u,`
]}
`],{type:"application/json"})}async#n(e){let n={id:e.id};try{let o=await gt(r=>v("get","/v1/games/{id}/history",{path:n,query:{cursor:r,limit:xn}}));return{...e,history:o}}catch(o){if(!T(o,"internal")&&!T(o,"not_found"))throw o;return this.damagedCount++,{...e,history:null}}}};async function hi(){let[t,e,n]=await Promise.all([v("get","/v1/me"),bt(),Ot()]),o=await gt(i=>v("get","/v1/tournaments",{query:{mine:!0,cursor:i,limit:xn}})),r=[...await kn("active"),...await kn("finished"),...await kn("cancelled")],s=[...new Map(r.map(i=>[i.id,i])).values()];return{savedAt:new Date().toISOString(),profile:t,friends:e,blocks:n,tournaments:o,games:s}}var kn=t=>gt(e=>v("get","/v1/games",{query:{status:t,cursor:e,limit:xn}}));async function hr(t){let e=new Ye,n=new AbortController,o=a("progress",{"aria-label":"Games read"}),r=a("p",{},"Finding your games…"),[s,i]=[a("p",{role:"status"}),a("div",{class:"buttons"})];function c(d,p){Object.assign(o,{max:p||1,value:p?d:1}),N(r,p?`${d} of ${H(p,"game")} read`:"You have no games.")}function l(d,p){N(s,d),N(i,p),p.focus()}function m(d){let p=URL.createObjectURL(d);n.signal.addEventListener("abort",()=>URL.revokeObjectURL(p));let f=e.damagedCount?` The moves of ${H(e.damagedCount,"game")} could not be read.`:"",w=a("a",{class:"button primary",href:p,download:`parlour-${t}.json`},"Save the file");l(`Your file is ready.${f}`,w)}async function u(){N(s),N(i),o.hidden=r.hidden=!1;try{let d=await e.gather(n.signal,c);n.signal.aborted||m(d)}catch(d){o.hidden=r.hidden=o.position<0,l(`The download has stopped. ${q(d)}`,b("Try again",u,{class:"primary"}))}}u(),await dt("Download my data",d=>[a("div",{class:"stack"},o,r,s),a("div",{class:"buttons end"},b("Close",()=>d(!1)),i)]),n.abort()}ue(()=>ee("unlinked"));function We(t){if(!t)return D("Password saved");let e=b("Link it again",()=>ne(ko()),{class:"link"});Ie("unlinked",{text:"Password saved. Single sign-on is no longer linked.",action:e})}async function pr({signal:t}){let e=xo(),n=e&&![A("account"),A("single-sign-on")].includes(e.hash);if(ut("origin")===void 0&&rt("origin",!y()&&n?e:null),!y())return gi();let o=ut("origin");if(o)return void Ae(o);let[r,{hasProvider:s}]=await Promise.all([v("get","/v1/me"),un()]),{name:i,hasPassword:c,linked:l=!1}=r;return pi(r,t),a("div",{class:"page narrow"},a("div",{class:"heading"},a("h1",{},i),a("div",{class:"buttons"},a("a",{class:"button",href:A("players",i)},"My profile"),b("Sign out",()=>ki(c||l)))),s&&wi(r),a("section",{class:"card"},bi(r)),a("section",{class:"card stack"},a("h2",{},"Turns and invitations"),a("p",{},"While Parlour is open in this browser, it can tell you when a game needs you."),To()),a("section",{class:"card stack start"},a("h2",{},"Your data"),a("p",{},"One file with your profile, friends, tournaments and every move of your games."),b("Download my data",()=>hr(i))),a("section",{class:"card stack start"},a("h2",{},"Delete account"),a("p",{},"This removes your password, friends and standings. You can have your name erased from past games too."),b("Delete my account",()=>ur(c),{class:"danger"})))}function pi(t,e){async function n(){let o=await v("get","/v1/me").catch(()=>t);!e.aborted&&(o.hasPassword!==t.hasPassword||o.linked!==t.linked)&&await K()}addEventListener("focus",n,{signal:e}),addEventListener("storage",({key:o})=>o===de("session")&&y()&&n(),{signal:e})}async function gi(){let{isNameEnough:t}=await un();return yt("Welcome",t?"New here? A name is all you need. Played before? Sign in.":"Sign in to play.")}var wi=({linked:t,hasPassword:e})=>a("section",{class:"card stack start"},a("h2",{},"Single sign-on"),a("p",{},t?"It is linked, so it lets you in on any device.":"Link it, and it lets you in on any device."),!t&&Po("Link single sign-on"),t&&e&&b("Unlink single sign-on",yi),t&&!e&&a("p",{},"It is your only way in. To unlink it, set a password below."));async function yi(){await ot("Unlink single sign-on?","You will then need your password to sign in.","Unlink")&&(await v("delete","/v1/me/identity").catch(t=>{throw et(t)?new Error("No answer came, so it may still be linked. Try again."):t}),D("Single sign-on unlinked"),await K())}function vi({hasPassword:t,linked:e}){let n="Saving a password unlinks single sign-on, which you can then link again.";return t?`Your other devices will have to sign in again. ${e?n:""}`:e?`You do not need one. ${n}`:"For now your name lives in this browser alone. With a password you can sign in anywhere."}function bi(t){let{name:e,hasPassword:n,linked:o}=t,[r,s]=[ft("current-password"),ft("new-password")],i=dr(e);function c(m){return et(m)?new Error("No answer came, so it may not be saved. Press Save password again."):Re(m,s)??Ft(m,n?r:s)}async function l(){try{let m=await i(s.value,n?r.value:void 0);We(m?m.unlinked:o)}catch(m){if(n||!T(m,"forbidden"))throw c(m);D("You have set a password in another tab. Enter it here to change it.","error")}await K()}return I(l,a("h2",{},n?"Change password":"Set a password"),a("p",{},vi(t)),a("input",{hidden:!0,autocomplete:"username",value:e}),n&&$("Current password",r),$("New password",s,"At least 8 characters."),a("div",{class:"buttons"},V("Save password")))}async function ki(t){!t&&!await ot("Sign out for good?","You have no password, so you could never sign in under this name again.","Sign out")||await Zn(At())}var Ge="A blocked player cannot invite you, join your games or meet you in a quick match.",Sn=t=>a("a",{class:"button",href:`${A("new")}?invite=${encodeURIComponent(t)}`},"Challenge"),gr=(t,...e)=>a("li",{"data-key":t},a("a",{class:"grow",href:A("players",t)},a("strong",{},t)),e);async function wr(){if(!y())return yt("Friends","Keep a list of friends to challenge and to rank yourself against.");let t=a("div",{class:"stack",tabindex:-1}),e=a("input",{required:!0,autocomplete:"off"}),n=c=>async()=>{await c(),await s(),t.focus({preventScroll:!0})},o=c=>{let l=n(()=>v("delete","/v1/friends/{name}",{path:{name:c}}));return gr(c,Sn(c),b(wt("close"),l,{class:"quiet","aria-label":`Remove ${c}`}))},r=c=>gr(c,b("Unblock",n(()=>qe(c)),{"aria-label":`Unblock ${c}`}));async function s(){let[c,l]=await Promise.all([bt(),Ot()]),m=c.filter(u=>!l.includes(u)).map(o);M(t,m.length?a("ul",{class:"rows"},m):G("You have not added anyone yet."),l.length>0&&[a("h2",{},"Blocked"),a("p",{},Ge),a("ul",{class:"rows"},l.map(r))])}let i=async()=>{let c=await vt(e.value);if(!c)throw new Y(e,It(e.value));if(c.name===y())throw new Y(e,"That is you.");if((await Ot()).includes(c.name))throw new Y(e,`You have blocked ${c.name}. Unblock them below first.`);await v("put","/v1/friends/{name}",{path:{name:c.name}}).catch(l=>{throw X(l)?new Y(e,"Your list is full. Remove a friend first."):l}),e.value="",await s()};return await s(),a("div",{class:"page narrow"},a("h1",{},"Friends"),I(i,a("div",{class:"inline"},$("Add a friend by name",e),V("Add"))),t)}function Ut(t,e,n,o){let r=o?[{text:"All",href:o,isCurrent:!e}]:[],s=fo(t).map(c=>{let l=c.family===e?.family;return{text:c.familyTitle,href:n(l?e.kind:c.kind),isCurrent:l}}),i=(e?uo(t,e):[]).map(c=>({text:c.title,href:n(c.kind),isCurrent:c===e}));return a("div",{class:"kind-tabs"},J("Game",[...r,...s]),i.length>1&&a("div",{class:"switches"},J("Version",i)))}async function xi(t){try{return await v("post","/v1/games/{id}/join",{path:{id:t}})}catch(e){let n=await v("get","/v1/games/{id}",{path:{id:t}});if(!Z(n).length)throw e;return n}}function Si(t,e,n){let o=e?0:t.seats.filter(({type:c})=>c==="open").length,r=e?"Gone":Z(t).length>0&&"Seated",s=r?a("span",{class:"tag"},r):b("Join",async()=>await it()&&_t(await xi(t.id))),i=a("small",{},o>0&&`${H(o,"seat")} free`);return a("li",{"data-key":t.id},Eo(t,n),a("div",{class:"join"},a("div",{},s),i))}function yr(t,e){let n=new Map,o=a("ul",{class:"rows lobby",hidden:!0}),r=G("Nobody is waiting just now. Why not open a table?"),s=b("Show more",()=>u({extend:!0}),{class:"more",hidden:!0}),[i,c]=[1,0],l=1/0;async function m(d){let p=[],f,w=()=>Date.parse(p.at(-1)?.createdAt??"")>l;do{let{items:k,nextCursor:x}=await v("get","/v1/lobby",{query:{kind:e,cursor:f}});p.push(...k),f=x??void 0}while(f&&(--d>0||w()));return{tables:p,hasMore:!!f}}async function u({extend:d=!1}={}){let p=++c;d&&i++;let{tables:f,hasMore:w}=await m(i);if(p!==c&&!d)return;let[k,x]=[d||s.hidden,n.size];for(let g of f.filter(({id:E})=>k||n.has(E)))n.set(g.id,g),l=Math.min(l,Date.parse(g.createdAt));let h=[...n.values()].map(g=>Si(g,!f.includes(g),t));M(o,h).hidden=!n.size,r.hidden=n.size>0,d&&o.children[x]?.querySelector("a")?.focus({preventScroll:!0}),k&&(s.hidden=!w)}return{element:a("div",{class:"stack"},o,r,s),refresh:u}}var Ai=5e3;async function vr({subject:t,signal:e}){let n=await F(),o=t?await nt(t):void 0,r=o?.kind,{element:s,refresh:i}=yr(n,r);return await i(),mt(Ai,e,()=>document.hidden||i().catch(()=>{})),a("div",{class:"page narrow"},a("div",{class:"heading"},a("h1",{},"Lobby"),a("a",{class:"button primary",href:`${A("new",r)}?public`},"Open a table")),Ut(n,o,c=>A("lobby",c),A("lobby")),s)}var Ei=5e3;async function br({signal:t}){let e=y();if(!e)return yt("My games","Your games and invitations will be listed here.");let[n,o]=await Promise.all([F(),Qt(e),so()]),[r,s]=[a("div"),a("div",{},o)],i=Mt(),c=!1,l=async()=>{let u=await Qt(e,s.querySelectorAll("li").length+1),d=s.querySelector("a:focus")?.getAttribute("href");[...N(s,u).querySelectorAll("a")].find(({hash:f})=>f===d)?.focus({preventScroll:!0}),c=!1};function m(u){let d=a("a",{class:"button primary",href:A("")},"Choose a game");M(r,u.length?Pe(Oe(u),n):G("You are not in a game just now.",d)),c||=i.some(({id:p})=>!u.some(f=>f.id===p)),i=u,c&&l().catch(()=>{})}return m(i),co({onGames:m,maxAge:lo(Ei)},t),Ao(r,t),a("div",{class:"page narrow"},a("h1",{},"My games"),a("section",{class:"stack","aria-label":"In play"},a("h2",{},"In play"),r),a("section",{class:"stack","aria-label":"Finished"},a("h2",{},"Finished"),s))}function Ti({enum:t,minimum:e,maximum:n},o){if(t){let s=W(Object.fromEntries(t.map(i=>[i,be(i)])),String(o));return{control:s,read:()=>s.value}}if(typeof o=="boolean"){let s=st(o);return{control:s,read:()=>s.checked}}let r=a("input",{type:"number",required:!0,min:e,max:n,value:Number(o)});return{control:r,read:()=>r.valueAsNumber}}var $i=t=>t.replace(/`(.*?)`/g,(e,n)=>`“${be(n)}”`);function Ke(t,e){let n=ho(t).map(([r,s])=>({key:r,help:s.description,...Ti(s,e[r]??s.default)})),o=n.map(({key:r,control:s,help:i})=>$(be(r),s,i&&$i(i)));return{element:a("div",{class:"fields"},o),read:()=>Object.fromEntries(n.map(({key:r,read:s})=>[r,s()]))}}var Oi={easy:"Computer, easy",medium:"Computer, medium",hard:"Computer, hard",here:"Someone at this screen",open:"Anyone with the link",invited:"Invite by name"},An=({sitter:t,name:e})=>t==="invited"||t==="here"&&e.trim()!=="",Pi=(t,e)=>t.trim().localeCompare(e.trim(),"en",{sensitivity:"accent"})===0;async function Ci(t){let e=await vt(t);return e?e.name===y()?"That is you. To take two seats, choose “Someone at this screen”.":null:It(t)}function Ri({sitter:t,name:e},n){return t==="easy"||t==="medium"||t==="hard"?{bot:t}:t==="here"?{player:n,label:e.trim()||void 0}:t==="invited"?{player:e}:{open:!0}}function kr({minSeats:t,maxSeats:e},n,o,r){let s=o.guests.slice(0,e-1);for(;s.length<t-1;)s.push({sitter:"medium",name:""});o.guests.push(...s.slice(o.guests.length));let i=a("ol",{class:"seat-picks"}),c=b("Add a player",()=>{s.push({sitter:s.at(-1)?.sitter??"medium",name:""}),u(),i.lastElementChild?.querySelector("select")?.focus()});function l(f,w){let k=`Player ${w+2}`,x=W(Oi,f.sitter,{"aria-label":k}),h=a("input",{"aria-label":`${k}’s name`,value:f.name,autocomplete:"off"}),g=()=>{Object.assign(f,{sitter:x.value,name:h.value});let O=f.sitter==="invited";lt(h,{hidden:!O&&f.sitter!=="here",required:O,list:O&&"friends",placeholder:O?"Their name in Parlour":"Their name (optional)"})},E=()=>{s.splice(w,1),u(),c.focus()};return g(),a("li",{oninput:g},Q(w+1),a("div",{class:"grow"},x,h),s.length>=t&&b(wt("close"),E,{class:"quiet","aria-label":`Remove ${k}`}))}function m(){N(i,a("li",{},Q(0),a("strong",{},y()??"You")),s.map(l)),c.hidden=s.length+1>=e}function u(){o.guests=s,m(),r()}let d=(f,w)=>new Y(i.querySelectorAll("input")[f]??i,w);m();let p=n.map(f=>a("option",{value:f}));return{element:a("div",{class:"stack start"},i,c,a("datalist",{id:"friends"},p)),hasOpenSeat:()=>s.some(({sitter:f})=>f==="open"),isAllOnline:()=>s.every(({sitter:f})=>f==="open"||f==="invited"),async check(){for(let[f,w]of s.entries()){if(!An(w))continue;if(s.slice(0,f).some(h=>An(h)&&Pi(h.name,w.name)))throw d(f,"Another seat has that name already.");let x=w.sitter==="invited"&&await Ci(w.name);if(x)throw d(f,x)}},explain(f){let[w,k]=X(f)?.match(/^seats(?:\[(\d+)\])?/)??[];if(!w)return f;if(k)return d(Number(k)-1,yo);let x=s.findLastIndex(h=>An(h)&&q(f).includes(h.name.trim()));return d(x,"That name is kept for a computer, the site or another seat. Try another.")},read(){let f=y()??"";return[{player:f},...s.map(w=>Ri(w,f))]}}}var Mi=[30,60,120,300,3600,86400,259200,604800],Ni=[{seconds:60,increment:1},{seconds:180,increment:2},{seconds:300,increment:3},{seconds:600,increment:5},{seconds:900,increment:10},{seconds:1800,increment:20}],Ii=600,xr=({turnSeconds:t,clock:e})=>(e?.seconds??t??1/0)<=Ii;function Sr(t){let e=[...Mi.map(i=>({turnSeconds:i})),...Ni.map(i=>({clock:i}))],n=new Map([...e,t].map(i=>[Lt(i),i])),o=(i,c)=>a("optgroup",{label:i},[...n].map(([l,m])=>m[c]&&a("option",{},l))),r=a("select",{},a("option",{value:""},"Relaxed"),o("For each turn","turnSeconds"),o("For the whole game","clock"));return r.value=Lt(t),{element:$("Clock",r,"Relaxed is a day a turn online, and no limit otherwise. With 10 minutes or less, running out loses at once."),read:()=>n.get(r.value)??{}}}function Ar(t,e,n,o){let r=st(!1),s=$(t,r,e),i=s.querySelector("small");return r.addEventListener("input",()=>n[o]=r.checked),{element:s,control:r,update(c){r.disabled=c!==null,r.checked=c===null&&!!n[o],i&&(i.textContent=c??e)}}}function Er({diceCount:t},e){let n=Sr(e.timing??{}),r=W({"":"As usual for this game",given:"As listed",random:"Drawn at random"},e.order??""),s=st(!!e.ownDice),i=Ar("List in the lobby","Anyone may take an open seat.",e,"isPublic"),c=Ar("Rated","The result moves each player’s rating.",e,"isRated"),l=()=>t>0&&s.checked;function m(){e.timing=n.read(),e.order=r.value==="given"||r.value==="random"?r.value:void 0,e.ownDice=s.checked}function u({isAllOnline:d,hasHouseRules:p}){return d?p?"Only with the standard rules.":l()?"Not with your own dice.":e.order==="given"?"Only if the order of play is drawn at random.":null:"Not with a computer or a shared screen."}return{element:a("div",{class:"fields",oninput:m},n.element,$("Order of play",r),i.element,c.element,t>0&&$("Use our own dice",s,"Roll real dice and enter what they show.")),update(d){i.update(d.hasOpenSeat?null:"Only with a seat for “Anyone with the link”."),c.update(u(d))},read:()=>({...n.read(),autoClaim:xr(n.read()),order:e.order,dice:l()?"manual":void 0,public:i.control.checked,rated:c.control.checked})}}var En=null;async function Tr({subject:t,query:e,signal:n}){n.addEventListener("abort",()=>{let m=Et();(m.page!=="new"||String(m.query)!==String(e))&&(En=null)});let o=await F(),r=await nt(t||(o[0]?.kind??"")),[s,i,c]=await Promise.all([ve(r),bt().catch(()=>[]),En??ut("draft")??Bi(e)]);if(n.aborted)return null;En=c,rt("draft",c);let l=e.size?`?${e}`:"";return a("div",{class:"page"},a("h1",{},`New game of ${r.title}`),Ut(o,r,m=>A("new",m)+l),a("div",{class:"columns"},a("div",{class:"card"},Li(r,i,c)),a("section",{class:"card stack"},Bt(r,s),a("h2",{},"How to play"),Se(s))))}var Tn=(t,e)=>a("fieldset",{},a("legend",{},t),e);function Li(t,e,n){let o=kr(t,e,n,i),r=Ke(t,n.optionsByKind[t.kind]??{}),s=Er(t,n.terms);function i(){n.optionsByKind[t.kind]=r.read();let m=ke({options:r.read()},t).length>0;s.update({hasOpenSeat:o.hasOpenSeat(),isAllOnline:o.isAllOnline(),hasHouseRules:m})}async function c(){if(await it()){await o.check();try{_t(await Lo({kind:t.kind,seats:o.read(),options:r.read(),...s.read()}))}catch(m){throw o.explain(m)}}}let l=I(c,Tn("Players",o.element),r.element.childElementCount>0&&Tn("Rules",r.element),Tn("Table",s.element),V("Create game"));l.addEventListener("input",i);for(let m of["change","click"])l.addEventListener(m,()=>rt("draft",n));return i(),l}async function Bi(t){let[e,n,o]=[t.get("like"),t.get("invite"),t.has("public")];return e?_i(await v("get","/v1/games/{id}",{path:{id:e},isAnonymous:!0})):{guests:[n?{sitter:"invited",name:n}:{sitter:o?"open":"medium",name:""}],terms:{isPublic:o},optionsByKind:{}}}function _i(t){let e=Xt(t,y())[0]??0,n=t.clock?{clock:{seconds:t.clock.seconds,increment:t.clock.increment}}:{turnSeconds:t.turnSeconds??void 0};return{guests:t.seats.toSpliced(e,1).map(Fi),terms:{timing:n,ownDice:t.dice==="manual",isRated:t.rated},optionsByKind:{[t.kind]:{...t.options}}}}function Fi(t){return t.type==="bot"?{sitter:t.level,name:""}:t.type==="open"||Ne(t.player)?{sitter:"invited",name:""}:t.player===y()?{sitter:"here",name:t.name}:{sitter:"invited",name:t.player}}function He(t,e){let n=[...t.map(o=>a("th",{scope:"col",class:o==="Rank"&&"rank"},o)),...["Played","Won","Drawn","Rating"].map(o=>a("th",{scope:"col",class:`figure ${o.toLowerCase()}`},o))];return a("table",{class:"scores"},a("thead",{},a("tr",{},n)),e)}var Ve=({played:t,won:e,drawn:n,rating:o})=>Object.entries({played:t,won:e,drawn:n,rating:wo(o)}).map(([r,s])=>a("td",{class:`figure ${r}`},s));function Je({rank:t,name:e,note:n},...o){let r=e===y(),s=[r&&"you",n].filter(Boolean).join(", ");return a("tr",{class:r&&"mine","aria-current":r&&"true"},a("td",{class:"rank"},t),a("th",{scope:"row"},Ro(e),s&&[" ",a("small",{},s)]),...o)}var Di={played:0,won:0,drawn:0,rating:null};async function $r({subject:t}){let[e,n,o,r]=await Promise.all([vt(t),F(),bt(),Ot()]);if(!e)throw new Error(It(t));let{name:s,createdAt:i,standings:c,program:l}=e,m=r.includes(s),u=n.map(({kind:p,title:f})=>a("tr",{},a("th",{scope:"row"},a("a",{href:A("rankings",p)},f)),Ve(c[p]??Di))),d=new Date(i).toLocaleDateString("en-GB",{dateStyle:"long"});return a("div",{class:"page narrow"},a("div",{class:"heading"},a("div",{},a("h1",{},s),a("small",{},`Playing since ${d}`)),s!==y()&&a("div",{class:"buttons"},!m&&[y()&&zi(s,o.includes(s)),Sn(s)],y()&&ji(s,m))),l&&a("p",{},"This player is a program. It is in no ranking, and its games change nobody’s rating."),m&&a("p",{},`You have blocked ${s}. ${Ge}`),He(["Game"],a("tbody",{},u)),y()&&a("section",{class:"stack"},a("h2",{},"Finished games"),await Qt(s)))}var ji=(t,e)=>b(e?"Unblock":"Block",async()=>{if(e)await qe(t);else if(await ot(`Block ${t}?`,`${Ge} Games under way go on.`,"Block"))await fr(t);else return;await K()});function zi(t,e){let n=()=>e?"Remove friend":"Add friend",o=b(n(),async()=>{await v(e?"delete":"put","/v1/friends/{name}",{path:{name:t}}),e=!e,o.textContent=n()});return o}var Ui=2e4,qi="A search ends when you start another game, or are away for a while.";async function Or({subject:t,signal:e}){if(!y())return yt("Quick match","Once we know who you are, we will find you an opponent.");let n=await nt(t),o=await ve(n);if(e.aborted)return null;let r=a("div",{class:"stack centred",role:"status"}),s=i=>{let c=i?"No quick match for now":"The search has ended";N(r,Wi(c,i?q(i):qi)),$e(c)};try{let i=await Gi(n,e);N(r,Yi(n,i)),i.status==="waiting"?await Ki(i,e,s):i.status==="cancelled"?s():e.aborted?await Cr(i.id):Pr(i)}catch(i){if(!T(i,"too_many_requests"))throw i;e.aborted||s(i)}return a("div",{class:"page narrow"},a("div",{class:"card stack centred"},Bt(n,o),r))}var Yi=({title:t},e)=>[a("h1",{},"Looking for an opponent"),a("div",{class:"searching","aria-hidden":"true"},a("i"),a("i"),a("i")),a("p",{},`${t} · ${xe(e)}`),a("small",{},"The game starts as soon as someone else asks for a quick match."),a("a",{class:"button",href:A("")},"Stop looking")],Wi=(t,e)=>[a("h1",{},t),a("p",{},e),b("Look again",K,{class:"primary"})];async function Gi({kind:t},e){let n=ut("key")??Kn();rt("key",n);let o={kind:t,autoClaim:!0,dice:await ge()},r=()=>e.aborted||rt("key",null),s=await v("post","/v1/matchmaking",{body:o,idempotencyKey:n}).catch(i=>{throw T(i,"key_reused")&&r(),i});return r(),s}function Pr(t){dn(t.id),At(),ro(t),location.replace(A("game",t.id))}async function Cr(t){let e=await v("get","/v1/games/{id}",{path:{id:t}}).catch(()=>null);e?.status!=="playing"||!Z(e).length||(D("Too late to stop looking: an opponent was found, and the clock is running."),So()||_t(e))}async function Ki(t,e,n){let{id:o,kind:r}=t,s=()=>At(o);mn(t);let i=!1,c=()=>s().then(()=>i?void 0:Cr(o));if(e.aborted)return void c();e.addEventListener("abort",c),addEventListener("pagehide",s,{signal:e});let l=await mo.open(o,e).catch(f=>{throw s(),f});if(e.aborted)return;let m=new AbortController,u;l.onChange=()=>{if(l.game.status!=="waiting"){if(l.onChange=()=>{},i=!0,m.abort(),l.game.status!=="cancelled")return Pr(l.game);dn(o),n(u)}},l.onChange();let d=async()=>{let f=await v("post","/v1/matchmaking",{body:{kind:r,gameId:o}});f.status==="waiting"&&!e.aborted&&mn(f),await l.accept(f)},p=f=>{if(!T(f,"too_many_requests"))return bo(f);m.abort(),s(),e.aborted||n(u=f)};mt(Ui,AbortSignal.any([e,m.signal]),()=>d().catch(p))}var Rr=10;function Hi(t,e={}){let n=({kind:o})=>e[o]?.played??0;return t.toSorted((o,r)=>n(r)-n(o))[0]?.kind??""}function Vi({program:t},e,{title:n}){return t?"You have no rank, because programs are not ranked.":`You have no rank here yet, because you have not finished a ${e==="rating"?`rated game of ${n}`:`game of ${n}`} that counts.`}async function Mr({subject:t,query:e}){let n=y(),[o,r,{publicSite:s}]=await Promise.all([F(),n?vt(n):null,pe()]),i=await nt(t||Hi(o,r?.standings)),{kind:c}=i,l=e.get("by")==="rating"?"rating":"wins",m=e.get("friends")==="true"&&y()!==null,u={kind:c,by:l,friends:m},d=P=>`${A("rankings",P.kind)}?by=${P.by}&friends=${P.friends}`,p=(P,B)=>{let tt=d({...u,...B});return{text:P,href:tt,isCurrent:tt===d(u)}},f=r?.standings[c],w=!r?.program&&(l==="rating"?typeof f?.rating=="number":!!f?.played),k=w&&!e.has("top")?r?.name:void 0,x=P=>v("get","/v1/rankings/{kind}",{path:{kind:c},query:{by:l,friends:m,...P}}),h=await x(k?{around:k,limit:Rr}:{}).catch(P=>{if(k&&T(P,"not_found"))return x({});throw P}),g=a("tbody"),E=await Ee(async P=>P?x({cursor:P}):h,P=>Je(P,Ve(P)),{container:g,frame:He(["Rank","Player"],g),empty:G(`Nobody here has finished a ${l==="rating"?"rated ":""}game of this yet.`)}),O=g.querySelector(".mine"),L=!k||h.items.findIndex(({name:P})=>P===k)<Rr/2;return k&&setTimeout(()=>O?.scrollIntoView({block:"nearest"})),a("div",{class:"page narrow"},a("h1",{},"Rankings"),Ut(o,i,P=>d({...u,kind:P})),a("div",{class:"heading switches"},J("Order",[p("Wins",{by:"wins"}),p("Rating",{by:"rating"})]),y()&&J("Among",[p("Everyone",{friends:!1}),p("Friends",{friends:!0})])),!L&&a("a",{class:"button link",href:`${d(u)}&top`},"Go to the top"),w&&!k&&!O&&a("a",{class:"button link",href:d(u)},"Go to my place"),r&&!w&&a("p",{},Vi(r,l,i)," ",hn(s)),E,(!r||w)&&a("small",{},hn(s)))}async function Nr({signal:t}){try{let e=await jo();return e?await(y()?ta:Xi)({idToken:e,signal:t}):!y()||Le()?$n(jt):(qt(t),null)}catch(e){return Ji(e)?$n(e.status===0?e.message:zt,K):T(e,"forbidden")?(gn(),ie("You cannot sign in",G(q(e),b("Go home",()=>location.replace(A("")))))):$n(q(e))}}var Ji=t=>t instanceof me&&(t.status===0||t.status>=500),Ir=()=>Le()??{hash:A("account"),notes:{}};function qt(t,e=!!y()){let{hash:n,notes:o}=Ir();t?.aborted||Ae({hash:n,notes:{...o,pressed:e&&o.pressed}}),gn()}var ie=(t,e)=>a("div",{class:"page narrow"},a("h1",{},t),e),$n=(t,e=()=>ne(Ir()))=>ie(y()?"Nothing was linked":"You are not signed in",G(t,b("Try again",e,{class:"primary"}),b("Go back",()=>qt()))),Lr=t=>a("div",{class:"buttons"},V(t),b("Cancel",()=>qt()));async function Br({idToken:t,signal:e},n){let o=await he({idToken:t,name:n}).catch(r=>{throw T(r,"unauthorized")?new Error(jt):r});qt(e,!0),Ct(o)}async function Xi(t){try{return await Br(t),null}catch(e){if(T(e,"not_found"))return Qi(t);if(T(e,"identity_unlinked"))return Zi(q(e));throw e}}var Zi=t=>ie("Single sign-on was unlinked",G(t,b("Use my password",fn,{class:"primary"}),b("Go back",()=>qt())));async function _r(){Fo(),await K()}function Qi(t){let e=Ce(),o=I(()=>Br(t,e.value).catch(r=>{if(q(r)===jt)return _r();throw Oo(r,e)}),$("Your name",e,"Other players will see it, and it cannot be changed."),b("I already have a password",fn,{class:"link"}),Lr("Continue"));return ie("What shall we call you?",a("div",{class:"card"},o))}async function ta({idToken:t,signal:e}){let{name:n,hasPassword:o}=await v("get","/v1/me"),r=ft("current-password");async function s(){try{let c={idToken:t,currentPassword:o?r.value:void 0};await v("post","/v1/me/identity",{body:c})}catch(c){if(T(c,"forbidden")&&q(c).startsWith("idToken:"))return _r();throw T(c,"unavailable")?new Error(zt,{cause:c}):T(c,"wrong_status")?new Error("That single sign-on already belongs to another player here.",{cause:c}):Ft(c,r)}qt(e),D("Single sign-on linked")}let i=I(s,a("p",{},`The single sign-on that you have just used will then let you in as ${n}, on any device.`),o&&$("Your Parlour password",r),Lr("Link"));return ie("Link your account?",a("div",{class:"card"},i))}var ea=1e3,na=4e3,oa=3e4,ra=200,ct=({standings:t})=>t.find(({name:e})=>e===y()),z=({organiser:t})=>t===y(),kt=({status:t})=>t==="waiting"||t==="playing",Yt=t=>kt(t)&&t.round<t.rounds&&["left","absent"].includes(ct(t)?.withdrawnBecause??""),sa=(t,e)=>gt(n=>v("get","/v1/tournaments/{id}/pairings",{path:{id:t},query:{round:e,cursor:n,limit:ra}})),Xe=class t{pairings=[];wantsEveryRound=!1;isOffline=!1;onChange=()=>{};#e=Date.now();#t=0;#n=0;constructor(e){this.tournament=e}static async open(e,n,o){let r=!1,s=ye(c=>{(c.type==="resync"||c.type==="tournament"&&c.id===e)&&(r=!0)});n.aborted&&s(),n.addEventListener("abort",s);let i=new t(await v("get","/v1/tournaments/{id}",{path:{id:e}}));return i.wantsEveryRound=o,i.pairings=await i.#r(i.tournament),mt(ea,n,()=>{document.hidden||i.#t||!(r||i.#o())||(r=!1,i.refresh())}),i}change(e){return e({id:this.tournament.id}).finally(()=>this.refresh())}async refresh(){let e=++this.#n;this.#e=Date.now(),this.#t++;try{let n=await v("get","/v1/tournaments/{id}",{path:{id:this.tournament.id}}),o=await this.#r(n);e===this.#n&&([this.tournament,this.pairings,this.isOffline]=[n,o,!1])}catch{this.isOffline=!0}this.#t--,this.onChange()}async#r({id:e,round:n}){return n?sa(e,this.wantsEveryRound?void 0:n):[]}#o(){let e=we()&&(z(this.tournament)||ct(this.tournament)),n=this.isOffline||kt(this.tournament)&&!e;return Date.now()-this.#e>=(n?na:oa)}};var ia=4,On={roundRobin:"Everyone plays everyone",swiss:"Swiss"};function Wt(t){let e=["","¼","½","¾"][t%1*4];return e?`${Math.floor(t)||""}${e}`:String(t)}function Ze({status:t,round:e,rounds:n,startsAt:o}){return t==="playing"?`Round ${e} of ${n}`:t!=="waiting"?t==="finished"?"Finished":"Cancelled":o?`Starts ${new Date(o).toLocaleString("en-GB",{dateStyle:"medium",timeStyle:"short"})}`:"Not started"}var Qe=(t,e)=>[e?.title??t.kind,On[t.system],H(t.players,"player"),xe({...t,customPosition:!1}),...e?ke(t,e):[],`organised by ${t.organiser}`].join(" · ");function Gt({standings:t,round:e,rounds:n},o){let r=t.filter(({rank:l,withdrawnBecause:m})=>l===1&&m!=="removed").filter(({points:l,withdrawn:m})=>l>0||!m).map(({name:l})=>l),s=[...r.filter(l=>l===o).fill("You"),...r.filter(l=>l!==o)],i=s.length>ia?H(s.length,"player"):po(s)||"Nobody",c=e<n?` It ended after round ${e}, as no more games could be paired.`:"";return`${i} ${s.length>1?"share first place":"won the tournament"}.${c}`}var Fr=({system:t})=>"A win is 1 point and a draw ½. The tie-break adds up the points of those you beat, and half of those you drew with."+(t==="swiss"?" A round without a game counts as one against somebody with your own points.":"");var aa=3e3,ca=2e4,la=50,Ht=new Map,xt=new Set,Kt=new Map;function Pn(t,e){let n=Dt.read()??{};n[t]!==e&&Dt.write(Object.fromEntries(Object.entries({...n,[t]:e}).slice(-la)))}var Cn=t=>Pn(t,"left");function ma(t){let[{id:e,status:n},o,r]=[t,`“${t.name}”`,ct(t)];return!r&&Dt.read()?.[e]==="entered"?["out",`You are no longer entered in ${o}.`]:!r&&!z(t)?["out"]:n==="cancelled"?[n,`${o} was cancelled.`]:n==="finished"?[n,`${o} is over. ${Gt(t,y())}`]:r?.withdrawnBecause==="removed"?["removed",`The organiser has removed you from ${o}.`]:r?.withdrawnBecause==="absent"?["absent",`You missed your game in ${o}, and were withdrawn.`]:[r?.withdrawnBecause??(r?"entered":"out")]}var Dr=t=>Et().page==="tournament"&&Et().subject===t;async function da(t){xt.add(t),tn(await v("post","/v1/tournaments/{id}/join",{path:{id:t}})),D("You are back in the tournament.")}function jr(t){let{id:e}=t,[n,o]=ma(t);if((!o||Dr(e)&&n!=="out"&&!document.hidden)&&Pn(e,n),!o||Dt.read()?.[e]===n)return void(Kt.delete(e)&&ee(e));let r=`${o} ${Yt(t)}`;if(Kt.get(e)===r)return;Kt.set(e,r);let s=Yt(t)?{action:b("Join again",()=>da(e),{class:"small primary"})}:{link:{text:"See the tournament",href:A("tournament",e)}};Ie(e,{text:o,...s,onDismiss:()=>Pn(e,n)})}function tn(t){y()&&(jr(t),ct(t)||z(t)?Ht.set(t.id,{tournament:t,readAt:Date.now()}):Ht.delete(t.id))}async function zr(t){let e=y();xt.delete(t);try{let n=await v("get","/v1/tournaments/{id}",{path:{id:t}});y()===e&&tn(n)}catch(n){T(n,"not_found")?Cn(t):y()===e&&xt.add(t)}}var ua=t=>Dr(t)&&!document.hidden||Mt().some(({tournament:e})=>e===t);function Ur(t){for(let[e,{tournament:n,readAt:o}]of Ht)kt(n)&&Date.now()-o>=t&&xt.add(e)}function fa(t){for(let e of t)Ht.has(e)||xt.has(e)?xt.add(e):zr(e)}setInterval(()=>{we()||Ur(ca);for(let t of[...xt])ua(t)||zr(t)},aa);ye(({type:t})=>t==="resync"&&Ur(0));Dt.onChangeElsewhere(()=>Ht.forEach(({tournament:t},e)=>Kt.has(e)&&jr(t)));ue(()=>{Kt.forEach((t,e)=>ee(e));for(let t of[Ht,xt,Kt])t.clear()});var ha={left:"left",absent:"did not turn up",removed:"removed"},qr=10,Rn=t=>a("span",{class:"unseen"},t);function Mn({standings:t},e=[]){let n=[a("th",{scope:"col"},"Rank"),a("th",{scope:"col"},"Player"),a("th",{scope:"col",class:"figure"},"Points"),...e.map(({heading:i})=>a("th",{scope:"col",class:"met"},i)),a("th",{scope:"col",class:"figure"},"Tie-break")],o=t.map(({rank:i,name:c,points:l,tieBreak:m,withdrawnBecause:u})=>Je({rank:u==="removed"?"–":i,name:c,note:u&&ha[u]},a("td",{class:"figure points"},Wt(l)),e.map(({cell:d})=>d(c)),a("td",{class:"figure"},Wt(m)))),r=a("table",{},a("thead",{},a("tr",{},n)),a("tbody",{},o)),s=[r.querySelector("sup")&&"* Not played.",r.querySelector("s")&&"Struck out: a player withdrew before playing half, so this adds nothing to their opponent’s points."].filter(Boolean);return[a("div",{class:"sheet-of-results",role:"region","aria-label":"Results",tabindex:0},r),s.length>0&&a("small",{"data-key":"key"},s.join(" "))]}function en({standings:t}){if(!t.length)return a("p",{class:"empty"},"Nobody has joined yet.");let e=t.map(({name:n})=>a("li",{class:"tag"},n));return a("ul",{class:"entrants","aria-label":"Players"},e)}var Nn=({players:t},e)=>t.find(n=>n!==e);function Yr(t,e,n){if(!t)return a("td",{class:"met"});let o=t.points?.[t.players.indexOf(e)],r=t.counts===!1,s=o===void 0?["…",Rn("playing")]:[Wt(o),!t.played&&a("sup",{},"*")],i=r?a("s",{},s,Rn("does not count")):s,c=t.gameId?a("a",{href:A("game",t.gameId)},i):i;return a("td",{class:o===1&&!r?"met won":"met"},c,n)}var pa=({standings:t},e)=>t.map(({name:n})=>{let o=e.filter(({players:r})=>r.includes(n));return{heading:a("span",{class:"upright"},n),cell:r=>r===n?a("td",{class:"met self"}):Yr(nn(o,r),r)}}),ga=({round:t},e,n)=>Array.from({length:t},(o,r)=>{let s=e.filter(({round:i})=>i===r+1);return{heading:[n?Rn("Round "):"Round ",r+1],cell(i){let c=nn(s,i);return Yr(c,i,c&&!n&&a("small",{},Nn(c,i)??"sat out"))}}}).slice(n?-qr:0),nn=(t,e)=>t.find(({players:n})=>n.includes(e));function on(t,e,n=!1){let o=t.system==="swiss"||n&&t.players>qr;return Mn(t,(o?ga:pa)(t,e,n))}var wa={left:"You have left this tournament.",absent:"Your time ran out before you played, so you were withdrawn.",removed:"The organiser has removed you from this tournament."},In=({tournament:t,pairings:e})=>nn(e.filter(({round:n})=>n===t.round),y()??"");function ya(t){return z(t)&&t.players<2?"It needs two players or more. Send them the link below.":ct(t)?"You are in. Keep Parlour open, and you will be taken to each game as it starts.":z(t)?"Start when everybody is in. Join if you want to play too.":t.takesEntries?"Join, and you will be taken to each game as it starts.":"It is full."}function va(t,e){if(!e)return"You have no game in this round.";let[n,o]=[Nn(e,t),e.points?.[e.players.indexOf(t)]];if(o===void 0)return`You are playing ${n}.`;let r=["no point","half a point","a point"][o*2];return n?e.counts===!1?`Your game against ${n} does not count, because of a withdrawal.`:e.byHand?`The organiser gave you ${r} against ${n}.`:e.played?`You ${["lost","drew","won"][o*2]} against ${n}.`:`Your game against ${n} was not played, and you get ${r}.`:`You sit this round out${o?`, and get ${r} for it`:""}.`}function ba({round:t,rounds:e,nextRoundAt:n},o){return n||o&&!o.points?"":t<e?" The next round starts when all games are over.":" The last games are being played."}function Wr(t){let{tournament:e}=t,n=ct(e);if(e.status==="cancelled")return"This tournament was cancelled.";if(e.status==="finished")return Gt(e,y());if(e.status==="waiting")return ya(e);if(n?.withdrawnBecause)return wa[n.withdrawnBecause]+(Yt(e)?" Join again to play on.":"");let o=In(t);return n?va(n.name,o)+ba(e,o):e.takesEntries?"It is under way, and still takes new players.":""}function Gr(t){let e=ct(t.tournament);return(e?Yt(t.tournament):t.tournament.takesEntries)?b(e?"Join again":"Join",async()=>{let o=y()!==null;await it()&&(await t.change(r=>v("post","/v1/tournaments/{id}/join",{path:r})),o||await K())},{class:z(t.tournament)?"":"primary"}):null}function Kr(t){let e=ct(t.tournament);return!e||e.withdrawn||!kt(t.tournament)?null:b("Leave the tournament",async()=>{t.tournament.status==="playing"&&!await ot("Leave the tournament?","You lose any game that you are playing, and get no more unless you join again.","Leave")||(Cn(t.tournament.id),await t.change(r=>v("post","/v1/tournaments/{id}/leave",{path:r})))})}function Hr({title:t,label:e,help:n,verb:o},r,s){let i=W({"":"Choose…"},"",{required:!0});return i.append(...r.map(([c,l])=>a("option",{value:c},l))),dt(t,c=>I(()=>s(i.value).then(()=>c(!0)),$(e,i,n),a("div",{class:"buttons end"},b("Go back",()=>c(!1)),V(o))))}function Vr(t,{round:e,gameId:n,players:[o="",r],points:s}){let i={title:r?`${o} against ${r}`:`${o}’s bye`,label:"Result",help:`${s?"This corrects the points":"This ends the game"}. No rating changes.`,verb:"Set result"},c=r?{"1 0":`${o} wins`,"0 1":`${r} wins`,"0.5 0.5":"A draw","0 0":"No points for either"}:{"1 0":"A point","0.5 0":"Half a point","0 0":"No point"},l=u=>{let d={...n?{gameId:n}:{round:e,player:o},points:u.split(" ").map(Number)};return t.change(p=>v("post","/v1/tournaments/{id}/results",{path:p,body:d}))},m={class:"small","aria-label":`Set result of ${i.title}`};return b(i.verb,()=>Hr(i,Object.entries(c),l),m)}function Jr(t){return b("Start the tournament",async()=>{let{players:n,system:o}=t.tournament,s=`The first games begin at once, and their clocks run. ${o==="swiss"?"Others can join for the first half.":"Nobody can join after this."}`;await ot(`Start with ${H(n,"player")}?`,s,"Start")&&await t.change(i=>v("post","/v1/tournaments/{id}/start",{path:i}))},{class:"primary"})}function Xr(t){if(!kt(t.tournament))return[];let e=()=>Hr({title:"Remove a player",label:"Player",help:"They lose any game that they are playing, and cannot come back.",verb:"Remove"},t.tournament.standings.filter(({name:o,withdrawnBecause:r})=>r!=="removed"&&!Ne(o)).map(({name:o})=>[o,o]),o=>t.change(r=>v("post","/v1/tournaments/{id}/remove",{path:r,body:{player:o}}))),n=async()=>{await ot("Cancel the tournament?","It ends for everybody, with no winner.","Cancel it")&&await t.change(o=>v("post","/v1/tournaments/{id}/cancel",{path:o}))};return[t.tournament.players>0&&b("Remove a player",e),b("Cancel the tournament",n,{class:"danger"})]}var Pt=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(Pt||{}),ka=[0,1],Qr=[1,0],ts=[2,3],es=[3,2],xa={L:ka,M:Qr,Q:ts,H:es},Sa=/^\d*$/,Aa=/^[A-Z0-9 $%*+./:-]*$/,Ln="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Dn=1,jn=40,Zr=3,Ea=3,rn=40,Ta=10,ns=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],os=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Bn=class{constructor(e,n,o,r){if(this.version=e,this.ecc=n,e<Dn||e>jn)throw new RangeError("Version value out of range");if(r<-1||r>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let s=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(s.slice()),this.types.push(s.map(()=>0));this.drawFunctionPatterns();let i=this.addEccAndInterleave(o);if(this.drawCodewords(i),r===-1){let c=1e9;for(let l=0;l<8;l++){this.applyMask(l),this.drawFormatBits(l);let m=this.getPenaltyScore();m<c&&(r=l,c=m),this.applyMask(l)}}this.mask=r,this.applyMask(r),this.drawFormatBits(r)}size;mask;modules=[];types=[];getModule(e,n){return e>=0&&e<this.size&&n>=0&&n<this.size&&this.modules[n][e]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,Pt.Timing),this.setFunctionModule(o,6,o%2===0,Pt.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),n=e.length;for(let o=0;o<n;o++)for(let r=0;r<n;r++)o===0&&r===0||o===0&&r===n-1||o===n-1&&r===0||this.drawAlignmentPattern(e[o],e[r]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let n=this.ecc[1]<<3|e,o=n;for(let s=0;s<10;s++)o=o<<1^(o>>>9)*1335;let r=(n<<10|o)^21522;for(let s=0;s<=5;s++)this.setFunctionModule(8,s,ht(r,s));this.setFunctionModule(8,7,ht(r,6)),this.setFunctionModule(8,8,ht(r,7)),this.setFunctionModule(7,8,ht(r,8));for(let s=9;s<15;s++)this.setFunctionModule(14-s,8,ht(r,s));for(let s=0;s<8;s++)this.setFunctionModule(this.size-1-s,8,ht(r,s));for(let s=8;s<15;s++)this.setFunctionModule(8,this.size-15+s,ht(r,s));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let o=0;o<12;o++)e=e<<1^(e>>>11)*7973;let n=this.version<<12|e;for(let o=0;o<18;o++){let r=ht(n,o),s=this.size-11+o%3,i=Math.floor(o/3);this.setFunctionModule(s,i,r),this.setFunctionModule(i,s,r)}}drawFinderPattern(e,n){for(let o=-4;o<=4;o++)for(let r=-4;r<=4;r++){let s=Math.max(Math.abs(r),Math.abs(o)),i=e+r,c=n+o;i>=0&&i<this.size&&c>=0&&c<this.size&&this.setFunctionModule(i,c,s!==2&&s!==4,Pt.Position)}}drawAlignmentPattern(e,n){for(let o=-2;o<=2;o++)for(let r=-2;r<=2;r++)this.setFunctionModule(e+r,n+o,Math.max(Math.abs(r),Math.abs(o))!==1,Pt.Alignment)}setFunctionModule(e,n,o,r=Pt.Function){this.modules[n][e]=o,this.types[n][e]=r}addEccAndInterleave(e){let n=this.version,o=this.ecc;if(e.length!==sn(n,o))throw new RangeError("Invalid argument");let r=os[o[0]][n],s=ns[o[0]][n],i=Math.floor(_n(n)/8),c=r-i%r,l=Math.floor(i/r),m=[],u=La(s);for(let p=0,f=0;p<r;p++){let w=e.slice(f,f+l-s+(p<c?0:1));f+=w.length;let k=Ba(w,u);p<c&&w.push(0),m.push(w.concat(k))}let d=[];for(let p=0;p<m[0].length;p++)m.forEach((f,w)=>{(p!==l-s||w>=c)&&d.push(f[p])});return d}drawCodewords(e){if(e.length!==Math.floor(_n(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-1;o>=1;o-=2){o===6&&(o=5);for(let r=0;r<this.size;r++)for(let s=0;s<2;s++){let i=o-s,l=(o+1&2)===0?this.size-1-r:r;!this.types[l][i]&&n<e.length*8&&(this.modules[l][i]=ht(e[n>>>3],7-(n&7)),n++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let r;switch(e){case 0:r=(o+n)%2===0;break;case 1:r=n%2===0;break;case 2:r=o%3===0;break;case 3:r=(o+n)%3===0;break;case 4:r=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:r=o*n%2+o*n%3===0;break;case 6:r=(o*n%2+o*n%3)%2===0;break;case 7:r=((o+n)%2+o*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][o]&&r&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let e=0;for(let s=0;s<this.size;s++){let i=!1,c=0,l=[0,0,0,0,0,0,0];for(let m=0;m<this.size;m++)this.modules[s][m]===i?(c++,c===5?e+=Zr:c>5&&e++):(this.finderPenaltyAddHistory(c,l),i||(e+=this.finderPenaltyCountPatterns(l)*rn),i=this.modules[s][m],c=1);e+=this.finderPenaltyTerminateAndCount(i,c,l)*rn}for(let s=0;s<this.size;s++){let i=!1,c=0,l=[0,0,0,0,0,0,0];for(let m=0;m<this.size;m++)this.modules[m][s]===i?(c++,c===5?e+=Zr:c>5&&e++):(this.finderPenaltyAddHistory(c,l),i||(e+=this.finderPenaltyCountPatterns(l)*rn),i=this.modules[m][s],c=1);e+=this.finderPenaltyTerminateAndCount(i,c,l)*rn}for(let s=0;s<this.size-1;s++)for(let i=0;i<this.size-1;i++){let c=this.modules[s][i];c===this.modules[s][i+1]&&c===this.modules[s+1][i]&&c===this.modules[s+1][i+1]&&(e+=Ea)}let n=0;for(let s of this.modules)n=s.reduce((i,c)=>i+(c?1:0),n);let o=this.size*this.size,r=Math.ceil(Math.abs(n*20-o*10)/o)-1;return e+=r*Ta,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,o=[6];for(let r=this.size-7;o.length<e;r-=n)o.splice(1,0,r);return o}}finderPenaltyCountPatterns(e){let n=e[1],o=n>0&&e[2]===n&&e[3]===n*3&&e[4]===n&&e[5]===n;return(o&&e[0]>=n*4&&e[6]>=n?1:0)+(o&&e[6]>=n*4&&e[0]>=n?1:0)}finderPenaltyTerminateAndCount(e,n,o){return e&&(this.finderPenaltyAddHistory(n,o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(e,n){n[0]===0&&(e+=this.size),n.pop(),n.unshift(e)}};function pt(t,e,n){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let o=e-1;o>=0;o--)n.push(t>>>o&1)}function ht(t,e){return(t>>>e&1)!==0}var ae=class{constructor(e,n,o){if(this.mode=e,this.numChars=n,this.bitData=o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},$a=[1,10,12,14],Oa=[2,9,11,13],Pa=[4,8,16,16];function rs(t,e){return t[Math.floor((e+7)/17)+1]}function ss(t){let e=[];for(let n of t)pt(n,8,e);return new ae(Pa,t.length,e)}function Ca(t){if(!is(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let n=0;n<t.length;){let o=Math.min(t.length-n,3);pt(Number.parseInt(t.substring(n,n+o),10),o*3+1,e),n+=o}return new ae($a,t.length,e)}function Ra(t){if(!as(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],n;for(n=0;n+2<=t.length;n+=2){let o=Ln.indexOf(t.charAt(n))*45;o+=Ln.indexOf(t.charAt(n+1)),pt(o,11,e)}return n<t.length&&pt(Ln.indexOf(t.charAt(n)),6,e),new ae(Oa,t.length,e)}function Ma(t){return t===""?[]:is(t)?[Ca(t)]:as(t)?[Ra(t)]:[ss(Ia(t))]}function is(t){return Sa.test(t)}function as(t){return Aa.test(t)}function Na(t,e){let n=0;for(let o of t){let r=rs(o.mode,e);if(o.numChars>=1<<r)return Number.POSITIVE_INFINITY;n+=4+r+o.bitData.length}return n}function Ia(t){t=encodeURI(t);let e=[];for(let n=0;n<t.length;n++)t.charAt(n)!=="%"?e.push(t.charCodeAt(n)):(e.push(Number.parseInt(t.substring(n+1,n+3),16)),n+=2);return e}function _n(t){if(t<Dn||t>jn)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let n=Math.floor(t/7)+2;e-=(25*n-10)*n-55,t>=7&&(e-=36)}return e}function sn(t,e){return Math.floor(_n(t)/8)-ns[e[0]][t]*os[e[0]][t]}function La(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let o=0;o<t-1;o++)e.push(0);e.push(1);let n=1;for(let o=0;o<t;o++){for(let r=0;r<e.length;r++)e[r]=Fn(e[r],n),r+1<e.length&&(e[r]^=e[r+1]);n=Fn(n,2)}return e}function Ba(t,e){let n=e.map(o=>0);for(let o of t){let r=o^n.shift();n.push(0),e.forEach((s,i)=>n[i]^=Fn(s,r))}return n}function Fn(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(e>>>o&1)*t;return n}function _a(t,e,n=1,o=40,r=-1,s=!0){if(!(Dn<=n&&n<=o&&o<=jn)||r<-1||r>7)throw new RangeError("Invalid value");let i,c;for(i=n;;i++){let d=sn(i,e)*8,p=Na(t,i);if(p<=d){c=p;break}if(i>=o)throw new RangeError("Data too long")}for(let d of[Qr,ts,es])s&&c<=sn(i,d)*8&&(e=d);let l=[];for(let d of t){pt(d.mode[0],4,l),pt(d.numChars,rs(d.mode,i),l);for(let p of d.getData())l.push(p)}let m=sn(i,e)*8;pt(0,Math.min(4,m-l.length),l),pt(0,(8-l.length%8)%8,l);for(let d=236;l.length<m;d^=253)pt(d,8,l);let u=Array.from({length:Math.ceil(l.length/8)},()=>0);return l.forEach((d,p)=>u[p>>>3]|=d<<7-(p&7)),new Bn(i,e,u,r)}function cs(t,e){let{ecc:n="L",boostEcc:o=!1,minVersion:r=1,maxVersion:s=40,maskPattern:i=-1,border:c=1}=e||{},l=typeof t=="string"?Ma(t):Array.isArray(t)?[ss(t)]:void 0;if(!l)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let m=_a(l,xa[n],r,s,i,o),u=Fa({version:m.version,maskPattern:m.mask,size:m.size,data:m.modules,types:m.types},c);return e?.invert&&(u.data=u.data.map(d=>d.map(p=>!p))),e?.onEncoded?.(u),u}function Fa(t,e=1){if(!e)return t;let{size:n}=t,o=n+e*2;t.size=o,t.data.forEach(s=>{for(let i=0;i<e;i++)s.unshift(!1),s.push(!1)});for(let s=0;s<e;s++)t.data.unshift(Array.from({length:o},i=>!1)),t.data.push(Array.from({length:o},i=>!1));let r=Pt.Border;t.types.forEach(s=>{for(let i=0;i<e;i++)s.unshift(r),s.push(r)});for(let s=0;s<e;s++)t.types.unshift(Array.from({length:o},i=>r)),t.types.push(Array.from({length:o},i=>r));return t}function Da(t,e){let{round:n,players:o,points:r,gameId:s,played:i,counts:c,byHand:l}=t,[m,u]=o,d=[u&&r&&!i&&"Not played",c===!1&&"Does not count",l&&"Set by the organiser"].filter(Boolean).join(" · "),p=[a("strong",{},u?`${m} – ${u}`:`${m} sits out`),d&&a("small",{},d)],f=r?.slice(0,u?2:1).map(Wt);return a("li",{"data-key":`${n} ${m}`,class:o.includes(y()??"")&&"mine"},s?a("a",{class:"grow",href:A("game",s)},p):a("span",{class:"grow"},p),a("div",{class:"standing"},a("span",{class:f?"tag":"tag good"},f?.join(" – ")??"Playing"),e&&Vr(e,t)))}function zn(t,e,n){let o=t.tournament.status==="cancelled",r=n&&z(t.tournament)&&!o&&t,s=t.pairings.filter(i=>i.round===e&&(i.points||!o));return s.length>0&&a("ul",{class:"rows"},s.map(i=>Da(i,r)))}function ls(t){let e=null;function n({target:o}){let r=Number(o.value);e=r===t.tournament.round?null:r,t.wantsEveryRound=!0,t.refresh()}return()=>{let o=e??t.tournament.round,r=Array.from({length:t.tournament.round},(c,l)=>[l+1,`Round ${l+1}`]),s=W(Object.fromEntries(r),String(o),{"aria-label":"Round",oninput:n}),i=a("div",{class:"heading"},a("h2",{},"Games"),s);return a("section",{class:"stack"},i,zn(t,o,!0))}}var ms=8e3,ja=4;function za(t,e){let{data:n,size:o}=cs(t,{ecc:"M",border:ja}),r=n.flatMap((i,c)=>i.map((l,m)=>l?`M${m} ${c}h1v1h-1z`:"")),s={class:"qr-code",viewBox:`0 0 ${o} ${o}`,role:"img","aria-label":e};return U("svg",s,U("path",{d:r.join("")}))}function Ua({id:t,takesEntries:e,public:n}){let o=e?"join":"follow";return a("div",{class:"invitation"},za(new URL(A("tournament",t),location.href).href,"QR code of this tournament’s address"),a("p",{},a("strong",{},`Scan to ${o}`),n&&a("small",{},`or go to ${location.host}${Yn}, under Events`)))}function ds(t){return t.status==="cancelled"?"This tournament was cancelled.":t.status==="finished"?Gt(t):""}function us(t){let{tournament:e,pairings:n}=t,{round:o,status:r}=e,s=(i,c)=>a("section",{class:"paged","aria-label":i,tabindex:0},c);return a("div",{class:o?"columns":"columns entries"},a("div",{class:"stack"},o?on(e,n,!0):s("Entries",en(e))),a("div",{class:"stack"},r!=="cancelled"&&Ua(e),o>0&&s(`Games of round ${o}`,zn(t,o,!1))))}function qa(t){let{top:e,bottom:n}=t.getBoundingClientRect(),r=[...t.querySelectorAll("tbody tr, li")].map(i=>i.getBoundingClientRect()).find(i=>i.bottom>n+1),s=t.querySelector("thead")?.offsetHeight??0;t.scrollTop=r?t.scrollTop+r.top-e-s-1:0}var fs=t=>t.querySelectorAll(".sheet-of-results, .paged").forEach(qa);var hs={standings:"Standings",crosstable:"Crosstable",projector:"Projector"};function gs(t){let e=In(t);return t.tournament.status==="playing"&&e&&!e.points?e.gameId:null}var Ya=({round:t,nextRoundAt:e})=>e&&`Round ${t+1} starts in ${go(Gn(e))}, or once those who missed their game are back.`;function Wa(t){let[{tournament:e},n]=[t,gs(t)];return a("div",{class:"buttons"},n&&a("a",{class:"button primary",href:A("game",n)},"Go to your game"),z(e)&&e.status==="waiting"&&e.players>1&&Jr(t),Gr(t))}function ps(t){let{id:e,round:n,status:o}=t.tournament,r=(s,i)=>a("a",{class:"button",href:i},s);return a("div",{class:"buttons"},n>0&&r("Download results (CSV)",Wn(`/v1/tournaments/${e}/results.csv`)),o==="waiting"&&z(t.tournament)&&r("Show on a projector",`${A("tournament",e)}?view=projector`),Kr(t),z(t.tournament)&&Xr(t))}async function ws({subject:t,query:e,signal:n}){let o=Object.keys(hs).find(g=>g===e.get("view"))??"standings",r=await Xe.open(t,n,o!=="standings"),s=await nt(r.tournament.kind),i=A("tournament",t),c=Object.entries(hs).map(([g,E])=>({text:E,href:`${i}?view=${g}`,isCurrent:g===o})),l=a("p",{class:"connection",role:"status"}),m=a("div",{class:`page tournament view-${o}`,tabindex:-1}),[u,d,p]=[Ue(),a("p",{role:"timer"}),ls(r)],f=()=>M(d,Ya(r.tournament)),w=(g,...E)=>a("div",{class:"card stack"},a("p",{role:"status"},g||null),Zt(d),E),k=g=>[w(ds(g)),us(r),a("small",{},a("a",{href:i},"Leave the projector view"))];function x(g){let E=g.takesEntries&&(!g.round||z(g)),O=w(Wr(r),Wa(r),E&&Zt(u));if(!g.round)return[O,en(g),ps(r)];let L=o==="crosstable"?on(g,r.pairings):Mn(g);return[O,a("div",{class:"heading switches"},J("View",c)),a("div",{class:"columns"},a("div",{class:"stack"},L,a("small",{},Fr(g))),p()),ps(r)]}function h(){if(n.aborted)return;let{tournament:g,isOffline:E}=r,O=m.contains(document.activeElement);M(l,E&&"Connection lost. Trying again…"),m.style.setProperty("--players",String(g.players)),f();let L=a("div",{class:"heading"},a("h1",{},g.name),a("span",{class:"tag good"},Ze(g)));M(m,a("div",{},L,a("small",{},Qe(g,s))),(o==="projector"?k:x)(g)),O&&document.activeElement===document.body&&m.focus({preventScroll:!0}),tn(g);let P=gs(r);P&&!Mt().some(B=>B.id===P)&&ao()}return r.onChange=h,mt(1e3,n,f),o==="projector"&&mt(ms,n,()=>fs(m)),h(),[l,m]}var ys=t=>[...t.querySelectorAll("input:not([type=password]), select")];function vs(t){let e=ut("fields")??[];for(let[o,[r,s]]of e.entries()){let i=ys(t)[o];i&&Object.assign(i,{value:r,checked:s}).dispatchEvent(new Event("input",{bubbles:!0}))}let n=()=>ys(t).map(({value:o,checked:r})=>[o,r]);for(let o of["change","submit"])t.addEventListener(o,()=>t.isConnected&&rt("fields",n()));return t}var bs=[...[30,60,120,300,86400].map(t=>({turnSeconds:t})),...[180,300,600,1800].map(t=>({clock:{seconds:t,increment:3}}))],Ga={turnSeconds:120},Ka=/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u,Ha="Up to 16 can all play each other. A Swiss takes up to 256, and pairs players with like scores for a few rounds.";function Va(t){let e=W(Object.fromEntries(t.map(({kind:i,title:c})=>[i,c])),"kalah"),n=a("details"),o=()=>({}),r=()=>t[e.selectedIndex];function s(){let i=r();if(!i)return;let{element:c,read:l}=Ke(i,{});o=l,N(n,a("summary",{},"Change the rules"),c).hidden=!c.childElementCount}return e.addEventListener("input",s),n.addEventListener("invalid",()=>n.open=!0,{capture:!0}),s(),{choice:e,rules:n,read:()=>({kind:r()?.kind??"kalah",options:o()})}}async function ks({signal:t}){let e=Va((await F()).filter(({minSeats:x,maxSeats:h})=>x<=2&&h>=2)),n=a("input",{required:!0,autocomplete:"off"}),o=W(On,"roundRobin"),r=a("input",{type:"number",min:1,max:30}),s=$("Rounds",r,"Leave it empty to suit the number of players."),i=bs.map(Lt),c=W(Object.fromEntries(i.map(x=>[x,x])),Lt(Ga)),l=a("input",{type:"datetime-local",max:"9999-01-01T00:00"}),[m,u]=[st(!1),st(!1)],d={name:new Y(n,"Give it a name of up to 60 characters."),startsAt:new Y(l,"Choose a time in the future, within a year."),rated:new Y(u,"Only a tournament with the standard rules can be rated.")},p=Hn();function f(){s.hidden=r.disabled=o.value!=="swiss"}async function w(){if(!await it())return;let x={name:n.value.trim(),...e.read(),...bs[c.selectedIndex],system:o.value==="swiss"?"swiss":"roundRobin",rounds:!r.disabled&&r.value?r.valueAsNumber:void 0,startsAt:l.value?new Date(l.value).toISOString():void 0,dice:await ge(),public:m.checked,rated:u.checked},{id:h}=await v("post","/v1/tournaments",{body:x,idempotencyKey:p(x)}).catch(g=>{throw X(g)==="name"&&Ka.test(x.name)?new Y(n,"That name has an invisible character, perhaps from pasting. Type it afresh."):d[X(g)??""]??g});t.aborted||Te("tournament",h)}let k=I(w,a("div",{class:"fields"},$("Name of the tournament",n),$("Game",e.choice),$("Who plays whom",o,Ha),s,$("Clock",c,"Whoever runs out of time loses that game."),$("Start time",l,"Leave it empty to start it yourself."),$("List it in public",m,"Otherwise only those with the link can find it."),$("Rated",u,"Each game moves its players’ ratings.")),e.rules,V("Create tournament"));return k.addEventListener("input",f),f(),a("div",{class:"page narrow"},a("h1",{},"New tournament"),a("div",{class:"card new-tournament"},vs(k)))}var Ja=10,xs=[[void 0,"All"],["waiting","To come"],["playing","Under way"],["finished","Finished"]];function Xa(t,e){let n=e.find(({kind:o})=>o===t.kind);return a("li",{},a("a",{class:"grow",href:A("tournament",t.id)},a("strong",{},t.name),a("small",{},Qe(t,n))),a("div",{class:"standing"},a("span",{class:t.takesEntries?"tag good":"tag"},Ze(t))))}async function Ss({subject:t}){let e=await F(),n=xs.find(([r])=>r===t)?.[0],o=async(r,s,i)=>a("section",{class:"stack","aria-label":r},a("h2",{},r),await Ee(c=>v("get","/v1/tournaments",{query:{mine:s,status:n,cursor:c,limit:Ja}}),c=>Xa(c,e),{container:a("ul",{class:"rows"}),empty:G(i)}));return a("div",{class:"page narrow"},a("div",{class:"heading"},a("h1",{},"Tournaments"),a("a",{class:"button primary",href:A("new-tournament")},"Organise one")),a("div",{class:"kind-tabs"},J("Stage",xs.map(([r,s])=>({text:s,href:A("tournaments",r),isCurrent:r===n})))),await Promise.all([y()&&o("Yours",!0,"Those that you organise or join are listed here."),o("Public",void 0,"None just now. For a private one, ask its organiser for the link.")]))}var Za="That code is not for this name, has been used, or is over a day old.";function Qa(t){let e=lt(Ce(),{value:t,autofocus:!t}),n=a("input",{required:!0,autocomplete:"off",spellcheck:"false",autofocus:!!t}),o=ft("new-password");function r(i){return et(i)?new Error("No answer came. Press Save and sign in again."):T(i,"unauthorized")||["name","resetCode"].includes(X(i)??"")?new Y(n,Za):Re(i,o)??i}async function s(){let i=await tc(e.value,n.value,o.value).catch(c=>{throw r(c)});We(i?.unlinked)}return dt("Set a new password",i=>I(()=>s().then(()=>i(!0)),a("p",{},"Ask whoever runs this site for a reset code. It works once, within a day."),$("Name",e),$("Reset code",n),$("New password",o,"At least 8 characters."),Co("Save and sign in",i)))}async function tc(t,e,n){try{let o=await he({name:t,resetCode:e,password:n});return Ct(o),o}catch(o){if(!T(o,"unauthorized"))throw o;await fe(t,n).catch(r=>{throw et(r)?r:o});return}}export{pr as accountPage,ti as diceVerdict,fa as followTournaments,wr as friendsPage,Ks as gameReview,ne as leaveForProvider,zs as liveBar,vr as lobbyPage,br as myGamesPage,Tr as newGamePage,ks as newTournamentPage,$r as profilePage,Or as quickMatchPage,Mr as rankingsPage,Qa as resetPassword,Nr as singleSignOnPage,ws as tournamentPage,Ss as tournamentsPage,ai as waitingRoom};
