// The crowd's strategies for Chutes and Ladders, in turns and as a party.
import { english } from '../../language/catalogues.ts';
import type { Button } from '../stand-in/message-rules.ts';
import type { Message } from '../stand-in.ts';
import { PrivateView, type Strategy } from './member-client.ts';
import { buttonOn, buttonsOn, numbersIn, type Phrase, textOf } from './reading.ts';

const TURN_MS = 1800;
const THINKING_MS = 2000;
const WATCHING_MS = 2000;
/** The value of finishing, in squares. It is high, so that a chance of finishing outweighs any other. */
const FINISH_WORTH = 1000;

type Choice = 'short' | 'long';

const spinButton = (board: Message): Button | undefined => buttonOn(board, (t) => t.chutes.button.spin());
const squareButtons = (board: Message): Button[] => buttonsOn(board).filter(({ label }) => /^\d+$/.test(label ?? ''));

/** The line that says whose turn it is and what to do. It is the last one before the picture or the text board. */
function promptOf(board: Message): string {
  return textOf(board).split('```')[0]?.trim().split('\n').at(-1) ?? '';
}

/** A game in turns: spins when the board names them, and picks the square if the table counts by hand. */
export const chutesTurnsStrategy: Strategy = {
  recognises: (board) => spinButton(board) !== undefined || squareButtons(board).length > 0,
  begin(client) {
    const bold = `**${client.name}**`;
    return async (board) => {
      const prompt = promptOf(board);
      if (!prompt.includes(bold)) return undefined;
      const spin = spinButton(board);
      if (spin) return client.press(board, spin).then(() => TURN_MS);

      // The squares to land on are blue, and in the order of the spins. Their own is given beside their name.
      const squares = buttonsOn(board);
      const [spun = 1] = numbersIn(prompt);
      const own = textOf(board)
        .split('\n')
        .filter((line) => line.includes(bold))
        .flatMap(numbersIn);
      const likely = squares.filter(({ style, label }, index) =>
        style === 1 ? index === spun - 1 : own.includes(Number(label)),
      );
      let choices = [...likely, ...squares.filter((square) => !likely.includes(square))];
      for (let [square] = choices; square; [square] = choices) {
        const { message } = await client.press(board, square);
        if (!message?.privateTo) break;
        client.dismiss(message);
        // The refusal may name the right square.
        const named = choices.filter(({ label }) => label !== square.label && message.content.includes(`**${label}**`));
        choices = named.length > 0 ? named : choices.slice(1);
      }
      return TURN_MS;
    };
  },
};

const myPiece: Phrase = (t) => t.chutes.button.myPiece();

function worthOf(choice: Choice, piece: Message): number {
  const { piece: words, prospect } = english.chutes;
  const square = numbersIn(piece.embeds[0]?.title ?? '').at(-1) ?? 0;
  const [line = ''] =
    textOf(piece)
      .split(words[choice]({ squares: '' }))[1]
      ?.split('\n') ?? [];
  const landings = line
    .split('·')
    .map((each) => (each.includes(prospect.finish()) ? FINISH_WORTH : numbersIn(each)[0]));
  return landings.reduce((sum: number, landing) => sum + (landing ?? square), 0);
}

/** The board ticks off the tokens of those who have chosen, or once they are many, lists those who have yet to. */
function hasChosen(board: Message, token: string): boolean {
  const lines = textOf(board).split('\n');
  return lines.some((line) => line.startsWith(line.includes(token) ? '✅' : '⏳'));
}

/** The spin that a message's buttons are for. */
function spinOf(message: Message): number {
  const short = buttonOn(message, (t) => t.chutes.button.short());
  return Number(short?.custom_id?.match(/"round":(\d+)/)?.[1]);
}

/** A party: looks at their piece, and chooses the spin whose squares lie further on. */
export const chutesPartyStrategy: Strategy = {
  recognises: (board) => buttonOn(board, myPiece) !== undefined,
  leadsToLeave: myPiece,
  begin(client) {
    const look = new PrivateView(client, myPiece);
    let token: string | undefined;
    let isDone = false;

    return async (board) => {
      if (isDone || (token && hasChosen(board, token))) return undefined;
      const piece = look.current();
      // A piece whose token has expired no longer follows the game. One spin behind, it may only be late.
      if (!piece || spinOf(board) > spinOf(piece) + 1) return look.open(board).then(() => THINKING_MS);
      // A large party's board does not show who has chosen, so there they play from their own view.
      const isLarge = buttonOn(board, (t) => t.table.button.standings()) !== undefined;
      if (isLarge && textOf(piece).includes('✅')) return undefined;
      if (!isLarge) {
        look.close();
        token = piece.embeds[0]?.title?.match(/\p{Extended_Pictographic}/u)?.[0];
      }
      isDone = piece.components.length === 0;
      const pressed = isLarge ? piece : board;
      const isShortBetter = client.isCareful() && worthOf('short', piece) > worthOf('long', piece);
      const button = buttonOn(pressed, (t) => t.chutes.button[isShortBetter ? 'short' : 'long']());
      if (isDone || !button) return undefined;
      await client.press(pressed, button);
      return WATCHING_MS;
    };
  },
};
