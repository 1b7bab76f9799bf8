var i=(t,e={},...r)=>Q(q(document.createElementNS("http://www.w3.org/2000/svg",t),e),...r);function q(t,e){for(let[r,s]of Object.entries(e))typeof s=="function"?P(t,r.slice(2),s):A(s)?t.removeAttribute(r):t.setAttribute(r,s===!0?"":String(s));return t}var _=t=>t.handlers??={};function P(t,e,r){let s=_(t);e in s||t.addEventListener(e,l=>s[e]?.(l)),s[e]=r}function Q(t,...e){let r=e.flat(2).filter(s=>!A(s));return t.replaceChildren(...r.map(s=>s instanceof Node?s:String(s))),t}var A=t=>t===!1||t===null||t===void 0;function E(t){let e=new CSSStyleSheet;return e.replaceSync(t.join("")),e}var L=(t,e,r,...s)=>i("svg",{class:`surface ${t}`,viewBox:`0 0 ${e} ${r}`},...s),M=(...t)=>i("g",{"aria-hidden":"true"},...t),y=({x:t,y:e},r,...s)=>i("g",{...r,transform:`translate(${t} ${e}) ${r.transform??""}`},...s),p=(t,e,r={})=>i("text",{"font-size":e,...r},t),b=(t,e,r={})=>i("rect",{x:-t/2,y:-e/2,width:t,height:e,...r}),g=(t,e)=>i("path",{d:t,class:e}),z=t=>`M${t.map(({x:e,y:r})=>`${e.toFixed(1)} ${r.toFixed(1)}`).join(" ")}`;var R=(t,e)=>Array.from({length:Math.abs(e-t)},(r,s)=>t+Math.sign(e-t)*(s+1)),W=t=>Math.min(150,1200/t);function*H(t,e,{from:r,to:s}){let l=R(r,s);for(let f of l)t[e]=f,yield W(l.length)}function N(t,e){let r=e.map(s=>"from"in s&&s.from);t.forEach((s,l)=>s.classList.toggle("left",r.includes(l)))}var O=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],j=t=>i("path",{class:`shape seat-${t}`,d:O[t%O.length]});var C=(...t)=>i("g",{class:"piece"},...t);function G(t,{x:e,y:r},s=1){t.style.transform=`translate(${e}px, ${r}px) scale(${s})`}function V(t,e,{scale:r,room:s,across:l=20}){e.forEach((f,x)=>{let h=e.flatMap(({x:D,y:F},T)=>D===f.x&&F===f.y?[T]:[]),d=Math.ceil(Math.sqrt(h.length)),w=Math.ceil(h.length/d),[n,a]=[h.indexOf(x),s/d],o=f.x+(n%d-(d-1)/2)*a,c=f.y+(Math.floor(n/d)-(w-1)/2)*a,m=t[x];m&&G(m,{x:o,y:c},Math.min(r,a/l))})}var[u,v,S,k]=[10,74,76,20],I=[{name:"double",mark:"×2",meaning:"double"},{name:"triple",mark:"×3",meaning:"triple"},{name:"stuck",mark:"6!",meaning:"stuck till a 6"}];function $(t,e){let r=Math.floor((t-1)/u),s=t?(t-1)%u:u-1,l=r%2?u-1-s:s;return{x:k+(l+.5)*v,y:k+(e-r-.5)*S}}var B=(t,e)=>I.find(({name:r})=>e[r].includes(t));function J(t,e){let r=l=>b(v-11,S-21,{class:`tile ${l}`,rx:12});if(t===0)return[r("end"),p("Start",23,{class:"strong"})];if(t===e.last)return[r("end"),p(t,30,{class:"strong"})];let s=B(t,e);return s?[r(s.name),p(t,19,{y:-14}),p(s.mark,27,{y:10,class:"strong"})]:[r(""),p(t,26)]}var U=t=>I.map(({name:e,mark:r,meaning:s},l)=>y({x:200+l*180,y:t},{},b(48,38,{class:`tile ${e}`,rx:9}),p(r,23,{class:"strong"}),p(s,24,{x:34,class:"from-left"}))),X=t=>i("g",{},g("M10-3 7.5-10m5 7L15-10","feelers"),g("M-17 10Q-12 4-4 4H7V-1a4 4 0 0 1 8.5 0Q16 10 7 10z","body"),y({x:-4,y:-1.5},{transform:"scale(.8)"},j(t))),lt={blurb:"A hundred metres at a snail’s pace, with boosts to catch and mud to stick in.",rules:["Roll the die and crawl that far. The first to land exactly on 100 wins; roll too many, and you stay put.","The square that you start on counts: ×2 doubles your roll, and ×3 triples it.","In the mud, marked 6!, you are stuck until you roll a 6.","Land on the other snail, and it slips back one square.","After each roll your position is added to your score. The race decides the winner, not the score."],sample:{seats:2,board:{positions:[46,62],scores:[212,260]}},create({layout:t,names:e}){let r=Math.ceil(t.last/u),[s,l]=[u*v+2*k,(r+1)*S+2*k],f=Array.from({length:t.last+1},(n,a)=>$(a,r)),x=f.map((n,a)=>y(n,{},J(a,t))),h=e.map((n,a)=>X(a)),d=h.map(n=>C(n)),w=M(i("rect",{class:"lawn",width:s,height:l,rx:26}),g(z(f),"lane"),x,U($(0,r).y+4));return{element:L("snail",s,l,w,M(d)),draw({board:{positions:n},events:a}){let o=n.map(c=>$(c,r));V(d,o,{scale:2.5,room:110,across:30}),n.forEach((c,m)=>{h[m]?.classList.toggle("leftwards",Math.floor((c-1)/u)%2===1)}),N(x,a)},*animate({positions:n,scores:a},o){if(o.type==="bumped")n[o.victim]=o.to,yield 350;else if(o.type==="moved"||o.type==="stayed"){let c=o.seat??0;o.type==="moved"&&(yield*H(n,c,o)),a[c]=o.score,yield 250}},remark({events:n}){let a=n.find(c=>c.type==="stayed"),o=n.filter(c=>c.type==="moved").find(({multiplier:c})=>c>1);return a?a.reason==="stuck"?`no move, as only a 6 gets off ${a.at}`:`no move, as ${t.last} needs the exact roll`:o&&`${o.multiplier===2?"doubled":"tripled"} by square ${o.from}`},summary({positions:n,scores:a},o){let c=B(n[o]??0,t);return`${n[o]} m${c?` (${c.name})`:""} · score ${a[o]}`}}},styles:E`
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
        stroke-linejoin: round;
      }
      .leftwards {
        transform: scaleX(-1);
      }
    }
  `};export{lt as default};
