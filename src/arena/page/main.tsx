// The arena's results page: its entry point, and one game in the watch page's viewer. The address says what is shown.
import type { VNode } from 'preact';
import type { RaiderPart } from '../../games/dungeon/picture/animation.ts';
import { tokenOf } from '../../games/dungeon/rules/tokens.ts';
import { Controls, SoundSwitch } from '../../watch/page/controls.tsx';
import { withEmoji } from '../../watch/page/emoji.tsx';
import { Picture } from '../../watch/page/picture.tsx';
import { startViewing } from '../../watch/page/start.ts';
import type { Playback } from '../../watch/playback.ts';
import type { GameFile, Placing } from '../outcomes.ts';
import { Inspector } from './inspector.tsx';
import { Overview } from './overview.tsx';
import { loadGame, mapOf, nameOf, words } from './results.ts';

const { page, viewer } = words;
const asked = (name: 'game' | 'seat'): number => Number(new URLSearchParams(location.hash.slice(1)).get(name));
/** Made once, so that it is not compared afresh ten times a second. */
const overview = <Overview />;
let opened: { number: number; file?: GameFile | 'missing' } = { number: 0 };

function Raider({ game, placing, isOver }: { game: GameFile; placing: Placing; isOver: boolean }): VNode {
  const { seat, entrant, place, outcome, fault } = placing;
  const part = viewing.session()?.moment?.part<RaiderPart>(String(seat))?.value;
  const isChosen = seat === asked('seat');
  const choose = (): void => location.replace(`#game=${game.result.number}${isChosen ? '' : `&seat=${seat}`}`);
  return (
    <button type="button" class="raider" aria-pressed={isChosen} onClick={choose}>
      {isOver && <span class="place">{place}.</span>}
      {withEmoji(tokenOf({ token: seat - 1 }).emoji)}
      <bdi class="name">{nameOf(entrant)}</bdi>
      <span class="figure">
        {fault && (isOver || !part) ? words.outcome[outcome] : `${part?.[1] ?? 0}/${game.target}`}
      </span>
    </button>
  );
}

function Game({ game, playback }: { game: GameFile; playback: Playback }): VNode {
  const { result, recorded } = game;
  const step = playback.stepsPlayed - 1;
  const chosen = result.placings.find(({ seat }) => seat === asked('seat'));
  return (
    <>
      <header>
        <a href="#standings">← {viewer.standings}</a>
        <h1>
          {page.game} {result.number} · <bdi>{mapOf(result)}</bdi>
        </h1>
        <Controls
          viewing={viewing}
          playback={playback}
          words={viewer}
          position={`${page.step} ${step} / ${result.steps}`}
        />
        <SoundSwitch viewing={viewing} words={viewer} />
      </header>
      <main class="replay">
        <Picture viewing={viewing} id={recorded.rootId} />
        <aside>
          <div class="raiders">
            {result.placings.map((placing) => (
              <Raider key={placing.seat} game={game} placing={placing} isOver={step >= result.steps} />
            ))}
          </div>
          {chosen ? <Inspector game={game} placing={chosen} step={step} /> : <p class="subtext">{page.pick}</p>}
        </aside>
      </main>
    </>
  );
}

function Page(): VNode | null {
  const { playback } = viewing;
  if (opened.number === 0) return overview;
  if (opened.file === 'missing') return <p class="message">{page.missing}</p>;
  return opened.file && typeof playback === 'object' ? <Game game={opened.file} playback={playback} /> : null;
}

async function followAddress(): Promise<void> {
  const number = Number.isSafeInteger(asked('game')) ? asked('game') : 0;
  if (number === opened.number) return;
  viewing.close();
  const opening: typeof opened = { number };
  opened = opening;
  if (number === 0) return;
  const file = await loadGame(number);
  opening.file = file ?? 'missing';
  if (!file || opened !== opening) return;
  const names = Object.fromEntries(file.result.placings.map(({ seat, entrant }) => [seat, nameOf(entrant)]));
  viewing.open({ gameId: 'dungeon', title: `${page.game} ${number}`, caption: '', names, isOver: true }, file.recorded);
}

const viewing = startViewing(() => <Page />);
history.scrollRestoration = 'manual';
document.title = page.title;
document.documentElement.lang = viewer.language;
addEventListener('hashchange', followAddress);
void followAddress();
