// Where this tab is and who it plays as. Both live in the address, `#CHANNEL/MEMBER`, so each tab has its own.
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Channel, Member } from '../stand-in/model.ts';
import type { Ask, Cast, Result, Switches } from '../wire.ts';

export interface Place {
  readonly online: boolean;
  readonly cast: Cast;
  readonly switches: Switches;
  readonly me: Member;
  readonly channel: Cast['channels'][number];
  /** Sends an action, and opens the form if that is the bot's answer. */
  act(ask: Ask): Promise<Result>;
  /** Puts a line in the message box. */
  draft(line: string): void;
}

export const PlaceContext = createContext<Place | null>(null);

export function usePlace(): Place {
  const place = useContext(PlaceContext);
  if (!place) throw new Error('There is no channel around this component.');
  return place;
}

const slugOf = (channel: Channel): string => (channel.kind === 'dm' ? 'dm' : channel.name);

export function addressOf(channel: Channel, member: Member, messageId?: string): string {
  return `#${[slugOf(channel), member.name.toLowerCase(), ...(messageId ? [messageId] : [])].join('/')}`;
}

export function everyoneIn({ members, crowd = [] }: Cast): Member[] {
  return [...members, ...crowd];
}

export function channelsOf(cast: Cast, member: Member): Cast['channels'] {
  return cast.channels.filter(({ recipientId }) => !recipientId || recipientId === member.id);
}

export function useAddress(cast: Cast | null): { me?: Member; channel?: Channel; messageId?: string } {
  const [, noteChange] = useState<HashChangeEvent>();
  useEffect(() => addEventListener('hashchange', noteChange), []);
  const [slug, name, messageId] = location.hash.slice(1).split('/');
  const me = cast?.members.find((member) => member.name.toLowerCase() === name) ?? cast?.members[0];
  const channels = cast && me ? channelsOf(cast, me) : [];
  return { me, channel: channels.find((channel) => slugOf(channel) === slug) ?? channels[0], messageId };
}
