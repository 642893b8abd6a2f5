import { SlashCommandBuilder } from 'discord.js';
import { isListed } from '../db/standings.ts';
import {
  CURRENT_PERIODS,
  leaderboardKey,
  mainPeriod,
  PAST_PERIODS,
  PERIODS,
  type Period,
} from '../features/rankings/periods.ts';
import { OVERALL, overallRanking } from '../features/rankings/points.ts';
import { rankedStandings, rankMark } from '../features/rankings/ranks.ts';
import { games } from '../games/list.ts';
import type { Ranking } from '../games/ranking.ts';
import type { Button, View } from '../games/view.ts';
import { type Catalogue, translatable, translated, wordsFor } from '../language/catalogues.ts';
import type { Command, Hall, Request } from './command.ts';
import { audienceOf, commandButton, HALL_COLOR, type Naming, namedPage, serverWords } from './pages.ts';

const PAGE_SIZE = 10;

interface Query {
  leaderboard?: string;
  period?: string;
  page?: number;
}

function leaderboardView(
  t: Catalogue,
  request: Request,
  { store, games, now }: Hall,
  query: Query,
  nameOf: Naming,
): View {
  const { place, user } = request;
  const game = games.find(({ id }) => id === query.leaderboard);
  const leaderboard = game?.id ?? OVERALL;
  const ranking: Ranking = game?.ranking ?? overallRanking;
  const { rule, howToJoin } = translated(ranking, t);
  const period = PERIODS.find((name) => name === query.period) ?? mainPeriod(ranking);
  const key = leaderboardKey(place.scope, leaderboard, period, store.servers.calendar(place.scope).dayAt(now()));
  const isOver = PAST_PERIODS.some((name) => name === period);

  let page = query.page ?? 0;
  // One more than a page, to learn whether there is a next one.
  let standings = rankedStandings(store, ranking, key, PAGE_SIZE + 1, page * PAGE_SIZE);
  if (standings.length === 0 && page > 0) {
    page = 0;
    standings = rankedStandings(store, ranking, key, PAGE_SIZE + 1);
  }

  const lines = standings
    .slice(0, PAGE_SIZE)
    .map((row) => `${rankMark(row)} ${nameOf({ id: row.userId, name: row.name })} · ${ranking.describe(row.tally, t)}`);
  const who = nameOf(user);
  const own = store.standings.get(key, user.id);
  const absence = isOver ? t.leaderboard.wasNotOnIt({ who }) : t.leaderboard.notOnIt({ who, howToJoin });
  const ownRank =
    own && isListed(own)
      ? t.leaderboard.ownRank({ who, rank: store.standings.rankOf(key, own), line: ranking.describe(own.tally, t) })
      : absence;
  const empty = isOver ? t.leaderboard.wasEmpty() : t.leaderboard.empty({ howToJoin });

  const periodButton = (name: Period): Button =>
    commandButton('leaderboard', ['period', leaderboard, name], {
      label: t.leaderboard.periodButton[name](),
      disabled: name === period,
    });
  const turn = (label: string, emoji: string, to: number, disabled: boolean): Button =>
    commandButton('leaderboard', ['page', leaderboard, period, String(to)], { label, emoji, disabled });
  const hasNext = standings.length > PAGE_SIZE;
  return {
    title: t.leaderboard.title({
      game: game ? translated(game, t).title : t.overall.title(),
      period: t.leaderboard.period[period](),
    }),
    color: HALL_COLOR,
    text: lines.length > 0 ? lines.join('\n') : empty,
    sections: lines.length > 0 ? [{ heading: t.leaderboard.ownHeading(), text: ownRank }] : [],
    footer: t.leaderboard.order({ rule }),
    rows: [
      CURRENT_PERIODS.map(periodButton),
      PAST_PERIODS.map(periodButton),
      page > 0 || hasNext
        ? [
            turn(t.leaderboard.previous(), '◀️', page - 1, page === 0),
            turn(t.leaderboard.next(), '▶️', page + 1, !hasNext),
          ]
        : [],
    ],
  };
}

export const leaderboardCommand: Command = {
  ...translatable((t) => ({
    definition: new SlashCommandBuilder()
      .setName('leaderboard')
      .setDescription(t.leaderboard.description())
      .addStringOption((option) =>
        option
          .setName('game')
          .setDescription(t.leaderboard.gameOption())
          .addChoices([
            { name: t.overall.title(), value: OVERALL },
            ...games.map((game) => ({ name: translated(game, t).title, value: game.id })),
          ]),
      )
      .addStringOption((option) =>
        option
          .setName('period')
          .setDescription(t.leaderboard.periodOption())
          .addChoices(PERIODS.map((period) => ({ name: t.leaderboard.period[period](), value: period }))),
      )
      .toJSON(),
  })),

  isOpenToBarred: true,

  run(request, hall) {
    const query = { leaderboard: request.options.string('game'), period: request.options.string('period') };
    const { t, to } = audienceOf(request, hall);
    return { ...namedPage(t, (nameOf) => leaderboardView(t, request, hall, query, nameOf)), to };
  },

  press(request, [verb, leaderboard, period, page = ''], hall) {
    const query = { leaderboard, period, page: /^\d{1,7}$/.test(page) ? Number(page) : 0 };
    // Anyone but the person who asked gets a private copy, with their own rank and in their own language.
    const isTheirs = request.message?.isPrivate || request.message?.askerId === request.user.id;
    const to = verb !== 'open' && isTheirs ? 'inPlace' : 'caller';
    const isShared = to === 'inPlace' && !request.message?.isPrivate;
    const t = isShared ? serverWords(request, hall) : wordsFor(request);
    return { ...namedPage(t, (nameOf) => leaderboardView(t, request, hall, query, nameOf)), to };
  },
};
