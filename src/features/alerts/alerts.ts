// Direct messages to the application's owner about what only they can mend: at most one a day for each cause.
import { statfsSync, statSync } from 'node:fs';
import type { APIApplication } from 'discord.js';
import { z } from 'zod';
import type { Store } from '../../db/store.ts';
import { textPayload } from '../../discord/messages/payload.ts';
import { postOnce } from '../../discord/outbox/messages.ts';
import type { JobKind } from '../../discord/outbox/runner.ts';
import { failureOf } from '../../discord/rest/errors.ts';
import { DAY_MS } from '../../games/calendar.ts';
import { roughDuration } from '../../runtime/dates.ts';

const ALERT = 'alert';
const LEAST_FREE_BYTES = 200e6;
const LONG_OUTAGE_MS = 10 * 60_000;

export const SECOND_COPY_WARNING =
  'Another copy of the bot seems to be running with this DISCORD_TOKEN: it answers commands first, and boards will flip between two games. Stop one, or reset the token in the developer portal.';

export interface EndedOutage {
  lastedMs: number;
  cause: string;
}

export interface Signs {
  backupFailure: string | undefined;
  hostErrorMs: number;
  hasSecondCopy: boolean;
  outage: EndedOutage | undefined;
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

/** The job of each cause stays in the outbox for a day after it is sent, and no other is added until it has gone. */
export function raiseAlerts({ db, outbox, transaction }: Store, signs: Signs, now: number): void {
  const { backupFailure, hostErrorMs, hasSecondCopy, outage } = signs;
  const texts = {
    backups:
      backupFailure &&
      `The daily backup failed: \`${backupFailure.replaceAll('`', "'").slice(0, 500)}\`. The older ones are kept. Free some disk space, and check that the bot's user owns the folder. \`goldhall doctor\` says more.`,
    disk: lowDiskWarning(db.name),
    clock:
      hostErrorMs !== 0 &&
      `The host's clock is wrong by ${roughDuration(Math.abs(hostErrorMs))}. Goldhall goes by Discord's meanwhile. Switch on time synchronisation.`,
    secondCopy: hasSecondCopy && SECOND_COPY_WARNING,
    outage:
      outage &&
      outage.lastedMs > LONG_OUTAGE_MS &&
      `Nobody could play for ${roughDuration(outage.lastedMs)}. ${outage.cause} That is over, and the games go on. If it happens again, check discordstatus.com and the host.`,
  };
  for (const [cause, text] of Object.entries(texts)) {
    if (!text || outbox.about(ALERT, cause).length > 0) continue;
    transaction(() => outbox.add({ kind: ALERT, subject: cause, key: String(now), dueAt: 0, data: { text } }));
  }
}

export function alertsTo({ team, owner }: APIApplication): JobKind<{ text: string; isSent?: boolean }> {
  return {
    name: ALERT,
    schema: z.object({ text: z.string(), isSent: z.boolean().optional() }),
    perSecond: 1,
    async run(job) {
      const { api, data } = job;
      if (data.isSent) return undefined;
      const content = `⚠️ **Goldhall:** ${data.text}`;
      try {
        const channelId = await api.openDm(team?.owner_user_id ?? owner?.id ?? '');
        const post = { channelId, isIt: (message: { content: string }) => message.content === content };
        await postOnce(job, post, (nonce) => api.post(channelId, textPayload(content), nonce));
      } catch (error) {
        if (failureOf(error) === 'tryLater') throw error;
        job.log.warn({ error, alert: data.text }, "Discord refused a direct message to the application's owner");
      }
      await job.save({ data: { ...data, isSent: true } });
      return { againInMs: DAY_MS };
    },
  };
}
