// npm runs this when it installs the package from a git URL, which holds no lib/. It also runs it on every
// `npm install` in a clone, where the tests and examples use the source and nothing needs compiling.
const { execSync } = require('node:child_process');
const { existsSync } = require('node:fs');

const { INIT_CWD = '', npm_command: command } = process.env;
const installingInClone = command !== 'pack' && command !== 'publish' && INIT_CWD.startsWith(process.cwd());

if (!installingInClone && !existsSync('lib')) {
  execSync('npm run compile', { stdio: ['ignore', process.stderr, process.stderr] });
}
