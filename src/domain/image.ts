export interface Image {
  readonly registry: string;
  readonly repository: string;
  readonly tag?: string;
}

const REGISTRY = /^(localhost|[\w-]+(\.[\w-]+)+|[\w-]+(?=:))(:\d{1,5})?$/;
const COMPONENT = /^[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*$/;
const TAIL = /^(?<name>[^@]+?)(?::(?<tag>\w[\w.-]{0,127}))?(?:@(?:sha256:[a-f0-9]{64}|sha512:[a-f0-9]{128}))?$/;

/** Docker Hub also answers under these two names, by which a rule about its images could be missed. */
export const withUsualHubName = (text: string): string =>
  text.replace(/^(https:\/\/)?(index|registry-1)\.docker\.io(?=\/|$)/, "$1docker.io");

/** Parses an OCI image reference. Returns undefined if a container runtime would refuse it. */
export function parseImage(text: string): Image | undefined {
  const { name, tag } = (text.length <= 600 && TAIL.exec(withUsualHubName(text))?.groups) || {};
  if (!name || name.length > 255) return undefined;
  const path = name.split("/");
  const registry = path.length > 1 && REGISTRY.test(path[0] ?? "") ? path.shift() : undefined;
  if (!path.every((component) => COMPONENT.test(component))) return undefined;
  return { registry: registry ?? "docker.io", repository: path.join("/"), tag };
}

/** Returns the image of the preset that the text names, or else the text. */
export const resolvePreset = (text: string, presets: Readonly<Record<string, string>>): string =>
  Object.entries(presets).find(([name]) => name === text.trim().toLowerCase())?.[1] ?? text;
