// Test files share a process and its modules, since loading and optimising the code again costs each file a second or
// more. This runs before each file and undoes what an earlier one may have left, so that their order does not matter.
import { Locale } from 'discord-api-types/v10';
import { vi } from 'vitest';
import { CATALOGUES, wordsFor } from '../../src/language/catalogues.ts';

vi.restoreAllMocks();
vi.useRealTimers();

// A catalogue that a test has added cannot be taken away, so the next file gets all our modules anew.
if (Object.values(Locale).some((language) => !CATALOGUES.includes(wordsFor({ language })))) vi.resetModules();
