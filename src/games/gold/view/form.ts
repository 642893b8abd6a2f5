import { type Catalogue, english } from '../../../language/catalogues.ts';
import type { Refused } from '../../game.ts';
import type { Player } from '../../player.ts';
import type { Form } from '../../view.ts';
import { AXES, SIZES } from '../rules/building.ts';
import { type HuntRefusal, whyNotPlay } from '../rules/hunt.ts';
import type { Known } from '../rules/known.ts';

export function guessForm(hunt: Known, player: Player, t: Catalogue = english): Form | Refused<HuntRefusal> {
  const refusal = whyNotPlay(hunt, player);
  if (refusal) return { refusal };
  const last = hunt.readings.at(-1);
  return {
    title: last ? t.gold.form.later({ signal: last.signal }) : t.gold.form.first(),
    action: { kind: 'guess' },
    fields: AXES.map((axis, index) => ({
      id: axis,
      label: t.gold.form[axis]({ most: SIZES[hunt.difficulty] - 1 }),
      value: last?.room[index]?.toString(),
      maxLength: 10,
    })),
  };
}
