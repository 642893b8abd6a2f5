// Does each board show its stored game, and can each channel still be played in?

import { setTimeout as sleep } from 'node:timers/promises';
import { boardTable } from '../../src/db/boards.ts';
import { viewPayload } from '../../src/discord/messages/payload.ts';
import { boardSource } from '../../src/discord/messages/view-source.ts';
import { UTC_CALENDAR } from '../../src/games/calendar.ts';
import { games } from '../../src/games/list.ts';
import { english } from '../../src/language/catalogues.ts';
import type { Message } from '../../src/playground/stand-in.ts';
import { sessionClockMs } from '../../src/referee/deadlines.ts';
import { fromRow, isChatScope, type Session } from '../../src/referee/session.ts';
import { textOf } from '../../test/support/messages.ts';
import { run, runConfirmed, type Seat } from './players.ts';
import type { Stored } from './stored.ts';
import { customIdsOf, sessionIdOf, showsEnd, type Witness } from './witness.ts';
import type { World } from './world.ts';

/** The stored clock is two seconds old or more, and a board shows whole seconds. Any time lost in a run is longer. */
const DEADLINE_SLACK_S = 5;
const HINTS = Object.values(english.help.reduced).map((hint) => hint());

/** What the message should hold. `startedAt` is when the game's clock, had it never stood still, read 0. */
function expected(message: Message, session: Session, startedAt = 0): { body: Message; alt: string | undefined } {
  const scene = boardSource(session, {
    now: session.clockMs,
    paused: session.status === 'paused',
    toUnixMs: (sessionMs) => startedAt + sessionMs,
    calendar: () => UTC_CALENDAR,
    games,
  });
  // Why the bot left out a picture at the time is not stored with the game.
  const view = { ...scene.view(false), hint: HINTS.find((hint) => textOf(message).includes(hint)) };
  const [picture] = message.files;
  const { body } = viewPayload(
    view,
    scene.origin,
    picture ? { png: Buffer.alloc(0) } : message.embeds[0] ? 'text' : 'bare',
    english,
  );
  return { body: body as unknown as Message, alt: view.picture?.alt };
}

/** Countdowns are in Unix time, which runs on while the game's clock stands. A time in words is as of its frame. */
function gist(message: Message, alt = ''): string[] {
  const text = textOf(message).replace(/<t:-?\d+|\d+ (seconds?|minutes?|min \d+ s)\b/g, '');
  return [...text.trim().split('\n'), customIdsOf(message).join(), alt];
}

/** The first line that is not as the game stood at that time on its clock. */
function differenceAt(now: number, message: Message, session: Session): string | undefined {
  const { body, alt } = expected(message, { ...session, clockMs: now });
  const [picture] = message.files;
  const [shown, owed] = [gist(message, picture?.description), gist(body, picture && alt)];
  const at = (shown.length > owed.length ? shown : owed).findIndex((_, index) => shown[index] !== owed[index]);
  return at < 0 ? undefined : `it shows ${JSON.stringify(shown[at])} for ${JSON.stringify(owed[at])}`;
}

/** A frame shows its game as of when it was drawn: at the last change, or since, as after a stoppage. */
function difference(message: Message, session: Session, { uptimeMs }: Stored): string | undefined {
  const sinceChange = differenceAt(session.clockMs, message, session);
  return sinceChange && differenceAt(sessionClockMs(session, uptimeMs), message, session);
}

/** Of the boards that show their running game's newest state and a countdown, those whose countdown is off. */
export function judgeDeadlines(stored: Stored, world: World, witness: Witness): { judged: number; wrong: string[] } {
  const verdict = { judged: 0, wrong: [] as string[] };
  const countdownIn = (message: Message): number => Number(/<t:(\d+):R>/.exec(textOf(message))?.[1]);
  for (const [id, lastSeen] of witness.boards) {
    const [row, message] = [stored.sessions.get(id), world.discord.message(lastSeen)];
    const session = row?.status === 'running' && fromRow(row, games);
    if (!session || !message || !countdownIn(message) || difference(message, session, stored)) continue;
    // A duel goes on where its board cannot be reached, as in a chat once its token has expired.
    if (isChatScope(session.scope)) continue;
    const { body } = expected(message, session, Date.now() - sessionClockMs(session, stored.uptimeMs));
    const offS = countdownIn(message) - countdownIn(body);
    verdict.judged += 1;
    if (Math.abs(offS) > DEADLINE_SLACK_S)
      verdict.wrong.push(`${session.game.id} ${id} shows a deadline ${offS} s off`);
  }
  return verdict;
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
    // A heat is played on private pads alone.
    if (row?.heat) continue;
    if (!room || !row || isWaiting || isDeleted || status === 'broken' || (!message && status === 'finished')) continue;
    const clues = (): string =>
      JSON.stringify({ room: room.number, seen: message?.id, version: row.version, ...boardTable(stored.db).get(id) });
    verdict.judged += 1;
    const fault = message ? difference(message, fromRow(row, games), stored) : 'it has no message';
    if (fault) verdict.untrue.push(`the board of ${game} ${id} (${status}) is not true: ${fault}; ${clues()}`);
  }
  return verdict;
}

const GAMES_FOR_TWO = [
  { start: 'gold start', leave: 'gold quit' },
  { start: 'chutes start', leave: 'chutes leave' },
  { start: 'dungeon start', leave: 'dungeon quit' },
];
/**
 * How long a game may run on once everyone has left. A team raid whose people have escaped runs until its bots are out or
 * it collapses. A night plays out a round that someone has finished, which may first have to pause and expire.
 */
const RUNS_ON_MS: Record<string, number> = { 'dungeon start': 120_000, 'night start': 300_000 };
const RETRY_MS = 3000;
const TRIES = 3;

/** In one room: leaves whatever is being played, and starts each game anew. */
export async function stuckGames(seat: Seat, newestId: number): Promise<string[]> {
  const stuck: string[] = [];
  const { people, number, mode } = seat.room;
  const isNew = (board: Message | undefined): boolean =>
    board !== undefined && !board.privateTo && !showsEnd(board) && (sessionIdOf(board) ?? 0) > newestId;
  for (const game of mode ? [mode] : GAMES_FOR_TWO) {
    // One may hold a hunt of their own, a team's and the daily one.
    const quits = game.start === 'gold start' ? 3 : 1;
    const startAnew = async (): Promise<Message | undefined> => {
      for (const person of people) {
        for (let count = 0; count < quits; count++) await runConfirmed(seat, person, game.leave);
      }
      // A scheduled lobby waits for its hour even when it is empty, so its organiser calls it off.
      if (mode?.isScheduled) await runConfirmed(seat, people[0], 'night end');
      return (await run(seat, people[0], game.start)).message;
    };
    const giveUpAt = Date.now() + (RUNS_ON_MS[game.start] ?? 0);
    let fresh = await startAnew();
    // On a busy machine an answer can come too late, and a person would then try again.
    for (let tries = 1; !isNew(fresh) && (tries < TRIES || Date.now() < giveUpAt); tries++) {
      fresh = await sleep(RETRY_MS).then(startAnew);
    }
    if (!isNew(fresh)) {
      stuck.push(`room ${number}: /${game.start} answered "${textOf(fresh).split('\n')[0]}"`);
    }
  }
  return stuck;
}
