// Does each board show its stored game, and can each channel still be played in?
import { setTimeout as sleep } from 'node:timers/promises';
import { boardTable } from '../../src/db/boards.ts';
import { viewPayload } from '../../src/discord/messages/payload.ts';
import { boardSource } from '../../src/discord/messages/view-source.ts';
import { games } from '../../src/games/list.ts';
import type { Message } from '../../src/playground/stand-in.ts';
import { fromRow, type Session } from '../../src/referee/session.ts';
import { labelsOf, textOf } from '../../test/support/messages.ts';
import { press, run, type Seat } from './players.ts';
import type { Stored } from './stored.ts';
import { customIdsOf, sessionIdOf, showsEnd, type Witness } from './witness.ts';
import type { World } from './world.ts';

function isTrue(message: Message, session: Session): boolean {
  const scene = boardSource(session, { now: session.clockMs, paused: session.status === 'paused', toUnixMs: () => 0 });
  const view = scene.view(false);
  const [picture] = message.files;
  const { body } = viewPayload(
    view,
    scene.origin,
    picture ? { png: Buffer.alloc(0) } : message.embeds[0] ? 'text' : 'bare',
  );
  // Countdowns are in Unix time, which runs on while the game's clock stands. A time in words is as of its frame.
  const gist = (shown: Message): string =>
    [
      textOf(shown)
        .trim()
        .replace(/<t:-?\d+|\d+ (seconds?|minutes?|min \d+ s)\b/g, ''),
      customIdsOf(shown),
    ].join();
  return gist(message) === gist(body as unknown as Message) && (!picture || picture.description === view.picture?.alt);
}

/** The boards that the bot is able to keep true, and those of them that are not. Nobody presses to help it. */
export function judgeBoards(stored: Stored, world: World, witness: Witness): { judged: number; untrue: string[] } {
  const verdict = { judged: 0, untrue: [] as string[] };
  for (const { id, game, channelId, status } of stored.games.values()) {
    const room = world.rooms.find(({ channel }) => channel.id === channelId);
    const row = stored.sessions.get(id);
    const lastSeen = witness.boards.get(id);
    const message = lastSeen && world.discord.message(lastSeen);
    // Where the bot was shut out, a game waits for a press. It hears of a deletion only when it next writes.
    const isWaiting = room?.isRough && status !== 'running';
    const isDeleted = lastSeen && witness.deletedByPeople.has(lastSeen.id);
    if (!room || !row || isWaiting || isDeleted || status === 'broken' || (!message && status === 'finished')) continue;
    const clues = (): string =>
      JSON.stringify({ room: room.number, seen: message?.id, version: row.version, ...boardTable(stored.db).get(id) });
    verdict.judged += 1;
    if (!message) verdict.untrue.push(`${game} ${id} has no board`);
    else if (!isTrue(message, fromRow(row, games)))
      verdict.untrue.push(`${game} ${id} (${status}) has a stale board: ${clues()}`);
  }
  return verdict;
}

const WAYS_OUT = { gold: 'gold quit', chutes: 'chutes leave', dungeon: 'dungeon quit' };
/** A team raid whose people have escaped has nobody left to quit, and runs until its bots are out or it collapses. */
const LONGEST_COLLAPSE_MS = 120_000;
const RETRY_MS = 3000;

/** In one room: leaves whatever is being played, and starts each game anew. */
export async function stuckGames(seat: Seat, newestId: number): Promise<string[]> {
  const stuck: string[] = [];
  const { people, number } = seat.room;
  for (const [game, wayOut] of Object.entries(WAYS_OUT)) {
    // One may hold a hunt of their own, a team's and the daily one.
    const quits = game === 'gold' ? 3 : 1;
    for (const person of people) {
      for (let count = 0; count < quits; count++) {
        const { message } = await run(seat, person, wayOut);
        if (message && labelsOf(message).includes('Yes')) await press(seat, person, message, 'Yes');
      }
    }
    const start = async (): Promise<Message | undefined> => (await run(seat, people[0], `${game} start`)).message;
    const giveUpAt = Date.now() + (game === 'dungeon' ? LONGEST_COLLAPSE_MS : 0);
    let fresh = await start();
    while (fresh?.privateTo && Date.now() < giveUpAt) fresh = await sleep(RETRY_MS).then(start);
    if (!fresh || fresh.privateTo || showsEnd(fresh) || (sessionIdOf(fresh) ?? 0) <= newestId) {
      stuck.push(`room ${number}: /${game} start answered "${textOf(fresh).split('\n')[0]}"`);
    }
  }
  return stuck;
}
