// A long line of boards for the channel route: what an edit then costs, and whether Discord's global limit holds.
import { setTimeout as sleep } from 'node:timers/promises';
import type { LoggedRequest, StandIn } from '../../src/playground/stand-in.ts';
import { Backlog, bunch, busiestSecond, type Posted, postMessages } from '../../test/boards/backlog.ts';
import { printFigure, printTarget } from './report.ts';
import { inRig, type Rig } from './rig.ts';

const FEW = 200;
const MANY = 3000;
/** Fewer than the short line holds, so that both lines are measured over as many edits. */
const MEASURED_EDITS = 160;
const CPU_NOISE = 0.25;
const PINGED = 100;
const BUNCHES = 5;
const GLOBAL_LIMIT = 50;
const PATIENCE_MS = 60_000;

async function until(isDone: () => boolean): Promise<void> {
  const giveUpAt = performance.now() + PATIENCE_MS;
  while (!isDone()) {
    if (performance.now() > giveUpAt) throw new Error('The line of boards did not move');
    await sleep(20);
  }
}

interface Stock {
  backlog: Backlog;
  messages: Posted[];
  ids: number[];
  pingedIds: number[];
  /** To be taken down. */
  spares: Posted[];
}

async function stockUp(discord: StandIn, databasePath: string): Promise<Stock> {
  const backlog = new Backlog(databasePath);
  const messages = await postMessages(discord, MANY + PINGED);
  const ids = backlog.addBoards(messages.slice(0, MANY));
  const pingedIds = backlog.addBoards(messages.slice(MANY), true);
  return { backlog, messages, ids, pingedIds, spares: await postMessages(discord, PINGED) };
}

async function measure(rig: Rig, { backlog, messages, ids, pingedIds, spares }: Stock): Promise<void> {
  const { discord } = rig;
  discord.settings.logRequests = true;
  const edited: string[] = [];
  discord.onMessage(({ kind, message }) => kind === 'edit' && edited.push(message.id));

  async function cpuMsAnEdit(count: number): Promise<number> {
    edited.length = 0;
    backlog.stir(ids.slice(0, count));
    await until(() => edited.length > 0 && backlog.store.sessions.dueIds(0, 1).length === 0);
    // Past the saving of the games, which is no part of an edit.
    if (count > FEW) await sleep(2000);
    const [before, from] = [await rig.usage(), edited.length];
    await until(() => edited.length >= Math.min(from + MEASURED_EDITS, count));
    const cpuMs = ((await rig.usage()).cpuMs - before.cpuMs) / (edited.length - from);
    if (count <= FEW) await until(() => new Set(edited).size >= count);
    return cpuMs;
  }
  // The better of two, since a cold start would flatter the long line.
  const few = Math.min(await cpuMsAnEdit(FEW), await cpuMsAnEdit(FEW));
  const many = await cpuMsAnEdit(MANY);
  printTarget(
    `CPU an edit with 3,000 boards waiting within ${CPU_NOISE * 100}% of that with ${FEW}`,
    `${many.toFixed(1)} ms against ${few.toFixed(1)} ms`,
    many <= few * (1 + CPU_NOISE),
  );

  backlog.stir(pingedIds);
  backlog.addDeletions(spares);
  backlog.addRituals(discord, PINGED);
  await until(() => discord.requests.filter(({ route }) => route === 'channelSend').length > PINGED / 4);
  backlog.stir(pingedIds.slice(0, PINGED / 2), { expire: true });
  const heldUntil = new Map<LoggedRequest, number>();
  for (let count = 0; count < BUNCHES; count++) {
    for (const held of await bunch(discord, () => sleep(300 + count * 150))) heldUntil.set(...held);
    await sleep(600);
  }
  const most = busiestSecond(discord.requests, heldUntil);
  const limited = discord.violations.filter(({ kind }) => kind === 'rate-limited').length;
  printTarget(
    `never over ${GLOBAL_LIMIT} requests in any second, with pings, deletions and rituals, bunched by lag`,
    `${most} at most, and ${limited} refused with a 429`,
    most <= GLOBAL_LIMIT && limited === 0,
  );
  const routes = discord.requests.map(({ route }) => route);
  const counts = [...new Set(routes)].map((route) => `${route} ${routes.filter((each) => each === route).length}`);
  printFigure('requests', counts.join(', '));

  // A board's wait begins when its game is saved, and games are not saved in the order in which they were stored.
  const waits = ids.map((id, index) => ({ since: backlog.store.sessions.get(id)?.savedAt ?? 0, ...messages[index] }));
  const served = waits.filter(({ messageId = '' }) => edited.includes(messageId));
  const newestServed = Math.max(...served.map(({ since }) => since));
  // Edits that were begun before those may still be on their way.
  await sleep(1500);
  const passed = waits.filter(
    ({ since, messageId = '' }) => since < newestServed && !edited.includes(messageId),
  ).length;
  printTarget('the longest wait goes first', `${passed} passed over in ${served.length} edits`, passed === 0);
}

export async function waiting(): Promise<void> {
  let stock: Stock;
  const prepare = async (discord: StandIn, databasePath: string): Promise<void> => {
    stock = await stockUp(discord, databasePath);
  };
  await inRig({ bot: 'goldhall', prepare }, (rig) => measure(rig, stock).finally(() => stock.backlog.store.db.close()));
}
