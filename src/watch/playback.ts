// Plays a recording. The watch page and clips share it.
import type { Cue } from '../games/animation.ts';
import { animations } from '../games/animations.ts';
import { Track } from './track.ts';
import type { RecordedGame } from './wire.ts';

/** Steps that are jumped over are dated this much earlier. They have played out, and still tell which came last. */
const PLAYED_OUT_MS = 60_000;

export class Playback {
  readonly durationMs: number;
  readonly #recorded: RecordedGame;
  /** When each step is played. Waits are cut to the time that the step before takes to play out. */
  readonly #times: number[] = [];
  #tracks = new Map<number, Track>();
  #played = 0;
  #timeMs = 0;

  constructor(recorded: RecordedGame) {
    this.#recorded = recorded;
    const { steps, gameIds } = recorded;
    let time = 0;
    for (const [index, [at, sessionId]] of steps.entries()) {
      this.#times.push(time);
      const longestMs = animations.get(gameIds[sessionId] ?? '')?.longestMs ?? 0;
      // No two steps share a time, so that stepping moves by exactly one.
      time += Math.max(1, Math.min(longestMs, (steps[index + 1]?.[0] ?? Infinity) - at));
    }
    this.durationMs = time;
    this.jumpTo(0);
  }

  get timeMs(): number {
    return this.#timeMs;
  }

  get stepsPlayed(): number {
    return this.#played;
  }

  get tracks(): ReadonlyMap<number, Track> {
    return this.#tracks;
  }

  /** Plays on, and gives the sounds of the steps that it passed. */
  advance(byMs: number): Cue[] {
    return this.#playUntil(this.#timeMs + byMs, false);
  }

  /** Shows the game as it stood then, with every move played out. */
  jumpTo(timeMs: number): void {
    this.#tracks = new Map();
    this.#played = 0;
    this.#playUntil(timeMs, true);
  }

  step(by: 1 | -1): void {
    this.jumpTo(this.#times[Math.max(0, this.#played - 1 + by)] ?? this.durationMs);
  }

  #playUntil(timeMs: number, isAtOnce: boolean): Cue[] {
    const { steps, gameIds } = this.#recorded;
    const cues: Cue[] = [];
    this.#timeMs = Math.max(0, Math.min(this.durationMs, timeMs));
    for (let step = steps[this.#played]; step; step = steps[++this.#played]) {
      const [[, sessionId, changes], at = 0] = [step, this.#times[this.#played]];
      if (at > this.#timeMs) break;
      const track = this.#tracks.get(sessionId) ?? new Track(gameIds[sessionId] ?? '');
      this.#tracks.set(sessionId, track);
      cues.push(...track.apply(changes, isAtOnce ? at - PLAYED_OUT_MS : at, isAtOnce));
    }
    return cues;
  }
}
