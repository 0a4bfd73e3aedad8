/** One sweep of a wave or of filtered noise: from and to in hertz, start and length in seconds. */
type Note = readonly [
  voice: OscillatorType | 'noise',
  from: number,
  to: number,
  start: number,
  length: number,
  loudness: number,
];

const chime = (...pitches: number[]): Note[] =>
  pitches.map((pitch, n) => ['triangle', pitch, pitch, n * 0.09, 0.22, 0.2]);

const SOUNDS = {
  place: [['triangle', 260, 120, 0, 0.07, 0.25]],
  trundle: [0, 0.07, 0.14].map((start): Note => ['noise', 700, 300, start, 0.05, 0.2]),
  clank: [
    ['square', 520, 480, 0, 0.05, 0.06],
    ['square', 780, 740, 0.06, 0.1, 0.06],
  ],
  launch: [['noise', 500, 4000, 0, 0.4, 0.18]],
  shot: [
    ['sawtooth', 900, 110, 0, 0.16, 0.12],
    ['noise', 3000, 1500, 0.24, 0.03, 0.2],
    ['noise', 2600, 1500, 0.33, 0.03, 0.2],
  ],
  blast: [
    ['noise', 1600, 60, 0, 0.7, 0.6],
    ['sine', 110, 35, 0, 0.5, 0.45],
  ],
  income: chime(988, 1319),
  built: chime(392, 523, 659),
  fanfare: chime(392, 523, 659, 784, 1047),
} satisfies Record<string, readonly Note[]>;

export type Sound = keyof typeof SOUNDS;

const MOST_SOUNDS = 4;
const LOUDNESS = 0.5;

let speaker: { readonly audio: AudioContext; readonly noise: AudioBuffer } | null = null;

/** iOS leaves the speaker `interrupted` after a lock or a call, and may let only a touch wake it. */
function wakeSpeaker(): void {
  if (speaker && speaker.audio.state !== 'running') speaker.audio.resume().catch(() => {});
}

function openSpeaker(): NonNullable<typeof speaker> {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  addEventListener('pointerup', wakeSpeaker);
  return { audio, noise };
}

function playNote([voice, from, to, start, length, loudness]: Note, delay: number): void {
  const { audio, noise } = (speaker ??= openSpeaker());
  const begins = audio.currentTime + delay + start;
  const source =
    voice === 'noise'
      ? new AudioBufferSourceNode(audio, { buffer: noise })
      : new OscillatorNode(audio, { type: voice });
  const swept = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(audio));
  const { frequency } = swept as OscillatorNode | BiquadFilterNode;
  const fade = new GainNode(audio);
  frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, begins + length);
  fade.gain.setValueAtTime(loudness * LOUDNESS, begins).exponentialRampToValueAtTime(0.001, begins + length);
  swept.connect(fade).connect(audio.destination);
  source.start(begins);
  source.stop(begins + length);
}

/** Browsers allow no sound before the player's first click or key. */
const maySound = (): boolean =>
  typeof AudioContext !== 'undefined' && navigator.userActivation?.hasBeenActive !== false;

/** Opening the speaker takes several frames, which is better spent while nothing is going on. */
export function prepareSounds(): void {
  if (maySound()) speaker ??= openSpeaker();
}

/** Each sound once, and the last few of those, so that a whole turn is not a din. */
export const fewSounds = (sounds: readonly Sound[]): Sound[] => [...new Set(sounds)].slice(-MOST_SOUNDS);

/** The caller checks the mute setting. */
export function playSounds(sounds: readonly Sound[]): void {
  if (!maySound()) return;
  wakeSpeaker();
  let delay = 0;
  for (const sound of fewSounds(sounds)) {
    for (const note of SOUNDS[sound]) playNote(note, delay);
    // An attack's result comes after its die has rolled.
    delay += sound === 'shot' ? 0.96 : 0.3;
  }
}
