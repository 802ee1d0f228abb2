// One run's sound. A browser stays silent until the visitor has clicked or typed.

/** How many tunes may ring on under the newest one. */
const TUNES_KEPT = 12;
const PARTS_KEPT = 48;
const RELEASE_SECONDS = 0.05;
const PIECE_SECONDS = 0.25;
/** A hidden tab's timers fire only once a second. */
const SECONDS_AHEAD = 1.5;
/** A sound that had to wait longer than this has missed its start. */
const LATE_SECONDS = 0.5;

interface Samples {
  next(count: number): Float32Array;
  free(): void;
}

type Stop = () => void;

let context: AudioContext | undefined;

for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(gesture, () => void (context?.state !== "running" && context?.resume()), { capture: true });
}

/** Resolves when sound can be heard, with the seconds that it took. */
async function audible(audio: AudioContext, ready?: Promise<unknown>): Promise<number> {
  const asked = performance.now();
  await Promise.all([ready, audio.state === "running" || audio.resume()]);
  return (performance.now() - asked) / 1000;
}

function start(output: AudioNode, buffer: AudioBuffer, when: number, offset = 0): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(output.context, { buffer });
  source.connect(output);
  source.start(when, offset);
  return source;
}

export class Speaker {
  private readonly decoded = new Map<string, Promise<AudioBuffer | undefined>>();
  private readonly files = new Map<string, Stop>();
  private readonly tunes: Stop[] = [];
  private readonly parts = new Map<number, Stop>();
  private builtIn: Stop | undefined;

  /** Tells whether this browser has sound. */
  open(): boolean {
    if (typeof AudioContext !== "undefined") context ??= new AudioContext();
    return context !== undefined;
  }

  playFile(path: string, file: Uint8Array, fromSeconds: number): void {
    const audio = context;
    if (!audio) return;
    // The bytes are only lent.
    const decoding = this.decoded.get(path) ?? audio.decodeAudioData(file.slice().buffer).catch(() => undefined);
    this.decoded.set(path, decoding);
    this.stopFile(path);
    let source: AudioBufferSourceNode | undefined;
    const stop = (): void => source?.stop();
    this.files.set(path, stop);
    void audible(audio, decoding).then(async (waited) => {
      const buffer = await decoding;
      if (buffer && this.files.get(path) === stop) {
        source = start(audio.destination, buffer, 0, fromSeconds + (waited > LATE_SECONDS ? waited : 0));
      }
    });
  }

  stopFile(path: string): void {
    this.files.get(path)?.();
    this.files.delete(path);
  }

  playSamples(samples: Samples, rate: number, isTune: boolean): void {
    if (!context) return samples.free();
    const stop = stream(context, samples, rate);
    if (isTune) {
      if (this.tunes.push(stop) > TUNES_KEPT) this.tunes.shift()?.();
    } else {
      this.builtIn?.();
      this.builtIn = stop;
    }
  }

  /** `pan` runs from -1, the left, to 1. */
  playPart(samples: Samples, rate: number, number: number, pan: number): void {
    const audio = context;
    if (!audio) return samples.free();
    this.release(number);
    const fader = new GainNode(audio);
    fader.connect(new StereoPannerNode(audio, { pan })).connect(audio.destination);
    const stop = stream(audio, samples, rate, fader);
    this.parts.set(number, () => {
      fader.gain.setTargetAtTime(0, audio.currentTime, RELEASE_SECONDS / 5);
      setTimeout(stop, RELEASE_SECONDS * 1000);
    });
    for (const oldest of [...this.parts.keys()].slice(0, -PARTS_KEPT)) this.release(oldest);
  }

  release(number: number): void {
    this.parts.get(number)?.();
    this.parts.delete(number);
  }

  hush(): void {
    for (const number of [...this.parts.keys()]) this.release(number);
    for (const stop of [...this.files.values(), ...this.tunes.splice(0), this.builtIn]) stop?.();
    this.files.clear();
    this.builtIn = undefined;
  }
}

/** Plays samples a piece at a time. The result must be called once, to let go of them. */
function stream(audio: AudioContext, samples: Samples, rate: number, output: AudioNode = audio.destination): Stop {
  let sources: AudioBufferSourceNode[] = [];
  let isStopped = false;
  const feed = (from: number): void => {
    if (isStopped) return;
    let when = Math.max(from, audio.currentTime);
    while (when < audio.currentTime + SECONDS_AHEAD) {
      const piece = samples.next(rate * PIECE_SECONDS);
      if (piece.length === 0) return;
      const buffer = new AudioBuffer({ length: piece.length, sampleRate: rate });
      buffer.getChannelData(0).set(piece);
      sources = [...sources.slice(-2 * (SECONDS_AHEAD / PIECE_SECONDS)), start(output, buffer, when)];
      when += buffer.duration;
    }
    setTimeout(feed, PIECE_SECONDS * 1000, when);
  };
  void audible(audio).then((waited) => waited < LATE_SECONDS && feed(0));
  return () => {
    isStopped = true;
    sources.forEach((source) => source.stop());
    samples.free();
  };
}
