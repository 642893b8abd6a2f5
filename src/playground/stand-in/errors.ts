import type { z } from 'zod';

/** Status, code, message, and whether a correct bot could always have avoided it. */
const errorTable = {
  notFound: [404, 0, '404: Not Found', true],
  unauthorized: [401, 0, '401: Unauthorized', false],
  unknownChannel: [404, 10003, 'Unknown Channel', false],
  unknownGuild: [404, 10004, 'Unknown Guild', false],
  unknownMember: [404, 10007, 'Unknown Member', false],
  unknownRole: [404, 10011, 'Unknown Role', false],
  unknownMessage: [404, 10008, 'Unknown Message', false],
  privateOnChannelRoute: [404, 10008, 'Unknown Message', true],
  unknownUser: [404, 10013, 'Unknown User', true],
  unknownWebhook: [404, 10015, 'Unknown Webhook', true],
  unknownInteraction: [404, 10062, 'Unknown interaction', false],
  unknownEvent: [404, 10070, 'Unknown Guild Scheduled Event', false],
  tooManyRoles: [400, 30005, 'Maximum number of guild roles reached (250)', false],
  tooManyFiles: [400, 30015, 'Maximum number of attachments in a message reached (10)', true],
  tooManyCommands: [400, 30032, 'Maximum number of application commands reached', true],
  tooManyCreates: [400, 30034, 'Max number of daily application command creates has been reached (200)', true],
  tooManyEvents: [400, 30038, 'Maximum number of uncompleted guild scheduled events reached (100)', false],
  tooLarge: [413, 40005, 'Request entity too large', true],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.', true],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages', true],
  missingAccess: [403, 50001, 'Missing Access', false],
  emptyMessage: [400, 50006, 'Cannot send an empty message', true],
  refusesDms: [403, 50007, 'Cannot send messages to this user', false],
  notTextChannel: [400, 50008, 'Cannot send messages in a non-text channel', true],
  missingPermissions: [403, 50013, 'Missing Permissions', false],
  invalidWebhookToken: [401, 50027, 'Invalid Webhook Token', false],
  invalidBody: [400, 50035, 'Invalid Form Body', true],
  threadArchived: [400, 50083, 'Thread is archived', false],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.', true],
  entryPointLeftOut: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation", true],
  needsTwoFactor: [403, 60003, 'Two factor is required for this operation', false],
  threadLocked: [403, 160005, 'Thread is locked', false],
} as const;

export interface Problem {
  readonly path: readonly PropertyKey[];
  readonly code: string;
  readonly message: string;
}

/** A refusal that goes back to the bot as one of Discord's error bodies. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;
  readonly botsFault: boolean;
  readonly problems: readonly Problem[];

  constructor(name: keyof typeof errorTable, problems: readonly Problem[] = []) {
    const [status, code, message, botsFault] = errorTable[name];
    super(message);
    this.status = status;
    this.code = code;
    this.botsFault = botsFault;
    this.problems = problems;
  }

  get body(): object {
    const { code, message, problems } = this;
    return problems.length ? { code, message, errors: nest(problems) } : { code, message };
  }

  get detail(): string {
    return [this.message, ...this.problems.map(({ path, message }) => `${path.join('.')}: ${message}`)].join('; ');
  }
}

/** Something that Discord's own app would not let a person do, so the bot never hears of it. */
export class NotPossible extends Error {}

export function invalid(path: readonly PropertyKey[], code: string, message: string): ApiError {
  return new ApiError('invalidBody', [{ path, code, message }]);
}

const problemCodes: Record<string, string> = { too_big: 'BASE_TYPE_MAX_LENGTH', too_small: 'BASE_TYPE_MIN_LENGTH' };

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => ({
    path: issue.path,
    code: (issue.code === 'custom' ? issue.params?.code : problemCodes[issue.code]) ?? 'BASE_TYPE_INVALID',
    message: issue.message,
  }));
  throw new ApiError('invalidBody', problems);
}

/** Options for a zod refinement that carries one of Discord's own codes. */
export function rule(code: string, error: string): { error: string; params: { code: string } } {
  return { error, params: { code } };
}

export function allDifferent(values: readonly unknown[]): boolean {
  const given = values.filter((value) => value != null);
  return new Set(given).size === given.length;
}

/** Discord's `errors` mirrors the request's shape. */
function nest(problems: readonly Problem[]): object {
  const here = problems.filter(({ path }) => !path.length).map(({ code, message }) => ({ code, message }));
  if (here.length) return { _errors: here };
  const below = (key: PropertyKey | undefined): Problem[] =>
    problems.filter(({ path }) => path[0] === key).map((problem) => ({ ...problem, path: problem.path.slice(1) }));
  return Object.fromEntries(problems.map(({ path: [key] }) => [String(key), nest(below(key))]));
}
