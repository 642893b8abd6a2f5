// What the terminal client shows. Every tile has a shape of its own, so colour only adds to it.
import { ACTOR, COIN, EXIT, heightOf, pointOf, UNSEEN, WALL } from '../../games/dungeon/rules/grid.ts';
import { counted } from '../../games/words.ts';
import type { Snapshot } from './survey.ts';

const SELF = '@';
/** A tile is two columns wide, which makes it about square. */
const LOOKS: Record<string, [text: string, style: string]> = {
  [WALL]: ['##', '38;5;245;48;5;240'],
  [COIN]: ['G ', '1;38;5;220;48;5;234'],
  [EXIT]: ['E ', '1;38;5;231;48;5;28'],
  [ACTOR]: ['P ', '1;38;5;231;48;5;124'],
  [SELF]: ['@ ', '1;38;5;16;48;5;51'],
  [UNSEEN]: ['  ', '0'],
};
const FLOOR_LOOK: [text: string, style: string] = ['. ', '38;5;242;48;5;234'];
const VIEW_SPAN = [0, 1, 2, 3, 4];
const VIEW_COLUMNS = 14;
const LINES_AROUND_MAP = 9;
const KEYS = 'Arrows or WASD move, Space picks up, Ctrl+C quits.';
const TYPED = 'Or type MOVE N, LOOK, HELLO, PICKUP, ID, MAP or QUIT.';

export interface ScreenState {
  title: string;
  /** Absent until the first replies come. */
  snapshot?: Snapshot;
  target: number;
  message: string;
  typed: string;
}

export interface Terminal {
  columns: number;
  rows: number;
  hasColour: boolean;
}

function paint(tile: string, { hasColour }: Terminal): string {
  const [text, style] = LOOKS[tile] ?? FLOOR_LOOK;
  return hasColour ? `\x1b[${style}m${text}\x1b[0m` : text;
}

/** As much of `0..size` as fits, around `middle`. */
function spanAround(middle: number, size: number, room: number): number[] {
  const length = Math.max(0, Math.min(size, room));
  const first = Math.max(0, Math.min(size - length, middle - Math.floor(length / 2)));
  return Array.from({ length }, (_, index) => first + index);
}

/** The 5 by 5 view, and beside it as much of the map as fits. */
function drawDungeon(snapshot: Snapshot, terminal: Terminal): string[] {
  const [selfX, selfY] = pointOf(snapshot, snapshot.at);
  const xs = spanAround(selfX, snapshot.width, Math.floor((terminal.columns - VIEW_COLUMNS - 1) / 2));
  const ys = spanAround(selfY, heightOf(snapshot), Math.max(VIEW_SPAN.length, terminal.rows - LINES_AROUND_MAP));
  const onMap = (cell: number): string =>
    cell === snapshot.at ? SELF : snapshot.others.includes(cell) ? ACTOR : (snapshot.tiles[cell] ?? UNSEEN);
  const inView = (x: number, y: number): string => (x === 2 && y === 2 ? SELF : (snapshot.view[y]?.[x] ?? UNSEEN));
  return Array.from({ length: Math.max(VIEW_SPAN.length, ys.length) }, (_, line) => {
    const y = ys[line];
    const left = VIEW_SPAN.map((x) => inView(x, line));
    const right = y === undefined ? [] : xs.map((x) => onMap(y * snapshot.width + x));
    return [...left, UNSEEN, UNSEEN, ...right].map((tile) => paint(tile, terminal)).join('');
  });
}

function describeGoal({ goldNeeded, tiles, at }: Snapshot, target: number): string {
  const goal = goldNeeded > 0 ? `Find ${goldNeeded} more.` : 'Run for an exit!';
  const underfoot = tiles[at] === COIN ? ' A coin is under you: press Space.' : '';
  return `Gold: ${Math.max(0, target - goldNeeded)} of ${target}. ${goal}${underfoot}`;
}

/** The wire shows the monster as one more P, so a client cannot know how many of them are raiders. */
export function describeMap(snapshot: Snapshot): string {
  const { length } = snapshot.others;
  const company = length > 0 ? `you and ${counted(length, 'other')} (raider or monster)` : 'only you in sight';
  return `The map is on the right: ${snapshot.width} by ${heightOf(snapshot)}, with ${company}.`;
}

export function drawScreen(screen: ScreenState, terminal: Terminal): string[] {
  const { snapshot } = screen;
  const fit = (line: string): string => line.slice(0, terminal.columns - 1);
  const key = { you: SELF, others: ACTOR, gold: COIN, exit: EXIT };
  const legend = Object.entries(key).map(([word, tile]) => `${paint(tile, terminal)} ${word}`);
  return [
    fit(screen.title),
    fit(snapshot ? describeGoal(snapshot, screen.target) : 'Waiting for the game to begin...'),
    '',
    ...(snapshot ? [...drawDungeon(snapshot, terminal), '', legend.join('  ')] : []),
    fit(KEYS),
    fit(TYPED),
    fit(screen.message),
    fit(`> ${screen.typed}`),
  ].slice(-terminal.rows);
}
