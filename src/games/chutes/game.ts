import type { Game } from '../game.ts';
import { act, awaited, close, dismiss, patience, rematch, start, tick } from './rules/play.ts';
import { explain, type Refusal } from './rules/refusals.ts';
import { type Career, career, type Facts, outcome, ranking, type Tally } from './rules/results.ts';
import { type Action, actionSchema, type Options, type Table, type TableEvent, tableSchema } from './rules/state.ts';
import { view } from './view/board.ts';
import { leavePanel } from './view/controls.ts';
import { EMOJI, TITLE } from './view/words.ts';

export interface ChutesTypes {
  state: Table;
  options: Options;
  action: Action;
  event: TableEvent;
  refusal: Refusal;
  facts: Facts;
  tally: Tally;
  career: Career;
}

export const chutes: Game<ChutesTypes> = {
  id: 'chutes',
  title: TITLE,
  emoji: EMOJI,
  pitch: 'Spin, climb and slide in a race for up to six, with everyone’s exact chance of winning.',
  showCommand: '/chutes show',
  schemas: { state: tableSchema, action: actionSchema },
  upgrades: [],
  defaultOptions: { board: 'quick', cpus: 1, moves: 'auto' },
  slot: () => 'channel',
  start,
  act,
  dueAt: (table) => table.dueAt,
  tick,
  patience,
  close,
  dismiss,
  outcome,
  rematch,
  view,
  explain,
  panels: { leave: leavePanel },
  awaited,
  ranking,
  career,
};
