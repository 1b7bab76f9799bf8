var d=(t,e={},...o)=>M(N(document.createElementNS("http://www.w3.org/2000/svg",t),e),...o);function N(t,e){for(let[o,r]of Object.entries(e))typeof r=="function"?it(t,o.slice(2),r):P(r)?t.removeAttribute(o):t.setAttribute(o,r===!0?"":String(r));return t}var at=t=>t.handlers??={};function it(t,e,o){let r=at(t);e in r||t.addEventListener(e,a=>r[e]?.(a)),r[e]=o}function M(t,...e){let o=e.flat(2).filter(r=>!P(r));return t.replaceChildren(...o.map(r=>r instanceof Node?r:String(r))),t}var P=t=>t===!1||t===null||t===void 0;function E(t){let e=new CSSStyleSheet;return e.replaceSync(t.join("")),e}var j=(t,e,o,...r)=>d("svg",{class:`surface ${t}`,viewBox:`0 0 ${e} ${o}`},...r),g=(...t)=>d("g",{"aria-hidden":"true"},...t),p=({x:t,y:e},o,...r)=>d("g",{...o,transform:`translate(${t} ${e}) ${o.transform??""}`},...r),h=(t,e,o={})=>d("text",{"font-size":e,...o},t),y=(t,e,o={})=>d("rect",{x:-t/2,y:-e/2,width:t,height:e,...o}),c=(t,e)=>d("path",{d:t,class:e}),$=t=>`M${t.map(({x:e,y:o})=>`${e.toFixed(1)} ${o.toFixed(1)}`).join(" ")}`;var v=({names:t,ownSeats:e},o)=>e.length===1&&e[0]===o?"you":t[o];var At=(document.querySelector("link[rel=home]")?.getAttribute("href")??"").replace(/\/$/,"");var Ct=document.querySelector("meta[name=application-name]")?.getAttribute("content")??"";var L=t=>new Intl.ListFormat("en-GB").format(t);var ct=(t,e)=>Array.from({length:Math.abs(e-t)},(o,r)=>t+Math.sign(e-t)*(r+1)),lt=t=>Math.min(150,1200/t);function*C(t,e,{from:o,to:r}){let a=ct(o,r);for(let l of a)t[e]=l,yield lt(a.length)}function R(t,e){let o=e.map(r=>"from"in r&&r.from);t.forEach((r,a)=>r.classList.toggle("left",o.includes(a)))}function*V(t,e,o){yield*C(t,e,o),yield 200}function*B(t,e,{to:o}){t[e]=o,yield 450}function W(t,e){return t.some(({type:o})=>o==="goose")?"a goose repeats the move":t.some(({type:o})=>o==="bounced")?`too many for ${e}, so back by the rest`:t.some(({type:o})=>o==="bridged")?"the bridge is a short cut":void 0}var U=({positions:t},e)=>t[e]?`Square ${t[e]}`:"At the start";var F=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],I=t=>d("path",{class:`shape seat-${t}`,d:F[t%F.length]});var G=(...t)=>d("g",{class:"piece"},...t);function ft(t,{x:e,y:o},r=1){t.style.transform=`translate(${e}px, ${o}px) scale(${r})`}function K(t,e,{scale:o,room:r,across:a=20}){e.forEach((l,f)=>{let n=e.flatMap(({x:O,y:nt},st)=>O===l.x&&nt===l.y?[st]:[]),s=Math.ceil(Math.sqrt(n.length)),i=Math.ceil(n.length/s),[u,m]=[n.indexOf(f),r/s],b=l.x+(u%s-(s-1)/2)*m,T=l.y+(Math.floor(u/s)-(i-1)/2)*m,k=t[f];k&&ft(k,{x:b,y:T},Math.min(o,m/a))})}var w=770,z=800,S={x:362,y:378},[J,ut,dt]=[354,94,2.5],x={x:98,y:S.y+J},A=8;function pt(t){let[e,o]=[Math.sin(t*2*Math.PI),Math.cos(t*2*Math.PI)],r=(J-ut*t)/(Math.abs(e)**3+Math.abs(o)**3)**(1/3);return{x:S.x+r*e,y:S.y+r*o}}function ht(t){let e=Array.from({length:501},(a,l)=>pt(l/500*dt)),o=c($([{...x,x:x.x+62},...e]),""),r=o.getTotalLength()/t;return Array.from({length:t+1},(a,l)=>o.getPointAtLength(l*r))}var Q=()=>[c("M-15-16l-9 4 9 3z","beak"),c("M-16 5c0 9 9 12 18 12C14 17 19 9 21-1 15 3 8 2 2 1-3 0-5-3-4-9c2-12-12-13-12-4 0 4 4 4 4 7 0 4-4 5-4 11z","bird"),c("M-3 7q7 6 15 0M-11-14h.1","feather")],Y=()=>[c("M-23-4Q0-20 23-4V15H13a13 14 0 0 0-26 0h-10z","stone")],mt=({geese:t,bridge:{from:e,to:o}})=>[...t.map(r=>({square:r,ground:"gaggle",picture:Q})),{square:e,ground:"river",picture:Y,caption:`${e}→${o}`},{square:o,ground:"river",picture:Y}];function gt(t,e){if(!e)return h(t,28);let{picture:o,caption:r=t}=e;return[p({x:0,y:-10},{},o()),h(r,21,{y:22,class:"strong"})]}function xt(t,e){let o=ht((t-1)*A),r=Array.from({length:t-1},(n,s)=>{let i=o.slice(s*A,(s+1)*A+1),{x:u,y:m}=i[A/2]??x,b=s+1,T=e.find(({square:O})=>O===b),k=T?.ground??(b%2?"odd":"even");return{spot:{x:u,y:m},tile:c($(i),`tile ${k}`),face:p({x:u,y:m},{class:`on-${k}`},gt(b,T))}}),a=o.at(-1)??S,l="q-46 0-30 76",f={x:a.x-12,y:S.y-14};return{spots:[x,...r.map(({spot:n})=>n),{...f,y:f.y+6}],tiles:[d("g"),...r.map(({tile:n})=>n)],drawing:g(d("rect",{class:"meadow",width:w,height:z,rx:26}),c($([x,...o])+l,"verge"),c($(o.slice(-2))+l,"tile river"),r.map(({tile:n})=>n),p(x,{},y(130,82,{class:"start",rx:16}),h("Start",30,{class:"strong"})),r.map(({face:n})=>n),p(f,{},d("circle",{class:"pond",r:72}),p({x:0,y:-18},{transform:"scale(1.9)"},Q()),h(t,36,{y:40,class:"strong"})))}}function Z(t,e,o=[]){let{spots:r,tiles:a,drawing:l}=xt(t.last,[...mt(t),...o]),f=e.map((n,s)=>G(I(s)));return{parts:[l,g(f)],pieces:f,draw({board:n,events:s}){let i=n.positions.map(u=>r[u]??x);K(f,i,{scale:2.3,room:84}),R(a,s)}}}var X=E`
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
`;var H=104,yt=()=>[c("M-17-3h34v20h-34z","plaster"),c("M-23-2-13-17h26L23-2z","roof"),c("M-4 17V7a4 4 0 0 1 8 0v10z","timber"),c("M-13 3h6v7h-6zM7 3h6v7H7z","lamp")],wt=()=>[c("M-15 5v-24h4V5zM11 5v-24h4V5zM-19-18h38v4h-38z","timber"),c("M0-14v5","feather"),c("M-5-9H5L4-1H-4z","lamp"),c("M-19 5v9q19 8 38 0V5z","stone"),c("M-19 5a19 4.5 0 1 0 38 0 19 4.5 0 1 0-38 0","water")],bt=()=>[c("M-6 15h-14v-32h40v32H3V7h-14V-9h22V7M-2-1h13","hedge")],kt=()=>[c("M-19-17h38v33h-38z","cell"),c("M-19-17h38v33h-38zM-9.5-17v33M0-17v33M9.5-17v33","bars")],Mt=()=>[c("M-9 17V9C-23 3-19-19 0-19S23 3 9 9v8z","bird"),c("M-7-8a4.5 5 0 1 0 .01 0M7-8a4.5 5 0 1 0 .01 0M0 3l3 5h-6z","hollow"),c("M-3 12v5M3 12v5","feather")],tt=t=>[{name:"Inn",effect:"miss a turn",square:t.inn,ground:"inn",picture:yt},{name:"Well",effect:"get stuck",square:t.well,ground:"well",picture:wt},{name:"Maze",effect:`back to ${t.maze.to}`,square:t.maze.from,ground:"maze",picture:bt},{name:"Prison",effect:"get stuck",square:t.prison,ground:"prison",picture:kt},{name:"Death",effect:"start again",square:t.death.from,ground:"death",picture:Mt}];function et(t){let e=w/t.length,o=t.map(({name:r,effect:a,square:l,ground:f,picture:n},s)=>{let i=d("g",{transform:"translate(0 26)"}),u=p({x:(s+.5)*e,y:z+H/2+3},{class:`on-${f}`},y(e-4,H-8,{class:`plaque ${f}`,rx:14}),p({x:-48,y:-18},{},n()),h(r,25,{x:25,y:-18,class:"strong"}),i);return{effect:a,square:l,state:i,element:u}});return{element:g(o.map(({element:r})=>r)),draw({positions:r,waits:a}){for(let{effect:l,square:f,state:n}of o){let s=a.findIndex((u,m)=>u&&r[m]===f),i=()=>[p({x:-44,y:0},{transform:"scale(1.5)"},I(s)),h("waits",27,{x:20,class:"strong"})];M(n,s<0?h(l,23):i())}}}}var ot=E`
  .goose_traditional {
    .inn {
      --ground: #f9c3ae;
    }
    .well {
      --ground: #c6c2f2;
    }
    .maze {
      --ground: #bfe8cf;
    }
    .prison {
      --ground: #c3c7cc;
    }
    .death {
      --ground: #3d3644;
    }
    .on-death text {
      fill: #fff;
    }
    .tile:is(.inn, .well, .maze, .prison, .death) {
      stroke: var(--ground);
    }
    .plaque {
      fill: var(--ground);
    }
    .plaster,
    .roof,
    .timber,
    .lamp,
    .water {
      stroke: #3a3226;
      stroke-width: 1.6;
      stroke-linejoin: round;
    }
    .plaster,
    .cell {
      fill: #fffaf0;
    }
    .roof {
      fill: #c0392b;
    }
    .timber {
      fill: #7b4a21;
    }
    .lamp {
      fill: #ffd45e;
    }
    .water {
      fill: #2b72e0;
    }
    .hollow {
      fill: #26211a;
    }
    .hedge,
    .bars {
      fill: none;
      stroke: #26211a;
      stroke-width: 4;
    }
    .hedge {
      stroke: #14602f;
    }
    .pause {
      circle {
        fill: #26211a;
      }
      path {
        stroke: #fff;
        stroke-width: 1.8;
      }
    }
    .piece:not(.waiting) .pause {
      display: none;
    }
    .stalemate rect {
      fill: var(--tile);
      stroke: var(--tile-ink);
      stroke-width: 3;
    }
  }
`;var _={inn:"at the Inn",well:"in the Well",prison:"in the Prison"},rt={inn:"the Inn costs a turn",well:"fell into the Well",prison:"landed in the Prison"},D="Both are stuck, so nobody can roll",q=({waits:t})=>t.every(e=>e&&e!=="inn"),$t=()=>p({x:0,y:-13},{class:"pause"},d("circle",{r:6.5}),c("M-2-3v6M2-3v6","")),vt=()=>p({x:w/2,y:250},{class:"stalemate"},y(680,76,{rx:16}),h(D,32,{class:"strong"}));function St(t,e){switch(t.type){case"leapt":return`that leaps from Start to ${t.to}`;case"strayed":return`lost in the Maze, so back to ${t.to}`;case"died":return"met Death, so back to Start";case"blocked":return`${t.from||"Start"} was taken by ${v(e,t.by)}, so the move was undone`;case"detained":return rt[t.wait];case"freed":return`${rt[t.wait]}, which freed ${v(e,t.seat??0)}`;default:return}}function zt(t,e){let o=t.filter(a=>a.type==="skipped"),r=[...new Set(o.map(({seat:a})=>v(e,a??0)??""))];return r.length>1?`${L(r)} missed a turn`:o[0]&&`${r[0]} missed a turn ${_[o[0].wait]}`}var me={blurb:"Race round the spiral. Geese hurry you on, but mind the Well, the Prison and Death.",rules:["Roll two dice and move on by their sum. The first to land exactly on 63 wins. With too many, you bounce back.","A goose repeats your move, and does so backwards after a bounce.","From Start, a 3 and a 6 leap to 26, and a 4 and a 5 to 53.","The Bridge at 6 leads to 12. The Maze at 42 sends you back to 30, and Death at 58 to Start.","At the Inn, on 19, you miss a turn.","In the Well, on 31, or the Prison, on 52, you wait until another player lands there and takes your place. If everybody is stuck, it is a draw.","If you would end on any other square where someone stands, even Start, you stay where you were."],sample:{seats:3,board:{positions:[33,16,47],waits:[null,null,null]}},styles:[X,ot],create(t){let{layout:e,names:o}=t,r=tt(e),[a,l,f]=[Z(e,o,r),et(r),g()];return a.pieces.forEach(n=>n.append($t())),{element:j("goose goose_traditional",w,z+H,a.parts,l.element,f),draw(n){let{board:s}=n;a.draw(n),l.draw(s),a.pieces.forEach((i,u)=>i.classList.toggle("waiting",!!s.waits[u])),M(f,n.seat===null&&q(s)&&vt())},*animate({positions:n,waits:s},i){let u=i.seat??0;switch(i.type){case"moved":case"goose":case"bounced":return yield*V(n,u,i);case"leapt":case"bridged":case"strayed":case"died":case"blocked":return yield*B(n,u,i);case"detained":return s[u]=i.wait,yield 300;case"freed":case"skipped":return(i.type==="freed"||i.wait==="inn")&&(s[u]=null),yield 300}},remark({events:n}){return[n.map(i=>St(i,t)).findLast(Boolean)??W(n,e.last),zt(n,t)].filter(Boolean).join("; ")||void 0},summary(n,s){let i=n.waits[s];return i?`${i==="inn"?"Misses a turn":"Stuck"} ${_[i]}`:U(n,s)},touches(n,s){return n.type==="freed"?v(t,s)==="you"&&n.seat===s&&`You are no longer ${_[n.wait]}`:n.type==="blocked"?!1:void 0},ending:n=>q(n)?`${D}.`:void 0,describe:n=>q(n)?`${D}.`:""}}};export{me as default};
