// The standings, who beats whom, and the list of games.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { withEmoji } from '../../watch/page/emoji.tsx';
import { type GameResult, isRated, type Placing, type Standing } from '../outcomes.ts';
import { mapOf, nameOf, results, standings, words } from './results.ts';

const GAMES_AT_A_TIME = 100;
/** With more entrants than this, the columns are headed by place instead of by name. */
const MOST_NAMED_COLUMNS = 8;
const { page } = words;
const twoPlaces = new Intl.NumberFormat(words.viewer.language, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
const percent = new Intl.NumberFormat(words.viewer.language, { style: 'percent' });

/** These two outlast a visit to a game. */
let scrolledTo = 0;
const filter: { entrant?: number; isNotWon: boolean; shown: number } = { isNotWon: false, shown: GAMES_AT_A_TIME };

function Headings({ of }: { of: string[] }): VNode {
  return (
    <thead>
      <tr>
        {of.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Interval({ rating, low, high }: Standing): VNode {
  const [least, most] = [
    Math.min(...standings.map((each) => each.low)),
    Math.max(...standings.map((each) => each.high)),
  ];
  const along = (value: number): string => `${(100 * (value - least)) / (most - least)}%`;
  return (
    <td class="interval">
      <span>{`${low}–${high}`}</span>
      <span class="range" style={{ '--low': along(low), '--rating': along(rating), '--high': along(high) }} />
    </td>
  );
}

function Standings(): VNode {
  const headings = [
    page.name,
    page.rating,
    page.interval,
    page.games,
    page.wins,
    page.meanPlace,
    page.crashes,
    page.timeouts,
  ];
  return (
    <table aria-label={words.viewer.standings} class="standings-table">
      <Headings of={headings} />
      <tbody>
        {standings.map((each, index) => (
          <tr key={each.entrant}>
            <th scope="row">
              {index + 1}. <bdi>{each.name}</bdi>
            </th>
            <td>
              <b>{isRated(each) ? each.rating : '–'}</b>
            </td>
            {isRated(each) ? <Interval {...each} /> : <td />}
            <td>{each.games}</td>
            <td>{each.wins}</td>
            <td>{each.games > 0 && twoPlaces.format(each.meanPlace)}</td>
            <td>{each.crashes}</td>
            <td>{each.timeouts}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Pair({ games, ahead }: Standing['against'][number]): VNode {
  if (games === 0) return <td />;
  const share = ahead / games;
  const style = { '--hue': share > 0.5 ? 150 : 10, '--strength': Math.abs(share - 0.5) };
  return (
    <td class="pair" style={style} title={`${ahead} / ${games}`}>
      {percent.format(share)}
    </td>
  );
}

function Pairs(): VNode {
  const columns = standings.map(({ name }, index) => (standings.length > MOST_NAMED_COLUMNS ? `${index + 1}` : name));
  return (
    <table aria-label={page.pairs} class="pairs">
      <Headings of={['', ...columns]} />
      <tbody>
        {standings.map(({ entrant, name, against }, index) => (
          <tr key={entrant}>
            <th scope="row">
              {index + 1}. <bdi>{name}</bdi>
            </th>
            {standings.map((rival) => (
              <Pair key={rival.entrant} {...(against[rival.entrant] ?? { games: 0, ahead: 0 })} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Finisher({ entrant, place, outcome, fault }: Placing): VNode {
  return (
    <span class={entrant === filter.entrant ? 'finisher chosen' : 'finisher'} title={fault && words.fault[fault]}>
      {place}. <bdi>{nameOf(entrant)}</bdi>
      {fault && <i> ({words.outcome[outcome]})</i>}
    </span>
  );
}

function GameRow(result: GameResult): VNode {
  const seat = result.placings.find(({ entrant }) => entrant === filter.entrant)?.seat;
  return (
    <tr>
      <th scope="row">
        <a href={`#game=${result.number}${seat ? `&seat=${seat}` : ''}`}>
          {withEmoji(`▶️ ${page.game} ${result.number}`)}
        </a>
      </th>
      <td class="words">
        <bdi>{mapOf(result)}</bdi>
      </td>
      <td>{result.steps}</td>
      <td class="words">
        {result.placings
          .toSorted((a, b) => a.place - b.place)
          .map((placing) => (
            <Finisher key={placing.seat} {...placing} />
          ))}
      </td>
    </tr>
  );
}

function Games(): VNode {
  const [, setChanges] = useState(0);
  const change = (part: Partial<typeof filter>): void => {
    Object.assign(filter, { shown: GAMES_AT_A_TIME }, part);
    setChanges((count) => count + 1);
  };
  const isMeant = ({ entrant, outcome }: Placing): boolean =>
    entrant === filter.entrant && !(filter.isNotWon && outcome === 'won');
  const listed = results.filter(({ placings }) => filter.entrant === undefined || placings.some(isMeant));
  return (
    <>
      <p class="filter">
        <select
          aria-label={page.name}
          value={filter.entrant ?? ''}
          onChange={({ currentTarget: { value } }) => change({ entrant: value ? Number(value) : undefined })}
        >
          <option value="">{page.everyone}</option>
          {standings
            .toSorted((a, b) => a.name.localeCompare(b.name))
            .map(({ entrant, name }) => (
              <option key={entrant} value={entrant}>
                {name}
              </option>
            ))}
        </select>
        {filter.entrant !== undefined && (
          <label>
            <input type="checkbox" checked={filter.isNotWon} onChange={() => change({ isNotWon: !filter.isNotWon })} />{' '}
            {page.notWon}
          </label>
        )}
      </p>
      <div class="scrolls">
        <table aria-label={page.games} class="games">
          <Headings of={[page.game, page.map, page.steps, page.places]} />
          <tbody>
            {listed.slice(0, filter.shown).map((result) => (
              <GameRow key={result.number} {...result} />
            ))}
          </tbody>
        </table>
      </div>
      {listed.length > filter.shown && (
        <button type="button" onClick={() => change({ shown: filter.shown + GAMES_AT_A_TIME })}>
          {page.more}
        </button>
      )}
    </>
  );
}

export function Overview(): VNode {
  useLayoutEffect(() => {
    scrollTo(0, scrolledTo);
    return () => {
      scrolledTo = scrollY;
    };
  }, []);
  return (
    <article>
      <h1>{withEmoji(`🏆 ${page.title}`)}</h1>
      {words.summary.map((sentence) => (
        <p key={sentence} class="summary">
          {sentence}
        </p>
      ))}
      <div class="scrolls">
        <Standings />
      </div>
      <h2>{page.pairs}</h2>
      <p class="subtext">{page.pairsKey}</p>
      <div class="scrolls">
        <Pairs />
      </div>
      <h2>{page.games}</h2>
      <Games />
    </article>
  );
}
