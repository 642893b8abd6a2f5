// The TCP port through which a person's own program joins a raid in Discord. It sends a code from `/dungeon connect`,
// and then speaks the ordinary protocol.
import { randomInt } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Config } from '../config.ts';
import type { Store } from '../db/store.ts';
import type { DungeonTypes } from '../games/dungeon/game.ts';
import { MAX_PROGRAMS_EACH } from '../games/dungeon/rules/play.ts';
import { inside, isProgram } from '../games/dungeon/rules/queries.ts';
import type { Player } from '../games/player.ts';
import type { Referee } from '../referee/referee.ts';
import type { Logger } from '../runtime/log.ts';
import type { Connection } from './connection.ts';
import { LIMITS } from './limits.ts';
import { openListener } from './listener.ts';
import { welcome } from './replies.ts';
import { Seating } from './seating.ts';
import { type Command, closing, showDuration } from './wire.ts';

/** Without I, L, O and U, which are easily misread. Twenty of these hold 100 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 20;
const MAX_ADDRESSES = 10_000;

interface Invitation {
  code: string;
  sessionId: number;
  owner: Player;
  /** Unix milliseconds. */
  expiresAt: number;
}

/** The codes that let a program into a raid. They are held only in memory, so a restart voids them. */
class Codes {
  readonly #now: () => number;
  readonly #invitations = new Map<string, Invitation>();
  /** The times of each address's recent wrong codes. */
  readonly #wrongCodeTimes = new LRUCache<string, number[]>({ max: MAX_ADDRESSES });

  constructor(now: () => number) {
    this.#now = now;
  }

  /** A person holds as many codes as they could use at once, and one more voids their oldest. */
  issue(sessionId: number, owner: Player): Invitation {
    const code = Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
    const invitation = { code, sessionId, owner, expiresAt: this.#now() + LIMITS.codeLifeMs };
    this.#invitations.set(code, invitation);
    const theirs = [...this.#invitations.values()].filter((each) => each.owner.id === owner.id);
    for (const old of theirs.slice(0, -MAX_PROGRAMS_EACH)) this.spend(old);
    return invitation;
  }

  isBlocked(address: string): boolean {
    return this.#recentWrongCodes(address).length >= LIMITS.wrongCodes;
  }

  /** A wrong or expired code counts against the address. */
  find(code: string, address: string): Invitation | undefined {
    const invitation = this.#invitations.get(code);
    if (invitation && invitation.expiresAt > this.#now()) return invitation;
    this.#wrongCodeTimes.set(address, [...this.#recentWrongCodes(address), this.#now()]);
    return undefined;
  }

  spend({ code }: Invitation): void {
    this.#invitations.delete(code);
  }

  dropExpired(): void {
    for (const invitation of this.#invitations.values()) {
      if (invitation.expiresAt <= this.#now()) this.spend(invitation);
    }
  }

  #recentWrongCodes(address: string): number[] {
    return (this.#wrongCodeTimes.get(address) ?? []).filter((at) => at > this.#now() - LIMITS.wrongCodeWindowMs);
  }
}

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

/** Returns undefined unless `DUNGEON_PORT` is set. */
export async function openProgramPort(parts: ProgramPortParts, log: Logger): Promise<ProgramPort | undefined> {
  const { config, store, referee, now } = parts;
  const { host, port, publicAddress } = config.dungeon;
  const seating = new Seating(store, referee, LIMITS.idleMs, log);
  await freeOrphanedSeats(parts, seating);
  if (port === undefined) return undefined;
  const codes = new Codes(now);
  /** Codes whose seats are being saved. */
  const joining = new Set<Invitation>();

  async function admit(connection: Connection, address: string, command: Command): Promise<string> {
    const refuse = (finalMessage: string): string => {
      connection.close(finalMessage);
      return '';
    };
    if (command.verb !== 'JOIN') return refuse(NEEDS_CODE);
    if (codes.isBlocked(address)) {
      return refuse(closing(`too many wrong codes. Try again in ${showDuration(LIMITS.wrongCodeWindowMs)}`));
    }
    const invitation = codes.find(command.code, address);
    if (!invitation || joining.has(invitation)) return refuse(BAD_CODE);
    const { sessionId, owner } = invitation;
    const isBarred = store.moderation.barOn(store.sessions.get(sessionId)?.scope ?? '', owner.id, now());
    if (isBarred || store.sessions.touchedAt(sessionId, owner.id) === undefined) return refuse(BAD_CODE);
    joining.add(invitation);
    const seat = await seating.take(connection, () => sessionId, owner).finally(() => joining.delete(invitation));
    if (!seat) return '';
    codes.spend(invitation);
    return welcome(seat.raid, seat.raider);
  }

  const listener = await openListener({
    ...{ host, port, portSetting: 'DUNGEON_PORT', limits: LIMITS, log },
    onConnection: (connection, address) =>
      connection.setHandler({ respond: (command) => admit(connection, address, command), release() {} }, LIMITS.joinMs),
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
