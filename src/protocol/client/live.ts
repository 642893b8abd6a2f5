// The terminal client: it draws the dungeon, and turns keys into commands.
import { emitKeypressEvents, type Key } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ReadStream, WriteStream } from 'node:tty';
import { ACTOR, COIN, type Direction, EXIT, heightOf, pointOf, UNSEEN, WALL } from '../../games/dungeon/rules/grid.ts';
import { counted } from '../../games/words.ts';
import { type Command, parseCommand } from '../wire.ts';
import { ConnectionEnded, type Link } from './link.ts';
import { PositionTracker, type Snapshot } from './tracker.ts';

const SELF = '@';
/** Each tile has its own character, so colour is optional. A tile is two columns wide, which makes it about square. */
const TILE_STYLES: Record<string, [text: string, style: string]> = {
  [WALL]: ['##', '38;5;245;48;5;240'],
  [COIN]: ['G ', '1;38;5;220;48;5;234'],
  [EXIT]: ['E ', '1;38;5;231;48;5;28'],
  [ACTOR]: ['P ', '1;38;5;231;48;5;124'],
  [SELF]: ['@ ', '1;38;5;16;48;5;51'],
  [UNSEEN]: ['  ', '0'],
};
const FLOOR_STYLE: [text: string, style: string] = ['. ', '38;5;242;48;5;234'];
const VIEW_SPAN = [0, 1, 2, 3, 4];
const VIEW_COLUMNS = 14;
const LINES_AROUND_MAP = 9;
const KEYS = 'Arrows or WASD move, Space picks up, Ctrl+C quits.';
const TYPED = 'Or type MOVE N, LOOK, HELLO, PICKUP, ID, MAP or QUIT.';

interface ScreenState {
  title: string;
  /** Absent until the first replies come. */
  snapshot?: Snapshot;
  target: number;
  message: string;
  typed: string;
}

interface Terminal {
  columns: number;
  rows: number;
  hasColour: boolean;
}

function paint(tile: string, { hasColour }: Terminal): string {
  const [text, style] = TILE_STYLES[tile] ?? FLOOR_STYLE;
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

/** The protocol shows the monster as one more P, so a client cannot know how many of them are raiders. */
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

const REFRESH_MS = 250;
/** A held key repeats faster than a raider may walk, and must not carry them far once it is let go. */
const KEY_REPEAT_MS = 60;
const MAX_WAITING_COMMANDS = 20;
const MAX_TYPED_LENGTH = 40;
const ARROWS: Record<string, Direction> = { up: 'N', down: 'S', right: 'E', left: 'W' };
const WASD: Record<string, Direction> = { w: 'N', s: 'S', d: 'E', a: 'W' };
// The terminal's second screen, with no wrapping, leaves what was there before untouched.
const ENTER_SCREEN = '\x1b[?1049h\x1b[?7l';
const LEAVE_SCREEN = '\x1b[?7h\x1b[?1049l';

/** No verb in `TYPED` begins with W, A, S or D, so on an empty line those keys can move. */
function readKey(screen: ScreenState, text: string | undefined, { name = '', ctrl }: Key): Command | undefined {
  const { typed } = screen;
  if (ctrl) return name === 'c' || name === 'd' ? { verb: 'QUIT' } : undefined;
  const to = ARROWS[name] ?? (typed ? undefined : WASD[name]);
  if (to) return { verb: 'MOVE', to };
  if (name === 'space' && !typed) return { verb: 'PICKUP' };
  if (name === 'return' || name === 'enter') {
    screen.typed = '';
    return typed ? parseCommand(typed) : undefined;
  }
  if (name === 'escape') screen.typed = '';
  else if (name === 'backspace') screen.typed = typed.slice(0, -1);
  else if (text && /^[ -~]$/.test(text)) screen.typed = (typed + text).slice(0, MAX_TYPED_LENGTH);
  return undefined;
}

/** Sends a command, and returns the message to show for it. */
async function perform(command: Command, link: Link, tracker: PositionTracker, snapshot: Snapshot): Promise<string> {
  switch (command.verb) {
    case 'MOVE':
      return (await tracker.move(command.to)) ? '' : 'FAIL: something is in the way.';
    case 'PICKUP':
      return tracker.pickUp();
    case 'HELLO':
      return link.ask('HELLO');
    case 'ID':
      return `You are raider ${await link.askNumber('ID')}.`;
    case 'LOOK':
      return `Your view is on the left: ${snapshot.view.join(' ')}`;
    case 'MAP':
      return describeMap(snapshot);
    default:
      return 'FAIL: this screen takes only the commands above.';
  }
}

/** Plays until the player quits or the connection ends, and then throws a `ConnectionEnded`. */
export async function playLive(
  link: Link,
  screen: ScreenState,
  input: ReadStream,
  output: WriteStream,
): Promise<never> {
  const tracker = new PositionTracker(link);
  const waiting: Command[] = [];
  let wakeUp = new AbortController();
  let lastKey = { name: '', at: 0 };
  let shown = '';
  let hasQuit = false;

  function draw(): void {
    const terminal = { columns: output.columns || 80, rows: output.rows || 24, hasColour: output.hasColors() };
    const frame = `\x1b[H${drawScreen(screen, terminal).join('\x1b[K\r\n')}\x1b[J`;
    if (frame !== shown) output.write(frame);
    shown = frame;
  }

  function redraw(): void {
    shown = '';
    draw();
  }

  function quit(): void {
    hasQuit = true;
    link.socket.destroy();
  }

  function onKey(text: string | undefined, key: Key): void {
    const command = readKey(screen, text, key);
    const isHeldKey = key.name === lastKey.name && performance.now() - lastKey.at < KEY_REPEAT_MS;
    lastKey = { name: key.name ?? '', at: performance.now() };
    const room = isHeldKey ? 1 : MAX_WAITING_COMMANDS;
    if (command?.verb === 'QUIT') quit();
    else if (command && screen.snapshot && waiting.length < room) waiting.push(command);
    if (command) wakeUp.abort();
    draw();
  }

  emitKeypressEvents(input);
  input.setRawMode(true).on('keypress', onKey).on('end', quit);
  output.on('resize', redraw).write(ENTER_SCREEN);
  process.on('SIGTERM', quit).on('SIGINT', quit);
  try {
    draw();
    for (;;) {
      // A team's target changes as raiders come and go.
      const target = await link.askNumber('WIN');
      screen.snapshot = await tracker.snapshot();
      screen.target = target;
      draw();
      wakeUp = new AbortController();
      if (waiting.length === 0) await sleep(REFRESH_MS, undefined, { signal: wakeUp.signal }).catch(() => {});
      const command = waiting.shift();
      if (command) screen.message = await perform(command, link, tracker, screen.snapshot);
    }
  } catch (error) {
    throw hasQuit ? new ConnectionEnded('You left the dungeon.', false) : error;
  } finally {
    process.off('SIGTERM', quit).off('SIGINT', quit);
    output.off('resize', redraw).write(LEAVE_SCREEN);
    input.off('keypress', onKey).off('end', quit).setRawMode(false);
  }
}
