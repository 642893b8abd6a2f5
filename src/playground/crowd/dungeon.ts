// The crowd's strategy for a raid: opens the private view with Look, parses it, and heads for the nearest coin or exit.

import { Path } from 'rot-js';
import { allCatalogues, english } from '../../language/catalogues.ts';
import type { Message } from '../stand-in.ts';
import { PrivateView, type Rng, type Strategy } from './member-client.ts';
import { altTextOf, buttonOn, numbersIn, type Phrase, textOf } from './reading.ts';

const RUN_MS = 1700;
const REJOIN_MS = 8000;

/** Penalties for a direction, each as the number of extra steps that a raider would walk to avoid it. */
const TRIED_BEFORE = 4;
const TURNING_BACK = 1.5;
const TOWARDS_MONSTER = 6;

const MONSTER_NEAR_STEPS = 4;
/** How many tiles beyond the raider and the goal the path search may go. */
const MARGIN = 3;

type Point = readonly [x: number, y: number];

const ARROWS = [
  { to: 'N', emoji: '⬆️', step: [0, -1] },
  { to: 'S', emoji: '⬇️', step: [0, 1] },
  { to: 'E', emoji: '➡️', step: [1, 0] },
  { to: 'W', emoji: '⬅️', step: [-1, 0] },
] as const;
type Arrow = (typeof ARROWS)[number];

interface RaiderView {
  /** Column and row, which only a picture's alt text gives. */
  readonly at: Point | undefined;
  /** Identifies the place: its column and row, or else the tiles around it. */
  readonly placeKey: string;
  readonly open: readonly Arrow[];
  /** The nearest coin or exit. This and `monster` are relative to the raider. */
  readonly target: Point | undefined;
  readonly monster: Point | undefined;
  /** Changes whenever their gold does. */
  readonly goldText: string;
}

const { advice, alt, compass, leg, holding } = english.dungeon;
const WALL = '🟫';
const PLACEHOLDER = 987;

/** Finds `phrase` in `text`, and returns what is there in the place of `PLACEHOLDER`. */
function valueIn(text: string, phrase: string): string | undefined {
  const [before = '', after = ''] = phrase.split(String(PLACEHOLDER));
  return text.split(before)[1]?.split(after)[0];
}

/** Parses an offset such as "3 north, 1 east". */
function offsetIn(text: string, phrase: (slots: { where: string }) => string): Point | undefined {
  const legs = valueIn(text, phrase({ where: String(PLACEHOLDER) }))?.split(', ');
  const steps = (to: Arrow['to']): number =>
    legs?.flatMap(numbersIn).find((count) => legs.includes(leg[to]({ steps: count }))) ?? 0;
  return legs && [steps('E') - steps('W'), steps('S') - steps('N')];
}

/** Parses a raider's private view. It is in English, the language of a pretend member's app. */
function parseRaiderView(message: Message): RaiderView {
  const [words, described] = [textOf(message), altTextOf(message)];
  const target = offsetIn(words, advice.nearestCoin) ?? offsetIn(words, advice.nearestExit);
  const monster = offsetIn(described, alt.monsterFrom);
  const goldText = valueIn(words, holding.enough({ gold: PLACEHOLDER }))?.split('\n')[0] ?? '';
  const [x, y] = numbersIn(described);
  if (x !== undefined && y !== undefined) {
    const ways = described.replace(/\d+ \p{L}+/gu, '');
    const open = ARROWS.filter(({ to }) => ways.includes(compass[to]()));
    return { at: [x, y], placeKey: `${x},${y}`, open, target, monster, goldText };
  }
  // Without pictures, the view is five rows of five emoji, with the raider in the middle.
  const rows = words.split('\n').slice(-5);
  const tiles = rows.map((row) => [...row.replaceAll('\ufe0f', '')]);
  const open = ARROWS.filter(({ step: [east, south] }) => tiles[2 + south]?.[2 + east] !== WALL);
  return { at: undefined, placeKey: rows.join(), open, target, monster, goldText };
}

const plus = ([x, y]: Point, [east, south]: Point): Point => [x + east, y + south];
const stepsTo = ([x, y]: Point, [fromX, fromY]: Point = [0, 0]): number => Math.abs(x - fromX) + Math.abs(y - fromY);

/** Remembers the walls that a raider has seen, and chooses their next direction. */
class RoutePlanner {
  readonly #walls = new Set<string>();
  /** How often each arrow was pressed at each place, since the raider's gold last changed. */
  readonly #tries = new Map<string, number>();
  #goldText = '';
  #goal: Point | undefined;
  #last: Arrow | undefined;

  choose(view: RaiderView, rng: Rng, isCareful: boolean): Arrow {
    this.#observe(view);
    const open = rng.shuffle([...(view.open.length > 0 ? view.open : ARROWS)]);
    const costs = open.map((arrow) => (isCareful ? this.#costOf(arrow, view) : 0));
    const arrow = open[costs.indexOf(Math.min(...costs))] ?? ARROWS[0];
    this.#tries.set(view.placeKey + arrow.to, this.#triesOf(arrow, view) + 1);
    this.#last = arrow;
    return arrow;
  }

  #observe({ at, open, target, goldText }: RaiderView): void {
    if (goldText !== this.#goldText) this.#tries.clear();
    // While presses are waiting the view gives no direction to the target, so keep the last goal.
    if (goldText !== this.#goldText || target) this.#goal = at && target && plus(at, target);
    this.#goldText = goldText;
    if (!at) return;
    for (const arrow of ARROWS) if (!open.includes(arrow)) this.#walls.add(plus(at, arrow.step).join());
  }

  #triesOf(arrow: Arrow, { placeKey }: RaiderView): number {
    return this.#tries.get(placeKey + arrow.to) ?? 0;
  }

  #costOf(arrow: Arrow, view: RaiderView): number {
    const { at, target, monster } = view;
    const ahead =
      at && this.#goal ? this.#pathLength(plus(at, arrow.step), this.#goal) : target && stepsTo(target, arrow.step);
    const isBack = this.#last !== undefined && stepsTo(plus(this.#last.step, arrow.step)) === 0;
    const isRisky = monster && stepsTo(monster, arrow.step) < Math.min(stepsTo(monster), MONSTER_NEAR_STEPS);
    const penalty = this.#triesOf(arrow, view) * TRIED_BEFORE + (isRisky ? TOWARDS_MONSTER : 0);
    return (ahead ?? 0) + penalty + (isBack ? TURNING_BACK : 0);
  }

  /** The length of the shortest path, assuming no walls but those seen so far. */
  #pathLength([x, y]: Point, [goalX, goalY]: Point): number {
    const [right, bottom] = [Math.max(x, goalX) + MARGIN, Math.max(y, goalY) + MARGIN];
    const isOpen = (column: number, row: number): boolean =>
      column > 1 && row > 1 && column <= right && row <= bottom && !this.#walls.has(`${column},${row}`);
    let steps = 0;
    new Path.AStar(goalX, goalY, isOpen, { topology: 4 }).compute(x, y, () => steps++);
    return steps || right * bottom;
  }
}

const look: Phrase = (t) => t.dungeon.button.look();
const join: Phrase = (t) => t.table.button.join();

const hasArrows = (message: Message): boolean => buttonOn(message, ARROWS[0].emoji) !== undefined;

/** `opener` is the board's button that opens a raider's own view. */
function raidFrom(opener: Phrase): Strategy['begin'] {
  return (client) => {
    const planner = new RoutePlanner();
    const view = new PrivateView(client, opener);

    return async (board) => {
      const ownView = view.current();
      if (!ownView) return view.open(board).then(() => RUN_MS);
      if (hasArrows(ownView)) {
        const { emoji } = planner.choose(parseRaiderView(ownView), client.rng, client.isCareful());
        const arrow = buttonOn(ownView, emoji);
        if (arrow) await client.press(ownView, arrow);
        return RUN_MS;
      }
      // Without arrows, they are either safely out or not in the raid.
      const seat = buttonOn(ownView, join);
      if (!seat) return undefined;
      const { message } = await client.press(ownView, seat);
      return message && hasArrows(message) ? RUN_MS : REJOIN_MS;
    };
  };
}

export const dungeonStrategy: Strategy = { recognises: hasArrows, begin: raidFrom(look) };

/** A night's raid in heats, which has no board of its own. */
export const heatStrategy: Strategy = {
  recognises: (board) => allCatalogues().some((t) => textOf(board).includes(t.night.openPad())),
  begin: raidFrom((t) => t.night.button.play()),
};
