// A night's rules. It is a table with one lobby, whose players can join and leave between and during rounds.
import { CROWD_SEATS } from '../../crowd.ts';
import type { Rules } from '../../game.ts';
import { type House, refuse } from '../../table/house.ts';
import { openLobby } from '../../table/lobby.ts';
import { tookPart } from '../../table/results.ts';
import { EXPIRE_AFTER_MS, tableRules } from '../../table/rules.ts';
import { emptyTable, isPresent, seated, seatOf } from '../../table/seats.ts';
import { canSkip, countDown, refreshGames, skipRound, tick } from './rounds.ts';
import { outcome, ownRounds } from './scores.ts';
import {
  actionSchema,
  DEFAULT_ROUNDS,
  factsSchema,
  type Night,
  type NightTypes,
  nextRoundNumber,
  nightSchema,
  roundNumber,
  tallySchema,
} from './state.ts';

export const house: House<NightTypes> = {
  capacity: () => CROWD_SEATS,
  equip: (seat) => seat,
  isHostLed: true,
  latecomers: (night) => (nextRoundNumber(night) ? 'ranked' : null),
  rejoinAfterMs: 0,
  begin(night, context) {
    countDown(night, context);
    return [];
  },
  // All play is in the rounds.
  play: () => refuse('started'),
  dueAt: ({ stage }) => ('until' in stage ? stage.until : null),
  tick,
  // The night does not expire during a round. The round always ends or expires, which restarts the night's timer.
  patience: ({ stage }) => ({ pauseAfterMs: null, expireAfterMs: stage.is === 'round' ? null : EXPIRE_AFTER_MS }),
  onLeave(night, seat) {
    const isInRound = night.stage.is === 'round' && night.stage.playerIds.includes(seat.player.id);
    if (!tookPart(seat) && !isInRound) night.seats = night.seats.filter((other) => other !== seat);
    const nextHost = night.seats.find(isPresent) ?? seated(night)[0];
    if (nextHost && night.hostId === seat.player.id) night.hostId = nextHost.player.id;
    return [];
  },
};

const table = tableRules(house);

export const rules: Rules<NightTypes> = {
  id: 'night',
  schemas: { state: nightSchema, action: actionSchema, facts: factsSchema, tally: tallySchema },
  upgrades: [],
  defaultOptions: { rounds: DEFAULT_ROUNDS },
  slot: () => 'channel',
  ...table,

  start({ rounds }, host, context) {
    const night: Night = { ...emptyTable(host), roundCount: rounds, stage: { is: 'lobby' }, rounds: [], games: [] };
    refreshGames(night, context);
    if (night.games.length === 0) return { refusal: { why: 'noGames' } };
    openLobby(house, night, host, context);
    return { state: night };
  },

  act(night, player, action, context) {
    if (night.end) return refuse('over');
    if (action.do === 'end') {
      night.end = 'played';
    } else if (action.do === 'skip') {
      if (!canSkip(night) || action.round !== roundNumber(night)) return { refusal: { why: 'roundOver' } };
      skipRound(night, context);
    } else {
      const step = table.act(night, player, action, context);
      if ('events' in step && !night.hasBegun) refreshGames(night, context);
      return step;
    }
    return { events: [] };
  },

  keepsAwake: (night, playerId, action) => action?.do === 'skip' || seatOf(night, playerId) !== undefined,
  movesOf: (night, playerId) => ({ rounds: ownRounds(night, playerId) }),
  outcome,
  rematch: ({ roundCount }) => ({ rounds: roundCount }),
};
