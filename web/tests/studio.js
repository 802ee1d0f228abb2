// Drives the studio. It is a canvas, so tests read what it stores and what it downloads.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { serve } from "../tools/server.js";
import { downloads, isFirefox, site, until } from "./browser.js";

/** The bytes that the studio needs to start, as a server sends them: all but the fonts and players that come later. */
export function compressedSize() {
  const paths = readdirSync(site, { recursive: true }).filter((name) => !/^(fonts|players)\//.test(name));
  const files = paths.map((name) => join(site, name)).filter((path) => statSync(path).isFile());
  return files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
}

/** Serves a folder under a path, as GitHub Pages does. */
export async function host(test, folder = site) {
  const { server, address } = await serve(`${folder}/..`, 0);
  const close = () => server.close().closeAllConnections();
  test.after(close);
  return { address: `${address}${folder.split("/").at(-1)}/`, close };
}

/** Lets the studio draw a few frames, in which it takes what it has been given. */
export function frames(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
}

export async function loaded(page) {
  await page.locator("#cover").waitFor({ state: "hidden", timeout: 120_000 });
  await frames(page);
  return page;
}

export async function openStudio(context, address) {
  // The notice that a browser may forget would move everything else.
  await context.addInitScript(
    () => location.protocol === "http:" && localStorage.setItem("sbrun-warned-of-forgetting", "yes"),
  );
  const page = await context.newPage();
  await page.goto(address);
  return loaded(page);
}

export async function click(page, [x, y]) {
  await page.mouse.move(x, y);
  await frames(page);
  await page.mouse.click(x, y);
  await frames(page);
}

export async function press(page, key) {
  await page.keyboard.press(key);
  await frames(page);
}

export async function upload(page, ...files) {
  const chooser = page.waitForEvent("filechooser");
  // The driver needs a moment to start listening.
  await frames(page);
  await page.keyboard.press("Control+o");
  await (await chooser).setFiles(files);
}

/** Gives the path of the file called `name` that `action` downloads. */
export async function downloaded(page, name, action) {
  const path = join(downloads, name);
  rmSync(path, { force: true });
  if (isFirefox) {
    // Its driver does not tell of a download that a page has made itself.
    await action();
    await until(() => statSync(path).size > 0);
  } else {
    const [download] = await Promise.all([page.waitForEvent("download"), action()]);
    assert.equal(download.suggestedFilename(), name);
    await download.saveAs(path);
  }
  return path;
}

/** The stored files of "My programs", as pairs of a name and a text. */
export function stored(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("sbrun"));
    const store = database.transaction("files").objectStore("files");
    const [paths, records] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    return paths.flatMap((path, place) =>
      path.startsWith("/home/") && records[place].bytes
        ? [[path.split("/").at(-1), new TextDecoder().decode(records[place].bytes)]]
        : [],
    );
  });
}

/** Waits until a stored file's name and text match. */
export function holds(page, name, text) {
  return until(async () => {
    const files = await stored(page);
    assert.ok(
      files.some((file) => name.test(file[0]) && text.test(file[1])),
      `${name} ${text}: ${JSON.stringify(files).slice(0, 500)}`,
    );
  });
}

export function isKeptOffline(page) {
  return until(() =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state === "activated"),
  );
}
