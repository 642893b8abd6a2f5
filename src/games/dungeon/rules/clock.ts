// What happens on a timer: queued runs, bots' steps, the monster, idle and blocking raiders, and the time limit.
import type { Context, Patience } from '../../game.ts';
import { EXPIRE_AFTER_MS } from '../../table/rules.ts';
import { decide } from './bot.ts';
import { type ChokePoints, chokePointsIn } from './choke-points.ts';
import { playMonster } from './monster.ts';
import { makeMove } from './moves.ts';
import { addNeededCoins, afterChange } from './phases.ts';
import { botPaceIn, eventOf, hasPersonEscaped, inside, isInside, isLeaving, phaseOf } from './queries.ts';
import { run } from './running.ts';
import { knowledgeOf } from './sight.ts';
import { botDelayMs } from './skills.ts';
import { arrivesAt, nextStepAt } from './speed.ts';
import type { Raid, RaidEvent, Raider } from './state.ts';
import { clearTheWay } from './walking.ts';

/** Due times are rounded up to this, so ticks save a raid at most twice a second however many bots it has. */
const TICK_MS = 500;
export const IDLE_MS = 60_000;
export const SERVER_ROUND_IDLE_MS = 300_000;
/** Well short of `IDLE_MS`, so that someone who plays alone is paused for rather than removed. */
export const PAUSE_AFTER_MS = 25_000;

/** Takes a raider's seat away, by the table's rules. */
type Unseat = (raider: Raider) => void;

function idleAt(raid: Raid, raider: Raider): number {
  return raider.actedAt + (raid.options.isServerRound ? SERVER_ROUND_IDLE_MS : IDLE_MS);
}

export function dueAt(raid: Raid): number | null {
  if (raid.seats.every((raider) => raider.bot || raider.hasLeft)) return null;
  const times = inside(raid).map((raider) => Math.min(raider.bot?.dueAt ?? idleAt(raid, raider), raider.stay.checkAt));
  for (const raider of inside(raid)) if (raider.queued.length > 0) times.push(nextStepAt(raider));
  // Tick when a shield ends, so that the board stops showing it even if the monster is still resting.
  for (const { safeUntil } of inside(raid)) if (safeUntil > 0) times.push(safeUntil);
  if (raid.monster) times.push(raid.monster.dueAt);
  // An escape is timed exactly, without rounding.
  const finishes = inside(raid)
    .filter((raider) => isLeaving(raid, raider))
    .map(arrivesAt);
  return Math.min(
    Math.ceil(Math.min(...times) / TICK_MS) * TICK_MS,
    ...finishes,
    raid.endsAt ?? Number.POSITIVE_INFINITY,
  );
}

function playBot(raid: Raid, raider: Raider, context: Context): RaidEvent[] {
  const { bot } = raider;
  if (!bot || bot.dueAt > context.now) return [];
  const { direction, mind } = decide(knowledgeOf(raid, raider, context.now), bot.level, bot.mind, context.random);
  bot.mind = mind;
  // Counting from the due time keeps the bot's pace steady. The lower bound stops a burst of steps after a late tick.
  bot.dueAt = Math.max(bot.dueAt, context.now - TICK_MS) + botDelayMs(bot.level, context.random, botPaceIn(raid));
  const step = direction && makeMove(raid, raider, { do: 'move', to: direction }, context);
  return step && 'events' in step ? afterChange(raid, step.events, context) : [];
}

function playQueued(raid: Raid, raider: Raider, context: Context): RaidEvent[] {
  const events: RaidEvent[] = [];
  while (!raid.end && isInside(raider) && nextStepAt(raider) <= context.now) {
    const direction = raider.queued.shift();
    if (!direction) break;
    events.push(...afterChange(raid, run(raid, raider, direction, context), context));
  }
  return events;
}

function handleIdleOrBlocking(
  raid: Raid,
  raider: Raider,
  context: Context,
  unseat: Unseat,
  chokePoints: ChokePoints,
): RaidEvent[] {
  if (!raider.bot && idleAt(raid, raider) <= context.now) {
    const event = eventOf('idled', raider);
    unseat(raider);
    return afterChange(raid, [event], context);
  }
  return raider.stay.checkAt <= context.now
    ? afterChange(raid, clearTheWay(raid, raider, context.now, chokePoints), context)
    : [];
}

export function tick(raid: Raid, context: Context, unseat: Unseat): RaidEvent[] {
  if (raid.endsAt !== null && context.now >= raid.endsAt) {
    raid.end = 'played';
    return [{ kind: 'ended' }];
  }
  for (const raider of inside(raid)) if (raider.safeUntil <= context.now) raider.safeUntil = 0;
  const events = inside(raid).some((raider) => isLeaving(raid, raider)) ? afterChange(raid, [], context) : [];
  const chokePoints = chokePointsIn(raid);
  // In the order they fell due, so that no seat wins every tie.
  for (const raider of inside(raid).sort((a, b) => (a.bot?.dueAt ?? 0) - (b.bot?.dueAt ?? 0))) {
    for (const turn of [playQueued, playBot, handleIdleOrBlocking]) {
      if (!raid.end && isInside(raider)) events.push(...turn(raid, raider, context, unseat, chokePoints));
    }
  }
  if (!raid.end && raid.monster && raid.monster.dueAt <= context.now)
    events.push(...afterChange(raid, playMonster(raid, raid.monster, context), context));
  return [...events, ...addNeededCoins(raid, context)];
}

export function patience(raid: Raid): Patience {
  if (raid.options.isServerRound) return { pauseAfterMs: null, expireAfterMs: null };
  // Someone who is out has nothing left to press, and waits for the rest of their team to follow or be removed.
  const isPlaying = phaseOf(raid) === 'raid' && inside(raid).some((raider) => !raider.bot) && !hasPersonEscaped(raid);
  return { pauseAfterMs: isPlaying && !raid.options.isHeat ? PAUSE_AFTER_MS : null, expireAfterMs: EXPIRE_AFTER_MS };
}
