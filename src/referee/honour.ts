import type { Pay } from '../rankings/pay.ts';

export type Payment = { playerId: string; kind: 'paid' } & Pay;

/** What a finished board announces besides its result. */
export type Honour =
  { playerId: string; kind: 'first' } | { playerId: string; kind: 'best' | 'otherBest'; value: number } | Payment;
