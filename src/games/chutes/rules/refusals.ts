import type { Refused, Step } from '../../game.ts';
import type { Player } from '../../player.ts';
import { counted, showName } from '../../words.ts';
import { START } from './board.ts';
import { MAX_SEATS, type TableEvent } from './state.ts';

const PLAIN_REFUSALS = {
  over: 'This game is over. Press **Rematch**, or use `/chutes start`.',
  notStarted: 'The game has not started yet. Take a seat with **Join**; it begins with **Start**.',
  started: 'This game has already started.',
  tooLate: 'This game is under way and takes no more players. You can join the next one.',
  full: `A table has ${MAX_SEATS} seats, and there is no room for more.`,
  seated: 'You already have a seat at this table.',
  joinFirst: 'You have no seat at this table yet. Press **Join** to take one.',
  watching: 'You are not playing in this game. You can join the next one.',
  hasLeft: 'You left this game. You can join the next one.',
  tokenTaken: 'Someone else has that token. Pick another.',
  stale: 'That button is from an earlier turn. `/chutes show` brings up the board as it stands.',
  spunForYou: 'Time ran out on that turn, so it was played for you.',
  tooSoon: 'You spun a moment ago, so that counted as one spin. Spin again when you are ready.',
  justWon: 'Your last spin finished the game! Spin again in a moment to start another.',
  spinFirst: 'Press **Spin** first.',
  liftFirst: 'Lift your piece first, by pressing the square it stands on.',
  doublePress: null,
} as const;

export type Refusal =
  | { why: keyof typeof PLAIN_REFUSALS }
  | { why: 'notHost' | 'notYourTurn'; player: Player }
  | { why: 'alreadySpun'; spin: number }
  | { why: 'notYourSquare'; square: number }
  | { why: 'miscounted'; from: number; spin: number; pressed: number };

export type TableStep = Step<TableEvent, Refusal>;

export function refuse(why: keyof typeof PLAIN_REFUSALS): Refused<Refusal> {
  return { refusal: { why } };
}

function standsOn(square: number): string {
  return square === START ? '**Start**' : `**${square}**`;
}

export function explain(refusal: Refusal): string | null {
  switch (refusal.why) {
    case 'notHost':
      return `That is up to the host, ${showName(refusal.player)}. If they stay away, anyone seated can do it.`;
    case 'notYourTurn':
      return `It is not your turn yet: ${showName(refusal.player)} is up.`;
    case 'alreadySpun':
      return `You have spun a **${refusal.spin}**. Move your piece with the numbered buttons under the board.`;
    case 'notYourSquare':
      return `Not that one! Your piece is on ${standsOn(refusal.square)}. Press that to lift it.`;
    case 'miscounted': {
      const { from, spin, pressed } = refusal;
      const miss = pressed > from + spin ? 'is too far' : 'is not far enough';
      return `Nearly! ${pressed} ${miss}. Count ${counted(spin, 'square')} on from ${standsOn(from)} and have another go.`;
    }
    default:
      return PLAIN_REFUSALS[refusal.why];
  }
}
