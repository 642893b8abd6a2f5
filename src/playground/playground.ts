// The playground: a stand-in for Discord that the bot logs in to, and a web page to play in.

import { createServer } from 'node:http';
import { serveAsset } from './assets.ts';
import { buildCast } from './cast.ts';
import { keepHistory } from './history.ts';
import { listenOnLoopback } from './stand-in/loopback.ts';
import { type StandIn, startStandIn } from './stand-in.ts';
import { serveTabs } from './tabs.ts';
import type { Cast } from './wire.ts';

export interface PlaygroundOptions {
  /** The page's port; 0 takes a free one. */
  readonly port: number;
  /** Where messages are kept between runs. */
  readonly stateFile?: string;
}

export interface Playground {
  readonly pageUrl: string;
  readonly apiUrl: string;
  readonly token: string;
  close(): Promise<void>;
}

/** Room for one attachment of 10 MiB, in base64. */
const maxPayloadBytes = 15 * 1024 * 1024;

/** Serves the page over any stand-in, as the browser tests do over one whose clock they move. */
export function servePage(discord: StandIn, cast: Cast, port: number): ReturnType<typeof listenOnLoopback> {
  const server = createServer((request, response) => serveAsset(discord, request, response));
  return listenOnLoopback(server, port, { maxPayloadBytes, accept: serveTabs(discord, cast) });
}

export async function startPlayground({ port, stateFile }: PlaygroundOptions): Promise<Playground> {
  const discord = await startStandIn({ logRequests: false, historyLimit: 100 });
  const closers: (() => void | Promise<void>)[] = [discord.close];
  const close = async (): Promise<void> => {
    for (const closeOne of closers.splice(0).reverse()) await closeOne();
  };
  try {
    const cast = buildCast(discord);
    const page = await servePage(discord, cast, port);
    closers.push(page.close);
    // Only with the port in hand, so that a second copy leaves the first one's file alone.
    if (stateFile) closers.push(keepHistory(discord, cast.channels, stateFile));
    return { pageUrl: `http://${page.host}/`, apiUrl: discord.apiUrl, token: discord.token, close };
  } catch (error) {
    await close();
    throw error;
  }
}
