// How a raid ended, and for whom.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Finish } from '../../table/results.ts';
import { seated } from '../../table/seats.ts';
import { nameIn } from '../../words.ts';
import { escapees, isWon, pooledGold } from '../rules/party.ts';
import { finishesOf, whyUnrankedIn } from '../rules/results.ts';
import type { KnownRaid } from '../rules/sight.ts';
import type { Raider } from '../rules/state.ts';
import { nameOf, showDuration } from './words.ts';

const MAX_LEAVERS_NAMED = 3;
const LEAVER_NAME_LENGTH = 16;

export function whatHappened(t: Catalogue, raid: KnownRaid): string {
  const { verdict } = t.dungeon;
  if (raid.end === 'stopped' || raid.end === 'expired' || raid.end === 'abandoned') return verdict[raid.end]();
  const out = escapees(raid);
  const [first] = out;
  const isRace = raid.options.mode === 'race';
  if (!first) return isRace ? verdict.timeUp() : verdict.nobodyOut();
  const time = showDuration(t, Math.max(...out.map((raider) => raider.escapedAt ?? 0)) - raid.beganAt);
  if (isRace) return verdict.won({ who: nameOf(t, first), time });
  if (isWon(raid)) return verdict.allOut({ gold: pooledGold(raid), time });
  return verdict.someOut({ out: out.length, party: seated(raid).length });
}

export function unrankedNotes(t: Catalogue, raid: KnownRaid): string[] {
  const wins = finishesOf(raid).filter(({ ending }) => ending === 'won');
  const notes =
    raid.options.mode === 'race' ? { ...t.table.unrankedWin, ...t.dungeon.unrankedWin } : t.dungeon.unrankedEscape;
  return [...new Set(wins.flatMap((win) => whyUnrankedIn(raid, win) ?? []))].map((why) => notes[why]());
}

function notesOn(t: Catalogue, raid: KnownRaid, raider: Raider, finish: Finish<Raider> | undefined): string[] {
  const { note } = t.dungeon;
  if (raider.escapedAt === undefined) return finish && raider.leftAt !== null ? [note.quit()] : [];
  const outIn = note.outIn({ time: showDuration(t, raider.escapedAt - raid.beganAt) });
  return finish && whyUnrankedIn(raid, finish) ? [outIn, note.unranked()] : [outIn];
}

export function standings(t: Catalogue, raid: KnownRaid): string[] {
  const party = seated(raid);
  const finishes = finishesOf(raid);
  const outAt = (raider: Raider): number => raider.escapedAt ?? Number.MAX_SAFE_INTEGER;
  const order = (a: Raider, b: Raider): number => outAt(a) - outAt(b) || b.gold - a.gold;
  const lines = party.toSorted(order).map((raider) => {
    const place = 1 + party.filter((other) => order(other, raider) < 0).length;
    const purse = t.dungeon.purse.plain({ who: nameOf(t, raider), gold: raider.gold });
    const finish = finishes.find(({ seat }) => seat === raider);
    return [`\`${place}\` ${purse}`, ...notesOn(t, raid, raider, finish)].join(' · ');
  });
  const leavers = raid.seats.filter((raider) => raider.leftAt !== null && raider.escapedAt === undefined);
  const named = leavers.slice(0, MAX_LEAVERS_NAMED).map(({ player }) => nameIn(t, player, LEAVER_NAME_LENGTH));
  if (named.length === 0) return lines;
  return [...lines, t.dungeon.leftEarly({ names: named.join(', '), more: leavers.length - named.length })];
}
