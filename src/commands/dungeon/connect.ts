// `/dungeon connect`: a private code with which the caller's own program takes a seat.
import { codeBlock, timestamp } from '../../games/words.ts';
import { showAddress } from '../../protocol/wire.ts';
import type { Answer, Hall, Request } from '../command.ts';

const SWITCHED_OFF =
  'Programs cannot join raids here: whoever runs this bot has not set `DUNGEON_PORT`. You can host a dungeon for them yourself, with `goldhall dungeon serve`.';

/** `noRaid` is what to say without a session. */
export function connect(request: Request, { door }: Hall, sessionId: number | undefined, noRaid: string): Answer {
  if (!door) return { say: SWITCHED_OFF };
  if (sessionId === undefined) return { say: noRaid };
  const { code, expiresAt } = door.invite(sessionId, request.user);
  const { host, port } = door.address;
  return {
    say: [
      `Connect your program to \`${showAddress(host, port)}\`, and send this as its first line:`,
      codeBlock([`JOIN ${code}`]),
      'Or play in a terminal. With `--bot` added, the built-in bot plays for you:',
      codeBlock([`goldhall dungeon join --host ${host} --port ${port} --code ${code}`]),
      `The code works once and expires ${timestamp(expiresAt, 'R')}. Keep it to yourself: the seat shows as your bot. It earns no points.`,
    ].join('\n'),
  };
}
