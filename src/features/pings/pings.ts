// Turn pings, for servers that want them. A mention added by an edit notifies nobody, so a ping is its own message. Its
// job posts it once the turn has lasted a moment, waits while the turn stands, and then deletes it.
import type { APIMessage } from 'discord.js';
import { z } from 'zod';
import type { Store } from '../../db/store.ts';
import { type Payload, textPayload } from '../../discord/messages/payload.ts';
import { deleteMessage, postOnce } from '../../discord/outbox/messages.ts';
import type { JobKind } from '../../discord/outbox/runner.ts';
import { translated } from '../../language/catalogues.ts';
import { peopleIn } from '../../referee/people.ts';
import type { Referee } from '../../referee/referee.ts';
import type { Session } from '../../referee/session.ts';

const PING = 'ping';
/** Someone who is watching the board moves sooner than this, and is spared the ping. */
const GRACE_MS = 5000;
/** In case the turn moves on in another process, or just before a kill. */
const RECHECK_MS = 30_000;
/** What a ping that may have been lost is sent as once its turn is over, only to learn its id. */
const BLANK = '…';

/** The id is null where Discord cannot say whether the ping was posted. */
const schema = z.object({ channelId: z.string(), messageId: z.string().nullish() });

interface Turn {
  session: Session;
  playerId: string;
  /** Names the turn. The player goes by their place in the game, so that no id is stored. */
  key: string;
}

function turnOf(session: Session | undefined): Turn | undefined {
  const awaited = session?.status === 'running' && session.game.awaited?.(session.state);
  if (!session || !awaited) return undefined;
  const { playerId, turn } = awaited;
  return { session, playerId, key: `${[...peopleIn(session.state).keys()].indexOf(playerId)} ${turn}` };
}

function pingFor(store: Store, { session, playerId }: Turn): Payload {
  const t = store.servers.words(session.scope);
  const content = t.common.yourTurn({ player: `<@${playerId}>`, game: translated(session.game, t).title });
  return { body: { content, allowed_mentions: { users: [playerId] } } };
}

/** Only a turn's ping is one line with neither buttons nor an interaction. */
function isPing({ components = [], interaction_metadata, mentions, content }: APIMessage): boolean {
  return (
    components.length === 0 &&
    !interaction_metadata &&
    !content.includes('\n') &&
    (mentions.length === 1 || content === BLANK)
  );
}

/** Several games can run in one channel, so a search for a lost ping must pass over those of the others. */
function isClaimed({ outbox }: Store, { id }: APIMessage): boolean {
  return outbox.ofKind(PING).some(({ data }) => schema.safeParse(data).data?.messageId === id);
}

function noteChange({ outbox, servers, write }: Store, session: Session, now: number): void {
  // A ping from before they were switched off goes at its next recheck.
  if (!session.game.awaited || !servers.settings(session.scope).turnPings) return;
  const subject = String(session.id);
  const jobs = outbox.about(PING, subject);
  const key = turnOf(session)?.key;
  const over = jobs.filter((job) => job.key !== key);
  const isNew = key !== undefined && over.length === jobs.length;
  if (!isNew && over.length === 0) return;
  // On a full disk the ping is left out, and the referee's own failures report the cause.
  write(() => {
    for (const { id } of over) outbox.wake(id);
    if (isNew) outbox.add({ kind: PING, subject, key, dueAt: now + GRACE_MS, data: { channelId: session.channelId } });
  }).catch(() => {});
}

export function turnPings(
  store: Store,
  referee: Referee,
  canPost: (sessionId: number) => boolean,
): JobKind<z.infer<typeof schema>> {
  referee.onChange((session) => noteChange(store, session, referee.now()));
  return {
    name: PING,
    schema,
    // Posts and deletes together. Under half of Discord's limit, so that a flood of pings does not starve the boards.
    perSecond: 20,
    // A game has one ping at a time, so a search for a lost one cannot find another of the same game.
    isInOrder: true,
    async run(job) {
      const { api } = job;
      const { channelId } = job.data;
      const current = turnOf(referee.get(Number(job.subject)));
      const turn = current?.key === job.key ? current : undefined;
      if (job.triedAt === null && !(turn && canPost(Number(job.subject)))) return undefined;
      if (job.data.messageId === undefined) {
        const ping = turn ? pingFor(store, turn) : textPayload(BLANK);
        const isIt = (found: APIMessage): boolean => isPing(found) && !isClaimed(store, found);
        const message = await postOnce(job, { channelId, isIt, isUnwanted: !turn }, (nonce) =>
          api.post(channelId, ping, nonce),
        );
        await job.save({ data: { channelId, messageId: message?.id ?? null } });
      }
      if (turn) return { againInMs: RECHECK_MS };
      await deleteMessage(
        api,
        { channelId, messageId: job.data.messageId ?? null, token: null, tokenAt: 0 },
        job.now(),
      );
      return undefined;
    },
  };
}
