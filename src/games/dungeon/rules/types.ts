import type { Facts, Tally } from './rating.ts';
import type { Action, Options, Raid, RaidEvent, Refusal } from './state.ts';

export interface DungeonTypes {
  state: Raid;
  options: Options;
  action: Action;
  event: RaidEvent;
  refusal: Refusal;
  facts: Facts;
  tally: Tally;
  career: never;
}
