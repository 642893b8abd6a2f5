// The watch page in a real browser during a raid of 25, and the clips of finished games.

import { setTimeout as sleep } from 'node:timers/promises';
import { Crowd } from '../../src/playground/crowd/crowd.ts';
import { CROWD_NAMES } from '../../src/playground/demo-server.ts';
import type { Channel, Member, Message, OptionValues } from '../../src/playground/stand-in.ts';
import { launchChromium } from '../../test/browser/chromium.ts';
import { offersOf, textOf } from '../../test/support/messages.ts';
import { percentile, printFigure, printTarget } from './report.ts';
import { inRig, type Rig } from './rig.ts';
import { buttonId } from './tables.ts';

const ON_THE_PAGE_MS = 250;
const FRAME_MS = 16;
const CLIP_MS = 3000;
const BLOCK_MS = 50;
const STEPS_TIMED = 40;

export const WITH_WATCH_PAGE = { bot: 'goldhall', env: { WATCH_PORT: '0' } } as const;

export async function watchLink({ discord }: Rig, person: Member, channel: Channel): Promise<string> {
  return /<(http\S+)>/.exec(textOf((await discord.run(person, channel, 'watch')).message))?.[1] ?? '';
}

/** Runs in the page. It times each frame's work, pixels included, and notes when the first seat's move has been drawn. */
const INSTRUMENTS = `
  window.frameMs = new Map();
  window.drawnAt = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (work) => request((frame) => {
    const beganAt = performance.now();
    work(frame);
    document.querySelector('canvas')?.getContext('2d', { alpha: false }).getImageData(0, 0, 1, 1);
    frameMs.set(frame, (frameMs.get(frame) ?? 0) + performance.now() - beganAt);
  });
  const Source = EventSource;
  window.EventSource = function (url) {
    const source = new Source(url);
    source.addEventListener('message', ({ data }) => {
      const { kind, sessions } = JSON.parse(data);
      if (kind === 'news' && sessions[0].snapshot?.[1]) request(() => setTimeout(() => drawnAt.push(Date.now())));
    });
    return source;
  };`;

interface Game {
  name: string;
  host: Member;
  channel: Channel;
  board(): Message;
  /** Resolves once it is over. */
  end(): Promise<void>;
}

/** The others play from the start. The host's moves are the caller's until `end`. */
async function beginGame(rig: Rig, name: string, command: string, values: OptionValues, people: number): Promise<Game> {
  const { discord } = rig;
  const { guild, channel } = rig.newChannel();
  const [host, ...others] = [
    discord.addMember(guild, { name: 'Ann' }),
    ...CROWD_NAMES.slice(0, people - 1).map((each) => discord.addMember(guild, { name: each })),
  ];
  const board = (): Message => discord.messages(channel).findLast(({ components }) => components.length > 0) as Message;
  await discord.run(host, channel, command, values);
  const crowds = [others, [host]].map((members) => new Crowd(discord, members, 1));
  const [crowd, hostAlone] = crowds as [Crowd, Crowd];
  const stops = crowds.map((each) => each.keepPlaying());
  crowd.callTo(channel.id);
  if (people > 1) await sleep(10_000).then(() => discord.press(host, board(), 'Start'));
  async function end(): Promise<void> {
    hostAlone.callTo(channel.id);
    while (!buttonId(board(), 'Clip')) {
      const [offer] = offersOf(board());
      if (offer) await discord.press(host, board(), offer);
      await sleep(1000);
    }
    for (const stop of stops) stop();
  }
  return { name, host, channel, board, end };
}

async function measurePage(rig: Rig, { host, channel }: Game): Promise<void> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.addInitScript(INSTRUMENTS);
    await page.goto(await watchLink(rig, host, channel));
    await sleep(3000);
    await page.evaluate('frameMs.clear()');
    const pressedAt: number[] = [];
    for (let step = 0; step < STEPS_TIMED; step++) {
      pressedAt.push(Date.now());
      await Promise.all([
        rig.discord.run(host, channel, 'dungeon move', { direction: 'NESW'[step % 4] ?? 'N' }),
        sleep(1000),
      ]);
    }
    const [frames, drawnAt] = (await page.evaluate('[[...frameMs.values()], drawnAt]')) as [number[], number[]];
    // A step into a wall changes nothing, and has nothing to wait for.
    const waits = pressedAt
      .flatMap((at) => drawnAt.find((drawn) => drawn > at && drawn < at + 1000) ?? [])
      .map((drawn) => drawn - (pressedAt.findLast((at) => at < drawn) ?? 0));
    const [medianWait, worstWait] = [percentile(waits, 50), percentile(waits, 100)];
    printTarget(
      `a move is on the page within ${ON_THE_PAGE_MS} ms`,
      `median ${medianWait} ms, worst of ${waits.length} ${worstWait} ms`,
      worstWait <= ON_THE_PAGE_MS,
    );
    const [median = 0, p99 = 0] = [50, 99].map((rank) => percentile(frames, rank));
    const figure = `median ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms, ${Math.round(frames.length / STEPS_TIMED)} frames a second`;
    printTarget(`a raid of 25 is drawn within ${FRAME_MS} ms at 1920 by 1080, with no GPU`, figure, p99 <= FRAME_MS);
  } finally {
    await browser.close();
  }
}

async function measureClip(rig: Rig, { name, host, channel, board }: Game): Promise<void> {
  await rig.usage();
  const pressedAt = performance.now();
  const posted = rig.nextBoard(channel, ({ files }) => files[0]?.filename === 'clip.gif');
  await rig.discord.press(host, board(), 'Clip');
  const bytes = (await posted).files[0]?.bytes.length ?? 0;
  const [tookMs, { longestBlockMs }] = [performance.now() - pressedAt, await rig.usage()];
  printTarget(
    `the clip of ${name} takes under 3 s and blocks for under ${BLOCK_MS} ms`,
    `${(tookMs / 1000).toFixed(1)} s, ${longestBlockMs.toFixed(0)} ms, ${Math.round(bytes / 1000)} kB`,
    tookMs < CLIP_MS && longestBlockMs < BLOCK_MS,
  );
}

export function watch(): Promise<void> {
  return inRig(WITH_WATCH_PAGE, async (rig) => {
    rig.discord.settings.historyLimit = 50;
    const raid = await beginGame(rig, 'a raid of 25', 'dungeon start', { bots: 0 }, 25);
    await measurePage(rig, raid);
    const others = await Promise.all([
      beginGame(rig, 'a hunt', 'gold start', {}, 1),
      beginGame(rig, 'a race of 100', 'gold race', {}, 100),
      beginGame(rig, 'a party of 100', 'chutes start', { party: true }, 100),
    ]);
    const games = [raid, ...others];
    await Promise.all(games.map((game) => game.end()));
    await sleep(5000);
    for (const game of games) await measureClip(rig, game);
    printFigure("Discord's rules broken", String(rig.discord.violations.length));
  });
}
