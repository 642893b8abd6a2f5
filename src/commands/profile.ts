import { SlashCommandBuilder } from 'discord.js';
import type { GameTotals } from '../db/results.ts';
import { dayOf } from '../games/calendar.ts';
import type { Game } from '../games/game.ts';
import type { Ranking } from '../games/ranking.ts';
import type { Section } from '../games/view.ts';
import { nameIn } from '../games/words.ts';
import { translatable, translated } from '../language/catalogues.ts';
import { leaderboardKey } from '../rankings/periods.ts';
import { OVERALL, overallRanking } from '../rankings/points.ts';
import type { Command } from './command.ts';
import { HALL_COLOR, serverWords } from './pages.ts';

export const profileCommand: Command = {
  ...translatable((t) => ({
    definition: new SlashCommandBuilder()
      .setName('profile')
      .setDescription(t.profile.description())
      .addUserOption((option) => option.setName('user').setDescription(t.profile.userOption()))
      .toJSON(),
  })),

  run(request, hall) {
    const { store, games, now } = hall;
    const t = serverWords(request, hall);
    const person = request.options.user('user') ?? request.user;
    const { scope } = request.place;
    const today = dayOf(now());
    const totals = store.results.totals(scope, person.id);

    function standingLines(leaderboard: string, ranking: Ranking): string[] {
      const key = leaderboardKey(scope, leaderboard, 'all', today);
      const standing = store.standings.get(key, person.id);
      if (!standing) return [];
      const rank = store.standings.rankOf(key, standing);
      const otherBest = ranking.otherBest?.keptIn(standing.tally);
      const best = [
        otherBest !== undefined && ranking.otherBest?.describe(otherBest, t),
        standing.best !== null && ranking.best?.describe(standing.best, t),
      ].flatMap((words) => (words ? t.profile.best({ best: words }) : []));
      return [t.profile.ranked({ rank, line: ranking.describe(standing.tally, t) }), ...best];
    }

    const playedLine = (played: GameTotals[]): string => {
      const sum = (field: 'games' | 'wins'): number => played.reduce((total, each) => total + each[field], 0);
      return played.length > 0 ? t.profile.played({ games: sum('games'), wins: sum('wins') }) : t.profile.noGames();
    };

    const sectionOf = (game: Game): Section => ({
      heading: `${game.emoji} ${translated(game, t).title}`,
      text: [
        playedLine(totals.filter(({ gameId }) => gameId === game.id)),
        ...standingLines(game.id, game.ranking),
        ...(game.career ? [game.career.describe(store.players.career(scope, person.id, game.id), today, t)] : []),
      ].join('\n'),
    });

    const text = [`**${nameIn(t, person)}** · ${playedLine(totals)}`, ...standingLines(OVERALL, overallRanking)].join(
      '\n',
    );
    return {
      page: { title: t.profile.title(), color: HALL_COLOR, text, sections: games.map(sectionOf), rows: [] },
      to: 'channel',
    };
  },
};
