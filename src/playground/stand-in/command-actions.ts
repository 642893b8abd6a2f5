// A person runs a slash command, or types in one. Whatever Discord's app would stop is stopped here.
import { InteractionType, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { type Command, type CommandOption, fitsType } from './command-rules.ts';
import { NotPossible } from './errors.ts';
import { storeUserFile } from './files.ts';
import { type Actor, actorIn, interact } from './interactions.ts';
import type { Outcome, Upload } from './model.ts';
import { filePayload } from './payloads.ts';
import { memberPermissions } from './permissions.ts';
import { type Resolved, resolveChannel, resolveUser, unlessEmpty } from './resolved.ts';
import { idOf, needsUserInstall, type Ref, type State } from './state.ts';

export type OptionValue = number | boolean | Ref | Upload;
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

export interface RunSwitches {
  /** Ignores `default_member_permissions`, as a server's own override can. */
  readonly overridePermissions?: boolean;
  /** Skips the checks of choices, ranges and required options, as an app with a stale definition does. */
  readonly unchecked?: boolean;
}

export interface Run extends RunSwitches {
  readonly user: Ref;
  readonly channel: Ref;
  /** Such as `gold guess`, with or without the slash. */
  readonly name: string;
  readonly values: OptionValues;
  /** The option being typed, which makes this a request for suggestions. */
  readonly focused?: string;
}

/** The slash commands that a person is offered in a channel. */
export function commandsFor(state: State, { channel, member, user }: Actor, switches: RunSwitches = {}): Command[] {
  const inContext = ({ contexts, dm_permission }: Command): boolean =>
    contexts ? contexts.includes(member ? 0 : channel.friendIds ? 2 : 1) : !!member || dm_permission !== false;
  const isInstalled = ({ integration_types: types }: Command): boolean =>
    !needsUserInstall(state, channel) || (state.installerIds.has(user.id) && !!types?.includes(1));
  const permitted = ({ default_member_permissions: needed }: Command): boolean =>
    !member || needed === null || (needed !== '0' && !(BigInt(needed) & ~memberPermissions(member)));
  return [...(state.commands.get(channel.guildId ?? '') ?? []), ...(state.commands.get('global') ?? [])].filter(
    (command) =>
      command.type === 1 &&
      inContext(command) &&
      isInstalled(command) &&
      (switches.overridePermissions || permitted(command)),
  );
}

function checkLimits({ name, choices, ...limits }: CommandOption, value: string | number): void {
  if (choices && !choices.some((choice) => choice.value === value)) {
    throw new NotPossible(`${name} must be one of: ${choices.map((choice) => choice.value).join(', ')}.`);
  }
  const [size, least = -Infinity, most = Infinity, unit] =
    typeof value === 'string'
      ? [value.length, limits.min_length ?? 1, limits.max_length ?? 6000, ' characters']
      : [value, limits.min_value, limits.max_value, ''];
  if (size < least) throw new NotPossible(`${name} must be at least ${least}${unit}.`);
  if (size > most) throw new NotPossible(`${name} must be at most ${most}${unit}.`);
}

function valueFor(
  state: State,
  actor: Actor,
  resolved: Resolved,
  option: CommandOption,
  value: OptionValue,
): OptionValue {
  const { type } = option;
  if (typeof value === 'object' && 'bytes' in value) {
    if (type !== OptionType.Attachment) throw new NotPossible(`${option.name} does not take a file.`);
    const file = storeUserFile(state, value);
    resolved.attachments = { ...resolved.attachments, [file.id]: filePayload(state, actor.channel.id, file) };
    return file.id;
  }
  if (fitsType(type, value) || (type === OptionType.Boolean && typeof value === 'boolean')) return value;
  const id = typeof value === 'string' || typeof value === 'object' ? idOf(value) : undefined;
  if (id && (type === OptionType.User || type === OptionType.Mentionable)) resolveUser(state, actor, resolved, id);
  else if (id && type === OptionType.Channel) resolveChannel(state, actor, resolved, id, option.channel_types);
  else throw new NotPossible(`${option.name} is not a valid ${OptionType[type]?.toLowerCase()}.`);
  return id;
}

/** Walks down to the subcommand, giving the branches on the way and the options at the end. */
function descend(command: Command, words: readonly string[]): { branches: CommandOption[]; options: CommandOption[] } {
  const branches: CommandOption[] = [];
  let options = command.options ?? [];
  for (const word of words) {
    const branch = options.find(({ type, name }) => type <= OptionType.SubcommandGroup && name === word);
    if (!branch) throw new NotPossible(`/${command.name} has no subcommand ${word}.`);
    branches.push(branch);
    options = branch.options ?? [];
  }
  if (options.some(({ type }) => type <= OptionType.SubcommandGroup)) {
    throw new NotPossible(`/${command.name} needs a subcommand.`);
  }
  return { branches, options };
}

export async function runCommand(state: State, run: Run): Promise<Outcome> {
  const actor = actorIn(state, run.user, run.channel);
  if (actor.channel.archived) throw new NotPossible('Commands do not run in an archived thread.');
  const fullName = run.name.replace(/^\//, '');
  const [first, ...words] = fullName.split(' ');
  const command = commandsFor(state, actor, run).find(({ name }) => name === first);
  if (!command) throw new NotPossible(`${actor.user.name} is offered no /${first} here.`);
  const { branches, options } = descend(command, words);
  const focused = options.find(({ name }) => name === run.focused);
  if (run.focused && !focused?.autocomplete) throw new NotPossible(`${run.focused} has no autocomplete.`);
  const checked = !run.unchecked && !focused;
  const missing = options.find(({ name, required }) => required && run.values[name] === undefined);
  if (checked && missing) throw new NotPossible(`${missing.name} is required.`);

  const resolved: Resolved = {};
  const given = Object.entries(run.values).flatMap(([name, raw]): object[] => {
    if (raw === undefined) return [];
    const option = options.find((it) => it.name === name);
    if (!option) throw new NotPossible(`/${fullName} has no option ${name}.`);
    if (option === focused) return [{ name, type: option.type, value: String(raw), focused: true }];
    const value = valueFor(state, actor, resolved, option, raw);
    if (checked && (typeof value === 'string' || typeof value === 'number')) checkLimits(option, value);
    return [{ name, type: option.type, value }];
  });
  const nested = branches.reduceRight((inner: object[], { name, type }) => [{ name, type, options: inner }], given);
  const { id, name, type, guild_id } = command;
  return interact(state, actor, {
    type: focused ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand,
    data: { id, name, type, guild_id, options: nested.length ? nested : undefined, resolved: unlessEmpty(resolved) },
    command: fullName,
    focusedType: focused?.type,
  });
}
