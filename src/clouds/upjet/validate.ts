import { DatabaseProps } from '../../model/props/database';
import { Fields } from '../../util/fields';
import { isToken } from '../../util/tokens';

/**
 * Upjet reads a spec as Terraform's JSON, in which `${` starts an expression.
 *
 * @see https://github.com/crossplane/upjet/blob/59c45527ebe4/pkg/controller/external_tfpluginsdk.go
 */
export function refuseInterpolation(parameters: readonly (readonly [string, string])[], fields: Fields<DatabaseProps>): void {
  for (const [name, value] of parameters) {
    const willResolve = isToken(value) && fields.problems.noTokens === undefined;
    if (!willResolve && value.includes('${')) {
      const fix = 'the provider would evaluate "${"; write the value without it';
      fields.problems.add(`${fields.prop('parameters')}["${name}"]`, value, fix);
    }
  }
}
