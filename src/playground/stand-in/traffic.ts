// What the stand-in keeps about the bot's requests, connections and interactions.
import type { InteractionType } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import type { Answer, Upload } from './model.ts';

export type RouteName =
  | 'callback'
  | 'followUp'
  | 'tokenGet'
  | 'tokenEdit'
  | 'tokenDelete'
  | 'channelSend'
  | 'channelGet'
  | 'channelEdit'
  | 'channelDelete'
  | 'channelHistory'
  | 'getChannel'
  | 'getGuild'
  | 'getGuildChannels'
  | 'getMember'
  | 'listGuilds'
  | 'openDm'
  | 'createRole'
  | 'giveRole'
  | 'takeRole'
  | 'listEvents'
  | 'createEvent'
  | 'deleteEvent'
  | 'getCommands'
  | 'putCommands'
  | 'gateway'
  | 'application'
  | 'user'
  | 'cdn'
  | 'unknown';

export interface LoggedRequest {
  readonly route: RouteName;
  readonly method: string;
  /** Without `/api/v10` and the query, and with `@original` spelt out. */
  readonly path: string;
  readonly query: string;
  readonly authorized: boolean;
  readonly at: number;
  body: unknown;
  files: readonly { filename: string; size: number }[];
  /** Null until it is answered, and 0 if the connection was reset. */
  status: number | null;
  code: number | null;
  /** Whether a test's fault touched it. */
  faulted: boolean;
}

export interface Reply {
  readonly status: number;
  readonly body?: object;
  readonly code?: number;
  readonly headers?: Record<string, string>;
}

/** A `files[n]` part; `slot` is its n. */
export interface FilePart extends Upload {
  readonly slot: string;
}

export interface FaultPlan {
  /** A route's name or several, a pattern for `METHOD /path`, or a predicate. Every request, if left out. */
  readonly on?: RouteName | readonly RouteName[] | RegExp | ((request: LoggedRequest) => boolean);
  /** 1 unless told, and may be Infinity. */
  readonly times?: number;
  /** Whether it strikes before the request takes effect (the default) or after. */
  readonly when?: 'before' | 'after';
  /** Real time. */
  readonly delayMs?: number;
  /** Waits for `release()`. */
  readonly hold?: boolean;
  readonly fail?: { readonly status: number; readonly code?: number };
  readonly rateLimit?: { readonly retryAfterMs: number; readonly global?: boolean };
  /** Cloudflare's block (403) or ban (429): a page of HTML, with no code and no `Retry-After`. */
  readonly cloudflare?: 403 | 429;
  readonly reset?: boolean;
}

export interface Fault {
  readonly plan: FaultPlan;
  hits: number;
  /** Resolves when it first strikes. */
  readonly struck: Promise<LoggedRequest>;
  /** Lets held requests go on, and switches the fault off. */
  release(): void;
  /** Waits as planned, then gives the reply that replaces the real one, if any. */
  strike(request: LoggedRequest): Promise<Reply | undefined>;
}

export interface Bucket {
  used: number;
  readonly resetAt: number;
}

export interface Session {
  readonly id: string;
  readonly intents: number;
  readonly shard: readonly [id: number, count: number];
  socket: WebSocket | null;
  sequence: number;
  /** The newest frames, ending with number `sequence`. */
  readonly backlog: string[];
  resumableUntil: number;
}

export interface Interaction {
  readonly id: string;
  readonly type: InteractionType;
  readonly userId: string;
  readonly command: string | null;
  readonly channelId: string;
  /** The message whose component was used. */
  readonly sourceId: string | null;
  /** For autocomplete, the type of the focused option. */
  readonly focusedType: number | null;
  readonly createdAt: number;
  callbackType: number | null;
  originalId: string | null;
  followUps: number;
  /** A fault or a missing connection got in its way, so a late or second answer is not held against the bot. */
  excused: boolean;
  settle: ((answer: Answer) => void) | null;
}
