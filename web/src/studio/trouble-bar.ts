// The bar that says when work may not be kept, and offers it as a download.

import { element, setText, words } from "../shared/dom";

export type Trouble = "full" | "refused" | "newer" | "damaged" | "forgetful" | "upload-failed" | "font-failed";

export class TroubleBar {
  onDownload = (): void => {};
  private readonly bar = element("trouble", HTMLElement);
  /** It is remembered after OK, so that the same trouble is not told again and again. */
  private latest: Trouble | undefined;

  constructor() {
    element("download-work", HTMLButtonElement).onclick = () => this.onDownload();
    element("close-trouble", HTMLButtonElement).onclick = () => {
      this.bar.hidden = true;
      element("studio", HTMLCanvasElement).focus();
    };
  }

  show(trouble: Trouble): void {
    const isMinor = trouble === "forgetful" || trouble === "font-failed";
    if (trouble === this.latest || (isMinor && !this.bar.hidden)) return;
    this.latest = trouble === "upload-failed" ? undefined : trouble;
    setText(element("trouble-text", HTMLElement), words(trouble));
    this.bar.hidden = false;
  }

  /** For when saving works again. */
  clear(): void {
    if (this.latest !== "full" && this.latest !== "refused") return;
    this.latest = undefined;
    this.bar.hidden = true;
  }
}
