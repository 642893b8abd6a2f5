import { SlashCommandBuilder } from 'discord.js';
import { isListed, type LeaderboardKey } from '../db/standings.ts';
import { standingsCsv } from '../features/rankings/csv.ts';
import {
  CURRENT_PERIODS,
  leaderboardKey,
  mainPeriod,
  PAST_PERIODS,
  PERIODS,
  type Period,
} from '../features/rankings/periods.ts';
import { OVERALL, overallRanking } from '../features/rankings/points.ts';
import { describeTally, rankedStandings, rankMark } from '../features/rankings/ranks.ts';
import { recordChampions } from '../features/seasons/champions.ts';
import { hallSections } from '../features/seasons/hall-page.ts';
import type { Game } from '../games/game.ts';
import { games as builtInGames } from '../games/list.ts';
import type { Ranking } from '../games/ranking.ts';
import type { Button, View } from '../games/view.ts';
import { type Catalogue, type Translatable, translatable, translated, wordsFor } from '../language/catalogues.ts';
import type { Answer, Command, Definition, Hall, Request } from './command.ts';
import { audienceOf, commandButton, HALL_COLOR, type Naming, namedPage, pagingButtons } from './pages.ts';

const PAGE_SIZE = 10;
/** Stands where a period does, for the hall of champions. */
const HALL = 'champions';

interface Query {
  leaderboard?: string;
  period?: string;
  page?: number;
}

interface Asked {
  ranking: Ranking;
  period: Period;
  key: LeaderboardKey;
  titleIn(t: Catalogue): string;
}

function leaderboardAsked({ place }: Request, { store, games, now }: Hall, query: Query): Asked {
  const game = games.find(({ id }) => id === query.leaderboard);
  const ranking: Ranking = game?.ranking ?? overallRanking;
  const period = PERIODS.find((name) => name === query.period) ?? mainPeriod(ranking);
  const today = store.servers.calendar(place.scope).dayAt(now());
  const titleIn = (t: Catalogue): string =>
    t.leaderboard.title({
      game: game ? translated(game, t).title : t.overall.title(),
      period: t.leaderboard.period[period](),
    });
  return { ranking, period, key: leaderboardKey(place.scope, game?.id ?? OVERALL, period, today), titleIn };
}

function periodButton(t: Catalogue, leaderboard: string, name: Period, disabled = false): Button {
  return commandButton('leaderboard', ['period', leaderboard, name], {
    label: t.leaderboard.periodButton[name](),
    disabled,
  });
}

function hallView(t: Catalogue, { place }: Request, { store, now }: Hall, query: Query, nameOf: Naming): View {
  const { leaderboard = OVERALL, page = 0 } = query;
  store.transaction(() => recordChampions(store, place.scope, now()));
  const { sections, hasNext } = hallSections(t, store, place.scope, page, nameOf);
  return {
    title: t.leaderboard.hallTitle(),
    color: HALL_COLOR,
    text: sections.length > 0 ? '' : t.leaderboard.hallEmpty(),
    sections,
    rows: [
      CURRENT_PERIODS.slice(1).map((name) => periodButton(t, leaderboard, name)),
      pagingButtons(t, 'leaderboard', ['page', leaderboard, HALL], page, hasNext),
    ],
  };
}

function leaderboardView(t: Catalogue, request: Request, hall: Hall, query: Query, nameOf: Naming): View {
  if (query.period === HALL) return hallView(t, request, hall, query, nameOf);
  const [{ user }, { store }] = [request, hall];
  const { ranking, period, key, titleIn } = leaderboardAsked(request, hall, query);
  const { leaderboard } = key;
  const { rule, howToJoin } = translated(ranking, t);
  const recordOf = (tally: unknown): string => describeTally(ranking, key, tally, t);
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
    .map((row) => `${rankMark(row)} ${nameOf({ id: row.userId, name: row.name })} · ${recordOf(row.tally)}`);
  const who = nameOf(user);
  const own = store.standings.get(key, user.id);
  const absence = isOver ? t.leaderboard.wasNotOnIt({ who }) : t.leaderboard.notOnIt({ who, howToJoin });
  const ownRank =
    own && isListed(own)
      ? t.leaderboard.ownRank({ who, rank: store.standings.rankOf(key, own), line: recordOf(own.tally) })
      : absence;
  const empty = isOver ? t.leaderboard.wasEmpty() : t.leaderboard.empty({ howToJoin });

  const buttonFor = (name: Period): Button => periodButton(t, leaderboard, name, name === period);
  const hallButton = commandButton('leaderboard', ['period', leaderboard, HALL], { label: t.leaderboard.hallButton() });
  return {
    title: titleIn(t),
    color: HALL_COLOR,
    text: lines.length > 0 ? lines.join('\n') : empty,
    sections: lines.length > 0 ? [{ heading: t.leaderboard.ownHeading(), text: ownRank }] : [],
    footer: t.leaderboard.order({ rule }),
    rows: [
      CURRENT_PERIODS.filter((name) => name !== 'all').map(buttonFor),
      PAST_PERIODS.map(buttonFor),
      [buttonFor('all'), hallButton],
      pagingButtons(t, 'leaderboard', ['page', leaderboard, period], page, standings.length > PAGE_SIZE),
    ],
  };
}

function download(request: Request, hall: Hall, query: Query): Answer {
  const t = wordsFor(request);
  if (!request.isModerator) return { say: t.leaderboard.csv.moderatorsOnly() };
  const { ranking, period, key, titleIn } = leaderboardAsked(request, hall, query);
  const ifRefused = t.leaderboard.csv.notSent();
  return {
    async later() {
      const data = await standingsCsv(hall.store, ranking, key);
      if (data.length > request.maxFileBytes) return { say: ifRefused };
      return { say: titleIn(t), file: { name: `${key.leaderboard}-${period}.csv`, data, ifRefused } };
    },
  };
}

function definitionFor(games: readonly Game[]): Translatable<{ definition: Definition }> {
  return translatable((t) => ({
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
      .addBooleanOption((option) => option.setName('private').setDescription(t.leaderboard.privateOption()))
      .addBooleanOption((option) => option.setName('csv').setDescription(t.leaderboard.csvOption()))
      .toJSON(),
  }));
}

export const leaderboardCommand: Command = {
  ...definitionFor(builtInGames),
  definitionFor,

  isOpenToBarred: true,

  run(request, hall) {
    const query = { leaderboard: request.options.string('game'), period: request.options.string('period') };
    if (request.options.boolean('csv')) return download(request, hall, query);
    const { t, to } = audienceOf(request, hall);
    return { ...namedPage(t, (nameOf) => leaderboardView(t, request, hall, query, nameOf)), to };
  },

  press(request, [verb, leaderboard, period, page = ''], hall) {
    const query = { leaderboard, period, page: /^\d{1,7}$/.test(page) ? Number(page) : 0 };
    // Anyone but the person who asked gets a private copy, with their own rank and in their own language.
    const isTheirs = request.message?.isPrivate || request.message?.askerId === request.user.id;
    const to = verb !== 'open' && isTheirs ? 'inPlace' : 'caller';
    const isShared = to === 'inPlace' && !request.message?.isPrivate;
    const t = isShared ? hall.store.servers.words(request.place.scope) : wordsFor(request);
    return { ...namedPage(t, (nameOf) => leaderboardView(t, request, hall, query, nameOf)), to };
  },
};
