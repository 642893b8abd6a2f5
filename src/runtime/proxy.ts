// Every connection to Discord follows HTTPS_PROXY, HTTP_PROXY and NO_PROXY, except to loopback.
import http, { type RequestOptions } from 'node:http';
import https from 'node:https';
import { urlToHttpOptions } from 'node:url';
import { HttpsProxyAgent } from 'https-proxy-agent';
import ipaddr from 'ipaddr.js';
import { getProxyForUrl } from 'proxy-from-env';
import { Agent, type Dispatcher, Pool, ProxyAgent } from 'undici';
import { codeOf, PlainError } from './plain-error.ts';

/** The default of 4 s would make anyone who stops to think pay for a new TLS handshake at every press. */
const KEEP_ALIVE_MS = 120_000;

function isLoopback({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(host) ? ipaddr.process(host).range() === 'loopback' : /(^|\.)localhost\.?$/.test(host);
}

function isProxyAddress(text: string): boolean {
  try {
    // This throws where the user or the password cannot be decoded.
    return /^https?:$/.test(urlToHttpOptions(new URL(text)).protocol ?? '');
  } catch {
    return false;
  }
}

/** Undefined for a direct connection. The error never repeats the address, which may hold a password. */
function proxyFor(origin: string | URL): string | undefined {
  const url = new URL(origin);
  const proxy = isLoopback(url) ? '' : getProxyForUrl(url.href);
  if (!proxy) return undefined;
  if (isProxyAddress(proxy)) return proxy;
  throw new PlainError(
    'HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is not an address such as http://proxy.example.org:3128, with any % in a password written as %25. Correct it, or unset it to connect directly.',
  );
}

/** If a proxy hangs up on CONNECT, undici connects again at once and for ever, unless the error has another code. */
function tunnelPool(origin: URL, options: object): Dispatcher {
  const pool = new Pool(origin, options);
  const connect = pool.connect.bind(pool);
  return Object.assign(pool, {
    connect: (tunnel: Dispatcher.ConnectOptions) =>
      connect(tunnel).catch((error: unknown) => {
        throw codeOf(error) === 'UND_ERR_SOCKET' ? new Error('the proxy closed the connection') : error;
      }),
  });
}

/** For all HTTP requests. Idle connections do not keep the process alive. */
export const dispatcher: Agent = new Agent({
  keepAliveTimeout: KEEP_ALIVE_MS,
  factory(origin, options) {
    const uri = proxyFor(origin);
    if (!uri) return new Pool(origin, options);
    // By itself, undici leaves out a user name that has no password.
    const { auth } = urlToHttpOptions(new URL(uri));
    const token = auth ? `Basic ${Buffer.from(auth).toString('base64')}` : undefined;
    return new ProxyAgent({ ...options, uri, token, clientFactory: tunnelPool });
  },
});

/**
 * discord.js has no option for its WebSocket's agent, so one is added to each handshake. Returns a function that removes
 * the patch.
 */
export function proxyWebSockets(): () => void {
  const removers = [[http, 'http'] as const, [https, 'https'] as const].map(([module, scheme]) => {
    const { request } = module;
    module.request = (...args: unknown[]) => {
      const options = args[0] as RequestOptions;
      const isHandshake = (options.headers as Record<string, unknown> | undefined)?.Upgrade === 'websocket';
      const host = options.host?.includes(':') ? `[${options.host}]` : options.host;
      const proxy = isHandshake && !options.agent && proxyFor(`${scheme}://${host}:${options.port}`);
      if (proxy) options.agent = new HttpsProxyAgent(proxy);
      return Reflect.apply(request, module, args);
    };
    return () => Object.assign(module, { request });
  });
  return () => {
    for (const remove of removers) remove();
  };
}
