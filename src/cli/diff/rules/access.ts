import { IPv4 } from 'ipaddr.js';
import { passes } from '../edit';
import { danger, downtime, Finding, findingOn, note } from '../finding';
import { OldAndNew } from '../output';
import { DiffRule } from '../rule';
import { isKnown, Known, valuesAt } from '../../input/objects';
import { isPublic } from '../../input/predicates';
import { overlap, prefixLength } from '../../../util/cidr';
import { groupBy } from '../../../util/group';

/** The blocks that the internet does not route. */
const INTERNAL = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '100.64.0.0/10'];

function contains(outer: string, inner: string): boolean {
  return prefixLength(outer) <= prefixLength(inner) && overlap(outer, inner);
}

export function isPublicCidr(range: string): boolean {
  return !INTERNAL.some((block) => contains(block, range));
}

/** Each range that may connect, with the object that says so. Cloud SQL takes an address for a range of one. */
export function rangesOf(objects: readonly Known[]): Map<string, Known> {
  return new Map(
    objects.flatMap((object) =>
      (object.info.admits ? valuesAt(object.manifest, object.info.admits) : [])
        .map((range) => (String(range).includes('/') ? String(range) : `${range}/32`))
        .filter((range) => IPv4.isValidCIDR(range))
        .map((range) => [range, object] as const),
    ),
  );
}

function beyond(ranges: Map<string, Known>, others: Map<string, Known>): [string, Known][] {
  return [...ranges].filter(([range]) => !others.has(range) && ![...others.keys()].some((other) => contains(other, range)));
}

function hasPublicAddress(objects: readonly Known[]): boolean {
  return objects.some(({ manifest, info }) => info.database && isPublic(manifest, info.database));
}

/**
 * Who gains and who loses access to one owner's database.
 *
 * It looks at the owner as a whole, since some backends keep each range in an object of its own.
 */
function accessFindings(owner: string, oldAndNew: OldAndNew): Finding[] {
  const [before, after] = [oldAndNew.before, oldAndNew.after].map((side) => side.of(owner).filter(isKnown));
  // A hand-written rule is its own owner, and opens the security group that it names.
  const isLive = before.length > 0 || (after.length === 1 && after[0].info.role === 'replaceable');
  const [old, current] = [rangesOf(before), rangesOf(after)];
  const gained = beyond(current, old).flatMap(([range, object]) => {
    if (isPublicCidr(range) && (isLive || hasPublicAddress(after))) {
      const who = prefixLength(range) === 0 ? 'every address' : 'a public CIDR';
      return [findingOn(object, danger('public', `${range} (${who}) may connect`))];
    }
    return isLive ? [findingOn(object, note('access', `${range} may connect`))] : [];
  });
  const lost = beyond(old, current).map(([range, object]) =>
    findingOn(object, downtime('access', `clients in ${range} may be cut off`)),
  );
  return [...gained, ...lost];
}

/** The safeguards that go with a replaced object, such as a parameter group, and that its successor lacks. */
function lostSafeguards(removed: readonly Known[], after: readonly Known[]): Finding[] {
  return removed
    .filter(({ info }) => info.role === 'replaceable')
    .flatMap((object) =>
      (object.info.safeguards ?? [])
        .filter(({ when }) => passes(when, object.manifest))
        .filter(
          ({ name }) =>
            !after.some(({ manifest, info }) => {
              return info.safeguards?.some((safeguard) => safeguard.name === name && passes(safeguard.when, manifest));
            }),
        )
        .map(({ name, loss }) => findingOn(object, danger(name, loss))),
    );
}

/** What only an owner's objects together show. */
export const access: DiffRule = {
  overall(oldAndNew) {
    const { before, after } = oldAndNew;
    const removed = groupBy(before.notIn(after).filter(isKnown), ({ owner }) => owner);
    return after.owners.flatMap((owner) => [
      ...accessFindings(owner, oldAndNew),
      ...lostSafeguards(removed.get(owner) ?? [], after.of(owner).filter(isKnown)),
    ]);
  },
};
