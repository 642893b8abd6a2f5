// Who should have the champion's role. These only note what is owed, in the caller's transaction.
import type { RoleTrouble } from '../db/rituals.ts';
import type { Store } from '../db/store.ts';
import { weekStandings } from './standings.ts';

/** A tie shares the role, among at most so many who got there first. */
const MAX_CHAMPIONS = 25;

/** Makes these people, and no others, the holders of this role, and takes back every other. */
function crown(store: Store, scope: string, roleId: string | undefined, userIds: readonly string[]): void {
  for (const champion of store.champions.ofServer(scope)) {
    if (champion.status === 'absent') store.champions.remove(champion);
    // One that is still owed may have been given, with the answer lost.
    if (champion.status === 'held' || champion.status === 'owed')
      store.champions.put({ ...champion, status: 'leaving' });
  }
  if (roleId) for (const userId of userIds) store.champions.put({ scope, userId, roleId, status: 'owed' });
  store.rituals.setWorkAt(scope, 0);
}

function lastWeeksWinners(store: Store, scope: string, today: number): string[] {
  const standings = weekStandings(store, scope, today - 7, MAX_CHAMPIONS).top;
  return standings.filter(({ rank, hasMedal }) => rank === 1 && hasMedal).map(({ userId }) => userId);
}

/** After a week that nobody won, the champions stay. */
export function crownWinners(store: Store, scope: string, roleId: string, today: number): void {
  const winners = lastWeeksWinners(store, scope, today);
  if (winners.length > 0) crown(store, scope, roleId, winners);
}

function reigningIds(store: Store, scope: string): string[] {
  const champions = store.champions.ofServer(scope);
  return champions.filter(({ status }) => status === 'held' || status === 'owed').map(({ userId }) => userId);
}

/** A moderator's choice, or none. It goes to the champions at once, and what could not be taken back is tried once more. */
export function setRole(store: Store, scope: string, roleId: string | undefined, today: number): void {
  for (const champion of store.champions.ofServer(scope)) {
    if (champion.status === 'stuck') store.champions.put({ ...champion, status: 'lastTry' });
  }
  const winners = lastWeeksWinners(store, scope, today);
  crown(store, scope, roleId, winners.length > 0 ? winners : reigningIds(store, scope));
  store.rituals.change(scope, { roleId, roleTrouble: undefined });
}

/** Stops moving the role. One that has gained a power, or may have, is also taken back. */
export function haltRole(store: Store, scope: string, roleId: string, roleTrouble: RoleTrouble): void {
  if (store.rituals.get(scope)?.roleId !== roleId) return;
  store.rituals.change(scope, { roleTrouble, roleId: roleTrouble === 'gone' ? undefined : roleId });
  if (roleTrouble === 'powerful' || roleTrouble === 'unchecked') crown(store, scope, undefined, []);
  if (roleTrouble !== 'gone') return;
  for (const champion of store.champions.ofServer(scope)) {
    if (champion.roleId === roleId) store.champions.remove(champion);
  }
}
