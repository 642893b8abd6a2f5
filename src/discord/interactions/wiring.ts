// Puts together all that answers commands and presses.
import type { Command, Hall } from '../../commands/command.ts';
import type { BoardParts, BoardRunner } from '../boards/run.ts';
import { AnswerSender } from './answer-sender.ts';
import { BoardWriter } from './board-writer.ts';
import { PanelFollower } from './panel-follower.ts';
import { PrivateWriter } from './private-writer.ts';
import { createRouter, type Router } from './router.ts';
import { Showings } from './showings.ts';

export function wireInteractions(
  hall: Hall,
  commands: readonly Command[],
  parts: BoardParts,
  boards: BoardRunner,
): Router {
  const { api, store, referee, present, metrics, log, now } = parts;
  const boardWriter = new BoardWriter(parts, boards);
  const privateWriter = new PrivateWriter(api, now, log);
  const panels = new PanelFollower(referee, log);
  const answers = new AnswerSender(referee, present, boardWriter, privateWriter, new Showings(store, now, api), panels);
  const router = createRouter({ hall, commands, api, answers, metrics, log });
  return { ...router, drain: async () => [await router.drain(), await panels.drain()] };
}
