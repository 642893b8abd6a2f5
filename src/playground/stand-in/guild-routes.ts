// The routes under /guilds: reading a server, making a role, and giving and taking one.
import { PermissionFlagsBits as Bits } from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, parseBody } from './errors.ts';
import { botMemberPayload, channelPayload, guildSummary, memberPayload, rolePayload, userPayload } from './payloads.ts';
import { everyoneBits, isHiddenFromBot } from './permissions.ts';
import type { Call } from './request.ts';
import { highestFirst, putRole, setHeld } from './roles.ts';
import { snowflakeAt } from './snowflake.ts';
import { applicationId, type GuildState, hasBot, type MemberState, type State } from './state.ts';
import type { Reply } from './traffic.ts';

const mostRoles = 250;
const newRole = z.strictObject({
  name: z.string().max(100).default('new role'),
  colors: z.object({ primary_color: z.int().min(0).max(0xffffff) }).optional(),
  permissions: z.string().regex(/^\d+$/).default(String(everyoneBits)),
});

export function joinedGuild(state: State, { params: [id = ''] }: Call): GuildState {
  const guild = state.guilds.get(id);
  if (!guild || !hasBot(guild)) throw new ApiError('unknownGuild');
  return guild;
}

function memberIn(guild: GuildState, { params: [, id = ''] }: Call): MemberState {
  const member = guild.members.get(id);
  if (!member) throw new ApiError('unknownMember');
  return member;
}

export function listGuilds(state: State, { query }: Call): Reply {
  const limit = Number(new URLSearchParams(query).get('limit') ?? 200);
  const joined = [...state.guilds.values()].filter(hasBot).slice(0, limit);
  return { status: 200, body: joined.map(({ id, name }) => ({ id, name, icon: null, owner: false, features: [] })) };
}

export function getGuild(state: State, call: Call): Reply {
  return { status: 200, body: guildSummary(joinedGuild(state, call)) };
}

export function getGuildChannels(state: State, call: Call): Reply {
  const channels = [...joinedGuild(state, call).channels].filter(
    (it) => it.kind !== 'thread' && !isHiddenFromBot(state, it),
  );
  return { status: 200, body: channels.map((it) => channelPayload(state, it)) };
}

export function getMember(state: State, call: Call): Reply {
  const guild = joinedGuild(state, call);
  if (call.params[1] === applicationId) return { status: 200, body: botMemberPayload(state, guild) };
  const member = memberIn(guild, call);
  return { status: 200, body: { ...memberPayload(member), permissions: undefined, user: userPayload(member) } };
}

function checkManagesRoles(state: State, { botRole }: GuildState): void {
  if (!(botRole.permissions & (Bits.ManageRoles | Bits.Administrator))) throw new ApiError('missingPermissions');
  if (state.settings.lacksTwoFactor) throw new ApiError('needsTwoFactor');
}

/** A new role lies just above `@everyone`. */
export function createRole(state: State, call: Call): Reply {
  const guild = joinedGuild(state, call);
  checkManagesRoles(state, guild);
  const { name, colors, permissions } = parseBody(newRole, call.body);
  if (guild.roles.size >= mostRoles) throw new ApiError('tooManyRoles');
  const [id, color] = [snowflakeAt(state.settings.now()), colors?.primary_color ?? 0];
  const role = { id, name, color, managed: false, position: 1, permissions: BigInt(permissions) };
  putRole(state, guild, role);
  return { status: 200, body: rolePayload(role) };
}

/** Giving a role twice, or taking one that is not held, succeeds. */
function changeHeld(state: State, call: Call, isHeld: boolean): Reply {
  const guild = joinedGuild(state, call);
  checkManagesRoles(state, guild);
  const member = memberIn(guild, call);
  const role = guild.roles.get(call.params[2] ?? '');
  if (!role || role.id === guild.id) throw new ApiError('unknownRole');
  if (role.managed || highestFirst(role, guild.botRole) < 0) throw new ApiError('missingPermissions');
  setHeld(state, member, role, isHeld);
  return { status: 204 };
}

export const giveRole = (state: State, call: Call): Reply => changeHeld(state, call, true);
export const takeRole = (state: State, call: Call): Reply => changeHeld(state, call, false);
