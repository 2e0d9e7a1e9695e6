/** @import { PageState } from "../page-state.ts" */
import { h, panel, redraw } from "./dom.js";

/**
 * The GPUs, and the switches that break things.
 * @param {PageState} state
 * @param {(name: string, on: boolean) => void} turn
 */
export function drawCluster({ nodes, switches, simulated }, turn) {
  panel("gpus-panel").hidden = !simulated;
  panel("about").textContent = simulated
    ? "The control plane and Valkey are real, and a switch kills the process. Nodes and programs are simulated: no command is executed."
    : "This sandbox uses your real cluster: runs are real Jobs.";
  redraw(panel("nodes"), nodes, () =>
    nodes.map(({ name, model, holders }) =>
      h(
        "div",
        { className: "node" },
        h("div", {}, h("strong", {}, name), h("small", {}, model)),
        ...holders.map((holder) => h("span", { className: holder ? "gpu held" : "gpu" }, holder || "free")),
      ),
    ),
  );
  redraw(panel("switches"), switches, () =>
    switches.map(({ name, on }) =>
      h(
        "label",
        {},
        name,
        h("input", { type: "checkbox", role: "switch", checked: on, onchange: () => turn(name, !on) }),
      ),
    ),
  );
}
