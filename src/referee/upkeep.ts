// The chores that keep nothing longer than it is needed.

import type { Store } from '../db/store.ts';
import { forAStretch } from '../db/stretch.ts';
import { forgetTidiedNames } from '../games/words.ts';
import { standingsPruner } from '../rankings/pruning.ts';
import { resumeForgetting } from './forgetting.ts';
import type { Referee } from './referee.ts';
import type { Chore } from './scheduler.ts';

function sweepResets({ resets, transaction }: Store): boolean {
  return resets.isOwed() && transaction(() => forAStretch(resets.sweep));
}

export function upkeepChores(store: Store, referee: Referee): Chore[] {
  return [
    { name: 'prune standings', everyMs: 30 * 60_000, saves: true, run: standingsPruner(store, referee.now) },
    { name: 'sweep up after resets', saves: true, run: () => sweepResets(store) },
    { name: 'finish deleting people', everyMs: 1000, saves: true, run: () => resumeForgetting(store, referee) },
    { name: 'empty the write-ahead log', everyMs: 1000, run: () => void store.personalData.scrubber.settle() },
    // `goldhall forget` cannot reach this process's memory.
    { name: 'forget names', everyMs: 60_000, run: forgetTidiedNames },
  ];
}
