// Writes a contest's results to the folder of `--out`, game by game, so that none has to stay in memory.
import { appendFileSync, copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { TOKENS } from '../games/dungeon/rules/tokens.ts';
import { tidy } from '../games/words.ts';
import { allCatalogues, type Catalogue, english, textsOf } from '../language/catalogues.ts';
import { twemojiFile } from '../pictures/twemoji.ts';
import { BYTE_ORDER_MARK, csvOf } from '../runtime/csv.ts';
import { messageOf, PlainError } from '../runtime/plain-error.ts';
import type { PlayedGame, Seat } from './game.ts';
import type { GameFile, GameResult, ResultsPage, ResultsWords, Standing } from './outcomes.ts';

const { resolve } = createRequire(import.meta.url);
const PAGE_FOLDER = new URL('../../dist/arena/page/', import.meta.url);
const FOLDERS = ['logs', 'games', 'page', 'emoji', 'fonts'];
const FILES = ['games.csv', 'standings.json', 'index.html'];
const COLUMNS = ['game', 'seed', 'map', 'steps', 'seat', 'name', 'place', 'outcome', 'cause', 'gold'];
const PAGE_EMOJI = [...TOKENS.map(({ emoji }) => emoji), '👑', '❓', '🍀', '🏆', '⏮️', '⏸️', '▶️', '⏭️', '🔊', '🔇'];
const FONTS = ['latin', 'latin-ext', 'cyrillic'].map((script) => `nunito-${script}-800-normal.woff2`);
const MAX_PATH_LENGTH = 300;

export function holdsResults(path: string): boolean {
  return [...FILES, ...FOLDERS].some((name) => existsSync(join(path, name)));
}

function wordsIn(t: Catalogue, summary: string[]): ResultsWords {
  const { page, outcome, fault } = t.arena;
  const viewer = { ...textsOf(t.watch.page), language: t.language };
  return { viewer, page: textsOf(page), outcome: textsOf(outcome), fault: textsOf(fault), summary };
}

function logOf({ program, fault, lastStep }: Seat): string {
  const output = program?.transcript.output ?? '';
  if (!fault) return output;
  const ending = program?.exit ? ` It ended with ${program.exit}.` : '';
  return `${output}\n[Out at step ${lastStep}: ${english.arena.fault[fault]()}.${ending}]\n`;
}

export class ResultsFolder {
  readonly #path: string;
  readonly #names: string[];

  /** `texts` are the other names that the CSV will hold. */
  constructor(path: string, names: string[], texts: string[]) {
    [this.#path, this.#names] = [path, names];
    if (holdsResults(path)) {
      throw new PlainError(
        `${tidy(path, MAX_PATH_LENGTH)} already holds results, or a file that they would replace. Give --out another folder.`,
      );
    }
    // The mark upsets some programs that read CSV, so it is left out where ASCII will do.
    const mark = /[^ -~]/.test([...names, ...texts].join('')) ? BYTE_ORDER_MARK : '';
    this.#writing(() => {
      mkdirSync(path, { recursive: true });
      writeFileSync(join(path, 'games.csv'), mark + csvOf([COLUMNS]), { flag: 'wx' });
      for (const folder of FOLDERS) mkdirSync(join(path, folder));
      // A page that is opened from disk may load scripts, but may not fetch JSON.
      writeFileSync(join(path, 'games/list.js'), 'var arenaResults = [];\n');
    });
  }

  logPathOf(game: number, { raider, entrant }: Seat): string {
    const name = this.#names[entrant]?.replace(/[^\p{L}\p{N}]+/gu, '_');
    return join(this.#path, 'logs', `${game}-${raider.seat}-${name}.txt`);
  }

  addGame({ result, target, recorded, seats }: PlayedGame): void {
    const file: GameFile = { result, target, recorded, transcripts: {} };
    this.#writing(() => {
      for (const seat of seats) {
        if (!seat.program) continue;
        const { exchanges, printed, cutAtStep } = seat.program.transcript;
        file.transcripts[seat.raider.seat] = { exchanges, printed, cutAtStep, lastStep: seat.lastStep };
        writeFileSync(this.logPathOf(result.number, seat), logOf(seat));
      }
      writeFileSync(join(this.#path, `games/${result.number}.js`), `var arenaGame = ${JSON.stringify(file)};\n`);
    });
  }

  addResult(result: GameResult): void {
    const { number, seed, mapName = 'generated', steps, placings } = result;
    const rows = placings.map(({ seat, entrant, place, outcome, fault, gold }) => {
      return [number, seed, mapName, steps, seat, this.#names[entrant], place, outcome, fault, gold];
    });
    this.#writing(() => {
      appendFileSync(join(this.#path, 'games.csv'), csvOf(rows));
      appendFileSync(join(this.#path, 'games/list.js'), `arenaResults.push(${JSON.stringify(result)});\n`);
    });
  }

  finish(standings: Standing[], summaryIn: (t: Catalogue) => string[]): void {
    const listed = standings.map(({ name, games, wins, crashes, timeouts, rating, low, high, isWithdrawn }) => {
      return { name, games, wins, crashes, timeouts, rating, low, high, ...(isWithdrawn && { withdrawn: true }) };
    });
    const page: ResultsPage = { standings, words: allCatalogues().map((t) => wordsIn(t, summaryIn(t))) };
    // With no < in it, no name can close the script element.
    const json = JSON.stringify(page).replaceAll('<', '\\u003c');
    const to = (...parts: string[]): string => join(this.#path, ...parts);
    this.#writing(() => {
      writeFileSync(to('standings.json'), `${JSON.stringify(listed, null, 2)}\n`);
      const html = readFileSync(new URL('index.html', PAGE_FOLDER), 'utf8');
      writeFileSync(
        to('index.html'),
        html.replace('"RESULTS"', () => json),
      );
      for (const name of ['main.js', 'style.css']) copyFileSync(new URL(name, PAGE_FOLDER), to('page', name));
      for (const name of PAGE_EMOJI.map(twemojiFile)) copyFileSync(resolve(`@twemoji/svg/${name}`), to('emoji', name));
      for (const name of FONTS) copyFileSync(resolve(`@fontsource/nunito/files/${name}`), to('fonts', name));
    });
  }

  /** Leaves the folder free for another contest. It held none of these before. */
  discard(): void {
    for (const name of [...FILES, ...FOLDERS]) rmSync(join(this.#path, name), { recursive: true, force: true });
  }

  #writing(write: () => void): void {
    try {
      write();
    } catch (error) {
      throw new PlainError(`Cannot write the results (${tidy(messageOf(error), MAX_PATH_LENGTH)}). Check --out.`);
    }
  }
}
