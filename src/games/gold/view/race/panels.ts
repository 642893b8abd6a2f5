// What a racer can open in private: their own board, which is a hunt under the race's clock, and its panels and form.
import { type Catalogue, wordsFor } from '../../../../language/catalogues.ts';
import { isRefused, type Panel, type Refused, type ViewContext } from '../../../game.ts';
import { placeMark } from '../../../placing.ts';
import type { Player } from '../../../player.ts';
import { standingsPage } from '../../../standings.ts';
import { refuse } from '../../../table/house.ts';
import { isAtStake } from '../../../table/results.ts';
import { leaverOf, seatOf } from '../../../table/seats.ts';
import { confirmLeaving } from '../../../table/view.ts';
import type { Button, Form, View } from '../../../view.ts';
import { huntPicture } from '../../picture/picture.ts';
import { finishPicture } from '../../picture/race/finish.ts';
import { trackPicture } from '../../picture/race/track.ts';
import type { KnownHunt } from '../../rules/known.ts';
import { lastCallMs, redrawsToCome, timeLeftMs } from '../../rules/race/clock.ts';
import { ownHuntOf, type Revealed, revealedOf, type Standing, standingsOf } from '../../rules/race/known.ts';
import { winnersOf } from '../../rules/race/results.ts';
import { refuseLatecomer } from '../../rules/race/rules.ts';
import {
  isHunting,
  type Race,
  type RaceAction,
  type RaceRefusal,
  type Racer,
  type RaceTypes,
} from '../../rules/race/state.ts';
import { clueLines, GOLD_COLOR, historyButton } from '../board.ts';
import { guessButton, guessForm } from '../form.ts';
import { listedOf, readingsTable } from '../guess-table.ts';
import { offerRows } from '../offers.ts';
import { historyView, reviewView } from '../review.ts';
import { leaderLines, verdictOf } from './board.ts';
import { findSlots, finishLine, RACING_COLOR, secondsIn, standingLine, titleOf } from './words.ts';

type Board = View<RaceAction>;

export function rowsOf(hunt: KnownHunt, t: Catalogue): Button<RaceAction>[][] {
  const disabled = hunt.ending !== null;
  const review: Button = { label: t.gold.button.review(), intent: { panel: 'review' } };
  return [
    [{ ...guessButton(t), disabled }, disabled ? review : historyButton(t)],
    ...offerRows<RaceAction>(hunt, (taken) => ({ do: 'dip', ...taken })),
  ];
}

function huntingLines(race: Race, hunt: KnownHunt, now: number, t: Catalogue): string[] {
  const lastCall = lastCallMs(race, now);
  const tries = hunt.tries - hunt.guesses.length;
  return [
    lastCall === undefined
      ? t.race.clock.own({ seconds: secondsIn(timeLeftMs(race, now)), tries })
      : t.race.clock.ownLastCall({ seconds: secondsIn(lastCall) }),
    ...clueLines(hunt, t),
  ];
}

function doneLines(race: Race, own: Standing, now: number, t: Catalogue): string[] {
  return [
    own.status === 'found' ? t.race.own.found(findSlots(own)) : t.race.own.outOfTries(),
    t.race.own.waiting({
      hunting: race.seats.filter(isHunting).length,
      seconds: secondsIn(timeLeftMs(race, now)),
    }),
  ];
}

function finishView(race: Race, revealed: Revealed, own: Standing, t: Catalogue): Omit<Board, 'rows'> {
  const racers = revealed.trails.filter(({ place }) => place).length;
  const isPlaced = winnersOf(race).length > 0 && own.place !== undefined && racers > 1;
  return {
    title: titleOf(t),
    color: GOLD_COLOR,
    text: t.race.goldWasAt({ room: revealed.gold.join(', ') }),
    callout: [
      verdictOf(race, revealed, t),
      ...(isPlaced ? [t.race.own.placed({ place: own.place ?? 0, racers, letter: own.letter })] : []),
    ].join('\n'),
    picture: finishPicture(revealed, t, own.player.id),
  };
}

function ownBoard(race: Race, racer: Racer, context: ViewContext): Board {
  const t = wordsFor(context);
  const hunt = ownHuntOf(race, racer);
  const standings = standingsOf(race);
  const own = standings.find(({ player }) => player.id === racer.player.id);
  if (!own) throw new Error('A racer has no standing');
  const rows = rowsOf(hunt, t);
  const revealed = revealedOf(race);
  if (revealed) return { ...finishView(race, revealed, own, t), rows };

  const { warmest, ending } = hunt;
  // On a phone this board pushes the shared one off the screen, so it repeats who leads.
  const news = standings.length > 1 ? leaderLines(standings, t).slice(0, 1) : [];
  const count = standings.filter(({ status }) => status !== 'left').length;
  if (own.place && count > 1) news.push(t.race.own.now({ place: t.table.ownPlace({ place: own.place, count }) }));
  return {
    title: t.race.own.title({ letter: own.letter }),
    color: ending === 'won' ? GOLD_COLOR : RACING_COLOR,
    text: hunt.readings.length > 0 ? readingsTable(listedOf(hunt), warmest, t) : '',
    callout: [
      ...news,
      ...(ending ? doneLines(race, own, context.now, t) : huntingLines(race, hunt, context.now, t)),
    ].join('\n'),
    picture: ending
      ? trackPicture(standings, t)
      : huntPicture(hunt, t, t.race.triesLeft({ tries: hunt.tries - hunt.guesses.length })),
    rows,
  };
}

type RacePanel = Panel<RaceTypes>;
type Shown = ReturnType<RacePanel['view']>;

/** A view of the viewer's own seat, which nobody else can open. */
export function ofRacer(view: (race: Race, racer: Racer, context: ViewContext) => Shown): RacePanel['view'] {
  return (race, viewer, context) => {
    if (!race.hasBegun) return refuse(race.end ? 'over' : 'notStarted');
    const racer = seatOf(race, viewer.id) ?? (race.end ? leaverOf(race, viewer.id) : undefined);
    if (racer) return view(race, racer, context);
    if (race.end) return { refusal: { why: 'didNotRace' } };
    return leaverOf(race, viewer.id) ? refuse('hasLeft') : refuseLatecomer(race, context.now);
  };
}

/** A panel opened from the racer's board takes its place, so it leads back there. */
function withBackButton(view: View, t: Catalogue): View {
  return { ...view, rows: [[{ label: t.race.button.back(), style: 'primary', intent: { panel: 'hunt' } }]] };
}

/** The one more is for the finish. */
function redrawsOfBoard(race: Race, viewer: Player): number {
  const racer = seatOf(race, viewer.id);
  return racer ? redrawsToCome(race, racer) + 1 : 0;
}

const standingsPanel: RacePanel = {
  view(race, viewer, context) {
    if (!race.hasBegun) return refuse(race.end ? 'over' : 'notStarted');
    const t = wordsFor(context);
    const [standings, trails] = [standingsOf(race), revealedOf(race)?.trails];
    const liveLine = (each: Standing): string =>
      `${each.place ? placeMark(each.place, false) : ''} ${standingLine(t, each)}`;
    const hasWinner = winnersOf(race).length > 0;
    const lines = trails?.map((trail) => finishLine(t, trail, hasWinner)) ?? standings.map(liveLine);
    const ownIndex = standings.findIndex(({ player }) => player.id === viewer.id);
    const paging = { panel: 'standings', ownIndex, page: context.page };
    return { title: titleOf(t), color: GOLD_COLOR, ...standingsPage(t, lines, paging) };
  },
};

const askToLeave = ofRacer((race, racer, context) => {
  if (race.end) return refuse('over');
  if (!isHunting(racer)) return { refusal: { why: 'done' } };
  const t = wordsFor(context);
  const text = t.race.leaving[isAtStake(race, racer) ? 'askLoss' : 'askFree']();
  return { title: titleOf(t), color: GOLD_COLOR, text, rows: confirmLeaving(t) };
});

export const panels: Record<'hunt' | 'history' | 'review' | 'standings' | 'leave', RacePanel> = {
  standings: standingsPanel,
  hunt: { onOpen: { do: 'look' }, view: ofRacer(ownBoard), pendingUpdates: redrawsOfBoard },
  history: {
    onOpen: { do: 'look' },
    view: ofRacer((race, racer, context) => {
      const t = wordsFor(context);
      return withBackButton(historyView(ownHuntOf(race, racer), t), t);
    }),
  },
  review: {
    view: ofRacer((race, racer, context) => {
      const t = wordsFor(context);
      const review = reviewView(ownHuntOf(race, racer), t);
      return isRefused(review) ? { refusal: { why: 'stillHunting' } } : withBackButton(review, t);
    }),
  },
  leave: {
    view(race, viewer, context) {
      if (!leaverOf(race, viewer.id)) return askToLeave(race, viewer, context);
      const t = wordsFor(context);
      return { title: titleOf(t), color: GOLD_COLOR, text: t.race.leaving.done(), rows: [] };
    },
  },
};

export function raceForm(race: Race, player: Player, t: Catalogue): Form | Refused<RaceRefusal> {
  if (!race.hasBegun) return refuse('notStarted');
  const racer = seatOf(race, player.id);
  if (!racer) return refuse(leaverOf(race, player.id) ? 'hasLeft' : 'watching');
  const form = guessForm(ownHuntOf(race, racer), player, t);
  if (isRefused(form)) return { refusal: { why: 'done' } };
  const { kind: _kind, ...action } = form.action;
  return { ...form, action: { do: 'guess', ...action } };
}
