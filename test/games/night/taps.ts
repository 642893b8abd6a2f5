// A crowd game that the night has never heard of: everyone taps once, and the order of tapping is the order of finishing.

import { z } from 'zod';
import { crowdForm } from '../../../src/games/table/crowd.ts';
import { openLobby } from '../../../src/games/table/lobby.ts';
import { orderBy } from '../../../src/games/table/order.ts';
import { resultsAt } from '../../../src/games/table/results.ts';
import { tableRules } from '../../../src/games/table/rules.ts';
import { emptyTable, seatSchema, tableSchema } from '../../../src/games/table/seats.ts';
import { explainAtTable, tableButtons } from '../../../src/games/table/view.ts';
import { english } from '../../../src/language/catalogues.ts';

export const TAP_ROUND_MS = 30_000;

const house = {
  capacity: () => 25,
  equip: (seat) => ({ ...seat, order: 0 }),
  begin: () => [],
  play(table, seat) {
    seat.order ||= 1 + table.seats.filter(({ order }) => order).length;
    if (table.seats.every(({ order }) => order)) table.end = 'played';
    return { events: [] };
  },
  dueAt: () => TAP_ROUND_MS,
  tick(table) {
    table.end = 'played';
    return [];
  },
};
const orderOf = (table) => orderBy(table, ({ order }) => [order]);

export const taps = (id, capacity = 25) => ({
  ...tableRules(house),
  ...{ id, title: id, pitch: 'Tap first.', emoji: '🎯', showCommand: '/help', upgrades: [], defaultOptions: {} },
  schemas: {
    state: tableSchema.extend({ seats: z.array(seatSchema.extend({ order: z.int() })) }),
    action: z.object({ do: z.string() }),
  },
  slot: () => 'channel',
  start(_options, host, context) {
    const state = emptyTable(host);
    openLobby(house, state, host, context);
    return { state };
  },
  outcome: (table) => resultsAt(table, orderOf(table)[0] ?? [], () => ({ facts: {} }), orderOf(table)),
  rematch: () => ({}),
  view: ({ end }) => ({
    ...{ title: id, color: 0, text: end ?? 'Tap!' },
    rows: [[end ? tableButtons(english).rematch : { label: 'Tap', intent: { act: { do: 'tap' } } }]],
  }),
  explain: explainAtTable,
  ranking: { rule: '', howToJoin: '', tally: () => 1, score: () => [1, 0], describe: () => '' },
  crowd: crowdForm(
    {
      house: { ...house, capacity: () => capacity },
      newTable: emptyTable,
      order: orderOf,
      hasFinisher: ({ seats }) => seats.some(({ order }) => order),
    },
    { title: `Crowd ${id}`, rules: `Rules of ${id}.` },
  ),
});
