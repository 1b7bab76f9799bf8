import{$ as F,$a as _e,A as co,Aa as Co,Ab as Yo,B as lo,Ba as gt,Bb as Go,C as mo,Ca as ct,Cb as Wo,D as wn,Da as vn,Db as qe,E as uo,Ea as Ro,Eb as ce,F as yn,Fa as ie,Fb as Ko,G as Rt,Ga as M,Gb as Vt,H as b,Ha as Mo,Hb as Ho,I as kt,Ia as No,J as Ae,Ja as wt,K as Ee,Ka as lt,L as Te,La as Ne,M as $e,Ma as k,N as fo,Na as H,O as ho,Oa as I,P as po,Pa as Z,Q as Ft,Qa as P,R as Dt,Ra as j,S as go,Sa as mt,T as wo,Ta as z,U as yo,Ua as Q,V as vo,Va as Ie,W as bo,Wa as A,X as ko,Xa as Le,Y as So,Ya as Wt,Z as Oe,Za as Mt,_ as xo,_a as Io,a as Zn,aa as Ao,ab as U,b as Qn,ba as it,bb as Lo,c as ye,ca as Pe,cb as _o,d as st,da as i,db as Be,e as et,ea as W,eb as Fe,f as $,fa as ht,fb as ae,g as to,ga as _,gb as Bo,h as eo,ha as jt,hb as Fo,i as no,ia as pt,ib as nt,j as ve,ja as Eo,jb as St,k as oo,ka as at,kb as Kt,l as y,la as X,lb as De,m as be,ma as zt,mb as Do,n as Bt,na as Ut,nb as je,o as ro,oa as To,ob as yt,p as so,pa as $o,pb as jo,q as io,qa as Oo,qb as Ht,r as ke,ra as qt,rb as ze,s as Se,sa as Ce,sb as bn,t as ao,ta as Yt,tb as zo,u as V,ua as Re,ub as Uo,v as Ct,va as Po,vb as ot,w as J,wa as Gt,wb as kn,x as ft,xa as Me,xb as xt,y as G,ya as K,yb as Ue,z as xe,za as D,zb as qo}from"./chunk-O7SWDEZF.js";document.adoptedStyleSheets.push(jt`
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
`);var js=1e4,Xt="Single sign-on is not answering. Try again in a moment.",Jt="That sign-in has run out, or was not started in this tab. Please start again.",Vo="Single sign-on did not let you in.",Nt=oo("providerTrip",sessionStorage),Ye=()=>Nt.read()?.returnTo,xn=()=>Nt.write(null),Jo=()=>Nt.write({returnTo:Ye()}),Xo=()=>location.origin+location.pathname;async function le(t){let{oidc:e}=await Ae();if(!e)throw new Error("This site has no single sign-on.");if(!isSecureContext)throw new Error("Single sign-on works only at an address that begins with https.");let n=await zs(e.issuer),[o,r,a]=[Sn(),Sn(),Sn()],s={response_type:"code",client_id:e.clientId,redirect_uri:Xo(),scope:"openid",prompt:"login",state:o,nonce:r,code_challenge:Qo(await crypto.subtle.digest("SHA-256",new TextEncoder().encode(a))),code_challenge_method:"S256"};for(let[c,l]of Object.entries(s))n.searchParams.set(c,l);Nt.write({returnTo:t,departure:{state:o,nonce:r,verifier:a}}),location.assign(n)}async function zs(t){let e=await Ws(`${t.replace(/\/$/,"")}/.well-known/openid-configuration`);if(e.issuer!==t||!e.authorization_endpoint)throw new Error("Single sign-on is not set up properly on this site.");return new URL(e.authorization_endpoint)}var Us;async function Zo(){return location.search&&await(Us??=Ys(new URLSearchParams(location.search)).finally(qs)),Nt.read()?.idToken}var qs=()=>history.replaceState(null,"",location.pathname+location.hash);async function Ys(t){let{returnTo:e,departure:n}=Nt.read()??{};if(n?.state!==t.get("state"))return;let o=t.get("code");if(!o)throw new Error(Gs(t.get("error")));let r={code:o,codeVerifier:n.verifier,redirectUri:Xo()},{idToken:a}=await b("post","/v1/sessions/code",{body:r,isAnonymous:!0}).catch(s=>{if($(s,"unauthorized"))throw new Error(Jt,{cause:s});let c=$(s,"unavailable");throw new Error(c?`${Xt} If it goes on, tell whoever runs this site.`:s.message,{cause:s})});if(Ks(a)!==n.nonce)throw new Error(Jt);Nt.write({returnTo:e,idToken:a})}function Gs(t){return t==="access_denied"?"The sign-in was cancelled or turned down.":t==="server_error"||t==="temporarily_unavailable"?Xt:t?`${Vo} It said “${t}”.`:Vo}async function Ws(t){try{let e=await fetch(t,{signal:AbortSignal.timeout(js)});if(e.status>=500)throw new Error(`Status ${e.status}`);return{...await e.json()}}catch(e){throw new Error(Xt,{cause:e})}}function Ks(t){let[,e=""]=t.split(".");try{return JSON.parse(atob(e.replaceAll("-","+").replaceAll("_","/"))).nonce}catch{return}}var Sn=()=>Qo(crypto.getRandomValues(new Uint8Array(32)).buffer),Qo=t=>btoa(String.fromCharCode(...new Uint8Array(t))).replaceAll("+","-").replaceAll("/","_").replaceAll("=","");var tr=t=>t.loss>0&&!!t.board,Ge=(t,e=Number.MAX_SAFE_INTEGER)=>t.findLast(({to:n,undoneAt:o=1/0})=>n<=e&&e<o),We=({before:t})=>t.every(e=>e===0);function er(t,e){let n=Hs(t,e),o=Vs(t),r=m=>!!t[m]?.play&&t[m]?.play!==t[m-1]?.play,a=m=>t[m]?.events[0]?.type==="rolled";function s({dice:m,seat:u},d,h){for(let p=d+1;p<=h;p++){if(m&&a(p))return p;if(!m&&r(p))return!a(p)&&t[p]?.actor===u?p:void 0}}let[c,l]=[0,0];return m=>m.map((u,d)=>{let{before:h,last:p}=n.get(u.version)??{before:l,last:l},g=u.version!==c;g&&([c,l]=[u.version,h]);let E=s(u,l,p),v=E===void 0?l:E-1,w=g&&l<p&&!r(l+1);l=E??l+Number(w);let f=g&&m[d+1]?.version!==c,S=f&&t.slice(l+1,p+1).some(({play:T})=>T&&T.seat!==u.seat);return f&&(l=p),{...u,from:v,to:l,undoneAt:o.get(l),includesBots:S}})}function Hs(t,e){let n=new Map(t.map(({events:r},a)=>[r[0],a])),o=0;return new Map(e.map(({version:r,events:a})=>{let s=o;for(let c of a)o=n.get(c)??o;return[r,{before:s,last:o}]}))}function Vs(t){let e=new Map;return t.forEach(({events:n,seat:o},r)=>{let a=t[r-1]?.beforeMove[o??0];if(!(!a||!n.some(({type:s})=>s==="tookBack")))for(let s=t.indexOf(a)+1;s<r;s++)e.set(s,e.get(s)??r)}),e}function me(t){return t>0&&t<.01?"<1%":t>.99&&t<1?">99%":`${Math.round(t*100)}%`}var nr=t=>t?`${t<0?"−":"+"}${Math.abs(t)}`:"0",Ke=t=>t>0?`±${X(Math.max(1,Math.round(200*t)),"point")}`:"",de=({seats:t},e)=>zt(e.map(n=>V(t[n]))),ue=(t,e)=>(e.length?J(t):[]).map(n=>({side:n,chance:e[n[0]??0]??0})),or=(t,e)=>ue(t,e).map(({side:n,chance:o})=>`${de(t,n)} ${me(o)}`).join(", ");function rr({seats:t},{seat:e,value:n}){return typeof n!="number"?"":n===0?"With perfect play it is a draw.":`With perfect play ${V(t[e??0])} ${n>0?"wins":"loses"} by ${Math.abs(n)}.`}function sr({options:t,seats:e},n,o){let r={layout:n.layout,options:t,names:e.map(V),viewpoint:0,ownSeats:[],play(){}},a=o.create(r),{verb:s}=Po(n,o);return c=>{let{board:l,seat:m,move:u,best:d,loss:h,undoneAt:p}=c;a.draw({board:l,events:[],seat:m});let g=v=>v?a.moves?.label(v,l)??"":s,E=We(c)?"a draw":`${me(h)} of a win`;return[`${V(e[m])} gave away ${E}${p?" (taken back)":""}.`,`Played: ${g(u)}.`,`Better: ${g(d)}.`]}}var Js=.02;function He(t,e){let n=ue(t,e),o=n.reduce((s,{chance:c})=>s-c,1),r=n.map(({side:s,chance:c})=>i("li",{},s.map(nt),i("span",{class:"unseen"},`${de(t,s)} `),n.length===1&&"Win ",me(c))),a=o>=Js&&i("li",{},`${n.length>1?"Draw":"Lose"} ${me(o)}`);return i("ul",{class:"legend"},r,a)}var Xs=5;function An(t){return!(t instanceof ye)||t.status!==429?null:(t.retryAfter||Xs)*1e3}var ir=ve("review"),Ve=class{items=[];state="reading";problem="";#e;#t;#n;#r;#o;#s;constructor(e,n,o,r){this.#t=e,this.#n=n,this.#r=JSON.stringify([e,y(),n]),this.#o=o,this.#s=r,this.#m(),addEventListener("online",()=>this.retry(),{signal:o}),this.#i()}retry(){this.state==="failed"&&(this.state="reading",this.#s(),this.#i())}async#i(){for(;this.state==="reading"&&!this.#o.aborted;)await this.#a().catch(e=>this.#c(e)),this.#o.aborted||this.#s()}async#a(){let{seat:e,isAnonymous:n}=this.#n,o={path:{id:this.#t},query:{cursor:this.#e,limit:200,seat:e},isAnonymous:n},{items:r,nextCursor:a}=await b("get","/v1/games/{id}/review",o);this.#e=a??void 0,this.items.push(...r),a||(this.state="done"),this.#o.aborted||this.#l()}async#c(e){let n=An(e);if(n===null){[this.state,this.problem]=[$(e,"forbidden")?"forbidden":"failed",K(e)];return}this.state="waiting",this.#o.aborted||this.#s(),await new Promise(o=>setTimeout(o,n)),this.state="reading"}#l(){try{let e={subject:this.#r,items:this.items,cursor:this.#e};sessionStorage.setItem(ir,JSON.stringify(e))}catch{}}#m(){let e=JSON.parse(sessionStorage.getItem(ir)??"null");e?.subject===this.#r&&([this.items,this.#e]=[e.items,e.cursor],e.cursor||(this.state="done"))}};var ar=jt`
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
`;function Je(){document.adoptedStyleSheets.includes(ar)||document.adoptedStyleSheets.push(ar)}function Zs({feed:t,playback:e,cover:n,signal:o}){Je();let r=J(t.game).map(([w])=>i("span",{class:`seat-${w}`})),a=i("div",{class:"bar"},r),s=i("div",{class:"readout"}),c=i("section",{class:"live-chances","aria-label":"Chances of winning"},a,s),l,m="idle";function u(){let{game:w}=t;if(!(n.hasSomethingToHide&&!n.ownBoard))return{version:w.version,seat:Ft(w)?lo(w)?.seat:void 0}}async function d(w){m="asking";try{let f={gameId:t.game.id,...w,hint:!1},{chances:S,margin:T}=await b("post","/v1/analysis",{body:f});l={...w,chances:S,margin:T}}catch(f){let S=An(f);S===null?l={...w,isForbidden:$(f,"forbidden")}:await h(S)}m="idle",v()}function h(w){return m="waiting",v(),new Promise(f=>setTimeout(f,w))}function p(){l=void 0,v()}function g(w){let f=ue(t.game,w);r.forEach((S,T)=>S.style.width=`${(f[T]?.chance??0)*100}%`)}function E(w,f=!1){c.classList.add("stale"),Ft(t.game)&&g([]),M(s,i("small",{},w),f&&k("Try again",p,{class:"link"}))}function v(){if(o.aborted||!c.parentElement)return;if(l?.isForbidden)return E("Only its players can see this game’s chances.");let w=u();if(!w)return E("Chances are hidden while there is a secret.");let f=l?.version===w.version&&l.seat===w.seat?l:void 0;if(!f&&m==="idle"&&!document.hidden&&d(w),e.isReviewing)return E("Chances are not shown in a replay.");if(!f&&m==="waiting")return E("This site limits analysis. Back within a minute.");if(!f||!e.isCurrent)return E("Working out the chances…");let{chances:S,margin:T=0}=f;if(!S)return E("The chances did not arrive.",!0);c.classList.remove("stale"),g(S),M(s,He(t.game,S),i("small",{class:"precision"},Ke(T)))}return document.addEventListener("visibilitychange",v,{signal:o}),{element:c,update:v}}var Qs=12,It=t=>`${(t*100).toFixed(2)}%`;function cr(t,e,{goTo:n,showMistake:o}){let r=Math.max(t,1),a=W("svg",{viewBox:`0 0 ${r} 1`,preserveAspectRatio:"none"}),[s,c]=[W("g"),W("g")],l=W("line",{class:"cursor",y2:"100%"}),m=[0,.5,1].map(f=>[W("line",{class:"level",x2:"100%",y1:It(f),y2:It(f)}),W("text",{x:-7,y:It(f)},`${100-f*100}%`)]),u=W("svg",{"aria-hidden":"true"},m,a,l,s,c),h=i("div",{class:"graph","aria-label":"Chances of winning at each step",...{role:"slider",tabindex:0,"aria-valuemin":0,"aria-valuemax":t}},u),p=0,g=[],E=({from:f,before:S,seat:T})=>({x:f/r,y:1-(S[T]??0)});function v({clientX:f}){let S=u.getBoundingClientRect();return Math.round((f-S.left)/S.width*r)}function w({clientX:f,clientY:S}){let T=u.getBoundingClientRect(),R=L=>{let{x:O,y:B}=E(L);return Math.hypot(T.left+O*T.width-f,T.top+B*T.height-S)};return g.filter(L=>R(L)<=Qs).sort((L,O)=>R(L)-R(O))[0]}return h.addEventListener("click",f=>{let S=w(f);S?o(S):n(v(f))}),h.addEventListener("pointermove",f=>{f.buttons===1&&Math.abs(f.movementX)>Math.abs(f.movementY)&&v(f)!==p&&n(v(f))}),h.addEventListener("keydown",f=>{let S=Math.ceil(t/20),R={...{ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-S,PageUp:S},Home:-t,End:t}[f.key];R===void 0||f.altKey||f.metaKey||(f.preventDefault(),f.stopPropagation(),n(p+R))}),{element:h,draw(f,S){let[T]=f;if(!T)return;let R=[{to:0,chances:T.before},...f],L=e.map(([B=0])=>{let rt=R.map(({to:tt,chances:Ot})=>`${tt},${(1-(Ot[B]??0)).toFixed(3)}`);return W("polyline",{class:`seat-${B}`,points:rt.join(" ")})});_(a,L),g=S;let O=S.map(B=>{let{x:rt,y:tt}=E(B),Ot=2.5+4*Math.sqrt(B.loss);return W("circle",{class:`mistake seat-${B.seat}`,cx:It(rt),cy:It(tt),r:Ot})});_(s,O)},pointAt(f,S,T){p=f;let R=It(f/r);ht(l,{x1:R,x2:R});let L=(S.length?e:[]).map(([O=0])=>W("svg",{x:R,y:It(1-(S[O]??0))},Fo(O)));_(c,L),ht(h,{"aria-valuenow":f,"aria-valuetext":T})}}}var ti=3,En=t=>t.toSorted((e,n)=>+!n.undoneAt-+!e.undoneAt||n.loss-e.loss||n.from-e.from);function lr({seats:t},e,{current:n,isWhole:o,choose:r,showAll:a}){let s=En(e),c=s.flatMap((l,m)=>{let{seat:u,from:d,lines:h,undoneAt:p}=l,g=!p&&l===s.find(f=>f.seat===u);if(!o&&m>=ti&&!g&&l!==n)return[];let E=g&&i("b",{},m?`${V(t[u])}’s worst move `:"The worst move "),v=h.map((f,S)=>i("span",{},S?"":`Step ${d}: `,`${f} `)),w={type:"button","aria-current":l===n&&"true",onclick:()=>r(l)};return i("li",{"data-key":e.indexOf(l)},i("button",w,nt(u),E,v))});return[c.length>0&&i("ol",{class:"mistakes","aria-label":"Mistakes"},c),c.length<s.length&&k(`Show all ${s.length} mistakes`,a)]}function mr({view:t,steps:e,playback:n}){let o;return r=>{let a=e[n.settled];if(r){let{board:s,seat:c,best:l}=r;t.draw({board:s,events:a?.events??[],seat:c}),t.moves?.offer(l?[l]:[],s,l);for(let m of t.element.querySelectorAll("[data-choice]"))ht(m,{"aria-disabled":"true"})}else o&&(t.moves?.offer([],o.board),a&&t.draw(a));o=r}}var Tn=(t=0)=>Math.round(t*100);function ei(t,e,n){let[o=0]=e,[r,a]=[0,0];for(let u of t.filter(({loss:d,undoneAt:h})=>d&&!h)){let{seat:d,chances:h}=u,p=Tn(u.loss),g=1-(h[d??0]??0);e.includes(d??-1)?We(u)||(r-=p):a+=p*(g>0?(h[o]??0)/g:1/n)}let s=t[0]?.before[o],[c,l]=[Tn(s),Tn(Ge(t)?.chances[o]??s)],m=Math.round(a);return{from:c,to:l,own:r,rivals:m,rest:l-c-r-m,change:l-c}}function dr(t,{diceCount:e},n,o){let r=J(t),a=e?"Dice and the rest":"The rest",s=o?{own:"Own mistakes",...r.length>1&&{rivals:"Others’ mistakes"},rest:a,change:"Change"}:{rest:"Dice",change:"Change"},c=Object.keys(s),l=r.map(p=>({side:p,...ei(n,p,r.length-1)})),m=l.map(p=>{let g=i("span",{class:"grow"},de(t,p.side)),E=i("th",{scope:"row"},p.side.map(nt),g,` ${p.from}% → ${p.to}%`);return i("tr",{},E,c.map(v=>i("td",{},nr(p[v]))))}),u=Object.values(s).map(p=>i("th",{scope:"col"},p)),d=t.result?.reason==="completed"?"":", as far as the game was played",h=["The rest is all that the listed mistakes do not explain, such as smaller slips and errors in the estimates.",l.some(({own:p})=>p<-100)&&"A win that is given back can be given away again, so a sum can pass 100."];return[i("table",{},i("caption",{},`Chance of winning gained and lost, in percentage points${d}`),i("thead",{},i("tr",{},i("th",{scope:"col",class:"unseen"},"Player"),u)),i("tbody",{},m)),o&&i("small",{},h.filter(Boolean).join(" "))]}function ni(t){if(!Ft(t))return{isAnonymous:!1};let e=Ct(t,y()).find(n=>String(n)===Mt().query.get("seat"));return{seat:e,isAnonymous:e===void 0}}function oi(t,e){let n=[void 0,...Ct(t,y())].map(o=>({text:o===void 0?"Without secrets":`As ${V(t.seats[o])} saw it`,href:Ho(t)+(o===void 0?"":`&seat=${o}`),isCurrent:o===e.seat}));return Q("Whose view",n)}function ri(t){let{feed:e,kind:n,kit:o,view:r,steps:a,playback:s,signal:c}=t,{game:l}=e;Je(),s.isReviewing||s.jumpTo(s.last);let m=[],u=[],d,h=!1,p=ni(l),g=new Ve(l.id,p,c,B),E=er(a,e.versions),v=sr(l,n,o),w=cr(s.last,J(l),{goTo:C=>s.jumpTo(C),showMistake:O}),f=mr(t),S=i("section",{class:"review card","aria-label":"Review"}),T=i("section",{class:"review-details card","aria-label":"Luck or skill?"});function R(){if(!s.isAnimating)return d?.from===s.index?d:u.find(({from:C})=>C===s.index)}function L(){let C=R(),N=C?u.indexOf(C):u.filter(({from:q})=>q<s.index).length;return{back:u.at(N-1),forward:u[N+(C?1:0)]??u[0]}}function O(C){d=C,C&&s.jumpTo(C.from)}function B(){let C=E(g.items.slice(m.length));m.push(...C),u.push(...C.filter(tr).map(N=>({...N,lines:v(N)}))),w.draw(m,u),gn()}function rt(){if(g.state!=="done")return m.length?"So far. The review has not reached the end of the game.":"";if(!m.length)return"Nobody rolled or moved, so there is nothing to review.";if(!r.moves)return"This game has no choices, so the dice decide it.";let C=m.filter(({dice:q,best:Pt,loss:ge})=>!q&&!Pt&&!ge).length,N=u.length?"Choose a mistake to see the better move.":"No clear mistake was found.";return m.some(({includesBots:q})=>q)?`${N} In a game this old, the computer’s moves cannot be judged.`:C?`${N} Some moves could not be judged.`:N}function tt(C){let[N]=En(u).filter(({undoneAt:q})=>!q);if(s.isCurrent&&N){let q=`The worst move${g.state==="done"?"":" so far"}: ${N.lines[0]}`;return[k(q,()=>Jn(N,S),{class:"link"})]}return[C&&rr(l,C),C?.margin&&`An estimate, ${Ke(C.margin)}.`,s.isCurrent&&m.length&&"Tap the graph to go to any moment."].filter(Boolean)}function Ot(){let C=(q,Pt)=>k(St(q),()=>O(L()[q]),{class:"quiet","aria-label":Pt,title:Pt}),N=[C("back","Previous mistake"),C("forward","Next mistake")];return i("div",{class:"steppers"},i("small",{"aria-hidden":"true"},"Mistakes"),N)}function Jn(C,N=r.element){O(C),N.scrollIntoView({block:"nearest"})}function Ls(){h=!0,gn(),T.querySelector("ol")?.querySelector("button")?.focus({preventScroll:!0})}function gn(){let[C,N]=[s.settled,R()],q=m.at(-1)?.to??-1,Pt=g.state==="done"||C<=q,ge=Pt?Ge(m,C):void 0,we=N?.before??ge?.chances??(Pt?m[0]?.before:void 0)??[];w.pointAt(C,we,`Step ${C}. ${or(l,we)}`.trim()),f(N);let _s=i("div",{class:"grow"},we.length>0&&He(l,we)),Bs=i("div",{class:`caption ${N?"of-mistake":""}`,role:"status","aria-live":N?"polite":"off"},(N?.lines??tt(ge)).map(Ds=>i("p",{},Ds))),Xn=g.state!=="forbidden";M(S,Xn&&[ie(w.element),i("div",{class:"readout"},_s,u.length>0&&Ot())],g.state!=="done"&&si(g,p,Math.max(q,0)/Math.max(s.last,1)),Xn&&Bs,Ft(l)&&oi(l,p));let Fs=i("a",{class:"button small",href:A("game",l.id)},"Close the review");M(T,i("div",{class:"buttons"},i("h2",{class:"grow"},"Luck or skill?"),Fs),m.length>0&&dr(l,n,m,!!r.moves),i("p",{class:"verdict"},rt()),lr(l,u,{current:N,isWhole:h,choose:Jn,showAll:Ls}))}return B(),{element:S,details:T,update:gn}}function si(t,{isAnonymous:e},n){let{state:o,problem:r}=t,a={reading:"Reviewing the game…",waiting:"The site limits analysis, so the review will go on within a minute.",failed:`The review stopped. ${r}`,forbidden:e?"This game has secrets. Choose whose view to review.":r,done:""};return i("div",{class:"progress"},i("p",{role:"status"},a[o]),o==="reading"&&i("progress",{"aria-label":"Reviewed so far",value:n}),o==="failed"&&k("Try again",()=>t.retry(),{class:"small"}))}async function $n(t){return crypto.subtle?new Uint8Array(await crypto.subtle.digest("SHA-256",t)):ai(t)}async function fr(t,e){let n=(o,r)=>$n(Uint8Array.of(...Array.from({length:64},(a,s)=>(t[s]??0)^o),...r));return n(92,await n(54,e))}var fe=[];for(let t=2;fe.length<64;t++)fe.every(e=>t%e)&&fe.push(t);var hr=t=>t%1*2**32>>>0,ii=fe.slice(0,8).map(t=>hr(Math.sqrt(t))),ur=fe.map(t=>hr(Math.cbrt(t))),dt=(t,e)=>t>>>e|t<<32-e;function ai(t){let e=new Uint8Array(Math.ceil((t.length+9)/64)*64);e.set([...t,128]),new DataView(e.buffer).setBigUint64(e.length-8,BigInt(t.length*8));let n=ii;for(let o=0;o<e.length;o+=64)n=ci(n,new DataView(e.buffer,o));return Uint8Array.from(n.flatMap(o=>[o>>>24,o>>>16,o>>>8,o]))}function ci(t,e){let n=Array.from({length:16},(a,s)=>e.getInt32(s*4)),o=a=>n.at(-a)??0;for(;n.length<ur.length;){let[a,s]=[o(15),o(2)],c=(dt(a,7)^dt(a,18)^a>>>3)+(dt(s,17)^dt(s,19)^s>>>10);n.push(o(16)+o(7)+c|0)}let r=ur.reduce(([a=0,s=0,c=0,l=0,m=0,u=0,d=0,h=0],p,g)=>{let E=h+(dt(m,6)^dt(m,11)^dt(m,25))+(m&u^~m&d)+p+(n[g]??0),v=(dt(a,2)^dt(a,13)^dt(a,22))+(a&s^a&c^s&c);return[E+v|0,a,s,c,l+E|0,m,u,d]},t);return t.map((a,s)=>a+(r[s]??0)|0)}var li=252,pr=t=>Uint8Array.from(t.match(/../g)??[],e=>parseInt(e,16));async function gr(t){return Array.from(await $n(pr(t)),e=>e.toString(16).padStart(2,"0")).join("")}function wr({seed:t,id:e,version:n,nonce:o=""},r){let a=[],s=0;async function c(){let m=a.shift();return m!==void 0?m%6+1:(a=[...await fr(pr(t),new TextEncoder().encode(`${e}:${n}:${o}:${s++}`))].filter(d=>d<li),c())}async function l(){if(r.length===6)return r[await c()-1];let[m,u]=[0,1];do m=m*6+await c()%6,u*=6;while(u<r.length);return m>=u-u%r.length?l():r[m%r.length]}return async m=>{let u=[];for(;u.length<m;)u.push(await l());return u}}var yr=t=>(t?.events??[]).flatMap(e=>e.type==="rolled"?[e.dice]:[]);async function vr({game:{id:t,fairness:e},faces:n,history:o,shown:r,notes:a}){if(!e?.seed)return{mismatch:"the server has not revealed the secret that it sealed"};let{seed:s}=e,c=await gr(s);if(c!==e.commitment||a&&c!==a.commitment)return{mismatch:"the secret that the server revealed is not the one that it sealed"};let l=a?.sent??[],m={rolls:0,ownRolls:0,strangeNonces:0};for(let[u,d]of o.entries()){let[h,{nonce:p}]=[u+1,d],g=d.steps.flatMap(w=>"dice"in w?[w.dice]:[]),E=[g,yr(d),yr(r[u])],v=wr({seed:s,id:t,version:h,nonce:p},n);for(let w=0;E.some(f=>w<f.length);w++){let f=String(await v(g[w]?.length??0));if(m.rolls+=1,E.some(S=>S[w]?.join()!==f))return{mismatch:`roll ${m.rolls} of the game does not follow from the server’s secret`}}l.some(w=>w.nonce===p&&w.seen+1===h)&&(m.ownRolls+=g.length),l.some(w=>w.made===h)&&!l.some(w=>w.made===h&&w.nonce===p)&&(m.strangeNonces+=1)}return m}var mi=jt`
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
`;document.adoptedStyleSheets=[...document.adoptedStyleSheets,mi];async function di({game:t,versions:e},{faces:n}){let o=await ho(t.id,1,t.version,{isAnonymous:!0}),r=mo(t.id).read(),a=await vr({game:t,faces:n,history:o,shown:e,notes:r}),s="mismatch"in a;if(!s&&a.rolls===0)return null;let[c,l]=s?["The dice do not check out:",`${a.mismatch}.`]:ui(a,!!r),m=new URL(A("game",t.id),location.href);return i("section",{class:"card dice-verdict","aria-label":"Check of the dice"},i("p",{role:s&&"alert"},i("strong",{},c)," ",l),i("details",{},i("summary",{},"How it works"),i("p",{},"The server seals a secret when a game is created, and reveals it at the end. Each roll is worked out from that secret and a random number from the player’s browser. This covers dice, not shuffles or the order of the players. Anybody with the Parlour program can repeat the check:"),i("code",{},`parlour verify '${m}'`,r&&/^\w+$/.test(r.commitment)&&` --commitment ${r.commitment}`)))}function ui({rolls:t,ownRolls:e,strangeNonces:n},o){let r=`${t===1?"the one roll matches":`all ${t} rolls match`} the server’s secret`;if(!o)return["Dice partly checked:",`${r}. This browser has no record of the game in play, so it cannot tell that the secret was fixed in advance.`];if(n>0){let s=`But ${n} of your turns did not use this browser’s random number. Unless you had already played that on another device, the server may have picked the dice.`;return["Dice partly checked:",`${r}. ${s}`]}if(e===0)return["Dice checked:",`${r}. This browser had no part in any roll, so it cannot tell that nobody picked them.`];let a=e===t?"every roll":`${e} of them`;return["Dice checked:",`${r}. This browser’s random numbers went into ${a}, and nobody can pick such a roll.`]}async function fi(t){let e=i("section",{class:"card stack","aria-live":"polite"});return t.onChange=()=>{let{game:n}=t;if(!n.unreadable)return void U();let o=n.status==="finished"||n.status==="cancelled",r=o?"This game was cancelled":"This game cannot go on";M(e,i("h2",{},n.result?Ro(n,n.result)[0]:r),i("p",{},n.unreadable),i("div",{class:"buttons"},!o&&Ct(n,y()).length>0&&Do(t),i("a",{class:"button",href:A("games")},"My games")))},t.onChange(),i("div",{class:"page narrow"},i("h1",{},await Ao(t.game.kind)),e)}function Xe(){let t=i("input",{readonly:!0,value:location.href});t.addEventListener("focus",()=>t.select());let e=async()=>{if(t.select(),!navigator.clipboard)return D("The link is selected: copy it from there");await navigator.clipboard.writeText(t.value),D("Link copied")};return i("div",{class:"inline"},P("Invite with this link",t),k([St("link"),"Copy"],e))}function br(t){let e=i("input",{required:!0,autocomplete:"off",spellcheck:"false"}),n=Object.fromEntries(J(t.game).map((a,s)=>[`team ${s}`,`Team ${s+1}`])),o=j({any:"Any team",...n},"any");return I(async()=>{let a=o.selectedIndex?o.selectedIndex-1:void 0,[s,c]=[e.value.trim(),t.game.version];if(s.toLowerCase()===y()?.toLowerCase())throw new Error("That is your own name. Invite somebody else.");try{await Kt(t,l=>b("post","/v1/games/{id}/invite",{path:l,body:{player:s,team:a}}),"invited")}catch(l){throw!$(l,"not_found")&&!$(l,"invalid_request")?l:new Error(`Nobody plays here as “${s}”. Check the spelling.`,{cause:l})}if(t.game.version===c)throw new Error(`${s} already has a place at this table.`);e.value=""},ft(t.game)&&P("Invite to",o),i("div",{class:"inline"},P("Invite by name",e),i("button",{class:"button"},"Invite")))}function kr(t,e){if(e.type!=="invited"||t.game.rematchOf)return null;let n={player:e.player};return k("Withdraw",()=>Kt(t,r=>b("post","/v1/games/{id}/uninvite",{path:r,body:n}),"uninvited"),{class:"small","aria-label":`Withdraw the invitation to ${e.name}`})}var Zt=({seats:t})=>t.some(({type:e})=>e==="open");function Sr({game:t,versions:e}){let n=new Map;for(let o of e.flatMap(({events:r})=>r))(o.type==="declined"||o.type==="left")&&"name"in o&&n.set(o.name,o.type);for(let o of t.seats)(o.type==="player"||t.status==="waiting")&&n.delete(V(o));return n}function hi(t){let{game:e}=t;if(e.status==="waiting"&&!Zt(e))return"";if(e.events.some(s=>s.type==="uninvited"&&s.name===y()))return`${e.creator} withdrew your invitation.`;let o=[...Sr(t)],{type:r,seat:a=null}=e.events[0]??{};return r==="cancelled"&&a!==null&&o.push([e.creator,"called it off"]),o.map(([s,c])=>`${s===y()?"You":s} ${c}.`).join(" ")}function pi(t){return t.status==="cancelled"?"This game was cancelled":G(t).length?"Waiting for players":t.rematchOf?`${t.creator} has offered a rematch`:xe(t)||Zt(t)?`${t.creator} invites you to play`:`${t.creator} is waiting for players`}function gi(t,{minSeats:e}){let{seats:n,rated:o,customPosition:r,rematchOf:a}=t.game,s=n.filter(({type:m})=>m==="player"||m==="bot").length,c=m=>Kt(t,(u,d)=>b("post","/v1/games/{id}/start",{path:u,body:{version:d,bots:m}}),"started"),l=async m=>t.accept(await Go(m));return[a&&Zt(t.game)&&k("Ask again",()=>l(a)),s>=e&&!r&&k("Start without the others",()=>c()),!o&&k("Fill with computers",()=>c("medium")),k("Cancel game",()=>De(t,"cancel"))]}function wi(t){let{game:e}=t,n=async()=>await ot()&&De(t,"join"),o=a=>()=>De(t,a).then(()=>Le(""));if(G(e).length)return[k("Leave",o("leave"))];if(xe(e))return[k("Accept",n,{class:"primary"}),k("Decline",o("decline"))];let r=!e.rematchOf||Sr(t).has(y()??"");return Zt(e)&&ft(e)&&!e.rematchOf?[]:Zt(e)&&r?[k("Join the game",n,{class:"primary"})]:[i("p",{},e.rematchOf?"The seats are for those who played the last game.":"The other seats are for invited players."),!y()&&i("a",{class:"button",href:A("account")},"Sign in")]}function yi({id:t,kind:e,creator:n,events:o,rematchOf:r}){return[n===y()&&o.some(({type:s})=>s==="declined")?i("a",{class:"button primary",href:`${A("new",e)}?like=${t}`},"Invite somebody else"):i("a",{class:"button",href:A("new",e)},"New game"),r&&i("a",{class:"button",href:A("game",r)},"Back to the last game")]}function vi(t,e,n){let{game:o}=t,r=()=>G(t.game).some(l=>t.game.seats[l]?.team===n),a=G(o).length;if(!e.some(l=>o.seats[l]?.type==="open")||r()||a>1||xe(o)||o.rematchOf)return null;let c=async()=>await ot()&&Kt(t,l=>b("post","/v1/games/{id}/join",{path:l,body:{team:n}}),r);return k(`${a?"Move to":"Join"} team ${n+1}`,c,{class:a?"small":"small primary"})}function bi(t){let{game:e}=t,n=e.seats.map((o,r)=>i("li",{class:o.type,"data-key":`${r} ${V(o)}`},nt(r),Yo(o),e.creator===y()&&kr(t,o)));return ft(e)?J(e).flatMap((o,r)=>[i("div",{class:"heading","data-key":r},i("h3",{},`Team ${r+1}`),vi(t,o,r)),i("ol",{class:"seat-picks","aria-label":`Team ${r+1}`},o.map(a=>n[a]))]):i("ol",{class:"seat-picks"},n)}function ki(t,e,n){let[o,r]=[i("h2",{tabindex:-1}),i("p")],[a,s]=[i("div",{class:"stack"}),i("div",{class:"buttons"})],[c,l]=[Xe(),br(t)],m=i("section",{class:"card stack","aria-live":"polite"},o,r,a,c,l,s);function u(){let{game:d}=t,[h,p]=[d.status==="waiting",d.creator===y()],g=m.contains(document.activeElement)?document.activeElement:null;M(o,pi(d)),M(r,hi(t)).hidden=!r.textContent,M(a,bi(t)).hidden=!h;let E=h&&Zt(d)&&!d.rematchOf;c.hidden=!E||!G(d).length,l.hidden=!E||!p,h?M(s,p?gi(t,e):wi(t)):M(s,yi(d)),g&&(!g.isConnected||g.closest("[hidden]"))&&o.focus()}return u(),_e(e.title),{element:i("div",{class:"page"},Wo(t.game,e),i("div",{class:"columns"},m,i("section",{class:"card stack"},Gt(e,n),i("h2",{},"How to play"),Me(n)))),update:u}}function xr(t){let e=null;async function n(){let o=e;if(o===null)return null;try{await ke(t,o)}catch(r){if($(r,"unauthorized"))return null;throw r}return e=null,o}return async(o,r)=>{let a=await n();if(a!==o)try{let s=await b("patch","/v1/me",{body:{password:o,currentPassword:a??r}});return Bt(s),s}catch(s){if(!st(s)||(e=o,await n()===null))throw s}}}var Si="Past games and tournaments will say “Former player” in place of your name, and of any names that you gave to seats. The moves stay, for those you played with. If you leave this off, your name stays in them for all to see.";async function Ar(t){await Rt();let e=(await wo()).filter(n=>G(n).length>0);e.length?await Ei(e):await Ti(t,await xi())}async function xi(){return(await kt(e=>b("get","/v1/tournaments",{query:{mine:!0,cursor:e}}))).filter(({organiser:e,status:n})=>e===y()&&(n==="waiting"||n==="playing")).map(({name:e,status:n,startsAt:o})=>`Your tournament “${e}” ${n==="waiting"&&!o?"will be cancelled":"will go on without an organiser"}.`)}async function Ai(){ro();try{await ao()}catch(t){if(!y())return;throw new Error("No answer came, so your account may or may not be deleted. Press Delete again.",{cause:t})}throw new Error("That did not get through, so your account is still here. Press Delete again.")}async function Ei(t){let e=await F();await gt("You are still playing",n=>[i("p",{},"Finish, resign, cancel or leave these games first. Then you can delete your account."),Fe(Be(t),e),i("div",{class:"buttons end"},k("Go back",()=>n(!1)))])}function Ti(t,e){let n=yt("current-password"),o=mt(!1),r=async()=>{let a={erase:o.checked||void 0};try{await b("delete","/v1/me",{query:a,body:{currentPassword:t?n.value:void 0}})}catch(s){if(st(s))return Ai();throw $(s,"wrong_status")?new Error("You still have an unfinished game. Look for it in My games.",{cause:s}):Ht(s,n)}so(),D(a.erase?"Account deleted. Your name is being erased from past games.":"Account deleted")};return gt("Delete your account?",a=>I(()=>fo(r),i("p",{},"This cannot be undone, and nobody can take your name afterwards."),e.map(s=>i("p",{},i("strong",{},s))),P("Also erase my name",o,Si),t&&P("Your password",n),i("div",{class:"buttons end"},k("Go back",()=>a(!1)),i("button",{class:"button danger"},"Delete"))))}var At=t=>b("get","/v1/players/{name}",{path:{name:t}}).catch(e=>{if($(e,"not_found")||$(e,"invalid_request"))return null;throw e});async function Et(){if(!y())return[];let{items:t}=await b("get","/v1/friends",{query:{limit:200}});return t.map(({name:e})=>e)}async function Lt(){if(!y())return[];let{items:t}=await b("get","/v1/blocks",{query:{limit:200}});return t.map(({name:e})=>e)}var Er=t=>b("put","/v1/blocks/{name}",{path:{name:t}}).catch(e=>{throw et(e)?new Error("You cannot block any more players. Unblock one first."):e}),Ze=t=>b("delete","/v1/blocks/{name}",{path:{name:t}});var Pn=200,$i=3,Qe=class{damagedCount=0;#e;#t=new Map;async gather(e,n){let{games:o,...r}=this.#e??=await Oi(),a=o.filter(({id:d})=>!this.#t.has(d)),s=()=>n(this.#t.size,o.length),c=async()=>{for(let d=a.shift();d;d=a.shift())e.throwIfAborted(),this.#t.set(d.id,new Blob([JSON.stringify(await this.#n(d))])),s()};s();let l=await Promise.allSettled(Array.from({length:$i},c));for(let d of l)if(d.status==="rejected")throw d.reason;let m=`${JSON.stringify(r).slice(0,-1)},"games":[`,u=o.flatMap(({id:d},h)=>[h?`,
`:`
`,this.#t.get(d)??"null"]);return new Blob([m,...u,`
]}
`],{type:"application/json"})}async#n(e){let n={id:e.id};try{let o=await kt(r=>b("get","/v1/games/{id}/history",{path:n,query:{cursor:r,limit:Pn}}));return{...e,history:o}}catch(o){if(!e.unreadable&&!$(o,"internal")&&!$(o,"not_found"))throw o;return this.damagedCount++,{...e,history:null}}}};async function Oi(){let[t,e,n]=await Promise.all([b("get","/v1/me"),Et(),Lt()]),o=await kt(s=>b("get","/v1/tournaments",{query:{mine:!0,cursor:s,limit:Pn}})),r=[...await On("active"),...await On("finished"),...await On("cancelled")],a=[...new Map(r.map(s=>[s.id,s])).values()];return{savedAt:new Date().toISOString(),profile:t,friends:e,blocks:n,tournaments:o,games:a}}var On=t=>kt(e=>b("get","/v1/games",{query:{status:t,cursor:e,limit:Pn}}));async function Tr(t){let e=new Qe,n=new AbortController,o=i("progress",{"aria-label":"Games read"}),r=i("p",{},"Finding your games…"),[a,s]=[i("p",{role:"status"}),i("div",{class:"buttons"})];function c(d,h){Object.assign(o,{max:h||1,value:h?d:1}),_(r,h?`${d} of ${X(h,"game")} read`:"You have no games.")}function l(d,h){_(a,d),_(s,h),h.focus()}function m(d){let h=URL.createObjectURL(d);n.signal.addEventListener("abort",()=>URL.revokeObjectURL(h));let p=e.damagedCount?` The moves of ${X(e.damagedCount,"game")} could not be read.`:"",g=`${at.toLowerCase()}-${t}.json`,E=i("a",{class:"button primary",href:h,download:g},"Save the file");l(`Your file is ready.${p}`,E)}async function u(){_(a),_(s),o.hidden=r.hidden=!1;try{let d=await e.gather(n.signal,c);n.signal.aborted||m(d)}catch(d){o.hidden=r.hidden=o.position<0,l(`The download has stopped. ${K(d)}`,k("Try again",u,{class:"primary"}))}}u(),await gt("Download my data",d=>[i("div",{class:"stack"},o,r,a),i("div",{class:"buttons end"},k("Close",()=>d(!1)),s)]),n.abort()}be(()=>ce("unlinked"));function tn(t){if(!t)return D("Password saved");let e=k("Link it again",()=>le(Mo()),{class:"link"});qe("unlinked",{text:"Password saved. Single sign-on is no longer linked.",action:e})}async function $r({signal:t}){let e=No(),n=e&&![A("account"),A("single-sign-on")].includes(e.hash);if(wt("origin")===void 0&&lt("origin",!y()&&n?e:null),!y())return Ci();let o=wt("origin");if(o)return void Ne(o);let[r,{hasProvider:a}]=await Promise.all([b("get","/v1/me"),bn()]),{name:s,hasPassword:c,linked:l=!1}=r;return Pi(r,t),i("div",{class:"page narrow"},i("div",{class:"heading"},i("h1",{},s),i("div",{class:"buttons"},i("a",{class:"button",href:A("players",s)},"My profile"),k("Sign out",()=>Li(c||l)))),a&&Ri(r),i("section",{class:"card"},Ii(r)),i("section",{class:"card stack"},i("h2",{},"Turns and invitations"),i("p",{},`While ${at} is open in this browser, it can tell you when a game needs you.`),Bo()),i("section",{class:"card stack start"},i("h2",{},"Your data"),i("p",{},"One file with your profile, friends, tournaments and every move of your games."),k("Download my data",()=>Tr(s))),i("section",{class:"card stack start"},i("h2",{},"Delete account"),i("p",{},"This removes your password, friends and standings. You can have your name erased from past games too."),k("Delete my account",()=>Ar(c),{class:"danger"})))}function Pi(t,e){async function n(){let o=await b("get","/v1/me").catch(()=>t);!e.aborted&&(o.hasPassword!==t.hasPassword||o.linked!==t.linked)&&await U()}addEventListener("focus",n,{signal:e}),addEventListener("storage",({key:o})=>o===ve("session")&&y()&&n(),{signal:e})}async function Ci(){let{isNameEnough:t}=await bn();return xt("Welcome",t?"New here? A name is all you need. Played before? Sign in.":"Sign in to play.")}var Ri=({linked:t,hasPassword:e})=>i("section",{class:"card stack start"},i("h2",{},"Single sign-on"),i("p",{},t?"It is linked, so it lets you in on any device.":"Link it, and it lets you in on any device."),!t&&zo("Link single sign-on"),t&&e&&k("Unlink single sign-on",Mi),t&&!e&&i("p",{},"It is your only way in. To unlink it, set a password below."));async function Mi(){await ct("Unlink single sign-on?","You will then need your password to sign in.","Unlink")&&(await b("delete","/v1/me/identity").catch(t=>{throw st(t)?new Error("No answer came, so it may still be linked. Try again."):t}),D("Single sign-on unlinked"),await U())}function Ni({hasPassword:t,linked:e}){let n="Saving a password unlinks single sign-on, which you can then link again.";return t?`Your other devices will have to sign in again. ${e?n:""}`:e?`You do not need one. ${n}`:"For now your name lives in this browser alone. With a password you can sign in anywhere."}function Ii(t){let{name:e,hasPassword:n,linked:o}=t,[r,a]=[yt("current-password"),yt("new-password")],s=xr(e);function c(m){return st(m)?new Error("No answer came, so it may not be saved. Press Save password again."):ze(m,a)??Ht(m,n?r:a)}async function l(){try{let m=await s(a.value,n?r.value:void 0);tn(m?m.unlinked:o)}catch(m){if(n||!$(m,"forbidden"))throw c(m);D("You have set a password in another tab. Enter it here to change it.","error")}await U()}return I(l,i("h2",{},n?"Change password":"Set a password"),i("p",{},Ni(t)),i("input",{hidden:!0,autocomplete:"username",value:e}),n&&P("Current password",r),P("New password",a,"At least 8 characters."),i("div",{class:"buttons"},Z("Save password")))}async function Li(t){!t&&!await ct("Sign out for good?","You have no password, so you could never sign in under this name again.","Sign out")||await io(Rt())}var en="A blocked player cannot invite you, join your games or meet you in a quick match.",Cn=t=>i("a",{class:"button",href:`${A("new")}?invite=${encodeURIComponent(t)}`},"Challenge"),Or=(t,...e)=>i("li",{"data-key":t},i("a",{class:"grow",href:A("players",t)},i("strong",{},t)),e);async function Pr(){if(!y())return xt("Friends","Keep a list of friends to challenge and to rank yourself against.");let t=i("div",{class:"stack",tabindex:-1}),e=i("input",{required:!0,autocomplete:"off"}),n=c=>async()=>{await c(),await a(),t.focus({preventScroll:!0})},o=c=>{let l=n(()=>b("delete","/v1/friends/{name}",{path:{name:c}}));return Or(c,Cn(c),k(St("close"),l,{class:"quiet","aria-label":`Remove ${c}`}))},r=c=>Or(c,k("Unblock",n(()=>Ze(c)),{"aria-label":`Unblock ${c}`}));async function a(){let[c,l]=await Promise.all([Et(),Lt()]),m=c.filter(u=>!l.includes(u)).map(o);M(t,m.length?i("ul",{class:"rows"},m):z("You have not added anyone yet."),l.length>0&&[i("h2",{},"Blocked"),i("p",{},en),i("ul",{class:"rows"},l.map(r))])}let s=async()=>{let c=await At(e.value);if(!c)throw new H(e,qt(e.value));if(c.name===y())throw new H(e,"That is you.");if((await Lt()).includes(c.name))throw new H(e,`You have blocked ${c.name}. Unblock them below first.`);await b("put","/v1/friends/{name}",{path:{name:c.name}}).catch(l=>{throw et(l)?new H(e,"Your list is full. Remove a friend first."):l}),e.value="",await a()};return await a(),i("div",{class:"page narrow"},i("h1",{},"Friends"),I(s,i("div",{class:"inline"},P("Add a friend by name",e),Z("Add"))),t)}function Qt(t,e,n,o){let r=o?[{text:"All",href:o,isCurrent:!e}]:[],a=xo(t).map(c=>{let l=c.family===e?.family;return{text:c.familyTitle,href:n(l?e.kind:c.kind),isCurrent:l}}),s=(e?So(t,e):[]).map(c=>({text:c.title,href:n(c.kind),isCurrent:c===e}));return i("div",{class:"kind-tabs"},t.length>1&&Q("Game",[...r,...a]),s.length>1&&i("div",{class:"switches"},Q("Version",s)))}async function _i(t){try{return await b("post","/v1/games/{id}/join",{path:{id:t}})}catch(e){let n=await b("get","/v1/games/{id}",{path:{id:t}});if(!G(n).length)throw e;return n}}function Bi(t,e,n){let o=e?0:t.seats.filter(({type:l})=>l==="open").length,r=e?"Gone":G(t).length>0&&"Seated",a=ft(t)?i("a",{class:"button",href:A("game",t.id)},"Join…"):k("Join",async()=>await ot()&&Wt(await _i(t.id))),s=r?i("span",{class:"tag"},r):a,c=i("small",{},o>0&&`${X(o,"seat")} free`);return i("li",{"data-key":t.id},_o(t,n),i("div",{class:"join"},i("div",{},s),c))}function Cr(t,e){let n=new Map,o=i("ul",{class:"rows lobby",hidden:!0}),r=z("Nobody is waiting just now. Why not open a table?"),a=k("Show more",()=>u({extend:!0}),{class:"more",hidden:!0}),[s,c]=[1,0],l=1/0;async function m(d){let h=[],p,g=()=>Date.parse(h.at(-1)?.createdAt??"")>l;do{let{items:E,nextCursor:v}=await b("get","/v1/lobby",{query:{kind:e,cursor:p}});h.push(...E),p=v??void 0}while(p&&(--d>0||g()));return{tables:h,hasMore:!!p}}async function u({extend:d=!1}={}){let h=++c;d&&s++;let{tables:p,hasMore:g}=await m(s);if(h!==c&&!d)return;let[E,v]=[d||a.hidden,n.size];for(let f of p.filter(({id:S})=>E||n.has(S)))n.set(f.id,f),l=Math.min(l,Date.parse(f.createdAt));let w=[...n.values()].map(f=>Bi(f,!p.includes(f),t));M(o,w).hidden=!n.size,r.hidden=n.size>0,d&&o.children[v]?.querySelector("a")?.focus({preventScroll:!0}),E&&(a.hidden=!g)}return{element:i("div",{class:"stack"},o,r,a),refresh:u}}var Fi=5e3;async function Rr({subject:t,signal:e}){let n=await F(),o=t?await it(t):void 0,r=o?.kind,{element:a,refresh:s}=Cr(n,r);return await s(),pt(Fi,e,()=>document.hidden||s().catch(()=>{})),i("div",{class:"page narrow"},i("div",{class:"heading"},i("h1",{},"Lobby"),i("a",{class:"button primary",href:`${A("new",r)}?public`},"Open a table")),Qt(n,o,c=>A("lobby",c),A("lobby")),a)}var Di=5e3;async function Mr({signal:t}){let e=y();if(!e)return xt("My games","Your games and invitations will be listed here.");let[n,o]=await Promise.all([F(),ae(e),go()]),[r,a]=[i("div"),i("div",{},o)],s=Dt(),c=!1,l=async()=>{let u=await ae(e,a.querySelectorAll("li").length+1),d=a.querySelector("a:focus")?.getAttribute("href");[..._(a,u).querySelectorAll("a")].find(({hash:p})=>p===d)?.focus({preventScroll:!0}),c=!1};function m(u){let d=i("a",{class:"button primary",href:A("")},"Choose a game");M(r,u.length?Fe(Be(u),n):z("You are not in a game just now.",d)),c||=s.some(({id:h})=>!u.some(p=>p.id===h)),s=u,c&&l().catch(()=>{})}return m(s),vo({onGames:m,maxAge:bo(Di)},t),Lo(r,t),i("div",{class:"page narrow"},i("h1",{},"My games"),i("section",{class:"stack","aria-label":"In play"},i("h2",{},"In play"),r),i("section",{class:"stack","aria-label":"Finished"},i("h2",{},"Finished"),a))}function ji({enum:t,minimum:e,maximum:n},o){if(t){let a=j(Object.fromEntries(t.map(s=>[s,Ut(s)])),String(o));return{control:a,read:()=>a.value}}if(typeof o=="boolean"){let a=mt(o);return{control:a,read:()=>a.checked}}let r=i("input",{type:"number",required:!0,min:e,max:n,value:Number(o)});return{control:r,read:()=>r.valueAsNumber}}var zi=t=>t.replace(/`(.*?)`/g,(e,n)=>`“${Ut(n)}”`);function nn(t,e){let n=Eo(t).map(([r,a])=>({key:r,help:a.description,...ji(a,e[r]??a.default)})),o=n.map(({key:r,control:a,help:s})=>P(Ut(r),a,s&&zi(s)));return{element:i("div",{class:"fields"},o),read:()=>Object.fromEntries(n.map(({key:r,read:a})=>[r,a()]))}}var Ui={easy:"Computer, easy",medium:"Computer, medium",hard:"Computer, hard",here:"Someone at this screen",open:"Anyone with the link",invited:"Invite by name"},Rn=({sitter:t,name:e})=>t==="invited"||t==="here"&&e.trim()!=="",qi=(t,e)=>t.trim().localeCompare(e.trim(),"en",{sensitivity:"accent"})===0;async function Yi(t){let e=await At(t);return e?e.name===y()?"That is you. To take two seats, choose “Someone at this screen”.":null:qt(t)}function Gi({sitter:t,name:e},n){return t==="easy"||t==="medium"||t==="hard"?{bot:t}:t==="here"?{player:n,label:e.trim()||void 0}:t==="invited"?{player:e}:{open:!0}}function Wi(t,e){return e?t%e===0?"Your partner":e>2?`Opponent, team ${t%e+1}`:"Opponent":""}function Nr({minSeats:t,maxSeats:e,teams:n},o,r,a){let s=n&&t%n===0?n:1,c=r.guests.slice(0,e-e%s-1),l=c.at(-1)?.sitter==="open"?"open":"medium";for(;c.length<t-1||(c.length+1)%s;)c.push({sitter:l,name:""});r.guests.push(...c.slice(r.guests.length));let m=i("ol",{class:"seat-picks"}),u=k(s>1?"Add a player to each team":"Add a player",()=>{for(let v=0;v<s;v++)c.push({sitter:c.at(-1)?.sitter??"medium",name:""});p(),m.lastElementChild?.querySelector("select")?.focus()});function d(v,w){let f=`Player ${w+2}`,S=Wi(w+1,n),T=j(Ui,v.sitter,{"aria-label":S?`${f}: ${S}`:f}),R=w+1-(w+1)%s,L=Array.from({length:s},(tt,Ot)=>`Player ${R+Ot+1}`),O=i("input",{"aria-label":`${f}’s name`,value:v.name,autocomplete:"off"}),B=()=>{Object.assign(v,{sitter:T.value,name:O.value});let tt=v.sitter==="invited";ht(O,{hidden:!tt&&v.sitter!=="here",required:tt,list:tt&&"friends",placeholder:tt?`Their name in ${at}`:"Their name (optional)"})},rt=()=>{c.splice(R-1,s),p(),u.focus()};return B(),i("li",{oninput:B},nt(w+1),i("div",{class:"grow"},S&&i("small",{"aria-hidden":"true"},S),T,O),c.length>=t&&R>0&&k(St("close"),rt,{class:"quiet","aria-label":`Remove ${zt(L)}`}))}function h(){_(m,i("li",{},nt(0),i("strong",{},y()??"You")),c.map(d)),u.hidden=c.length+s>=e}function p(){r.guests=c,h(),a()}let g=(v,w)=>new H(m.querySelectorAll("input")[v]??m,w);h();let E=o.map(v=>i("option",{value:v}));return{element:i("div",{class:"stack start"},m,u,i("datalist",{id:"friends"},E)),hasRivals:()=>c.length>0&&n!==1,hasOpenSeat:()=>c.some(({sitter:v})=>v==="open"),isAllOnline:()=>c.every(({sitter:v})=>v==="open"||v==="invited"),async check(){for(let[v,w]of c.entries()){if(!Rn(w))continue;if(c.slice(0,v).some(T=>Rn(T)&&qi(T.name,w.name)))throw g(v,"Another seat has that name already.");let S=w.sitter==="invited"&&await Yi(w.name);if(S)throw g(v,S)}},explain(v){let[w,f]=et(v)?.match(/^seats(?:\[(\d+)\])?/)??[];if(!w)return v;if(f)return g(Number(f)-1,Oo);let S=c.findLastIndex(T=>Rn(T)&&K(v).includes(T.name.trim()));return g(S,"That name is kept for a computer, the site or another seat. Try another.")},read(){let v=y()??"";return[{player:v},...c.map(w=>Gi(w,v))]}}}var Ki=[30,60,120,300,3600,86400,259200,604800],Hi=[{seconds:60,increment:1},{seconds:180,increment:2},{seconds:300,increment:3},{seconds:600,increment:5},{seconds:900,increment:10},{seconds:1800,increment:20}],Vi=600,Ir=({turnSeconds:t,clock:e})=>(e?.seconds??t??1/0)<=Vi;function Lr(t){let e=[...Ki.map(s=>({turnSeconds:s})),...Hi.map(s=>({clock:s}))],n=new Map([...e,t].map(s=>[Yt(s),s])),o=(s,c)=>i("optgroup",{label:s},[...n].map(([l,m])=>m[c]&&i("option",{},l))),r=i("select",{},i("option",{value:""},"Relaxed"),o("For each turn","turnSeconds"),o("For the whole game","clock"));return r.value=Yt(t),{element:P("Clock",r,"Relaxed is a day a turn online, and no limit otherwise. With 10 minutes or less, running out loses at once."),read:()=>n.get(r.value)??{}}}function _r(t,e,n,o){let r=mt(!1),a=P(t,r,e),s=a.querySelector("small");return r.addEventListener("input",()=>n[o]=r.checked),{element:a,control:r,update(c){r.disabled=c!==null,r.checked=c===null&&!!n[o],s&&(s.textContent=c??e)}}}function Br({diceCount:t,maxSeats:e},n){let o=Lr(n.timing??{}),a=j({"":"As usual for this game",given:"As listed",random:"Drawn at random"},n.order??""),s=mt(!!n.ownDice),c=_r("List in the lobby","Anyone may take an open seat.",n,"isPublic"),l=_r("Rated","The result moves each player’s rating.",n,"isRated"),m=()=>t>0&&s.checked;function u(){n.timing=o.read(),n.order=a.value==="given"||a.value==="random"?a.value:void 0,n.ownDice=s.checked}function d({hasRivals:h,isAllOnline:p,hasHouseRules:g}){return h?p?g?"Only with the standard rules.":m()?"Not with your own dice.":n.order==="given"?"Only if the order of play is drawn at random.":null:"Not with a computer or a shared screen.":"Only with somebody to play against."}return{element:i("div",{class:"fields",oninput:u},o.element,e>1&&[P("Order of play",a),c.element,l.element],t>0&&P("Use our own dice",s,"Roll real dice and enter what they show.")),update(h){c.update(h.hasOpenSeat?null:"Only with a seat for “Anyone with the link”."),l.update(d(h))},read:()=>({...o.read(),autoClaim:Ir(o.read()),order:n.order,dice:m()?"manual":void 0,public:c.control.checked,rated:l.control.checked})}}var Mn=null;async function Fr({subject:t,query:e,signal:n}){n.addEventListener("abort",()=>{let m=Mt();(m.page!=="new"||String(m.query)!==String(e))&&(Mn=null)});let o=await F(),r=await it(t||(o[0]?.kind??""));if(!o.includes(r))throw new Error(`This site does not offer new games of ${r.title}.`);let[a,s,c]=await Promise.all([Pe(r),Et().catch(()=>[]),Mn??wt("draft")??Xi(e)]);if(n.aborted)return null;Mn=c,lt("draft",c);let l=e.size?`?${e}`:"";return i("div",{class:"page"},i("h1",{},`New game of ${r.title}`),Qt(o,r,m=>A("new",m)+l),i("div",{class:"columns"},i("div",{class:"card"},Ji(r,s,c)),i("section",{class:"card stack"},Gt(r,a),i("h2",{},"How to play"),Me(a))))}var Nn=(t,e)=>i("fieldset",{},i("legend",{},t),e);function Ji(t,e,n){let o=Nr(t,e,n,s),r=nn(t,n.optionsByKind[t.kind]??{}),a=Br(t,n.terms);function s(){n.optionsByKind[t.kind]=r.read();let m=Ce({options:r.read()},t).length>0;a.update({hasRivals:o.hasRivals(),hasOpenSeat:o.hasOpenSeat(),isAllOnline:o.isAllOnline(),hasHouseRules:m})}async function c(){if(await ot()){await o.check();try{Wt(await Ko({kind:t.kind,seats:o.read(),options:r.read(),...a.read()}))}catch(m){throw o.explain(m)}}}let l=I(c,Nn("Players",o.element),r.element.childElementCount>0&&Nn("Rules",r.element),Nn("Table",a.element),Z("Create game"));l.addEventListener("input",s);for(let m of["change","click"])l.addEventListener(m,()=>lt("draft",n));return s(),l}async function Xi(t){let[e,n,o]=[t.get("like"),t.get("invite"),t.has("public")];return e?Zi(await b("get","/v1/games/{id}",{path:{id:e},isAnonymous:!0})):{guests:[n?{sitter:"invited",name:n}:{sitter:o?"open":"medium",name:""}],terms:{isPublic:o},optionsByKind:{}}}function Zi(t){let e=Ct(t,y())[0]??0,n=t.clock?{clock:{seconds:t.clock.seconds,increment:t.clock.increment}}:{turnSeconds:t.turnSeconds??void 0};return{guests:(ft(t)?[...t.seats.slice(e+1),...t.seats.slice(0,e)]:t.seats.toSpliced(e,1)).map(Qi),terms:{timing:n,ownDice:t.dice==="manual",isRated:t.rated},optionsByKind:{[t.kind]:{...t.options}}}}function Qi(t){return t.type==="bot"?{sitter:t.level,name:""}:t.type==="open"||Ue(t.player)?{sitter:"invited",name:""}:t.player===y()?{sitter:"here",name:t.name}:{sitter:"invited",name:t.player}}function on(t,e,{isRated:n=!0}={}){let o=[...t.map(r=>i("th",{scope:"col",class:r==="Rank"&&"rank"},r)),...["Played","Won","Drawn",...n?["Rating"]:[]].map(r=>i("th",{scope:"col",class:`figure ${r.toLowerCase()}`},r))];return i("table",{class:"scores"},i("thead",{},i("tr",{},o)),e)}var rn=({played:t,won:e,drawn:n,rating:o},{isRated:r=!0}={})=>Object.entries({played:t,won:e,drawn:n,...r&&{rating:$o(o)}}).map(([a,s])=>i("td",{class:`figure ${a}`},s));function sn({rank:t,name:e,note:n},...o){let r=e===y(),a=[r&&"you",n].filter(Boolean).join(", ");return i("tr",{class:r&&"mine","aria-current":r&&"true"},i("td",{class:"rank"},t),i("th",{scope:"row"},qo(e),a&&[" ",i("small",{},a)]),...o)}var ta={played:0,won:0,drawn:0,rating:null};async function Dr({subject:t}){let[e,n,o,r]=await Promise.all([At(t),F(),Et(),Lt()]);if(!e)throw new Error(qt(t));let{name:a,createdAt:s,standings:c,program:l}=e,m=r.includes(a),u=n.map(({kind:h,title:p})=>i("tr",{},i("th",{scope:"row"},i("a",{href:A("rankings",h)},p)),rn(c[h]??ta))),d=new Date(s).toLocaleDateString("en-GB",{dateStyle:"long"});return i("div",{class:"page narrow"},i("div",{class:"heading"},i("div",{},i("h1",{},a),i("small",{},`Playing since ${d}`)),a!==y()&&i("div",{class:"buttons"},!m&&[y()&&na(a,o.includes(a)),Cn(a)],y()&&ea(a,m))),l&&i("p",{},"This player is a program. It is in no ranking, and its games change nobody’s rating."),m&&i("p",{},`You have blocked ${a}. ${en}`),on(["Game"],i("tbody",{},u)),y()&&i("section",{class:"stack"},i("h2",{},"Finished games"),await ae(a)))}var ea=(t,e)=>k(e?"Unblock":"Block",async()=>{if(e)await Ze(t);else if(await ct(`Block ${t}?`,`${en} Games under way go on.`,"Block"))await Er(t);else return;await U()});function na(t,e){let n=()=>e?"Remove friend":"Add friend",o=k(n(),async()=>{await b(e?"delete":"put","/v1/friends/{name}",{path:{name:t}}),e=!e,o.textContent=n()});return o}var oa=2e4,ra="A search ends when you start another game, or are away for a while.";async function jr({subject:t,signal:e}){if(!y())return xt("Quick match","Once we know who you are, we will find you a game.");let n=await it(t),o=await Pe(n);if(e.aborted)return null;let r=i("div",{class:"stack centred",role:"status"}),a=c=>{let l=c?"No quick match for now":"The search has ended";_(r,ia(l,c?K(c):ra)),_e(l)},s=c=>M(r,sa(n,c));try{let c=await aa(n,e);s(c),c.status==="waiting"?await ca(c,e,s,a):c.status==="cancelled"?a():e.aborted?await In(c):zr(c)}catch(c){if(!$(c,"too_many_requests"))throw c;e.aborted||a(c)}return i("div",{class:"page narrow"},i("div",{class:"card stack centred"},Gt(n,o),r))}function sa({title:t,teams:e},n){let[o,r]=[n.seats.length,n.seats.filter(({type:s})=>s==="player").length],a=e===1?"a partner":"an opponent";return[i("h1",{},`Looking for ${o>2?"players":a}`),i("div",{class:"searching","aria-hidden":"true"},i("i"),i("i"),i("i")),o>2&&i("strong",{},`${r} of ${o} players`),i("p",{},`${t} · ${Re(n)}`),i("small",{},`The game starts as soon as ${o>2?"enough people ask":"someone else asks"} for a quick match.`),i("a",{class:"button",href:A("")},"Stop looking")]}var ia=(t,e)=>[i("h1",{},t),i("p",{},e),k("Look again",U,{class:"primary"})];async function aa({kind:t},e){let n=wt("key")??eo();lt("key",n);let o={kind:t,autoClaim:!0,dice:await Ee()},r=()=>e.aborted||lt("key",null),a=await b("post","/v1/matchmaking",{body:o,idempotencyKey:n}).catch(s=>{throw $(s,"key_reused")&&r(),s});return r(),a}function zr(t){yn(t.id),Rt(),po(t),location.replace(A("game",t.id))}async function In({id:t,version:e}){let n=await b("get","/v1/games/{id}",{path:{id:t}}).catch(()=>null);if(n?.status==="waiting"&&n.creator===y()&&n.version>e){let o={version:n.version};await b("post","/v1/games/{id}/cancel",{path:{id:t},body:o}).catch(()=>In(n))}n?.status!=="playing"||!G(n).length||(D("Too late to stop looking: the game has begun, and the clock is running."),Io()||Wt(n))}async function ca(t,e,n,o){let{id:r,kind:a}=t,s=()=>Rt(r);wn(t);let c=!1,l=()=>s().then(()=>c?void 0:In(t));if(e.aborted)return void l();e.addEventListener("abort",l),addEventListener("pagehide",s,{signal:e});let m=await ko.open(r,e).catch(g=>{throw s(),g});if(e.aborted)return;let u=new AbortController,d;m.onChange=()=>{let{game:g}=m,[E,v]=[uo(g),G(g).length>0];if(g.status==="waiting"&&v)return void(u.signal.aborted||n(g));if(m.onChange=()=>{},c=!0,u.abort(),g.status!=="cancelled"&&v)return zr(g);yn(r);let w=g.creator===y()&&g.events.some(({seat:f})=>f!==null);E&&v&&!co(g)&&!w?U():o(d)},m.onChange();let h=async()=>{let g=await b("post","/v1/matchmaking",{body:{kind:a,gameId:r}});g.status==="waiting"&&!e.aborted&&wn(g),await m.accept(g)},p=g=>{if($(g,"forbidden"))return m.refresh();if(!$(g,"too_many_requests"))return Co(g);u.abort(),s(),e.aborted||o(d=g)};pt(oa,AbortSignal.any([e,u.signal]),()=>h().catch(p))}var Ur=10;function la(t,e={}){let n=({kind:o})=>e[o]?.played??0;return t.toSorted((o,r)=>n(r)-n(o))[0]?.kind??""}function ma({program:t},e,{title:n}){return t?"You have no rank, because programs are not ranked.":`You have no rank here yet, because you have not finished a ${e==="rating"?`rated game of ${n}`:`game of ${n}`} that counts.`}async function qr({subject:t,query:e}){let n=y(),[o,r,{publicSite:a}]=await Promise.all([F(),n?At(n):null,Ae()]),s=await it(t||la(o,r?.standings)),{kind:c}=s,l=!Oe(s),m=e.get("by")==="rating"&&l?"rating":"wins",u=e.get("friends")==="true"&&y()!==null,d={kind:c,by:m,friends:u},h=O=>`${A("rankings",O.kind)}?by=${O.by}&friends=${O.friends}`,p=(O,B)=>{let rt=h({...d,...B});return{text:O,href:rt,isCurrent:rt===h(d)}},g=r?.standings[c],E=!r?.program&&(m==="rating"?typeof g?.rating=="number":!!g?.played),v=E&&!e.has("top")?r?.name:void 0,w=O=>b("get","/v1/rankings/{kind}",{path:{kind:c},query:{by:m,friends:u,...O}}),f=await w(v?{around:v,limit:Ur}:{}).catch(O=>{if(v&&$(O,"not_found"))return w({});throw O}),S=i("tbody"),T=await Ie(async O=>O?w({cursor:O}):f,O=>sn(O,rn(O,{isRated:l})),{container:S,frame:on(["Rank","Player"],S,{isRated:l}),empty:z(`Nobody here has finished a ${m==="rating"?"rated ":""}game of this yet.`)}),R=S.querySelector(".mine"),L=!v||f.items.findIndex(({name:O})=>O===v)<Ur/2;return v&&setTimeout(()=>R?.scrollIntoView({block:"nearest"})),i("div",{class:"page narrow"},i("h1",{},"Rankings"),Qt(o,s,O=>h({...d,kind:O})),i("div",{class:"heading switches"},l&&Q("Order",[p("Wins",{by:"wins"}),p("Rating",{by:"rating"})]),y()&&Q("Among",[p("Everyone",{friends:!1}),p("Friends",{friends:!0})])),!L&&i("a",{class:"button link",href:`${h(d)}&top`},"Go to the top"),E&&!v&&!R&&i("a",{class:"button link",href:h(d)},"Go to my place"),r&&!E&&i("p",{},ma(r,m,s)," ",vn(a)),T,(!r||E)&&i("small",{},vn(a)))}async function Yr({signal:t}){try{let e=await Zo();return e?await(y()?pa:ua)({idToken:e,signal:t}):!y()||Ye()?Ln(Jt):(te(t),null)}catch(e){return da(e)?Ln(e.status===0?e.message:Xt,U):$(e,"forbidden")?(xn(),he("You cannot sign in",z(K(e),k("Go home",()=>location.replace(A("")))))):Ln(K(e))}}var da=t=>t instanceof ye&&(t.status===0||t.status>=500),Gr=()=>Ye()??{hash:A("account"),notes:{}};function te(t,e=!!y()){let{hash:n,notes:o}=Gr();t?.aborted||Ne({hash:n,notes:{...o,pressed:e&&o.pressed}}),xn()}var he=(t,e)=>i("div",{class:"page narrow"},i("h1",{},t),e),Ln=(t,e=()=>le(Gr()))=>he(y()?"Nothing was linked":"You are not signed in",z(t,k("Try again",e,{class:"primary"}),k("Go back",()=>te()))),Wr=t=>i("div",{class:"buttons"},Z(t),k("Cancel",()=>te()));async function Kr({idToken:t,signal:e},n){let o=await Se({idToken:t,name:n}).catch(r=>{throw $(r,"unauthorized")?new Error(Jt):r});te(e,!0),Bt(o)}async function ua(t){try{return await Kr(t),null}catch(e){if($(e,"not_found"))return ha(t);if($(e,"identity_unlinked"))return fa(K(e));throw e}}var fa=t=>he("Single sign-on was unlinked",z(t,k("Use my password",kn,{class:"primary"}),k("Go back",()=>te())));async function Hr(){Jo(),await U()}function ha(t){let e=je(),o=I(()=>Kr(t,e.value).catch(r=>{if(K(r)===Jt)return Hr();throw jo(r,e)}),P("Your name",e,"Other players will see it, and it cannot be changed."),k("I already have a password",kn,{class:"link"}),Wr("Continue"));return he("What shall we call you?",i("div",{class:"card"},o))}async function pa({idToken:t,signal:e}){let{name:n,hasPassword:o}=await b("get","/v1/me"),r=yt("current-password");async function a(){try{let c={idToken:t,currentPassword:o?r.value:void 0};await b("post","/v1/me/identity",{body:c})}catch(c){if($(c,"forbidden")&&K(c).startsWith("idToken:"))return Hr();throw $(c,"unavailable")?new Error(Xt,{cause:c}):$(c,"wrong_status")?new Error("That single sign-on already belongs to another player here.",{cause:c}):Ht(c,r)}te(e),D("Single sign-on linked")}let s=I(a,i("p",{},`The single sign-on that you have just used will then let you in as ${n}, on any device.`),o&&P(`Your ${at} password`,r),Wr("Link"));return he("Link your account?",i("div",{class:"card"},s))}var ga=1e3,wa=4e3,ya=3e4,va=200,ut=({standings:t})=>t.find(({name:e})=>e===y()),Y=({organiser:t})=>t===y(),Tt=({status:t})=>t==="waiting"||t==="playing",ee=t=>Tt(t)&&t.round<t.rounds&&["left","absent"].includes(ut(t)?.withdrawnBecause??""),ba=(t,e)=>kt(n=>b("get","/v1/tournaments/{id}/pairings",{path:{id:t},query:{round:e,cursor:n,limit:va}})),an=class t{pairings=[];wantsEveryRound=!1;isOffline=!1;onChange=()=>{};#e=Date.now();#t=0;#n=0;constructor(e){this.tournament=e}static async open(e,n,o){let r=!1,a=$e(c=>{(c.type==="resync"||c.type==="tournament"&&c.id===e)&&(r=!0)});n.aborted&&a(),n.addEventListener("abort",a);let s=new t(await b("get","/v1/tournaments/{id}",{path:{id:e}}));return s.wantsEveryRound=o,s.pairings=await s.#r(s.tournament),pt(ga,n,()=>{document.hidden||s.#t||!(r||s.#o())||(r=!1,s.refresh())}),s}change(e){return e({id:this.tournament.id}).finally(()=>this.refresh())}async refresh(){let e=++this.#n;this.#e=Date.now(),this.#t++;try{let n=await b("get","/v1/tournaments/{id}",{path:{id:this.tournament.id}}),o=await this.#r(n);e===this.#n&&([this.tournament,this.pairings,this.isOffline]=[n,o,!1])}catch{this.isOffline=!0}this.#t--,this.onChange()}async#r({id:e,round:n}){return n?ba(e,this.wantsEveryRound?void 0:n):[]}#o(){let e=Te()&&(Y(this.tournament)||ut(this.tournament)),n=this.isOffline||Tt(this.tournament)&&!e;return Date.now()-this.#e>=(n?wa:ya)}};var ka=4,_n={roundRobin:"Everyone plays everyone",swiss:"Swiss"};function ne(t){let e=["","¼","½","¾"][t%1*4];return e?`${Math.floor(t)||""}${e}`:String(t)}function cn({status:t,round:e,rounds:n,startsAt:o}){return t==="playing"?`Round ${e} of ${n}`:t!=="waiting"?t==="finished"?"Finished":"Cancelled":o?`Starts ${new Date(o).toLocaleString("en-GB",{dateStyle:"medium",timeStyle:"short"})}`:"Not started"}var ln=(t,e)=>[e?.title??Ut(t.kind),_n[t.system],X(t.players,"player"),Re({...t,customPosition:!1}),...e?Ce(t,e):[],`organised by ${t.organiser}`].join(" · ");function oe({standings:t,round:e,rounds:n},o){let r=t.filter(({rank:l,withdrawnBecause:m})=>l===1&&m!=="removed").filter(({points:l,withdrawn:m})=>l>0||!m).map(({name:l})=>l),a=[...r.filter(l=>l===o).fill("You"),...r.filter(l=>l!==o)],s=a.length>ka?X(a.length,"player"):zt(a)||"Nobody",c=e<n?` It ended after round ${e}, as no more games could be paired.`:"";return`${s} ${a.length>1?"share first place":"won the tournament"}.${c}`}var Vr=({system:t})=>"A win is 1 point and a draw ½. The tie-break adds up the points of those you beat, and half of those you drew with."+(t==="swiss"?" A round without a game counts as one against somebody with your own points.":"");var Sa=3e3,xa=2e4,Aa=50,se=new Map,$t=new Set,re=new Map;function Bn(t,e){let n=Vt.read()??{};n[t]!==e&&Vt.write(Object.fromEntries(Object.entries({...n,[t]:e}).slice(-Aa)))}var Fn=t=>Bn(t,"left");function Ea(t){let[{id:e,status:n},o,r]=[t,`“${t.name}”`,ut(t)];return!r&&Vt.read()?.[e]==="entered"?["out",`You are no longer entered in ${o}.`]:!r&&!Y(t)?["out"]:n==="cancelled"?[n,`${o} was cancelled.`]:n==="finished"?[n,`${o} is over. ${oe(t,y())}`]:r?.withdrawnBecause==="removed"?["removed",`The organiser has removed you from ${o}.`]:r?.withdrawnBecause==="absent"?["absent",`You missed your game in ${o}, and were withdrawn.`]:[r?.withdrawnBecause??(r?"entered":"out")]}var Jr=t=>Mt().page==="tournament"&&Mt().subject===t;async function Ta(t){$t.add(t),mn(await b("post","/v1/tournaments/{id}/join",{path:{id:t}})),D("You are back in the tournament.")}function Xr(t){let{id:e}=t,[n,o]=Ea(t);if((!o||Jr(e)&&n!=="out"&&!document.hidden)&&Bn(e,n),!o||Vt.read()?.[e]===n)return void(re.delete(e)&&ce(e));let r=`${o} ${ee(t)}`;if(re.get(e)===r)return;re.set(e,r);let a=ee(t)?{action:k("Join again",()=>Ta(e),{class:"small primary"})}:{link:{text:"See the tournament",href:A("tournament",e)}};qe(e,{text:o,...a,onDismiss:()=>Bn(e,n)})}function mn(t){y()&&(Xr(t),ut(t)||Y(t)?se.set(t.id,{tournament:t,readAt:Date.now()}):se.delete(t.id))}async function Zr(t){let e=y();$t.delete(t);try{let n=await b("get","/v1/tournaments/{id}",{path:{id:t}});y()===e&&mn(n)}catch(n){$(n,"not_found")?Fn(t):y()===e&&$t.add(t)}}var $a=t=>Jr(t)&&!document.hidden||Dt().some(({tournament:e})=>e===t);function Qr(t){for(let[e,{tournament:n,readAt:o}]of se)Tt(n)&&Date.now()-o>=t&&$t.add(e)}function Oa(t){for(let e of t)se.has(e)||$t.has(e)?$t.add(e):Zr(e)}setInterval(()=>{Te()||Qr(xa);for(let t of[...$t])$a(t)||Zr(t)},Sa);$e(({type:t})=>t==="resync"&&Qr(0));Vt.onChangeElsewhere(()=>se.forEach(({tournament:t},e)=>re.has(e)&&Xr(t)));be(()=>{re.forEach((t,e)=>ce(e));for(let t of[se,$t,re])t.clear()});var Pa={left:"left",absent:"did not turn up",removed:"removed"},ts=10,Dn=t=>i("span",{class:"unseen"},t);function jn({standings:t},e=[]){let n=[i("th",{scope:"col"},"Rank"),i("th",{scope:"col"},"Player"),i("th",{scope:"col",class:"figure"},"Points"),...e.map(({heading:s})=>i("th",{scope:"col",class:"met"},s)),i("th",{scope:"col",class:"figure"},"Tie-break")],o=t.map(({rank:s,name:c,points:l,tieBreak:m,withdrawnBecause:u})=>sn({rank:u==="removed"?"–":s,name:c,note:u&&Pa[u]},i("td",{class:"figure points"},ne(l)),e.map(({cell:d})=>d(c)),i("td",{class:"figure"},ne(m)))),r=i("table",{},i("thead",{},i("tr",{},n)),i("tbody",{},o)),a=[r.querySelector("sup")&&"* Not played.",r.querySelector("s")&&"Struck out: a player withdrew before playing half, so this adds nothing to their opponent’s points."].filter(Boolean);return[i("div",{class:"sheet-of-results",role:"region","aria-label":"Results",tabindex:0},r),a.length>0&&i("small",{"data-key":"key"},a.join(" "))]}function dn({standings:t}){if(!t.length)return i("p",{class:"empty"},"Nobody has joined yet.");let e=t.map(({name:n})=>i("li",{class:"tag"},n));return i("ul",{class:"entrants","aria-label":"Players"},e)}var zn=({players:t},e)=>t.find(n=>n!==e);function es(t,e,n){if(!t)return i("td",{class:"met"});let o=t.points?.[t.players.indexOf(e)],r=t.counts===!1,a=o===void 0?["…",Dn("playing")]:[ne(o),!t.played&&i("sup",{},"*")],s=r?i("s",{},a,Dn("does not count")):a,c=t.gameId?i("a",{href:A("game",t.gameId)},s):s;return i("td",{class:o===1&&!r?"met won":"met"},c,n)}var Ca=({standings:t},e)=>t.map(({name:n})=>{let o=e.filter(({players:r})=>r.includes(n));return{heading:i("span",{class:"upright"},n),cell:r=>r===n?i("td",{class:"met self"}):es(un(o,r),r)}}),Ra=({round:t},e,n)=>Array.from({length:t},(o,r)=>{let a=e.filter(({round:s})=>s===r+1);return{heading:[n?Dn("Round "):"Round ",r+1],cell(s){let c=un(a,s);return es(c,s,c&&!n&&i("small",{},zn(c,s)??"sat out"))}}}).slice(n?-ts:0),un=(t,e)=>t.find(({players:n})=>n.includes(e));function fn(t,e,n=!1){let o=t.system==="swiss"||n&&t.players>ts;return jn(t,(o?Ra:Ca)(t,e,n))}var Ma={left:"You have left this tournament.",absent:"Your time ran out before you played, so you were withdrawn.",removed:"The organiser has removed you from this tournament."},Un=({tournament:t,pairings:e})=>un(e.filter(({round:n})=>n===t.round),y()??"");function Na(t){return Y(t)&&t.players<2?"It needs two players or more. Send them the link below.":ut(t)?`You are in. Keep ${at} open, and you will be taken to each game as it starts.`:Y(t)?"Start when everybody is in. Join if you want to play too.":t.takesEntries?"Join, and you will be taken to each game as it starts.":"It is full."}function Ia(t,e){if(!e)return"You have no game in this round.";let[n,o]=[zn(e,t),e.points?.[e.players.indexOf(t)]];if(o===void 0)return`You are playing ${n}.`;let r=["no point","half a point","a point"][o*2];return n?e.counts===!1?`Your game against ${n} does not count, because of a withdrawal.`:e.byHand?`The organiser gave you ${r} against ${n}.`:e.played?`You ${["lost","drew","won"][o*2]} against ${n}.`:`Your game against ${n} was not played, and you get ${r}.`:`You sit this round out${o?`, and get ${r} for it`:""}.`}function La({round:t,rounds:e,nextRoundAt:n},o){return n||o&&!o.points?"":t<e?" The next round starts when all games are over.":" The last games are being played."}function ns(t){let{tournament:e}=t,n=ut(e);if(e.status==="cancelled")return"This tournament was cancelled.";if(e.status==="finished")return oe(e,y());if(e.status==="waiting")return Na(e);if(n?.withdrawnBecause)return Ma[n.withdrawnBecause]+(ee(e)?" Join again to play on.":"");let o=Un(t);return n?Ia(n.name,o)+La(e,o):e.takesEntries?"It is under way, and still takes new players.":""}function os(t){let e=ut(t.tournament);return(e?ee(t.tournament):t.tournament.takesEntries)?k(e?"Join again":"Join",async()=>{let o=y()!==null;await ot()&&(await t.change(r=>b("post","/v1/tournaments/{id}/join",{path:r})),o||await U())},{class:Y(t.tournament)?"":"primary"}):null}function rs(t){let e=ut(t.tournament);return!e||e.withdrawn||!Tt(t.tournament)?null:k("Leave the tournament",async()=>{t.tournament.status==="playing"&&!await ct("Leave the tournament?","You lose any game that you are playing, and get no more unless you join again.","Leave")||(Fn(t.tournament.id),await t.change(r=>b("post","/v1/tournaments/{id}/leave",{path:r})))})}function ss({title:t,label:e,help:n,verb:o},r,a){let s=j({"":"Choose…"},"",{required:!0});return s.append(...r.map(([c,l])=>i("option",{value:c},l))),gt(t,c=>I(()=>a(s.value).then(()=>c(!0)),P(e,s,n),i("div",{class:"buttons end"},k("Go back",()=>c(!1)),Z(o))))}function is(t,{round:e,gameId:n,players:[o="",r],points:a}){let s={title:r?`${o} against ${r}`:`${o}’s bye`,label:"Result",help:`${a?"This corrects the points":"This ends the game"}. No rating changes.`,verb:"Set result"},c=r?{"1 0":`${o} wins`,"0 1":`${r} wins`,"0.5 0.5":"A draw","0 0":"No points for either"}:{"1 0":"A point","0.5 0":"Half a point","0 0":"No point"},l=u=>{let d={...n?{gameId:n}:{round:e,player:o},points:u.split(" ").map(Number)};return t.change(h=>b("post","/v1/tournaments/{id}/results",{path:h,body:d}))},m={class:"small","aria-label":`Set result of ${s.title}`};return k(s.verb,()=>ss(s,Object.entries(c),l),m)}function as(t){return k("Start the tournament",async()=>{let{players:n,system:o}=t.tournament,a=`The first games begin at once, and their clocks run. ${o==="swiss"?"Others can join for the first half.":"Nobody can join after this."}`;await ct(`Start with ${X(n,"player")}?`,a,"Start")&&await t.change(s=>b("post","/v1/tournaments/{id}/start",{path:s}))},{class:"primary"})}function cs(t){if(!Tt(t.tournament))return[];let e=()=>ss({title:"Remove a player",label:"Player",help:"They lose any game that they are playing, and cannot come back.",verb:"Remove"},t.tournament.standings.filter(({name:o,withdrawnBecause:r})=>r!=="removed"&&!Ue(o)).map(({name:o})=>[o,o]),o=>t.change(r=>b("post","/v1/tournaments/{id}/remove",{path:r,body:{player:o}}))),n=async()=>{await ct("Cancel the tournament?","It ends for everybody, with no winner.","Cancel it")&&await t.change(o=>b("post","/v1/tournaments/{id}/cancel",{path:o}))};return[t.tournament.players>0&&k("Remove a player",e),k("Cancel the tournament",n,{class:"danger"})]}var _t=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(_t||{}),_a=[0,1],ms=[1,0],ds=[2,3],us=[3,2],Ba={L:_a,M:ms,Q:ds,H:us},Fa=/^\d*$/,Da=/^[A-Z0-9 $%*+./:-]*$/,qn="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Kn=1,Hn=40,ls=3,ja=3,hn=40,za=10,fs=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],hs=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],Yn=class{constructor(e,n,o,r){if(this.version=e,this.ecc=n,e<Kn||e>Hn)throw new RangeError("Version value out of range");if(r<-1||r>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let a=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(a.slice()),this.types.push(a.map(()=>0));this.drawFunctionPatterns();let s=this.addEccAndInterleave(o);if(this.drawCodewords(s),r===-1){let c=1e9;for(let l=0;l<8;l++){this.applyMask(l),this.drawFormatBits(l);let m=this.getPenaltyScore();m<c&&(r=l,c=m),this.applyMask(l)}}this.mask=r,this.applyMask(r),this.drawFormatBits(r)}size;mask;modules=[];types=[];getModule(e,n){return e>=0&&e<this.size&&n>=0&&n<this.size&&this.modules[n][e]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,_t.Timing),this.setFunctionModule(o,6,o%2===0,_t.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),n=e.length;for(let o=0;o<n;o++)for(let r=0;r<n;r++)o===0&&r===0||o===0&&r===n-1||o===n-1&&r===0||this.drawAlignmentPattern(e[o],e[r]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let n=this.ecc[1]<<3|e,o=n;for(let a=0;a<10;a++)o=o<<1^(o>>>9)*1335;let r=(n<<10|o)^21522;for(let a=0;a<=5;a++)this.setFunctionModule(8,a,vt(r,a));this.setFunctionModule(8,7,vt(r,6)),this.setFunctionModule(8,8,vt(r,7)),this.setFunctionModule(7,8,vt(r,8));for(let a=9;a<15;a++)this.setFunctionModule(14-a,8,vt(r,a));for(let a=0;a<8;a++)this.setFunctionModule(this.size-1-a,8,vt(r,a));for(let a=8;a<15;a++)this.setFunctionModule(8,this.size-15+a,vt(r,a));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let o=0;o<12;o++)e=e<<1^(e>>>11)*7973;let n=this.version<<12|e;for(let o=0;o<18;o++){let r=vt(n,o),a=this.size-11+o%3,s=Math.floor(o/3);this.setFunctionModule(a,s,r),this.setFunctionModule(s,a,r)}}drawFinderPattern(e,n){for(let o=-4;o<=4;o++)for(let r=-4;r<=4;r++){let a=Math.max(Math.abs(r),Math.abs(o)),s=e+r,c=n+o;s>=0&&s<this.size&&c>=0&&c<this.size&&this.setFunctionModule(s,c,a!==2&&a!==4,_t.Position)}}drawAlignmentPattern(e,n){for(let o=-2;o<=2;o++)for(let r=-2;r<=2;r++)this.setFunctionModule(e+r,n+o,Math.max(Math.abs(r),Math.abs(o))!==1,_t.Alignment)}setFunctionModule(e,n,o,r=_t.Function){this.modules[n][e]=o,this.types[n][e]=r}addEccAndInterleave(e){let n=this.version,o=this.ecc;if(e.length!==pn(n,o))throw new RangeError("Invalid argument");let r=hs[o[0]][n],a=fs[o[0]][n],s=Math.floor(Gn(n)/8),c=r-s%r,l=Math.floor(s/r),m=[],u=Ja(a);for(let h=0,p=0;h<r;h++){let g=e.slice(p,p+l-a+(h<c?0:1));p+=g.length;let E=Xa(g,u);h<c&&g.push(0),m.push(g.concat(E))}let d=[];for(let h=0;h<m[0].length;h++)m.forEach((p,g)=>{(h!==l-a||g>=c)&&d.push(p[h])});return d}drawCodewords(e){if(e.length!==Math.floor(Gn(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-1;o>=1;o-=2){o===6&&(o=5);for(let r=0;r<this.size;r++)for(let a=0;a<2;a++){let s=o-a,l=(o+1&2)===0?this.size-1-r:r;!this.types[l][s]&&n<e.length*8&&(this.modules[l][s]=vt(e[n>>>3],7-(n&7)),n++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let r;switch(e){case 0:r=(o+n)%2===0;break;case 1:r=n%2===0;break;case 2:r=o%3===0;break;case 3:r=(o+n)%3===0;break;case 4:r=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:r=o*n%2+o*n%3===0;break;case 6:r=(o*n%2+o*n%3)%2===0;break;case 7:r=((o+n)%2+o*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][o]&&r&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let e=0;for(let a=0;a<this.size;a++){let s=!1,c=0,l=[0,0,0,0,0,0,0];for(let m=0;m<this.size;m++)this.modules[a][m]===s?(c++,c===5?e+=ls:c>5&&e++):(this.finderPenaltyAddHistory(c,l),s||(e+=this.finderPenaltyCountPatterns(l)*hn),s=this.modules[a][m],c=1);e+=this.finderPenaltyTerminateAndCount(s,c,l)*hn}for(let a=0;a<this.size;a++){let s=!1,c=0,l=[0,0,0,0,0,0,0];for(let m=0;m<this.size;m++)this.modules[m][a]===s?(c++,c===5?e+=ls:c>5&&e++):(this.finderPenaltyAddHistory(c,l),s||(e+=this.finderPenaltyCountPatterns(l)*hn),s=this.modules[m][a],c=1);e+=this.finderPenaltyTerminateAndCount(s,c,l)*hn}for(let a=0;a<this.size-1;a++)for(let s=0;s<this.size-1;s++){let c=this.modules[a][s];c===this.modules[a][s+1]&&c===this.modules[a+1][s]&&c===this.modules[a+1][s+1]&&(e+=ja)}let n=0;for(let a of this.modules)n=a.reduce((s,c)=>s+(c?1:0),n);let o=this.size*this.size,r=Math.ceil(Math.abs(n*20-o*10)/o)-1;return e+=r*za,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,o=[6];for(let r=this.size-7;o.length<e;r-=n)o.splice(1,0,r);return o}}finderPenaltyCountPatterns(e){let n=e[1],o=n>0&&e[2]===n&&e[3]===n*3&&e[4]===n&&e[5]===n;return(o&&e[0]>=n*4&&e[6]>=n?1:0)+(o&&e[6]>=n*4&&e[0]>=n?1:0)}finderPenaltyTerminateAndCount(e,n,o){return e&&(this.finderPenaltyAddHistory(n,o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(e,n){n[0]===0&&(e+=this.size),n.pop(),n.unshift(e)}};function bt(t,e,n){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let o=e-1;o>=0;o--)n.push(t>>>o&1)}function vt(t,e){return(t>>>e&1)!==0}var pe=class{constructor(e,n,o){if(this.mode=e,this.numChars=n,this.bitData=o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},Ua=[1,10,12,14],qa=[2,9,11,13],Ya=[4,8,16,16];function ps(t,e){return t[Math.floor((e+7)/17)+1]}function gs(t){let e=[];for(let n of t)bt(n,8,e);return new pe(Ya,t.length,e)}function Ga(t){if(!ws(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let n=0;n<t.length;){let o=Math.min(t.length-n,3);bt(Number.parseInt(t.substring(n,n+o),10),o*3+1,e),n+=o}return new pe(Ua,t.length,e)}function Wa(t){if(!ys(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],n;for(n=0;n+2<=t.length;n+=2){let o=qn.indexOf(t.charAt(n))*45;o+=qn.indexOf(t.charAt(n+1)),bt(o,11,e)}return n<t.length&&bt(qn.indexOf(t.charAt(n)),6,e),new pe(qa,t.length,e)}function Ka(t){return t===""?[]:ws(t)?[Ga(t)]:ys(t)?[Wa(t)]:[gs(Va(t))]}function ws(t){return Fa.test(t)}function ys(t){return Da.test(t)}function Ha(t,e){let n=0;for(let o of t){let r=ps(o.mode,e);if(o.numChars>=1<<r)return Number.POSITIVE_INFINITY;n+=4+r+o.bitData.length}return n}function Va(t){t=encodeURI(t);let e=[];for(let n=0;n<t.length;n++)t.charAt(n)!=="%"?e.push(t.charCodeAt(n)):(e.push(Number.parseInt(t.substring(n+1,n+3),16)),n+=2);return e}function Gn(t){if(t<Kn||t>Hn)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let n=Math.floor(t/7)+2;e-=(25*n-10)*n-55,t>=7&&(e-=36)}return e}function pn(t,e){return Math.floor(Gn(t)/8)-fs[e[0]][t]*hs[e[0]][t]}function Ja(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let o=0;o<t-1;o++)e.push(0);e.push(1);let n=1;for(let o=0;o<t;o++){for(let r=0;r<e.length;r++)e[r]=Wn(e[r],n),r+1<e.length&&(e[r]^=e[r+1]);n=Wn(n,2)}return e}function Xa(t,e){let n=e.map(o=>0);for(let o of t){let r=o^n.shift();n.push(0),e.forEach((a,s)=>n[s]^=Wn(a,r))}return n}function Wn(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(e>>>o&1)*t;return n}function Za(t,e,n=1,o=40,r=-1,a=!0){if(!(Kn<=n&&n<=o&&o<=Hn)||r<-1||r>7)throw new RangeError("Invalid value");let s,c;for(s=n;;s++){let d=pn(s,e)*8,h=Ha(t,s);if(h<=d){c=h;break}if(s>=o)throw new RangeError("Data too long")}for(let d of[ms,ds,us])a&&c<=pn(s,d)*8&&(e=d);let l=[];for(let d of t){bt(d.mode[0],4,l),bt(d.numChars,ps(d.mode,s),l);for(let h of d.getData())l.push(h)}let m=pn(s,e)*8;bt(0,Math.min(4,m-l.length),l),bt(0,(8-l.length%8)%8,l);for(let d=236;l.length<m;d^=253)bt(d,8,l);let u=Array.from({length:Math.ceil(l.length/8)},()=>0);return l.forEach((d,h)=>u[h>>>3]|=d<<7-(h&7)),new Yn(s,e,u,r)}function vs(t,e){let{ecc:n="L",boostEcc:o=!1,minVersion:r=1,maxVersion:a=40,maskPattern:s=-1,border:c=1}=e||{},l=typeof t=="string"?Ka(t):Array.isArray(t)?[gs(t)]:void 0;if(!l)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let m=Za(l,Ba[n],r,a,s,o),u=Qa({version:m.version,maskPattern:m.mask,size:m.size,data:m.modules,types:m.types},c);return e?.invert&&(u.data=u.data.map(d=>d.map(h=>!h))),e?.onEncoded?.(u),u}function Qa(t,e=1){if(!e)return t;let{size:n}=t,o=n+e*2;t.size=o,t.data.forEach(a=>{for(let s=0;s<e;s++)a.unshift(!1),a.push(!1)});for(let a=0;a<e;a++)t.data.unshift(Array.from({length:o},s=>!1)),t.data.push(Array.from({length:o},s=>!1));let r=_t.Border;t.types.forEach(a=>{for(let s=0;s<e;s++)a.unshift(r),a.push(r)});for(let a=0;a<e;a++)t.types.unshift(Array.from({length:o},s=>r)),t.types.push(Array.from({length:o},s=>r));return t}function tc(t,e){let{round:n,players:o,points:r,gameId:a,played:s,counts:c,byHand:l}=t,[m,u]=o,d=[u&&r&&!s&&"Not played",c===!1&&"Does not count",l&&"Set by the organiser"].filter(Boolean).join(" · "),h=[i("strong",{},u?`${m} – ${u}`:`${m} sits out`),d&&i("small",{},d)],p=r?.slice(0,u?2:1).map(ne);return i("li",{"data-key":`${n} ${m}`,class:o.includes(y()??"")&&"mine"},a?i("a",{class:"grow",href:A("game",a)},h):i("span",{class:"grow"},h),i("div",{class:"standing"},i("span",{class:p?"tag":"tag good"},p?.join(" – ")??"Playing"),e&&is(e,t)))}function Vn(t,e,n){let o=t.tournament.status==="cancelled",r=n&&Y(t.tournament)&&!o&&t,a=t.pairings.filter(s=>s.round===e&&(s.points||!o));return a.length>0&&i("ul",{class:"rows"},a.map(s=>tc(s,r)))}function bs(t){let e=null;function n({target:o}){let r=Number(o.value);e=r===t.tournament.round?null:r,t.wantsEveryRound=!0,t.refresh()}return()=>{let o=e??t.tournament.round,r=Array.from({length:t.tournament.round},(c,l)=>[l+1,`Round ${l+1}`]),a=j(Object.fromEntries(r),String(o),{"aria-label":"Round",oninput:n}),s=i("div",{class:"heading"},i("h2",{},"Games"),a);return i("section",{class:"stack"},s,Vn(t,o,!0))}}var ks=8e3,ec=4;function nc(t,e){let{data:n,size:o}=vs(t,{ecc:"M",border:ec}),r=n.flatMap((s,c)=>s.map((l,m)=>l?`M${m} ${c}h1v1h-1z`:"")),a={class:"qr-code",viewBox:`0 0 ${o} ${o}`,role:"img","aria-label":e};return W("svg",a,W("path",{d:r.join("")}))}function oc({id:t,takesEntries:e,public:n}){let o=e?"join":"follow";return i("div",{class:"invitation"},nc(new URL(A("tournament",t),location.href).href,"QR code of this tournament’s address"),i("p",{},i("strong",{},`Scan to ${o}`),n&&i("small",{},`or go to ${location.host}${Zn}, under Events`)))}function Ss(t){return t.status==="cancelled"?"This tournament was cancelled.":t.status==="finished"?oe(t):""}function xs(t){let{tournament:e,pairings:n}=t,{round:o,status:r}=e,a=(s,c)=>i("section",{class:"paged","aria-label":s,tabindex:0},c);return i("div",{class:o?"columns":"columns entries"},i("div",{class:"stack"},o?fn(e,n,!0):a("Entries",dn(e))),i("div",{class:"stack"},r!=="cancelled"&&oc(e),o>0&&a(`Games of round ${o}`,Vn(t,o,!1))))}function rc(t){let{top:e,bottom:n}=t.getBoundingClientRect(),r=[...t.querySelectorAll("tbody tr, li")].map(s=>s.getBoundingClientRect()).find(s=>s.bottom>n+1),a=t.querySelector("thead")?.offsetHeight??0;t.scrollTop=r?t.scrollTop+r.top-e-a-1:0}var As=t=>t.querySelectorAll(".sheet-of-results, .paged").forEach(rc);var Es={standings:"Standings",crosstable:"Crosstable",projector:"Projector"};function $s(t){let e=Un(t);return t.tournament.status==="playing"&&e&&!e.points?e.gameId:null}var sc=({round:t,nextRoundAt:e})=>e&&`Round ${t+1} starts in ${To(to(e))}, or once those who missed their game are back.`;function ic(t){let[{tournament:e},n]=[t,$s(t)];return i("div",{class:"buttons"},n&&i("a",{class:"button primary",href:A("game",n)},"Go to your game"),Y(e)&&e.status==="waiting"&&e.players>1&&as(t),os(t))}function Ts(t){let{id:e,round:n,status:o}=t.tournament,r=(a,s)=>i("a",{class:"button",href:s},a);return i("div",{class:"buttons"},n>0&&r("Download results (CSV)",Qn(`/v1/tournaments/${e}/results.csv`)),o==="waiting"&&Y(t.tournament)&&r("Show on a projector",`${A("tournament",e)}?view=projector`),rs(t),Y(t.tournament)&&cs(t))}async function Os({subject:t,query:e,signal:n}){let o=Object.keys(Es).find(f=>f===e.get("view"))??"standings",r=await an.open(t,n,o!=="standings"),a=await it(r.tournament.kind),s=A("tournament",t),c=Object.entries(Es).map(([f,S])=>({text:S,href:`${s}?view=${f}`,isCurrent:f===o})),l=i("p",{class:"connection",role:"status"}),m=i("div",{class:`page tournament view-${o}`,tabindex:-1}),[u,d,h]=[Xe(),i("p",{role:"timer"}),bs(r)],p=()=>M(d,sc(r.tournament)),g=(f,...S)=>i("div",{class:"card stack"},i("p",{role:"status"},f||null),ie(d),S),E=f=>[g(Ss(f)),xs(r),i("small",{},i("a",{href:s},"Leave the projector view"))];function v(f){let S=f.takesEntries&&(!f.round||Y(f)),T=g(ns(r),ic(r),S&&ie(u));if(!f.round)return[T,dn(f),Ts(r)];let R=o==="crosstable"?fn(f,r.pairings):jn(f);return[T,i("div",{class:"heading switches"},Q("View",c)),i("div",{class:"columns"},i("div",{class:"stack"},R,i("small",{},Vr(f))),h()),Ts(r)]}function w(){if(n.aborted)return;let{tournament:f,isOffline:S}=r,T=m.contains(document.activeElement);M(l,S&&"Connection lost. Trying again…"),m.style.setProperty("--players",String(f.players)),p();let R=i("div",{class:"heading"},i("h1",{},f.name),i("span",{class:"tag good"},cn(f)));M(m,i("div",{},R,i("small",{},ln(f,a))),(o==="projector"?E:v)(f)),T&&document.activeElement===document.body&&m.focus({preventScroll:!0}),mn(f);let L=$s(r);L&&!Dt().some(O=>O.id===L)&&yo()}return r.onChange=w,pt(1e3,n,p),o==="projector"&&pt(ks,n,()=>As(m)),w(),[l,m]}var Ps=t=>[...t.querySelectorAll("input:not([type=password]), select")];function Cs(t){let e=wt("fields")??[];for(let[o,[r,a]]of e.entries()){let s=Ps(t)[o];s&&Object.assign(s,{value:r,checked:a}).dispatchEvent(new Event("input",{bubbles:!0}))}let n=()=>Ps(t).map(({value:o,checked:r})=>[o,r]);for(let o of["change","submit"])t.addEventListener(o,()=>t.isConnected&&lt("fields",n()));return t}var Rs=[...[30,60,120,300,86400].map(t=>({turnSeconds:t})),...[180,300,600,1800].map(t=>({clock:{seconds:t,increment:3}}))],ac={turnSeconds:120},cc=/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u,lc="Up to 16 can all play each other. A Swiss takes up to 256, and pairs players with like scores for a few rounds.";function mc(t){let e=j(Object.fromEntries(t.map(({kind:s,title:c})=>[s,c])),"kalah"),n=i("details"),o=()=>({}),r=()=>t[e.selectedIndex];function a(){let s=r();if(!s)return;let{element:c,read:l}=nn(s,{});o=l,_(n,i("summary",{},"Change the rules"),c).hidden=!c.childElementCount}return e.addEventListener("input",a),n.addEventListener("invalid",()=>n.open=!0,{capture:!0}),a(),{choice:e,rules:n,read:()=>({kind:r()?.kind??"kalah",options:o()})}}async function Ms({signal:t}){let e=(await F()).filter(f=>f.minSeats<=2&&!Oe(f)),n=i("h1",{},"New tournament");if(!e.length)return i("div",{class:"page narrow"},n,z("A tournament needs a game for two rivals, and this site has none."));let o=mc(e),r=i("input",{required:!0,autocomplete:"off"}),a=j(_n,"roundRobin"),s=i("input",{type:"number",min:1,max:30}),c=P("Rounds",s,"Leave it empty to suit the number of players."),l=Rs.map(Yt),m=j(Object.fromEntries(l.map(f=>[f,f])),Yt(ac)),u=i("input",{type:"datetime-local",max:"9999-01-01T00:00"}),[d,h]=[mt(!1),mt(!1)],p={name:new H(r,"Give it a name of up to 60 characters."),startsAt:new H(u,"Choose a time in the future, within a year."),rated:new H(h,"Only a tournament with the standard rules can be rated.")},g=no();function E(){c.hidden=s.disabled=a.value!=="swiss"}async function v(){if(!await ot())return;let f={name:r.value.trim(),...o.read(),...Rs[m.selectedIndex],system:a.value==="swiss"?"swiss":"roundRobin",rounds:!s.disabled&&s.value?s.valueAsNumber:void 0,startsAt:u.value?new Date(u.value).toISOString():void 0,dice:await Ee(),public:d.checked,rated:h.checked},{id:S}=await b("post","/v1/tournaments",{body:f,idempotencyKey:g(f)}).catch(T=>{throw et(T)==="name"&&cc.test(f.name)?new H(r,"That name has an invisible character, perhaps from pasting. Type it afresh."):p[et(T)??""]??T});t.aborted||Le("tournament",S)}let w=I(v,i("div",{class:"fields"},P("Name of the tournament",r),P("Game",o.choice),P("Who plays whom",a,lc),c,P("Clock",m,"Whoever runs out of time loses that game."),P("Start time",u,"Leave it empty to start it yourself."),P("List it in public",d,"Otherwise only those with the link can find it."),P("Rated",h,"Each game moves its players’ ratings.")),o.rules,Z("Create tournament"));return w.addEventListener("input",E),E(),i("div",{class:"page narrow"},n,i("div",{class:"card new-tournament"},Cs(w)))}var dc=10,Ns=[[void 0,"All"],["waiting","To come"],["playing","Under way"],["finished","Finished"]];function uc(t,e){let n=e.find(({kind:o})=>o===t.kind);return i("li",{},i("a",{class:"grow",href:A("tournament",t.id)},i("strong",{},t.name),i("small",{},ln(t,n))),i("div",{class:"standing"},i("span",{class:t.takesEntries?"tag good":"tag"},cn(t))))}async function Is({subject:t}){let e=await F(),n=Ns.find(([r])=>r===t)?.[0],o=async(r,a,s)=>i("section",{class:"stack","aria-label":r},i("h2",{},r),await Ie(c=>b("get","/v1/tournaments",{query:{mine:a,status:n,cursor:c,limit:dc}}),c=>uc(c,e),{container:i("ul",{class:"rows"}),empty:z(s)}));return i("div",{class:"page narrow"},i("div",{class:"heading"},i("h1",{},"Tournaments"),i("a",{class:"button primary",href:A("new-tournament")},"Organise one")),i("div",{class:"kind-tabs"},Q("Stage",Ns.map(([r,a])=>({text:a,href:A("tournaments",r),isCurrent:r===n})))),await Promise.all([y()&&o("Yours",!0,"Those that you organise or join are listed here."),o("Public",void 0,"None just now. For a private one, ask its organiser for the link.")]))}var fc="That code is not for this name, has been used, or is over a day old.";function hc(t){let e=ht(je(),{value:t,autofocus:!t}),n=i("input",{required:!0,autocomplete:"off",spellcheck:"false",autofocus:!!t}),o=yt("new-password");function r(s){return st(s)?new Error("No answer came. Press Save and sign in again."):$(s,"unauthorized")||["name","resetCode"].includes(et(s)??"")?new H(n,fc):ze(s,o)??s}async function a(){let s=await pc(e.value,n.value,o.value).catch(c=>{throw r(c)});tn(s?.unlinked)}return gt("Set a new password",s=>I(()=>a().then(()=>s(!0)),i("p",{},"Ask whoever runs this site for a reset code. It works once, within a day."),P("Name",e),P("Reset code",n),P("New password",o,"At least 8 characters."),Uo("Save and sign in",s)))}async function pc(t,e,n){try{let o=await Se({name:t,resetCode:e,password:n});return Bt(o),o}catch(o){if(!$(o,"unauthorized"))throw o;await ke(t,n).catch(r=>{throw st(r)?r:o});return}}export{$r as accountPage,di as diceVerdict,Oa as followTournaments,Pr as friendsPage,ri as gameReview,le as leaveForProvider,Zs as liveBar,Rr as lobbyPage,Mr as myGamesPage,Fr as newGamePage,Ms as newTournamentPage,Dr as profilePage,jr as quickMatchPage,qr as rankingsPage,hc as resetPassword,Yr as singleSignOnPage,Os as tournamentPage,Is as tournamentsPage,fi as unreadableGame,ki as waitingRoom};
