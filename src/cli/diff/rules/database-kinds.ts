/** Kinds that have to do with some database, and that we know nothing else of. They are never unrelated. */
import { danger, unknown } from '../finding';
import { indexed, Output } from '../output';
import { DiffRule } from '../rule';
import { listed } from '../words';
import { COMPOSITION, DEFINITION, Described, typeOf } from '../../input/objects';
import { groupOf, Manifest } from '../../../util/manifest';
import { path, textAt } from '../../../util/paths';

/** A label of an API group: `rds.services.k8s.aws`, `postgresql.cnpg.io`, `dbforpostgresql.azure.upbound.io`. */
const GROUP = new RegExp(
  '(^|\\.)(rds|sql|databases?|db|alloydb|spanner|docdb|documentdb|dynamodb|dsql|redshift|' +
  'dbfor\\w+|postgres[\\w-]*|pgv2|pxc|mysql|mariadb)\\.',
);
const KIND = /postgres|mysql|mariadb|database|aurora|^X?SQL|^X?RDS/i;

function isDatabaseKind({ apiVersion, kind }: Manifest): boolean {
  return GROUP.test(groupOf(apiVersion)) || KIND.test(kind);
}

/** Someone else's Composition or Helm release that makes databases. */
function makesDatabases(manifest: Manifest): boolean {
  const type = typeOf(manifest);
  const text = (): string => JSON.stringify(manifest.spec) ?? '';
  if (
    [COMPOSITION, DEFINITION, 'kro.run/ResourceGraphDefinition', 'apiextensions.k8s.io/CustomResourceDefinition'].includes(type)
  ) {
    const groups = [...text().matchAll(/(?:apiVersion|group)\W+([a-z\d.-]+)/g)];
    return groups.some(([, group]) => GROUP.test(group)) || KIND.test(manifest.metadata.name ?? '');
  }
  const charts = /\/(HelmRelease|Application)$/.test(type) ? [...text().matchAll(/"chart":"([^"]*)"/g)] : [];
  return charts.some(([, chart]) => KIND.test(chart));
}

/** The API versions of the claims on other people's database platforms. */
const claimApisIn = indexed((output) => new Set(
  output.ofType(COMPOSITION)
    .filter(({ manifest }) => makesDatabases(manifest))
    .map(({ manifest }) => textAt(manifest, path('spec.compositeTypeRef.apiVersion'))),
));

function concerns({ manifest, owner }: Described, output: Output): boolean {
  const isClaim = claimApisIn(output).has(manifest.apiVersion);
  return owner === undefined && (isDatabaseKind(manifest) || makesDatabases(manifest) || isClaim);
}

const UNKNOWN_KIND = 'this object looks related to a database, and diff cannot tell what';

export const databaseKinds: DiffRule = {
  added: (object, { after }) => (concerns(object, after) ? [unknown('added', `${UNKNOWN_KIND} adding it does`)] : undefined),

  removed: (object, { before }) =>
    concerns(object, before) ? [danger('removed', `${UNKNOWN_KIND} removing it does: it may delete data`)] : undefined,

  edited(edit, object, { before, after }) {
    const changed = concerns(object, after) || concerns(before.versionOf(object)!, before) ? edit.changes : [];
    return changed.length > 0
      ? [unknown('changed', `${UNKNOWN_KIND} this change does: ${listed(changed.map((at) => edit.words(at)))}`)]
      : [];
  },
};
