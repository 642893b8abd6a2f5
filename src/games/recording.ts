// What a game gives the referee to record. The watch page and clips are drawn from that alone, so they can show no more
// than it holds.
import type { Catalogue } from '../language/catalogues.ts';

/**
 * What anyone may know of a game at one moment, as plain JSON with no name or id in it. Only the parts that changed are
 * stored, so each part should be small. A part whose key is a number is a `SeatPart`, as is a team's, under `team0` and
 * so on.
 */
export type Snapshot = Record<string, unknown>;

/** The parts that differ from the snapshot before. One that has gone is null. */
export type Changes = Record<string, unknown>;

/** A line of the standings, and then whatever the game's animation needs. A higher score is better, and null is out. */
export type SeatPart<More extends unknown[] = unknown[]> = [
  badge: string,
  figure: string | number,
  score: number | null,
  ...More,
];

export interface Recording<State> {
  /** Raise it when the snapshots change shape. A recording in another format says that it cannot be played. */
  format: number;
  /** Undefined until the game has begun. It runs on every move, so keep it quick. */
  snapshotOf(state: State): Snapshot | undefined;
  /** By the key of each seat or team, as plain text. They are looked up when shown, so a deleted person has none. */
  namesOf(state: State, t: Catalogue): Record<string, string>;
  /** Markdown for spectators of a game under way. Left undefined, the board's callout is shown. */
  captionOf?(state: State, t: Catalogue): string | undefined;
  /** Asked at the end. If true or left out, the seats with the best score are shown as the winners. */
  hasWinner?(state: State): boolean;
  /** What spectators see a countdown to, on the session's clock. */
  deadlineOf?(state: State): number | null | undefined;
}

/** The referee adds these two parts to every snapshot. */
export interface CommonParts {
  format: number;
  /** `closed` for any end with no winner. */
  end?: 'played' | 'closed';
}

/** Gives the parts that differ from `last`, which holds each part as JSON and is brought up to date. */
export function takeChanges(last: Map<string, string>, snapshot: object): Changes | undefined {
  const changes: [string, unknown][] = [];
  const parts = snapshot as Snapshot;
  for (const key of last.keys()) {
    if (parts[key] !== undefined) continue;
    last.delete(key);
    changes.push([key, null]);
  }
  for (const [key, part] of Object.entries(parts)) {
    const json = JSON.stringify(part);
    if (json === last.get(key)) continue;
    last.set(key, json);
    changes.push([key, part]);
  }
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** Scores that follow a finishing order, best first. Someone who is not in it is out. */
export function scoresByOrder<Seat>(order: readonly Seat[][]): (seat: Seat) => number | null {
  const scores = new Map(order.flatMap((group, index) => group.map((seat) => [seat, -index] as const)));
  return (seat) => scores.get(seat) ?? null;
}
