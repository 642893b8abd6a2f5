// The protocol's text, which the server and its clients share: its fixed strings, its commands, and splitting lines.
import { DIRECTIONS, type Direction } from '../games/dungeon/rules/grid.ts';
export const USUAL_PORT = 40_004;
/** The original Java client takes any line of this length for a row of the view. */
export const VIEW_SIDE = 5;

export const FAIL = 'FAIL\n';
export const SUCCESS = 'SUCCESS\n';
export const NOTHING_HERE = 'FAIL\nThere is nothing to pick up...\n';
export const VICTORY =
  'Congratulations!!! \n You have escaped the Dungeon of Dooom!!!!!! \nThank you for playing!\nYou have won the game!\n';

// Each line that Goldhall adds begins with one of these. The space in them makes the original client skip the line.
export const WELCOME = 'Welcome: ';
export const GAME_OVER = 'Game over: ';
export const CLOSING = 'Closing: ';

export function closing(cause: string): string {
  return `${CLOSING}${cause}.\n`;
}

export function showDuration(ms: number): string {
  return ms > 60_000 ? `${ms / 60_000} minutes` : `${ms / 1000} seconds`;
}

export function showAddress(host: string, port: number): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

const BARE_VERBS = ['HELLO', 'WIN', 'LOOK', 'PICKUP', 'ID', 'MAP', 'POS', 'MONSTER', 'QUIT'] as const;
const DIRECTION_WORDS: Record<Direction, string> = { N: 'NORTH', S: 'SOUTH', E: 'EAST', W: 'WEST' };

export type Command =
  | { verb: (typeof BARE_VERBS)[number] | 'UNKNOWN' }
  | { verb: 'MOVE'; to: Direction }
  | { verb: 'JOIN'; code: string }
  | { verb: 'NAME'; name: string };

/** Case and spare spaces do not matter, except in a name. */
export function parseCommand(line: string): Command {
  const [word, argument, ...extra] = line.trim().toUpperCase().split(/\s+/);
  if (argument === undefined) return { verb: BARE_VERBS.find((verb) => verb === word) ?? 'UNKNOWN' };
  if (word === 'NAME') return { verb: 'NAME', name: line.trim().slice(word.length).trim() };
  if (extra.length > 0) return { verb: 'UNKNOWN' };
  if (word === 'JOIN') return { verb: 'JOIN', code: argument };
  const to = DIRECTIONS.find((letter) => argument === letter || argument === DIRECTION_WORDS[letter]);
  return word === 'MOVE' && to ? { verb: 'MOVE', to } : { verb: 'UNKNOWN' };
}

const NUL = 0x00;
const LF = 0x0a;
const CR = 0x0d;

/**
 * Cuts a stream of bytes into lines, however it arrives. A line ends with LF, CR, CR LF or CR NUL. Between chunks it
 * holds no more than one line.
 */
export class LineSplitter {
  readonly #line: Buffer;
  #length = 0;
  #hasEndedAtCr = false;

  constructor(maxBytes: number) {
    this.#line = Buffer.alloc(maxBytes);
  }

  /** Yields null for a line that is too long, without waiting for its end. The caller must then stop. */
  *take(chunk: Uint8Array): Generator<string | null> {
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index] ?? NUL;
      // A spare CR, as in CR CR LF or LF CR, is not an empty line.
      if (this.#length === 0 && byte === CR) continue;
      const isRestOfEnding = this.#length === 0 && (byte === NUL || (byte === LF && this.#hasEndedAtCr));
      this.#hasEndedAtCr = byte === CR;
      if (isRestOfEnding) continue;
      if (byte === LF || byte === CR) {
        const length = this.#length;
        this.#length = 0;
        yield this.#line.toString('utf8', 0, length);
      } else if (this.#length === this.#line.length) return yield null;
      else this.#line[this.#length++] = byte;
    }
  }

  get isMidLine(): boolean {
    return this.#length > 0;
  }

  /** At the end of the stream: a last line that had no line break. */
  finish(): Iterable<string | null> {
    return this.isMidLine ? this.take(Buffer.of(LF)) : [];
  }
}
