// Fixed windows. Only the global figure is published by Discord; the others are what bot authors observe.

import type { State } from './state.ts';
import type { Bucket, Reply } from './traffic.ts';

export interface Limit {
  readonly name: string;
  readonly most: number;
  readonly windowMs: number;
  readonly scope: 'user' | 'shared' | 'global';
  readonly code?: number;
}

export const limits = {
  global: { name: 'global', most: 50, windowMs: 1000, scope: 'global' },
  send: { name: 'send', most: 5, windowMs: 5000, scope: 'user' },
  edit: { name: 'edit', most: 5, windowMs: 5000, scope: 'user' },
  delete: { name: 'delete', most: 5, windowMs: 1000, scope: 'user' },
  oldEdit: { name: 'old-edit', most: 3, windowMs: 6000, scope: 'shared', code: 30046 },
  token: { name: 'token', most: 5, windowMs: 2000, scope: 'user' },
  followUp: { name: 'follow-up', most: 30, windowMs: 60_000, scope: 'shared' },
} as const satisfies Record<string, Limit>;

/** The current window of a counter, opened if there is none. */
export function bucketFor(state: State, key: string, windowMs: number): Bucket {
  const now = state.settings.now();
  const open = state.buckets.get(key);
  if (open && open.resetAt > now) return open;
  const bucket = { used: 0, resetAt: now + windowMs };
  state.buckets.set(key, bucket);
  return bucket;
}

export function tooManyRequests(retryAfterMs: number, scope: Limit['scope'], code?: number): Reply {
  const global = scope === 'global';
  return {
    status: 429,
    code,
    body: { message: 'You are being rate limited.', retry_after: retryAfterMs / 1000, global, code },
    headers: {
      'Retry-After': String(Math.ceil(retryAfterMs / 1000)),
      'X-RateLimit-Scope': scope,
      ...(global && { 'X-RateLimit-Global': 'true' }),
    },
  };
}

export type Charge = readonly [limit: Limit, key: string];

/** Counts a request against its limits. Only a route's own limit shows in the headers. */
export function spend(state: State, charges: readonly Charge[]): { headers: Record<string, string>; refusal?: Reply } {
  const headers: Record<string, string> = {};
  if (!state.settings.rateLimits) return { headers };
  for (const [limit, key] of charges) {
    const bucket = bucketFor(state, `${limit.name} ${key}`, limit.windowMs);
    const waitMs = Math.ceil(bucket.resetAt - state.settings.now());
    bucket.used += 1;
    if (limit.scope === 'user') {
      headers['X-RateLimit-Bucket'] = limit.name;
      headers['X-RateLimit-Limit'] = String(limit.most);
      headers['X-RateLimit-Remaining'] = String(Math.max(0, limit.most - bucket.used));
      headers['X-RateLimit-Reset'] = String(bucket.resetAt / 1000);
      headers['X-RateLimit-Reset-After'] = String(waitMs / 1000);
    }
    if (bucket.used > limit.most) return { headers, refusal: tooManyRequests(waitMs, limit.scope, limit.code) };
  }
  return { headers };
}
