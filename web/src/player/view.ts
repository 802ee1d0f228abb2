// What the player's module tells the page. `crates/web/src/bin/player/view.rs` writes these.

export interface State {
  isFinished: boolean;
  failure: string | null;
  notices: string[];
  copied: { number: number; text: string } | null;
  message: { title: string; text: string } | null;
  graphics: { title: string; cursor: string; isReading: boolean; caret: Caret | null } | null;
  console: { title: string; revision: number; isReading: boolean } | null;
}

/** Of the text box that has the focus, in the picture's pixels. */
export interface Caret {
  x: number;
  y: number;
  height: number;
}

export interface ButtonPlace {
  caption: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Description {
  texts: string;
  buttons: ButtonPlace[];
}

export type Color = [number, number, number];

export interface Stretch {
  text: string;
  color: Color;
  background: Color;
  is_cursor: boolean;
}

export interface Rows {
  first: number;
  cursor: number;
  background: Color;
  rows: Stretch[][];
}

export interface NamedKey {
  name: string;
  legend: string;
}
