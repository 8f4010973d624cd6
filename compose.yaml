# The settings are described in docs/deployment.md.
name: worklore

services:
  worklore:
    build: .
    init: true
    restart: unless-stopped
    command: ["--toolsets=${WORKLORE_TOOLSETS:-default}", "--allowed-hosts=${WORKLORE_HOSTS:-}"]
    ports: ["${WORKLORE_PUBLISH:-127.0.0.1:4780}:4780"]
    environment:
      WORKLORE_TOKEN: ${WORKLORE_TOKEN:?Set the token for agents}
      WORKLORE_REVIEWER_TOKEN: ${WORKLORE_REVIEWER_TOKEN:?Set the token for reviewers}
      WORKLORE_PROJECT: ${WORKLORE_PROJECT:-}
      WORKLORE_DATABASE_URL: ${WORKLORE_DATABASE_URL:-${POSTGRES_PASSWORD:+postgres://worklore@postgres/worklore}}
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
      NEO4J_URI: ${NEO4J_PASSWORD:+bolt://neo4j:7687}
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:-}
    volumes:
      - ${PROJECT_PATH:?Set the path of the clone to serve}:/project
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    depends_on:
      postgres: { condition: service_healthy, required: false }

  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: worklore
      # The image refuses to start with an empty one.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=worklore]
      interval: 5s
      retries: 20

  neo4j:
    profiles: [neo4j]
    image: neo4j:5.26
    restart: unless-stopped
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:-}
      NEO4J_dbms_usage__report_enabled: "false"
    ports: ["127.0.0.1:7474:7474", "127.0.0.1:7687:7687"]
    volumes: ["neo4j:/data"]

volumes:
  data:
  postgres:
  neo4j:
