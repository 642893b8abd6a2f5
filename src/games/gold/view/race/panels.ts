// What a racer can open in private, and who may.
import { type Catalogue, wordsFor } from '../../../../language/catalogues.ts';
import { isRefused, type Panel, type Refused, type ViewContext } from '../../../game.ts';
import type { Player } from '../../../player.ts';
import { refuse } from '../../../table/house.ts';
import { isAtStake } from '../../../table/results.ts';
import { leaverOf, seatOf } from '../../../table/seats.ts';
import { confirmLeaving } from '../../../table/view.ts';
import type { Form, View } from '../../../view.ts';
import { warningsToCome } from '../../rules/race/clock.ts';
import { ownHuntOf } from '../../rules/race/known.ts';
import { refuseLatecomer } from '../../rules/race/rules.ts';
import { isHunting, type Race, type RaceRefusal, type Racer, type RaceTypes } from '../../rules/race/state.ts';
import { GOLD_COLOR } from '../board.ts';
import { guessForm } from '../form.ts';
import { historyView } from '../history.ts';
import { reviewView } from '../review.ts';
import { titleOf } from './lines.ts';
import { ownBoard } from './own-board.ts';

type RacePanel = Panel<RaceTypes>;
type Shown = ReturnType<RacePanel['view']>;

/** A view of the viewer's own seat, which nobody else can open. */
function ofRacer(view: (race: Race, racer: Racer, context: ViewContext) => Shown): RacePanel['view'] {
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

/** For `keptPresses`: a private board is redrawn at each warning, and at the finish. */
function redrawsToCome(race: Race, viewer: Player): number {
  return seatOf(race, viewer.id) ? warningsToCome(race) + 1 : 0;
}

const askToLeave = ofRacer((race, racer, context) => {
  if (race.end) return refuse('over');
  if (!isHunting(racer)) return { refusal: { why: 'done' } };
  const t = wordsFor(context);
  const text = t.race.leaving[isAtStake(race, racer) ? 'askLoss' : 'askFree']();
  return { title: titleOf(t), color: GOLD_COLOR, text, rows: confirmLeaving(t) };
});

export const panels: Record<'hunt' | 'history' | 'review' | 'leave', RacePanel> = {
  hunt: { onOpen: { do: 'look' }, view: ofRacer(ownBoard), keptPresses: redrawsToCome },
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
