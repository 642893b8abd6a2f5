// Showing the places of a crowd: its leaders on the shared board, and everyone in a private panel with pages.
import type { Catalogue } from '../language/catalogues.ts';
import type { Button, View } from './view.ts';

const MOST_LISTED = 8;
const LEADERS = 5;
/** As many lines as a phone shows above a few more and a row of buttons. */
const LINES_PER_PAGE = 15;

export function isCrowd({ length }: readonly unknown[]): boolean {
  return length > MOST_LISTED;
}

/** Everyone in a small group, and otherwise the first few. */
export function leadersOf<Entry>(bestFirst: readonly Entry[], most: number = LEADERS): Entry[] {
  return bestFirst.slice(0, isCrowd(bestFirst) ? most : MOST_LISTED);
}

/** Says how many share the place of the last of the first `shown`. `places` has everyone's, best first. */
export function tieNote(t: Catalogue, places: readonly number[], shown: number): string | false {
  const count = places.slice(shown).filter((place) => place === places[shown - 1]).length;
  return count > 0 && `-# ${t.table.alsoTied({ count })}`;
}

export function standingsButton(t: Catalogue): Button {
  return { label: t.table.button.standings(), intent: { panel: 'standings' } };
}

interface Paging {
  panel: string;
  /** Of the viewer's line, or -1. */
  ownIndex: number;
  /** From 1. Left out, it is the page that the viewer is on. */
  page: number | undefined;
}

export function standingsPage(
  t: Catalogue,
  bestFirst: readonly string[],
  { panel, ownIndex, page: asked }: Paging,
): Pick<View, 'text' | 'footer' | 'rows'> {
  const pages = Math.max(1, Math.ceil(bestFirst.length / LINES_PER_PAGE));
  const page = Math.max(1, Math.min(pages, asked ?? 1 + Math.floor(ownIndex / LINES_PER_PAGE)));
  const from = (page - 1) * LINES_PER_PAGE;
  const text = bestFirst
    .slice(from, from + LINES_PER_PAGE)
    .map((line, index) => `${line}${from + index === ownIndex ? ' 👈' : ''}`)
    .join('\n');
  if (pages === 1) return { text, rows: [] };
  const turnTo = (to: number, label: string): Button => ({
    label,
    disabled: to < 1 || to > pages,
    intent: { panel, page: to },
  });
  const rows = [[turnTo(page - 1, t.table.button.higher()), turnTo(page + 1, t.table.button.lower())]];
  return { text, footer: t.table.page({ page, pages }), rows };
}
