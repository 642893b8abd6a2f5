// Where this tab is and who it plays as. Both live in the address, `#CHANNEL/MEMBER`, so each tab has its own.
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Channel, Member } from '../stand-in/model.ts';
import type { Action, DemoServer, Result, SharedState } from '../wire.ts';

export interface Tab {
  readonly online: boolean;
  readonly demo: DemoServer;
  readonly shared: SharedState;
  readonly me: Member;
  readonly channel: DemoServer['channels'][number];
  /** Sends an action, and opens the form if that is the bot's answer. */
  act(action: Action): Promise<Result>;
  /** Puts a line in the message box. */
  draft(line: string): void;
}

export const TabContext = createContext<Tab | null>(null);

export function useTab(): Tab {
  const tab = useContext(TabContext);
  if (!tab) throw new Error('There is no channel around this component.');
  return tab;
}

const slugOf = ({ friendIds, kind, name }: Channel): string => (friendIds ? 'friends' : kind === 'dm' ? 'dm' : name);

export function addressOf(channel: Channel, member: Member, messageId?: string): string {
  return `#${[slugOf(channel), member.name.toLowerCase(), ...(messageId ? [messageId] : [])].join('/')}`;
}

export function everyoneIn({ members, crowd = [] }: DemoServer): Member[] {
  return [...members, ...crowd];
}

export function channelsOf(demo: DemoServer, member: Member): DemoServer['channels'] {
  return demo.channels.filter(({ recipientId, friendIds }) =>
    (friendIds ?? [recipientId ?? member.id]).includes(member.id),
  );
}

export function useAddress(demo: DemoServer | null): { me?: Member; channel?: Channel; messageId?: string } {
  const [, noteChange] = useState<HashChangeEvent>();
  useEffect(() => addEventListener('hashchange', noteChange), []);
  const [slug, name, messageId] = location.hash.slice(1).split('/');
  const me = demo?.members.find((member) => member.name.toLowerCase() === name) ?? demo?.members[0];
  const channels = demo && me ? channelsOf(demo, me) : [];
  return { me, channel: channels.find((channel) => slugOf(channel) === slug) ?? channels[0], messageId };
}

/** State for an action's error. It is cleared when the playground reconnects, since it is then about an earlier run. */
export function useFailure<Failure = string>(): [Failure | undefined, (failure: Failure | undefined) => void] {
  const { online } = useTab();
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => (online ? undefined : () => setFailure(undefined)), [online]);
  return [failure, setFailure];
}
