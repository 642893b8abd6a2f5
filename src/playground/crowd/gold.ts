// The crowd's strategy for a race for gold: follows the game's own tip, from what the form shows, and sometimes presses
// Lucky dip.
import { ComponentType } from 'discord-api-types/v10';
import type { Modal } from '../stand-in.ts';
import { between, PrivateView, type Rng, type Strategy } from './member-client.ts';
import { buttonOn, numbersIn, type Phrase } from './reading.ts';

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

function anywhereIn(axes: readonly Axis[], rng: Rng): number[] {
  return axes.map(({ low, high }) => Math.floor(between(rng, low, high + 1)));
}

export const goldRaceStrategy: Strategy = {
  // A finished race can still be opened, but no longer left.
  recognises: (board) => !!buttonOn(board, open) && !!buttonOn(board, (t) => t.table.button.leave()),
  begin(client) {
    const ownBoard = new PrivateView(client, open);
    const tried = new Set<string>();
    let form: Modal | undefined;

    async function send(modal: Modal): Promise<void> {
      const axes = axesOf(modal);
      const advised = followTip(axes, modal.title);
      const room = advised && !tried.has(advised.join()) ? advised : anywhereIn(axes, client.rng);
      tried.add(room.join());
      form = undefined;
      const typed = Object.fromEntries(axes.map(({ label }, index) => [label, String(room[index])]));
      const { message } = await client.submit(modal, typed);
      // A room that a lucky dip has tried is refused, which is no sign of being out of the race.
      if (message?.privateTo && message.components.length === 0) client.dismiss(message);
    }

    return async (board) => {
      if (form) return send(form).then(() => READING_MS);
      const own = ownBoard.current();
      if (!own) return ownBoard.open(board).then(() => READING_MS);
      const button = buttonOn(own, client.isCareful() ? (t) => t.gold.button.guess() : (t) => t.race.button.dip());
      if (!button) return undefined;
      form = (await client.press(own, button)).modal;
      return TYPING_MS;
    };
  },
};
