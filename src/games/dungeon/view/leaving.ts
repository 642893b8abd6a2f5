// What someone is told before they leave a raid, and once they are no longer in it.
import { type Catalogue, wordsFor } from '../../../language/catalogues.ts';
import type { Panel, ViewContext } from '../../game.ts';
import { rejoinWaitMs } from '../../table/seating.ts';
import { isCpu, leaverOf, seated, seatOf } from '../../table/seats.ts';
import { confirmLeaving, tableButtons } from '../../table/view.ts';
import type { View } from '../../view.ts';
import { lengthOfTime, lines } from '../../words.ts';
import { IDLE_MS } from '../rules/clock.ts';
import { type DungeonTypes, REJOIN_WAIT_MS } from '../rules/play.ts';
import { isDuel, isInside } from '../rules/queries.ts';
import { hasForfeited } from '../rules/results.ts';
import type { Action, AnyRaid, Raider } from '../rules/state.ts';
import { LIVE_COLOR } from './board.ts';

/** For someone who has just left. */
export function farewell(t: Catalogue, raid: AnyRaid, playerId: string): string {
  if (!raid.hasBegun) return t.dungeon.farewell.lobby();
  return hasForfeited(raid, playerId) ? t.dungeon.farewell.loss() : t.dungeon.farewell.free();
}

export function waitToJoinMs(raid: AnyRaid, playerId: string, context: ViewContext): number {
  const leaver = leaverOf(raid, playerId);
  return leaver ? rejoinWaitMs(leaver, REJOIN_WAIT_MS, context) : 0;
}

/** Undefined unless they were removed for doing nothing. */
export function idlingNote(t: Catalogue, raid: AnyRaid, playerId: string): string | undefined {
  const leaver = leaverOf(raid, playerId);
  if (!leaver || (leaver.leftAt ?? 0) - leaver.actedAt < IDLE_MS) return undefined;
  return t.dungeon.outside[hasForfeited(raid, playerId) ? 'dozedLoss' : 'dozedFree']({ seconds: IDLE_MS / 1000 });
}

/** For someone without a seat in a raid that goes on: what happened, and the way in. */
export function outsideNote(
  t: Catalogue,
  raid: AnyRaid,
  playerId: string,
  context: ViewContext,
): Pick<View<Action>, 'text' | 'rows'> {
  const words = t.dungeon.outside;
  const rows = [[tableButtons(t).join]];
  const full = seated(raid).length >= raid.capacity ? t.dungeon.refusal.full({ capacity: raid.capacity }) : undefined;
  if (!leaverOf(raid, playerId)) return { text: full ?? words.neverIn(), rows };
  const whatHappened = idlingNote(t, raid, playerId) ?? farewell(t, raid, playerId);
  if (raid.options.isHeat) return { text: whatHappened, rows: [] };
  const waitMs = waitToJoinMs(raid, playerId, context);
  const wayIn = waitMs > 0 ? words.rejoinIn({ wait: lengthOfTime(t, waitMs) }) : words.rejoin();
  return { text: lines(whatHappened, full ?? wayIn), rows };
}

function costOfLeaving(t: Catalogue, raid: AnyRaid, raider: Raider): string {
  const words = t.dungeon.leaving;
  // Uses the same rule as the stored result, so that the two cannot differ.
  const seats = raid.seats.map((seat) => (seat === raider ? { ...seat, hasLeft: true } : seat));
  const isLoss = hasForfeited({ ...raid, seats, end: isDuel(raid) ? 'walkover' : null }, raider.player.id);
  const isLast = seated(raid).every((other) => other === raider || isCpu(other));
  const loss = isLast ? words.endsRaid() : raider.gold > 0 ? words.dropsGold({ gold: raider.gold }) : undefined;
  return lines(isLoss ? words.askLoss() : words.askFree(), isDuel(raid) ? t.duel.endsIt() : loss);
}

export const leavePanel: Panel<DungeonTypes> = {
  view(raid, viewer, context) {
    const t = wordsFor(context);
    const card = { title: t.dungeon.title(), color: LIVE_COLOR };
    if (leaverOf(raid, viewer.id)) return { ...card, text: farewell(t, raid, viewer.id), rows: [] };
    if (raid.end) return { refusal: { why: 'over' } };
    const raider = seatOf(raid, viewer.id);
    if (!raider) return { refusal: { why: raid.options.isHeat ? 'watching' : 'joinFirst' } };
    if (!isInside(raider)) return { refusal: { why: 'alreadyOut' } };
    // The last row lands where the arrows were, so Yes has a row of its own above it.
    return { ...card, text: costOfLeaving(t, raid, raider), rows: confirmLeaving(t) };
  },
  admits: (raid, viewer) => seatOf(raid, viewer.id) !== undefined,
};
