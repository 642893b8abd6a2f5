// A raid's names, events and refusals, in the reader's words.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Player } from '../../player.ts';
import { isCpu } from '../../table/seats.ts';
import { explainAtTable } from '../../table/view.ts';
import { nameIn, plain, tidy } from '../../words.ts';
import { MAX_MAP_NAME_LENGTH } from '../maps/parse.ts';
import type { MapName } from '../rules/map.ts';
import { isProgram } from '../rules/queries.ts';
import type { KnownRaid } from '../rules/sight.ts';
import type { RaidEvent, RaiderRef, Refusal } from '../rules/state.ts';
import { tokenOf } from '../rules/tokens.ts';

/** Short enough that a full party's, each character escaped, fit a board. */
const NAME_LENGTH = 20;
/** For lines with several names. */
export const SHORT_NAME_LENGTH = 12;
/** Discord's longest name, for the winner. */
export const WHOLE_NAME_LENGTH = 32;

export function creatureOf(t: Catalogue, raider: RaiderRef): string {
  return t.dungeon.creature[tokenOf(raider).creature]();
}

/** What is kept of the name that a program asks for. */
export function programName(asked: string): string {
  return tidy(asked, NAME_LENGTH);
}

/** A program and its owner share the room of one name. */
export function bareName(
  t: Catalogue,
  raider: RaiderRef,
  show: (player: Player, maxLength: number) => string,
  maxLength: number = WHOLE_NAME_LENGTH,
): string {
  const { player, owner } = raider;
  if (isCpu(raider)) return t.dungeon.bot({ creature: creatureOf(t, raider) });
  if (!owner) return isProgram(raider) ? t.dungeon.program() : show(player, maxLength);
  if (!player.name) return t.dungeon.ownedProgram({ owner: show(owner, maxLength) });
  return t.dungeon.namedProgram({ name: show(player, maxLength / 2), owner: show(owner, maxLength / 2) });
}

export function nameOf(t: Catalogue, raider: RaiderRef, maxLength: number = NAME_LENGTH): string {
  return `${tokenOf(raider).emoji} **${bareName(t, raider, (player, room) => nameIn(t, player, room), maxLength)}**`;
}

/** As text, not markdown. */
export function mapTitle(t: Catalogue, name: MapName): string {
  if (typeof name === 'string') return name || t.dungeonMaps.nameless();
  return 'shipped' in name ? t.dungeonMaps.shipped[name.shipped]() : t.dungeonMaps.generated(name);
}

export function mapHeading(t: Catalogue, { name, options }: KnownRaid): string {
  return `**${name === null ? t.dungeonMaps.fresh[options.size]() : plain(mapTitle(t, name), MAX_MAP_NAME_LENGTH)}**`;
}

export function showDuration(t: Catalogue, ms: number): string {
  const seconds = Math.round(ms / 1000);
  return t.dungeon.duration({ minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}

export function paragraphs(...parts: string[][]): string {
  return parts
    .filter((part) => part.length > 0)
    .map((part) => part.join('\n'))
    .join('\n\n');
}

export function describeEvent(t: Catalogue, event: RaidEvent): string {
  if (!('who' in event)) return t.dungeon.news[event.kind]();
  return t.dungeon.deed[event.kind]({ who: nameOf(t, event.who), gold: event.gold });
}

export function explain(refusal: Refusal, t: Catalogue): string | null {
  const words = t.dungeon.refusal;
  switch (refusal.why) {
    case 'tooFast':
    case 'onlyLooking':
    case 'cannotName':
      return null;
    case 'over':
    case 'notStarted':
    case 'started':
    case 'seated':
    case 'alreadyOut':
    case 'noBots':
      return words[refusal.why]();
    case 'joinFirst':
      return words.notSeated();
    case 'full':
      return words.full(refusal);
    case 'tooManyPrograms':
      return words.tooManyPrograms(refusal);
    default:
      return explainAtTable(refusal, t);
  }
}
