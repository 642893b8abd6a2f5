// Sends a view in the best rendering that the channel, the server's settings and the load allow.

import type { Abilities } from '../../db/boards.ts';
import type { Store } from '../../db/store.ts';
import { wordsFor } from '../../language/catalogues.ts';
import type { Picture } from '../../pictures/picture.ts';
import type { PictureQueue } from '../../pictures/queue.ts';
import type { Logger } from '../../runtime/log.ts';
import type { Metrics } from '../../runtime/metrics.ts';
import { classify, DrawingError } from '../connection/failures.ts';
import { type Payload, viewPayload } from './payload.ts';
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
    try {
      const view = source.view(isNameless);
      if (!abilities.embed) return viewPayload(view, source.origin, 'bare', wordsFor(source));
      const png =
        view.picture &&
        abilities.attach &&
        store.servers.settings(scope).pictures &&
        (await draw(view.picture, source, awaitedBy?.msLeft));
      return viewPayload(view, source.origin, png ? { png } : 'text');
    } catch (cause) {
      log.error({ sessionId: source.origin?.sessionId, error: cause }, 'A view failed');
      throw new DrawingError('A view failed', { cause });
    }
  }

  return async (source, audience, send) => {
    let isNameless = false;
    // Each round gives something up, so there are at most four.
    for (;;) {
      const payload = await compose(source, audience, isNameless);
      try {
        return await send(payload);
      } catch (error) {
        const failure = classify(error);
        if (payload.files && (failure === 'uploadRefused' || failure === 'forbidden'))
          audience.abilities.attach = false;
        else if (payload.body.embeds?.length && failure === 'forbidden') audience.abilities.embed = false;
        else if (failure === 'wordsRefused' && !isNameless) isNameless = true;
        else throw error;
      }
    }
  };
}
