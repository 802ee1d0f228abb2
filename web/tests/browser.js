// What the browser tests and the benchmark share. scripts/test-web sets the environment.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const isFirefox = process.env.BROWSER === "firefox";
export const VIEWPORT = { width: 1340, height: 760 };
export const site = process.env.SITE;
export const project = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const needsShared = { skip: !existsSync(project("../shared")) && "needs ../shared" };
/** Touch, a killed tab and a quota are arranged through Chromium's own protocol. */
export const needsChromium = { skip: isFirefox && "needs Chromium" };
/** Chromium makes up a sound card where there is none. */
export const needsSound = { skip: isFirefox && !process.env.PULSE_SERVER && "needs Chromium, or PULSE_SERVER" };

export const scratch = mkdtempSync(join(tmpdir(), "sbrun-web-"));
export const downloads = join(scratch, "downloads");
process.on("exit", () => rmSync(scratch, { recursive: true }));

function onPath(...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`${names} is not on the PATH`);
}

export function launch() {
  return isFirefox
    ? firefox.launch({
        channel: "moz-firefox",
        downloadsPath: downloads,
        executablePath: onPath("firefox-esr", "firefox"),
        firefoxUserPrefs: { "security.fileuri.strict_origin_policy": true },
      })
    : chromium.launch({ executablePath: onPath("chromium", "google-chrome", "chromium-browser") });
}

export function write(name, contents) {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

export function sbrun(...words) {
  return execFileSync(process.env.SBRUN, words, { encoding: "utf8", stdio: "pipe" });
}

let pages = 0;

export function share(program, ...options) {
  const page = join(scratch, `page-${++pages}.html`);
  sbrun("share", program, "-o", page, ...options);
  return page;
}

export async function openFile(context, file) {
  const page = await context.newPage();
  await page.goto(pathToFileURL(file).href);
  return page;
}

/** Tries `check` until it neither throws nor gives false. */
export async function until(check, patience = 60_000) {
  for (const end = Date.now() + patience; ; await sleep(100)) {
    try {
      const result = await check();
      assert.notEqual(result, false, check.toString());
      return result;
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** Puts fingers on these points, and lifts any others. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });
}

/** Makes `window.sounds` list the length and loudness of each buffer that starts to play. */
export function listen(context) {
  return context.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.sounds = [];
    AudioBufferSourceNode.prototype.start = function (...times) {
      const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample), 0);
      window.sounds.push({ seconds: this.buffer.duration, peak });
      start.apply(this, times);
    };
  });
}

/** How many of the canvas's color values differ from a picture's. */
export function difference(page, png) {
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = document.querySelector("canvas");
      if (picture.width !== canvas.width || picture.height !== canvas.height) return Infinity;
      const other = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      other.drawImage(picture, 0, 0);
      const [seen, wanted] = [canvas.getContext("2d"), other].map(
        (from) => from.getImageData(0, 0, canvas.width, canvas.height).data,
      );
      return seen.filter((value, place) => value !== wanted[place]).length;
    },
    [...readFileSync(png)],
  );
}
