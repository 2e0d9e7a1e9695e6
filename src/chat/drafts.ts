import { DAY } from "../util/duration.ts";
import type { Filling, Form } from "../views/form.ts";

interface Draft {
  readonly user: string;
  /** The id that the form's own button carried. */
  readonly id: string;
  readonly filling: Filling<string>;
}

const PREFIX = "draft-";

export const isDraft = (id: string): boolean => id.startsWith(PREFIX);

/** Keeps what was typed into a form that was refused. It stays in memory, since an absent store is one such refusal. */
export class Drafts {
  private readonly drafts = new Map<string, Draft>();

  /** Returns the id for a button that opens the draft. */
  keep(
    { user, request }: { user: string; request: string },
    id: string,
    { fields }: Form,
    values: Readonly<Record<string, string>>,
  ): string {
    const kept = Object.entries(fields).filter(([, { privacy }]) => privacy !== "secret");
    const filling = Object.fromEntries(kept.map(([name]) => [name, { value: values[name] }]));
    const key = PREFIX + request;
    this.drafts.set(key, { user, id, filling });
    setTimeout(() => this.drafts.delete(key), DAY).unref();
    return key;
  }

  find(user: string, key: string): Draft | undefined {
    const draft = this.drafts.get(key);
    return draft?.user === user ? draft : undefined;
  }
}
