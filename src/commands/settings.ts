import { InteractionContextType, PermissionFlagsBits, SlashCommandBuilder } from 'discord.js';
import type { Settings } from '../db/servers.ts';
import type { View } from '../games/view.ts';
import { translatable, wordsFor } from '../language/catalogues.ts';
import type { Command, Hall, Request } from './command.ts';
import { inPlace, unknownControl } from './pages.ts';
import { pressEnding } from './settings/ending.ts';
import { mainPage, resetPage, TURN_TIMEOUTS_S } from './settings/pages.ts';

const SAVED = ['games', 'channels', 'timeout', 'pictures', 'pings'] as const;

function currentPage(request: Request, { store, games }: Hall, news?: string): View {
  return mainPage(wordsFor(request), store.servers.settings(request.place.scope), games, news);
}

function changeFor(verb: string | undefined, values: string[], { games }: Hall): Partial<Settings> | undefined {
  const seconds = TURN_TIMEOUTS_S.find((each) => String(each) === values[0]);
  switch (verb) {
    case 'games':
      return { gamesOff: games.map(({ id }) => id).filter((id) => !values.includes(id)) };
    case 'channels':
      return { channelIds: values };
    case 'timeout':
      return seconds ? { turnTimeoutMs: seconds * 1000 } : undefined;
    case 'pictures':
      return { pictures: values[0] === 'on' };
    case 'pings':
      return { turnPings: values[0] === 'on' };
    default:
      return undefined;
  }
}

export const settingsCommand: Command = {
  ...translatable((t) => ({
    definition: new SlashCommandBuilder()
      .setName('settings')
      .setDescription(t.settings.description())
      .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
      .setContexts(InteractionContextType.Guild)
      .toJSON(),
  })),

  requires: 'manageServer',

  run: (request, hall) => ({ page: currentPage(request, hall), to: 'caller' }),

  press(request, args, hall) {
    const [verb, ...values] = args;
    const t = wordsFor(request);
    const { store } = hall;
    const { scope } = request.place;
    switch (verb) {
      case 'back':
        return inPlace(currentPage(request, hall));
      case 'reset':
        if (values[0] !== 'confirmed') return inPlace(resetPage(t));
        return {
          later() {
            store.transaction(() => store.personalData.deleteResults(scope));
            return inPlace(currentPage(request, hall, t.settings.wasReset()));
          },
        };
      default: {
        const change = changeFor(verb, values, hall);
        if (!change) return pressEnding(request, args, hall) ?? unknownControl(request);
        store.transaction(() => store.servers.changeSettings(scope, change));
        const saved = SAVED.find((name) => name === verb);
        return inPlace(currentPage(request, hall, saved && t.settings.saved[saved]()));
      }
    }
  },
};
