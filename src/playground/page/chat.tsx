// A channel: its welcome, its messages, and the box to type in.

import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Command } from '../stand-in/command-rules.ts';
import type { PageMessage, WireValue } from '../wire.ts';
import { leavesOf } from './command-line.ts';
import { Composer } from './composer.tsx';
import { ChannelIcon, Dots, Failure } from './icons.tsx';
import { useBoardKeys } from './keys.ts';
import { Markdown } from './markdown.tsx';
import { MessageFrame, MessageView, PrivateNote } from './message.tsx';
import { useFailure, useTab } from './tab.ts';
import { now } from './time.ts';

const doubleTapMs = 500;

interface Sending {
  readonly name: string;
  readonly at: number;
}

interface ChatProps {
  messages: readonly PageMessage[];
  commands: readonly Command[];
  keysOn: boolean;
  line: string;
  onLine(line: string): void;
}

/** A description of the form "Title: what it is" gives the card its heading. Japanese has a colon of its own. */
function GameCard({ game: { name, description }, onStart }: { game: Command; onStart(name: string): void }): VNode {
  const [, title = `/${name}`, pitch = description] = /^(.+?)(?:: |：)(.+)$/.exec(description) ?? [];
  return (
    <button type="button" class="game" onClick={() => onStart(`${name} start`)}>
      <b>{title}</b>
      <span class="pitch">
        <Markdown text={pitch} plain />
      </span>
      <span class="button style-1">/{name} start</span>
    </button>
  );
}

function Welcome({ commands, onStart }: { commands: readonly Command[]; onStart(name: string): void }): VNode {
  const { channel, demo, shared } = useTab();
  const games = commands.filter(({ options }) => options?.some(({ type, name }) => type === 1 && name === 'start'));
  return (
    <section class="welcome">
      <span class="badge">
        <ChannelIcon channel={channel} />
      </span>
      <h2>{channel.kind === 'dm' ? channel.name : `Welcome to #${channel.name}!`}</h2>
      <p>
        {channel.topic}{' '}
        {commands.length > 0 ? (
          <>
            Pick a game, or type <kbd>/</kbd> to see every command.
          </>
        ) : (
          'You have no commands here.'
        )}
        {shared.crowdIn && channel.guildId === demo.guild.id && (
          <>
            {' '}
            For company, switch on <b>Crowd</b>: {shared.crowdSize} pretend members join in and play.
          </>
        )}
      </p>
      <div class="games">
        {games.map((game) => (
          <GameCard key={game.name} game={game} onStart={onStart} />
        ))}
      </div>
    </section>
  );
}

export function Chat({ messages, commands, keysOn, line, onLine }: ChatProps): VNode {
  const { act, me, online } = useTab();
  const scroller = useRef<HTMLDivElement>(null);
  const [sending, setSending] = useState<Sending | null>(null);
  const [failed, setFailed] = useFailure<Sending & { text: string }>();
  const [isStarting, setIsStarting] = useState(false);
  const boards = messages.filter(({ components }) => components.length);
  const newestId = boards.at(-1)?.id;
  // Using an older board moves the keyboard shortcuts to it, until a newer board arrives.
  const [used, setUsed] = useState<{ id: string; newestId?: string }>();
  const board = boards.find(({ id }) => id === used?.id && used.newestId === newestId) ?? boards.at(-1);
  useBoardKeys();

  const run = async (name: string, values: Record<string, WireValue> = {}): Promise<void> => {
    const mine = { name, at: now() };
    setSending(mine);
    setFailed(undefined);
    // The list is laid out from its end, so 0 is the newest message.
    scroller.current?.scrollTo({ top: 0 });
    const { refusal, unanswered } = await act({ kind: 'run', name, values });
    const text = unanswered ? 'The application did not respond' : refusal;
    setSending((shown) => (shown === mine ? null : shown));
    if (text) setFailed({ ...mine, text });
  };

  /** Starting a game shifts the layout, so taps are ignored until it is answered and a double tap would be over. */
  const start = async (name: string): Promise<void> => {
    setIsStarting(true);
    await Promise.all([run(name), new Promise((resolve) => setTimeout(resolve, doubleTapMs))]);
    setIsStarting(false);
  };

  return (
    <main class="chat">
      {!online && (
        <p class="offline" role="status">
          The playground has stopped. This page carries on when it is back.
        </p>
      )}
      <div class="scroller" ref={scroller}>
        <div role="log" aria-label="Messages" class={isStarting ? 'starting' : undefined}>
          <Welcome commands={commands} onStart={(name) => isStarting || start(name)} />
          {messages.map((message) => (
            <MessageView
              key={message.id}
              message={message}
              hasKeys={keysOn && message === board}
              onUse={() => setUsed({ id: message.id, newestId })}
            />
          ))}
          {failed && (
            <MessageFrame class="sending" at={failed.at} userId={me.id} command={failed.name}>
              <Failure text={failed.text} />
              <PrivateNote onDismiss={() => setFailed(undefined)} />
            </MessageFrame>
          )}
          {sending && (
            <MessageFrame class="sending" at={sending.at} userId={me.id} command={sending.name}>
              <p class="thinking">
                <Dots /> Sending command…
              </p>
            </MessageFrame>
          )}
        </div>
      </div>
      <Composer leaves={leavesOf(commands)} line={line} onLine={onLine} onRun={run} />
    </main>
  );
}
