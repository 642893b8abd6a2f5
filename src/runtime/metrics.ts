import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export interface Metrics {
  registry: Registry;
  interactions: Counter<'outcome'>;
  answerSeconds: Histogram;
  pictures: Counter<'outcome'>;
  boardEdits: Counter<'outcome'>;
  secondCopy: Gauge;
}

export function createMetrics(countLiveGames: () => number, backupAgeMs: () => number | undefined): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const byOutcome = (name: string, help: string): Counter<'outcome'> =>
    new Counter({ name, help, labelNames: ['outcome'], registers });
  new Gauge({
    name: 'goldhall_live_games',
    help: 'Games that are running or paused',
    registers,
    collect() {
      this.set(countLiveGames());
    },
  });
  new Gauge({
    name: 'goldhall_backup_age_seconds',
    help: 'Since the last good daily backup: +Inf if there is none, and absent if backups are off',
    registers,
    collect() {
      const ageMs = backupAgeMs();
      if (ageMs === undefined) this.remove();
      else this.set(ageMs / 1000);
    },
  });
  return {
    registry,
    interactions: byOutcome('goldhall_interactions_total', 'Commands and presses received'),
    pictures: byOutcome('goldhall_pictures_total', 'Pictures drawn, or shed to text under load'),
    boardEdits: byOutcome('goldhall_board_edits_total', 'Writes to boards outside an answer to a press'),
    secondCopy: new Gauge({
      name: 'goldhall_second_copy_suspected',
      help: '1 while another process with the same token seems to answer interactions first',
      registers,
    }),
    answerSeconds: new Histogram({
      name: 'goldhall_answer_seconds',
      help: 'From receiving an interaction until Discord has taken its answer',
      buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
      registers,
    }),
  };
}
