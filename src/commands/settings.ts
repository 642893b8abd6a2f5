import { InteractionContextType, PermissionFlagsBits, SlashCommandBuilder } from 'discord.js';
import type { Settings } from '../db/servers.ts';
import type { View } from '../games/view.ts';
import { translatable, wordsFor } from '../language/catalogues.ts';
import type { Session } from '../referee/session.ts';
import type { Answer, Command, Hall, Request } from './command.ts';
import { inPlace, unknownControl } from './pages.ts';
import { mainPage, resetPage, runningPage, TURN_TIMEOUTS_S } from './settings/pages.ts';

function currentPage(request: Request, { store, games }: Hall, news?: string): View {
  return mainPage(wordsFor(request), store.servers.settings(request.place.scope), games, news);
}

function runningIn(channelId: string, { place }: Request, { store, referee }: Hall): Session[] {
  return store.sessions
    .liveIdsInChannel(channelId)
    .map((id) => referee.get(id))
    .filter((session): session is Session => session?.scope === place.scope);
}

function endGames(request: Request, hall: Hall, channelId: string, isMeant: (session: Session) => boolean): Answer {
  const t = wordsFor(request);
  const doomed = runningIn(channelId, request, hall).filter(isMeant);
  hall.referee.together(() => {
    for (const { id } of doomed) hall.referee.close(id, 'stopped');
  });
  return inPlace(
    runningPage(t, channelId, runningIn(channelId, request, hall), t.settings.ended({ games: doomed.length })),
  );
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

  press(request, [verb, ...values], hall) {
    const t = wordsFor(request);
    const { store } = hall;
    const { scope } = request.place;
    const [channelId = request.place.channelId, ...sessionIds] = values;
    switch (verb) {
      case 'back':
        return inPlace(currentPage(request, hall));
      case 'running':
      case 'elsewhere':
        return inPlace(runningPage(t, channelId, runningIn(channelId, request, hall)));
      case 'end':
        return endGames(request, hall, channelId, ({ id }) => sessionIds.includes(String(id)));
      case 'endall':
        return endGames(request, hall, channelId, () => true);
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
        if (!change) return unknownControl(request);
        store.transaction(() => store.servers.changeSettings(scope, change));
        return inPlace(currentPage(request, hall, t.settings.saved()));
      }
    }
  },
};
