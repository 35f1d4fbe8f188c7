// Records the built package as the one that later versions must stay compatible with.
import { loadAssembly } from '../../scripts/assembly';
import { writeReleased } from './released';
import { synthesizeCorpus } from './synthesize';

/** Prose and line numbers are no part of the promise. */
function withoutProse(key: string, value: any): unknown {
  if (key === 'docs') {
    return { stability: value.stability };
  }
  return key === 'locationInModule' || key === 'readme' ? undefined : value;
}

writeReleased('api', JSON.parse(JSON.stringify(loadAssembly(), withoutProse)));
writeReleased('output', synthesizeCorpus());
