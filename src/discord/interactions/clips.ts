// Answers a press on Clip: makes the GIF, and posts it once.
import type { Request } from '../../commands/request.ts';
import { translated, wordsFor } from '../../language/catalogues.ts';
import type { Referee } from '../../referee/referee.ts';
import { isPrivate, type Session } from '../../referee/session.ts';
import type { ClipMaker } from '../../watch/clips.ts';
import { type Payload, textPayload } from '../messages/payload.ts';
import { failureOf } from '../rest/errors.ts';
import type { Posted, Reply } from './reply.ts';
import type { Sharing } from './sharing.ts';

const FILE_NAME = 'clip.gif';

export interface ClipParts {
  referee: Referee;
  sharing: Sharing;
  clipMaker: ClipMaker;
}

function payloadOf(referee: Referee, request: Request, session: Session, gif: Buffer): Payload {
  const t = wordsFor(isPrivate(session) ? request : referee.viewContext(session));
  const description = t.watch.clip.alt({ game: translated(session.game, t).title });
  return {
    body: { ...textPayload('').body, attachments: [{ id: '0', filename: FILE_NAME, description }] },
    files: [{ name: FILE_NAME, contentType: 'image/gif', data: gif }],
  };
}

/** Gives what to tell the person where there is no clip to post. */
export async function postClip(
  { referee, sharing, clipMaker }: ClipParts,
  reply: Reply,
  request: Request,
  session: Session,
): Promise<string | undefined> {
  const words = wordsFor(request).watch.clip;
  if (!request.abilities.attach) return words.cannotAttach();
  let whyNot: string | undefined;
  const subject = { session, panel: 'clip', isPrivate: isPrivate(session), isFollowUp: true };
  try {
    await sharing.postOnceReady(reply, request, subject, async () => {
      await reply.acknowledge();
      const clip = await clipMaker.make(session.id);
      if (typeof clip === 'string') {
        whyNot = words[clip]();
        return undefined;
      }
      const payload = payloadOf(referee, request, session, clip);
      // Tried once, since a second try could post a second clip.
      return (): Promise<Posted> => reply.followUp(payload, subject.isPrivate, 1);
    });
  } catch (error) {
    if (failureOf(error) === 'tryLater' && reply.stage === 'answered') return words.busy();
    if (failureOf(error) === 'noAccess') return wordsFor(request).common.sorry.shutOut();
    if (!['noPermission', 'uploadRefused'].includes(failureOf(error))) throw error;
    return words.cannotAttach();
  }
  return whyNot;
}
