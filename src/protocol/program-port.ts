// The way into Discord's raids for people's own programs: a code from `/dungeon connect`, then the ordinary protocol.
import type { Config } from '../config.ts';
import type { Store } from '../db/store.ts';
import type { DungeonTypes } from '../games/dungeon/game.ts';
import { inside, isProgram } from '../games/dungeon/rules/party.ts';
import type { Player } from '../games/player.ts';
import type { Referee } from '../referee/referee.ts';
import type { Logger } from '../runtime/log.ts';
import { Codes, type Invitation } from './codes.ts';
import type { Command } from './commands.ts';
import type { Connection } from './connection.ts';
import { LIMITS, type Limits } from './limits.ts';
import { openListener } from './listener.ts';
import { welcome } from './replies.ts';
import { Seating } from './seating.ts';
import { closing, showDuration } from './wire.ts';

const EVERY_INTERFACE = ['0.0.0.0', '::'];
/** Recorded as a participant of a raid once a program is invited, so that startup loads only those raids. */
const ANY_PROGRAM = 'program';
const NEEDS_CODE = closing('the first line must be JOIN and a code from /dungeon connect');
/** The same whatever is wrong with a code, so that a guess learns nothing. */
const BAD_CODE = closing('that code is wrong, used or expired. Get another with /dungeon connect');

export interface ProgramPortParts {
  config: Pick<Config, 'dungeon'>;
  store: Store;
  referee: Referee;
  now(): number;
}

export interface ProgramPort {
  /** What players are told to connect to. */
  address: { host: string; port: number };
  invite(sessionId: number, owner: Player): Invitation;
  /** To be run about once a second. */
  sweep(): void;
  close(): void;
}

function addressForPlayers({ host, publicAddress }: Config['dungeon'], port: number): ProgramPort['address'] {
  const [, publicHost, publicPort] = /^\[?(.*?)\]?(?::(\d+))?$/.exec(publicAddress ?? '') ?? [];
  return {
    host: publicHost || (EVERY_INTERFACE.includes(host) ? '127.0.0.1' : host),
    port: publicPort ? Number(publicPort) : port,
  };
}

/** No connection outlives a process, so every program still seated at a start has been left behind. */
async function freeOrphanedSeats({ store, referee }: ProgramPortParts, seating: Seating): Promise<void> {
  for (const sessionId of store.sessions.liveIdsSeating(ANY_PROGRAM)) {
    const raid = referee.get<DungeonTypes>(sessionId)?.state;
    for (const { player } of raid ? inside(raid).filter(isProgram) : []) void seating.free(sessionId, player);
  }
  await store.drain();
}

/** Gives undefined unless `DUNGEON_PORT` is set. */
export async function openProgramPort(
  parts: ProgramPortParts,
  log: Logger,
  limits: Limits = LIMITS,
): Promise<ProgramPort | undefined> {
  const { config, store, referee, now } = parts;
  const { host, port, publicAddress } = config.dungeon;
  const seating = new Seating(referee, limits.idleMs, log);
  await freeOrphanedSeats(parts, seating);
  if (port === undefined) return undefined;
  const codes = new Codes(limits, now);
  /** Codes whose seats are being saved. */
  const joining = new Set<Invitation>();

  async function admit(connection: Connection, address: string, command: Command): Promise<string> {
    const refuse = (finalMessage: string): string => {
      connection.close(finalMessage);
      return '';
    };
    if (command.verb !== 'JOIN') return refuse(NEEDS_CODE);
    if (codes.isBlocked(address)) {
      return refuse(closing(`too many wrong codes. Try again in ${showDuration(limits.wrongCodeWindowMs)}`));
    }
    const invitation = codes.find(command.code, address);
    if (!invitation || joining.has(invitation)) return refuse(BAD_CODE);
    const { sessionId, owner } = invitation;
    if (store.sessions.touchedAt(sessionId, owner.id) === undefined) return refuse(BAD_CODE);
    joining.add(invitation);
    const seat = await seating.take(connection, () => sessionId, owner).finally(() => joining.delete(invitation));
    if (!seat) return '';
    codes.spend(invitation);
    return welcome(seat.raid, seat.raider);
  }

  const listener = await openListener({
    ...{ host, port, portSetting: 'DUNGEON_PORT', limits, log },
    onConnection: (connection, address) =>
      connection.setHandler({ respond: (command) => admit(connection, address, command), release() {} }, limits.joinMs),
  });
  if (EVERY_INTERFACE.includes(host) && !publicAddress) {
    log.warn('Players are told to connect to 127.0.0.1. Set DUNGEON_PUBLIC_ADDRESS to an address that they can reach.');
  }

  return {
    address: addressForPlayers(config.dungeon, listener.port),
    invite(sessionId, owner) {
      store.transaction(() => {
        // Deleting a person's data deletes this mark, and so voids their codes, even from another process.
        store.sessions.touch(sessionId, owner.id, now());
        store.sessions.touch(sessionId, ANY_PROGRAM, now());
      });
      return codes.issue(sessionId, owner);
    },
    sweep(): void {
      codes.dropExpired();
      seating.sweep();
    },
    close: listener.close,
  };
}
