import type { Options } from '../../../src/games/chutes/rules/state.ts';

export const samples: Options[] = [
  { board: 'quick', cpus: 0, moves: 'auto' },
  { board: 'quick', cpus: 2, moves: 'manual' },
  { board: 'classic', cpus: 5, moves: 'auto' },
  { board: 'quick', cpus: 1, moves: 'auto', dropIn: true },
  { board: 'quick', cpus: 0, moves: 'auto', party: true },
];
