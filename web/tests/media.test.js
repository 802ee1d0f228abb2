// Pictures that are pasted and dropped on the studio.

import { test } from "node:test";
import { needsChromium } from "./browser.js";
import { holds, host, openStudio } from "./studio.js";
import { visitor } from "./visitor.js";

/** Pastes or drops a picture that the browser itself has encoded. */
function send(page, kind, name, type) {
  const dispatch = async ([kind, name, type]) => {
    const canvas = new OffscreenCanvas(80, 60);
    canvas.getContext("2d").fillRect(0, 0, 40, 60);
    const data = new DataTransfer();
    data.items.add(new File([await canvas.convertToBlob({ type })], name, { type }));
    const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
    document.activeElement.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
  };
  return page.evaluate(dispatch, [kind, name, type]);
}

test("a pasted picture and a dropped WebP are kept as PNG files, with their lines", needsChromium, async (t) => {
  const [{ address }, context] = [await host(t), await visitor(t)];
  const page = await openStudio(context, address);
  await send(page, "paste", "image.png", "image/png");
  await holds(page, /^image.png$/, /PNG/);
  await send(page, "drop", "my pet.webp", "image/webp");
  await holds(page, /^my pet.png$/, /PNG/);
  await holds(page, /\.sb$/, /image = Shapes.AddImage[^]*myPet = Shapes.AddImage/);
});
