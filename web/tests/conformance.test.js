// The recorded cases and the games' scripts, on the very module that is put in a page.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { needsShared, project } from "./browser.js";
import { visitor } from "./visitor.js";

const REPLAYER = `
  import * as engine from "#bindings/player";
  import { startEngine } from "#src/shared/modules";
  const decode = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  window.start = async (module, parts, files) => {
    await startEngine(engine, module, (name) => decode(parts[name + ".bin"]));
    const replayer = new engine.Replayer();
    for (const [path, bytes] of Object.entries(files)) replayer.addFile(path, decode(bytes));
    window.play = (how, ...words) => {
      try {
        return { output: replayer[how](...words) };
      } catch (error) {
        return { error: String(error) };
      }
    };
  };`;

/** Every file in and below `folder`, in base64, by `prefix` and its path from there. */
function encoded(folder, prefix) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  return Object.fromEntries(paths.map((path) => [prefix + relative(folder, path), readFileSync(path, "base64")]));
}

async function replayer(t, files, hasLitDev = false) {
  const page = await (await visitor(t)).newPage();
  const stdin = { contents: REPLAYER, resolveDir: project("web") };
  const [module, conditions] = hasLitDev ? ["litdev_player.wasm", ["litdev"]] : ["player.wasm", []];
  const [script] = buildSync({ stdin, conditions, bundle: true, write: false, logLevel: "error" }).outputFiles;
  await page.addScriptTag({ content: script.text });
  const parts = encoded(join(process.env.SBRUN_HOME, "player"), "");
  await page.evaluate((words) => window.start(...words), [module, parts, files]);
  return (...words) => page.evaluate((words) => window.play(...words), words);
}

function matching(files, pattern) {
  const paths = Object.keys(files).filter((path) => pattern.test(path));
  assert.ok(paths.length > 10, `only ${paths.length} match ${pattern}`);
  return paths;
}

async function checkCases(t, folder) {
  const files = encoded(project(folder), "/cases/");
  const play = await replayer(t, files);
  const text = (path, ending) => Buffer.from(files[path.replace(/sb$/, ending)] ?? "", "base64").toString();
  for (const path of matching(files, /\/run\/.*\.sb$/)) {
    assert.deepEqual(
      { path, ...(await play("playProgram", path, text(path, "in"))) },
      { path, output: text(path, "out") },
    );
  }
  for (const path of matching(files, /\/reject\/.*\.sb$/)) {
    const [, line] = /rejected at line (\d+)/.exec(text(path, "sb"));
    assert.match((await play("playProgram", path, "")).error, new RegExp(`${path}:${line}:`));
  }
}

test("our conformance cases pass", (t) => checkCases(t, "tests/conformance"));

test("the shared conformance cases pass", needsShared, (t) => checkCases(t, "../shared/conformance"));

test("LitDev's cases pass in its player, and the plain player has none of it", async (t) => {
  const files = encoded(project("tests/litdev"), "/cases/");
  const [play, playPlain] = [await replayer(t, files, true), await replayer(t, files)];
  for (const path of matching(files, /\.sb$/)) {
    const output = Buffer.from(files[path.replace(/sb$/, "out")], "base64").toString();
    assert.deepEqual({ path, ...(await play("playProgram", path, "")) }, { path, output });
  }
  assert.match((await playPlain("playProgram", "/cases/queue.sb", "")).error, /LitDev extension/);
});

test("every game's scripts pass, and a wrong one fails", async (t) => {
  const files = { ...encoded(project("programs"), "/programs/"), ...encoded(project("tests/games"), "/tests/games/") };
  const wrong = "/tests/games/TicTacToe/wrong.txt";
  files[wrong] = btoa('program "../../../programs/TicTacToe.sb"\nexpect screen "draw.png"\n');
  const [play, playLitDev] = [await replayer(t, files), await replayer(t, files, true)];
  for (const path of matching(files, /\.replay$/)) {
    const usesLitDev = /\bLD\w+\./.test(atob(files[`/programs/${path.split("/")[3]}.sb`] ?? ""));
    assert.equal((await (usesLitDev ? playLitDev : play)("playScript", path)).error, undefined);
  }
  assert.match((await play("playScript", wrong)).error, /draw\.png/);
});
