import { DatabaseProps } from '../props/database';
import { Fields } from '../../util/fields';

/** What an adopted database must state on every cloud: a default here would name a database that it lacks. */
const ALWAYS = ['databaseName'] as const;

/** An adopted Aurora cluster keeps its instances as they are, so it states nothing about them. */
const FOR_INSTANCES = ['storage', 'highAvailability'] as const;

export const AS_IT_IS = "an adopted database gets no defaults; set this to the live database's value";

/** Asks for the props whose default could change a live database. Each cloud and backend asks for more. */
export function requireForAdoption(fields: Fields<DatabaseProps>, aurora: boolean): void {
  [...ALWAYS, ...(aurora ? [] : FOR_INSTANCES)].forEach((prop) => fields.require(prop, AS_IT_IS));
  fields.require('removalPolicy', 'an adopted database gets no defaults; RemovalPolicy.RETAIN turns deletion protection on');
  fields.require(
    'credentials',
    'use Credentials.fromSecret(name) with the live password, or Credentials.generated() to replace it',
  );
}
