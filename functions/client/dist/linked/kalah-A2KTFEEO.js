var f=(t,e={},...n)=>J(E(document.createElementNS("http://www.w3.org/2000/svg",t),e),...n);function E(t,e){for(let[n,o]of Object.entries(e))typeof o=="function"?V(t,n.slice(2),o):A(o)?t.removeAttribute(n):t.setAttribute(n,o===!0?"":String(o));return t}var P=t=>t.handlers??={};function V(t,e,n){let o=P(t);e in o||t.addEventListener(e,s=>o[e]?.(s)),o[e]=n}function J(t,...e){let n=e.flat(2).filter(o=>!A(o));return t.replaceChildren(...n.map(o=>o instanceof Node?o:String(o))),t}var A=t=>t===!1||t===null||t===void 0;function C(t){let e=new CSSStyleSheet;return e.replaceSync(t.join("")),e}var _=(t,e,n,...o)=>f("svg",{class:`surface ${t}`,viewBox:`0 0 ${e} ${n}`},...o),O=(...t)=>f("g",{"aria-hidden":"true"},...t),y=({x:t,y:e},n,...o)=>f("g",{...n,transform:`translate(${t} ${e}) ${n.transform??""}`},...o),b=(t,e,n={})=>f("text",{"font-size":e,...n},t),N=(t,e,n={})=>f("rect",{x:-t/2,y:-e/2,width:t,height:e,...n}),j=(t,e)=>f("path",{d:t,class:e});var I=(t,e)=>[...t].length>e?`${[...t].slice(0,e-1).join("")}…`:t;function H(t,e){function n(s){let r=[...s.split(" ").at(-1)??""].slice(4-e);return[...s].length>e?I(s,e-r.length)+r.join(""):s}let o=[s=>I(s,e),n];return t.map(s=>o.find(r=>t.every(c=>c===s||r(c)!==r(s)))?.(s)??s)}function L(t,e){E(t,{role:e&&"button",tabindex:e&&0,"aria-label":e?.label,"aria-hidden":!e&&"true","data-choice":e&&(e.isHint?"hint":"")}),t.onclick=e&&e.choose,t.onkeydown=n=>{!e||n.key!=="Enter"&&n.key!==" "||(n.preventDefault(),e.choose())}}var D=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],z=t=>f("path",{class:`shape seat-${t}`,d:D[t%D.length]});var U=(...t)=>f("g",{class:"piece"},...t);function R(t,{x:e,y:n},o=1){t.style.transform=`translate(${e}px, ${n}px) scale(${o})`}var ct=(document.querySelector("link[rel=home]")?.getAttribute("href")??"").replace(/\/$/,"");var yt=document.querySelector("meta[name=application-name]")?.getAttribute("content")??"",q=(t,e)=>`${t} ${e}${t===1?"":"s"}`;var[v,W,T]=[100,16,590],M=T/2,m={width:88,height:130,offset:112},Y=2*m.offset+m.height,K=206,F=["#f4ead2","#63b7e6","#f2b33d","#7ccb8a","#ee7f6b"],Z=2.39996,Q=(t,e,n)=>[0,1].flatMap(o=>Array.from({length:t+1},(s,r)=>{let c=o===n?1:-1,d=e/2+c*(r-(t-1)/2)*v;return r<t?{seat:o,side:c,x:d,y:M+c*m.offset,pit:r,height:m.height}:{seat:o,side:c,x:d,y:M,pit:null,height:Y}})),g=({pits:t,stores:e},{seat:n,pit:o})=>(o===null?e[n]:t[n]?.[o])??0;function S({pits:t,stores:e},{seat:n,pit:o},s){let r=o===null?e:t[n]??[];r[o??n]=(r[o??n]??0)+s}function*B(t,e,n){for(let o of e)S(t,{seat:n,pit:null},g(t,o)),S(t,o,-g(t,o));yield 600}function X({x:t,y:e,height:n},o,s){let r=Math.sqrt((o+.4)/Math.max(s,n/13)),c=o*Z+t;return{x:t+Math.cos(c)*r*(m.width/2-13),y:e+Math.sin(c)*r*(n/2-17)}}function tt(t){let e=O(),n=t.map(()=>[]),o=()=>{let s=F[e.childElementCount%F.length],r=f("circle",{class:"shine",cx:-3.5,cy:-4,r:3.5});return e.appendChild(U(f("circle",{class:"stone",r:12,fill:s}),r))};return{element:e,show(s){let r=n.flatMap((c,d)=>c.splice(s[d]??0));t.forEach((c,d)=>{let x=n[d]??[];for(;x.length<(s[d]??0);)x.push(r.pop()??o());x.forEach((w,$)=>R(w,X(c,$,x.length)))})}}}function et(t,e){let{pit:n,side:o,height:s}=t,r=b("",n===null?46:Math.max(34,e/27),{class:"tally",y:M+o*K-t.y}),c=y(t,{"aria-hidden":"true"},N(v,s+50,{class:"reach",transform:`translate(0 ${o*20})`}),N(m.width,s,{class:"hole target",rx:m.width/2}),n!==null&&b(n+1,e/30,{class:"engraved",y:-o*(m.height/2+23)}),r);return{...t,element:c,count:r}}var nt=(t,e,n,o)=>y({x:o/2,y:M+n*(M-34)},{},y({x:-130,y:0},{transform:"scale(1.4)"},z(e)),b(t,27,{x:-102,class:"tally from-left"}),y({x:n*(o/2-70),y:0},{transform:`scale(${n} 1)`},j("M-22 0h44m-13-11 13 11-13 11","way"))),kt={blurb:"The ancient sowing game, also called Mancala. No dice, no luck.",rules:["Choose one of your pits. Its stones are sown one by one, anticlockwise, into the pits and your own store.","If the last stone lands in your store, you play again.","If it lands in an empty pit of yours, it goes to your store with all the stones opposite.","The game ends when either row is empty. Each player keeps the stones left on their side, and the fuller store wins.","A game’s options can change the captures, and who keeps the last stones."],sample:{seats:2,board:{pits:[[3,0,9,5,2,7],[8,4,1,0,6,4]],stores:[13,10]}},beginsMove:({type:t})=>t==="sowed",create({options:t,names:e,viewpoint:n,play:o}){let s=t.pits??0,r=(Math.max(s,4)+2)*v+2*W,c=Q(s,r,n).map(a=>et(a,r)),d=tt(c),x=O(f("rect",{class:"wood",x:3,y:3,width:r-6,height:T-6,rx:56}),H(e,13).map((a,i)=>nt(a,i,i===n?1:-1,r))),w=0,$=({pit:a},i)=>`Sow pit ${a+1} (${q(g(i,{seat:w,pit:a}),"stone")})`;return{element:_("kalah",r,T,x,c.map(({element:a})=>a),d.element),draw({board:a,events:i,seat:p}){w=p??0;let u=i.find(l=>l.type==="sowed");for(let l of c)l.count.textContent=String(g(a,l)),l.element.classList.toggle("left",u?.seat===l.seat&&u.pit===l.pit);d.show(c.map(l=>g(a,l)))},*animate(a,i){let p=i.seat??0;if(i.type==="sowed"){let u=c.filter(h=>h.pit!==null||h.seat===p),l=u.findIndex(h=>h.seat===p&&h.pit===i.pit);yield 200;for(let h=1;h<=i.stones;h++)S(a,{seat:p,pit:i.pit},-1),S(a,u[(l+h)%u.length]??{seat:p,pit:null},1),yield Math.min(190,2e3/i.stones);yield 200}else if(i.type==="captured"){let u=c.filter(l=>l.pit===(l.seat===p?i.pit:s-1-i.pit));yield*B(a,u,p)}else if(i.type==="swept"){let u=c.filter(l=>l.seat===i.row&&l.pit!==null);yield*B(a,u,p)}},remark:({events:a})=>a.some(({type:i})=>i==="extraTurn")?"ending in the store earns another turn":void 0,touches:({type:a})=>a==="captured",ending:({stores:a})=>`A row is empty, and the stores hold ${a.join(" and ")}.`,summary:({stores:a},i)=>`${a[i]} in store`,describe:a=>e.map((i,p)=>`${i}’s pits: ${a.pits[p]?.join(", ")}.`).join(" "),moves:{prompt:"Choose a pit to sow.",label:$,offer(a,i,p){for(let{seat:u,pit:l,element:h}of c){let k=u===w&&a.find(G=>G.pit===l);L(h,k?{label:$(k,i),isHint:p?.pit===l,choose:()=>o(k)}:null)}return null}}}},styles:C`
    .game:has(.kalah) {
      --board-size: max(26rem, 125dvh - 9rem);
    }
    .kalah {
      .wood {
        fill: #96602f;
        stroke: #6d421d;
        stroke-width: 6;
      }
      .reach {
        fill: transparent;
      }
      .hole {
        fill: #54321a;
        stroke: #b57d47;
        stroke-width: 3;
      }
      .left .hole {
        fill: #7a5a1e;
      }
      .tally {
        fill: #fff8e8;
        font-weight: 700;
      }
      .engraved {
        fill: #f0d4ae;
      }
      .way {
        fill: none;
        stroke: #f0d4ae;
        stroke-width: 4;
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      .piece {
        filter: none;
        transition-duration: calc(var(--pace, 0) * 320ms);
      }
      .stone {
        stroke: #0007;
        stroke-width: 1.5;
      }
      .shine {
        fill: #fff9;
      }
      --choice: #ffd45e;
      --hint: #6cf0c2;
    }
  `};export{kt as default};
