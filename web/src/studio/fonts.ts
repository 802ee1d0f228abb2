// Fetches the fonts that most programs do without, when one is first needed.

import type { Bytes } from "../shared/modules";

/** The build sets this: the address and size of each such font, by its file's name. An address outlasts releases. */
declare const LATE_FONTS: Record<string, [string, number] | undefined>;

/** A font that did not come is asked for again only after this long. */
const RETRY_MS = 15_000;

const site = new URL(".", location.href);

export class Fonts {
  onArrival: (name: string, packed: Bytes) => Promise<void> = () => Promise.resolve();
  onFailure = (): void => {};
  private readonly underWay = new Set<string>();
  private readonly failed = new Set<string>();

  /** It does not wait. */
  request(name: string): void {
    if (this.underWay.has(name) || this.failed.has(name)) return;
    this.underWay.add(name);
    fetch(this.address(name))
      .then(async (response) => this.onArrival(name, this.keep(name, new Uint8Array(await response.arrayBuffer()))))
      .catch((error: unknown) => this.fail(name, error))
      .finally(() => this.underWay.delete(name));
  }

  isUnderWay(name: string): boolean {
    return this.underWay.has(name);
  }

  /** For text that nobody foresaw. The page waits, since a program that went on would draw another picture. */
  fetchNow(name: string): Bytes | undefined {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", this.address(name), false);
      // A request that waits can give only text. This encoding keeps each byte, in a character's low half.
      request.overrideMimeType("text/plain; charset=x-user-defined");
      request.send();
      const text = request.responseText;
      return this.keep(
        name,
        Uint8Array.from(text, (character) => character.charCodeAt(0)),
      );
    } catch (error) {
      this.fail(name, error);
      return undefined;
    }
  }

  private address(name: string): string {
    return site.href + (LATE_FONTS[name]?.[0] ?? "");
  }

  /** Checks that it is whole, and puts it where the worker finds it when there is no network. */
  private keep(name: string, packed: Bytes): Bytes {
    if (packed.length !== LATE_FONTS[name]?.[1]) throw new Error(`${name}: ${packed.length} bytes`);
    globalThis.caches
      ?.open(`${site.href}fonts`)
      .then((cache) => cache.put(this.address(name), new Response(packed)))
      .catch(console.error);
    return packed;
  }

  private fail(name: string, error: unknown): void {
    console.error(error);
    this.failed.add(name);
    setTimeout(() => this.failed.delete(name), RETRY_MS);
    this.onFailure();
  }
}
