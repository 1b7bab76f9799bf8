var i=(t,e={},...r)=>X(q(document.createElementNS("http://www.w3.org/2000/svg",t),e),...r);function q(t,e){for(let[r,o]of Object.entries(e))typeof o=="function"?K(t,r.slice(2),o):A(o)?t.removeAttribute(r):t.setAttribute(r,o===!0?"":String(o));return t}var J=t=>t.handlers??={};function K(t,e,r){let o=J(t);e in o||t.addEventListener(e,s=>o[e]?.(s)),o[e]=r}function X(t,...e){let r=e.flat(2).filter(o=>!A(o));return t.replaceChildren(...r.map(o=>o instanceof Node?o:String(o))),t}var A=t=>t===!1||t===null||t===void 0;function E(t){let e=new CSSStyleSheet;return e.replaceSync(t.join("")),e}var T=(t,e,r,...o)=>i("svg",{class:`surface ${t}`,viewBox:`0 0 ${e} ${r}`},...o),$=(...t)=>i("g",{"aria-hidden":"true"},...t),g=({x:t,y:e},r,...o)=>i("g",{...r,transform:`translate(${t} ${e}) ${r.transform??""}`},...o),y=(t,e,r={})=>i("text",{"font-size":e,...r},t),z=(t,e,r={})=>i("rect",{x:-t/2,y:-e/2,width:t,height:e,...r}),f=(t,e)=>i("path",{d:t,class:e}),b=t=>`M${t.map(({x:e,y:r})=>`${e.toFixed(1)} ${r.toFixed(1)}`).join(" ")}`;var Y=(t,e)=>Array.from({length:Math.abs(e-t)},(r,o)=>t+Math.sign(e-t)*(o+1)),Z=t=>Math.min(150,1200/t);function*P(t,e,{from:r,to:o}){let s=Y(r,o);for(let n of s)t[e]=n,yield Z(s.length)}function j(t,e){let r=e.map(o=>"from"in o&&o.from);t.forEach((o,s)=>o.classList.toggle("left",r.includes(s)))}function*O(t,e,r){yield*P(t,e,r),yield 200}function*H(t,e,{to:r}){t[e]=r,yield 450}function R(t,e){return t.some(({type:r})=>r==="goose")?"a goose repeats the move":t.some(({type:r})=>r==="bounced")?`too many for ${e}, so back by the rest`:t.some(({type:r})=>r==="bridged")?"the bridge is a short cut":void 0}var L=({positions:t},e)=>t[e]?`Square ${t[e]}`:"At the start";var _=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],D=t=>i("path",{class:`shape seat-${t}`,d:_[t%_.length]});var N=(...t)=>i("g",{class:"piece"},...t);function tt(t,{x:e,y:r},o=1){t.style.transform=`translate(${e}px, ${r}px) scale(${o})`}function V(t,e,{scale:r,room:o,across:s=20}){e.forEach((n,c)=>{let a=e.flatMap(({x:v,y:G},Q)=>v===n.x&&G===n.y?[Q]:[]),l=Math.ceil(Math.sqrt(a.length)),u=Math.ceil(a.length/l),[d,h]=[a.indexOf(c),o/l],x=n.x+(d%l-(l-1)/2)*h,w=n.y+(Math.floor(d/l)-(u-1)/2)*h,m=t[c];m&&tt(m,{x,y:w},Math.min(r,h/s))})}var S=770,I=800,k={x:362,y:378},[C,et,rt]=[354,94,2.5],p={x:98,y:k.y+C},M=8;function ot(t){let[e,r]=[Math.sin(t*2*Math.PI),Math.cos(t*2*Math.PI)],o=(C-et*t)/(Math.abs(e)**3+Math.abs(r)**3)**(1/3);return{x:k.x+o*e,y:k.y+o*r}}function nt(t){let e=Array.from({length:501},(s,n)=>ot(n/500*rt)),r=f(b([{...p,x:p.x+62},...e]),""),o=r.getTotalLength()/t;return Array.from({length:t+1},(s,n)=>r.getPointAtLength(n*o))}var B=()=>[f("M-15-16l-9 4 9 3z","beak"),f("M-16 5c0 9 9 12 18 12C14 17 19 9 21-1 15 3 8 2 2 1-3 0-5-3-4-9c2-12-12-13-12-4 0 4 4 4 4 7 0 4-4 5-4 11z","bird"),f("M-3 7q7 6 15 0M-11-14h.1","feather")],W=()=>[f("M-23-4Q0-20 23-4V15H13a13 14 0 0 0-26 0h-10z","stone")],st=({geese:t,bridge:{from:e,to:r}})=>[...t.map(o=>({square:o,ground:"gaggle",picture:B})),{square:e,ground:"river",picture:W,caption:`${e}→${r}`},{square:r,ground:"river",picture:W}];function at(t,e){if(!e)return y(t,28);let{picture:r,caption:o=t}=e;return[g({x:0,y:-10},{},r()),y(o,21,{y:22,class:"strong"})]}function it(t,e){let r=nt((t-1)*M),o=Array.from({length:t-1},(a,l)=>{let u=r.slice(l*M,(l+1)*M+1),{x:d,y:h}=u[M/2]??p,x=l+1,w=e.find(({square:v})=>v===x),m=w?.ground??(x%2?"odd":"even");return{spot:{x:d,y:h},tile:f(b(u),`tile ${m}`),face:g({x:d,y:h},{class:`on-${m}`},at(x,w))}}),s=r.at(-1)??k,n="q-46 0-30 76",c={x:s.x-12,y:k.y-14};return{spots:[p,...o.map(({spot:a})=>a),{...c,y:c.y+6}],tiles:[i("g"),...o.map(({tile:a})=>a)],drawing:$(i("rect",{class:"meadow",width:S,height:I,rx:26}),f(b([p,...r])+n,"verge"),f(b(r.slice(-2))+n,"tile river"),o.map(({tile:a})=>a),g(p,{},z(130,82,{class:"start",rx:16}),y("Start",30,{class:"strong"})),o.map(({face:a})=>a),g(c,{},i("circle",{class:"pond",r:72}),g({x:0,y:-18},{transform:"scale(1.9)"},B()),y(t,36,{y:40,class:"strong"})))}}function F(t,e,r=[]){let{spots:o,tiles:s,drawing:n}=it(t.last,[...st(t),...r]),c=e.map((a,l)=>N(D(l)));return{parts:[n,$(c)],pieces:c,draw({board:a,events:l}){let u=a.positions.map(d=>o[d]??p);V(c,u,{scale:2.3,room:84}),j(s,l)}}}var U=E`
  .goose {
    .meadow {
      fill: #a9cf8e;
    }
    .verge {
      fill: none;
      stroke: #5d7f49;
      stroke-width: 88;
      stroke-linejoin: round;
    }
    .tile {
      fill: none;
      stroke: var(--tile);
      stroke-width: 80;
      stroke-linejoin: round;
    }
    .even {
      stroke: var(--tile-shaded);
    }
    .gaggle {
      stroke: #f7c95c;
    }
    .river {
      stroke: #9fd3f0;
    }
    .left {
      stroke: var(--trail);
    }
    .start {
      fill: #f0a583;
    }
    .pond {
      fill: #9fd3f0;
    }
    .start,
    .pond {
      stroke: #5d7f49;
      stroke-width: 5;
    }
    .bird,
    .beak,
    .stone,
    .feather {
      stroke: #3a3226;
      stroke-width: 1.6;
      stroke-linejoin: round;
    }
    .bird {
      fill: #fff;
    }
    .beak {
      fill: #f07f24;
    }
    .stone {
      fill: #d8c3a2;
    }
    .feather {
      fill: none;
      stroke-width: 2;
      stroke-linecap: round;
    }
  }
`;var It={blurb:"Race round the spiral. Geese hurry you on, and rivals send you back.",rules:["Roll two dice and move on by their sum. The first to land exactly on 63 wins.","Land on the bridge at 6, and you cross to 12.","Land on a goose, and you move on by the same sum again.","Roll too many at the end, and you bounce back from 63.","End your move on someone else, and they go back to where you started."],sample:{seats:3,board:{positions:[33,16,47]}},styles:U,create({layout:t,names:e}){let{parts:r,draw:o}=F(t,e);return{element:T("goose",S,I,r),draw:o,*animate({positions:s},n){let c=n.seat??0;n.type==="moved"||n.type==="goose"||n.type==="bounced"?yield*O(s,c,n):n.type==="bridged"?yield*H(s,c,n):n.type==="pranked"&&(yield*H(s,n.victim,n))},remark:({events:s})=>R(s,t.last),summary:L}}};export{It as default};
