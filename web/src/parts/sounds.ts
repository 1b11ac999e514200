import type { Snapshot } from "../core/bridge/go.gen";
import { snapshot } from "../data/round/store";

/** A sine wave that starts `at` seconds in, glides from one pitch to another and dies away. */
type Beep = readonly [at: number, fromHz: number, toHz: number, seconds: number, volume: number];

const SOUNDS = {
  move: [
    [0, 260, 150, 0.08, 0.22],
    [0, 900, 600, 0.02, 0.05],
  ],
  capture: [
    [0, 520, 280, 0.05, 0.18],
    [0.06, 240, 120, 0.11, 0.26],
  ],
  win: [
    [0, 523, 523, 0.35, 0.08],
    [0.11, 659, 659, 0.35, 0.08],
    [0.22, 784, 784, 0.6, 0.08],
  ],
  loss: [
    [0, 392, 392, 0.35, 0.07],
    [0.16, 330, 330, 0.6, 0.07],
  ],
  low: [
    [0, 880, 880, 0.09, 0.07],
    [0.14, 880, 880, 0.09, 0.07],
  ],
} satisfies Record<string, readonly Beep[]>;

// The sound comes as the piece lands, which also keeps starting the audio device out of the move's first frame.
const LANDING_MS = 120;
const REST_MS = 3000;

let audio: AudioContext | undefined;
let restTimer: number | undefined;
/** Whether the context ran until it was put to rest here, and so needs no touch to wake. */
let resting = false;

function schedule(context: AudioContext, [at, fromHz, toHz, seconds, volume]: Beep): void {
  const start = context.currentTime + at;
  const oscillator = new OscillatorNode(context);
  const gain = new GainNode(context, { gain: 0 });
  oscillator.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + seconds);
  gain.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004);
  gain.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  oscillator.connect(gain).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

function wake(): AudioContext | undefined {
  if (typeof AudioContext === "undefined") return undefined;
  audio ??= new AudioContext();
  const context = audio;
  resting = false;
  // A device with no sound is no reason to trouble the player.
  context.resume().catch(() => {});
  // A running context uses the CPU even in silence.
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    resting = context.state === "running";
    context.suspend().catch(() => {});
  }, REST_MS);
  return context;
}

function play(name: keyof typeof SOUNDS): void {
  // Before the first tap, a browser would hold sounds back and then play them all at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const context = wake();
  if (!context) return;
  for (const beep of SOUNDS[name]) schedule(context, beep);
}

/** iOS lets sound start only in the end of a touch, and a move's own sound comes later than that. */
export function unlockSoundByTouch(): void {
  const unlock = (): void => {
    if (snapshot.peek().settings.sound && !resting && audio?.state !== "running") wake();
  };
  addEventListener("touchend", unlock, { capture: true, passive: true });
}

/** Sounds a move that has just been made, unless sound is turned off. */
export function playSound(name: keyof typeof SOUNDS): void {
  if (snapshot.peek().settings.sound) setTimeout(play, LANDING_MS, name);
}

/** Sounds the round's latest move. */
export function playMoveSound({ round }: Snapshot): void {
  const lost = round.players.computer && round.outcome?.winner !== round.players.human;
  const ending = round.outcome && (lost ? "loss" : "win");
  playSound(ending ?? (round.moves.at(-1)?.capture ? "capture" : "move"));
}
