import { join } from "node:path";
import { ROOT } from "#bin/launch.js";
import { launch } from "./cli.ts";

// These need a course that was started with `api: true`.

/** Makes a token as a person does. */
export async function tokenOf(course, visitor) {
  return /gpubot_[\da-f]{64}/.exec(await course.ask(visitor, "token"))[0];
}

/** Sends one request. A `body` makes it a POST. */
export async function request(course, token, path, { body, method = body ? "POST" : "GET", headers } = {}) {
  const response = await fetch(course.box.apiUrl + path, {
    method,
    body: body && JSON.stringify(body),
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { "content-type": "application/json" }),
      ...headers,
    },
  });
  return { status: response.status, headers: response.headers, ...(await response.json()) };
}

/** Starts the program `gpu` with a token. Its `ended` resolves with the exit code and the output. */
export const gpu = (course, token, args, { env, ...options } = {}) =>
  launch(process.execPath, [join(ROOT, "bin", "gpu.js"), ...args], {
    ...options,
    env: { GPUBOT_URL: course.box.apiUrl, GPUBOT_TOKEN: token, ...env },
  });
