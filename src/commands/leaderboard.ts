import { SlashCommandBuilder } from 'discord.js';
import type { Standing } from '../db/standings.ts';
import { dayOf } from '../games/calendar.ts';
import { games } from '../games/list.ts';
import type { Ranking } from '../games/ranking.ts';
import type { Button, View } from '../games/view.ts';
import { showName } from '../games/words.ts';
import { OVERALL, overallRanking } from '../rankings/points.ts';
import { leaderboardKey, mainPeriod, PERIODS, type Period } from '../rankings/standings.ts';
import type { Command, Hall, Request } from './command.ts';
import { commandButton, HALL_COLOR } from './pages.ts';

const PAGE_SIZE = 10;
const MEDALS = ['🥇', '🥈', '🥉'];
const PERIOD_NAMES: Record<Period, string> = { today: 'today', week: 'this week', all: 'all time' };

interface Query {
  board?: string;
  period?: string;
  page?: number;
}

export function leaderboardView({ place, user }: Request, { store, games, now }: Hall, query: Query): View {
  const game = games.find(({ id }) => id === query.board);
  const board = game?.id ?? OVERALL;
  const ranking: Ranking = game?.ranking ?? overallRanking;
  const period = PERIODS.find((name) => name === query.period) ?? mainPeriod(ranking);
  const key = leaderboardKey(place.scope, board, period, dayOf(now()));

  let page = query.page ?? 0;
  // One more than a page, to learn whether there is a next one.
  let standings = store.standings.page(key, page * PAGE_SIZE, PAGE_SIZE + 1);
  if (standings.length === 0 && page > 0) {
    page = 0;
    standings = store.standings.page(key, 0, PAGE_SIZE + 1);
  }

  const line = (rank: number, name: string, standing: Standing): string =>
    `${MEDALS[rank - 1] ?? `\`#${rank}\``} ${showName({ id: standing.userId, name })} · ${ranking.describe(standing.tally)}`;
  const lines = standings.slice(0, PAGE_SIZE).map((row, index) => line(page * PAGE_SIZE + index + 1, row.name, row));
  const own = store.standings.get(key, user.id);
  const ownRank = own
    ? `**${showName(user)}** is **#${store.standings.rankOf(key, own)}** · ${ranking.describe(own.tally)}`
    : `**${showName(user)}** is not on this board yet. ${ranking.howToJoin}`;

  const turn = (label: string, emoji: string, to: number, disabled: boolean): Button =>
    commandButton('leaderboard', ['page', board, period, String(to)], { label, emoji, disabled });
  const hasNext = standings.length > PAGE_SIZE;
  return {
    title: `🏆 ${game?.title ?? 'Overall'}, ${PERIOD_NAMES[period]}`,
    color: HALL_COLOR,
    text: lines.length > 0 ? lines.join('\n') : `Nobody is on this board yet. ${ranking.howToJoin}`,
    sections: lines.length > 0 ? [{ heading: 'Your rank', text: ownRank }] : [],
    footer: `${ranking.rule}. A tie goes to whoever got there first.`,
    rows: [
      PERIODS.map((name) =>
        commandButton('leaderboard', ['period', board, name], {
          label: PERIOD_NAMES[name].replace(/^./, (first) => first.toUpperCase()),
          disabled: name === period,
        }),
      ),
      page > 0 || hasNext ? [turn('Previous', '◀️', page - 1, page === 0), turn('Next', '▶️', page + 1, !hasNext)] : [],
    ],
  };
}

export const leaderboardCommand: Command = {
  definition: new SlashCommandBuilder()
    .setName('leaderboard')
    .setDescription("This server's best players")
    .addStringOption((option) =>
      option
        .setName('game')
        .setDescription('Which board (default: overall)')
        .addChoices([OVERALL, ...games.map(({ id }) => id)].map((id) => ({ name: id, value: id }))),
    )
    .addStringOption((option) =>
      option
        .setName('period')
        .setDescription('Days and weeks turn at midnight UTC (default: all time, or today for the daily hunt)')
        .addChoices(PERIODS.map((period) => ({ name: PERIOD_NAMES[period], value: period }))),
    )
    .toJSON(),

  run(request, hall) {
    const query = { board: request.options.string('game'), period: request.options.string('period') };
    return { page: leaderboardView(request, hall, query), to: 'channel' };
  },

  press(request, [verb, board, period, page = ''], hall) {
    const view = leaderboardView(request, hall, { board, period, page: /^\d{1,7}$/.test(page) ? Number(page) : 0 });
    // A bystander leafs through a copy of their own, with their own rank.
    const isTheirs = request.message?.isPrivate || request.message?.askerId === request.user.id;
    return { page: view, to: verb !== 'open' && isTheirs ? 'inPlace' : 'caller' };
  },
};
