// The studio's page: loads it, gives it the stored work, and passes on what the browser tells.

import * as engine from "#bindings/studio";
import { element, words } from "../shared/dom";
import { type Words, speakBestOf } from "../shared/language";
import { missingFeature, startEngine, startFailure } from "../shared/modules";
import { LateParts } from "./late-parts";
import { loadParts, takeUpdate, workOffline } from "./loading";
import { Page } from "./page";
import { Storage } from "./storage";
import { TroubleBar } from "./trouble-bar";
import { acceptDrops, acceptPastes } from "./uploads";

/** The letters and signs that are the studio's shortcuts with Ctrl, and that a browser would take for its own. */
const SHORTCUT_KEYS = /^[deflhioszy.+=-]$/;
const FUNCTION_KEYS = /^F([1-9]|1[01])$/;

function cover(id: string): void {
  element("cover-text", HTMLElement).textContent = words(id);
  element("progress", HTMLElement).hidden = true;
  element("cover", HTMLElement).hidden = false;
}

function lacks(canvas: HTMLCanvasElement): string | undefined {
  if (location.protocol === "file:") return "needs-server";
  // eframe gets this very context. It smooths its own edges, and doing that twice halves the frame rate without a GPU.
  const options = { antialias: false };
  const drawing = canvas.getContext("webgl2", options) ?? canvas.getContext("webgl", options);
  return missingFeature() ?? (drawing ? undefined : "needs-webgl");
}

function keepShortcuts(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const opensTools = event.shiftKey && key === "i";
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey && SHORTCUT_KEYS.test(key) && !opensTools;
  if (isShortcut || FUNCTION_KEYS.test(event.key)) event.preventDefault();
}

/** The link is taken out of the address, so that loading the page again opens no second copy. */
function followLink(studio: engine.Studio): void {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  history.replaceState(null, "", location.pathname + location.search);
  studio.openLink(fragment);
}

function saveOnLeaving(studio: engine.Studio, storage: Storage): void {
  const save = (): void => {
    studio.syncFiles();
    storage.saveNow();
  };
  document.addEventListener("visibilitychange", save);
  addEventListener("pagehide", save);
  addEventListener("beforeunload", (event) => {
    save();
    if (storage.hasUnstoredWork()) event.preventDefault();
  });
  // A page that was kept frozen has missed what the other tabs did.
  addEventListener("pageshow", ({ persisted }) => persisted && !storage.hasUnstoredWork() && location.reload());
}

async function main(): Promise<void> {
  speakBestOf(JSON.parse(element("languages", HTMLScriptElement).text) as Words[]);
  const canvas = element("studio", HTMLCanvasElement);
  const missing = lacks(canvas);
  if (missing) return cover(missing);
  await takeUpdate();
  const parts = await loadParts(element("progress", HTMLProgressElement));
  await startEngine(engine, "studio.wasm", (name) => parts.get(`${name}.bin`) ?? parts.get(`player/${name}.bin`));

  const mirror = new engine.Mirror();
  for (const [name, bytes] of parts) {
    if (name.startsWith("player/")) mirror.addPlayerPart(name.slice("player/".length), bytes);
  }
  const trouble = new TroubleBar();
  const storage = await Storage.open(mirror, trouble);
  const page = await Page.open(trouble);
  const lateParts = await LateParts.open();
  const started = engine.start(canvas, mirror, page, lateParts);
  lateParts.onArrival = async (name, packed) => (await started).receiveFont(name, packed);
  lateParts.onFailure = () => trouble.show("font-failed");
  const studio = await started;
  page.studio = studio;
  storage.onChange = () => studio.syncFiles();
  trouble.onDownload = () => {
    studio.packWork();
    storage.noteDownload();
  };
  saveOnLeaving(studio, storage);
  acceptDrops((upload) => page.receive(upload, false));
  acceptPastes((upload) => page.receive(upload, false));
  addEventListener("keydown", keepShortcuts, { capture: true });
  addEventListener("hashchange", () => followLink(studio));
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && cover("crashed"));
  canvas.addEventListener("webglcontextlost", () => cover("crashed"));
  followLink(studio);
  element("cover", HTMLElement).hidden = true;
  canvas.focus();
  await lateParts.prefetch("player.wasm").catch(() => undefined);
  workOffline();
}

main().catch((error: unknown) => cover(startFailure(error, "not-loaded")));
