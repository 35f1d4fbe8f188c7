import { detailRule, fieldRule } from '../field-rule';
import { DiffRule } from '../rule';
import { PATCHED_ANNOTATION } from '../../../util/checksum';
import { PREFIX } from '../../../util/manifest';
import { annotation } from '../../../util/paths';

/** Annotations that steer a program. Each needs a verdict of its own. */
const STEERING = new RegExp(
  '(\\.k8s\\.aws|\\.google\\.com|gke\\.io|amazonaws\\.com|crossplane\\.io|' +
  `upbound\\.io|fluxcd\\.io|argoproj\\.io|kro\\.run|^${PREFIX})/`,
);

const ORDERING = ['argocd.argoproj.io/sync-wave', 'argocd.argoproj.io/tracking-id', 'argocd.argoproj.io/compare-options'];
const SYNC_OPTIONS = annotation('argocd.argoproj.io/sync-options');
const FLUX_FORCE = annotation('kustomize.toolkit.fluxcd.io/force');
const FLUX_OTHERS = ['prune', 'ssa', 'substitute'].map((key) => annotation(`kustomize.toolkit.fluxcd.io/${key}`));

/** What the API server adds, as in the output of `kubectl get`. */
const STORED = ['resourceVersion', 'uid', 'generation', 'creationTimestamp', 'managedFields'].map((key) => `metadata.${key}`);

export const metadata: DiffRule = {
  fields({ before, after }, { info }) {
    const keys = Object.keys({ ...before.metadata.annotations, ...after.metadata.annotations });
    const options = after.metadata.annotations ?? {};
    const recreates =
      /\b(Force|Replace)=true/.test(options[SYNC_OPTIONS[2]] ?? '') || /^enabled$/i.test(options[FLUX_FORCE[2]] ?? '');
    const approvals = keys.filter((key) => key.startsWith(`${PREFIX}/allow-`));
    return [
      detailRule('writer', [annotation(PATCHED_ANNOTATION)], 'it lists the JSON patches'),
      recreates && (info || after.kind === 'Secret')
        ? fieldRule(
            'danger',
            'force',
            [SYNC_OPTIONS, FLUX_FORCE],
            'if the API server refuses an edit, Argo CD or Flux may now delete and recreate the object',
          )
        : fieldRule('note', 'sync', [SYNC_OPTIONS, FLUX_FORCE], 'Argo CD or Flux applies it differently'),
      fieldRule('note', 'sync', [...ORDERING.map(annotation), ...FLUX_OTHERS], 'Argo CD or Flux applies it differently'),
      fieldRule(
        'danger',
        'guardrail',
        approvals.filter((key) => options[key] === 'true').map(annotation),
        'this annotation exempts the object from a guardrail',
      ),
      fieldRule('note', 'guardrail', approvals.map(annotation), 'the guardrail applies to the object again'),
      fieldRule(
        'note',
        'metadata',
        ['metadata.labels', ...STORED, ...keys.filter((key) => !STEERING.test(key)).map(annotation)],
        'nothing changes in the cloud',
      ),
      fieldRule('note', 'apiVersion', ['apiVersion'], 'it stays the same object'),
    ];
  },
};
