// A raid's events and refusals, in English.
import { counted, plain, showName } from '../../words.ts';
import { MAX_MAP_NAME_LENGTH } from '../maps/parse.ts';
import type { Badge, Mishap, Raid, RaidEvent, Refusal } from '../rules/state.ts';
import { tokenOf } from '../rules/tokens.ts';

/** Short enough that twenty of them, each character escaped, fit a board. */
const NAME_LENGTH = 20;

export function nameOf(badge: Badge): string {
  const name = badge.owner ? `${showName(badge.owner, NAME_LENGTH)}'s bot` : showName(badge.player, NAME_LENGTH);
  return `${tokenOf(badge).emoji} **${name}**`;
}

export function mapName(raid: Raid): string {
  return raid.name ? plain(raid.name, MAX_MAP_NAME_LENGTH) : `A fresh ${raid.options.size} dungeon`;
}

export function showDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const MISHAP_WORDS: Record<Mishap, string> = {
  hitWall: 'bumped into a wall',
  hitRaider: 'bumped into someone',
  foundNothing: 'found nothing to pick up',
  movedAside: 'got moved aside for blocking the way',
};

const NEWS = {
  began: 'The gate slams shut. The raid is on!',
  coinAppeared: 'Something glints in the dark: more gold has appeared.',
  exitsOpened: '**That is all the gold you need. Run for an exit!**',
  ended: 'The raid is over.',
};

export function tell(event: RaidEvent): string {
  if (!('who' in event)) return NEWS[event.kind];
  const dropping = event.gold > 0 ? `, dropping ${counted(event.gold, 'coin')}` : '';
  const deeds = {
    ...MISHAP_WORDS,
    joined: 'joined',
    moved: 'took a step',
    pickedUp: `picked up a coin, and has ${event.gold}`,
    escaped: 'got out',
    left: `left${dropping}`,
    idled: `dozed off and was carried out${dropping}`,
  };
  return `${nameOf(event.who)} ${deeds[event.kind]}.`;
}

export function explain(refusal: Refusal): string | null {
  switch (refusal.reason) {
    case 'tooFast':
    case 'onlyLooking':
      return null;
    case 'over':
      return 'This raid is over. Press **Rematch**, or use `/dungeon start`.';
    case 'notBegun':
      return 'The raid has not begun. Anyone in the party can press **Start**.';
    case 'alreadyBegun':
      return 'The raid has already begun.';
    case 'notSeated':
      return 'You are not in this raid. Press **Join** first.';
    case 'alreadySeated':
      return 'You are already in this raid.';
    case 'alreadyOut':
      return 'You are safely out. The raid ends when the others are too.';
    case 'noBots':
      return 'There is no bot to remove.';
    case 'full':
      return `This dungeon is full: it has room for ${counted(refusal.seats, 'raider')}.`;
    case 'tooManyPrograms':
      return `One person may bring at most ${refusal.limit} programs to a raid.`;
    case 'rejoinTooSoon':
      return `You only just left. You can rejoin in ${counted(Math.ceil(refusal.waitMs / 1000), 'second')}.`;
  }
}
