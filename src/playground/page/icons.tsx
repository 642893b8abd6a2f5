// Icons, avatars and other small pieces that several components use.
import type { VNode } from 'preact';
import type { Channel, Member } from '../stand-in/model.ts';
import { everyoneIn, useTab } from './tab.ts';

const strokes = {
  hash: 'M10 3 7 21M17 3l-3 18M4.5 8.5H21M3 15.5h16.5',
  thread: 'M5 3v9a4 4 0 0 0 4 4h10M15 12l4 4-4 4',
  menu: 'M4 6h16M4 12h16M4 18h16',
  send: 'M4 4l17 8-17 8 3-8zM7 12h7',
  slash: 'M15.5 5l-7 14',
  down: 'M6 9l6 6 6-6',
  tick: 'M5 13l4 4L19 7',
  close: 'M6 6l12 12M18 6 6 18',
  eye: 'M2 12q10-14 20 0-10 14-20 0M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  warning: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7.5v5M12 16.5v.1',
  file: 'M6 3h8l5 5v13H6zM14 3v5h5M12.5 11v6M10 14.5l2.5 2.5 2.5-2.5',
  outside: 'M10 5H5v14h14v-5M14 4h6v6M20 4l-9 9',
  sunrise: 'M3 19h18M7 19a5 5 0 0 1 10 0M12 10V5M5.5 12.5 3.5 10.5M18.5 12.5l2-2',
  shield: 'M12 3l8 3v6q0 6-8 9-8-3-8-9V6z',
};

export function Icon({ name }: { name: keyof typeof strokes }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}

export function ChannelIcon({ channel }: { channel: Channel }): VNode {
  return channel.kind === 'dm' ? <BotAvatar /> : <Icon name={channel.kind === 'thread' ? 'thread' : 'hash'} />;
}

export function BotAvatar(): VNode {
  return (
    <span class="avatar bot" aria-hidden="true">
      <img src="/emoji/1f340.svg" alt="" />
    </span>
  );
}

const avatarColours = ['#c2417f', '#2d8653', '#5865f2', '#bd5b1c', '#16808f', '#8a4fd3'];

export function Avatar({ member }: { member: Member }): VNode {
  const index = everyoneIn(useTab().demo).findIndex(({ id }) => id === member.id);
  return (
    <span class="avatar" style={{ background: avatarColours[index % avatarColours.length] }} aria-hidden="true">
      <span>{member.name[0]}</span>
    </span>
  );
}

export function Dots(): VNode {
  return (
    <span class="dots" aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
  );
}

export function Failure({ text }: { text: string }): VNode {
  return (
    <p class="failure" role="alert">
      <Icon name="warning" />
      {text}
    </p>
  );
}
