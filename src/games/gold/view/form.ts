import type { Catalogue } from '../../../language/catalogues.ts';
import type { Refused } from '../../game.ts';
import type { Player } from '../../player.ts';
import type { Button, Form } from '../../view.ts';
import { spansOf } from '../picture/text-board.ts';
import { AXES } from '../rules/building.ts';
import { type HuntRefusal, whyNotPlay } from '../rules/hunt.ts';
import type { KnownHunt } from '../rules/known.ts';

const MAX_TYPED = 40;

export function guessButton(t: Catalogue): Button {
  return { label: t.gold.button.guess(), emoji: '🧭', intent: { form: true } };
}

export function guessForm(hunt: KnownHunt, player: Player, t: Catalogue): Form | Refused<HuntRefusal> {
  const refusal = whyNotPlay(hunt, player);
  if (refusal) return { refusal };
  const { form } = t.gold;
  const { warmest } = hunt;
  const spans = spansOf(hunt.ranges);
  return {
    // The form covers the board, so it repeats what the next guess is worked out from.
    title: warmest ? form.later({ room: warmest.room.join(', '), away: warmest.away }) : form.first(),
    // The rules ignore `try`. It gives each try's form an id of its own, since phones cache a form by its id.
    action: { kind: 'guess', try: hunt.guesses.length + 1 },
    fields: AXES.map((axis, index) => ({
      id: axis,
      label: form[axis]({ range: spans[index] ?? '' }),
      placeholder: index === 0 ? form.allThree() : undefined,
      isOptional: index > 0,
      maxLength: MAX_TYPED,
    })),
  };
}
