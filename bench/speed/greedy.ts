// One server asks for the dearest things that it can, while others play on.
import type { Guild, Message } from '../../src/playground/stand-in.ts';
import { measureAfresh, printBlock } from './blocks.ts';
import { createLoad } from './load.ts';
import { percent, printTarget } from './report.ts';
import { inRig, type Rig, type Usage } from './rig.ts';
import { buttonId, chutesTables } from './tables.ts';

const SIDE = 100;
const RAIDS = 25;
const BOTS = 19;
const SECONDS = 15;
const P99_LIMIT_MS = 250;

function mapOf(win: number, tileAt: (x: number, y: number) => string): string {
  const line = Array.from({ length: SIDE }, (_, index) => index);
  return [`win ${win}`, ...line.map((y) => line.map((x) => tileAt(x, y)).join(''))].join('\n');
}

const ALL_GOLD = mapOf(9000, (x, y) => (x + y === 0 ? 'E' : 'G'));
const CHECKERBOARD = mapOf(1, (x, y) => {
  if (y < 2) return x + y === 0 ? 'G' : '.';
  return (x + y) % 2 ? '#' : 'E';
});

/** Opens a lobby, and gives the function that starts its raid. */
async function openLobby(
  { discord, nextBoard }: Rig,
  guild: Guild,
  map: string,
  bots: number,
): Promise<() => Promise<Message>> {
  const [channel, host] = [discord.addChannel(guild), discord.addMember(guild, { name: 'Greedy' })];
  const file = { filename: 'map.txt', bytes: Buffer.from(map) };
  const opened = nextBoard(channel, (board) => !!buttonId(board, 'Start'));
  await discord.run(host, channel, 'dungeon start', { file, bots, level: 'hard' });
  const lobby = await opened;
  return async () => {
    const begun = nextBoard(channel, (board) => !buttonId(board, 'Start'));
    await discord.press(host, lobby, 'Start');
    return begun;
  };
}

export function greedy(): Promise<void> {
  return inRig({ bot: 'goldhall' }, async (rig) => {
    const guild = rig.discord.addGuild();
    let longestBlockMs = 0;
    // The load takes readings too, and each begins the measure afresh.
    const usage = async (): Promise<Usage> => {
      const reading = await measureAfresh(rig);
      longestBlockMs = Math.max(longestBlockMs, reading.longestBlockMs);
      return { ...reading, longestBlockMs };
    };
    const load = createLoad({ ...rig, usage }, chutesTables(rig, true));
    // A process's first upload and first raid pay for compiling the way there, whatever the map.
    await (await openLobby(rig, guild, 'win 1\nG..\n...\n..E', 0))();
    await measureAfresh(rig);
    await (await openLobby(rig, guild, CHECKERBOARD, 1))();
    printBlock('a checkerboard of exits, as the first large map', await rig.usage(), 50);

    await load({ channels: 10, warmUpSeconds: 0, seconds: 1 });
    longestBlockMs = 0;
    const starts = [];
    for (let raid = 0; raid < RAIDS; raid++) starts.push(await openLobby(rig, guild, ALL_GOLD, BOTS));
    const before = await usage();
    const beganAt = performance.now();
    await Promise.all(starts.map((start) => start()));
    const { p99Ms, medianMs, pictureShare } = await load({ channels: 10, warmUpSeconds: 0, seconds: SECONDS });
    const after = await usage();
    const what = `${RAIDS} raids of ${BOTS} hard bots on a map of gold`;
    printTarget(
      `${what}: other servers' p99 under ${P99_LIMIT_MS} ms`,
      `median ${medianMs.toFixed(0)} ms, p99 ${p99Ms.toFixed(0)} ms, ${percent(pictureShare)} with a picture`,
      p99Ms < P99_LIMIT_MS,
    );
    printBlock(
      what,
      after,
      100,
      `, ${percent((after.cpuMs - before.cpuMs) / (performance.now() - beganAt))} of a core`,
    );
  });
}
