services:
  bot:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN in .env}
      LOG_LEVEL: ${LOG_LEVEL:-info}
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    logging:
      driver: local

volumes:
  data:
