// The graphics window: a canvas that fits the page, its pointer, and its words for a screen reader.

import type { Run } from "#bindings/player";
import { element, setText } from "../shared/dom";
import type { Give } from "./player";
import type { ButtonPlace, Description, State } from "./view";

const PIXELS_PER_NOTCH = 40;
const DESCRIPTION_INTERVAL_MS = 250;
/** What the TextWindow needs to stand beside the picture, and its share of the height when it stands below. */
const TEXT_WIDTH = 480;
const TEXT_SHARE = 0.5;
/** Each button's bit in an event's `buttons`, by its number. */
const BUTTON_BITS = [1, 4, 2];

export class GraphicsWindow {
  private readonly stage = element("stage", HTMLElement);
  private readonly frame = element("graphics", HTMLElement);
  private readonly canvas = element("picture", HTMLCanvasElement);
  private readonly context = this.canvas.getContext("2d", { alpha: false });
  private readonly buttons = element("buttons", HTMLElement);
  private hasTextWindow = false;
  private heldButtons = 0;
  private described = { run: undefined as Run | undefined, timer: 0, buttons: "" };

  constructor(private readonly give: Give) {
    new ResizeObserver(() => this.fit()).observe(this.stage);
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
      this.canvas.addEventListener(type, (event) => this.point(event));
    }
    // It would take the focus from where the keys are typed.
    this.canvas.onmousedown = (event) => event.preventDefault();
    this.canvas.oncontextmenu = (event) => event.preventDefault();
    // A touchpad's small steps add up to whole notches.
    let turned = 0;
    this.canvas.onwheel = ({ deltaY, deltaMode }) => {
      const notches = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY / PIXELS_PER_NOTCH : deltaY;
      turned -= Math.max(-1, Math.min(1, notches));
      const whole = Math.trunc(turned);
      turned -= whole;
      if (whole !== 0) give((run) => run.rollWheel(whole));
    };
  }

  show(run: Run, state: State, isLast: boolean): void {
    if (this.frame.hidden !== !state.graphics || this.hasTextWindow !== Boolean(state.console)) {
      this.frame.hidden = !state.graphics;
      this.hasTextWindow = Boolean(state.console);
      this.fit();
    }
    this.described.run = state.graphics && !isLast ? run : undefined;
    if (!state.graphics) return;
    run.draw(this);
    this.canvas.style.cursor = isLast ? "" : state.graphics.cursor;
    this.described.timer ||= window.setTimeout(() => this.describe(), DESCRIPTION_INTERVAL_MS);
  }

  /** `pixels` are only lent. */
  paint(pixels: Uint8Array, width: number, height: number): void {
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
      this.fit();
    }
    const clamped = new Uint8ClampedArray(pixels.buffer as ArrayBuffer, pixels.byteOffset, pixels.length);
    this.context?.putImageData(new ImageData(clamped, width, height), 0, 0);
  }

  /** One CSS pixel a unit where that fits. Only a full screen makes it larger. */
  private fit(): void {
    const { width, height } = this.canvas;
    const isStacked = this.hasTextWindow && this.stage.clientWidth < Math.min(width, 2 * TEXT_WIDTH) + TEXT_WIDTH;
    this.stage.classList.toggle("stacked", isStacked);
    const across = this.stage.clientWidth - (this.hasTextWindow && !isStacked ? TEXT_WIDTH : 0);
    const down = this.stage.clientHeight * (isStacked ? 1 - TEXT_SHARE : 1);
    const scale = Math.min(across / width, down / height, document.fullscreenElement ? Infinity : 1);
    Object.assign(this.canvas.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  }

  private point(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (event.type === "pointerdown") this.canvas.setPointerCapture(event.pointerId);
    const box = this.canvas.getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) * this.canvas.width) / box.width);
    const y = Math.floor(((event.clientY - box.top) * this.canvas.height) / box.height);
    // A second button comes as a move, and a drag that began elsewhere is no press.
    const held = event.type === "pointerdown" || this.heldButtons ? event.buttons : 0;
    const changed = held ^ this.heldButtons;
    this.heldButtons = held;
    this.give((run) => {
      if (event.type !== "pointercancel" && (event.type === "pointerdown" || !changed)) run.moveMouse(x, y);
      BUTTON_BITS.forEach((bit, number) => changed & bit && run.setButton(number, Boolean(held & bit)));
    });
  }

  private describe(): void {
    this.described.timer = 0;
    if (!this.described.run) return;
    const { texts, buttons } = JSON.parse(this.described.run.describe()) as Description;
    setText(element("picture-texts", HTMLElement), texts);
    const places = JSON.stringify([buttons, this.canvas.width, this.canvas.height]);
    if (places === this.described.buttons) return;
    this.described.buttons = places;
    // Buttons are kept, so that the one with the focus keeps it.
    while (this.buttons.children.length > buttons.length) this.buttons.lastChild?.remove();
    buttons.forEach((place, number) => {
      const button = this.buttons.children[number] ?? this.buttons.appendChild(document.createElement("button"));
      this.placeButton(button as HTMLButtonElement, place);
    });
  }

  private placeButton(button: HTMLButtonElement, { caption, x, y, width, height }: ButtonPlace): void {
    const across = (pixels: number): string => `${(100 * pixels) / this.canvas.width}%`;
    const down = (pixels: number): string => `${(100 * pixels) / this.canvas.height}%`;
    Object.assign(button.style, { left: across(x), top: down(y), width: across(width), height: down(height) });
    button.setAttribute("aria-label", caption);
    button.onclick = () =>
      this.give((run) => {
        run.moveMouse(x + width / 2, y + height / 2);
        run.setButton(0, true);
        run.setButton(0, false);
      });
  }
}
