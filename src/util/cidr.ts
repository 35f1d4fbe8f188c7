import { IPv4 } from 'ipaddr.js';
import { checkToken } from './fields';
import type { ValueFinding } from './finding';
import { Problems } from './problems';
import { isToken } from './tokens';

export function prefixLength(cidr: string): number {
  return IPv4.parseCIDR(cidr)[1];
}

export function firstAddress(cidr: string): string {
  return IPv4.networkAddressFromCIDR(cidr).toString();
}

export function isCidr(text: string): boolean {
  return IPv4.isValidCIDRFourPartDecimal(text);
}

export function cidrFinding(text: string): ValueFinding | undefined {
  if (!isCidr(text)) {
    const fix = IPv4.isValidFourPartDecimal(text)
      ? `add a mask: "${text}/32" is that one address`
      : 'use an IPv4 CIDR such as "10.0.0.0/16"';
    return { id: 'invalid-cidr', reason: 'it is not an IPv4 CIDR', fix };
  }
  const canonical = `${firstAddress(text)}/${prefixLength(text)}`;
  return canonical === text
    ? undefined
    : { id: 'invalid-cidr', reason: 'a CIDR must start at the first address of its range', fix: `use "${canonical}"` };
}

/**
 * The value, if it is an IPv4 CIDR in the form that the clouds report back: controllers compare the text.
 *
 * @param isCopied whether it is only copied into manifests, so that a token may stand for it
 */
export function checkCidr(problems: Problems, prop: string, value: unknown, isCopied = false): string | undefined {
  if (isToken(value)) {
    return checkToken(problems, prop, value, isCopied);
  }
  const text = typeof value === 'string' ? value : '';
  const finding = cidrFinding(text);
  if (finding) {
    problems.add(prop, value, isCidr(text) ? `${finding.reason}; ${finding.fix}` : finding.fix);
  }
  return finding ? undefined : text;
}

export function contains(outer: string, inner: string): boolean {
  return prefixLength(outer) <= prefixLength(inner) && overlap(outer, inner);
}

export function overlap(a: string, b: string): boolean {
  const [[first, firstLength], [second, secondLength]] = [IPv4.parseCIDR(a), IPv4.parseCIDR(b)];
  return first.match(second, Math.min(firstLength, secondLength));
}

/** The name of the reserved block that a range lies in, such as `private` or `loopback`; else `unicast`. */
export function blockOf(cidr: string): string {
  return IPv4.parseCIDR(cidr)[0].range();
}

/** The first ranges of this prefix length inside `cidr`. */
export function split(cidr: string, length: number, count: number): string[] {
  const octets = Buffer.from(IPv4.parseCIDR(cidr)[0].toByteArray());
  const first = octets.readUInt32BE();
  return Array.from({ length: count }, (_, index) => {
    octets.writeUInt32BE(first + index * 2 ** (32 - length));
    return `${octets.join('.')}/${length}`;
  });
}
