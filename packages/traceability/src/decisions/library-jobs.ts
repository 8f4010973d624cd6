// Each line holds products that do one job, so that a project seldom wants two of them. Before the colon stands what a
// record's title may call the job. The names after a slash are packages through which the product is used. One that is
// also an everyday word is capitalised: in prose, the word alone does not show that the product is meant.
export const LIBRARY_JOBS = `
database, db, rdbms: postgresql/postgres/pg/psycopg/asyncpg/pgx/pq/npgsql mysql/pymysql/mysqlclient/mysqldb/aiomysql \
mariadb sqlite/aiosqlite/rusqlite mongodb/mongo/mongoose/pymongo/mongoengine dynamodb cassandra couchdb h2/h2database \
duckdb mssql/sqlserver/pymssql oracledb/ojdbc firestore neo4j
cache: redis/ioredis/jedis/aioredis/redisson memcached/memcache/pymemcache/pylibmc valkey hazelcast ehcache
key value store: leveldb/goleveldb rocksdb/grocksdb Badger/badgerdb Pebble/pebbledb boltdb/bbolt lmdb
queue, broker, event bus: kafka/kafkajs/rdkafka/sarama/aiokafka rabbitmq/amqp/amqplib/pika nats Pulsar activemq sqs \
zeromq/zmq/pyzmq
queue, background job, background task, worker: celery rq dramatiq huey djangoq Bull/bullmq pgboss sidekiq resque
workflow engine, orchestration: airflow dagster Prefect luigi Temporal/temporalio camunda
search: elasticsearch opensearch solr meilisearch typesense algolia/algoliasearch
search: lunr fusejs minisearch flexsearch
orm, query builder: knex sequelize typeorm prisma drizzle kysely mikroorm
orm: sqlalchemy peewee Tortoise
orm: Hibernate jooq mybatis eclipselink
database migration, schema migration, sql migration: alembic flyway liquibase
connection pool: hikaricp/hikari dbcp c3p0
web framework, api framework, backend framework: Express koa fastify hapi hono nestjs
web framework, api framework, backend framework: django Flask fastapi Tornado Sanic
web framework, router: Gin Echo Chi Fiber
web framework: actix axum Rocket Warp
web framework: Spring/springframework quarkus micronaut javalin dropwizard
production server, wsgi: gunicorn uwsgi Waitress
http server, web server: jetty tomcat undertow netty/reactornetty
api type, api style: graphql/graphene/Apollo/Ariadne/Strawberry grpc/grpcio trpc
frontend framework, ui framework: React vue Angular svelte preact solidjs
frontend framework, static site: nextjs gatsby Remix nuxt astro docusaurus
state management: redux/reduxjs mobx zustand jotai Recoil
design system, component library, css framework: uswds tailwind/tailwindcss Bootstrap bulma mui chakra antd
css, styling: sass/scss styledcomponents Emotion
form library: formik reacthookform finalform
chart: chartjs recharts highcharts plotly echarts
http client: axios Got superagent ky
http client: Requests httpx aiohttp
http client: okhttp unirest Feign Retrofit
date library: Moment/momentjs dayjs datefns luxon
validation: zod yup joi valibot
validation: pydantic marshmallow attrs
unit test, test framework: Jest vitest mocha jasmine ava
e2e, browser test, integration test: cypress playwright puppeteer selenium webdriverio testcafe nightwatch
unit test, test framework: junit testng spock/spockframework
mock: mockito easymock jmockit
assertion: hamcrest assertj
unit test: gtest/googletest doctest
load test, performance test: Locust Artillery jmeter gatling k6
accessibility test: pa11y axecore
bundler: webpack vite rollup Parcel
lint: eslint biome/biomejs tslint oxlint
lint: flake8 pylint Ruff
type check: mypy pyright
monorepo: lerna nx turborepo
package manager: npm Yarn pnpm
package manager, dependency management: Poetry pipenv uv pdm
build tool: maven gradle bazel
build tool, build system: cmake meson
infrastructure code, iac: terraform pulumi cloudformation cdk Bicep
ci, continuous integration: travis/travisci circleci jenkins githubactions gitlabci
logging: winston pino bunyan
logging: logrus zap zerolog
logging: log4j logback tinylog
logging: structlog loguru
monitoring, apm, observability: Sentry datadog/ddtrace/datadoghq/dogstatsd newrelic splunk dynatrace appdynamics rollbar \
bugsnag
analytics: googleanalytics/reactga/gtag mixpanel Amplitude matomo posthog
feature flag: launchdarkly Unleash flagsmith growthbook djangowaffle
authentication, login, identity provider: auth0 okta keycloak cognito
email: sendgrid mailgun mailchimp Postmark
payment: Stripe braintree adyen
cloud provider, cloud platform, hosting: awssdk/boto3 Azure googlecloud
json: jackson gson moshi fastjson
dependency injection: Guice Dagger
cli, command line: picocli jcommander commonscli
cli, command line: Click typer argparse docopt
cli, command line: Commander yargs oclif
cli, command line: Cobra urfave
template engine: freemarker thymeleaf Velocity Handlebars Mustache
serialization: json yaml/pyyaml/snakeyaml/ruamel toml pickle/cpickle/cloudpickle xml msgpack cbor
serialization, schema format: protobuf avro/fastavro Thrift flatbuffers capnproto
python binding: pybind nanobind swig
linear algebra: Eigen Armadillo`;
