// Pot O' Gold: how a hunt is set up, and what it counts for.
import type { Game } from '../game.ts';
import type { Result } from '../ranking.ts';
import { counted } from '../words.ts';
import { DIFFICULTIES, type Difficulty, randomRoom, SIZES } from './rules/building.ts';
import { gameIdOf, MAX_TRIES, MIN_TRIES, setupOf } from './rules/game-id.ts';
import { actionSchema, endingOf, type Hunt, huntSchema, newHunt, USUAL_TRIES } from './rules/hunt.ts';
import { huntRanking } from './rules/ranking.ts';
import { type HuntTypes, huntPlay } from './shared.ts';
import { huntView, reviewButton, reviewView } from './view/board.ts';

interface Facts {
  difficulty: Difficulty;
  triesUsed: number;
  /** False for replays and team hunts, which leave a player's tries alone. */
  isOwn: boolean;
}

export interface GoldTypes extends HuntTypes {
  options: { difficulty?: Difficulty; gameId?: string; isTeam?: boolean };
  facts: Facts;
  /** The tries that the next hunt of each difficulty gets. */
  career: Partial<Record<Difficulty, number>>;
}

function outcome(hunt: Hunt): Result<Facts>[] | null {
  if (!hunt.ending) return null;
  const isOwn = !hunt.isTeam && !hunt.isReplay;
  const hunterIds = new Set(hunt.guesses.map(({ by }) => (by ?? hunt.host).id));
  return [...hunterIds].map((playerId) => ({
    playerId,
    ending: endingOf(hunt),
    ranked: isOwn && hunt.difficulty === 'classic',
    peopleBeaten: 0,
    facts: { difficulty: hunt.difficulty, triesUsed: hunt.guesses.length, isOwn },
  }));
}

function footerOf({ difficulty, isTeam, isReplay }: Hunt): string {
  const isRanked = difficulty === 'classic' && !isTeam && !isReplay;
  const size = SIZES[difficulty];
  const labels = [difficulty, `${size} × ${size} × ${size}`, isReplay && 'replay', isRanked ? 'ranked' : 'unranked'];
  return labels.filter(Boolean).join(' · ');
}

export const gold: Game<GoldTypes> = {
  ...huntPlay,
  id: 'gold',
  title: "Pot O' Gold",
  emoji: '💰',
  pitch: "Track down a leprechaun's gold in a 3-D building, with a detector and 20 tries.",
  showCommand: '/gold show',
  schemas: { state: huntSchema, action: actionSchema },
  upgrades: [],
  defaultOptions: {},

  slot: ({ isTeam }) => (isTeam ? 'channel' : 'player'),

  start({ difficulty: asked, gameId, isTeam }, host, { random, career }) {
    if (gameId !== undefined) {
      const setup = setupOf(gameId);
      if (!setup) return { refusal: { kind: 'unknownId' } };
      if (asked && asked !== setup.difficulty) {
        return { refusal: { kind: 'idOfOtherDifficulty', difficulty: setup.difficulty } };
      }
      return { state: newHunt(setup, host, { isTeam, isReplay: true }) };
    }
    const difficulty = asked ?? 'classic';
    const tries = (isTeam ? undefined : career?.[difficulty]) ?? USUAL_TRIES;
    return { state: newHunt({ difficulty, tries, gold: randomRoom(SIZES[difficulty], random) }, host, { isTeam }) };
  },

  outcome,
  rematch: ({ difficulty, isTeam }) => ({ difficulty, isTeam }),

  view: (hunt) =>
    huntView(hunt, {
      title: hunt.isTeam ? "💰 Pot O' Gold: team hunt" : "💰 Pot O' Gold",
      footer: footerOf(hunt),
      afterword: `Game ID \`${gameIdOf(hunt)}\`: friends can replay it with \`/gold start id:\``,
      finishedButtons: [
        { label: 'Play again', emoji: '🔁', style: 'primary', intent: { rematch: true } },
        reviewButton,
      ],
    }),
  panels: { review: { view: reviewView } },

  ranking: { ...huntRanking, howToJoin: 'Finish a classic hunt of your own with `/gold start` to get on it.' },
  career: {
    advance(career, { ending, facts }) {
      if (!facts.isOwn || ending === 'quit') return career ?? {};
      const tries = (career?.[facts.difficulty] ?? USUAL_TRIES) + (ending === 'won' ? -1 : 1);
      return { ...career, [facts.difficulty]: Math.min(MAX_TRIES, Math.max(MIN_TRIES, tries)) };
    },
    describe(career) {
      const played = DIFFICULTIES.filter((difficulty) => difficulty === 'classic' || career?.[difficulty]).reverse();
      const tries = played.map((name) => `${counted(career?.[name] ?? USUAL_TRIES, 'try', 'tries')} on ${name}`);
      return `Next hunt: ${tries.join(', ')}`;
    },
  },
};
