// What a post says and whom it pings, read when it is sent.
import type { Post } from '../../db/rituals.ts';
import type { View } from '../../games/view.ts';
import type { Catalogue } from '../../language/catalogues.ts';
import { dailyAmong, dayStandings, type Standings, serverStreak, weekStandings } from '../../ritual/standings.ts';
import type { Job } from './parts.ts';
import { MAX_LISTED, podiumView, recapView, remindersView } from './views.ts';

/** Mentions count towards a message's 2,000 characters, as does a recap where embeds are forbidden. */
const MAX_PINGS = { podium: 0, recap: 25, reminders: 75 };

export interface Draft {
  view(isNameless: boolean): View;
  pingedIds: string[];
  /** The last of them, if more people wait for a ping. */
  lastPinged: string | undefined;
}

function viewOf({ store, games, scope }: Job, t: Catalogue, post: Post): Draft['view'] | undefined {
  const named = (standings: Standings, isNameless: boolean): Standings =>
    isNameless ? { ...standings, top: standings.top.map((row) => ({ ...row, name: t.common.someone() })) } : standings;
  if (post.kind === 'podium') {
    const week = weekStandings(store, scope, post.day, MAX_LISTED);
    return week.top[0]?.hasMedal ? (isNameless) => podiumView(t, post, named(week, isNameless)) : undefined;
  }
  const game = dailyAmong(games);
  if (!game) return undefined;
  if (post.kind === 'reminders') return () => remindersView(t, post, game);
  const day = dayStandings(store, scope, game, post.day, MAX_LISTED);
  const streak = serverStreak(store, scope, game, post.day);
  return day.count > 0 ? (isNameless) => recapView(t, post, game, named(day, isNameless), streak) : undefined;
}

/** Undefined where there is nothing to tell. */
export function draftOf(job: Job, t: Catalogue, post: Post): Draft | undefined {
  const view = viewOf(job, t, post);
  const room = MAX_PINGS[post.kind];
  const waiting = job.store.reminders.page(job.scope, post.after ?? '', room + 1);
  if (!view || (post.kind === 'reminders' && waiting.length === 0)) return undefined;
  const pingedIds = waiting.slice(0, room);
  return { view, pingedIds, lastPinged: waiting.length > room ? pingedIds.at(-1) : undefined };
}
