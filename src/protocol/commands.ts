import { DIRECTIONS, type Direction } from '../games/dungeon/rules/grid.ts';

const BARE_VERBS = ['HELLO', 'WIN', 'LOOK', 'PICKUP', 'ID', 'MAP', 'QUIT'] as const;
const DIRECTION_WORDS: Record<Direction, string> = { N: 'NORTH', S: 'SOUTH', E: 'EAST', W: 'WEST' };

export type Command =
  { verb: (typeof BARE_VERBS)[number] | 'UNKNOWN' } | { verb: 'MOVE'; to: Direction } | { verb: 'JOIN'; code: string };

/** Case and spare spaces do not matter. */
export function parseCommand(line: string): Command {
  const [word, argument, ...extra] = line.trim().toUpperCase().split(/\s+/);
  if (argument === undefined) return { verb: BARE_VERBS.find((verb) => verb === word) ?? 'UNKNOWN' };
  if (extra.length > 0) return { verb: 'UNKNOWN' };
  if (word === 'JOIN') return { verb: 'JOIN', code: argument };
  const to = DIRECTIONS.find((letter) => argument === letter || argument === DIRECTION_WORDS[letter]);
  return word === 'MOVE' && to ? { verb: 'MOVE', to } : { verb: 'UNKNOWN' };
}
