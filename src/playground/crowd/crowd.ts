// Pretend members who play by themselves: who is in which channel, and when each makes their next move.

import { type Member, NotPossible, type StandIn } from '../stand-in.ts';
import { type AutoPlayer, createAutoPlayer } from './auto-player.ts';
import { between, createMemberClient, createRng, type MemberActions, type Rng } from './member-client.ts';

const BEAT_MS = 100;
/** Members arrive, and leave, at random times within these periods. */
const ARRIVING_MS = 6000;
const LEAVING_MS = 3000;
const IDLE_DELAY_MS = 1000;

interface Participant {
  readonly player: AutoPlayer;
  /** Above 1 for someone slower than most. */
  readonly slowness: number;
  readonly channelId: string;
  nextAt: number;
  isBusy: boolean;
}

export class Crowd {
  readonly #discord: MemberActions & Pick<StandIn, 'settings'>;
  readonly #members: readonly Member[];
  readonly #rng: Rng;
  /** Members who were sent home stay here until they have left their games. */
  readonly #participants = new Set<Participant>();
  readonly #calledTo = new Set<string>();

  constructor(discord: MemberActions & Pick<StandIn, 'settings'>, members: readonly Member[], seed: number) {
    this.#discord = discord;
    this.#members = members;
    this.#rng = createRng(seed);
  }

  channelIds(): string[] {
    return [...this.#calledTo];
  }

  callTo(channelId: string): void {
    if (this.#calledTo.has(channelId)) return;
    this.#calledTo.add(channelId);
    for (const participant of this.#participantsIn(channelId)) this.#participants.delete(participant);
    for (const member of this.#members) {
      const player = createAutoPlayer(createMemberClient(this.#discord, member, channelId, this.#rng));
      const slowness = between(this.#rng, 0.7, 1.4);
      this.#participants.add({ player, slowness, channelId, nextAt: this.#within(ARRIVING_MS), isBusy: false });
    }
  }

  sendHome(channelId: string): void {
    if (!this.#calledTo.delete(channelId)) return;
    for (const participant of this.#participantsIn(channelId)) participant.nextAt = this.#within(LEAVING_MS);
  }

  /** Everyone whose delay is over, by the stand-in's clock, makes a move. Resolves when those are answered. */
  async beat(): Promise<void> {
    const now = this.#discord.settings.now();
    const due = [...this.#participants].filter(({ nextAt, isBusy }) => !isBusy && nextAt <= now);
    await Promise.all(due.map((participant) => this.#move(participant)));
  }

  /** Calls `beat` on a timer, until the function that it returns is called. */
  keepPlaying(): () => void {
    const timer = setInterval(() => this.beat(), BEAT_MS);
    return () => clearInterval(timer);
  }

  #participantsIn(channelId: string): Participant[] {
    return [...this.#participants].filter((participant) => participant.channelId === channelId);
  }

  #within(ms: number): number {
    return this.#discord.settings.now() + between(this.#rng, 0, ms);
  }

  async #move(participant: Participant): Promise<void> {
    const isLeaving = !this.#calledTo.has(participant.channelId);
    let delayMs = IDLE_DELAY_MS;
    participant.isBusy = true;
    try {
      const askedMs = await (isLeaving ? participant.player.leave() : participant.player.play());
      if (askedMs === undefined && isLeaving) this.#participants.delete(participant);
      delayMs = askedMs ?? IDLE_DELAY_MS;
    } catch (error) {
      // A message can be deleted between reading it and pressing its button.
      if (!(error instanceof NotPossible)) throw error;
    } finally {
      const isDistracted = this.#rng.getUniform() < 0.04;
      const unevenness = between(this.#rng, 0.6, 1.4) * (isDistracted ? 2.5 : 1);
      participant.nextAt = this.#discord.settings.now() + delayMs * participant.slowness * unevenness;
      participant.isBusy = false;
    }
  }
}
