// One run's way to the network. Nothing is sent to a host until the visitor has agreed to that host.

import { ask, element } from "./dom";

const TIME_LIMIT_MS = 20_000;
const MAX_REPLY_BYTES = 32_000_000;

export class Network {
  /** Empty while it is on its way. */
  private readonly replies = new Map<string, Uint8Array | Error | undefined>();
  private readonly allowed = new Set<string>();
  /** One no is for the whole run, so that a program can't nag. */
  private isRefused = false;
  private questions: Promise<unknown> = Promise.resolve();
  private readonly dialog = element("network", HTMLDialogElement);
  private readonly closing = new AbortController();

  /** The first call for an address starts to fetch it. */
  hasArrived(address: string): boolean {
    if (!this.replies.has(address)) {
      this.replies.set(address, undefined);
      void this.fetch(address)
        .catch((error: unknown) => (error instanceof Error ? error : new Error(String(error))))
        .then((reply) => this.replies.set(address, reply));
    }
    return this.replies.get(address) !== undefined;
  }

  take(address: string): Uint8Array {
    const reply = this.replies.get(address) ?? new Error();
    this.replies.delete(address);
    if (reply instanceof Error) throw reply;
    return reply;
  }

  close(): void {
    this.isRefused = true;
    this.closing.abort();
  }

  // A program can read these causes, so they are the same in every language.
  private async fetch(address: string): Promise<Uint8Array> {
    const url = new URL(address.trim());
    const agreed = this.questions.then(() => this.agree(url));
    this.questions = agreed;
    if (!(await agreed)) throw new Error("the network is not allowed");

    const request = new AbortController();
    const timer = setTimeout(() => request.abort(new Error("it took too long")), TIME_LIMIT_MS);
    const abort = (): void => request.abort();
    this.closing.signal.addEventListener("abort", abort);
    try {
      const response = await fetch(url, { credentials: "omit", referrerPolicy: "no-referrer", signal: request.signal });
      if (!response.ok) throw new Error(`http status: ${response.status}`);
      return await readAtMost(response, MAX_REPLY_BYTES);
    } catch (error) {
      // A browser does not tell a host that is down from one that does not share with other sites.
      throw error instanceof TypeError ? new Error("it can't be reached, or does not let other pages read it") : error;
    } finally {
      clearTimeout(timer);
      this.closing.signal.removeEventListener("abort", abort);
      request.abort();
    }
  }

  private async agree(url: URL): Promise<boolean> {
    if (!["http:", "https:"].includes(url.protocol) || this.closing.signal.aborted) return false;
    if (!this.allowed.has(url.host) && !this.isRefused) {
      element("network-host", HTMLElement).textContent = url.host;
      const takeBack = (): void => this.dialog.close();
      this.closing.signal.addEventListener("abort", takeBack);
      if ((await ask(this.dialog)) === "allow") this.allowed.add(url.host);
      else this.isRefused = true;
      this.closing.signal.removeEventListener("abort", takeBack);
    }
    return this.allowed.has(url.host);
  }
}

async function readAtMost(response: Response, limit: number): Promise<Uint8Array> {
  let length = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      length += chunk.length;
      if (length > limit) output.terminate();
      else output.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  if (length > limit) throw new Error(`the reply is larger than the limit of ${limit} bytes`);
  return new Uint8Array(bytes);
}
