/** What a button stands for, as its `custom_id` carries it. */
export interface Pressed {
  readonly action: string;
  readonly id: string;
}

export function pressed(customId: string): Pressed {
  const [action = "", id = ""] = customId.split(":");
  return { action, id };
}
