// Input methods and other scripts in a shared page, and in the studio.

import assert from "node:assert/strict";
import { test } from "node:test";
import { needsChromium, openFile, share, until, write } from "./browser.js";
import { frames, holds, host, openStudio } from "./studio.js";
import { visitor } from "./visitor.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const GREETER = 'TextWindow.Write("Name: ")\nTextWindow.WriteLine("Hello, " + TextWindow.Read() + "!")';
const FORM = `box = Controls.AddTextBox(100, 50)
Controls.AddButton("OK", 10, 10)
Controls.ButtonClicked = Greet
Sub Greet
  GraphicsWindow.ShowMessage(Controls.GetTextBoxText(box) + "!", "")
EndSub`;

async function play(t, source, options) {
  return openFile(await visitor(t, options), share(write("program/Game.sb", source)));
}

/** Waits until the program reads, and gives a function that shows each half-made word in turn. */
async function inputMethod(page) {
  await page.locator("#typing:focus").waitFor({ state: "attached" });
  const session = await page.context().newCDPSession(page);
  return async (...words) => {
    for (const text of words) {
      await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    }
  };
}

function shows(page, selector, text) {
  return until(async () => assert.equal((await page.textContent(selector)).trim(), text));
}

function near(one, other) {
  assert.ok(Math.abs(one - other) < 3, `${one} is not near ${other}`);
}

async function openForm(t) {
  const page = await play(t, FORM);
  await page.getByRole("button", { name: "OK" }).waitFor({ state: "attached" });
  await page.locator("canvas").click({ position: { x: 120, y: 60 } });
  return page;
}

test("a half-made word shows underlined at the cursor, and is read when it is finished", needsChromium, async (t) => {
  const page = await play(t, GREETER);
  const compose = await inputMethod(page);
  await compose("n", "に", "にほん");
  await shows(page, "#composed", "にほん");
  await shows(page, "#rows", "Name:");
  const [word, cursor, field] = await Promise.all(
    ["#composed", ".cursor", "#typing"].map((selector) => page.locator(selector).boundingBox()),
  );
  near(word.x, cursor.x);
  near(word.y, cursor.y);
  near(field.x, word.x + word.width);
  const line = await page.locator("#composed").evaluate((shown) => getComputedStyle(shown).textDecorationLine);
  assert.equal(line, "underline");

  await page.keyboard.insertText("日本");
  await compose("x", "");
  await compose("´");
  await page.keyboard.insertText("é");
  await page.keyboard.press("Enter");
  await shows(page, "#rows", "Name: 日本éHello, 日本é!");
  await shows(page, "#composed", "");
});

test("a text box has its half-made word before a button is clicked", needsChromium, async (t) => {
  const page = await openForm(t);
  await (
    await inputMethod(page)
  )("や", "やま");
  await page.locator("canvas").click({ position: { x: 20, y: 20 } });
  await shows(page, "#message-text", "やま!");
});

test("a half-made word shows at a text box's caret", needsChromium, async (t) => {
  const page = await openForm(t);
  await (
    await inputMethod(page)
  )("やま");
  const [word, picture] = await Promise.all(["#composed", "canvas"].map((name) => page.locator(name).boundingBox()));
  near(word.x, picture.x + 105);
  near(word.y, picture.y + 53);
});

test("a screen keyboard's plain word is typed as it grows", needsChromium, async (t) => {
  const page = await play(t, GREETER, PHONE);
  const compose = await inputMethod(page);
  await compose("T", "Tim");
  await shows(page, "#rows", "Name: Tim");
  await page.keyboard.insertText("Tom");
  await shows(page, "#rows", "Name: Tom");
});

test("a table keeps its columns, in wide characters and from right to left", async (t) => {
  const rows = ["abcdef|1", "山と川|2", "🐢한ab|3", "אבגדהו|4|אב"];
  const page = await play(t, rows.map((row) => `TextWindow.WriteLine("${row}")`).join("\n"));
  await shows(page, "#rows", rows.join(""));
  const lefts = await page.evaluate(() => {
    const texts = document.createTreeWalker(document.querySelector("#rows"), NodeFilter.SHOW_TEXT);
    const lefts = [];
    while (texts.nextNode()) {
      const place = texts.currentNode.data.search(/\d/);
      if (place < 0) continue;
      const digit = new Range();
      digit.setStart(texts.currentNode, place);
      digit.setEnd(texts.currentNode, place + 1);
      lefts.push(digit.getBoundingClientRect().left);
    }
    return lefts;
  });
  assert.equal(lefts.length, 4);
  near(lefts[1], lefts[0]);
  near(lefts[2], lefts[0]);
  const next = await page.locator(".divider").last().boundingBox();
  assert.ok(lefts[3] < next.x);
  assert.ok((await page.locator(".divider").first().boundingBox()).x < lefts[3]);
});

test("a page's TextWindow has the fonts for its own texts", async (t) => {
  const page = await play(t, 'TextWindow.WriteLine("किताब ที่นี่ 한글")');
  await shows(page, "#rows", "किताब ที่นี่ 한글");
  await until(async () => assert.equal(await page.evaluate(() => document.fonts.size), 3));
  assert.match(await page.locator("#rows").evaluate((rows) => getComputedStyle(rows).fontFamily), /Carried/);
});

test("the studio's editor takes an input method's words in order", needsChromium, async (t) => {
  const page = await openStudio(await visitor(t), (await host(t)).address);
  const session = await page.context().newCDPSession(page);
  for (const [text, word] of Object.entries({ やま: "山", かわ: "川", うみ: "海" })) {
    await session.send("Input.imeSetComposition", { text, selectionStart: 2, selectionEnd: 2 });
    await frames(page);
    await page.keyboard.insertText(word);
  }
  await holds(page, /\.sb$/, /^山川海$/);
});
