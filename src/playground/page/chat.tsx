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
import { usePlace } from './place.ts';

/** A description of the form "Title: what it is" gives the card its heading. */
function GameCard({ game: { name, description }, onStart }: { game: Command; onStart(name: string): void }): VNode {
  const [, title = `/${name}`, pitch = description] = /^([^:]+): (.+)$/.exec(description) ?? [];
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
  const { channel, cast } = usePlace();
  const games = commands.filter(({ options }) => options?.some(({ type, name }) => type === 1 && name === 'start'));
  return (
    <section class="welcome">
      <span class="badge">
        <ChannelIcon channel={channel} />
      </span>
      <h2>{channel.kind === 'dm' ? cast.botName : `Welcome to #${channel.name}!`}</h2>
      <p>
        {channel.topic} Pick a game, or type <kbd>/</kbd> to see every command.
      </p>
      <div class="games">
        {!commands.length && <p>Waiting for the bot to register its commands…</p>}
        {games.map((game) => (
          <GameCard key={game.name} game={game} onStart={onStart} />
        ))}
      </div>
    </section>
  );
}

interface Sending {
  readonly name: string;
  readonly at: number;
  readonly failure?: string;
}

interface ChatProps {
  online: boolean;
  messages: readonly PageMessage[];
  commands: readonly Command[];
  keysOn: boolean;
  line: string;
  onLine(line: string): void;
}

export function Chat({ online, messages, commands, keysOn, line, onLine }: ChatProps): VNode {
  const { act, me } = usePlace();
  const scroller = useRef<HTMLDivElement>(null);
  const [sending, setSending] = useState<Sending | null>(null);
  const boards = messages.filter(({ components }) => components.length);
  const newestId = boards.at(-1)?.id;
  // Using an older board hands it the keys, until a newer one comes.
  const [used, setUsed] = useState<{ id: string; newestId?: string }>();
  const board = boards.find(({ id }) => id === used?.id && used.newestId === newestId) ?? boards.at(-1);
  useBoardKeys();

  const run = async (name: string, values: Record<string, WireValue> = {}): Promise<void> => {
    const mine = { name, at: Date.now() };
    setSending(mine);
    // The list is laid out from its end, so 0 is the newest message.
    scroller.current?.scrollTo({ top: 0 });
    const { refusal, unanswered } = await act({ kind: 'run', name, values });
    const failure = unanswered ? 'The application did not respond' : refusal;
    setSending((shown) => (failure ? { ...mine, failure } : shown === mine ? null : shown));
  };

  return (
    <main class="chat">
      {!online && (
        <p class="offline" role="status">
          The playground has stopped. This page carries on when it is back.
        </p>
      )}
      <div class="scroller" ref={scroller}>
        <div role="log" aria-label="Messages">
          <Welcome commands={commands} onStart={run} />
          {messages.map((message) => (
            <MessageView
              key={message.id}
              message={message}
              hasKeys={keysOn && message === board}
              onUse={() => setUsed({ id: message.id, newestId })}
            />
          ))}
          {sending && (
            <MessageFrame class="sending" at={sending.at} userId={me.id} command={sending.name}>
              {sending.failure ? (
                <>
                  <Failure text={sending.failure} />
                  <PrivateNote onDismiss={() => setSending(null)} />
                </>
              ) : (
                <p class="thinking">
                  <Dots /> Sending command…
                </p>
              )}
            </MessageFrame>
          )}
        </div>
      </div>
      <Composer leaves={leavesOf(commands)} line={line} onLine={onLine} onRun={run} />
    </main>
  );
}
