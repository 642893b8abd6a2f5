import { DiscordAPIError, HTTPError, RateLimitError } from '@discordjs/rest';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { codeOf, messageOf } from '../../runtime/plain-error.ts';

/** What a failed request means for whoever sent it. Only `passing` is ever worth the same request again. */
export type Failure =
  | 'late'
  | 'alreadyAnswered'
  | 'tokenDead'
  | 'messageGone'
  | 'channelGone'
  | 'shutOut'
  | 'forbidden'
  | 'uploadRefused'
  | 'wordsRefused'
  | 'passing'
  | 'bug';

const BY_CODE = new Map<number | string, Failure>([
  [Code.UnknownInteraction, 'late'],
  [Code.InteractionHasAlreadyBeenAcknowledged, 'alreadyAnswered'],
  [Code.UnknownWebhook, 'tokenDead'],
  [Code.InvalidWebhookToken, 'tokenDead'],
  [Code.UnknownMessage, 'messageGone'],
  [Code.UnknownChannel, 'channelGone'],
  [Code.UnknownGuild, 'channelGone'],
  [Code.MissingAccess, 'shutOut'],
  [Code.InvalidActionOnArchivedThread, 'shutOut'],
  [Code.ThreadLocked, 'shutOut'],
  [Code.CannotSendMessagesToThisUser, 'shutOut'],
  [Code.MissingPermissions, 'forbidden'],
  [Code.RequestEntityTooLarge, 'uploadRefused'],
  [Code.FileUploadedExceedsMaximumSize, 'uploadRefused'],
  [Code.AccessToFileUploadsHasBeenLimitedForThisGuild, 'uploadRefused'],
  [Code.MessageWasBlockedByAutomaticModeration, 'wordsRefused'],
  [Code.MessageBlockedByHarmfulLinksFilter, 'wordsRefused'],
]);

/** A fault of ours in making a message, as against one in sending it. */
export class DrawingError extends Error {}

export function classify(error: unknown): Failure {
  if (error instanceof DrawingError) return 'bug';
  if (!(error instanceof DiscordAPIError)) return 'passing';
  return BY_CODE.get(error.code) ?? (error.status === 400 ? 'bug' : 'shutOut');
}

/** Discord said no to this request itself. A rejected bot token says nothing of any channel or role. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.status !== 401;
}

export function retryAfterMs(error: unknown): number {
  return error instanceof RateLimitError ? Math.max(error.retryAfter, error.timeToReset) : 0;
}

/** For the operator. It names no address, since one may hold a token. */
export function describeFailure(error: unknown): string {
  if (error instanceof RateLimitError) return 'Discord is rate-limiting this bot or its IP address';
  if (classify(error) === 'late') return 'they take longer than the 3 seconds that Discord allows';
  if (error instanceof DiscordAPIError && error.status === 401) return 'Discord rejects the token';
  if (error instanceof DiscordAPIError || error instanceof HTTPError)
    return `Discord answers with status ${error.status}`;
  if (error instanceof Error && error.name === 'AbortError') return 'Discord does not answer';
  return `Discord cannot be reached (${codeOf(error) ?? messageOf(error)})`;
}

const NETWORK_CODE = /^(UND_ERR_|E(CONN|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|NET|HOST))/;

/** Whether a request failed with no word on what became of it. It may have landed, or may land yet. */
export function isInDoubt(error: unknown): boolean {
  const isTimeout = error instanceof Error && ['AbortError', 'TimeoutError'].includes(error.name);
  // `fetch` wraps the network's error.
  const code = codeOf(error) ?? (error instanceof Error ? codeOf(error.cause) : undefined);
  return isTimeout || error instanceof HTTPError || NETWORK_CODE.test(String(code));
}

/** From Discord or the way there, as against a fault of ours. */
export function isFromDiscord(error: unknown): boolean {
  return error instanceof DiscordAPIError || error instanceof RateLimitError || isInDoubt(error);
}
