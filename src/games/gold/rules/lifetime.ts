// How any hunt goes on and ends. Nothing in a hunt happens by itself.
import { DAY_MS } from '../../calendar.ts';
import type { GameTypes, Rules } from '../../game.ts';
import { type Hunt, type HuntAction, type HuntEvent, type HuntRefusal, isParticipant, playHunt } from './hunt.ts';
import type { HuntTally } from './ranking.ts';

export interface HuntTypes extends GameTypes {
  state: Hunt;
  action: HuntAction;
  event: HuntEvent;
  refusal: HuntRefusal;
  tally: HuntTally;
}

type SharedPart = 'act' | 'dueAt' | 'tick' | 'patience' | 'keepsAwake' | 'close' | 'dismiss' | 'movesOf';

export const sharedHuntRules: Pick<Rules<HuntTypes>, SharedPart> = {
  act: playHunt,
  dueAt: () => null,
  tick: () => [],
  patience: () => ({ pauseAfterMs: null, expireAfterMs: DAY_MS }),
  keepsAwake: isParticipant,
  close(hunt, reason) {
    hunt.ending = reason;
  },
  // A team has no seats to give up.
  dismiss() {},
  movesOf: (hunt, playerId) => ({
    guesses: hunt.guesses.filter(({ by }) => (by ?? hunt.host).id === playerId).map(({ room }) => room),
  }),
};
