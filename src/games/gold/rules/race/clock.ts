// When a race ends, and when its boards update the time left.
import { seated } from '../../../table/seats.ts';
import { hasFound, isHunting, type Race, type Racer } from './state.ts';

export const RACE_MS = 180_000;
/** Those who are done wait this long after the start for someone who has not opened their board. */
const NO_SHOW_MS = 30_000;
/** And this long after the last activity of someone who has, which is time enough to work a guess out on paper. */
const INACTIVE_MS = 60_000;
/** The least warning that an inactive racer gets before the race ends early. */
const LAST_CALL_MS = 15_000;
/** Once the gold is found the others get this much longer, so that its finder does not wait long. */
const AFTER_FIND_MS = 30_000;
/** But luck or quick tapping must not cut short those who think, so a find ends no race sooner than this. */
const SHORTEST_RACE_MS = 90_000;
/** How often someone who is done is shown the others' progress. */
const PROGRESS_MS = 10_000;
const LAST_MINUTE_MS = 60_000;
/** The boards are redrawn this often, since Discord's relative timestamps do not update on a phone. */
const CLOCK_UPDATE_MS = 30_000;

export function timeUpAt({ begunAt, closingAt = Infinity }: Race): number {
  return Math.min(begunAt + RACE_MS, closingAt);
}

/** Brings the end forward at the first find. */
export function hurryIfFound(race: Race, now: number): void {
  if (!race.seats.some((racer) => racer.doneAt !== null && hasFound(race, racer))) return;
  race.closingAt ??= Math.max(now + AFTER_FIND_MS, race.begunAt + SHORTEST_RACE_MS);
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
  const everyMs = race.seats.some(({ doneAt }) => doneAt !== null) ? PROGRESS_MS : CLOCK_UPDATE_MS;
  const regular = toldAt + everyMs - ((toldAt - begunAt) % everyMs);
  const lastCall = closesAt(race) - LAST_CALL_MS;
  return Math.min(regular, lastCall > toldAt ? lastCall : closesAt(race));
}

/**
 * How often a racer's own board is still to be redrawn with no press. While they hunt, that is for the last minute and
 * the last call. Afterwards it is to show how the others are doing.
 */
export function redrawsToCome(race: Race, racer: Racer): number {
  if (!isHunting(racer)) return Math.ceil((race.begunAt + RACE_MS - race.toldAt) / PROGRESS_MS);
  const warnings = [timeUpAt(race) - LAST_MINUTE_MS, closesAt(race) - LAST_CALL_MS];
  return warnings.filter((at) => at > race.toldAt).length;
}
