// The terminal client: keys in, a live view out.
import { emitKeypressEvents, type Key } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ReadStream, WriteStream } from 'node:tty';
import type { Direction } from '../../games/dungeon/rules/grid.ts';
import { type Command, parseCommand } from '../commands.ts';
import { ConnectionEnded, type Link } from './link.ts';
import { describeMap, drawScreen, type ScreenState } from './screen.ts';
import { PositionTracker, type Snapshot } from './survey.ts';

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

/** No typed verb begins with W, A, S or D, so on an empty line those keys can move. */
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
      return 'FAIL: that is not a command.';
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
  process.on('SIGTERM', quit);
  try {
    draw();
    screen.target = await link.askNumber('WIN');
    for (;;) {
      screen.snapshot = await tracker.snapshot();
      draw();
      wakeUp = new AbortController();
      if (waiting.length === 0) await sleep(REFRESH_MS, undefined, { signal: wakeUp.signal }).catch(() => {});
      const command = waiting.shift();
      if (command) screen.message = await perform(command, link, tracker, screen.snapshot);
    }
  } catch (error) {
    throw hasQuit ? new ConnectionEnded('You left the dungeon.', false) : error;
  } finally {
    process.off('SIGTERM', quit);
    output.off('resize', redraw).write(LEAVE_SCREEN);
    input.off('keypress', onKey).off('end', quit).setRawMode(false);
  }
}
