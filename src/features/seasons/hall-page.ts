// The hall of champions, as a page of `/leaderboard`.
import type { Span, Title } from '../../db/hall-of-champions.ts';
import type { Store } from '../../db/store.ts';
import { DAY_MS } from '../../games/calendar.ts';
import type { Player } from '../../games/player.ts';
import type { Section } from '../../games/view.ts';
import { listWithMore } from '../../games/words.ts';
import type { Catalogue } from '../../language/catalogues.ts';

/** So many lines of each fit a phone together. */
const PER_PAGE: Record<Span, number> = { month: 3, week: 8 };
const MOST_SHARERS_NAMED = 3;

function lineOf(t: Catalogue, kind: Span, sharers: Title[], nameOf: (player: Player) => string): string {
  const [{ firstDay, points } = { firstDay: 0, points: 0 }] = sharers;
  const named = sharers
    .slice(0, MOST_SHARERS_NAMED)
    .map(({ userId, name }) => `**${userId === null ? t.common.someone() : nameOf({ id: userId, name })}**`);
  const names = listWithMore(t, named, sharers.length);
  return t.leaderboard.hall[kind]({ date: firstDay * DAY_MS, names, points });
}

/** Newest first. `page` is from 0. */
export function hallSections(
  t: Catalogue,
  store: Store,
  scope: string,
  page: number,
  nameOf: (player: Player) => string,
): { sections: Section[]; hasNext: boolean } {
  const parts = (['month', 'week'] as const).map((kind) => {
    const titles = store.hallOfChampions.page(scope, kind, page * PER_PAGE[kind], PER_PAGE[kind] + 1);
    const days = [...new Set(titles.map(({ firstDay }) => firstDay))];
    const lines = days.map((day) =>
      lineOf(
        t,
        kind,
        titles.filter(({ firstDay }) => firstDay === day),
        nameOf,
      ),
    );
    const section = { heading: t.leaderboard.hallHeading[kind](), text: lines.slice(0, PER_PAGE[kind]).join('\n') };
    return { section, hasNext: days.length > PER_PAGE[kind] };
  });
  return {
    sections: parts.map(({ section }) => section).filter(({ text }) => text),
    hasNext: parts.some(({ hasNext }) => hasNext),
  };
}
