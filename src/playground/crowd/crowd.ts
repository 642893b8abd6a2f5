// Pretend members who play by themselves: who is in which channel, and when each makes their next move.

import { type Member, NotPossible, type StandIn } from '../stand-in.ts';
import { type Guest, welcome } from './guest.ts';
import { type Hands, visit } from './visitor.ts';
import { between, type Whims, whimsFrom } from './whims.ts';

const BEAT_MS = 100;
/** They drift in, and out, over this long. */
const ARRIVING_MS = 6000;
const LEAVING_MS = 3000;
const GLANCE_MS = 1000;

interface Stay {
  readonly guest: Guest;
  /** Above 1 for someone slower than most. */
  readonly slowness: number;
  readonly channelId: string;
  nextAt: number;
  isBusy: boolean;
}

export class Crowd {
  readonly #discord: Hands & Pick<StandIn, 'settings'>;
  readonly #members: readonly Member[];
  readonly #whims: Whims;
  /** Those who were sent home stay until they have left their games. */
  readonly #stays = new Set<Stay>();
  readonly #calledTo = new Set<string>();

  constructor(discord: Hands & Pick<StandIn, 'settings'>, members: readonly Member[], seed: number) {
    this.#discord = discord;
    this.#members = members;
    this.#whims = whimsFrom(seed);
  }

  channelIds(): string[] {
    return [...this.#calledTo];
  }

  callTo(channelId: string): void {
    if (this.#calledTo.has(channelId)) return;
    this.#calledTo.add(channelId);
    for (const stay of this.#staysIn(channelId)) this.#stays.delete(stay);
    for (const member of this.#members) {
      const guest = welcome(visit(this.#discord, member, channelId, this.#whims));
      const slowness = between(this.#whims, 0.7, 1.4);
      this.#stays.add({ guest, slowness, channelId, nextAt: this.#within(ARRIVING_MS), isBusy: false });
    }
  }

  sendHome(channelId: string): void {
    if (!this.#calledTo.delete(channelId)) return;
    for (const stay of this.#staysIn(channelId)) stay.nextAt = this.#within(LEAVING_MS);
  }

  /** Everyone whose rest is over, by the stand-in's clock, makes a move. Resolves when those are answered. */
  async beat(): Promise<void> {
    const now = this.#discord.settings.now();
    const due = [...this.#stays].filter(({ nextAt, isBusy }) => !isBusy && nextAt <= now);
    await Promise.all(due.map((stay) => this.#move(stay)));
  }

  /** Beats in real time, until the function that it returns is called. */
  keepPlaying(): () => void {
    const timer = setInterval(() => this.beat(), BEAT_MS);
    return () => clearInterval(timer);
  }

  #staysIn(channelId: string): Stay[] {
    return [...this.#stays].filter((stay) => stay.channelId === channelId);
  }

  #within(ms: number): number {
    return this.#discord.settings.now() + between(this.#whims, 0, ms);
  }

  async #move(stay: Stay): Promise<void> {
    const isLeaving = !this.#calledTo.has(stay.channelId);
    let restMs = GLANCE_MS;
    stay.isBusy = true;
    try {
      const rested = await (isLeaving ? stay.guest.leave() : stay.guest.play());
      if (rested === undefined && isLeaving) this.#stays.delete(stay);
      restMs = rested ?? GLANCE_MS;
    } catch (error) {
      // A message can go between the look and the press.
      if (!(error instanceof NotPossible)) throw error;
    } finally {
      const isDistracted = this.#whims.getUniform() < 0.04;
      const unevenness = between(this.#whims, 0.6, 1.4) * (isDistracted ? 2.5 : 1);
      stay.nextAt = this.#discord.settings.now() + restMs * stay.slowness * unevenness;
      stay.isBusy = false;
    }
  }
}
