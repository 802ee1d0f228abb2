// What the studio's module asks of its page. `crates/web/src/bin/studio/platform.rs` makes these calls.

import { Files, type Studio } from "#bindings/studio";
import { ask, download, element, words } from "../shared/dom";
import { type Words, speak } from "../shared/language";
import { Network } from "../shared/network";
import { Speaker } from "../shared/speaker";
import type { TroubleBar } from "./trouble-bar";
import { type Upload, chooseFiles } from "./uploads";

export class Page {
  studio: Studio | undefined;
  private readonly ownLocks = new Set<string>();

  private constructor(
    private readonly othersLocks: Set<string | undefined>,
    private readonly trouble: TroubleBar,
  ) {}

  /** Over plain http there are no locks. A second tab then opens the first one's programs too, which loses nothing. */
  static async open(trouble: TroubleBar): Promise<Page> {
    const locks = await navigator.locks?.query().catch(() => undefined);
    return new Page(new Set(locks?.held?.map((lock) => lock.name)), trouble);
  }

  /** The browser lets go of a lock however its tab ends. */
  lock(path: string): boolean {
    if (this.othersLocks.has(path)) return false;
    if (!this.ownLocks.has(path)) navigator.locks?.request(path, () => new Promise(() => {})).catch(console.error);
    this.ownLocks.add(path);
    return true;
  }

  speaker(): Speaker {
    return new Speaker();
  }

  network(): Network {
    return new Network();
  }

  site(): string {
    return location.origin + location.pathname;
  }

  languages(): string[] {
    return [...navigator.languages];
  }

  speak(words: string): void {
    speak(JSON.parse(words) as Words);
  }

  askForUpload(kind: string): void {
    chooseFiles(kind, (upload) => this.receive(upload, kind === "assets"));
  }

  receive(upload: Upload, areAssets: boolean): void {
    const read = async (): Promise<void> => {
      const files = new Files();
      for await (const [path, file] of upload) {
        if (!files.makeRoom(file.size)) break;
        files.add(path, new Uint8Array(await file.arrayBuffer()));
      }
      this.studio?.receive(files, areAssets);
    };
    read().catch(() => this.trouble.show("upload-failed"));
  }

  /** `bytes` are only lent. */
  download(name: string, bytes: Uint8Array): void {
    download(name, bytes.slice());
  }

  showLink(link: string): void {
    const [field, news] = [element("link-text", HTMLInputElement), element("link-copied", HTMLElement)];
    field.value = link;
    field.onfocus = () => field.select();
    news.textContent = "";
    element("copy-link", HTMLButtonElement).onclick = () => {
      field.select();
      // Unlike navigator.clipboard, this works on a school's plain http server.
      if (document.execCommand("copy")) news.textContent = words("copied");
    };
    // A dialog moves the focus, which the studio can't be told of in the middle of its frame.
    setTimeout(() => void ask(element("link", HTMLDialogElement)));
  }
}
