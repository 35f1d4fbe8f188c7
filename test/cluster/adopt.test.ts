import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exec } from './tofu-module';
import { crdPaths } from '../../scripts/crds';
import { folderWith } from '../cli/cli';
import { adopt, AURORA, cloudSql, rdsInstance, sqlPart, UNUSUAL_SETTINGS, VPC } from '../cli/states';
import { ControlPlane } from '../support';

let plane: ControlPlane;
beforeAll(async () => {
  plane = await ControlPlane.start({ crds: crdPaths(/^(rds-controller|k8s-config-connector|provider-upjet)/) });
}, 300_000);
afterAll(() => plane?.stop());

test.each([[[]], [['--crossplane']]])(
  'with %j the API server takes every field of what is adopted, patches too',
  async (options) => {
    const { code, objects } = await adopt(
      [...VPC, rdsInstance(), AURORA, cloudSql(UNUSUAL_SETTINGS), sqlPart('user', 'web')],
      ...options,
    );
    expect(code).toBe(0);
    for (const { stringData, ...object } of objects) {
      expect(await plane.api.apply(object, { dryRun: true })).toMatchObject(object);
    }
  },
);

test('OpenTofu forgets every instance of a removed block, and destroys none', async () => {
  const cwd = folderWith({
    'main.tf': 'module "db" {\n  source = "./db"\n  for_each = toset(["a", "b"])\n}\n',
    'db/main.tf': 'resource "terraform_data" "orders" {\n  count = 1\n}\n',
  });
  const tofu = async (...args) =>
    (await exec('tofu', [...args, '-no-color'], { cwd, env: { PATH: process.env.PATH, HOME: cwd } })).stdout;
  await tofu('init');
  await tofu('apply', '-auto-approve');

  // The built-in terraform_data stands in for the AWS provider's type, at the same address.
  const { hcl } = await adopt(
    ['a', 'b'].map((key) => rdsInstance({ identifier: key }, { module: `module.db["${key}"]`, key: 0 })),
  );
  writeFileSync(join(cwd, 'db', 'main.tf'), '');
  writeFileSync(join(cwd, 'removed.tf'), hcl.replace('aws_db_instance', 'terraform_data'));
  expect(await tofu('plan')).toContain('0 to destroy, 2 to forget');
});
