import { messageOf } from "../system/log.ts";
import { type Api, ApiError } from "./api.ts";
import { NoCredentials } from "./credentials.ts";

export interface Health {
  readonly state: "up" | "unreachable" | "unauthorized" | "no-credentials";
  readonly detail: string;
}

/** Asks `/readyz`, because `/version` still answers when etcd is gone. */
export async function probe(api: Api, signal?: AbortSignal): Promise<Health> {
  try {
    await api.text("/readyz", { timeout: 3000, signal });
    return { state: "up", detail: "" };
  } catch (error) {
    if (error instanceof ApiError && error.cause instanceof NoCredentials)
      return { state: "no-credentials", detail: error.cause.detail };
    const status = error instanceof ApiError ? error.status : 0;
    const failedChecks = messageOf(error).match(/^\[-\].*/gm);
    const detail = (failedChecks?.join("; ") ?? messageOf(error)).slice(0, 300);
    if (status === 401) return { state: "unauthorized", detail };
    return { state: status === 0 || status >= 500 ? "unreachable" : "up", detail };
  }
}
