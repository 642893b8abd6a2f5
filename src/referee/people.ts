// Finds and rewrites the people in any game's JSON, by the convention that `games/player.ts` states.
import { isPerson, type Player } from '../games/player.ts';

function isPlayer(value: object): value is Player {
  return 'id' in value && typeof value.id === 'string' && 'name' in value && typeof value.name === 'string';
}

export function peopleIn(json: unknown, found: Map<string, Player> = new Map()): Map<string, Player> {
  if (typeof json !== 'object' || json === null) return found;
  if (isPlayer(json) && isPerson(json.id)) found.set(json.id, { id: json.id, name: json.name });
  for (const part of Object.values(json)) peopleIn(part, found);
  return found;
}

function rewritten<Json>(json: Json, rewrite: (value: unknown) => unknown): Json {
  return JSON.parse(JSON.stringify(json, (_key, value: unknown) => rewrite(value)));
}

function renamed(value: unknown, isMeant: (id: string) => boolean, name: string): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (isPlayer(value)) return isMeant(value.id) ? { ...value, name } : value;
  const { owner, player } = value as { owner?: Player; player?: Player };
  return owner && player && isMeant(owner.id) ? { ...value, player: { ...player, name: '' } } : value;
}

/** A copy in which the person is a nameless stranger with the id `alias`. */
export function withoutPerson<Json>(json: Json, userId: string, alias: string): Json {
  return rewritten(json, (value) => (value === userId ? alias : renamed(value, (id) => id === userId, '')));
}

/** A copy in which every person has the same name. */
export function withoutNames<Json>(json: Json, name: string): Json {
  return rewritten(json, (value) => renamed(value, isPerson, name));
}
