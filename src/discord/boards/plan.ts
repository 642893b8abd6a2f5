// What comes next for a board. It changes nothing and makes no request.
import { SnowflakeUtil } from 'discord.js';
import type { Game } from '../../games/game.ts';
import type { Session } from '../../referee/session.ts';
import { liveToken } from '../rest/api.ts';
import { isAhead } from './pacing.ts';
import { type Board, boardMessageOf } from './state.ts';

export type Write = { do: 'editByToken'; token: string } | { do: 'editByChannel'; messageId: string } | { do: 'post' };

/** `keep` takes the frame that is shown as the newest. The last three give the board up until someone acts, and say what becomes of its game. */
export type Step = Write | { do: 'wait' | 'recheck' | 'keep' } | { do: 'pause' | 'close' | 'leave' };

type GameStatus = Pick<Session, 'status' | 'endedAt' | 'closeReason'> & { game?: Pick<Game, 'duel'> };

/** All but the first read the database, so they are not asked while a board only waits for a slot. */
export interface Surroundings {
  /** Whether the rate limits allow a write now. */
  hasSendSlot(isByToken: boolean): boolean;
  /** Whether the outbox has still to find out if a reply became this board's message. */
  hasUnconfirmedReply(): boolean;
  game(): GameStatus | undefined;
  isServerRemoved(): boolean;
  /** For a night: the id of its latest round's message, below which its own board is posted again. */
  followedId?(): string | undefined;
}

/** Discord rations edits of older messages. */
const OLD_BOARD_MS = 60 * 60_000;
const JUST_ENDED_MS = 60_000;
const WAIT: Step = { do: 'wait' };

/** A frame that a press waits for skips the queue, if it can go by a token. */
export function needsSendSlot(board: Board, isByToken: boolean): boolean {
  return board.state.is !== 'awaited' || !isByToken;
}

/** A pause or an expiry is not worth a new message in a channel that has moved on. */
function isWorthPosting({ status, endedAt, closeReason }: GameStatus, now: number): boolean {
  return endedAt === null ? status === 'running' : closeReason === null && now - endedAt < JUST_ENDED_MS;
}

/** Redrawing or reposting such a board would only tell one player that the other is playing. */
function isLiveDuelPlayedApart({ game, endedAt }: GameStatus): boolean {
  return endedAt === null && game?.duel?.isPlayedApart === true;
}

function chooseWrite(board: Board, game: GameStatus, now: number, followedId = '0'): Write | undefined {
  const { abilities, nonce } = board;
  const message = boardMessageOf(board);
  const isAboveFollowed = message !== undefined && BigInt(message.id) < BigInt(followedId);
  const wantsPost =
    !message ||
    board.isBuried ||
    isAboveFollowed ||
    (now - SnowflakeUtil.timestampFrom(message.id) > OLD_BOARD_MS && !isLiveDuelPlayedApart(game));
  // A paused night comes below its last round too, since only a press on its own board takes it on.
  const isWorthIt = isWorthPosting(game, now) || (isAboveFollowed && game.endedAt === null);
  // A post that may have arrived is sent again however old the game is. Otherwise it could stay, out of date, as the newest.
  const mustPost = nonce !== null || (wantsPost && isWorthIt);
  if (mustPost && abilities.view && abilities.send) return { do: 'post' };
  const token = liveToken(message, now);
  if (token) return { do: 'editByToken', token };
  return message && abilities.view ? { do: 'editByChannel', messageId: message.id } : undefined;
}

/** With no way left to write, a game waits for the press that brings a new token, unless none can come. */
function giveUp({ state, message }: Board, game: GameStatus | undefined): Step {
  if (!game || game.endedAt !== null) return { do: 'leave' };
  if (message === 'refused' || (state.is === 'cutOff' && state.by === 'channelGone')) return { do: 'close' };
  return { do: game.status === 'running' && !isLiveDuelPlayedApart(game) ? 'pause' : 'leave' };
}

export function plan(board: Board, now: number, around: Surroundings): Step {
  const { state, recheckAt, cooldown } = board;
  if (state.is === 'shown' || state.is === 'writing') return WAIT;
  if (recheckAt !== null && !isAhead(recheckAt, now)) return { do: 'recheck' };
  // On a busy board every press renews the cooldown, so a buried one would never be reposted if it waited for that.
  const isUrgent = state.is === 'awaited' || (board.isBuried && cooldown.failures === 0);
  if (state.is === 'doubted' || (!isUrgent && isAhead(cooldown.until, now))) return WAIT;
  if (state.is === 'cutOff') return giveUp(board, around.game());

  const mustWait = (isByToken: boolean): boolean => needsSendSlot(board, isByToken) && !around.hasSendSlot(isByToken);
  const hasToken = liveToken(boardMessageOf(board), now) !== null;
  if (((hasToken || board.abilities.view) && mustWait(hasToken)) || around.hasUnconfirmedReply()) return WAIT;

  const game = around.game();
  const isInPlace = board.shown.version > 0 && !board.isBuried && board.nonce === null;
  if (game && isLiveDuelPlayedApart(game) && isInPlace) return { do: 'keep' };
  // A server with the commands and no bot member also counts as removed, but its boards never had the channel route.
  const write =
    game && !(board.abilities.view && around.isServerRemoved()) && chooseWrite(board, game, now, around.followedId?.());
  if (!write) return giveUp(board, game);
  return mustWait('token' in write) ? WAIT : write;
}
