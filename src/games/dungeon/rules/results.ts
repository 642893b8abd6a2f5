// The dungeon's terms, laid over the table's word on who took part.
import type { Result } from '../../ranking.ts';
import { canBeBeaten, type Finish, finishesAt, isAtStake, resultsAt, type WhyUnranked } from '../../table/results.ts';
import { cpuCount, leaverOf } from '../../table/seats.ts';
import { raceOrder } from './order.ts';
import { escapees } from './party.ts';
import { PLANS } from './plans.ts';
import { BOT_RATINGS, type Facts, type Rating } from './rating.ts';
import type { Outline, Raid, Raider } from './state.ts';

export type WhyRaidUnranked = WhyUnranked | 'customMap' | 'helped';

function isFriendly({ options }: Outline): boolean {
  return Boolean(options.isCustomMap || options.isServerRound);
}

/** The board and the record both ask this, so they agree. */
export function whyUnrankedIn(raid: Outline, finish: Finish<Raider>): WhyRaidUnranked | undefined {
  if (isFriendly(raid)) return 'customMap';
  return finish.ending === 'won' && finish.seat.isHelped ? 'helped' : finish.whyUnranked;
}

export function finishesOf(raid: Outline): Finish<Raider>[] {
  return finishesAt(raid, escapees(raid));
}

/** Whether this player has left, and that goes on their record. */
export function hasForfeited(raid: Outline, playerId: string): boolean {
  const leaver = leaverOf(raid, playerId);
  return leaver !== undefined && !isFriendly(raid) && isAtStake(raid, leaver);
}

function botRatings(raiders: Raider[]): Rating[] {
  return raiders.flatMap((raider) => (raider.bot ? BOT_RATINGS[raider.bot.level] : []));
}

function isEasyEscape(raid: Raid, raider: Raider): boolean {
  const mates = raid.seats.filter((other) => other !== raider && canBeBeaten(other)).length;
  const didTheirPart = raider.gold * 2 * (1 + mates + cpuCount(raid)) >= raid.target;
  return mates === 0 || raid.hadProgram || !didTheirPart;
}

function termsOf(raid: Raid, finish: Finish<Raider>): Omit<Result<Facts>, 'playerId' | 'ending'> {
  const { mode, map, size, level, classic } = raid.options;
  const { seat: raider, ending, beaten } = finish;
  const why = whyUnrankedIn(raid, finish);
  const facts: Facts = { mode, gold: raider.gold, beat: [], lostTo: [] };
  const terms = { ranked: !why, peopleBeaten: 0, facts };
  if (mode === 'team') return { ...terms, pushover: isEasyEscape(raid, raider) };
  // Someone who quits at once gifts no win, but still loses to the one who stayed.
  facts.isRival = canBeBeaten(raider) && (!why || why === 'noRival');
  if (ending !== 'won') {
    facts.lostTo = botRatings(ending === 'quit' ? raid.seats : escapees(raid));
    return terms;
  }
  facts.beat = botRatings(raid.seats);
  // A dungeon that grew with its party is another course.
  if (!why && !map && size === 'medium' && raid.width <= PLANS.medium.width) {
    facts[classic ? 'recordMs' : 'runRecordMs'] = (raider.escapedAt ?? raid.beganAt) - raid.beganAt;
  }
  const pushover = beaten.length === 0 && (level === 'easy' || cpuCount(raid) === 0);
  return { ...terms, peopleBeaten: why ? 0 : beaten.length, pushover };
}

export function outcome(raid: Raid): Result<Facts>[] | null {
  if (!raid.end) return null;
  const order = raid.options.mode === 'race' ? raceOrder(raid) : undefined;
  return resultsAt(raid, escapees(raid), (finish) => termsOf(raid, finish), order);
}

export function movesOf(raid: Raid, playerId: string): object {
  const raider = raid.seats.find(({ player }) => player.id === playerId);
  return raider ? { moves: raider.moves, latestSteps: raider.trail, gold: raider.gold } : {};
}
