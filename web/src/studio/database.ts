// The stored format: in IndexedDB, one record for each file or folder, under its path.

const NAME = "sbrun";
/** A browser refuses to open a database of a newer version, so an old release can't damage a new one's. */
const FORMAT = 1;
const FILES = "files";
/** Some browsers never answer. */
const OPENING_PATIENCE_MS = 15_000;

/** A file's bytes, `null` for a folder, or `undefined` for nothing. */
export type Contents = Uint8Array | null | undefined;

function settled(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
  });
}

function contentsOf(record: unknown): Contents | "damaged" {
  if (record === undefined) return undefined;
  const { format, bytes } = (record ?? {}) as { format?: unknown; bytes?: unknown };
  return format === FORMAT && (bytes === null || bytes instanceof Uint8Array) ? bytes : "damaged";
}

export class Database {
  private constructor(private readonly connection: IDBDatabase) {}

  /** `onReplaced` is called when a newer release takes the database over. */
  static open(onReplaced: () => void): Promise<Database> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(NAME, FORMAT);
      request.onupgradeneeded = () => request.result.createObjectStore(FILES);
      request.onerror = () => reject(request.error ?? new Error("refused"));
      request.onsuccess = () => {
        request.result.onversionchange = () => {
          onReplaced();
          request.result.close();
        };
        resolve(new Database(request.result));
      };
      setTimeout(() => reject(new Error("no answer")), OPENING_PATIENCE_MS);
    });
  }

  /** Reads `paths`, or else everything. One record that can't be read spoils no other. */
  async read(paths?: string[]): Promise<Map<string, Contents | "damaged">> {
    const transaction = this.connection.transaction(FILES);
    const [store, found] = [transaction.objectStore(FILES), new Map<string, Contents | "damaged">()];
    const readOne = (key: IDBValidKey): void => {
      if (typeof key !== "string") return void found.set("", "damaged");
      const request = store.get(key);
      request.onsuccess = () => found.set(key, contentsOf(request.result));
      request.onerror = (event) => {
        event.preventDefault();
        found.set(key, "damaged");
      };
    };
    if (paths) {
      paths.forEach(readOne);
    } else {
      const keys = store.getAllKeys();
      keys.onsuccess = () => keys.result.forEach(readOne);
    }
    await settled(transaction);
    return found;
  }

  /** All of it or none. It is on its way when this returns, even if the page then closes. */
  async write(changes: [string, Contents][]): Promise<void> {
    const transaction = this.connection.transaction(FILES, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(FILES);
    try {
      for (const [path, bytes] of changes) {
        if (bytes === undefined) store.delete(path);
        else store.put({ format: FORMAT, bytes }, path);
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    transaction.commit();
    await settled(transaction);
  }
}
