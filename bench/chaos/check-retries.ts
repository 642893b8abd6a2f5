// Did the bot send a request again that Discord had refused for good, with nobody acting in between?
import type { LoggedRequest } from '../../src/playground/stand-in.ts';
import type { Witness } from './witness.ts';

/** A missing permission is met three times: with the picture, as text, and without the embed. */
const allowedTries = (code: number | null): number => (code === 50013 ? 3 : 2);

export function isRefusedForGood({ status, route }: LoggedRequest): boolean {
  return route !== 'callback' && status !== null && status >= 400 && status < 500 && status !== 429;
}

/** `refused` holds the refusals of one process. */
export function retryLoops(refused: LoggedRequest[], witness: Witness): string[] {
  const streaks = new Map<string, number>();
  const loops = new Set<string>();
  for (const { route, path, code, body, at } of refused) {
    const [, kind, channel = '', token = ''] = path.split('/');
    const channelId = kind === 'channels' ? channel : witness.channelOfToken.get(token);
    const actedAt = witness.actedAt.get(channelId ?? '')?.findLast((time) => time <= at);
    // The games of a channel all post to one path.
    const sessionId = /"custom_id":"\w+:(\d+)/.exec(JSON.stringify(body ?? ''))?.[1];
    const key = [route, path, code, sessionId, actedAt].join();
    const streak = (streaks.get(key) ?? 0) + 1;
    streaks.set(key, streak);
    if (streak > allowedTries(code)) loops.add(`${route} for game ${sessionId} was repeated after error ${code}`);
  }
  return [...loops];
}
