// Turns a view's rows and forms into Discord's components.
import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  type APIModalSubmission,
  ButtonStyle,
  ChannelType,
  ComponentType,
  SelectMenuDefaultValueType,
  TextInputStyle,
} from 'discord.js';
import type { Button, Form, Menu, Picker, Row } from '../../games/view.ts';
import { commandId, intentId, menuId, type Origin } from './custom-id.ts';

type Control = APIComponentInMessageActionRow;

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

const PLAYABLE_CHANNELS = [
  ChannelType.GuildText,
  ChannelType.GuildVoice,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildStageVoice,
  ChannelType.GuildForum,
  ChannelType.GuildMedia,
];
const TEXT_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

const emojiOf = (name: string | undefined): { name: string } | undefined => (name ? { name } : undefined);

function buttonOf(button: Button<unknown>, origin: Origin | undefined): Control {
  return {
    type: ComponentType.Button,
    style: STYLES[button.style ?? 'secondary'],
    label: button.label || undefined,
    emoji: emojiOf(button.emoji),
    disabled: button.disabled || undefined,
    custom_id: intentId(button.intent, origin),
  };
}

function menuOf(menu: Menu<unknown>, customId: string): Control {
  return {
    type: ComponentType.StringSelect,
    custom_id: customId,
    placeholder: menu.placeholder,
    options: menu.choices.map(({ label, description, emoji, act }) => ({
      label,
      description,
      emoji: emojiOf(emoji),
      value: JSON.stringify(act),
    })),
  };
}

function pickerOf({ command, args, placeholder, from, selected, min, max }: Picker): Control {
  const shared = { custom_id: commandId(command, args), placeholder, min_values: min, max_values: max };
  if (from === 'roles') {
    const defaults = selected.map((id) => ({ id, type: SelectMenuDefaultValueType.Role as const }));
    return { ...shared, type: ComponentType.RoleSelect, default_values: defaults };
  }
  if (from === 'members') {
    const defaults = selected.map((id) => ({ id, type: SelectMenuDefaultValueType.User as const }));
    return { ...shared, type: ComponentType.UserSelect, default_values: defaults };
  }
  if (from === 'channels' || from === 'textChannels') {
    return {
      ...shared,
      type: ComponentType.ChannelSelect,
      channel_types: from === 'channels' ? PLAYABLE_CHANNELS : TEXT_CHANNELS,
      default_values: selected.map((id) => ({ id, type: SelectMenuDefaultValueType.Channel })),
    };
  }
  return {
    ...shared,
    type: ComponentType.StringSelect,
    options: from.choices.map(({ label, value, emoji, description }) => ({
      label,
      value,
      description,
      emoji: emojiOf(emoji),
      default: selected.includes(value),
    })),
  };
}

export function componentsOf(rows: Row<unknown>[], origin: Origin | undefined): APIActionRowComponent<Control>[] {
  function controlsOf(row: Row<unknown>, index: number): Control[] {
    if (Array.isArray(row)) return row.map((button) => buttonOf(button, origin));
    if ('command' in row) return [pickerOf(row)];
    if (!origin) throw new Error('Only a view of a session can hold a menu of actions');
    return [menuOf(row, menuId(origin, index))];
  }
  return rows
    .map(controlsOf)
    .filter((components) => components.length > 0)
    .map((components) => ({ type: ComponentType.ActionRow, components }));
}

export function controlOn(message: APIMessage | undefined, customId: string): Control | undefined {
  return (message?.components ?? [])
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .find((control) => 'custom_id' in control && control.custom_id === customId);
}

export function hasControl(message: APIMessage | undefined, customId: string): boolean {
  return controlOn(message, customId) !== undefined;
}

export function modalOf(form: Form, origin: Origin): APIModalInteractionResponseCallbackData {
  return {
    custom_id: intentId({ act: form.action }, origin),
    title: form.title,
    components: form.fields.map(({ id, label, value, placeholder, maxLength, isOptional }) => ({
      type: ComponentType.Label,
      label,
      component: {
        type: ComponentType.TextInput,
        style: TextInputStyle.Short,
        custom_id: id,
        value,
        placeholder,
        max_length: maxLength,
        required: isOptional ? false : undefined,
      },
    })),
  };
}

export function fieldsOf(submission: APIModalSubmission): Record<string, string> {
  return Object.fromEntries(
    submission.components.flatMap((entry) =>
      entry.type === ComponentType.Label && entry.component.type === ComponentType.TextInput
        ? [[entry.component.custom_id, entry.component.value]]
        : [],
    ),
  );
}
