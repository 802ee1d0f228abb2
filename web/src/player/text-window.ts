// The TextWindow, as real text. Only the rows that change are written again, so a screen reader says only those.

import type { Run } from "#bindings/player";
import { element, setText } from "../shared/dom";
import type { Color, Rows, State, Stretch } from "./view";

function css(color: Color): string {
  return `rgb(${color.join()})`;
}

/** The characters that take two columns, each with its marks. A browser's fonts would give them any width. */
const EAST_ASIAN = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6]/u;
const EMOJI = /\p{RI}{2}|\p{Emoji_Presentation}(?:\p{Emoji_Modifier}|\ufe0f?\u200d\p{Extended_Pictographic})*/u;
const WIDE = new RegExp(`((?:${EAST_ASIAN.source}|${EMOJI.source})\\p{M}*)`, "u");
/** What parts the columns of a table, which must not change places though their words run from right to left. */
const DIVIDER = /([|─-▟]+| {2,})/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Puts each match of `pattern` in a span of this class. */
function marked(part: string | Node, pattern: RegExp, className: string): (string | Node)[] {
  if (typeof part !== "string") return [part];
  const mark = (textContent: string): Node => Object.assign(document.createElement("span"), { className, textContent });
  return part.split(pattern).map((piece, place) => (place % 2 ? mark(piece) : piece));
}

function toSpans(row: Stretch[]): HTMLElement[] {
  const isMixed = row.some(({ text }) => RIGHT_TO_LEFT.test(text));
  return row.map((stretch) => toSpan(stretch, isMixed));
}

function toSpan({ text, color, background, is_cursor }: Stretch, isMixed: boolean): HTMLElement {
  const span = document.createElement("span");
  span.append(...marked(text, WIDE, "wide").flatMap((part) => (isMixed ? marked(part, DIVIDER, "divider") : part)));
  span.classList.toggle("cursor", is_cursor);
  Object.assign(span.style, { color: css(color), backgroundColor: css(background) });
  return span;
}

export class TextWindow {
  private readonly frame = element("console", HTMLElement);
  private readonly list = element("rows", HTMLElement);
  /** By the row's number. */
  private readonly shown = new Map<number, { line: HTMLElement; json: string }>();
  private version = "";
  private cursorLine: HTMLElement | undefined;

  constructor() {
    // A screen keyboard takes the room.
    new ResizeObserver(() => this.reveal()).observe(this.list);
  }

  clear(): void {
    this.list.replaceChildren();
    this.shown.clear();
    this.version = "";
  }

  show(run: Run, state: State, isStopped: boolean): void {
    this.frame.hidden = !state.console;
    const version = JSON.stringify([state.console, state.isFinished, isStopped]);
    if (!state.console || version === this.version) return;
    this.version = version;
    setText(element("console-title", HTMLElement), state.console.title);
    const { first, cursor, background, rows } = JSON.parse(run.rows(isStopped)) as Rows;
    this.list.style.background = css(background);
    for (const [number, { line }] of this.shown) {
      if (number < first || number >= first + rows.length) {
        line.remove();
        this.shown.delete(number);
      }
    }
    let next = this.list.firstChild;
    rows.forEach((stretches, place) => {
      const row = this.shown.get(first + place) ?? { line: document.createElement("div"), json: "" };
      if (row.line === next) next = next.nextSibling;
      else this.list.insertBefore(row.line, next);
      const json = JSON.stringify(stretches);
      if (json !== row.json) row.line.replaceChildren(...toSpans(stretches));
      this.shown.set(first + place, { line: row.line, json });
    });
    this.cursorLine = this.shown.get(cursor)?.line;
    this.reveal();
  }

  /** It scrolls only its own rows, and not a school's page that has it in a frame. */
  private reveal(): void {
    if (!this.cursorLine) return;
    const [line, list] = [this.cursorLine.getBoundingClientRect(), this.list.getBoundingClientRect()];
    this.list.scrollTop += Math.max(line.bottom - list.bottom + 4, Math.min(0, line.top - list.top));
  }
}
