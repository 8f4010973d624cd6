import { click } from "./commands/click.js";
import { commandRuns } from "./commands/command-runs.js";
import { commander } from "./commands/commander.js";
import type { Framework } from "./framework.js";
import { axum } from "./routes/axum.js";
import { chi } from "./routes/chi.js";
import { django } from "./routes/django.js";
import { express } from "./routes/express.js";
import { fastApi } from "./routes/fastapi.js";
import { flask } from "./routes/flask.js";
import { gin } from "./routes/gin.js";
import { hono } from "./routes/hono.js";
import { nest } from "./routes/nest.js";
import { spring } from "./routes/spring.js";
import { mockito } from "./tests/mockito.js";
import { moduleMocks } from "./tests/module-mocks.js";
import { pytest } from "./tests/pytest.js";
import { titledTests } from "./tests/titled-tests.js";

/** The frameworks whose calls and annotations are read, by language. */
export const FRAMEWORKS: Record<string, readonly Framework[]> = {
  python: [pytest, fastApi, flask, django, click, commandRuns],
  typescript: [titledTests, moduleMocks, hono, express, nest, commander, commandRuns],
  java: [spring, mockito],
  go: [gin, chi],
  rust: [axum],
};
