// Pages that `sbrun share` writes, opened from a disk.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import {
  difference,
  fingers,
  listen,
  needsChromium,
  needsShared,
  needsSound,
  openFile,
  project,
  sbrun,
  scratch,
  share,
  until,
  write,
} from "./browser.js";
import { visitor } from "./visitor.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function play(t, source, options) {
  return openFile(await visitor(t, options), share(write("program/Game.sb", source)));
}

function says(page, selector, words) {
  return until(async () => assert.match(await page.textContent(selector), words));
}

function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Plays against the smart computer, on the desktop and in a page, and compares the frames after each step. */
async function playTicTacToe(t, program) {
  const steps = [
    { click: [170, 430], answers: ["3", "1", "1", "2"] },
    ...[
      [50, 430],
      [60, 120],
      [280, 340],
      [170, 120],
      [60, 230],
      [170, 340],
    ].map((click) => ({ click, answers: [] })),
  ];
  const frame = (step) => join(scratch, `frame-${step}.png`);
  const lines = steps.flatMap(({ click, answers }, step) => [
    `click ${click.join(" ")}`,
    ...answers.map((answer) => `enter "${answer}"`),
    "wait idle",
    `screenshot "${frame(step)}"`,
  ]);
  sbrun(program, "--seed", "7", "--replay", write("game.replay", lines.join("\n")));
  assert.equal(new Set(steps.slice(0, 5).map((_, step) => readFileSync(frame(step), "base64"))).size, 5);

  const [context, file, requests] = [await visitor(t), share(program, "--seed", "7"), []];
  context.on("request", (request) => /^(file|data):/.test(request.url()) || requests.push(request.url()));
  const page = await openFile(context, file);
  await page.getByRole("button", { name: "Change Options" }).waitFor({ state: "attached" });
  for (const [step, { click, answers }] of steps.entries()) {
    const box = await page.locator("canvas").boundingBox();
    assert.deepEqual([box.width, box.height], [340, 460]);
    await page.mouse.click(box.x + click[0] + 0.5, box.y + click[1] + 0.5);
    for (const answer of answers) {
      await says(page, "#status", /Waiting/);
      const before = await page.textContent("#rows");
      await page.keyboard.type(`${answer}\n`);
      await until(async () => (await page.textContent("#rows")) !== before || page.isHidden("#console"));
    }
    await until(async () => assert.equal(await difference(page, frame(step)), 0, `step ${step}`));
  }
  assert.equal(await page.title(), "Tic Tac Toe - 1 Player");
  assert.deepEqual(requests, []);
  assert.ok(statSync(file).size <= 4_000_000, `${statSync(file).size} bytes`);
}

test("our Tic Tac Toe gives the desktop's frames", (t) => playTicTacToe(t, project("programs/TicTacToe.sb")));

test("the shared book's listing gives the desktop's frames", needsShared, (t) =>
  playTicTacToe(t, project("../shared/book/TicTacToe.sb")),
);

test("a program's pictures and sounds travel inside its page", needsSound, async (t) => {
  const program = write(
    "own/Own.sb",
    `GraphicsWindow.DrawImage(Program.Directory + "\\Hero.png", 0, 0)
     Sound.PlayAndWait(Program.Directory + "\\tone.mp3")
     TextWindow.WriteLine("played")`,
  );
  copyFileSync(project("tests/games/TicTacToe/draw.png"), join(scratch, "own/hero.png"));
  copyFileSync(project("tests/media/tone-500.mp3"), join(scratch, "own/tone.mp3"));
  sbrun(program, "--replay", write("own.replay", 'wait idle\nscreenshot "own.png"'));
  const context = await visitor(t);
  await listen(context);
  const page = await openFile(context, share(program));
  await says(page, "#rows", /played/);
  await until(async () => assert.equal(await difference(page, join(scratch, "own.png")), 0));
  await press(page, "Restart");
  await until(() => page.evaluate(() => window.sounds.some(({ peak }) => peak > 0.05)));
});

test("a page with LitDev draws the desktop's 3D frame, and its instruments are heard", needsSound, async (t) => {
  const program = write(
    "litdev/Ball.sb",
    `view = LD3DView.AddView(300, 300, "False")
     LD3DView.AddDirectionalLight(view, "White", -1, -1, -1)
     LD3DView.AddSphere(view, 3, 12, "Orange", "D")
     LDMusic.PlayMusic2("C", 57, 120, 100, -50, 1)
     TextWindow.WriteLine("played")`,
  );
  sbrun(program, "--replay", write("ball.replay", 'wait idle\nscreenshot "ball.png"'));
  const context = await visitor(t);
  await listen(context);
  const page = await openFile(context, share(program));
  await says(page, "#rows", /played/);
  await until(async () => assert.equal(await difference(page, join(scratch, "ball.png")), 0));
  await press(page, "Restart");
  await until(() => page.evaluate(() => window.sounds.some(({ peak }) => peak > 0.05)));
});

test("a touchpad's small steps add up to the wheel's notches", async (t) => {
  const page = await play(
    t,
    `LDEvents.MouseWheel = Roll
     TextWindow.Write("turns:")
     Sub Roll
       TextWindow.Write(" " + LDEvents.LastMouseWheelDelta + "!")
     EndSub`,
  );
  await says(page, "#rows", /turns:/);
  await page.locator("canvas").hover();
  for (const pixels of [-10, -10, -10, -10, 120]) await page.mouse.wheel(0, pixels);
  await says(page, "#rows", /turns: ?1! ?-1!\s*$/);
});

test("an ADPCM WAV, which browsers can't decode, is heard", needsSound, async (t) => {
  const program = write("adpcm/Old.sb", 'Sound.PlayAndWait("old.wav")');
  copyFileSync(project("tests/media/ms_adpcm.wav"), join(scratch, "adpcm/old.wav"));
  const context = await visitor(t);
  await listen(context);
  const page = await openFile(context, share(program));
  await press(page, "Restart");
  await until(() => page.evaluate(() => window.sounds.some(({ peak }) => peak > 0.05)));
});

test("a frame that takes many turns to paint appears whole", async (t) => {
  const program = write(
    "pile/Pile.sb",
    `For i = 1 To 250
       GraphicsWindow.BrushColor = GraphicsWindow.GetColorFromRGB(i, 0, 0)
       Shapes.SetOpacity(Shapes.AddEllipse(601 - i / 2, 400), 50)
     EndFor`,
  );
  sbrun(program, "--replay", write("pile.replay", 'wait idle\nscreenshot "pile.png"'));
  const page = await openFile(await visitor(t), share(program));
  await says(page, "#status", /finished/i);
  await until(async () => assert.equal(await difference(page, join(scratch, "pile.png")), 0));
});

test("a text box and a message box work", async (t) => {
  const page = await play(
    t,
    `box = Controls.AddTextBox(10, 10)
     Controls.AddButton("Greet", 10, 60)
     Controls.ButtonClicked = Greet
     Sub Greet
       GraphicsWindow.ShowMessage("Hello, " + Controls.GetTextBoxText(box), "Hi")
       TextWindow.WriteLine("dismissed")
     EndSub`,
  );
  await page.getByRole("button", { name: "Greet" }).waitFor({ state: "attached" });
  await page.locator("canvas").click({ position: { x: 40, y: 20 } });
  // The field takes the focus with the next frame, and a letter that has no key needs it.
  await page.locator("#typing:focus").waitFor({ state: "attached" });
  await page.keyboard.type("Zoë 7");
  await page.locator("canvas").click({ position: { x: 25, y: 70 } });
  await says(page, "#message-text", /^Hello, Zoë 7$/);
  await press(page, "OK");
  await says(page, "#rows", /dismissed/);
});

test("a program's name, title, text and code stay text", async (t) => {
  const markup = "</script><!--<img src=x onerror=alert(1)>{{parts}}";
  const source = `GraphicsWindow.Title = "${markup}"\nTextWindow.WriteLine("${markup}")\n`;
  const page = await openFile(await visitor(t), share(write("<img src=x>&amp;.sb", source)));
  await until(async () => (await page.textContent("#rows")).includes(markup));
  assert.equal(await page.title(), markup);
  await press(page, "See the code");
  assert.equal(await page.textContent("#listing"), source);
  assert.equal(await page.textContent("#code-title"), "<img src=x>&amp;");
  assert.equal(await page.locator("img").count(), 0);
});

test("an endless loop can be stopped and started again", async (t) => {
  const page = await play(t, 'TextWindow.WriteLine("round " + Math.GetRandomNumber(1000000000))\nagain:\nGoto again');
  await says(page, "#rows", /round/);
  const first = await page.textContent("#rows");
  await press(page, "Stop");
  await says(page, "#status", /Stopped/);
  await press(page, "Restart");
  await until(async () => ![first, ""].includes(await page.textContent("#rows")));
});

test("the network is reached only after the visitor agrees", async (t) => {
  let requests = 0;
  const server = createServer((_, response) => {
    requests++;
    response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end("sunny");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${server.address().port}`;
  const page = await play(t, `TextWindow.WriteLine("[" + Network.GetWebPageContents("http://${host}/") + "]")`);
  await says(page, "#network-host", new RegExp(host));
  await press(page, "No");
  await says(page, "#rows", /\[.*\]/s);
  assert.equal(requests, 0);
  await press(page, "Restart");
  await press(page, "Allow it");
  await says(page, "#rows", /\[sunny\]/);
});

test("a page that was cut short, and a browser that lacks WebAssembly, are told so", async (t) => {
  const [context, file] = [await visitor(t), share(project("programs/Paddle.sb"))];
  const cut = await openFile(context, write("cut.html", readFileSync(file).subarray(0, 500_000)));
  await says(cut, "#failure", /damaged/);
  await context.addInitScript(() => delete window.WebAssembly);
  await says(await openFile(context, file), "#failure", /needs WebAssembly/);
});

test("on a phone the picture fits, taps are clicks, and named keys get buttons", needsChromium, async (t) => {
  const page = await play(
    t,
    `GraphicsWindow.Width = 720
     GraphicsWindow.MouseDown = Tap
     GraphicsWindow.KeyDown = Key
     Sub Tap
       GraphicsWindow.Title = "tap " + Math.Round(GraphicsWindow.MouseX / 10)
     EndSub
     Sub Key
       If GraphicsWindow.LastKey = "Left" Or GraphicsWindow.LastKey = "Space" Then
         GraphicsWindow.Title = GraphicsWindow.LastKey
       EndIf
     EndSub`,
    PHONE,
  );
  await page.locator("canvas").tap();
  await says(page, "#title", /^tap 36$/);
  assert.ok((await page.locator("canvas").boundingBox()).width <= 360);
  const touch = await fingers(page);
  for (const name of ["Left", "Space"]) {
    const { x, y } = await page.getByRole("button", { name }).boundingBox();
    await touch("touchStart", { x: x + 10, y: y + 10 });
    await says(page, "#title", new RegExp(name));
    await touch("touchEnd");
  }
});

test("on a phone, reading text focuses a field, which raises the keyboard", needsChromium, async (t) => {
  const page = await play(t, 'TextWindow.WriteLine("Hello, " + TextWindow.Read())', PHONE);
  await says(page, "#status", /Waiting/);
  await page.locator("#rows").tap();
  assert.equal(await page.evaluate(() => document.activeElement.id), "typing");
  await page.keyboard.insertText("world");
  await page.keyboard.press("Enter");
  await says(page, "#rows", /Hello, world/);
});
