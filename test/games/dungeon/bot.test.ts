import { expect, test } from 'vitest';
import { dungeon } from '../../../src/games/dungeon/game.ts';
import { decide } from '../../../src/games/dungeon/rules/bot.ts';
import { blocksApart, stepFrom } from '../../../src/games/dungeon/rules/grid.ts';
import { isWon, phaseOf } from '../../../src/games/dungeon/rules/queries.ts';
import { LEVELS, SKILLS } from '../../../src/games/dungeon/rules/skills.ts';
import { EMPTY_MEMORY } from '../../../src/games/dungeon/rules/state.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { seated } from '../../../src/games/table/seats.ts';
import { drawn } from './support.ts';

/** `@` is the bot, and `P` anyone else. */
function knowing(rows: string[], goldNeeded: number) {
  const drawing = rows.join('');
  const others = [...drawing.matchAll(/P/g)].map((match) => match.index);
  return { width: rows[0].length, tiles: drawing.replace(/[@P]/g, '.'), at: drawing.indexOf('@'), others, goldNeeded };
}

test.each([
  ['goes for known gold first', ['XE@..G'], 1, 'E'],
  ['goes for an exit once it has enough', ['E..@GX'], 0, 'W'],
  ['explores when it knows of no gold', ['E@...X'], 1, 'E'],
  ['explores when it knows of no exit', ['X...@G'], 0, 'W'],
  ['measures by steps, not as the crow flies', ['G#@..G', '.#.###', '...###'], 1, 'E'],
  ['ignores gold that it knows no way to', ['G#@..X'], 1, 'E'],
  ['leaves a coin to a nearer rival', ['G....@..GP'], 1, 'W'],
  ['walks round someone in the way', ['@P.E', '...#'], 0, 'S'],
])('a hard bot %s', (_, rows, goldNeeded, direction) => {
  expect(decide(knowing(rows, goldNeeded), 'hard', EMPTY_MEMORY, seededRandom(1)).direction).toBe(direction);
});

test('an easy bot forgets far gold that a normal one remembers', () => {
  const known = knowing(['X..@.......G'], 1);
  const random = seededRandom(1);
  const eastward = (level: 'easy' | 'normal') =>
    Array.from({ length: 100 }, () => decide(known, level, EMPTY_MEMORY, random)).filter(
      (step) => step.direction === 'E',
    );
  expect(eastward('easy').length).toBeLessThan(20);
  expect(eastward('normal').length).toBeGreaterThan(90);
});

test('a blocked bot backs into a side passage', () => {
  const known = knowing(['..@P..E', '#.#####'], 0);
  const random = seededRandom(1);
  const decisions = Array.from({ length: 20 }, () => decide(known, 'hard', { plan: '', blockedTurns: 1 }, random));
  expect(decisions).toContainEqual({ direction: 'W', mind: { plan: 'S--', blockedTurns: 0 } });
});

test.each(LEVELS)('%s bots in a corridor with no passing place still get by each other and a sleeper', (level) => {
  for (let seed = 0; seed < 10; seed++) {
    const { raid, walk } = drawn(['E..b.b..1..b...GG'], { level, win: 2 }, seed);
    while (phaseOf(raid) === 'raid') walk(1, 'N');
    expect(isWon(raid)).toBe(true);
  }
});

test.each(LEVELS.flatMap((level) => [false, true].map((classic) => [level, classic])))(
  '%s bots keep the pace of their level (classic: %s)',
  (level, classic) => {
    const { raid, walk } = drawn([`1#b${'.'.repeat(200)}GE`], { level, classic });
    walk(1, 'N'.repeat(103));
    const [min, max] = SKILLS[level][classic ? 'classicDelayMs' : 'delayMs'];
    expect(seated(raid)[1].trail.length / (200_000 / (min + max))).toBeCloseTo(1, 0.8);
  },
);

test.each([
  ['easy', 1],
  ['normal', 2],
  ['hard', 3],
])('on its way past the monster, a bot at level %s comes no nearer than %i', (level, steps) => {
  const rows = ['...........', '...........', '...........', '@....P....G', '...........'];
  const known = { ...knowing(rows, 1), monster: 38 };
  const [skill, random] = [{ ...SKILLS[level], mistakeRate: 0, recallSteps: 99 }, seededRandom(1)];
  const gaps = [];
  for (let mind = EMPTY_MEMORY; known.tiles[known.at] !== 'G' && gaps.length < 30; ) {
    const decision = decide(known, skill, mind, random);
    mind = decision.mind;
    known.at = stepFrom(known, known.at, decision.direction);
    gaps.push(blocksApart(known, known.at, known.monster));
  }
  expect([known.tiles[known.at], Math.min(...gaps)]).toEqual(['G', steps]);
});

test('a wary bot backs away from a monster that stands before its only coin', () => {
  const known = { ...knowing(['....@.P.G'], 1), monster: 6 };
  expect(decide(known, 'hard', EMPTY_MEMORY, seededRandom(1)).direction).toBe('W');
});

test('a late tick gives each bot one step, not a backlog', () => {
  const { raid, context } = drawn(['1.b.........GE']);
  context.now = 50_000;
  dungeon.tick(raid, context);
  expect(seated(raid)[1].trail).toHaveLength(1);
  expect(dungeon.dueAt(raid)).toBeGreaterThan(context.now);
});
