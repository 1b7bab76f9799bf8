var c=(t,e={},...o)=>J(E(document.createElementNS("http://www.w3.org/2000/svg",t),e),...o);function E(t,e){for(let[o,r]of Object.entries(e))typeof r=="function"?t.addEventListener(o.slice(2),r):q(r)?t.removeAttribute(o):t.setAttribute(o,r===!0?"":String(r));return t}function J(t,...e){let o=e.flat(2).filter(r=>!q(r));return t.replaceChildren(...o.map(r=>r instanceof Node?r:String(r))),t}var q=t=>t===!1||t===null||t===void 0;function I(t){let e=new CSSStyleSheet;return e.replaceSync(t.join("")),e}var T=(t,e,o,...r)=>c("svg",{class:`surface ${t}`,viewBox:`0 0 ${e} ${o}`},...r),S=(...t)=>c("g",{"aria-hidden":"true"},...t),m=({x:t,y:e},o,...r)=>c("g",{...o,transform:`translate(${t} ${e}) ${o.transform??""}`},...r),x=(t,e,o={})=>c("text",{"font-size":e,...o},t),z=(t,e,o={})=>c("rect",{x:-t/2,y:-e/2,width:t,height:e,...o}),f=(t,e)=>c("path",{d:t,class:e}),k=t=>`M${t.map(({x:e,y:o})=>`${e.toFixed(1)} ${o.toFixed(1)}`).join(" ")}`;var K=(t,e)=>Array.from({length:Math.abs(e-t)},(o,r)=>t+Math.sign(e-t)*(r+1)),X=t=>Math.min(150,1200/t);function*P(t,e,{from:o,to:r}){let s=K(o,r);for(let n of s)t[e]=n,yield X(s.length)}function j(t,e){let o=e.map(r=>"from"in r&&r.from);t.forEach((r,s)=>r.classList.toggle("left",o.includes(s)))}function*O(t,e,o){yield*P(t,e,o),yield 200}function*$(t,e,{to:o}){t[e]=o,yield 450}function R(t,e){if(t.some(({type:o})=>o==="goose"))return"a goose repeats the move";if(t.some(({type:o})=>o==="bounced"))return`too many for ${e}, so back by the rest`}var L=({positions:t},e)=>t[e]?`Square ${t[e]}`:"At the start";var _=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],D=t=>c("path",{class:`shape seat-${t}`,d:_[t%_.length]});var C=(...t)=>c("g",{class:"piece"},...t);function Y(t,{x:e,y:o},r=1){t.style.transform=`translate(${e}px, ${o}px) scale(${r})`}function N(t,e,{scale:o,room:r,across:s=20}){e.forEach((n,i)=>{let a=e.flatMap(({x:v,y:G},Q)=>v===n.x&&G===n.y?[Q]:[]),l=Math.ceil(Math.sqrt(a.length)),u=Math.ceil(a.length/l),[p,h]=[a.indexOf(i),r/l],g=n.x+(p%l-(l-1)/2)*h,w=n.y+(Math.floor(p/l)-(u-1)/2)*h,y=t[i];y&&Y(y,{x:g,y:w},Math.min(o,h/s))})}var H=770,A=800,b={x:362,y:378},[F,Z,tt]=[354,94,2.5],d={x:98,y:b.y+F},M=8;function et(t){let[e,o]=[Math.sin(t*2*Math.PI),Math.cos(t*2*Math.PI)],r=(F-Z*t)/(Math.abs(e)**3+Math.abs(o)**3)**(1/3);return{x:b.x+r*e,y:b.y+r*o}}function ot(t){let e=Array.from({length:501},(s,n)=>et(n/500*tt)),o=f(k([{...d,x:d.x+62},...e]),""),r=o.getTotalLength()/t;return Array.from({length:t+1},(s,n)=>o.getPointAtLength(n*r))}var W=()=>[f("M-15-16l-9 4 9 3z","beak"),f("M-16 5c0 9 9 12 18 12C14 17 19 9 21-1 15 3 8 2 2 1-3 0-5-3-4-9c2-12-12-13-12-4 0 4 4 4 4 7 0 4-4 5-4 11z","bird"),f("M-3 7q7 6 15 0M-11-14h.1","feather")],V=()=>[f("M-23-4Q0-20 23-4V15H13a13 14 0 0 0-26 0h-10z","stone")],rt=({geese:t,bridge:{from:e,to:o}})=>[...t.map(r=>({square:r,ground:"gaggle",picture:W})),{square:e,ground:"river",picture:V,caption:`${e}→${o}`},{square:o,ground:"river",picture:V}];function nt(t,e){if(!e)return x(t,28);let{picture:o,caption:r=t}=e;return[m({x:0,y:-10},{},o()),x(r,21,{y:22,class:"strong"})]}function st(t,e){let o=ot((t-1)*M),r=Array.from({length:t-1},(a,l)=>{let u=o.slice(l*M,(l+1)*M+1),{x:p,y:h}=u[M/2]??d,g=l+1,w=e.find(({square:v})=>v===g),y=w?.ground??(g%2?"odd":"even");return{spot:{x:p,y:h},tile:f(k(u),`tile ${y}`),face:m({x:p,y:h},{class:`on-${y}`},nt(g,w))}}),s=o.at(-1)??b,n="q-46 0-30 76",i={x:s.x-12,y:b.y-14};return{spots:[d,...r.map(({spot:a})=>a),{...i,y:i.y+6}],tiles:[c("g"),...r.map(({tile:a})=>a)],drawing:S(c("rect",{class:"meadow",width:H,height:A,rx:26}),f(k([d,...o])+n,"verge"),f(k(o.slice(-2))+n,"tile river"),r.map(({tile:a})=>a),m(d,{},z(130,82,{class:"start",rx:16}),x("Start",30,{class:"strong"})),r.map(({face:a})=>a),m(i,{},c("circle",{class:"pond",r:72}),m({x:0,y:-18},{transform:"scale(1.9)"},W()),x(t,36,{y:40,class:"strong"})))}}function B(t,e,o=[]){let{spots:r,tiles:s,drawing:n}=st(t.last,[...rt(t),...o]),i=e.map((a,l)=>C(D(l)));return{parts:[n,S(i)],pieces:i,draw({board:a,events:l}){let u=a.positions.map(p=>r[p]??d);N(i,u,{scale:2.3,room:84}),j(s,l)}}}var U=I`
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
`;var $t={blurb:"Race round the spiral. Geese hurry you on, and rivals send you back.",rules:["Roll two dice and move on by their sum. The first to land exactly on 63 wins.","Land on the bridge at 6, and you cross to 12.","Land on a goose, and you move on by the same sum again.","Roll too many at the end, and you bounce back from 63.","End your move on someone else, and they go back to where you started."],sample:{seats:3,board:{positions:[33,16,47]}},styles:U,create({layout:t,names:e}){let{parts:o,draw:r}=B(t,e);return{element:T("goose",H,A,o),draw:r,*animate({positions:s},n){let i=n.seat??0;n.type==="moved"||n.type==="goose"||n.type==="bounced"?yield*O(s,i,n):n.type==="bridged"?yield*$(s,i,n):n.type==="pranked"&&(yield*$(s,n.victim,n))},remark:({events:s})=>R(s,t.last),summary:L}}};export{$t as default};
