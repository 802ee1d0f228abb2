// Keys and text. A real keyboard tells of each key. A screen keyboard or an input method only changes a hidden field.

import { keyName } from "#bindings/player";
import { element } from "../shared/dom";
import { showComposed } from "./composed";
import type { Give } from "./player";
import type { Caret, NamedKey } from "./view";

/** It stays in the field, so that there is always something for Backspace to delete. */
const PADDING = " ".repeat(8);
/** The browser keeps these, unless the program names them. */
const BROWSER_KEYS = /^(Tab|F\d+)$/;

/** As Backspace erases them. An old Firefox can only tell characters apart. */
function graphemes(text: string): string[] {
  return "Segmenter" in Intl ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment) : [...text];
}

export class Keyboard {
  private readonly stage = element("stage", HTMLElement);
  private readonly field = element("typing", HTMLInputElement);
  /** What the program has heard of the field's text. The rest is a word that is being composed. */
  private typed = PADDING;
  private caret: Caret | null | undefined;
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
    // A click may take the focus from the text box that the word was meant for.
    addEventListener("pointerdown", () => this.finishWord(), { capture: true });
    this.stage.onclick = ({ target }) => {
      if (!(target instanceof HTMLButtonElement) && !getSelection()?.toString()) this.focus();
    };
  }

  /** Raises a screen keyboard while the program reads text. */
  follow(isReading: boolean, isOver: boolean, caret?: Caret | null): void {
    this.isOver = isOver;
    this.caret = caret;
    if (this.field.value !== this.typed) this.showWord();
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

  /** Types the difference, which also follows a word that is being corrected. */
  private takeText(event?: Event): void {
    const [before, after] = [graphemes(this.typed), graphemes(this.field.value)];
    let kept = 0;
    while (kept < before.length && before[kept] === after[kept]) kept++;
    const added = after.slice(kept).join("");
    const isComposing = event instanceof InputEvent && event.isComposing;
    const heard = !isComposing || this.goesAtOnce(added) ? added : "";
    this.give((run) => run.typeText("\b".repeat(before.length - kept) + heard));
    this.typed = after.slice(0, kept).join("") + heard;
    if (!isComposing && after.length < PADDING.length) this.reset();
    this.showWord();
  }

  /** A screen keyboard composes every word, so its plain letters, and any that a game waits for, are not held back. */
  private goesAtOnce(word: string): boolean {
    return matchMedia("(pointer: coarse)").matches && (!this.isReading || /^[ -~]*$/.test(word));
  }

  private finishWord(): void {
    if (this.field.value === this.typed) return;
    this.field.blur();
    this.takeText();
    this.focus();
  }

  private showWord(): void {
    showComposed(this.field.value.slice(this.typed.length), this.field, this.caret);
  }

  private reset(): void {
    this.field.value = this.typed = PADDING;
    element("composed", HTMLElement).textContent = "";
  }
}
