// Everything that one stand-in remembers.
import { randomBytes } from 'node:crypto';
import type { Command } from './command-rules.ts';
import { NotPossible } from './errors.ts';
import type {
  Channel,
  Guild,
  GuildEvent,
  Lag,
  Locale,
  Member,
  Message,
  MessageChange,
  Role,
  StoredFile,
  User,
  Violation,
} from './model.ts';
import type { Bucket, Fault, Interaction, LoggedRequest, Session } from './traffic.ts';
import { checkUplink, SimulatedUplink, type UplinkSettings } from './uplink.ts';

/** Read at each use, so a test can change them while the stand-in runs. */
export interface Settings {
  /** The clock for ids, deadlines, token expiry, rate limits and the age of messages. */
  now: () => number;
  token: string;
  botName: string;
  rateLimits: boolean;
  logRequests: boolean;
  /** Messages kept per channel: the bot's public ones and chat are counted apart, and private ones get a few more for each member. The longest untouched go first. */
  historyLimit: number;
  /** The count that `/gateway/bot` recommends. Identifying with fewer closes with 4011. */
  shards: number;
  identifiesPerDay: number;
  maxConcurrency: number;
  heartbeatIntervalMs: number;
  /** So many of the next handshakes with the gateway get a 503. */
  refusedHandshakes: number;
  /** `unavailable` answers 503, and `silent` connects and says nothing. The main address stays well. */
  resumeAddress: 'well' | 'unavailable' | 'silent';
  /** Such as `https://discord.test`, where a test reaches the stand-in through a proxy or TLS of its own. */
  publicOrigin: string | null;
  /** What the portal's Add App link asks for. */
  installScopes: string[];
  /** Whether the portal lets people add the application to their own accounts. */
  userInstall: boolean;
  /** From the portal's General Information page. */
  privacyPolicyUrl: string | null;
  /** Set where the application belongs to a team: the id of the team's owner. */
  teamOwnerId: string | null;
  /** Nobody takes a direct message that the bot begins. */
  refusesDms: boolean;
  /** Servers require two-factor authentication for managing roles, and the application's owner lacks it. */
  lacksTwoFactor: boolean;
  /** Without Embed Links, a write succeeds with its embeds left out, where it would otherwise fail. */
  dropsEmbeds: boolean;
  /** While set, the gateway carries no interactions. */
  interactionsEndpointUrl: string | null;
  /** What interactions give as their `attachment_size_limit`. */
  maxFileBytes: number;
  /** Makes every interaction reply private, whatever the bot asked for. */
  forcePrivate: boolean;
  /** Real time added between a person's action and its answer taking effect. */
  lag: Lag | null;
  /** A narrow or distant line between the bot and Discord, in real time. */
  uplink?: UplinkSettings | null;
}

export interface RoleState extends Role {
  position: number;
  permissions: bigint;
}

export interface MemberState extends Member {
  /** Without `@everyone`. */
  readonly roles: Set<RoleState>;
}

export interface GuildState extends Guild {
  locale?: Locale;
  readonly members: Map<string, MemberState>;
  /** `@everyone` has the server's own id. */
  readonly roles: Map<string, RoleState>;
  readonly botRole: RoleState;
  readonly channels: Set<ChannelState>;
  /** Those that the bot has made. */
  readonly events: Map<string, GuildEvent>;
  /**
   * `commandsOnly` is an install without the `bot` scope: interactions come, and the bot is no member. `absent` has no
   * install at all, so only a member's own brings the commands.
   */
  presence: 'joined' | 'outage' | 'removed' | 'commandsOnly' | 'absent';
}

export interface ChannelState extends Channel {
  deniedToBot: bigint;
  /** What roles may do here besides, by their ids. */
  readonly allowedToRoles: Map<string, bigint>;
  /** Discord does not mend it when that message is deleted. */
  lastMessageId: string | null;
  archived: boolean;
  locked: boolean;
  /** Message ids, the longest untouched first. */
  readonly publicIds: Set<string>;
  readonly privateIds: Set<string>;
  readonly chatIds: Set<string>;
}

export interface State {
  readonly settings: Settings;
  /** `127.0.0.1:PORT`, once listening. */
  host: string;
  readonly users: Map<string, User>;
  /** Ids of those who have link previews off, and so see no embed. */
  readonly withoutPreviews: Set<string>;
  /** Ids of those who have added the application to their own accounts. */
  readonly installerIds: Set<string>;
  readonly guilds: Map<string, GuildState>;
  readonly channels: Map<string, ChannelState>;
  readonly messages: Map<string, Message>;
  readonly files: Map<string, StoredFile>;
  /** Ids of the files that people attached to commands, oldest first. */
  readonly userFileIds: Set<string>;
  readonly nonces: Map<string, { messageId: string; expiresAt: number }>;
  /** By guild id, or `global`. */
  readonly commands: Map<string, Command[]>;
  /** By token, oldest first. */
  readonly interactions: Map<string, Interaction>;
  readonly unanswered: Set<Interaction>;
  readonly sessions: Map<string, Session>;
  readonly buckets: Map<string, Bucket>;
  readonly faults: Set<Fault>;
  readonly uplink: SimulatedUplink;
  readonly requests: LoggedRequest[];
  readonly violations: Violation[];
  readonly messageListeners: Set<(change: MessageChange) => void>;
  readonly commandListeners: Set<() => void>;
  readonly roleListeners: Set<() => void>;
  readonly counts: { identifies: number; resumes: number };
}

export const applicationId = '1000000000000000001';
export const moderatorRoleId = '1000000000000000002';
export const ownerId = '1000000000000000003';
export const botRoleId = '1000000000000000004';
const maxRecords = 50_000;

export function createState(settings: Partial<Settings>): State {
  if (settings.uplink) checkUplink(settings.uplink);
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  return {
    settings: {
      now: Date.now,
      token: [Buffer.from(applicationId), randomBytes(4), randomBytes(27)]
        .map((it) => it.toString('base64url'))
        .join('.'),
      botName: 'Goldhall',
      rateLimits: true,
      logRequests: true,
      historyLimit: 200,
      shards: 1,
      identifiesPerDay: 1000,
      maxConcurrency: 1000,
      heartbeatIntervalMs: 41_250,
      refusedHandshakes: 0,
      resumeAddress: 'well',
      publicOrigin: null,
      installScopes: ['applications.commands', 'bot'],
      userInstall: false,
      privacyPolicyUrl: null,
      teamOwnerId: null,
      refusesDms: false,
      lacksTwoFactor: false,
      dropsEmbeds: false,
      interactionsEndpointUrl: null,
      maxFileBytes: 10 * 1024 * 1024,
      forcePrivate: false,
      lag: null,
      ...Object.fromEntries(given),
    },
    host: '',
    users: new Map(),
    withoutPreviews: new Set(),
    installerIds: new Set(),
    guilds: new Map(),
    channels: new Map(),
    messages: new Map(),
    files: new Map(),
    userFileIds: new Set(),
    nonces: new Map(),
    commands: new Map(),
    interactions: new Map(),
    unanswered: new Set(),
    sessions: new Map(),
    buckets: new Map(),
    faults: new Set(),
    uplink: new SimulatedUplink(),
    requests: [],
    violations: [],
    messageListeners: new Set(),
    commandListeners: new Set(),
    roleListeners: new Set(),
    counts: { identifies: 0, resumes: 0 },
  };
}

/** Appends to a list of records, forgetting the older half when it is full. */
export function record<T>(list: T[], entry: T): void {
  if (list.push(entry) > maxRecords) list.splice(0, maxRecords / 2);
}

export type Ref = string | { readonly id: string };

export function idOf(ref: Ref): string {
  return typeof ref === 'string' ? ref : ref.id;
}

export function find<T>(map: ReadonlyMap<string, T>, ref: Ref, noun: string): T {
  const found = map.get(idOf(ref));
  if (!found) throw new NotPossible(`That ${noun} does not exist (${idOf(ref)}).`);
  return found;
}

export function originOf({ settings, host }: State): string {
  return settings.publicOrigin ?? `http://${host}`;
}

export function hasBot({ presence }: GuildState): boolean {
  return presence === 'joined' || presence === 'outage';
}

export function guildOf(state: State, channel: Channel): GuildState | undefined {
  return channel.guildId ? state.guilds.get(channel.guildId) : undefined;
}

/** Whether only somebody's own install brings the application to this channel. */
export function needsUserInstall(state: State, channel: Channel): boolean {
  return channel.friendIds !== undefined || guildOf(state, channel)?.presence === 'absent';
}

/** An interaction's `authorizing_integration_owners`. Someone who only presses a button need not be the installer. */
export function installOwners(state: State, channel: Channel | undefined, userId: string): { 0?: string; 1?: string } {
  const own = state.installerIds.has(userId) ? userId : undefined;
  if (!channel || !needsUserInstall(state, channel)) return { 0: channel?.guildId ?? '0', ...(own && { 1: own }) };
  const presentIds = channel.friendIds ?? [...(guildOf(state, channel)?.members.keys() ?? [])];
  return { 1: own ?? presentIds.find((id) => state.installerIds.has(id)) ?? userId };
}

export function dmOf(state: State, userId: string): ChannelState | undefined {
  return [...state.channels.values()].find(({ recipientId }) => recipientId === userId);
}

/** Half of the lag falls on the way to the bot, and half on the way back. */
export function oneWayLagMs({ settings: { lag } }: State): number {
  return lag ? (lag.minMs + Math.random() * (lag.maxMs - lag.minMs)) / 2 : 0;
}
