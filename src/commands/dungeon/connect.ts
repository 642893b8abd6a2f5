import type { DungeonTypes } from '../../games/dungeon/game.ts';
import { codeBlock, lengthOfTime, timestamp } from '../../games/words.ts';
import { wordsFor } from '../../language/catalogues.ts';
import { showAddress } from '../../protocol/wire.ts';
import type { Session } from '../../referee/session.ts';
import type { Answer, Hall, Request } from '../command.ts';

export function connect(request: Request, { door, now }: Hall, session: Session<DungeonTypes> | undefined): Answer {
  const t = wordsFor(request);
  const { connect: words, noRaid } = t.dungeonCommand;
  if (!door) return { say: words.switchedOff() };
  if (!session) return { say: noRaid() };
  // A heat admits no newcomer, so the code would be refused.
  if (session.state.options.isHeat) return { say: t.table.refusal.tooLate() };
  const { code, expiresAt } = door.invite(session.id, request.user);
  const { host, port } = door.address;
  return {
    say: [
      words.address({ address: showAddress(host, port) }),
      codeBlock([`JOIN ${code}`]),
      words.terminal(),
      codeBlock([`goldhall dungeon join --host ${host} --port ${port} --code ${code}`]),
      words.terms({ wait: lengthOfTime(t, expiresAt - now()), at: timestamp(expiresAt, 't') }),
      words.onlyWatching(),
    ].join('\n'),
  };
}
