import { describe, expect, test } from 'vitest';
import { chutes } from '../../../src/games/chutes/game.ts';
import { TRACKS } from '../../../src/games/chutes/rules/track.ts';
import { CPU_PAUSE_MS, DOUBLE_CLICK_MS, DOUBLE_PRESS_MS } from '../../../src/games/chutes/rules/turns.ts';
import { isAway } from '../../../src/games/table/seats.ts';
import { ann, bob, cy, startTable, TIMEOUT_MS } from './table.ts';

describe('a spin', () => {
  test('the classic board has the classic ladders and chutes', () => {
    const list = (jumps) => jumps.map((jump) => jump.join('→')).join(' ');
    expect(list(TRACKS.classic.ladders)).toBe('1→38 4→14 9→31 21→42 28→84 36→44 51→67 71→91 80→100');
    expect(list(TRACKS.classic.chutes)).toBe('16→6 47→26 49→11 56→53 62→19 64→60 87→24 93→73 95→75 98→78');
  });

  test.each([
    { from: 0, spin: 6, to: 6, told: 'start → 6' },
    { from: 0, spin: 1, to: 38, told: 'up a ladder to **38**' },
    { from: 12, spin: 4, to: 6, told: 'down a chute to **6**' },
    { from: 3, spin: 2, to: 5, told: '3 → 5' },
    { from: 97, spin: 4, to: 97, told: 'too far! Needs exactly 3' },
  ])('of $spin from $from rests on $to, says so, and passes the turn', ({ from, spin, to, told }) => {
    const table = startTable(2, { board: 'classic' });
    table.place(from, 5);
    table.spin(ann, spin);
    expect(table.squares()).toEqual([to, 5]);
    expect(table.view().sections[1].text).toContain(told);
    expect(table.spin(ann)).toBe('notYourTurn');
  });

  test.each([97, 77])('that reaches the last square from %i wins', (from) => {
    const table = startTable(2, { board: 'classic' });
    table.place(from, 99);
    table.spin(ann, 3);
    expect(table.view().callout).toContain('**Ann** wins');
    expect(table.spin(bob)).toBe('over');
    expect(chutes.dueAt(table.state)).toBeNull();
  });
});

describe('a double press is one spin', () => {
  const button = { do: 'spin', turn: 1 } as const;
  const command = { do: 'spin' } as const;

  test.each([
    ['button, button', button, button, 'doublePress'],
    ['command, command', command, command, 'tooSoon'],
    ['button, command', button, command, 'tooSoon'],
    ['command, button', command, button, 'doublePress'],
  ])('where the turn comes straight back: %s', (_, first, second, why) => {
    const table = startTable(1);
    table.act(ann, first);
    table.context.now += DOUBLE_PRESS_MS - 1;
    expect(table.act(ann, second)).toBe(why);
    expect(table.state.seats[0].spins).toBe(1);
  });

  test('an old button never spins again, however late', () => {
    const table = startTable(1, { cpus: 1 });
    table.act(ann, button);
    table.wait();
    expect(table.act(ann, button)).toBe('stale');
  });

  test('also when the next board arrives between the two clicks', () => {
    const table = startTable(1);
    table.act(ann, button);
    table.context.now += DOUBLE_CLICK_MS - 1;
    expect(table.act(ann, { do: 'spin', turn: 2 })).toBe('doublePress');
  });

  test('the next board, or the command a moment later, spins again', () => {
    const table = startTable(1);
    table.spin(ann, 1);
    table.context.now += DOUBLE_CLICK_MS;
    expect(table.spin(ann, 1)).toBeUndefined();
    table.context.now += DOUBLE_PRESS_MS;
    expect(table.act(ann, command)).toBeUndefined();
  });

  test('a board that has not yet shown the CPU’s move still spins', () => {
    const table = startTable(1, { cpus: 1 });
    table.act(ann, button);
    table.wait();
    expect(table.act(ann, { do: 'spin', turn: 2 })).toBeUndefined();
  });
});

describe('manual moves', () => {
  const labels = (table) =>
    table
      .view()
      .rows.slice(0, 2)
      .flat()
      .map((button) => button.label);

  test('the steps of a move share one turn timeout', () => {
    const table = startTable(2, { moves: 'manual' });
    table.context.now = TIMEOUT_MS - 2000;
    table.spin(ann, 4);
    table.act(ann, { do: 'lift', turn: 1, square: 0 });
    table.wait();
    expect([table.context.now, table.squares()]).toEqual([TIMEOUT_MS, [25, 0]]);
  });

  test('the piece is lifted, then placed, and a wrong square costs nothing', () => {
    const table = startTable(2, { moves: 'manual' });
    const press = (step, square) => table.act(ann, { do: step, turn: 1, square });
    expect(press('lift', 0)).toBe('spinFirst');
    table.spin(ann, 4);
    expect(table.act(ann, { do: 'spin' })).toBe('alreadySpun');
    expect(press('place', 4)).toBe('liftFirst');
    expect(press('lift', 2)).toBe('notYourSquare');
    expect(table.act(bob, { do: 'lift', turn: 1, square: 0 })).toBe('notYourTurn');
    expect(press('lift', 0)).toBeUndefined();
    expect(press('lift', 0)).toBe('doublePress');
    expect(press('place', 5)).toBe('miscounted');
    expect(table.squares()).toEqual([0, 0]);
    expect(press('place', 4)).toBeUndefined();
    expect(press('place', 4)).toBe('doublePress');
    expect(table.squares()).toEqual([25, 0]);
  });

  test('the right square is always among six on offer, and a spin too far just ends the turn', () => {
    for (let from = 0; from < 50; from++) {
      for (let spin = 1; spin <= 6; spin++) {
        const table = startTable(2, { moves: 'manual' });
        table.place(from);
        table.spin(ann, spin);
        expect(table.state.turn).toBe(from + spin > 50 ? 2 : 1);
        if (from + spin > 50) continue;
        expect(labels(table)).toContain(from === 0 ? 'Start' : `${from}`);
        table.act(ann, { do: 'lift', turn: 1, square: from });
        expect(labels(table)).toContain(`${from + spin}`);
        expect(new Set(labels(table)).size).toBe(6);
      }
    }
  });

  test('sitting on a bad spin does not buy another', () => {
    const table = startTable(2, { moves: 'manual' });
    table.place(45);
    table.spin(ann, 3);
    table.rig(5);
    table.wait();
    expect(table.squares()).toEqual([32, 0]);
  });
});

describe('time', () => {
  test('a CPU spins after a short pause, and a late tick plays one turn', () => {
    const table = startTable(1, { cpus: 3 });
    table.spin(ann);
    expect(chutes.dueAt(table.state)).toBe(CPU_PAUSE_MS);
    table.context.now = 3_600_000;
    expect(chutes.tick(table.state, table.context)).toHaveLength(1);
    expect(chutes.dueAt(table.state)).toBe(3_600_000 + CPU_PAUSE_MS);
  });

  test('a turn waits as long as the server says', () => {
    const table = startTable(2);
    table.context.turnTimeoutMs = 300_000;
    table.spin(ann);
    expect(chutes.dueAt(table.state)).toBe(300_000);
    expect(table.wait()).toMatchObject([{ kind: 'move', timedOut: true }]);
    expect(table.act(bob, { do: 'spin', turn: 2 })).toBe('spunForYou');
  });

  function missTurns(table, count: number) {
    for (let missed = 0; missed < count; missed++) {
      table.spin(ann, 1);
      table.rig(1);
      table.wait();
    }
  }

  test('a CPU takes the seat after three misses in a row, until its owner presses again', () => {
    const table = startTable(2);
    const seat = table.state.seats[1];
    missTurns(table, 2);
    table.spin(ann, 1);
    table.spin(bob, 1);
    missTurns(table, 2);
    expect(isAway(seat)).toBe(false);
    missTurns(table, 1);
    expect(isAway(seat)).toBe(true);

    table.spin(ann, 1);
    expect(chutes.dueAt(table.state)).toBe(table.context.now + CPU_PAUSE_MS);
    table.rig(1);
    table.wait();
    const dueAt = chutes.dueAt(table.state);
    expect(table.spin(bob)).toBeUndefined();
    expect(seat).toMatchObject({ misses: 0, spins: 7 });
    expect(chutes.dueAt(table.state)).toBe(dueAt);
  });

  test('with nobody there the table pauses at once, and not before', () => {
    const table = startTable(6, { board: 'classic' });
    while (chutes.dueAt(table.state) !== null) {
      expect(chutes.patience(table.state).holdsSlotMs).toBeUndefined();
      expect(chutes.patience(table.state).pauseAfterMs).toBeGreaterThan(chutes.dueAt(table.state));
      table.wait();
    }
    expect(table.context.now).toBe(18 * TIMEOUT_MS);
    expect(chutes.patience(table.state).holdsSlotMs).toBeGreaterThan(0);
    expect(table.results()).toBeNull();

    table.spin(cy);
    expect(chutes.dueAt(table.state)).toBe(table.context.now + CPU_PAUSE_MS);
  });

  test('only a person whom another person waits for is pinged', () => {
    expect(chutes.awaited(startTable(2).state)).toEqual({ playerId: ann.id, turn: 1 });
    expect(chutes.awaited(startTable(1, { cpus: 1 }).state)).toBeNull();
  });
});
