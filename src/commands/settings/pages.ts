// The pages of `/settings`.
import type { Settings } from '../../db/servers.ts';
import type { Game } from '../../games/game.ts';
import type { Button, Picker, View } from '../../games/view.ts';
import { counted, tidy } from '../../games/words.ts';
import { peopleIn } from '../../referee/people.ts';
import type { Session } from '../../referee/session.ts';
import { commandButton, notice } from '../pages.ts';

export const TURN_TIMEOUTS_S = [15, 30, 60, 120, 300];
/** The most that a menu holds. */
const MAX_CHOICES = 25;

const button = (args: string[], look: Omit<Button, 'intent'>): Button => commandButton('settings', args, look);
const picker = (args: string[], rest: Omit<Picker, 'command' | 'args'>): Picker => ({
  command: 'settings',
  args,
  ...rest,
});
const duration = (seconds: number): string => (seconds > 60 ? `${seconds / 60} minutes` : `${seconds} seconds`);

export function mainPage(settings: Settings, games: readonly Game[], news?: string): View {
  const { gamesOff, channelIds, pictures, turnTimeoutMs, turnPings } = settings;
  const gamesOn = games.filter(({ id }) => !gamesOff.includes(id));
  const channels = channelIds.map((id) => `<#${id}>`).join(', ');
  const lines = [
    `**Games on:** ${gamesOn.map(({ title }) => title).join(', ') || 'none'}`,
    `**Channels:** ${channels ? `${channels}, and their threads` : 'all'}`,
    `**Boards:** ${pictures ? 'pictures' : 'text'}`,
    `**Turn timeout:** ${duration(turnTimeoutMs / 1000)}`,
    `**Turn pings:** ${turnPings ? 'on' : 'off'}`,
  ];
  return {
    ...notice('⚙️ Settings', [news && `✅ ${news}\n`, ...lines].filter(Boolean).join('\n')),
    footer: 'Games already running may finish, even where new ones are not allowed.',
    rows: [
      picker(['games'], {
        placeholder: 'Games that are on',
        from: { choices: games.map(({ id, title, emoji }) => ({ label: title, value: id, emoji })) },
        selected: gamesOn.map(({ id }) => id),
        min: 0,
        max: games.length,
      }),
      picker(['channels'], {
        placeholder: 'Allowed channels (none chosen allows all)',
        from: 'channels',
        selected: channelIds,
        min: 0,
        max: MAX_CHOICES,
      }),
      picker(['timeout'], {
        placeholder: 'Turn timeout',
        from: { choices: TURN_TIMEOUTS_S.map((s) => ({ label: `Turn timeout: ${duration(s)}`, value: String(s) })) },
        selected: [String(turnTimeoutMs / 1000)],
        min: 1,
        max: 1,
      }),
      [
        button(['pictures', pictures ? 'off' : 'on'], { label: pictures ? 'Use text boards' : 'Use pictures' }),
        button(['pings', turnPings ? 'off' : 'on'], { label: turnPings ? 'Turn pings off' : 'Turn pings on' }),
      ],
      [
        button(['running'], { label: 'End a game' }),
        button(['reset'], { label: 'Reset leaderboard', style: 'danger' }),
      ],
    ],
  };
}

function labelOf({ game, ownerId, state }: Session): string {
  const owner = peopleIn(state).get(ownerId);
  return owner ? `${game.title}: ${tidy(owner.name)}` : game.title;
}

export function runningPage(channelId: string, sessions: Session[], news?: string): View {
  const choices = sessions
    .slice(0, MAX_CHOICES)
    .map((session) => ({ label: labelOf(session), value: String(session.id), emoji: session.game.emoji }));
  const text = [
    news && `✅ ${news}\n`,
    `<#${channelId}> has ${counted(sessions.length, 'game')} going. A game ended here counts for nobody.`,
  ];
  const games = { placeholder: 'Games to end', from: { choices }, selected: [], min: 1, max: choices.length };
  return {
    ...notice('🛑 End a game', text.filter(Boolean).join('\n')),
    rows: [
      choices.length > 0 ? picker(['end', channelId], games) : [],
      picker(['elsewhere'], { placeholder: 'Look in another channel', from: 'channels', selected: [], min: 1, max: 1 }),
      [
        button(['endall', channelId], { label: 'End all', style: 'danger', disabled: choices.length === 0 }),
        button(['back'], { label: 'Back' }),
      ],
    ],
  };
}

export const resetPage: View = notice(
  'Reset the leaderboard?',
  "This deletes every result, ranking and rating in this server, for good. Players' tries and daily streaks stay.",
  [button(['reset', 'confirmed'], { label: 'Yes, reset it', style: 'danger' }), button(['back'], { label: 'Cancel' })],
);
