// Sends a view in the best rendering that the channel, the server's settings and the load allow.

import { LRUCache } from 'lru-cache';
import type { Abilities } from '../../db/boards.ts';
import type { Store } from '../../db/store.ts';
import { type Catalogue, wordsFor } from '../../language/catalogues.ts';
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

const REFUSAL_REMEMBERED_MS = 10 * 60_000;

type Refusal = Pick<Abilities, 'embed' | 'attach'> & { until: number };

export function createPresenter(parts: {
  store: Store;
  pictureQueue: PictureQueue;
  metrics: Metrics;
  log: Logger;
  now(): number;
}): Present {
  const { store, pictureQueue, metrics, log, now } = parts;
  /**
   * By scope. Without View Channel, Discord reports no permission at all, though it still takes much by an interaction's
   * token. So the best rendering is tried, and what Discord refuses is remembered: too many refusals get an address banned.
   */
  const refusals = new LRUCache<string, Refusal>({ max: 10_000 });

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

  /** Lacking View Channel or Send Messages cancels Embed Links and Attach Files, so a hint at those would mislead. */
  function withCause(view: HintedView, { scope, abilities }: Audience, t: Catalogue): HintedView {
    if (abilities.view && abilities.send) return view;
    const lacking = store.servers.isRemoved(scope) ? 'bot' : abilities.view ? 'send' : 'view';
    return { ...view, hint: t.help.reduced[lacking]() };
  }

  async function compose(source: ViewSource, audience: Audience, isNameless: boolean): Promise<Payload> {
    const { scope, abilities, awaitedBy } = audience;
    const { origin } = source;
    const t = wordsFor(source);
    try {
      const view = source.view(isNameless);
      if (!abilities.embed) return viewPayload(withCause(view, audience, t), origin, 'bare', t);
      if (!view.picture || !store.servers.settings(scope).pictures) return viewPayload(view, origin, 'text', t);
      if (!abilities.attach) return viewPayload(withCause(view, audience, t), origin, 'text', t);
      const png = await draw(view.picture, source, awaitedBy?.msLeft);
      if (png) return viewPayload(view, origin, { png }, t);
      return viewPayload({ hint: t.help.reduced.busy(), ...view }, origin, 'text', t);
    } catch (cause) {
      log.error({ sessionId: origin?.sessionId, error: cause }, 'A view failed');
      throw cause;
    }
  }

  function giveUp(ability: 'embed' | 'attach', { scope, abilities }: Audience): void {
    abilities[ability] = false;
    const { view, embed, attach } = abilities;
    if (!view) refusals.set(scope, { embed, attach, until: now() + REFUSAL_REMEMBERED_MS });
  }

  return async function present(source, audience, send) {
    const { scope, abilities } = audience;
    const refusal = abilities.view ? undefined : refusals.get(scope);
    if (refusal && refusal.until > now()) {
      abilities.embed &&= refusal.embed;
      abilities.attach &&= refusal.attach;
    }
    let isNameless = false;
    // Each retry drops the picture, the embed or the names, so there are at most four tries.
    for (;;) {
      const payload = await compose(source, audience, isNameless);
      try {
        return await send(payload);
      } catch (error) {
        const failure = failureOf(error);
        if (payload.files && (failure === 'uploadRefused' || failure === 'noPermission')) giveUp('attach', audience);
        else if (payload.body.embeds?.length && failure === 'noPermission') giveUp('embed', audience);
        else if (failure === 'wordsRefused' && !isNameless) isNameless = true;
        else throw error;
      }
    }
  };
}
