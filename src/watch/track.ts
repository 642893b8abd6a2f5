// One session's snapshot as it changes, with what each part was before and when it changed.
import { type Animation, type Changing, type Cue, isSeatKey, type Moment } from '../games/animation.ts';
import { animations } from '../games/animations.ts';
import type { Changes, CommonParts, SeatPart } from '../games/recording.ts';

/** The time of a change that is shown at once, with no motion and no sound. */
export const LONG_AGO = -Infinity;

interface Part {
  value: unknown;
  before: unknown;
  at: number;
}

export class Track {
  readonly animation: Animation | undefined;
  readonly #parts = new Map<string, Part>();
  /** Shared by all tracks, so that a drawing cached for one is never taken for another's. */
  static #lastRevision = 0;
  #revision = 0;

  constructor(gameId: string) {
    this.animation = animations.get(gameId);
  }

  get isEmpty(): boolean {
    return this.#parts.size === 0;
  }

  /** Gives the sounds that go with the changes. */
  apply(changes: Changes, at: number, isSilent: boolean = at === LONG_AGO): Cue[] {
    // After a restart every part is recorded again, changed or not.
    const keys = Object.keys(changes).filter(
      (key) => JSON.stringify(changes[key]) !== JSON.stringify(this.#parts.get(key)?.value),
    );
    for (const key of keys) {
      if (changes[key] === null) this.#parts.delete(key);
      else this.#parts.set(key, { value: changes[key], before: this.#parts.get(key)?.value, at });
    }
    this.#revision = ++Track.#lastRevision;
    const { animation } = this;
    if (isSilent || !animation) return [];
    const moment = this.at(at);
    const cues = keys.flatMap((key) => animation.cuesOf(key, moment));
    const hasEnded = keys.includes('end') && changes.end === ('played' satisfies CommonParts['end']);
    return hasEnded ? [...cues, { sound: 'fanfare', afterMs: animation.suspenseMs + 300 }] : cues;
  }

  at(nowMs: number): Moment {
    const part = <Value>(key: string): Changing<Value> | undefined => {
      const found = this.#parts.get(key);
      return found && { value: found.value as Value, before: found.before as Value, ageMs: nowMs - found.at };
    };
    const seats = <Seat extends SeatPart>(): [string, Changing<Seat>][] =>
      this.keys()
        .filter(isSeatKey)
        .sort((a, b) => Number(a) - Number(b))
        .map((key) => [key, part<Seat>(key) as Changing<Seat>]);
    return { part, seats, revision: this.#revision };
  }

  keys(): string[] {
    return [...this.#parts.keys()];
  }
}
