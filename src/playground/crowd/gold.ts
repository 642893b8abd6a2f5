// The crowd's strategy for a race for gold: mostly takes the offer that is about as far from the warmest guess as the
// gold is, going by the board's table and the buttons' labels.
import type { Button } from '../stand-in/message-rules.ts';
import type { Message } from '../stand-in.ts';
import { PrivateView, type Strategy } from './member-client.ts';
import { buttonOn, buttonsOn, numbersIn, type Phrase, textOf } from './reading.ts';

const READING_MS = 3000;
const THINKING_MS = 7000;

const open: Phrase = (t) => t.race.button.open();

export function offersOn(board: Message): Button[] {
  return buttonsOn(board).filter(({ label }) => /^[A-D]( \d+){3}$/.test(label ?? ''));
}

/** The warmest guess is the starred row of the table: its number, its room, its signal, and last its distance. */
export function likeliestOffer(board: Message): Button | undefined {
  const row = numbersIn(/^.*\d ★$/m.exec(textOf(board))?.[0] ?? '');
  const offBy = ({ label }: Button): number =>
    Math.abs(Math.hypot(...numbersIn(label ?? '').map((at, axis) => at - (row[axis + 1] ?? 0))) - (row.at(-1) ?? 0));
  return offersOn(board).sort((a, b) => offBy(a) - offBy(b))[0];
}

export const goldRaceStrategy: Strategy = {
  // A finished race can still be opened, but no longer left.
  recognises: (board) => !!buttonOn(board, open) && !!buttonOn(board, (t) => t.table.button.leave()),
  begin(client) {
    const ownBoard = new PrivateView(client, open);
    return async (board) => {
      const own = ownBoard.current();
      if (!own) return ownBoard.open(board).then(() => READING_MS);
      const offer = client.isCareful() ? likeliestOffer(own) : client.rng.getItem(offersOn(own));
      if (!offer) return undefined;
      await client.press(own, offer);
      return THINKING_MS;
    };
  },
};
