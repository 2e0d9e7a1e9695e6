import { z } from "zod";
import { type Service, service } from "../snapshot/services.ts";
import { type Api, ApiError } from "./api.ts";

const list = z.object({ items: z.array(service) });

/** Services are listed on demand, not watched, since a group's kubeconfig can often read only the shared namespace. */
export async function listServices(api: Api, namespace: string): Promise<Service[] | "forbidden" | "unreachable"> {
  try {
    return (await api.json(list, `/api/v1/namespaces/${namespace}/services`, { timeout: 5000 })).items;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return error.status === 403 ? "forbidden" : "unreachable";
  }
}
