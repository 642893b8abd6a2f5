// One seeded raid through the real rules, with no Discord and no waiting.

import { act, openRaid, raidTable } from '../../src/games/dungeon/rules/play.ts';
import { isInside } from '../../src/games/dungeon/rules/queries.ts';
import { type Knowledge, knowledgeOf } from '../../src/games/dungeon/rules/sight.ts';
import type { Level } from '../../src/games/dungeon/rules/skills.ts';
import {
  DEFAULT_OPTIONS,
  type Options,
  type Raid,
  type RaidEvent,
  type Raider,
} from '../../src/games/dungeon/rules/state.ts';
import { seededRandom } from '../../src/games/random.ts';
import { seatOf } from '../../src/games/table/seats.ts';
import { type Person, runner, type Style, stepper } from './people.ts';

/** Time to find one's token. */
const FIRST_PRESS_MS = 4000;

export interface Outing {
  raider: Raider;
  presses: number;
  catches: number;
}

export interface Played {
  raid: Raid;
  ms: number;
  /** In the order of their styles. */
  people: [Outing, ...Outing[]];
}

interface Playing extends Outing {
  person: Person;
  pressAt: number;
  board: Knowledge;
}

export const ticking = { count: 0, ms: 0 };

export function play(options: Partial<Options>, styles: Style[], seed: number, firstBotLevel?: Level): Played {
  const random = seededRandom(seed);
  const context = { now: 0, random, turnTimeoutMs: 0 };
  const playerAt = (index: number) => ({ id: String(index + 1), name: 'Simulated' });
  const raid = openRaid({ ...DEFAULT_OPTIONS, ...options }, playerAt(0), context);
  for (let index = 1; index < styles.length; index++) act(raid, playerAt(index), { do: 'join' }, context);
  const firstBot = raid.seats.find((raider) => raider.bot)?.bot;
  if (firstBot && firstBotLevel) firstBot.level = firstBotLevel;
  act(raid, playerAt(0), { do: 'start' }, context);

  const [first, ...others] = styles.map((style, index): Playing => {
    const raider = seatOf(raid, playerAt(index).id);
    if (!raider) throw new Error('A simulated person has no seat');
    const person = (options.classic ? stepper : runner)(style, random);
    const pressAt = FIRST_PRESS_MS + random.int(0, 500);
    return { raider, person, pressAt, board: knowledgeOf(raid, raider, 0), presses: 0, catches: 0 };
  });
  if (!first) throw new Error('Nobody is playing');
  const people: [Playing, ...Playing[]] = [first, ...others];
  const countCatches = (events: RaidEvent[]): void => {
    for (const each of people) {
      each.catches += events.filter((event) => event.kind === 'caught' && event.who.token === each.raider.token).length;
    }
  };
  const look = ({ raider }: Playing): Knowledge => knowledgeOf(raid, raider, context.now);

  for (let due = raidTable.dueAt(raid); due !== null; due = raidTable.dueAt(raid)) {
    const [next] = people.filter(({ raider }) => isInside(raider)).sort((a, b) => a.pressAt - b.pressAt);
    if (!next || due <= next.pressAt) {
      context.now = Math.max(context.now, due);
      const before = performance.now();
      countCatches(raidTable.tick(raid, context));
      ticking.ms += performance.now() - before;
      ticking.count++;
      continue;
    }
    context.now = next.pressAt;
    next.pressAt += next.person.gapMs();
    // Someone whose press was kept waits to see where it takes them.
    const isWaiting = next.raider.queued.length > 0 || next.board.at !== next.raider.at;
    const action = options.classic ? next.person.choose(look(next)) : isWaiting ? null : next.person.choose(next.board);
    if (action) {
      const step = act(raid, next.raider.player, action, context);
      if ('events' in step) countCatches(step.events);
      if (action.do !== 'pickup') next.presses++;
    }
    next.board = look(next);
  }
  return { raid, ms: context.now, people };
}
