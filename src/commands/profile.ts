import { SlashCommandBuilder } from 'discord.js';
import type { GameTotals } from '../db/results.ts';
import { isListed } from '../db/standings.ts';
import { nearestBadges } from '../features/badges/progress.ts';
import { BADGES } from '../features/badges/table.ts';
import { badgeCount, badgeLine, badgesPicture } from '../features/badges/views.ts';
import { leaderboardKey } from '../features/rankings/periods.ts';
import { OVERALL, overallRanking } from '../features/rankings/points.ts';
import type { Game } from '../games/game.ts';
import type { Player } from '../games/player.ts';
import type { Ranking } from '../games/ranking.ts';
import type { Section, View } from '../games/view.ts';
import { type Catalogue, translatable, translated, wordsFor } from '../language/catalogues.ts';
import { careerOn } from '../referee/results.ts';
import { isLive } from '../referee/session.ts';
import type { Command, Hall, Request } from './command.ts';
import {
  audienceOf,
  commandButton,
  HALL_COLOR,
  type Naming,
  namedPage,
  notice,
  pagingButtons,
  unknownControl,
} from './pages.ts';

const NEAREST_SHOWN = 3;
const BADGES_PER_PAGE = 11;

function playedLine(t: Catalogue, totals: GameTotals[], separator = ' · '): string {
  const parts = [true, false].flatMap((ranked) => {
    const own = totals.filter((each) => each.ranked === ranked);
    const sum = (field: 'games' | 'wins'): number => own.reduce((total, each) => total + each[field], 0);
    if (own.length === 0) return [];
    return t.profile[ranked ? 'rankedGames' : 'unrankedGames']({ games: sum('games'), wins: sum('wins') });
  });
  return parts.join(separator) || t.profile.noGames();
}

function profileView(
  t: Catalogue,
  { store, referee, games, now }: Hall,
  scope: string,
  person: Player,
  nameOf: Naming,
): View {
  const calendar = store.servers.calendar(scope);
  const today = calendar.dayAt(now());
  const totals = store.results.totals(scope, person.id);

  function standingLines(leaderboard: string, ranking: Ranking): string[] {
    const key = leaderboardKey(scope, leaderboard, 'all', today);
    const standing = store.standings.get(key, person.id);
    if (!standing) return [];
    const line = ranking.describe(standing.tally, t);
    const otherBest = ranking.otherBest?.keptIn(standing.tally);
    const best = [
      otherBest !== undefined && ranking.otherBest?.describe(otherBest, t),
      standing.best !== null && ranking.best?.describe(standing.best, t),
    ].flatMap((words) => (words ? t.profile.best({ best: words }) : []));
    const ranked = isListed(standing) ? t.profile.rank({ rank: store.standings.rankOf(key, standing), line }) : line;
    return [[ranked, ...best].join(' · ')];
  }

  /** Yesterday's daily game keeps its streak for as long as it can still be won. */
  function careerDayOf(game: Game): number {
    const latest = game.ranking.isDaily ? referee.latestOf(game, scope, person.id) : undefined;
    return latest && isLive(latest) && calendar.dayAt(latest.startedAt) < today ? today - 1 : today;
  }

  // Only games that the person has played, to keep the page short on a phone.
  function sectionOf(game: Game): Section[] {
    const played = totals.filter(({ gameId }) => gameId === game.id);
    const day = careerDayOf(game);
    const career = careerOn(store, game, scope, person.id, day);
    if (played.length === 0 && career === undefined) return [];
    const lines = [playedLine(t, played), ...standingLines(game.id, game.ranking)];
    if (game.career) lines.push(game.career.describe(career, day, t));
    return [{ heading: `${game.emoji} ${translated(game, t).title}`, text: lines.join('\n') }];
  }

  // A game night's rounds are already among the games.
  const isCounted = ({ gameId }: GameTotals): boolean => !games.find(({ id }) => id === gameId)?.ranking.paysNoPoints;
  const heading = `**${nameOf(person)}** · ${playedLine(t, totals.filter(isCounted), '\n')}`;
  const text = [heading, ...standingLines(OVERALL, overallRanking)].join('\n');
  const progress = store.players.badges(scope, person.id);
  const picture = badgesPicture(t, progress);
  const nearest = nearestBadges(progress, NEAREST_SHOWN).map((badge) => badgeLine(t, badge, progress));
  return {
    title: t.profile.title(),
    color: HALL_COLOR,
    text,
    sections: [...games.flatMap(sectionOf), { heading: badgeCount(t, progress), text: nearest.join('\n') || '🎊' }],
    picture,
    rows: [[commandButton('profile', ['badges'], { label: t.badges.button() })]],
  };
}

/** Always the presser's own, so that no button holds a person's id. */
function badgesPage(request: Request, { store }: Hall, page: number): View {
  const t = wordsFor(request);
  const progress = store.players.badges(request.place.scope, request.user.id);
  const lines = BADGES.slice(page * BADGES_PER_PAGE, (page + 1) * BADGES_PER_PAGE).map((badge) =>
    badgeLine(t, badge, progress),
  );
  const hasNext = (page + 1) * BADGES_PER_PAGE < BADGES.length;
  return notice(t.badges.button(), lines.join('\n'), pagingButtons(t, 'profile', ['page'], page, hasNext));
}

export const profileCommand: Command = {
  ...translatable((t) => ({
    definition: new SlashCommandBuilder()
      .setName('profile')
      .setDescription(t.profile.description())
      .addUserOption((option) => option.setName('user').setDescription(t.profile.userOption()))
      .addBooleanOption((option) => option.setName('private').setDescription(t.leaderboard.privateOption()))
      .toJSON(),
  })),

  isOpenToBarred: true,

  run(request, hall) {
    const { t, to } = audienceOf(request, hall);
    const { scope } = request.place;
    const { id, name } = request.options.user('user') ?? request.user;
    const { moderation, players } = hall.store;
    // A barred member must not put a new name before the channel.
    const person = {
      id,
      name: moderation.barOn(scope, id, hall.now()) ? (players.name(scope, id) ?? t.common.someone()) : name,
    };
    return { ...namedPage(t, (nameOf) => profileView(t, hall, scope, person, nameOf)), to };
  },

  press(request, [verb, given = '0'], hall) {
    const page = Number(given);
    if (!Number.isInteger(page) || !BADGES[page * BADGES_PER_PAGE]) return unknownControl(request);
    return { page: badgesPage(request, hall, page), to: verb === 'page' ? 'inPlace' : 'caller' };
  },
};
