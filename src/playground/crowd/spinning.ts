// How a pretend member plays a board game of turns: spins when the board calls their name, and counts squares by hand.
import type { Button } from '../stand-in/message-rules.ts';
import type { Message } from '../stand-in.ts';
import { buttonOn, buttonsOn, numbersIn, wordsOn } from './reading.ts';
import type { Way } from './visitor.ts';

const TURN_MS = 1800;

const spinButton = (board: Message): Button | undefined => buttonOn(board, (t) => t.chutes.button.spin());
const squareButtons = (board: Message): Button[] => buttonsOn(board).filter(({ label }) => /^\d+$/.test(label ?? ''));

/** The line that says what to do is the last before the picture or text board. */
function calloutOf(board: Message): string {
  return wordsOn(board).split('```')[0]?.trim().split('\n').at(-1) ?? '';
}

export const takingTurns: Way = {
  recognises: (board) => spinButton(board) !== undefined || squareButtons(board).length > 0,
  begin(visitor) {
    const bold = `**${visitor.name}**`;
    return async (board) => {
      const call = calloutOf(board);
      if (!call.includes(bold)) return undefined;
      const spin = spinButton(board);
      if (spin) return visitor.press(board, spin).then(() => TURN_MS);

      // The squares to land on are blue, and in the order of the spins. Their own is given beside their name.
      const squares = buttonsOn(board);
      const [spun = 1] = numbersIn(call);
      const own = wordsOn(board)
        .split('\n')
        .filter((line) => line.includes(bold))
        .flatMap(numbersIn);
      const likely = squares.filter(({ style, label }, index) =>
        style === 1 ? index === spun - 1 : own.includes(Number(label)),
      );
      let choices = [...likely, ...squares.filter((square) => !likely.includes(square))];
      for (let [square] = choices; square; [square] = choices) {
        const { message } = await visitor.press(board, square);
        if (!message?.privateTo) break;
        visitor.dismiss(message);
        // The refusal may name the right square.
        const named = choices.filter(({ label }) => label !== square.label && message.content.includes(`**${label}**`));
        choices = named.length > 0 ? named : choices.slice(1);
      }
      return TURN_MS;
    };
  },
};
