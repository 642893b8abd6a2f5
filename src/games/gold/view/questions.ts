// The private confirmations shown before a hunt is given up.
import type { Catalogue } from '../../../language/catalogues.ts';
import { DAY_MS } from '../../calendar.ts';
import { confirmRow } from '../../confirm.ts';
import type { Button, Intent, View } from '../../view.ts';
import type { DailyHunt } from '../rules/daily.ts';
import type { Hunt } from '../rules/hunt.ts';
import { GOLD_COLOR } from './board.ts';

function stayButton(t: Catalogue): Button {
  return { label: t.gold.ask.stay(), intent: { dismiss: true } };
}

function question(t: Catalogue, title: string, text: string, yes: Intent): View {
  return { title, color: GOLD_COLOR, text, rows: [confirmRow(t, yes, stayButton(t))] };
}

function slotsOf(hunt: Hunt, t: Catalogue): { difficulty: string; tries: number } {
  return { difficulty: t.gold.difficulty[hunt.difficulty](), tries: hunt.tries - hunt.guesses.length };
}

export function switchQuestion(hunt: Hunt, t: Catalogue, yes: Intent): View {
  const { ask } = t.gold;
  const slots = slotsOf(hunt, t);
  if (hunt.guesses.length > 0) {
    return question(t, ask.switchTitle(), hunt.isTeam ? ask.switchTeam(slots) : ask.switchForfeit(slots), yes);
  }
  // Switch is second. If a guess was made meanwhile, it asks again with Yes first, which a double tap must not hit.
  const rows: Button[][] = [[stayButton(t), { label: ask.switch(), style: 'primary', intent: yes }]];
  return { title: ask.switchTitle(), color: GOLD_COLOR, text: ask.switchFree(slots), rows };
}

export function quitQuestion(hunt: Hunt, t: Catalogue, yes: Intent, isElsewhere = false): View {
  const { ask } = t.gold;
  const own = isElsewhere ? 'quitElsewhere' : 'quitOwn';
  return question(t, ask.quitTitle(), ask[hunt.isTeam ? 'quitTeam' : own](slotsOf(hunt, t)), yes);
}

export function dailyQuestion(title: 'quitTitle' | 'skipTitle', hunt: DailyHunt, t: Catalogue, yes: Intent): View {
  const cost = t.daily.ask.cost({ ...slotsOf(hunt, t), date: hunt.day * DAY_MS, days: hunt.streakBefore });
  return question(t, t.daily.ask[title](), cost, yes);
}
