/** The NetworkPolicies of `bindTo` and of our pods. An edit renames one, so all that select the same pods are judged together. */
import { detailRule } from '../field-rule';
import { detail, downtime, ChangeFinding, findingOn, note, unknown } from '../finding';
import { indexed, Output } from '../output';
import { foreignCode } from '../provenance';
import { DiffRule } from '../rule';
import { listed, without } from '../words';
import { Described, typeOf, valuesAt } from '../../input/objects';
import { WORKLOAD_LABEL } from '../../../database/binding/network-policy';
import { podsOf } from '../../../database/binding/pod';
import { groupBy } from '../../../util/group';
import { Manifest } from '../../../util/manifest';
import { path, textAt, under, valueAt } from '../../../util/paths';

const POLICY = 'networking.k8s.io/NetworkPolicy';
const SELECTOR = path('spec.podSelector.matchLabels');
const ANYWHERE = 'any address';

function isOurs({ manifest, owner }: Described): boolean {
  return owner !== undefined && typeOf(manifest) === POLICY;
}

function byPods(side: Output): Map<string, Described[]> {
  return groupBy(side.ofType(POLICY).filter(isOurs), ({ manifest }) =>
    JSON.stringify([manifest.metadata.namespace, valueAt(manifest, SELECTOR), valueAt(manifest, path('spec.policyTypes'))]));
}

function peerWords(peer: unknown): string {
  const labels = Object.entries(valueAt(peer, path('podSelector.matchLabels')) ?? {}).map((label) => label.join('='));
  const [namespace] = Object.values(valueAt(peer, path('namespaceSelector.matchLabels')) ?? {});
  return textAt(peer, path('ipBlock.cidr')) || ['the pods', ...labels, ...(namespace ? [`in ${namespace}`] : [])].join(' ');
}

/** Such as `TCP 5432 to 10.0.0.0/16`. */
function allowedBy(policies: readonly Described[]): string[] {
  const rules = policies.flatMap(({ manifest }) => [
    ...valuesAt(manifest, path('spec.egress')).map((rule) => ({ rule, direction: 'to' })),
    ...valuesAt(manifest, path('spec.ingress')).map((rule) => ({ rule, direction: 'from' })),
  ]);
  return [...new Set(rules.flatMap(({ rule, direction }) => {
    const peers = valuesAt(rule, [direction]).map(peerWords);
    return valuesAt(rule, ['ports']).flatMap((port) => (peers.length > 0 ? peers : [ANYWHERE])
      .map((peer) => `${textAt(port, ['protocol'])} ${textAt(port, ['port'])} ${direction} ${peer}`));
  }))];
}

/** The objects with pods, by their namespace and by each label of their pods. */
const podsByLabel = indexed(({ all }) => {
  const entries = all.flatMap((object) => podsOf(object.manifest).flatMap(({ template }) => {
    const labels = template?.metadata?.labels ?? {};
    return [[], ...Object.entries(labels)].map(
      (label) => ({ key: [object.manifest.metadata.namespace, ...label].join(), object, labels }),
    );
  }));
  return groupBy(entries, ({ key }) => key);
});

/** Whether it selects the pods of a workload that both outputs have. */
function selectsLivePods({ manifest }: Described, side: Output, other: Output): boolean {
  const wanted = Object.entries(valueAt(manifest, SELECTOR) ?? {});
  const [fewest] = (wanted.length > 0 ? wanted : [[]])
    .map((label) => podsByLabel(side).get([manifest.metadata.namespace, ...label].join()) ?? [])
    .sort((one, another) => one.length - another.length);
  return fewest.some(({ object, labels }) => other.versionOf(object) && wanted.every(([key, value]) => labels[key] === value));
}

function findingOf(old: readonly Described[], now: readonly Described[], isLive: boolean): ChangeFinding | undefined {
  const [had, has] = [old, now].map(allowedBy);
  const lost = without(had, has).filter((each) => !has.includes(each.replace(/ to .*/, ` to ${ANYWHERE}`)));
  const isolates = old.length === 0 && textAt(now[0].manifest, [...SELECTOR, WORKLOAD_LABEL]) !== '';
  if (isolates && isLive) {
    return downtime(
      'networkPolicy',
      `running pods become isolated: unless another policy allows more, they can use only ${listed(has)}`,
    );
  }
  if (lost.length > 0) {
    return (isLive ? downtime : note)(
      'networkPolicy',
      `the policy no longer allows ${listed(lost)}, so isolated pods lose that traffic`,
    );
  }
  return without(has, had).length > 0 ? note('networkPolicy', `it allows ${listed(without(has, had))}`) : undefined;
}

function editedByHand(before: Manifest | undefined, after: Manifest): ChangeFinding | undefined {
  const foreign = foreignCode(before, after);
  return foreign ? unknown(
    'networkPolicy',
    `the policy may allow or block more than its ports and peers show: ${foreign}`,
  ) : undefined;
}

export const networkPolicies: DiffRule = {
  owns: (manifest) => typeOf(manifest) === POLICY && textAt(manifest, [...SELECTOR, WORKLOAD_LABEL]) !== '',
  added: (object) => (
    isOurs(object) ? [editedByHand(undefined, object.manifest) ?? detail('networkPolicy', 'it is added')] : undefined
  ),
  removed: (object) => (isOurs(object) ? [detail('networkPolicy', 'it is removed')] : undefined),

  edited(edit, object) {
    const finding = isOurs(object) && editedByHand(edit.before, edit.after);
    return finding ? [finding] : [];
  },

  fields: (_, object) =>
    isOurs(object)
      ? [
          detailRule(
            'networkPolicy',
            under('spec', 'podSelector', 'policyTypes', 'egress', 'ingress'),
            'other findings say what its pods can reach',
          ),
        ]
      : [],

  overall({ before, after }) {
    const [oldPolicies, policies] = [before, after].map(byPods);
    return [...new Set([...oldPolicies.keys(), ...policies.keys()])].flatMap((pods) => {
      const [old, now] = [oldPolicies.get(pods) ?? [], policies.get(pods) ?? []];
      const isLive = old.length > 0 ? selectsLivePods(old[0], before, after) : selectsLivePods(now[0], after, before);
      const finding = findingOf(old, now, isLive);
      return finding ? [findingOn(now[0] ?? old[0], finding)] : [];
    });
  },
};
