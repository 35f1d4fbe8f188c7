// The lint rule that holds the layers of src/: data flows one way, and only the outer layers know of constructs.
const path = require('node:path');

const ROOT = path.join(__dirname, '..');

const COMPOSITION = ['options', 'plan', 'health', 'imports', 'backends', 'connection'];
const OUTER = [...COMPOSITION, 'composition', 'constructs'];

/** For each layer, the layers that it may import, those it may take only types from, and the packages it may not use. */
const LAYERS = {
  options: { may: [] },
  plan: { may: ['options'], packages: ['constructs'] },
  health: { may: [], packages: ['constructs', 'cdk8s'] },
  backends: { may: ['options', 'plan', 'health', 'imports'], packages: ['constructs'] },
  connection: { may: ['options', 'plan', 'health'], types: ['backends'], packages: ['constructs'] },
  composition: { may: COMPOSITION, packages: ['constructs'] },
  constructs: { may: [...COMPOSITION, 'composition'] },
  delivery: { may: [...OUTER, 'identity'] },
  identity: { may: OUTER },
  install: { may: [...OUTER, 'delivery', 'identity'] },
  bootstrap: { may: [...OUTER, 'delivery', 'identity', 'install'] },
  cli: { may: [...OUTER, 'delivery', 'identity', 'install', 'bootstrap'] },
};

/** `src/plan/names.ts` is in `plan`, and `imports/x.ts` in `imports`. */
function layerOf(file) {
  const [top, folder] = path.relative(ROOT, file).split(path.sep);
  return top === 'src' ? folder ?? 'index' : top;
}

function isTypeOnly(node) {
  const { importKind, exportKind, specifiers = [] } = node;
  return importKind === 'type' || exportKind === 'type'
    || (specifiers.length > 0 && specifiers.every(specifier => specifier.importKind === 'type'));
}

function create(context) {
  const from = layerOf(context.filename);
  if (from === 'index.ts') {
    return {};
  }
  if (!LAYERS[from]) {
    return { Program: node => context.report({ node, message: `src/${from} is not a layer: add it to scripts/layers.js` }) };
  }
  const { may, types = [], packages = [] } = LAYERS[from];

  function check(node, source) {
    if (typeof source?.value !== 'string') {
      return;
    }
    if (!source.value.startsWith('.')) {
      if (packages.includes(source.value)) {
        context.report({ node, message: `${from} may not import the package ${source.value}` });
      }
      return;
    }
    const to = layerOf(path.resolve(path.dirname(context.filename), source.value));
    if (to === from || to === 'package.json' || may.includes(to) || (types.includes(to) && isTypeOnly(node))) {
      return;
    }
    const message = types.includes(to) ? `${from} may take only types from ${to}` : `${from} may not import ${to}`;
    context.report({ node, message });
  }

  return {
    'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': node => check(node, node.source),
    'CallExpression[callee.name="require"]': node => check(node, node.arguments[0]),
  };
}

module.exports = { meta: { type: 'problem', schema: [] }, create };
