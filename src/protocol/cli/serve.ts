// `goldhall dungeon serve`: runs the standalone dungeon server until it is stopped.
import { shippedMaps } from '../../games/dungeon/maps/files.ts';
import { type DungeonMap, seatsOn } from '../../games/dungeon/rules/map.ts';
import { PLANS } from '../../games/dungeon/rules/plans.ts';
import type { Level } from '../../games/dungeon/rules/skills.ts';
import { type Raid, type RaidEvent, serverRoundOptions } from '../../games/dungeon/rules/state.ts';
import { mapTitle } from '../../games/dungeon/view/words.ts';
import { seatOf } from '../../games/table/seats.ts';
import { counted } from '../../games/words.ts';
import { english } from '../../language/catalogues.ts';
import { createLog } from '../../runtime/log.ts';
import { PlainError } from '../../runtime/plain-error.ts';
import { howItEnded, protocolName } from '../replies.ts';
import { serveRounds } from '../server.ts';
import { showAddress } from '../wire.ts';
import { loadMap } from './check.ts';

export interface ServeOptions {
  host: string;
  port: number;
  map?: string;
  bots: number;
  level: Level;
}

function findMap(nameOrPath: string): DungeonMap {
  const shipped = shippedMaps();
  const hint = ` Give a map file, or one of these names: ${[...shipped.keys()].join(', ')}.`;
  return shipped.get(nameOrPath.toLowerCase()) ?? loadMap(nameOrPath, hint);
}

function announce(raid: Raid, events: RaidEvent[]): void {
  for (const event of events) {
    const joiner = event.kind === 'joined' && seatOf(raid, event.who.player.id);
    if (joiner) console.log(`${protocolName(joiner)} joined ${mapTitle(english, raid.name ?? '')}.`);
    if (event.kind === 'ended') console.log(`${howItEnded(raid)}. The next round is open.`);
  }
}

export async function serve({ host, port, map: mapName, bots, level }: ServeOptions): Promise<void> {
  const map = mapName === undefined ? undefined : findMap(mapName);
  const round = serverRoundOptions({ map, bots, level });
  const seats = map ? seatsOn(map) : PLANS[round.size].seats;
  if (bots >= seats) {
    throw new PlainError(`This map has ${counted(seats, 'seat')}, so --bots can be at most ${seats - 1}.`);
  }
  // A reader of the announcements may go away, as `head` does, and the game goes on.
  process.stdout.on('error', () => {});
  const server = await serveRounds({ host, port, round, log: createLog('warn'), onChange: announce });
  const stop = (): void => {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    server.close();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const company = bots > 0 ? ` and ${counted(bots, `${level} bot`)}` : '';
  console.log(`The dungeon is listening on ${showAddress(host, server.port)}`);
  console.log(
    `${map ? mapTitle(english, map.name) : 'A fresh map each round'}, with room for ${counted(seats - bots, 'player')}${company}.`,
  );
  console.log(`Play with: goldhall dungeon join${host === '127.0.0.1' ? '' : ` --host ${host}`} --port ${server.port}`);
}
