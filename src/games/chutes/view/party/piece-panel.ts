// A party player's private panel: their piece and the two choice buttons. It is redrawn after each round.
import { type Catalogue, wordsFor } from '../../../../language/catalogues.ts';
import type { Panel } from '../../../game.ts';
import { placeIn, placeMark } from '../../../placing.ts';
import { refuse } from '../../../table/house.ts';
import { isAway, leaverOf, MISSES_UNTIL_AWAY, seatOf } from '../../../table/seats.ts';
import { lines } from '../../../words.ts';
import { moveOf, spinOutcomesFrom } from '../../picture/party/cards.ts';
import { partyPicture } from '../../picture/party/picture.ts';
import { TOKENS } from '../../picture/tokens.ts';
import { refuseLatecomer } from '../../rules/party/house.ts';
import { SPINS_OF } from '../../rules/party/odds.ts';
import { hasFinished, lastRound, partyOrder } from '../../rules/party/standing.ts';
import { CHOICES, type ChutesSeat, type ChutesTable, type ChutesTypes } from '../../rules/state.ts';
import { TRACKS } from '../../rules/track.ts';
import { askToLeave, choiceButtons } from '../controls.ts';
import { showChance } from '../seats.ts';
import { COLOR, describeEvent } from '../words.ts';
import { roundDeadline, roundPrompt } from './board.ts';
import { chancesOf } from './seats.ts';

/** Where each choice can lead, without a hint of which is better. */
function choiceOutcomeLines(t: Catalogue, table: ChutesTable, seat: ChutesSeat): string[] {
  const squares = spinOutcomesFrom(TRACKS[table.board], seat.square).map(({ landing, to }) =>
    t.chutes.prospect[landing]({ to }),
  );
  return CHOICES.map((choice) =>
    t.chutes.piece[choice]({ squares: SPINS_OF[choice].map((spin) => squares[spin - 1]).join(' · ') }),
  );
}

function result(t: Catalogue, table: ChutesTable, seat: ChutesSeat): string {
  const place = table.end && table.end !== 'played' ? undefined : placeIn(partyOrder(table), seat);
  if (!place) return t.common.gameOver();
  return t.chutes.piece[table.end ? 'placed' : 'finished']({ place: placeMark(place) });
}

export const piecePanel: Panel<ChutesTypes> = {
  view(table, viewer, context) {
    const t = wordsFor(context);
    const words = t.chutes.piece;
    const seat = seatOf(table, viewer.id);
    if (leaverOf(table, viewer.id)) return refuse('hasLeft');
    if (!table.isParty || !table.hasBegun) return refuse(table.end ? 'over' : 'notStarted');
    if (!seat) return table.end ? refuse('over') : refuseLatecomer(table);
    const token = `${TOKENS[seat.token].emoji} ${t.chutes.token[seat.token]()}`;
    const page = { title: words.title({ token, square: seat.square }), color: COLOR };
    const move = moveOf(table, seat);
    const news = move && describeEvent(t, table, move);
    if (table.end || (hasFinished(table, seat) && !isAway(seat))) {
      return { ...page, text: lines(news, result(t, table, seat)), rows: [] };
    }
    const chance = lastRound(table) === undefined ? chancesOf(table).get(seat) : undefined;
    return {
      ...page,
      text: lines(news, chance !== undefined && `-# ${words.chance({ chance: showChance(t, chance) })}`),
      callout: lines(
        ...choiceOutcomeLines(t, table, seat),
        seat.choice ? words.chosen({ choice: seat.choice, round: table.round }) : roundPrompt(t, table),
        roundDeadline(t, table, context),
      ),
      picture: partyPicture(t, table, [seat]),
      rows: [[...choiceButtons(t, table), askToLeave(t)]],
    };
  },
  // Someone who is away comes back by any press.
  admits: (table, viewer, action) =>
    action.do !== 'choose' ||
    action.round === table.round ||
    table.seats.some((seat) => seat.player.id === viewer.id && isAway(seat)),
  // This falls with each round played, whether or not the viewer chose, so the panel is redrawn after both.
  keptPresses(table, viewer) {
    const seat = seatOf(table, viewer.id);
    return seat ? MISSES_UNTIL_AWAY - seat.misses + Number(seat.choice !== undefined) : 0;
  },
};
