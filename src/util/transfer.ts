// The bot and the program gpu agree on these. docs/copying.md describes both streams.

/** A copy to the volume ends with its archive's MD5, in hexadecimal and with a line feed. BusyBox has no quicker sum. */
export const CHECKSUM_BYTES = 33;
/** A copy from the volume ends with JSON, padded to this length, since proxies drop HTTP's own trailers. */
export const FOOTER_BYTES = 4096;
/** This header says roughly how many bytes will come. */
export const SIZE_HEADER = "gpubot-size";
/** An empty entry with this pax key takes back the file of its name. */
export const WITHHELD = "GPUBOT.withheld";

/** The largest file that a command's JSON may carry. */
export const ATTACHMENT_BYTES = 10 * 2 ** 20;
/** A ConfigMap holds 1,048,576 bytes. */
export const SOURCE_LIMITS = { bytes: 1_000_000, files: 200 };
/** The limits on a run's folder that goes to the group's volume. */
export const UPLOAD_LIMITS = { bytes: 100 * 2 ** 20, files: 20_000 };

/**
 * A copy goes inside a target that is a folder, and else gets the target's name. With `into` a missing target is made a
 * folder, and with `contents` the copied folder is merged with the target.
 */
export const PLACINGS = ["auto", "into", "contents"] as const;
export type Placing = (typeof PLACINGS)[number];
