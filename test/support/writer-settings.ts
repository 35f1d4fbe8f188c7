import { basename } from 'node:path';

/** What the script of a writer Job reads at its start: its variable `CONFIG`, and its health rules from among these objects. */
export function writerSettings(job, objects) {
  const variable = (wanted: string) => job.spec.template.spec.containers[0].env.find(({ name }) => name === wanted).value;
  const [health] = objects.flatMap(({ data }) => data?.[basename(variable('HEALTH_FILE'))] ?? []);
  return { ...JSON.parse(variable('CONFIG')), ...JSON.parse(health) };
}
