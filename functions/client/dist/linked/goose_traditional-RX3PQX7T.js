var l=(t,e={},...o)=>$(R(document.createElementNS("http://www.w3.org/2000/svg",t),e),...o);function R(t,e){for(let[o,n]of Object.entries(e))typeof n=="function"?ut(t,o.slice(2),n):j(n)?t.removeAttribute(o):t.setAttribute(o,n===!0?"":String(n));return t}var ft=t=>t.handlers??={};function ut(t,e,o){let n=ft(t);e in n||t.addEventListener(e,a=>n[e]?.(a)),n[e]=o}function $(t,...e){let o=e.flat(2).filter(n=>!j(n));return t.replaceChildren(...o.map(n=>n instanceof Node?n:String(n))),t}var j=t=>t===!1||t===null||t===void 0;function A(t){let e=new CSSStyleSheet;return e.replaceSync(t.join("")),e}var C=(t,e,o,...n)=>l("svg",{class:`surface ${t}`,viewBox:`0 0 ${e} ${o}`},...n),x=(...t)=>l("g",{"aria-hidden":"true"},...t),p=({x:t,y:e},o,...n)=>l("g",{...o,transform:`translate(${t} ${e}) ${o.transform??""}`},...n),m=(t,e,o={})=>l("text",{"font-size":e,...o},t),w=(t,e,o={})=>l("rect",{x:-t/2,y:-e/2,width:t,height:e,...o}),d=(t,e)=>l("path",{d:t,class:e}),S=t=>`M${t.map(({x:e,y:o})=>`${e.toFixed(1)} ${o.toFixed(1)}`).join(" ")}`;var v=({names:t,ownSeats:e},o)=>e.length===1&&e[0]===o?"you":t[o];var jt=(document.querySelector("link[rel=home]")?.getAttribute("href")??"").replace(/\/$/,"");var Jt=document.querySelector("meta[name=application-name]")?.getAttribute("content")??"";var B=t=>new Intl.ListFormat("en-GB").format(t);var dt=(t,e)=>Array.from({length:Math.abs(e-t)},(o,n)=>t+Math.sign(e-t)*(n+1)),pt=t=>Math.min(150,1200/t);function*V(t,e,{from:o,to:n}){let a=dt(o,n);for(let c of a)t[e]=c,yield pt(a.length)}function W(t,e){let o=e.map(n=>"from"in n&&n.from);t.forEach((n,a)=>n.classList.toggle("left",o.includes(a)))}function*_(t,e,{to:o}){t[e]=o,yield 450}function*U(t,e){e.type==="bridged"?yield*_(t,e.seat??0,e):(e.type==="moved"||e.type==="goose"||e.type==="bounced")&&(yield*V(t,e.seat??0,e),yield 200)}function F(t,e){return t.some(({type:o})=>o==="goose")?"a goose repeats the move":t.some(({type:o})=>o==="bounced")?`too many for ${e}, so back by the rest`:t.some(({type:o})=>o==="bridged")?"the bridge is a short cut":void 0}var G=({positions:t},e)=>t[e]?`Square ${t[e]}`:"At the start";var K=["M0-10a10 10 0 1 0 .01 0z","M-6-9H6q3 0 3 3V6q0 3-3 3H-6q-3 0-3-3V-6q0-3 3-3z","M0-12 12 9H-12z","M0-12 12 0 0 12-12 0z","M0-12 3.8-4.5 12-3.3 6 2.5 7.4 10.7 0 6.8-7.4 10.7-6 2.5-12-3.3-3.8-4.5z","M0 11C-18-1-8-16 0-6 8-16 18-1 0 11z","M-4-11H4v7h7V4H4v7H-4V4h-7V-4h7z","M0 12 12-9H-12z"],I=t=>l("path",{class:`shape seat-${t}`,d:K[t%K.length]});var Y=(...t)=>l("g",{class:"piece"},...t);function ht(t,{x:e,y:o},n=1){t.style.transform=`translate(${e}px, ${o}px) scale(${n})`}function J(t,e,{scale:o,room:n,across:a=20}){e.forEach((c,f)=>{let r=e.flatMap(({x:q,y:ct},lt)=>q===c.x&&ct===c.y?[lt]:[]),s=Math.ceil(Math.sqrt(r.length)),i=Math.ceil(r.length/s),[u,g]=[r.indexOf(f),n/s],k=c.x+(u%s-(s-1)/2)*g,T=c.y+(Math.floor(u/s)-(i-1)/2)*g,b=t[f];b&&ht(b,{x:k,y:T},Math.min(o,g/a))})}var M=770,z=800,E={x:362,y:378},[Z,mt,gt]=[354,94,2.5],y={x:98,y:E.y+Z},O=8,xt="#fff",yt="#f07f24",N="#d8c3a2";function wt(t){let[e,o]=[Math.sin(t*2*Math.PI),Math.cos(t*2*Math.PI)],n=(Z-mt*t)/(Math.abs(e)**3+Math.abs(o)**3)**(1/3);return{x:E.x+n*e,y:E.y+n*o}}function Mt(t){let e=Array.from({length:501},(a,c)=>wt(c/500*gt)),o=d(S([{...y,x:y.x+62},...e]),""),n=o.getTotalLength()/t;return Array.from({length:t+1},(a,c)=>o.getPointAtLength(c*n))}var h=(t,e)=>l("path",{class:"inked",d:t,fill:e}),X=()=>[h("M-15-16l-9 4 9 3z",yt),h("M-16 5c0 9 9 12 18 12C14 17 19 9 21-1 15 3 8 2 2 1-3 0-5-3-4-9c2-12-12-13-12-4 0 4 4 4 4 7 0 4-4 5-4 11z",xt),d("M-3 7q7 6 15 0M-11-14h.1","feather")],Q=()=>[h("M-23-4Q0-20 23-4V15H13a13 14 0 0 0-26 0h-10z",N)],kt=({geese:t,bridge:{from:e,to:o}})=>[...t.map(n=>({square:n,ground:"gaggle",picture:X})),{square:e,ground:"river",picture:Q,caption:`${e}→${o}`},{square:o,ground:"river",picture:Q}];function bt(t,e){if(!e)return m(t,28);let{picture:o,caption:n=t}=e;return[p({x:0,y:-10},{},o()),m(n,21,{y:22,class:"strong"})]}function $t(t,e){let o=Mt((t-1)*O),n=Array.from({length:t-1},(r,s)=>{let i=o.slice(s*O,(s+1)*O+1),{x:u,y:g}=i[O/2]??y,k=s+1,T=e.find(({square:q})=>q===k),b=T?.ground??(k%2?"odd":"even");return{spot:{x:u,y:g},tile:d(S(i),`tile ${b}`),face:p({x:u,y:g},{class:`on-${b}`},bt(k,T))}}),a=o.at(-1)??E,c="q-46 0-30 76",f={x:a.x-12,y:E.y-14};return{spots:[y,...n.map(({spot:r})=>r),{...f,y:f.y+6}],tiles:[l("g"),...n.map(({tile:r})=>r)],drawing:x(l("rect",{class:"meadow",width:M,height:z,rx:26}),d(S([y,...o])+c,"verge"),d(S(o.slice(-2))+c,"tile river"),n.map(({tile:r})=>r),p(y,{},w(130,82,{class:"start",rx:16}),m("Start",30,{class:"strong"})),n.map(({face:r})=>r),p(f,{},l("circle",{class:"pond",r:72}),p({x:0,y:-18},{transform:"scale(1.9)"},X()),m(t,36,{y:40,class:"strong"})))}}function tt(t,e,o=[]){let{spots:n,tiles:a,drawing:c}=$t(t.last,[...kt(t),...o]),f=e.map((r,s)=>Y(I(s)));return{parts:[c,x(f)],pieces:f,draw({board:r,events:s}){let i=r.positions.map(u=>n[u]??y);J(f,i,{scale:2.3,room:84}),W(a,s)}}}var et=A`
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
`;var H=104,St="#fffaf0",vt="#c0392b",ot="#7b4a21",nt="#ffd45e",Et="#2b72e0",zt="#fff",Tt=()=>[h("M-17-3h34v20h-34z",St),h("M-23-2-13-17h26L23-2z",vt),h("M-4 17V7a4 4 0 0 1 8 0v10z",ot),h("M-13 3h6v7h-6zM7 3h6v7H7z",nt)],At=()=>[h("M-15 5v-24h4V5zM11 5v-24h4V5zM-19-18h38v4h-38z",ot),d("M0-14v5","feather"),h("M-5-9H5L4-1H-4z",nt),h("M-19 5v9q19 8 38 0V5z",N),h("M-19 5a19 4.5 0 1 0 38 0 19 4.5 0 1 0-38 0",Et)],It=()=>[d("M-6 15h-14v-32h40v32H3V7h-14V-9h22V7M-2-1h13","hedge")],Ot=()=>[d("M-19-17h38v33h-38z","cell"),d("M-19-17h38v33h-38zM-9.5-17v33M0-17v33M9.5-17v33","bars")],Ht=()=>[h("M-9 17V9C-23 3-19-19 0-19S23 3 9 9v8z",zt),d("M-7-8a4.5 5 0 1 0 .01 0M7-8a4.5 5 0 1 0 .01 0M0 3l3 5h-6z","hollow"),d("M-3 12v5M3 12v5","feather")],rt=t=>[{name:"Inn",effect:"miss a turn",square:t.inn,ground:"inn",picture:Tt},{name:"Well",effect:"get stuck",square:t.well,ground:"well",picture:At},{name:"Maze",effect:`back to ${t.maze.to}`,square:t.maze.from,ground:"maze",picture:It},{name:"Prison",effect:"get stuck",square:t.prison,ground:"prison",picture:Ot},{name:"Death",effect:"start again",square:t.death.from,ground:"death",picture:Ht}];function st(t){let e=M/t.length,o=t.map(({name:n,effect:a,square:c,ground:f,picture:r},s)=>{let i=l("g",{transform:"translate(0 26)"}),u=p({x:(s+.5)*e,y:z+H/2+3},{class:`on-${f}`},w(e-4,H-8,{class:`plaque ${f}`,rx:14}),p({x:-48,y:-18},{},r()),m(n,25,{x:25,y:-18,class:"strong"}),i);return{effect:a,square:c,state:i,element:u}});return{element:x(o.map(({element:n})=>n)),draw({positions:n,waits:a}){for(let{effect:c,square:f,state:r}of o){let s=a.findIndex((u,g)=>u&&n[g]===f),i=()=>[p({x:-44,y:0},{transform:"scale(1.5)"},I(s)),m("waits",27,{x:20,class:"strong"})];$(r,s<0?m(c,23):i())}}}}var at=A`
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
    .cell {
      fill: #fffaf0;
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
`;var L={inn:"at the Inn",well:"in the Well",prison:"in the Prison"},it={inn:"the Inn costs a turn",well:"fell into the Well",prison:"landed in the Prison"},D="Both are stuck, so nobody can roll",P=({waits:t})=>t.every(e=>e&&e!=="inn"),qt=()=>p({x:0,y:-13},{class:"pause"},l("circle",{r:6.5}),d("M-2-3v6M2-3v6","")),_t=()=>p({x:M/2,y:250},{class:"stalemate"},w(680,76,{rx:16}),m(D,32,{class:"strong"}));function Nt(t,e){switch(t.type){case"leapt":return`that leaps from Start to ${t.to}`;case"strayed":return`lost in the Maze, so back to ${t.to}`;case"died":return"met Death, so back to Start";case"blocked":return`${t.from||"Start"} was taken by ${v(e,t.by)}, so the move was undone`;case"detained":return it[t.wait];case"freed":return`${it[t.wait]}, which freed ${v(e,t.seat??0)}`;default:return}}function Pt(t,e){let o=t.filter(a=>a.type==="skipped"),n=[...new Set(o.map(({seat:a})=>v(e,a??0)??""))];return n.length>1?`${B(n)} missed a turn`:o[0]&&`${n[0]} missed a turn ${L[o[0].wait]}`}var ve={blurb:"Race round the spiral. Geese hurry you on, but mind the Well, the Prison and Death.",rules:["Roll two dice and move on by their sum. The first to land exactly on 63 wins. With too many, you bounce back.","A goose repeats your move, and does so backwards after a bounce.","From Start, a 3 and a 6 leap to 26, and a 4 and a 5 to 53.","The Bridge at 6 leads to 12. The Maze at 42 sends you back to 30, and Death at 58 to Start.","At the Inn, on 19, you miss a turn.","In the Well, on 31, or the Prison, on 52, you wait until another player lands there and takes your place. If everybody is stuck, it is a draw.","If you would end on any other square where someone stands, even Start, you stay where you were."],sample:{seats:3,board:{positions:[33,16,47],waits:[null,null,null]}},styles:[et,at],create(t){let{layout:e,names:o}=t,n=rt(e),[a,c,f]=[tt(e,o,n),st(n),x()];return a.pieces.forEach(r=>r.append(qt())),{element:C("goose goose_traditional",M,z+H,a.parts,c.element,f),draw(r){let{board:s}=r;a.draw(r),c.draw(s),a.pieces.forEach((i,u)=>i.classList.toggle("waiting",!!s.waits[u])),$(f,r.seat===null&&P(s)&&_t())},*animate({positions:r,waits:s},i){let u=i.seat??0;switch(i.type){case"leapt":case"strayed":case"died":case"blocked":return yield*_(r,u,i);case"detained":return s[u]=i.wait,yield 300;case"freed":case"skipped":return(i.type==="freed"||i.wait==="inn")&&(s[u]=null),yield 300;default:yield*U(r,i)}},remark({events:r}){return[r.map(i=>Nt(i,t)).findLast(Boolean)??F(r,e.last),Pt(r,t)].filter(Boolean).join("; ")||void 0},summary(r,s){let i=r.waits[s];return i?`${i==="inn"?"Misses a turn":"Stuck"} ${L[i]}`:G(r,s)},touches(r,s){return r.type==="freed"?v(t,s)==="you"&&r.seat===s&&`You are no longer ${L[r.wait]}`:r.type==="blocked"?!1:void 0},ending:r=>P(r)?`${D}.`:void 0,describe:r=>P(r)?`${D}.`:""}}};export{ve as default};
