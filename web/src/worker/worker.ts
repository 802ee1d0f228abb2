// Serves one release of the studio with no network. It never touches the stored work.

import { completeCopy } from "../shared/offline-copy";

declare const self: ServiceWorkerGlobalScope;
/** The build sets these. The page is in here, so that it always matches its parts. */
declare const VERSION: string;
declare const FILES: string[];
declare const PAGE: string;

const site = self.registration.scope;
const cacheName = `${site} ${VERSION}`;
const addresses = FILES.map((file) => site + file);

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await completeCopy(cache, addresses, (address) => cache.add(address));
}

async function forgetOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${site} `) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(site)).length <= 1) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(forgetOtherReleases()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === site || address === `${site}index.html`) {
    event.respondWith(new Response(PAGE, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  } else if (addresses.includes(address)) {
    event.respondWith(caches.match(address, { cacheName }).then((kept) => kept ?? fetch(event.request)));
  }
});
