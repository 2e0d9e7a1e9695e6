import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:net";
import { findProgram, type Program } from "#bin/programs.js";

export const LOOPBACK = "127.0.0.1";

/** Listens, on a free loopback port unless told otherwise, and returns the port. */
export async function listen(server: Server, port = 0, host = LOOPBACK): Promise<number> {
  await once(server.listen(port, host), "listening");
  const address = server.address();
  if (typeof address !== "object" || !address) throw new Error("the server has no port");
  return address.port;
}

/**
 * Picks a port for a program that has yet to start, or will be restarted. It lies below the ephemeral range, whose
 * ports the system could give to another process meanwhile.
 */
export async function freePort(triesLeft = 50): Promise<number> {
  const server = createServer();
  try {
    const port = await listen(server, randomInt(15_000, 32_768));
    await once(server.close(), "close");
    return port;
  } catch (error) {
    if (triesLeft === 0) throw error;
    return freePort(triesLeft - 1);
  }
}

export function programPath(program: Program): string {
  const path = findProgram(program);
  if (!path) throw new Error(`${program} is not installed`);
  return path;
}
