// Pings the players of a night's round who are about to be made to sit out, each at most once a round. One job at a
// time watches the round. When it has posted a ping it adds the next job, so that every ping has a job of its own.
import { z } from 'zod';
import type { Store } from '../../db/store.ts';
import { MOST_PINGED, postPing } from '../../discord/outbox/messages.ts';
import type { JobKind } from '../../discord/outbox/runner.ts';
import type { Referee } from '../../referee/referee.ts';
import type { Session } from '../../referee/session.ts';

const IDLE_PING = 'idlePing';
const WATCH_EVERY_MS = 3000;
/** Lets those who fall idle one after another share a message. */
const BETWEEN_PINGS_MS = 12_000;
const DELETE_AFTER_MS = 60_000;

const schema = z.object({ round: z.int(), ping: z.int() });
type Watch = z.infer<typeof schema>;

function watch({ outbox }: Store, seriesId: string, data: Watch, dueAt: number): void {
  outbox.add({ kind: IDLE_PING, subject: seriesId, key: `${data.round} ${data.ping}`, dueAt, data });
}

/** Someone who has left the night has nothing to sit out. */
function idlersOf(referee: Referee, round: Session): string[] {
  const idlers = round.status === 'running' && round.game.crowd?.idlers?.(round.state, referee.viewContext(round).now);
  if (!idlers || idlers.length === 0) return [];
  const series = referee.get(round.roundOf ?? 0);
  return series ? idlers.filter((id) => series.game.hasSeat?.(series.state, id) !== false) : [];
}

export function idlePings(store: Store, referee: Referee, canPost: (sessionId: number) => boolean): JobKind<Watch> {
  referee.onChange(({ roundOf, roundNumber: round, version }) => {
    if (roundOf === null || round === null || version > 1) return;
    // On a full disk the pings are left out, and the referee's own failures report the cause.
    store
      .write(() => watch(store, String(roundOf), { round, ping: 1 }, referee.now() + BETWEEN_PINGS_MS))
      .catch(() => {});
  });
  return {
    name: IDLE_PING,
    schema,
    async run(job) {
      const { subject, data, now } = job;
      const heats = store.sessions
        .liveRoundsOf(Number(subject))
        .flatMap((id) => referee.get(id) ?? [])
        .filter(({ roundNumber }) => roundNumber === data.round);
      const [first] = heats;
      if (!first || !canPost(Number(subject))) return undefined;
      const most = Math.floor(MOST_PINGED / heats.length);
      const userIds = await store.write(() =>
        heats.flatMap((heat) => store.sessions.markPinged(heat.id, idlersOf(referee, heat), data.ping, most)),
      );
      if (userIds.length === 0) return { againInMs: WATCH_EVERY_MS };
      const { channelId, scope } = first;
      const words = store.servers.words(scope).common.idlePing();
      const messageId = (await postPing(job, channelId, userIds, words))?.id;
      return {
        whenDone() {
          watch(store, subject, { ...data, ping: data.ping + 1 }, now() + BETWEEN_PINGS_MS);
          if (messageId)
            store.outbox.addDeletion({ channelId, messageId, token: null, tokenAt: 0 }, now() + DELETE_AFTER_MS);
        },
      };
    },
  };
}
