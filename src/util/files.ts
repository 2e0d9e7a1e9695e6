/** `name` may hold folders, with forward slashes. */
export interface NamedFile {
  readonly name: string;
  readonly data: Uint8Array;
}

/** A file that came with a command. Its address expires, so it is read at once or never. */
export interface Attachment {
  readonly name: string;
  readonly size: number;
  /** The size of the largest file that this member can attach here, and the bot will read. */
  readonly maxSize: number;
  /** The file is a zip of a folder's contents, whatever its name. */
  readonly isFolder?: boolean;
  /** The SHA-256 of the whole folder's archive on the group's volume. The zip then holds only its programs. */
  readonly upload?: string;
  /** Reads the file, but never more than `size` bytes. */
  read(): Promise<Uint8Array>;
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Returns the extension in lower case, with its dot. */
export const extensionOf = (path: string): string => /\.[^./]+$/.exec(path)?.[0].toLowerCase() ?? "";

export const isPicture = (path: string): boolean => /^\.(png|jpe?g|gif|webp)$/.test(extensionOf(path));

/** Whether the path stays inside its folder, and a file system and Kubernetes both take it. */
export function isSafePath(path: string): boolean {
  const steps = path.split("/");
  return (
    new TextEncoder().encode(path).length <= 255 &&
    !/^[a-z]:|[\p{Cc}\\]/iu.test(path) &&
    steps.every((step) => step !== "" && step !== "." && !step.startsWith(".."))
  );
}
