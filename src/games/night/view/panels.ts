// What one person sees privately: where they stand, the way in, and the way out.
import { type Catalogue, wordsFor } from '../../../language/catalogues.ts';
import type { Panel } from '../../game.ts';
import { standingsPage } from '../../standings.ts';
import { refuse } from '../../table/house.ts';
import { mustQueue, placeInQueue } from '../../table/seating.ts';
import { isPresent, seatOf } from '../../table/seats.ts';
import { confirmLeaving, tableButtons } from '../../table/view.ts';
import { lines } from '../../words.ts';
import { house, isTakingPart } from '../rules/play.ts';
import { liveRound } from '../rules/rounds.ts';
import { ownRounds, type Standing, standingsOf } from '../rules/scores.ts';
import { isInRound, type Night, type NightTypes, nextRoundNumber } from '../rules/state.ts';
import { teamOf, teamStandingsOf } from '../rules/teams.ts';
import { heatLines, roundTextsOf, standingLine, teamName, titleAndColor } from './words.ts';

function placeLine(t: Catalogue, standings: Standing[], playerId: string): string | undefined {
  const own = standings.find(({ seat }) => seat.player.id === playerId);
  const place = own && t.table.ownPlace({ place: own.place, count: standings.length });
  return own && place && t.night.own.place({ place, points: own.points });
}

function ownTeamLine(t: Catalogue, night: Night, playerId: string): string | undefined {
  const teams = teamStandingsOf(night);
  const own = teams.find(({ team }) => team === teamOf(night, playerId));
  if (!own) return undefined;
  const team = teamName(t, own.team);
  if (own.points === 0) return t.night.own.team({ team });
  return t.night.own.teamPlaced({ team, place: t.table.ownPlace({ place: own.place, count: teams.length }) });
}

/** What stands between this person and the next round, if anything does. */
function seatLine(t: Catalogue, night: Night, playerId: string): string | undefined {
  if (nextRoundNumber(night) === undefined) return undefined;
  const [seat, place] = [seatOf(night, playerId), placeInQueue(night, playerId)];
  if (night.removedIds.includes(playerId)) return t.night.refusal.removed();
  if (place > 0) return t.table.refusal.queued({ place });
  if (seat && isPresent(seat)) return undefined;
  return mustQueue(house, night) ? t.night.full() : t.night.own.notIn();
}

export function standingOf(night: Night, playerId: string, t: Catalogue, roundId: number): string | undefined {
  if (liveRound(night).includes(roundId))
    return lines(t.night.own.heatsOn(), ...heatLines(t, night).map((line) => `-# ${line}`));
  return lines(
    placeLine(t, standingsOf(night), playerId),
    ownTeamLine(t, night, playerId),
    seatLine(t, night, playerId),
  );
}

export const scoresPanel: Panel<NightTypes> = {
  view(night, viewer, context) {
    const t = wordsFor(context);
    const standings = standingsOf(night);
    const ownIndex = standings.findIndex(({ seat }) => seat.player.id === viewer.id);
    const rounds = ownRounds(night, viewer.id).map(({ gameId, isInHeats, place, points = 0 }) => {
      const { emoji, title: game } = roundTextsOf(t, context, gameId);
      if (!place) return `${emoji} ${t.night.own.satOut({ game })}`;
      // Where many share a place, the place alone does not explain the points.
      return `${emoji} ${t.night.own[isInHeats ? 'heat' : 'round']({ game, place, points, beaten: points - 1 })}`;
    });
    const paging = { panel: 'scores', ownIndex, page: context.page };
    return {
      ...titleAndColor(t),
      ...standingsPage(
        t,
        standings.map((each) => standingLine(t, night, each)),
        paging,
      ),
      callout: lines(
        ...(ownIndex < 0 ? [t.night.own.none()] : rounds.map((line) => `-# ${line}`)),
        placeLine(t, standings, viewer.id),
        ownTeamLine(t, night, viewer.id),
        seatLine(t, night, viewer.id),
      ),
    };
  },
};

export const latecomerPanel: Panel<NightTypes> = {
  view(night, viewer, context) {
    const t = wordsFor(context);
    const round = nextRoundNumber(night);
    const [seat, place] = [seatOf(night, viewer.id), placeInQueue(night, viewer.id)];
    const say = (text: string) => ({ ...titleAndColor(t), text, rows: [] });
    if (night.removedIds.includes(viewer.id)) return say(t.night.refusal.removed());
    if (round === undefined) return say(t.night.late.lastRound());
    if (place > 0) return say(t.table.refusal.queued({ place }));
    const hasLeftRound = isInRound(night, viewer.id) && seat?.misses !== 0;
    const holdsSeat = seat !== undefined && isPresent(seat);
    if (holdsSeat && !hasLeftRound) return say(t.night.late.seated({ round }));
    const mustWait = !holdsSeat && mustQueue(house, night);
    return { ...say(mustWait ? t.night.full() : t.night.late.invited({ round })), rows: [[tableButtons(t).join]] };
  },
};

export function costOfLeavingRound(night: Night, playerId: string, t: Catalogue): string {
  // Pressing Join during the round clears the miss, and someone who has left the night has no seat.
  const sitsOut = nextRoundNumber(night) !== undefined && (seatOf(night, playerId)?.misses ?? 0) > 0;
  return lines(t.night.leaving.roundUnpaid(), sitsOut && t.night.leaving.sitsOut());
}

function wayBack(t: Catalogue, night: Night, playerId: string): string | false {
  return nextRoundNumber(night) !== undefined && !night.removedIds.includes(playerId) && t.night.leaving.wayBack();
}

export function farewell(t: Catalogue, night: Night, playerId: string): string {
  if (night.end) return t.night.leaving.doneLast();
  if (!night.hasBegun) return t.night.leaving.doneInLobby();
  return lines(t.night.leaving[isInRound(night, playerId) ? 'doneInRound' : 'done'](), wayBack(t, night, playerId));
}

export const leavePanel: Panel<NightTypes> = {
  view(night, viewer, context) {
    const t = wordsFor(context);
    if (!isTakingPart(night, viewer.id)) return { ...titleAndColor(t), text: farewell(t, night, viewer.id), rows: [] };
    if (night.end) return refuse('over');
    const isLast = night.seats.every(({ player, hasLeft }) => hasLeft || player.id === viewer.id);
    const question = !seatOf(night, viewer.id) ? 'askQueued' : isLast ? 'askLast' : 'ask';
    const text = lines(t.night.leaving[question](), question === 'ask' && wayBack(t, night, viewer.id));
    return { ...titleAndColor(t), text, rows: confirmLeaving(t) };
  },
};
