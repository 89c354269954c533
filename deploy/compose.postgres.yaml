# Adds a PostgreSQL server to compose.yaml. Put these two lines in .env:
#   COMPOSE_FILE=compose.yaml:deploy/compose.postgres.yaml
#   POSTGRES_PASSWORD=a-long-password
services:
  inarow:
    environment:
      DATABASE_URL: postgres://inarow@postgres/inarow
      PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: inarow
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=inarow]
      interval: 5s
      retries: 12
    restart: unless-stopped
    logging:
      driver: local

volumes:
  postgres:
