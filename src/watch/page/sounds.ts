// The games' sounds, synthesised with Web Audio.
import type { Cue, Sound } from '../../games/animation.ts';

interface Tone {
  wave: OscillatorType;
  /** In hertz. It glides to `to`, if that is given. */
  from: number;
  to?: number;
  /** These two are in seconds. */
  after?: number;
  length: number;
  volume: number;
}

const semitonesAbove = (hertz: number, semitones: number): number => hertz * 2 ** (semitones / 12);

function notes(
  wave: OscillatorType,
  root: number,
  steps: number[],
  gap: number,
  length: number,
  volume: number,
): Tone[] {
  return steps.map((step, index) => ({ wave, from: semitonesAbove(root, step), after: index * gap, length, volume }));
}

/** Each is given a pitch from 0 to 1. `gapMs` is the least time between two, which keeps a crowd from making a din. */
const RECIPES: Record<Sound, { gapMs: number; tones(pitch: number): Tone[] }> = {
  spinner: {
    gapMs: 450,
    tones: () =>
      [0, 0.04, 0.09, 0.15, 0.23, 0.33, 0.46].map((after) => ({
        wave: 'square',
        from: 1100,
        to: 500,
        after,
        length: 0.03,
        volume: 0.15,
      })),
  },
  hop: {
    gapMs: 90,
    tones: (pitch) => [
      {
        wave: 'triangle',
        from: semitonesAbove(330, pitch * 9),
        to: semitonesAbove(440, pitch * 9),
        length: 0.1,
        volume: 0.5,
      },
    ],
  },
  ladder: { gapMs: 500, tones: () => notes('triangle', 392, [0, 4, 7, 12, 16, 19], 0.09, 0.16, 0.45) },
  chute: { gapMs: 500, tones: () => [{ wave: 'sine', from: 1000, to: 160, length: 0.65, volume: 0.5 }] },
  coin: {
    gapMs: 250,
    tones: (pitch) => notes('square', semitonesAbove(880, Math.round(pitch * 7)), [0, 5], 0.06, 0.16, 0.12),
  },
  monster: {
    gapMs: 1200,
    tones: () => [110, 117].map((from) => ({ wave: 'sawtooth', from, to: from / 2.5, length: 0.8, volume: 0.3 })),
  },
  detector: { gapMs: 280, tones: (pitch) => notes('sine', semitonesAbove(262, pitch * 28), [0, 0], 0.12, 0.11, 0.35) },
  tick: {
    gapMs: 400,
    tones: (pitch) => [{ wave: 'sine', from: semitonesAbove(660, pitch * 12), length: 0.18, volume: 0.4 }],
  },
  fanfare: {
    gapMs: 2500,
    tones: () => [
      ...notes('sawtooth', 392, [0, 0, 0, 5], 0.13, 0.13, 0.2),
      ...[5, 9, 12, 17].map(
        (step): Tone => ({ wave: 'triangle', from: semitonesAbove(392, step), after: 0.52, length: 1.2, volume: 0.25 }),
      ),
    ],
  },
};
const ATTACK_S = 0.005;
const SILENCE = 0.001;
const MASTER_VOLUME = 0.6;

export class Speaker {
  readonly #context: BaseAudioContext;
  readonly #output: GainNode;
  /** For each sound, when those begin that are to come or have just been, in seconds. */
  readonly #startTimes = new Map<Sound, number[]>();
  #isOn = true;

  /** A browser lets a context make sound only if it is created after a click or a key. */
  constructor(context: BaseAudioContext = new AudioContext()) {
    this.#context = context;
    this.#output = new GainNode(context, { gain: MASTER_VOLUME });
    this.#output.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  }

  /** Switching off silences what is already scheduled too. */
  setOn(isOn: boolean): void {
    this.#isOn = isOn;
    this.#output.gain.value = isOn ? MASTER_VOLUME : 0;
  }

  /** `speed` is that of a recording. */
  play(cues: readonly Cue[], speed = 1): void {
    const now = this.#context.currentTime;
    for (const { sound, afterMs = 0, pitch = 0 } of this.#isOn ? cues : []) {
      const { gapMs, tones } = RECIPES[sound];
      const [at, gap] = [now + afterMs / speed / 1000, gapMs / 1000];
      const others = this.#startTimes.get(sound)?.filter((other) => other + gap > now) ?? [];
      if (others.some((other) => Math.abs(other - at) < gap)) continue;
      this.#startTimes.set(sound, [...others, at]);
      for (const tone of tones(pitch)) this.#sound(tone, at);
    }
  }

  #sound({ wave, from, to = from, after = 0, length, volume }: Tone, at: number): void {
    const [start, end] = [at + after, at + after + length];
    const oscillator = new OscillatorNode(this.#context, { type: wave });
    const envelope = new GainNode(this.#context, { gain: 0 });
    oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + ATTACK_S)
      .exponentialRampToValueAtTime(SILENCE, end + length);
    oscillator.connect(envelope).connect(this.#output);
    oscillator.start(start);
    oscillator.stop(end + length);
  }
}
