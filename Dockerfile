# Pinned: compiled against 24.19 or later, better-sqlite3 12 is reported to abort.
ARG NODE_VERSION=24.16.0

# The full image has the compiler that better-sqlite3 needs where no prebuilt module fits.
FROM node:${NODE_VERSION}-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:${NODE_VERSION}-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/.env.example ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/maps maps
COPY --from=build /app/locales locales
COPY --from=build /app/dist dist
RUN ln -s /app/dist/cli.js /usr/local/bin/goldhall && install -d -m 700 -o node -g node /data
ENV NODE_ENV=production DATABASE_PATH=/data/goldhall.sqlite METRICS_PORT=9464
USER node
VOLUME /data
# So that a relative path, as in `goldhall backup backups/FILE`, lies in the volume.
WORKDIR /data
HEALTHCHECK --start-period=60s CMD ["node", "-e", \
  "fetch(`http://127.0.0.1:${process.env.METRICS_PORT}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["goldhall"]
CMD ["start", "--require-token"]
