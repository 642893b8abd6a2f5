// Who is in the raid, and who leads it.
import type { Catalogue } from '../../../language/catalogues.ts';
import { isHuman, seated } from '../../table/seats.ts';
import { MONSTER_EMOJI, SAFE_EMOJI } from '../picture/figures.ts';
import { COIN } from '../rules/grid.ts';
import type { KnownRaid } from '../rules/sight.ts';
import type { Raider } from '../rules/state.ts';
import { ARROWS } from './pad.ts';
import { nameOf, SHORT_NAME_LENGTH } from './words.ts';

const LEADERS_SHOWN = 5;

/** Lists everyone, so that each can learn their token before the start. A large group is listed on one line. */
export function lobbyRoster(t: Catalogue, raid: KnownRaid): string {
  return raid.seats.map((raider) => nameOf(t, raider)).join(raid.seats.length > LEADERS_SHOWN ? ' ' : '\n');
}

/** One over the limit is listed too, since "and 1 more" would take a line anyway. */
function areAllShown(party: readonly Raider[]): boolean {
  return party.length <= LEADERS_SHOWN + 1;
}

/** Every person's token, if the leaders do not list them all. The order is fixed, so that each stays easy to find. */
export function whoIsWho(t: Catalogue, raid: KnownRaid): string[] {
  const party = seated(raid);
  const names = party.filter(isHuman).map((raider) => nameOf(t, raider, SHORT_NAME_LENGTH));
  return areAllShown(party) || names.length === 0 ? [] : [`-# ${names.join(' ')}`];
}

/** Names the viewer. In a race it adds their place by gold, once anyone has some. */
export function youAre(t: Catalogue, raid: KnownRaid, viewer: Raider): string {
  const [party, who] = [seated(raid), nameOf(t, viewer)];
  if (raid.options.mode !== 'race' || party.length < 2 || party.every(({ gold }) => gold === 0))
    return t.dungeon.controller.you({ who });
  const place = 1 + party.filter(({ gold }) => gold > viewer.gold).length;
  return t.dungeon.controller.youPlaced({ who, place: t.table.ownPlace({ place, count: party.length }) });
}

export function queuedArrows({ queued }: Raider): string {
  return queued.map((to) => ARROWS[to]).join('');
}

function noteOn(t: Catalogue, raid: KnownRaid, raider: Raider, now: number): string | undefined {
  const { note } = t.dungeon;
  if (raider.escapedAt !== undefined) return note.out();
  if (raider.queued.length > 0) return note.kept({ arrows: queuedArrows(raider) });
  if (!raider.bot && raid.options.classic && raid.tiles[raider.at] === COIN) return note.onCoin();
  if (!raider.bot && raider.mishap && raider.mishap !== 'movedAside') return note[raider.mishap]();
  if (raider.safeUntil > now) return `${SAFE_EMOJI} ${note.safe()}`;
  if (raid.options.mode === 'race' && raid.target > 0 && raider.gold >= raid.target) return note.needsExit();
  return raid.monster?.preyId === raider.player.id ? `${MONSTER_EMOJI} ${note.hunted()}` : undefined;
}

function lineOf(t: Catalogue, raid: KnownRaid, raider: Raider, now: number): string {
  const { target } = raid;
  const purse = t.dungeon.purse[raid.options.mode === 'race' && target > 0 ? 'outOf' : 'plain'];
  const line = purse({ who: nameOf(t, raider), gold: raider.gold, target });
  const note = noteOn(t, raid, raider, now);
  return note ? `${line} · ${note}` : line;
}

/** The richest first, and people before bots who have as much. */
function byGold(raid: KnownRaid): Raider[] {
  return seated(raid).sort((a, b) => b.gold - a.gold || Number(isHuman(b)) - Number(isHuman(a)));
}

/** For someone who plays from Look, and so cannot see the board's roster. */
export function closestRival(t: Catalogue, raid: KnownRaid, viewer: Raider, now: number): string | undefined {
  const rival = raid.options.mode === 'race' && byGold(raid).find((other) => other !== viewer && other.gold > 0);
  return rival ? t.dungeon.controller.rival({ purse: lineOf(t, raid, rival, now) }) : undefined;
}

export function leaders(t: Catalogue, raid: KnownRaid, now: number): string[] {
  const party = byGold(raid);
  const shown = areAllShown(party) ? party : party.slice(0, LEADERS_SHOWN);
  const lines = shown.map((raider) => lineOf(t, raid, raider, now));
  return shown === party ? lines : [...lines, `-# ${t.dungeon.others({ count: party.length - shown.length })}`];
}
