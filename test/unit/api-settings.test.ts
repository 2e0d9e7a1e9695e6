import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkApi } from "../../src/cli/check-api.ts";
import { loadSettings } from "../../src/config/settings.ts";
import { plainWords } from "../../src/locales/wording.ts";
import { DAY } from "../../src/util/duration.ts";
import { scratchFolder } from "../support/cli.ts";
import { has } from "../support/needs.ts";

// These only read settings and files. Nothing listens or connects.

const HTTPS = "https://gpu.lab.example";
const TLS = "tls: { cert: a.crt, key: a.key }";

function load(api, { more = "", folder = scratchFolder() } = {}) {
  const file = join(folder, "gpubot.yaml");
  writeFileSync(file, `guild: 100000000000000001\napi: { ${api} }\n${more}`);
  return loadSettings(file);
}

const report = (settings, { variable, now = Date.now() } = {}) =>
  checkApi(settings, variable, now)
    .map(({ verdict, text }) => `${verdict}: ${plainWords(text, { language: "en", namespaces: [] })}`)
    .join("\n");

test.each([
  [`listen: 8443, url: ${HTTPS}`, { listen: { host: "127.0.0.1", port: 8443 }, url: HTTPS, tls: undefined }],
  [`listen: "[::1]:8443", url: "HTTPS://GPU.lab.example:443/ "`, { listen: { host: "::1" }, url: HTTPS }],
  [`listen: 8443, url: ${HTTPS}/gpu/`, { url: `${HTTPS}/gpu` }],
  ["listen: localhost:8443, url: http://localhost:8443", { url: "http://localhost:8443" }],
  [`listen: 0.0.0.0:8443, url: ${HTTPS}, tls: None`, { tls: undefined }],
  [`listen: 0.0.0.0:8443, url: ${HTTPS}, ${TLS}`, { tls: { cert: expect.stringMatching(/^\/.+\/a\.crt$/) } }],
])("the settings take { %s }", (api, expected) => {
  expect(load(api).api).toMatchObject(expected);
});

test.each([
  [`listen: 0.0.0.0:8443, url: ${HTTPS}`, /:2: api.listen: Tokens would cross the network in clear/],
  [`listen: "[::]:8443", url: ${HTTPS}, tls: `, /api.listen: Tokens would cross/],
  ["listen: 8443, url: http://gpu.lab.example", /api.url: .*only for this machine/],
  ["listen: 8443, url: http://localhost.lab.example", /api.url: .*only for this machine/],
  ["listen: 8443, url: gpu.lab.example", /api.url: Give the address/],
  ["listen: 8443, url: https://:word@gpu.lab.example", /api.url: Give the address/],
  ["listen: 8443", /api.url: .*Give the address/],
  [`listen: 84430, url: ${HTTPS}`, /api.listen: Give a port/],
  [`listen: 8443, url: ${HTTPS}, tls: true`, /api.tls: Give the paths of two PEM files/],
  [`listen: 8443, url: ${HTTPS}, tls: { cert: a.crt }`, /api.tls.key: /],
  [`listen: 8443, url: http://localhost:8443, ${TLS}`, /api.url: .*starts with .?https/],
  [`listen: 8443, url: ${HTTPS}/gpu, ${TLS}`, /api.url: Leave out the path/],
  ["listen: 8443, url: http://localhost:8443/gpu", /api.url: Leave out the path/],
])("the settings refuse { %s }", (api, says) => {
  expect(() => load(api)).toThrow(says);
});

test.each([
  { listen: "8443", says: /^ok: .*a proxy of yours has to serve/ },
  { listen: "0.0.0.0:8443, tls: none", says: /^warning: .*in clear/ },
  { listen: "8443", more: "listen: localhost:8443", says: /^failure: .*both want port 8443/ },
  { listen: "8443", more: "listen: 127.0.0.2:8443", says: /^ok/ },
  { listen: "9090", variable: "0.0.0.0:9090", says: /^failure: .*GPUBOT_LISTEN/ },
  { listen: "8443", more: "listen: 8443", variable: "9090", says: /^ok/ },
])("check says $says of $listen beside $more and $variable", ({ listen, more, variable, says }) => {
  expect(report(load(`url: ${HTTPS}, listen: ${listen}`, { more }), { variable })).toMatch(says);
});

describe.runIf(has(!spawnSync("openssl", ["version"]).error, "openssl"))("check reads a certificate", () => {
  const ISSUE = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 90 -subj /CN=lab";
  const NAMES = "-addext subjectAltName=DNS:*.lab.example,IP:192.0.2.10";

  test.each([
    { what: "that fits", says: /^ok: .*\nok: .*expires on \d{4}-\d\d-\d\d\.$/ },
    { what: "for an address", url: "https://192.0.2.10:8443", says: /\nok: / },
    { what: "on loopback", listen: "8443", says: /^warning: Only this machine.*0\.0\.0\.0:8443/ },
    { what: "of another name", url: "https://lab.example", says: /failure: .*\*\.lab\.example.*would refuse/ },
    { what: "about to expire", days: 80, says: /warning: The certificate expires on/ },
    { what: "that has expired", days: 91, says: /failure: .*valid only from/ },
    { what: "that is not valid yet", days: -1, says: /failure: .*valid only from/ },
    { what: "with another's key", next: `${ISSUE} -keyout a.key -out b.crt`, says: /failure: .*not the key of/ },
    { what: "in DER", next: "x509 -in a.crt -outform DER -out b.crt", cert: "b.crt", says: /failure: .*b\.crt.*PEM/ },
    {
      what: "with a locked key",
      next: "pkey -in a.key -aes128 -passout pass:word -out b.key",
      key: "b.key",
      says: /failure: .*b\.key.*no passphrase/,
    },
    { what: "that is missing", cert: "no.crt", key: "no.key", says: /ENOENT.*api\.tls\.cert.*\n.*api\.tls\.key/ },
  ])("$what", ({ listen = "0.0.0.0:8443", url = HTTPS, cert = "a.crt", key = "a.key", days = 1, next, says }) => {
    const folder = scratchFolder();
    for (const line of [`${ISSUE} ${NAMES} -keyout a.key -out a.crt`, next ?? []].flat())
      execFileSync("openssl", line.split(" "), { cwd: folder, stdio: "ignore" });
    const settings = load(`listen: ${listen}, url: ${url}, tls: { cert: ${cert}, key: ${key} }`, { folder });
    expect(report(settings, { now: Date.now() + days * DAY })).toMatch(says);
  });
});
