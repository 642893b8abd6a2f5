// The messages that the page and its server exchange over the WebSocket.
import { z } from 'zod';
import type { Sounds } from '../watch/wire.ts';
import type { Choice, Command } from './stand-in/command-rules.ts';
import type { Channel, Guild, Member, Message, Modal, Role } from './stand-in/model.ts';

/** With the real person, the first fills a raid and the second a night. */
export const CROWD_SIZES = [24, 99] as const;

const name = z.string().max(100);
const value = z.string().max(6000);
const picks = z.array(name).max(25);
const optionValue = z.union([value, z.number(), z.boolean(), z.object({ filename: value, base64: z.string() })]);

export const pageRequest = z.object({
  ref: z.int(),
  action: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('view'), userId: name, channelId: name }),
    z.object({ kind: z.literal('run'), name, values: z.record(name, optionValue), focused: name.optional() }),
    z.object({ kind: z.literal('press'), messageId: name, customId: name }),
    z.object({ kind: z.literal('select'), messageId: name, customId: name, picks }),
    z.object({ kind: z.literal('submit'), values: z.record(name, z.union([value, picks])) }),
    z.object({ kind: z.literal('dismiss'), messageId: name }),
    z.object({ kind: z.literal('lag'), on: z.boolean() }),
    z.object({ kind: z.literal('crowd'), on: z.boolean() }),
    z.object({ kind: z.literal('crowdSize'), size: z.literal(CROWD_SIZES) }),
    z.object({ kind: z.literal('chat'), on: z.boolean() }),
    z.object({ kind: z.literal('skipDay') }),
    z.object({ kind: z.literal('language'), ofId: name, language: name }),
  ]),
});

export type Action = z.infer<typeof pageRequest>['action'];
export type WireValue = z.infer<typeof optionValue>;

export interface Result {
  /** Why it could not be sent to the bot. */
  readonly refusal?: string;
  readonly unanswered?: boolean;
  readonly modal?: Modal;
  readonly choices?: readonly Choice[];
}

export interface PageFile {
  readonly url: string;
  readonly filename: string;
  readonly description: string | null;
  readonly byteCount: number;
  readonly isImage: boolean;
  /** Known for PNGs, so that the page can hold their place while they load. */
  readonly size: { width: number; height: number } | null;
  readonly inEmbed: boolean;
}

export interface PageMessage extends Omit<Message, 'files'> {
  readonly files: readonly PageFile[];
}

/** The pretend server, with its channels and members. */
export interface DemoServer {
  readonly botName: string;
  readonly guild: Guild;
  readonly channels: readonly (Channel & { topic: string })[];
  /** The members that a tab can play as. */
  readonly members: readonly Member[];
  /** The members that play by themselves. */
  readonly crowd?: readonly Member[];
}

/** What can change while the playground runs, and is the same in every tab. */
export interface SharedState {
  readonly lag: boolean;
  /** The channels that the crowd is in, or null where there is no crowd to call. */
  readonly crowdIn: readonly string[] | null;
  /** How many of the pretend members come, and how many can. */
  readonly crowdSize: number;
  readonly crowdSizes: readonly number[];
  /** The channels where they chat. */
  readonly chatIn: readonly string[];
  readonly canSkip: boolean;
  /** The languages that have a catalogue. */
  readonly languages: readonly string[];
  /** By the id of a member, or of the server. */
  readonly languageOf: Readonly<Record<string, string>>;
  /** Without `@everyone`. The bot may add one. */
  readonly roles: readonly Role[];
  /** The ids of each member's roles. */
  readonly rolesOf: Readonly<Record<string, readonly string[]>>;
}

export type ServerEvent =
  | { kind: 'demo'; demo: DemoServer }
  | { kind: 'shared'; shared: SharedState }
  | { kind: 'view'; userId: string; channelId: string; messages: PageMessage[]; commands: Command[] }
  | { kind: 'message'; message: PageMessage }
  | { kind: 'deleted'; messageId: string }
  | { kind: 'unread'; channelId: string }
  | { kind: 'sounds'; cues: Sounds['cues'] }
  | { kind: 'result'; ref: number; result: Result };

/** Each event carries the time, since the playground's clock differs from the browser's. */
export type TimedEvent = ServerEvent & { now: number };
