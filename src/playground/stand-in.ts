// A strict stand-in for Discord: a gateway and REST server on 127.0.0.1 that the real discord.js client logs in to.
import { createServer } from 'node:http';
import {
  type FaultControls,
  faultControls,
  type MemberControls,
  memberControls,
  type Readings,
  readings,
  type WorldControls,
  worldControls,
} from './stand-in/controls.ts';
import { acceptConnection, refusesHandshake } from './stand-in/gateway.ts';
import { failOverdue, forgetOldTokens, settle } from './stand-in/interactions.ts';
import { isLocal, listenOnLoopback } from './stand-in/loopback.ts';
import type { Violation } from './stand-in/model.ts';
import { serveRequest } from './stand-in/rest.ts';
import { type RoleControls, roleControls } from './stand-in/roles.ts';
import { applicationId, createState, type Settings, type State } from './stand-in/state.ts';
import type { LoggedRequest } from './stand-in/traffic.ts';

export type { OptionValues } from './stand-in/command-actions.ts';
export type { Command } from './stand-in/command-rules.ts';
export { NotPossible } from './stand-in/errors.ts';
export type * from './stand-in/model.ts';
export type { Fault, FaultPlan, LoggedRequest, RouteName } from './stand-in/traffic.ts';

export interface StandInOptions extends Partial<Settings> {
  /** A free one unless told. */
  readonly port?: number;
}

export interface StandIn extends WorldControls, RoleControls, MemberControls, Readings, FaultControls {
  /** The REST base, for discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  /** Also the bot's user id. */
  readonly applicationId: string;
  readonly settings: Settings;
  readonly requests: LoggedRequest[];
  /** What the bot did wrong. A refusal that comes from a fault or from the state of the world is not among them. */
  readonly violations: Violation[];
  readonly counts: Readonly<State['counts']>;
  close(): Promise<void>;
}

const deadlineCheckMs = 20;
const tidyEveryMs = 2000;

function tidy(state: State): void {
  const now = state.settings.now();
  forgetOldTokens(state);
  for (const [key, { resetAt }] of state.buckets) if (resetAt <= now) state.buckets.delete(key);
  for (const [key, { expiresAt }] of state.nonces) if (expiresAt <= now) state.nonces.delete(key);
  for (const [key, { resumableUntil }] of state.sessions) if (resumableUntil < now) state.sessions.delete(key);
}

export async function startStandIn({ port = 0, ...settings }: StandInOptions = {}): Promise<StandIn> {
  const state = createState(settings);
  // Idle connections stay open: closing one can race with the client's next request on it.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    if (isLocal(request, state.settings.publicOrigin)) void serveRequest(state, request, response);
    else response.writeHead(403).end();
  });
  const listening = await listenOnLoopback(server, port, {
    maxPayloadBytes: 4096,
    isUnavailable: ({ url }) => refusesHandshake(state, url),
    publicOrigin: state.settings.publicOrigin,
    accept: (socket, request) => acceptConnection(state, socket, request.url ?? ''),
  });
  state.host = listening.host;
  // Polled, because the clock belongs to the caller and may jump.
  const timers = [setInterval(failOverdue, deadlineCheckMs, state), setInterval(tidy, tidyEveryMs, state)];
  const faults = faultControls(state);
  return {
    ...worldControls(state),
    ...roleControls(state),
    ...memberControls(state),
    ...readings(state),
    ...faults,
    apiUrl: `http://${state.host}/api`,
    token: state.settings.token,
    applicationId,
    settings: state.settings,
    requests: state.requests,
    violations: state.violations,
    counts: state.counts,
    close(): Promise<void> {
      for (const timer of timers) clearInterval(timer);
      for (const interaction of state.unanswered) settle(state, interaction, { type: null });
      faults.clearFaults();
      return listening.close();
    },
  };
}
