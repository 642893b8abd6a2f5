import { describe, expect, test } from 'vitest';
import { dungeon } from '../../../src/games/dungeon/game.ts';
import { hasTimeRunOut, isProgram, isWon, phaseOf } from '../../../src/games/dungeon/rules/queries.ts';
import { knownRaid, lookRows } from '../../../src/games/dungeon/rules/sight.ts';
import { serverRoundOptions } from '../../../src/games/dungeon/rules/state.ts';
import { isHuman, seated } from '../../../src/games/table/seats.ts';
import { withoutPerson } from '../../../src/referee/people.ts';
import { drawn, lobby, mapOf, person, program } from './support.ts';

const refused = (why: string, more = {}) => ({ refusal: { why, ...more } });

describe('a race', () => {
  test('is won on an exit with enough gold, and not before', () => {
    const { raid, walk } = drawn(['#1EG#']);
    walk(1, 'EEW');
    expect(phaseOf(raid)).toBe('raid');
    walk(1, 'EpW');
    expect([raid.end, isWon(raid)]).toEqual(['played', true]);
  });

  test.each([
    ['N', 'hitWall'],
    ['W', 'hitWall'],
    ['S', 'hitWall'],
    ['E', 'hitRaider'],
  ])('lets nobody step %s into a wall, a raider or off the map', (to, mishap) => {
    const { walk, board, raider } = drawn(['12GE', '##..']);
    walk(1, to);
    expect(board()).toEqual(['12GE', '##..']);
    expect(raider(1).mishap).toBe(mishap);
  });

  test('gives a coin once', () => {
    const { walk, raider } = drawn(['1GGE'], { win: 2 });
    walk(1, 'Epp');
    expect(raider(1)).toMatchObject({ gold: 1, mishap: 'foundNothing' });
  });

  test('is won by whoever leads when time runs out', () => {
    const { raid, walk } = drawn(['1G.GE', '#####', '2.GGE'], { win: 2 });
    walk(1, 'Ep');
    while (phaseOf(raid) === 'raid') for (const seat of [1, 2]) if (!raid.end) walk(seat, 'N');
    expect(hasTimeRunOut(raid)).toBe(true);
    expect(dungeon.outcome(raid)).toMatchObject([{ ending: 'won' }, { ending: 'lost' }]);
  });

  test('has no winner when time runs out on someone alone', () => {
    const { raid, walk } = drawn(['1.GE']);
    walk(1, 'N'.repeat(600));
    expect(hasTimeRunOut(raid)).toBe(true);
    expect(dungeon.outcome(raid)).toMatchObject([{ ending: 'lost' }]);
  });

  test('gains a coin, outside any sealed pocket, once nobody could still win', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { walk, board } = drawn(['1G.E.G2#....'], { win: 2 }, seed);
      walk(1, 'Ep');
      expect(board()).toEqual(['.1.E.G2#....']);
      walk(2, 'Wp');
      expect(board()[0]).toMatch(/^[^G]*G[^G]*#\.{4}$/);
    }
  });
});

describe('sight', () => {
  const rows = ['1.#.....', '..#G....', '.2......', '.......E'];

  test('is 5 by 5 less the corners, passes through walls, and shows wall off the map', () => {
    const { raid, raider } = drawn(rows);
    expect(lookRows(knownRaid(raid), raider(2))).toEqual(['XP.#X', '#..#G', '#.P..', '#....', 'X###X']);
  });

  test('lifts the fog for everyone, for good', () => {
    const { board, walk } = drawn(rows, { fog: true });
    expect(board()).toEqual(['1.#XXXXX', '..#GXXXX', '.2..XXXX', '....XXXX']);
    walk(2, 'EW');
    expect(board()).toEqual(['1.#.XXXX', '..#G.XXX', '.2...XXX', '.....XXX']);
  });
});

describe('the speed limit', () => {
  test('allows a burst of five, then says when the next step is allowed', () => {
    const { act, wait, raider } = drawn(['1........GE']);
    const step = () => act(1, { do: 'move', to: 'E' });
    for (let steps = 0; steps < 5; steps++) step();
    expect(step()).toEqual(refused('tooFast', { waitMs: 333 }));
    wait(332);
    expect(step()).toEqual(refused('tooFast', { waitMs: 1 }));
    wait(1);
    step();
    expect(raider(1).at).toBe(6);
  });

  test('holds a script to about three steps a second', () => {
    const { act, wait, raider } = drawn([`1${'.'.repeat(60)}GE`]);
    for (let press = 0; press < 1000; press++) {
      act(1, { do: 'move', to: 'E' });
      wait(10);
    }
    expect(raider(1).at).toBe(35);
  });
});

describe('seats', () => {
  test('a direction seats a late person without moving them', () => {
    const { act, raider } = drawn(['1.....GE']);
    act(2, { do: 'move', to: 'E' });
    expect(raider(2)).toMatchObject({ trail: '', gold: 0, isLate: true, moves: 0, seat: 2 });
  });

  test('nobody spawns where they would win at once, or in a sealed pocket', () => {
    for (let seed = 0; seed < 30; seed++) {
      const { act, raider } = lobby({ map: mapOf(['EE.EE#....'], 0) }, seed);
      act(1, { do: 'start' });
      expect(raider(1).at).toBe(2);
    }
  });

  test("a leaver's gold scatters, and they must wait to rejoin", () => {
    const { act, walk, wait, board } = drawn(['1GGG....E2'], { win: 3 });
    walk(1, 'EpEpEp');
    act(1, { do: 'leave' });
    expect(board()[0].match(/G/g)).toHaveLength(3);
    expect(act(1, { do: 'move', to: 'E' })).toEqual(refused('rejoinTooSoon', { waitMs: 20_000 }));
    wait(20_000);
    expect(act(1, { do: 'join' })).toHaveProperty('events');
  });

  test('an idle raider is removed after a minute, and the last one out ends the raid', () => {
    const { raid, walk, wait } = drawn(['1.GE.2']);
    wait(59_000);
    walk(1, 'N');
    expect(seated(raid).map((raider) => raider.seat)).toEqual([1]);
    wait(60_000);
    expect(raid.end).toBe('abandoned');
  });

  test('a bot gives up its lobby seat to a person, and a full table refuses', () => {
    const { raid, act } = lobby({ size: 'small', bots: 19 });
    expect(act(1, { do: 'addBot' })).toEqual(refused('full', { capacity: 10 }));
    for (let number = 2; number <= 10; number++) act(number, { do: 'join' });
    expect(seated(raid).filter(isHuman)).toHaveLength(10);
    expect(act(11, { do: 'join' })).toEqual(refused('full', { capacity: 10 }));
  });

  test('a host who leaves their seat to watch their program can still start', () => {
    const { raid, act } = lobby();
    act(2, { do: 'join' });
    act(program, { do: 'join', owner: person(1) });
    act(1, { do: 'leave' });
    act(1, { do: 'start' });
    expect(phaseOf(raid)).toBe('raid');
  });

  test('a program never becomes the host', () => {
    const { raid, act } = lobby();
    act(program, { do: 'join', owner: person(2) });
    act(1, { do: 'leave' });
    act(2, { do: 'start' });
    expect(phaseOf(raid)).toBe('raid');
  });

  test('the host starts, and the next person does once the host has left', () => {
    const { raid, act } = lobby();
    expect(act(2, { do: 'start' })).toEqual(refused('joinFirst'));
    act(2, { do: 'join' });
    for (const verb of ['start', 'addBot', 'removeBot'])
      expect(act(2, { do: verb })).toEqual(refused('notHost', { host: person(1) }));
    act(1, { do: 'leave' });
    act(2, { do: 'start' });
    expect(phaseOf(raid)).toBe('raid');
    expect(act(2, { do: 'addBot' })).toEqual(refused('started'));
  });
});

describe('nobody holds a raid hostage', () => {
  test('by staying on an exit', () => {
    const { walk, wait, board } = drawn(['2E.', '1.G']);
    walk(2, 'E');
    wait(7000);
    expect(board()[0]).toContain('E');
  });

  test('by shuffling about in the only way to an exit', () => {
    const { walk, raider } = drawn(['1G#####', '...2..E', '..#####']);
    walk(2, 'EWEWEWEW');
    expect(raider(2).mishap).toBe('movedAside');
    expect(raider(2).at % 7).toBeLessThan(2);
  });

  test('by standing between a raider and the gold', () => {
    const { walk, board } = drawn(['E..12.GE']);
    walk(1, 'EEEEEEEE');
    expect(board()).toEqual(['E..12.GE']);
    walk(1, 'EE');
    expect(board()).toEqual(['E.2.1.GE']);
  });

  test('by sitting on all the gold', () => {
    const { raid, walk } = drawn(['1G...', '..E.2']);
    walk(1, 'Ep');
    for (let round = 0; round < 29; round++) for (const who of [1, 2]) walk(who, who === 1 ? 'N' : 'S');
    expect(raid.tiles).not.toContain('G');
    walk(1, 'NN');
    expect(raid.tiles).toContain('G');
  });

  test('by shutting someone in a dead end', () => {
    const { walk, board } = drawn(['12.GE']);
    walk(1, 'E'.repeat(9));
    expect(board()).toEqual(['21.GE']);
  });

  test("and someone in nobody's way is left alone", () => {
    const { walk, board } = drawn(['12.G', '...E']);
    walk(1, 'E'.repeat(20));
    expect(board()).toEqual(['12.G', '...E']);
  });
});

describe('a team', () => {
  const team = () => drawn(['1G.E.G2', '.......'], { mode: 'team', win: 2 });

  test('pools its gold, and finishes when the last one is out', () => {
    const { raid, walk, act } = team();
    walk(1, 'EpEE');
    walk(2, 'Wp');
    expect(act(1, { do: 'move', to: 'W' })).toEqual(refused('alreadyOut'));
    expect(phaseOf(raid)).toBe('raid');
    walk(2, 'WW');
    expect(dungeon.outcome(raid)).toMatchObject([{ ending: 'won' }, { ending: 'won' }]);
  });

  test('loses whoever is inside at the collapse', () => {
    const { raid, walk } = team();
    walk(1, 'EpEE');
    walk(2, 'Wp');
    while (phaseOf(raid) === 'raid') walk(2, 'N');
    expect(dungeon.outcome(raid)).toMatchObject([{ ending: 'won' }, { ending: 'lost' }]);
  });

  test('has a target that grows with the starting party, and not with latecomers', () => {
    const targets = [0, 2, 4].map((bots) => {
      const { raid, act } = lobby({ mode: 'team', bots });
      act(1, { do: 'start' });
      act(2, { do: 'join' });
      return raid.target;
    });
    expect(targets).toEqual([12, 24, 36]);
  });

  function teamOfThree() {
    const table = lobby({ mode: 'team', bots: 0, map: mapOf(Array(12).fill('EG..............'), 6) });
    for (const number of [2, 3]) table.act(number, { do: 'join' });
    table.act(1, { do: 'start' });
    expect(table.raid.target).toBe(12);
    return table;
  }

  test('that loses someone who never came has the target of a team without them', () => {
    const { raid, act, wait } = teamOfThree();
    wait(40_000);
    for (const number of [1, 2]) act(number, { do: 'look' });
    wait(20_000);
    expect(raid.target).toBe(9);
  });

  test.each([
    ['has its target back', 8, 12],
    ['keeps its exits open', 9, 9],
  ])('%s when a member rejoins', (_, gold, target) => {
    const { raid, act, wait, run, raider } = teamOfThree();
    run(3, 'E');
    act(3, { do: 'leave' });
    wait(22_000);
    raider(1).gold = gold;
    act(3, { do: 'join' });
    expect(raid.target).toBe(target);
  });

  test('gains nothing from a latecomer who leaves', () => {
    const { raid, act } = teamOfThree();
    act(4, { do: 'join' });
    act(4, { do: 'leave' });
    expect(raid.target).toBe(12);
  });

  test('does not pause while only its bots are still inside', () => {
    const { raid, walk, wait } = drawn(['1GE......b'], { mode: 'team' });
    walk(1, 'EpE');
    expect(dungeon.patience(raid).pauseAfterMs).toBeNull();
    wait(30_000);
    expect(isWon(raid)).toBe(true);
  });
});

describe('a program', () => {
  test('has to join, picks up by asking, and shows as its owner’s bot', () => {
    const { act, walk, raider, view } = drawn(['1.GE']);
    expect(act(program, { do: 'move', to: 'E' })).toEqual(refused('joinFirst'));
    act(program, { do: 'join', owner: person(1) });
    raider(program).at = 1;
    walk(program, 'E');
    expect(raider(program)).toMatchObject({ gold: 0, seat: 2 });
    expect(isProgram(raider(program))).toBe(true);
    walk(program, 'p');
    expect(view().text).toContain("Person 1's bot** 1/1 gold");
  });

  test('is dismissed with its owner', () => {
    const { raid, act, context } = drawn(['1.GE.2..']);
    act(program, { do: 'join', owner: person(2) });
    dungeon.dismiss(raid, '2', context);
    expect(seated(raid)).toHaveLength(1);
    expect(JSON.stringify(withoutPerson(raid, '2', 'gone:1'))).not.toMatch(/Person 2|tcp:/);
  });

  test('begins a server round by being the last to come, and ends it by being the last to go', () => {
    const { raid, act, board } = lobby(serverRoundOptions({ bots: 1, players: 2 }));
    const other = { id: 'tcp:2', name: '' };
    act(program, { do: 'join' });
    expect([phaseOf(raid), dungeon.dueAt(raid)]).toEqual(['lobby', null]);
    act(other, { do: 'join' });
    expect(raid).toMatchObject({
      hasBegun: true,
      endsAt: null,
      seats: [{ bot: { level: 'normal' }, seat: 1 }, {}, {}],
    });
    expect(board().join('')).not.toContain('X');
    expect(dungeon.patience(raid)).toEqual({ pauseAfterMs: null, expireAfterMs: null });
    act(program, { do: 'leave' });
    expect(phaseOf(raid)).toBe('raid');
    act(other, { do: 'leave' });
    expect(raid.end).toBe('abandoned');
  });
});
