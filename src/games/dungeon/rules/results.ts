// A raid's finishing order and results: the table's shared rules, with the dungeon's own exceptions.
import type { Result } from '../../ranking.ts';
import { isPlaced, orderBy } from '../../table/order.ts';
import {
  canBeBeaten,
  type Finish,
  finishesAt,
  isAtStake,
  resultsAt,
  tookPart,
  type WhyUnranked,
} from '../../table/results.ts';
import { cpuCount, leaverOf, seated } from '../../table/seats.ts';
import { flood } from './flood.ts';
import { cellsOf, EXIT } from './grid.ts';
import { PLANS } from './plans.ts';
import { escapees, hasTimeRunOut } from './queries.ts';
import { BOT_RATINGS, type Facts, type Rating } from './rating.ts';
import type { AnyRaid, Raid, Raider } from './state.ts';

/** Each raider's distance to the nearest exit, ignoring anyone in the way. */
export function exitDistanceIn(raid: AnyRaid): (raider: Raider) => number {
  const fromExits = flood(raid, cellsOf(raid, EXIT));
  return ({ at }) => fromExits.stepsTo(at);
}

/** The winner, then by most gold, then by distance to an exit. It needs the whole map, with no fog. */
export function raceOrder(raid: AnyRaid): Raider[][] {
  // Until someone is ahead, the distances would place people by where they happened to start.
  const hasLeader = raid.seats.some(
    (raider) => isPlaced(raider) && (raider.gold > 0 || raider.escapedAt !== undefined),
  );
  const exitDistance = hasLeader ? exitDistanceIn(raid) : () => 0;
  const order = orderBy(raid, (raider) => [Number(raider.escapedAt === undefined), -raider.gold, exitDistance(raider)]);
  // Someone who left and came back is recorded as quitting unless they win, so they take no other place.
  return order
    .map((group, index) => group.filter(({ leftAt }) => index === 0 || leftAt === null))
    .filter((group) => group.length > 0);
}

/** Those who got out, or who stayed in a duel. If time ran out on a race, it is whoever leads with any gold. */
export function winnersOf(raid: AnyRaid): Raider[] {
  if (raid.end === 'stopped') return [];
  // Even a win that is too early to be ranked is a result, which the leaver is rated against.
  if (raid.end === 'walkover') return seated(raid).filter(tookPart);
  if (raid.options.mode !== 'race' || !hasTimeRunOut(raid)) return escapees(raid);
  return raceOrder(raid)[0]?.filter(({ gold }) => gold > 0) ?? [];
}

export type WhyRaidUnranked = WhyUnranked | 'customMap' | 'helped';

function isNeverRanked({ options }: AnyRaid): boolean {
  return Boolean(options.isCustomMap || options.isServerRound);
}

/** The board and the stored result both use this, so they agree. */
export function whyUnrankedIn(raid: AnyRaid, finish: Finish<Raider>): WhyRaidUnranked | undefined {
  if (isNeverRanked(raid)) return 'customMap';
  return finish.ending === 'won' && finish.seat.isHelped ? 'helped' : finish.whyUnranked;
}

export function finishesOf(raid: AnyRaid): Finish<Raider>[] {
  return finishesAt(raid, winnersOf(raid));
}

/** Whether this player has left, and that goes on their record. */
export function hasForfeited(raid: AnyRaid, playerId: string): boolean {
  const leaver = leaverOf(raid, playerId);
  return leaver !== undefined && !isNeverRanked(raid) && isAtStake(raid, leaver);
}

function botRatings(raiders: Raider[]): Rating[] {
  return raiders.flatMap((raider) => (raider.bot ? BOT_RATINGS[raider.bot.level] : []));
}

function isEasyEscape(raid: Raid, raider: Raider): boolean {
  const mates = raid.seats.filter((other) => other !== raider && canBeBeaten(other)).length;
  // Bots, programs and latecomers take a share of the gold too.
  const party = raid.seats.filter((seat) => isPlaced(seat) || canBeBeaten(seat)).length;
  const didTheirPart = raider.gold * 2 * party >= raid.target;
  return mates === 0 || !didTheirPart;
}

function resultDetails(raid: Raid, finish: Finish<Raider>): Omit<Result<Facts>, 'playerId' | 'ending'> {
  const { mode, map, size, level, classic } = raid.options;
  const { seat: raider, ending, beaten } = finish;
  const why = whyUnrankedIn(raid, finish);
  const facts: Facts = { mode, gold: raider.gold, beat: [], lostTo: [] };
  if (raid.monster && (raider.escapedAt ?? -Infinity) >= raid.monster.wakesAt && !raider.wasCaught)
    facts.escapedUncaught = true;
  const details = { ranked: !why, peopleBeaten: 0, facts };
  if (mode === 'team') return { ...details, pushover: ending === 'won' && isEasyEscape(raid, raider) };
  // Someone who quits at once does not count as beaten, but is still rated as losing to the winner.
  facts.isRival = canBeBeaten(raider) && (!why || why === 'noRival');
  if (ending !== 'won') {
    facts.lostTo = botRatings(ending === 'quit' ? raid.seats : winnersOf(raid));
    return details;
  }
  const winners = winnersOf(raid);
  // Easy bots nearly always lose, so ten races against a crowd of them would outrank someone who beats people.
  facts.beat = botRatings(raid.seats.filter((other) => !winners.includes(other) && other.bot?.level !== 'easy'));
  // Times on a map that grew for a large group are not comparable, so they set no record.
  if (!why && raider.escapedAt !== undefined && !map && size === 'medium' && raid.width <= PLANS.medium.width) {
    facts[classic ? 'recordMs' : 'runRecordMs'] = raider.escapedAt - raid.beganAt;
  }
  const hadRealBots = level !== 'easy' && cpuCount(raid) > 0;
  return { ...details, peopleBeaten: why ? 0 : beaten.length, ...(hadRealBots && { pushover: false }) };
}

export function outcome(raid: Raid): Result<Facts>[] | null {
  if (!raid.end) return null;
  const order = raid.options.mode === 'race' ? raceOrder(raid) : undefined;
  return resultsAt(raid, winnersOf(raid), (finish) => resultDetails(raid, finish), order);
}

export function movesOf(raid: Raid, playerId: string): object {
  const raider = raid.seats.find(({ player }) => player.id === playerId);
  // A program that has left may still be named in the log.
  const named = [...raid.seats, ...raid.log.flatMap((event) => ('who' in event ? event.who : []))];
  const programNames = [
    ...new Set(named.flatMap(({ owner, player }) => (owner?.id === playerId && player.name) || [])),
  ];
  return {
    ...(raider && { moves: raider.moves, latestSteps: raider.trail, gold: raider.gold }),
    ...(programNames.length > 0 && { programNames }),
  };
}
