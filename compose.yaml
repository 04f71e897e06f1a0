services:
  brink:
    build: .
    restart: unless-stopped
    ports:
      - '1928:1928'
    environment:
      REDIS_URL: redis://redis:6379
      # A container cannot see the address that phones reach it by.
      BRINK_PUBLIC_URL: ${BRINK_PUBLIC_URL:?Set BRINK_PUBLIC_URL to the address that players will open}
    volumes:
      - brink:/data
    depends_on:
      redis:
        condition: service_healthy

  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: ['CMD-SHELL', 'redis-cli ping | grep -q PONG']
      interval: 2s
      retries: 60

volumes:
  brink:
  redis:
