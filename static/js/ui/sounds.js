// Small wooden sounds, made on the spot.
import { redraw } from "./frames.js";
import { prefs } from "./preferences.js";

/** Pitches in hertz, the seconds between them, and how long each rings. @satisfies {Record<string, [number[], number, number]>} */
const TUNES = {
  place: [[310], 0, 0.07],
  play: [[392, 523], 0.07, 0.14],
  wrong: [[196, 165], 0.1, 0.14],
  roll: [[420, 300, 470, 340, 390, 280], 0.06, 0.04],
  turn: [[659, 880], 0.13, 0.45],
  chat: [[988], 0, 0.15],
  warn: [[880, 880, 880], 0.18, 0.1],
  cheer: [[523, 587, 659, 784, 880, 1047], 0.08, 0.5],
};

/** @type {AudioContext | undefined} */
let audio;

function wake() {
  if (!prefs.sound || audio?.state === "running" || !("AudioContext" in window)) return;
  audio ??= Object.assign(new AudioContext(), { onstatechange: redraw });
  audio.resume().catch(() => {});
}

/** Browsers let a page sound only after it was touched. Starting is slow, so it waits until the touch has been drawn. */
export function prepareSound() {
  for (const type of ["click", "keydown"]) addEventListener(type, () => (audio ? wake() : setTimeout(wake, 100)), true);
  setTimeout(wake, 500);
}

export const soundNeedsTap = () => prefs.sound && Boolean(audio) && audio?.state !== "running";

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (!prefs.sound || audio?.state !== "running") return;
  const [pitches, gap, ring] = TUNES[name];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * gap;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.22, start).exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
