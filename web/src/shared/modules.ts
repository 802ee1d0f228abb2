// Unpacks the WebAssembly modules and the fonts, which travel gzipped whatever carries them.

import startCodecs, { decode } from "#bindings/codecs";

export type Bytes = Uint8Array<ArrayBuffer>;

/** What the player's and the studio's modules both offer. */
interface Engine {
  default(source: { module_or_path: Bytes }): Promise<unknown>;
  fontFiles(): string[];
  installFont(name: string, bytes: Uint8Array): void;
  installCodecs(codecs: { decode: typeof decode }): void;
}

/** The id of the sentence about what this browser lacks, if it lacks anything. */
export function missingFeature(): string | undefined {
  if (typeof WebAssembly === "undefined") return "needs-webassembly";
  if (typeof DecompressionStream === "undefined") return "needs-decompression";
  return undefined;
}

export async function unpack(packed: Bytes): Promise<Bytes> {
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Starts `engine` from the part called `name`, with whichever fonts and codecs `part` has. */
export async function startEngine(
  engine: Engine,
  name: string,
  part: (name: string) => Bytes | undefined,
): Promise<void> {
  await engine.default({ module_or_path: await unpack(part(name) ?? new Uint8Array()) });
  const codecs = part("codecs.wasm");
  if (codecs) {
    await startCodecs({ module_or_path: await unpack(codecs) });
    engine.installCodecs({ decode });
  }
  const install = async (file: string): Promise<void> => {
    const font = part(file);
    if (font) engine.installFont(file, await unpack(font));
  };
  await Promise.all(engine.fontFiles().map(install));
}

/** The id of the sentence for a start that failed. A browser that is too old can't compile the module. */
export function startFailure(error: unknown, otherwise: string): string {
  console.error(error);
  return error instanceof WebAssembly.CompileError ? "needs-webassembly" : otherwise;
}
