// The studio's site, from a plain server on loopback.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { needsChromium, openFile, project, scratch, site, until, write } from "./browser.js";
import {
  click,
  compressedSize,
  downloaded,
  frames,
  holds,
  host,
  isKeptOffline,
  loaded,
  openStudio,
  press,
  stored,
  upload,
} from "./studio.js";
import { visitor } from "./visitor.js";

const EDITOR = [300, 500];
const SHARE = [571, 28];
const AS_PAGE = [563, 414];
const AS_LINK = [458, 414];
const TABLET = {
  options: { viewport: { width: 800, height: 1100 }, hasTouch: true, isMobile: true },
  editor: [600, 800],
  run: [72, 28],
  more: [516, 28],
  addPicture: [579, 209],
  firstKey: [355, 523],
};

/** Each run adds a line to runs.txt. */
const COUNTER = 'File.AppendContents(Program.Directory + "/runs.txt", 6 * 7)';

async function typeProgram(page, text) {
  await click(page, EDITOR);
  await press(page, "Control+a");
  await page.keyboard.type(text);
}

async function visit(t, folder) {
  const [{ address, close }, context] = [await host(t, folder), await visitor(t)];
  return { address, close, context, page: await openStudio(context, address) };
}

function downloadWork(page) {
  return downloaded(page, "My Small Basic work.zip", () => page.click("#download-work"));
}

test("the first load is at most 8 MB compressed", () => {
  const bytes = compressedSize();
  assert.ok(bytes > 1_000_000 && bytes <= 8_000_000, `${bytes} bytes`);
});

test("it is typed into, run with F5, reloaded and used offline", async (t) => {
  const { page, close } = await visit(t);
  // The editor has the keys from the start.
  await page.keyboard.type(COUNTER);
  await page.evaluate(() => (window.isFirstLoad = true));
  await press(page, "F5");
  await holds(page, /runs.txt/, /^42\s+$/);
  assert.ok(await page.evaluate(() => window.isFirstLoad));

  await page.reload();
  await press(await loaded(page), "F5");
  await holds(page, /runs.txt/, /^(42\s+){2}$/);

  await isKeptOffline(page);
  close();
  await page.reload();
  await typeProgram(await loaded(page), COUNTER.replace("7", "8"));
  await press(page, "F5");
  await holds(page, /runs.txt/, /^(42\s+){2}48\s+$/);
});

test("an endless loop is stopped, and the next program runs", async (t) => {
  const { page } = await visit(t);
  await upload(page, write("Endless.sb", `${COUNTER}\nagain:\nGoto again`));
  await holds(page, /Endless.sb/, /again/);
  await press(page, "F5");
  await holds(page, /runs.txt/, /42/);
  await press(page, "Shift+F5");
  await typeProgram(page, COUNTER.replace("7", "8"));
  await press(page, "F5");
  await holds(page, /runs.txt/, /48/);
});

test("two tabs keep both their programs", async (t) => {
  const { page, context, address } = await visit(t);
  await typeProgram(page, "first = 1");
  await holds(page, /\.sb$/, /first = 1/);
  const other = await openStudio(context, address);
  await typeProgram(other, "second = 2");
  await holds(other, /\.sb$/, /second = 2/);
  await page.bringToFront();
  await typeProgram(page, "first = 3");
  await holds(page, /\.sb$/, /first = 3/);
  await holds(page, /\.sb$/, /second = 2/);
});

test("a killed tab's program is there in the next", needsChromium, async (t) => {
  const { page, context, address } = await visit(t);
  await typeProgram(page, COUNTER);
  await holds(page, /\.sb$/, /6 \* 7\)/);
  const [session, crash] = [await context.newCDPSession(page), page.waitForEvent("crash")];
  session.send("Page.crash").catch(() => {});
  await crash;
  await page.close();
  const next = await openStudio(context, address);
  await press(next, "F5");
  await holds(next, /runs.txt/, /42/);
});

test("an update is taken at the next start, and keeps the work", async (t) => {
  const folder = join(scratch, "updated");
  cpSync(site, folder, { recursive: true });
  const { page } = await visit(t, folder);
  await typeProgram(page, COUNTER);
  await isKeptOffline(page);
  // Only a page that the worker has served holds an update back.
  await page.reload();
  await loaded(page);

  const version = readdirSync(folder).find((name) => statSync(join(folder, name)).isDirectory());
  renameSync(join(folder, version), join(folder, "newer"));
  for (const path of ["index.html", "worker.js", "newer/studio.js"].map((name) => join(folder, name))) {
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(version, "newer"));
  }
  await until(() => page.evaluate(async () => Boolean((await (await navigator.serviceWorker.ready).update()).waiting)));
  await page.reload();
  await page.locator('script[src^="newer/"]').waitFor({ state: "attached" });
  await press(await loaded(page), "F5");
  await holds(page, /runs.txt/, /42/);
});

test("when storage is refused it says so, and its zip moves the work to another browser", async (t) => {
  const [{ address }, context] = [await host(t), await visitor(t)];
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("no", "SecurityError");
    };
  });
  const page = await openStudio(context, address);
  assert.match(await page.textContent("#trouble-text"), /does not let me keep/);
  await typeProgram(page, "moved = 1");
  const zip = await downloadWork(page);

  const other = await openStudio(await visitor(t), address);
  await upload(other, zip);
  await holds(other, /\.sb$/, /moved = 1/);
});

test("when storage is full it says so, and keeps what fits", needsChromium, async (t) => {
  const [{ address }, context] = [await host(t), await visitor(t)];
  const session = await context.newCDPSession(await context.newPage());
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(address).origin, quotaSize: 500_000 });
  const page = await openStudio(context, address);
  const noise = Buffer.concat(Array.from({ length: 40 }, () => crypto.getRandomValues(new Uint8Array(60_000))));
  await upload(page, write("full/Game.sb", "small = 1"), write("full/noise.wav", noise));
  await until(async () => assert.match(await page.textContent("#trouble-text"), /no room left/));
  await holds(page, /Game.sb/, /small = 1/);
  // The studio's own files do not fit either, and none of them is left to take the room.
  const cachedFiles = async () => (await (await caches.open((await caches.keys())[0])).keys()).length;
  await until(async () => assert.equal(await page.evaluate(cachedFiles), 0));
});

test("records of format 1 open, and a damaged one harms nothing else", async (t) => {
  const [{ address }, context] = [await host(t), await visitor(t)];
  const page = await openStudio(context, address);
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await done(indexedDB.open("sbrun", 1))).transaction("files", "readwrite").objectStore("files");
    store.put({ format: 1, bytes: new TextEncoder().encode("kept = 1") }, "/home/sbrun/programs/a/Kept.sb");
    await done(store.put({ format: 1, bytes: 7 }, "/home/sbrun/programs/b/Damaged.sb"));
  });
  await page.reload();
  assert.match(await (await loaded(page)).textContent("#trouble-text"), /damaged/);
  const zip = await downloadWork(page);
  const other = await openStudio(await visitor(t), address);
  await upload(other, zip);
  await holds(other, /Kept.sb/, /kept = 1/);
});

test("a link opens as a copy beside the visitor's work, and a damaged one changes nothing", async (t) => {
  const { page, address } = await visit(t);
  await upload(page, write("sender/Game.sb", "sent = 1"));
  await holds(page, /Game.sb/, /sent/);
  await click(page, SHARE);
  await click(page, AS_LINK);
  const link = await until(async () => (await page.inputValue("#link-text")) || false);
  assert.ok(link.startsWith(`${address}#zip=`));

  const friend = await openStudio(await visitor(t), address);
  await upload(friend, write("friend/Game.sb", "own = 1"));
  await holds(friend, /Game.sb/, /own/);
  await friend.goto(link.slice(0, -30));
  await until(() => friend.url() === address);
  await press(friend, "Escape");
  await friend.goto(link);
  await holds(friend, /Game 2.sb/, /sent/);
  assert.deepEqual((await stored(friend)).sort(), [
    ["Game 2.sb", "sent = 1"],
    ["Game.sb", "own = 1"],
  ]);
});

test("Share downloads a page that plays, with the program's picture", async (t) => {
  const { page, context } = await visit(t);
  const source = 'TextWindow.WriteLine(ImageList.GetWidthOfImage(ImageList.LoadImage("draw.png")))';
  await upload(page, write("Wide.sb", source), project("tests/games/TicTacToe/draw.png"));
  await holds(page, /draw.png/, /PNG/);
  await click(page, SHARE);
  const shared = await openFile(context, await downloaded(page, "Wide.html", () => click(page, AS_PAGE)));
  await until(async () => assert.match(await shared.textContent("#rows"), /340/));
});

test("a program with LitDev runs in the studio, and Share fetches the player for it", async (t) => {
  const { page, context } = await visit(t);
  const source = 'File.WriteContents("figure.txt", LDMath.FixDecimal(5, 2))\nTextWindow.Write(LDText.Trim(" shared "))';
  await upload(page, write("Figure.sb", source));
  await holds(page, /Figure.sb/, /FixDecimal/);
  await press(page, "F5");
  await holds(page, /figure.txt/, /5\.00/);
  await click(page, SHARE);
  const shared = await openFile(context, await downloaded(page, "Figure.html", () => click(page, AS_PAGE)));
  await until(async () => assert.match(await shared.textContent("#rows"), /shared/));
});

test("on a tablet, taps add a picture, run a game and press its key", needsChromium, async (t) => {
  const [{ address }, context] = [await host(t), await visitor(t, TABLET.options)];
  const page = await openStudio(context, address);
  const tap = async ([x, y]) => {
    await frames(page);
    await page.touchscreen.tap(x, y);
    await frames(page);
  };
  await tap(TABLET.editor);
  const source = `GraphicsWindow.KeyDown = Key
     Sub Key
       If GraphicsWindow.LastKey = "Left" Then
         File.WriteContents("width.txt", ImageList.GetWidthOfImage(ImageList.LoadImage("draw.png")))
       EndIf
     EndSub`;
  for (const line of source.split("\n")) {
    await page.keyboard.insertText(line.trim());
    await press(page, "Enter");
  }
  const chooser = page.waitForEvent("filechooser");
  await tap(TABLET.more);
  await tap(TABLET.addPicture);
  await (await chooser).setFiles(project("tests/games/TicTacToe/draw.png"));
  await holds(page, /draw.png/, /PNG/);
  await tap(TABLET.run);
  await tap(TABLET.firstKey);
  await holds(page, /width.txt/, /340/);
});

test("a browser without WebGL is told so", async (t) => {
  const [{ address }, context] = [await host(t), await visitor(t)];
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await context.newPage();
  await page.goto(address);
  await until(async () => assert.match(await page.textContent("#cover-text"), /needs WebGL/));
});
