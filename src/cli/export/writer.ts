import { InputError } from '../command';
import { titleOf } from '../input/manifests';
import { Described } from '../input/objects';
import { writerConfigOf } from '../input/scripts';
import { SECRET_ANNOTATION, watchAnnotation } from '../../jobs/writer/job';
import { Reference } from '../../model/cloud/kind';
import { groupOf } from '../../util/manifest';
import { path, textAt } from '../../util/paths';

const ANNOTATIONS = path('spec.template.metadata.annotations');

/** The kinds that a writer Job watches, in the order of its annotations. */
function watchedKinds({ manifest, place }: Described): Reference['to'][] {
  const config = writerConfigOf(manifest);
  if (!config) {
    throw new InputError(
      `${place}: ${titleOf(manifest)} looks like a writer Job, but has no CONFIG variable; synthesize it again`,
    );
  }
  return config.objects.map((object) => ({ group: groupOf(textAt(object, ['apiVersion'])), kind: textAt(object, ['kind']) }));
}

/** Where a writer Job names its Secret and the objects that it waits for. */
export function writerReferences(job: Described): Reference[] {
  return [
    { path: [...ANNOTATIONS, SECRET_ANNOTATION], to: { group: '', kind: 'Secret' } },
    ...watchedKinds(job).map((to, index) => ({ path: [...ANNOTATIONS, watchAnnotation(index)], to })),
  ];
}
