// Raids set up from a drawing, in which the digits 1 to 9 mark where each person stands.
import { expect } from 'vitest';
import { dungeon } from '../../../src/games/dungeon/game.ts';
import type { Direction } from '../../../src/games/dungeon/rules/grid.ts';
import { MONSTER_STEP_MS } from '../../../src/games/dungeon/rules/monster.ts';
import { openRaid } from '../../../src/games/dungeon/rules/play.ts';
import { knownRaid, mapRows, reveal } from '../../../src/games/dungeon/rules/sight.ts';
import { type Action, DEFAULT_OPTIONS, type Options, type Raider } from '../../../src/games/dungeon/rules/state.ts';
import { resetStay } from '../../../src/games/dungeon/rules/walking.ts';
import type { Player } from '../../../src/games/player.ts';
import { seededRandom } from '../../../src/games/random.ts';
import { seated, seatOf } from '../../../src/games/table/seats.ts';

export const person = (number: number): Player => ({ id: String(number), name: `Person ${number}` });
export const program: Player = { id: 'tcp:1', name: '' };

export function lobby(options: Partial<Options> = {}, seed = 1) {
  const context = { now: 0, random: seededRandom(seed), turnTimeoutMs: 0 };
  return tableAround(openRaid({ ...DEFAULT_OPTIONS, ...options }, person(1), context), context);
}

export function tableAround(raid, context) {
  const playerOf = (who: number | Player) => (typeof who === 'number' ? person(who) : who);
  const act = (who: number | Player, action: Action) => dungeon.act(raid, playerOf(who), action, context);
  const wait = (ms: number) => {
    const until = context.now + ms;
    for (let due = dungeon.dueAt(raid); due !== null && due <= until; due = dungeon.dueAt(raid)) {
      context.now = Math.max(context.now, due);
      dungeon.tick(raid, context);
    }
    context.now = until;
  };
  return {
    raid,
    context,
    act,
    wait,
    raider: (who: number | Player) => seatOf(raid, playerOf(who).id) as Raider,
    /** Plays a step each second: a direction, or `p` to pick up. */
    walk(who: number | Player, steps: string) {
      for (const step of steps) {
        expect(act(who, step === 'p' ? { do: 'pickup' } : { do: 'move', to: step as Direction })).toHaveProperty(
          'events',
        );
        wait(1000);
      }
    },
    /** Presses each direction at once, with no time passing. */
    run: (who: number | Player, directions: string) =>
      [...directions].map((to) => act(who, { do: 'run', to: to as Direction })).at(-1),
    board: () => mapRows(knownRaid(raid), (raider) => (raider.bot ? 'b' : raider.player.id.slice(-1)), 'M'),
    view: () => dungeon.view(raid, { now: context.now, paused: false, toUnixMs: (ms) => ms }),
  };
}

export function mapOf(rows: string[], win: number) {
  return { name: 'Drawn', win, width: rows[0].length, tiles: rows.join('').replace(/[\dbM]/g, '.') };
}

/** A raid that has just begun. Each `b` is a bot, and `M` a monster that has just woken. */
export function drawn(rows: string[], { win = 1, ...options }: Partial<Options> & { win?: number } = {}, seed = 1) {
  const drawing = rows.join('');
  const map = mapOf(rows, win);
  const table = lobby({ map, bots: 0, fog: false, ...options }, seed);
  const { raid } = table;
  raid.capacity = 20;
  const spots = [...drawing.matchAll(/\d/g)].sort((a, b) => Number(a[0]) - Number(b[0]));
  for (const spot of spots) table.act(Number(spot[0]), { do: 'join' });
  for (const spot of drawing.matchAll(/b/g)) {
    table.act(1, { do: 'addBot' });
    spots.push(spot);
  }
  table.act(1, { do: 'start' });
  Object.assign(raid, { tiles: map.tiles, target: win, looseCoins: map.tiles.split('G').length - 1 });
  raid.fogged &&= 'X'.repeat(drawing.length);
  seated(raid).forEach((raider, index) => {
    Object.assign(raider, { at: spots[index].index, gold: 0 });
    resetStay(raider, 0);
    reveal(raid, raider.at);
  });
  const at = drawing.indexOf('M');
  raid.monster = at < 0 ? null : { at, wakesAt: 0, isAwake: true, preyId: null, dueAt: MONSTER_STEP_MS, calmUntil: 0 };
  return table;
}
