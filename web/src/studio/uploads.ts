// Files that the user chooses, or drops or pastes on the page.

/** Each file with its path, which has folders in it if a folder was chosen. */
export type Upload = AsyncIterable<[string, File]> | Iterable<[string, File]>;

export function chooseFiles(kind: string, receive: (upload: Upload) => void): void {
  // No `accept`: tablets grey out endings that they don't know, such as .sb.
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  input.webkitdirectory = kind === "folder";
  input.onchange = () => {
    receive([...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]));
    input.remove();
  };
  input.oncancel = () => input.remove();
  document.body.appendChild(input).click();
}

export function acceptDrops(receive: (upload: Upload) => void): void {
  // eframe would take a drop too, but knows nothing of folders.
  const intercept = (event: DragEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    if (event.type !== "drop") return;
    const items = [...(event.dataTransfer?.items ?? [])];
    receive(walk(items.flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? [])));
  };
  addEventListener("dragover", intercept, { capture: true });
  addEventListener("drop", intercept, { capture: true });
}

export function acceptPastes(receive: (upload: Upload) => void): void {
  const intercept = (event: ClipboardEvent): void => {
    const { files = [], types = [] } = event.clipboardData ?? {};
    // A word processor copies a picture of its text too.
    const isText = types.includes("text/plain") && types.includes("text/html");
    if (files.length === 0 || isText) return;
    event.preventDefault();
    event.stopPropagation();
    receive([...files].map((file) => [file.name, file]));
  };
  addEventListener("paste", intercept, { capture: true });
}

async function* walk(entries: (FileSystemEntry | File)[]): AsyncGenerator<[string, File]> {
  for (const entry of entries) {
    if (entry instanceof File) {
      yield [entry.name, entry];
    } else if (entry.isFile) {
      const file = new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      yield [entry.fullPath.slice(1), await file];
    } else {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const next = (): Promise<FileSystemEntry[]> =>
        new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      for (let batch = await next(); batch.length > 0; batch = await next()) yield* walk(batch);
    }
  }
}
