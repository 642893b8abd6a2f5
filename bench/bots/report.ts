// Figures from many raids.
import { showDuration } from '../../src/games/dungeon/view/words.ts';
import { english } from '../../src/language/catalogues.ts';
import type { Outing, Played } from './play.ts';

/** The rules were tuned on seeds below a thousand, so none of those is reported on. */
const FIRST_SEED = 1_000_000;

export function many(count: number, one: (seed: number, index: number) => Played): Played[] {
  return Array.from({ length: Math.ceil(count) }, (_, index) => one(FIRST_SEED + index, index));
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? Number.NaN;
}

export function median(raids: Played[], figureOf: (played: Played) => number): number {
  return quantile(raids.map(figureOf), 0.5);
}

export function mean(raids: Played[], figureOf: (played: Played) => number): number {
  return Math.round((100 * raids.reduce((sum, played) => sum + figureOf(played), 0)) / raids.length) / 100;
}

export function percent(raids: Played[], test: (played: Played) => boolean): number {
  return Math.round((1000 * raids.filter(test).length) / raids.length) / 10;
}

export function isOut(person: Outing | undefined): boolean {
  return person?.raider.escapedAt !== undefined;
}

export function percentOut(raids: Played[], index = 0): number {
  return percent(raids, ({ people }) => isOut(people[index]));
}

export function showTime(ms: number): string {
  return showDuration(english, ms);
}

export function lengths(raids: Played[]): string {
  const times = raids.map((played) => played.ms);
  return [0.1, 0.5, 0.9].map((share) => showTime(quantile(times, share))).join(' / ');
}

export function target(isMet: boolean, words: string): void {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${words}`);
  if (!isMet) process.exitCode = 1;
}
