// A pretend member's eyes and thumb. This is all that a way of playing gets, so it can know no more than a person.

import type { Button } from '../stand-in/message-rules.ts';
import type { Member, Message, Modal, Outcome, StandIn } from '../stand-in.ts';
import type { Phrase } from './reading.ts';
import { between, type Whims } from './whims.ts';

export interface Visitor {
  readonly name: string;
  readonly whims: Whims;
  /** Whether they think this move through, which some do more often than others. */
  isCareful(): boolean;
  /** Oldest first: the channel's public messages, and their own private ones. */
  messages(): Message[];
  /** Presses what they saw, even if the message has moved on since. */
  press(message: Message, button: Button): Promise<Outcome>;
  submit(modal: Modal, values: Record<string, string>): Promise<Outcome>;
  dismiss(message: Message): void;
}

/** How long they rest after a move, at an average pace. Undefined where there was nothing to do. */
export type RestMs = number | undefined;

export interface Way {
  /** Whether this is the board of its game, under way. */
  recognises(board: Message): boolean;
  /** The button whose private view has Leave, where the board itself has none. */
  readonly leadsToLeave?: Phrase;
  /** Gives the function that makes one move, and remembers this game from one move to the next. */
  begin(visitor: Visitor): (board: Message) => Promise<RestMs>;
}

export type Hands = Pick<StandIn, 'messages' | 'press' | 'submit' | 'deleteMessage'>;

export function visit(discord: Hands, member: Member, channelId: string, whims: Whims): Visitor {
  const skill = between(whims, 0.75, 0.98);
  return {
    name: member.name,
    whims,
    isCareful: () => whims.getUniform() < skill,
    messages: () => discord.messages(channelId, member),
    press: (message, button) => discord.press(member, message, button.custom_id ?? '', { stale: true }),
    submit: (modal, values) => discord.submit(member, modal, values),
    dismiss: (message) => discord.deleteMessage(message),
  };
}
