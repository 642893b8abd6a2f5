// An interaction has 3 s to be answered, so the clock may jump only while none is on its way.
import type { Outcome, StandIn } from './stand-in.ts';

export interface Pausable {
  /** The same stand-in, whose members' actions wait while a pause lasts. */
  readonly discord: StandIn;
  /** Holds new actions back, and runs the task once those under way have their answers. */
  pauseFor(task: () => void): Promise<void>;
}

export function pausable(discord: StandIn): Pausable {
  const underWay = new Set<Promise<unknown>>();
  let pause: Promise<unknown> | undefined;
  const held =
    <Args extends unknown[]>(action: (...args: Args) => Promise<Outcome>) =>
    async (...args: Args): Promise<Outcome> => {
      while (pause) await pause;
      const outcome = action(...args);
      underWay.add(outcome);
      return outcome.finally(() => underWay.delete(outcome));
    };
  const { run, autocomplete, press, select, submit } = discord;
  return {
    discord: {
      ...discord,
      run: held(run),
      autocomplete: held(autocomplete),
      press: held(press),
      select: held(select),
      submit: held(submit),
    },
    async pauseFor(task) {
      while (pause) await pause;
      pause = Promise.allSettled(underWay);
      await pause;
      pause = undefined;
      task();
    },
  };
}
