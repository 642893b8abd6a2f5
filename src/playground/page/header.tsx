// The bar above a channel, with the playground's switches.
import type { VNode } from 'preact';
import { send } from './connection.ts';
import { Avatar, ChannelIcon, Icon } from './icons.tsx';
import { useTab } from './tab.ts';

interface SwitchProps {
  label: string;
  hint: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, hint, on, onChange }: SwitchProps): VNode {
  return (
    <button
      type="button"
      role="switch"
      class={`switch for-${label.toLowerCase()}`}
      aria-checked={on}
      title={hint}
      onClick={() => onChange(!on)}
    >
      {label}
      <span class="track" />
    </button>
  );
}

interface HeaderProps {
  keysOn: boolean;
  onKeys(on: boolean): void;
  onDrawer(drawer: 'channels' | 'members'): void;
}

export function Header({ keysOn, onKeys, onDrawer }: HeaderProps): VNode {
  const { channel, demo, me, shared } = useTab();
  const { lag, crowdIn, chatIn } = shared;
  return (
    <header class="header">
      <button type="button" class="open-channels" aria-label="Channels" onClick={() => onDrawer('channels')}>
        <Icon name="menu" />
      </button>
      <ChannelIcon channel={channel} />
      <h1>{channel.name}</h1>
      <p class="topic">{channel.topic}</p>
      {crowdIn && channel.guildId === demo.guild.id && (
        <>
          <Switch
            label="Crowd"
            hint="Call in pretend members who join this channel's games and play by themselves, or send them home"
            on={crowdIn.includes(channel.id)}
            onChange={(on) => send({ kind: 'crowd', on })}
          />
          <Switch
            label="Chat"
            hint="Have pretend members write a line here every 2 seconds"
            on={chatIn.includes(channel.id)}
            onChange={(on) => send({ kind: 'chat', on })}
          />
        </>
      )}
      <Switch label="Keys" hint="Press the newest board's buttons from the keyboard" on={keysOn} onChange={onKeys} />
      <Switch
        label="Lag"
        hint="Add Discord's usual 300 to 600 ms to every action"
        on={lag}
        onChange={(on) => send({ kind: 'lag', on })}
      />
      <button
        type="button"
        class="open-members"
        aria-label={`Playing as ${me.name}`}
        onClick={() => onDrawer('members')}
      >
        <Avatar member={me} />
      </button>
    </header>
  );
}
