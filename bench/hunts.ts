// How soon simulated players find the gold, and what the board's ranges cost to work out.
import { DIFFICULTIES, type Difficulty, PARS, randomRoom, SIZES } from '../src/games/gold/rules/building.ts';
import { MAX_TRIES } from '../src/games/gold/rules/game-id.ts';
import { type Hunt, newHunt, readingsOf, USUAL_TRIES } from '../src/games/gold/rules/hunt.ts';
import { rangesOf } from '../src/games/gold/rules/ranges.ts';
import { type Random, seededRandom } from '../src/games/random.ts';
import {
  type Hunter,
  huntToEnd,
  judgingBothRings,
  judgingOneRing,
  tappingAtRandom,
  typingInTheRanges,
} from '../test/games/gold/hunters.ts';

const HUNTS = 1000;
const TIMED_HUNTS = 50;
const TARGET_MS = 5;
const HUNTERS: Record<string, Hunter> = {
  'taps at random': tappingAtRandom,
  'judges one ring, 20% out': judgingOneRing,
  'judges both rings, 5% out': judgingBothRings,
  'types anything in the ranges': typingInTheRanges,
};

function huntOf(difficulty: Difficulty, tries: number, random: Random): Hunt {
  return newHunt({ difficulty, tries, gold: randomRoom(SIZES[difficulty], random) }, { id: '1', name: 'Ann' }, random);
}

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

interface Figures {
  difficulty: Difficulty;
  player: string;
  'wins %': number;
  'median tries': number;
  'meets par %': number;
}

function simulate(difficulty: Difficulty, player: string, hunter: Hunter): Figures {
  const random = seededRandom(1);
  const tries = Array.from({ length: HUNTS }, () => huntToEnd(huntOf(difficulty, USUAL_TRIES, random), hunter, random));
  const within = (most: number): number => (100 * tries.filter((count) => count <= most).length) / HUNTS;
  const median = quantile(tries, 0.5);
  return {
    difficulty,
    player,
    'wins %': within(USUAL_TRIES),
    'median tries': median,
    'meets par %': within(PARS[difficulty]),
  };
}

/** Tapping must usually win, and reasoning must win far sooner. */
function keepsTheGap(figures: Figures[]): boolean {
  const [tapper, reasoner] = figures.filter(({ difficulty }) => difficulty === 'classic');
  return (
    !!tapper && !!reasoner && tapper['wins %'] >= 90 && tapper['median tries'] >= 11 && reasoner['median tries'] <= 8
  );
}

/** Guesses along one upright line rule out no column, so all 10,000 are worked through. */
const TIMED: Record<string, (random: Random, nth: number, gold: Hunt['gold']) => Hunt['gold']> = {
  scattered: (random) => randomRoom(SIZES.classic, random),
  'all in one column': (_random, nth, [x, y]) => [(x + 1) % SIZES.classic, y, 2 * nth],
};

function time(guesses: string, roomFor: (typeof TIMED)[string]): { guesses: string; median: number; p99: number } {
  const random = seededRandom(2);
  const times: number[] = [];
  for (let count = 0; count < TIMED_HUNTS; count++) {
    const hunt = huntOf('classic', MAX_TRIES, random);
    hunt.guesses = Array.from({ length: MAX_TRIES }, (_, nth) => ({ room: roomFor(random, nth, hunt.gold) }));
    for (let repeat = 0; repeat < 10; repeat++) {
      const startedAt = performance.now();
      rangesOf(readingsOf(hunt), SIZES.classic);
      times.push(performance.now() - startedAt);
    }
  }
  const ms = (share: number): number => Number(quantile(times, share).toFixed(2));
  return { guesses, median: ms(0.5), p99: ms(0.99) };
}

console.log(`${HUNTS} hunts of ${USUAL_TRIES} tries a row. A lost hunt counts as the longest.`);
const figures = DIFFICULTIES.flatMap((difficulty) =>
  Object.entries(HUNTERS).map(([player, hunter]) => simulate(difficulty, player, hunter)),
);
console.table(figures);
console.log('Targets on classic: tapping wins 90% or more in 11 tries or more, and judging one ring takes 8 or fewer.');
console.log(`Milliseconds to work out the ranges of a classic hunt with ${MAX_TRIES} guesses (target: ${TARGET_MS}).`);
const timings = Object.entries(TIMED).map(([guesses, roomFor]) => time(guesses, roomFor));
console.table(timings);
if (!keepsTheGap(figures) || timings.some(({ median }) => median >= TARGET_MS)) process.exitCode = 1;
