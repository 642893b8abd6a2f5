// What one pretend member does in a channel: joins what is open, plays what is under way, and leaves when told.

import type { Message } from '../stand-in.ts';
import { choosing } from './choosing.ts';
import { hunting } from './hunting.ts';
import { raiding } from './raiding.ts';
import { buttonOn, buttonsOn, type Phrase } from './reading.ts';
import { takingTurns } from './spinning.ts';
import type { RestMs, Visitor, Way } from './visitor.ts';

const WAYS: readonly Way[] = [takingTurns, choosing, hunting, raiding];
const TAP_MS = 800;
/** Someone who is refused this often in a row is only watching. */
const MOST_REFUSALS = 3;
/** Private messages, of each member. */
const MOST_KEPT = 3;

const leave: Phrase = (t) => t.table.button.leave();
const yes: Phrase = (t) => t.common.yes();
const isNotice = ({ privateTo, embeds, components }: Message): boolean =>
  privateTo !== null && embeds.length + components.length === 0;

export interface Guest {
  play(): Promise<RestMs>;
  /** Leaves one game. Undefined once there is none left to leave. */
  leave(): Promise<RestMs>;
}

interface Memory {
  move?: (board: Message) => Promise<RestMs>;
  hasJoined?: boolean;
  hasLeft?: boolean;
  refusals: number;
}

export function welcome(visitor: Visitor): Guest {
  let memories = new Map<string, Memory>();

  /** Newest first, with what is remembered of each. All else is forgotten. */
  function boards(): [Message, Memory][] {
    const found = visitor
      .messages()
      .filter((message) => !message.privateTo && buttonsOn(message).length > 0)
      .map((board): [Message, Memory] => [board, memories.get(board.id) ?? { refusals: 0 }]);
    memories = new Map(found.map(([{ id }, memory]) => [id, memory]));
    return found.reverse();
  }

  /** A channel keeps only so many private messages, and theirs must not push out the person's. Counts those that go. */
  function dismiss(test: (message: Message, age: number) => boolean): number {
    const unwanted = visitor
      .messages()
      .filter(({ privateTo }) => privateTo)
      .reverse()
      .filter(test);
    for (const message of unwanted) visitor.dismiss(message);
    return unwanted.length;
  }

  async function join(board: Message, memory: Memory): Promise<RestMs> {
    const button = buttonOn(board, (t) => t.table.button.join());
    // A table that was full may yet make room, as when it becomes a party.
    if (!button) memory.refusals = 0;
    if (!button || memory.hasJoined || memory.refusals >= MOST_REFUSALS) return undefined;
    const { answered, message } = await visitor.press(board, button);
    if (message && isNotice(message)) memory.refusals += 1;
    else memory.hasJoined = answered;
    return TAP_MS;
  }

  async function playOn(board: Message, memory: Memory, way: Way): Promise<RestMs> {
    if (memory.refusals >= MOST_REFUSALS) return undefined;
    memory.move ??= way.begin(visitor);
    const restMs = await memory.move(board);
    const isRefused = dismiss(isNotice) > 0;
    if (restMs !== undefined) memory.refusals = isRefused ? memory.refusals + 1 : 0;
    return restMs;
  }

  /** Each button is looked for on the private answer to the one before. False if a press went unanswered. */
  async function pressThrough(message: Message, [face, ...rest]: Phrase[]): Promise<boolean> {
    const button = face && buttonOn(message, face);
    if (!button) return true;
    const { answered, message: answer } = await visitor.press(message, button);
    return answer?.privateTo ? pressThrough(answer, rest) : answered;
  }

  return {
    async play() {
      const seen = boards().map(([board, memory]) => ({ board, memory, way: WAYS.find((it) => it.recognises(board)) }));
      const isAnyUnderWay = seen.some(({ way }) => way);
      dismiss((_, age) => !isAnyUnderWay || age >= MOST_KEPT);
      // Joining comes first, or a busy round would keep a latecomer out of the next.
      for (const { board, memory, way } of seen.sort((a, b) => Number(!!a.way) - Number(!!b.way))) {
        const restMs = await (way ? playOn(board, memory, way) : join(board, memory));
        if (restMs !== undefined) return restMs;
      }
      return undefined;
    },

    async leave() {
      for (const [board, memory] of boards()) {
        const detour = WAYS.find((way) => way.recognises(board))?.leadsToLeave;
        if (memory.hasLeft || !buttonOn(board, detour ?? leave)) continue;
        memory.hasLeft = await pressThrough(board, detour ? [detour, leave, yes] : [leave, yes]);
        return 0;
      }
      dismiss(() => true);
      return undefined;
    },
  };
}
