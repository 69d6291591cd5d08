# The server on Postgres, behind Caddy. docs/hosting.md says what goes in the file `.env`.
name: qwirkle

services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      SITE: ${DOMAIN:-:80}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
      proxy:
        ipv4_address: 172.29.87.2
    depends_on: [server]

  server:
    build: .
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 20s
    env_file: .env
    environment:
      QWIRKLE_HOST: 0.0.0.0
      QWIRKLE_PORT: 8000
      QWIRKLE_DATABASE: postgresql://qwirkle@postgres/qwirkle
      # Not in the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD=something-long in the file .env}
      QWIRKLE_PUBLIC_URL: ${QWIRKLE_PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}}}
      QWIRKLE_TRUSTED_PROXIES: 172.29.87.2
    networks: [proxy, database, push]
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    # By default it logs the statement and the row of each error, and those can hold a room's code or a hand.
    command: [postgres, -c, log_error_verbosity=terse, -c, log_min_error_statement=panic]
    restart: unless-stopped
    environment:
      POSTGRES_USER: qwirkle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD=something-long in the file .env}
    volumes:
      - games:/var/lib/postgresql/data
    networks: [database]
    healthcheck:
      # Over TCP, which stays shut while a new database is being set up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=qwirkle]
      interval: 5s
      retries: 20

networks:
  proxy:
    internal: true
    ipam:
      # Docker hands out addresses from the upper half only, so that Caddy's is always free.
      config: [{ subnet: 172.29.87.0/24, ip_range: 172.29.87.128/25 }]
  database:
    internal: true
  # The server's way out, to the browsers' push services. It publishes no port, so nothing comes in by it.
  push:

volumes:
  games:
  certificates:
