import { z } from "zod";
import type { Attachment } from "../util/files.ts";
import { LIMITS } from "./limits.ts";

export const attachmentShape = z
  .strictObject({ name: z.string().min(1).max(255), data: z.base64() })
  .transform(({ name, data }): Attachment => {
    const bytes = Buffer.from(data, "base64");
    return { name, size: bytes.length, maxSize: LIMITS.attachment, read: () => Promise.resolve(bytes) };
  });
