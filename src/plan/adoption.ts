import { Fields } from './fields';
import { Limits, Provider } from './types';
import { DatabaseProps } from '../options/database';

type Prop = keyof DatabaseProps;

/** What an adopted database must state on both clouds: a default here would change it, or name what it lacks. */
const ALWAYS: readonly Prop[] = ['backupRetention', 'databaseName', 'credentials', 'removalPolicy'];

/** An adopted Aurora cluster keeps its instances as they are, so it states nothing about them. */
const FOR_INSTANCES: readonly Prop[] = ['storage', 'highAvailability'];

/** Cloud SQL's settings are replaced as a whole, so what is left out is cleared. On RDS it is left alone. */
const ON_GCP: readonly Prop[] = ['parameters', 'publicAccessFrom', 'tags', 'queryInsights'];

export const AS_IT_IS = 'an adopted database gets no defaults; state what the live one has';

/** Asks for every prop whose default could change a live database. The machine is asked for with its cloud's options. */
export function requireForAdoption(
  fields: Fields<DatabaseProps>,
  provider: Provider,
  aurora: boolean,
  limits: Limits,
): void {
  const props = [...ALWAYS, ...(aurora ? [] : FOR_INSTANCES), ...(provider === 'gcp' ? ON_GCP : [])];
  if (limits.replacesTags) {
    props.push('tags');
  }
  for (const prop of props) {
    fields.require(
      prop,
      prop === 'credentials'
        ? 'use Credentials.fromSecret(name) with the live password, or Credentials.generated() to replace it'
        : AS_IT_IS,
    );
  }
}
