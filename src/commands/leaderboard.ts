import { SlashCommandBuilder } from 'discord.js';
import type { Standing } from '../db/standings.ts';
import { dayOf } from '../games/calendar.ts';
import { games } from '../games/list.ts';
import type { Ranking } from '../games/ranking.ts';
import type { Button, View } from '../games/view.ts';
import { nameIn } from '../games/words.ts';
import { type Catalogue, translatable, translated, wordsFor } from '../language/catalogues.ts';
import { leaderboardKey, mainPeriod, PERIODS } from '../rankings/periods.ts';
import { OVERALL, overallRanking } from '../rankings/points.ts';
import type { Command, Hall, Request } from './command.ts';
import { commandButton, HALL_COLOR, serverWords } from './pages.ts';

const PAGE_SIZE = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

interface Query {
  leaderboard?: string;
  period?: string;
  page?: number;
}

function leaderboardView(t: Catalogue, request: Request, { store, games, now }: Hall, query: Query): View {
  const { place, user } = request;
  const game = games.find(({ id }) => id === query.leaderboard);
  const leaderboard = game?.id ?? OVERALL;
  const ranking: Ranking = game?.ranking ?? overallRanking;
  const { rule, howToJoin } = translated(ranking, t);
  const period = PERIODS.find((name) => name === query.period) ?? mainPeriod(ranking);
  const key = leaderboardKey(place.scope, leaderboard, period, dayOf(now()));

  let page = query.page ?? 0;
  // One more than a page, to learn whether there is a next one.
  let standings = store.standings.page(key, page * PAGE_SIZE, PAGE_SIZE + 1);
  if (standings.length === 0 && page > 0) {
    page = 0;
    standings = store.standings.page(key, 0, PAGE_SIZE + 1);
  }

  const line = (rank: number, name: string, standing: Standing): string =>
    `${MEDALS[rank - 1] ?? `\`#${rank}\``} ${nameIn(t, { id: standing.userId, name })} · ${ranking.describe(standing.tally, t)}`;
  const lines = standings.slice(0, PAGE_SIZE).map((row, index) => line(page * PAGE_SIZE + index + 1, row.name, row));
  const own = store.standings.get(key, user.id);
  const ownRank = own
    ? t.leaderboard.ownRank({
        who: nameIn(t, user),
        rank: store.standings.rankOf(key, own),
        line: ranking.describe(own.tally, t),
      })
    : t.leaderboard.notOnIt({ who: nameIn(t, user), howToJoin });

  const turn = (label: string, emoji: string, to: number, disabled: boolean): Button =>
    commandButton('leaderboard', ['page', leaderboard, period, String(to)], { label, emoji, disabled });
  const hasNext = standings.length > PAGE_SIZE;
  return {
    title: t.leaderboard.title({
      game: game ? translated(game, t).title : t.overall.title(),
      period: t.leaderboard.period[period](),
    }),
    color: HALL_COLOR,
    text: lines.length > 0 ? lines.join('\n') : t.leaderboard.empty({ howToJoin }),
    sections: lines.length > 0 ? [{ heading: t.leaderboard.ownHeading(), text: ownRank }] : [],
    footer: t.leaderboard.order({ rule }),
    rows: [
      PERIODS.map((name) =>
        commandButton('leaderboard', ['period', leaderboard, name], {
          label: t.leaderboard.periodButton[name](),
          disabled: name === period,
        }),
      ),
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
          .addChoices([OVERALL, ...games.map(({ id }) => id)].map((id) => ({ name: id, value: id }))),
      )
      .addStringOption((option) =>
        option
          .setName('period')
          .setDescription(t.leaderboard.periodOption())
          .addChoices(PERIODS.map((period) => ({ name: t.leaderboard.period[period](), value: period }))),
      )
      .toJSON(),
  })),

  run(request, hall) {
    const query = { leaderboard: request.options.string('game'), period: request.options.string('period') };
    return { page: leaderboardView(serverWords(request, hall), request, hall, query), to: 'channel' };
  },

  press(request, [verb, leaderboard, period, page = ''], hall) {
    const query = { leaderboard, period, page: /^\d{1,7}$/.test(page) ? Number(page) : 0 };
    // A bystander leafs through a copy of their own, with their own rank and in their own language.
    const isTheirs = request.message?.isPrivate || request.message?.askerId === request.user.id;
    const to = verb !== 'open' && isTheirs ? 'inPlace' : 'caller';
    const isShared = to === 'inPlace' && !request.message?.isPrivate;
    return {
      page: leaderboardView(isShared ? serverWords(request, hall) : wordsFor(request), request, hall, query),
      to,
    };
  },
};
