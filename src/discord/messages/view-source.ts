// A session's board or panel, with the notes that every game shares.

import { isRefused, type ViewContext } from '../../games/game.ts';
import type { Player } from '../../games/player.ts';
import type { View } from '../../games/view.ts';
import { nameIn } from '../../games/words.ts';
import { type Catalogue, wordsFor } from '../../language/catalogues.ts';
import { peopleIn, withoutNames } from '../../referee/people.ts';
import type { Session } from '../../referee/session.ts';
import type { Origin } from './custom-id.ts';

export interface ViewSource {
  origin?: Origin;
  language: string | undefined;
  /** `isNameless` is for a second try, after AutoMod has refused someone's name. */
  view(isNameless: boolean): View<unknown>;
}

const MAX_HONOURS_SHOWN = 4;

function notesOn(session: Session, t: Catalogue): string[] {
  if (session.status === 'paused') return [t.common.paused()];
  if (session.honours.length === 0) return [];
  const { ranking } = session.game;
  const people = peopleIn(session.state);
  return session.honours.slice(-MAX_HONOURS_SHOWN).flatMap((honour) => {
    const person = people.get(honour.playerId);
    if (!person) return [];
    const name = nameIn(t, person);
    if (honour.kind === 'first') return t.common[ranking.isDaily ? 'firstPlaceToday' : 'firstPlace']({ name });
    return t.common.personalBest({ name, best: ranking[honour.kind]?.describe(honour.value, t) ?? honour.value });
  });
}

export function boardSource(session: Session, context: ViewContext): ViewSource {
  const t = wordsFor(context);
  return {
    origin: { sessionId: session.id, gameId: session.game.id },
    language: context.language,
    view(isNameless) {
      const state = isNameless ? withoutNames(session.state, t.common.someone()) : session.state;
      const view = session.game.view(state, context);
      const notes = notesOn({ ...session, state }, t);
      const lines = (...parts: string[]): string => parts.filter(Boolean).join('\n');
      if (view.callout === undefined) return { ...view, text: lines(view.text, ...notes) };
      return { ...view, callout: lines(view.callout, ...notes) };
    },
  };
}

/** Gives the words of a refusal where the viewer may not open the panel. */
export function panelSource(session: Session, name: string, viewer: Player, context: ViewContext): ViewSource | string {
  const { game } = session;
  const t = wordsFor(context);
  const shown =
    game.panels && Object.hasOwn(game.panels, name) && game.panels[name]?.view(session.state, viewer, context);
  if (!shown) return t.common.unknownControl();
  if (isRefused(shown)) return game.explain(shown.refusal, t) ?? t.common.nothingToSee();
  return {
    origin: { sessionId: session.id, gameId: game.id, panel: name },
    language: context.language,
    view: () => shown,
  };
}

export function pageSource(view: View, language: string | undefined): ViewSource {
  return { language, view: () => view };
}
