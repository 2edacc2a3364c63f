// The sounds, made from oscillators and noise.

const VOLUME = 0.16;
const SILENCE = 0.0001;

let audio: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

/** A quick attack and a natural decay, so that nothing clicks. */
function envelope(context: AudioContext, at: number, length: number, level: number): GainNode {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(SILENCE, at);
  node.gain.linearRampToValueAtTime(level * VOLUME, at + 0.006);
  node.gain.exponentialRampToValueAtTime(SILENCE, at + length);
  node.connect(context.destination);
  return node;
}

function instruments(context: AudioContext, start: number) {
  function tone(delay: number, length: number, level: number, from: number, to = from): void {
    const at = start + delay;
    const source = new OscillatorNode(context, { type: 'triangle', frequency: from });
    source.frequency.setValueAtTime(from, at);
    source.frequency.exponentialRampToValueAtTime(to, at + length);
    source.connect(envelope(context, at, length, level));
    source.start(at);
    source.stop(at + length);
  }

  function noise(delay: number, length: number, level: number, frequency: number): void {
    const at = start + delay;
    if (!hiss) {
      hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
      hiss.getChannelData(0).forEach((_, index, all) => (all[index] = Math.random() * 2 - 1));
    }
    const source = new AudioBufferSourceNode(context, { buffer: hiss });
    const filter = new BiquadFilterNode(context, { type: 'bandpass', frequency, Q: 0.7 });
    source.connect(filter).connect(envelope(context, at, length, level));
    source.start(at, 0, length);
  }

  /** Plucked strings, given in semitones from the A above middle C. */
  function pluck(notes: number[], gap: number, length: number): void {
    notes.forEach((note, index) => tone(index * gap, length, 0.5, 440 * 2 ** (note / 12)));
  }

  return {
    turn: () => pluck([0, 7], 0.12, 0.8),
    hurry: () => pluck([12, 12, 12], 0.16, 0.15),
    card: () => noise(0, 0.09, 0.6, 2600),
    check: () => {
      noise(0, 0.06, 0.6, 3200);
      tone(0.08, 0.3, 0.3, 587);
    },
    shot: () => {
      noise(0, 0.35, 2, 800);
      tone(0, 0.16, 0.8, 170, 50);
    },
    miss: () => tone(0, 0.4, 0.25, 2100, 650),
    hit: () => {
      tone(0, 0.28, 1, 190, 65);
      noise(0, 0.1, 1, 350);
    },
    heal: () => pluck([3, 7, 10], 0.07, 0.45),
    elimination: () => pluck([-9, -12, -17], 0.22, 1.1),
    ending: () => pluck([-12, -5, 0, 4, 7, 12], 0.11, 1.6),
  };
}

export type Sound = keyof ReturnType<typeof instruments>;

/** Browsers let sound start only once the page has been touched, and Safari only during a touch. */
export function wake(): void {
  if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

export function play(sound: Sound, delay = 0): void {
  // A suspended context would save its sounds up, and play them all at once.
  if (audio?.state === 'running') instruments(audio, audio.currentTime + delay)[sound]();
}
