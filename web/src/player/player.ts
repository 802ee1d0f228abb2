// Runs the program between the page's own turns, and keeps the page in step with it.

import type { Program, Run } from "#bindings/player";
import { element, setText, words } from "../shared/dom";
import { Network } from "../shared/network";
import { Speaker } from "../shared/speaker";
import { GraphicsWindow } from "./graphics-window";
import { Keyboard } from "./keyboard";
import { Keypad } from "./keypad";
import { TextWindow } from "./text-window";
import type { NamedKey, State } from "./view";

/** Hands an input to the run, if there is one. */
export type Give = (input: (run: Run) => void) => void;

/** Programs that size themselves by the screen were not written for a phone's. */
const SMALLEST_SCREEN = { width: 1024, height: 700 };
/** A longer timer would fire at once. */
const LONGEST_REST_MS = 60_000;

export class Player {
  private run: Run | undefined;
  private timer = 0;
  /** Unlike a timer, a message comes with no least delay. */
  private readonly waker = new MessageChannel();
  private isWaking = false;
  private isFrameDue = false;
  private copies = 0;
  private readonly name = document.title;
  private readonly stage = element("stage", HTMLElement);
  private readonly message = element("message", HTMLDialogElement);
  private readonly textWindow = new TextWindow();
  private readonly graphicsWindow: GraphicsWindow;
  private readonly keyboard: Keyboard;
  private readonly keypad: Keypad;

  constructor(private readonly program: Program) {
    const give: Give = (input) => {
      if (this.run) input(this.run);
      this.wake();
    };
    const keys = JSON.parse(program.keys()) as NamedKey[];
    this.graphicsWindow = new GraphicsWindow(give);
    this.keyboard = new Keyboard(give, keys);
    this.keypad = new Keypad(give, keys, this.keyboard);
    this.waker.port1.onmessage = () => this.work();
    const dismiss = (): void => {
      this.message.close();
      give((run) => run.dismiss());
      this.focus();
    };
    element("dismiss", HTMLButtonElement).onclick = dismiss;
    this.message.onkeydown = (event) => {
      // A key that was held in the game must not sweep the message away unread.
      if (event.repeat) event.preventDefault();
      else if (event.key === "Escape") dismiss();
    };
  }

  start(): void {
    this.stop();
    this.textWindow.clear();
    this.copies = 0;
    element("notices", HTMLElement).replaceChildren();
    this.run = this.program.start(new Speaker(), new Network());
    const { clientWidth, clientHeight } = this.stage;
    this.run.setScreen(Math.max(clientWidth, SMALLEST_SCREEN.width), Math.max(clientHeight, SMALLEST_SCREEN.height));
    this.focus();
    this.wake();
  }

  stop(): void {
    if (this.run) this.show(this.run, true);
    this.run?.free();
    this.run = undefined;
  }

  /** Gives the keys back to the program. */
  focus(): void {
    this.keyboard.focus();
  }

  private wake(): void {
    if (!this.isWaking) this.waker.port2.postMessage(null);
    this.isWaking = true;
  }

  private work(): void {
    this.isWaking = false;
    clearTimeout(this.timer);
    if (!this.run) return;
    const rest = this.run.work();
    if (rest === 0) this.wake();
    else if (rest) this.timer = window.setTimeout(() => this.wake(), Math.min(Math.ceil(rest), LONGEST_REST_MS));
    if (!this.isFrameDue) {
      requestAnimationFrame(() => {
        this.isFrameDue = false;
        if (this.run) this.show(this.run, false);
      });
    }
    this.isFrameDue = true;
  }

  private show(run: Run, isStopped: boolean): void {
    const state = JSON.parse(run.state()) as State;
    const isOver = isStopped || state.isFinished;
    const title = state.graphics?.title || this.name;
    setText(element("title", HTMLElement), title);
    if (document.title !== title) document.title = title;
    this.textWindow.show(run, state, isStopped);
    this.graphicsWindow.show(run, state, isStopped);
    if (!isStopped && run.isPainting()) this.wake();
    const isReading = !isOver && Boolean(state.console?.isReading || state.graphics?.isReading);
    this.showMessage(isOver ? null : state.message);
    this.keyboard.follow(isReading, isOver, state.graphics?.caret);
    this.keypad.show(!isOver && state.graphics !== null, isReading);
    this.showNews(state, isStopped);
    element("stop", HTMLButtonElement).disabled = isOver;
    if (state.copied && state.copied.number !== this.copies) {
      this.copies = state.copied.number;
      navigator.clipboard?.writeText(state.copied.text).catch(console.error);
    }
  }

  /** It is not modal, so that Stop works while a program shows one message after another. */
  private showMessage(message: State["message"]): void {
    if (!message) return this.message.close();
    setText(element("message-title", HTMLElement), message.title);
    setText(element("message-text", HTMLElement), message.text);
    if (!this.message.open) {
      this.message.show();
      element("dismiss", HTMLButtonElement).focus();
    }
  }

  private showNews(state: State, isStopped: boolean): void {
    const failure = element("failure", HTMLElement);
    failure.hidden = !state.failure;
    setText(failure, state.failure ?? "");
    const ending = state.failure ? "failed" : "finished";
    const status = state.isFinished ? ending : isStopped ? "stopped" : state.console?.isReading && "waiting";
    setText(element("status", HTMLElement), status ? words(status) : "");
    for (const notice of state.notices) {
      const line = Object.assign(document.createElement("p"), { className: "notice", textContent: notice });
      element("notices", HTMLElement).append(line);
    }
  }
}
