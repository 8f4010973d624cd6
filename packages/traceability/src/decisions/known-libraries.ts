// Each line holds products that do one job, so that a project seldom wants two of them. The names after a slash are
// packages through which the product is used. One that is also an everyday word is capitalised: in prose, the word
// alone does not show that the product is meant.
const RIVALS = `
postgresql/postgres/pg/psycopg/asyncpg/pgx/pq/npgsql mysql/pymysql/mysqlclient/mysqldb/aiomysql mariadb \
sqlite/aiosqlite/rusqlite mongodb/mongo/mongoose/pymongo/mongoengine dynamodb cassandra couchdb h2/h2database duckdb
redis/ioredis/jedis/aioredis/redisson memcached/memcache/pymemcache valkey
leveldb/goleveldb rocksdb/grocksdb Badger/badgerdb Pebble/pebbledb boltdb/bbolt lmdb
kafka/kafkajs/rdkafka/sarama/aiokafka rabbitmq/amqp/amqplib/pika nats Pulsar activemq sqs zeromq/zmq/pyzmq
celery rq dramatiq huey
elasticsearch opensearch solr meilisearch typesense algolia/algoliasearch
lunr fusejs minisearch flexsearch
knex sequelize typeorm prisma drizzle kysely mikroorm
sqlalchemy peewee Tortoise
Hibernate jooq mybatis eclipselink
Express koa fastify hapi hono
django Flask fastapi Tornado Sanic
Gin Echo Chi Fiber
actix axum Rocket Warp
React vue Angular svelte preact solidjs
nextjs gatsby Remix nuxt astro docusaurus
redux mobx zustand jotai Recoil
tailwind/tailwindcss Bootstrap bulma mui chakra antd
axios Got superagent ky
Requests httpx aiohttp
Moment/momentjs dayjs datefns luxon
zod yup joi valibot
pydantic marshmallow attrs
Jest vitest mocha jasmine ava
cypress playwright puppeteer selenium webdriverio
junit testng spock
mockito easymock jmockit
webpack vite rollup Parcel
eslint biome/biomejs tslint
lerna nx turborepo
winston pino bunyan
logrus zap zerolog
log4j logback tinylog
jackson gson moshi fastjson
Guice Dagger
picocli jcommander
Click typer argparse docopt
Commander yargs oclif
Cobra urfave
json yaml/pyyaml/snakeyaml/ruamel toml pickle/cpickle/cloudpickle xml msgpack cbor
protobuf avro/fastavro Thrift flatbuffers capnproto
gtest/googletest doctest
pybind nanobind swig
Eigen Armadillo
gunicorn uwsgi Waitress
jetty tomcat undertow netty/reactornetty
alembic flyway liquibase
airflow dagster Prefect luigi
sentry datadog/ddtrace/datadoghq/dogstatsd newrelic splunk dynatrace appdynamics rollbar bugsnag
hamcrest assertj
structlog loguru
okhttp unirest
npm Yarn pnpm
maven gradle bazel
Poetry pipenv uv pdm
cmake meson
terraform pulumi cloudformation
travis/travisci circleci jenkins githubactions gitlabci`;

/** A product, its packages, and the others that do its job. All are keys. */
export interface KnownLibrary {
  keys: string[];
  rivals: KnownLibrary[];
}

const EVERYDAY_WORDS = new Set(RIVALS.match(/\b[A-Z]\w+/g)?.map((word) => word.toLowerCase()));
const KNOWN = new Map<string, KnownLibrary>();
for (const line of RIVALS.trim().split("\n")) {
  const products = line
    .split(" ")
    .map((names): KnownLibrary => ({ keys: names.split("/").map(libraryKey), rivals: [] }));
  for (const product of products) {
    product.rivals = products.filter((other) => other !== product);
    for (const key of product.keys) KNOWN.set(key, product);
  }
}

/** What `Fuse.js` and `fusejs`, or `JUnit5` and `junit`, have in common. */
export function libraryKey(name: string): string {
  const key = name.toLowerCase().replace(/[^a-z\d\u00aa-\uffff]/g, "");
  return /^.{2,80}[a-z](?=\d{1,3}$)/.exec(key)?.[0] ?? key;
}

export function knownLibrary(key: string): KnownLibrary | undefined {
  return KNOWN.get(key);
}

/** Whether a word of prose is sure to mean a library. */
export function isKnownLibrary(word: string): boolean {
  const key = libraryKey(word);
  return KNOWN.has(key) && !EVERYDAY_WORDS.has(key);
}
