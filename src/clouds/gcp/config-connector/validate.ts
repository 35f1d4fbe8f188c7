import { GCP_NAMING } from '../naming';
import { GcpPlan } from '../plan/types';
import { Owner } from '../../../model/plan/types';
import { DatabaseProps } from '../../../model/props/database';
import { RemovalPolicy } from '../../../model/props/removal-policy';
import { checkStringMap, Fields, Format } from '../../../util/fields';
import { StringMap } from '../../../util/manifest';
import { ChartContext } from '../../../util/names';

/**
 * Config Connector copies an object's unprefixed labels to the cloud as they are, the chart's included.
 *
 * @see https://github.com/GoogleCloudPlatform/k8s-config-connector/blob/v1.155.1/pkg/label/label.go
 */
export function validateLabels({ tags }: Owner, fields: Fields<{ tags?: StringMap }>, chart: ChartContext): void {
  const { key, value, max } = GCP_NAMING.tags;
  const labels = Object.entries(chart.labels ?? {}).filter(([name]) => !name.includes('/'));
  const wayRound = (format: Format): Format => ({
    ...format,
    fix: `the controller copies it to the cloud, and ${format.fix}; change it, or give its key a prefix such as "example.com/"`,
  });
  checkStringMap(fields.problems, "the chart's labels", Object.fromEntries(labels), wayRound(key), wayRound(value));
  const count = Object.keys(tags).length + labels.length;
  if (count > max) {
    fields.problems.describe(fields.prop('tags'), `${count} entries long`, `use at most ${max}`);
  }
}

/** @see https://github.com/GoogleCloudPlatform/k8s-config-connector/tree/v1.155.1/pkg/controller/direct/sql */
export function validate(plan: GcpPlan, fields: Fields<DatabaseProps>, chart: ChartContext): void {
  const { source, network } = plan;
  validateLabels(plan, fields, chart);
  if (plan.removal === RemovalPolicy.SNAPSHOT) {
    const fix = 'Config Connector cannot take a final backup; use RemovalPolicy.RETAIN or GcpController.CROSSPLANE';
    fields.reject('removalPolicy', fix);
  }
  if (network?.kind === 'managed' && network.removal !== RemovalPolicy.RETAIN && plan.cloud.project === undefined) {
    fields.reject(
      'removalPolicy',
      "without a project, the instance must refer to its network's object, " +
      'and Config Connector cannot delete the instance once that object is gone; give Cloud.gcp a project',
    );
  }
  if (plan.connectionPooling) {
    const fix = 'Config Connector has no setting for it; use GcpController.CROSSPLANE, or for PostgreSQL addPooler';
    fields.reject('connectionPooling', fix);
  }
  if (source?.kind === 'snapshot') {
    fields.reject(
      'source',
      'Config Connector cannot restore a backup; use DatabaseSource.pointInTime or GcpController.CROSSPLANE',
    );
  }
}
