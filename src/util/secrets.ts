export const MASK = "[hidden]";

/**
 * Each pattern's first group is left unmasked. Every repeat is bounded, since one endless line would overflow the
 * engine's stack.
 */
const SECRETS = [
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\n)?)(?:Proc-Type:.{0,40}\sDEK-Info:.{0,80})?[\w+/=\s\\]{1,16000}/g,
  // The tail of a log may start inside a key.
  /^()[\w+/=\s]{1,16000}(?=-----END [A-Z ]{0,20}PRIVATE KEY)/g,
  // This matches a JSON Web Token, as in a kubeconfig, and a Discord bot's token.
  /(?<![\w-])()(?:eyJ[\w-]{8,16000}\.[\w-]{8,16000}\.[\w-]{8,16000}|[MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,16000})/g,
  /(?<![\w-])()(?:(?:gh[pousr]_|github_pat_|glpat-|sk-|xox[abprs]-|xapp-|nvapi-|dckr_pat_)[\w-]{20,16000}|gpubot_[\da-f]{64}|hf_[A-Za-z\d]{30,16000}|A[KS]IA[A-Z\d]{16})/g,
  /(:\/\/[^\s:/@]{0,100}:)[^\s/@]{1,200}(?=@)/g,
  /(authorization["']?: ?["']?(?:bearer|basic) )[^\s"']{1,16000}/gi,
  /((?:password|passwd|secret)["']?(?:=| = |: ?)["']?)[^\s"']{4,16000}/gi,
  // Training logs are full of short "tokens" and of times per token.
  /((?:token|(?:api|access|secret)[_-]?key|key-data)["']?(?:=| = |: ?)["']?)(?![\d.]{1,30}(?![\w.]))[\w+/=.~-]{16,16000}/gi,
];

/** Masks what has the shape of a credential. It is a net for accidents, and cannot know every secret. */
export const maskSecrets = (text: string): string =>
  SECRETS.reduce((masked, secret) => masked.replace(secret, `$1${MASK}`), text);

/** Recognises a kubeconfig by its outline, in YAML or JSON, since one that does not parse still holds its token. */
export function isKubeconfig(text: string): boolean {
  const has = (key: string): boolean => new RegExp(`(^[ \\t]{0,8}|[{,] ?)"?${key}"?:`, "m").test(text);
  return has("users") && (/\bkind"?: ?"?Config\b/.test(text) || (has("clusters") && has("contexts")));
}
