import { Construct, IConstruct } from 'constructs';
import { checkString, Format } from './fields';
import { Problems, show } from './problems';
import { WARNING_POLICY, WarningPolicy } from './report-warnings';

const ID: Format = {
  pattern: /^[a-z0-9]+(-[a-z0-9]+)*$/,
  fix: 'use the id in brackets at the end of the warning, such as "retired-version"',
};

/**
 * What happens to this library's warnings in a scope: an app, a chart or one construct.
 *
 * They are printed at synthesis, each with its id. The environment variable `CDK8S_CLOUD_DATABASE_STRICT=1` makes them errors.
 */
export class Warnings {
  /** The warnings of a construct and of all constructs in it. */
  public static of(scope: IConstruct): Warnings {
    if (!Construct.isConstruct(scope)) {
      throw new Error(`Warnings.of: scope is ${show(scope)}: pass an app, a chart or a construct`);
    }
    return new Warnings(scope);
  }

  private readonly policy: WarningPolicy;

  private constructor(private readonly scope: IConstruct) {
    this.policy = WARNING_POLICY.ensure(scope, () => ({ acknowledged: new Set(), asErrors: false }));
  }

  /**
   * Accepts a warning: it is neither printed nor an error.
   *
   * @param id the id in brackets at the end of the warning, such as `retired-version`
   */
  public acknowledge(id: string): void {
    const problems = new Problems();
    checkString(problems, "the warning's id", id, ID);
    problems.throwIfAny(this.scope.node.path || 'the app');
    this.policy.acknowledged.add(id);
  }

  /** Makes synthesis fail on every warning that is not acknowledged. */
  public treatAsErrors(): void {
    this.policy.asErrors = true;
  }
}
