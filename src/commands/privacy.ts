import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGzip, gunzipSync } from 'node:zlib';
import { SlashCommandBuilder } from 'discord.js';
import { exportPerson } from '../features/privacy/export.ts';
import { forgetPerson } from '../features/privacy/forgetting.ts';
import { FINISHED_GAME_DAYS, REMOVED_SERVER_DAYS } from '../features/privacy/pruning.ts';
import { confirmRow } from '../games/confirm.ts';
import type { Button, View } from '../games/view.ts';
import { type Catalogue, translatable, wordsFor } from '../language/catalogues.ts';
import type { Answer, Command, Hall, Request } from './command.ts';
import { commandButton, inPlace, notice } from './pages.ts';

const EXPORT_NAME = 'goldhall-data.json';
/** A plain file opens on any phone, so only a larger one is compressed. */
const LARGEST_PLAIN_BYTES = 500_000;

const button = (verb: string, look: Omit<Button, 'intent'>): Button => commandButton('privacy', [verb], look);

function aboutBackups({ config: { backupDays } }: Hall, t: Catalogue): string {
  return backupDays > 0 ? t.privacy.backups({ count: backupDays }) : t.privacy.backupsByOperator();
}

const overview = (hall: Hall, t: Catalogue): View =>
  notice(
    t.privacy.title(),
    [
      `- ${t.privacy.storedName()}`,
      `- ${t.privacy.storedGames({ days: FINISHED_GAME_DAYS })}`,
      `- ${t.privacy.storedResults()}`,
      `- ${t.privacy.storedLimits()}`,
      `- ${t.privacy.storedRitual()}`,
      '',
      t.privacy.limits({ days: REMOVED_SERVER_DAYS }),
      ...(hall.privacyPolicyUrl ? [`[${t.privacy.policy()}](<${hall.privacyPolicyUrl}>)`] : []),
      '',
      `-# ${t.privacy.dailyMark()}`,
      `-# ${aboutBackups(hall, t)}`,
    ].join('\n'),
    [
      button('export', { label: t.privacy.exportButton(), emoji: '📦' }),
      button('delete', { label: t.privacy.deleteButton(), style: 'danger' }),
    ],
  );

function confirmation(hall: Hall, t: Catalogue): View {
  const no = button('back', { label: t.privacy.cancelButton() });
  const buttons = confirmRow(t, { command: 'privacy', args: ['confirmed'] }, no);
  const staying = [t.privacy.staysMessages(), aboutBackups(hall, t), t.privacy.staysRecord(), t.privacy.staysBar()].map(
    (line) => `- ${line}`,
  );
  const text = [t.privacy.confirmText(), '', `**${t.privacy.staysTitle()}**`, ...staying].join('\n');
  return notice(t.privacy.confirmTitle(), text, buttons);
}

/** Where the bot is spread over several hosts, each has only its own servers' data. */
function withShardNote(page: View, { config: { shards } }: Hall, t: Catalogue): View {
  if (!shards || shards.ids.length === shards.count) return page;
  const footer = t.privacy.otherHosts();
  return { ...page, footer };
}

async function exportFile({ user, maxFileBytes }: Request, { store, referee }: Hall, t: Catalogue): Promise<Answer> {
  const gzip = createGzip();
  const packed = await pipeline(exportPerson(store, referee, user.id), gzip, buffer);
  const isPlain = gzip.bytesWritten <= Math.min(LARGEST_PLAIN_BYTES, maxFileBytes);
  const [name, data] = isPlain ? [EXPORT_NAME, gunzipSync(packed)] : [`${EXPORT_NAME}.gz`, packed];
  if (data.length > maxFileBytes) return { say: t.privacy.exportTooLarge() };
  const say = isPlain ? t.privacy.exported() : t.privacy.exportedCompressed();
  return { say, file: { name, data, ifRefused: t.privacy.cannotAttach() } };
}

function exported(request: Request, hall: Hall, t: Catalogue): Answer {
  if (!request.abilities.attach) return { say: t.privacy.cannotAttach() };
  return {
    later: () => exportFile(request, hall, t),
    isNewMessage: true,
    once: { key: `export ${request.user.id}`, meanwhile: { say: t.privacy.exportUnderWay() } },
  };
}

async function deleted({ user }: Request, hall: Hall, t: Catalogue): Promise<Answer> {
  const { games, results } = await forgetPerson(hall.store, hall.referee, user.id);
  const text = [t.privacy.deleted({ games, results }), aboutBackups(hall, t)].join('\n\n');
  return inPlace(notice(t.privacy.deletedTitle(), text));
}

export const privacyCommand: Command = {
  ...translatable((t) => ({
    definition: new SlashCommandBuilder().setName('privacy').setDescription(t.privacy.description()).toJSON(),
  })),

  isOpenToBarred: true,

  run(request, hall) {
    const t = wordsFor(request);
    return { page: withShardNote(overview(hall, t), hall, t), to: 'caller' };
  },

  press(request, [verb], hall) {
    const t = wordsFor(request);
    if (verb === 'export') return exported(request, hall, t);
    if (verb === 'confirmed') return { later: () => deleted(request, hall, t) };
    return inPlace(withShardNote(verb === 'delete' ? confirmation(hall, t) : overview(hall, t), hall, t));
  },
};
