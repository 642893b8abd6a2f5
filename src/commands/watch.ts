// `/watch`: a link to the channel's game or night on the watch page.
import { InteractionContextType, SlashCommandBuilder } from 'discord.js';
import { isRecorded } from '../games/animations.ts';
import { translatable, translated, wordsFor } from '../language/catalogues.ts';
import type { Referee } from '../referee/referee.ts';
import { isLive, isLobby, type Session } from '../referee/session.ts';
import type { Command } from './command.ts';

/** Passes over lobbies that closed, and reads no more sessions than it needs. */
function firstWorthWatching(referee: Referee, sessionIds: readonly number[]): Session | undefined {
  for (const id of sessionIds) {
    const session = referee.get(id);
    if (session && (isLive(session) || !isLobby(session))) return session;
  }
  return undefined;
}

export const watchCommand: Command = {
  ...translatable((t) => ({
    definition: new SlashCommandBuilder()
      .setName('watch')
      .setDescription(t.watch.description())
      .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM)
      .toJSON(),
  })),

  run(request, { watchUrl, store, referee, games }) {
    const t = wordsFor(request);
    const { scope, channelId } = request.place;
    if (watchUrl === undefined) return { say: t.watch.offOnHost() };
    if (store.servers.isRemoved(scope)) return { say: t.common.needsBot() };
    if (!store.servers.settings(scope).watching) return { say: t.watch.offInServer() };
    const seriesGameIds = games.filter(({ series }) => series).map(({ id }) => id);
    const session = firstWorthWatching(referee, store.recordings.watchableIn(scope, channelId, seriesGameIds));
    if (!session) return { say: t.watch.noGame() };
    const link = `<${watchUrl}/${store.recordings.tokenFor(session.id)}>`;
    const kind = isLive(session) ? 'live' : isRecorded(session.game) ? 'over' : 'unrecorded';
    return { say: t.watch.link[kind]({ game: translated(session.game, t).title, link }) };
  },
};
