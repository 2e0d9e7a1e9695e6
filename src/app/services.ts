import type { GroupDirectory } from "../controllers/group-directory.ts";
import type { Services } from "../controllers/services.ts";
import type { ServerAdmin } from "../domain/chat-server.ts";
import type { Evidence } from "../incidents/incident.ts";

/** What a process has that answers people. */
export interface AppServices extends Services {
  readonly directory: GroupDirectory;
  readonly server: ServerAdmin;
  /** It knows the open incidents' faults also while the store is away. */
  readonly alerts: { activeFaults(): Promise<Evidence[]> };
}
