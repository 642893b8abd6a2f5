import type { Store } from '../../db/store.ts';
import type { Game } from '../../games/game.ts';
import type { Logger } from '../../runtime/log.ts';
import type { Api } from '../connection/api.ts';
import type { Gate } from '../connection/gate.ts';
import type { Guilds } from '../connection/guilds.ts';
import type { Present } from '../messages/fallbacks.ts';

export interface RitualParts {
  store: Store;
  games: readonly Game[];
  api: Api;
  gate: Gate;
  guilds: Guilds;
  present: Present;
  log: Logger;
  now(): number;
  wakingNow(): number;
}

/** One server's turn to send what it owes. */
export interface Job extends RitualParts {
  scope: string;
  /** Counts requests that are about to be made against the ritual's share of Discord's limit. */
  spend(requests: number): void;
}
