// Downloads the studio's parts, and keeps them for when there is no network.

import type { Bytes } from "../shared/modules";
import { completeCopy } from "../shared/offline-copy";

/** The build sets these: the folder of this release's parts, and each one's size. */
declare const VERSION: string;
declare const PARTS: Record<string, number>;

/** How long a waiting update has to take over before this release starts instead. */
const UPDATE_PATIENCE_MS = 1000;

const site = new URL(".", location.href);

/** Resolves with each part by its name. The worker finds them in its cache, so the first visit fetches them once. */
export async function loadParts(progress: HTMLProgressElement): Promise<Map<string, Bytes>> {
  progress.max = Object.values(PARTS).reduce((sum, size) => sum + size);
  // Without a cache, the studio still works online.
  const cache = await globalThis.caches?.open(`${site.href} ${VERSION}`).catch(() => undefined);
  const folder = `${site.href}${VERSION}/`;
  const load = async ([name, size]: [string, number]): Promise<[string, Bytes]> => {
    const address = folder + name;
    const response = await fetch(address);
    const counter = new TransformStream<Bytes, Bytes>({
      transform(chunk, output) {
        progress.value += chunk.length;
        output.enqueue(chunk);
      },
    });
    const bytes = new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
    if (!response.ok || bytes.length !== size) {
      await cache?.delete(address);
      throw new Error(`${name}: ${response.status}, ${bytes.length} of ${size} bytes`);
    }
    return [name, bytes];
  };
  const parts = new Map(await Promise.all(Object.entries(PARTS).map(load)));
  if (cache) {
    const addresses = [...parts.keys()].map((name) => folder + name);
    const add = (address: string): Promise<void> =>
      cache.put(address, new Response(parts.get(address.slice(folder.length))));
    await completeCopy(cache, addresses, add).catch(console.error);
  }
  return parts;
}

export function workOffline(): void {
  navigator.serviceWorker?.register("worker.js").catch(console.error);
}

/** Lets a new release take over. That happens only here, before any work has begun, and only if no other tab is open. */
export async function takeUpdate(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!registration?.waiting) return;
  const hasTakenOver = new Promise<boolean>((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true));
    setTimeout(resolve, UPDATE_PATIENCE_MS, false);
  });
  registration.waiting.postMessage("take over");
  if (await hasTakenOver) {
    location.reload();
    await new Promise(() => {});
  }
}
