// The playground: a stand-in for Discord that the bot logs in to, and a web page to play in.

import { randomInt } from 'node:crypto';
import { createServer } from 'node:http';
import { serveAsset } from './assets.ts';
import { buildCast } from './cast.ts';
import { type Clock, openClock } from './clock.ts';
import { Crowd } from './crowd/crowd.ts';
import { keepHistory } from './history.ts';
import { pausable } from './pauses.ts';
import { listenOnLoopback } from './stand-in/loopback.ts';
import { type StandIn, startStandIn } from './stand-in.ts';
import type { Extras } from './switches.ts';
import { serveTabs } from './tabs.ts';
import type { Cast } from './wire.ts';

export interface PlaygroundOptions {
  /** The page's port; 0 takes a free one. */
  readonly port: number;
  /** Where messages are kept between runs. */
  readonly stateFile?: string;
  /** Where the number of skipped days is kept. */
  readonly clockFile?: string;
}

export interface Playground {
  readonly pageUrl: string;
  readonly apiUrl: string;
  readonly token: string;
  /** The bot must read its time from this. */
  readonly clock: Clock;
  close(): Promise<void>;
}

/** Room for one attachment of 10 MiB, in base64. */
const maxPayloadBytes = 15 * 1024 * 1024;

/** Serves the page over any stand-in, as the browser tests do over one whose clock they move. */
export function servePage(
  discord: StandIn,
  cast: Cast,
  port: number,
  extras: Extras = {},
): ReturnType<typeof listenOnLoopback> {
  const server = createServer((request, response) => serveAsset(discord, request, response));
  return listenOnLoopback(server, port, { maxPayloadBytes, accept: serveTabs({ discord, cast, ...extras }) });
}

export async function startPlayground({ port, stateFile, clockFile }: PlaygroundOptions): Promise<Playground> {
  const clock = openClock(clockFile);
  const { discord, pauseFor } = pausable(await startStandIn({ now: clock.now, logRequests: false, historyLimit: 100 }));
  const closers: (() => void | Promise<void>)[] = [discord.close];
  const close = async (): Promise<void> => {
    for (const closeOne of closers.splice(0).reverse()) await closeOne();
  };
  try {
    const cast = buildCast(discord);
    const crowd = new Crowd(discord, cast.crowd, randomInt(2 ** 31));
    closers.push(crowd.keepPlaying());
    const page = await servePage(discord, cast, port, { crowd, skipDay: () => pauseFor(clock.skipDay) });
    closers.push(page.close);
    // Only with the port in hand, so that a second copy leaves the first one's file alone.
    if (stateFile) closers.push(keepHistory(discord, cast, stateFile));
    return { pageUrl: `http://${page.host}/`, apiUrl: discord.apiUrl, token: discord.token, clock, close };
  } catch (error) {
    await close();
    throw error;
  }
}
