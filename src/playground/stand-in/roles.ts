// Roles, as a server's owner makes and hands them out.
import { listen } from './controls.ts';
import { NotPossible } from './errors.ts';
import type { Permission, Role } from './model.ts';
import { rolePayload } from './payloads.ts';
import { bitsOf, everyoneBits } from './permissions.ts';
import { byAge, snowflakeAt } from './snowflake.ts';
import { find, type GuildState, idOf, type MemberState, type Ref, type RoleState, type State } from './state.ts';
import { tell, tellOfChannel } from './world.ts';

export interface RoleChange {
  readonly position?: number;
  readonly permissions?: readonly Permission[];
}

export interface NewRole extends RoleChange, Partial<Pick<Role, 'id' | 'color' | 'managed'>> {
  readonly name: string;
}

export interface RoleControls {
  /** Unless told, it has no permission and lies below the bot's. */
  addRole(guild: Ref, role: NewRole): Role;
  changeRole(guild: Ref, role: Ref, change: RoleChange): void;
  deleteRole(guild: Ref, role: Ref): void;
  /** Sets what a role may do in one channel besides. Only the bot's reading of the channel shows it. */
  allowRole(channel: Ref, role: Ref, permissions: readonly Permission[]): void;
  /** Sets what the bot's own role has beyond what everyone has; `[]` takes it back. */
  allowBot(guild: Ref, permissions: readonly Permission[]): void;
  giveRole(guild: Ref, user: Ref, role: Ref): void;
  /** Highest first, ending with `@everyone`. */
  roles(guild: Ref): Role[];
  /** Highest first, without `@everyone`. */
  rolesOf(guild: Ref, user: Ref): Role[];
  /** Hears of any change in roles or in who has them. Gives a function that stops listening. */
  onRoles(listener: () => void): () => void;
}

/** Of two roles at one position, the older is the higher. */
export function highestFirst(a: Role, b: Role): number {
  return b.position - a.position || byAge(a, b);
}

function listed(roles: Iterable<RoleState>): Role[] {
  return [...roles].map(({ permissions: _, ...role }) => role).sort(highestFirst);
}

function announce(state: State): void {
  for (const listener of state.roleListeners) listener();
}

function tellOfRole(
  state: State,
  { id, presence }: GuildState,
  role: RoleState,
  change: 'CREATE' | 'UPDATE' | 'DELETE',
): void {
  const about = change === 'DELETE' ? { role_id: role.id } : { role: rolePayload(role) };
  if (presence === 'joined') tell(state, `GUILD_ROLE_${change}`, id, () => ({ guild_id: id, ...about }));
  announce(state);
}

export function putRole(state: State, guild: GuildState, role: RoleState): void {
  guild.roles.set(role.id, role);
  tellOfRole(state, guild, role, 'CREATE');
}

export function setHeld(state: State, member: MemberState, role: RoleState, isHeld: boolean): void {
  member.roles[isHeld ? 'add' : 'delete'](role);
  announce(state);
}

export function roleControls(state: State): RoleControls {
  const guildAt = (ref: Ref): GuildState => find(state.guilds, ref, 'server');

  return {
    addRole(ref, { id = snowflakeAt(state.settings.now()), name, color = 0, managed = false, ...rest }) {
      const role = { id, name, color, managed, position: rest.position ?? 1 };
      putRole(state, guildAt(ref), { ...role, permissions: bitsOf(rest.permissions ?? []) });
      return role;
    },
    changeRole(ref, roleRef, { position, permissions }) {
      const role = find(guildAt(ref).roles, roleRef, 'role');
      role.position = position ?? role.position;
      if (permissions) role.permissions = bitsOf(permissions);
      tellOfRole(state, guildAt(ref), role, 'UPDATE');
    },
    deleteRole(ref, roleRef) {
      const guild = guildAt(ref);
      const role = find(guild.roles, roleRef, 'role');
      if (role.managed || role.id === guild.id) throw new NotPossible(`${role.name} cannot be deleted.`);
      guild.roles.delete(role.id);
      for (const member of guild.members.values()) member.roles.delete(role);
      for (const channel of guild.channels) channel.allowedToRoles.delete(role.id);
      tellOfRole(state, guild, role, 'DELETE');
    },
    allowRole(ref, role, permissions) {
      const channel = find(state.channels, ref, 'channel');
      channel.allowedToRoles.set(idOf(role), bitsOf(permissions));
      tellOfChannel(state, channel, 'UPDATE');
    },
    allowBot(ref, permissions) {
      const guild = guildAt(ref);
      guild.botRole.permissions = everyoneBits | bitsOf(permissions);
      tellOfRole(state, guild, guild.botRole, 'UPDATE');
    },
    giveRole: (ref, user, role) =>
      setHeld(state, find(guildAt(ref).members, user, 'member'), find(guildAt(ref).roles, role, 'role'), true),
    roles: (ref) => listed(guildAt(ref).roles.values()),
    rolesOf: (ref, user) => listed(find(guildAt(ref).members, user, 'member').roles),
    onRoles: (listener) => listen(state.roleListeners, listener),
  };
}
