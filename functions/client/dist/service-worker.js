"use strict";(()=>{var l=(t,n)=>navigator.locks.request("parlour.badge",async()=>{let i=await caches.open("parlour.badge"),o=[...new Set(n(await(await i.match(t))?.json()??[]))];await i.put(t,Response.json(o)),await navigator.setAppBadge?.(o.length)});var e=self,s=e.registration.scope,f=1e4,g=`<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Offline</title>
<main style="font: 1rem/1.45 system-ui, sans-serif; text-align: center; margin: 25vh 1rem 0">
  <h1>You are offline</h1>
  <p>Or the site is not answering. Your games are kept, and this page will open as soon as it can.</p>
</main>
<script>
  ononline = () => fetch(location.href, { cache: 'no-store' }).then(({ ok }) => ok && location.reload(), () => {});
  setInterval(ononline, 5000);
<\/script>`,d=t=>t.split(/[?#]/)[0]===s;e.addEventListener("install",()=>e.skipWaiting());e.addEventListener("activate",t=>t.waitUntil(Promise.all([e.clients.claim(),e.registration.navigationPreload?.enable()])));e.addEventListener("fetch",t=>{if(t.request.mode!=="navigate")return;let n=Promise.resolve(t.preloadResponse).then(a=>a??fetch(t.request));if(!d(t.request.url))return t.respondWith(n);let i=new Promise((a,r)=>setTimeout(r,f)),o=()=>new Response(g,{headers:{"Content-Type":"text/html; charset=utf-8"}});t.respondWith(Promise.race([n,i]).catch(o))});e.addEventListener("push",t=>{let{type:n,title:i,body:o,url:a}=t.data?.json()??{},r={body:o,tag:a,renotify:!0,icon:"icons/192.png",badge:"icons/status-bar.png"},h=l(s,c=>n==="finished"?c.filter(p=>p!==a):n==="message"?c:[...c,a]);t.waitUntil(Promise.allSettled([e.registration.showNotification(i,r),h]))});e.addEventListener("notificationclick",t=>{t.notification.close(),t.waitUntil(m(s+new URL(t.notification.tag,s).hash))});async function m(t){let n=(await e.clients.matchAll({type:"window"})).filter(o=>d(o.url)),i=n.find(o=>o.url===t)??n[0];return i?(await i.focus(),i.navigate(t)):e.clients.openWindow(t)}})();
