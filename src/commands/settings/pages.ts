// The main page of `/settings`, and its question about the leaderboard.
import type { Settings } from '../../db/servers.ts';
import { confirmRow } from '../../games/confirm.ts';
import type { Game } from '../../games/game.ts';
import type { View } from '../../games/view.ts';
import { lengthOfTime } from '../../games/words.ts';
import { type Catalogue, translated } from '../../language/catalogues.ts';
import { notice } from '../pages.ts';
import { button, MAX_CHOICES, picker } from './controls.ts';

export const TURN_TIMEOUTS_S = [15, 30, 60, 120, 300];

/** News takes the place of a line, and each choice has its own button, so nothing moves under a second tap. */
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
    ...notice(t.settings.title(), [news ? `✅ ${news}` : t.settings.invitation(), '', ...lines].join('\n')),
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
        button(['pictures', 'on'], { label: t.settings.picturesButton(), disabled: pictures }),
        button(['pictures', 'off'], { label: t.settings.textButton(), disabled: !pictures }),
        button(['pings', 'on'], { label: t.settings.pingsOnButton(), disabled: turnPings }),
        button(['pings', 'off'], { label: t.settings.pingsOffButton(), disabled: !turnPings }),
      ],
      [
        button(['running'], { label: t.settings.endButton() }),
        button(['reset'], { label: t.settings.resetButton(), style: 'danger' }),
      ],
    ],
  };
}

export function resetPage(t: Catalogue): View {
  const no = button(['back'], { label: t.settings.cancelButton() });
  const buttons = confirmRow(t, { command: 'settings', args: ['reset', 'confirmed'] }, no);
  return notice(t.settings.resetTitle(), t.settings.resetText(), buttons);
}
