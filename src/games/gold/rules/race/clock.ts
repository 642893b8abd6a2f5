// When a race ends, and when its boards tell the time.
import { seated } from '../../../table/seats.ts';
import { isHunting, type Race, type Racer } from './state.ts';

export const RACE_MS = 180_000;
/** Those who are done wait this long after the start for someone who has not opened their board. */
export const NO_SHOW_MS = 30_000;
/** And this long after their last sign for someone who has, which is time enough to work a guess out on paper. */
export const SILENCE_MS = 60_000;
/** The warning that such a person always gets. */
export const LAST_CALL_MS = 15_000;
const LAST_MINUTE_MS = 60_000;
/** Discord's own countdowns stand still on a phone. */
const TELL_EVERY_MS = 30_000;

export function timeUpAt({ begunAt }: Race): number {
  return begunAt + RACE_MS;
}

/** When the race ends if nobody does anything more. Silence ends it early only while somebody who is done waits. */
export function closesAt(race: Race): number {
  const doneTimes = seated(race).flatMap(({ doneAt }) => doneAt ?? []);
  if (doneTimes.length === 0) return timeUpAt(race);
  const lastDoneAt = Math.max(...doneTimes);
  const awaitedUntil = ({ seenAt }: Racer): number =>
    seenAt === null ? race.begunAt + NO_SHOW_MS : Math.max(seenAt + SILENCE_MS, lastDoneAt + LAST_CALL_MS);
  // Someone who leaves may have been the last whom the others waited for, and the rest are still owed their warning.
  const leftAt = Math.max(...race.seats.map((racer) => racer.leftAt ?? -Infinity));
  const owed = race.seats.some((racer) => isHunting(racer) && racer.seenAt !== null) ? [leftAt + LAST_CALL_MS] : [];
  return Math.min(timeUpAt(race), Math.max(lastDoneAt, ...owed, ...race.seats.filter(isHunting).map(awaitedUntil)));
}

/** How long the silent have left, once it is time to warn them. */
export function lastCallMs(race: Race, now: number): number | undefined {
  const leftMs = closesAt(race) - now;
  return closesAt(race) < timeUpAt(race) && leftMs <= LAST_CALL_MS ? Math.max(0, leftMs) : undefined;
}

export function timeLeftMs(race: Race, now: number): number {
  return Math.max(0, timeUpAt(race) - now);
}

export function nextTellingAt(race: Race): number {
  const { begunAt, toldAt } = race;
  const regular = toldAt + TELL_EVERY_MS - ((toldAt - begunAt) % TELL_EVERY_MS);
  const lastCall = closesAt(race) - LAST_CALL_MS;
  return Math.min(regular, lastCall > toldAt ? lastCall : closesAt(race));
}

/** Of the two that a private board gets unasked: the last minute, and the last call. */
export function warningsToCome(race: Race): number {
  const warnings = [timeUpAt(race) - LAST_MINUTE_MS, closesAt(race) - LAST_CALL_MS];
  return warnings.filter((at) => at > race.toldAt).length;
}
