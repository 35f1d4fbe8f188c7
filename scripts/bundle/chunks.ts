// Joins the modules of src/ into a few files, each a table of functions that run a module on first use.
import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { build, Plugin } from 'esbuild';
import { COMMON, SRC } from './lib';

/** What every database needs is one chunk. Each backend, and each other layer, is one of its own. */
const CORE = ['backends', 'connection', 'constructs', 'health', 'options', 'plan'];

/** The modules of those layers that a plain database never runs. One that is missing here only costs time. */
const OCCASIONAL = new RegExp(`^(${[
  'plan/(claim|offering|platform|identity-names)',
  'constructs/(database-claim|database-platform|index)',
  'health/(cel|lua|go-template|evaluate)',
  'connection/writer/(api|step|main)',
  'options/index',
].join('|')})\\.js$`);

const pathFrom = (folder: string, file: string) => relative(folder, file).replaceAll(sep, '/');

function chunkOf(file: string): string {
  const path = pathFrom(SRC, file);
  if (OCCASIONAL.test(path)) {
    return 'occasional';
  }
  const [layer, backend, ...rest] = path.split('/');
  return layer === 'backends' && rest.length > 0 ? backend : CORE.includes(layer) ? 'core' : layer;
}

/** An expression that loads a compiled module, for a file that stands in lib/src/ itself. */
export function loading(file: string): string {
  const path = pathFrom(SRC, file);
  return path.startsWith('../') ? `require('${path}')` : `require('./${chunkOf(file)}.chunk.js')['${path}']()`;
}

/** Sends each `require` that leaves its chunk through `loading`. The way to package.json is the same from a chunk. */
const linker: Plugin = {
  name: 'linker',
  setup(bundler) {
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/\brequire\(["'](\.[^"']*)(?<!\.json)["']\)/g, (call, specifier) => {
        const target = require.resolve(resolve(dirname(path), specifier));
        return chunkOf(target) === chunkOf(path) ? call : loading(target);
      }),
    }));
    bundler.onResolve({ filter: /\.chunk\.js$|^\.\.\/imports\/|package\.json$/ }, ({ path }) => ({ path, external: true }));
  },
};

export function buildChunks(files: string[]) {
  return [...new Set(files.map(chunkOf))].map((chunk) => {
    const paths = files.filter(file => chunkOf(file) === chunk).map(file => pathFrom(SRC, file));
    const contents = `module.exports = { ${paths.map(path => `'${path}': () => require('./${path}')`).join(', ')} };`;
    const outfile = join(SRC, `${chunk}.chunk.js`);
    const stdin = { contents, resolveDir: SRC };
    return build({ ...COMMON, stdin, outfile, bundle: true, packages: 'external', plugins: [linker] });
  });
}
