import { fails, Group, GROUPS } from './finding';
import { DEFAULT_FAIL_ON } from './options';
import { Fields, Format } from '../../util/fields';
import { Problems } from '../../util/problems';

/** The `properties` of `DatabaseValidation` in `cdk8s.yaml`. */
export interface DatabaseValidationProps {
  /**
   * The mildest group of findings that fails synthesis: `refused`, `mishandled` or `unsafe`.
   *
   * @default 'mishandled'
   */
  readonly failOn?: string;

  /**
   * The ids of the findings to accept on every object.
   *
   * @default - only those in an object's annotation `cdk8s-cloud-database/waive`
   */
  readonly waive?: string[];
}

/** What we use of cdk8s-cli's `ValidationContext`, which is no jsii type. */
interface ValidationContext {
  readonly manifests: readonly string[];
  readonly report: {
    addViolation(violation: object): void;
    submit(status: 'success' | 'failure', metadata: Record<string, string>): void;
  };
}

const GROUP: Format = {
  pattern: new RegExp(`^(${Object.keys(GROUPS).join('|')})$`),
  fix: `use one of ${Object.keys(GROUPS).join(', ')}`,
};

const ID: Format = { pattern: /^[a-z0-9]+(-[a-z0-9]+)*$/, fix: 'use the id of a finding, such as "retired-version"' };

/**
 * The command `check` as a validation plugin, which `cdk8s synth` runs on every object of the app.
 *
 * A program does not create it. Name it under `validations` in `cdk8s.yaml`, with the package
 * `./node_modules/cdk8s-cloud-database` and the class `DatabaseValidation`.
 *
 * @see https://cdk8s.io/docs/latest/cli/synth/#validation-plugins
 */
export class DatabaseValidation {
  private readonly failOn: string;
  private readonly waive?: string[];

  constructor(props: DatabaseValidationProps = {}) {
    const problems = new Problems();
    const fields = new Fields<DatabaseValidationProps>(props, { failOn: true, waive: true }, problems);
    this.failOn = fields.string('failOn', GROUP) ?? DEFAULT_FAIL_ON;
    this.waive = fields.strings('waive', ID);
    problems.throwIfAny('DatabaseValidation in cdk8s.yaml');
  }

  /**
   * Checks the synthesized manifests, and submits the report. The cdk8s command calls it.
   *
   * @param context the `ValidationContext` of cdk8s-cli
   */
  public async validate(context: unknown): Promise<void> {
    const { manifests, report } = context as ValidationContext;
    const { inspectFiles } = require('../index') as typeof import('../index');
    const { checked, findings } = await inspectFiles(manifests, this.waive);
    for (const { id, group, file, line, object, field, value, reason, fix } of findings.filter(({ waived }) => !waived)) {
      report.addViolation({
        ruleName: `${id} (${group})`,
        recommendation: `${object}: ${field} is ${value}: ${reason}`,
        fix,
        violatingResources: [
          { resourceName: object.split('/').at(-1), manifestPath: file, locations: [`${field}, line ${line}`] },
        ],
      });
    }
    const failed = findings.some((finding) => fails(finding, this.failOn as Group));
    report.submit(failed ? 'failure' : 'success', { 'Objects checked': String(checked) });
  }
}
