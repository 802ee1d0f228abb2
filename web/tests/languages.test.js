// Other languages and scripts, in shared pages and in the studio.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { difference, needsChromium, openFile, sbrun, scratch, share, until, write } from "./browser.js";
import { click, downloaded, holds, host, isKeptOffline, loaded, openStudio, press, upload } from "./studio.js";
import { visitor } from "./visitor.js";

const SHARE = [571, 28];
const AS_PAGE = [563, 414];
const LANGUAGES = [705, 28];
const SPANISH = [740, 120];

const SCRIPTS = ["مرحبا بالعالم", "שלום Run עולם", "किताब", "ที่นี่", "山と海 中文 한글", "🐢🚗"];
const SAMPLER = ["GraphicsWindow.FontSize = 40"]
  .concat(SCRIPTS.map((text, row) => `GraphicsWindow.DrawText(10, ${row * 60}, "${text}")`))
  .join("\n");

/** Draws the text that `expression` gives, and adds a line with the number of its inked pixels to ink.txt. */
const inkCounter = (expression) => `GraphicsWindow.BrushColor = "Red"
GraphicsWindow.FontSize = 30
GraphicsWindow.DrawText(0, 0, ${expression})
For place = 0 To 1599
  If GraphicsWindow.GetPixel(Math.Remainder(place, 40), Math.Floor(place / 40)) <> "#000000" Then
    ink = ink + 1
  EndIf
EndFor
TextWindow.Write(ink)
File.AppendContents(Program.Directory + "/ink.txt", ink)`;

function inkOnDesktop(source) {
  return sbrun(write("desktop/Ink.sb", source), "--replay", write("desktop/ink.replay", "wait idle")).match(/\d+/)[0];
}

async function visit(t, options) {
  const [{ address, close }, context, fonts] = [await host(t), await visitor(t, options), []];
  context.on("request", (request) => request.url().includes("/fonts/") && fonts.push(request.url()));
  return { close, context, fonts, page: await openStudio(context, address) };
}

async function run(page, source) {
  await upload(page, write("Ink.sb", source));
  await holds(page, /Ink.*\.sb/, /DrawText/);
  await press(page, "F5");
}

test("a page draws every script as the desktop does, and carries a font only for its own", async (t) => {
  const [program, frame] = [write("Scripts.sb", SAMPLER), join(scratch, "scripts.png")];
  sbrun(program, "--replay", write("scripts.replay", `wait idle\nscreenshot "${frame}"`));
  const page = await openFile(await visitor(t), share(program));
  await until(async () => assert.equal(await difference(page, frame), 0));

  const size = (text) => statSync(share(write("One.sb", `GraphicsWindow.DrawText(0, 0, "${text}")`))).size;
  assert.ok(size("Hi") < size("ที่นี่") && size("ที่นี่") < size("Hi") + 100_000 && size("山") > size("Hi") + 1_000_000);
});

test("a page speaks its reader's language, unless it was given one", needsChromium, async (t) => {
  const [program, context] = [write("Zero.sb", "y = 0\nx = 1 / y"), await visitor(t, { locale: "de-AT" })];
  for (const [options, code, stop, cause] of [
    [[], "de", "Stopp", /null/],
    [["--language", "ru"], "ru", "Стоп", /ноль/],
  ]) {
    const page = await openFile(context, share(program, ...options));
    await until(async () => assert.match(await page.textContent("#failure"), cause));
    assert.deepEqual([await page.getAttribute("html", "lang"), await page.textContent("#stop")], [code, stop]);
    assert.notEqual(await page.getAttribute("#typing", "aria-label"), "Type here");
  }
});

test("the studio follows the browser from its first words on", needsChromium, async (t) => {
  const [{ address }, context] = [await host(t), await visitor(t, { locale: "ru-RU" })];
  const early = await context.newPage();
  await early.route("**/*.bin", (route) => route.abort());
  await early.goto(address);
  await until(async () => assert.match(await early.textContent("#cover-text"), /[Сс]тудия/));
  await early.close();

  const page = await openStudio(context, address);
  await page.keyboard.type("x = 1");
  await holds(page, /^[А-Яа-я ]+/, /x = 1/);
});

test("a language that is chosen in the studio is kept", async (t) => {
  const { page } = await visit(t);
  await click(page, LANGUAGES);
  await click(page, SPANISH);
  await until(async () => assert.equal(await page.getAttribute("html", "lang"), "es"));
  await page.keyboard.type("x = 1");
  await holds(page, /\.sb$/, /x = 1/);
  await page.reload();
  assert.equal(await (await loaded(page)).getAttribute("html", "lang"), "es");
});

test("the studio fetches a font when it is needed, and keeps it for offline use and for pages", async (t) => {
  const { page, context, fonts, close } = await visit(t);
  await isKeptOffline(page);
  assert.deepEqual(fonts, []);
  const source = inkCounter('"海"');
  const ink = inkOnDesktop(source);
  await run(page, source);
  await holds(page, /ink.txt/, new RegExp(`^${ink}\\s+$`));
  assert.equal(fonts.length, 1);

  close();
  await page.reload();
  await press(await loaded(page), "F5");
  await holds(page, /ink.txt/, new RegExp(`^(${ink}\\s+){2}$`));
  await click(page, SHARE);
  const shared = await openFile(context, await downloaded(page, "Ink.html", () => click(page, AS_PAGE)));
  await until(async () => assert.match(await shared.textContent("#rows"), new RegExp(ink)));
});

test("text that nobody foresaw is drawn as on the desktop, offline too", async (t) => {
  const { page, close } = await visit(t);
  const source = `code = Math.Power(2, 14) * 1.75\n${inkCounter("Text.GetCharacter(code)")}`;
  const ink = inkOnDesktop(source);
  await run(page, source);
  await holds(page, /ink.txt/, new RegExp(`^${ink}\\s+$`));

  await isKeptOffline(page);
  close();
  await page.reload();
  await press(await loaded(page), "F5");
  await holds(page, /ink.txt/, new RegExp(`^(${ink}\\s+){2}$`));
});

test("a font that does not come is told of, and the program still runs", async (t) => {
  const { page, close } = await visit(t);
  close();
  await run(page, inkCounter('"海"'));
  await holds(page, /ink.txt/, /\d/);
  assert.match(await page.textContent("#trouble-text"), /font that did not arrive/);
});
