// Draws roles, in mentions and under members' names.
import type { VNode } from 'preact';
import { useTab } from './tab.ts';

/** In the role's own colour, as in Discord. */
export function RoleName({ id, prefix = '' }: { id: string | undefined; prefix?: string }): VNode {
  const role = useTab().shared.roles.find((each) => each.id === id);
  const colour = role?.color ? `#${role.color.toString(16).padStart(6, '0')}` : undefined;
  return (
    <span class="mention role" style={colour ? { color: colour, background: `${colour}26` } : undefined}>
      {prefix}
      {role?.name ?? 'unknown-role'}
    </span>
  );
}

export function RolesOf({ memberId }: { memberId: string }): VNode | null {
  const ids = useTab().shared.rolesOf[memberId] ?? [];
  if (ids.length === 0) return null;
  return (
    <p class="roles">
      {ids.map((id) => (
        <RoleName key={id} id={id} />
      ))}
    </p>
  );
}
