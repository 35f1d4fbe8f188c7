/** What a platform's schema refuses at admission, in CEL. `self` is a claim's spec. */
import { ClaimApi, offeringLabel } from './api';
import { Choice } from './choice';
import { reservedOnAnyCloud } from './claim-plan';
import { OfferingPlan } from './offering';
import { PlatformPlan } from './platform-plan';
import { Probe } from './sampler';
import { ValidationRule } from './schema';
import { offeringSourceRules, OTHER_SOURCE, SAME_SOURCE } from './source';
import { offeringSqlRules, SQL_RULES } from './users/rules';
import { backendOf } from '../clouds/registry';
import { CLAIM_ENGINES } from '../model/claims/spec';
import { ENGINES } from '../model/plan/engine';
import { SYSTEM_DATABASES } from '../model/plan/sql-names';

/** JSON's strings, numbers and lists are CEL's too. */
const literal = JSON.stringify;

function part(spec: string, index: string): string {
  return `int(${spec}.version.split(".")[${index}])`;
}

/** A version may lose its last numbers, to follow minor upgrades again, but none may go down unless an earlier one went up. */
const NO_DOWNGRADE = [
  '[0, 1, 2].all(i, i >= size(self.spec.version.split(".")) || i >= size(oldSelf.spec.version.split("."))',
  `${part('self.spec', 'i')} >= ${part('oldSelf.spec', 'i')}`,
  `[0, 1].exists(j, j < i && ${part('self.spec', 'j')} > ${part('oldSelf.spec', 'j')}))`,
].join(' || ');

const ENGINE_RULES: readonly ValidationRule[] = CLAIM_ENGINES.flatMap((engine) => {
  const reserved = literal([...SYSTEM_DATABASES[engine], ...reservedOnAnyCloud()]);
  return [
    {
      rule: `self.engine != "${engine}" || self.version.matches(${literal(ENGINES[engine].versions)})`,
      message: `version is not a version of ${engine}: ${ENGINES[engine].versionHint}`,
    },
    {
      rule: `self.engine != "${engine}" || !(self.databaseName.lowerAscii() in ${reserved})`,
      message: `databaseName is reserved by ${engine} or the cloud: choose another, such as "app"`,
    },
  ];
});

const PASSWORD_RULE: ValidationRule = {
  rule: 'self.passwordGeneration >= oldSelf.passwordGeneration',
  message: 'passwordGeneration cannot go down: raise it for a new password',
};

/** The rules on a claim's spec that every platform has. */
export const COMMON_RULES: readonly ValidationRule[] = [...ENGINE_RULES, PASSWORD_RULE, ...SQL_RULES];

/** MySQL's major version is its first two numbers, and PostgreSQL's its first. */
const SAME_MAJOR =
  `${part('self.spec', '0')} == ${part('oldSelf.spec', '0')} && ` +
  `(self.spec.engine != "mysql" || ${part('self.spec', '1')} == ${part('oldSelf.spec', '1')})`;

/** Only a platform that serves replicas has the field. */
const UPGRADE_ALONE: ValidationRule = {
  rule: `self.spec.?readReplicas.orValue(0) + oldSelf.spec.?readReplicas.orValue(0) == 0 || ${SAME_MAJOR}`,
  message: 'a major upgrade cannot be made with read replicas: set readReplicas to 0, upgrade, and then add them again',
};

/** The edits that a database cannot take once it exists. Here `self` is the whole claim. */
const EDIT_RULES: readonly ValidationRule[] = [
  { rule: 'self.spec.engine == oldSelf.spec.engine', message: 'engine cannot change: create another claim and move the data' },
  {
    rule: 'self.spec.databaseName == oldSelf.spec.databaseName',
    message: 'databaseName cannot change: list further databases in spec.databases',
  },
  {
    rule: 'self.spec.storageGiB >= oldSelf.spec.storageGiB',
    message: 'storageGiB cannot shrink: keep it, or move the data to a smaller database',
  },
  { rule: NO_DOWNGRADE, message: 'version cannot go down: keep it, or restore a backup from before the upgrade' },
  {
    rule:
      `self.spec.engine != "mysql" || ${part('oldSelf.spec', '0')} != 5 || ${part('self.spec', '0')} == 5 || ` +
      `${part('self.spec', '0')} == 8 && ${part('self.spec', '1')} == 0`,
    message: 'MySQL goes one major version at a time: go to "8.0" first',
  },
];

function choiceRules({ offerings, defaultOffering, group }: PlatformPlan, choice: Choice): ValidationRule[] {
  const names = offerings.map(({ name }) => name);
  const [label, reference] = [choice.label('self'), choice.reference('self')];
  const keeps = (name: string): string =>
    `!${choice.gets('oldSelf', name)} || ${choice.gets('self', name)} && ${label}.orValue("${name}") == "${name}"`;
  // This one also holds a claim whose offering has left the platform.
  const settled = choice.reference('oldSelf');
  const [now, before] = [reference, settled].map((optional) => optional.replaceAll('?', ''));
  const sameReference = `!${settled}.hasValue() || !${reference}.hasValue() || ${now} == ${before}`;
  const chosen: ValidationRule = {
    rule: `${reference}.hasValue() || ${choice.selector('self')}.hasValue()`,
    message: `there is no default offering: select one of ${names.join(', ')} by the label ${offeringLabel(group)}`,
  };
  return [
    ...(defaultOffering === undefined ? [chosen] : []),
    {
      rule: `${label}.orValue(${literal(names[0])}) in ${literal(names)}`,
      message: `there is no such offering: use one of ${names.join(', ')}`,
    },
    ...[sameReference, ...names.map(keeps)].map((rule) => ({
      rule,
      message: 'the offering cannot change, since that would replace the database: create another claim and move the data',
    })),
  ];
}

const REPLICAS = 'self.?readReplicas.orValue(0)';

function matches(claim: Probe, offering: OfferingPlan): string {
  const valueOf = (field: string): string =>
    field === 'highAvailability' ? `self.?${field}.orValue(${offering.highlyAvailableByDefault})` : `self.${field}`;
  return Object.entries(claim)
    .map(([field, value]) => (field === 'readReplicas' ? `${REPLICAS} > 0` : `${valueOf(field)} == ${literal(value)}`))
    .join(' && ');
}

function offeringRules(offering: OfferingPlan, platform: PlatformPlan): ValidationRule[] {
  const ranges = (['storageGiB', 'backupRetentionDays'] as const).map((field) => {
    const { min, max } = offering[field];
    return { rule: `self.${field} >= ${min} && self.${field} <= ${max}`, message: `${field} must be from ${min} to ${max}` };
  });
  const reasons = [...new Set(offering.refusals.map(({ reason }) => reason))];
  const refusals = reasons.map((message) => {
    const claims = offering.refusals.filter(({ reason }) => reason === message).map(({ claim }) => matches(claim, offering));
    return { rule: `!(${claims.join(' || ')})`, message };
  });
  const unseenUpgrade: ValidationRule = {
    rule:
      `self.engine != "mysql" || size(self.version.split(".")) > 2 || ${part('self', '0')} != ${part('oldSelf', '0')} ` +
      `|| ${part('self', '1')} == ${part('oldSelf', '1')}`,
    message: 'the controller would not notice this upgrade: go to a full version first, such as "8.4.5", and then to "8.4"',
  };
  const { kinds } = backendOf(offering.sample.cloud);
  const comparesLeadingVersionOnly = kinds.some(({ database }) => database?.comparesLeadingVersionWhile);
  const lacksReplicas = !offering.servesReplicas && platform.offerings.some(({ servesReplicas }) => servesReplicas);
  const replicas = lacksReplicas ? [{ rule: `${REPLICAS} == 0`, message: 'readReplicas must be 0' }] : [];
  const upgrade = comparesLeadingVersionOnly ? [unseenUpgrade] : [];
  const source = offeringSourceRules(offering.restore, offering.sample.cloud);
  return [...ranges, ...refusals, ...replicas, ...upgrade, ...offeringSqlRules(offering.sql), ...source];
}

/** The rules on a claim's spec: those of every claim, then those of the offering that it gets. */
export function specRules(platform: PlatformPlan, api: ClaimApi): ValidationRule[] {
  const choice = new Choice(platform, api);
  const ofOfferings = platform.offerings.flatMap((offering) =>
    offeringRules(offering, platform).map(({ rule, message }) => ({
      rule: `!${choice.gets('self', offering.name)} || (${rule})`,
      message: `in the offering ${offering.name}, ${message}`,
    })),
  );
  return [...COMMON_RULES, ...choiceRules(platform, choice), ...ofOfferings];
}

/** A step that the cloud refuses could not be taken back, since storage cannot shrink. */
function growthRules(platform: PlatformPlan, api: ClaimApi): ValidationRule[] {
  const [now, before] = ['self.spec.storageGiB', 'oldSelf.spec.storageGiB'];
  return platform.offerings.flatMap(({ name, sample }) => {
    const [percent] = backendOf(sample.cloud).kinds.flatMap(({ database }) => database?.leastGrowthPercent ?? []);
    const gets = new Choice(platform, api).gets('self.spec', name);
    return percent === undefined ? [] : [{
      rule: `!${gets} || ${now} <= ${before} || ${now} * 100 >= ${before} * ${100 + percent}`,
      message: `in the offering ${name}, storageGiB must grow by at least ${percent}%`,
    }];
  });
}

/** The rules on a whole claim that hold once its database exists. Until then, a mistake can be corrected. */
export function editRules(platform: PlatformPlan, api: ClaimApi): ValidationRule[] {
  const ofReplicas = platform.offerings.some(({ servesReplicas }) => servesReplicas) ? [UPGRADE_ALONE] : [];
  const edits = [...EDIT_RULES, SAME_SOURCE, ...ofReplicas, ...growthRules(platform, api)].map(({ rule, message }) => ({
    rule: `oldSelf.?status.?correctable.orValue(false) || ${rule}`,
    message,
  }));
  return [...edits, OTHER_SOURCE];
}
