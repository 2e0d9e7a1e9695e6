/** A person's secrets, without their values. */
export interface SecretList {
  readonly secrets: readonly { readonly name: string; readonly savedAt: number; readonly isReadable: boolean }[];
  readonly change?: { readonly kind: "saved" | "replaced" | "removed"; readonly name: string };
}

/** Nothing has been queued yet. The user answers by sending `confirmation` back. */
export interface SecretsQuestion {
  readonly confirmation: string;
  /** The run whose code is a colleague's. */
  readonly id: string;
  /** The asker's secrets that its copy would get. */
  readonly names: readonly string[];
}
