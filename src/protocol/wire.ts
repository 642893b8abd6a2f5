// The fixed strings of the protocol, which the server and its clients share.
export const USUAL_PORT = 40_004;
/** The original Java client takes any line of this length for a row of the view. */
export const VIEW_SIDE = 5;

export const FAIL = 'FAIL\n';
export const SUCCESS = 'SUCCESS\n';
export const NOTHING_HERE = 'FAIL\nThere is nothing to pick up...\n';
export const VICTORY =
  'Congratulations!!! \n You have escaped the Dungeon of Dooom!!!!!! \nThank you for playing!\nYou have won the game!\n';

// Each line that Goldhall adds begins with one of these. The space in them makes the original client skip the line.
export const WELCOME = 'Welcome: ';
export const GAME_OVER = 'Game over: ';
export const CLOSING = 'Closing: ';

export function closing(cause: string): string {
  return `${CLOSING}${cause}.\n`;
}

export function showDuration(ms: number): string {
  return ms > 60_000 ? `${ms / 60_000} minutes` : `${ms / 1000} seconds`;
}

export function showAddress(host: string, port: number): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}
