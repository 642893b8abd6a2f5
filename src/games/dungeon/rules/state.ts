// The shapes of a raid.
import { z } from 'zod';
import { playerSchema } from '../../player.ts';
import type { TableRefusal } from '../../table/house.ts';
import { seatSchema, tableSchema } from '../../table/seats.ts';
import { DIRECTIONS } from './grid.ts';
import { mapNameSchema, mapSchema } from './map.ts';
import { SIZES } from './plans.ts';
import { LEVELS } from './skills.ts';

export const MODES = ['race', 'team'] as const;

const optionsSchema = z.object({
  mode: z.enum(MODES),
  /** Of a generated map. */
  size: z.enum(SIZES),
  /** Reduced if necessary, to leave one seat free. */
  bots: z.number(),
  level: z.enum(LEVELS),
  fog: z.boolean(),
  /** Single steps, Pick up and no monster. */
  classic: z.boolean().optional(),
  /** Set where a raid is classic only because it dates from before runs, so that its rematch is not. */
  predatesRuns: z.boolean().optional(),
  /** From `parseMap`. Without one, a map is generated when the raid begins. */
  map: mapSchema.optional(),
  /** Set where the map is a player's own, which makes the raid unranked. */
  isCustomMap: z.boolean().optional(),
  /** See `serverRoundOptions`. */
  isServerRound: z.boolean().optional(),
  /** A server round begins once this many programs have joined. */
  players: z.number().optional(),
  /** A heat is a raid played as a night's round or a duel: it is short, never pauses, and admits no newcomer. */
  isHeat: z.boolean().optional(),
});
export type Options = z.infer<typeof optionsSchema>;

export const DEFAULT_OPTIONS: Options = { mode: 'race', size: 'medium', bots: 2, level: 'normal', fog: true };

/**
 * A race without Discord: no fog, time limit, pause or expiry. The host takes no seat.
 */
export function serverRoundOptions(
  choices: Partial<Pick<Options, 'map' | 'size' | 'bots' | 'level' | 'players'>>,
): Options {
  const { map, size = 'medium', bots = 0, level = 'normal', players = 1 } = choices;
  return {
    mode: 'race',
    size,
    bots,
    level,
    players,
    fog: false,
    classic: true,
    isServerRound: true,
    ...(map && { map }),
  };
}

export const actionSchema = z.discriminatedUnion('do', [
  /** Anyone whose id is not a person's takes a seat as a program, which may have an owner. */
  z.object({ do: z.literal('join'), owner: playerSchema.optional() }),
  z.object({ do: z.literal('move'), to: z.enum(DIRECTIONS) }),
  /** In a classic raid, a single step. */
  z.object({ do: z.literal('run'), to: z.enum(DIRECTIONS) }),
  z.object({ do: z.literal('pickup') }),
  /** A program can name itself once. */
  z.object({ do: z.literal('name'), name: z.string() }),
  z.object({ do: z.enum(['leave', 'start', 'addBot', 'removeBot', 'look']) }),
]);
export type Action = z.infer<typeof actionSchema>;
export type RaidMove = Extract<Action, { do: 'move' | 'run' | 'pickup' }>;

/** Enough to name a raider, even after they have gone. */
const raiderRefSchema = z.object({ player: playerSchema, owner: playerSchema.optional(), token: z.number() });
export type RaiderRef = z.infer<typeof raiderRefSchema>;

const MISHAPS = ['hitWall', 'hitRaider', 'foundNothing', 'movedAside'] as const;
export type Mishap = (typeof MISHAPS)[number];

const botMemorySchema = z.object({
  /** Steps already chosen, to get round someone or out of their way. A `-` stands still. */
  plan: z.string(),
  blockedTurns: z.number(),
});
export type BotMemory = z.infer<typeof botMemorySchema>;
export const EMPTY_MEMORY: BotMemory = { plan: '', blockedTurns: 0 };

const raiderSchema = seatSchema.extend({
  ...raiderRefSchema.shape,
  /** From 1 in order of joining, and never used twice. */
  seat: z.number(),
  /** Meaningless in the lobby, and after leaving. */
  at: z.number(),
  gold: z.number(),
  /** The latest steps, which end at `at`. */
  trail: z.string(),
  /** How many of the trail's last steps were the latest run. */
  lastRun: z.number(),
  /** Runs that wait for the speed limit, oldest first. */
  queued: z.array(z.enum(DIRECTIONS)),
  /** The monster leaves them alone until then. The first tick after it puts it back to 0. */
  safeUntil: z.number(),
  wasCaught: z.boolean().optional(),
  /** When the board first showed the monster near them. */
  warnedAt: z.number().optional(),
  /** Set once a program of theirs has been in the raid. */
  isHelped: z.boolean().optional(),
  /** What went wrong last, until their next step. */
  mishap: z.enum(MISHAPS).optional(),
  actedAt: z.number(),
  /** When the raider will have their full burst of steps again (see `speed.ts`). */
  restedAt: z.number(),
  /** The cell that they have stayed near, since when, and when to check next whether they block anyone. */
  stay: z.object({ near: z.number(), since: z.number(), checkAt: z.number() }),
  /** When they first had enough gold to leave. */
  readyAt: z.number().optional(),
  escapedAt: z.number().optional(),
  bot: z.object({ level: z.enum(LEVELS), dueAt: z.number(), mind: botMemorySchema }).optional(),
});
export type Raider = z.infer<typeof raiderSchema>;

const monsterSchema = z.object({
  at: z.number(),
  wakesAt: z.number(),
  isAwake: z.boolean(),
  /** Whom it hunts. Null while it sleeps or rests, and while nobody is worth catching. */
  preyId: z.string().nullable(),
  /** When it next steps or strikes. */
  dueAt: z.number(),
  /** It harms nobody until then: while it sleeps, and after a catch. */
  calmUntil: z.number(),
  catches: z.number().optional(),
});
export type Monster = z.infer<typeof monsterSchema>;

const eventSchema = z.union([
  z.object({
    kind: z.enum(['joined', 'moved', 'ran', 'pickedUp', 'caught', 'escaped', 'left', 'idled', ...MISHAPS]),
    who: raiderRefSchema,
    /** What they held just then, or for `caught`, what they dropped. */
    gold: z.number(),
  }),
  z.object({ kind: z.enum(['began', 'coinAppeared', 'exitsOpened', 'monsterWoke', 'ended']) }),
]);
export type RaidEvent = z.infer<typeof eventSchema>;

export const raidSchema = tableSchema.extend({
  options: optionsSchema,
  capacity: z.number(),
  seatsGiven: z.number(),
  seats: z.array(raiderSchema),
  /** Null until a map is generated. */
  name: mapNameSchema.nullable(),
  width: z.number(),
  /** The dungeon as it is now. Empty in the lobby. */
  tiles: z.string(),
  /** The same with `X` for what nobody has seen, or null without fog. */
  fogged: z.string().nullable(),
  /** One exit of the region that is played in. */
  gate: z.number(),
  /** The gold that one raider needs in a race, or the whole party in a team raid. */
  target: z.number(),
  /** Coins on the ground, other than in sealed pockets. */
  looseCoins: z.number(),
  /** Null in the lobby, in a classic raid, and on a map too narrow for one. */
  monster: monsterSchema.nullable(),
  beganAt: z.number(),
  endsAt: z.number().nullable(),
  log: z.array(eventSchema),
});
export type Raid = z.infer<typeof raidSchema>;

/** What a raid and a `KnownRaid` have in common. In a known raid, the monster's `at` is `OFF_MAP` while fog hides it. */
export type AnyRaid = Omit<Raid, 'fogged' | 'gate' | 'looseCoins'>;

export type Refusal =
  | TableRefusal
  | { why: 'alreadyOut' | 'noBots' | 'cannotName' }
  /** A look by someone who is not in the dungeon only redraws the controller. */
  | { why: 'onlyLooking' }
  | { why: 'tooManyPrograms'; limit: number }
  /** The same action would be allowed after `waitMs`. */
  | { why: 'tooFast'; waitMs: number };
