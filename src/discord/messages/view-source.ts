// A session's board or panel, with the notes that every game shares.
import { isRefused, type ViewContext } from '../../games/game.ts';
import type { Player } from '../../games/player.ts';
import type { View } from '../../games/view.ts';
import { showName } from '../../games/words.ts';
import { peopleIn, withoutNames } from '../../referee/people.ts';
import type { Session } from '../../referee/session.ts';
import type { Origin } from './custom-id.ts';

export interface ViewSource {
  origin?: Origin;
  /** `isNameless` is for a second try, after AutoMod has refused someone's name. */
  view(isNameless: boolean): View<unknown>;
}

const MAX_HONOURS_SHOWN = 4;

function notesOn(session: Session): string[] {
  if (session.status === 'paused') return ['⏸️ **Paused.** Press any button to play on.'];
  if (session.honours.length === 0) return [];
  const { ranking } = session.game;
  const people = peopleIn(session.state);
  return session.honours.slice(-MAX_HONOURS_SHOWN).flatMap((honour) => {
    const person = people.get(honour.playerId);
    if (!person) return [];
    const name = `**${showName(person)}**`;
    return honour.kind === 'first'
      ? `👑 ${name} takes first place ${ranking.isDaily ? 'for the day' : 'on the leaderboard'}!`
      : `🏅 A personal best for ${name}: ${ranking.best?.describe(honour.value)}.`;
  });
}

export function boardSource(session: Session, context: ViewContext): ViewSource {
  return {
    origin: { sessionId: session.id, gameId: session.game.id },
    view(isNameless) {
      const state = isNameless ? withoutNames(session.state) : session.state;
      const view = session.game.view(state, context);
      return { ...view, text: [view.text, ...notesOn({ ...session, state })].filter(Boolean).join('\n') };
    },
  };
}

/** Gives the words of a refusal where the viewer may not open the panel. */
export function panelSource(session: Session, name: string, viewer: Player, context: ViewContext): ViewSource | string {
  const { game } = session;
  const shown =
    game.panels && Object.hasOwn(game.panels, name) && game.panels[name]?.view(session.state, viewer, context);
  if (!shown) return 'That button no longer does anything.';
  if (isRefused(shown)) return game.explain(shown.refusal) ?? 'There is nothing to see there.';
  return { origin: { sessionId: session.id, gameId: game.id, panel: name }, view: () => shown };
}

export function pageSource(view: View): ViewSource {
  return { view: () => view };
}
