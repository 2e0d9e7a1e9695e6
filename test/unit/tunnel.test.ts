import { once } from "node:events";
import { Readable, Writable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { withoutMark } from "../../src/app/runs/unread-input.ts";
import { until } from "../../src/system/time.ts";
import { PING_INTERVAL, Tunnel } from "../../src/system/tunnel.ts";

async function sockets(options) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const far = new WebSocket(`ws://127.0.0.1:${server.address().port}`, options);
  const [[near]] = await Promise.all([once(server, "connection"), once(far, "open")]);
  onTestFinished(() => {
    vi.useRealTimers();
    far.terminate();
    server.close();
  });
  return { near, far };
}

test("a reader that stalls holds up the writer, is not taken for dead, and loses nothing", async () => {
  const { near, far } = await sockets();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const [chunk, count] = [Buffer.alloc(2 ** 16), 2000];
  const stall = Promise.withResolvers();
  let [sent, received] = [0, 0];
  const reader = new Writable({
    write(data, _, done) {
      received += data.length;
      void stall.promise.then(done);
    },
  });
  new Tunnel(near).listen({ 1: reader });
  const writer = new Tunnel(far);
  writer.listen({});
  function* chunks() {
    for (; sent < count; sent++) yield chunk;
  }
  const sending = pipeline(Readable.from(chunks()), writer.writer(1));
  await until("the buffers to fill", () => near.isPaused && far.bufferedAmount > 0);
  for (let pings = 0; pings < 10; pings++) {
    vi.advanceTimersByTime(PING_INTERVAL);
    await once(far, "ping");
  }
  expect(sent).toBeLessThan(count / 2);
  stall.resolve();
  await sending;
  await until("the rest", () => received === count * chunk.length);
});

test("an end that answers no ping is dropped", async () => {
  const { near, far } = await sockets({ autoPong: false });
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  new Tunnel(near).listen({});
  vi.advanceTimersByTime(3 * PING_INTERVAL);
  expect(near.readyState).toBe(WebSocket.OPEN);
  vi.advanceTimersByTime(PING_INTERVAL);
  expect((await once(far, "close"))[0]).toBe(1006);
});

test("a command's exit mark is taken out wherever the chunks are cut, and what only resembles it stays", async () => {
  const errors = Buffer.from("é\x01i\x01id!\x01");
  for (let cut = 0; cut <= errors.length; cut++) {
    let marks = 0;
    const chunks = Readable.from([errors.subarray(0, cut), errors.subarray(cut)]);
    expect(String(await buffer(chunks.pipe(withoutMark("\x01id", () => marks++))))).toBe("é\x01i!\x01");
    expect(marks).toBe(1);
  }
});
