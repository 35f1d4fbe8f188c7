import { PRIVILEGE } from '../../database/users/login-options';
import { CLAIM_ENGINES, MAX_CLAIM_REPLICAS, Range } from '../../model/claims/spec';
import { MAX_CLAIMED_USERS } from '../../model/claims/users';
import { readEngine } from '../../model/plan/engine';
import { LabelRequirement, NamespaceSelector, Offering, OfferingLimits } from '../../model/props/claims';
import { RemovalPolicy } from '../../model/props/removal-policy';
import { DatabaseSize } from '../../model/props/size';
import { Fields, Format, Keys } from '../../util/fields';

/** What an offering lets tenants claim, as plain data. A platform stores it in an annotation, for `diff`. */
export interface OfferingPolicy {
  readonly engines?: readonly { readonly engine: string; readonly version: string }[];
  readonly namespaces?: readonly LabelRequirement[];
  readonly closed?: boolean;
  readonly maxStorageGiB?: number;
  readonly maxSize?: string;
  readonly minBackupDays?: number;
  /** Set when a standby is required: whether a claim that does not say has one. */
  readonly standby?: { readonly byDefault: boolean };
  readonly removalPolicies?: readonly string[];
  readonly maxReadReplicas?: number;
  readonly maxUsers?: number;
  readonly userPrivileges?: readonly string[];
}

/** What the offering itself bounds a policy by. */
interface Bounds {
  readonly storageGiB: Range;
  readonly backupRetentionDays: Range;
  readonly highlyAvailableByDefault: boolean;
  /** The most storage that can still grow by itself, where the offering lets it. */
  readonly largestStart?: number;
}

export const LABEL_KEY: Format = {
  pattern: /^([a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?\/)?[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$/,
  fix: 'use the key of a Kubernetes label, such as "team" or "example.com/team"',
};

const LABEL_VALUE: Format = {
  pattern: /^([A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?)?$/,
  fix: 'use the value of a Kubernetes label: up to 63 letters, digits, ".", "_" and "-"',
};

const OPERATOR: Format = { pattern: /^(In|NotIn|Exists|DoesNotExist)$/, fix: 'use "In", "NotIn", "Exists" or "DoesNotExist"' };

const LIMIT_KEYS: Keys<OfferingLimits> = {
  maxStorage: true,
  maxSize: true,
  minBackupRetention: true,
  requireHighAvailability: true,
  removalPolicies: true,
  maxReadReplicas: true,
  maxUsers: true,
  userPrivileges: true,
};

function readEngines(fields: Fields<Offering>): OfferingPolicy['engines'] {
  if (fields.has('engines')) {
    fields.requireItems('engines', "list at least one, such as [Engine.postgres('17')]; to refuse new claims, set closed");
  }
  return fields.list('engines', (item, prop) => {
    const { name, version } = readEngine(new Fields({ engine: item }, { engine: true }, fields.problems, prop));
    if (!CLAIM_ENGINES.some((engine) => engine === name)) {
      fields.problems.add(prop, name, 'a claim must work on every cloud; use Engine.postgres or Engine.mysql');
    }
    return { engine: name, version };
  });
}

function readSelector(fields: Fields<Offering>): OfferingPolicy['namespaces'] {
  const selector = fields.nested<NamespaceSelector>('namespaceSelector', { matchLabels: true, matchExpressions: true });
  const labels = Object.entries(selector.stringMap('matchLabels', LABEL_KEY, LABEL_VALUE) ?? {});
  const expressions = selector.list('matchExpressions', (item, prop): LabelRequirement => {
    const term = new Fields<LabelRequirement>(item, { key: true, operator: true, values: true }, fields.problems, prop);
    const operator = term.requiredString('operator', OPERATOR) ?? '';
    if (operator.endsWith('In')) {
      term.requireItems('values', `${operator} needs at least one`);
    } else {
      term.refuse('values', 'only In and NotIn have values; remove them');
    }
    return { key: term.requiredString('key', LABEL_KEY) ?? '', operator, values: term.strings('values', LABEL_VALUE) };
  });
  const terms = [...labels.map(([key, value]) => ({ key, operator: 'In', values: [value] })), ...(expressions ?? [])];
  return terms.length > 0 ? terms : undefined;
}

export function readPolicy(fields: Fields<Offering>, bounds: Bounds): OfferingPolicy {
  const { storageGiB, backupRetentionDays: days, largestStart } = bounds;
  const limits = fields.nested<OfferingLimits>('limits', LIMIT_KEYS);
  const removal = { pattern: new RegExp(`^(${Object.values(RemovalPolicy).join('|')})$`), fix: 'use a member of RemovalPolicy' };
  if (limits.has('removalPolicies')) {
    limits.requireItems('removalPolicies', 'list at least one, such as [RemovalPolicy.RETAIN, RemovalPolicy.SNAPSHOT]');
  }
  const storage = [
    limits.gibibytes('maxStorage', storageGiB.min, storageGiB.max),
    largestStart,
  ].filter((max) => max !== undefined);
  return {
    engines: readEngines(fields),
    namespaces: readSelector(fields),
    closed: fields.boolean('closed') || undefined,
    maxStorageGiB: storage.length > 0 ? Math.min(...storage) : undefined,
    maxSize: limits.member('maxSize', 'DatabaseSize', DatabaseSize),
    minBackupDays: limits.days('minBackupRetention', days.min, days.max),
    standby: limits.boolean('requireHighAvailability') ? { byDefault: bounds.highlyAvailableByDefault } : undefined,
    removalPolicies: limits.strings('removalPolicies', removal),
    maxReadReplicas: limits.integer('maxReadReplicas', 0, MAX_CLAIM_REPLICAS),
    maxUsers: limits.integer('maxUsers', 0, MAX_CLAIMED_USERS),
    userPrivileges: limits.strings('userPrivileges', PRIVILEGE),
  };
}
