import { z } from "zod";
import type { Attachment } from "../util/files.ts";
import { LIMITS } from "./limits.ts";

export const attachmentShape = z
  .strictObject({
    name: z.string().min(1).max(255),
    data: z.base64(),
    folder: z.boolean().optional().describe("The data is a zip of a folder's contents."),
    upload: z
      .hash("sha256")
      .lowercase()
      .optional()
      .describe("The whole folder is this upload, and the zip has its programs."),
  })
  .transform(({ name, data, folder: isFolder, upload }): Attachment => {
    const bytes = Buffer.from(data, "base64");
    return {
      name,
      isFolder,
      upload,
      size: bytes.length,
      maxSize: LIMITS.attachment,
      read: () => Promise.resolve(bytes),
    };
  });
