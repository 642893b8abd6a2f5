import type { View } from '../../view.ts';
import { BOARDS, START } from '../rules/board.ts';
import { meanSpins } from '../rules/odds.ts';
import { SPINS_TO_COUNT } from '../rules/results.ts';
import { LAST_JOINING_ROUND, MAX_SEATS, MISSES_UNTIL_AWAY } from '../rules/state.ts';
import { COLOR, EMOJI, TITLE } from './words.ts';

export function helpPage(turnTimeoutMs: number): View {
  const boards = Object.values(BOARDS).map(
    (board) => `\`${board.id}\`: ${board.lastSquare} squares, about ${Math.round(meanSpins(board, START))} spins alone`,
  );
  const commands = [
    `\`/chutes start\` opens a table for up to ${MAX_SEATS}, people or CPUs.`,
    `\`/chutes spin\` takes your turn. With no game here, it starts one against a CPU that others can join through round ${LAST_JOINING_ROUND}.`,
    '`/chutes show` brings the board back down.',
    '`/chutes leave` gives up your seat.',
  ];
  return {
    title: `${EMOJI} ${TITLE}`,
    color: COLOR,
    text:
      'Spin 1 to 6 and move that far. Land at the foot of a ladder and you climb it; land in the mouth of a chute and ' +
      'you slide down. The first to land **exactly** on the last square wins: a spin too far ends your turn. ' +
      'Squares can be shared, and a six earns no extra spin.',
    sections: [
      { heading: 'Commands', text: commands.join('\n') },
      { heading: 'Boards', text: boards.join('\n') },
      {
        heading: 'Moving your own piece',
        text: 'With `moves: manual`, spin, press the square you are on to lift your piece, then press where it lands.',
      },
      {
        heading: 'The percentages',
        text: 'Each is that player’s exact chance of winning from here, given every piece and whose turn it is.',
      },
      {
        heading: 'If you step away',
        text:
          `After ${Math.round(turnTimeoutMs / 1000)} seconds your turn plays itself. After ${MISSES_UNTIL_AWAY} in a row ` +
          'a CPU takes your seat until you press again.',
      },
      {
        heading: 'The leaderboard',
        text:
          'Wins against people count first, then wins against CPUs. Leaving, or being away at the end, is a loss. ' +
          `Someone who goes before their ${SPINS_TO_COUNT}th spin does not count as beaten.`,
      },
    ],
    rows: [
      [
        {
          label: 'Open a table',
          emoji: EMOJI,
          style: 'primary',
          intent: { command: 'help', args: ['play', 'chutes'] },
        },
      ],
    ],
  };
}
