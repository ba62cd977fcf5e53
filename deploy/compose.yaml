# In this folder: DOMAIN=cards.example.org docker compose up --detach --build
services:
  twenties:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    depends_on:
      redis:
        condition: service_healthy
    environment:
      TWENTIES_REDIS: redis://redis:6379/0
      TWENTIES_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the name that players will use}
      TWENTIES_TRUSTED_PROXY: 172.25.28.0/24
      TWENTIES_WORKERS: ${WORKERS:-1}
      TWENTIES_CREATE_SECRET: ${CREATE_SECRET:-}
    networks: [front, back]
    read_only: true
    tmpfs: [/tmp] # uploads wait here to be converted
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  redis:
    image: redis:7-alpine
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    networks: [back]
    volumes: ["redis:/data"]

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAMS: twenties:2528
    ports: ["80:80", "443:443"]
    networks: [front]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]

networks:
  # Caddy is the only other member, so its forwarded headers can be believed.
  front:
    ipam:
      config:
        - subnet: 172.25.28.0/24
  back:
    internal: true

volumes:
  redis:
  caddy:
