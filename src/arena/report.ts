// What a contest prints: its table, why programs dropped out, and their output when one game is played again.
import { stripVTControlCharacters } from 'node:util';
import Table from 'cli-table3';
import { tidy } from '../games/words.ts';
import { english } from '../language/catalogues.ts';
import type { PlayedGame, Seat } from './game.ts';
import { type Fault, isRated, type Standing } from './outcomes.ts';

const MAX_QUOTED_LENGTH = 160;
const SLOW_STEP_MS = 50;
const LINES_SEARCHED = 30;
/** All but line breaks and tabs. */
const CONTROL_CODES = /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu;
const RULES = ['top', 'bottom', 'mid', 'left', 'right'].flatMap((side) =>
  ['', '-mid', '-left', '-right'].map((part) => [side + part, '']),
);

export function tableOf(standings: Standing[]): string {
  const { name, games, wins, meanPlace, crashes, timeouts, rating, interval } = english.arena.page;
  const table = new Table({
    head: ['', ...[name, games, wins, meanPlace, crashes, timeouts, rating, interval].map((heading) => heading())],
    colAligns: ['right', 'left', ...new Array(7).fill('right')],
    chars: { ...Object.fromEntries(RULES), middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
  });
  for (const [index, each] of standings.entries()) {
    const counts = [
      each.games,
      each.wins,
      each.games > 0 ? each.meanPlace.toFixed(2) : '-',
      each.crashes,
      each.timeouts,
    ];
    const rated = !isRated(each) ? ['-', '-'] : [each.rating, `${each.low} to ${each.high}`];
    table.push([index + 1, each.name, ...counts, ...rated]);
  }
  return table.toString();
}

/** Remembers the first game in which each program dropped out, with why. */
export class FirstFaults {
  readonly #notes = new Map<number, { game: number; text: string }>();

  note(
    { result: { number }, seats }: PlayedGame,
    nameOf: (seat: Seat) => string,
    logOf: (seat: Seat) => string | undefined,
  ): void {
    for (const seat of seats) {
      const { entrant, fault, program } = seat;
      if (!fault || fault === 'sentQuit' || (this.#notes.get(entrant)?.game ?? Infinity) < number) continue;
      const lastLine = lastErrorLineOf(program?.transcript.output ?? '');
      const lines = [
        `${nameOf(seat)} first dropped out in game ${number}: ${describe(fault)}.`,
        program?.exit && `It ended with ${tidy(program.exit, MAX_QUOTED_LENGTH)}.`,
        lastLine && `It printed: ${lastLine}`,
        logOf(seat) && `Its log is ${logOf(seat)}`,
      ];
      this.#notes.set(entrant, { game: number, text: lines.filter(Boolean).join('\n  ') });
    }
  }

  lines(): string[] {
    return [...this.#notes].sort(([a], [b]) => a - b).map(([, { text }]) => text);
  }
}

/** Adds up how long each program takes over a step. */
export class Paces {
  readonly #totals = new Map<number, { ms: number; steps: number }>();

  note({ seats }: PlayedGame): void {
    for (const { entrant, program, fault, lastStep } of seats) {
      const { ms = 0, steps = 0 } = this.#totals.get(entrant) ?? {};
      if (program && !fault) this.#totals.set(entrant, { ms: ms + program.thoughtMs, steps: steps + lastStep });
    }
  }

  lines(names: string[]): string[] {
    return [...this.#totals]
      .map(([entrant, { ms, steps }]) => ({ name: names[entrant], stepMs: Math.round(ms / steps) }))
      .filter(({ stepMs }) => stepMs >= SLOW_STEP_MS)
      .map(({ name, stepMs }) => `${name} took ${stepMs} ms a step, which slowed the contest. Sleeping gains nothing.`);
  }
}

/** Python ends on its error, but Node.js and Java print more after theirs. */
function lastErrorLineOf(output: string): string {
  const ending = output.trimEnd().split('\n').slice(-LINES_SEARCHED);
  return tidy(
    ending.findLast((line) => /^(?!\s).*(Error|Exception)\b/.test(line)) ?? ending.at(-1) ?? '',
    MAX_QUOTED_LENGTH,
  );
}

function describe(fault: Fault): string {
  return english.arena.fault[fault]();
}

/** Gives a function that prints a program's output as it comes, with its name before each line. */
export function echoer(): (name: string, text: string) => void {
  let midLineOf: string | undefined;
  return (name, text) => {
    for (const piece of stripVTControlCharacters(text)
      .replace(CONTROL_CODES, '')
      .split(/(?<=\n)/)) {
      const label = midLineOf === name ? '' : `${midLineOf === undefined ? '' : '\n'}${name}: `;
      process.stdout.write(label + piece);
      midLineOf = piece.endsWith('\n') ? undefined : name;
    }
  };
}

export function describeGame({ result }: PlayedGame, names: string[]): string {
  const lines = result.placings
    .toSorted((a, b) => a.place - b.place)
    .map(({ place, entrant, seat, gold, outcome, fault }) => {
      const ending = `${english.arena.outcome[outcome]()}${fault ? ` (${describe(fault)})` : ''}`;
      return `${place}. ${names[entrant]}, in seat ${seat} with ${gold} gold: ${ending}`;
    });
  return [`Game ${result.number} ended at step ${result.steps}.`, ...lines].join('\n');
}
