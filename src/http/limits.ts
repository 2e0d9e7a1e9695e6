import { MINUTE, SECOND } from "../util/duration.ts";
import { ATTACHMENT_BYTES } from "../util/transfer.ts";

/** docs/api.md states these. A person's requests are also held to `commandsPerMinute`. */
export const LIMITS = {
  body: 2 ** 16,
  /** An attachment is base64 within the JSON body. */
  attachment: ATTACHMENT_BYTES,
  frame: 2 ** 20,
  /** The requests and sockets that one person may have open. */
  open: 64,
  /** These two are for each address, in a minute. */
  logins: 60,
  strangers: 600,
  /** How soon an open stream notices that its token has stopped working. */
  recheck: 5 * SECOND,
  /** The chat service is asked this often whether a person is still in their group. */
  membership: MINUTE,
  /** While it does not answer, its last yes holds this long. */
  membershipInOutage: 5 * MINUTE,
};
