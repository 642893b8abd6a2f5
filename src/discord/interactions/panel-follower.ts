// A private panel is redrawn unasked only when something that its viewer waits on has come, such as a kept press.
import { LRUCache } from 'lru-cache';
import type { Player } from '../../games/player.ts';
import type { Referee } from '../../referee/referee.ts';
import { isLive, type Session } from '../../referee/session.ts';
import type { Logger } from '../../runtime/log.ts';
import { UnderWay } from '../../runtime/under-way.ts';

interface Follower {
  isOutdatedBy(session: Session): boolean;
  redraw(): Promise<void>;
}

export class PanelFollower {
  /** By session, then by viewer. A restart forgets them, and the next press catches up. */
  readonly #followers = new LRUCache<number, Map<string, Follower>>({ max: 5000 });
  readonly #underWay = new UnderWay();

  constructor(referee: Referee, log: Logger) {
    referee.onChange((session) => {
      const followers = this.#followers.get(session.id);
      for (const [viewerId, { isOutdatedBy, redraw }] of followers ?? []) {
        if (!isOutdatedBy(session)) continue;
        followers?.delete(viewerId);
        this.#underWay.add(
          Promise.resolve()
            .then(redraw)
            .catch((error: unknown) => log.debug({ error }, 'A panel stays as it was')),
        );
      }
    });
  }

  /** Notes the state that a panel now shows. If it shows presses as kept, `redraw` is called when one is played. */
  noteShown(shown: Session, panel: string, viewer: Player, redraw: () => Promise<void>): void {
    const keptIn = (session: Session): number =>
      (isLive(session) && session.game.panels?.[panel]?.keptPresses?.(session.state, viewer)) || 0;
    const kept = keptIn(shown);
    const followers = this.#followers.get(shown.id);
    followers?.delete(viewer.id);
    if (kept === 0) return;
    const follower: Follower = { isOutdatedBy: (session) => keptIn(session) < kept, redraw };
    this.#followers.set(shown.id, (followers ?? new Map()).set(viewer.id, follower));
  }

  isFollowing({ id }: Session, viewer: Player): boolean {
    return this.#followers.get(id)?.has(viewer.id) ?? false;
  }

  drain(): Promise<void> {
    return this.#underWay.drain();
  }
}
