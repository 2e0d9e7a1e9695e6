import { z } from "zod";
import { parseImage } from "../domain/image.ts";
import { sum } from "../util/collections.ts";
import { getJson } from "./http.ts";

const manifest = z.object({
  layers: z.array(z.object({ size: z.number() })).optional(),
  manifests: z
    .array(
      z.object({
        digest: z.string().regex(/^\w+:\w+$/),
        platform: z.object({ architecture: z.string(), os: z.string() }).optional(),
      }),
    )
    .optional(),
});
const grant = z.object({ token: z.string().optional(), access_token: z.string().optional() });

const ACCEPT = [
  "oci.image.index.v1",
  "oci.image.manifest.v1",
  "docker.distribution.manifest.list.v2",
  "docker.distribution.manifest.v2",
]
  .map((type) => `application/vnd.${type}+json`)
  .join(", ");
const PATIENCE = 2000;

/** Docker Hub goes by one name, serves under another, and grants tokens under a third. */
const DOCKER_HUB = ["https://registry-1.docker.io", "https://auth.docker.io"];

/**
 * Returns the compressed size of an image from its manifest. Only the `registries` are ever contacted, whatever the
 * image's name or a server's answer says. Returns undefined if the registry is not listed, the image is private, or
 * anything fails.
 */
export async function imageBytes(image: string, registries: readonly URL[]): Promise<number | undefined> {
  const { registry, repository = "", tag = "latest" } = parseImage(image) ?? {};
  const listed = registries.find(({ host }) => host === registry);
  if (!listed) return undefined;
  const onHub = registry === "docker.io" && listed.protocol === "https:";
  const [origin = "", ...others] = [
    ...(onHub ? DOCKER_HUB : []),
    listed.origin,
    ...registries.map((url) => url.origin),
  ];
  const path = `${origin}/v2/${registry === "docker.io" && !repository.includes("/") ? "library/" : ""}${repository}/manifests`;
  const signal = AbortSignal.timeout(PATIENCE);
  const headers: Record<string, string> = { accept: ACCEPT };

  async function read(reference: string): Promise<z.infer<typeof manifest> | undefined> {
    const first = await getJson(manifest, `${path}/${reference}`, { headers, signal });
    const challenge = Object.fromEntries(
      [...(first.challenge ?? "").matchAll(/(\w+)="([^"]*)"/g)].map(([, name = "", value = ""]) => [name, value]),
    );
    const realm = URL.parse(challenge["realm"] ?? "");
    if (!realm || ![origin, ...others].includes(realm.origin)) return first.body;
    for (const name of ["service", "scope"]) realm.searchParams.set(name, challenge[name] ?? "");
    const { body } = await getJson(grant, realm.href, { signal });
    headers["authorization"] = `Bearer ${body?.token ?? body?.access_token}`;
    return (await getJson(manifest, `${path}/${reference}`, { headers, signal })).body;
  }

  const top = await read(image.split("@")[1] ?? tag);
  const usual =
    top?.manifests?.find(({ platform }) => platform?.os === "linux" && platform.architecture === "amd64") ??
    top?.manifests?.[0];
  const layers = (usual ? await read(usual.digest) : top)?.layers;
  return layers && sum(layers, ({ size }) => size);
}
