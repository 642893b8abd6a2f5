// A game ID encodes the whole hunt, so it can be replayed on any Goldhall. It is scrambled so that it does not reveal
// the gold at a glance, and so that typos are noticed. It can be decoded, so it is shown only once the hunt is over.
import { DIFFICULTIES, type Difficulty, type Room, SIZES } from './building.ts';

export const MIN_TRIES = 4;
export const MAX_TRIES = 40;

export interface Setup {
  difficulty: Difficulty;
  tries: number;
  gold: Room;
}

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 8;
const BITS = 5 * LENGTH;
/** Each undoes the other, modulo 2^40. */
const SCRAMBLE = 0x9e3779b97fn;
const UNSCRAMBLE = 0x4c19bc067fn;

export function gameIdOf({ difficulty, tries, gold }: Setup): string {
  const digits = [DIFFICULTIES.indexOf(difficulty) + 1, tries, ...gold];
  const packed = digits.reduce((sum, digit) => sum * 100 + digit, 0);
  const scrambled = BigInt.asUintN(BITS, BigInt(packed) * SCRAMBLE);
  const text = [...scrambled.toString(32).padStart(LENGTH, '0')].map((digit) => ALPHABET[Number.parseInt(digit, 32)]);
  return `${text.slice(0, 4).join('')}-${text.slice(4).join('')}`;
}

export function setupOf(gameId: string): Setup | undefined {
  const text = gameId
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s`\p{Pd}ー−]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  if (text.length !== LENGTH || [...text].some((symbol) => !ALPHABET.includes(symbol))) return undefined;
  const scrambled = [...text].reduce((sum, symbol) => sum * 32n + BigInt(ALPHABET.indexOf(symbol)), 0n);
  const packed = Number(BigInt.asUintN(BITS, scrambled * UNSCRAMBLE));
  const digit = (place: number): number => Math.floor(packed / 100 ** place) % 100;
  const difficulty = DIFFICULTIES[Math.floor(packed / 100 ** 4) - 1];
  const tries = digit(3);
  const gold: Room = [digit(2), digit(1), digit(0)];
  if (!difficulty || tries < MIN_TRIES || tries > MAX_TRIES) return undefined;
  return gold.every((coordinate) => coordinate < SIZES[difficulty]) ? { difficulty, tries, gold } : undefined;
}
