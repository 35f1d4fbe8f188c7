import { titleOf } from './manifests';
import { Described, typeOf, valuesAt } from './objects';
import { InputError } from '../command';
import { USERS_LABEL } from '../../jobs/users/job';
import { parseConfig, UsersConfig } from '../../jobs/users/script/config';
import { isRecord } from '../../util/fields';
import { Manifest } from '../../util/manifest';
import { path, textAt } from '../../util/paths';

/** The name of the database whose users this object is a part of. Empty for any other object. */
export function usersLabelOf(manifest: Manifest): string {
  return textAt(manifest, ['metadata', 'labels', USERS_LABEL]);
}

/** Whether the object is the Job that makes a database's users, further databases and extensions. */
export function isUsersJob({ manifest }: Pick<Described, 'manifest'>): boolean {
  return typeOf(manifest) === 'batch/Job' && usersLabelOf(manifest) !== '';
}

/** What a users Job is told to make. Undefined if it has been edited past reading. */
export function readUsersConfig(job: Manifest): UsersConfig | undefined {
  try {
    const [text] = valuesAt(job, path('spec.template.spec.initContainers.env.name=CONFIG.value'));
    const config = parseConfig(String(text));
    const named = [...config.users, ...(config.iamLogins ?? [])].every(({ name }) => typeof name === 'string');
    return named && config.databases.every((each) => isRecord(each) && Array.isArray(each.extensions ?? [])) ? config : undefined;
  } catch {
    return undefined;
  }
}

export function usersConfigOf({ manifest, place }: Described): UsersConfig {
  const config = readUsersConfig(manifest);
  if (!config) {
    throw new InputError(
      `${place}: ${titleOf(manifest)} has the label ${USERS_LABEL} but no CONFIG variable; synthesize it again`,
    );
  }
  return config;
}
