// Test files share a process, so that packages such as discord.js load once. Our own modules hold state (catalogues,
// backdrops, spies on a game), so each file gets them anew and no file depends on which ran before it.
import { vi } from 'vitest';

vi.resetModules();
