import { Fields, Keys } from './fields';
import { API_GROUP, NAME, OBJECT_NAME } from './names';
import { LimitsOf } from './network';
import { OfferingPlan, planOffering } from './offering';
import { Problems } from './problems';
import { DatabasePlatformProps } from '../options/platform';

export interface PlatformPlan {
  readonly group: string;
  readonly offerings: readonly OfferingPlan[];
  readonly defaultOffering?: string;
  readonly legacyClaims: boolean;
  readonly existingFunction?: string;
}

const KEYS: Keys<DatabasePlatformProps> = {
  group: true,
  offerings: true,
  defaultOffering: true,
  legacyClaims: true,
  existingFunction: true,
};

/** Plans a `DatabasePlatform`. The result counts only if no problem was recorded. */
export function planPlatform(props: unknown, limitsOf: LimitsOf, problems: Problems): PlatformPlan {
  const fields = new Fields<DatabasePlatformProps>(props, KEYS, problems);
  const names: string[] = [];
  const offerings = fields.list('offerings', (item, prop) => {
    const offering = planOffering(item, prop, limitsOf, problems);
    if (offering && names.includes(offering.name)) {
      problems.add(`${prop}.name`, offering.name, 'another offering has this name; give each its own');
    }
    names.push(...(offering ? [offering.name] : []));
    return offering;
  }) ?? [];
  fields.requireItems('offerings', 'list at least one, such as { cloud: Cloud.aws({ environment, region }) }');

  const defaultOffering = fields.string('defaultOffering', NAME) ?? (names.length === 1 ? names[0] : undefined);
  if (defaultOffering !== undefined && names.length > 0 && !names.includes(defaultOffering)) {
    fields.reject('defaultOffering', `use one of ${names.join(', ')}`);
  }
  return {
    group: fields.requiredString('group', API_GROUP) ?? '',
    offerings,
    defaultOffering,
    legacyClaims: fields.boolean('legacyClaims') ?? false,
    existingFunction: fields.string('existingFunction', OBJECT_NAME),
  };
}
