import { type Catalogue, wordsFor } from '../language/catalogues.ts';
import type { Hall, Request } from './command.ts';
import { serverWords } from './pages.ts';

/** Who reads a page about the server's players: the channel, unless the server keeps games out of it. */
export function audienceOf(request: Request, hall: Hall): { to: 'channel' | 'caller'; t: Catalogue } {
  const { scope, channelId, parentChannelId } = request.place;
  const { channelIds } = hall.store.servers.settings(scope);
  const isAllowed = channelIds.length === 0 || channelIds.some((id) => id === channelId || id === parentChannelId);
  return isAllowed ? { to: 'channel', t: serverWords(request, hall) } : { to: 'caller', t: wordsFor(request) };
}
