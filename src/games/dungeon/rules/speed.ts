// The speed limit, which is the same for a step, each step of a run, and a bump.
import type { Raider } from './state.ts';

export const STEP_INTERVAL_MS = 333;
export const BURST_STEPS = 5;

/** When the limit allows another step. */
export function nextStepAt(raider: Raider): number {
  return raider.restedAt - (BURST_STEPS - 1) * STEP_INTERVAL_MS;
}

/** A run moves the raider at once. This is when single steps at the speed limit would have got them there. */
export function arrivesAt(raider: Raider): number {
  return nextStepAt(raider) - STEP_INTERVAL_MS;
}

/** 0 if a step is allowed now. */
export function speedWaitMs(raider: Raider, now: number): number {
  return Math.max(0, nextStepAt(raider) - now);
}

export function spendStep(raider: Raider, now: number): void {
  raider.restedAt = Math.max(raider.restedAt, now) + STEP_INTERVAL_MS;
}
