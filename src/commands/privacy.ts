import { SlashCommandBuilder } from 'discord.js';
import type { Button, View } from '../games/view.ts';
import { counted } from '../games/words.ts';
import { exportPerson, FINISHED_GAME_DAYS, forgetPerson, REMOVED_SERVER_DAYS } from '../referee/privacy.ts';
import type { Answer, Command, Hall, Request } from './command.ts';
import { commandButton, inPlace, notice } from './pages.ts';

const button = (verb: string, look: Omit<Button, 'intent'>): Button => commandButton('privacy', [verb], look);

const OVERVIEW: View = notice(
  '🔒 What Goldhall stores',
  [
    '- Your Discord id and display name, in each server where you have played.',
    `- Your games and moves, with the channel they are in, until ${FINISHED_GAME_DAYS} days after they end.`,
    '- Your results, rankings, tries and streak, until you delete them.',
    '',
    `It cannot read your messages, and shares nothing. A server's data goes ${REMOVED_SERVER_DAYS} days after the bot is removed from it.`,
  ].join('\n'),
  [
    button('export', { label: 'Export my data', emoji: '📦' }),
    button('delete', { label: 'Delete my data', style: 'danger' }),
  ],
);

const CONFIRMATION: View = notice(
  'Delete everything about you?',
  "You leave every running game. Your results, rankings and streaks go, in all servers, and your name is taken out of other people's games. This cannot be undone.",
  [button('confirmed', { label: 'Yes, delete it all', style: 'danger' }), button('back', { label: 'Cancel' })],
);

/** Where the bot is spread over several hosts, each has only its own servers' data. */
function withReach(page: View, { config: { shards } }: Hall): View {
  if (!shards || shards.ids.length === shards.count) return page;
  const footer =
    'This bot runs on several machines, and these buttons reach only the one that holds this server. Use /privacy wherever else you have played, or ask its operator.';
  return { ...page, footer };
}

function exported({ user, abilities }: Request, { store }: Hall): Answer {
  if (!abilities.attach) {
    return { say: 'I lack the **Attach Files** permission here. Use `/privacy` in a direct message with me instead.' };
  }
  const data = Buffer.from(JSON.stringify(exportPerson(store, user.id), null, 2));
  return { say: 'Here is what I store about you.', file: { name: 'goldhall-data.json', data } };
}

function deleted({ user }: Request, { store, referee }: Hall): Answer {
  const { games, results } = forgetPerson(store, referee, user.id);
  const text = `You are gone from ${counted(games, 'game')}, and ${counted(results, 'result')} went with you. Messages already sent stay in Discord until someone deletes them.`;
  return inPlace(notice('Your data is deleted', text));
}

export const privacyCommand: Command = {
  definition: new SlashCommandBuilder()
    .setName('privacy')
    .setDescription('What is stored about you, and how to export or delete it')
    .toJSON(),

  run: (_request, hall) => ({ page: withReach(OVERVIEW, hall), to: 'caller' }),

  press(request, [verb], hall) {
    if (verb === 'export') return exported(request, hall);
    if (verb === 'confirmed') return { later: () => deleted(request, hall) };
    return inPlace(withReach(verb === 'delete' ? CONFIRMATION : OVERVIEW, hall));
  },
};
