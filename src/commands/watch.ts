// `/watch`: a link to the channel's game or night on the watch page.
import { InteractionContextType, SlashCommandBuilder } from 'discord.js';
import { translatable, translated, wordsFor } from '../language/catalogues.ts';
import { isLive, type Session } from '../referee/session.ts';
import type { Command } from './command.ts';

/** A lobby that closed is not. A game has no snapshot until it begins. */
function isWorthWatching(session: Session | undefined): boolean {
  if (!session) return false;
  const { recording } = session.game;
  return isLive(session) || !recording || recording.snapshotOf(session.state) !== undefined;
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
    if (!store.servers.settings(scope).watching) return { say: t.watch.offInServer() };
    const seriesGameIds = games.filter(({ series }) => series).map(({ id }) => id);
    const ids = store.recordings.watchableIn(scope, channelId, seriesGameIds);
    const session = referee.get(ids.find((id) => isWorthWatching(referee.get(id))) ?? 0);
    if (!session) return { say: t.watch.noGame() };
    const link = `<${watchUrl}/${store.recordings.tokenFor(session.id)}>`;
    const kind = isLive(session) ? 'live' : session.game.recording ? 'over' : 'unrecorded';
    return { say: t.watch.link[kind]({ game: translated(session.game, t).title, link }) };
  },
};
