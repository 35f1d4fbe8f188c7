import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { quietly } from '../../support';
import { ControlPlane } from '../../../support';

export async function runHelm(plane: ControlPlane, args: string[]): Promise<string> {
  const env = { PATH: process.env.PATH, HOME: plane.dir, KUBECONFIG: plane.kubeconfig };
  return (await promisify(execFile)('helm', args, { env, maxBuffer: Infinity })).stdout;
}

/** Runs a program as cdk8s does for `--format helm`, without the cost of a process. Gives the chart's folder. */
export function chartOf(plane: ControlPlane, program: () => unknown): string {
  const folder = mkdtempSync(join(plane.dir, 'chart-'));
  mkdirSync(join(folder, 'templates'));
  writeFileSync(join(folder, 'Chart.yaml'), 'apiVersion: v2\nname: shop\nversion: 1.0.0\n');
  process.env.CDK8S_OUTDIR = join(folder, 'templates');
  try {
    quietly(() => jest.isolateModules(program));
  } finally {
    delete process.env.CDK8S_OUTDIR;
  }
  return folder;
}
