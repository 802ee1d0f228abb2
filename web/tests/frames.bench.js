// Sizes, and how smoothly each example plays in a shared page and in the studio.

import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../tools/server.js";
import { VIEWPORT, launch, openFile, sbrun, scratch, share, site } from "./browser.js";
import { click, compressedSize, openStudio } from "./studio.js";

const SECONDS = 5;
const EXAMPLES_TAB = [847, 80];
const STAGE = [1010, 330];
const card = (place) => [767 + 162 * (place % 4), 190 + 135 * Math.floor(place / 4)];
const megabytes = (bytes) => Number((bytes / 1e6).toFixed(2));

/** Makes `window.pictures` list when each new picture was handed to the screen. */
function notePictures() {
  window.pictures = [];
  for (const [{ prototype }, name] of [
    [CanvasRenderingContext2D, "putImageData"],
    [WebGL2RenderingContext, "texImage2D"],
  ]) {
    const original = prototype[name];
    prototype[name] = function (...words) {
      window.pictures.push(performance.now());
      return original.apply(this, words);
    };
  }
}

/** Gives the screen's mean rate, and the most new pictures in one second. */
async function watch(seconds) {
  const start = performance.now();
  let frames = 0;
  for (; performance.now() < start + seconds * 1000; frames++) await new Promise(requestAnimationFrame);
  const times = window.pictures.filter((time) => time >= start);
  const counts = times.map((from) => times.filter((time) => time >= from && time < from + 1000).length);
  return [Math.round(frames / seconds), Math.max(0, ...counts)];
}

/** Starts a game in each of the usual ways, and goes on clicking and steering. */
async function play(page, [x, y]) {
  await page.mouse.click(x, y);
  for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
  const watching = page.evaluate(watch, SECONDS);
  for (let turn = 0; turn < SECONDS * 2; turn++) {
    await page.mouse.click(x + 100 * ((turn % 3) - 1), y + 100 * (turn % 2));
    await page.keyboard.press(turn % 2 ? "ArrowLeft" : "ArrowRight");
    await sleep(400);
  }
  return watching;
}

const names = sbrun("examples").match(/^\w+(?= {2})/gm);
const [browser, { server, address }] = [await launch(), await serve(site, 0)];
const context = await browser.newContext({ viewport: VIEWPORT });
await context.addInitScript(notePictures);
const rows = {};

for (const name of names) {
  sbrun("examples", name, join(scratch, name));
  const file = share(join(scratch, name, `${name}.sb`));
  const page = await openFile(context, file);
  await sleep(1000);
  rows[name] = { MB: megabytes(statSync(file).size), page: await play(page, [VIEWPORT.width / 2, STAGE[1]]) };
  await page.close();
}

const studio = await openStudio(context, address);
// The gallery draws its thumbnails first.
await sleep(10_000);
for (const column of ["studio", "undrawn"]) {
  for (const [place, name] of names.entries()) {
    await click(studio, EXAMPLES_TAB);
    await click(studio, card(place));
    await sleep(1000);
    rows[name][column] = await play(studio, STAGE);
  }
  // Without a GPU, the browser fills WebGL's triangles on the cores that the studio runs on.
  await studio.evaluate(() => (WebGL2RenderingContext.prototype.drawElements = () => {}));
}

console.log(`The first load is ${megabytes(compressedSize())} MB compressed.`);
console.log("Each pair is the screen's frames a second, and the most new pictures in a second.");
console.table(rows);
await browser.close();
server.close();
