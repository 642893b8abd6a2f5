// What the stand-in's callers see. Plain data, with no imports from Node, so that the page can share it.
import type { Locale as DiscordLocale, PermissionFlagsBits } from 'discord-api-types/v10';
import type { Choice } from './command-rules.ts';
import type { ActionRow, Embed } from './message-rules.ts';
import type { ModalForm } from './modal-rules.ts';

export type Locale = `${DiscordLocale}`;
export type Permission = keyof typeof PermissionFlagsBits;

export interface User {
  readonly id: string;
  /** The display name. */
  readonly name: string;
  /** The language of their app. Left out, it is `en-US`, as is a server's. */
  readonly locale?: Locale;
}

export interface Member extends User {
  readonly nick: string | null;
  readonly moderator: boolean;
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  readonly locale?: Locale;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  /** 0 is no colour. */
  readonly color: number;
  /** Higher outranks lower. `@everyone` is 0, the bot's own role 10 and Moderator 20. */
  readonly position: number;
  /** Belongs to a bot or an integration, so nobody can give it. */
  readonly managed: boolean;
}

export type ChannelKind = 'text' | 'voice' | 'forum' | 'media' | 'category' | 'thread' | 'dm';

export interface Channel {
  readonly id: string;
  readonly name: string;
  readonly kind: ChannelKind;
  readonly guildId: string | null;
  readonly parentId: string | null;
  /** Only a thread's type or a channel's overwrites tell of this. Every member can still use it. */
  readonly isPrivate?: boolean;
  /** False for a private thread to which only moderators may add people. */
  readonly isInvitable?: boolean;
  /** The person on the other side of a DM. */
  readonly recipientId: string | null;
  /** Set for a DM or a group of people, which the bot is not in. */
  readonly friendIds?: readonly string[];
}

export interface Upload {
  readonly filename: string;
  readonly bytes: Uint8Array;
}

export interface StoredFile extends Upload {
  readonly id: string;
  readonly contentType: string;
  readonly description: string | null;
}

/** A snapshot: an edit makes a new one. Embeds keep their `attachment://` addresses. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  /** Set on a person's chat. Every other message is the bot's. */
  readonly authorId?: string;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly ActionRow[];
  readonly files: readonly StoredFile[];
  readonly flags: number;
  /** The only person who sees a private reply; null on a public message. */
  readonly privateTo: string | null;
  /** Who was notified: user ids, `&` and a role id, or `everyone`. Edits notify nobody. */
  readonly pinged: readonly string[];
  /** Who the current content mentions, as far as the last write's `allowed_mentions` let it. */
  readonly mentioned: readonly string[];
  readonly createdAt: number;
  readonly editedAt: number | null;
  readonly edits: number;
  /** The interaction that this message answers, with its command's full name. */
  readonly interaction: { id: string; type: number; userId: string; command: string | null } | null;
}

/** One of a server's scheduled events. */
export interface GuildEvent {
  readonly id: string;
  readonly name: string;
  readonly description: string | null;
  readonly location: string;
  readonly startsAt: number;
  readonly endsAt: number;
}

export interface MessageChange {
  readonly kind: 'create' | 'edit' | 'delete';
  readonly message: Message;
}

export interface Modal extends ModalForm {
  readonly channelId: string;
  /** The message whose component opened it, if one did. */
  readonly messageId: string | null;
}

export interface Answer {
  /** The callback type, or null when none came within 3 s. */
  readonly type: number | null;
  /** The message that the callback made or belongs to, as it stood just afterwards. */
  readonly message?: Message;
  readonly modal?: Modal;
  readonly choices?: readonly Choice[];
}

export interface Outcome extends Answer {
  readonly id: string;
  readonly token: string;
  readonly answered: boolean;
  readonly latencyMs: number;
  /** The INTERACTION_CREATE data, as sent. */
  readonly payload: { readonly guild_id?: string } & Record<string, unknown>;
}

export interface Violation {
  readonly kind: 'rejected' | 'rate-limited' | 'unanswered';
  readonly code: number | null;
  readonly detail: string;
}

export interface Lag {
  readonly minMs: number;
  readonly maxMs: number;
}
