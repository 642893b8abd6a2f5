// The private lines that answer `/dungeon id` and `hello`.
import type { Catalogue } from '../../../language/catalogues.ts';
import { seatOf } from '../../table/seats.ts';
import { isInside } from '../rules/party.ts';
import type { KnownRaid } from '../rules/sight.ts';
import { goldLine } from './controller.ts';
import { nameOf } from './words.ts';

export function whoYouAre(t: Catalogue, raid: KnownRaid, playerId: string): string {
  const raider = seatOf(raid, playerId);
  return raider ? t.dungeon.whoYouAre({ who: nameOf(t, raider), seat: raider.seat }) : t.dungeon.refusal.notSeated();
}

export function whatYouNeed(t: Catalogue, raid: KnownRaid, playerId: string): string {
  const { refusal } = t.dungeon;
  const raider = seatOf(raid, playerId);
  if (!raider) return refusal.notSeated();
  if (!raid.hasBegun) return refusal.notStarted();
  return isInside(raider) ? goldLine(t, raid, raider) : refusal.alreadyOut();
}
