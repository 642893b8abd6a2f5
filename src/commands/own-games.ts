// Takes in a list of games and commands that may hold someone's own: refuses what cannot work, and has the commands
// that name games name these.
import emojiRegex from 'emoji-regex';
import { z } from 'zod';
import { OVERALL } from '../features/rankings/points.ts';
import { games as builtInGames } from '../games/list.ts';
import { PlainError } from '../runtime/plain-error.ts';
import type { GamesAndCommands } from './command.ts';

/** Every game is on one page of `/help`, so one that Discord refuses would take that page from all the others. */
const listingSchema = z.object({
  id: z
    .string()
    .regex(/^[^:]{1,50}$/, 'must be 1 to 50 characters, with no colon')
    .refine((id) => id !== OVERALL, "is the overall leaderboard's"),
  title: z.string().min(1).max(80),
  pitch: z.string().min(1).max(1024),
  emoji: z.string().refine((emoji) => emoji.match(emojiRegex())?.[0] === emoji, 'must be one Unicode emoji'),
});

function refuseRepeats(what: string, names: string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated !== undefined)
    throw new PlainError(`Two ${what} are called "${repeated}". Rename the one that you added.`);
}

export function admitGames({ games, commands }: GamesAndCommands): GamesAndCommands {
  refuseRepeats(
    'games',
    games.map(({ id }) => id),
  );
  refuseRepeats(
    'commands',
    commands.map(({ definition }) => definition.name),
  );
  for (const game of games) {
    const { error } = listingSchema.safeParse(game);
    if (error) throw new PlainError(`The game "${game.id}" cannot be added.\n${z.prettifyError(error)}`);
  }
  if (games === builtInGames) return { games, commands };
  return {
    games,
    commands: commands.map((each) => (each.definitionFor ? { ...each, ...each.definitionFor(games) } : each)),
  };
}
