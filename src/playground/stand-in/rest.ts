// One HTTP request from start to end: read, faults, authorisation, rate limits, the route, the records.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from './errors.ts';
import { connectionReset, takeFault } from './faults.ts';
import { spend } from './rate-limits.ts';
import { type Call, parseBytes, readBytes } from './request.ts';
import { chargesOf, findRoute, interactionTokenOf, needsBotToken, type Route } from './routes.ts';
import { oneWayLagMs, record, type State } from './state.ts';
import type { LoggedRequest, Reply } from './traffic.ts';
import { crossing } from './uplink.ts';

/** Second acknowledgements and dead tokens, which a bot cannot help once a fault has hidden the truth from it. */
const excusableCodes = new Set([40060, 10015]);

function refusalReply(state: State, route: Route, entry: LoggedRequest, error: unknown): Reply {
  if (!(error instanceof ApiError)) throw error;
  const { status, code, body } = error;
  const excused = excusableCodes.has(code) && state.interactions.get(interactionTokenOf(route) ?? '')?.excused;
  if (error.botsFault && !excused) {
    record(state.violations, { kind: 'rejected', code, detail: `${describe(route, entry)}: ${error.detail}` });
  }
  return { status, code, body };
}

function describe(route: Route, { method, path }: LoggedRequest): string {
  const token = interactionTokenOf(route);
  return `${method} ${token ? path.replace(token, ':token') : path}`;
}

function perform(state: State, route: Route, entry: LoggedRequest, call: Call): Reply {
  if (needsBotToken(route) && !entry.authorized) return refusalReply(state, route, entry, new ApiError('unauthorized'));
  const { headers, refusal } = spend(state, chargesOf(state, route));
  if (refusal) {
    record(state.violations, { kind: 'rate-limited', code: refusal.code ?? null, detail: describe(route, entry) });
    return { ...refusal, headers: { ...headers, ...refusal.headers } };
  }
  try {
    return { headers, ...route.handle(state, call) };
  } catch (error) {
    return { headers, ...refusalReply(state, route, entry, error) };
  }
}

async function performWithFaults(state: State, route: Route, entry: LoggedRequest, call: Call): Promise<Reply> {
  const fault = takeFault(state, entry);
  if (state.settings.lag) await sleep(oneWayLagMs(state));
  if (!fault) return perform(state, route, entry, call);
  entry.faulted = true;
  const interaction = state.interactions.get(interactionTokenOf(route) ?? '');
  if (interaction && route.name === 'callback') interaction.excused = true;
  if (fault.plan.when !== 'after') return (await fault.strike(entry)) ?? perform(state, route, entry, call);
  const reply = perform(state, route, entry, call);
  return (await fault.strike(entry)) ?? reply;
}

function send(response: ServerResponse, reply: Reply): void {
  const { status, body, headers } = reply;
  if (reply === connectionReset) response.socket?.resetAndDestroy();
  else if (!body || body instanceof Uint8Array) response.writeHead(status, headers).end(body);
  else {
    const json = JSON.stringify(body);
    const about = { 'Content-Type': 'application/json', 'Content-Length': Buffer.byteLength(json) };
    response.writeHead(status, { ...headers, ...about }).end(json);
  }
}

export async function serveRequest(state: State, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const stopCarrying = state.settings.uplink && state.uplink.carryAsItComes(state.settings.uplink, request);
  const bytes = await readBytes(request).catch(() => undefined);
  const carriedBytes = (await stopCarrying?.()) ?? 0;
  // The sender went away halfway, so the request has no effect.
  if (bytes === undefined) return;
  const { method = '', url = '', headers } = request;
  const [fullPath = '', query = ''] = url.replace('%40', '@').split('?');
  const route = findRoute(method, fullPath);
  // Pictures are fetched by players, who are not on the bot's line.
  const uplink = route.name !== 'cdn' && state.settings.uplink;
  if (uplink) await state.uplink.carry(uplink, request.socket, Math.max(0, (bytes?.length ?? 0) - carriedBytes));
  const entry: LoggedRequest = {
    route: route.name,
    method,
    path: fullPath.replace(/^\/api\/v10/, ''),
    query,
    authorized: headers.authorization === `Bot ${state.settings.token}`,
    at: state.settings.now(),
    body: undefined,
    files: [],
    status: null,
    code: null,
    faulted: false,
  };
  if (state.settings.logRequests) record(state.requests, entry);
  let reply: Reply;
  try {
    const { body, parts } = await parseBytes(bytes, headers['content-type']);
    entry.body = body;
    entry.files = parts.map((part) => ({ filename: part.filename, size: part.bytes.length }));
    reply = await performWithFaults(state, route, entry, { params: route.params, query, body, parts });
  } catch (error) {
    reply = refusalReply(state, route, entry, error);
  }
  entry.status = reply.status;
  entry.code = reply.code ?? null;
  if (uplink) await crossing(uplink);
  response.setHeader('Date', new Date(state.settings.now()).toUTCString());
  send(response, reply);
}
