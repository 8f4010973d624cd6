import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import {
  type AnyOperation,
  Caller,
  commandName,
  describeError,
  inputSchema,
  invoke,
  renderReply,
  type Session,
  WorkloreError,
} from "@worklore/kernel";
import manifest from "../../package.json" with { type: "json" };
import { GUIDES, INSTRUCTIONS, renderSteps } from "../guidance.js";
import { operations } from "../product.js";
import { isOpenWorld } from "../toolsets.js";
import { asToolCall, prepareWhenIdle } from "./prepare-when-idle.js";
import { progressNotifier } from "./progress-notifier.js";
import { readArguments } from "./read-arguments.js";
import { servePrompts } from "./serve-prompts.js";
import { serveResources } from "./serve-resources.js";
import { warningForwarder } from "./warning-forwarder.js";

// Clients refuse a reply of more than 25,000 tokens, whatever `limit` asked for.
const MAX_REPLY_BYTES = 60_000;

export interface ClientOptions {
  caller?: Caller;
  /** Makes the calls of tools that need a person, for a client that has its user confirm each of them. */
  person?: Caller;
  /** Why a tool that exists is not served to this client. */
  explainMissing?(name: string): WorkloreError | undefined;
}

/** An MCP server, not yet connected, that serves the operations as tools. */
export function createServer(tools: readonly AnyOperation[], session: Session, client: ClientOptions = {}): Server {
  const missing = operations.filter(({ name }) => !tools.some((tool) => tool.name === name));
  const isUsable = (guidance: string): boolean => !missing.some(({ name }) => guidance.includes(`\`${name}\``));
  const server = new Server(
    { name: "worklore", version: manifest.version },
    {
      capabilities: { tools: {}, prompts: {}, resources: {}, logging: {} },
      instructions: INSTRUCTIONS.filter(isUsable).join(" "),
    },
  );
  const caller = client.caller ?? new Caller({ isClient: true });
  server.onclose = () => caller.disconnect();
  const forwardWarnings = warningForwarder(server, session);
  servePrompts(
    server,
    GUIDES.filter((guide) => isUsable(renderSteps(guide))),
  );
  const resources = session.packages.flatMap((each) => each.resources ?? []);
  serveResources(server, resources, { session, caller });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(toTool) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, request): Promise<CallToolResult> => {
    const operation = tools.find((tool) => tool.name === params.name);
    const withheld = operation ? undefined : client.explainMissing?.(params.name);
    if (withheld) return toErrorResult(withheld);
    if (!operation) throw new McpError(ErrorCode.InvalidParams, `Unknown tool: ${params.name}`);
    const input = readArguments(operation, params.arguments);
    const stopForwarding = forwardWarnings(request.sendNotification);
    try {
      const onProgress = progressNotifier(params._meta?.progressToken, request.sendNotification);
      const maker = (operation.needsPerson && client.person) || caller;
      const result = await asToolCall(session, () =>
        invoke(operation, input, { session, caller: maker, signal: request.signal, onProgress }),
      );
      return { content: [{ type: "text", text: renderReply(operation, input, result, MAX_REPLY_BYTES) }] };
    } catch (error) {
      if (error instanceof WorkloreError) return toErrorResult(error, missing);
      if (!request.signal.aborted) console.error(error);
      throw error;
    } finally {
      stopForwarding();
    }
  });
  prepareWhenIdle(session);
  return server;
}

/** A next step may name a tool that the client does not have. */
function toErrorResult(error: WorkloreError, missing: readonly AnyOperation[] = []): CallToolResult {
  const named = new Set(error.nextStep.match(/\b[a-z]+(?:_[a-z]+)+\b/g));
  const commands = missing
    .filter(({ name, needsPerson }) => named.has(name) && !needsPerson)
    .map(
      (operation) =>
        `\n${operation.name} is not served here. As a command it is \`worklore ${commandName(operation)}\`.`,
    );
  return { isError: true, content: [{ type: "text", text: describeError(error) + commands.join("") }] };
}

function toTool(operation: AnyOperation): Tool {
  return {
    name: operation.name,
    description: operation.summary,
    inputSchema: { ...inputSchema(operation) },
    annotations: annotate(operation),
    ...(operation.needsPerson && { _meta: { "anthropic/requiresUserInteraction": true } }),
  };
}

/** Clients ask before a write that may reach beyond the project, and assume that any does unless it says otherwise. */
function annotate(operation: AnyOperation): Tool["annotations"] {
  const openWorldHint = isOpenWorld(operation);
  if (operation.effect === "read") return { readOnlyHint: true, ...(openWorldHint && { openWorldHint }) };
  return { destructiveHint: operation.effect === "destructive", openWorldHint };
}
