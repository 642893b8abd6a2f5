// One raider in one step: what it had seen, what it sent and was told, and what it printed.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type MapPart, type RaiderPart, rowKey } from '../../games/dungeon/picture/animation.ts';
import { rowsOf, UNSEEN } from '../../games/dungeon/rules/grid.ts';
import type { Snapshot } from '../../games/recording.ts';
import { Picture, type Source } from '../../watch/page/picture.tsx';
import { LONG_AGO, Track } from '../../watch/track.ts';
import { knowledgeAt } from '../knowledge.ts';
import type { GameFile, Placing } from '../outcomes.ts';
import { words } from './results.ts';

const EARLIER_OUTPUT_LENGTH = 2000;
const { page } = words;

interface Props {
  game: GameFile;
  placing: Placing;
  step: number;
}

/** Draws it as the game is drawn, from a snapshot of its own. */
function seenBy({ game, placing: { seat }, step }: Props): Source {
  const { exchanges = [] } = game.transcripts[seat] ?? {};
  const start = game.recorded.steps[0]?.[2] ?? {};
  const { width, height } = start.map as MapPart;
  const { tiles, others } = knowledgeAt({ width, tiles: UNSEEN.repeat(width * height) }, exchanges, step);
  const snapshot: Snapshot = { map: start.map };
  for (const [index, row] of rowsOf({ width, tiles }).entries()) snapshot[rowKey(index)] = row;
  for (const [index, cell] of others.entries()) snapshot[index + 1] = ['❓', 0, 0, cell, 'b'] satisfies RaiderPart;
  const own = start[seat] as RaiderPart | undefined;
  if (own)
    snapshot[0] = [own[0], 0, 0, exchanges.findLast(([when]) => when <= step)?.[3] ?? own[3], 'b'] satisfies RaiderPart;
  const track = new Track('dungeon');
  track.apply(snapshot, LONG_AGO);
  const card = { gameId: 'dungeon', title: page.seen, caption: '', names: {}, isOver: true };
  return { isPlaying: false, session: (id) => ({ id, card, track, moment: track.at(0) }) };
}

export function Inspector(props: Props): VNode {
  const { game, placing } = props;
  const transcript = game.transcripts[placing.seat];
  const { exchanges = [], printed = [], lastStep = 0, cutAtStep = Infinity } = transcript ?? {};
  // It stays at its last step once it is out, and what it printed after that is shown there too.
  const step = Math.min(props.step, lastStep);
  const seen = useMemo(() => seenBy({ game, placing, step }), [game, placing, step]);
  if (!transcript) return <p class="subtext">{page.builtIn}</p>;
  const outputOf = (isMeant: (when: number) => boolean): string =>
    printed.flatMap(([when, text]) => (isMeant(Math.min(when, lastStep)) ? text : [])).join('');
  return (
    <div class="inspector">
      {placing.fault && step === lastStep && (
        <p class="fault">{`${page.step} ${step}, ${words.outcome[placing.outcome]}: ${words.fault[placing.fault]}`}</p>
      )}
      <section class="seen">
        <h2>{page.seen}</h2>
        {step >= cutAtStep ? <p>{page.notKept}</p> : <Picture viewing={seen} id={0} />}
      </section>
      <section class="sent">
        <h2>{page.sent}</h2>
        <pre>
          <samp>
            {exchanges
              .filter(([when]) => when === step)
              .map(([, command, reply], index) => [<b key={index}>{`${command}\n`}</b>, reply])}
          </samp>
        </pre>
      </section>
      <section class="printed">
        <h2>{page.printed}</h2>
        <pre>
          <samp>
            <span class="earlier">{outputOf((when) => when < step).slice(-EARLIER_OUTPUT_LENGTH)}</span>
            {outputOf((when) => when === step)}
          </samp>
        </pre>
      </section>
    </div>
  );
}
