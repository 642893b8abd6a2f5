// How a recorded game moves and sounds. An animation runs in the browser as well as in Node.js, so it imports no words
// and nothing of Node's. It draws as a function of the time, so that it can be paused, scrubbed and made into a clip.
import type { Point } from '../pictures/kit.ts';
import type { Pen } from '../pictures/picture.ts';
import type { CommonParts, SeatPart } from './recording.ts';

export interface Size {
  width: number;
  height: number;
}

/** A part of a snapshot, what it was before its last change, and how long ago that was. */
export interface Changing<Value> {
  value: Value;
  before: Value | undefined;
  ageMs: number;
}

export interface Moment {
  part<Value>(key: string): Changing<Value> | undefined;
  /** By key, in the order of the seats. */
  seats<Seat extends SeatPart>(): [string, Changing<Seat>][];
  /** Rises with every change. */
  revision: number;
}

export interface Surface extends Size {
  pen: Pen;
  /** Draws what changes seldom, from a copy that is kept until the key changes. */
  drawCached(key: string, draw: (pen: Pen) => void): void;
  /** Missing in a clip, since no bundled font covers every name. */
  nameOf?(key: string): string | undefined;
}

export const SOUNDS = ['spinner', 'hop', 'ladder', 'chute', 'coin', 'monster', 'detector', 'tick', 'fanfare'] as const;
export type Sound = (typeof SOUNDS)[number];

export interface Cue {
  sound: Sound;
  afterMs?: number;
  /** From 0 to 1. */
  pitch?: number;
}

export interface Animation {
  /** The longest that a change takes to play out. A recording waits no longer than this between two. */
  longestMs: number;
  /** How long the standings and the result wait, so that they do not give away a move that is still being shown. */
  suspenseMs: number;
  /** Its proportions. Undefined while there is nothing to draw. */
  sizeOf(moment: Moment): Size | undefined;
  /** The surface has those proportions, at any scale. */
  draw(surface: Surface, moment: Moment): void;
  /** For a part that has just changed. */
  cuesOf(key: string, moment: Moment): Cue[];
}

export function isSeatKey(key: string): boolean {
  return /^\d+$/.test(key);
}

/** How far along something is, from 0 to 1. */
export function progress(ageMs: number, lengthMs: number): number {
  return Math.max(0, Math.min(1, ageMs / lengthMs));
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** Overshoots and settles, as a needle does. */
export function swing(share: number): number {
  return 1 - Math.cos(share * 3 * Math.PI) * (1 - share) ** 3;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function between(from: Point, to: Point, share: number): Point {
  return [mix(from[0], to[0], share), mix(from[1], to[1], share)];
}

/** Draws in the units of a picture of this width, whatever the surface's size. */
export function scaledTo(width: number, pen: Pen, draw: (pen: Pen) => void): void {
  pen.save();
  pen.scale(pen.canvas.width / width, pen.canvas.width / width);
  draw(pen);
  pen.restore();
}

/** The seats with the best score, once the game has been played to its end and that has been shown for `afterMs`. */
export function winnersAt<Seat extends SeatPart>(moment: Moment, afterMs = 0): [string, Changing<Seat>][] {
  const end = moment.part<CommonParts['end']>('end');
  if (end?.value !== 'played' || end.ageMs < afterMs) return [];
  const seats = moment.seats<Seat>().filter(([, { value }]) => value[2] !== null);
  const best = Math.max(...seats.map(([, { value }]) => value[2] ?? 0));
  return seats.filter(([, { value }]) => value[2] === best);
}
