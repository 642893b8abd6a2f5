// Chooses the part of a dungeon that a board has room for.
import { isHuman, seated } from '../../table/seats.ts';
import { pointOf } from '../rules/grid.ts';
import { inside } from '../rules/queries.ts';
import type { KnownRaid } from '../rules/sight.ts';
import type { Raider } from '../rules/state.ts';
import { monsterSeen, runOf, topEscapee } from './scene.ts';
import { isWithin, type Span, type Window, wholeOf } from './window.ts';

/** The window moves this many tiles at a time, so that the map does not scroll with every step. */
const STRIDE = 4;
const SIGHT_MARGIN = 2;

function offsets(room: number): number[] {
  return Array.from({ length: Math.ceil(room / STRIDE) + 1 }, (_, stride) => Math.min(room, stride * STRIDE));
}

/** How much it matters that the window holds each kind of figure. One kind outweighs any number of the next. */
const WEIGHTS = { person: 900, chase: 30, other: 1 };

/**
 * All of a small map. Of a big one, the part that holds the most people, then the monster and its prey, then the most
 * others, nearest its middle.
 */
export function windowOn(raid: KnownRaid, most: Span): Window {
  const whole = wholeOf(raid);
  const columns = Math.min(whole.columns, most.columns);
  const rows = Math.min(whole.rows, most.rows);
  const worthOf = (window: Window, at: number): number => {
    const point = pointOf(raid, at);
    if (!isWithin(window, point)) return 0;
    const offCentre = Math.hypot(point[0] - window.left - columns / 2, point[1] - window.top - rows / 2);
    // The margin is for seeing ahead. Being off the middle only breaks ties.
    return (isWithin(window, point, SIGHT_MARGIN) ? 300 : 200) - offCentre / WEIGHTS.person;
  };
  const winner = raid.end && topEscapee(raid);
  const monster = raid.end ? undefined : monsterSeen(raid);
  const figures = (winner ? [winner] : raid.end ? seated(raid) : inside(raid)).map((raider) => ({
    at: raider.at,
    weight: WEIGHTS[isHuman(raider) ? 'person' : raider.player.id === raid.monster?.preyId ? 'chase' : 'other'],
  }));
  if (monster?.isAwake) figures.push({ at: monster.at, weight: WEIGHTS.chase });
  return offsets(whole.rows - rows)
    .flatMap((top) => offsets(whole.columns - columns).map((left) => ({ left, top, columns, rows })))
    .map((window) => ({
      window,
      worth: figures.reduce((sum, { at, weight }) => sum + weight * worthOf(window, at), 0),
    }))
    .reduce((best, next) => (next.worth > best.worth ? next : best)).window;
}

/** Centred on one raider, then shifted to show their latest run, as long as all that they can see ahead stays in. */
export function windowAround(raid: KnownRaid, raider: Raider, most: Span): Window {
  const whole = wholeOf(raid);
  const [x, y] = pointOf(raid, raider.at);
  const [fromX, fromY] = pointOf(raid, runOf(raid, raider)[0] ?? raider.at);
  const between = (value: number, least: number, greatest: number): number =>
    Math.max(least, Math.min(greatest, value));
  const edge = (own: number, from: number, span: number, extent: number): number => {
    const withRun = between(own - Math.floor(span / 2), from - span + 1, from);
    return between(between(withRun, own + SIGHT_MARGIN - span + 1, own - SIGHT_MARGIN), 0, extent - span);
  };
  const columns = Math.min(whole.columns, most.columns);
  const rows = Math.min(whole.rows, most.rows);
  return { left: edge(x, fromX, columns, whole.columns), top: edge(y, fromY, rows, whole.rows), columns, rows };
}
