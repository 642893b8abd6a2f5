services:
  goldhall:
    build: .
    env_file: .env
    # These win over .env, whose empty lines would otherwise blank the image's own.
    environment:
      DATABASE_PATH: /data/goldhall.sqlite
      METRICS_PORT: "9464"
      BACKUP_DAYS: ${BACKUP_DAYS:-7}
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    # A stop that follows a deletion rebuilds the database, which takes longer the larger it is.
    stop_grace_period: 2m
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"
    # To let players' programs in, set DUNGEON_PORT=40004 and DUNGEON_HOST=0.0.0.0 in .env, and publish the port:
    # ports: ["40004:40004"]
    # For the watch page, set WATCH_PORT, WATCH_URL and WATCH_HOST=0.0.0.0 in .env, and publish that port to your proxy.
    # To let another container read /metrics, set METRICS_HOST=0.0.0.0 in .env.

volumes:
  data:
