import { HARDENED_PARAMETERS, RDS_ENGINES, TLS_PARAMETERS } from './tables';
import { AwsPlan } from './types';
import { EnginePlan } from '../../../model/plan/engine';
import { PortableSettings } from '../../../model/plan/settings';
import { AwsOptions } from '../../../model/props/aws';
import { DatabaseProps } from '../../../model/props/database';
import { Fields } from '../../../util/fields';
import { StringMap } from '../../../util/manifest';
import { slug } from '../../../util/names';

export function parameterGroupOf(engine: EnginePlan, parameters: StringMap): AwsPlan['parameterGroup'] {
  const family = RDS_ENGINES[engine.name] + engine.major;
  return { family, slug: slug(family), parameters };
}

/** The parameter group to make, unless the database keeps its own or is given one. */
export function planParameters(
  { engine, adopted, hardened, parameters }: PortableSettings,
  fields: Fields<DatabaseProps>,
  aws: Fields<AwsOptions>,
): AwsPlan['parameterGroup'] {
  const tls = adopted && !hardened ? {} : TLS_PARAMETERS[engine.name];
  const ours = { ...tls, ...(hardened && HARDENED_PARAMETERS[engine.dialect]) };
  if (!aws.has('parameterGroupName')) {
    const keepsOwn = adopted && !hardened && !fields.has('parameters') && !aws.has('parameters');
    return keepsOwn ? undefined : parameterGroupOf(engine, { ...ours, ...parameters });
  }
  const listed = (all: StringMap): string => Object.keys(all).join(', ');
  if (listed(parameters) !== '') {
    const fix =
      `parameters or extensions set ${listed(parameters)}, but the library never changes a parameter group of yours; ` +
      'remove this prop, or set those in your group instead';
    aws.reject('parameterGroupName', fix);
  } else if (listed(ours) !== '') {
    const settings = Object.entries(ours).map(([name, value]) => `${name}=${value}`).join(', ');
    fields.problems.warn(
      'own-parameter-group',
      `aws.parameterGroupName replaces the group that requires TLS; make sure that yours sets ${settings}`,
    );
  }
  return undefined;
}
