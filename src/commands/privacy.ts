import { SlashCommandBuilder } from 'discord.js';
import { confirmRow } from '../games/confirm.ts';
import type { Button, View } from '../games/view.ts';
import { type Catalogue, translatable, wordsFor } from '../language/catalogues.ts';
import { forgetPerson } from '../referee/forgetting.ts';
import { exportPerson, FINISHED_GAME_DAYS, REMOVED_SERVER_DAYS } from '../referee/privacy.ts';
import type { Answer, Command, Hall, Request } from './command.ts';
import { commandButton, inPlace, notice } from './pages.ts';

const button = (verb: string, look: Omit<Button, 'intent'>): Button => commandButton('privacy', [verb], look);

function aboutBackups({ config: { backupDays } }: Hall, t: Catalogue): string {
  return backupDays > 0 ? t.privacy.backups({ days: backupDays }) : t.privacy.backupsByOperator();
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
      '',
      `-# ${t.privacy.dailyMark()}`,
      `-# ${aboutBackups(hall, t)}`,
    ].join('\n'),
    [
      button('export', { label: t.privacy.exportButton(), emoji: '📦' }),
      button('delete', { label: t.privacy.deleteButton(), style: 'danger' }),
    ],
  );

function confirmation(t: Catalogue): View {
  const no = button('back', { label: t.privacy.cancelButton() });
  const buttons = confirmRow(t, { command: 'privacy', args: ['confirmed'] }, no);
  return notice(t.privacy.confirmTitle(), t.privacy.confirmText(), buttons);
}

/** Where the bot is spread over several hosts, each has only its own servers' data. */
function withReach(page: View, { config: { shards } }: Hall, t: Catalogue): View {
  if (!shards || shards.ids.length === shards.count) return page;
  const footer = t.privacy.otherHosts();
  return { ...page, footer };
}

function exported({ user, abilities }: Request, { store, referee }: Hall, t: Catalogue): Answer {
  if (!abilities.attach) {
    return { say: t.privacy.cannotAttach() };
  }
  const data = Buffer.from(JSON.stringify(exportPerson(store, referee, user.id), null, 2));
  return { say: t.privacy.exported(), file: { name: 'goldhall-data.json', data } };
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

  run(request, hall) {
    const t = wordsFor(request);
    return { page: withReach(overview(hall, t), hall, t), to: 'caller' };
  },

  press(request, [verb], hall) {
    const t = wordsFor(request);
    if (verb === 'export') return exported(request, hall, t);
    if (verb === 'confirmed') return { later: () => deleted(request, hall, t) };
    return inPlace(withReach(verb === 'delete' ? confirmation(t) : overview(hall, t), hall, t));
  },
};
