import type { Pod } from "../snapshot/objects/pod.ts";
import { mainStatusOf } from "../snapshot/pods.ts";

/** An `imageID` with no repository before it names an image that was built or imported on the node, and is kept too. */
export const imageDigestOf = (pod: Pod): string | undefined =>
  /sha256:[\da-f]{64}$/.exec(mainStatusOf(pod)?.imageID ?? "")?.[0];
