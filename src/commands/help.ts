import { SlashCommandBuilder } from 'discord.js';
import { type Button, MAX_ROWS, startVariant, type View } from '../games/view.ts';
import { lines } from '../games/words.ts';
import { translatable, translated, wordsFor } from '../language/catalogues.ts';
import { isServerScope } from '../referee/session.ts';
import type { Command, Hall, Request } from './command.ts';
import { commandButton, HALL_COLOR, inRows, unknownControl } from './pages.ts';
import { startGame } from './play.ts';

/** Two long labels fit a phone's width. */
const BUTTONS_PER_ROW = 2;

/** `short` joins the last row. */
function fitted(buttons: Button[], short: Button): Button[][] {
  const rows = inRows(buttons, Math.max(BUTTONS_PER_ROW, Math.ceil(buttons.length / MAX_ROWS)));
  return [...rows.slice(0, -1), [...(rows.at(-1) ?? []), short]];
}

function gamesPage(request: Request, { games, store }: Hall): View {
  const t = wordsFor(request);
  // A duel begins with a challenge, so it has a button of its own.
  const listed = games
    .filter(({ series, duel }) => !duel?.isPlayedApart && !(series && request.isUserInstall))
    .map((game) => ({ ...game, ...translated(game, t) }));
  const { gamesOff } = store.servers.settings(request.place.scope);
  const buttons = listed.flatMap(({ id, title, emoji, variant }): Button[] => {
    const face = { emoji, style: 'primary', disabled: gamesOff.includes(id) } as const;
    const usual = commandButton('help', ['play', id], { ...face, label: title });
    return variant ? [usual, { ...face, label: variant.label(t), intent: startVariant(id) }] : [usual];
  });
  const duel = games.some((game) => game.duel)
    ? [commandButton('duel', ['open'], { label: t.duel.heading(), emoji: '⚔️', style: 'primary' })]
    : [];
  return {
    plainText: t.help.previews(),
    title: t.help.title(),
    color: HALL_COLOR,
    text: '',
    sections: listed.map(({ id, title, emoji, pitch }) => ({
      heading: `${emoji} ${title}`,
      text: gamesOff.includes(id) ? t.help.switchedOff() : pitch,
    })),
    rows: fitted([...buttons, ...duel], commandButton('help', ['more'], { label: t.help.moreButton() })),
  };
}

function morePage(request: Request, { store, userInstallLink: link }: Hall): View {
  const t = wordsFor(request);
  const lacking = store.servers.isRemoved(request.place.scope) ? 'bot' : 'view';
  return {
    plainText: t.help.previews(),
    title: t.help.moreTitle(),
    color: HALL_COLOR,
    text: lines(
      request.abilities.view ? undefined : t.help.limited[request.isUserInstall ? 'guest' : lacking](),
      link && t.help.anywhere({ link }),
    ),
    sections: [
      { heading: t.help.pointsHeading(), text: t.overall.formula() },
      {
        heading: t.help.moreHeading(),
        text: lines(
          t.help.more(),
          isServerScope(request.place.scope) && !request.isUserInstall && t.help.moreWithBot(),
        ),
      },
    ],
    rows: [],
  };
}

export const helpCommand: Command = {
  ...translatable((t) => ({
    definition: new SlashCommandBuilder().setName('help').setDescription(t.help.description()).toJSON(),
  })),

  run: (request, hall) => ({ page: gamesPage(request, hall), to: 'caller' }),

  press(request, [verb, gameId, variant], hall) {
    if (verb === 'more') return { page: morePage(request, hall), to: 'caller' };
    const game = hall.games.find(({ id }) => id === gameId);
    if (!game) return unknownControl(request);
    return startGame(request, hall, game, variant && game.variant ? game.variant.options : game.defaultOptions);
  },
};
