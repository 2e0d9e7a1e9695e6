import type { Socket } from "node:net";
import { Channel } from "../../domain/tunnel.ts";
import type { Tunnel } from "../../system/tunnel.ts";
import { SECOND } from "../../util/duration.ts";
import { Failure } from "../failure.ts";

/** Kubernetes cannot close one direction alone. So when the local side has no more to say, it hears on until this silence. */
const LINGER = SECOND;

/** Carries one TCP connection. Rejects with a `Failure` if the bot says what went wrong with it. */
export async function relay(socket: Socket, tunnel: Tunnel): Promise<void> {
  if (socket.destroyed) return tunnel.drop();
  let ending: "whole" | Failure | undefined;
  socket.pipe(tunnel.writer(Channel.Input)).once("finish", () => socket.setTimeout(LINGER));
  socket.on("timeout", () => socket.writableLength === 0 && tunnel.send({ type: "end" }));
  socket.once("close", () => tunnel.close());
  tunnel.listen({ [Channel.Output]: socket }, (message) => {
    if (message.type === "end") ending = "whole";
    if (message.type === "error") ending = new Failure(message.message);
    if (ending) tunnel.close();
  });
  await tunnel.closed;
  // A reset tells the local program that what it has got is not all.
  if (ending === "whole") socket.destroySoon();
  else if (!socket.destroyed) socket.resetAndDestroy();
  if (ending instanceof Failure) throw ending;
}
