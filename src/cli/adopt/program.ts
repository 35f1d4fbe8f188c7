import { comment, printed } from './code';
import { Adopted, Handover } from './handover';
import { AdoptOptions } from './options';
import { hclOf } from './release';

const IMPORTS: Readonly<Record<string, readonly string[]>> = {
  cdk8s: ['App', 'Chart', 'Duration', 'Size'],
  'cdk8s-cloud-database': [
    'AwsController',
    'AwsStorageType',
    'Cloud',
    'Credentials',
    'Database',
    'DatabaseSource',
    'Engine',
    'GcpController',
    'GcpEdition',
    'GcpSslMode',
    'Network',
    'RemovalPolicy',
    'Weekday',
  ],
};

const HANDOVER = [
  'Before you deploy this, release the databases from Terraform: add these blocks to the root module, follow their comments, ' +
  'and apply.',
  'The plan must add, change and destroy nothing. "adopt --format hcl" prints the blocks alone.',
];

function databaseCode({ resource, name, props, notes }: Adopted): string[] {
  return [...[resource.address, ...notes].map(comment), `new Database(chart, ${printed(name)}, ${printed(props)});`];
}

/** Only the names in use, so that the program passes `noUnusedLocals`. */
function importsOf(body: string): string {
  const code = body.replace(/'([^'\\\n]|\\.)*'|^\/\/.*/gm, '');
  return Object.entries(IMPORTS)
    .map(([module, names]) => {
      const used = names.filter((name) => new RegExp(`\\b${name}[.(]`).test(code));
      return `import { ${used.join(', ')} } from '${module}';`;
    })
    .join('\n');
}

export function programOf(handover: Handover, { namespace }: AdoptOptions): string {
  const { networks, adopted, kept } = handover;
  const declarations = [...networks].map(([variable, expression]) => `export const ${variable} = ${printed(expression)};`);
  const sections = [
    ['const app = new App();', `export const chart = new Chart(app, 'databases', ${printed({ namespace })});`],
    networks.size > 0
      ? [comment('The networks stay in Terraform. This program only refers to them.'), ...declarations]
      : [],
    ...adopted.map(databaseCode),
    ['app.synth();'],
    kept.map(({ address, reason }) => comment(`${address} stays with Terraform: ${reason}`)),
    adopted.length > 0 ? [...HANDOVER, '', ...hclOf(handover.releases).trimEnd().split('\n')].map(comment) : [],
  ];
  const body = sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
  return `${importsOf(body)}\n\n${body}\n`;
}
