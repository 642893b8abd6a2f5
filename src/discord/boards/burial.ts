// Chooses the board that comes down by itself when chat has buried it. A phone shows only one, so a channel has only
// one: a night's, or else the one that was last played.
import type { Game } from '../../games/game.ts';
import type { Session } from '../../referee/session.ts';
import type { ChatMessage } from './chat.ts';
import type { BoardParts, BoardRunner } from './runner.ts';
import { boardMessageOf } from './state.ts';

/** A game that only waits for a press stops following the chat this long after its last one. */
const FOLLOWS_FOR_MS = 2 * 60_000;
const MOST_CONSIDERED = 3;

function isWaitingForPlayers({ game, state, actedAt }: Session, uptimeMs: number): boolean {
  if (game.series?.isBehindRound(state)) return false;
  return game.dueAt(state) !== null || uptimeMs - actedAt < FOLLOWS_FOR_MS;
}

/** Gives the function to call with each new message in a server. */
export function followChat(
  { store, referee, chat }: BoardParts,
  boards: BoardRunner,
  games: readonly Game[],
): (message: ChatMessage) => void {
  const gameIds = {
    series: games.flatMap(({ id, series }) => (series ? id : [])),
    leftOut: games.flatMap(({ id, duel }) => (duel?.isPlayedApart ? id : [])),
  };
  return (message) => {
    const isTall = chat.note(message);
    for (const { id, isInSeries } of store.sessions.foremostIn(message.channel_id, gameIds, MOST_CONSIDERED)) {
      const boardId = boardMessageOf(boards.get(id))?.id;
      if (boardId === undefined) return;
      // A night's board is also reposted below other boards, so that nobody can hide it by starting games.
      const isUnderBoard = isTall && isInSeries && BigInt(message.id) > BigInt(boardId);
      // Most lines stop here, before a session is loaded.
      if (!isUnderBoard && !chat.buriesBoard(message.channel_id, boardId)) return;
      const session = referee.get(id);
      if (!session || !isWaitingForPlayers(session, referee.uptime.now())) continue;
      if (!isUnderBoard && !chat.buriesBoard(message.channel_id, boardId, session)) return;
      boards.note(id, { type: 'saved', version: session.version });
      boards.note(id, { type: 'buried' });
      return;
    }
  };
}
