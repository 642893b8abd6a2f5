// Reads a finished game's recording, with those of its rounds.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Store } from '../db/store.ts';
import type { Referee } from '../referee/referee.ts';

/** The JSON of a `RecordedGame`. Its steps are joined as they are stored, since parsing thousands would hold up play. */
export async function readRecorded(store: Store, referee: Referee, rootId: number): Promise<string> {
  const gameIds: Record<number, string> = {};
  const steps: { at: number; id: number; changes: string }[] = [];
  let isPlayable = true;
  for (const { id } of store.recordings.versionsOf(rootId)) {
    const game = referee.get(id)?.game;
    const own = store.recordings.after(id, 0);
    // The format is in a session's first step, and in the first after each restart.
    const formats = own.flatMap(({ changes }) => (changes.includes('"format"') ? JSON.parse(changes).format : []));
    isPlayable &&= formats.every((format) => format === game?.recording?.format) && (id !== rootId || own.length > 0);
    if (game) gameIds[id] = game.id;
    for (const { at, changes } of own) steps.push({ at, id, changes });
    await nextTurn();
  }
  const listed = isPlayable
    ? steps.sort((a, b) => a.at - b.at).map(({ at, id, changes }) => `[${at},${id},${changes}]`)
    : [];
  return `{"rootId":${rootId},"gameIds":${JSON.stringify(gameIds)},"steps":[${listed.join()}]}`;
}
