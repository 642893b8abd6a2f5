// Misbehaviour that a test switches on for matching requests.

import { setTimeout as sleep } from 'node:timers/promises';
import { tooManyRequests } from './rate-limits.ts';
import type { State } from './state.ts';
import type { Fault, FaultPlan, LoggedRequest, Reply } from './traffic.ts';

export const connectionReset: Reply = { status: 0 };

const blockPage = Buffer.from('<!doctype html><title>Access denied</title>');

function plannedReply({ reset, cloudflare, rateLimit, fail }: FaultPlan): Reply | undefined {
  if (reset) return connectionReset;
  if (cloudflare) return { status: cloudflare, body: blockPage, headers: { 'Content-Type': 'text/html' } };
  if (rateLimit) return tooManyRequests(rateLimit.retryAfterMs, rateLimit.global ? 'global' : 'user');
  return fail && { ...fail, body: { code: fail.code ?? 0, message: 'A fault in the stand-in' } };
}

export function addFault(state: State, plan: FaultPlan): Fault {
  let onStrike: (request: LoggedRequest) => void;
  let onRelease: () => void;
  const released = new Promise<void>((resolve) => {
    onRelease = resolve;
  });
  const fault: Fault = {
    plan,
    hits: 0,
    struck: new Promise((resolve) => {
      onStrike = resolve;
    }),
    release(): void {
      state.faults.delete(fault);
      onRelease();
    },
    async strike(request): Promise<Reply | undefined> {
      onStrike(request);
      if (plan.delayMs) await sleep(plan.delayMs, undefined, { ref: false });
      if (plan.hold) await released;
      return plannedReply(plan);
    },
  };
  state.faults.add(fault);
  return fault;
}

function matches({ on }: FaultPlan, request: LoggedRequest): boolean {
  if (on instanceof RegExp) return `${request.method} ${request.path}`.search(on) >= 0;
  if (typeof on === 'function') return on(request);
  return on === undefined || [on].flat().includes(request.route);
}

/** The oldest fault that matches and has strikes left. */
export function takeFault(state: State, request: LoggedRequest): Fault | undefined {
  for (const fault of state.faults) {
    if (fault.hits >= (fault.plan.times ?? 1) || !matches(fault.plan, request)) continue;
    fault.hits += 1;
    if (fault.hits >= (fault.plan.times ?? 1) && !fault.plan.hold) state.faults.delete(fault);
    return fault;
  }
  return undefined;
}
