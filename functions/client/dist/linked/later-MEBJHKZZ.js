import{$ as qe,$a as L,A as je,Aa as ne,Ab as rn,B as Ot,Ba as Ke,Bb as gr,C as Bo,Ca as rr,Cb as wr,D as _o,Da as oe,Db as yr,E as Vt,Ea as He,Eb as sn,F as Fo,Fa as Ve,Fb as At,G as Do,Ga as sr,Gb as vr,H as jn,Ha as Je,Hb as ie,I as jo,Ia as zn,Ib as an,J as Un,Ja as ir,Jb as qn,K as Ft,Ka as H,Kb as br,L as y,La as D,Lb as kr,M as St,Ma as ar,Mb as dt,N as Ue,Na as Xe,Nb as Wn,O as ut,Oa as G,Ob as Ct,P as ze,Pa as pt,Pb as cn,Q as Jt,Qa as V,Qb as Sr,R as Xt,Ra as Dt,Rb as xr,S as Uo,Sa as jt,Sb as Ar,T as zo,Ta as M,Tb as Er,U as qo,Ua as cr,Ub as ln,V as Wo,Va as lr,Vb as Ae,W as Zt,Wa as xt,Wb as Tr,X as $t,Xa as gt,Xb as ae,Y as Go,Ya as Ze,Yb as Mt,Z as Yo,Za as b,Zb as Or,_ as Ko,_a as J,_b as $r,a as $o,aa as Ho,ab as X,b as ke,ba as Vo,bb as C,c as Yt,ca as Jo,cb as U,d as Q,da as We,db as rt,e as at,ea as Xo,eb as z,f as $,fa as j,fb as st,g as Po,ga as Zo,gb as Qe,h as Co,ha as ft,hb as A,i as Se,ia as Ge,ib as tn,j as Be,ja as s,jb as re,k as Kt,ka as K,kb as Ut,l as g,la as ct,lb as mr,m as Mo,ma as F,mb as en,n as _e,na as nt,nb as q,o as Ht,oa as lt,ob as dr,p as Ro,pa as Qo,pb as ur,q as No,qa as ht,qb as fr,r as Io,ra as ot,rb as nn,s as Fe,sa as Qt,sb as se,t as De,ta as te,tb as on,u as Lo,ua as tr,ub as xe,v as tt,va as er,vb as hr,w as bt,wa as nr,wb as mt,x as et,xa as or,xb as pr,y as kt,ya as ee,yb as wt,z as _,za as Ye,zb as Pt}from"./chunk-ONP3VVOJ.js";document.adoptedStyleSheets.push(nt`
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
`);var Pi=[30,60,120,300,3600,86400,259200,604800],Ci=[{seconds:60,increment:1},{seconds:180,increment:2},{seconds:300,increment:3},{seconds:600,increment:5},{seconds:900,increment:10},{seconds:1800,increment:20}],Mi={turnSeconds:259200},Gn="No clock",Ri=600,ce=({turnSeconds:t,clock:e})=>(e?.seconds??t??1/0)<=Ri;function Pr(t){let e=[...Pi.map(c=>({turnSeconds:c})),...Ci.map(c=>({clock:c}))],n=new Map([...e,t].map(c=>[ne(c),c])),o=(c,l)=>s("optgroup",{label:c},[...n].map(([m,d])=>d[l]&&s("option",{},m))),r=s("select",{},s("option",{value:""},"Relaxed"),s("option",{},Gn),o("For each turn","turnSeconds"),o("For the whole game","clock"));r.value=t.untimed?Gn:ne(t);let a="Relaxed is three days a turn online, and no limit otherwise. With 10 minutes or less, running out loses at once.";function i(c){return r.value===Gn?{untimed:!0}:r.value&&n.get(r.value)||(c?Mi:{})}return{element:C("Clock",r,a),read:i}}function le(t,e,n,o){let r=rt(e()),a=!1,i=()=>a||(r.checked=e());return r.addEventListener("click",async c=>{if(a)return c.preventDefault(),ar(r,"Still working on it…");a=!0,await n(r.checked).catch(Xe),a=!1,i()}),{element:C(t,r,o),update:i}}var Cr=(t,e)=>navigator.locks.request("parlour.badge",async()=>{let n=await caches.open("parlour.badge"),o=[...new Set(e(await(await n.match(t))?.json()??[]))];await n.put(t,Response.json(o)),await navigator.setAppBadge?.(o.length)});var Ee=Ue(async()=>{let t=ke("/client/service-worker.js"),e=await navigator.serviceWorker.register(t,{scope:ke("/")});for(;!e.active;){let n=e.installing??e.waiting;if(!n)throw new Error("The service worker could not be installed");await new Promise(o=>n.addEventListener("statechange",o,{once:!0}))}return e});async function Yn(){for(let t of await(await Ee()).getNotifications())(!g()||!document.hidden&&t.tag===location.hash.split("?")[0])&&t.close()}async function Mr(t){let e=t.filter(n=>nn(n)&&!Ot(n));await Cr((await Ee()).scope,()=>e.map(({id:n})=>A("game",n)))}var Ni=7*864e5,mn=()=>"serviceWorker"in navigator&&"PushManager"in window&&"Notification"in window,me=()=>mn()&&Notification.permission==="granted"&&Mt.read()?.player===g(),Kn=t=>navigator.locks.request("parlour.alerts",t);async function Rr(){let[t,e,n]=[g(),Mo(),Mt.read()],[{pushManager:o},{pushKey:r}]=await Promise.all([Ee(),ut()]);if(!t||!r)return;(n?.pushKey!==r||n?.player!==t)&&await(await o.getSubscription())?.unsubscribe();let a=await o.subscribe({userVisibleOnly:!0,applicationServerKey:r}),{endpoint:i}=a;n?.endpoint===i&&n.session===e&&Date.now()-n.at<Ni||(await y("put","/v1/me/push",{body:a.toJSON()}),Mt.write({player:t,session:e,pushKey:r,endpoint:i,at:Date.now()}))}async function Nr(){await(await(await Ee()).pushManager.getSubscription())?.unsubscribe(),Mt.write(null)}async function Hn(){let t=await Notification.requestPermission();if(t==="denied")throw new Error("Your browser blocks alerts from this site. Allow them in its settings.");t==="granted"&&await Kn(Rr).catch(e=>{throw $(e,"invalid_request")?new Error("This site cannot send alerts to this browser."):e instanceof Yt?e:new Error("Your browser could not set up alerts. Try again later.")})}var Ir=()=>Kn(async()=>{await Nr(),await y("delete","/v1/me/push").catch(()=>{})});function Ii(t){let e=async()=>{Mt.read()&&await(me()?Rr():Nr())};return onhashchange=()=>Yn().catch(()=>{}),Promise.allSettled([Mr(t),Yn(),Kn(e)])}document.adoptedStyleSheets.push(nt`
  ol.rules {
    padding-left: 1.5rem;
    list-style: decimal;
  }
`);var Jn=Kt("alertsDeclined"),Xn=!1,Li=/iPhone|iPad|Macintosh/.test(navigator.userAgent)&&navigator.maxTouchPoints>0,dn=Li&&isSecureContext&&!Reflect.get(navigator,"standalone"),Vn=()=>Xn&&!Jn.read()&&(dn||mn()&&Notification.permission!=="denied"&&!me());function Te(){for(let t of document.querySelectorAll(".alert-offer"))t.toggleAttribute("hidden",!Vn());for(let t of document.querySelectorAll(".alert-switch input"))Object.assign(t,{checked:me()})}Mt.onChangeElsewhere(Te);Jn.onChangeElsewhere(Te);var Lr=Ue(async()=>Xn=!!(await ut()).pushKey);async function Br(){Or();let{name:t,hasPassword:e,linked:n}=await y("get","/v1/me"),o=s("a",{href:A("account")},"Set a password"),r=[!e&&!n&&[o," first. Without one, you cannot get at your games from the Home Screen."],"Tap Share in your browser, then Add to Home Screen.",`Open the new icon, and sign in as ${t}.`,"Turn on alerts there."];await G("Alerts on an iPhone or iPad",a=>[s("ol",{class:"rules"},...r.map(i=>i&&s("li",{},i))),b("Got it",()=>a(!0),{class:"primary"})])}async function Bi(){await Hn().finally(Te),me()&&D("Alerts are on. You can close this page.")}function _r(){Jn.write(!0),Te()}function Oe(t){let e=t.status==="waiting"||t.status==="playing"&&!Ot(t)&&!Vt(t);if(ce(t)||!e||!_(t).length)return null;let n=dn?" First add this site to your Home Screen.":"",o=s("section",{class:"alert-offer stack","aria-label":"Alerts",hidden:!Vn()},s("p",{},`No need to wait here: get an alert when it is your turn.${n}`),s("div",{class:"buttons"},dn?b("Show me how",Br):b("Turn on alerts",Bi),b("No thanks",_r,{class:"quiet"})));return Xn||Lr().then(()=>o.hidden=!Vn(),()=>{}),o}async function _i(){return await Lr()?dn?b("Get alerts on this device",Br):mn()?s("div",{class:"alert-switch"},le("Send alerts to this device",me,e=>e?Hn().finally(Te):Ir().then(_r)).element):s("small",{},`Alerts need ${isSecureContext?"a browser with Web Push":"HTTPS"}.`):null}var Fi=1e4,ue="Single sign-on is not answering. Try again in a moment.",de="That sign-in has run out, or was not started in this tab. Please start again.",Fr="Single sign-on did not let you in.",zt=Kt("providerTrip",sessionStorage),un=()=>zt.read()?.returnTo,Qn=()=>zt.write(null),Dr=()=>zt.write({returnTo:un()}),jr=()=>location.origin+location.pathname;async function $e(t){let{oidc:e}=await ut();if(!e)throw new Error("This site has no single sign-on.");if(!isSecureContext)throw new Error("Single sign-on works only at an address that begins with https.");let n=await Di(e.issuer),[o,r,a]=[Zn(),Zn(),Zn()],i={response_type:"code",client_id:e.clientId,redirect_uri:jr(),scope:"openid",prompt:"login",state:o,nonce:r,code_challenge:zr(await crypto.subtle.digest("SHA-256",new TextEncoder().encode(a))),code_challenge_method:"S256"};for(let[c,l]of Object.entries(i))n.searchParams.set(c,l);zt.write({returnTo:t,departure:{state:o,nonce:r,verifier:a}}),location.assign(n)}async function Di(t){let e=await Wi(`${t.replace(/\/$/,"")}/.well-known/openid-configuration`);if(e.issuer!==t||!e.authorization_endpoint)throw new Error("Single sign-on is not set up properly on this site.");return new URL(e.authorization_endpoint)}var ji;async function Ur(){return location.search&&await(ji??=zi(new URLSearchParams(location.search)).finally(Ui)),zt.read()?.idToken}var Ui=()=>history.replaceState(null,"",location.pathname+location.hash);async function zi(t){let{returnTo:e,departure:n}=zt.read()??{};if(n?.state!==t.get("state"))return;let o=t.get("code");if(!o)throw new Error(qi(t.get("error")));let r={code:o,codeVerifier:n.verifier,redirectUri:jr()},{idToken:a}=await y("post","/v1/sessions/code",{body:r,isAnonymous:!0}).catch(i=>{if($(i,"unauthorized"))throw new Error(de,{cause:i});let c=$(i,"unavailable");throw new Error(c?`${ue} If it goes on, tell whoever runs this site.`:i.message,{cause:i})});if(Gi(a)!==n.nonce)throw new Error(de);zt.write({returnTo:e,idToken:a})}function qi(t){return t==="access_denied"?"The sign-in was cancelled or turned down.":t==="server_error"||t==="temporarily_unavailable"?ue:t?`${Fr} It said “${t}”.`:Fr}async function Wi(t){try{let e=await fetch(t,{signal:AbortSignal.timeout(Fi)});if(e.status>=500)throw new Error(`Status ${e.status}`);return{...await e.json()}}catch(e){throw new Error(ue,{cause:e})}}function Gi(t){let[,e=""]=t.split(".");try{return JSON.parse(atob(e.replaceAll("-","+").replaceAll("_","/"))).nonce}catch{return}}var Zn=()=>zr(crypto.getRandomValues(new Uint8Array(32)).buffer),zr=t=>btoa(String.fromCharCode(...new Uint8Array(t))).replaceAll("+","-").replaceAll("/","_").replaceAll("=","");var qr=t=>t.loss>0&&!!t.board,fn=(t,e=Number.MAX_SAFE_INTEGER)=>t.findLast(({to:n,undoneAt:o=1/0})=>n<=e&&e<o),hn=({before:t})=>t.every(e=>e===0);function Wr(t,e){let n=Yi(t,e),o=Ki(t),r=m=>!!t[m]?.play&&t[m]?.play!==t[m-1]?.play,a=m=>t[m]?.events[0]?.type==="rolled";function i({dice:m,seat:d},u,f){for(let p=u+1;p<=f;p++){if(m&&a(p))return p;if(!m&&r(p))return!a(p)&&t[p]?.actor===d?p:void 0}}let[c,l]=[0,0];return m=>m.map((d,u)=>{let{before:f,last:p}=n.get(d.version)??{before:l,last:l},w=d.version!==c;w&&([c,l]=[d.version,f]);let E=i(d,l,p),k=E===void 0?l:E-1,v=w&&l<p&&!r(l+1);l=E??l+Number(v);let h=w&&m[u+1]?.version!==c,S=h&&t.slice(l+1,p+1).some(({play:T})=>T&&T.seat!==d.seat);return h&&(l=p),{...d,from:k,to:l,undoneAt:o.get(l),includesBots:S}})}function Yi(t,e){let n=new Map(t.map(({events:r},a)=>[r[0],a])),o=0;return new Map(e.map(({version:r,events:a})=>{let i=o;for(let c of a)o=n.get(c)??o;return[r,{before:i,last:o}]}))}function Ki(t){let e=new Map;return t.forEach(({events:n,seat:o},r)=>{let a=t[r-1]?.beforeMove[o??0];if(!(!a||!n.some(({type:i})=>i==="tookBack")))for(let i=t.indexOf(a)+1;i<r;i++)e.set(i,e.get(i)??r)}),e}function Pe(t){return t>0&&t<.01?"<1%":t>.99&&t<1?">99%":`${Math.round(t*100)}%`}var Gr=t=>t?`${t<0?"−":"+"}${Math.abs(t)}`:"0",pn=t=>t>0?`±${ot(Math.max(1,Math.round(200*t)),"point")}`:"",Ce=({seats:t},e)=>Qt(e.map(n=>tt(t[n]))),Me=(t,e)=>(e.length?et(t):[]).map(n=>({side:n,chance:e[n[0]??0]??0})),Yr=(t,e)=>Me(t,e).map(({side:n,chance:o})=>`${Ce(t,n)} ${Pe(o)}`).join(", ");function Kr({seats:t},{seat:e,value:n}){return typeof n!="number"?"":n===0?"With perfect play it is a draw.":`With perfect play ${tt(t[e??0])} ${n>0?"wins":"loses"} by ${Math.abs(n)}.`}function Hr({options:t,seats:e},n,o){let r={layout:n.layout,options:t,names:e.map(tt),viewpoint:0,ownSeats:[],play(){}},a=o.create(r),{verb:i}=rr(n,o);return c=>{let{board:l,seat:m,move:d,best:u,loss:f,undoneAt:p}=c;a.draw({board:l,events:[],seat:m});let w=k=>k?a.moves?.label(k,l)??"":i,E=hn(c)?"a draw":`${Pe(f)} of a win`;return[`${tt(e[m])} gave away ${E}${p?" (taken back)":""}.`,`Played: ${w(d)}.`,`Better: ${w(u)}.`]}}var Hi=.02;function gn(t,e){let n=Me(t,e),o=n.reduce((i,{chance:c})=>i-c,1),r=n.map(({side:i,chance:c})=>s("li",{},i.map(mt),s("span",{class:"unseen"},`${Ce(t,i)} `),n.length===1&&"Win ",Pe(c))),a=o>=Hi&&s("li",{},`${n.length>1?"Draw":"Lose"} ${Pe(o)}`);return s("ul",{class:"legend"},r,a)}var Vi=5;function to(t){return!(t instanceof Yt)||t.status!==429?null:(t.retryAfter||Vi)*1e3}var Vr=Be("review"),wn=class{items=[];state="reading";problem="";#e;#t;#n;#o;#r;#s;constructor(e,n,o,r){this.#t=e,this.#n=n,this.#o=JSON.stringify([e,g(),n]),this.#r=o,this.#s=r,this.#m(),addEventListener("online",()=>this.retry(),{signal:o}),this.#i()}retry(){this.state==="failed"&&(this.state="reading",this.#s(),this.#i())}async#i(){for(;this.state==="reading"&&!this.#r.aborted;)await this.#a().catch(e=>this.#c(e)),this.#r.aborted||this.#s()}async#a(){let{seat:e,isAnonymous:n}=this.#n,o={path:{id:this.#t},query:{cursor:this.#e,limit:200,seat:e},isAnonymous:n},{items:r,nextCursor:a}=await y("get","/v1/games/{id}/review",o);this.#e=a??void 0,this.items.push(...r),a||(this.state="done"),this.#r.aborted||this.#l()}async#c(e){let n=to(e);if(n===null){[this.state,this.problem]=[$(e,"forbidden")?"forbidden":"failed",H(e)];return}this.state="waiting",this.#r.aborted||this.#s(),await new Promise(o=>setTimeout(o,n)),this.state="reading"}#l(){try{let e={subject:this.#o,items:this.items,cursor:this.#e};sessionStorage.setItem(Vr,JSON.stringify(e))}catch{}}#m(){let e=JSON.parse(sessionStorage.getItem(Vr)??"null");e?.subject===this.#o&&([this.items,this.#e]=[e.items,e.cursor],e.cursor||(this.state="done"))}};var Jr=nt`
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
`;function yn(){document.adoptedStyleSheets.includes(Jr)||document.adoptedStyleSheets.push(Jr)}function Ji({feed:t,playback:e,cover:n,signal:o}){yn();let r=et(t.game).map(([v])=>s("span",{class:`seat-${v}`})),a=s("div",{class:"bar"},r),i=s("div",{class:"readout"}),c=s("section",{class:"live-chances","aria-label":"Chances of winning"},a,i),l,m="idle";function d(){let{game:v}=t;if(!(n.hasSomethingToHide&&!n.ownBoard))return{version:v.version,seat:Zt(v)?_o(v)?.seat:void 0}}async function u(v){m="asking";try{let h={gameId:t.game.id,...v,hint:!1},{chances:S,margin:T}=await y("post","/v1/analysis",{body:h});l={...v,chances:S,margin:T}}catch(h){let S=to(h);S===null?l={...v,isForbidden:$(h,"forbidden")}:await f(S)}m="idle",k()}function f(v){return m="waiting",k(),new Promise(h=>setTimeout(h,v))}function p(){l=void 0,k()}function w(v){let h=Me(t.game,v);r.forEach((S,T)=>S.style.width=`${(h[T]?.chance??0)*100}%`)}function E(v,h=!1){c.classList.add("stale"),Zt(t.game)&&w([]),M(i,s("small",{},v),h&&b("Try again",p,{class:"link"}))}function k(){if(o.aborted||!c.parentElement)return;if(l?.isForbidden)return E("Only its players can see this game’s chances.");let v=d();if(!v)return E("Chances are hidden while there is a secret.");let h=l?.version===v.version&&l.seat===v.seat?l:void 0;if(!h&&m==="idle"&&!document.hidden&&u(v),e.isReviewing)return E("Chances are not shown in a replay.");if(!h&&m==="waiting")return E("This site limits analysis. Back within a minute.");if(!h||!e.isCurrent)return E("Working out the chances…");let{chances:S,margin:T=0}=h;if(!S)return E("The chances did not arrive.",!0);c.classList.remove("stale"),w(S),M(i,gn(t.game,S),s("small",{class:"precision"},pn(T)))}return document.addEventListener("visibilitychange",k,{signal:o}),{element:c,update:k}}var Xi=12,qt=t=>`${(t*100).toFixed(2)}%`;function Xr(t,e,{goTo:n,showMistake:o}){let r=Math.max(t,1),a=K("svg",{viewBox:`0 0 ${r} 1`,preserveAspectRatio:"none"}),[i,c]=[K("g"),K("g")],l=K("line",{class:"cursor",y2:"100%"}),m=[0,.5,1].map(h=>[K("line",{class:"level",x2:"100%",y1:qt(h),y2:qt(h)}),K("text",{x:-7,y:qt(h)},`${100-h*100}%`)]),d=K("svg",{"aria-hidden":"true"},m,a,l,i,c),f=s("div",{class:"graph","aria-label":"Chances of winning at each step",...{role:"slider",tabindex:0,"aria-valuemin":0,"aria-valuemax":t}},d),p=0,w=[],E=({from:h,before:S,seat:T})=>({x:h/r,y:1-(S[T]??0)});function k({clientX:h}){let S=d.getBoundingClientRect();return Math.round((h-S.left)/S.width*r)}function v({clientX:h,clientY:S}){let T=d.getBoundingClientRect(),P=I=>{let{x:O,y:B}=E(I);return Math.hypot(T.left+O*T.width-h,T.top+B*T.height-S)};return w.filter(I=>P(I)<=Xi).sort((I,O)=>P(I)-P(O))[0]}return f.addEventListener("click",h=>{let S=v(h);S?o(S):n(k(h))}),f.addEventListener("pointermove",h=>{h.buttons===1&&Math.abs(h.movementX)>Math.abs(h.movementY)&&k(h)!==p&&n(k(h))}),f.addEventListener("keydown",h=>{let S=Math.ceil(t/20),P={...{ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-S,PageUp:S},Home:-t,End:t}[h.key];P===void 0||h.altKey||h.metaKey||(h.preventDefault(),h.stopPropagation(),n(p+P))}),{element:f,draw(h,S){let[T]=h;if(!T)return;let P=[{to:0,chances:T.before},...h],I=e.map(([B=0])=>{let Z=P.map(({to:it,chances:Bt})=>`${it},${(1-(Bt[B]??0)).toFixed(3)}`);return K("polyline",{class:`seat-${B}`,points:Z.join(" ")})});F(a,I),w=S;let O=S.map(B=>{let{x:Z,y:it}=E(B),Bt=2.5+4*Math.sqrt(B.loss);return K("circle",{class:`mistake seat-${B.seat}`,cx:qt(Z),cy:qt(it),r:Bt})});F(i,O)},pointAt(h,S,T){p=h;let P=qt(h/r);ct(l,{x1:P,x2:P});let I=(S.length?e:[]).map(([O=0])=>K("svg",{x:P,y:qt(1-(S[O]??0))},hr(O)));F(c,I),ct(f,{"aria-valuenow":h,"aria-valuetext":T})}}}var Zi=3,eo=t=>t.toSorted((e,n)=>+!n.undoneAt-+!e.undoneAt||n.loss-e.loss||n.from-e.from);function Zr({seats:t},e,{current:n,isWhole:o,choose:r,showAll:a}){let i=eo(e),c=i.flatMap((l,m)=>{let{seat:d,from:u,lines:f,undoneAt:p}=l,w=!p&&l===i.find(h=>h.seat===d);if(!o&&m>=Zi&&!w&&l!==n)return[];let E=w&&s("b",{},m?`${tt(t[d])}’s worst move `:"The worst move "),k=f.map((h,S)=>s("span",{},S?"":`Step ${u}: `,`${h} `)),v={type:"button","aria-current":l===n&&"true",onclick:()=>r(l)};return s("li",{"data-key":e.indexOf(l)},s("button",v,mt(d),E,k))});return[c.length>0&&s("ol",{class:"mistakes","aria-label":"Mistakes"},c),c.length<i.length&&b(`Show all ${i.length} mistakes`,a)]}function Qr({view:t,steps:e,playback:n}){let o;return r=>{let a=e[n.settled];if(r){let{board:i,seat:c,best:l}=r;t.draw({board:i,events:a?.events??[],seat:c}),t.moves?.offer(l?[l]:[],i,l);for(let m of t.element.querySelectorAll("[data-choice]"))ct(m,{"aria-disabled":"true"})}else o&&(t.moves?.offer([],o.board),a&&t.draw(a));o=r}}var no=(t=0)=>Math.round(t*100);function Qi(t,e,n){let[o=0]=e,[r,a]=[0,0];for(let d of t.filter(({loss:u,undoneAt:f})=>u&&!f)){let{seat:u,chances:f}=d,p=no(d.loss),w=1-(f[u??0]??0);e.includes(u??-1)?hn(d)||(r-=p):a+=p*(w>0?(f[o]??0)/w:1/n)}let i=t[0]?.before[o],[c,l]=[no(i),no(fn(t)?.chances[o]??i)],m=Math.round(a);return{from:c,to:l,own:r,rivals:m,rest:l-c-r-m,change:l-c}}function ts(t,{diceCount:e},n,o){let r=et(t),a=e?"Dice and the rest":"The rest",i=o?{own:"Own mistakes",...r.length>1&&{rivals:"Others’ mistakes"},rest:a,change:"Change"}:{rest:"Dice",change:"Change"},c=Object.keys(i),l=r.map(p=>({side:p,...Qi(n,p,r.length-1)})),m=l.map(p=>{let w=s("span",{class:"grow"},Ce(t,p.side)),E=s("th",{scope:"row"},p.side.map(mt),w,` ${p.from}% → ${p.to}%`);return s("tr",{},E,c.map(k=>s("td",{},Gr(p[k]))))}),d=Object.values(i).map(p=>s("th",{scope:"col"},p)),u=t.result?.reason==="completed"?"":", as far as the game was played",f=["The rest is all that the listed mistakes do not explain, such as smaller slips and errors in the estimates.",l.some(({own:p})=>p<-100)&&"A win that is given back can be given away again, so a sum can pass 100."];return[s("table",{},s("caption",{},`Chance of winning gained and lost, in percentage points${u}`),s("thead",{},s("tr",{},s("th",{scope:"col",class:"unseen"},"Player"),d)),s("tbody",{},m)),o&&s("small",{},f.filter(Boolean).join(" "))]}function ta(t){if(!Zt(t))return{isAnonymous:!1};let e=bt(t,g()).find(n=>String(n)===Ut().query.get("seat"));return{seat:e,isAnonymous:e===void 0}}function ea(t,e){let n=[void 0,...bt(t,g())].map(o=>({text:o===void 0?"Without secrets":`As ${tt(t.seats[o])} saw it`,href:pr(t)+(o===void 0?"":`&seat=${o}`),isCurrent:o===e.seat}));return st("Whose view",n)}function na(t){let{feed:e,kind:n,kit:o,view:r,steps:a,playback:i,signal:c}=t,{game:l}=e;yn(),i.isReviewing||i.jumpTo(i.last);let m=[],d=[],u,f=!1,p=ta(l),w=new wn(l.id,p,c,B),E=Wr(a,e.versions),k=Hr(l,n,o),v=Xr(i.last,et(l),{goTo:R=>i.jumpTo(R),showMistake:O}),h=Qr(t),S=s("section",{class:"review card","aria-label":"Review"}),T=s("section",{class:"review-details card","aria-label":"Luck or skill?"});function P(){if(!i.isAnimating)return u?.from===i.index?u:d.find(({from:R})=>R===i.index)}function I(){let R=P(),N=R?d.indexOf(R):d.filter(({from:W})=>W<i.index).length;return{back:d.at(N-1),forward:d[N+(R?1:0)]??d[0]}}function O(R){u=R,R&&i.jumpTo(R.from)}function B(){let R=E(w.items.slice(m.length));m.push(...R),d.push(...R.filter(qr).map(N=>({...N,lines:k(N)}))),v.draw(m,d),Dn()}function Z(){if(w.state!=="done")return m.length?"So far. The review has not reached the end of the game.":"";if(!m.length)return"Nobody rolled or moved, so there is nothing to review.";if(!r.moves)return"This game has no choices, so the dice decide it.";let R=m.filter(({dice:W,best:_t,loss:Ie})=>!W&&!_t&&!Ie).length,N=d.length?"Choose a mistake to see the better move.":"No clear mistake was found.";return m.some(({includesBots:W})=>W)?`${N} In a game this old, the computer’s moves cannot be judged.`:R?`${N} Some moves could not be judged.`:N}function it(R){let[N]=eo(d).filter(({undoneAt:W})=>!W);if(i.isCurrent&&N){let W=`The worst move${w.state==="done"?"":" so far"}: ${N.lines[0]}`;return[b(W,()=>To(N,S),{class:"link"})]}return[R&&Kr(l,R),R?.margin&&`An estimate, ${pn(R.margin)}.`,i.isCurrent&&m.length&&"Tap the graph to go to any moment."].filter(Boolean)}function Bt(){let R=(W,_t)=>b(wt(W),()=>O(I()[W]),{class:"quiet","aria-label":_t,title:_t}),N=[R("back","Previous mistake"),R("forward","Next mistake")];return s("div",{class:"steppers"},s("small",{"aria-hidden":"true"},"Mistakes"),N)}function To(R,N=r.element){O(R),N.scrollIntoView({block:"nearest"})}function Ai(){f=!0,Dn(),T.querySelector("ol")?.querySelector("button")?.focus({preventScroll:!0})}function Dn(){let[R,N]=[i.settled,P()],W=m.at(-1)?.to??-1,_t=w.state==="done"||R<=W,Ie=_t?fn(m,R):void 0,Le=N?.before??Ie?.chances??(_t?m[0]?.before:void 0)??[];v.pointAt(R,Le,`Step ${R}. ${Yr(l,Le)}`.trim()),h(N);let Ei=s("div",{class:"grow"},Le.length>0&&gn(l,Le)),Ti=s("div",{class:`caption ${N?"of-mistake":""}`,role:"status","aria-live":N?"polite":"off"},(N?.lines??it(Ie)).map($i=>s("p",{},$i))),Oo=w.state!=="forbidden";M(S,Oo&&[jt(v.element),s("div",{class:"readout"},Ei,d.length>0&&Bt())],w.state!=="done"&&oa(w,p,Math.max(W,0)/Math.max(i.last,1)),Oo&&Ti,Zt(l)&&ea(l,p));let Oi=s("a",{class:"button small",href:A("game",l.id)},"Close the review");M(T,s("div",{class:"buttons"},s("h2",{class:"grow"},"Luck or skill?"),Oi),m.length>0&&ts(l,n,m,!!r.moves),s("p",{class:"verdict"},Z()),Zr(l,d,{current:N,isWhole:f,choose:To,showAll:Ai}))}return B(),{element:S,details:T,update:Dn}}function oa(t,{isAnonymous:e},n){let{state:o,problem:r}=t,a={reading:"Reviewing the game…",waiting:"The site limits analysis, so the review will go on within a minute.",failed:`The review stopped. ${r}`,forbidden:e?"This game has secrets. Choose whose view to review.":r,done:""};return s("div",{class:"progress"},s("p",{role:"status"},a[o]),o==="reading"&&s("progress",{"aria-label":"Reviewed so far",value:n}),o==="failed"&&b("Try again",()=>t.retry(),{class:"small"}))}async function oo(t){return crypto.subtle?new Uint8Array(await crypto.subtle.digest("SHA-256",t)):sa(t)}async function ns(t,e){let n=(o,r)=>oo(Uint8Array.of(...Array.from({length:64},(a,i)=>(t[i]??0)^o),...r));return n(92,await n(54,e))}var Re=[];for(let t=2;Re.length<64;t++)Re.every(e=>t%e)&&Re.push(t);var os=t=>t%1*2**32>>>0,ra=Re.slice(0,8).map(t=>os(Math.sqrt(t))),es=Re.map(t=>os(Math.cbrt(t))),yt=(t,e)=>t>>>e|t<<32-e;function sa(t){let e=new Uint8Array(Math.ceil((t.length+9)/64)*64);e.set([...t,128]),new DataView(e.buffer).setBigUint64(e.length-8,BigInt(t.length*8));let n=ra;for(let o=0;o<e.length;o+=64)n=ia(n,new DataView(e.buffer,o));return Uint8Array.from(n.flatMap(o=>[o>>>24,o>>>16,o>>>8,o]))}function ia(t,e){let n=Array.from({length:16},(a,i)=>e.getInt32(i*4)),o=a=>n.at(-a)??0;for(;n.length<es.length;){let[a,i]=[o(15),o(2)],c=(yt(a,7)^yt(a,18)^a>>>3)+(yt(i,17)^yt(i,19)^i>>>10);n.push(o(16)+o(7)+c|0)}let r=es.reduce(([a=0,i=0,c=0,l=0,m=0,d=0,u=0,f=0],p,w)=>{let E=f+(yt(m,6)^yt(m,11)^yt(m,25))+(m&d^~m&u)+p+(n[w]??0),k=(yt(a,2)^yt(a,13)^yt(a,22))+(a&i^a&c^i&c);return[E+k|0,a,i,c,l+E|0,m,d,u]},t);return t.map((a,i)=>a+(r[i]??0)|0)}var aa=252,rs=t=>Uint8Array.from(t.match(/../g)??[],e=>parseInt(e,16));async function ss(t){return Array.from(await oo(rs(t)),e=>e.toString(16).padStart(2,"0")).join("")}function is({seed:t,id:e,version:n,nonce:o=""},r){let a=[],i=0;async function c(){let m=a.shift();return m!==void 0?m%6+1:(a=[...await ns(rs(t),new TextEncoder().encode(`${e}:${n}:${o}:${i++}`))].filter(u=>u<aa),c())}async function l(){if(r.length===6)return r[await c()-1];let[m,d]=[0,1];do m=m*6+await c()%6,d*=6;while(d<r.length);return m>=d-d%r.length?l():r[m%r.length]}return async m=>{let d=[];for(;d.length<m;)d.push(await l());return d}}var as=t=>(t?.events??[]).flatMap(e=>e.type==="rolled"?[e.dice]:[]);async function cs({game:{id:t,fairness:e},faces:n,history:o,shown:r,notes:a}){if(!e?.seed)return{mismatch:"the server has not revealed the secret that it sealed"};let{seed:i}=e,c=await ss(i);if(c!==e.commitment||a&&c!==a.commitment)return{mismatch:"the secret that the server revealed is not the one that it sealed"};let l=a?.sent??[],m={rolls:0,ownRolls:0,strangeNonces:0};for(let[d,u]of o.entries()){let[f,{nonce:p}]=[d+1,u],w=u.steps.flatMap(v=>"dice"in v?[v.dice]:[]),E=[w,as(u),as(r[d])],k=is({seed:i,id:t,version:f,nonce:p},n);for(let v=0;E.some(h=>v<h.length);v++){let h=String(await k(w[v]?.length??0));if(m.rolls+=1,E.some(S=>S[v]?.join()!==h))return{mismatch:`roll ${m.rolls} of the game does not follow from the server’s secret`}}l.some(v=>v.nonce===p&&v.seen+1===f)&&(m.ownRolls+=w.length),l.some(v=>v.made===f)&&!l.some(v=>v.made===f&&v.nonce===p)&&(m.strangeNonces+=1)}return m}var ca=nt`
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
`;document.adoptedStyleSheets=[...document.adoptedStyleSheets,ca];async function la({game:t,versions:e},{faces:n}){let o=await zo(t.id,1,t.version,{isAnonymous:!0}),r=Do(t.id).read(),a=await cs({game:t,faces:n,history:o,shown:e,notes:r}),i="mismatch"in a;if(!i&&a.rolls===0)return null;let[c,l]=i?["The dice do not check out:",`${a.mismatch}.`]:ma(a,!!r),m=new URL(A("game",t.id),location.href);return s("section",{class:"card dice-verdict","aria-label":"Check of the dice"},s("p",{role:i&&"alert"},s("strong",{},c)," ",l),s("details",{},s("summary",{},"How it works"),s("p",{},"The server seals a secret when a game is created, and reveals it at the end. Each roll is worked out from that secret and a random number from the player’s browser. This covers dice, not shuffles or the order of the players. Anybody with the Parlour program can repeat the check:"),s("code",{},`parlour verify '${m}'`,r&&/^\w+$/.test(r.commitment)&&` --commitment ${r.commitment}`)))}function ma({rolls:t,ownRolls:e,strangeNonces:n},o){let r=`${t===1?"the one roll matches":`all ${t} rolls match`} the server’s secret`;if(!o)return["Dice partly checked:",`${r}. This browser has no record of the game in play, so it cannot tell that the secret was fixed in advance.`];if(n>0){let i=`But ${n} of your turns did not use this browser’s random number. Unless you had already played that on another device, the server may have picked the dice.`;return["Dice partly checked:",`${r}. ${i}`]}if(e===0)return["Dice checked:",`${r}. This browser had no part in any roll, so it cannot tell that nobody picked them.`];let a=e===t?"every roll":`${e} of them`;return["Dice checked:",`${r}. This browser’s random numbers went into ${a}, and nobody can pick such a roll.`]}document.adoptedStyleSheets.push(nt`
  .extras {
    width: 100%;
    font-size: 0.9rem;
    .alert-offer {
      gap: 0.3rem;
      padding: 0;
      border: 0;
      line-height: 1.25;
    }
  }
`);var da=["theirs","paused","out","finished"];function ua({feed:t,kind:e}){let n=()=>t.game.seats.some((l,m)=>"auto"in l&&_(t.game).includes(m)),o=l=>Pt(t,(m,d)=>y("post","/v1/games/{id}/auto",{path:m,body:{on:l,version:d}}),()=>n()===l),a=`Also plays a forced move, even while you are away.${Wo(t.game)?" Others can then tell that you had no choice.":""}`,{element:i,update:c}=le("Roll for me",n,o,a);return{element:i,update(){let{game:l}=t,m=e.diceCount>0&&l.dice!=="manual"&&_(l).length===1;i.hidden=!["playing","paused"].includes(l.status)||!(m||n()),c()}}}function fa({feed:t,steps:e,playback:n,signal:o}){let r=bt(t.game,g()),a=()=>e.findLastIndex((u,f)=>!f||u.isRequested&&r.includes(u.events[0]?.seat??-1)),i=()=>e.slice(a()+1),c=()=>!i().every(Fo),l=c()?a():null;document.addEventListener("visibilitychange",()=>document.hidden&&(l=a()),{signal:o});let m=()=>a()?"Since you last played":"The game so far";async function d(){let u=i().map(p=>s("li",{},wr(gr(p))));await G(m(),p=>[s("ol",{class:"stack"},u),Dt(b("Watch it",()=>p(!0)),b("Got it",()=>p(!1),{class:"primary"}))])&&(n.jumpTo(a()),n.run())}return{start:Vt(t.game)&&!ce(t.game)?l:null,link:()=>l===a()&&c()&&b(`${m()}…`,d,{class:"link"})}}function ha(t){let e=$t().filter(o=>nn(o)&&!Ot(o)&&!o.unreadable),n=se(e).find(o=>o.id!==t);return n&&s("a",{class:"button grow",href:A("game",n.id),"data-key":"next"},"Next game")}function pa(t,e){let{feed:n,signal:o}=t,[r,a]=[ua(t),fa(t)],i="";function c(l){i=l,r.update(),M(e,!["animating","replay"].includes(l)&&a.link(),da.includes(l)&&ha(n.game.id),l==="theirs"&&Oe(n.game))}return qe({onGames:()=>c(i),maxAge:()=>1/0},o),{setting:r.element,start:a.start,update:c}}async function ga(t){let e=s("section",{class:"card stack","aria-live":"polite"});return t.onChange=()=>{let{game:n}=t;if(!n.unreadable)return void q();let o=n.status==="finished"||n.status==="cancelled",r=o?"This game was cancelled":"This game cannot go on";M(e,s("h2",{},n.result?ir(n,n.result)[0]:r),s("p",{},n.unreadable),s("div",{class:"buttons"},!o&&bt(n,g()).length>0&&yr(t),s("a",{class:"button",href:A("games")},"My games")))},t.onChange(),V(await Zo(t.game.kind),e)}function vn(){let t=s("input",{readonly:!0,value:location.href});t.addEventListener("focus",()=>t.select());let e=async()=>{if(t.select(),!navigator.clipboard)return D("The link is selected: copy it from there");await navigator.clipboard.writeText(t.value),D("Link copied")};return s("div",{class:"inline"},C("Invite with this link",t),b([wt("link"),"Copy"],e))}function ls(t){let e=s("input",{required:!0,autocomplete:"off",spellcheck:"false"}),n=Object.fromEntries(et(t.game).map((a,i)=>[`team ${i}`,`Team ${i+1}`])),o=U({any:"Any team",...n},"any");return L(async()=>{let a=o.selectedIndex?o.selectedIndex-1:void 0,[i,c]=[e.value.trim(),t.game.version];if(i.toLowerCase()===g()?.toLowerCase())throw new Error("That is your own name. Invite somebody else.");try{await Pt(t,l=>y("post","/v1/games/{id}/invite",{path:l,body:{player:i,team:a}}),"invited")}catch(l){throw!$(l,"not_found")&&!$(l,"invalid_request")?l:new Error(`Nobody plays here as “${i}”. Check the spelling.`,{cause:l})}if(t.game.version===c)throw new Error(`${i} already has a place at this table.`);e.value=""},kt(t.game)&&C("Invite to",o),s("div",{class:"inline"},C("Invite by name",e),s("button",{class:"button"},"Invite")))}function ms(t,e){if(e.type!=="invited"||t.game.rematchOf)return null;let n={player:e.player};return b("Withdraw",()=>Pt(t,r=>y("post","/v1/games/{id}/uninvite",{path:r,body:n}),"uninvited"),{class:"small","aria-label":`Withdraw the invitation to ${e.name}`})}var fe=({seats:t})=>t.some(({type:e})=>e==="open");function ds({game:t,versions:e}){let n=new Map;for(let o of e.flatMap(({events:r})=>r))(o.type==="declined"||o.type==="left")&&"name"in o&&n.set(o.name,o.type);for(let o of t.seats)(o.type==="player"||t.status==="waiting")&&n.delete(tt(o));return n}function wa(t){let{game:e}=t;if(e.status==="waiting"&&!fe(e))return"";if(e.events.some(i=>i.type==="uninvited"&&i.name===g()))return`${e.creator} withdrew your invitation.`;let o=[...ds(t)],{type:r,seat:a=null}=e.events[0]??{};return r==="cancelled"&&a!==null&&o.push([e.creator,"called it off"]),o.map(([i,c])=>`${i===g()?"You":i} ${c}.`).join(" ")}function ya(t){return t.status==="cancelled"?"This game was cancelled":_(t).length?"Waiting for players":t.rematchOf?`${t.creator} has offered a rematch`:je(t)||fe(t)?`${t.creator} invites you to play`:`${t.creator} is waiting for players`}function va(t,{minSeats:e}){let{seats:n,rated:o,customPosition:r,rematchOf:a}=t.game,i=n.filter(({type:m})=>m==="player"||m==="bot").length,c=m=>Pt(t,(d,u)=>y("post","/v1/games/{id}/start",{path:d,body:{version:u,bots:m}}),"started"),l=async m=>t.accept(await Ar(m));return[a&&fe(t.game)&&b("Ask again",()=>l(a)),i>=e&&!r&&b("Start without the others",()=>c()),!o&&b("Fill with computers",()=>c("medium")),b("Cancel game",()=>rn(t,"cancel"))]}function ba(t){let{game:e}=t,n=async()=>await dt()&&rn(t,"join"),o=a=>()=>rn(t,a).then(()=>tn(""));if(_(e).length)return[b("Leave",o("leave"))];if(je(e))return[b("Accept",n,{class:"primary"}),b("Decline",o("decline"))];let r=!e.rematchOf||ds(t).has(g()??"");return fe(e)&&kt(e)&&!e.rematchOf?[]:fe(e)&&r?[b("Join the game",n,{class:"primary"})]:[s("p",{},e.rematchOf?"The seats are for those who played the last game.":"The other seats are for invited players."),!g()&&s("a",{class:"button",href:A("account")},"Sign in")]}function ka({id:t,kind:e,creator:n,events:o,rematchOf:r}){return[n===g()&&o.some(({type:i})=>i==="declined")?s("a",{class:"button primary",href:`${A("new",e)}?like=${t}`},"Invite somebody else"):s("a",{class:"button",href:A("new",e)},"New game"),r&&s("a",{class:"button",href:A("game",r)},"Back to the last game")]}function Sa(t,e,n){let{game:o}=t,r=()=>_(t.game).some(l=>t.game.seats[l]?.team===n),a=_(o).length;if(!e.some(l=>o.seats[l]?.type==="open")||r()||a>1||je(o)||o.rematchOf)return null;let c=async()=>await dt()&&Pt(t,l=>y("post","/v1/games/{id}/join",{path:l,body:{team:n}}),r);return b(`${a?"Move to":"Join"} team ${n+1}`,c,{class:a?"small":"small primary"})}function xa(t){let{game:e}=t,n=e.seats.map((o,r)=>s("li",{class:o.type,"data-key":`${r} ${tt(o)}`},mt(r),xr(o),e.creator===g()&&ms(t,o)));return kt(e)?et(e).flatMap((o,r)=>[s("div",{class:"heading","data-key":r},s("h3",{},`Team ${r+1}`),Sa(t,o,r)),s("ol",{class:"seat-picks","aria-label":`Team ${r+1}`},o.map(a=>n[a]))]):s("ol",{class:"seat-picks"},n)}function Aa(t,e,n){let[o,r]=[s("h2",{tabindex:-1}),s("p")],[a,i]=[s("div",{class:"stack"}),s("div",{class:"buttons"})],c=s("div"),[l,m]=[vn(),ls(t)],d=s("section",{class:"card stack","aria-live":"polite"},o,r,a,l,m,i,c);function u(){let{game:f}=t,[p,w]=[f.status==="waiting",f.creator===g()],E=d.contains(document.activeElement)?document.activeElement:null;M(o,ya(f)),M(r,wa(t)).hidden=!r.textContent,M(a,xa(t)).hidden=!p;let k=p&&fe(f)&&!f.rematchOf;l.hidden=!k||!_(f).length,m.hidden=!k||!w,p?M(i,w?va(t,e):ba(t)):M(i,ka(f)),M(c,p&&_(f).length>0&&Oe(f)).hidden=!c.firstChild,E&&(!E.isConnected||E.closest("[hidden]"))&&o.focus()}return u(),en(e.title),{element:s("div",{class:"page"},Er(t.game,e),s("div",{class:"columns"},d,s("section",{class:"card stack"},oe(e,n),s("h2",{},"How to play"),He(n)))),update:u}}var bn=class{messages=[];phrasesOnly;#e;#t=Se();#n;#o;constructor(e,n){this.#n={id:e},this.#o=n}get lastId(){return this.messages.at(-1)?.id??-1}take(e){let n=new Map([...this.messages,...e].map(o=>[o.id,o]));this.messages=[...n.values()].sort((o,r)=>o.id-r.id),this.#o()}async read(){let e=[];for(let n=this.#e;;){let o=await y("get","/v1/games/{id}/messages",{path:this.#n,query:{cursor:n,limit:200}});if(e.push(...o.items),!o.nextCursor)return[this.#e,this.phrasesOnly]=[n,o.phrasesOnly],this.take(e);n=o.nextCursor}}async send(e){let[n,o,r]=[this.#n,this.lastId,e.text??e.phrase];try{this.take([await y("post","/v1/games/{id}/messages",{path:n,body:e,idempotencyKey:this.#t(e)})])}catch(a){await this.read().catch(()=>{});let i=this.messages.some(({id:c,by:l,text:m})=>c>o&&l===g()&&m===r);if(!Q(a)||!i)throw a}this.#t=Se()}};document.adoptedStyleSheets.push(nt`
  .talk-button {
    position: relative;
    .count {
      position: absolute;
      inset: -0.5rem -0.4rem auto auto;
      font-size: 0.7rem;
    }
  }

  .talk {
    gap: 0.6rem;
    height: min(30rem, 100dvh - 8rem);
    min-height: min-content;
    ol {
      display: flex;
      flex-direction: column;
      gap: 0.4rem;
      flex: 1;
      min-height: 5rem;
      contain: size;
      overflow-y: auto;
    }
    li {
      flex: none;
      align-self: start;
      max-width: 88%;
      padding: 0.3rem 0.7rem;
      background: var(--sunken);
      border-radius: var(--radius);
    }
    .mine {
      align-self: end;
      background: var(--accent-wash);
    }
    .none {
      margin: auto;
      background: none;
    }
    /* Stacked accents must not spill over the name or the neighbours. */
    li p {
      overflow: hidden;
      white-space: pre-wrap;
    }
    [role='status'] {
      position: absolute;
      inset: 1.4rem 1.4rem auto auto;
    }
    form {
      gap: 0.4rem;
    }
  }
`);var Ea=3e3,Ta=500,Oa="To write freely, add each other as friends.",$a=({id:t,by:e,at:n,text:o})=>s("li",{"data-key":t,class:e===g()&&"mine"},s("small",{},s("bdi",{},e===g()?"You":e),s("span",{"aria-hidden":"true"},` · ${er(n)}`)),s("p",{dir:"auto"},o));function Pa(t,e){let n=Kt(`draft.${e}.${g()}`,sessionStorage),r=s("input",{...{"aria-label":"Your message",maxlength:Ta,dir:"auto",autocomplete:"off"},class:"grow",placeholder:"Write a message",value:String(n.read()??"")}),a=()=>n.write(r.value||null);async function i(){let c=r.value;c.trim()&&(await t.send({text:c.trim()}),r.value.startsWith(c)&&(r.value=r.value.slice(c.length)),a())}return L(i,s("div",{class:"inline",oninput:a},r,X("Send")))}function Ca(t,e){let n="",o=e.map(a=>s("button",{class:"button small",onclick:()=>n=a},a)),r=s("div",{class:"buttons",onclick:a=>a.detail>1&&a.preventDefault()},o);return L(()=>t.send({phrase:n}),s("small",{},Oa),r)}function Ma(t,e){let{id:n}=t.game,o=new bn(n,v),r=s("ol",{tabindex:0,"aria-label":"Messages so far","aria-live":"polite"}),[a,i,c]=[s("div"),s("p",{role:"status"}),s("span",{class:"count"})],l=Pa(o,n),m,[d,u]=[!1,-1],f=P=>sr(()=>y("post","/v1/games/{id}/messages/read",{path:{id:n},body:P})),w=le("Mute",()=>Ve.muted.includes(n),P=>f({muted:P})),E=b([wt("message"),c],k,{title:"Messages",class:"talk-button"});async function k(){let[{phrases:P}]=await Promise.all([ut(),o.read()]);if(e.aborted)return;m??=Ca(o,P),d=!0;let I=G("Messages",O=>{let B=b("Close",()=>O(!0));return s("div",{class:"talk stack"},r,a,s("div",{class:"heading"},w.element,B),i)});v(),r.scrollTop=r.scrollHeight,matchMedia("(pointer: fine)").matches&&a.querySelector("input")?.focus(),await I,d=!1}function v(){if(h(),!d)return;let P=r.scrollHeight-r.scrollTop-r.clientHeight<40,I=o.lastId>u&&o.messages.at(-1)?.by===g();if(M(r,o.messages.length?o.messages.map($a):s("li",{class:"none"},"No messages yet.")),M(a,jt(o.phrasesOnly&&m||l)),(P||I)&&(r.scrollTop=r.scrollHeight),document.hidden)return;let O=o.messages.some(({id:B,by:Z})=>B>u&&Z!==g());u=o.lastId,(O||Ve.unread.includes(n))&&f({}).catch(()=>{})}function h(){let P=Ve.unread.includes(n)&&!d;ct(E,{"aria-label":P?"Messages, unread":"Messages"}),F(c,"New").hidden=!P,w.update()}let S=()=>d&&!document.hidden&&o.read().catch(()=>{});Je(h,e);let T=Xt(P=>{P.type==="resync"&&S(),P.type==="message"&&P.gameId===n&&o.take([P.message])});return e.addEventListener("abort",()=>{T(),r.closest("dialog")?.close()}),document.addEventListener("visibilitychange",S,{signal:e}),lt(Ea,e,()=>Jt()||S()),h(),{element:E,update:()=>M(i,Vt(t.game)&&s("b",{},"Your turn"))}}function us(t){let e=null;async function n(){let o=e;if(o===null)return null;try{await Fe(t,o)}catch(r){if($(r,"unauthorized"))return null;throw r}return e=null,o}return async(o,r)=>{let a=await n();if(a!==o)try{let i=await y("patch","/v1/me",{body:{password:o,currentPassword:a??r}});return Ht(i),i}catch(i){if(!Q(i)||(e=o,await n()===null))throw i}}}var Ra="Past games and tournaments will say “Former player” in place of your name, and of any names that you gave to seats. The moves stay, for those you played with. If you leave this off, your name stays in them for all to see.";async function fs(t){await Ft();let e=(await Yo()).filter(n=>_(n).length>0);e.length?await La(e):await Ba(t,await Na())}async function Na(){return(await St(e=>y("get","/v1/tournaments",{query:{mine:!0,cursor:e}}))).filter(({organiser:e,status:n})=>e===g()&&(n==="waiting"||n==="playing")).map(({name:e,status:n,startsAt:o})=>`Your tournament “${e}” ${n==="waiting"&&!o?"will be cancelled":"will go on without an organiser"}.`)}async function Ia(){Ro();try{await Lo()}catch(t){if(!g())return;throw new Error("No answer came, so your account may or may not be deleted. Press Delete again.",{cause:t})}throw new Error("That did not get through, so your account is still here. Press Delete again.")}async function La(t){let e=await j();await G("You are still playing",n=>[s("p",{},"Finish, resign, cancel or leave these games first. Then you can delete your account."),on(se(t),e),Dt(b("Go back",()=>n(!1)))])}function Ba(t,e){let n=At("current-password"),o=rt(!1),r=async()=>{let a={erase:o.checked||void 0};try{await y("delete","/v1/me",{query:a,body:{currentPassword:t?n.value:void 0}})}catch(i){if(Q(i))return Ia();throw $(i,"wrong_status")?new Error("You still have an unfinished game. Look for it in My games.",{cause:i}):ie(i,n)}No(),D(a.erase?"Account deleted. Your name is being erased from past games.":"Account deleted")};return G("Delete your account?",a=>L(()=>Uo(r),s("p",{},"This cannot be undone, and nobody can take your name afterwards."),e.map(i=>s("p",{},s("strong",{},i))),C("Also erase my name",o,Ra),t&&C("Your password",n),Dt(b("Go back",()=>a(!1)),s("button",{class:"button danger"},"Delete"))))}var Rt=t=>y("get","/v1/players/{name}",{path:{name:t}}).catch(e=>{if($(e,"not_found")||$(e,"invalid_request"))return null;throw e});async function Nt(){if(!g())return[];let{items:t}=await y("get","/v1/friends",{query:{limit:200}});return t.map(({name:e})=>e)}async function Wt(){if(!g())return[];let{items:t}=await y("get","/v1/blocks",{query:{limit:200}});return t.map(({name:e})=>e)}var hs=t=>y("put","/v1/blocks/{name}",{path:{name:t}}).catch(e=>{throw at(e)?new Error("You cannot block any more players. Unblock one first."):e}),kn=t=>y("delete","/v1/blocks/{name}",{path:{name:t}});var xn=200,_a=3,ps=t=>["internal","not_found","wrong_status"].some(e=>$(t,e)),Sn=class{damagedCount=0;#e;#t=new Map;async gather(e,n){let{games:o,...r}=this.#e??=await Da(),a=o.filter(({id:u})=>!this.#t.has(u)),i=()=>n(this.#t.size,o.length),c=async()=>{for(let u=a.shift();u;u=a.shift()){e.throwIfAborted();let f={...await this.#n(u),messages:await Fa(u)};this.#t.set(u.id,new Blob([JSON.stringify(f)])),i()}};i();let l=await Promise.allSettled(Array.from({length:_a},c));for(let u of l)if(u.status==="rejected")throw u.reason;let m=`${JSON.stringify(r).slice(0,-1)},"games":[`,d=o.flatMap(({id:u},f)=>[f?`,
`:`
`,this.#t.get(u)??"null"]);return new Blob([m,...d,`
]}
`],{type:"application/json"})}async#n(e){let n={id:e.id};try{let o=await St(r=>y("get","/v1/games/{id}/history",{path:n,query:{cursor:r,limit:xn}}));return{...e,history:o}}catch(o){if(!e.unreadable&&!ps(o))throw o;return this.damagedCount++,{...e,history:null}}}};async function Fa(t){if(!Bo(t)||t.status==="waiting")return[];let e={id:t.id};return(await St(o=>y("get","/v1/games/{id}/messages",{path:e,query:{cursor:o,limit:xn}})).catch(o=>ps(o)?[]:Promise.reject(o))).filter(({by:o})=>o===g())}async function Da(){let[t,e,n]=await Promise.all([y("get","/v1/me"),Nt(),Wt()]),o=await St(i=>y("get","/v1/tournaments",{query:{mine:!0,cursor:i,limit:xn}})),r=[...await ro("active"),...await ro("finished"),...await ro("cancelled")],a=[...new Map(r.map(i=>[i.id,i])).values()];return{savedAt:new Date().toISOString(),profile:t,friends:e,blocks:n,tournaments:o,games:a}}var ro=t=>St(e=>y("get","/v1/games",{query:{status:t,cursor:e,limit:xn}}));async function gs(t){let e=new Sn,n=new AbortController,o=s("progress",{"aria-label":"Games read"}),r=s("p",{},"Finding your games…"),[a,i]=[s("p",{role:"status"}),s("div",{class:"buttons"})];function c(u,f){Object.assign(o,{max:f||1,value:f?u:1}),F(r,f?`${u} of ${ot(f,"game")} read`:"You have no games.")}function l(u,f){F(a,u),F(i,f),f.focus()}function m(u){let f=URL.createObjectURL(u);n.signal.addEventListener("abort",()=>URL.revokeObjectURL(f));let p=e.damagedCount?` The moves of ${ot(e.damagedCount,"game")} could not be read.`:"",w=`${ht.toLowerCase()}-${t}.json`,E=s("a",{class:"button primary",href:f,download:w},"Save the file");l(`Your file is ready.${p}`,E)}async function d(){F(a),F(i),o.hidden=r.hidden=!1;try{let u=await e.gather(n.signal,c);n.signal.aborted||m(u)}catch(u){o.hidden=r.hidden=o.position<0,l(`The download has stopped. ${H(u)}`,b("Try again",d,{class:"primary"}))}}d(),await G("Download my data",u=>[s("div",{class:"stack"},o,r,a),Dt(b("Close",()=>u(!1)),i)]),n.abort()}_e(()=>Ae("unlinked"));function An(t){if(!t)return D("Password saved");let e=b("Link it again",()=>$e(cr()),{class:"link"});ln("unlinked",{text:"Password saved. Single sign-on is no longer linked.",action:e})}async function ws({signal:t}){let e=lr(),n=e&&![A("account"),A("single-sign-on")].includes(e.hash);if(xt("origin")===void 0&&gt("origin",!g()&&n?e:null),!g())return Ua();let o=xt("origin");if(o)return void Ze(o);let[r,{hasProvider:a}]=await Promise.all([y("get","/v1/me"),qn()]),{name:i,hasPassword:c,linked:l=!1}=r;return ja(r,t),s("div",{class:"page narrow"},s("div",{class:"heading"},s("h1",{},i),s("div",{class:"buttons"},s("a",{class:"button",href:A("players",i)},"My profile"),b("Sign out",()=>Ya(c||l)))),a&&za(r),s("section",{class:"card"},Ga(r)),s("section",{class:"card stack start"},s("h2",{},"Turns and invitations"),s("p",{},`While ${ht} is open, a sound can tell you that a game needs you. Alerts come when it is closed too.`),$r()),s("section",{class:"card stack start"},s("h2",{},"Your data"),s("p",{},"One file with your profile, friends, tournaments and every move of your games."),b("Download my data",()=>gs(i))),s("section",{class:"card stack start"},s("h2",{},"Delete account"),s("p",{},"This removes your password, friends and standings. You can have your name erased from past games too."),b("Delete my account",()=>fs(c),{class:"danger"})))}function ja(t,e){async function n(){let o=await y("get","/v1/me").catch(()=>t);!e.aborted&&(o.hasPassword!==t.hasPassword||o.linked!==t.linked)&&await q()}addEventListener("focus",n,{signal:e}),addEventListener("storage",({key:o})=>o===Be("session")&&g()&&n(),{signal:e})}async function Ua(){let{isNameEnough:t}=await qn();return Ct("Welcome",t?"New here? A name is all you need. Played before? Sign in.":"Sign in to play.")}var za=({linked:t,hasPassword:e})=>s("section",{class:"card stack start"},s("h2",{},"Single sign-on"),s("p",{},t?"It is linked, so it lets you in on any device.":"Link it, and it lets you in on any device."),!t&&br("Link single sign-on"),t&&e&&b("Unlink single sign-on",qa),t&&!e&&s("p",{},"It is your only way in. To unlink it, set a password below."));async function qa(){await pt("Unlink single sign-on?","You will then need your password to sign in.","Unlink")&&(await y("delete","/v1/me/identity").catch(t=>{throw Q(t)?new Error("No answer came, so it may still be linked. Try again."):t}),D("Single sign-on unlinked"),await q())}function Wa({hasPassword:t,linked:e}){let n="Saving a password unlinks single sign-on, which you can then link again.";return t?`Your other devices will have to sign in again. ${e?n:""}`:e?`You do not need one. ${n}`:"For now your name lives in this browser alone. With a password you can sign in anywhere."}function Ga(t){let{name:e,hasPassword:n,linked:o}=t,[r,a]=[At("current-password"),At("new-password")],i=us(e);function c(m){return Q(m)?new Error("No answer came, so it may not be saved. Press Save password again."):an(m,a)??ie(m,n?r:a)}async function l(){try{let m=await i(a.value,n?r.value:void 0);An(m?m.unlinked:o)}catch(m){if(n||!$(m,"forbidden"))throw c(m);D("You have set a password in another tab. Enter it here to change it.","error")}await q()}return L(l,s("h2",{},n?"Change password":"Set a password"),s("p",{},Wa(t)),s("input",{hidden:!0,autocomplete:"username",value:e}),n&&C("Current password",r),C("New password",a,"At least 8 characters."),s("div",{class:"buttons"},X("Save password")))}async function Ya(t){!t&&!await pt("Sign out for good?","You have no password, so you could never sign in under this name again.","Sign out")||await Io(Ft())}var En="A blocked player cannot invite you, join your games or meet you in a quick match.",so=t=>s("a",{class:"button",href:`${A("new")}?invite=${encodeURIComponent(t)}`},"Challenge"),ys=(t,...e)=>s("li",{"data-key":t},s("a",{class:"grow",href:A("players",t)},s("strong",{},t)),e);async function vs(){if(!g())return Ct("Friends","Keep a list of friends to challenge and to rank yourself against.");let t=s("div",{class:"stack",tabindex:-1}),e=s("input",{required:!0,autocomplete:"off"}),n=c=>async()=>{await c(),await a(),t.focus({preventScroll:!0})},o=c=>{let l=n(()=>y("delete","/v1/friends/{name}",{path:{name:c}}));return ys(c,so(c),b(wt("close"),l,{class:"quiet","aria-label":`Remove ${c}`}))},r=c=>ys(c,b("Unblock",n(()=>kn(c)),{"aria-label":`Unblock ${c}`}));async function a(){let[c,l]=await Promise.all([Nt(),Wt()]),m=c.filter(d=>!l.includes(d)).map(o);M(t,m.length?s("ul",{class:"rows"},m):z("You have not added anyone yet."),l.length>0&&[s("h2",{},"Blocked"),s("p",{},En),s("ul",{class:"rows"},l.map(r))])}let i=async()=>{let c=await Rt(e.value);if(!c)throw new J(e,ee(e.value));if(c.name===g())throw new J(e,"That is you.");if((await Wt()).includes(c.name))throw new J(e,`You have blocked ${c.name}. Unblock them below first.`);await y("put","/v1/friends/{name}",{path:{name:c.name}}).catch(l=>{throw at(l)?new J(e,"Your list is full. Remove a friend first."):l}),e.value="",await a()};return await a(),V("Friends",L(i,s("div",{class:"inline"},C("Add a friend by name",e),X("Add"))),t)}function he(t,e,n,o){let r=o?[{text:"All",href:o,isCurrent:!e}]:[],a=Xo(t).map(c=>{let l=c.family===e?.family;return{text:c.familyTitle,href:n(l?e.kind:c.kind),isCurrent:l}}),i=(e?Jo(t,e):[]).map(c=>({text:c.title,href:n(c.kind),isCurrent:c===e}));return s("div",{class:"kind-tabs"},t.length>1&&st("Game",[...r,...a]),i.length>1&&s("div",{class:"switches"},st("Version",i)))}async function Ka(t){try{return await y("post","/v1/games/{id}/join",{path:{id:t}})}catch(e){let n=await y("get","/v1/games/{id}",{path:{id:t}});if(!_(n).length)throw e;return n}}function Ha(t,e,n){let o=e?0:t.seats.filter(({type:l})=>l==="open").length,r=e?"Gone":_(t).length>0&&"Seated",a=kt(t)?s("a",{class:"button",href:A("game",t.id)},"Join…"):b("Join",async()=>await dt()&&re(await Ka(t.id))),i=r?s("span",{class:"tag"},r):a,c=s("small",{},o>0&&`${ot(o,"seat")} free`);return s("li",{"data-key":t.id},fr(t,n),s("div",{class:"join"},s("div",{},i),c))}function bs(t,e){let n=new Map,o=s("ul",{class:"rows lobby",hidden:!0}),r=z("Nobody is waiting just now. Why not open a table?"),a=b("Show more",()=>d({extend:!0}),{class:"more",hidden:!0}),[i,c]=[1,0],l=1/0;async function m(u){let f=[],p,w=()=>Date.parse(f.at(-1)?.createdAt??"")>l;do{let{items:E,nextCursor:k}=await y("get","/v1/lobby",{query:{kind:e,cursor:p}});f.push(...E),p=k??void 0}while(p&&(--u>0||w()));return{tables:f,hasMore:!!p}}async function d({extend:u=!1}={}){let f=++c;u&&i++;let{tables:p,hasMore:w}=await m(i);if(f!==c&&!u)return;let[E,k]=[u||a.hidden,n.size];for(let h of p.filter(({id:S})=>E||n.has(S)))n.set(h.id,h),l=Math.min(l,Date.parse(h.createdAt));let v=[...n.values()].map(h=>Ha(h,!p.includes(h),t));M(o,v).hidden=!n.size,r.hidden=n.size>0,u&&o.children[k]?.querySelector("a")?.focus({preventScroll:!0}),E&&(a.hidden=!w)}return{element:s("div",{class:"stack"},o,r,a),refresh:d}}var Va=5e3;async function ks({subject:t,signal:e}){let n=await j(),o=t?await ft(t):void 0,r=o?.kind,{element:a,refresh:i}=bs(n,r);return await i(),lt(Va,e,()=>document.hidden||i().catch(()=>{})),s("div",{class:"page narrow"},s("div",{class:"heading"},s("h1",{},"Lobby"),s("a",{class:"button primary",href:`${A("new",r)}?public`},"Open a table")),he(n,o,c=>A("lobby",c),A("lobby")),a)}var Ja=5e3;async function Ss({signal:t}){let e=g();if(!e)return Ct("My games","Your games and invitations will be listed here.");let[n,o]=await Promise.all([j(),xe(e),Go()]),[r,a]=[s("div"),s("div",{},o)],i=$t(),c=!1,l=async()=>{let d=await xe(e,a.querySelectorAll("li").length+1),u=a.querySelector("a:focus")?.getAttribute("href");[...F(a,d).querySelectorAll("a")].find(({hash:p})=>p===u)?.focus({preventScroll:!0}),c=!1};function m(d){let u=s("a",{class:"button primary",href:A("")},"Choose a game");M(r,d.length?on(se(d),n):z("You are not in a game just now.",u)),c||=i.some(({id:f})=>!d.some(p=>p.id===f)),i=d,c&&l().catch(()=>{})}return m(i),qe({onGames:m,maxAge:Ho(Ja)},t),Je(()=>[r,a].forEach(ur),t),dr(r,t),V("My games",s("section",{class:"stack","aria-label":"In play"},s("h2",{},"In play"),r),s("section",{class:"stack","aria-label":"Finished"},s("h2",{},"Finished"),a))}function Xa({enum:t,minimum:e,maximum:n},o){if(t){let a=U(Object.fromEntries(t.map(i=>[i,te(i)])),String(o));return{control:a,read:()=>a.value}}if(typeof o=="boolean"){let a=rt(o);return{control:a,read:()=>a.checked}}let r=s("input",{type:"number",required:!0,min:e,max:n,value:Number(o)});return{control:r,read:()=>r.valueAsNumber}}var Za=t=>t.replace(/`(.*?)`/g,(e,n)=>`“${te(n)}”`);function Tn(t,e){let n=Qo(t).map(([r,a])=>({key:r,help:a.description,...Xa(a,e[r]??a.default)})),o=n.map(({key:r,control:a,help:i})=>C(te(r),a,i&&Za(i)));return{element:s("div",{class:"fields"},o),read:()=>Object.fromEntries(n.map(({key:r,read:a})=>[r,a()]))}}var Qa={easy:"Computer, easy",medium:"Computer, medium",hard:"Computer, hard",here:"Someone at this screen",open:"Anyone with the link",invited:"Invite by name"},io=({sitter:t,name:e})=>t==="invited"||t==="here"&&e.trim()!=="",xs=({sitter:t})=>t==="open"||t==="invited",tc=(t,e)=>t.trim().localeCompare(e.trim(),"en",{sensitivity:"accent"})===0;async function ec(t){let e=await Rt(t);return e?e.name===g()?"That is you. To take two seats, choose “Someone at this screen”.":null:ee(t)}function nc({sitter:t,name:e},n){return t==="easy"||t==="medium"||t==="hard"?{bot:t}:t==="here"?{player:n,label:e.trim()||void 0}:t==="invited"?{player:e}:{open:!0}}function oc(t,e){return e?t%e===0?"Your partner":e>2?`Opponent, team ${t%e+1}`:"Opponent":""}function As({minSeats:t,maxSeats:e,teams:n},o,r,a){let i=n&&t%n===0?n:1,c=r.guests.slice(0,e-e%i-1),l=c.at(-1)?.sitter==="open"?"open":"medium";for(;c.length<t-1||(c.length+1)%i;)c.push({sitter:l,name:""});r.guests.push(...c.slice(r.guests.length));let m=s("ol",{class:"seat-picks"}),d=b(i>1?"Add a player to each team":"Add a player",()=>{for(let k=0;k<i;k++)c.push({sitter:c.at(-1)?.sitter??"medium",name:""});p(),m.lastElementChild?.querySelector("select")?.focus()});function u(k,v){let h=`Player ${v+2}`,S=oc(v+1,n),T=U(Qa,k.sitter,{"aria-label":S?`${h}: ${S}`:h}),P=v+1-(v+1)%i,I=Array.from({length:i},(it,Bt)=>`Player ${P+Bt+1}`),O=s("input",{"aria-label":`${h}’s name`,value:k.name,autocomplete:"off"}),B=()=>{Object.assign(k,{sitter:T.value,name:O.value});let it=k.sitter==="invited";ct(O,{hidden:!it&&k.sitter!=="here",required:it,list:it&&"friends",placeholder:it?`Their name in ${ht}`:"Their name (optional)"})},Z=()=>{c.splice(P-1,i),p(),d.focus()};return B(),s("li",{oninput:B},mt(v+1),s("div",{class:"grow"},S&&s("small",{"aria-hidden":"true"},S),T,O),c.length>=t&&P>0&&b(wt("close"),Z,{class:"quiet","aria-label":`Remove ${Qt(I)}`}))}function f(){F(m,s("li",{},mt(0),s("strong",{},g()??"You")),c.map(u)),d.hidden=c.length+i>=e}function p(){r.guests=c,f(),a()}let w=(k,v)=>new J(m.querySelectorAll("input")[k]??m,v);f();let E=o.map(k=>s("option",{value:k}));return{element:s("div",{class:"stack start"},m,d,s("datalist",{id:"friends"},E)),hasRivals:()=>c.length>0&&n!==1,hasOpenSeat:()=>c.some(({sitter:k})=>k==="open"),isAnyOnline:()=>c.some(xs),isAllOnline:()=>c.every(xs),async check(){for(let[k,v]of c.entries()){if(!io(v))continue;if(c.slice(0,k).some(T=>io(T)&&tc(T.name,v.name)))throw w(k,"Another seat has that name already.");let S=v.sitter==="invited"&&await ec(v.name);if(S)throw w(k,S)}},explain(k){let[v,h]=at(k)?.match(/^seats(?:\[(\d+)\])?/)??[];if(!v)return k;if(h)return w(Number(h)-1,or);let S=c.findLastIndex(T=>io(T)&&H(k).includes(T.name.trim()));return w(S,"That name is kept for a computer, the site or another seat. Try another.")},read(){let k=g()??"";return[{player:k},...c.map(v=>nc(v,k))]}}}function Es(t,e,n,o){let r=rt(!1),a=C(t,r,e),i=a.querySelector("small");return r.addEventListener("input",()=>n[o]=r.checked),{element:a,control:r,update(c){r.disabled=c!==null,r.checked=c===null&&!!n[o],i&&(i.textContent=c??e)}}}function Ts({diceCount:t,maxSeats:e},n){let o=Pr(n.timing??{}),a=U({"":"As usual for this game",given:"As listed",random:"Drawn at random"},n.order??""),i=rt(!!n.ownDice),c=Es("List in the lobby","Anyone may take an open seat.",n,"isPublic"),l=Es("Rated","The result moves each player’s rating.",n,"isRated"),m=()=>t>0&&i.checked;function d(){n.timing=o.read(),n.order=a.value==="given"||a.value==="random"?a.value:void 0,n.ownDice=i.checked}function u({hasRivals:f,isAllOnline:p,hasHouseRules:w}){return f?p?w?"Only with the standard rules.":o.read().untimed?"Only with a clock.":m()?"Not with your own dice.":n.order==="given"?"Only if the order of play is drawn at random.":null:"Not with a computer or a shared screen.":"Only with somebody to play against."}return{element:s("div",{class:"fields",oninput:d},o.element,e>1&&[C("Order of play",a),c.element,l.element],t>0&&C("Use our own dice",i,"Roll real dice and enter what they show.")),update(f){c.update(f.hasOpenSeat?null:"Only with a seat for “Anyone with the link”."),l.update(u(f))},read:f=>({...o.read(f),autoClaim:ce(o.read()),order:n.order,dice:m()?"manual":void 0,public:c.control.checked,rated:l.control.checked})}}var ao=null;async function Os({subject:t,query:e,signal:n}){n.addEventListener("abort",()=>{let m=Ut();(m.page!=="new"||String(m.query)!==String(e))&&(ao=null)});let o=await j(),r=await ft(t||(o[0]?.kind??""));if(!o.includes(r))throw new Error(`This site does not offer new games of ${r.title}.`);let[a,i,c]=await Promise.all([Ge(r),Nt().catch(()=>[]),ao??xt("draft")??sc(e)]);if(n.aborted)return null;ao=c,gt("draft",c);let l=e.size?`?${e}`:"";return s("div",{class:"page"},s("h1",{},`New game of ${r.title}`),he(o,r,m=>A("new",m)+l),s("div",{class:"columns"},s("div",{class:"card"},rc(r,i,c)),s("section",{class:"card stack"},oe(r,a),s("h2",{},"How to play"),He(a))))}var co=(t,e)=>s("fieldset",{},s("legend",{},t),e);function rc(t,e,n){let o=As(t,e,n,i),r=Tn(t,n.optionsByKind[t.kind]??{}),a=Ts(t,n.terms);function i(){n.optionsByKind[t.kind]=r.read();let m=Ye({options:r.read()},t).length>0;a.update({hasRivals:o.hasRivals(),hasOpenSeat:o.hasOpenSeat(),isAllOnline:o.isAllOnline(),hasHouseRules:m})}async function c(){if(await dt()){await o.check();try{let m={kind:t.kind,seats:o.read(),options:r.read()};re(await Tr({...m,...a.read(o.isAnyOnline())}))}catch(m){throw o.explain(m)}}}let l=L(c,co("Players",o.element),r.element.childElementCount>0&&co("Rules",r.element),co("Table",a.element),X("Create game"));l.addEventListener("input",i);for(let m of["change","click"])l.addEventListener(m,()=>gt("draft",n));return i(),l}async function sc(t){let[e,n,o]=[t.get("like"),t.get("invite"),t.has("public")];return e?ic(await y("get","/v1/games/{id}",{path:{id:e},isAnonymous:!0})):{guests:[n?{sitter:"invited",name:n}:{sitter:o?"open":"medium",name:""}],terms:{isPublic:o},optionsByKind:{}}}function ic(t){let e=bt(t,g())[0]??0,n=t.clock?{clock:{seconds:t.clock.seconds,increment:t.clock.increment}}:{turnSeconds:t.turnSeconds??void 0,untimed:!t.turnSeconds};return{guests:(kt(t)?[...t.seats.slice(e+1),...t.seats.slice(0,e)]:t.seats.toSpliced(e,1)).map(ac),terms:{timing:n,ownDice:t.dice==="manual",isRated:t.rated},optionsByKind:{[t.kind]:{...t.options}}}}function ac(t){return t.type==="bot"?{sitter:t.level,name:""}:t.type==="open"||cn(t.player)?{sitter:"invited",name:""}:t.player===g()?{sitter:"here",name:t.name}:{sitter:"invited",name:t.player}}function On(t,e,{isRated:n=!0}={}){let o=[...t.map(r=>s("th",{scope:"col",class:r==="Rank"&&"rank"},r)),...["Played","Won","Drawn",...n?["Rating"]:[]].map(r=>s("th",{scope:"col",class:`figure ${r.toLowerCase()}`},r))];return s("table",{class:"scores"},s("thead",{},s("tr",{},o)),e)}var $n=({played:t,won:e,drawn:n,rating:o},{isRated:r=!0}={})=>Object.entries({played:t,won:e,drawn:n,...r&&{rating:nr(o)}}).map(([a,i])=>s("td",{class:`figure ${a}`},i));function Pn({rank:t,name:e,note:n},...o){let r=e===g(),a=[r&&"you",n].filter(Boolean).join(", ");return s("tr",{class:r&&"mine","aria-current":r&&"true"},s("td",{class:"rank"},t),s("th",{scope:"row"},Sr(e),a&&[" ",s("small",{},a)]),...o)}var cc={played:0,won:0,drawn:0,rating:null};async function $s({subject:t}){let[e,n,o,r]=await Promise.all([Rt(t),j(),Nt(),Wt()]);if(!e)throw new Error(ee(t));let{name:a,createdAt:i,standings:c,program:l}=e,m=r.includes(a),d=n.map(({kind:f,title:p})=>s("tr",{},s("th",{scope:"row"},s("a",{href:A("rankings",f)},p)),$n(c[f]??cc))),u=new Date(i).toLocaleDateString("en-GB",{dateStyle:"long"});return s("div",{class:"page narrow"},s("div",{class:"heading"},s("div",{},s("h1",{},a),s("small",{},`Playing since ${u}`)),a!==g()&&s("div",{class:"buttons"},!m&&[g()&&mc(a,o.includes(a)),so(a)],g()&&lc(a,m))),l&&s("p",{},"This player is a program. It is in no ranking, and its games change nobody’s rating."),m&&s("p",{},`You have blocked ${a}. ${En}`),On(["Game"],s("tbody",{},d)),g()&&s("section",{class:"stack"},s("h2",{},"Finished games"),await xe(a)))}var lc=(t,e)=>b(e?"Unblock":"Block",async()=>{if(e)await kn(t);else if(await pt(`Block ${t}?`,`${En} Games under way go on.`,"Block"))await hs(t);else return;await q()});function mc(t,e){let n=()=>e?"Remove friend":"Add friend",o=b(n(),async()=>{await y(e?"delete":"put","/v1/friends/{name}",{path:{name:t}}),e=!e,o.textContent=n()});return o}var dc=2e4,uc="A search ends when you start another game, or are away for a while.";async function Ps({subject:t,signal:e}){if(!g())return Ct("Quick match","Once we know who you are, we will find you a game.");let n=await ft(t),o=await Ge(n);if(e.aborted)return null;let r=s("div",{class:"stack centred",role:"status"}),a=c=>{let l=c?"No quick match for now":"The search has ended";F(r,hc(l,c?H(c):uc)),en(l)},i=c=>M(r,fc(n,c));try{let c=await pc(n,e);i(c),c.status==="waiting"?await gc(c,e,i,a):c.status==="cancelled"?a():e.aborted?await lo(c):Cs(c)}catch(c){if(!$(c,"too_many_requests"))throw c;e.aborted||a(c)}return s("div",{class:"page narrow"},s("div",{class:"card stack centred"},oe(n,o),r))}function fc({title:t,teams:e},n){let[o,r]=[n.seats.length,n.seats.filter(({type:i})=>i==="player").length],a=e===1?"a partner":"an opponent";return[s("h1",{},`Looking for ${o>2?"players":a}`),s("div",{class:"searching","aria-hidden":"true"},s("i"),s("i"),s("i")),o>2&&s("strong",{},`${r} of ${o} players`),s("p",{},`${t} · ${Ke(n)}`),s("small",{},`The game starts as soon as ${o>2?"enough people ask":"someone else asks"} for a quick match.`),s("a",{class:"button",href:A("")},"Stop looking")]}var hc=(t,e)=>[s("h1",{},t),s("p",{},e),b("Look again",q,{class:"primary"})];async function pc({kind:t},e){let n=xt("key")??Co();gt("key",n);let o={kind:t,autoClaim:!0,dice:await ze()},r=()=>e.aborted||gt("key",null),a=await y("post","/v1/matchmaking",{body:o,idempotencyKey:n}).catch(i=>{throw $(i,"key_reused")&&r(),i});return r(),a}function Cs(t){Un(t.id),Ft(),qo(t),location.replace(A("game",t.id))}async function lo({id:t,version:e}){let n=await y("get","/v1/games/{id}",{path:{id:t}}).catch(()=>null);if(n?.status==="waiting"&&n.creator===g()&&n.version>e){let o={version:n.version};await y("post","/v1/games/{id}/cancel",{path:{id:t},body:o}).catch(()=>lo(n))}n?.status!=="playing"||!_(n).length||(D("Too late to stop looking: the game has begun, and the clock is running."),mr()||re(n))}async function gc(t,e,n,o){let{id:r,kind:a}=t,i=()=>Ft(r);jn(t);let c=!1,l=()=>i().then(()=>c?void 0:lo(t));if(e.aborted)return void l();e.addEventListener("abort",l),addEventListener("pagehide",i,{signal:e});let m=await Vo.open(r,e).catch(w=>{throw i(),w});if(e.aborted)return;let d=new AbortController,u;m.onChange=()=>{let{game:w}=m,[E,k]=[jo(w),_(w).length>0];if(w.status==="waiting"&&k)return void(d.signal.aborted||n(w));if(m.onChange=()=>{},c=!0,d.abort(),w.status!=="cancelled"&&k)return Cs(w);Un(r);let v=w.creator===g()&&w.events.some(({seat:h})=>h!==null);E&&k&&!Ot(w)&&!v?q():o(u)},m.onChange();let f=async()=>{let w=await y("post","/v1/matchmaking",{body:{kind:a,gameId:r}});w.status==="waiting"&&!e.aborted&&jn(w),await m.accept(w)},p=w=>{if($(w,"forbidden"))return m.refresh();if(!$(w,"too_many_requests"))return Xe(w);d.abort(),i(),e.aborted||o(u=w)};lt(dc,AbortSignal.any([e,d.signal]),()=>f().catch(p))}var Ms=10;function wc(t,e={}){let n=({kind:o})=>e[o]?.played??0;return t.toSorted((o,r)=>n(r)-n(o))[0]?.kind??""}function yc({program:t},e,{title:n}){return t?"You have no rank, because programs are not ranked.":`You have no rank here yet, because you have not finished a ${e==="rating"?`rated game of ${n}`:`game of ${n}`} that counts.`}async function Rs({subject:t,query:e}){let n=g(),[o,r,{publicSite:a}]=await Promise.all([j(),n?Rt(n):null,ut()]),i=await ft(t||wc(o,r?.standings)),{kind:c}=i,l=!We(i),m=e.get("by")==="rating"&&l?"rating":"wins",d=e.get("friends")==="true"&&g()!==null,u={kind:c,by:m,friends:d},f=O=>`${A("rankings",O.kind)}?by=${O.by}&friends=${O.friends}`,p=(O,B)=>{let Z=f({...u,...B});return{text:O,href:Z,isCurrent:Z===f(u)}},w=r?.standings[c],E=!r?.program&&(m==="rating"?typeof w?.rating=="number":!!w?.played),k=E&&!e.has("top")?r?.name:void 0,v=O=>y("get","/v1/rankings/{kind}",{path:{kind:c},query:{by:m,friends:d,...O}}),h=await v(k?{around:k,limit:Ms}:{}).catch(O=>{if(k&&$(O,"not_found"))return v({});throw O}),S=s("tbody"),T=await Qe(async O=>O?v({cursor:O}):h,O=>Pn(O,$n(O,{isRated:l})),{container:S,frame:On(["Rank","Player"],S,{isRated:l}),empty:z(`Nobody here has finished a ${m==="rating"?"rated ":""}game of this yet.`)}),P=S.querySelector(".mine"),I=!k||h.items.findIndex(({name:O})=>O===k)<Ms/2;return k&&setTimeout(()=>P?.scrollIntoView({block:"nearest"})),V("Rankings",he(o,i,O=>f({...u,kind:O})),s("div",{class:"heading switches"},l&&st("Order",[p("Wins",{by:"wins"}),p("Rating",{by:"rating"})]),g()&&st("Among",[p("Everyone",{friends:!1}),p("Friends",{friends:!0})])),!I&&s("a",{class:"button link",href:`${f(u)}&top`},"Go to the top"),E&&!k&&!P&&s("a",{class:"button link",href:f(u)},"Go to my place"),r&&!E&&s("p",{},yc(r,m,i)," ",zn(a)),T,(!r||E)&&s("small",{},zn(a)))}async function Ns({signal:t}){try{let e=await Ur();return e?await(g()?xc:bc)({idToken:e,signal:t}):!g()||un()?mo(de):(pe(t),null)}catch(e){return vc(e)?mo(e.status===0?e.message:ue,q):$(e,"forbidden")?(Qn(),V("You cannot sign in",z(H(e),b("Go home",()=>location.replace(A("")))))):mo(H(e))}}var vc=t=>t instanceof Yt&&(t.status===0||t.status>=500),Is=()=>un()??{hash:A("account"),notes:{}};function pe(t,e=!!g()){let{hash:n,notes:o}=Is();t?.aborted||Ze({hash:n,notes:{...o,pressed:e&&o.pressed}}),Qn()}var mo=(t,e=()=>$e(Is()))=>V(g()?"Nothing was linked":"You are not signed in",z(t,b("Try again",e,{class:"primary"}),b("Go back",()=>pe()))),Ls=t=>s("div",{class:"buttons"},X(t),b("Cancel",()=>pe()));async function Bs({idToken:t,signal:e},n){let o=await De({idToken:t,name:n}).catch(r=>{throw $(r,"unauthorized")?new Error(de):r});pe(e,!0),Ht(o)}async function bc(t){try{return await Bs(t),null}catch(e){if($(e,"not_found"))return Sc(t);if($(e,"identity_unlinked"))return kc(H(e));throw e}}var kc=t=>V("Single sign-on was unlinked",z(t,b("Use my password",Wn,{class:"primary"}),b("Go back",()=>pe())));async function _s(){Dr(),await q()}function Sc(t){let e=sn(),o=L(()=>Bs(t,e.value).catch(r=>{if(H(r)===de)return _s();throw vr(r,e)}),C("Your name",e,"Other players will see it, and it cannot be changed."),b("I already have a password",Wn,{class:"link"}),Ls("Continue"));return V("What shall we call you?",s("div",{class:"card"},o))}async function xc({idToken:t,signal:e}){let{name:n,hasPassword:o}=await y("get","/v1/me"),r=At("current-password");async function a(){try{let c={idToken:t,currentPassword:o?r.value:void 0};await y("post","/v1/me/identity",{body:c})}catch(c){if($(c,"forbidden")&&H(c).startsWith("idToken:"))return _s();throw $(c,"unavailable")?new Error(ue,{cause:c}):$(c,"wrong_status")?new Error("That single sign-on already belongs to another player here.",{cause:c}):ie(c,r)}pe(e),D("Single sign-on linked")}let i=L(a,s("p",{},`The single sign-on that you have just used will then let you in as ${n}, on any device.`),o&&C(`Your ${ht} password`,r),Ls("Link"));return V("Link your account?",s("div",{class:"card"},i))}var Ac=1e3,Ec=4e3,Tc=3e4,Oc=200,vt=({standings:t})=>t.find(({name:e})=>e===g()),Y=({organiser:t})=>t===g(),It=({status:t})=>t==="waiting"||t==="playing",ge=t=>It(t)&&t.round<t.rounds&&["left","absent"].includes(vt(t)?.withdrawnBecause??""),$c=(t,e)=>St(n=>y("get","/v1/tournaments/{id}/pairings",{path:{id:t},query:{round:e,cursor:n,limit:Oc}})),Cn=class t{pairings=[];wantsEveryRound=!1;isOffline=!1;onChange=()=>{};#e=Date.now();#t=0;#n=0;constructor(e){this.tournament=e}static async open(e,n,o){let r=!1,a=Xt(c=>{(c.type==="resync"||c.type==="tournament"&&c.id===e)&&(r=!0)});n.aborted&&a(),n.addEventListener("abort",a);let i=new t(await y("get","/v1/tournaments/{id}",{path:{id:e}}));return i.wantsEveryRound=o,i.pairings=await i.#o(i.tournament),lt(Ac,n,()=>{document.hidden||i.#t||!(r||i.#r())||(r=!1,i.refresh())}),i}change(e){return e({id:this.tournament.id}).finally(()=>this.refresh())}async refresh(){let e=++this.#n;this.#e=Date.now(),this.#t++;try{let n=await y("get","/v1/tournaments/{id}",{path:{id:this.tournament.id}}),o=await this.#o(n);e===this.#n&&([this.tournament,this.pairings,this.isOffline]=[n,o,!1])}catch{this.isOffline=!0}this.#t--,this.onChange()}async#o({id:e,round:n}){return n?$c(e,this.wantsEveryRound?void 0:n):[]}#r(){let e=Jt()&&(Y(this.tournament)||vt(this.tournament)),n=this.isOffline||It(this.tournament)&&!e;return Date.now()-this.#e>=(n?Ec:Tc)}};var Pc=4,uo={roundRobin:"Everyone plays everyone",swiss:"Swiss"};function we(t){let e=["","¼","½","¾"][t%1*4];return e?`${Math.floor(t)||""}${e}`:String(t)}function Mn({status:t,round:e,rounds:n,startsAt:o}){return t==="playing"?`Round ${e} of ${n}`:t!=="waiting"?t==="finished"?"Finished":"Cancelled":o?`Starts ${new Date(o).toLocaleString("en-GB",{dateStyle:"medium",timeStyle:"short"})}`:"Not started"}var Rn=(t,e)=>[e?.title??te(t.kind),uo[t.system],ot(t.players,"player"),Ke({...t,customPosition:!1}),...e?Ye(t,e):[],`organised by ${t.organiser}`].join(" · ");function ye({standings:t,round:e,rounds:n},o){let r=t.filter(({rank:l,withdrawnBecause:m})=>l===1&&m!=="removed").filter(({points:l,withdrawn:m})=>l>0||!m).map(({name:l})=>l),a=[...r.filter(l=>l===o).fill("You"),...r.filter(l=>l!==o)],i=a.length>Pc?ot(a.length,"player"):Qt(a)||"Nobody",c=e<n?` It ended after round ${e}, as no more games could be paired.`:"";return`${i} ${a.length>1?"share first place":"won the tournament"}.${c}`}var Fs=({system:t})=>"A win is 1 point and a draw ½. The tie-break adds up the points of those you beat, and half of those you drew with."+(t==="swiss"?" A round without a game counts as one against somebody with your own points.":"");var Cc=3e3,Mc=2e4,Rc=50,be=new Map,Lt=new Set,ve=new Map;function fo(t,e){let n=ae.read()??{};n[t]!==e&&ae.write(Object.fromEntries(Object.entries({...n,[t]:e}).slice(-Rc)))}var ho=t=>fo(t,"left");function Nc(t){let[{id:e,status:n},o,r]=[t,`“${t.name}”`,vt(t)];return!r&&ae.read()?.[e]==="entered"?["out",`You are no longer entered in ${o}.`]:!r&&!Y(t)?["out"]:n==="cancelled"?[n,`${o} was cancelled.`]:n==="finished"?[n,`${o} is over. ${ye(t,g())}`]:r?.withdrawnBecause==="removed"?["removed",`The organiser has removed you from ${o}.`]:r?.withdrawnBecause==="absent"?["absent",`You missed your game in ${o}, and were withdrawn.`]:[r?.withdrawnBecause??(r?"entered":"out")]}var Ds=t=>Ut().page==="tournament"&&Ut().subject===t;async function Ic(t){Lt.add(t),Nn(await y("post","/v1/tournaments/{id}/join",{path:{id:t}})),D("You are back in the tournament.")}function js(t){let{id:e}=t,[n,o]=Nc(t);if((!o||Ds(e)&&n!=="out"&&!document.hidden)&&fo(e,n),!o||ae.read()?.[e]===n)return void(ve.delete(e)&&Ae(e));let r=`${o} ${ge(t)}`;if(ve.get(e)===r)return;ve.set(e,r);let a=ge(t)?{action:b("Join again",()=>Ic(e),{class:"small primary"})}:{link:{text:"See the tournament",href:A("tournament",e)}};ln(e,{text:o,...a,onDismiss:()=>fo(e,n)})}function Nn(t){g()&&(js(t),vt(t)||Y(t)?be.set(t.id,{tournament:t,readAt:Date.now()}):be.delete(t.id))}async function Us(t){let e=g();Lt.delete(t);try{let n=await y("get","/v1/tournaments/{id}",{path:{id:t}});g()===e&&Nn(n)}catch(n){$(n,"not_found")?ho(t):g()===e&&Lt.add(t)}}var Lc=t=>Ds(t)&&!document.hidden||$t().some(({tournament:e})=>e===t);function zs(t){for(let[e,{tournament:n,readAt:o}]of be)It(n)&&Date.now()-o>=t&&Lt.add(e)}function Bc(t){for(let e of t)be.has(e)||Lt.has(e)?Lt.add(e):Us(e)}setInterval(()=>{Jt()||zs(Mc);for(let t of[...Lt])Lc(t)||Us(t)},Cc);Xt(({type:t})=>t==="resync"&&zs(0));ae.onChangeElsewhere(()=>be.forEach(({tournament:t},e)=>ve.has(e)&&js(t)));_e(()=>{ve.forEach((t,e)=>Ae(e));for(let t of[be,Lt,ve])t.clear()});var _c={left:"left",absent:"did not turn up",removed:"removed"},qs=10,po=t=>s("span",{class:"unseen"},t);function go({standings:t},e=[]){let n=[s("th",{scope:"col"},"Rank"),s("th",{scope:"col"},"Player"),s("th",{scope:"col",class:"figure"},"Points"),...e.map(({heading:i})=>s("th",{scope:"col",class:"met"},i)),s("th",{scope:"col",class:"figure"},"Tie-break")],o=t.map(({rank:i,name:c,points:l,tieBreak:m,withdrawnBecause:d})=>Pn({rank:d==="removed"?"–":i,name:c,note:d&&_c[d]},s("td",{class:"figure points"},we(l)),e.map(({cell:u})=>u(c)),s("td",{class:"figure"},we(m)))),r=s("table",{},s("thead",{},s("tr",{},n)),s("tbody",{},o)),a=[r.querySelector("sup")&&"* Not played.",r.querySelector("s")&&"Struck out: a player withdrew before playing half, so this adds nothing to their opponent’s points."].filter(Boolean);return[s("div",{class:"sheet-of-results",role:"region","aria-label":"Results",tabindex:0},r),a.length>0&&s("small",{"data-key":"key"},a.join(" "))]}function In({standings:t}){if(!t.length)return s("p",{class:"empty"},"Nobody has joined yet.");let e=t.map(({name:n})=>s("li",{class:"tag"},n));return s("ul",{class:"entrants","aria-label":"Players"},e)}var wo=({players:t},e)=>t.find(n=>n!==e);function Ws(t,e,n){if(!t)return s("td",{class:"met"});let o=t.points?.[t.players.indexOf(e)],r=t.counts===!1,a=o===void 0?["…",po("playing")]:[we(o),!t.played&&s("sup",{},"*")],i=r?s("s",{},a,po("does not count")):a,c=t.gameId?s("a",{href:A("game",t.gameId)},i):i;return s("td",{class:o===1&&!r?"met won":"met"},c,n)}var Fc=({standings:t},e)=>t.map(({name:n})=>{let o=e.filter(({players:r})=>r.includes(n));return{heading:s("span",{class:"upright"},n),cell:r=>r===n?s("td",{class:"met self"}):Ws(Ln(o,r),r)}}),Dc=({round:t},e,n)=>Array.from({length:t},(o,r)=>{let a=e.filter(({round:i})=>i===r+1);return{heading:[n?po("Round "):"Round ",r+1],cell(i){let c=Ln(a,i);return Ws(c,i,c&&!n&&s("small",{},wo(c,i)??"sat out"))}}}).slice(n?-qs:0),Ln=(t,e)=>t.find(({players:n})=>n.includes(e));function Bn(t,e,n=!1){let o=t.system==="swiss"||n&&t.players>qs;return go(t,(o?Dc:Fc)(t,e,n))}var jc={left:"You have left this tournament.",absent:"Your time ran out before you played, so you were withdrawn.",removed:"The organiser has removed you from this tournament."},yo=({tournament:t,pairings:e})=>Ln(e.filter(({round:n})=>n===t.round),g()??"");function Uc(t){return Y(t)&&t.players<2?"It needs two players or more. Send them the link below.":vt(t)?`You are in. Keep ${ht} open, and you will be taken to each game as it starts.`:Y(t)?"Start when everybody is in. Join if you want to play too.":t.takesEntries?"Join, and you will be taken to each game as it starts.":"It is full."}function zc(t,e){if(!e)return"You have no game in this round.";let[n,o]=[wo(e,t),e.points?.[e.players.indexOf(t)]];if(o===void 0)return`You are playing ${n}.`;let r=["no point","half a point","a point"][o*2];return n?e.counts===!1?`Your game against ${n} does not count, because of a withdrawal.`:e.byHand?`The organiser gave you ${r} against ${n}.`:e.played?`You ${["lost","drew","won"][o*2]} against ${n}.`:`Your game against ${n} was not played, and you get ${r}.`:`You sit this round out${o?`, and get ${r} for it`:""}.`}function qc({round:t,rounds:e,nextRoundAt:n},o){return n||o&&!o.points?"":t<e?" The next round starts when all games are over.":" The last games are being played."}function Gs(t){let{tournament:e}=t,n=vt(e);if(e.status==="cancelled")return"This tournament was cancelled.";if(e.status==="finished")return ye(e,g());if(e.status==="waiting")return Uc(e);if(n?.withdrawnBecause)return jc[n.withdrawnBecause]+(ge(e)?" Join again to play on.":"");let o=yo(t);return n?zc(n.name,o)+qc(e,o):e.takesEntries?"It is under way, and still takes new players.":""}function Ys(t){let e=vt(t.tournament);return(e?ge(t.tournament):t.tournament.takesEntries)?b(e?"Join again":"Join",async()=>{let o=g()!==null;await dt()&&(await t.change(r=>y("post","/v1/tournaments/{id}/join",{path:r})),o||await q())},{class:Y(t.tournament)?"":"primary"}):null}function Ks(t){let e=vt(t.tournament);return!e||e.withdrawn||!It(t.tournament)?null:b("Leave the tournament",async()=>{t.tournament.status==="playing"&&!await pt("Leave the tournament?","You lose any game that you are playing, and get no more unless you join again.","Leave")||(ho(t.tournament.id),await t.change(r=>y("post","/v1/tournaments/{id}/leave",{path:r})))})}function Hs({title:t,label:e,help:n,verb:o},r,a){let i=U({"":"Choose…"},"",{required:!0});return i.append(...r.map(([c,l])=>s("option",{value:c},l))),G(t,c=>L(()=>a(i.value).then(()=>c(!0)),C(e,i,n),s("div",{class:"buttons end"},b("Go back",()=>c(!1)),X(o))))}function Vs(t,{round:e,gameId:n,players:[o="",r],points:a}){let i={title:r?`${o} against ${r}`:`${o}’s bye`,label:"Result",help:`${a?"This corrects the points":"This ends the game"}. No rating changes.`,verb:"Set result"},c=r?{"1 0":`${o} wins`,"0 1":`${r} wins`,"0.5 0.5":"A draw","0 0":"No points for either"}:{"1 0":"A point","0.5 0":"Half a point","0 0":"No point"},l=d=>{let u={...n?{gameId:n}:{round:e,player:o},points:d.split(" ").map(Number)};return t.change(f=>y("post","/v1/tournaments/{id}/results",{path:f,body:u}))},m={class:"small","aria-label":`Set result of ${i.title}`};return b(i.verb,()=>Hs(i,Object.entries(c),l),m)}function Js(t){return b("Start the tournament",async()=>{let{players:n,system:o}=t.tournament,a=`The first games begin at once, and their clocks run. ${o==="swiss"?"Others can join for the first half.":"Nobody can join after this."}`;await pt(`Start with ${ot(n,"player")}?`,a,"Start")&&await t.change(i=>y("post","/v1/tournaments/{id}/start",{path:i}))},{class:"primary"})}function Xs(t){if(!It(t.tournament))return[];let e=()=>Hs({title:"Remove a player",label:"Player",help:"They lose any game that they are playing, and cannot come back.",verb:"Remove"},t.tournament.standings.filter(({name:o,withdrawnBecause:r})=>r!=="removed"&&!cn(o)).map(({name:o})=>[o,o]),o=>t.change(r=>y("post","/v1/tournaments/{id}/remove",{path:r,body:{player:o}}))),n=async()=>{await pt("Cancel the tournament?","It ends for everybody, with no winner.","Cancel it")&&await t.change(o=>y("post","/v1/tournaments/{id}/cancel",{path:o}))};return[t.tournament.players>0&&b("Remove a player",e),b("Cancel the tournament",n,{class:"danger"})]}var Gt=(t=>(t[t.Border=-1]="Border",t[t.Data=0]="Data",t[t.Function=1]="Function",t[t.Position=2]="Position",t[t.Timing=3]="Timing",t[t.Alignment=4]="Alignment",t))(Gt||{}),Wc=[0,1],Qs=[1,0],ti=[2,3],ei=[3,2],Gc={L:Wc,M:Qs,Q:ti,H:ei},Yc=/^\d*$/,Kc=/^[A-Z0-9 $%*+./:-]*$/,vo="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",xo=1,Ao=40,Zs=3,Hc=3,_n=40,Vc=10,ni=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],oi=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],bo=class{constructor(e,n,o,r){if(this.version=e,this.ecc=n,e<xo||e>Ao)throw new RangeError("Version value out of range");if(r<-1||r>7)throw new RangeError("Mask value out of range");this.size=e*4+17;let a=Array.from({length:this.size}).fill(!1);for(let c=0;c<this.size;c++)this.modules.push(a.slice()),this.types.push(a.map(()=>0));this.drawFunctionPatterns();let i=this.addEccAndInterleave(o);if(this.drawCodewords(i),r===-1){let c=1e9;for(let l=0;l<8;l++){this.applyMask(l),this.drawFormatBits(l);let m=this.getPenaltyScore();m<c&&(r=l,c=m),this.applyMask(l)}}this.mask=r,this.applyMask(r),this.drawFormatBits(r)}size;mask;modules=[];types=[];getModule(e,n){return e>=0&&e<this.size&&n>=0&&n<this.size&&this.modules[n][e]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,Gt.Timing),this.setFunctionModule(o,6,o%2===0,Gt.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),n=e.length;for(let o=0;o<n;o++)for(let r=0;r<n;r++)o===0&&r===0||o===0&&r===n-1||o===n-1&&r===0||this.drawAlignmentPattern(e[o],e[r]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let n=this.ecc[1]<<3|e,o=n;for(let a=0;a<10;a++)o=o<<1^(o>>>9)*1335;let r=(n<<10|o)^21522;for(let a=0;a<=5;a++)this.setFunctionModule(8,a,Et(r,a));this.setFunctionModule(8,7,Et(r,6)),this.setFunctionModule(8,8,Et(r,7)),this.setFunctionModule(7,8,Et(r,8));for(let a=9;a<15;a++)this.setFunctionModule(14-a,8,Et(r,a));for(let a=0;a<8;a++)this.setFunctionModule(this.size-1-a,8,Et(r,a));for(let a=8;a<15;a++)this.setFunctionModule(8,this.size-15+a,Et(r,a));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let o=0;o<12;o++)e=e<<1^(e>>>11)*7973;let n=this.version<<12|e;for(let o=0;o<18;o++){let r=Et(n,o),a=this.size-11+o%3,i=Math.floor(o/3);this.setFunctionModule(a,i,r),this.setFunctionModule(i,a,r)}}drawFinderPattern(e,n){for(let o=-4;o<=4;o++)for(let r=-4;r<=4;r++){let a=Math.max(Math.abs(r),Math.abs(o)),i=e+r,c=n+o;i>=0&&i<this.size&&c>=0&&c<this.size&&this.setFunctionModule(i,c,a!==2&&a!==4,Gt.Position)}}drawAlignmentPattern(e,n){for(let o=-2;o<=2;o++)for(let r=-2;r<=2;r++)this.setFunctionModule(e+r,n+o,Math.max(Math.abs(r),Math.abs(o))!==1,Gt.Alignment)}setFunctionModule(e,n,o,r=Gt.Function){this.modules[n][e]=o,this.types[n][e]=r}addEccAndInterleave(e){let n=this.version,o=this.ecc;if(e.length!==Fn(n,o))throw new RangeError("Invalid argument");let r=oi[o[0]][n],a=ni[o[0]][n],i=Math.floor(ko(n)/8),c=r-i%r,l=Math.floor(i/r),m=[],d=rl(a);for(let f=0,p=0;f<r;f++){let w=e.slice(p,p+l-a+(f<c?0:1));p+=w.length;let E=sl(w,d);f<c&&w.push(0),m.push(w.concat(E))}let u=[];for(let f=0;f<m[0].length;f++)m.forEach((p,w)=>{(f!==l-a||w>=c)&&u.push(p[f])});return u}drawCodewords(e){if(e.length!==Math.floor(ko(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-1;o>=1;o-=2){o===6&&(o=5);for(let r=0;r<this.size;r++)for(let a=0;a<2;a++){let i=o-a,l=(o+1&2)===0?this.size-1-r:r;!this.types[l][i]&&n<e.length*8&&(this.modules[l][i]=Et(e[n>>>3],7-(n&7)),n++)}}}applyMask(e){if(e<0||e>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let r;switch(e){case 0:r=(o+n)%2===0;break;case 1:r=n%2===0;break;case 2:r=o%3===0;break;case 3:r=(o+n)%3===0;break;case 4:r=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:r=o*n%2+o*n%3===0;break;case 6:r=(o*n%2+o*n%3)%2===0;break;case 7:r=((o+n)%2+o*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][o]&&r&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let e=0;for(let a=0;a<this.size;a++){let i=!1,c=0,l=[0,0,0,0,0,0,0];for(let m=0;m<this.size;m++)this.modules[a][m]===i?(c++,c===5?e+=Zs:c>5&&e++):(this.finderPenaltyAddHistory(c,l),i||(e+=this.finderPenaltyCountPatterns(l)*_n),i=this.modules[a][m],c=1);e+=this.finderPenaltyTerminateAndCount(i,c,l)*_n}for(let a=0;a<this.size;a++){let i=!1,c=0,l=[0,0,0,0,0,0,0];for(let m=0;m<this.size;m++)this.modules[m][a]===i?(c++,c===5?e+=Zs:c>5&&e++):(this.finderPenaltyAddHistory(c,l),i||(e+=this.finderPenaltyCountPatterns(l)*_n),i=this.modules[m][a],c=1);e+=this.finderPenaltyTerminateAndCount(i,c,l)*_n}for(let a=0;a<this.size-1;a++)for(let i=0;i<this.size-1;i++){let c=this.modules[a][i];c===this.modules[a][i+1]&&c===this.modules[a+1][i]&&c===this.modules[a+1][i+1]&&(e+=Hc)}let n=0;for(let a of this.modules)n=a.reduce((i,c)=>i+(c?1:0),n);let o=this.size*this.size,r=Math.ceil(Math.abs(n*20-o*10)/o)-1;return e+=r*Vc,e}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,o=[6];for(let r=this.size-7;o.length<e;r-=n)o.splice(1,0,r);return o}}finderPenaltyCountPatterns(e){let n=e[1],o=n>0&&e[2]===n&&e[3]===n*3&&e[4]===n&&e[5]===n;return(o&&e[0]>=n*4&&e[6]>=n?1:0)+(o&&e[6]>=n*4&&e[0]>=n?1:0)}finderPenaltyTerminateAndCount(e,n,o){return e&&(this.finderPenaltyAddHistory(n,o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(e,n){n[0]===0&&(e+=this.size),n.pop(),n.unshift(e)}};function Tt(t,e,n){if(e<0||e>31||t>>>e)throw new RangeError("Value out of range");for(let o=e-1;o>=0;o--)n.push(t>>>o&1)}function Et(t,e){return(t>>>e&1)!==0}var Ne=class{constructor(e,n,o){if(this.mode=e,this.numChars=n,this.bitData=o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},Jc=[1,10,12,14],Xc=[2,9,11,13],Zc=[4,8,16,16];function ri(t,e){return t[Math.floor((e+7)/17)+1]}function si(t){let e=[];for(let n of t)Tt(n,8,e);return new Ne(Zc,t.length,e)}function Qc(t){if(!ii(t))throw new RangeError("String contains non-numeric characters");let e=[];for(let n=0;n<t.length;){let o=Math.min(t.length-n,3);Tt(Number.parseInt(t.substring(n,n+o),10),o*3+1,e),n+=o}return new Ne(Jc,t.length,e)}function tl(t){if(!ai(t))throw new RangeError("String contains unencodable characters in alphanumeric mode");let e=[],n;for(n=0;n+2<=t.length;n+=2){let o=vo.indexOf(t.charAt(n))*45;o+=vo.indexOf(t.charAt(n+1)),Tt(o,11,e)}return n<t.length&&Tt(vo.indexOf(t.charAt(n)),6,e),new Ne(Xc,t.length,e)}function el(t){return t===""?[]:ii(t)?[Qc(t)]:ai(t)?[tl(t)]:[si(ol(t))]}function ii(t){return Yc.test(t)}function ai(t){return Kc.test(t)}function nl(t,e){let n=0;for(let o of t){let r=ri(o.mode,e);if(o.numChars>=1<<r)return Number.POSITIVE_INFINITY;n+=4+r+o.bitData.length}return n}function ol(t){t=encodeURI(t);let e=[];for(let n=0;n<t.length;n++)t.charAt(n)!=="%"?e.push(t.charCodeAt(n)):(e.push(Number.parseInt(t.substring(n+1,n+3),16)),n+=2);return e}function ko(t){if(t<xo||t>Ao)throw new RangeError("Version number out of range");let e=(16*t+128)*t+64;if(t>=2){let n=Math.floor(t/7)+2;e-=(25*n-10)*n-55,t>=7&&(e-=36)}return e}function Fn(t,e){return Math.floor(ko(t)/8)-ni[e[0]][t]*oi[e[0]][t]}function rl(t){if(t<1||t>255)throw new RangeError("Degree out of range");let e=[];for(let o=0;o<t-1;o++)e.push(0);e.push(1);let n=1;for(let o=0;o<t;o++){for(let r=0;r<e.length;r++)e[r]=So(e[r],n),r+1<e.length&&(e[r]^=e[r+1]);n=So(n,2)}return e}function sl(t,e){let n=e.map(o=>0);for(let o of t){let r=o^n.shift();n.push(0),e.forEach((a,i)=>n[i]^=So(a,r))}return n}function So(t,e){if(t>>>8||e>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(e>>>o&1)*t;return n}function il(t,e,n=1,o=40,r=-1,a=!0){if(!(xo<=n&&n<=o&&o<=Ao)||r<-1||r>7)throw new RangeError("Invalid value");let i,c;for(i=n;;i++){let u=Fn(i,e)*8,f=nl(t,i);if(f<=u){c=f;break}if(i>=o)throw new RangeError("Data too long")}for(let u of[Qs,ti,ei])a&&c<=Fn(i,u)*8&&(e=u);let l=[];for(let u of t){Tt(u.mode[0],4,l),Tt(u.numChars,ri(u.mode,i),l);for(let f of u.getData())l.push(f)}let m=Fn(i,e)*8;Tt(0,Math.min(4,m-l.length),l),Tt(0,(8-l.length%8)%8,l);for(let u=236;l.length<m;u^=253)Tt(u,8,l);let d=Array.from({length:Math.ceil(l.length/8)},()=>0);return l.forEach((u,f)=>d[f>>>3]|=u<<7-(f&7)),new bo(i,e,d,r)}function ci(t,e){let{ecc:n="L",boostEcc:o=!1,minVersion:r=1,maxVersion:a=40,maskPattern:i=-1,border:c=1}=e||{},l=typeof t=="string"?el(t):Array.isArray(t)?[si(t)]:void 0;if(!l)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof t}`);let m=il(l,Gc[n],r,a,i,o),d=al({version:m.version,maskPattern:m.mask,size:m.size,data:m.modules,types:m.types},c);return e?.invert&&(d.data=d.data.map(u=>u.map(f=>!f))),e?.onEncoded?.(d),d}function al(t,e=1){if(!e)return t;let{size:n}=t,o=n+e*2;t.size=o,t.data.forEach(a=>{for(let i=0;i<e;i++)a.unshift(!1),a.push(!1)});for(let a=0;a<e;a++)t.data.unshift(Array.from({length:o},i=>!1)),t.data.push(Array.from({length:o},i=>!1));let r=Gt.Border;t.types.forEach(a=>{for(let i=0;i<e;i++)a.unshift(r),a.push(r)});for(let a=0;a<e;a++)t.types.unshift(Array.from({length:o},i=>r)),t.types.push(Array.from({length:o},i=>r));return t}function cl(t,e){let{round:n,players:o,points:r,gameId:a,played:i,counts:c,byHand:l}=t,[m,d]=o,u=[d&&r&&!i&&"Not played",c===!1&&"Does not count",l&&"Set by the organiser"].filter(Boolean).join(" · "),f=[s("strong",{},d?`${m} – ${d}`:`${m} sits out`),u&&s("small",{},u)],p=r?.slice(0,d?2:1).map(we);return s("li",{"data-key":`${n} ${m}`,class:o.includes(g()??"")&&"mine"},a?s("a",{class:"grow",href:A("game",a)},f):s("span",{class:"grow"},f),s("div",{class:"standing"},s("span",{class:p?"tag":"tag good"},p?.join(" – ")??"Playing"),e&&Vs(e,t)))}function Eo(t,e,n){let o=t.tournament.status==="cancelled",r=n&&Y(t.tournament)&&!o&&t,a=t.pairings.filter(i=>i.round===e&&(i.points||!o));return a.length>0&&s("ul",{class:"rows"},a.map(i=>cl(i,r)))}function li(t){let e=null;function n({target:o}){let r=Number(o.value);e=r===t.tournament.round?null:r,t.wantsEveryRound=!0,t.refresh()}return()=>{let o=e??t.tournament.round,r=Array.from({length:t.tournament.round},(c,l)=>[l+1,`Round ${l+1}`]),a=U(Object.fromEntries(r),String(o),{"aria-label":"Round",oninput:n}),i=s("div",{class:"heading"},s("h2",{},"Games"),a);return s("section",{class:"stack"},i,Eo(t,o,!0))}}var mi=8e3,ll=4;function ml(t,e){let{data:n,size:o}=ci(t,{ecc:"M",border:ll}),r=n.flatMap((i,c)=>i.map((l,m)=>l?`M${m} ${c}h1v1h-1z`:"")),a={class:"qr-code",viewBox:`0 0 ${o} ${o}`,role:"img","aria-label":e};return K("svg",a,K("path",{d:r.join("")}))}function dl({id:t,takesEntries:e,public:n}){let o=e?"join":"follow";return s("div",{class:"invitation"},ml(new URL(A("tournament",t),location.href).href,"QR code of this tournament’s address"),s("p",{},s("strong",{},`Scan to ${o}`),n&&s("small",{},`or go to ${location.host}${$o}, under Events`)))}function di(t){return t.status==="cancelled"?"This tournament was cancelled.":t.status==="finished"?ye(t):""}function ui(t){let{tournament:e,pairings:n}=t,{round:o,status:r}=e,a=(i,c)=>s("section",{class:"paged","aria-label":i,tabindex:0},c);return s("div",{class:o?"columns":"columns entries"},s("div",{class:"stack"},o?Bn(e,n,!0):a("Entries",In(e))),s("div",{class:"stack"},r!=="cancelled"&&dl(e),o>0&&a(`Games of round ${o}`,Eo(t,o,!1))))}function ul(t){let{top:e,bottom:n}=t.getBoundingClientRect(),r=[...t.querySelectorAll("tbody tr, li")].map(i=>i.getBoundingClientRect()).find(i=>i.bottom>n+1),a=t.querySelector("thead")?.offsetHeight??0;t.scrollTop=r?t.scrollTop+r.top-e-a-1:0}var fi=t=>t.querySelectorAll(".sheet-of-results, .paged").forEach(ul);var hi={standings:"Standings",crosstable:"Crosstable",projector:"Projector"};function gi(t){let e=yo(t);return t.tournament.status==="playing"&&e&&!e.points?e.gameId:null}var fl=({round:t,nextRoundAt:e})=>e&&`Round ${t+1} starts in ${tr(Po(e))}, or once those who missed their game are back.`;function hl(t){let[{tournament:e},n]=[t,gi(t)];return s("div",{class:"buttons"},n&&s("a",{class:"button primary",href:A("game",n)},"Go to your game"),Y(e)&&e.status==="waiting"&&e.players>1&&Js(t),Ys(t))}function pi(t){let{id:e,round:n,status:o}=t.tournament,r=(a,i)=>s("a",{class:"button",href:i},a);return s("div",{class:"buttons"},n>0&&r("Download results (CSV)",ke(`/v1/tournaments/${e}/results.csv`)),o==="waiting"&&Y(t.tournament)&&r("Show on a projector",`${A("tournament",e)}?view=projector`),Ks(t),Y(t.tournament)&&Xs(t))}async function wi({subject:t,query:e,signal:n}){let o=Object.keys(hi).find(h=>h===e.get("view"))??"standings",r=await Cn.open(t,n,o!=="standings"),a=await ft(r.tournament.kind),i=A("tournament",t),c=Object.entries(hi).map(([h,S])=>({text:S,href:`${i}?view=${h}`,isCurrent:h===o})),l=s("p",{class:"connection",role:"status"}),m=s("div",{class:`page tournament view-${o}`,tabindex:-1}),[d,u,f]=[vn(),s("p",{role:"timer"}),li(r)],p=()=>M(u,fl(r.tournament)),w=(h,...S)=>s("div",{class:"card stack"},s("p",{role:"status"},h||null),jt(u),S),E=h=>[w(di(h)),ui(r),s("small",{},s("a",{href:i},"Leave the projector view"))];function k(h){let S=h.takesEntries&&(!h.round||Y(h)),T=w(Gs(r),hl(r),S&&jt(d));if(!h.round)return[T,In(h),pi(r)];let P=o==="crosstable"?Bn(h,r.pairings):go(h);return[T,s("div",{class:"heading switches"},st("View",c)),s("div",{class:"columns"},s("div",{class:"stack"},P,s("small",{},Fs(h))),f()),pi(r)]}function v(){if(n.aborted)return;let{tournament:h,isOffline:S}=r,T=m.contains(document.activeElement);M(l,S&&"Connection lost. Trying again…"),m.style.setProperty("--players",String(h.players)),p();let P=s("div",{class:"heading"},s("h1",{},h.name),s("span",{class:"tag good"},Mn(h)));M(m,s("div",{},P,s("small",{},Rn(h,a))),(o==="projector"?E:k)(h)),T&&document.activeElement===document.body&&m.focus({preventScroll:!0}),Nn(h);let I=gi(r);I&&!$t().some(O=>O.id===I)&&Ko()}return r.onChange=v,lt(1e3,n,p),o==="projector"&&lt(mi,n,()=>fi(m)),v(),[l,m]}var yi=t=>[...t.querySelectorAll("input:not([type=password]), select")];function vi(t){let e=xt("fields")??[];for(let[o,[r,a]]of e.entries()){let i=yi(t)[o];i&&Object.assign(i,{value:r,checked:a}).dispatchEvent(new Event("input",{bubbles:!0}))}let n=()=>yi(t).map(({value:o,checked:r})=>[o,r]);for(let o of["change","submit"])t.addEventListener(o,()=>t.isConnected&&gt("fields",n()));return t}var bi=[...[30,60,120,300,86400].map(t=>({turnSeconds:t})),...[180,300,600,1800].map(t=>({clock:{seconds:t,increment:3}}))],pl={turnSeconds:120},gl=/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u,wl="Up to 16 can all play each other. A Swiss takes up to 256, and pairs players with like scores for a few rounds.";function yl(t){let e=U(Object.fromEntries(t.map(({kind:i,title:c})=>[i,c])),"kalah"),n=s("details"),o=()=>({}),r=()=>t[e.selectedIndex];function a(){let i=r();if(!i)return;let{element:c,read:l}=Tn(i,{});o=l,F(n,s("summary",{},"Change the rules"),c).hidden=!c.childElementCount}return e.addEventListener("input",a),n.addEventListener("invalid",()=>n.open=!0,{capture:!0}),a(),{choice:e,rules:n,read:()=>({kind:r()?.kind??"kalah",options:o()})}}async function ki({signal:t}){let e=(await j()).filter(h=>h.minSeats<=2&&!We(h)),n=s("h1",{},"New tournament");if(!e.length)return s("div",{class:"page narrow"},n,z("A tournament needs a game for two rivals, and this site has none."));let o=yl(e),r=s("input",{required:!0,autocomplete:"off"}),a=U(uo,"roundRobin"),i=s("input",{type:"number",min:1,max:30}),c=C("Rounds",i,"Leave it empty to suit the number of players."),l=bi.map(ne),m=U(Object.fromEntries(l.map(h=>[h,h])),ne(pl)),d=s("input",{type:"datetime-local",max:"9999-01-01T00:00"}),[u,f]=[rt(!1),rt(!1)],p={name:new J(r,"Give it a name of up to 60 characters."),startsAt:new J(d,"Choose a time in the future, within a year."),rated:new J(f,"Only a tournament with the standard rules can be rated.")},w=Se();function E(){c.hidden=i.disabled=a.value!=="swiss"}async function k(){if(!await dt())return;let h={name:r.value.trim(),...o.read(),...bi[m.selectedIndex],system:a.value==="swiss"?"swiss":"roundRobin",rounds:!i.disabled&&i.value?i.valueAsNumber:void 0,startsAt:d.value?new Date(d.value).toISOString():void 0,dice:await ze(),public:u.checked,rated:f.checked},{id:S}=await y("post","/v1/tournaments",{body:h,idempotencyKey:w(h)}).catch(T=>{throw at(T)==="name"&&gl.test(h.name)?new J(r,"That name has an invisible character, perhaps from pasting. Type it afresh."):p[at(T)??""]??T});t.aborted||tn("tournament",S)}let v=L(k,s("div",{class:"fields"},C("Name of the tournament",r),C("Game",o.choice),C("Who plays whom",a,wl),c,C("Clock",m,"Whoever runs out of time loses that game."),C("Start time",d,"Leave it empty to start it yourself."),C("List it in public",u,"Otherwise only those with the link can find it."),C("Rated",f,"Each game moves its players’ ratings.")),o.rules,X("Create tournament"));return v.addEventListener("input",E),E(),s("div",{class:"page narrow"},n,s("div",{class:"card new-tournament"},vi(v)))}var vl=10,Si=[[void 0,"All"],["waiting","To come"],["playing","Under way"],["finished","Finished"]];function bl(t,e){let n=e.find(({kind:o})=>o===t.kind);return s("li",{},s("a",{class:"grow",href:A("tournament",t.id)},s("strong",{},t.name),s("small",{},Rn(t,n))),s("div",{class:"standing"},s("span",{class:t.takesEntries?"tag good":"tag"},Mn(t))))}async function xi({subject:t}){let e=await j(),n=Si.find(([r])=>r===t)?.[0],o=async(r,a,i)=>s("section",{class:"stack","aria-label":r},s("h2",{},r),await Qe(c=>y("get","/v1/tournaments",{query:{mine:a,status:n,cursor:c,limit:vl}}),c=>bl(c,e),{container:s("ul",{class:"rows"}),empty:z(i)}));return s("div",{class:"page narrow"},s("div",{class:"heading"},s("h1",{},"Tournaments"),s("a",{class:"button primary",href:A("new-tournament")},"Organise one")),s("div",{class:"kind-tabs"},st("Stage",Si.map(([r,a])=>({text:a,href:A("tournaments",r),isCurrent:r===n})))),await Promise.all([g()&&o("Yours",!0,"Those that you organise or join are listed here."),o("Public",void 0,"None just now. For a private one, ask its organiser for the link.")]))}var kl="That code is not for this name, has been used, or is over a day old.";function Sl(t){let e=ct(sn(),{value:t,autofocus:!t}),n=s("input",{required:!0,autocomplete:"off",spellcheck:"false",autofocus:!!t}),o=At("new-password");function r(i){return Q(i)?new Error("No answer came. Press Save and sign in again."):$(i,"unauthorized")||["name","resetCode"].includes(at(i)??"")?new J(n,kl):an(i,o)??i}async function a(){let i=await xl(e.value,n.value,o.value).catch(c=>{throw r(c)});An(i?.unlinked)}return G("Set a new password",i=>L(()=>a().then(()=>i(!0)),s("p",{},"Ask whoever runs this site for a reset code. It works once, within a day."),C("Name",e),C("Reset code",n),C("New password",o,"At least 8 characters."),kr("Save and sign in",i)))}async function xl(t,e,n){try{let o=await De({name:t,resetCode:e,password:n});return Ht(o),o}catch(o){if(!$(o,"unauthorized"))throw o;await Fe(t,n).catch(r=>{throw Q(r)?r:o});return}}export{ws as accountPage,Oe as alertOffer,_i as alertSwitch,la as diceVerdict,Bc as followTournaments,vs as friendsPage,na as gameReview,Ii as keepAppCurrent,$e as leaveForProvider,Ji as liveBar,ks as lobbyPage,Ss as myGamesPage,Os as newGamePage,ki as newTournamentPage,$s as profilePage,Ps as quickMatchPage,Rs as rankingsPage,Sl as resetPassword,Ns as singleSignOnPage,pa as slowPlay,Ma as tableTalk,wi as tournamentPage,xi as tournamentsPage,ga as unreadableGame,Aa as waitingRoom};
