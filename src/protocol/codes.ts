// The codes that let a program into a raid. They live only in memory, so a restart voids them.
import { randomInt } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { MAX_PROGRAMS_EACH } from '../games/dungeon/rules/play.ts';
import type { Player } from '../games/player.ts';
import type { Limits } from './limits.ts';

/** Without I, L, O and U, which are easily misread. Twenty of these hold 100 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 20;
const MAX_ADDRESSES = 10_000;

export interface Invitation {
  code: string;
  sessionId: number;
  owner: Player;
  /** Unix milliseconds. */
  expiresAt: number;
}

export class Codes {
  readonly #limits: Limits;
  readonly #now: () => number;
  readonly #invitations = new Map<string, Invitation>();
  /** The times of each address's recent wrong codes. */
  readonly #wrongCodeTimes = new LRUCache<string, number[]>({ max: MAX_ADDRESSES });

  constructor(limits: Limits, now: () => number) {
    this.#limits = limits;
    this.#now = now;
  }

  /** A person holds as many codes as they could use at once, and one more voids their oldest. */
  issue(sessionId: number, owner: Player): Invitation {
    const code = Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
    const invitation = { code, sessionId, owner, expiresAt: this.#now() + this.#limits.codeLifeMs };
    this.#invitations.set(code, invitation);
    const theirs = [...this.#invitations.values()].filter((each) => each.owner.id === owner.id);
    for (const old of theirs.slice(0, -MAX_PROGRAMS_EACH)) this.spend(old);
    return invitation;
  }

  isBlocked(address: string): boolean {
    return this.#recentWrongCodes(address).length >= this.#limits.wrongCodes;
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
    return (this.#wrongCodeTimes.get(address) ?? []).filter((at) => at > this.#now() - this.#limits.wrongCodeWindowMs);
  }
}
