// What `import { … } from 'goldhall'` gives: all that a game of one's own needs, and the ways to run the bot with it.
export { z } from 'zod';
export { type Bot, type BotOptions, startBot } from './bot.ts';
export { runGoldhall } from './cli/program.ts';
export type { Answer, Command, CommandRequest, Hall, Request } from './commands/command.ts';
export { commands } from './commands/list.ts';
export { gameOver, playAction, showGame, startGame } from './commands/play.ts';
export { type Config, loadConfig, parseConfig } from './config.ts';
export { confirmRow } from './games/confirm.ts';
export type { CrowdForm } from './games/crowd.ts';
export type {
  Context,
  DuelForm,
  Game,
  GameTypes,
  Panel,
  Patience,
  Refused,
  StartContext,
  Step,
  ViewContext,
} from './games/game.ts';
export { unchanged } from './games/game.ts';
export { games } from './games/list.ts';
export { isPerson, type Player, playerSchema } from './games/player.ts';
export type { Random } from './games/random.ts';
export type { Ranking, Result } from './games/ranking.ts';
export { type CrowdRules, crowdForm, duelForm } from './games/table/crowd.ts';
export { type House, refuse, type TableRefusal, tableActionSchema } from './games/table/house.ts';
export { openLobby } from './games/table/lobby.ts';
export { orderBy } from './games/table/order.ts';
export { finishesAt, resultsAt, walkoverWinner } from './games/table/results.ts';
export { tableRules } from './games/table/rules.ts';
export {
  emptyTable,
  isAway,
  isCpu,
  type Seat,
  seated,
  seatOf,
  seatSchema,
  type Table,
  tableSchema,
} from './games/table/seats.ts';
export {
  confirmLeaving,
  explainAtTable,
  isHarmlessAtTable,
  lobbyNames,
  seatName,
  tableButtons,
  unrankedWinNote,
} from './games/table/view.ts';
export type { Button, Form, Intent, Menu, Row, View } from './games/view.ts';
export { disabledRows } from './games/view.ts';
export { codeBlock, counted, lengthOfTime, lines, nameIn, plain, textName, timestamp } from './games/words.ts';
export { type Catalogue, wordsFor } from './language/catalogues.ts';
export { drawDisc, drawEmoji, drawLabel, drawRoundRect } from './pictures/kit.ts';
export { inParts, type Part } from './pictures/parts.ts';
export type { Pen, Picture } from './pictures/picture.ts';
export type { Session } from './referee/session.ts';
export { createLog } from './runtime/log.ts';
