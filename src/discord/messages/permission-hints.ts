// Without View Channel, Discord reports no permission at all, though it still takes much by an interaction's token.
// So the best rendering is tried, and what Discord refuses is remembered: too many refusals get an address banned.
import { LRUCache } from 'lru-cache';
import type { Abilities } from '../../db/boards.ts';
import type { Store } from '../../db/store.ts';
import { wordsFor } from '../../language/catalogues.ts';
import type { Audience, Present } from './fallbacks.ts';
import type { HintedView } from './payload.ts';
import type { ViewSource } from './view-source.ts';

const REMEMBERED_MS = 10 * 60_000;

type Refused = Pick<Abilities, 'embed' | 'attach'> & { until: number };

export function withPermissionHints(present: Present, store: Store, now: () => number): Present {
  const refusals = new LRUCache<string, Refused>({ max: 10_000 });

  function hinted(source: ViewSource, { scope, abilities }: Audience): ViewSource {
    const { help } = wordsFor(source);
    const view = (isNameless: boolean): HintedView => {
      const shown = source.view(isNameless);
      const isReduced =
        !abilities.embed || (shown.picture && !abilities.attach && store.servers.settings(scope).pictures);
      if (!isReduced) return shown;
      const lacking = store.servers.isRemoved(scope) ? 'bot' : abilities.view ? 'send' : 'view';
      return { ...shown, permissionHint: help.reduced[lacking]() };
    };
    return { ...source, view };
  }

  return async (source, audience, ...rest) => {
    const { scope, abilities } = audience;
    // Lacking Send Messages cancels Embed Links and Attach Files, so a hint at those would mislead.
    if (abilities.view) return present(abilities.send ? source : hinted(source, audience), audience, ...rest);
    const known = refusals.get(scope);
    if (known && known.until > now()) {
      abilities.embed &&= known.embed;
      abilities.attach &&= known.attach;
    }
    const tried = { ...abilities };
    try {
      return await present(hinted(source, audience), audience, ...rest);
    } finally {
      const { embed, attach } = abilities;
      if (embed !== tried.embed || attach !== tried.attach)
        refusals.set(scope, { embed, attach, until: now() + REMEMBERED_MS });
    }
  };
}
