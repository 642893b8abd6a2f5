// The `resolved` part of an interaction: the people, roles, channels and files that its values name.
import { NotPossible } from './errors.ts';
import type { Actor } from './interactions.ts';
import { botPayload, channelPayload, channelTypes, memberPayload, rolePayload, userPayload } from './payloads.ts';
import { memberPermissions } from './permissions.ts';
import { applicationId, find, guildOf, type State } from './state.ts';

export type Resolved = Partial<
  Record<'users' | 'members' | 'channels' | 'roles' | 'attachments', Record<string, object>>
>;

export function resolveUser(state: State, { channel }: Actor, resolved: Resolved, id: string): void {
  const user = id === applicationId ? botPayload(state) : userPayload(find(state.users, id, 'user'));
  const member = guildOf(state, channel)?.members.get(id);
  resolved.users = { ...resolved.users, [id]: user };
  if (member) resolved.members = { ...resolved.members, [id]: memberPayload(member) };
}

export function resolveChannel(
  state: State,
  actor: Actor,
  resolved: Resolved,
  id: string,
  types?: number[] | null,
): void {
  const channel = find(state.channels, id, 'channel');
  const offered =
    channel.guildId === actor.channel.guildId && (!types?.length || types.includes(channelTypes[channel.kind]));
  if (!offered || !actor.member) throw new NotPossible(`#${channel.name} is not among the channels on offer.`);
  const permissions = String(memberPermissions(actor.member));
  resolved.channels = { ...resolved.channels, [id]: { ...channelPayload(state, channel), permissions } };
}

export function resolveRole(state: State, { channel }: Actor, resolved: Resolved, id: string): void {
  const role = guildOf(state, channel)?.roles.get(id);
  if (!role) throw new NotPossible(`That role is not among those on offer (${id}).`);
  resolved.roles = { ...resolved.roles, [id]: rolePayload(role) };
}

export function unlessEmpty(resolved: Resolved): Resolved | undefined {
  return Object.keys(resolved).length ? resolved : undefined;
}
