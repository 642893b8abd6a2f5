// The two sidebars: the channels with the controls for the date, the crowd and languages, and the members.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Channel, Member } from '../stand-in/model.ts';
import type { CROWD_SIZES } from '../wire.ts';
import { setSound } from './connection.ts';
import { Switch } from './header.tsx';
import { Avatar, BotAvatar, ChannelIcon, Failure, Icon } from './icons.tsx';
import { RolesOf } from './roles.tsx';
import { addressOf, channelsOf, useFailure, useTab } from './tab.ts';
import { now } from './time.ts';

type CrowdSizeOption = (typeof CROWD_SIZES)[number];

function DateControl({ onSkip }: { onSkip(): void }): VNode {
  const { act } = useTab();
  const [isSkipping, setIsSkipping] = useState(false);
  const [failure, setFailure] = useFailure();
  const skip = async (): Promise<void> => {
    setIsSkipping(true);
    const { refusal } = await act({ kind: 'skipDay' });
    setIsSkipping(false);
    setFailure(refusal);
    if (!refusal) onSkip();
  };
  return (
    <section class="control">
      <h2>Today</h2>
      <time>{new Date(now()).toLocaleDateString(undefined, { weekday: 'long', day: 'numeric', month: 'long' })}</time>
      <button type="button" class="button style-2" disabled={isSkipping} onClick={skip}>
        <Icon name="sunrise" /> Skip to tomorrow
      </button>
      {failure && <Failure text={failure} />}
    </section>
  );
}

/** Each language goes by its own name for itself. */
function LanguageMenu({ label, ofId }: { label: string; ofId: string }): VNode {
  const { act, shared } = useTab();
  return (
    <label>
      <span>{label}</span>
      <select
        value={shared.languageOf[ofId]}
        onChange={({ currentTarget }) => act({ kind: 'language', ofId, language: currentTarget.value })}
      >
        {shared.languages.map((language) => (
          <option key={language} value={language} lang={language}>
            {new Intl.DisplayNames(language, { type: 'language' }).of(language)}
          </option>
        ))}
      </select>
    </label>
  );
}

function SoundSwitch(): VNode {
  const [isOn, setIsOn] = useState(false);
  function change(on: boolean): void {
    setSound(on);
    setIsOn(on);
  }
  return (
    <section class="control">
      <Switch
        label="Sound"
        hint="Play the sounds of the watch page for this channel's games"
        on={isOn}
        onChange={change}
      />
    </section>
  );
}

function CrowdSize(): VNode {
  const { act, shared } = useTab();
  const resize = (value: string): unknown => act({ kind: 'crowdSize', size: Number(value) as CrowdSizeOption });
  return (
    <section class="control">
      <h2>Crowd</h2>
      <label>
        <span>Size</span>
        <select value={shared.crowdSize} onChange={({ currentTarget }) => resize(currentTarget.value)}>
          {shared.crowdSizes.map((size) => (
            <option key={size} value={size}>
              {size} members
            </option>
          ))}
        </select>
      </label>
    </section>
  );
}

function ServerControls({ onSkip }: { onSkip(): void }): VNode {
  const { demo, me, shared } = useTab();
  return (
    <>
      {shared.canSkip && <DateControl onSkip={onSkip} />}
      {shared.crowdIn && <CrowdSize />}
      <SoundSwitch />
      <section class="control">
        <h2>Language</h2>
        <LanguageMenu label={me.name} ofId={me.id} />
        <LanguageMenu label="Server" ofId={demo.guild.id} />
      </section>
    </>
  );
}

export function ChannelList({ unread, onPick }: { unread: readonly string[]; onPick(): void }): VNode {
  const { demo, me, channel: current } = useTab();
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
  const channels = channelsOf(demo, me);
  const away = channels.filter(({ guildId }) => guildId && guildId !== demo.guild.id);
  return (
    <nav class="channels" aria-label="Channels">
      <p class="server">
        <BotAvatar />
        {demo.botName} {demo.guild.name}
      </p>
      <div class="rows">
        <h2>Text channels</h2>
        {channels.filter(({ guildId }) => guildId === demo.guild.id).map(link)}
        {away.length > 0 && <h2>A server without the bot</h2>}
        {away.map(link)}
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
  const { demo, channel, shared } = useTab();
  const isHere = shared.crowdIn?.includes(channel.id);
  const hasRole = ({ id }: Member): number => Math.sign(shared.rolesOf[id]?.length ?? 0);
  const shown = (demo.crowd ?? [])
    .filter((member, index) => (isHere && index < shared.crowdSize) || hasRole(member))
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
  const { demo, me, channel } = useTab();
  return (
    <nav class="members" aria-label="Members">
      <h2>Play as</h2>
      {demo.members.map((member) => (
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
