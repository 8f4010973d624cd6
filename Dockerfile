# The full image has the compiler that better-sqlite3 needs where it finds no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm run setup \
  && npx --yes "$(node -p 'require("./package.json").packageManager')" --filter worklore deploy --prod /app

FROM node:22-bookworm-slim
# The mounted project belongs to a user of the host, whom git would otherwise distrust.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates git \
  && rm -rf /var/lib/apt/lists/* \
  && git config --system --add safe.directory /project \
  && install --directory --owner=node --group=node /data /project
COPY --from=build /app /app
RUN ln -s /app/dist/worklore.js /usr/local/bin/worklore

# The databases, their backups, and the cache for folders outside git.
ENV WORKLORE_DATA_DIR=/data/projects XDG_DATA_HOME=/data XDG_CACHE_HOME=/data/cache
USER 1000:1000
WORKDIR /project
VOLUME /data
EXPOSE 4780
HEALTHCHECK --interval=15s --timeout=10s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4780/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["worklore", "serve", "--http", "--host", "0.0.0.0"]
