// The pages of `/settings`.
import type { Settings } from '../../db/servers.ts';
import type { Game } from '../../games/game.ts';
import type { Button, Picker, View } from '../../games/view.ts';
import { lengthOfTime, tidy } from '../../games/words.ts';
import { type Catalogue, translated } from '../../language/catalogues.ts';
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

export function mainPage(t: Catalogue, settings: Settings, games: readonly Game[], news?: string): View {
  const { gamesOff, channelIds, pictures, turnTimeoutMs, turnPings } = settings;
  const gamesOn = games.filter(({ id }) => !gamesOff.includes(id));
  const channels = channelIds.map((id) => `<#${id}>`).join(', ');
  const titles = gamesOn.map((game) => translated(game, t).title).join(', ');
  const lines = [
    titles ? t.settings.gamesOn({ games: titles }) : t.settings.noGamesOn(),
    channels ? t.settings.someChannels({ channels }) : t.settings.allChannels(),
    pictures ? t.settings.pictureBoards() : t.settings.textBoards(),
    t.settings.timeout({ wait: lengthOfTime(t, turnTimeoutMs) }),
    turnPings ? t.settings.pingsOn() : t.settings.pingsOff(),
  ];
  return {
    ...notice(t.settings.title(), [news && `✅ ${news}\n`, ...lines].filter(Boolean).join('\n')),
    footer: t.settings.footer(),
    rows: [
      picker(['games'], {
        placeholder: t.settings.gamesMenu(),
        from: {
          choices: games.map((game) => ({ label: translated(game, t).title, value: game.id, emoji: game.emoji })),
        },
        selected: gamesOn.map(({ id }) => id),
        min: 0,
        max: games.length,
      }),
      picker(['channels'], {
        placeholder: t.settings.channelsMenu(),
        from: 'channels',
        selected: channelIds,
        min: 0,
        max: MAX_CHOICES,
      }),
      picker(['timeout'], {
        placeholder: t.settings.timeoutMenu(),
        from: {
          choices: TURN_TIMEOUTS_S.map((s) => ({
            label: t.settings.timeoutChoice({ wait: lengthOfTime(t, s * 1000) }),
            value: String(s),
          })),
        },
        selected: [String(turnTimeoutMs / 1000)],
        min: 1,
        max: 1,
      }),
      [
        button(['pictures', pictures ? 'off' : 'on'], {
          label: pictures ? t.settings.textButton() : t.settings.picturesButton(),
        }),
        button(['pings', turnPings ? 'off' : 'on'], {
          label: turnPings ? t.settings.pingsOffButton() : t.settings.pingsOnButton(),
        }),
      ],
      [
        button(['running'], { label: t.settings.endButton() }),
        button(['reset'], { label: t.settings.resetButton(), style: 'danger' }),
      ],
    ],
  };
}

function labelOf(t: Catalogue, { game, ownerId, state }: Session): string {
  const owner = peopleIn(state).get(ownerId);
  const { title } = translated(game, t);
  return owner ? t.settings.ownedGame({ game: title, who: tidy(owner.name) }) : title;
}

export function runningPage(t: Catalogue, channelId: string, sessions: Session[], news?: string): View {
  const choices = sessions
    .slice(0, MAX_CHOICES)
    .map((session) => ({ label: labelOf(t, session), value: String(session.id), emoji: session.game.emoji }));
  const text = [news && `✅ ${news}\n`, t.settings.running({ channel: `<#${channelId}>`, games: sessions.length })];
  const games = { placeholder: t.settings.endMenu(), from: { choices }, selected: [], min: 1, max: choices.length };
  return {
    ...notice(t.settings.endTitle(), text.filter(Boolean).join('\n')),
    rows: [
      choices.length > 0 ? picker(['end', channelId], games) : [],
      picker(['elsewhere'], {
        placeholder: t.settings.elsewhereMenu(),
        from: 'channels',
        selected: [],
        min: 1,
        max: 1,
      }),
      [
        button(['endall', channelId], {
          label: t.settings.endAllButton(),
          style: 'danger',
          disabled: choices.length === 0,
        }),
        button(['back'], { label: t.settings.backButton() }),
      ],
    ],
  };
}

export const resetPage = (t: Catalogue): View =>
  notice(t.settings.resetTitle(), t.settings.resetText(), [
    button(['reset', 'confirmed'], { label: t.settings.confirmButton(), style: 'danger' }),
    button(['back'], { label: t.settings.cancelButton() }),
  ]);
