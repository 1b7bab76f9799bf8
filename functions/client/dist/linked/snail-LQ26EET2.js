var l=(t,e={},...r)=>_(A(document.createElementNS("http://www.w3.org/2000/svg",t),e),...r);function A(t,e){for(let[r,s]of Object.entries(e))typeof s=="function"?t.addEventListener(r.slice(2),s):E(s)?t.removeAttribute(r):t.setAttribute(r,s===!0?"":String(s));return t}function _(t,...e){let r=e.flat(2).filter(s=>!E(s));return t.replaceChildren(...r.map(s=>s instanceof Node?s:String(s))),t}var E=t=>t===!1||t===null||t===void 0;function q(t){let e=new CSSStyleSheet;return e.replaceSync(t.join("")),e}var L=(t,e,r,...s)=>l("svg",{class:`surface ${t}`,viewBox:`0 0 ${e} ${r}`},...s),M=(...t)=>l("g",{"aria-hidden":"true"},...t),y=({x:t,y:e},r,...s)=>l("g",{...r,transform:`translate(${t} ${e}) ${r.transform??""}`},...s),u=(t,e,r={})=>l("text",{"font-size":e,...r},t),b=(t,e,r={})=>l("rect",{x:-t/2,y:-e/2,width:t,height:e,...r}),g=(t,e)=>l("path",{d:t,class:e}),H=t=>`M${t.map(({x:e,y:r})=>`${e.toFixed(1)} ${r.toFixed(1)}`).join(" ")}`;var P=(t,e)=>Array.from({length:Math.abs(e-t)},(r,s)=>t+Math.sign(e-t)*(s+1)),Q=t=>Math.min(150,1200/t);function*z(t,e,{from:r,to:s}){let c=P(r,s);for(let f of c)t[e]=f,yield Q(c.length)}function C(t,e){let r=e.map(s=>"from"in s&&s.from);t.forEach((s,c)=>s.classList.toggle("left",r.includes(c)))}var O=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],N=t=>l("path",{class:`shape seat-${t}`,d:O[t%O.length]});var V=(...t)=>l("g",{class:"piece"},...t);function R(t,{x:e,y:r},s=1){t.style.transform=`translate(${e}px, ${r}px) scale(${s})`}function j(t,e,{scale:r,room:s,across:c=20}){e.forEach((f,m)=>{let h=e.flatMap(({x:T,y:B},D)=>T===f.x&&B===f.y?[D]:[]),d=Math.ceil(Math.sqrt(h.length)),w=Math.ceil(h.length/d),[o,n]=[h.indexOf(m),s/d],a=f.x+(o%d-(d-1)/2)*n,i=f.y+(Math.floor(o/d)-(w-1)/2)*n,x=t[m];x&&R(x,{x:a,y:i},Math.min(r,n/c))})}var[p,S,v,k]=[10,74,76,20],F=[{name:"double",mark:"×2",meaning:"double"},{name:"triple",mark:"×3",meaning:"triple"},{name:"stuck",mark:"6!",meaning:"stuck till a 6"}];function $(t,e){let r=Math.floor((t-1)/p),s=t?(t-1)%p:p-1,c=r%2?p-1-s:s;return{x:k+(c+.5)*S,y:k+(e-r-.5)*v}}var I=(t,e)=>F.find(({name:r})=>e[r].includes(t));function G(t,e){let r=c=>b(S-11,v-21,{class:`tile ${c}`,rx:12});if(t===0)return[r("end"),u("Start",23,{class:"strong"})];if(t===e.last)return[r("end"),u(t,30,{class:"strong"})];let s=I(t,e);return s?[r(s.name),u(t,19,{y:-14}),u(s.mark,27,{y:10,class:"strong"})]:[r(""),u(t,26)]}var J=t=>F.map(({name:e,mark:r,meaning:s},c)=>y({x:200+c*180,y:t},{},b(48,38,{class:`tile ${e}`,rx:9}),u(r,23,{class:"strong"}),u(s,24,{x:34,class:"from-left"}))),U=t=>l("g",{},g("M10-3 7.5-10m5 7L15-10","feelers"),g("M-17 10Q-12 4-4 4H7V-1a4 4 0 0 1 8.5 0Q16 10 7 10z","body"),y({x:-4,y:-1.5},{transform:"scale(.8)"},N(t))),nt={blurb:"A hundred metres at a snail’s pace, with boosts to catch and mud to stick in.",rules:["Roll the die and crawl that far. The first to land exactly on 100 wins; roll too many, and you stay put.","The square that you start on counts: ×2 doubles your roll, and ×3 triples it.","On a null square, marked 6!, you are stuck until you roll a 6.","Land on the other snail, and it slips back one square.","After each roll your position is added to your score. The race decides the winner, not the score."],sample:{seats:2,board:{positions:[46,62],scores:[212,260]}},create({layout:t,names:e}){let r=Math.ceil(t.last/p),[s,c]=[p*S+2*k,(r+1)*v+2*k],f=Array.from({length:t.last+1},(o,n)=>$(n,r)),m=f.map((o,n)=>y(o,{},G(n,t))),h=e.map((o,n)=>U(n)),d=h.map(o=>V(o)),w=M(l("rect",{class:"lawn",width:s,height:c,rx:26}),g(H(f),"lane"),m,J($(0,r).y+4));return{element:L("snail",s,c,w,M(d)),draw({board:{positions:o},events:n}){let a=o.map(i=>$(i,r));j(d,a,{scale:2.5,room:110,across:30}),o.forEach((i,x)=>{h[x]?.classList.toggle("leftwards",Math.floor((i-1)/p)%2===1)}),C(m,n)},*animate({positions:o,scores:n},a){if(a.type==="bumped")o[a.victim]=a.to,yield 350;else if(a.type==="moved"||a.type==="stayed"){let i=a.seat??0;a.type==="moved"&&(yield*z(o,i,a)),n[i]=a.score,yield 250}},remark({events:o}){let n=o.find(a=>a.type==="stayed");if(n)return n.reason==="stuck"?`no move, as only a 6 gets off ${n.at}`:`no move, as ${t.last} needs the exact roll`},summary({positions:o,scores:n},a){let i=I(o[a]??0,t);return`${o[a]} m${i?` (${i.name})`:""} · score ${n[a]}`}}},styles:q`
    .snail {
      .lawn {
        fill: #cfe5b4;
      }
      .lane {
        fill: none;
        stroke: #6f9655;
        stroke-width: 68;
        stroke-linecap: square;
      }
      .tile {
        fill: var(--tile);
      }
      .double {
        fill: #9fd3f0;
      }
      .triple {
        fill: #f7c95c;
      }
      .stuck {
        fill: #c9a184;
        stroke: #5e3524;
        stroke-width: 3;
        stroke-dasharray: 6 5;
      }
      .end {
        fill: #f0a583;
      }
      .left .tile {
        stroke: var(--choice);
        stroke-width: 5;
      }
      .feelers {
        fill: none;
        stroke: #3a3226;
        stroke-width: 1.6;
        stroke-linecap: round;
      }
      .body {
        fill: #e8c07a;
        stroke: #3a3226;
        stroke-width: 1;
        stroke-linejoin: round;
      }
      .leftwards {
        transform: scaleX(-1);
      }
    }
  `};export{nt as default};
