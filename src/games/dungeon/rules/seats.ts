// Taking a seat and giving it up.
import type { Context } from '../../game.ts';
import { isPerson, type Player } from '../../player.ts';
import { botDelayMs, CLEAR_MIND } from './bot.ts';
import { scatter } from './coins.ts';
import { EXIT, flood } from './grid.ts';
import { eventOf, type Raid, type RaidEvent, type Raider, type Refusal, raiderAt, raiderOf } from './state.ts';
import { TOKENS, tokenOf } from './tokens.ts';
import { beginStay, land } from './walking.ts';

export const REJOIN_WAIT_MS = 20_000;
export const MAX_PROGRAMS_EACH = 3;
/** Time for people to find their tokens before the bots set off. */
const HEAD_START_MS = 3000;
const MAX_LEAVERS = 60;

function freeToken(raid: Raid): number {
  return TOKENS.findIndex((_, token) => raid.raiders.every((raider) => raider.token !== token));
}

function seat(raid: Raid, player: Player, kind: Raider['kind']): Raider {
  const raider: Raider = {
    player: { id: player.id, name: player.name },
    token: freeToken(raid),
    seat: ++raid.seatsGiven,
    kind,
    at: -1,
    gold: 0,
    trail: '',
    isStarter: false,
    actedAt: 0,
    restedAt: 0,
    stay: { near: -1, since: 0, checkAt: 0 },
  };
  raid.raiders.push(raider);
  return raider;
}

export function seatBot(raid: Raid): Raider {
  const name = `${tokenOf({ token: freeToken(raid) }).creature} bot`;
  const raider = seat(raid, { id: `cpu:${raid.seatsGiven + 1}`, name }, 'bot');
  raider.bot = { level: raid.options.level, dueAt: 0, mind: CLEAR_MIND };
  return raider;
}

export function newestBot(raid: Raid): Raider | undefined {
  return raid.raiders.findLast((raider) => raider.bot);
}

/** Puts a seated raider on a random free tile. */
export function spawn(raid: Raid, raider: Raider, { now, random }: Context): RaidEvent[] {
  // A team's pool can fill at any moment, so only a racer who needs gold may start on an exit.
  const mayStartOnExit = raid.options.mode === 'race' && raid.target > 0;
  const free = flood(raid, [raid.gate]).order.filter(
    (place) => !raiderAt(raid, place) && (mayStartOnExit || raid.tiles[place] !== EXIT),
  );
  const events = land(raid, raider, random.pick(free));
  beginStay(raider, now);
  raider.actedAt = now;
  if (raider.bot) raider.bot.dueAt = now + HEAD_START_MS + botDelayMs(raider.bot.level, random);
  if (raider.kind === 'program') {
    raid.hadProgram = true;
    const owner = raider.owner && raiderOf(raid, raider.owner.id);
    if (owner) owner.isHelped = true;
  }
  return events;
}

/** In the lobby, a bot gives up its seat to a person. */
function botToReplace(raid: Raid, player: Player): Raider | undefined {
  return raid.phase === 'lobby' && isPerson(player.id) ? newestBot(raid) : undefined;
}

export function whyNotJoin(raid: Raid, player: Player, owner: Player | undefined, now: number): Refusal | null {
  const seated = raiderOf(raid, player.id);
  if (seated) return { reason: seated.escapedAt === undefined ? 'alreadySeated' : 'alreadyOut' };
  const leaver = raid.leavers.find((each) => each.player.id === player.id);
  const waitMs = leaver ? leaver.leftAt + REJOIN_WAIT_MS - now : 0;
  if (waitMs > 0) return { reason: 'rejoinTooSoon', waitMs };
  if (raid.raiders.length >= raid.seats && !botToReplace(raid, player)) return { reason: 'full', seats: raid.seats };
  if (owner && raid.raiders.filter((raider) => raider.owner?.id === owner.id).length >= MAX_PROGRAMS_EACH) {
    return { reason: 'tooManyPrograms', limit: MAX_PROGRAMS_EACH };
  }
  return null;
}

export function join(raid: Raid, player: Player, owner: Player | undefined, context: Context): RaidEvent[] {
  const bot = raid.raiders.length >= raid.seats ? botToReplace(raid, player) : undefined;
  if (bot) unseat(raid, bot, context);
  const raider = seat(raid, player, isPerson(player.id) ? 'person' : 'program');
  if (owner && raider.kind === 'program') raider.owner = owner;
  return [eventOf('joined', raider), ...(raid.phase === 'raid' ? spawn(raid, raider, context) : [])];
}

export function unseat(raid: Raid, raider: Raider, context: Context): void {
  raid.raiders = raid.raiders.filter((other) => other !== raider);
  scatter(raid, raider, context.random);
}

export function leave(raid: Raid, raider: Raider, why: 'left' | 'idled', context: Context): RaidEvent[] {
  unseat(raid, raider, context);
  if (raid.phase === 'raid' && raider.kind === 'person') {
    const earlier = raid.leavers.find((leaver) => leaver.player.id === raider.player.id);
    if (earlier) earlier.leftAt = context.now;
    else raid.leavers.push({ player: raider.player, leftAt: context.now, isStarter: raider.isStarter });
    if (raid.leavers.length > MAX_LEAVERS) {
      const oldestLatecomer = raid.leavers.find((leaver) => !leaver.isStarter);
      raid.leavers = raid.leavers.filter((leaver) => leaver !== oldestLatecomer);
    }
  }
  return [eventOf(why, raider)];
}
