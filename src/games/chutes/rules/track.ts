// The squares, ladders and chutes. Players call this the board, but in the code a board is a game's message.
export const TRACK_IDS = ['quick', 'classic'] as const;
export type TrackId = (typeof TRACK_IDS)[number];

/** Where pieces wait before their first move. */
export const START = 0;
export const SPINS = [1, 2, 3, 4, 5, 6] as const;
export const COLUMNS = 10;

export type Jump = readonly [from: number, to: number];

export interface Track {
  id: TrackId;
  lastSquare: number;
  ladders: readonly Jump[];
  chutes: readonly Jump[];
  jumps: ReadonlyMap<number, number>;
}

function defineTrack(id: TrackId, lastSquare: number, ends: Record<number, number>): Track {
  const jumps = Object.entries(ends).map(([from, to]): Jump => [Number(from), to]);
  const ladders = jumps.filter(([from, to]) => to > from);
  const chutes = jumps.filter(([from, to]) => to < from);
  return { id, lastSquare, ladders, chutes, jumps: new Map(jumps) };
}

// Saved games name their track, so a layout never changes: a new layout is a new track.
export const TRACKS: Record<TrackId, Track> = {
  quick: defineTrack('quick', 50, {
    ...{ 4: 25, 11: 29, 18: 37, 22: 43, 34: 46 },
    ...{ 15: 7, 20: 2, 27: 9, 48: 32 },
  }),
  classic: defineTrack('classic', 100, {
    ...{ 1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100 },
    ...{ 16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78 },
  }),
};

export function overshoots(track: Track, from: number, spin: number): boolean {
  return from + spin > track.lastSquare;
}

/** Where a piece comes to rest, after any ladder or chute. */
export function squareAfter(track: Track, from: number, spin: number): number {
  if (overshoots(track, from, spin)) return from;
  return track.jumps.get(from + spin) ?? from + spin;
}

/** Squares run back and forth from the bottom left, which is row 0 and column 0. */
export function rowAndColumnOf(square: number): { row: number; column: number } {
  const row = Math.floor((square - 1) / COLUMNS);
  const along = (square - 1) % COLUMNS;
  return { row, column: row % 2 === 0 ? along : COLUMNS - 1 - along };
}

export function squaresFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}
