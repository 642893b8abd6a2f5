// The standings. Each line is placed by its rank, so that it slides when that changes.
import type { VNode } from 'preact';
import { isSeatKey } from '../../games/animation.ts';
import type { SeatPart } from '../../games/recording.ts';
import { withEmoji } from './emoji.tsx';
import type { Shown } from './viewing.ts';

export interface Line {
  key: string;
  name: string;
  badge: string;
  figure: string | number;
  score: number;
}

/** Best first. A line keeps its old figure while its move is still being shown. */
export function linesOf({ id, card, track, moment }: Shown, of: 'players' | 'teams'): Line[] {
  const isMeant = (key: string): boolean => (of === 'teams' ? key.startsWith('team') : isSeatKey(key));
  const lineOf = (key: string, [badge, figure, score]: SeatPart): Line[] =>
    score === null ? [] : [{ key: `${id} ${key}`, name: card.names[key] ?? '', badge, figure, score }];
  if (!track)
    return Object.keys(card.names).flatMap((key) => (isSeatKey(key) && isMeant(key) ? lineOf(key, ['', '', 0]) : []));
  const lines = track.keys().flatMap((key) => {
    const part = isMeant(key) ? moment?.part<SeatPart>(key) : undefined;
    const isHeld = part && part.ageMs < (track.animation?.suspenseMs ?? 0);
    return part ? lineOf(key, (isHeld && part.before) || part.value) : [];
  });
  return lines.sort((a, b) => b.score - a.score);
}

/** So many lines of a column can be read across a room. */
const ROWS = { beside: 14, alone: 13 };
const ALWAYS_SHOWN = 5;
const MOST_COLUMNS = 4;
const PAGE_MS = 5000;

interface Props {
  lines: Line[];
  label: string;
  /** Beside a picture there is one column. Alone there are several. */
  form: 'beside' | 'alone' | 'teams' | 'heat';
  /** Lines that the teams take from the column. */
  rowsTaken?: number;
}

/** Where all do not fit, the leaders stay and the rest take turns. A phone lists everyone, and scrolls. */
function slotsOf(
  count: number,
  { form, rowsTaken = 0 }: Props,
): { columns: number; rows: number; slotOf(rank: number): number | undefined } {
  if (form === 'teams' || form === 'heat' || innerWidth < innerHeight)
    return { columns: 1, rows: count, slotOf: (rank) => rank };
  const most = form === 'beside' ? ROWS.beside - rowsTaken : ROWS.alone;
  const columns = form === 'beside' ? 1 : Math.min(MOST_COLUMNS, Math.ceil(count / most));
  const room = columns * most;
  const fixed = columns > 1 ? most : ALWAYS_SHOWN;
  const pages = count <= room ? 1 : Math.ceil((count - fixed) / (room - fixed));
  const page = Math.floor(performance.now() / PAGE_MS) % pages;
  // The last page starts early enough to be full.
  const skipped = Math.min(page * (room - fixed), Math.max(0, count - room));
  const slotOf = (rank: number): number | undefined => {
    if (rank < fixed) return rank;
    return rank - skipped >= fixed && rank - skipped < room ? rank - skipped : undefined;
  };
  return { columns, rows: Math.min(most, Math.ceil(count / columns)), slotOf };
}

export function Standings(props: Props): VNode | null {
  const { lines, label, form } = props;
  if (lines.length === 0) return null;
  const { columns, rows, slotOf } = slotsOf(lines.length, props);
  const hasPlaces = lines.some(({ score }) => score !== lines[0]?.score);
  const items = lines.map((line, rank) => {
    const slot = slotOf(rank);
    const place = 1 + lines.findIndex(({ score }) => score === line.score);
    const style = { '--column': Math.floor((slot ?? rows) / rows), '--row': (slot ?? 0) % rows };
    const figure =
      typeof line.figure === 'number' ? line.figure.toLocaleString(document.documentElement.lang) : line.figure;
    return slot === undefined ? null : (
      <li
        key={line.key}
        style={style}
        class={hasPlaces && place === 1 ? 'leader' : ''}
        aria-posinset={rank + 1}
        aria-setsize={lines.length}
      >
        {hasPlaces && <span class="place">{place}</span>}
        {line.badge && <span class="badge">{withEmoji(line.badge)}</span>}
        <bdi class="name">{withEmoji(line.name)}</bdi>
        <span class="figure">{withEmoji(figure)}</span>
      </li>
    );
  });
  // An element that is moved among its siblings loses its transition, so they keep one order.
  const steady = items.filter((item) => item !== null).sort((a, b) => String(a.key).localeCompare(String(b.key)));
  return (
    <ol class={`standings ${form}`} aria-label={label} style={{ '--columns': columns, '--rows': rows }}>
      {steady}
    </ol>
  );
}
