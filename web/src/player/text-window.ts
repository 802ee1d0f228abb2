// The TextWindow, as real text. Only the rows that change are written again, so a screen reader says only those.

import type { Run } from "#bindings/player";
import { element, setText } from "../shared/dom";
import type { Color, Rows, State, Stretch } from "./view";

function css(color: Color): string {
  return `rgb(${color.join()})`;
}

function toSpan({ text, color, background, is_cursor }: Stretch): HTMLElement {
  const span = document.createElement("span");
  span.textContent = text;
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
      if (json !== row.json) row.line.replaceChildren(...stretches.map(toSpan));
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
