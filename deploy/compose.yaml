# Put DISCORD_TOKEN and POSTGRES_PASSWORD in deploy/.env, with any optional settings, then:
#   docker compose -f deploy/compose.yaml up -d --build
# The password goes into a URL, so keep it to letters and digits.

name: hexroutes

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set it in deploy/.env}
      DATABASE_URL: postgres://hexroutes:${POSTGRES_PASSWORD:?set it in deploy/.env}@database/hexroutes
      # An empty setting counts as not set.
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      DISCORD_RATE_LIMIT: ${DISCORD_RATE_LIMIT:-}
      SHARDS: ${SHARDS:-}
      READ_MESSAGES: ${READ_MESSAGES:-}
      # The web board is on when PUBLIC_URL is set.
      WEB_ADDR: ${PUBLIC_URL:+0.0.0.0:8080}
      PUBLIC_URL: ${PUBLIC_URL:-}
    ports:
      - 127.0.0.1:8080:8080
      - 127.0.0.1:9090:9090
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 15s

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: hexroutes
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since the server that sets up a new volume listens on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hexroutes]
      interval: 5s
    restart: unless-stopped

volumes:
  database:
