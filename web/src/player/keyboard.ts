// Keys and text. A real keyboard tells of each key. A screen keyboard or an input method only changes a hidden field.

import { keyName } from "#bindings/player";
import { element } from "../shared/dom";
import type { Give } from "./player";
import type { NamedKey } from "./view";

/** It stays in the field, so that there is always something for Backspace to delete. */
const PADDING = " ".repeat(8);
/** The browser keeps these, unless the program names them. */
const BROWSER_KEYS = /^(Tab|F\d+)$/;

export class Keyboard {
  private readonly stage = element("stage", HTMLElement);
  private readonly field = element("typing", HTMLInputElement);
  private typed = PADDING;
  /** By their place, since Shift may have changed their meaning when they come up. */
  private readonly held = new Map<string, string>();
  private isReading = false;
  private isAskedFor = false;
  private isOver = false;

  constructor(
    private readonly give: Give,
    private readonly named: NamedKey[],
  ) {
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("keyup", ({ code }) => this.release(code));
    addEventListener("blur", () => [...this.held.keys()].forEach((code) => this.release(code)));
    addEventListener("paste", (event) => {
      if (!this.isForProgram(event)) return;
      event.preventDefault();
      give((run) => run.paste(event.clipboardData?.getData("text") ?? ""));
    });
    this.field.oninput = (event) => this.takeText(event);
    this.field.addEventListener("compositionend", () => this.takeText());
    this.stage.onclick = ({ target }) => {
      if (!(target instanceof HTMLButtonElement) && !getSelection()?.toString()) this.focus();
    };
  }

  /** Raises a screen keyboard while the program reads text. */
  follow(isReading: boolean, isOver: boolean): void {
    this.isOver = isOver;
    this.isAskedFor &&= !isOver;
    if (isReading === this.isReading) return;
    this.isReading = isReading;
    if (!document.querySelector("dialog[open]")) this.focus();
  }

  /** Raises a screen keyboard, or puts it away. */
  toggle(): void {
    this.isAskedFor = !this.isReading && document.activeElement !== this.field;
    this.field.blur();
    this.focus();
  }

  focus(): void {
    if (document.querySelector("#message[open]")) return element("dismiss", HTMLButtonElement).focus();
    const target = this.isReading || this.isAskedFor ? this.field : this.stage;
    if (document.activeElement !== target) this.reset();
    target.focus({ preventScroll: true });
  }

  private isForProgram({ target }: Event): boolean {
    return !this.isOver && !(target instanceof Element && target.closest("button, dialog"));
  }

  private press(event: KeyboardEvent): void {
    const isComposing = event.isComposing || ["Dead", "Process", "Unidentified"].includes(event.key);
    if (isComposing || !this.isForProgram(event)) return;
    const name = keyName(event.key, event.code);
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const character = [...event.key].length === 1 ? event.key : undefined;
    if (BROWSER_KEYS.test(event.key) && !this.wants(name, event)) return;
    if (!isShortcut && !(event.altKey && !character)) event.preventDefault();
    if (name) {
      this.held.set(event.code, name);
      this.give((run) => run.pressKey(name, isShortcut ? "" : character));
    } else if (character && !isShortcut) {
      this.give((run) => run.typeText(character));
    }
    if (event.key === "Enter") this.reset();
  }

  /** Shift and Tab always leave, so that the keyboard is never trapped. */
  private wants(name: string | undefined, event: KeyboardEvent): boolean {
    const isInTextBox = this.isReading && element("console", HTMLElement).hidden;
    return !event.shiftKey && (this.named.some((key) => key.name === name) || (name === "Tab" && Boolean(isInTextBox)));
  }

  private release(code: string): void {
    const name = this.held.get(code);
    this.held.delete(code);
    if (name) this.give((run) => run.releaseKey(name));
  }

  /** Types the difference, which also follows a word that is being composed or corrected. */
  private takeText(event?: Event): void {
    const [before, after] = [[...this.typed], [...this.field.value]];
    let kept = 0;
    while (kept < before.length && before[kept] === after[kept]) kept++;
    this.give((run) => run.typeText("\b".repeat(before.length - kept) + after.slice(kept).join("")));
    this.typed = this.field.value;
    if (!(event instanceof InputEvent && event.isComposing) && after.length < PADDING.length) this.reset();
  }

  private reset(): void {
    this.field.value = this.typed = PADDING;
  }
}
