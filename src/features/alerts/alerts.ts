// Direct messages to the application's owner about what only they can mend: at most one a day for each cause.
import { statfsSync, statSync } from 'node:fs';
import type { APIApplication } from 'discord.js';
import { z } from 'zod';
import type { Config } from '../../config.ts';
import { ALERT } from '../../db/outbox.ts';
import type { Store } from '../../db/store.ts';
import { textPayload } from '../../discord/messages/payload.ts';
import { postOnce } from '../../discord/outbox/messages.ts';
import type { JobKind, OutboxParts } from '../../discord/outbox/runner.ts';
import { failureOf } from '../../discord/rest/errors.ts';
import { DAY_MS } from '../../games/calendar.ts';
import { timestamp } from '../../games/words.ts';
import { roughDuration } from '../../runtime/dates.ts';

const LEAST_FREE_BYTES = 200e6;
/** Another program's lock usually passes sooner. */
const UNWRITABLE_FOR_MS = 60_000;
const UNWRITABLE =
  'Nobody can play, because the database cannot be written. Free some disk space, or stop the program that has locked it. Games then go on by themselves.';
const REFUSED = "Discord refused a direct message to the application's owner";

export const SECOND_COPY_WARNING =
  'Another copy of the bot seems to be running with this DISCORD_TOKEN: it answers commands first, and boards will flip between two games. Stop one, or reset the token in the developer portal.';

export interface LongOutage {
  beganAt: number;
  /** Undefined where the bot was not running. */
  cause: string | undefined;
}

export interface Signs {
  isFileMoved: boolean;
  backupFailure: string | undefined;
  ledgerFailure: string | undefined;
  hostErrorMs: number;
  hasSecondCopy: boolean;
  outage: LongOutage | undefined;
}

/** A backup, an upgrade and a rebuild each need room for up to two copies of the database. */
function lowDiskWarning(databasePath: string): string | false {
  const { bavail, bsize } = statfsSync(databasePath);
  const [free, needed] = [bavail * bsize, Math.max(LEAST_FREE_BYTES, 2 * statSync(databasePath).size)];
  const [freeMb, neededMb] = [free, needed].map((bytes) => Math.round(bytes / 1e6));
  return (
    free < needed &&
    `The disk has only ${freeMb} MB free, and games stop when it is full. Make that at least ${neededMb} MB.`
  );
}

function causeAndCure({ cause }: LongOutage): string {
  return cause
    ? `The cause at the time: ${cause} If it happens again, check discordstatus.com and the host. On a shared host a neighbour can cause a rate limit or a block, and another address cures that.`
    : 'The bot did not stop cleanly, as after an error or a power cut, or while the database could not be written. The end of its log may say why. Run it as a service, so that it starts again by itself.';
}

const asCode = (text: string): string => `\`${text.replaceAll('`', "'").slice(0, 500)}\``;

/** The job of each cause stays in the outbox for a day after it is sent, and no other is added until it has gone. */
function raiseAlerts({ db, outbox, transaction }: Store, signs: Signs, now: number): void {
  const { isFileMoved, backupFailure, ledgerFailure, hostErrorMs, hasSecondCopy, outage } = signs;
  const texts = {
    backups:
      !isFileMoved &&
      backupFailure &&
      `The daily backup failed: ${asCode(backupFailure)}. The older ones are kept. Free some disk space, and check that the bot's user owns the folder. \`goldhall doctor\` says more.`,
    // Both are in one folder, so a failed backup's message covers the ledger too.
    ledger:
      !backupFailure &&
      ledgerFailure &&
      `The ledger cannot be saved, so a restore could bring back people who have deleted their data: ${asCode(ledgerFailure)}. \`goldhall doctor\` says more.`,
    missingFile:
      isFileMoved &&
      'The database file has been moved or deleted. Do not put it back, since it lacks the latest play. Stop the bot, which saves everything in the backups folder, and `goldhall restore` the newest `rescued` file there.',
    disk: !isFileMoved && lowDiskWarning(db.name),
    clock:
      hostErrorMs !== 0 &&
      `The host's clock is wrong by ${roughDuration(Math.abs(hostErrorMs))}. Goldhall goes by Discord's meanwhile. Switch on time synchronisation.`,
    secondCopy: hasSecondCopy && SECOND_COPY_WARNING,
    // The outbox waits while Discord is out of reach, so this goes when the outage ends, even after a restart.
    outage:
      outage &&
      `An outage that began ${timestamp(outage.beganAt, 'R')} is over, and the games go on. ${causeAndCure(outage)}`,
  };
  for (const [cause, text] of Object.entries(texts)) {
    if (!text || outbox.about(ALERT, cause).length > 0) continue;
    transaction(() => outbox.add({ kind: ALERT, subject: cause, key: String(now), dueAt: 0, data: { text } }));
  }
}

const ownerIdOf = ({ team, owner }: APIApplication): string => team?.owner_user_id ?? owner?.id ?? '';

/** Where there are several hosts, it names this one by its first shard. */
function contentOf(text: string, shards: Config['shards']): string {
  const host = shards && shards.ids.length < shards.count ? ` on the host of shard ${shards.ids[0]}` : '';
  return `⚠️ **Goldhall${host}:** ${text}`;
}

/** Makes the chore that looks at the signs. While no job can be stored, it sends its one message itself. */
export function alertChore(
  { store, api, log, now }: OutboxParts,
  application: APIApplication,
  shards: Config['shards'],
  signs: () => Signs,
): () => void {
  let writableAt = now();
  let nextTryAt = 0;
  return () => {
    if (!store.isFailing()) {
      writableAt = now();
      raiseAlerts(store, signs(), now());
    } else if (now() - writableAt >= UNWRITABLE_FOR_MS && now() >= nextTryAt) {
      nextTryAt = now() + DAY_MS;
      api
        .openDm(ownerIdOf(application))
        .then((channelId) => api.post(channelId, textPayload(contentOf(UNWRITABLE, shards)), String(writableAt)))
        .catch((error: unknown) => {
          if (failureOf(error) === 'tryLater') nextTryAt = now() + UNWRITABLE_FOR_MS;
          else log.warn({ error, alert: UNWRITABLE }, REFUSED);
        });
    }
  };
}

export function alertsTo(
  application: APIApplication,
  shards: Config['shards'],
): JobKind<{ text: string; isSent?: boolean }> {
  return {
    name: ALERT,
    schema: z.object({ text: z.string(), isSent: z.boolean().optional() }),
    perSecond: 1,
    async run(job) {
      const { api, data } = job;
      if (data.isSent) return undefined;
      const content = contentOf(data.text, shards);
      try {
        const channelId = await api.openDm(ownerIdOf(application));
        const post = { channelId, isIt: (message: { content: string }) => message.content === content };
        await postOnce(job, post, (nonce) => api.post(channelId, textPayload(content), nonce));
      } catch (error) {
        if (failureOf(error) === 'tryLater') throw error;
        job.log.warn({ error, alert: data.text }, REFUSED);
      }
      await job.save({ data: { ...data, isSent: true } });
      return { againInMs: DAY_MS };
    },
  };
}
