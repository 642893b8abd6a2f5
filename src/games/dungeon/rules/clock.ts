// What happens by itself: bots' steps, idlers, blockers and the time limit.
import type { Context, Patience } from '../../game.ts';
import { botDelayMs, decide } from './bot.ts';
import { finish, settle } from './phases.ts';
import { act } from './play.ts';
import { leave } from './seats.ts';
import { knowledgeOf } from './sight.ts';
import { inside, type Raid, type RaidEvent, type Raider } from './state.ts';
import { clearTheWay } from './walking.ts';

/** Whatever falls due within one beat shares a tick, so a raid is saved at most twice a second however many bots it has. */
const BEAT_MS = 500;
export const IDLE_MS = 60_000;
export const SERVER_ROUND_IDLE_MS = 300_000;
/** Well short of `IDLE_MS`, so that someone who plays alone is paused for rather than removed. */
export const PAUSE_AFTER_MS = 25_000;
export const EXPIRE_AFTER_MS = 30 * 60_000;

function idleAt(raid: Raid, raider: Raider): number {
  return raider.actedAt + (raid.options.isServerRound ? SERVER_ROUND_IDLE_MS : IDLE_MS);
}

export function dueAt(raid: Raid): number | null {
  if (raid.phase !== 'raid' || raid.raiders.every((raider) => raider.bot)) return null;
  const times = inside(raid).map((raider) => Math.min(raider.bot?.dueAt ?? idleAt(raid, raider), raider.stay.checkAt));
  return Math.min(Math.ceil(Math.min(...times) / BEAT_MS) * BEAT_MS, raid.endsAt ?? Number.POSITIVE_INFINITY);
}

function playBot(raid: Raid, raider: Raider, context: Context): RaidEvent[] {
  const { bot } = raider;
  if (!bot || bot.dueAt > context.now) return [];
  const { direction, mind } = decide(knowledgeOf(raid, raider), bot.level, bot.mind, context.random);
  bot.mind = mind;
  // Counting from when the step was due keeps the pace true; counting from no earlier than a beat ago owes no backlog.
  bot.dueAt = Math.max(bot.dueAt, context.now - BEAT_MS) + botDelayMs(bot.level, context.random);
  const step = direction && act(raid, raider.player, { do: 'move', to: direction }, context);
  return step && 'events' in step ? step.events : [];
}

function police(raid: Raid, raider: Raider, context: Context): RaidEvent[] {
  if (!raider.bot && idleAt(raid, raider) <= context.now) {
    return settle(raid, leave(raid, raider, 'idled', context), context);
  }
  return raider.stay.checkAt <= context.now ? settle(raid, clearTheWay(raid, raider, context.now), context) : [];
}

export function tick(raid: Raid, context: Context): RaidEvent[] {
  if (raid.phase !== 'raid') return [];
  if (raid.endsAt !== null && context.now >= raid.endsAt) return finish(raid, 'timeUp');
  const events: RaidEvent[] = [];
  // In the order they fell due, so that no seat wins every tie.
  for (const raider of inside(raid).sort((a, b) => (a.bot?.dueAt ?? 0) - (b.bot?.dueAt ?? 0))) {
    for (const turn of [playBot, police]) {
      if (raid.phase === 'raid' && raider.escapedAt === undefined) events.push(...turn(raid, raider, context));
    }
  }
  return events;
}

export function patience(raid: Raid): Patience {
  if (raid.options.isServerRound) return { pauseAfterMs: null, expireAfterMs: null };
  // Once a team's people are all out they have nothing to press, and the bots still have to follow.
  const isPlaying = raid.phase === 'raid' && inside(raid).some((raider) => !raider.bot);
  return { pauseAfterMs: isPlaying ? PAUSE_AFTER_MS : null, expireAfterMs: EXPIRE_AFTER_MS };
}
