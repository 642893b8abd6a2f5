export const commandLists = `
  -- Servers that were given a list of commands of their own. Discord cannot be asked which those are.
  CREATE TABLE command_lists (guild_id TEXT PRIMARY KEY) WITHOUT ROWID;
`;
