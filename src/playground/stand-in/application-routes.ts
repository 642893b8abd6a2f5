// The application's own record, and its registered commands.
import { type Command, type Definition, definitions } from './command-rules.ts';
import { ApiError, invalid, parseBody } from './errors.ts';
import { botPayload, userPayload } from './payloads.ts';
import { bucketFor } from './rate-limits.ts';
import type { Call } from './request.ts';
import { snowflakeAt } from './snowflake.ts';
import { applicationId, hasBot, ownerId, type State } from './state.ts';
import type { Reply } from './traffic.ts';

const mostOfType = { 1: 100, 2: 15, 3: 15, 4: 1 };
const createsPerDay = 200;

const isEntryPoint = ({ type }: Definition): boolean => type === 4;

export function getApplication(state: State): Reply {
  const { teamOwnerId } = state.settings;
  const body = {
    id: applicationId,
    name: state.settings.botName,
    icon: null,
    description: '',
    bot: botPayload(state),
    bot_public: true,
    bot_require_code_grant: false,
    // For a team's application this is an account that stands for the team, and that nobody reads.
    owner: userPayload({ id: ownerId, name: 'Owner' }),
    team: teamOwnerId && { id: ownerId, name: 'Team', icon: null, members: [], owner_user_id: teamOwnerId },
    verify_key: '0'.repeat(64),
    flags: 0,
    approximate_guild_count: [...state.guilds.values()].filter(hasBot).length,
    privacy_policy_url: state.settings.privacyPolicyUrl ?? undefined,
    interactions_endpoint_url: state.settings.interactionsEndpointUrl,
    integration_types_config: {
      0: { oauth2_install_params: { scopes: state.settings.installScopes, permissions: '0' } },
      ...(state.settings.userInstall && { 1: {} }),
    },
  };
  return { status: 200, body };
}

function scopeOf(state: State, { params: [appId, guildId] }: Call): string {
  const absent = guildId && ['removed', 'absent'].includes(state.guilds.get(guildId)?.presence ?? 'absent');
  if (appId !== applicationId || absent) throw new ApiError('missingAccess');
  return guildId ?? 'global';
}

function withLocalizations(commands: readonly Command[]): object[] {
  return commands.map((command) => ({ name_localizations: null, description_localizations: null, ...command }));
}

function withoutLocalizations(commands: readonly Command[]): object[] {
  return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)));
}

export function getCommands(state: State, call: Call): Reply {
  const commands = state.commands.get(scopeOf(state, call)) ?? [];
  const listed = call.query.includes('with_localizations=true') ? withLocalizations : withoutLocalizations;
  return { status: 200, body: listed(commands) };
}

/** A command keeps its id for as long as its name stays, and its version for as long as nothing changes. */
function register(state: State, scope: string, definition: Definition, old: Command | undefined): Command {
  const { dm_permission, contexts, integration_types, ...common } = definition;
  const fresh = snowflakeAt(state.settings.now());
  const placing =
    scope === 'global'
      ? {
          dm_permission: dm_permission ?? true,
          contexts: contexts ?? null,
          integration_types: integration_types ?? [0],
        }
      : { guild_id: scope };
  const command = {
    id: old?.id ?? fresh,
    application_id: applicationId,
    version: old?.version ?? fresh,
    ...common,
    ...placing,
  };
  return JSON.stringify(command) === JSON.stringify(old) ? command : { ...command, version: fresh };
}

export function enableActivities(state: State): void {
  const launch = { type: 4, name: 'launch', description: 'Launch an activity', handler: 2, contexts: [0, 1, 2] };
  const added = definitions.parse([launch]).map((it) => register(state, 'global', it, undefined));
  state.commands.set('global', [...(state.commands.get('global') ?? []).filter((it) => !isEntryPoint(it)), ...added]);
}

export function putCommands(state: State, call: Call): Reply {
  const scope = scopeOf(state, call);
  const wanted = parseBody(definitions, call.body);
  if (wanted.some(({ type }) => wanted.filter((it) => it.type === type).length > mostOfType[type])) {
    throw new ApiError('tooManyCommands');
  }
  const needsInstall = (it: Definition): unknown => it.integration_types?.includes(1) || it.contexts?.includes(2);
  if (!state.settings.userInstall && wanted.some((it) => !isEntryPoint(it) && needsInstall(it)))
    throw invalid(['integration_types'], 'BASE_TYPE_CHOICES', 'The application does not allow user install');
  if (state.commands.get(scope)?.some(isEntryPoint) && !wanted.some(isEntryPoint))
    throw new ApiError('entryPointLeftOut');
  const oldOf = ({ type, name }: Definition): Command | undefined =>
    state.commands.get(scope)?.find((it) => it.type === type && it.name === name);
  const creates = wanted.filter((it) => !oldOf(it)).length;
  const today = bucketFor(state, `creates ${scope}`, 24 * 3_600_000);
  if (today.used + creates > createsPerDay) throw new ApiError('tooManyCreates');
  today.used += creates;
  const commands = wanted.map((it) => register(state, scope, it, oldOf(it)));
  state.commands.set(scope, commands);
  for (const listener of state.commandListeners) listener();
  return { status: 200, body: withLocalizations(commands) };
}
