// A night's rules. It is a table with one lobby, whose players can join and leave between and during rounds.
import { CROWD_SEATS } from '../../crowd.ts';
import type { Context, Rules, Step } from '../../game.ts';
import { isPerson } from '../../player.ts';
import { type House, refuse } from '../../table/house.ts';
import { begin, openLobby } from '../../table/lobby.ts';
import { tookPart } from '../../table/results.ts';
import { EXPIRE_AFTER_MS, tableRules } from '../../table/rules.ts';
import { placeInQueue, seatQueue } from '../../table/seating.ts';
import { emptyTable, isPresent, leaverOf, seated, seatOf } from '../../table/seats.ts';
import { canSkip, costsPlace, hasFinisher, skipRound } from './hosting.ts';
import { countDown, refreshGames, tick, watchRound } from './rounds.ts';
import { outcome, ownRounds } from './scores.ts';
import {
  actionSchema,
  DEFAULT_ROUNDS,
  factsSchema,
  type HostAction,
  isInRound,
  type Night,
  type NightTypes,
  nextRoundNumber,
  nightSchema,
  roundNumber,
  tallySchema,
  upgrades,
} from './state.ts';
import { drawTeams, joinTeam, leaveTeam, teamOf } from './teams.ts';

/** A scheduled night is called off unless this many come. */
const FEWEST_PLAYERS = 2;

export const house: House<NightTypes> = {
  capacity: () => CROWD_SEATS,
  equip: (seat) => seat,
  hasQueue: true,
  latecomers: (night) => (nextRoundNumber(night) ? 'ranked' : null),
  rejoinAfterMs: 0,
  // The last to leave must not wipe out a round that someone has finished.
  isPermanent: (night, context) => (night.hasBegun ? hasFinisher(night, context) : night.openedBy === 'schedule'),
  begin(night, context) {
    drawTeams(night, context);
    countDown(night, context);
    return [];
  },
  // All play is in the rounds.
  play: () => refuse('started'),
  dueAt: ({ stage }) => stage.until ?? null,
  tick(night, context) {
    tick(night, context);
    seatQueue(house, night, context);
    return [];
  },
  // The night does not expire during a round. The round always ends or expires, which restarts the night's timer.
  patience: ({ stage }) => ({ pauseAfterMs: null, expireAfterMs: stage.is === 'round' ? null : EXPIRE_AFTER_MS }),
  onJoin(night, { player }) {
    night.dismissedIds = night.dismissedIds.filter((id) => id !== player.id);
    joinTeam(night, player.id);
    return [];
  },
  onLeave(night, seat) {
    const { id } = seat.player;
    const hasPlayed = tookPart(seat) || night.rounds.some(({ dropoutIds }) => dropoutIds?.includes(id));
    if (!hasPlayed && !isInRound(night, id)) leaveTeam(night, id);
    const nextHost = night.seats.find(isPresent) ?? seated(night)[0];
    if (!nextHost) night.isEnding = true;
    else if (night.hostId === id) Object.assign(night, { hostId: nextHost.player.id, hasNewHost: true });
    return [];
  },
};

const table = tableRules(house);

/** Those who did not play the round now sit out, which frees their seats. */
export function noteHeatOver(night: Night, context: Context): void {
  watchRound(night, context);
  seatQueue(house, night, context);
}

/** Whether an organiser's night or a scheduled one may take this night's place. */
export function givesWay(night: Night): boolean {
  return night.openedBy === 'member';
}

export function isTakingPart(night: Night, playerId: string): boolean {
  return seatOf(night, playerId) !== undefined || placeInQueue(night, playerId) > 0;
}

function usePower(
  night: Night,
  hostId: string,
  action: HostAction,
  context: Context,
): Step<never, NightTypes['refusal']> {
  let isForfeit = costsPlace(night, hostId, action);
  if (action.do === 'remove') {
    if (!isTakingPart(night, action.playerId)) return { refusal: { why: 'notHere' } };
    night.removedIds.push(action.playerId);
    table.dismiss(night, action.playerId, context);
  } else if (action.do === 'skip') {
    if (!canSkip(night) || action.round !== roundNumber(night)) return { refusal: { why: 'roundOver' } };
    if (hasFinisher(night, context)) return { refusal: { why: 'hasFinisher' } };
    skipRound(night, context);
  } else if (hasFinisher(night, context)) {
    isForfeit &&= nextRoundNumber(night) !== undefined;
    night.isEnding = true;
  } else {
    night.end = 'played';
  }
  if (isForfeit) night.forfeitIds.push(hostId);
  return { events: [] };
}

/** When a scheduled night's lobby ends. */
export function startsAt({ stage, end }: Night): number | undefined {
  return stage.is === 'lobby' && !end ? stage.until : undefined;
}

/** A deletion takes the person's id off the list, so after one, nobody who has deleted their data can take a seat. */
function wasRemoved(night: Night, playerId: string, { rounds }: Context): boolean {
  const mayBeErased = !night.removedIds.every(isPerson) && !seatOf(night, playerId);
  return night.removedIds.includes(playerId) || (mayBeErased && rounds?.hasDeletedData(playerId) === true);
}

export const rules: Rules<NightTypes> = {
  id: 'night',
  schemas: { state: nightSchema, action: actionSchema, facts: factsSchema, tally: tallySchema },
  upgrades,
  defaultOptions: { rounds: DEFAULT_ROUNDS },
  slot: () => 'channel',
  ...table,

  start({ rounds, teams = 0, lobbyMs }, host, context) {
    const night: Night = {
      ...emptyTable(host),
      ...{ roundCount: rounds, rounds: [], gameIds: [], removedIds: [], dismissedIds: [], forfeitIds: [] },
      stage: { is: 'lobby', until: lobbyMs },
      openedBy: lobbyMs !== undefined ? 'schedule' : context.isOrganiser ? 'organiser' : 'member',
      teams: Array.from({ length: teams }, () => []),
    };
    refreshGames(night, context);
    if (night.gameIds.length === 0) return { refusal: { why: 'noGames' } };
    if (lobbyMs === undefined) openLobby(house, night, host, context);
    return { state: night };
  },

  act(night, player, action, context) {
    if (night.end) return refuse('over');
    if (action.do === 'skip' || action.do === 'end' || action.do === 'remove') {
      return usePower(night, player.id, action, context);
    }
    if (action.do === 'startBy') {
      if (player.id !== night.hostId || startsAt(night) === undefined) return refuse('started');
      night.stage.until = Math.min(startsAt(night) ?? Infinity, context.now + action.inMs);
      return { events: [] };
    }
    if (wasRemoved(night, player.id, context)) return { refusal: { why: 'removed' } };
    if (action.do === 'start' && startsAt(night) !== undefined) return { refusal: { why: 'startsByItself' } };
    const seat = seatOf(night, player.id);
    if (action.do === 'join' && seat && isPresent(seat) && seat.misses > 0) {
      seat.misses = 0;
      return { events: [], notice: { why: 'seatedInCrowd' } };
    }
    const { hostId } = night;
    const step = table.act(night, player, action, context);
    // At any other table, whoever presses Start becomes the host.
    if (action.do === 'start') night.hostId = hostId;
    if ('events' in step && !night.hasBegun) refreshGames(night, context);
    return step;
  },

  dueAt: (night) => startsAt(night) ?? table.dueAt(night),
  tick(night, context) {
    if (context.now < (startsAt(night) ?? Infinity)) return table.tick(night, context);
    if (night.seats.length >= FEWEST_PLAYERS) return begin(house, night, context);
    night.end = 'abandoned';
    return [];
  },

  /** Unlike someone who leaves, a person who is barred or deletes their data keeps no place, and so cannot win. */
  dismiss(night, playerId, context) {
    table.dismiss(night, playerId, context);
    if (leaverOf(night, playerId) && !night.dismissedIds.includes(playerId)) night.dismissedIds.push(playerId);
    if (night.stage.is === 'round') night.stage.playerIds = night.stage.playerIds.filter((id) => id !== playerId);
  },

  keepsAwake: (night, playerId, action) => action?.do === 'skip' || seatOf(night, playerId) !== undefined,
  movesOf: (night, playerId) => ({ rounds: ownRounds(night, playerId), team: teamOf(night, playerId) }),
  outcome,
  rematch: ({ roundCount, teams }) => ({ rounds: roundCount, teams: teams.length }),
};
