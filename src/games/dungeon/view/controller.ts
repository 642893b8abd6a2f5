// What one player sees in private: the Look panel with its arrows, the whole map, and the answers to `/dungeon id` and
// `/dungeon hello`.
import { type Catalogue, wordsFor } from '../../../language/catalogues.ts';
import type { Panel, Refused, ViewContext } from '../../game.ts';
import type { Player } from '../../player.ts';
import { tookPart } from '../../table/results.ts';
import { leaverOf, seated, seatOf } from '../../table/seats.ts';
import type { Button, View } from '../../view.ts';
import { lines } from '../../words.ts';
import { closeUp } from '../picture/close-up.ts';
import { pictureOf } from '../picture/picture.ts';
import { bearing, tallTextBoard } from '../picture/text-board.ts';
import { flood } from '../rules/flood.ts';
import { COIN, EXIT } from '../rules/grid.ts';
import type { DungeonTypes } from '../rules/play.ts';
import { goldNeeded, isInside } from '../rules/queries.ts';
import { type KnownRaid, knownRaid } from '../rules/sight.ts';
import type { Action, Raider, Refusal } from '../rules/state.ts';
import { view as board, LIVE_COLOR } from './board.ts';
import { deadlineOf, goalOf, monsterStatus } from './callout.ts';
import { ownPlace } from './finish.ts';
import { idlingNote, outsideNote, waitToJoinMs } from './leaving.ts';
import { pad } from './pad.ts';
import { closestRival, queuedArrows, youAre } from './roster.ts';
import { mapHeading, nameOf } from './words.ts';

function adviceFor(t: Catalogue, raid: KnownRaid, raider: Raider): string {
  const { advice } = t.dungeon;
  if (raider.queued.length > 0) return advice.kept({ arrows: queuedArrows(raider) });
  const needsGold = goldNeeded(raid, raider) > 0;
  if (needsGold && raid.tiles[raider.at] === COIN) return raid.options.classic ? advice.onCoin() : advice.runOffCoin();
  if (needsGold && raid.tiles[raider.at] === EXIT) return advice.onExit();
  const wanted = needsGold ? COIN : EXIT;
  const nearest = flood(raid, [raider.at]).find((cell) => raid.tiles[cell] === wanted && cell !== raider.at);
  if (nearest === undefined) return needsGold ? advice.noCoin() : advice.noExit();
  return advice[needsGold ? 'nearestCoin' : 'nearestExit']({ where: bearing(t, raid, raider.at, nearest) });
}

function goldLine(t: Catalogue, raid: KnownRaid, raider: Raider): string {
  const needed = goldNeeded(raid, raider);
  return t.dungeon.holding[needed > 0 ? raid.options.mode : 'enough']({ gold: raider.gold, needed });
}

function lookButton(t: Catalogue): Button<Action> {
  return { label: t.dungeon.button.look(), intent: { act: { do: 'look' } } };
}

export function controller(raid: KnownRaid, viewer: Player, context: ViewContext): View<Action> | Refused<Refusal> {
  const t = wordsFor(context);
  if (raid.end) {
    const finish = board(raid, context);
    // Other heats may still be playing, and Look shows how they stand.
    const rows = raid.options.isHeat ? [[lookButton(t)]] : finish.rows;
    const endedByLeaving = raid.end === 'walkover' || raid.end === 'abandoned';
    const own = endedByLeaving ? idlingNote(t, raid, viewer.id) : ownPlace(t, raid, viewer.id);
    return { ...finish, callout: lines(finish.callout, own), rows };
  }
  if (!raid.hasBegun) return { refusal: { why: 'notStarted' } };
  const words = t.dungeon.controller;
  const card = { title: t.dungeon.title(), color: LIVE_COLOR };
  const raider = seatOf(raid, viewer.id);
  if (!raider && raid.options.isHeat && !leaverOf(raid, viewer.id)) return { refusal: { why: 'tooLate' } };
  if (!raider) return { ...card, ...outsideNote(t, raid, viewer.id, context) };
  const who = nameOf(t, raider);
  if (!isInside(raider)) {
    const rows = [[lookButton(t)]];
    return { ...card, text: '', callout: words.out({ who }), picture: pictureOf(raid, t, context.now), rows };
  }
  const deadline = deadlineOf(t, raid, context);
  const paused = context.paused ? words[tookPart(raider) ? 'paused' : 'pausedUntilStep']() : undefined;
  return {
    ...card,
    text: lines(
      `-# ${words.still()}`,
      deadline.callout ?? (deadline.aside && `-# ${deadline.aside}`),
      closestRival(t, raid, raider, context.now),
    ),
    callout: lines(
      youAre(t, raid, raider),
      goldLine(t, raid, raider),
      paused ?? monsterStatus(t, raid, context.now, raider),
      [raider.mishap && t.dungeon.advice[raider.mishap](), adviceFor(t, raid, raider)].filter(Boolean).join(' '),
    ),
    picture: closeUp(raid, raider, t, context.now),
    rows: pad(t, raid.options, lookButton(t).intent),
  };
}

export const lookPanel: Panel<DungeonTypes> = {
  onOpen: { do: 'look' },
  view: (raid, viewer, context) => controller(knownRaid(raid), viewer, context),
  // An arrow on an old panel would seat again someone who does not yet know that they were removed.
  admits(raid, viewer, action, context) {
    const raider = seatOf(raid, viewer.id);
    return raider ? isInside(raider) : action.do === 'join' && waitToJoinMs(raid, viewer.id, context) === 0;
  },
  // Besides each early press, the panel is redrawn when its owner is out of the raid, and when the raid ends.
  pendingUpdates(raid, viewer) {
    const raider = seatOf(raid, viewer.id);
    if (raider && isInside(raider)) return raider.queued.length + 2;
    return raider || leaverOf(raid, viewer.id) ? 1 : 0;
  },
};

/** The known map with every raider on it. */
export const mapPanel: Panel<DungeonTypes> = {
  view(whole, viewer, context) {
    if (!whole.hasBegun) return { refusal: { why: 'notStarted' } };
    const [raid, t] = [knownRaid(whole), wordsFor(context)];
    const names = seated(raid).map((raider) => nameOf(t, raider));
    const text = lines(mapHeading(t, raid), goalOf(t, raid), names.join(' · '));
    const picture = { ...pictureOf(raid, t, context.now), text: () => tallTextBoard(raid, t, seatOf(raid, viewer.id)) };
    return { title: t.dungeon.title(), color: LIVE_COLOR, text, picture, rows: [] };
  },
};

export function whoYouAre(t: Catalogue, raid: KnownRaid, playerId: string): string {
  const raider = seatOf(raid, playerId);
  return raider ? t.dungeon.whoYouAre({ who: nameOf(t, raider), seat: raider.seat }) : t.dungeon.refusal.notSeated();
}

export function whatYouNeed(t: Catalogue, raid: KnownRaid, playerId: string): string {
  const { refusal } = t.dungeon;
  const raider = seatOf(raid, playerId);
  if (!raider) return refusal.notSeated();
  if (!raid.hasBegun) return refusal.notStarted();
  return isInside(raider) ? goldLine(t, raid, raider) : refusal.alreadyOut();
}
