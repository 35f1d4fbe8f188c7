import { Problems } from './problems';

/** Loaded on first use: a program that names no range needs none of it. */
const ipv4 = (): typeof import('ipaddr.js').IPv4 => (require('ipaddr.js') as typeof import('ipaddr.js')).IPv4;

export function prefixLength(cidr: string): number {
  return ipv4().parseCIDR(cidr)[1];
}

export function firstAddress(cidr: string): string {
  return ipv4().networkAddressFromCIDR(cidr).toString();
}

/** The value, if it is an IPv4 range in the form that the clouds report back: controllers compare the text. */
export function checkCidr(problems: Problems, prop: string, value: unknown): string | undefined {
  if (typeof value !== 'string' || !ipv4().isValidCIDRFourPartDecimal(value)) {
    const bare = typeof value === 'string' && ipv4().isValidFourPartDecimal(value);
    problems.add(prop, value, bare ? `add a mask: "${value}/32" is that one address` : 'use an IPv4 range such as "10.0.0.0/16"');
    return undefined;
  }
  const canonical = `${firstAddress(value)}/${prefixLength(value)}`;
  if (canonical !== value) {
    problems.add(prop, value, `a range starts at its first address; use "${canonical}"`);
    return undefined;
  }
  return value;
}

export function overlap(a: string, b: string): boolean {
  const [[first, firstLength], [second, secondLength]] = [ipv4().parseCIDR(a), ipv4().parseCIDR(b)];
  return first.match(second, Math.min(firstLength, secondLength));
}

/** The name of the reserved block that a range lies in, such as `private` or `loopback`; else `unicast`. */
export function blockOf(cidr: string): string {
  return ipv4().parseCIDR(cidr)[0].range();
}

/** The first ranges of this prefix length inside `cidr`. */
export function split(cidr: string, length: number, count: number): string[] {
  const octets = Buffer.from(ipv4().parseCIDR(cidr)[0].toByteArray());
  const first = octets.readUInt32BE();
  return Array.from({ length: count }, (_, index) => {
    octets.writeUInt32BE(first + index * 2 ** (32 - length));
    return `${octets.join('.')}/${length}`;
  });
}
