// How a pretend member plays a party: looks at their piece, and takes the spin whose squares lie further on.
import { english } from '../../language/catalogues.ts';
import type { Message } from '../stand-in.ts';
import { PrivateView } from './private-view.ts';
import { buttonOn, numbersIn, type Phrase, wordsOn } from './reading.ts';
import type { Way } from './visitor.ts';

const THINKING_MS = 2000;
const WATCHING_MS = 2000;
/** In squares, so that a chance of finishing outweighs any other. */
const FINISH_WORTH = 1000;

const myPiece: Phrase = (t) => t.chutes.button.myPiece();

type Choice = 'short' | 'long';

function worthOf(choice: Choice, piece: Message): number {
  const { piece: words, prospect } = english.chutes;
  const [square = 0] = numbersIn(piece.embeds[0]?.title ?? '');
  const [line = ''] =
    wordsOn(piece)
      .split(words[choice]({ squares: '' }))[1]
      ?.split('\n') ?? [];
  const landings = line
    .split('·')
    .map((each) => (each.includes(prospect.finish()) ? FINISH_WORTH : numbersIn(each)[0]));
  return landings.reduce((sum: number, landing) => sum + (landing ?? square), 0);
}

/** The board ticks off the tokens of those who have chosen, or once they are many, lists those who have yet to. */
function hasChosen(board: Message, token: string): boolean {
  const lines = wordsOn(board).split('\n');
  return lines.some((line) => line.startsWith(line.includes(token) ? '✅' : '⏳'));
}

export const choosing: Way = {
  recognises: (board) => buttonOn(board, myPiece) !== undefined,
  leadsToLeave: myPiece,
  begin(visitor) {
    const look = new PrivateView(visitor, myPiece);
    let token: string | undefined;
    let isDone = false;

    return async (board) => {
      if (isDone || (token && hasChosen(board, token))) return undefined;
      const piece = look.current();
      if (!piece) return look.open(board).then(() => THINKING_MS);
      look.close();
      token = piece.embeds[0]?.title?.match(/\p{Extended_Pictographic}/u)?.[0];
      isDone = piece.components.length === 0;
      const isShortBetter = visitor.isCareful() && worthOf('short', piece) > worthOf('long', piece);
      const button = buttonOn(board, (t) => t.chutes.button[isShortBetter ? 'short' : 'long']());
      if (isDone || !button) return undefined;
      await visitor.press(board, button);
      return WATCHING_MS;
    };
  },
};
