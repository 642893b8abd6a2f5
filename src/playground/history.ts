// Saves the playground's messages and members' roles in a file, so that boards and their buttons survive a restart.
import { existsSync, readFileSync, renameSync, statSync } from 'node:fs';
import { MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { writePrivateFile } from '../runtime/private-files.ts';
import { roleIdsByMember } from './demo-server.ts';
import { actionRows, embeds, snowflake } from './stand-in/message-rules.ts';
import type { Message, Role, StandIn } from './stand-in.ts';
import type { DemoServer } from './wire.ts';

const version = 1;
const maxCharacters = 8_000_000;
const saveDelayMs = 1000;

const time = z.number().min(0).max(8e15);
const savedFile = z.object({
  id: snowflake,
  filename: z.string(),
  contentType: z.string().regex(/^[ -~]+$/),
  description: z.string().nullable(),
  bytes: z.string().transform((base64) => Buffer.from(base64, 'base64')),
});
const savedMessage = z.object({
  id: snowflake,
  channelId: snowflake,
  content: z.string(),
  embeds,
  components: actionRows,
  files: z.array(savedFile),
  flags: z.int(),
  privateTo: snowflake.nullable(),
  pinged: z.array(z.string()),
  mentioned: z.array(z.string()),
  createdAt: time,
  editedAt: time.nullable(),
  edits: z.int(),
  interaction: z.object({ id: snowflake, type: z.int(), userId: snowflake, command: z.string().nullable() }).nullable(),
});
const savedHistory = z.object({
  version: z.literal(version),
  messages: z.array(savedMessage),
  roles: z.record(snowflake, z.array(snowflake)).default({}),
  addedRoles: z.array(z.object({ id: snowflake, name: z.string(), color: z.int() })).default([]),
});
const EMPTY: History = { messages: [], roles: {}, addedRoles: [] };

interface History {
  readonly messages: Message[];
  /** Those that the bot has created. */
  readonly addedRoles: Pick<Role, 'id' | 'name' | 'color'>[];
  /** Role ids by member. */
  readonly roles: Record<string, string[]>;
}

function load(path: string): History {
  if (!existsSync(path)) return EMPTY;
  if (!statSync(path).isFile()) throw new Error(`The playground keeps its messages in ${path}, which is not a file.`);
  try {
    return savedHistory.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    const aside = `${path}.damaged-${Date.now()}`;
    renameSync(path, aside);
    console.warn(`The playground could not read its old messages, and moved them to ${aside}.`);
    return EMPTY;
  }
}

function toJson(message: Message): string {
  const files = message.files.map((file) => ({ ...file, bytes: Buffer.from(file.bytes).toString('base64') }));
  return JSON.stringify({ ...message, files });
}

/** The most recently touched messages that fit. */
function save(path: string, { messages, roles, addedRoles }: History): void {
  let charactersLeft = maxCharacters;
  const kept: string[] = [];
  for (const message of [...messages].reverse()) {
    const json = toJson(message);
    if (json.length > charactersLeft || message.flags & MessageFlags.Loading) continue;
    charactersLeft -= json.length;
    kept.unshift(json);
  }
  writePrivateFile(
    path,
    `${JSON.stringify({ version, roles, addedRoles }).slice(0, -1)},"messages":[${kept.join(',')}]}`,
  );
}

/** Restores the saved messages and saves each change. The function returned stops that, after a last save. */
export function keepHistory(discord: StandIn, demo: Required<DemoServer>, path: string): () => void {
  const { guild, channels, members } = demo;
  const saved = load(path);
  const builtInIds = discord.roles(guild).map(({ id }) => id);
  for (const role of saved.addedRoles) discord.addRole(guild, role);
  for (const { id } of [...members, ...demo.crowd]) {
    for (const role of discord.roles(guild)) if (saved.roles[id]?.includes(role.id)) discord.giveRole(guild, id, role);
  }
  const restored = saved.messages.filter(({ channelId }) => channels.some(({ id }) => id === channelId));
  const byLastTouch = new Map<string, Message>();
  let timer: NodeJS.Timeout | undefined;
  let warned = false;
  const flush = (): void => {
    clearTimeout(timer);
    timer = undefined;
    try {
      const addedRoles = discord.roles(guild).filter(({ id }) => !builtInIds.includes(id));
      save(path, { messages: [...byLastTouch.values()], roles: roleIdsByMember(discord, demo), addedRoles });
    } catch (error) {
      if (!warned) console.warn(`The playground cannot save its messages, so a restart will clear them. ${error}`);
      warned = true;
    }
  };
  const saveSoon = (): void => {
    timer ??= setTimeout(flush, saveDelayMs);
  };
  const stopWatchingRoles = discord.onRoles(saveSoon);
  const stopListening = discord.onMessage(({ kind, message }) => {
    // The crowd does not come back after a restart, so its chat and private messages are not worth saving.
    if (message.authorId || (message.privateTo && !members.some(({ id }) => id === message.privateTo))) return;
    byLastTouch.delete(message.id);
    if (kind !== 'delete') byLastTouch.set(message.id, message);
    saveSoon();
  });
  for (const message of restored) discord.restoreMessage(message);
  return () => {
    stopListening();
    stopWatchingRoles();
    if (timer) flush();
  };
}
