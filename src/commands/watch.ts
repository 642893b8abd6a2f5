// `/watch`: a link to the channel's game or night on the watch page.
import { InteractionContextType, SlashCommandBuilder } from 'discord.js';
import { translatable, translated, wordsFor } from '../language/catalogues.ts';
import { isLive } from '../referee/session.ts';
import type { Command } from './command.ts';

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
    if (!store.servers.settings(scope).watching) return { say: t.watch.offInServer() };
    const seriesGameIds = games.filter(({ series }) => series).map(({ id }) => id);
    const session = referee.get(store.recordings.watchedIn(scope, channelId, seriesGameIds) ?? 0);
    if (!session) return { say: t.watch.noGame() };
    const link = `<${watchUrl}/${store.recordings.tokenFor(session.id)}>`;
    return { say: t.watch.link[isLive(session) ? 'live' : 'over']({ game: translated(session.game, t).title, link }) };
  },
};
