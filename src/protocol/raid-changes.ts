// The referee announces the changes of every game. This picks out the raids'.
import { type DungeonTypes, dungeon } from '../games/dungeon/game.ts';
import type { GameTypes } from '../games/game.ts';
import type { Referee } from '../referee/referee.ts';
import type { Session } from '../referee/session.ts';

interface Change<T extends GameTypes = GameTypes> {
  session: Session<T>;
  events: T['event'][];
}

function isOfRaid(change: Change): change is Change<DungeonTypes> {
  return change.session.game.id === dungeon.id;
}

export function onRaidChange(referee: Referee, listener: (change: Change<DungeonTypes>) => void): void {
  referee.onChange((session, events) => {
    const change = { session, events };
    if (isOfRaid(change)) listener(change);
  });
}
