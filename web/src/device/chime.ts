import { signal } from "@preact/signals";

/** Each note's delay in seconds, and its pitch. */
const NOTES = [
  [0, 660],
  [0.12, 880],
] as const;

let audio: AudioContext | undefined;

/** Whether the browser lets us make a sound. */
export const canChime = signal(false);

/** Call it from a tap: most browsers allow sound only after one, and iOS asks again after each interruption. */
export function unlockSound(): void {
  if (!("AudioContext" in window)) return;
  audio ??= new AudioContext();
  audio.onstatechange = () => (canChime.value = audio?.state === "running");
  canChime.value = audio.state === "running";
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}

/** Two rising notes, each ringing for `seconds`. */
export function chime(seconds = 0.35): void {
  if (audio?.state !== "running") return;
  for (const [delay, frequency] of NOTES) {
    const start = audio.currentTime + delay;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.frequency.value = frequency;
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
