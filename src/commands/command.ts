// What a slash command is. It sends nothing itself: it gives back one Answer, so it is answered exactly once.
import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import type { Config } from '../config.ts';
import type { Store } from '../db/store.ts';
import type { Api } from '../discord/rest/api.ts';
import type { Game } from '../games/game.ts';
import type { View } from '../games/view.ts';
import type { Translatable } from '../language/catalogues.ts';
import type { ProgramPort } from '../protocol/program-port.ts';
import type { Referee } from '../referee/referee.ts';
import type { Session } from '../referee/session.ts';
import type { CommandRequest, Request } from './request.ts';

export type { CommandRequest, Request };

/** The running bot's services, which every command is given. */
export interface Hall {
  config: Config;
  games: readonly Game[];
  store: Store;
  referee: Referee;
  /** Unix milliseconds. */
  now(): number;
  /** Lets people's own programs into raids. Absent unless `DUNGEON_PORT` is set. */
  programPort?: ProgramPort;
  /** What the watch page's links begin with. Absent unless `WATCH_PORT` is set. */
  watchUrl?: string;
  /** From the application's page in the developer portal, as it was at the start. */
  privacyPolicyUrl?: string;
  /** Adds Goldhall to a person's own account. Absent unless the application allows that. */
  userInstallLink?: string;
  /** For what a command must ask of Discord, within a `later` answer. */
  api: Api;
}

export type Answer =
  /** A private message in Markdown. If `refusedBy` is a round that the caller is not in, they are offered the next. */
  | { say: string; file?: { name: string; data: Buffer; ifRefused?: string }; refusedBy?: Session }
  /** The session's board, as a new message that replaces the old one. A private session's is private, as is a note. */
  | { board: Session; note?: string; isShownAgain?: boolean }
  /**
   * Ends the private question that was pressed. A private board replaces it; a shared one is posted after this text.
   */
  | { settled: string; leadsTo: Session }
  /** A private link to a session that is already running. */
  | { taken: Session; note?: string; wasJustShown?: boolean }
  | { panel: string; of: Session }
  /** The shared message that was pressed becomes the session's board. */
  | { becomes: Session }
  | {
      page: View;
      /** `inPlace` replaces the message that was pressed. */
      to: 'caller' | 'channel' | 'inPlace';
      /** Tried if AutoMod refuses a name on the page. */
      nameless?: () => View;
      /** The ids of the people to ping. */
      pings?: string[];
      /** Called in a transaction if the page cannot be sent or is shown only to the caller, whose copy its words replace. */
      ifUnseen?: () => string;
    }
  /**
   * For work that may take longer than Discord's 3 s. The caller sees "thinking" privately meanwhile. After a press on
   * a private message, the answer replaces that message instead, unless `isNewMessage` is set. While an answer with a
   * `once.key` is in progress, another with the same key gets `once.meanwhile`.
   */
  | { later: () => Promise<Answer> | Answer; isNewMessage?: boolean; once?: { key: string; meanwhile: Answer } }
  /** The interaction was a repeat of one already played. */
  | { ignore: true };

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

export interface Command extends Translatable<{ definition: Definition }> {
  /** Checked at every use and press: a server can open any command to anyone, or demote someone with its page open. */
  requires?: 'manageServer';
  /** A member who is barred from games can use only the commands that have this. */
  isOpenToBarred?: boolean;
  /** For a definition that lists games. It is given those that the bot has. */
  definitionFor?(games: readonly Game[]): Translatable<{ definition: Definition }>;
  run(request: CommandRequest, hall: Hall): Answer;
  /** For controls with a `command` intent. A picker's selection follows the control's own `args`. */
  press?(request: Request, args: string[], hall: Hall): Answer;
}

export interface GamesAndCommands {
  games: readonly Game[];
  commands: readonly Command[];
}
