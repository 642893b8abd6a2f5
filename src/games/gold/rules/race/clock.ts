// When a race ends, and when its boards update the time left.
import { seated } from '../../../table/seats.ts';
import { isHunting, type Race, type Racer } from './state.ts';

export const RACE_MS = 180_000;
/** Those who are done wait this long after the start for someone who has not opened their board. */
const NO_SHOW_MS = 30_000;
/** And this long after the last activity of someone who has, which is time enough to work a guess out on paper. */
const INACTIVE_MS = 60_000;
/** The least warning that an inactive racer gets before the race ends early. */
const LAST_CALL_MS = 15_000;
const LAST_MINUTE_MS = 60_000;
/** The boards are redrawn this often, since Discord's relative timestamps do not update on a phone. */
const CLOCK_UPDATE_MS = 30_000;

export function timeUpAt({ begunAt }: Race): number {
  return begunAt + RACE_MS;
}

/** When the race ends if nobody does anything more. It ends early only if a racer who is done is waiting. */
export function closesAt(race: Race): number {
  const doneTimes = seated(race).flatMap(({ doneAt }) => doneAt ?? []);
  if (doneTimes.length === 0) return timeUpAt(race);
  const lastDoneAt = Math.max(...doneTimes);
  const awaitedUntil = ({ seenAt }: Racer): number =>
    seenAt === null ? race.begunAt + NO_SHOW_MS : Math.max(seenAt + INACTIVE_MS, lastDoneAt + LAST_CALL_MS);
  // A leaver may have been the last active racer, so the inactive ones get their full warning from that moment.
  const leftAt = Math.max(...race.seats.map((racer) => racer.leftAt ?? -Infinity));
  const afterLeaving = race.seats.some((racer) => isHunting(racer) && racer.seenAt !== null)
    ? [leftAt + LAST_CALL_MS]
    : [];
  return Math.min(
    timeUpAt(race),
    Math.max(lastDoneAt, ...afterLeaving, ...race.seats.filter(isHunting).map(awaitedUntil)),
  );
}

/** How long the inactive racers have left, once it is time to warn them. */
export function lastCallMs(race: Race, now: number): number | undefined {
  const leftMs = closesAt(race) - now;
  return closesAt(race) < timeUpAt(race) && leftMs <= LAST_CALL_MS ? Math.max(0, leftMs) : undefined;
}

export function timeLeftMs(race: Race, now: number): number {
  return Math.max(0, timeUpAt(race) - now);
}

export function nextClockUpdateAt(race: Race): number {
  const { begunAt, toldAt } = race;
  const regular = toldAt + CLOCK_UPDATE_MS - ((toldAt - begunAt) % CLOCK_UPDATE_MS);
  const lastCall = closesAt(race) - LAST_CALL_MS;
  return Math.min(regular, lastCall > toldAt ? lastCall : closesAt(race));
}

/** How many warnings are still to come. A private board is redrawn for two: the last minute, and the last call. */
export function warningsToCome(race: Race): number {
  const warnings = [timeUpAt(race) - LAST_MINUTE_MS, closesAt(race) - LAST_CALL_MS];
  return warnings.filter((at) => at > race.toldAt).length;
}
