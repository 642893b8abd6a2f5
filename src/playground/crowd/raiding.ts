// How a pretend member raids: opens Look, and runs from there by what it shows.

import { Bearings } from './bearings.ts';
import { ARROWS, readCloseUp } from './close-up.ts';
import { PrivateView } from './private-view.ts';
import { buttonOn, type Phrase } from './reading.ts';
import type { Way } from './visitor.ts';

const RUN_MS = 1700;
const REJOIN_MS = 8000;

const look: Phrase = (t) => t.dungeon.button.look();
const join: Phrase = (t) => t.table.button.join();

export const raiding: Way = {
  recognises: (board) => buttonOn(board, ARROWS[0].emoji) !== undefined,
  begin(visitor) {
    const bearings = new Bearings();
    const view = new PrivateView(visitor, look);

    return async (board) => {
      const closeUp = view.current();
      if (!closeUp) return view.open(board).then(() => RUN_MS);
      if (raiding.recognises(closeUp)) {
        const { emoji } = bearings.choose(readCloseUp(closeUp), visitor.whims, visitor.isCareful());
        const arrow = buttonOn(closeUp, emoji);
        if (arrow) await visitor.press(closeUp, arrow);
        return RUN_MS;
      }
      // Without arrows, they are either safely out or not in the raid.
      const seat = buttonOn(closeUp, join);
      if (!seat) return undefined;
      const { message } = await visitor.press(closeUp, seat);
      return message && raiding.recognises(message) ? RUN_MS : REJOIN_MS;
    };
  },
};
