// Fetches the fonts and players that the studio can start without, and keeps them for the next visit.

import type { Bytes } from "../shared/modules";

/** The build sets this: the address and size of each such part, by its file's name. An address outlasts releases. */
declare const LATE_PARTS: Record<string, [string, number] | undefined>;

/** A part that did not come is asked for again only after this long. */
const RETRY_MS = 15_000;

const site = new URL(".", location.href);

function address(name: string): string {
  return site.href + (LATE_PARTS[name]?.[0] ?? "");
}

async function bytesOf(response: Response): Promise<Bytes> {
  return new Uint8Array(await response.arrayBuffer());
}

export class LateParts {
  onArrival: (name: string, packed: Bytes) => Promise<void> = () => Promise.resolve();
  onFailure = (): void => {};
  private readonly underWay = new Set<string>();
  private readonly failed = new Set<string>();

  private constructor(
    private readonly cache: Cache | undefined,
    private readonly kept: Map<string, Bytes>,
  ) {}

  /** What earlier visits fetched is read at once, since `fetchNow` can reach neither a cache nor the worker. */
  static async open(): Promise<LateParts> {
    const cache = await globalThis.caches?.open(`${site.href}fonts`).catch(() => undefined);
    const kept = new Map<string, Bytes>();
    const read = async (name: string): Promise<void> => {
      const response = await cache?.match(address(name));
      if (response) kept.set(name, await bytesOf(response));
    };
    await Promise.allSettled(Object.keys(LATE_PARTS).map(read));
    const current = Object.keys(LATE_PARTS).map(address);
    const outdated = (await cache?.keys().catch(() => []))?.filter(({ url }) => !current.includes(url)) ?? [];
    await Promise.allSettled(outdated.map(async (request) => cache?.delete(request)));
    return new LateParts(cache, kept);
  }

  /** It does not wait. */
  request(name: string): void {
    if (this.underWay.has(name) || this.failed.has(name)) return;
    this.underWay.add(name);
    const get = async (): Promise<Bytes> =>
      this.kept.get(name) ?? this.keep(name, await bytesOf(await fetch(address(name))));
    get()
      .then((packed) => this.onArrival(name, packed))
      .catch((error: unknown) => this.fail(name, error))
      .finally(() => this.underWay.delete(name));
  }

  /** Keeps a part for when there is no network. If it fails, it is fetched when it is needed. */
  async prefetch(name: string): Promise<void> {
    if (!this.kept.has(name)) this.kept.set(name, this.keep(name, await bytesOf(await fetch(address(name)))));
  }

  isUnderWay(name: string): boolean {
    return this.underWay.has(name);
  }

  /** For text that nobody foresaw. The page waits, since a program that went on would draw another picture. */
  fetchNow(name: string): Bytes | undefined {
    if (this.kept.has(name) || this.failed.has(name)) return this.kept.get(name);
    try {
      const request = new XMLHttpRequest();
      request.open("GET", address(name), false);
      // A request that waits can give only text. This encoding keeps each byte, in a character's low half.
      request.overrideMimeType("text/plain; charset=x-user-defined");
      request.send();
      const packed = Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
      return this.keep(name, packed);
    } catch (error) {
      this.fail(name, error);
      return undefined;
    }
  }

  /** It throws if the part is not whole. */
  private keep(name: string, packed: Bytes): Bytes {
    if (packed.length !== LATE_PARTS[name]?.[1]) throw new Error(`${name}: ${packed.length} bytes`);
    this.cache?.put(address(name), new Response(packed)).catch(console.error);
    return packed;
  }

  private fail(name: string, error: unknown): void {
    console.error(error);
    this.failed.add(name);
    setTimeout(() => this.failed.delete(name), RETRY_MS);
    if (!name.endsWith(".wasm")) this.onFailure();
  }
}
