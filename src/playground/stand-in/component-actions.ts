// A person presses a button, chooses in a select, or submits a modal.
import { ComponentType, InteractionType } from 'discord-api-types/v10';
import { allDifferent, NotPossible } from './errors.ts';
import { type Actor, actorIn, interact } from './interactions.ts';
import type { Button, Select } from './message-rules.ts';
import type { Label } from './modal-rules.ts';
import type { Message, Modal, Outcome } from './model.ts';
import { type Resolved, resolveChannel, resolveRole, resolveUser, unlessEmpty } from './resolved.ts';
import { find, idOf, type Ref, type State } from './state.ts';

export interface UseSwitches {
  /** Looks for the component in the snapshot given, as a lagging app does, and not in the message as it is now. */
  readonly stale?: boolean;
  /** Uses a disabled component, or presses a custom id that is on no button. */
  readonly unchecked?: boolean;
}

export interface Use extends UseSwitches {
  readonly user: Ref;
  readonly message: Ref | Message;
  /** A custom id, a label, an emoji or a placeholder. */
  readonly which: string;
}

export type FieldValues = Readonly<Record<string, string | readonly Ref[]>>;

function namesOf(it: Button | Select): (string | null | undefined)[] {
  return it.type === ComponentType.Button ? [it.label, it.emoji?.name, it.custom_id] : [it.placeholder, it.custom_id];
}

function locate(state: State, use: Use): { actor: Actor; source: Message; component: Button | Select } {
  const snapshot =
    use.stale && typeof use.message === 'object' && 'components' in use.message ? use.message : undefined;
  const source = state.messages.get(idOf(use.message)) ?? snapshot ?? find(state.messages, use.message, 'message');
  const actor = actorIn(state, use.user, source.channelId);
  if (source.privateTo && source.privateTo !== actor.user.id) {
    throw new NotPossible(`${actor.user.name} cannot see that message.`);
  }
  const all = (snapshot ?? source).components.flatMap((row) => row.components);
  const forged: Button | undefined = use.unchecked ? { type: 2, style: 2, custom_id: use.which } : undefined;
  const component =
    all.find((it) => it.custom_id === use.which) ?? all.find((it) => namesOf(it).includes(use.which)) ?? forged;
  if (!component) {
    const offered = all.map((it) => namesOf(it).find(Boolean)).join(', ');
    throw new NotPossible(`That message has no "${use.which}". It has: ${offered || 'nothing to press'}.`);
  }
  if (component.disabled && !use.unchecked) throw new NotPossible(`"${use.which}" is disabled.`);
  return { actor, source, component };
}

export async function press(state: State, use: Use): Promise<Outcome> {
  const { actor, source, component } = locate(state, use);
  const { type, custom_id } = component;
  if (type !== ComponentType.Button || !custom_id) throw new NotPossible(`"${use.which}" is a select or a link.`);
  return interact(state, actor, {
    type: InteractionType.MessageComponent,
    source,
    data: { component_type: type, custom_id },
  });
}

function chosenValues(state: State, actor: Actor, resolved: Resolved, select: Select, picks: readonly Ref[]): string[] {
  const [least, most] = [select.required === false ? 0 : (select.min_values ?? 1), select.max_values ?? 1];
  const ids = picks.map(idOf);
  if (ids.length < least || ids.length > most || !allDifferent(ids)) {
    throw new NotPossible(`Choose from ${least} to ${most} different values.`);
  }
  return ids.map((id) => {
    if (select.type === ComponentType.StringSelect) {
      const option =
        select.options.find(({ value }) => value === id) ?? select.options.find(({ label }) => label === id);
      if (!option) throw new NotPossible(`"${id}" is not among the options.`);
      return option.value;
    }
    if (select.type === ComponentType.ChannelSelect) resolveChannel(state, actor, resolved, id, select.channel_types);
    else if (select.type === ComponentType.RoleSelect) resolveRole(state, actor, resolved, id);
    else resolveUser(state, actor, resolved, id);
    return id;
  });
}

export async function choose(state: State, use: Use, picks: readonly Ref[]): Promise<Outcome> {
  const { actor, source, component } = locate(state, use);
  if (component.type === ComponentType.Button) throw new NotPossible(`"${use.which}" is not a select.`);
  const resolved: Resolved = {};
  const values = chosenValues(state, actor, resolved, component, picks);
  const data = {
    component_type: component.type,
    custom_id: component.custom_id,
    values,
    resolved: unlessEmpty(resolved),
  };
  return interact(state, actor, { type: InteractionType.MessageComponent, source, data });
}

function fieldData(
  state: State,
  actor: Actor,
  resolved: Resolved,
  { label, component }: Label,
  values: FieldValues,
): object {
  const { type, custom_id } = component;
  const given = values[custom_id] ?? values[label];
  if (component.type !== ComponentType.TextInput) {
    const preset =
      component.type === ComponentType.StringSelect
        ? component.options.filter((option) => option.default).map(({ value }) => value)
        : (component.default_values ?? []);
    return {
      type,
      custom_id,
      values: chosenValues(state, actor, resolved, component, given ? [given].flat() : preset),
    };
  }
  const value = String(given ?? component.value ?? '');
  const [least, most] = [component.min_length || 1, component.max_length ?? 4000];
  const fits = value ? value.length >= least && value.length <= most : component.required === false;
  if (!fits) throw new NotPossible(`${label} takes ${least} to ${most} characters.`);
  return { type, custom_id, value };
}

/** Fields go by custom id or label, and one that is left out keeps what it was filled with. */
export async function submit(state: State, user: Ref, modal: Modal, values: FieldValues): Promise<Outcome> {
  const actor = actorIn(state, user, modal.channelId);
  const names = modal.components.flatMap((it) =>
    it.type === ComponentType.Label ? [it.label, it.component.custom_id] : [],
  );
  const stray = Object.keys(values).find((name) => !names.includes(name));
  if (stray !== undefined) throw new NotPossible(`That form has no field "${stray}". It has: ${names.join(', ')}.`);
  const resolved: Resolved = {};
  const components = modal.components.map((it, index) => {
    const head = { type: it.type, id: it.id || 2 * index + 1 };
    if (it.type !== ComponentType.Label) return head;
    return {
      ...head,
      component: { id: it.component.id || 2 * index + 2, ...fieldData(state, actor, resolved, it, values) },
    };
  });
  return interact(state, actor, {
    type: InteractionType.ModalSubmit,
    source: state.messages.get(modal.messageId ?? ''),
    data: { custom_id: modal.custom_id, components, resolved: unlessEmpty(resolved) },
  });
}
