// A step or a pickup, by a person, a bot or a program.
import type { Context, Step } from '../../game.ts';
import { takeCoin } from './coins.ts';
import { COIN } from './grid.ts';
import { MAX_QUEUED, run } from './running.ts';
import type { Raid, RaidEvent, Raider, RaidMove, Refusal } from './state.ts';
import { speedWaitMs, spendStep, suffer, walk } from './walking.ts';

/** A bump and an empty-handed pickup are accepted, as mishaps: they show on the board, and show that one is awake. */
export function makeMove(raid: Raid, raider: Raider, move: RaidMove, { now }: Context): Step<RaidEvent, Refusal> {
  if (move.do === 'pickup' && raid.tiles[raider.at] === COIN) {
    raider.actedAt = now;
    delete raider.mishap;
    return { events: takeCoin(raid, raider) };
  }
  const waitMs = speedWaitMs(raider, now);
  if (move.do === 'run' && !raid.options.classic) {
    raider.actedAt = now;
    if (waitMs === 0 && raider.queued.length === 0) return { events: run(raid, raider, move.to, now) };
    if (raider.queued.length >= MAX_QUEUED) return { refusal: { why: 'tooFast', waitMs } };
    raider.queued.push(move.to);
    return { events: [] };
  }
  if (waitMs > 0) return { refusal: { why: 'tooFast', waitMs } };
  spendStep(raider, now);
  raider.actedAt = now;
  return { events: move.do !== 'pickup' ? walk(raid, raider, move.to, now) : [suffer(raider, 'foundNothing')] };
}
