import { Construct } from 'constructs';
import { DatabaseInstanceBase } from './instance';
import type { IamLoginConfig } from '../../model/plan/logins';
import { Problems } from '../../util/problems';

/** An `Access.databaseConnect` with an access level. */
export interface IamLogin extends IamLoginConfig {
  readonly instance: DatabaseInstanceBase & { readonly databaseName: string };
  /** The access's name in errors. */
  readonly prop: string;
}

function configOf({ instance, name, access, database, method }: IamLogin): IamLoginConfig {
  return { name, access, database: database === instance.databaseName ? undefined : database, method };
}

/** Identities may share a login, if they agree on what it may do. */
export function checkIamLogins(logins: readonly IamLogin[], problems: Problems): void {
  for (const login of logins) {
    const { instance, prop } = login;
    const { name, access, database } = configOf(login);
    const users = instance._users;
    if (database !== undefined && !users?.databases.list().some((each) => each.name === database)) {
      problems.add(`${prop}.databaseName`, database, `${instance.node.path} has no such database; call addDatabase on it first`);
    }
    const holder = users?.userWithLogin(name);
    if (holder) {
      problems.add(`${prop}.username`, name, `${holder.node.path} already logs in with this name; choose another`);
    }
    const earlier = [...(users?.iamLogins.list() ?? []), ...logins.filter((each) => each.instance === instance).map(configOf)];
    const first = earlier.find((each) => each.name === name)!;
    if (first.access !== access || first.database !== database) {
      const had = `${first.access} access to ${first.database ?? 'the main database'}`;
      problems.describe(
        prop,
        `for the login "${name}", which has ${had} already`,
        'a login can have only one access level, in one database',
      );
    }
  }
}

export function addIamLogin(identity: Construct, login: IamLogin): void {
  login.instance._ensureUsers().iamLogins.add(login.name, identity, configOf(login));
}
