// Links connections to their seats. Commands become calls to the referee, and a change in the raid may disconnect one.
import { randomUUID } from 'node:crypto';
import { isStorageError } from '../db/open.ts';
import type { Store } from '../db/store.ts';
import { type DungeonTypes, dungeon } from '../games/dungeon/game.ts';
import { type KnownRaid, knownRaid } from '../games/dungeon/rules/sight.ts';
import type { Action, Raid, RaidEvent, Raider } from '../games/dungeon/rules/state.ts';
import { programName } from '../games/dungeon/view/words.ts';
import type { GameTypes } from '../games/game.ts';
import type { Player } from '../games/player.ts';
import { seatOf } from '../games/table/seats.ts';
import type { Referee } from '../referee/referee.ts';
import type { Session } from '../referee/session.ts';
import type { Logger } from '../runtime/log.ts';
import type { Connection, Response } from './connection.ts';
import { actionReply, gameOver, noSeat, protocolName, QUERY_REPLIES } from './replies.ts';
import { CLOSING, type Command, closing, FAIL, GAME_OVER, NOTHING_HERE, SUCCESS, VICTORY } from './wire.ts';

interface Change<T extends GameTypes = GameTypes> {
  session: Session<T>;
  events: T['event'][];
}

function isOfRaid(change: Change): change is Change<DungeonTypes> {
  return change.session.game.id === dungeon.id;
}

/** The referee announces the changes of every game. This passes on only those of raids. */
export function onRaidChange(referee: Referee, listener: (change: Change<DungeonTypes>) => void): void {
  referee.onChange((session, events) => {
    const change = { session, events };
    if (isOfRaid(change)) listener(change);
  });
}

const STORAGE_RETRY_MS = 1000;

type ProgramAction = Extract<Action, { do: 'move' | 'pickup' | 'name' }>;

export interface Seat {
  sessionId: number;
  connection: Connection;
  /** As last saved. Queries such as LOOK read these and not the database, so they are cheap. */
  raid: KnownRaid;
  raider: Raider;
  hasQuit?: boolean;
}

/** `cause` is in English, for a log. */
export type SeatEndListener = (name: string, cause: string) => void;

function causeOf(finalMessage: string): string {
  if (finalMessage === VICTORY) return 'it escaped';
  return finalMessage.replace(CLOSING, '').replace(GAME_OVER, '').replace(/\.\n$/, '') || 'it hung up';
}

export class Seating {
  readonly #store: Store;
  readonly #referee: Referee;
  readonly #idleMs: number;
  readonly #log: Logger;
  readonly #onSeatEnd: SeatEndListener;
  readonly #seats = new Set<Seat>();
  /** Programs whose leaving is yet to be saved, with their sessions' ids. */
  readonly #leavers = new Map<Player, number>();

  constructor(store: Store, referee: Referee, idleMs: number, log: Logger, onSeatEnd: SeatEndListener = () => {}) {
    this.#onSeatEnd = onSeatEnd;
    this.#store = store;
    this.#referee = referee;
    this.#idleMs = idleMs;
    this.#log = log;
    onRaidChange(referee, ({ session, events }) => this.#syncSeats(session.id, session.state, events));
  }

  /** Seats a connection, or closes it with the reason. */
  async take(connection: Connection, sessionIdOf: () => number, owner?: Player): Promise<Seat | undefined> {
    const player = { id: `program:${randomUUID().slice(0, 8)}`, name: '' };
    const action: Action = { do: 'join', owner };
    const verdict = await this.#store.batch(() =>
      this.#referee.act<DungeonTypes>({ sessionId: sessionIdOf(), player, action }),
    );
    const raider = verdict.kind === 'played' && seatOf(verdict.session.state, player.id);
    if (verdict.kind !== 'played' || !raider) {
      connection.close(verdict.kind === 'refused' ? noSeat(verdict.refusal) : gameOver(undefined));
      return undefined;
    }
    const { id: sessionId } = verdict.session;
    if (connection.isClosed) return void this.free(sessionId, player);
    const seat: Seat = { sessionId, connection, raid: knownRaid(verdict.session.state), raider };
    this.#seats.add(seat);
    const release = (finalMessage: string): void => {
      this.#onSeatEnd(protocolName(seat.raider), seat.hasQuit ? 'it sent QUIT' : causeOf(finalMessage));
      if (this.#seats.delete(seat)) void this.free(sessionId, player);
    };
    connection.setHandler({ respond: (command) => this.#respond(seat, command), release }, this.#idleMs);
    // Later calls in the same commit may have changed the raid.
    this.#syncSeats(sessionId, this.#referee.get<DungeonTypes>(sessionId)?.state, []);
    return seat;
  }

  /** Never rejects. */
  async free(sessionId: number, player: Player): Promise<void> {
    this.#leavers.delete(player);
    try {
      await this.#store.batch(() => this.#referee.act<DungeonTypes>({ sessionId, player, action: { do: 'leave' } }));
    } catch (error) {
      if (isStorageError(error)) this.#leavers.set(player, sessionId);
      this.#log.warn({ sessionId, error }, "A program's seat could not be freed");
    }
  }

  /** Catches up with what the referee never announces: a raid that was set aside, or changed by another process. */
  sweep(): void {
    for (const [player, sessionId] of [...this.#leavers]) void this.free(sessionId, player);
    for (const sessionId of new Set([...this.#seats].map((seat) => seat.sessionId))) {
      this.#syncSeats(sessionId, this.#referee.get<DungeonTypes>(sessionId)?.state, []);
    }
  }

  #syncSeats(sessionId: number, raid: Raid | undefined, events: RaidEvent[]): void {
    for (const seat of this.#seats) {
      if (seat.sessionId !== sessionId) continue;
      const { id } = seat.raider.player;
      const raider = raid && seatOf(raid, id);
      if (raider?.escapedAt !== undefined) this.#disconnect(seat, VICTORY);
      else if (events.some((event) => event.kind === 'idled' && event.who.player.id === id)) {
        this.#disconnect(seat, closing('you stood idle too long, and lost your seat'));
      } else if (!raid || raid.end) this.#disconnect(seat, gameOver(raid));
      else if (!raider) this.#disconnect(seat, closing('your seat was taken out of the raid'));
      else {
        seat.raid = knownRaid(raid);
        seat.raider = raider;
        if (raid.hasBegun) seat.connection.wake();
      }
    }
  }

  #disconnect(seat: Seat, finalMessage: string): void {
    this.#seats.delete(seat);
    seat.connection.close(finalMessage);
  }

  #respond(seat: Seat, command: Command): Response | Promise<Response> {
    if (command.verb === 'UNKNOWN' || command.verb === 'JOIN') return FAIL;
    if (command.verb === 'QUIT') {
      seat.hasQuit = true;
      seat.connection.close();
      return '';
    }
    if (command.verb === 'NAME') return this.#play(seat, { do: 'name', name: programName(command.name) });
    if (!seat.raid.hasBegun && command.verb !== 'ID') return { isHeld: true };
    if (command.verb === 'MOVE') return this.#play(seat, { do: 'move', to: command.to });
    if (command.verb === 'PICKUP') return this.#play(seat, { do: 'pickup' });
    return QUERY_REPLIES[command.verb](seat.raid, seat.raider);
  }

  /** The reply compares the raid just before and after the action, since ticks may share its commit. */
  #answer({ sessionId, raider: { player } }: Seat, action: ProgramAction): Response | undefined {
    const loaded = this.#referee.get<DungeonTypes>(sessionId);
    const before = { ...(loaded && seatOf(loaded.state, player.id)) };
    const verdict = this.#referee.act<DungeonTypes>({ sessionId, loaded, player, action });
    if (verdict.kind === 'refused' && 'waitMs' in verdict.refusal) return { waitMs: verdict.refusal.waitMs };
    if (verdict.kind === 'refused' && action.do === 'name') return FAIL;
    const raider = verdict.kind === 'played' && seatOf(verdict.session.state, player.id);
    if (verdict.kind !== 'played' || !raider) return undefined;
    return action.do === 'name' ? SUCCESS : actionReply(action.do, before, knownRaid(verdict.session.state), raider);
  }

  async #play(seat: Seat, action: ProgramAction): Promise<Response> {
    try {
      const response = await this.#store.batch(() => this.#answer(seat, action));
      if (response === undefined) this.sweep();
      return response ?? (action.do === 'pickup' ? NOTHING_HERE : FAIL);
    } catch (error) {
      if (!isStorageError(error)) throw error;
      this.#log.warn(
        { sessionId: seat.sessionId, error },
        "A program's move could not be saved, and will be tried again",
      );
      return { waitMs: STORAGE_RETRY_MS };
    }
  }
}
