import { optionalSettings } from "../config/settings.ts";
import { rolesYaml } from "../kubernetes/roles.ts";

export interface RbacOptions {
  readonly config?: string;
  readonly setup?: boolean;
  readonly doctor?: boolean;
  readonly policy: boolean;
}

/** Without settings, it prints the account and the roles that every installation needs. */
export function rbac({ config, setup = false, doctor, policy }: RbacOptions): void {
  const settings = optionalSettings(config);
  const { groups = [], features = [] } = settings ?? {};
  process.stdout.write(
    rolesYaml({ groups, features, setup: setup || Boolean(settings?.setup.wanted), doctor, policy }),
  );
}
