// The lines that say what to do now, what the monster is up to, and how long is left.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { ViewContext } from '../../game.ts';
import { lengthOfTime } from '../../words.ts';
import { MONSTER_EMOJI, SAFE_EMOJI } from '../picture/figures.ts';
import { WAKES_AFTER_MS } from '../rules/monster.ts';
import { MIN_LARGE_RAID } from '../rules/plans.ts';
import { goldNeeded, inside, pooledGold } from '../rules/queries.ts';
import type { KnownRaid } from '../rules/sight.ts';
import type { Raider } from '../rules/state.ts';
import { nameOf } from './words.ts';

/** A race's limit only ends a stalemate, so it is small print until it is this near. */
const URGENT_MS = 60_000;

export function goalOf(t: Catalogue, raid: KnownRaid): string {
  const { goal } = t.dungeon;
  const { target } = raid;
  if (raid.options.mode === 'team') {
    return goldNeeded(raid, { gold: 0 }) === 0 ? goal.exitsOpen() : goal.team({ gold: pooledGold(raid), target });
  }
  const ready = target > 0 ? inside(raid).filter(({ gold }) => gold >= target) : [];
  const [first] = ready;
  return first ? goal.ready({ who: nameOf(t, first), count: ready.length }) : goal.race({ target });
}

/** Exact, since rounding up would promise a team time that it does not have. */
function timeLeft(t: Catalogue, ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  if (seconds <= 90 || seconds % 60 === 0) return lengthOfTime(t, seconds * 1000);
  return t.dungeon.minutesAndSeconds({ minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}

/** The deadline, as `callout` if it is urgent and otherwise as `aside`, which is small print. */
export function deadlineOf(t: Catalogue, raid: KnownRaid, context: ViewContext): { callout?: string; aside?: string } {
  const { endsAt, options } = raid;
  if (endsAt === null) return {};
  const { deadline } = t.dungeon;
  const time = timeLeft(t, endsAt - context.now);
  const line = deadline[context.paused ? 'paused' : options.mode]({ time });
  return options.mode === 'team' || endsAt - context.now <= URGENT_MS ? { callout: line } : { aside: line };
}

/** In a large raid's first seconds, tells players how to find their token. */
export function findYourself(t: Catalogue, raid: KnownRaid, now: number): string | undefined {
  const isEarly = now - raid.beganAt < WAKES_AFTER_MS;
  return isEarly && inside(raid).length >= MIN_LARGE_RAID ? `🔎 ${t.dungeon.findYourself()}` : undefined;
}

/** What the monster is doing. With a `viewer`, the text addresses them. */
export function monsterStatus(t: Catalogue, raid: KnownRaid, now: number, viewer?: Raider): string | undefined {
  const { monster } = raid;
  if (!monster) return undefined;
  const words = t.dungeon.monster;
  const until = (time: number): { wait: string } => ({ wait: lengthOfTime(t, Math.max(1, time - now)) });
  if (!monster.isAwake) return `💤 ${words.asleep(until(monster.wakesAt))}`;
  if (viewer && viewer.safeUntil > now) return `${SAFE_EMOJI} ${words.youAreSafe(until(viewer.safeUntil))}`;
  const isCalm = monster.calmUntil > now;
  if (viewer?.warnedAt !== undefined && viewer.gold > 0 && !isCalm) return `${MONSTER_EMOJI} ${words.close()}`;
  const party = inside(raid);
  const prey = party.find(({ player, safeUntil }) => player.id === monster.preyId && safeUntil <= now);
  // There is one line for this, so it goes to a person before a bot.
  const caught = party.find(({ bot, safeUntil }) => safeUntil > now && (!prey || (prey.bot && !bot)));
  if (caught) return `${SAFE_EMOJI} ${words.safe({ who: nameOf(t, caught), ...until(caught.safeUntil) })}`;
  if (!prey) return `${MONSTER_EMOJI} ${isCalm ? words.resting(until(monster.calmUntil)) : words.waiting()}`;
  return `${MONSTER_EMOJI} ${prey === viewer ? words.huntsYou() : words.hunts({ who: nameOf(t, prey) })}`;
}
