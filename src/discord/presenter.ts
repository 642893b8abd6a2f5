// Sends a scene in the best dress that the channel, the server's settings and the load allow.
import type { Abilities } from '../db/boards.ts';
import type { Store } from '../db/store.ts';
import type { Logger } from '../log.ts';
import type { Metrics } from '../metrics.ts';
import type { Picture } from '../pictures/picture.ts';
import type { Studio } from '../pictures/studio.ts';
import { classify, DrawingError } from './failures.ts';
import { type Payload, viewPayload } from './payload.ts';
import type { Scene } from './scenes.ts';

export interface Audience {
  scope: string;
  /** Narrowed in place when Discord refuses what they promised. */
  abilities: Abilities;
}

export type Present = <Sent>(
  scene: Scene,
  audience: Audience,
  send: (payload: Payload) => Promise<Sent>,
) => Promise<Sent>;

export function createPresenter(parts: { store: Store; studio: Studio; metrics: Metrics; log: Logger }): Present {
  const { store, studio, metrics, log } = parts;

  async function draw(picture: Picture, { origin }: Scene): Promise<Buffer | null> {
    try {
      const png = await studio.render(picture, `${origin?.sessionId} ${origin?.panel}`);
      metrics.pictures.inc({ outcome: png ? 'drawn' : 'shed' });
      return png;
    } catch (error) {
      log.error({ error }, 'A picture could not be drawn, so its board went out as text');
      return null;
    }
  }

  async function compose(scene: Scene, { scope, abilities }: Audience, isNameless: boolean): Promise<Payload> {
    try {
      const view = scene.view(isNameless);
      if (!abilities.embed) return viewPayload(view, scene.origin, 'bare');
      const png =
        view.picture && abilities.attach && store.servers.settings(scope).pictures && (await draw(view.picture, scene));
      return viewPayload(view, scene.origin, png ? { png } : 'text');
    } catch (cause) {
      log.error({ sessionId: scene.origin?.sessionId, error: cause }, 'A view failed');
      throw new DrawingError('A view failed', { cause });
    }
  }

  return async (scene, audience, send) => {
    let isNameless = false;
    // Each round gives something up, so there are at most four.
    for (;;) {
      const payload = await compose(scene, audience, isNameless);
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
