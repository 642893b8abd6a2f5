// `goldhall dungeon serve`: runs the standalone dungeon server until it is stopped.
import { seatsOn } from '../../games/dungeon/rules/map.ts';
import { PLANS } from '../../games/dungeon/rules/plans.ts';
import { inside, isProgram } from '../../games/dungeon/rules/queries.ts';
import type { Level } from '../../games/dungeon/rules/skills.ts';
import { type Raid, serverRoundOptions } from '../../games/dungeon/rules/state.ts';
import { mapTitle } from '../../games/dungeon/view/words.ts';
import { MAX_SEED, type Random, seededRandom } from '../../games/random.ts';
import { counted } from '../../games/words.ts';
import { english } from '../../language/catalogues.ts';
import { createLog } from '../../runtime/log.ts';
import { PlainError } from '../../runtime/plain-error.ts';
import { howItEnded, protocolName } from '../replies.ts';
import { serveRounds } from '../server.ts';
import { showAddress } from '../wire.ts';
import { findMap } from './check.ts';

export interface ServeOptions {
  host: string;
  port: number;
  map?: string;
  bots: number;
  level: Level;
  players: number;
  seed?: number;
}

/** Gives the function that prints each change worth a line. */
function announcer(): (raid: Raid) => void {
  /** By the id of each program that has been announced. */
  let names = new Map<string, string>();
  let hadBegun = false;
  return (raid) => {
    const programs = inside(raid).filter(isProgram);
    for (const program of programs) {
      const [before, name] = [names.get(program.player.id), protocolName(program)];
      if (before !== name) console.log(before ? `${before} is now ${name}.` : `${name} joined.`);
    }
    names = new Map(programs.map((program) => [program.player.id, protocolName(program)]));
    if (raid.hasBegun && !hadBegun) console.log(`A round begins in ${mapTitle(english, raid.name ?? '')}.`);
    if (raid.end) console.log(`${raid.end === 'played' ? howItEnded(raid) : 'Everyone left'}. The next round is open.`);
    hadBegun = raid.hasBegun && !raid.end;
  };
}

/** The same rounds, one after another, for the same seed. */
function diceFrom(seed: number): () => Random {
  const seeds = seededRandom(seed);
  return () => seededRandom(seeds.int(0, MAX_SEED));
}

export async function serve({ host, port, map: mapName, bots, level, players, seed }: ServeOptions): Promise<void> {
  const map = mapName === undefined ? undefined : findMap(mapName);
  const round = serverRoundOptions({ map, bots, level, players });
  const seats = map ? seatsOn(map) : PLANS[round.size].seats;
  if (bots >= seats) {
    throw new PlainError(`This map has ${counted(seats, 'seat')}, so --bots can be at most ${seats - 1}.`);
  }
  if (bots + players > seats) {
    throw new PlainError(`This map has ${counted(seats, 'seat')}, so --players can be at most ${seats - bots}.`);
  }
  const announce = announcer();
  let isStopping = false;
  const server = await serveRounds({
    ...{ host, port, round, log: createLog('warn') },
    onChange: (raid) => isStopping || announce(raid),
    onSeatEnd: (name, cause) => console.log(`${name} is out: ${cause}.`),
    newRandom: seed === undefined ? undefined : diceFrom(seed),
  });
  const stop = (): void => {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    isStopping = true;
    server.close();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const company = bots > 0 ? ` and ${counted(bots, `${level} bot`)}` : '';
  console.log(`The dungeon is listening on ${showAddress(host, server.port)}`);
  console.log(
    `${map ? mapTitle(english, map.name) : 'A fresh map each round'}, with room for ${counted(seats - bots, 'player')}${company}.`,
  );
  if (players > 1) console.log(`Each round begins once ${players} players have joined.`);
  console.log(`Play with: goldhall dungeon join${host === '127.0.0.1' ? '' : ` --host ${host}`} --port ${server.port}`);
}
