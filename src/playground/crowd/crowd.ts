// Pretend members who play by themselves: who is in which channel, when each makes their next move, and their chat.

import { type Member, NotPossible, type StandIn } from '../stand-in.ts';
import { type AutoPlayer, createAutoPlayer } from './auto-player.ts';
import { between, createMemberClient, createRng, type MemberActions, type Rng } from './member-client.ts';

const BEAT_MS = 100;
/** Members arrive, and leave, at random times within these periods. */
const ARRIVING_MS = 6000;
const LEAVING_MS = 3000;
const IDLE_DELAY_MS = 1000;
const CHAT_EVERY_MS = 2000;
const CHAT_LINES = [
  ...['good luck all', 'lol', 'so close', 'who is winning?', 'brb, tea', 'no way', 'again after this?', 'gg'],
  ...['my cat just sat on my phone', 'has anyone seen the new trailer? I did not expect that ending at all'],
];

type Hands = MemberActions & Pick<StandIn, 'settings' | 'say'>;

interface Participant {
  readonly member: Member;
  readonly player: AutoPlayer;
  /** Above 1 for someone slower than most. */
  readonly slowness: number;
  readonly channelId: string;
  nextAt: number;
  isBusy: boolean;
}

export class Crowd {
  readonly #discord: Hands;
  readonly #members: readonly Member[];
  readonly #rng: Rng;
  /** Members who were sent home stay here until they have left their games. */
  readonly #participants = new Set<Participant>();
  readonly #calledTo = new Set<string>();
  /** By channel, when the next line is written. */
  readonly #chatAt = new Map<string, number>();
  #size: number;

  constructor(discord: Hands, members: readonly Member[], seed: number) {
    this.#discord = discord;
    this.#members = members;
    this.#rng = createRng(seed);
    this.#size = members.length;
  }

  /** How many of the members come when the crowd is called. */
  get size(): number {
    return this.#size;
  }

  resize(size: number): void {
    this.#size = size;
    for (const channelId of this.#calledTo) this.#callMissing(channelId);
  }

  chatChannelIds(): string[] {
    return [...this.#chatAt.keys()];
  }

  setChat(channelId: string, isOn: boolean): void {
    if (isOn) this.#chatAt.set(channelId, 0);
    else this.#chatAt.delete(channelId);
  }

  channelIds(): string[] {
    return [...this.#calledTo];
  }

  callTo(channelId: string): void {
    if (this.#calledTo.has(channelId)) return;
    this.#calledTo.add(channelId);
    for (const participant of this.#participantsIn(channelId)) this.#participants.delete(participant);
    this.#callMissing(channelId);
  }

  #callMissing(channelId: string): void {
    const here = this.#participantsIn(channelId).map(({ member }) => member);
    for (const member of this.#members.slice(0, this.#size).filter((each) => !here.includes(each))) {
      const player = createAutoPlayer(createMemberClient(this.#discord, member, channelId, this.#rng));
      const slowness = between(this.#rng, 0.7, 1.4);
      this.#participants.add({ member, player, slowness, channelId, nextAt: this.#within(ARRIVING_MS), isBusy: false });
    }
  }

  sendHome(channelId: string): void {
    if (!this.#calledTo.delete(channelId)) return;
    for (const participant of this.#participantsIn(channelId)) participant.nextAt = this.#within(LEAVING_MS);
  }

  /** Everyone whose delay is over, by the stand-in's clock, makes a move. Resolves when those are answered. */
  async beat(): Promise<void> {
    const now = this.#discord.settings.now();
    for (const [channelId] of [...this.#chatAt].filter(([, at]) => at <= now)) {
      const [member, line] = [this.#rng.getItem(this.#members.slice(0, this.#size)), this.#rng.getItem(CHAT_LINES)];
      if (member && line) this.#discord.say(member, channelId, line);
      this.#chatAt.set(channelId, now + CHAT_EVERY_MS);
    }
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
    const isLeaving =
      !this.#calledTo.has(participant.channelId) || this.#members.indexOf(participant.member) >= this.#size;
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
