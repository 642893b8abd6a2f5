// Sends a view in the best rendering that the channel, the server's settings and the load allow.

import { LRUCache } from 'lru-cache';
import type { Abilities } from '../../db/boards.ts';
import type { Store } from '../../db/store.ts';
import { wordsFor } from '../../language/catalogues.ts';
import type { Picture } from '../../pictures/picture.ts';
import type { PictureQueue } from '../../pictures/queue.ts';
import type { Logger } from '../../runtime/log.ts';
import type { Metrics } from '../../runtime/metrics.ts';
import { failureOf } from '../rest/errors.ts';
import { type HintedView, type Payload, viewPayload } from './payload.ts';
import type { ViewSource } from './view-source.ts';

export interface Audience {
  scope: string;
  /** Narrowed in place when Discord refuses what they promised. */
  abilities: Abilities;
  /** The interaction that waits for this message, if one does. */
  awaitedBy?: { readonly msLeft: number };
}

export type Present = <Sent>(
  source: ViewSource,
  audience: Audience,
  send: (payload: Payload) => Promise<Sent>,
) => Promise<Sent>;

export function createPresenter(parts: {
  store: Store;
  pictureQueue: PictureQueue;
  metrics: Metrics;
  log: Logger;
}): Present {
  const { store, pictureQueue, metrics, log } = parts;

  async function draw(picture: Picture, { origin }: ViewSource, msLeft?: number): Promise<Buffer | null> {
    try {
      const png = await pictureQueue.render(picture, `${origin?.sessionId} ${origin?.panel}`, msLeft);
      metrics.pictures.inc({ outcome: png ? 'drawn' : 'shed' });
      return png;
    } catch (error) {
      log.error({ error }, 'A picture could not be drawn, so its board went out as text');
      return null;
    }
  }

  async function compose(source: ViewSource, audience: Audience, isNameless: boolean): Promise<Payload> {
    const { scope, abilities, awaitedBy } = audience;
    const t = wordsFor(source);
    try {
      const view = source.view(isNameless);
      if (!abilities.embed) return viewPayload(view, source.origin, 'bare', t);
      if (!view.picture || !abilities.attach || !store.servers.settings(scope).pictures)
        return viewPayload(view, source.origin, 'text', t);
      const png = await draw(view.picture, source, awaitedBy?.msLeft);
      if (png) return viewPayload(view, source.origin, { png }, t);
      return viewPayload({ hint: t.help.reduced.busy(), ...view }, source.origin, 'text', t);
    } catch (cause) {
      log.error({ sessionId: source.origin?.sessionId, error: cause }, 'A view failed');
      throw cause;
    }
  }

  return async (source, audience, send) => {
    let isNameless = false;
    // Each retry drops the picture, the embed or the names, so there are at most four tries.
    for (;;) {
      const payload = await compose(source, audience, isNameless);
      try {
        return await send(payload);
      } catch (error) {
        const failure = failureOf(error);
        if (payload.files && (failure === 'uploadRefused' || failure === 'noPermission'))
          audience.abilities.attach = false;
        else if (payload.body.embeds?.length && failure === 'noPermission') audience.abilities.embed = false;
        else if (failure === 'wordsRefused' && !isNameless) isNameless = true;
        else throw error;
      }
    }
  };
}

const REMEMBERED_MS = 10 * 60_000;

type Refused = Pick<Abilities, 'embed' | 'attach'> & { until: number };

/**
 * Without View Channel, Discord reports no permission at all, though it still takes much by an interaction's token. So
 * the best rendering is tried, and what Discord refuses is remembered: too many refusals get an address banned.
 */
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
      return { ...shown, hint: help.reduced[lacking]() };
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
