// An entry point, with `bot.ts` and `config.ts`, for code that drives the bot.
export { createLog, type Logger } from './runtime/log.ts';
