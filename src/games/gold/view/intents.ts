import type { Intent } from '../../view.ts';

/** The presses that `/gold` answers, because each may begin another hunt. Old buttons keep these names for good. */
export type HuntPress = 'begin' | 'switch' | 'quit' | 'skip' | 'quitForToday';

export function huntIntent(press: HuntPress, ...args: (string | number)[]): Intent {
  return { command: 'gold', args: [press, ...args.map(String)] };
}
