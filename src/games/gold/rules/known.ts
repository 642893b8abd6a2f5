import type { Room } from './building.ts';
import { type Hunt, type Reading, readingsOf } from './hunt.ts';

export type Known<State extends Hunt = Hunt> = Omit<State, 'gold'> & {
  readings: Reading[];
  revealedGold: Room | undefined;
};

/** All that a viewer may know. Views and pictures get only this, so none can give the gold away early. */
export function knownOf<State extends Hunt>(hunt: State): Known<State> {
  const { gold, ...open } = hunt;
  return { ...open, readings: readingsOf(hunt), revealedGold: hunt.ending ? gold : undefined };
}
