// A table played through the real rules, with a clock and a spinner that a test controls.
import { chutes } from '../../../src/games/chutes/game.ts';
import type { Action, ChutesTable, Options } from '../../../src/games/chutes/rules/state.ts';
import type { Player } from '../../../src/games/player.ts';
import { seededRandom } from '../../../src/games/random.ts';

export const PEOPLE = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'].map((name, index) => ({
  id: `${index + 101}`,
  name,
}));
export const [ann, bob, cy] = PEOPLE;
export const TIMEOUT_MS = 60_000;

export function openTable(options: Partial<Options> = {}, seed = 1) {
  const dice = seededRandom(seed);
  const rigged: number[] = [];
  const random = { ...dice, pick: (items) => rigged.shift() ?? dice.pick(items) };
  const context = { now: 0, random, turnTimeoutMs: TIMEOUT_MS };
  const startContext = { ...context, day: 0, career: undefined, dailyRandom: () => dice };
  const started = chutes.start({ board: 'quick', cpus: 0, moves: 'auto', ...options }, ann, startContext);
  const { state } = started as { state: ChutesTable };

  /** Gives the reason if the action is refused. */
  function act(player: Player, action: Action) {
    const step = chutes.act(state, player, action, context);
    return 'refusal' in step ? step.refusal.why : undefined;
  }

  return {
    state,
    context,
    act,
    rig: (...spins: number[]) => rigged.push(...spins),
    spin(player: Player, value?: number) {
      if (value) rigged.push(value);
      return act(player, { do: 'spin', turn: state.turn });
    },
    /** Lets time pass until the next timer, and plays it. */
    wait() {
      context.now = chutes.dueAt(state) ?? context.now;
      return chutes.tick(state, context);
    },
    place(...squares: number[]) {
      for (const [index, square] of squares.entries()) state.seats[index].square = square;
    },
    squares: () => state.seats.map((seat) => seat.square),
    view: () => chutes.view(state, { now: context.now, paused: false, toUnixMs: (ms) => ms }),
    results: () => chutes.outcome(state),
  };
}

export function startTable(people: number, options: Partial<Options> = {}, seed = 1) {
  const table = openTable(options, seed);
  for (const guest of PEOPLE.slice(1, people)) table.act(guest, { do: 'join' });
  table.act(ann, { do: 'start' });
  return table;
}
