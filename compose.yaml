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
    # To let players' programs in, set DUNGEON_PORT=40004 and DUNGEON_HOST=0.0.0.0 in .env, and publish the port:
    # ports: ["40004:40004"]

volumes:
  data:
