import { commandLists } from './migrations/command-lists.ts';
import { daily } from './migrations/daily.ts';
import { first } from './migrations/first.ts';
import { formats } from './migrations/formats.ts';
import { ledger } from './migrations/ledger.ts';
import { points } from './migrations/points.ts';
import { ritual } from './migrations/ritual.ts';
import { rounds } from './migrations/rounds.ts';
import { stretches } from './migrations/stretches.ts';

/** Append-only: entry n brings tables in format n to n + 1. */
export const migrations: readonly string[] = [
  first,
  formats,
  rounds,
  points,
  ritual,
  daily,
  stretches,
  commandLists,
  ledger,
];
