/** What a finished board announces besides its result. */
export type Honour =
  { playerId: string; kind: 'first' } | { playerId: string; kind: 'best' | 'otherBest'; value: number };
