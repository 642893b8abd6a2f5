import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';
import { codeOf, messageOf } from './plain-error.ts';

export type { Logger };

const TOKEN_IN_ROUTE = /(\/(?:webhooks|interactions)\/\d+\/)[^/\s"]+/g;

/** Discord's errors carry the request's address, token and picture, so only these parts are ever logged. */
function describeError(error: unknown): object {
  return { code: codeOf(error), message: messageOf(error), stack: error instanceof Error ? error.stack : undefined };
}

/** JSON lines, on standard error unless told otherwise. */
export function createLog(
  level: string,
  botToken?: string,
  stream: DestinationStream = destination({ dest: 2, sync: true }).on('error', () => {}),
): Logger {
  const streamWrite = (line: string): string =>
    (botToken ? line.replaceAll(botToken, '[token]') : line).replace(TOKEN_IN_ROUTE, '$1[token]');
  return pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: describeError },
      hooks: { streamWrite },
    },
    stream,
  );
}
