import { z } from "zod";
import { type Service, service } from "../snapshot/services.ts";
import { type Api, ApiError } from "./api.ts";

const list = z.object({ items: z.array(service) });

/** Asked when needed, not watched: a group's own kubeconfig can often read the shared namespace, and no other. */
export async function listServices(api: Api, namespace: string): Promise<Service[] | "forbidden" | "unreachable"> {
  try {
    return (await api.json(list, `/api/v1/namespaces/${namespace}/services`, { timeout: 5000 })).items;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return error.status === 403 ? "forbidden" : "unreachable";
  }
}
