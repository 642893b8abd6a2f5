// The stand-in as tests and the playground drive it. Wherever a thing is asked for, its id will do.
import { enableActivities } from './application-routes.ts';
import { commandsFor, type OptionValues, type RunSwitches, runCommand } from './command-actions.ts';
import type { Command } from './command-rules.ts';
import { choose, type FieldValues, press, submit, type UseSwitches } from './component-actions.ts';
import { addFault } from './faults.ts';
import { type Drop, dropSessions } from './gateway.ts';
import { actorIn, deliver, expireTokens } from './interactions.ts';
import { createChat, deleteMessage, messagesSeenBy, putMessage, setThreadState } from './messages.ts';
import type {
  Channel,
  Guild,
  GuildEvent,
  Locale,
  Member,
  Message,
  MessageChange,
  Modal,
  Outcome,
  Permission,
  StoredFile,
} from './model.ts';
import { type ChannelState, dmOf, find, idOf, ownerId, type Ref, type State } from './state.ts';
import type { Fault, FaultPlan } from './traffic.ts';
import * as world from './world.ts';

export interface WorldControls {
  addGuild(guild?: world.NewGuild): Guild;
  addChannel(guild: Ref, channel?: world.NewChannel): Channel;
  addMember(guild: Ref, member: world.NewMember): Member;
  addDm(user: Ref, id?: string): Channel;
  /** A DM or a group of these people, without the bot. */
  addChat(users: readonly Ref[], id?: string): Channel;
  /** The person adds the application to their own account, which takes the setting `userInstall`. */
  installFor(user: Ref): void;
  /** Without a word to the bot, which would need a privileged intent to hear of it. */
  removeMember(guild: Ref, user: Ref): void;
  setLocale(userOrGuild: Ref, locale: Locale): void;
  /** With them off, `messages` shows that person no embed. */
  setLinkPreviews(user: Ref, areOn: boolean): void;
  /** As in the portal: the application gains an Entry Point command, which no overwrite may leave out. */
  enableActivities(): void;
  /** Sets what the bot lacks in a channel and its threads; `[]` gives everything back. */
  denyBot(channel: Ref, permissions: readonly Permission[]): void;
  /** As a moderator deletes one, or its owner dismisses a private one. */
  deleteMessage(message: Ref): void;
  /** A person writes in a channel. */
  say(user: Ref, channel: Ref, text: string): Message;
  /** Puts back a message from an earlier run. */
  restoreMessage(message: Message): void;
  deleteChannel(channel: Ref): void;
  archiveThread(thread: Ref, how?: { archived?: boolean; locked?: boolean }): void;
  removeBot(guild: Ref): void;
  startOutage(guild: Ref): void;
  /** Ends an outage, or invites the bot again. */
  restoreGuild(guild: Ref): void;
}

/** Each resolves at the bot's first answer or at the deadline, and rejects with NotPossible if no person could do it. */
export interface MemberControls {
  run(user: Ref, channel: Ref, name: string, values?: OptionValues, switches?: RunSwitches): Promise<Outcome>;
  autocomplete(user: Ref, channel: Ref, name: string, focused: string, values?: OptionValues): Promise<Outcome>;
  press(user: Ref, message: Ref | Message, which: string, switches?: UseSwitches): Promise<Outcome>;
  select(
    user: Ref,
    message: Ref | Message,
    which: string,
    picks: readonly Ref[],
    switches?: UseSwitches,
  ): Promise<Outcome>;
  submit(user: Ref, modal: Modal, values?: FieldValues): Promise<Outcome>;
}

export interface Readings {
  /** Oldest first: the public messages, and the viewer's private ones. */
  messages(channel: Ref, viewer?: Ref): Message[];
  /** What the bot has sent to a person's DM, or else to that of the application's owner. */
  directMessages(user?: Ref): Message[];
  /** A message as it is now, unless it is gone. */
  message(message: Ref): Message | undefined;
  /** What `@original` means for an interaction, as it is now. */
  original(outcome: Outcome): Message | undefined;
  /** The scheduled events that the bot has made. */
  events(guild: Ref): GuildEvent[];
  localeOf(userOrGuild: Ref): Locale;
  file(id: string): StoredFile | undefined;
  /** What is registered in one server, or globally. */
  commands(guild?: Ref): Command[];
  commandsOffered(user: Ref, channel: Ref): Command[];
  /** Open gateway connections that have identified or resumed. */
  connections(): number;
  /** Each of these gives a function that stops listening. */
  onMessage(listener: (change: MessageChange) => void): () => void;
  onCommands(listener: () => void): () => void;
}

export interface FaultControls {
  fault(plan: FaultPlan): Fault;
  clearFaults(): void;
  /** Sends an interaction down the gateway again. */
  replay(outcome: Outcome): void;
  dropGateway(how?: Drop): void;
  /** Kills every answered interaction's token now. */
  expireTokens(): void;
}

export function worldControls(state: State): WorldControls {
  const channelOf = (ref: Ref): ChannelState => find(state.channels, ref, 'channel');
  return {
    addGuild: (guild) => world.addGuild(state, guild),
    addChannel: (guild, channel) => world.addChannel(state, guild, channel),
    addMember: (guild, member) => world.addMember(state, guild, member),
    addDm: (user, id) => world.addDm(state, user, id),
    addChat: (users, id) => world.addChat(state, users, id),
    installFor: (user) => world.installFor(state, user),
    removeMember: (guild, user) => void find(state.guilds, guild, 'server').members.delete(idOf(user)),
    setLocale: (ref, locale) => world.setLocale(state, ref, locale),
    setLinkPreviews: (user, areOn) => void state.withoutPreviews[areOn ? 'delete' : 'add'](idOf(user)),
    enableActivities: () => enableActivities(state),
    denyBot: (channel, permissions) => world.denyBot(state, channel, permissions),
    deleteMessage: (ref) => deleteMessage(state, channelOf(find(state.messages, ref, 'message').channelId), idOf(ref)),
    say(user, channel, text) {
      const actor = actorIn(state, user, channel);
      return createChat(state, actor.channel, actor.user.id, text);
    },
    restoreMessage: (message) => void putMessage(state, channelOf(message.channelId), message),
    deleteChannel: (channel) => world.deleteChannel(state, channel),
    archiveThread: (thread, how) => setThreadState(state, channelOf(thread), { archived: true, locked: false, ...how }),
    removeBot: (guild) => world.setPresence(state, guild, 'removed'),
    startOutage: (guild) => world.setPresence(state, guild, 'outage'),
    restoreGuild: (guild) => world.setPresence(state, guild, 'joined'),
  };
}

export function memberControls(state: State): MemberControls {
  return {
    run: (user, channel, name, values = {}, switches) =>
      runCommand(state, { user, channel, name, values, ...switches }),
    autocomplete: (user, channel, name, focused, values) =>
      runCommand(state, { user, channel, name, focused, values: { [focused]: '', ...values } }),
    press: (user, message, which, switches) => press(state, { user, message, which, ...switches }),
    select: (user, message, which, picks, switches) => choose(state, { user, message, which, ...switches }, picks),
    submit: (user, modal, values = {}) => submit(state, user, modal, values),
  };
}

export function listen<T>(listeners: Set<T>, listener: T): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function readings(state: State): Readings {
  return {
    messages: (channel, viewer) =>
      messagesSeenBy(state, find(state.channels, channel, 'channel'), viewer && idOf(viewer)),
    directMessages(user = ownerId) {
      const channel = dmOf(state, idOf(user));
      return channel ? messagesSeenBy(state, channel) : [];
    },
    message: (message) => state.messages.get(idOf(message)),
    original: ({ message }) => message && state.messages.get(message.id),
    events: (guild) => [...find(state.guilds, guild, 'server').events.values()],
    localeOf: (ref) => (state.guilds.get(idOf(ref)) ?? find(state.users, ref, 'user')).locale ?? 'en-US',
    file: (id) => state.files.get(id),
    commands: (guild = 'global') => state.commands.get(idOf(guild)) ?? [],
    commandsOffered: (user, channel) => commandsFor(state, actorIn(state, user, channel)),
    connections: () => [...state.sessions.values()].filter(({ socket }) => socket).length,
    onMessage: (listener) => listen(state.messageListeners, listener),
    onCommands: (listener) => listen(state.commandListeners, listener),
  };
}

export function faultControls(state: State): FaultControls {
  return {
    fault: (plan) => addFault(state, plan),
    clearFaults(): void {
      for (const fault of state.faults) fault.release();
    },
    replay({ token, payload }): void {
      const interaction = state.interactions.get(token);
      if (interaction) interaction.excused = true;
      deliver(state, payload);
    },
    dropGateway: (how) => dropSessions(state, how),
    expireTokens: () => expireTokens(state),
  };
}
