// The watch page: its entry point and layout.
import type { VNode } from 'preact';
import type { PageWords } from '../wire.ts';
import { Controls, SoundSwitch } from './controls.tsx';
import { withEmoji } from './emoji.tsx';
import { Picture } from './picture.tsx';
import { linesOf, Standings } from './standings.tsx';
import { startViewing } from './start.ts';
import { Markdown } from './text.tsx';
import { linkPath, type Shown } from './viewing.ts';

const HEAT_LEADERS = 6;

function hasPicture({ track, moment }: Shown): boolean {
  return moment !== undefined && track?.animation?.sizeOf(moment) !== undefined;
}

/** A card holds only the newest words. For a game that is over they are its result, which waits until the end is shown. */
function captionOf({ card, track, moment }: Shown): string {
  const endedMsAgo = moment?.part('end')?.ageMs ?? -1;
  return card.isOver && track && endedMsAgo < (track.animation?.suspenseMs ?? 0) ? '' : card.caption;
}

function Board({ id, card: { board } }: Shown): VNode | null {
  if (!board) return null;
  return (
    <div class="board">
      {board.pictureVersion && <img alt="" src={`${linkPath}/picture?session=${id}&version=${board.pictureVersion}`} />}
      <p>
        <Markdown text={board.text} />
      </p>
    </div>
  );
}

function Heat({ shown, words }: { shown: Shown; words: PageWords }): VNode {
  return (
    <section class="heat">
      {shown.card.board ? <Board {...shown} /> : <Picture viewing={viewing} id={shown.id} />}
      <aside>
        <h2>{shown.card.title}</h2>
        <Standings form="heat" label={words.standings} lines={linesOf(shown, 'players').slice(0, HEAT_LEADERS)} />
        {shown.moment?.part('end') && (
          <p>
            <Markdown text={captionOf(shown).split('\n')[0] ?? ''} />
          </p>
        )}
      </aside>
    </section>
  );
}

function Main({ root, words }: { root: Shown; words: PageWords }): VNode {
  const onScreen = viewing.onScreen();
  const [shown = root] = onScreen;
  if (onScreen.length > 1) {
    return (
      <main class="heats">
        {onScreen.map((heat) => (
          <Heat key={heat.id} shown={heat} words={words} />
        ))}
      </main>
    );
  }
  if (shown.card.board) {
    return (
      <main>
        <Board {...shown} />
      </main>
    );
  }
  const [teams, players] = [linesOf(root, 'teams'), linesOf(shown, 'players')];
  const isBeside = hasPicture(shown);
  return (
    <main class={isBeside ? 'beside' : 'alone'}>
      {isBeside && <Picture viewing={viewing} id={shown.id} />}
      {teams.length + players.length > 0 && (
        <aside key={shown.id}>
          <Standings form="teams" label={words.teams} lines={teams} />
          <Standings
            form={isBeside ? 'beside' : 'alone'}
            label={words.standings}
            lines={players}
            rowsTaken={teams.length && teams.length + 1}
          />
        </aside>
      )}
    </main>
  );
}

function Page(): VNode | null {
  const { words, status, playback } = viewing;
  const root = viewing.session();
  if (!words) return null;
  const trouble = status === 'online' ? undefined : words[status];
  if (!root) return <p class="message">{trouble}</p>;
  const onScreen = viewing.onScreen();
  const [shown = root] = onScreen;
  const { title } = (onScreen.length > 1 ? root : shown).card;
  const seconds = viewing.secondsLeft();
  const count = shown.track ? 0 : linesOf(shown, 'players').length;
  document.title = title;
  document.documentElement.lang = words.language;
  return (
    <>
      <header>
        <h1>{withEmoji(title)}</h1>
        {count > 0 && <p class="count">{withEmoji(`👥 ${count}`)}</p>}
        <p class="status" role="status">
          {trouble ?? (playback === 'none' && words.noRecording)}
        </p>
        {typeof playback === 'object' && <Controls viewing={viewing} playback={playback} words={words} />}
        {seconds !== undefined && (
          <time role="timer">{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}</time>
        )}
        <SoundSwitch viewing={viewing} words={words} />
      </header>
      <Main root={root} words={words} />
      {onScreen.length === 1 && (
        <p class="caption">
          <Markdown text={captionOf(shown)} />
        </p>
      )}
    </>
  );
}

const viewing = startViewing(() => <Page />);
void viewing.connect();
