// Results and the skill rating. A race rates its winner against each rival, and each loser against the winner.
import { ordinal, rate, rating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import type { Ending, Ranking, Result } from '../../ranking.ts';
import { counted } from '../../words.ts';
import { showDuration } from '../view/words.ts';
import type { Level } from './bot.ts';
import { type Mode, type Raid, type Raider, raiderOf } from './state.ts';

export interface Rating {
  mu: number;
  sigma: number;
}

export interface Facts {
  mode: Mode;
  gold: number;
  /** The ratings that rivals had: bots' from `outcome`, people's from `annotate`. */
  beat: Rating[];
  lostTo: Rating[];
  /** For a race won on a generated medium map, the only kind whose times compare. */
  recordMs?: number;
}

export interface Tally extends Rating {
  races: number;
  wins: number;
  teamEscapes: number;
}

export const BOT_RATINGS: Record<Level, Rating> = {
  easy: { mu: 6, sigma: 2 },
  normal: { mu: 24, sigma: 2 },
  hard: { mu: 33, sigma: 2 },
};

function botRatings(raiders: Raider[]): Rating[] {
  return raiders.flatMap((raider) => (raider.bot ? BOT_RATINGS[raider.bot.level] : []));
}

interface Entrant {
  playerId: string;
  isStarter: boolean;
  /** Absent for someone who quit. */
  raider?: Raider;
}

/** A starter who left has quit, whatever they did after rejoining. */
function entrants(raid: Raid): Entrant[] {
  const quitters = raid.leavers.filter((leaver) => leaver.isStarter || !raiderOf(raid, leaver.player.id));
  const stayers = raid.raiders.filter(
    (raider) => raider.kind === 'person' && !quitters.some((leaver) => leaver.player.id === raider.player.id),
  );
  return [
    ...stayers.map((raider) => ({ playerId: raider.player.id, isStarter: raider.isStarter, raider })),
    ...quitters.map((leaver) => ({ playerId: leaver.player.id, isStarter: leaver.isStarter })),
  ];
}

function endingOf(raid: Raid, { raider }: Entrant): Ending {
  if (raider?.escapedAt !== undefined) return 'won';
  return !raider || raid.ending === 'expired' ? 'quit' : 'lost';
}

function resultOf(raid: Raid, entrant: Entrant, otherPeople: number): Result<Facts> {
  const { mode, map, size, isCustomMap, isServerRound } = raid.options;
  const { playerId, raider } = entrant;
  const ending = endingOf(raid, entrant);
  const bots = raid.raiders.filter((each) => each.bot);
  const isHelpedWin = ending === 'won' && raider?.isHelped;
  const ranked = entrant.isStarter && otherPeople + bots.length > 0 && !isCustomMap && !isServerRound && !isHelpedWin;
  const facts: Facts = { mode, gold: raider?.gold ?? 0, beat: [], lostTo: [] };
  const result = { playerId, ending, ranked, peopleBeaten: 0, facts };
  if (mode === 'team') {
    const didTheirPart = facts.gold * 2 * (1 + otherPeople + bots.length) >= raid.target;
    return { ...result, pushover: otherPeople === 0 || raid.hadProgram || !didTheirPart };
  }
  if (raider?.escapedAt === undefined) {
    facts.lostTo = botRatings(ending === 'quit' ? bots : bots.filter((bot) => bot.escapedAt !== undefined));
    return result;
  }
  facts.beat = botRatings(bots);
  if (ranked && !map && size === 'medium') facts.recordMs = raider.escapedAt - raid.beganAt;
  const pushover = otherPeople === 0 && bots.every((each) => each.bot?.level === 'easy');
  return { ...result, peopleBeaten: ranked ? otherPeople : 0, pushover };
}

export function outcome(raid: Raid): Result<Facts>[] | null {
  if (raid.phase !== 'over') return null;
  if (raid.ending === 'stopped' || raid.tiles === '') return [];
  const people = entrants(raid);
  const starters = people.filter((entrant) => entrant.isStarter).length;
  return people.map((entrant) => resultOf(raid, entrant, starters - Number(entrant.isStarter)));
}

const STANDING: Record<Ending, number> = { won: 2, lost: 1, quit: 0 };

function annotate(results: Result<Facts>[], tallyOf: (playerId: string) => Tally | undefined): Result<Facts>[] {
  const racers = results.filter((result) => result.ranked && result.facts.mode === 'race');
  const ratingsOf = (rivals: Result<Facts>[]): Rating[] =>
    rivals.map((rival) => tallyOf(rival.playerId) ?? rating()).map(({ mu, sigma }) => ({ mu, sigma }));
  return results.map((result) => {
    if (!racers.includes(result)) return result;
    const { facts, ending } = result;
    const below = ending === 'won' ? racers.filter((rival) => rival !== result) : [];
    const above = racers.filter((rival) => STANDING[rival.ending] > STANDING[ending]);
    const rivals = { beat: [...facts.beat, ...ratingsOf(below)], lostTo: [...facts.lostTo, ...ratingsOf(above)] };
    return { ...result, facts: { ...facts, ...rivals } };
  });
}

/** One duel at a time, so that a crowded race moves a rating no further than the same wins would one by one. */
function afterDuels(start: Rating, rivals: Rating[], rank: [number, number]): Rating {
  return rivals.reduce((own, rival) => rate([[own], [rival]], { rank, model: bradleyTerryFull })[0]?.[0] ?? own, start);
}

function tally(previous: Tally | undefined, { ending, facts }: Result<Facts>): Tally {
  const before = previous ?? { ...rating(), races: 0, wins: 0, teamEscapes: 0 };
  const won = Number(ending === 'won');
  if (facts.mode === 'team') return { ...before, teamEscapes: before.teamEscapes + won };
  const own = { mu: before.mu, sigma: before.sigma };
  const { mu, sigma } = afterDuels(afterDuels(own, facts.beat, [1, 2]), facts.lostTo, [2, 1]);
  return { ...before, mu, sigma, races: before.races + 1, wins: before.wins + won };
}

/** The skill that a player very likely has at least, scaled so that a newcomer has 1000. */
export function shownRating(own: Rating): number {
  return Math.round(1000 + 40 * ordinal(own));
}

export const ranking: Ranking<Facts, Tally> = {
  rule: 'Highest skill rating, then most races won',
  howToJoin: 'Race a bot or a friend with `/dungeon start`.',
  annotate,
  tally,
  score: (own) => [shownRating(own), own.wins],
  describe: (own) =>
    `rating ${shownRating(own)} · won ${own.wins} of ${counted(own.races, 'race')}` +
    (own.teamEscapes > 0 ? ` · ${counted(own.teamEscapes, 'team escape')}` : ''),
  best: {
    of: (result) => result.facts.recordMs ?? null,
    describe: (ms) => `escaped in ${showDuration(ms)}`,
  },
};
