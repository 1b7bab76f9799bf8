var i=(t,e={},...o)=>Y(I(document.createElementNS("http://www.w3.org/2000/svg",t),e),...o);function I(t,e){for(let[o,r]of Object.entries(e))typeof r=="function"?X(t,o.slice(2),r):q(r)?t.removeAttribute(o):t.setAttribute(o,r===!0?"":String(r));return t}var K=t=>t.handlers??={};function X(t,e,o){let r=K(t);e in r||t.addEventListener(e,s=>r[e]?.(s)),r[e]=o}function Y(t,...e){let o=e.flat(2).filter(r=>!q(r));return t.replaceChildren(...o.map(r=>r instanceof Node?r:String(r))),t}var q=t=>t===!1||t===null||t===void 0;function T(t){let e=new CSSStyleSheet;return e.replaceSync(t.join("")),e}var z=(t,e,o,...r)=>i("svg",{class:`surface ${t}`,viewBox:`0 0 ${e} ${o}`},...r),$=(...t)=>i("g",{"aria-hidden":"true"},...t),h=({x:t,y:e},o,...r)=>i("g",{...o,transform:`translate(${t} ${e}) ${o.transform??""}`},...r),y=(t,e,o={})=>i("text",{"font-size":e,...o},t),P=(t,e,o={})=>i("rect",{x:-t/2,y:-e/2,width:t,height:e,...o}),g=(t,e)=>i("path",{d:t,class:e}),k=t=>`M${t.map(({x:e,y:o})=>`${e.toFixed(1)} ${o.toFixed(1)}`).join(" ")}`;var Z=(t,e)=>Array.from({length:Math.abs(e-t)},(o,r)=>t+Math.sign(e-t)*(r+1)),tt=t=>Math.min(150,1200/t);function*O(t,e,{from:o,to:r}){let s=Z(o,r);for(let n of s)t[e]=n,yield tt(s.length)}function j(t,e){let o=e.map(r=>"from"in r&&r.from);t.forEach((r,s)=>r.classList.toggle("left",o.includes(s)))}function*S(t,e,{to:o}){t[e]=o,yield 450}function*L(t,e){e.type==="bridged"?yield*S(t,e.seat??0,e):(e.type==="moved"||e.type==="goose"||e.type==="bounced")&&(yield*O(t,e.seat??0,e),yield 200)}function R(t,e){return t.some(({type:o})=>o==="goose")?"a goose repeats the move":t.some(({type:o})=>o==="bounced")?`too many for ${e}, so back by the rest`:t.some(({type:o})=>o==="bridged")?"the bridge is a short cut":void 0}var N=({positions:t},e)=>t[e]?`Square ${t[e]}`:"At the start";var _=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],C=t=>i("path",{class:`shape seat-${t}`,d:_[t%_.length]});var D=(...t)=>i("g",{class:"piece"},...t);function et(t,{x:e,y:o},r=1){t.style.transform=`translate(${e}px, ${o}px) scale(${r})`}function V(t,e,{scale:o,room:r,across:s=20}){e.forEach((n,l)=>{let a=e.flatMap(({x:v,y:Q},J)=>v===n.x&&Q===n.y?[J]:[]),c=Math.ceil(Math.sqrt(a.length)),d=Math.ceil(a.length/c),[p,u]=[a.indexOf(l),r/c],m=n.x+(p%c-(c-1)/2)*u,b=n.y+(Math.floor(p/c)-(d-1)/2)*u,x=t[l];x&&et(x,{x:m,y:b},Math.min(o,u/s))})}var H=770,A=800,w={x:362,y:378},[B,ot,rt]=[354,94,2.5],f={x:98,y:w.y+B},M=8,nt="#fff",st="#f07f24",at="#d8c3a2";function it(t){let[e,o]=[Math.sin(t*2*Math.PI),Math.cos(t*2*Math.PI)],r=(B-ot*t)/(Math.abs(e)**3+Math.abs(o)**3)**(1/3);return{x:w.x+r*e,y:w.y+r*o}}function ct(t){let e=Array.from({length:501},(s,n)=>it(n/500*rt)),o=g(k([{...f,x:f.x+62},...e]),""),r=o.getTotalLength()/t;return Array.from({length:t+1},(s,n)=>o.getPointAtLength(n*r))}var E=(t,e)=>i("path",{class:"inked",d:t,fill:e}),U=()=>[E("M-15-16l-9 4 9 3z",st),E("M-16 5c0 9 9 12 18 12C14 17 19 9 21-1 15 3 8 2 2 1-3 0-5-3-4-9c2-12-12-13-12-4 0 4 4 4 4 7 0 4-4 5-4 11z",nt),g("M-3 7q7 6 15 0M-11-14h.1","feather")],W=()=>[E("M-23-4Q0-20 23-4V15H13a13 14 0 0 0-26 0h-10z",at)],lt=({geese:t,bridge:{from:e,to:o}})=>[...t.map(r=>({square:r,ground:"gaggle",picture:U})),{square:e,ground:"river",picture:W,caption:`${e}→${o}`},{square:o,ground:"river",picture:W}];function pt(t,e){if(!e)return y(t,28);let{picture:o,caption:r=t}=e;return[h({x:0,y:-10},{},o()),y(r,21,{y:22,class:"strong"})]}function ft(t,e){let o=ct((t-1)*M),r=Array.from({length:t-1},(a,c)=>{let d=o.slice(c*M,(c+1)*M+1),{x:p,y:u}=d[M/2]??f,m=c+1,b=e.find(({square:v})=>v===m),x=b?.ground??(m%2?"odd":"even");return{spot:{x:p,y:u},tile:g(k(d),`tile ${x}`),face:h({x:p,y:u},{class:`on-${x}`},pt(m,b))}}),s=o.at(-1)??w,n="q-46 0-30 76",l={x:s.x-12,y:w.y-14};return{spots:[f,...r.map(({spot:a})=>a),{...l,y:l.y+6}],tiles:[i("g"),...r.map(({tile:a})=>a)],drawing:$(i("rect",{class:"meadow",width:H,height:A,rx:26}),g(k([f,...o])+n,"verge"),g(k(o.slice(-2))+n,"tile river"),r.map(({tile:a})=>a),h(f,{},P(130,82,{class:"start",rx:16}),y("Start",30,{class:"strong"})),r.map(({face:a})=>a),h(l,{},i("circle",{class:"pond",r:72}),h({x:0,y:-18},{transform:"scale(1.9)"},U()),y(t,36,{y:40,class:"strong"})))}}function F(t,e,o=[]){let{spots:r,tiles:s,drawing:n}=ft(t.last,[...lt(t),...o]),l=e.map((a,c)=>D(C(c)));return{parts:[n,$(l)],pieces:l,draw({board:a,events:c}){let d=a.positions.map(p=>r[p]??f);V(l,d,{scale:2.3,room:84}),j(s,c)}}}var G=T`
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
    .inked,
    .feather {
      stroke: #3a3226;
      stroke-width: 1.6;
      stroke-linejoin: round;
    }
    .feather {
      fill: none;
      stroke-width: 2;
      stroke-linecap: round;
    }
  }
`;var Tt={blurb:"Race round the spiral. Geese hurry you on, and rivals send you back.",rules:["Roll two dice and move on by their sum. The first to land exactly on 63 wins.","Land on the bridge at 6, and you cross to 12.","Land on a goose, and you move on by the same sum again.","Roll too many at the end, and you bounce back from 63.","End your move on someone else, and they go back to where you started."],sample:{seats:3,board:{positions:[33,16,47]}},styles:G,create({layout:t,names:e}){let{parts:o,draw:r}=F(t,e);return{element:z("goose",H,A,o),draw:r,animate:({positions:s},n)=>n.type==="pranked"?S(s,n.victim,n):L(s,n),remark:({events:s})=>R(s,t.last),summary:N}}};export{Tt as default};
