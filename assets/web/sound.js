// @ts-check
// Short tones, which are off until a player turns them on.

const STORAGE_KEY = "hexroutes-sound";
const NOTE_SECONDS = 0.11;

/** The pitches of each, in hertz. */
const TUNES = { move: [330], turn: [392, 523], card: [523, 659, 784], hurry: [880], end: [523, 392, 523, 659] };

/** @type {AudioContext | undefined} */
let audio;
let isOn = false;
try {
  isOn = localStorage.getItem(STORAGE_KEY) === "on";
} catch {
  // A browser that bars storage starts silent each time.
}

export const hasSound = () => isOn;

export function toggleSound() {
  isOn = !isOn;
  play("move");
  try {
    localStorage.setItem(STORAGE_KEY, isOn ? "on" : "off");
  } catch {
    // The choice then lasts for this page only.
  }
}

/** @param {keyof typeof TUNES} tune */
export function play(tune) {
  // Before the first tap a browser would hold the notes back, and then play them all at once.
  if (!isOn || !navigator.userActivation.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  TUNES[tune].forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(context, { type: "triangle", frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  });
}
