import type { Intent } from '../../view.ts';

/**
 * The presses that `/gold` handles, because each may begin another hunt. They are in button ids, so never rename one.
 */
export type HuntPress = 'begin' | 'switch' | 'quit' | 'skip' | 'quitForToday';

export function huntIntent(press: HuntPress, ...args: (string | number)[]): Intent {
  return { command: 'gold', args: [press, ...args.map(String)] };
}
