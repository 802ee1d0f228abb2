// Keeps the studio's files, which are in memory, the same as the browser's storage and as every other tab's.

import type { Mirror } from "#bindings/studio";
import { type Contents, Database } from "./database";
import type { Trouble, TroubleBar } from "./trouble-bar";

const SAVE_INTERVAL_MS = 150;
const RETRY_INTERVAL_MS = 3000;
/** Set once the user has been told that a browser may forget. A private window never has it. */
const WARNED = "sbrun-warned-of-forgetting";

function troubleOf(error: unknown): Trouble {
  const name = error instanceof DOMException && error.name;
  return name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "refused";
}

export class Storage {
  /** Called when another tab has changed the files. */
  onChange = (): void => {};
  private database: Database | undefined;
  private readonly tabs = new BroadcastChannel("sbrun-files");
  /** What could not be stored. */
  private readonly unstored = new Set<string>();
  /** What other tabs have changed, and has not been read yet. */
  private readonly stale = new Set<string>();
  private isFailing = false;
  private isDownloaded = false;
  private isWorkStored = false;
  private writing = 0;
  private nextRetry = 0;

  private constructor(
    private readonly mirror: Mirror,
    private readonly trouble: TroubleBar,
  ) {
    this.tabs.onmessage = ({ data }: MessageEvent<string[]>) => data.forEach((path) => this.stale.add(path));
  }

  static async open(mirror: Mirror, trouble: TroubleBar): Promise<Storage> {
    const storage = new Storage(mirror, trouble);
    try {
      const database = await Database.open(() => {
        storage.saveNow();
        storage.giveUp("newer");
      });
      storage.takeIn(await database.read());
      storage.database = database;
    } catch (error) {
      storage.giveUp(troubleOf(error));
    }
    void storage.keepInStep();
    return storage;
  }

  saveNow(): void {
    this.nextRetry = 0;
    void this.save();
  }

  /** Whether closing the tab would lose something. */
  hasUnstoredWork(): boolean {
    return this.isFailing && (this.unstored.size > 0 || this.writing > 0) && !this.isDownloaded;
  }

  noteDownload(): void {
    this.saveNow();
    this.isDownloaded = true;
  }

  private giveUp(trouble: Trouble): void {
    this.database = undefined;
    this.isFailing = true;
    this.trouble.show(trouble);
  }

  /** Reading and writing take turns, so that what is read is never older than what was written. */
  private async keepInStep(): Promise<never> {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, SAVE_INTERVAL_MS));
      await this.refresh().catch((error: unknown) => this.trouble.show(troubleOf(error)));
      await this.save();
    }
  }

  private async refresh(): Promise<void> {
    const paths = [...this.stale].filter((path) => !this.unstored.has(path));
    this.stale.clear();
    if (!this.database || paths.length === 0) return;
    this.takeIn(await this.database.read(paths));
    this.onChange();
  }

  private takeIn(records: Map<string, Contents | "damaged">): void {
    // A folder can go only after what was in it.
    for (const [path, contents] of [...records].sort(([one], [other]) => other.length - one.length)) {
      if (contents === undefined) this.mirror.remove(path);
      else if (contents === "damaged" || !this.mirror.put(path, contents)) this.trouble.show("damaged");
    }
  }

  private async save(): Promise<void> {
    const changed = this.mirror.takeChanges();
    changed.forEach((path) => this.unstored.add(path));
    this.isDownloaded &&= changed.length === 0;
    if (!this.database || this.unstored.size === 0 || performance.now() < this.nextRetry) return;
    const changes = [...this.unstored].map((path) => this.change(path));
    this.unstored.clear();
    this.writing++;
    try {
      await this.write(changes);
      this.isFailing = false;
      this.trouble.clear();
      if (changes.some(([path]) => path.startsWith("/home/") || path.includes("/progress/"))) void this.askToBeKept();
    } catch (error) {
      changes.forEach(([path]) => this.unstored.add(path));
      this.isFailing = true;
      this.nextRetry = performance.now() + RETRY_INTERVAL_MS;
      this.trouble.show(troubleOf(error));
      await this.saveWhatFits(changes.map(([path]) => path));
    } finally {
      this.writing--;
    }
  }

  private change(path: string): [string, Contents] {
    return [path, this.mirror.isFolder(path) ? null : this.mirror.read(path)];
  }

  /** One large picture must not cost the program. Nothing is removed, since what replaces it may not fit. */
  private async saveWhatFits(paths: string[]): Promise<void> {
    const made = paths.map((path) => this.change(path)).filter(([, contents]) => contents !== undefined);
    try {
      for (const [path] of made.sort(([, one], [, other]) => (one?.length ?? 0) - (other?.length ?? 0))) {
        await this.write([this.change(path)]);
      }
    } catch {
      // The rest are larger still, and the user has been told.
    }
  }

  private async write(changes: [string, Contents][]): Promise<void> {
    await this.database?.write(changes);
    this.tabs.postMessage(changes.map(([path]) => path));
  }

  /** A browser does not tell that a window is private, only whether it has promised to keep what is stored. */
  private async askToBeKept(): Promise<void> {
    if (this.isWorkStored) return;
    this.isWorkStored = true;
    try {
      if ((await navigator.storage?.persisted()) || localStorage.getItem(WARNED)) return;
      localStorage.setItem(WARNED, "yes");
      navigator.storage?.persist().catch(console.error);
    } catch (error) {
      console.error(error);
    }
    this.trouble.show("forgetful");
  }
}
