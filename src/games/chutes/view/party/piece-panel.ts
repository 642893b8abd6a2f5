// A private look at one's own piece. It has the two buttons too, and follows the rounds that are played from it.

import { type Catalogue, wordsFor } from '../../../../language/catalogues.ts';
import type { Panel } from '../../../game.ts';
import { placeIn, placeMark } from '../../../placing.ts';
import { refuse } from '../../../table/house.ts';
import { isAway, leaverOf, MISSES_UNTIL_AWAY, seatOf } from '../../../table/seats.ts';
import { lines } from '../../../words.ts';
import { moveOf, prospectsFrom } from '../../picture/party/outlook.ts';
import { partyPicture } from '../../picture/party/picture.ts';
import { TOKENS } from '../../picture/tokens.ts';
import { SPINS_OF } from '../../rules/party/best-play.ts';
import { refuseLatecomer } from '../../rules/party/house.ts';
import { hasFinished, lastRound, partyOrder } from '../../rules/party/standing.ts';
import { CHOICES, type Race, type Racer } from '../../rules/state.ts';
import { TRACKS } from '../../rules/track.ts';
import type { ChutesTypes } from '../../rules/types.ts';
import { askToLeave, choiceButtons } from '../controls.ts';
import { COLOR } from '../look.ts';
import { tellEvent } from '../moves.ts';
import { showChance } from '../seats.ts';
import { roundDeadline, roundPrompt } from './board.ts';
import { chancesOf } from './seats.ts';

/** Where each choice can lead, without a hint of which is better. */
function outlook(t: Catalogue, race: Race, seat: Racer): string[] {
  const squares = prospectsFrom(TRACKS[race.board], seat.square).map(({ landing, to }) =>
    t.chutes.prospect[landing]({ to }),
  );
  return CHOICES.map((choice) =>
    t.chutes.piece[choice]({ squares: SPINS_OF[choice].map((spin) => squares[spin - 1]).join(' · ') }),
  );
}

function result(t: Catalogue, race: Race, seat: Racer): string {
  const place = race.end && race.end !== 'played' ? undefined : placeIn(partyOrder(race), seat);
  if (!place) return t.common.gameOver();
  return t.chutes.piece[race.end ? 'placed' : 'finished']({ place: placeMark(place) });
}

export const piecePanel: Panel<ChutesTypes> = {
  view(race, viewer, context) {
    const t = wordsFor(context);
    const words = t.chutes.piece;
    const seat = seatOf(race, viewer.id);
    if (leaverOf(race, viewer.id)) return refuse('hasLeft');
    if (!race.isParty || !race.hasBegun) return refuse(race.end ? 'over' : 'notStarted');
    if (!seat) return race.end ? refuse('over') : refuseLatecomer(race);
    const token = `${TOKENS[seat.token].emoji} ${t.chutes.token[seat.token]()}`;
    const page = { title: words.title({ token, square: seat.square }), color: COLOR };
    const move = moveOf(race, seat);
    const news = move && tellEvent(t, race, move);
    if (race.end || (hasFinished(race, seat) && !isAway(seat))) {
      return { ...page, text: lines(news, result(t, race, seat)), rows: [] };
    }
    const chance = lastRound(race) === undefined ? chancesOf(race).get(seat) : undefined;
    return {
      ...page,
      text: lines(news, chance !== undefined && `-# ${words.chance({ chance: showChance(t, chance) })}`),
      callout: lines(
        ...outlook(t, race, seat),
        seat.choice ? words.chosen({ choice: seat.choice, round: race.round }) : roundPrompt(t, race),
        roundDeadline(t, race, context),
      ),
      picture: partyPicture(t, race, [seat]),
      rows: [[...choiceButtons(t, race), askToLeave(t)]],
    };
  },
  // Someone who is away comes back by any press.
  admits: (race, viewer, action) =>
    action.do !== 'choose' ||
    action.round === race.round ||
    race.seats.some((seat) => seat.player.id === viewer.id && isAway(seat)),
  // It falls when a round is played with the viewer's choice or without one, so a missed round leaves no stale panel.
  keptPresses(race, viewer) {
    const seat = seatOf(race, viewer.id);
    return seat ? MISSES_UNTIL_AWAY - seat.misses + Number(seat.choice !== undefined) : 0;
  },
};
