import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { UriTemplate } from "@modelcontextprotocol/sdk/shared/uriTemplate.js";
import {
  ErrorCode,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import {
  type CallOptions,
  describeError,
  invoke,
  type ReadableResource,
  renderReply,
  WorkloreError,
} from "@worklore/kernel";

const RESOURCE_NOT_FOUND = -32002;
const mimeType = "text/plain";

export function serveResources(server: Server, resources: readonly ReadableResource[], options: CallOptions): void {
  server.setRequestHandler(ListResourcesRequestSchema, () => ({
    resources: resources
      .filter(({ uri }) => !UriTemplate.isTemplate(uri))
      .map(({ name, uri, description }) => ({ name, uri, description, mimeType })),
  }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({
    resourceTemplates: resources
      .filter(({ uri }) => UriTemplate.isTemplate(uri))
      .map(({ name, uri, description }) => ({ name, uriTemplate: uri, description, mimeType })),
  }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }, { signal }) => {
    for (const { uri: template, operation } of resources) {
      const variables = new UriTemplate(template).match(uri);
      if (!variables) continue;
      try {
        const input = Object.fromEntries(
          Object.entries(variables).map(([name, value]) => [name, decodeURIComponent(String(value))]),
        );
        const result = await invoke(operation, input, { ...options, signal });
        return { contents: [{ uri, mimeType, text: renderReply(operation, input, result) }] };
      } catch (error) {
        if (error instanceof URIError) throw new McpError(ErrorCode.InvalidParams, `Malformed URI: ${uri}`);
        if (!(error instanceof WorkloreError)) throw error;
        const code = error.code.endsWith("_not_found") ? RESOURCE_NOT_FOUND : ErrorCode.InternalError;
        throw new McpError(code, describeError(error), { uri });
      }
    }
    throw new McpError(RESOURCE_NOT_FOUND, `Unknown resource: ${uri}`, { uri });
  });
}
