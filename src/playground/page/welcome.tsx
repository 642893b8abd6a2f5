// The top of a channel, with a card for each game.
import type { VNode } from 'preact';
import type { Command } from '../stand-in/command-rules.ts';
import { ChannelIcon } from './icons.tsx';
import { Markdown } from './markdown.tsx';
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

export function Welcome({ commands, onStart }: { commands: readonly Command[]; onStart(name: string): void }): VNode {
  const { channel, cast, switches } = usePlace();
  const games = commands.filter(({ options }) => options?.some(({ type, name }) => type === 1 && name === 'start'));
  return (
    <section class="welcome">
      <span class="badge">
        <ChannelIcon channel={channel} />
      </span>
      <h2>{channel.kind === 'dm' ? cast.botName : `Welcome to #${channel.name}!`}</h2>
      <p>
        {channel.topic} Pick a game, or type <kbd>/</kbd> to see every command.
        {switches.crowdIn && channel.guildId && (
          <>
            {' '}
            For company, switch on <b>Crowd</b>: {cast.crowd?.length} pretend members join in and play.
          </>
        )}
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
