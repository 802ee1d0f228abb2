// One browser for a file of tests.

import assert from "node:assert/strict";
import { after } from "node:test";
import { VIEWPORT, launch } from "./browser.js";

const browser = await launch();
after(() => browser.close());

/** A browser of a visitor's own, which fails the test if any of its pages throws. */
export async function visitor(test, options = {}) {
  const context = await browser.newContext({ viewport: VIEWPORT, ...options });
  const errors = [];
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context;
}
