import { DAY_MS } from '../calendar.ts';
import type { Game, GameTypes } from '../game.ts';
import { type Hunt, type HuntAction, type HuntEvent, type HuntRefusal, playHunt } from './rules/hunt.ts';
import type { HuntTally } from './rules/ranking.ts';
import { explainRefusal, guessForm } from './view/board.ts';

export interface HuntTypes extends GameTypes {
  state: Hunt;
  action: HuntAction;
  event: HuntEvent;
  refusal: HuntRefusal;
  tally: HuntTally;
}

type SharedPart = 'act' | 'dueAt' | 'tick' | 'patience' | 'close' | 'dismiss' | 'explain' | 'form';

/** The parts of the contract that are the same for every kind of hunt. Nothing in a hunt happens by itself. */
export const huntPlay: Pick<Game<HuntTypes>, SharedPart> = {
  act: playHunt,
  dueAt: () => null,
  tick: () => [],
  patience: () => ({ pauseAfterMs: null, expireAfterMs: DAY_MS }),
  close(hunt, reason) {
    hunt.ending = reason;
  },
  // A team has no seats to give up.
  dismiss() {},
  explain: explainRefusal,
  form: guessForm,
};
