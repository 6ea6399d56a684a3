# Spillebord behind Caddy, with TLS. See docs/small-server.md.
name: spillebord

services:
  spillebord:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    init: true
    environment:
      SPILLEBORD_PUBLIC_URL: https://${SPILLEBORD_DOMAIN:?Put the server's name in deploy/.env}/
      SPILLEBORD_PASSWORD: ${SPILLEBORD_PASSWORD:?Put a password in deploy/.env}
      # No port is published, so only Caddy can connect.
      SPILLEBORD_TRUSTED_PROXY: "*"
    volumes:
      - tables:/data
    healthcheck:
      # The image says what to run.
      interval: 10s
      retries: 3

  # Only with `--profile relay`. See docs/relay.md.
  relay:
    image: eclipse-mosquitto:2.0
    profiles: [relay]
    restart: unless-stopped
    mem_limit: 512m
    volumes:
      - ./mosquitto.conf:/mosquitto/config/mosquitto.conf:ro
      - ./topics.acl:/mosquitto/config/topics.acl:ro

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      spillebord:
        condition: service_healthy
    environment:
      SPILLEBORD_DOMAIN: ${SPILLEBORD_DOMAIN}
      SPILLEBORD_UPSTREAM: spillebord:8765
      SPILLEBORD_RELAY_UPSTREAM: relay:8766
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

# Without IPv6 here, Docker passes all IPv6 visitors on from one address, whose limits they share.
networks:
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd73:7069:6c6c::/64

volumes:
  tables:
  certificates:
