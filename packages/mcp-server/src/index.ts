export { createSession } from "./create-session.js";
export { type HttpOptions, type HttpServer, serveHttp } from "./http/serve-http.js";
export { createServer } from "./mcp/create-server.js";
export { type ServeOptions, serveStdio } from "./mcp/serve-stdio.js";
export { type MethodOptions, openWorklore, type Worklore } from "./open-worklore.js";
export { operations } from "./product.js";
export { init } from "./setup/library.js";
export { selectTools, type ToolSelection } from "./toolsets.js";
