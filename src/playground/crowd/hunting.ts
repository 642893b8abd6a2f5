// How a pretend member races for gold: by the game's own tip, from what the form shows, with a lucky dip now and then.
import { ComponentType } from 'discord-api-types/v10';
import type { Modal } from '../stand-in.ts';
import { PrivateView } from './private-view.ts';
import { buttonOn, numbersIn, type Phrase } from './reading.ts';
import type { Way } from './visitor.ts';
import { between, type Whims } from './whims.ts';

const READING_MS = 3000;
const TYPING_MS = 6000;

const open: Phrase = (t) => t.race.button.open();

interface Axis {
  readonly label: string;
  readonly low: number;
  readonly high: number;
}

function axesOf({ components }: Modal): Axis[] {
  return components.flatMap((field) => {
    if (field.type !== ComponentType.Label) return [];
    const [low = 0, high = low] = numbersIn(field.label);
    return { label: field.label, low, high };
  });
}

/** The warmest guess, moved along the widest range by as many rooms as the gold is away. The form's title has both. */
function followTip(axes: readonly Axis[], title: string): number[] | undefined {
  const warmest = numbersIn(title);
  const away = warmest[axes.length];
  if (away === undefined) return undefined;
  const widest = axes.reduce((best, axis) => (axis.high - axis.low > best.high - best.low ? axis : best));
  return axes.map((axis, index) => {
    const { low, high } = axis;
    const from = warmest[index] ?? low;
    const shift = axis === widest ? (high - from >= from - low ? away : -away) : 0;
    return Math.min(high, Math.max(low, from + shift));
  });
}

function anywhereIn(axes: readonly Axis[], whims: Whims): number[] {
  return axes.map(({ low, high }) => Math.floor(between(whims, low, high + 1)));
}

export const hunting: Way = {
  // A finished race can still be opened, but no longer left.
  recognises: (board) => !!buttonOn(board, open) && !!buttonOn(board, (t) => t.table.button.leave()),
  begin(visitor) {
    const ownBoard = new PrivateView(visitor, open);
    const tried = new Set<string>();
    let form: Modal | undefined;

    async function send(modal: Modal): Promise<void> {
      const axes = axesOf(modal);
      const advised = followTip(axes, modal.title);
      const room = advised && !tried.has(advised.join()) ? advised : anywhereIn(axes, visitor.whims);
      tried.add(room.join());
      form = undefined;
      const typed = Object.fromEntries(axes.map(({ label }, index) => [label, String(room[index])]));
      const { message } = await visitor.submit(modal, typed);
      // A room that a lucky dip has tried is refused, which is no sign of being out of the race.
      if (message?.privateTo && message.components.length === 0) visitor.dismiss(message);
    }

    return async (board) => {
      if (form) return send(form).then(() => READING_MS);
      const own = ownBoard.current();
      if (!own) return ownBoard.open(board).then(() => READING_MS);
      const button = buttonOn(own, visitor.isCareful() ? (t) => t.gold.button.guess() : (t) => t.race.button.dip());
      if (!button) return undefined;
      form = (await visitor.press(own, button)).modal;
      return TYPING_MS;
    };
  },
};
