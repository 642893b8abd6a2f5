// The HTTP server for health checks and metrics.
import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics } from 'prom-client';
import type { Bot } from '../bot.ts';

/** Serves `/healthz` and Prometheus's `/metrics`. `bot` returns undefined until the login has finished. */
export function createMonitor(bot: () => Bot | undefined): Server {
  let isCollecting = false;

  async function answer(path: string | undefined): Promise<[status: number, text: string, type?: string]> {
    if (path !== '/healthz' && path !== '/metrics') return [404, 'try /healthz or /metrics\n'];
    const running = bot();
    if (!running) return [503, 'starting\n'];
    if (path === '/healthz') {
      const troubles = await running.troubles();
      return troubles.length > 0 ? [503, `${troubles.join('\n')}\n`] : [200, 'ok\n'];
    }
    const { registry } = running.metrics;
    if (!isCollecting) collectDefaultMetrics({ register: registry });
    isCollecting = true;
    return [200, await registry.metrics(), registry.contentType];
  }

  return createServer(async (request, response) => {
    const [status, text, type] = await answer(request.url?.split('?')[0]).catch(() => [500, 'failed\n'] as const);
    response.writeHead(status, { 'content-type': type ?? 'text/plain' }).end(text);
  });
}
