// The champion's role. Who should have it is noted in the caller's transaction, and the outbox then gives and takes it.
import { z } from 'zod';
import { type Champion, type ChampionStatus, ROLES, type RoleTrouble, syncRolesSoon } from '../../db/rituals.ts';
import type { Store } from '../../db/store.ts';
import { type Job, type JobKind, RUN_LATER } from '../../discord/outbox/runner.ts';
import { READ_GUILD_REQUESTS } from '../../discord/rest/api.ts';
import { type Failure, failureOf } from '../../discord/rest/errors.ts';
import { contendersOf, newestTitles, recordChampions } from '../seasons/champions.ts';
import { roleTroubleIn } from './checks.ts';

function idsWith(store: Store, scope: string, ...statuses: ChampionStatus[]): string[] {
  return store.champions.ofServer(scope).flatMap(({ status, userId }) => (statuses.includes(status) ? userId : []));
}

/** Makes these people, and no others, the holders of this role, and takes back every other. */
function crown(store: Store, scope: string, roleId: string | undefined, userIds: readonly string[]): void {
  for (const champion of store.champions.ofServer(scope)) {
    // One that is still owed may have been given, with the answer lost.
    if (champion.status === 'held' || champion.status === 'owed')
      store.champions.put({ ...champion, status: 'leaving' });
  }
  if (roleId) for (const userId of userIds) store.champions.put({ scope, userId, roleId, status: 'owed' });
  syncRolesSoon(store.outbox, scope);
}

/** Who should have the role: those with the newest week's title, or if they are barred or have left, the next best. */
function rightfulIds(store: Store, scope: string, now: number): string[] {
  recordChampions(store, scope, now);
  const monday = store.hallOfChampions.newestFirstDay(scope, 'week');
  if (monday === undefined) return [];
  const titles = newestTitles(store, scope, 'week', now).filter(({ firstDay }) => firstDay === monday);
  const absentIds = idsWith(store, scope, 'absent');
  const groups = [titles, ...contendersOf(store, scope, 'week', monday, now)].map((tied) =>
    tied.map(({ userId }) => userId).filter((id) => !absentIds.includes(id)),
  );
  return groups.find(({ length }) => length > 0) ?? [];
}

/** Also tries those who had left the server, since they may be back. */
function crownAnew(store: Store, scope: string, roleId: string | undefined, now: number): void {
  for (const champion of store.champions.ofServer(scope)) {
    if (champion.status === 'absent') store.champions.remove(champion);
  }
  crown(store, scope, roleId, rightfulIds(store, scope, now));
}

/** Moves the role if a week was won since the server's last morning. Call it once that week is in the hall. */
export function crownWinners(store: Store, scope: string, now: number): void {
  const { roleId, roleTrouble, day = 0 } = store.rituals.get(scope) ?? {};
  const monday = store.hallOfChampions.newestFirstDay(scope, 'week') ?? -Infinity;
  if (roleId && !roleTrouble && monday + 7 > day) crownAnew(store, scope, roleId, now);
}

/** For when a bar or a removal of scores has changed whether this person may be champion. */
export function reviewCrown(store: Store, scope: string, userId: string, now: number): void {
  const { roleId, roleTrouble } = store.rituals.get(scope) ?? {};
  if (!roleId || roleTrouble) return;
  const [rightful, reigning] = [rightfulIds(store, scope, now), idsWith(store, scope, 'held', 'owed')];
  if (rightful.includes(userId) === reigning.includes(userId)) return;
  crown(store, scope, roleId, rightful.length > 0 ? rightful : reigning.filter((id) => id !== userId));
}

/** Once every champion has turned out to have left the server, the role is owed to the next best. */
function passCrownOn(store: Store, { scope, roleId }: Champion, now: number): void {
  if (idsWith(store, scope, 'held', 'owed').length > 0) return;
  for (const userId of rightfulIds(store, scope, now)) store.champions.put({ scope, userId, roleId, status: 'owed' });
}

/** A moderator's choice, or none. It goes to the champions at once, and what could not be taken back is tried once more. */
export function setRole(store: Store, scope: string, roleId: string | undefined, now: number): void {
  for (const champion of store.champions.ofServer(scope)) {
    if (champion.status === 'stuck') store.champions.put({ ...champion, status: 'lastTry' });
  }
  crownAnew(store, scope, roleId, now);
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

/** Gives the reason if Discord refuses. */
async function askDiscord(job: Job<unknown>, champion: Champion, isHeld: boolean): Promise<Failure | undefined> {
  const { auditReason } = job.store.servers.words(champion.scope).ritual;
  job.spend(1);
  try {
    await job.api.setRole(champion, isHeld, isHeld ? auditReason.giveRole() : auditReason.takeRole());
    return undefined;
  } catch (error) {
    if (failureOf(error) === 'tryLater') throw error;
    job.log.info({ scope: champion.scope, error }, 'A change of the champion’s role was refused');
    return failureOf(error);
  }
}

/** Unless the status changed while Discord was being asked. Null removes the champion. */
function saveStatus(store: Store, champion: Champion, status: ChampionStatus | null): void {
  const isSame = ({ userId, roleId, status }: Champion): boolean =>
    userId === champion.userId && roleId === champion.roleId && status === champion.status;
  if (!store.champions.ofServer(champion.scope).some(isSame)) return;
  if (status) store.champions.put({ ...champion, status });
  else store.champions.remove(champion);
  // It may have been the last trace of someone who deleted their data.
  if (champion.status === 'lastTry') store.personalData.scrubber.schedule();
}

async function takeBack(job: Job<unknown>, champion: Champion): Promise<void> {
  const { store } = job;
  const refusal = await askDiscord(job, champion, false);
  const isOff = refusal === undefined || refusal === 'memberGone' || refusal === 'roleGone';
  await store.write(() => {
    saveStatus(store, champion, isOff || champion.status === 'lastTry' ? null : 'stuck');
    if (refusal === 'needsTwoFactor') haltRole(store, champion.scope, champion.roleId, refusal);
  });
}

async function give(job: Job<unknown>, champion: Champion): Promise<void> {
  const { store } = job;
  const refusal = await askDiscord(job, champion, true);
  const trouble = refusal === 'roleGone' ? 'gone' : refusal === 'needsTwoFactor' ? refusal : 'noPermission';
  await store.write(() => {
    if (refusal === undefined || refusal === 'memberGone') saveStatus(store, champion, refusal ? 'absent' : 'held');
    else haltRole(store, champion.scope, champion.roleId, trouble);
    if (refusal === 'memberGone') passCrownOn(store, champion, job.now());
  });
}

/** Giving and taking can both be repeated, so a kill needs no care. A refusal is never repeated. */
export const roleChanges: JobKind = {
  name: ROLES,
  schema: z.unknown(),
  perSecond: 10,
  async run(job) {
    const { store, subject: scope } = job;
    let checkedRoleId: string | undefined;
    for (;;) {
      const { roleId, ownRoleId, roleTrouble } = store.rituals.get(scope) ?? {};
      const champions = store.champions.ofServer(scope);
      const [lastTry, leaving] = ['lastTry', 'leaving'].map((status) =>
        champions.find((each) => each.status === status),
      );
      const owed = champions.find((each) => !roleTrouble && each.status === 'owed' && each.roleId === roleId);
      // A last try does not wait for the bot's return, since it may hold the id of someone who deleted their data.
      if (lastTry) await takeBack(job, lastTry);
      else if ((leaving || owed) && store.servers.isRemoved(scope)) return RUN_LATER;
      else if (leaving) await takeBack(job, leaving);
      else if (!owed) return undefined;
      else if (checkedRoleId === owed.roleId) await give(job, owed);
      // The gateway has not yet said whether the server hides a channel.
      else if (owed.roleId !== ownRoleId && job.api.hasHiddenChannels(scope) === undefined) return RUN_LATER;
      else {
        // The role may have changed since it was chosen, while the bot was not listening.
        job.spend(READ_GUILD_REQUESTS);
        const guild = await job.api.readGuild(scope);
        const trouble = roleTroubleIn(guild, owed.roleId, ownRoleId);
        if (trouble) await store.write(() => haltRole(store, scope, owed.roleId, trouble));
        checkedRoleId = owed.roleId;
      }
    }
  },
};
