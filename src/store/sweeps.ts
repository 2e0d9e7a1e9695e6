import { type Sweep, sweepRecord } from "../domain/sweep-record.ts";
import { key, type Valkey } from "./valkey.ts";

export class Sweeps {
  private readonly valkey: Valkey;

  constructor(valkey: Valkey) {
    this.valkey = valkey;
  }

  get(id: string): Promise<Sweep | undefined> {
    return this.valkey.read(sweepRecord, key("sweep", id));
  }
}
