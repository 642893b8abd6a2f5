// The playground: a stand-in for Discord that the bot logs in to, and a web page to play in.

import { randomInt } from 'node:crypto';
import { createServer } from 'node:http';
import type { Hall } from '../commands/command.ts';
import { followSounds } from '../watch/cues.ts';
import type { Sounds } from '../watch/wire.ts';
import { serveAsset } from './assets.ts';
import { type Clock, openClock, pausable } from './clock.ts';
import { Crowd } from './crowd/crowd.ts';
import { buildDemoServer } from './demo-server.ts';
import { keepHistory } from './history.ts';
import { listenOnLoopback } from './stand-in/loopback.ts';
import { type StandIn, startStandIn } from './stand-in.ts';
import { type Extras, serveTabs } from './tabs.ts';
import { CROWD_SIZES, type DemoServer } from './wire.ts';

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
  /** Lets the page play the sounds of this bot's games. */
  listenTo(hall: Hall): void;
  close(): Promise<void>;
}

/** Room for one attachment of 10 MiB, in base64. */
const maxPayloadBytes = 15 * 1024 * 1024;

/** Serves the page for any stand-in. The browser tests use it with one whose clock they control. */
export function servePage(
  discord: StandIn,
  demo: DemoServer,
  port: number,
  extras: Extras = {},
): ReturnType<typeof listenOnLoopback> {
  const server = createServer((request, response) => serveAsset(discord, request, response));
  return listenOnLoopback(server, port, { maxPayloadBytes, accept: serveTabs({ discord, demo, ...extras }) });
}

export async function startPlayground({ port, stateFile, clockFile }: PlaygroundOptions): Promise<Playground> {
  const clock = openClock(clockFile);
  const { discord, pauseFor } = pausable(await startStandIn({ now: clock.now, logRequests: false, historyLimit: 100 }));
  const closers: (() => void | Promise<void>)[] = [discord.close];
  const close = async (): Promise<void> => {
    for (const closeOne of closers.splice(0).reverse()) await closeOne();
  };
  try {
    const demo = buildDemoServer(discord);
    const crowd = new Crowd(discord, demo.crowd, randomInt(2 ** 31));
    crowd.resize(CROWD_SIZES[0]);
    closers.push(crowd.keepPlaying());
    const soundListeners: ((sounds: Sounds) => void)[] = [];
    const page = await servePage(discord, demo, port, {
      crowd,
      skipDay: () => pauseFor(clock.skipDay),
      onSounds: (listener) => soundListeners.push(listener),
    });
    function listenTo(hall: Hall): void {
      for (const listener of soundListeners) followSounds(hall, listener);
    }
    closers.push(page.close);
    // Only after the port is bound, so that a second copy fails before it touches the first one's file.
    if (stateFile) closers.push(keepHistory(discord, demo, stateFile));
    return { pageUrl: `http://${page.host}/`, apiUrl: discord.apiUrl, token: discord.token, clock, listenTo, close };
  } catch (error) {
    await close();
    throw error;
  }
}
