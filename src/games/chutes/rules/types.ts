import type { Refused, Step } from '../../game.ts';
import type { Player } from '../../player.ts';
import type { TableRefusal } from '../../table/house.ts';
import type { Career, Facts, Tally } from './results.ts';
import type { Action, Choice, ChutesEvent, ChutesTable, Options } from './state.ts';

type BareReason =
  | 'tokenTaken'
  | 'stale'
  | 'spunForYou'
  | 'tooSoon'
  | 'justWon'
  | 'spinFirst'
  | 'liftFirst'
  | 'doublePress'
  | 'finished'
  | 'chooseFirst';

export type Refusal =
  | TableRefusal
  | { why: BareReason }
  | { why: 'notYourTurn'; player: Player }
  | { why: 'alreadyChosen'; choice: Choice; round: number }
  | { why: 'roundMissed' | 'roundOver'; round: number }
  | { why: 'partyUnderWay'; waitMs: number }
  | { why: 'alreadySpun'; spin: number }
  | { why: 'notYourSquare'; square: number }
  | { why: 'miscounted'; from: number; spin: number; pressed: number };

export function refuse(why: BareReason): Refused<Refusal> {
  return { refusal: { why } };
}

export type ChutesStep = Step<ChutesEvent, Refusal>;

export interface ChutesTypes {
  state: ChutesTable;
  options: Options;
  action: Action;
  event: ChutesEvent;
  refusal: Refusal;
  facts: Facts;
  tally: Tally;
  career: Career;
}
