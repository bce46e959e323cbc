# The bridge with PostgreSQL. It needs .env and bridge.toml in this folder: see docs/deployment.md.
name: noorle-bridge

services:
  bridge:
    build: ..
    restart: unless-stopped
    env_file: .env
    environment:
      DATABASE_URL: postgresql://bridge@postgres/bridge
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in deploy/.env}
      BRIDGE_CONFIG: /etc/noorle-bridge/bridge.toml
      HOST: 0.0.0.0
      PORT: "3000"
    configs:
      - source: policy
        target: /etc/noorle-bridge/bridge.toml
    ports:
      - "127.0.0.1:3000:3000"
    depends_on:
      postgres:
        condition: service_healthy
    stop_grace_period: 20s
    read_only: true
    volumes:
      # Files in transit wait here, and in a tmpfs would count as memory.
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: bridge
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on the socket only.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=bridge"]
      interval: 5s
      retries: 12

configs:
  policy:
    file: bridge.toml

volumes:
  database:
