// What a command is told about whoever used it, and where.
import type { APIAttachment } from 'discord.js';
import type { Abilities } from '../db/boards.ts';
import type { WantedPermission } from '../discord/rest/permissions.ts';
import type { Player } from '../games/player.ts';
import type { Place } from '../referee/session.ts';

export interface Request {
  id: string;
  user: Player;
  place: Place;
  /** Set where the place is a thread or a forum post. `mayInvite` is whether the person may add others to it. */
  thread?: { isPublic: boolean; isLockedToBot: boolean; mayInvite: boolean };
  /** The person's own language, for `wordsFor`. */
  language?: string;
  /** Whether the person has Manage Server. */
  isModerator: boolean;
  /** Whether the person has Manage Server or Manage Events, and so may run game nights. */
  isOrganiser: boolean;
  /** The person's roles in the server. */
  roleIds?: string[];
  /** Goldhall is here only because somebody added it to their own account. */
  isUserInstall: boolean;
  /** Of the users named in an option or a menu, the bots and those who are not in the server. */
  cannotPlayIds?: string[];
  abilities: Abilities;
  /** Of the permissions in the invite link, those that the bot does not have here. */
  botLacks: WantedPermission[];
  /** The largest file that an answer may carry. */
  maxFileBytes: number;
  /** For a menu of choices, every value that it held. */
  offered?: string[];
  /** For a press, the message it was on, and whose command or press made that message. */
  message?: { id: string; isPrivate: boolean; askerId: string | undefined };
}

export interface CommandRequest extends Request {
  subcommand: string | undefined;
  /** Each gives undefined for an option that was left out. */
  options: {
    string(name: string): string | undefined;
    integer(name: string): number | undefined;
    boolean(name: string): boolean | undefined;
    user(name: string): Player | undefined;
    /** `mayPost` is whether the caller can see it and write there. */
    channel(name: string): { id: string; mayPost: boolean } | undefined;
    attachment(name: string): APIAttachment | undefined;
  };
}
