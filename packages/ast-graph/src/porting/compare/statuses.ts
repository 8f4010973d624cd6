export const PORT_STATUSES = ["missing", "stub", "partial", "diverged", "ported", "target-only"] as const;
export type PortStatus = (typeof PORT_STATUSES)[number];
