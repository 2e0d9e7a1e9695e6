import { z } from "zod";
import type { Api } from "./api.ts";
import type { Account, Right } from "./roles.ts";

const review = z.object({ status: z.object({ allowed: z.boolean() }) });

/** Returns the rights that the account lacks, written like `create jobs`. */
export async function lacking(api: Api, wanted: readonly Right[], namespace?: string): Promise<string[]> {
  const verdicts = wanted.map(async (right) => {
    const [resource, subresource] = right.resource.split("/");
    const body = { spec: { resourceAttributes: { namespace, ...right, resource, subresource } } };
    const path = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews";
    return (await api.json(review, path, { method: "POST", body })).status.allowed
      ? []
      : `${right.verb} ${right.resource}`;
  });
  return (await Promise.all(verdicts)).flat();
}

/** A namespace is never made without its NetworkPolicy. */
export async function mayMakeNamespaces(api: Api): Promise<boolean> {
  const wanted = [
    { verb: "create", group: "", resource: "namespaces" },
    { verb: "create", group: "networking.k8s.io", resource: "networkpolicies" },
  ];
  return (await lacking(api, wanted)).length === 0;
}

const self = z.object({ status: z.object({ userInfo: z.object({ username: z.string() }) }) });

/** Returns undefined if the credentials are a person's. */
export async function serviceAccountOf(api: Api): Promise<Account | undefined> {
  const { status } = await api.json(self, "/apis/authentication.k8s.io/v1/selfsubjectreviews", {
    method: "POST",
    body: {},
  });
  const [, namespace, name] = /^system:serviceaccount:(.+):(.+)$/.exec(status.userInfo.username) ?? [];
  return namespace && name ? { namespace, name } : undefined;
}
