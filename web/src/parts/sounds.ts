import type { Snapshot } from "../core/bridge/go.gen";
import { snapshot } from "../data/round/store";

/** A note as a wooden bar gives it, which is struck `at` seconds in and dies away. */
type Note = readonly [at: number, hertz: number, seconds: number, volume: number];

/** A marimba's bar sounds its own pitch and, briefly, one two octaves higher. */
const PARTIALS = [
  { pitch: 1, length: 1, volume: 1 },
  { pitch: 4, length: 0.25, volume: 0.22 },
];

/** Notes of one length and volume, struck one after another. */
function run(pitches: readonly number[], pause: number, seconds: number): Note[] {
  return pitches.map((hertz, index) => [index * pause, hertz, seconds, 0.13]);
}

// All the pitches are of one pentatonic scale, so that sounds which overlap agree.
const SOUNDS = {
  move: [[0, 262, 0.14, 0.26]],
  capture: [
    [0, 392, 0.1, 0.2],
    [0.07, 196, 0.24, 0.3],
  ],
  right: run([523, 784], 0.09, 0.4),
  wrong: run([220, 196], 0.12, 0.25),
  star: run([784, 880, 1047], 0.2, 0.6),
  win: run([392, 523, 659, 784, 1047], 0.1, 0.7),
  loss: run([392, 330, 262], 0.17, 0.6),
  low: run([880, 880], 0.14, 0.12),
} satisfies Record<string, readonly Note[]>;

// The sound comes as the piece lands, which also keeps starting the audio device out of the move's first frame.
const LANDING_MS = 170;
const REST_MS = 3000;

let audio: AudioContext | undefined;
let restTimer: number | undefined;
/** Whether the context ran until it was put to rest here, and so needs no touch to wake. */
let resting = false;

function strike(context: AudioContext, [at, hertz, seconds, volume]: Note): void {
  const start = context.currentTime + at;
  for (const partial of PARTIALS) {
    const end = start + seconds * partial.length;
    const oscillator = new OscillatorNode(context, { frequency: hertz * partial.pitch });
    const gain = new GainNode(context, { gain: 0 });
    gain.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume * partial.volume, start + 0.005);
    gain.gain.exponentialRampToValueAtTime(0.0005, end);
    oscillator.connect(gain).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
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
  for (const note of SOUNDS[name]) strike(context, note);
}

/** iOS lets sound start only in the end of a touch, and a move's own sound comes later than that. */
export function unlockSoundByTouch(): void {
  const unlock = (): void => {
    if (snapshot.peek().settings.sound && !resting && audio?.state !== "running") wake();
  };
  addEventListener("touchend", unlock, { capture: true, passive: true });
}

/** Sounds what has just happened, unless sound is turned off. */
export function playSound(name: keyof typeof SOUNDS): void {
  if (snapshot.peek().settings.sound) setTimeout(play, LANDING_MS, name);
}

/** Sounds the round's latest move. */
export function playMoveSound({ round }: Snapshot): void {
  const lost = round.players.computer && round.outcome?.winner !== round.players.human;
  const ending = round.outcome && (lost ? "loss" : "win");
  playSound(ending ?? (round.moves.at(-1)?.capture ? "capture" : "move"));
}
