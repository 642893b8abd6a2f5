// The building, and what the detector says in it.
import type { Random } from '../../random.ts';

export const DIFFICULTIES = ['easy', 'medium', 'classic'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Rooms along each side. */
export const SIZES: Record<Difficulty, number> = { easy: 10, medium: 30, classic: 100 };

/** The tries in which careful reasoning from the offers finds the gold more often than not. */
export const PARS: Record<Difficulty, number> = { easy: 4, medium: 5, classic: 7 };

export const AXES = ['x', 'y', 'z'] as const;
export type Axis = (typeof AXES)[number];
export type Room = [x: number, y: number, z: number];

export function randomRoom(size: number, random: Random): Room {
  return [random.int(0, size - 1), random.int(0, size - 1), random.int(0, size - 1)];
}

export function squaredDistance(a: Room, b: Room): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
}

export function isSameRoom(a: Room, b: Room): boolean {
  return squaredDistance(a, b) === 0;
}

/** The reading at a squared distance, rounded to the one decimal that players see. */
export function signalAt(squared: number, size: number): number {
  return Math.round(10_000 * (1 - Math.sqrt(squared) / (size * Math.sqrt(3)))) / 10;
}

/** Worked back from the reading, so it tells nothing that the reading does not. */
export function distanceAt(signal: number, size: number): number {
  return (1 - signal / 1000) * size * Math.sqrt(3);
}

export function distanceBetween(a: Room, b: Room): number {
  return Math.sqrt(squaredDistance(a, b));
}

export function easierThan(difficulty: Difficulty): Difficulty | undefined {
  return DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) - 1];
}

/** The lowest signal of each level of warmth, coldest first. */
const WARMTH_THRESHOLDS = [0, 600, 750, 870, 950] as const;

export function warmthOf(signal: number): number {
  return WARMTH_THRESHOLDS.findLastIndex((floor) => signal >= floor);
}
