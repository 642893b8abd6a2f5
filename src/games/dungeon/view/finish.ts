// The text of a finished raid: how it ended, and the finishing order.
import type { Catalogue } from '../../../language/catalogues.ts';
import { placeIn, placeMark } from '../../placing.ts';
import { type Finish, tookPart } from '../../table/results.ts';
import { seated } from '../../table/seats.ts';
import { rivalsLeftEarly } from '../../table/view.ts';
import { nameIn } from '../../words.ts';
import { MIN_LARGE_RAID } from '../rules/plans.ts';
import { escapees, isProgram, isWon, pooledGold } from '../rules/queries.ts';
import { exitDistanceIn, finishesOf, raceOrder, whyUnrankedIn, winnersOf } from '../rules/results.ts';
import type { KnownRaid } from '../rules/sight.ts';
import type { Raider } from '../rules/state.ts';
import { nameOf, SHORT_NAME_LENGTH, showDuration, WHOLE_NAME_LENGTH } from './words.ts';

const WAY_OUT = '🚪';
const MAX_LEAVERS_NAMED = 3;
/** With the place, the gold and the distance to an exit, a name of this length fills one line of a phone. */
const LISTED_NAME_LENGTH = 16;

function timeUp(t: Catalogue, raid: KnownRaid): string {
  const [leader, ...sharers] = winnersOf(raid);
  if (!leader) return t.dungeon.verdict.timeUp();
  const who = nameOf(t, leader, WHOLE_NAME_LENGTH);
  return t.dungeon.verdict.timeUpLed({ who, gold: leader.gold, others: sharers.length });
}

function walkover(t: Catalogue, raid: KnownRaid): string {
  const wholeName = (raider: Raider): string => nameOf(t, raider, WHOLE_NAME_LENGTH);
  const [winner] = winnersOf(raid);
  return winner ? t.table.walkover.won({ who: wholeName(winner) }) : (rivalsLeftEarly(t, raid, wholeName) ?? '');
}

export function whatHappened(t: Catalogue, raid: KnownRaid): string {
  const { verdict } = t.dungeon;
  if (raid.end === 'stopped' || raid.end === 'expired' || raid.end === 'abandoned') return verdict[raid.end]();
  if (raid.end === 'walkover') return walkover(t, raid);
  const out = escapees(raid);
  const [first] = out;
  const isRace = raid.options.mode === 'race';
  if (!first && isRace) return timeUp(t, raid);
  const gold = pooledGold(raid);
  if (!first) return gold < raid.target ? verdict.fellShort({ gold, target: raid.target }) : verdict.nobodyOut();
  const time = showDuration(t, Math.max(...out.map((raider) => raider.escapedAt ?? 0)) - raid.beganAt);
  if (isRace) return verdict.won({ who: nameOf(t, first, WHOLE_NAME_LENGTH), time });
  if (isWon(raid)) return verdict.allOut({ gold, time });
  return verdict.someOut({ out: out.length, party: seated(raid).length });
}

export function unrankedNotes(t: Catalogue, raid: KnownRaid): string[] {
  const wins = finishesOf(raid).filter(({ ending }) => ending === 'won');
  const hadOnlyPrograms = raid.seats.some(isProgram) && raid.seats.filter(tookPart).length === 1;
  const ofRace = { ...t.table.unrankedWin, ...t.dungeon.unrankedWin };
  if (hadOnlyPrograms) ofRace.noRival = ofRace.onlyPrograms;
  const notes = raid.options.mode === 'race' ? ofRace : t.dungeon.unrankedEscape;
  return [...new Set(wins.flatMap((win) => whyUnrankedIn(raid, win) ?? []))].map((why) => notes[why]());
}

function notesOn(t: Catalogue, raid: KnownRaid, raider: Raider, finishes: readonly Finish<Raider>[]): string[] {
  const { note } = t.dungeon;
  const finish = finishes.find(({ seat }) => seat === raider);
  if (raider.escapedAt === undefined) return finish && raider.leftAt !== null ? [note.quit()] : [];
  const outIn = note.outIn({ time: showDuration(t, raider.escapedAt - raid.beganAt) });
  return finish && whyUnrankedIn(raid, finish) ? [outIn, note.unranked()] : [outIn];
}

function lineOf(t: Catalogue, raider: Raider, notes: string[]): string {
  const who = nameOf(t, raider, LISTED_NAME_LENGTH);
  return [t.dungeon.purse.plain({ who, gold: raider.gold }), ...notes].join(' · ');
}

function raceLines(t: Catalogue, raid: KnownRaid): string[] {
  const [order, exitDistance, finishes] = [raceOrder(raid), exitDistanceIn(raid), finishesOf(raid)];
  const placed = order.flat();
  const stillIn = placed.filter(({ escapedAt }) => escapedAt === undefined);
  // The distance to an exit is shown only where it broke a tie.
  const tied = stillIn.filter((raider) => stillIn.some((other) => other !== raider && other.gold === raider.gold));
  const lines = placed.map((raider) => {
    const way = tied.includes(raider) ? [`${WAY_OUT}${exitDistance(raider)}`] : [];
    const notes = [...way, ...notesOn(t, raid, raider, finishes)];
    return `${placeMark(placeIn(order, raider) ?? 0)} ${lineOf(t, raider, notes)}`;
  });
  const unplaced = seated(raid).filter((raider) => !placed.includes(raider));
  const idlers = unplaced.filter((raider) => !tookPart(raider));
  const names = t.list(idlers.map((raider) => nameOf(t, raider, SHORT_NAME_LENGTH)));
  return [
    ...(tied.length > 0 ? [`-# ${t.dungeon.order.rule({ mark: WAY_OUT })}`] : []),
    ...lines,
    ...unplaced.filter(tookPart).map((raider) => lineOf(t, raider, notesOn(t, raid, raider, finishes))),
    ...(names ? [t.dungeon.order.neverMoved({ names })] : []),
  ];
}

/** In the order of their seats, since teammates do not compete. */
function teamLines(t: Catalogue, raid: KnownRaid): string[] {
  const finishes = finishesOf(raid);
  return seated(raid).map((raider) => lineOf(t, raider, notesOn(t, raid, raider, finishes)));
}

/** A race that was stopped, given up or won by nobody has no places, so it is listed as a team is. */
function hasPlaces(raid: KnownRaid): boolean {
  return raid.options.mode === 'race' && raid.end === 'played' && winnersOf(raid).length > 0;
}

export function standings(t: Catalogue, raid: KnownRaid): string[] {
  const lines = hasPlaces(raid) ? raceLines(t, raid) : teamLines(t, raid);
  const leavers = raid.seats.filter((raider) => raider.leftAt !== null && raider.escapedAt === undefined);
  const named = leavers.slice(0, MAX_LEAVERS_NAMED).map(({ player }) => nameIn(t, player, LISTED_NAME_LENGTH));
  if (named.length === 0) return lines;
  const more = leavers.length - named.length;
  return [...lines, t.dungeon.leftEarly({ names: t.list(named, more), more })];
}

/** A phone shows only the end of a long order, so the second and third are named again beside the winner. */
export function runnersUp(t: Catalogue, raid: KnownRaid): string | undefined {
  if (!hasPlaces(raid) || seated(raid).length < MIN_LARGE_RAID) return undefined;
  const order = raceOrder(raid);
  const named = (raider: Raider): string =>
    `${placeMark(placeIn(order, raider) ?? 0)} ${nameOf(t, raider, SHORT_NAME_LENGTH)}`;
  return order.flat().slice(1, 3).map(named).join(' ');
}

/** The viewer's own place, for the Look panel. */
export function ownPlace(t: Catalogue, raid: KnownRaid, playerId: string): string | undefined {
  const raider = raid.seats.find(({ player }) => player.id === playerId);
  if (!raider || !hasPlaces(raid)) return undefined;
  const order = raceOrder(raid);
  const place = placeIn(order, raider);
  if (place === undefined) return t.dungeon.order.unplaced();
  return t.dungeon.order.own({ place: t.table.ownPlace({ place, count: order.flat().length }) });
}
