# The server, PostgreSQL, and Caddy for TLS. Only Caddy can be reached from outside. The secrets are in .env.
services:
  server:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      DATABASE_URL: postgres://arcade:${POSTGRES_PASSWORD:?}@database/arcade
    depends_on:
      database:
        condition: service_healthy
    # The server gives requests 10 seconds to finish.
    stop_grace_period: 15s

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: arcade
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username arcade
      interval: 5s
      retries: 12

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?}
    ports:
      - '80:80'
      - '443:443'
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - server

volumes:
  database:
  certificates:
