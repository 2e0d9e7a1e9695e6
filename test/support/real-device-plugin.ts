import { once } from "node:events";
import { connect, createServer } from "node:http2";
import { createConnection } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { GPU } from "../../src/snapshot/quantity.ts";

const GRPC = { "content-type": "application/grpc" };
const SOCKET = "gpu.sock";

/** A protobuf field that holds a string or a message. All are under 128 bytes here, so a length takes one byte. */
function field(number, ...parts) {
  const value = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.of((number << 3) | 2, value.length), value]);
}

function frame(...fields) {
  const message = Buffer.concat(fields);
  const header = Buffer.alloc(5);
  header.writeUInt32BE(message.length, 1);
  return Buffer.concat([header, message]);
}

/** Offers GPUs to the kubelet and, like NVIDIA's plugin, names a container's own in NVIDIA_VISIBLE_DEVICES. */
export class DevicePlugin {
  #server = createServer().on(
    "stream",
    (stream, headers) => void this.#answer(stream, headers[":path"]).catch(() => {}),
  );
  #folder;
  #devices;

  /** `folder` holds the kubelet's socket for plugins. */
  constructor(folder, count) {
    this.#folder = folder;
    this.#devices = Array.from({ length: count }, (_, index) => `GPU-${index}`);
  }

  async start() {
    await once(this.#server.listen(join(this.#folder, SOCKET)), "listening");
    const session = connect("http://localhost", {
      createConnection: () => createConnection(join(this.#folder, "kubelet.sock")),
    });
    const call = session.request({ ...GRPC, ":method": "POST", ":path": "/v1beta1.Registration/Register" });
    await buffer(call.end(frame(field(1, "v1beta1"), field(2, SOCKET), field(3, GPU))));
    session.close();
  }

  stop() {
    this.#server.close();
  }

  async #answer(stream, path) {
    // The kubelet is killed with its calls open.
    stream.on("error", () => {});
    stream.respond(GRPC, { waitForTrailers: true });
    stream.once("wantTrailers", () => stream.sendTrailers({ "grpc-status": "0" }));
    if (path.endsWith("/ListAndWatch"))
      return void stream.write(frame(...this.#devices.map((id) => field(1, field(1, id), field(2, "Healthy")))));
    if (!path.endsWith("/Allocate")) return void stream.end(frame());
    // The kubelet asks for one container at a time.
    const [request] = await once(stream, "data");
    const given = this.#devices.filter((id) => request.includes(id));
    stream.end(frame(field(1, field(1, field(1, "NVIDIA_VISIBLE_DEVICES"), field(2, given.join(","))))));
  }
}
