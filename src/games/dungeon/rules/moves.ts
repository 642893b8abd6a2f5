// A run, a step or a pickup, by a person, a bot or a program.
import type { Context, Step } from '../../game.ts';
import { takeCoin } from './coins.ts';
import { COIN, type Direction } from './grid.ts';
import { isLeaving } from './queries.ts';
import { MAX_QUEUED, run } from './running.ts';
import { STEP_INTERVAL_MS, speedWaitMs, spendStep } from './speed.ts';
import type { Raid, RaidEvent, Raider, RaidMove, Refusal } from './state.ts';
import { recordMishap, walk } from './walking.ts';

type MoveStep = Step<RaidEvent, Refusal>;

/** Queued runs go first, even if their tick is a little late. */
function waitMsOf(raider: Raider, now: number): number {
  return Math.max(speedWaitMs(raider, now), raider.queued.length > 0 ? STEP_INTERVAL_MS : 0);
}

function runOrQueue(raid: Raid, raider: Raider, direction: Direction, context: Context): MoveStep {
  const waitMs = waitMsOf(raider, context.now);
  if (raider.queued.length >= MAX_QUEUED) return { refusal: { why: 'tooFast', waitMs } };
  raider.actedAt = context.now;
  if (waitMs === 0) return { events: run(raid, raider, direction, context) };
  raider.queued.push(direction);
  return { events: [] };
}

/** A bump or a pickup with no coin is accepted as a mishap: it shows on the board, and counts as activity. */
export function makeMove(raid: Raid, raider: Raider, move: RaidMove, context: Context): MoveStep {
  const { now } = context;
  // One press too many must not carry a raider off the exit that they are about to leave by.
  if (!raid.options.classic && isLeaving(raid, raider)) return { events: [] };
  if (move.do === 'run' && !raid.options.classic) return runOrQueue(raid, raider, move.to, context);
  if (move.do === 'pickup' && raid.tiles[raider.at] === COIN) {
    raider.actedAt = now;
    delete raider.mishap;
    return { events: takeCoin(raid, raider) };
  }
  const waitMs = waitMsOf(raider, now);
  if (waitMs > 0) return { refusal: { why: 'tooFast', waitMs } };
  spendStep(raider, now);
  raider.actedAt = now;
  return {
    events: move.do === 'pickup' ? [recordMishap(raider, 'foundNothing')] : walk(raid, raider, move.to, context),
  };
}
