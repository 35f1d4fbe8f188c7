import { Chart } from 'cdk8s';
import { Construct, IConstruct } from 'constructs';
import { Manifest } from './manifest';
import { NamespacedName } from './names';
import { Slot } from './slot';

/** A name that only one construct may use. */
export interface Reservation {
  /** Objects are unique in a chart, since charts may go to different clusters. The cloud is the same for the whole app. */
  readonly within: 'chart' | 'app';
  readonly key: string;
  /** What is taken, in words. */
  readonly what: string;
  readonly fix: string;
  /** Constructs that state the same text here may share the name. */
  readonly sharedBy?: string;
}

const HOLDERS = new Slot<Map<string, { readonly holder: Construct; readonly sharedBy?: string }>>('reservations');

/** Whether a construct is still in its app: `tryRemoveChild` leaves it its scope. */
export function isAttached(construct: IConstruct): boolean {
  const { scope, id } = construct.node;
  return scope === undefined || (scope.node.tryFindChild(id) === construct && isAttached(scope));
}

export function objectName({ apiVersion, kind, metadata }: Manifest, fix = 'give one of them another name'): Reservation {
  return {
    within: 'chart',
    key: `${apiVersion} ${kind} ${metadata.namespace} ${metadata.name}`,
    what: `the ${kind} "${metadata.name}"`,
    fix,
  };
}

/** A connection Secret is reserved even when it is not emitted: two databases would overwrite each other's keys. */
export function secretName(name: string, namespace: string | undefined): Reservation {
  return objectName(
    { apiVersion: 'v1', kind: 'Secret', metadata: { name, namespace } },
    'give one of them another secretName',
  );
}

/**
 * A user's Secret may be in another namespace than its database, where another chart can put one too. Two charts whose databases
 * have the same namespace are for two clusters.
 */
export function userSecretName(name: string, namespace?: string, databaseNamespace?: string): Reservation[] {
  return namespace === undefined ? [] : [{ ...secretName(name, namespace), within: 'app', sharedBy: databaseNamespace ?? '' }];
}

/** A `Database` and a claim of one name would have objects of the same names. */
export function databaseName({ name, namespace }: NamespacedName): Reservation {
  return {
    within: 'chart',
    key: `database ${namespace} ${name}`,
    what: `the name "${name}"`,
    fix: 'give one of them another name',
  };
}

/** Takes all the names for a construct, or none of them and throws. */
export function reserve(construct: Construct, reservations: readonly Reservation[]): void {
  const holdersIn = (scope: IConstruct) => HOLDERS.ensure(scope, () => new Map());
  const tables = { chart: holdersIn(Chart.of(construct)), app: holdersIn(construct.node.root) };
  for (const { within, key, what, fix, sharedBy } of reservations) {
    const { holder, sharedBy: theirs } = tables[within].get(key) ?? {};
    if (holder && isAttached(holder) && (sharedBy === undefined || sharedBy !== theirs)) {
      throw new Error(`${construct.node.path}: ${what} already belongs to ${holder.node.path}: ${fix}`);
    }
  }
  reservations.forEach(({ within, key, sharedBy }) => tables[within].set(key, { holder: construct, sharedBy }));
}
