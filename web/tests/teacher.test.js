// Marking a class in the studio.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { needsChromium, project, sbrun, scratch, until } from "./browser.js";
import { click, downloaded, frames, host, openStudio, upload } from "./studio.js";
import { visitor } from "./visitor.js";

const MARK_A_CLASS = [188, 739];
const CHOOSE_A_FOLDER = [760, 124];
const SAVE_A_SPREADSHEET = [1020, 124];

test("a class gets the same marks as from the command", needsChromium, async (t) => {
  const [check, work] = ["benches/tic-tac-toe.replay", "tests/fairness/tic-tac-toe/wrong"].map(project);
  const report = join(scratch, "marks.csv");
  assert.throws(() => sbrun("test", check, "--class", work, "--report", report), { status: 3 });

  const [{ address }, context] = [await host(t), await visitor(t)];
  const page = await openStudio(context, address);
  await upload(page, check);
  await page.waitForTimeout(1000);
  await frames(page);
  await click(page, MARK_A_CLASS);
  const chooser = page.waitForEvent("filechooser");
  await click(page, CHOOSE_A_FOLDER);
  await (await chooser).setFiles(work);
  page.setDefaultTimeout(3000);
  const sheet = await until(() => downloaded(page, "wrong-results.csv", () => click(page, SAVE_A_SPREADSHEET)));
  assert.equal(readFileSync(sheet, "utf8"), readFileSync(report, "utf8"));
});
