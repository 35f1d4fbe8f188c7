/** Workloads that run SQL with nothing but what `bindTo` gives them. Their image has only `psql`. */
import { ApiObject, Chart } from 'cdk8s';

const PSQL = 'psql -XAtq -vON_ERROR_STOP=1 "$DATABASE_URL"';

function container(script: string, ...args: string[]) {
  return { name: 'main', image: 'postgres:18', command: ['sh', '-c', script, 'main', ...args] };
}

/** A Deployment whose pod prints the query's rows when it starts, and exits if the query fails. */
export function sqlApp(chart: Chart, name: string, query: string): ApiObject {
  const labels = { app: name };
  const template = { metadata: { labels }, spec: { containers: [container(`${PSQL} -c "$1" && exec sleep infinity`, query)] } };
  const spec = { selector: { matchLabels: labels }, template };
  return new ApiObject(chart, name, { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name }, spec });
}

/** A Job that runs the SQL from a ConfigMap. It waits a moment first, so that a pod which does not wait for it fails. */
export function sqlJob(chart: Chart, name: string, sql: string): ApiObject {
  const metadata = { name: `${name}-sql` };
  new ApiObject(chart, metadata.name, { apiVersion: 'v1', kind: 'ConfigMap', metadata, data: { 'up.sql': sql } });
  const volumeMounts = [{ name: 'sql', mountPath: '/sql' }];
  const containers = [{ ...container(`sleep 1 && ${PSQL} -f /sql/up.sql`), volumeMounts }];
  const template = { spec: { restartPolicy: 'Never', containers, volumes: [{ name: 'sql', configMap: metadata }] } };
  const spec = { backoffLimit: 0, template };
  return new ApiObject(chart, name, { apiVersion: 'batch/v1', kind: 'Job', metadata: { name }, spec });
}
