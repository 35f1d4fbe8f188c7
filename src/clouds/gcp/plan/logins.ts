import { GcpPlan } from './types';
import { GCP_NAMING } from '../naming';
import { AS_IT_IS } from '../../../model/plan/adoption';
import { DEFAULT_USERNAME, readUser } from '../../../model/plan/credentials';
import { PortableSettings } from '../../../model/plan/settings';
import { checkDatabaseName } from '../../../model/plan/sql-names';
import { DatabaseProps } from '../../../model/props/database';
import { Fields } from '../../../util/fields';
import { sha256, slug } from '../../../util/names';

type LoginPlan = Pick<GcpPlan, 'username' | 'userHost' | 'additionalDatabases' | 'additionalUsers' | 'passwordsId'>;

/** `a_b` and `A-b` are different in SQL, so a name that had to be changed gets a hash. */
function objectSlug(name: string): string {
  return slug(name) === name ? name : `${slug(name)}-${sha256(name).slice(0, 6)}`;
}

/** The users and further databases of a Cloud SQL instance. */
export function readLogins({ common, engine: { dialect }, adopted }: PortableSettings, fields: Fields<DatabaseProps>): LoginPlan {
  const { problems } = fields;
  if (adopted && fields.has('credentials') && common.username === undefined) {
    problems.add('credentials.username', undefined, AS_IT_IS);
  }
  const username = common.username ?? DEFAULT_USERNAME;

  const databases = fields.strings('additionalDatabases', GCP_NAMING.databaseName) ?? [];
  databases.forEach((name, index) => checkDatabaseName(problems, `additionalDatabases[${index}]`, name, GCP_NAMING, dialect));
  if (databases.includes(common.databaseName)) {
    fields.reject('additionalDatabases', `"${common.databaseName}" is already the main database; leave it out`);
  }

  const taken = new Set([username]);
  const additionalUsers =
    fields.list('additionalUsers', (item, prop) => {
      const user = readUser(problems, prop, item, GCP_NAMING, dialect);
      if (!user?.password || user.username === undefined) {
        problems.describe(prop, 'not a Secret with a username', 'use Credentials.fromSecret(name, { username })');
        return undefined;
      }
      if (taken.has(user.username)) {
        problems.add(`${prop}.username`, user.username, 'another user has this name; choose another');
      }
      taken.add(user.username);
      return { name: user.username, slug: objectSlug(user.username), password: user.password };
    }) ?? [];

  const brought = [common.credentials !== 'generated' && common.password, ...additionalUsers.map(({ password }) => password)];
  return {
    username,
    userHost: dialect === 'mysql' ? '%' : undefined,
    additionalDatabases: databases.map((name) => ({ name, slug: objectSlug(name) })),
    additionalUsers,
    passwordsId: sha256(JSON.stringify([common.identifier, brought])).slice(0, 16),
  };
}
