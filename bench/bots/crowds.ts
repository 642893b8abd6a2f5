// Races with every seat taken, or nearly.

import { HEAT_MS } from '../../src/games/dungeon/rules/phases.ts';
import { GOOD_PLAYER, NEWCOMER, type Style } from './people.ts';
import { type Played, play } from './play.ts';
import { isOut, lengths, many, median, percent, quantile, showTime, target } from './report.ts';

/** Two newcomers to each good player. */
function channelOf(people: number, seed: number): Style[] {
  return Array.from({ length: people }, (_, index) => ((seed + index) % 3 === 0 ? GOOD_PLAYER : NEWCOMER));
}

function rowOf(raids: Played[]): Record<string, number | string> {
  const people = raids.flatMap((played) => played.people);
  const spread = (values: number[]): string => [0.1, 0.5, 0.9].map((share) => quantile(values, share)).join(' / ');
  return {
    races: raids.length,
    'length p10 / p50 / p90': lengths(raids),
    'a person wins %': percent(raids, (played) => played.people.some(isOut)),
    "a person's gold": spread(people.map(({ raider }) => raider.gold)),
    "a person's presses": spread(people.map(({ presses }) => presses)),
  };
}

export function crowds(count: number): void {
  const race = (people: number, bots: number, times = count): Played[] =>
    many(times, (seed) => play({ bots }, channelOf(people, seed), seed));
  const full = race(25, 0);
  const heats = many(count, (seed) => play({ bots: 0, isHeat: true }, channelOf(25, seed), seed));
  console.log('\nCrowded races, on a medium map that grows');
  console.table({
    '8 people': rowOf(race(8, 0)),
    '16 people': rowOf(race(16, 0)),
    '25 people': rowOf(full),
    'a heat of 25': rowOf(heats),
    '1 person, 19 normal bots': rowOf(race(1, 19, 2 * count)),
  });
  const ms = median(full, (played) => played.ms);
  target(ms >= 100_000 && ms <= 150_000, `a race of 25 takes a median of 1:40 to 2:30: ${showTime(ms)}`);
  const inTime = percent(heats, ({ people, ms: took }) => people.some(isOut) && took <= HEAT_MS);
  target(inTime >= 90, `in nine in ten of a game night's heats, someone gets out within the limit: ${inTime}%`);
}
