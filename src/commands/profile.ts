import { SlashCommandBuilder } from 'discord.js';
import type { GameTotals } from '../db/results.ts';
import { dayOf } from '../games/calendar.ts';
import type { Game } from '../games/game.ts';
import type { Ranking } from '../games/ranking.ts';
import type { Section } from '../games/view.ts';
import { counted, showName } from '../games/words.ts';
import { OVERALL, overallRanking } from '../rankings/points.ts';
import { leaderboardKey } from '../rankings/standings.ts';
import type { Command } from './command.ts';
import { HALL_COLOR } from './pages.ts';

export const profileCommand: Command = {
  definition: new SlashCommandBuilder()
    .setName('profile')
    .setDescription('Games, wins, bests and streak in this server')
    .addUserOption((option) => option.setName('user').setDescription('Whose profile (default: yours)'))
    .toJSON(),

  run(request, { store, games, now }) {
    const person = request.options.user('user') ?? request.user;
    const { scope } = request.place;
    const today = dayOf(now());
    const totals = store.results.totals(scope, person.id);

    function standingLines(leaderboard: string, ranking: Ranking): string[] {
      const key = leaderboardKey(scope, leaderboard, 'all', today);
      const standing = store.standings.get(key, person.id);
      if (!standing) return [];
      const rank = `#${store.standings.rankOf(key, standing)}`;
      const best = standing.best !== null && ranking.best ? [`Best: ${ranking.best.describe(standing.best)}`] : [];
      return [`Ranked ${rank}: ${ranking.describe(standing.tally)}`, ...best];
    }

    const playedLine = (played: GameTotals[]): string => {
      const sum = (field: 'games' | 'wins'): number => played.reduce((total, each) => total + each[field], 0);
      return played.length > 0 ? `${counted(sum('games'), 'game')}, ${counted(sum('wins'), 'win')}` : 'No games yet';
    };

    const sectionOf = (game: Game): Section => ({
      heading: `${game.emoji} ${game.title}`,
      text: [
        playedLine(totals.filter(({ gameId }) => gameId === game.id)),
        ...standingLines(game.id, game.ranking),
        ...(game.career ? [game.career.describe(store.players.career(scope, person.id, game.id), today)] : []),
      ].join('\n'),
    });

    const text = [`**${showName(person)}** · ${playedLine(totals)}`, ...standingLines(OVERALL, overallRanking)].join(
      '\n',
    );
    return {
      page: { title: '👤 Profile', color: HALL_COLOR, text, sections: games.map(sectionOf), rows: [] },
      to: 'channel',
    };
  },
};
