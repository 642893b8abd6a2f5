// `/dungeon start file:`: a raid on an attached map.
import type { APIAttachment } from 'discord.js';
import { fetch } from 'undici';
import { dungeon } from '../../games/dungeon/game.ts';
import { MAX_MAP_BYTES, parseMap } from '../../games/dungeon/maps/parse.ts';
import type { Options } from '../../games/dungeon/rules/state.ts';
import { explainMap, explainWarning } from '../../games/dungeon/view/map-faults.ts';
import { type Catalogue, wordsFor } from '../../language/catalogues.ts';
import { dispatcher } from '../../runtime/proxy.ts';
import type { Answer, CommandRequest, Hall } from '../command.ts';
import { refusalIfBarred } from '../pages.ts';
import { startGame } from '../play.ts';

const DOWNLOAD_TIMEOUT_MS = 10_000;

/** Returns the bytes, or a message that says why not. The declared size is not trusted: the bytes are counted too. */
export async function download(
  { url, size }: Pick<APIAttachment, 'url' | 'size'>,
  t: Catalogue,
  timeoutMs: number = DOWNLOAD_TIMEOUT_MS,
): Promise<Uint8Array | string> {
  const { unreachable, tooSlow } = t.dungeonMaps.upload;
  if (size > MAX_MAP_BYTES) return explainMap(t, { fault: 'tooManyBytes' });
  if (!/^https?:\/\//.test(url)) return unreachable();
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeoutMs);
  try {
    const response = await fetch(url, { dispatcher, redirect: 'manual', signal: stop.signal });
    if (response.status !== 200) return unreachable();
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of response.body ?? []) {
      length += chunk.length;
      if (length > MAX_MAP_BYTES) return explainMap(t, { fault: 'tooManyBytes' });
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch {
    return stop.signal.aborted ? tooSlow() : unreachable();
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}

export function startFromFile(request: CommandRequest, hall: Hall, options: Options, file: APIAttachment): Answer {
  const t = wordsFor(request);
  const unplayable = (cause: string): Answer => ({ say: t.dungeonMaps.upload.unplayable({ cause }) });
  return {
    async later(): Promise<Answer> {
      const bytes = await download(file, t);
      if (typeof bytes === 'string') return unplayable(bytes);
      const parsed = parseMap(bytes, file.filename);
      if ('refusal' in parsed) return unplayable(explainMap(t, parsed.refusal));
      const custom = { ...options, map: parsed.map, isCustomMap: true };
      // A bar may have come during the download.
      const answer = await hall.store.batch(
        () => refusalIfBarred(hall, request) ?? startGame(request, hall, dungeon, custom),
      );
      const note = [
        t.dungeonMaps.upload.loaded(),
        ...parsed.warnings.map((warning) => explainWarning(t, warning)),
      ].join('\n');
      return 'board' in answer ? { ...answer, note } : answer;
    },
  };
}
