import { describe, expect, test } from 'vitest';
import { dungeon } from '../../../src/games/dungeon/game.ts';
import { IDLE_MS, PAUSE_AFTER_MS } from '../../../src/games/dungeon/rules/clock.ts';
import { phaseOf } from '../../../src/games/dungeon/rules/queries.ts';
import { MAX_QUEUED, MAX_RUN_STEPS } from '../../../src/games/dungeon/rules/running.ts';
import { serverRoundOptions } from '../../../src/games/dungeon/rules/state.ts';
import { seated } from '../../../src/games/table/seats.ts';
import { drawn, lobby } from './support.ts';

/** Raider 1 runs east. The `*` is where they should stop, and each drawing gets a sealed row of coins to win with. */
function expectStop(rows: string[], { gold = 0, ...options } = {}) {
  const [width, stop] = [rows[0].length, rows.join('').indexOf('*')];
  const plain = rows.map((row) => row.replace('*', '.'));
  const { run, raider } = drawn([...plain, '#'.repeat(width), 'E'.padEnd(width, 'G')], { win: 2, ...options });
  raider(1).gold = gold;
  run(1, 'E');
  expect(raider(1)).toMatchObject({ at: stop, lastRun: stop - rows.join('').indexOf('1') });
}

describe('a run stops', () => {
  test.each([
    ['at a wall', ['1....*#.']],
    ['before another raider', ['1...*2..']],
    ['at a side passage', ['1..*....', '###.####', '###.####']],
    ['not at a passage just short of a coin ahead', ['1....G*#', '###.####', '###.####']],
    ['at a passage well short of one', ['1..*...G', '###.####', '###.####']],
    ['at a passage that turns a corner at once', ['1..*....', '###.####', '###...##']],
    ['level with a doorway across the room', ['1..*....', '........', '........', '###.####', '###.####']],
    ['level with a coin', ['1...*...', '........', '....G...']],
    ['once in a room that it crosses', ['##....##', '##....##', '1....*..', '##....##', '##....##']],
    ['on entering a room, where the way to a coin turns back', ['1..*...', '###....', '#G.....']],
  ])('%s', (_, rows) => expectStop(rows));

  test('level with an exit that it may use', () => expectStop(['1..*....', '........', '...E....'], { gold: 2 }));

  test('where a coin comes out of the fog, and the way to it is to turn', () =>
    expectStop(['1...*.....', '..........', '....G.....'], { fog: true }));

  test('three steps short of the monster', () => expectStop(['1...*..M.', '.........'], { gold: 1 }));

  test('after the most steps that a press may take', () => expectStop([`1${'.'.repeat(MAX_RUN_STEPS - 1)}*.....`]));
});

describe('a run does not stop', () => {
  test.each([
    ["along a room's wall", ['1......*', '........', '........']],
    ['at the door that it set out for', ['....####', '1......*', '....####']],
    ['at a notch in a ragged wall', ['1......*', '##.##.##']],
    ['for a coin behind a wall', ['1......*', '########', '...G....']],
    ['for an exit that it may not use', ['1..E...*', '....E...']],
    ['for a raider beside its way', ['1......*', '...2....']],
  ])('%s', (_, rows) => expectStop(rows));

  test('for a coin once it has enough', () => expectStop(['1......*', '...G....'], { gold: 2 }));

  test('for a coin that the fog hides', () =>
    expectStop(['1........*', '..........', '..........', '....G.....'], { fog: true }));

  test('short of a monster that has nothing to take', () => expectStop(['1.....*M.', '.........']));
});

test('a run picks up the coin underfoot and those that it crosses', () => {
  const { raid, run, raider } = drawn(['1.G.G.G#E'], { win: 9 });
  Object.assign(raid, { tiles: `G${raid.tiles.slice(1)}`, looseCoins: 9 });
  expect(run(1, 'E').events.map(({ kind }) => kind)).toEqual(['ran', ...Array(4).fill('pickedUp')]);
  expect(raider(1)).toMatchObject({ gold: 4, at: 6, trail: 'EEEEEE', moves: 1 });
});

test('a run stops on a coin from which the next one lies behind', () => {
  const { run, board } = drawn(['G.1.G....E'], { win: 2 });
  run(1, 'E');
  expect(board()).toEqual(['G...1....E']);
});

test('a run into a wall is a bump, which leaves the run before it on show', () => {
  const { run, raider } = drawn(['1..#GE']);
  run(1, 'EE');
  expect(raider(1)).toMatchObject({ at: 2, lastRun: 2, mishap: 'hitWall' });
});

describe('the time that a run costs', () => {
  const hall = () => drawn(['1...........#G', '............#E']);

  test('keeps a few presses in order, and drops any more', () => {
    const { run, wait, raider } = hall();
    run(1, 'ESWN');
    expect(raider(1)).toMatchObject({ at: 11, queued: ['S', 'W', 'N'] });
    expect(run(1, 'E')).toMatchObject({ refusal: { why: 'tooFast' } });
    wait(2000);
    expect(raider(1).at).toBe(11);
    wait(5000);
    expect(raider(1)).toMatchObject({ trail: `${'E'.repeat(11)}S${'W'.repeat(11)}N`, queued: [] });
  });

  test('holds up a single step too, which never jumps the queue', () => {
    const { run, act, context } = hall();
    run(1, 'E');
    expect(act(1, { do: 'move', to: 'S' })).toEqual({ refusal: { why: 'tooFast', waitMs: 7 * 333 } });
    run(1, 'S');
    context.now = 4000;
    expect(act(1, { do: 'move', to: 'W' })).toMatchObject({ refusal: { why: 'tooFast' } });
  });

  test('leaves queued runs in the saved state, for whichever process ticks next', () => {
    const { raid, run, context } = hall();
    run(1, 'ES');
    const loaded = dungeon.schemas.state.parse(JSON.parse(JSON.stringify(raid)));
    dungeon.tick(loaded, { ...context, now: dungeon.dueAt(loaded) });
    expect(loaded.seats[0]).toMatchObject({ at: 25, queued: [] });
  });

  test('is paid, for a full queue of the longest runs, before a raid pauses', () => {
    const { run, wait, raider } = drawn([`1${'.'.repeat(120)}GE`]);
    run(1, 'E'.repeat(1 + MAX_QUEUED));
    wait(PAUSE_AFTER_MS - 1);
    expect(raider(1)).toMatchObject({ at: (1 + MAX_QUEUED) * MAX_RUN_STEPS, queued: [] });
  });

  test('is paid before the last run wins, and no further press carries the runner off the exit', () => {
    const { raid, run, wait, raider } = drawn(['1G.............E..']);
    run(1, 'EEW');
    wait(10 * 333 - 1);
    expect([phaseOf(raid), raider(1).at]).toEqual(['raid', 15]);
    wait(1);
    expect([phaseOf(raid), raider(1).escapedAt]).toEqual(['over', 10 * 333]);
  });

  test('lets a nearer rival get out first', () => {
    const { raid, run, wait } = drawn(['1G.............E', '################', '2G.E############']);
    run(1, 'E');
    wait(1000);
    run(2, 'E');
    expect(dungeon.outcome(raid)).toMatchObject([{ ending: 'lost' }, { ending: 'won' }]);
  });
});

describe('single steps', () => {
  test('stay single, and pick nothing up, beside runs', () => {
    const { walk, raider } = drawn(['1G...E']);
    walk(1, 'E');
    expect(raider(1)).toMatchObject({ at: 1, gold: 0 });
  });

  test('are all that a classic raid has, whatever is pressed', () => {
    const { run, raider } = drawn(['1G...E'], { classic: true });
    run(1, 'E');
    expect(raider(1)).toMatchObject({ at: 1, gold: 0 });
  });

  test('are kept by a classic rematch and a server round', () => {
    expect(dungeon.rematch(lobby({ classic: true }).raid).classic).toBe(true);
    expect(lobby(serverRoundOptions({})).raid).toMatchObject({ options: { classic: true }, monster: null });
  });
});

test('a look puts off idling out, and is no move', () => {
  const { raid, act, wait } = drawn(['1.GE.2']);
  wait(IDLE_MS - 1000);
  act(1, { do: 'look' });
  wait(IDLE_MS - 1000);
  expect(seated(raid)).toMatchObject([{ seat: 1, moves: 0 }]);
  expect(act(2, { do: 'look' })).toEqual({ refusal: { why: 'onlyLooking' } });
});
