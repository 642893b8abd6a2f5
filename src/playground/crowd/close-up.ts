// What a raider's private close-up tells them. It is in English, the language of a pretend member's app.
import { english } from '../../language/catalogues.ts';
import type { Message } from '../stand-in.ts';
import { altTextOf, numbersIn, wordsOn } from './reading.ts';

export type Point = readonly [x: number, y: number];

export const ARROWS = [
  { to: 'N', emoji: '⬆️', step: [0, -1] },
  { to: 'S', emoji: '⬇️', step: [0, 1] },
  { to: 'E', emoji: '➡️', step: [1, 0] },
  { to: 'W', emoji: '⬅️', step: [-1, 0] },
] as const;
export type Arrow = (typeof ARROWS)[number];

export interface Sight {
  /** Column and row, which only a picture's alt text gives. */
  readonly at: Point | undefined;
  /** Tells one place from another: the column and row, or else how the ground around looks. */
  readonly landmark: string;
  readonly open: readonly Arrow[];
  /** These two are counted from the raider. */
  readonly prize: Point | undefined;
  readonly monster: Point | undefined;
  /** Changes whenever their gold does. */
  readonly purse: string;
}

const { advice, alt, compass, leg, holding } = english.dungeon;
const WALL = '🟫';
const SLOT = 987;

/** What stands in the first slot of a phrase, where the text has that phrase. */
function slotIn(text: string, phrase: string): string | undefined {
  const [before = '', after = ''] = phrase.split(String(SLOT));
  return text.split(before)[1]?.split(after)[0];
}

/** Reads "3 north, 1 east". */
function bearingIn(text: string, phrase: (slots: { where: string }) => string): Point | undefined {
  const legs = slotIn(text, phrase({ where: String(SLOT) }))?.split(', ');
  const steps = (to: Arrow['to']): number =>
    legs?.flatMap(numbersIn).find((count) => legs.includes(leg[to]({ steps: count }))) ?? 0;
  return legs && [steps('E') - steps('W'), steps('S') - steps('N')];
}

export function readCloseUp(message: Message): Sight {
  const [words, described] = [wordsOn(message), altTextOf(message)];
  const prize = bearingIn(words, advice.nearestCoin) ?? bearingIn(words, advice.nearestExit);
  const monster = bearingIn(described, alt.monsterFrom);
  const purse = slotIn(words, holding.enough({ gold: SLOT }))?.split('\n')[0] ?? '';
  const [x, y] = numbersIn(described);
  if (x !== undefined && y !== undefined) {
    const ways = described.replace(/\d+ \p{L}+/gu, '');
    const open = ARROWS.filter(({ to }) => ways.includes(compass[to]()));
    return { at: [x, y], landmark: `${x},${y}`, open, prize, monster, purse };
  }
  // In place of the picture stand five rows of five emoji, with the raider in the middle.
  const rows = words.split('\n').slice(-5);
  const tiles = rows.map((row) => [...row.replaceAll('\ufe0f', '')]);
  const open = ARROWS.filter(({ step: [east, south] }) => tiles[2 + south]?.[2 + east] !== WALL);
  return { at: undefined, landmark: rows.join(), open, prize, monster, purse };
}
