import module from "node:module";

// The bot uses client-node only to read kubeconfigs. Its reader imports two names through the index of the whole
// generated API, which costs some 30 MB, so that import is pointed at their own files. The version is pinned for this.

const hooks = module.registerHooks?.({
  resolve(specifier, context, next) {
    const { parentURL = "" } = context;
    if (specifier !== "./gen/index.js" || !parentURL.endsWith("/client-node/dist/config.js"))
      return next(specifier, context);
    const exports = ["configuration", "servers"].map(
      (name) => `export * from "${new URL(`gen/${name}.js`, parentURL).href}";`,
    );
    return { url: `data:text/javascript,${encodeURIComponent(exports.join(""))}`, shortCircuit: true };
  },
});

export const { KubeConfig } = await import("@kubernetes/client-node/dist/config.js");
export type KubeConfig = InstanceType<typeof KubeConfig>;

hooks?.deregister();
