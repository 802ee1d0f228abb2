// Shows an input method's half-made word over the program, which hears only the finished one.

import { element, setText } from "../shared/dom";
import type { Caret } from "./view";

/** Of the word's letters, in heights of the caret. */
const FONT_SIZE = 0.85;
const SMALLEST_FONT = 12;

/** In the page. The TextWindow has a cursor only while it is reading, and then it gets the keys. */
function placeOf(caret: Caret | null | undefined): Caret {
  const cursor = document.querySelector("#rows .cursor");
  if (cursor) return cursor.getBoundingClientRect();
  const canvas = element("picture", HTMLCanvasElement);
  const { x, y, width } = canvas.getBoundingClientRect();
  const scale = width / canvas.width;
  return { x: x + (caret?.x ?? 0) * scale, y: y + (caret?.y ?? 0) * scale, height: (caret?.height ?? 0) * scale };
}

/** The hidden `field` goes along, since the browser lists the candidates under it. */
export function showComposed(word: string, field: HTMLElement, caret: Caret | null | undefined): void {
  const shown = element("composed", HTMLElement);
  const { x, y, height } = placeOf(caret);
  setText(shown, word);
  const size = Math.max(height * FONT_SIZE, SMALLEST_FONT);
  Object.assign(shown.style, { top: `${y}px`, fontSize: `${size}px`, lineHeight: `${size / FONT_SIZE}px` });
  const left = Math.max(0, Math.min(x, innerWidth - shown.offsetWidth));
  shown.style.left = `${left}px`;
  // The field shows only the end of its text, so the word starts that much further left.
  Object.assign(field.style, { left: `${left + shown.offsetWidth}px`, top: `${y}px`, height: `${size / FONT_SIZE}px` });
}
