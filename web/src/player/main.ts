// A shared page: unpacks its program and its player, and wires up the buttons around them.

import * as engine from "#bindings/player";
import { download, element, setText, words } from "../shared/dom";
import { type Words, speak } from "../shared/language";
import { type Bytes, missingFeature, startEngine, startFailure, unpack } from "../shared/modules";
import { Player } from "./player";

function fromBase64(encoded: string): Bytes {
  const text = atob(encoded);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
}

function takeData(id: string): string {
  const script = element(id, HTMLScriptElement);
  script.remove();
  return script.text;
}

function fail(sentence: string): void {
  const failure = element("failure", HTMLElement);
  failure.textContent = sentence;
  failure.hidden = false;
  setText(element("status", HTMLElement), "");
}

function onClick(id: string, action: () => void): void {
  const button = element(id, HTMLButtonElement);
  button.disabled = false;
  button.onclick = action;
}

function offerCode({ name, text }: { name: string; text: string }): void {
  const dialog = element("code", HTMLDialogElement);
  onClick("see-code", () => {
    setText(element("listing", HTMLElement), text);
    dialog.showModal();
  });
  onClick("save-code", () => download(name, text));
}

function offerFullScreen(player: Player): void {
  element("full-screen", HTMLButtonElement).hidden = !document.fullscreenEnabled;
  onClick("full-screen", () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(console.error);
    player.focus();
  });
}

/** The TextWindow is the page's own text. The style names this family after the browser's fonts. */
async function lendToPage(font: string): Promise<void> {
  document.fonts.add(await new FontFace("Carried", await unpack(fromBase64(font))).load());
}

async function main(): Promise<void> {
  const json = takeData("program");
  offerCode(JSON.parse(json) as { name: string; text: string });
  const missing = missingFeature();
  if (missing) return fail(words(missing));
  const parts = new Map(Object.entries(JSON.parse(takeData("parts")) as Record<string, string>));
  await startEngine(engine, "player.wasm", (name) => (parts.has(name) ? fromBase64(parts.get(name) ?? "") : undefined));
  const carried = engine.scriptFontFiles().flatMap((name) => parts.get(name) ?? []);
  await Promise.allSettled(carried.map(lendToPage));

  const program = new engine.Program(json, [...navigator.languages]);
  speak(JSON.parse(program.words()) as Words);
  const player = new Player(program);
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(words("crashed")));
  onClick("stop", () => player.stop());
  onClick("restart", () => player.start());
  offerFullScreen(player);
  element("code", HTMLDialogElement).onclose = () => player.focus();
  player.start();
}

addEventListener("DOMContentLoaded", () => {
  main().catch((error: unknown) => fail(typeof error === "string" ? error : words(startFailure(error, "damaged"))));
});
