// Reads the room that someone typed: a number to a field, or all three in the first.
import { AXES, type Axis, isSameRoom, type Room } from './building.ts';

export type TypingRefusal =
  | { kind: 'notWhole' | 'outside'; axis: Axis; size: number; typed: string }
  /** `fields` are x, y and z as typed. */
  | { kind: 'notThree' | 'conflict'; fields: string[] };

/** Spaces, brackets, and the commas and semicolons of Latin, Arabic and East Asian keyboards. */
const SEPARATORS = /[\s,;()\u060c\u061b\u3001]+/u;
const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in an unbroken run from 0 to 9, and only whole runs stand side by side. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** Right-to-left keyboards add invisible marks of direction. */
function wordsIn(field: string): string[] {
  return field
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .split(SEPARATORS)
    .filter(Boolean);
}

function readNumbers(words: string[], size: number): Room | TypingRefusal {
  const room: Room = [0, 0, 0];
  for (const [index, axis] of AXES.entries()) {
    const typed = words[index] ?? '';
    const text = typed.replace(/\p{Nd}/gu, (digit) => String(digitValue(digit))).replace('\u2212', '-');
    if (!/^[+-]?\d+$/.test(text)) return { kind: 'notWhole', axis, size, typed };
    const value = Number(text);
    if (value < 0 || value >= size) return { kind: 'outside', axis, size, typed };
    room[index] = Math.abs(value);
  }
  return room;
}

export function readRoom(guess: Record<Axis, string | number>, size: number): Room | TypingRefusal {
  const fields = AXES.map((axis) => String(guess[axis]).trim());
  const words = fields.map(wordsIn);
  const [first = []] = words;
  if (first.length !== AXES.length) {
    if (words.some(({ length }) => length === 0)) return { kind: 'notThree', fields };
    // Two words in a field, such as 1,5, are not one whole number.
    return readNumbers(
      words.map(([word = '', another], index) => (another ? (fields[index] ?? '') : word)),
      size,
    );
  }
  const room = readNumbers(first, size);
  if (!Array.isArray(room)) return room;
  // The other fields may repeat their numbers, but not differ from them.
  const repeated = readNumbers(
    first.map((word, index) => (index > 0 && words[index]?.join(' ')) || word),
    size,
  );
  return Array.isArray(repeated) && isSameRoom(room, repeated) ? room : { kind: 'conflict', fields };
}
