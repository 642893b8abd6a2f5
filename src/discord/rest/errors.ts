// What a failed request means. Everything that sends one goes by `failureOf`, and nothing else reads Discord's codes.
import { DiscordAPIError, HTTPError, RateLimitError } from '@discordjs/rest';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { isStorageError } from '../../db/open.ts';
import { roughDuration } from '../../runtime/dates.ts';
import { codeOf, messageOf, PlainError } from '../../runtime/plain-error.ts';

/** The thing that the request was about does not exist, or no longer does. */
type Gone =
  'tooLate' | 'tokenUnused' | 'tokenExpired' | 'messageGone' | 'channelGone' | 'memberGone' | 'roleGone' | 'eventGone';
/** The same request would be refused again. */
type NotAllowed = 'alreadyAnswered' | 'noAccess' | 'noPermission' | 'needsTwoFactor' | 'uploadRefused' | 'wordsRefused';

/** Only `tryLater` is worth the same request again. */
export type Failure = 'tryLater' | Gone | NotAllowed | 'bug';

const CODES: Record<Exclude<Failure, 'bug'>, readonly Code[]> = {
  tryLater: [Code.CloudflareIsBlockingYourRequest, Code.OpeningDirectMessagesTooFast],
  tooLate: [Code.UnknownInteraction],
  tokenUnused: [Code.UnknownWebhook],
  tokenExpired: [Code.InvalidWebhookToken],
  messageGone: [Code.UnknownMessage],
  channelGone: [Code.UnknownChannel, Code.UnknownGuild],
  memberGone: [Code.UnknownMember, Code.UnknownUser],
  roleGone: [Code.UnknownRole],
  eventGone: [Code.UnknownGuildScheduledEvent],
  alreadyAnswered: [Code.InteractionHasAlreadyBeenAcknowledged],
  noAccess: [
    ...[Code.MissingAccess, Code.InvalidActionOnArchivedThread, Code.ThreadLocked],
    ...[Code.CannotSendMessagesToThisUser, Code.MaximumNumberOfGuildRolesReached],
    Code.MaximumNumberOfUncompletedGuildScheduledEventsReached,
  ],
  noPermission: [Code.MissingPermissions],
  needsTwoFactor: [Code.TwoFactorAuthenticationIsRequired],
  uploadRefused: [
    ...[Code.RequestEntityTooLarge, Code.FileUploadedExceedsMaximumSize],
    Code.AccessToFileUploadsHasBeenLimitedForThisGuild,
  ],
  wordsRefused: [Code.MessageWasBlockedByAutomaticModeration, Code.MessageBlockedByHarmfulLinksFilter],
};

/** Its message is for the operator, and names no address, since one may hold a token. */
export class RequestError extends Error {
  readonly failure: Failure;
  readonly code: string | number | undefined;
  /** Undefined if no answer came. */
  readonly status: number | undefined;
  /** For a rate limit: how long Discord asks the bot to wait, which is 0 if it did not say. */
  readonly retryAfterMs: number;
  /** Whether an earlier copy of the same request was sent, and may have arrived. */
  wasRepeated = false;

  constructor(
    message: string,
    failure: Failure,
    more: Partial<Pick<RequestError, 'code' | 'status' | 'retryAfterMs'>> = {},
  ) {
    super(message);
    this.failure = failure;
    this.code = more.code;
    this.status = more.status;
    this.retryAfterMs = more.retryAfterMs ?? 0;
  }
}

export function rateLimited(retryAfterMs: number): RequestError {
  const howLong = retryAfterMs > 0 ? ` for another ${roughDuration(retryAfterMs)}` : '';
  const message = `Discord is rate-limiting this bot or its IP address${howLong}`;
  return new RequestError(message, 'tryLater', { status: 429, retryAfterMs });
}

function failureOfAnswer({ code, status }: DiscordAPIError): Failure {
  const [known] = Object.entries(CODES).find(([, codes]) => codes.includes(code as Code)) ?? [];
  if (known) return known as Failure;
  if (status === 413) return 'uploadRefused';
  if (status === 400) return 'bug';
  // With no code of Discord's it is a block or a rejected token, and says nothing about this request.
  return code && status !== 401 ? 'noAccess' : 'tryLater';
}

/** Turns what a request threw into a `RequestError`. Whatever is not an answer of Discord's is the network's fault. */
export function asRequestError(error: unknown): unknown {
  if (error instanceof RateLimitError) return rateLimited(Math.max(error.retryAfter, error.timeToReset));
  if (error instanceof HTTPError || error instanceof DiscordAPIError) {
    const [{ status }, code] = [error, codeOf(error)];
    const answer = `Discord answers with status ${status}${code ? `: ${error.message}` : ''}`;
    const failure = error instanceof HTTPError ? 'tryLater' : failureOfAnswer(error);
    return new RequestError(status === 401 && !code ? 'Discord rejects the token' : answer, failure, { code, status });
  }
  if (!(error instanceof Error) || error instanceof RequestError || error instanceof PlainError) return error;
  if (['AbortError', 'TimeoutError'].includes(error.name) && !error.message.startsWith('Proxy')) {
    return new RequestError('Discord does not answer', 'tryLater', { code: 'ETIMEDOUT' });
  }
  // `fetch` wraps the network's error.
  const code = codeOf(error) ?? codeOf(error.cause);
  return new RequestError(`Cannot reach Discord (${messageOf(error) || code})`, 'tryLater', { code });
}

export function failureOf(error: unknown): Failure {
  if (error instanceof RequestError) return error.failure;
  return isStorageError(error) ? 'tryLater' : 'bug';
}

export function isTokenGone(failure: Failure): boolean {
  return failure === 'tokenUnused' || failure === 'tokenExpired';
}

/** Whether one try ended with no word on what became of it. */
export function isUnanswered({ failure, status = 500 }: RequestError): boolean {
  return failure === 'tryLater' && status >= 500;
}

/** Whether a request that failed may have taken effect all the same, or may yet. */
export function isInDoubt(error: unknown): boolean {
  return error instanceof RequestError && (error.wasRepeated || isUnanswered(error));
}

export function retryAfterMs(error: unknown): number {
  return error instanceof RequestError ? error.retryAfterMs : 0;
}
