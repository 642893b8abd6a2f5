// How a raid ended, and for whom.
import type { Catalogue } from '../../../language/catalogues.ts';
import { seated } from '../../table/seats.ts';
import { raceOrder } from '../rules/order.ts';
import { escapees, isWon, pooledGold } from '../rules/party.ts';
import { finishesOf, whyUnrankedIn } from '../rules/results.ts';
import type { KnownRaid } from '../rules/sight.ts';
import { nameOf, showDuration, WHOLE_NAME_LENGTH } from './words.ts';

function timeUp(t: Catalogue, raid: KnownRaid): string {
  const [[leader, sharer] = []] = raceOrder(raid);
  if (!leader || sharer) return t.dungeon.verdict.timeUp();
  return t.dungeon.verdict.timeUpLed({ who: nameOf(t, leader, WHOLE_NAME_LENGTH), gold: leader.gold });
}

export function whatHappened(t: Catalogue, raid: KnownRaid): string {
  const { verdict } = t.dungeon;
  if (raid.end === 'stopped' || raid.end === 'expired' || raid.end === 'abandoned') return verdict[raid.end]();
  const out = escapees(raid);
  const [first] = out;
  const isRace = raid.options.mode === 'race';
  if (!first) return isRace ? timeUp(t, raid) : verdict.nobodyOut();
  const time = showDuration(t, Math.max(...out.map((raider) => raider.escapedAt ?? 0)) - raid.beganAt);
  if (isRace) return verdict.won({ who: nameOf(t, first, WHOLE_NAME_LENGTH), time });
  if (isWon(raid)) return verdict.allOut({ gold: pooledGold(raid), time });
  return verdict.someOut({ out: out.length, party: seated(raid).length });
}

export function unrankedNotes(t: Catalogue, raid: KnownRaid): string[] {
  const wins = finishesOf(raid).filter(({ ending }) => ending === 'won');
  const notes =
    raid.options.mode === 'race' ? { ...t.table.unrankedWin, ...t.dungeon.unrankedWin } : t.dungeon.unrankedEscape;
  return [...new Set(wins.flatMap((win) => whyUnrankedIn(raid, win) ?? []))].map((why) => notes[why]());
}
