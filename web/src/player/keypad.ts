// Buttons for a game's keys, on a touch screen. Several can be held at once, and a held one repeats.

import { element } from "../shared/dom";
import type { Keyboard } from "./keyboard";
import type { Give } from "./player";
import type { NamedKey } from "./view";

const ARROWS = ["Left", "Up", "Down", "Right"];
const REPEAT_DELAY_MS = 400;
const REPEAT_INTERVAL_MS = 50;

export class Keypad {
  private readonly pad = element("keypad", HTMLElement);
  private readonly buttons: HTMLElement[];
  private hasTouch = matchMedia("(pointer: coarse)").matches;
  private wanted = { keys: false, keyboard: false };

  constructor(give: Give, keys: NamedKey[], keyboard: Keyboard) {
    const keyboardButton = element("keyboard", HTMLButtonElement);
    keyboardButton.onclick = () => keyboard.toggle();
    // Its buttons must not take the focus, which would put a screen keyboard away.
    this.pad.onmousedown = (event) => event.preventDefault();
    this.pad.oncontextmenu = (event) => event.preventDefault();
    this.buttons = keys.map((key) => {
      const button = keyButton(give, key);
      if (ARROWS.includes(key.name)) {
        button.style.gridArea = key.name;
        element("arrows", HTMLElement).append(button);
      } else {
        keyboardButton.before(button);
      }
      return button;
    });
    // A laptop with a touch screen gets the buttons once it has been touched.
    addEventListener("pointerup", ({ pointerType }) => {
      this.hasTouch ||= pointerType === "touch";
      this.show(this.wanted.keys, this.wanted.keyboard);
    });
  }

  show(keys: boolean, keyboard: boolean): void {
    this.wanted = { keys, keyboard };
    this.pad.hidden = !this.hasTouch || !(keyboard || (keys && this.buttons.length > 0));
    this.buttons.forEach((button) => (button.hidden = keyboard));
  }
}

function keyButton(give: Give, { name, legend }: NamedKey): HTMLElement {
  const button = document.createElement("button");
  button.textContent = legend;
  if (ARROWS.includes(name)) button.setAttribute("aria-label", name);
  let timer = 0;
  const press = (wait: number): void => {
    give((run) => run.pressKey(name));
    clearTimeout(timer);
    timer = window.setTimeout(press, wait, REPEAT_INTERVAL_MS);
    button.className = "held";
  };
  const release = (): void => {
    if (button.className) give((run) => run.releaseKey(name));
    clearTimeout(timer);
    button.className = "";
  };
  button.onpointerdown = ({ pointerId }) => {
    button.setPointerCapture(pointerId);
    press(REPEAT_DELAY_MS);
  };
  addEventListener("blur", release);
  button.onpointerup = button.onpointercancel = release;
  button.addEventListener("lostpointercapture", release);
  // A screen reader clicks with no pointer.
  button.onclick = ({ detail }) => {
    if (detail > 0) return;
    press(REPEAT_DELAY_MS);
    release();
  };
  return button;
}
