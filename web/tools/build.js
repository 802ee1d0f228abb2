// `build.js player|site FONTS FOLDER` writes the player's parts, or the whole site, from the modules in bindings/.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { fontFiles, initSync } from "#bindings/player";

/** @typedef {Map<string, Buffer>} Files */

const WEB = fileURLToPath(new URL("..", import.meta.url));
/** The oldest that have DecompressionStream. */
const BROWSERS = ["chrome102", "firefox114", "safari16.4"];

/** @param {string} path */
function read(path) {
  return readFileSync(join(WEB, path));
}

/** A server may not compress, and may unpack a file that ends in .gz.
 * @param {string} name
 * @param {Buffer} bytes
 * @returns {[string, Buffer]} */
function packed(name, bytes) {
  return [`${name}.bin`, gzipSync(bytes, { level: 9 })];
}

/** @param {string} name
 * @returns {[string, Buffer]} */
function packedModule(name) {
  return [`${name}.wasm.bin`, read(`bindings/${name}_bg.wasm.gz`)];
}

/** @param {string} entry
 * @param {Record<string, unknown>} constants
 * @param {string[]} conditions Those of the imports in package.json. */
function bundle(entry, constants = {}, conditions = []) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const entryPoints = [join(WEB, "src", entry)];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
    target: BROWSERS,
    define,
    conditions,
  });
  return Buffer.from(outputFiles[0]?.contents ?? []);
}

/** @param {string} html
 * @param {string} css */
function template(html, css) {
  // The catalogue's words go where there are double braces, so the style must have none.
  const style = bundle(css).toString().replaceAll("{{", "{ {");
  const page = read(`src/${html}`).toString().replace("<!-- style -->", style);
  // These marks let a page change its language.
  return page
    .replace("<!-- common -->", read("src/shared/common.html").toString())
    .replaceAll(/>{{(page-[\w-]+)}}</g, ' data-text="$1"$&')
    .replaceAll(/aria-label="{{([\w-]+)}}"/g, '$& data-label="$1"');
}

/** @param {string} fonts
 * @returns {Files} */
function player(fonts) {
  return new Map([
    ["page.html", Buffer.from(template("player/page.html", "player/player.css"))],
    ["page.js", bundle("player/main.ts")],
    ["litdev_page.js", bundle("player/main.ts", {}, ["litdev"])],
    ...["player", "litdev_player", "codecs"].map(packedModule),
    ...fontFiles().map((name) => packed(name, readFileSync(join(fonts, name)))),
  ]);
}

/** @param {string} folder
 * @param {Files} files
 * @returns {[string, Buffer][]} */
function inside(folder, files) {
  return [...files].map(([name, bytes]) => [`${folder}/${name}`, bytes]);
}

/** @param {Buffer[]} contents */
function digest(contents) {
  return createHash("sha256").update(Buffer.concat(contents)).digest("hex").slice(0, 12);
}

/** Each release has a folder of its own, so that no cache can mix two.
 * @param {string} fonts
 * @returns {Promise<Files>} */
async function site(fonts) {
  const studio = await import("#bindings/studio");
  studio.initSync({ module: read("bindings/studio_bg.wasm") });
  const parts = new Map([packedModule("studio"), ...inside("player", player(fonts))]);
  const late = [...studio.lateFontFiles(), "player.wasm", "litdev_player.wasm"].map((name) => {
    const bytes = parts.get(`player/${name}.bin`) ?? Buffer.of();
    parts.delete(`player/${name}.bin`);
    return { name, bytes, address: `${name.endsWith(".wasm") ? "players" : "fonts"}/${digest([bytes])}.bin` };
  });
  const LATE_PARTS = Object.fromEntries(late.map(({ name, bytes, address }) => [name, [address, bytes.length]]));
  const beside = new Map(["icon.svg", "icon.png", "manifest.json"].map((name) => [name, read(`src/studio/${name}`)]));
  // A request for it would wake the old release's worker, just when an update waits for that to stop.
  const icon = `data:image/svg+xml;base64,${read("src/studio/icon.svg").toString("base64")}`;
  const html = studio.fill(template("studio/index.html", "studio/studio.css")).replaceAll("<!-- icon -->", icon);
  const everything = [
    ...parts.values(),
    ...beside.values(),
    bundle("studio/main.ts", { LATE_PARTS }),
    Buffer.from(html),
  ];
  const VERSION = digest(everything);

  const PARTS = Object.fromEntries([...parts].map(([name, bytes]) => [name, bytes.length]));
  parts.set("studio.js", bundle("studio/main.ts", { VERSION, PARTS, LATE_PARTS }));
  const files = new Map([...inside(VERSION, parts), ...beside]);
  const PAGE = html.replace("<!-- version -->", VERSION);
  const worker = bundle("worker/worker.ts", { VERSION, PAGE, FILES: [...files.keys()] });
  for (const { address, bytes } of late) files.set(address, bytes);
  const licence = Buffer.from(
    readdirSync(join(WEB, "../licenses"))
      .map((name) => `${name}\n\n${read(`../licenses/${name}`).toString()}`)
      .join("\n\n"),
  );
  return files.set("fonts-licence.txt", licence).set("worker.js", worker).set("index.html", Buffer.from(PAGE));
}

const [what, fonts = "", folder = ""] = process.argv.slice(2);
initSync({ module: read("bindings/player_bg.wasm") });
for (const [name, bytes] of what === "site" ? await site(fonts) : player(fonts)) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), bytes);
}
