import { type Catalogue, wordsFor } from '../language/catalogues.ts';
import { isAllowedIn } from '../referee/allowed-channels.ts';
import type { Hall, Request } from './command.ts';
import { serverWords } from './pages.ts';

/** Who reads a page about the server's players: the channel, unless the server keeps games out of it. */
export function audienceOf(request: Request, hall: Hall): { to: 'channel' | 'caller'; t: Catalogue } {
  const isAllowed = isAllowedIn(hall.store.servers.settings(request.place.scope), request.place);
  return isAllowed ? { to: 'channel', t: serverWords(request, hall) } : { to: 'caller', t: wordsFor(request) };
}
