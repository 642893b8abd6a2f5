// Work for the bot's route in bulk, written straight into a database: boards with no token, pings, deletions and roles.
import { REST } from '@discordjs/rest';
import { type APIMessage, Routes } from 'discord.js';
import { openDatabase } from '../../src/db/open.ts';
import { syncRolesSoon } from '../../src/db/rituals.ts';
import type { SessionRow } from '../../src/db/sessions.ts';
import { createStore, type Store } from '../../src/db/store.ts';
import { chutes } from '../../src/games/chutes/game.ts';
import { games } from '../../src/games/list.ts';
import type { LoggedRequest, StandIn } from '../../src/playground/stand-in.ts';
import { Referee } from '../../src/referee/referee.ts';
import { toRow } from '../../src/referee/session.ts';
import { createLog } from '../../src/runtime/log.ts';

const TEXT_ONLY = { view: true, send: true, embed: true, attach: false };
const CHANNELS_A_SERVER = 100;
const LOCK_WAIT_MS = 5000;
const HOUR_MS = 3_600_000;

export interface Posted {
  scope: string;
  channelId: string;
  messageId: string;
}

/** Only a table with two people has deadlines and turn pings. */
function tableInPlay(hasGuest: boolean): SessionRow {
  const store = createStore(openDatabase(':memory:', games));
  const referee = new Referee({ store, games, now: Date.now, log: createLog('error') });
  const [place, host] = [
    { scope: '1', channelId: '2' },
    { id: '3', name: 'Ann' },
  ];
  referee.start({ game: chutes, options: chutes.defaultOptions, place, host });
  if (hasGuest) referee.act({ sessionId: 1, player: { id: '4', name: 'Bob' }, action: { do: 'join' } });
  const verdict = referee.act({ sessionId: 1, player: host, action: { do: 'start' } });
  store.db.close();
  if (verdict.kind !== 'played') throw new Error('The table did not start');
  return toRow(verdict.session);
}

/** Messages of the bot's, each in a channel of its own. */
export async function postMessages(discord: StandIn, count: number): Promise<Posted[]> {
  const options = {
    api: discord.apiUrl,
    globalRequestsPerSecond: Infinity,
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  };
  const rest = new REST(options).setToken(discord.token);
  const { rateLimits } = discord.settings;
  discord.settings.rateLimits = false;
  const posted: Posted[] = [];
  while (posted.length < count) {
    const guild = discord.addGuild();
    const channels = Array.from({ length: Math.min(CHANNELS_A_SERVER, count - posted.length) }, () =>
      discord.addChannel(guild),
    );
    const posts = channels.map(async ({ id: channelId }) => {
      const { id } = (await rest.post(Routes.channelMessages(channelId), { body: { content: '…' } })) as APIMessage;
      return { scope: guild.id, channelId, messageId: id };
    });
    posted.push(...(await Promise.all(posts)));
  }
  discord.settings.rateLimits = rateLimits;
  return posted;
}

export class Backlog {
  readonly store: Store;

  constructor(databasePath: string) {
    this.store = createStore(openDatabase(databasePath, games), LOCK_WAIT_MS);
  }

  /** Tables whose clocks stand still until they are stirred. Gives their ids. */
  addBoards(messages: Posted[], turnPings = false): number[] {
    const { sessions, boards, servers } = this.store;
    const table = tableInPlay(turnPings);
    return this.store.transaction(() =>
      messages.map(({ scope, channelId, messageId }) => {
        servers.changeSettings(scope, { turnPings });
        const id = sessions.insert({
          ...table,
          scope,
          channelId,
          savedAt: HOUR_MS,
          actedAt: HOUR_MS,
          dueAt: null,
        });
        boards.save({ ...boards.get(id), messageId, abilities: TEXT_ONLY, shownVersion: table.version });
        return id;
      }),
    );
  }

  /** Has the bot save each of them, which leaves its board behind. One that expires also loses its ping. */
  stir(sessionIds: number[], { expire = false } = {}): void {
    const sql = 'UPDATE sessions SET due_at = 0, acted_at = ? WHERE id IN (SELECT value FROM json_each(?))';
    this.store.db.prepare(sql).run(expire ? -1000 * HOUR_MS : HOUR_MS, JSON.stringify(sessionIds));
  }

  addDeletions(messages: Posted[]): void {
    const { boards, outbox } = this.store;
    this.store.transaction(() => {
      for (const message of messages) outbox.addDeletion({ ...boards.get(0), ...message });
    });
  }

  /** Servers that each owe the taking back of a champion's role. */
  addRituals(discord: StandIn, count: number): void {
    const { servers, rituals, champions } = this.store;
    const owed = Array.from({ length: count }, () => {
      const guild = discord.addGuild();
      discord.allowBot(guild, ['ManageRoles']);
      const [member, role] = [discord.addMember(guild, { name: 'Ann' }), discord.addRole(guild, { name: 'Champion' })];
      return { guild, member, role };
    });
    this.store.transaction(() => {
      for (const { guild, member, role } of owed) {
        servers.register(guild.id);
        rituals.create(guild.id, 0, Date.now() + HOUR_MS);
        champions.put({ scope: guild.id, userId: member.id, roleId: role.id, status: 'leaving' });
        syncRolesSoon(this.store.outbox, guild.id);
      }
    });
  }
}

/** Lag at its worst: whatever the bot's route carries for a while arrives all at once. Gives what was held, and until when. */
export async function bunch(discord: StandIn, during: () => Promise<unknown>): Promise<Map<LoggedRequest, number>> {
  const held: LoggedRequest[] = [];
  const fault = discord.fault({
    on: (request) => request.authorized && held.push(request) > 0,
    times: Infinity,
    hold: true,
  });
  await during();
  fault.release();
  const releasedAt = Date.now();
  return new Map(held.map((request) => [request, releasedAt]));
}

/** The most requests with the bot's token that took effect in any one second. */
export function busiestSecond(requests: readonly LoggedRequest[], heldUntil: Map<LoggedRequest, number>): number {
  const times = requests.filter(({ authorized }) => authorized).map((request) => heldUntil.get(request) ?? request.at);
  return Math.max(0, ...times.map((from) => times.filter((at) => at >= from && at < from + 1000).length));
}
