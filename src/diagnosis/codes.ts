/** The public cause codes, most important first. More may be added; none is ever renamed. */
export const CODES = [
  "cluster-unreachable",
  "unauthorized",
  "healthy",
  "quota-exceeded",
  "waiting-in-line",
  "selector-mismatch",
  "request-too-large",
  "untolerated-taint",
  "gpus-busy",
  "image-not-found",
  "unknown",
] as const;

export type Code = (typeof CODES)[number];
