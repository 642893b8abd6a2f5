// Test files share a process and its modules, since loading and optimising the code again costs each file a second or
// more. This runs before each file and undoes what an earlier one may have left, so that their order does not matter.
import { vi } from 'vitest';

vi.restoreAllMocks();
vi.useRealTimers();
