import { isNamespaceGone } from "../../snapshot/namespaces.ts";
import type { Detector } from "../observation.ts";

/** The delay covers a group that is being made or removed along with its namespace. */
export const namespacesMissing: Detector = ({ snapshot, groups, delays }) =>
  groups
    .filter(({ namespace }) => isNamespaceGone(namespace, snapshot))
    .map(({ name, namespace }) => ({
      code: "namespace-missing",
      subject: name,
      detail: `namespace ${namespace}`,
      pendingFor: delays.faultAfter,
      concerns: [name],
    }));
