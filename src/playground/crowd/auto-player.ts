// Plays as one pretend member in a channel: joins open tables, plays running games, and leaves when told to.
import { english } from '../../language/catalogues.ts';
import type { Message } from '../stand-in.ts';
import { chutesPartyStrategy, chutesTurnsStrategy } from './chutes.ts';
import { dungeonStrategy, heatStrategy } from './dungeon.ts';
import { goldRaceStrategy } from './gold.ts';
import type { DelayMs, MemberClient, Strategy } from './member-client.ts';
import { buttonOn, buttonsOn, type Phrase } from './reading.ts';

const STRATEGIES: readonly Strategy[] = [
  chutesTurnsStrategy,
  chutesPartyStrategy,
  goldRaceStrategy,
  dungeonStrategy,
  heatStrategy,
];
const TAP_MS = 800;
/** After this many refusals in a row, a member stops trying to join or play that game. */
const MAX_REFUSALS = 3;
/** How many private messages each member keeps. */
const MAX_PRIVATE_MESSAGES = 3;

const leave: Phrase = (t) => t.table.button.leave();
const yes: Phrase = (t) => t.common.yes();
const isNotice = ({ privateTo, embeds, components }: Message): boolean =>
  privateTo !== null && embeds.length + components.length === 0;

const [QUEUED = ''] = english.table.refusal.queued({ place: 0 }).split('0');
const isWelcome = ({ content }: Message): boolean =>
  content === english.table.refusal.seatedInCrowd() || content.startsWith(QUEUED);

/** A board that has been posted again is still the same game, which its buttons' ids show. */
function gameOf(board: Message): string {
  return buttonsOn(board).flatMap(({ custom_id: id }) => id?.match(/^\w+:(\d+)/)?.[1] ?? [])[0] ?? board.id;
}

export interface AutoPlayer {
  play(): Promise<DelayMs>;
  /** Leaves one game. Undefined once there is none left to leave. */
  leave(): Promise<DelayMs>;
}

interface Memory {
  move?: (board: Message) => Promise<DelayMs>;
  hasJoined?: boolean;
  hasLeft?: boolean;
  refusals: number;
}

export function createAutoPlayer(client: MemberClient): AutoPlayer {
  let memories = new Map<string, Memory>();

  /** The boards in the channel, newest first, each with its memory. Memories of boards that are gone are dropped. */
  function boards(): [Message, Memory][] {
    const shown = client.messages().filter((message) => !message.privateTo && buttonsOn(message).length > 0);
    const newest = new Map(shown.map((board) => [gameOf(board), board]));
    const before = memories;
    memories = new Map();
    return [...newest].reverse().map(([game, board]) => {
      const memory = before.get(game) ?? { refusals: 0 };
      memories.set(game, memory);
      return [board, memory];
    });
  }

  /**
   * Dismisses the private messages that pass the test, and returns how many. A channel keeps only so many, and the
   * crowd's must not push out the real person's.
   */
  function dismiss(test: (message: Message, age: number) => boolean): number {
    const unwanted = client
      .messages()
      .filter(({ privateTo }) => privateTo)
      .reverse()
      .filter(test);
    for (const message of unwanted) client.dismiss(message);
    return unwanted.length;
  }

  async function join(board: Message, memory: Memory): Promise<DelayMs> {
    const signUp = buttonOn(board, (t) => t.schedule.inButton());
    const button = signUp ?? buttonOn(board, (t) => t.table.button.join());
    // A night's board is the way into its next heats too.
    memory.move = undefined;
    // A table that was full may yet make room, as when it becomes a party.
    if (!button) memory.refusals = 0;
    if (!button || memory.hasJoined || memory.refusals >= MAX_REFUSALS) return undefined;
    const { answered, message } = await client.press(board, button);
    if (message && isNotice(message) && !isWelcome(message) && !signUp) memory.refusals += 1;
    else memory.hasJoined = answered;
    return TAP_MS;
  }

  async function playOn(board: Message, memory: Memory, strategy: Strategy): Promise<DelayMs> {
    if (memory.refusals >= MAX_REFUSALS) return undefined;
    memory.move ??= strategy.begin(client);
    const delayMs = await memory.move(board);
    const isRefused = dismiss(isNotice) > 0;
    if (delayMs !== undefined) memory.refusals = isRefused ? memory.refusals + 1 : 0;
    return delayMs;
  }

  /** Presses each button in turn, on the private answer to the press before. False if a press went unanswered. */
  async function pressThrough(message: Message, [face, ...rest]: Phrase[]): Promise<boolean> {
    const button = face && buttonOn(message, face);
    if (!button) return true;
    const { answered, message: answer } = await client.press(message, button);
    return answer?.privateTo ? pressThrough(answer, rest) : answered;
  }

  return {
    async play() {
      const seen = boards().map(([board, memory]) => ({
        board,
        memory,
        strategy: STRATEGIES.find((it) => it.recognises(board)),
      }));
      const isAnyUnderWay = seen.some(({ strategy }) => strategy);
      dismiss((_, age) => !isAnyUnderWay || age >= MAX_PRIVATE_MESSAGES);
      // Joining comes first, or a busy round would keep a latecomer out of the next.
      for (const { board, memory, strategy } of seen.sort((a, b) => Number(!!a.strategy) - Number(!!b.strategy))) {
        const delayMs = await (strategy ? playOn(board, memory, strategy) : join(board, memory));
        if (delayMs !== undefined) return delayMs;
      }
      return undefined;
    },

    async leave() {
      for (const [board, memory] of boards()) {
        const detour = STRATEGIES.find((strategy) => strategy.recognises(board))?.leadsToLeave;
        if (memory.hasLeft || !buttonOn(board, detour ?? leave)) continue;
        memory.hasLeft = await pressThrough(board, detour ? [detour, leave, yes] : [leave, yes]);
        return 0;
      }
      dismiss(() => true);
      return undefined;
    },
  };
}
