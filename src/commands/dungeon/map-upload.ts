// `/dungeon start file:`: a raid on an attached map.
import type { APIAttachment } from 'discord.js';
import { dungeon } from '../../games/dungeon/game.ts';
import { MAX_MAP_BYTES, parseMap } from '../../games/dungeon/maps/parse.ts';
import type { Options } from '../../games/dungeon/rules/state.ts';
import type { Answer, CommandRequest, Hall } from '../command.ts';
import { startGame } from '../play.ts';

const DOWNLOAD_TIMEOUT_MS = 10_000;
const TOO_BIG = `The file is over ${MAX_MAP_BYTES / 1024} KiB.`;
const UNREACHABLE = 'I could not fetch the file from Discord. Try attaching it again.';

/** Gives the bytes, or else the cause. The declared size can only refuse a file early: the bytes are counted too. */
export async function download(
  { url, size }: Pick<APIAttachment, 'url' | 'size'>,
  timeoutMs: number = DOWNLOAD_TIMEOUT_MS,
): Promise<Uint8Array | string> {
  if (size > MAX_MAP_BYTES) return TOO_BIG;
  if (!/^https?:\/\//.test(url)) return UNREACHABLE;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeoutMs);
  try {
    const response = await fetch(url, { redirect: 'manual', signal: stop.signal });
    if (response.status !== 200) return UNREACHABLE;
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of response.body ?? []) {
      length += chunk.length;
      if (length > MAX_MAP_BYTES) return TOO_BIG;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch {
    return stop.signal.aborted ? 'The file took too long to arrive. Try attaching it again.' : UNREACHABLE;
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}

function unplayable(cause: string): Answer {
  return { say: `That map cannot be played, so no raid was opened. ${cause}` };
}

export function startFromFile(request: CommandRequest, hall: Hall, options: Options, file: APIAttachment): Answer {
  if (request.options.string('map') || request.options.string('size')) {
    return { say: 'An attached map takes the place of `map` and `size`: leave those out.' };
  }
  return {
    async later(): Promise<Answer> {
      const bytes = await download(file);
      if (typeof bytes === 'string') return unplayable(bytes);
      const parsed = parseMap(bytes, file.filename);
      if ('refusal' in parsed) return unplayable(parsed.refusal.message);
      const answer = startGame(request, hall, dungeon, { ...options, map: parsed.map, isCustomMap: true });
      const note = ['Your map is loaded, and the raid is unranked.', ...parsed.warnings].join('\n');
      return 'board' in answer ? { ...answer, note } : answer;
    },
  };
}
