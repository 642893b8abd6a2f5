// Gives and takes back the champion's role. Both may be repeated, so a kill needs no care. A refusal is never repeated.
import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Champion, ChampionStatus } from '../../db/champions.ts';
import { wordsFor } from '../../language/catalogues.ts';
import { roleTroubleIn } from '../../ritual/checks.ts';
import { haltRole } from '../../ritual/crown.ts';
import { codeOf } from '../../runtime/plain-error.ts';
import { isRefusal } from '../connection/failures.ts';
import { READ_REQUESTS } from '../connection/guilds.ts';
import type { Job } from './parts.ts';

/** Gives the code of Discord's refusal, if it refused. */
async function ask(job: Job, verb: 'giveRole' | 'takeRole', champion: Champion): Promise<unknown> {
  const t = wordsFor({ language: job.store.servers.language(job.scope) });
  job.spend(1);
  try {
    await job.guilds[verb](champion, t.ritual.auditReason[verb]());
    return undefined;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    job.log.info({ scope: job.scope, error }, 'A change of the champion’s role was refused');
    return codeOf(error);
  }
}

/** Unless its status changed while Discord was being asked. Null ends it. */
async function settle({ store, scope }: Job, champion: Champion, status: ChampionStatus | null): Promise<void> {
  await store.write(() => {
    const isSame = ({ userId, roleId, status }: Champion): boolean =>
      userId === champion.userId && roleId === champion.roleId && status === champion.status;
    if (!store.champions.ofServer(scope).some(isSame)) return;
    if (status) store.champions.put({ ...champion, status });
    else store.champions.remove(champion);
    // It may have been the last trace of someone who deleted their data.
    if (champion.status === 'lastTry') store.personalData.scrubber.owe();
  });
}

export async function takeBack(job: Job, champion: Champion): Promise<void> {
  const refusal = await ask(job, 'takeRole', champion);
  const isOff = refusal === undefined || refusal === Code.UnknownMember || refusal === Code.UnknownRole;
  await settle(job, champion, isOff || champion.status === 'lastTry' ? null : 'stuck');
}

/** The role may have changed since it was chosen, while the bot was not listening. False means that it is too soon to tell. */
export async function checkRole(job: Job, roleId: string): Promise<boolean> {
  const { store, scope } = job;
  job.spend(READ_REQUESTS);
  const guild = await job.guilds.read(scope);
  const trouble = roleTroubleIn(guild, roleId, store.rituals.get(scope)?.ownRoleId);
  if (trouble === 'unchecked' && guild?.hasHiddenChannels === undefined) return false;
  if (trouble) await store.write(() => haltRole(store, scope, roleId, trouble));
  return true;
}

export async function give(job: Job, champion: Champion): Promise<void> {
  const { store, scope } = job;
  const refusal = await ask(job, 'giveRole', champion);
  if (refusal === undefined) return settle(job, champion, 'held');
  if (refusal === Code.UnknownMember || refusal === Code.UnknownUser) return settle(job, champion, 'absent');
  const trouble = refusal === Code.UnknownRole ? 'gone' : 'noPermission';
  await store.write(() => haltRole(store, scope, champion.roleId, trouble));
}
