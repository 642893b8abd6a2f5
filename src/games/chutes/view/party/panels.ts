// A party's private panels: a player's piece with the two choice buttons, and everyone's places.
import { type Catalogue, wordsFor } from '../../../../language/catalogues.ts';
import type { Panel } from '../../../game.ts';
import { placeIn } from '../../../placing.ts';
import { standingsPage } from '../../../standings.ts';
import { refuse } from '../../../table/house.ts';
import { isAway, isAwayFrom, leaverOf, seated, seatOf } from '../../../table/seats.ts';
import { lines } from '../../../words.ts';
import { spinOutcomesFrom } from '../../picture/party/cards.ts';
import { partyPicture } from '../../picture/party/picture.ts';
import { TOKENS } from '../../picture/tokens.ts';
import { refuseLatecomer } from '../../rules/party/house.ts';
import { SPINS_OF } from '../../rules/party/odds.ts';
import { moveOf } from '../../rules/party/rounds.ts';
import { hasFinished, lastRound, partyOrder } from '../../rules/party/standing.ts';
import { CHOICES, type ChutesSeat, type ChutesTable, type ChutesTypes } from '../../rules/state.ts';
import { TRACKS } from '../../rules/track.ts';
import { askToLeave, choiceButtons } from '../controls.ts';
import { showChance } from '../seats.ts';
import { COLOR, describeEvent } from '../words.ts';
import { roundDeadline, roundPrompt } from './board.ts';
import { chancesOf, leaderLines, placeLines, seatsInOrder } from './seats.ts';

/** Where each choice can lead, without a hint of which is better. */
function choiceOutcomeLines(t: Catalogue, table: ChutesTable, seat: ChutesSeat): string[] {
  const squares = spinOutcomesFrom(TRACKS[table.board], seat.square).map(({ landing, to }) =>
    t.chutes.prospect[landing]({ to }),
  );
  return CHOICES.map((choice) =>
    t.chutes.piece[choice]({ squares: SPINS_OF[choice].map((spin) => squares[spin - 1]).join(' · ') }),
  );
}

function placeOf(t: Catalogue, table: ChutesTable, seat: ChutesSeat): string | undefined {
  const order = partyOrder(table);
  const place = seat.spins > 0 ? placeIn(order, seat) : undefined;
  const count = table.end ? order.flat().length : seated(table).length;
  return place === undefined ? undefined : t.table.ownPlace({ place, count });
}

function result(t: Catalogue, table: ChutesTable, seat: ChutesSeat): string {
  const place = table.end && table.end !== 'played' ? undefined : placeOf(t, table, seat);
  if (!place) return t.chutes.piece.unplaced();
  const count = (partyOrder(table).find((group) => group.includes(seat))?.length ?? 1) - 1;
  return lines(
    t.chutes.piece[table.end ? 'placed' : 'finished']({ place }),
    count > 0 && t.chutes.piece.sharedWith({ count }),
  );
}

export const standingsPanel: Panel<ChutesTypes> = {
  view(table, viewer, context) {
    if (!table.isParty || !table.hasBegun) return refuse(table.end ? 'over' : 'notStarted');
    const t = wordsFor(context);
    const ownIndex = seatsInOrder(table).findIndex(({ player }) => player.id === viewer.id);
    const paging = { panel: 'standings', ownIndex, page: context.page };
    return { title: t.chutes.party.title(), color: COLOR, ...standingsPage(t, placeLines(t, table), paging) };
  },
};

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
    const news = move && describeEvent(t, table, move, seat);
    if (table.end || (hasFinished(table, seat) && !isAway(seat))) {
      const text = lines(...leaderLines(t, table));
      const picture = table.end ? undefined : partyPicture(t, table);
      return { ...page, text, callout: lines(news, result(t, table, seat)), picture, rows: [] };
    }
    const chance = lastRound(table) === undefined && showChance(t, chancesOf(table).get(seat) ?? 0);
    const place = placeOf(t, table, seat);
    return {
      ...page,
      text: lines(chance && `-# ${words.chance({ chance })}`, news),
      callout: lines(
        place && words.now({ place }),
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
    action.do !== 'choose' || action.round === table.round || isAwayFrom(table, viewer.id),
  pendingUpdates(table, viewer) {
    const seat = seatOf(table, viewer.id);
    if (!seat) return 0;
    // Someone who has finished watches the closing rounds.
    if (hasFinished(table, seat)) return 1 + (lastRound(table) ?? 0) - table.round;
    // Anyone else waits for every round to come, and those have no limit. Rounds do not count while they are away.
    return Number.MAX_SAFE_INTEGER - (isAway(seat) ? 0 : table.round);
  },
};
