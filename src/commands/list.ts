import { chutesCommand } from './chutes.ts';
import type { Command } from './command.ts';
import { duelCommand } from './duel.ts';
import { dungeonCommand } from './dungeon.ts';
import { goldCommand } from './gold.ts';
import { helpCommand } from './help.ts';
import { leaderboardCommand } from './leaderboard.ts';
import { nightCommand } from './night.ts';
import { privacyCommand } from './privacy.ts';
import { profileCommand } from './profile.ts';
import { remindCommand } from './remind.ts';
import { settingsCommand } from './settings.ts';
import { watchCommand } from './watch.ts';

export const commands: readonly Command[] = [
  goldCommand,
  chutesCommand,
  dungeonCommand,
  duelCommand,
  nightCommand,
  watchCommand,
  leaderboardCommand,
  profileCommand,
  remindCommand,
  helpCommand,
  settingsCommand,
  privacyCommand,
];
