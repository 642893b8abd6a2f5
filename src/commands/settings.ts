// `/settings`: its front page, each topic's page, the leaderboard reset, and the routing of its presses.

import { InteractionContextType, PermissionFlagsBits, SlashCommandBuilder } from 'discord.js';
import { syncEvents } from '../db/scheduled-nights.ts';
import { closeForbiddenChallenges } from '../features/duels/challenges.ts';
import { crownWinners } from '../features/ritual/champion.ts';
import { recordChampions } from '../features/seasons/champions.ts';
import { confirmRow } from '../games/confirm.ts';
import type { Button, View } from '../games/view.ts';
import { type Catalogue, translatable, wordsFor } from '../language/catalogues.ts';
import { remainingChannelIds } from '../referee/allowed-channels.ts';
import type { Answer, Command, Hall, Request } from './command.ts';
import { inPlace, inRows, notice, unknownControl } from './pages.ts';
import { button, picker } from './settings/controls.ts';
import { pressEnding } from './settings/ending.ts';
import { personPage, playersSummary, pressPlayers } from './settings/players.ts';
import { pressRitual, ritualSummary } from './settings/ritual.ts';
import { type PageContext, TOPICS, type Topic } from './settings/topics.ts';

/** So many short labels fit a phone's width. */
const BUTTONS_PER_ROW = 3;

/** A topic that draws its own pages. */
interface OwnPages {
  summary: string;
  button: Button;
}

function summariesOf(topic: Topic, context: PageContext): string[] {
  return topic.settings.map((setting) => setting.summary(context));
}

/** It only shows the settings and opens other pages, so no tap on it changes anything. */
function frontPage(context: PageContext, others: OwnPages[], news?: string): View {
  const { t } = context;
  const lines = [...TOPICS.flatMap((topic) => summariesOf(topic, context)), ...others.map(({ summary }) => summary)];
  const buttons = [
    ...TOPICS.map(({ name }) => button(['open', name], { label: t.settings.topic[name]() })),
    ...others.map((other) => other.button),
  ];
  return {
    ...notice(t.settings.title(), [...(news ? [`✅ ${news}`, ''] : []), ...lines].join('\n')),
    rows: [
      ...inRows(buttons, BUTTONS_PER_ROW),
      [
        button(['running'], { label: t.settings.endButton() }),
        button(['reset'], { label: t.settings.resetButton(), style: 'danger' }),
      ],
    ],
  };
}

/** Once every chosen channel is deleted the menu is empty already, so allowing all channels needs a button. */
function allowAllButtons(topic: Topic, { t, settings }: PageContext): Button[] {
  const isStuck = settings.channelIds.length > 0 && remainingChannelIds(settings).length === 0;
  return topic.name === 'channels' && isStuck ? [button(['allowall'], { label: t.settings.allowAllButton() })] : [];
}

/** `news` replaces the first line rather than adding one, so that the menus do not move. */
function topicPage(topic: Topic, context: PageContext, news?: string): View {
  const { t } = context;
  const lines = [news ? `✅ ${news}` : t.settings.invitation(), '', ...summariesOf(topic, context)];
  return {
    ...notice(`${topic.emoji} ${t.settings.topic[topic.name]()}`, lines.join('\n')),
    footer: t.settings.about[topic.name](),
    rows: [
      ...topic.settings.map(({ name, menu }) => picker([name], menu(context))),
      [button(['back'], { label: t.settings.backButton() }), ...allowAllButtons(topic, context)],
    ],
  };
}

function resetPage(t: Catalogue): View {
  const no = button(['back'], { label: t.settings.cancelButton() });
  const buttons = confirmRow(t, { command: 'settings', args: ['reset', 'confirmed'] }, no);
  return notice(t.settings.resetTitle(), t.settings.resetText(), buttons);
}

function contextFor(request: Request, { store, games }: Hall): PageContext {
  return { t: wordsFor(request), settings: store.servers.settings(request.place.scope), games };
}

/** Without View Channel, Discord reports no other permission either. */
function missingPermissions(request: Request): string | undefined {
  const t = wordsFor(request);
  const lacking = request.botLacks.includes('ViewChannel') ? (['ViewChannel'] as const) : request.botLacks;
  return lacking.map((name) => `⚠️ ${t.settings.lacks[name]()}`).join('\n') || undefined;
}

function currentPage(request: Request, hall: Hall, news?: string): View {
  const context = contextFor(request, hall);
  const ritual = {
    summary: ritualSummary(request, hall),
    button: button(['ritual'], { label: context.t.ritual.button() }),
  };
  const players = {
    summary: playersSummary(request, hall),
    button: button(['players', '0'], { label: context.t.players.button() }),
  };
  return { ...frontPage(context, [ritual, players], news), callout: missingPermissions(request) };
}

/** Undefined for a control that is no setting's. */
function changeSetting(request: Request, [name, ...values]: string[], hall: Hall): Answer | undefined {
  const { store } = hall;
  for (const topic of TOPICS) {
    const setting = topic.settings.find((each) => each.name === name);
    const change = setting?.change({ ...contextFor(request, hall), values, offered: request.offered });
    if (!setting || !change) continue;
    store.transaction(() => {
      const { scope } = request.place;
      // Switching links off is how one that has leaked is revoked, so it must not work again now.
      if (change.watching && !store.servers.settings(scope).watching) store.recordings.removeLinks(scope);
      closeForbiddenChallenges(store, hall.games, scope, change, hall.now());
      store.servers.changeSettings(scope, change);
      // A night is an event only while these two settings allow it.
      const mayAffectNights = change.gamesOff || change.channelIds;
      if (mayAffectNights && store.scheduledNights.upcoming(scope).length > 0) syncEvents(store.outbox, scope);
    });
    return inPlace(topicPage(topic, contextFor(request, hall), wordsFor(request).settings.saved[setting.name]()));
  }
  return undefined;
}

export const settingsCommand: Command = {
  ...translatable((t) => ({
    definition: new SlashCommandBuilder()
      .setName('settings')
      .setDescription(t.settings.description())
      .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
      .setContexts(InteractionContextType.Guild)
      .addUserOption((player) => player.setName('player').setDescription(t.players.option()))
      .toJSON(),
  })),

  requires: 'manageServer',

  isOpenToBarred: true,

  run(request, hall) {
    const player = request.options.user('player');
    return { page: player ? personPage(request, hall, player.id) : currentPage(request, hall), to: 'caller' };
  },

  press(request, args, hall) {
    const [verb, ...values] = args;
    const t = wordsFor(request);
    const { store } = hall;
    const { scope } = request.place;
    switch (verb) {
      case 'back':
        return inPlace(currentPage(request, hall));
      case 'open': {
        const topic = TOPICS.find(({ name }) => name === values[0]);
        return topic ? inPlace(topicPage(topic, contextFor(request, hall))) : unknownControl(request);
      }
      case 'ritual':
        return pressRitual(request, args, hall);
      case 'allowall':
        return changeSetting(request, ['channels'], hall) ?? unknownControl(request);
      case 'reset':
        if (values[0] !== 'confirmed') return inPlace(resetPage(t));
        return {
          async later() {
            await store.write(() => {
              store.servers.register(scope);
              // A week or month that ended last night is not closed until the morning, when its standings would be gone.
              recordChampions(store, scope, hall.now(), store.servers.calendar(scope).dayAt(hall.now()) - 1);
              crownWinners(store, scope, hall.now());
              store.resets.reset(scope);
            });
            return inPlace(currentPage(request, hall, t.settings.wasReset()));
          },
        };
      default:
        return (
          changeSetting(request, args, hall) ??
          pressPlayers(request, args, hall) ??
          pressEnding(request, args, hall) ??
          unknownControl(request)
        );
    }
  },
};
