// What a pretend member can see and do. A strategy gets nothing else, so it can know no more than a person would.

import { RNG } from 'rot-js';
import type { Button } from '../stand-in/message-rules.ts';
import type { Member, Message, Outcome, StandIn } from '../stand-in.ts';
import { buttonOn, type Phrase } from './reading.ts';

/** The crowd's random generator, which is separate from the games'. */
export type Rng = typeof RNG;

export type MemberActions = Pick<StandIn, 'messages' | 'press' | 'deleteMessage'>;

export interface MemberClient {
  readonly name: string;
  readonly rng: Rng;
  /** Whether they think this move through, which some do more often than others. */
  isCareful(): boolean;
  /** Oldest first: the channel's public messages, and their own private ones. */
  messages(): Message[];
  /** Presses what they saw, even if the message has moved on since. */
  press(message: Message, button: Button): Promise<Outcome>;
  dismiss(message: Message): void;
}

/** How long to wait after a move, at an average pace. Undefined if there was nothing to do. */
export type DelayMs = number | undefined;

export interface Strategy {
  /** Whether this is the board of its game, under way. */
  recognises(board: Message): boolean;
  /** The button whose private view has Leave, where the board itself has none. */
  readonly leadsToLeave?: Phrase;
  /** Gives the function that makes one move, and remembers this game from one move to the next. */
  begin(client: MemberClient): (board: Message) => Promise<DelayMs>;
}

export function createRng(seed: number): Rng {
  return RNG.clone().setSeed(seed);
}

export function between(rng: Rng, least: number, most: number): number {
  return least + rng.getUniform() * (most - least);
}

export function createMemberClient(discord: MemberActions, member: Member, channelId: string, rng: Rng): MemberClient {
  const skill = between(rng, 0.75, 0.98);
  return {
    name: member.name,
    rng,
    isCareful: () => rng.getUniform() < skill,
    messages: () => discord.messages(channelId, member),
    press: (message, button) => discord.press(member, message, button.custom_id ?? '', { stale: true }),
    dismiss: (message) => discord.deleteMessage(message),
  };
}

/** A private message that a button on the board opens, and that a member then plays from. */
export class PrivateView {
  readonly #client: MemberClient;
  readonly #opener: Phrase;
  #id: string | undefined;

  constructor(client: MemberClient, opener: Phrase) {
    this.#client = client;
    this.#opener = opener;
  }

  /** As it is now, unless it was never opened or is gone. Amid chat it may have been posted again, further down. */
  current(): Message | undefined {
    const from = this.#id;
    if (from === undefined) return undefined;
    const isIt = ({ id, privateTo, embeds }: Message): boolean =>
      id === from || (privateTo !== null && embeds.length > 0 && BigInt(id) > BigInt(from));
    return this.#client.messages().findLast(isIt);
  }

  async open(board: Message): Promise<void> {
    const button = buttonOn(board, this.#opener);
    const answer = button && (await this.#client.press(board, button)).message;
    if (answer?.privateTo) this.#id = answer.id;
  }

  close(): void {
    const shown = this.current();
    if (shown) this.#client.dismiss(shown);
  }
}
