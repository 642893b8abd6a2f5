// The announcements, as the channel reads them.
import { commandButton, HALL_COLOR } from '../../commands/pages.ts';
import { reminderButton } from '../../commands/remind.ts';
import type { Post } from '../../db/rituals.ts';
import { DAY_MS } from '../../games/calendar.ts';
import type { Game } from '../../games/game.ts';
import type { Button, View } from '../../games/view.ts';
import { nameIn } from '../../games/words.ts';
import { type Catalogue, translated } from '../../language/catalogues.ts';
import { OVERALL } from '../../rankings/points.ts';
import { rankMark } from '../../rankings/ranks.ts';
import type { Standings } from '../../ritual/standings.ts';

/** So many, with the buttons, fit a phone even where each takes two lines. */
export const MAX_LISTED = 8;
const MAX_NAME_LENGTH = 14;

/** The last button of a post. Its id is the post's alone, which is how a lost one is known in the channel. */
export function markButton(t: Catalogue, { kind, day, after = '' }: Post): Button {
  if (kind !== 'podium') return reminderButton(t, 'off', [String(day), after]);
  return commandButton('leaderboard', ['open', OVERALL, 'week', '0', String(day)], {
    label: t.ritual.thisWeekButton(),
  });
}

function listOf(t: Catalogue, { ranking, top, count }: Standings): string {
  const lines = top.map((row) => {
    const name = nameIn(t, { id: row.userId, name: row.name }, MAX_NAME_LENGTH);
    return `${rankMark(row)} ${name} · ${ranking.describe(row.tally, t)}`;
  });
  return [...lines, ...(count > top.length ? [t.ritual.more({ people: count - top.length })] : [])].join('\n');
}

function dailyButtons(t: Catalogue, game: Game, post: Post): Button[] {
  const [command = '', ...args] = game.showCommand.slice(1).split(' ');
  const play = commandButton(command, args, { label: t.ritual.playButton(), style: 'primary' });
  return [play, reminderButton(t, 'on'), markButton(t, post)];
}

export function recapView(t: Catalogue, post: Post, game: Game, standings: Standings, streak: number): View {
  return {
    title: `${game.emoji} ${t.ritual.recapTitle({ game: translated(game, t).title, date: post.day * DAY_MS })}`,
    color: HALL_COLOR,
    text: listOf(t, standings),
    callout: t.ritual.streak({ days: streak }),
    rows: [dailyButtons(t, game, post)],
  };
}

export function remindersView(t: Catalogue, post: Post, game: Game): View {
  const title = `${game.emoji} ${translated(game, t).title}`;
  return { title, color: HALL_COLOR, text: t.ritual.waiting(), rows: [dailyButtons(t, game, post)] };
}

export function podiumView(t: Catalogue, post: Post, standings: Standings): View {
  const top = standings.top.filter(({ hasMedal }) => hasMedal);
  const [first, second] = top;
  const isShared = second?.rank === 1;
  const who = first && nameIn(t, { id: first.userId, name: first.name });
  return {
    title: t.ritual.podiumTitle({ date: post.day * DAY_MS }),
    color: HALL_COLOR,
    text: listOf(t, { ...standings, top }),
    callout: isShared || !who ? t.ritual.sharedTitle() : t.ritual.champion({ who }),
    rows: [[markButton(t, post)]],
  };
}
