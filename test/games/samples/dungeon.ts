import { shippedMaps } from '../../../src/games/dungeon/maps/files.ts';
import { DEFAULT_OPTIONS, type Options } from '../../../src/games/dungeon/rules/state.ts';

export const samples: Options[] = [
  DEFAULT_OPTIONS,
  { ...DEFAULT_OPTIONS, mode: 'team', size: 'small', level: 'hard' },
  { ...DEFAULT_OPTIONS, size: 'large', bots: 24, fog: false },
  { ...DEFAULT_OPTIONS, size: 'small', classic: true },
  { ...DEFAULT_OPTIONS, level: 'easy', map: shippedMaps().get('labyrinth') },
  { ...DEFAULT_OPTIONS, isCustomMap: true, map: { name: '@everyone **`x`', win: 1, width: 9, tiles: 'G.......E' } },
];
