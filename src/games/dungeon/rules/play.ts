// What a person, a bot or a program may do.
import type { CloseReason, Context, Step } from '../../game.ts';
import { isPerson, type Player } from '../../player.ts';
import { takeCoin } from './coins.ts';
import { COIN } from './grid.ts';
import { begin, finish, settle } from './phases.ts';
import { join, leave, newestBot, seatBot, unseat, whyNotJoin } from './seats.ts';
import { type Action, eventOf, type Raid, type RaidEvent, type Raider, type Refusal, raiderOf } from './state.ts';
import { speedWaitMs, spendStep, suffer, walk } from './walking.ts';

type Attempt = RaidEvent[] | Refusal;

function arrange(raid: Raid, what: 'start' | 'addBot' | 'removeBot', context: Context): Attempt {
  if (raid.phase !== 'lobby') return { reason: 'alreadyBegun' };
  if (what === 'start') return begin(raid, context);
  const bot = newestBot(raid);
  if (what === 'addBot' && raid.raiders.length >= raid.seats) return { reason: 'full', seats: raid.seats };
  if (what === 'addBot') return [eventOf('joined', seatBot(raid))];
  return bot ? leave(raid, bot, 'left', context) : { reason: 'noBots' };
}

/** A bump and an empty-handed pickup are accepted, as mishaps: they show on the board, and show that one is awake. */
function play(raid: Raid, raider: Raider, action: Action, now: number): Attempt {
  if (raid.phase === 'lobby') return { reason: 'notBegun' };
  if (action.do === 'pickup' && raid.tiles[raider.at] === COIN) {
    raider.actedAt = now;
    delete raider.mishap;
    return takeCoin(raid, raider);
  }
  const waitMs = speedWaitMs(raider, now);
  if (waitMs > 0) return { reason: 'tooFast', waitMs };
  spendStep(raider, now);
  raider.actedAt = now;
  return action.do === 'move' ? walk(raid, raider, action.to, now) : [suffer(raider, 'foundNothing')];
}

function attempt(raid: Raid, player: Player, action: Action, context: Context): Attempt {
  if (action.do === 'look') return { reason: 'onlyLooking' };
  if (raid.phase === 'over') return { reason: 'over' };
  const raider = raiderOf(raid, player.id);
  // A direction seats a person, who then sees where they are before taking a step. A program has to ask.
  if (action.do === 'join' || (action.do === 'move' && !raider && isPerson(player.id))) {
    const owner = action.do === 'join' ? action.owner : undefined;
    return whyNotJoin(raid, player, owner, context.now) ?? join(raid, player, owner, context);
  }
  if (!raider) return { reason: 'notSeated' };
  if (raider.escapedAt !== undefined) return { reason: 'alreadyOut' };
  if (action.do === 'leave') return leave(raid, raider, 'left', context);
  if (action.do === 'move' || action.do === 'pickup') return play(raid, raider, action, context.now);
  return arrange(raid, action.do, context);
}

export function act(raid: Raid, player: Player, action: Action, context: Context): Step<RaidEvent, Refusal> {
  const result = attempt(raid, player, action, context);
  return Array.isArray(result) ? { events: settle(raid, result, context) } : { refusal: result };
}

export function close(raid: Raid, reason: CloseReason): void {
  finish(raid, reason);
}

/** Takes out a person and their programs. */
export function dismiss(raid: Raid, playerId: string, context: Context): void {
  const theirs = raid.raiders.filter((raider) => raider.player.id === playerId || raider.owner?.id === playerId);
  for (const raider of theirs) unseat(raid, raider, context);
  raid.leavers = raid.leavers.filter((leaver) => leaver.player.id !== playerId);
  raid.log = raid.log.filter((event) => !('who' in event) || (event.who.owner ?? event.who.player).id !== playerId);
  settle(raid, [], context);
}
