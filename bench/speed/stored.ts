// Whether games that nobody is playing just now cost anything.
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../../src/db/open.ts';
import { createStore } from '../../src/db/store.ts';
import { chutes } from '../../src/games/chutes/game.ts';
import { dungeon } from '../../src/games/dungeon/game.ts';
import type { Game } from '../../src/games/game.ts';
import { gold } from '../../src/games/gold/game.ts';
import { games } from '../../src/games/list.ts';
import type { StandIn } from '../../src/playground/stand-in.ts';
import { Referee } from '../../src/referee/referee.ts';
import { type Session, toRow } from '../../src/referee/session.ts';
import { createLog } from '../../src/runtime/log.ts';
import { createLoad, describe, type Measured } from './load.ts';
import { printFigure, printTarget } from './report.ts';
import { inRig } from './rig.ts';
import { chutesTables } from './tables.ts';

const SERVERS = 1000;
const READY_LIMIT_MS = 3000;
const LATENCY_NOISE_MS = 1;
const MEMORY_NOISE = 0.05;
const FIRST_ID = 10n ** 18n;
const ABILITIES = { view: true, send: true, embed: true, attach: true };

/** A hunt, a table and a raid, each begun through the referee and then paused. */
function sampleSessions(): Session[] {
  const store = createStore(openDatabase(':memory:', games));
  const referee = new Referee({ store, games, now: Date.now, log: createLog('error') });
  const openings: [Game, unknown][] = [
    [gold, undefined],
    [chutes, { do: 'start' }],
    [dungeon, { do: 'start' }],
  ];
  return openings.map(([game, firstAction]) => {
    const place = { scope: '1', channelId: '2' };
    const verdict = referee.start({
      game,
      options: game.defaultOptions,
      place,
      host: { id: '3', name: 'Ann' },
      firstAction,
    });
    const session = verdict.kind === 'played' && referee.pause(verdict.session.id);
    if (!session) throw new Error(`${game.title} did not start`);
    return session;
  });
}

function storeGames(count: number, discord: StandIn, databasePath: string): void {
  const rows = sampleSessions().map(toRow);
  const scopes = Array.from({ length: SERVERS }, () => discord.addGuild().id);
  const store = createStore(openDatabase(databasePath, games));
  store.transaction(() => {
    for (const scope of scopes) store.servers.register(scope);
    for (let index = 0; index < count; index++) {
      const [row, scope] = [rows[index % rows.length], scopes[index % SERVERS]];
      if (!row || !scope) throw new RangeError('No sample to copy');
      const id = String(FIRST_ID + BigInt(index));
      const sessionId = store.sessions.insert({ ...row, scope, channelId: id });
      store.sessions.touch(sessionId, id, row.startedAt);
      const shown = { messageId: id, abilities: ABILITIES, shownVersion: row.version };
      store.boards.save({ ...store.boards.get(sessionId), ...shown });
    }
  });
  store.db.close();
}

function withStored(count: number): Promise<Measured & { readyMs: number; idleMb: number }> {
  const prepare = (discord: StandIn, path: string): void => storeGames(count, discord, path);
  return inRig({ bot: 'goldhall', prepare }, async (rig) => {
    await sleep(3000);
    const idleMb = (await rig.usage()).residentMb;
    const fileMb = statSync(rig.databasePath).size / 1e6;
    const measured = await createLoad(rig, chutesTables(rig, false))({ channels: 200, warmUpSeconds: 3, seconds: 8 });
    printFigure(`${count.toLocaleString('en')} games (${fileMb.toFixed(0)} MB on disk)`, describe(measured));
    return { ...measured, readyMs: rig.readyMs, idleMb };
  });
}

export async function stored(): Promise<void> {
  const few = await withStored(10_000);
  const many = await withStored(100_000);
  printTarget(
    `100,000 games against 10,000, median latency within ${LATENCY_NOISE_MS} ms`,
    `${many.medianMs.toFixed(1)} ms against ${few.medianMs.toFixed(1)} ms`,
    many.medianMs <= few.medianMs + LATENCY_NOISE_MS,
  );
  printTarget(
    `idle memory within ${MEMORY_NOISE * 100}%`,
    `${many.idleMb.toFixed(0)} MB against ${few.idleMb.toFixed(0)} MB`,
    many.idleMb <= few.idleMb * (1 + MEMORY_NOISE),
  );
  const ready = `${(many.readyMs / 1000).toFixed(2)} s against ${(few.readyMs / 1000).toFixed(2)} s`;
  printTarget('ready in under 3 s', ready, many.readyMs < READY_LIMIT_MS);
}
