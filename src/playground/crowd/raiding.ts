// How a pretend member raids: opens Look, and runs from there by what it shows.
import type { Message } from '../stand-in.ts';
import { Bearings } from './bearings.ts';
import { ARROWS, readCloseUp } from './close-up.ts';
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
    let closeUpId: string | undefined;

    async function openLook(board: Message): Promise<number> {
      const button = buttonOn(board, look);
      const answer = button && (await visitor.press(board, button)).message;
      if (answer?.privateTo) closeUpId = answer.id;
      return RUN_MS;
    }

    return async (board) => {
      const closeUp = visitor.messages().find(({ id }) => id === closeUpId);
      if (!closeUp) return openLook(board);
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
