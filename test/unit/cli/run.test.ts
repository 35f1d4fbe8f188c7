import { cli } from './cli';

test('--help exits 0 and explains the exit codes', async () => {
  expect(await cli(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('2 on bad input or usage') });
});

const COMMANDS = [
  'diff',
  'check',
  'status',
  'adopt',
  'export',
  'export kustomize',
  'export terraform',
  'bootstrap aws',
  'bootstrap gcp',
];

test.each(COMMANDS)('%s --help has an example, whose flags it lists', async (command) => {
  const [help, examples] = (await cli([...command.split(' '), '--help'])).stdout.split('Examples:');
  expect(examples).toContain(`cdk8s-cloud-database ${command} `);
  expect((examples.match(/--[a-z-]+/g) ?? []).filter((flag) => !help.includes(flag))).toEqual([]);
});

test('--version prints the version', async () => {
  expect(await cli(['--version'])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+/) });
});

test.each([[['--nonsense']], [['nonsense']]])('%j is bad usage', async (argv) => {
  expect(await cli(argv)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('error:') });
});
