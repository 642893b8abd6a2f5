// What the page and its server say to each other over the WebSocket.
import { z } from 'zod';
import type { Choice, Command } from './stand-in/command-rules.ts';
import type { Channel, Guild, Member, Message, Modal, Role } from './stand-in/model.ts';

const name = z.string().max(100);
const value = z.string().max(6000);
const picks = z.array(name).max(25);
const optionValue = z.union([value, z.number(), z.boolean(), z.object({ filename: value, base64: z.string() })]);

export const pageRequest = z.object({
  ref: z.int(),
  ask: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('view'), userId: name, channelId: name }),
    z.object({ kind: z.literal('run'), name, values: z.record(name, optionValue), focused: name.optional() }),
    z.object({ kind: z.literal('press'), messageId: name, customId: name }),
    z.object({ kind: z.literal('select'), messageId: name, customId: name, picks }),
    z.object({ kind: z.literal('submit'), values: z.record(name, z.union([value, picks])) }),
    z.object({ kind: z.literal('dismiss'), messageId: name }),
    z.object({ kind: z.literal('lag'), on: z.boolean() }),
    z.object({ kind: z.literal('crowd'), on: z.boolean() }),
    z.object({ kind: z.literal('skipDay') }),
    z.object({ kind: z.literal('language'), ofId: name, language: name }),
  ]),
});

export type Ask = z.infer<typeof pageRequest>['ask'];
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

export interface Cast {
  readonly botName: string;
  readonly guild: Guild;
  readonly channels: readonly (Channel & { topic: string })[];
  /** Those whom a tab can play as. */
  readonly members: readonly Member[];
  /** Those who play by themselves. */
  readonly crowd?: readonly Member[];
  /** Highest first. */
  readonly roles?: readonly Role[];
}

/** What can change while the playground runs, and is the same in every tab. */
export interface Switches {
  readonly lag: boolean;
  /** The channels that the crowd is in, or null where there is no crowd to call. */
  readonly crowdIn: readonly string[] | null;
  readonly canSkip: boolean;
  /** Those that have a catalogue. */
  readonly languages: readonly string[];
  /** By the id of a member, or of the server. */
  readonly languageOf: Readonly<Record<string, string>>;
  /** The ids of each member's roles. */
  readonly rolesOf: Readonly<Record<string, readonly string[]>>;
}

export type News =
  | { kind: 'cast'; cast: Cast }
  | { kind: 'switches'; switches: Switches }
  | { kind: 'view'; userId: string; channelId: string; messages: PageMessage[]; commands: Command[] }
  | { kind: 'message'; message: PageMessage }
  | { kind: 'deleted'; messageId: string }
  | { kind: 'unread'; channelId: string }
  | { kind: 'result'; ref: number; result: Result };

/** Each piece of news says what time it is, since the playground's clock is not the browser's. */
export type DatedNews = News & { now: number };
