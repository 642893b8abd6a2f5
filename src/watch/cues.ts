// Works out the watch page's sounds for every game, for the playground to play. It goes by what the referee records.
import { LRUCache } from 'lru-cache';
import type { Store } from '../db/store.ts';
import type { Referee } from '../referee/referee.ts';
import { LONG_AGO, Track } from './track.ts';
import type { Sounds } from './wire.ts';

export function followSounds(
  { store, referee }: { store: Store; referee: Referee },
  onSounds: (sounds: Sounds) => void,
): void {
  const followed = new LRUCache<number, { track: Track; version: number }>({ max: 100 });
  referee.onChange(({ id, game, version, channelId, ownerId }) => {
    const { track, version: heardVersion } = followed.get(id) ?? { track: new Track(game.id), version: 0 };
    const steps = store.recordings.after(id, heardVersion);
    // Of a game that began before this process did, only the newest move is heard.
    const cues = steps.flatMap((step) => track.apply(JSON.parse(step.changes), step.version >= version ? 0 : LONG_AGO));
    followed.set(id, { track, version: steps.at(-1)?.version ?? heardVersion });
    if (cues.length > 0) onSounds({ cues, heardBy: channelId ? { channelId } : { userId: ownerId } });
  });
}
