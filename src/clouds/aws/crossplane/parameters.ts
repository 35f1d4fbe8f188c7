/**
 * A dynamic parameter applies at once only with the method `immediate`. But RDS changes a method only together with the value,
 * so provider-upjet-aws 2.6.0 would update for ever a parameter that has its default, or that was set with the other method.
 * The manifest therefore has the parameters in `initProvider`, and the writer or the Composition copies them to `forProvider`.
 *
 * @see https://github.com/crossplane-contrib/provider-upjet-aws/pull/2182
 */
import { OpaqueAwsPlan } from '../plan/types';
import { field, INIT, OBSERVED } from '../../upjet/kind';
import { ApplyMethods } from '../../../model/cloud/upkeep';
import { isDynamicParameter } from '../../../model/plan/dynamic-parameters';
import { path } from '../../../util/paths';

export const APPLY_METHODS: ApplyMethods = {
  declared: path(`${INIT}.parameter`),
  sent: field('parameter'),
  observed: path(`${OBSERVED}.parameter`),
  refusal: 'static parameter',
};

export function parametersOf({ parameterGroup, dialect }: OpaqueAwsPlan) {
  const { parameters } = parameterGroup!;
  return Object.keys(parameters).sort().map((name) => ({
    name,
    value: parameters[name],
    applyMethod: isDynamicParameter(dialect, name) ? 'immediate' : 'pending-reboot',
  }));
}

/** The key of the parameter group, if there is one. */
export function parameterGroupKeys({ parameterGroup }: OpaqueAwsPlan): string[] {
  return parameterGroup ? [`parameters-${parameterGroup.slug}`] : [];
}
