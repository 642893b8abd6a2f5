import { InteractionContextType, PermissionFlagsBits, SlashCommandBuilder } from 'discord.js';
import type { View } from '../games/view.ts';
import { translatable, wordsFor } from '../language/catalogues.ts';
import type { Answer, Command, Hall, Request } from './command.ts';
import { inPlace, unknownControl } from './pages.ts';
import { button } from './settings/controls.ts';
import { pressEnding } from './settings/ending.ts';
import { frontPage, resetPage, topicPage } from './settings/pages.ts';
import { pressRitual, ritualSummary } from './settings/ritual.ts';
import type { Shown } from './settings/topic.ts';
import { TOPICS } from './settings/topics.ts';

function shownTo(request: Request, { store, games }: Hall): Shown {
  return { t: wordsFor(request), settings: store.servers.settings(request.place.scope), games };
}

function currentPage(request: Request, hall: Hall, news?: string): View {
  const shown = shownTo(request, hall);
  const ritual = {
    summary: ritualSummary(request, hall),
    button: button(['ritual'], { label: shown.t.ritual.button() }),
  };
  return frontPage(shown, [ritual], news);
}

/** Undefined for a control that is no setting's. */
function changeSetting(request: Request, [name, ...values]: string[], hall: Hall): Answer | undefined {
  const { store } = hall;
  for (const topic of TOPICS) {
    const setting = topic.settings.find((each) => each.name === name);
    const change = setting?.change({ ...shownTo(request, hall), values, offered: request.offered });
    if (!setting || !change) continue;
    store.transaction(() => store.servers.changeSettings(request.place.scope, change));
    return inPlace(topicPage(topic, shownTo(request, hall), wordsFor(request).settings.saved[setting.name]()));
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
      .toJSON(),
  })),

  requires: 'manageServer',

  run: (request, hall) => ({ page: currentPage(request, hall), to: 'caller' }),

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
        return topic ? inPlace(topicPage(topic, shownTo(request, hall))) : unknownControl(request);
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
              store.resets.reset(scope);
            });
            return inPlace(currentPage(request, hall, t.settings.wasReset()));
          },
        };
      default:
        return changeSetting(request, args, hall) ?? pressEnding(request, args, hall) ?? unknownControl(request);
    }
  },
};
