import { X509Certificate } from 'node:crypto';
import profiles from 'aws-ssl-profiles';
import { AwsPlan } from './plan/types';
import { CloudConnecting } from '../../model/cloud/connecting';

const ROOTS = new Map<string, string>();

/**
 * A region's root certificates, one for each kind of key. They are Amazon's, as the authors of mysql2 publish them.
 *
 * @see https://github.com/mysqljs/aws-ssl-profiles
 */
function rootsOf(region: string): string {
  if (!ROOTS.has(region)) {
    const name = `Amazon RDS ${region} Root CA `;
    // Parsing the certificates of every region would take longer than all else for one database.
    const mentioning = profiles.ca.filter((pem) => Buffer.from(pem.replace(/^-+[^-]+-+/, ''), 'base64').includes(name));
    const roots = mentioning.map((pem) => new X509Certificate(pem)).filter(({ subject }) => subject.includes(`CN=${name}`));
    // Some clients read only the first certificate of a file, and RDS signs with the RSA2048 root unless told otherwise.
    const isUsual = ({ subject }: X509Certificate): number => Number(subject.includes(' RSA2048 '));
    ROOTS.set(region, roots.sort((one, other) => isUsual(other) - isUsual(one)).join(''));
  }
  return ROOTS.get(region)!;
}

/** One CA signs for every customer in a region, so only the name tells servers apart. */
export const connecting: CloudConnecting<AwsPlan> = {
  certificateNamesHost: true,

  caBundle({ region }, given, refuse) {
    return given() ?? (rootsOf(region) || refuse(
      `this library does not include RDS's CA for ${region}; download "${region}-bundle.pem" from RDS's trust store, ` +
      'and pass its text',
    ));
  },

  // An existing VPC's subnets may be in a secondary range, and a public instance's name may resolve to its public address.
  peers: ({ network, publiclyAccessible }) =>
    network?.kind === 'managed' && publiclyAccessible === false ? [{ ipBlock: { cidr: network.cidr } }] : undefined,
};
