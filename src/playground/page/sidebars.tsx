import type { VNode } from 'preact';
import type { Channel, Member } from '../stand-in/model.ts';
import { Avatar, BotAvatar, ChannelIcon, Icon } from './icons.tsx';
import { addressOf, channelsOf, usePlace } from './place.ts';
import { RolesOf } from './roles.tsx';
import { ServerControls } from './server-controls.tsx';

export function ChannelList({ unread, onPick }: { unread: readonly string[]; onPick(): void }): VNode {
  const { cast, me, channel: current } = usePlace();
  const link = (channel: Channel): VNode => (
    <a
      key={channel.id}
      class={`row ${channel.kind} ${unread.includes(channel.id) ? 'unread' : ''}`}
      href={addressOf(channel, me)}
      aria-current={channel.id === current.id}
      onClick={onPick}
    >
      <ChannelIcon channel={channel} />
      {channel.name}
    </a>
  );
  const channels = channelsOf(cast, me);
  return (
    <nav class="channels" aria-label="Channels">
      <p class="server">
        <BotAvatar />
        {cast.botName} {cast.guild.name}
      </p>
      <div class="rows">
        <h2>Text channels</h2>
        {channels.filter(({ guildId }) => guildId).map(link)}
        <h2>Direct messages</h2>
        {channels.filter(({ guildId }) => !guildId).map(link)}
        <ServerControls onSkip={onPick} />
      </div>
      <div class="me">
        <Avatar member={me} />
        <p>
          <b>{me.name}</b>
          <small>{me.moderator ? 'Moderator' : 'Member'}</small>
        </p>
      </div>
    </nav>
  );
}

/** All of them while they are in this channel, and otherwise only those with a role to show. */
function CrowdList(): VNode | null {
  const { cast, channel, switches } = usePlace();
  const isHere = switches.crowdIn?.includes(channel.id);
  const hasRole = ({ id }: Member): number => Math.sign(switches.rolesOf[id]?.length ?? 0);
  const shown = (cast.crowd ?? [])
    .filter((member) => isHere || hasRole(member))
    .sort((a, b) => hasRole(b) - hasRole(a));
  if (shown.length === 0) return null;
  return (
    <>
      <h2>{isHere ? `Crowd · ${shown.length}` : 'Crowd · gone home'}</h2>
      {shown.map((member) => (
        <div key={member.id} class="member">
          <p class="row">
            <Avatar member={member} />
            {member.name}
          </p>
          <RolesOf memberId={member.id} />
        </div>
      ))}
    </>
  );
}

export function MemberList({ onPick }: { onPick(): void }): VNode {
  const { cast, me, channel } = usePlace();
  return (
    <nav class="members" aria-label="Members">
      <h2>Play as</h2>
      {cast.members.map((member) => (
        <div key={member.id} class="member">
          <a class="row" href={addressOf(channel, member)} aria-current={member.id === me.id} onClick={onPick}>
            <Avatar member={member} />
            {member.name}
            {member.moderator && (
              <span class="moderator" title="Moderator">
                <Icon name="shield" />
              </span>
            )}
          </a>
          <a
            class="new-tab"
            href={addressOf(channel, member)}
            target="_blank"
            rel="noopener"
            title={`Open a tab as ${member.name}`}
          >
            <Icon name="outside" />
          </a>
          <RolesOf memberId={member.id} />
        </div>
      ))}
      <p class="aside">Everyone here is pretend. Switch between them, or give each a tab, to play together.</p>
      <CrowdList />
      <p class="aside credit">Emoji: Twemoji, CC BY 4.0</p>
    </nav>
  );
}
