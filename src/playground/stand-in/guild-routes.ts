// The routes under /guilds: reading a server, and giving and taking a member's roles.
import { PermissionFlagsBits as Bits } from 'discord-api-types/v10';
import { ApiError } from './errors.ts';
import { botMemberPayload, channelPayload, guildSummary, memberPayload, userPayload } from './payloads.ts';
import type { Call } from './request.ts';
import { highestFirst, setHeld } from './roles.ts';
import { applicationId, type GuildState, hasBot, type MemberState, type State } from './state.ts';
import type { Reply } from './traffic.ts';

function joinedGuild(state: State, { params: [id = ''] }: Call): GuildState {
  const guild = state.guilds.get(id);
  if (!guild || !hasBot(guild)) throw new ApiError('unknownGuild');
  return guild;
}

function memberIn(guild: GuildState, { params: [, id = ''] }: Call): MemberState {
  const member = guild.members.get(id);
  if (!member) throw new ApiError('unknownMember');
  return member;
}

export function getGuild(state: State, call: Call): Reply {
  return { status: 200, body: guildSummary(joinedGuild(state, call)) };
}

export function getGuildChannels(state: State, call: Call): Reply {
  const channels = [...joinedGuild(state, call).channels].filter(({ kind }) => kind !== 'thread');
  return { status: 200, body: channels.map((it) => channelPayload(state, it)) };
}

export function getMember(state: State, call: Call): Reply {
  const guild = joinedGuild(state, call);
  if (call.params[1] === applicationId) return { status: 200, body: botMemberPayload(state, guild) };
  const member = memberIn(guild, call);
  return { status: 200, body: { ...memberPayload(member), permissions: undefined, user: userPayload(member) } };
}

/** Giving a role twice, or taking one that is not held, succeeds. */
function changeHeld(state: State, call: Call, isHeld: boolean): Reply {
  const guild = joinedGuild(state, call);
  const { botRole } = guild;
  if (!(botRole.permissions & (Bits.ManageRoles | Bits.Administrator))) throw new ApiError('missingPermissions');
  const member = memberIn(guild, call);
  const role = guild.roles.get(call.params[2] ?? '');
  if (!role || role.id === guild.id) throw new ApiError('unknownRole');
  if (role.managed || highestFirst(role, botRole) < 0) throw new ApiError('missingPermissions');
  setHeld(state, member, role, isHeld);
  return { status: 204 };
}

export const giveRole = (state: State, call: Call): Reply => changeHeld(state, call, true);
export const takeRole = (state: State, call: Call): Reply => changeHeld(state, call, false);
