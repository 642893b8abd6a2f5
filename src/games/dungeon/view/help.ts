import type { View } from '../../view.ts';
import { IDLE_MS } from '../rules/clock.ts';
import { TITLE, TORCHLIGHT } from './board.ts';

export const HELP: View = {
  title: `🏰 How to play ${TITLE}`,
  color: TORCHLIGHT,
  text: [
    'Walk the dungeon, stand on a coin and press **Pick up**. With enough gold, step onto an exit. There are no turns: everyone moves at once, on one board.',
    '**Race**: the first one out wins. **Team**: pool your gold, then get out before the dungeon collapses.',
    'You see two tiles around you, and the board shows all that anyone has seen. People are round tokens, and bots are square.',
  ].join('\n\n'),
  sections: [
    {
      heading: 'Commands',
      text: [
        '`/dungeon start` opens a lobby. Choose a `mode`, `size` or `map`, the `bots` and their `level`, and `fog`.',
        '`/dungeon look`, or **Look**, opens your own controller: best on a phone or in a crowd.',
        '`/dungeon join`, `move`, `pickup` and `quit` do what the buttons do.',
        '`/dungeon hello` says how much gold you still need, `id` gives your seat, and `map` shows everyone.',
        '`/dungeon show` brings the board back down.',
        '`/dungeon start file:` plays a map that you attach, and `/dungeon connect` seats a program of your own.',
      ].join('\n'),
    },
    {
      heading: 'Fair play',
      text: `Everyone can take about three steps a second. Leaving, or doing nothing for ${IDLE_MS / 1000} seconds, drops your gold and is a loss. Whoever blocks the way is moved aside. You can join late, unranked.`,
    },
  ],
  rows: [
    [{ label: 'Start a raid', emoji: '🏰', style: 'primary', intent: { command: 'help', args: ['play', 'dungeon'] } }],
  ],
};
