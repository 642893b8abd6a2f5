// What any interaction tells of its server and its person. It is written only where it is news.
import type { Request } from '../../commands/request.ts';
import type { Store } from '../../db/store.ts';
import { wordsFor } from '../../language/catalogues.ts';

/** To be called before the interaction's own work is queued, which then sees the news and shares its commit. */
export function noteNews(
  store: Store,
  { place: { scope }, user }: Request,
  locale?: string,
): Promise<void> | undefined {
  const { servers, players } = store;
  const t = wordsFor({ language: locale });
  const hasNewLanguage = t !== wordsFor({ language: servers.reportedLanguage(scope) });
  // Someone who has only looked is not stored.
  const hasNewName = (): boolean => (players.name(scope, user.id) ?? user.name) !== user.name;
  if (!hasNewLanguage && !hasNewName()) return undefined;
  return store.write(() => {
    if (hasNewLanguage) servers.setLanguage(scope, t.language);
    // Asked again, since their data may have been deleted meanwhile.
    if (hasNewName()) players.remember(scope, user);
  });
}
