// What one person sees privately: their own scores, the way in, and the way out.
import { type Catalogue, wordsFor } from '../../../language/catalogues.ts';
import type { Panel } from '../../game.ts';
import { refuse } from '../../table/house.ts';
import { hasRoom } from '../../table/seating.ts';
import { isPresent, seatOf } from '../../table/seats.ts';
import { confirmLeaving, tableButtons } from '../../table/view.ts';
import { lines } from '../../words.ts';
import { house } from '../rules/play.ts';
import { ownRounds, standingsOf } from '../rules/scores.ts';
import { type Night, type NightTypes, nextRoundNumber } from '../rules/state.ts';
import { roundTextsOf, standingLine, titleAndColor } from './words.ts';

/** Above and below the viewer. */
const NEIGHBOURS = 2;

export const scoresPanel: Panel<NightTypes> = {
  view(night, viewer, context) {
    const t = wordsFor(context);
    const standings = standingsOf(night);
    const index = standings.findIndex(({ seat }) => seat.player.id === viewer.id);
    const from = Math.max(0, index - NEIGHBOURS);
    const rounds = ownRounds(night, viewer.id).map(({ gameId, place, points = 0 }) => {
      const { emoji, title: game } = roundTextsOf(t, context, gameId);
      return `${emoji} ${place ? t.night.own.round({ game, place, points }) : t.night.own.satOut({ game })}`;
    });
    const neighbours = standings.slice(from, from + 2 * NEIGHBOURS + 1).map((each) => standingLine(t, each));
    const own = index < 0 ? t.night.own.none() : lines(...rounds);
    return {
      ...titleAndColor(t),
      text: lines(...neighbours),
      callout: lines(own, `-# ${t.night.formula()}`),
      rows: [],
    };
  },
};

export const latecomerPanel: Panel<NightTypes> = {
  view(night, viewer, context) {
    const t = wordsFor(context);
    const round = nextRoundNumber(night);
    const seat = seatOf(night, viewer.id);
    const say = (text: string) => ({ ...titleAndColor(t), text, rows: [] });
    if (round === undefined) return say(t.night.late.lastRound());
    if (seat && isPresent(seat)) return say(t.night.late.seated({ round }));
    if (!seat && !hasRoom(house, night)) return say(t.night.late.full());
    return { ...say(t.night.late.invited({ round })), rows: [[tableButtons(t).join]] };
  },
};

export function farewell(t: Catalogue, night: Night, playerId: string): string {
  const isInRound = night.stage.is === 'round' && night.stage.playerIds.includes(playerId);
  if (night.end) return t.night.leaving.doneLast();
  if (!night.hasBegun) return t.night.leaving.doneInLobby();
  return isInRound ? t.night.leaving.doneInRound() : t.night.leaving.done();
}

export const leavePanel: Panel<NightTypes> = {
  view(night, viewer, context) {
    const t = wordsFor(context);
    if (!seatOf(night, viewer.id)) return { ...titleAndColor(t), text: farewell(t, night, viewer.id), rows: [] };
    if (night.end) return refuse('over');
    const isLast = night.seats.every(({ player, hasLeft }) => hasLeft || player.id === viewer.id);
    return { ...titleAndColor(t), text: t.night.leaving[isLast ? 'askLast' : 'ask'](), rows: confirmLeaving(t) };
  },
};
