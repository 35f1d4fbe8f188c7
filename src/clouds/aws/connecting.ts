import { X509Certificate } from 'node:crypto';
import profiles from 'aws-ssl-profiles';
import { AwsPlan } from './plan/types';
import { CloudConnecting } from '../../model/cloud/connecting';

const ROOT_NAME = /^CN=Amazon RDS ([a-z0-9-]+) Root CA \w+ G1$/m;

let rootsByRegion: Map<string, string> | undefined;

/**
 * Each region's root certificates, one for each kind of key. They are Amazon's, as the authors of mysql2 publish them.
 *
 * @see https://github.com/mysqljs/aws-ssl-profiles
 */
function readRoots(): Map<string, string> {
  const roots = new Map<string, string>();
  // Some clients read only the first certificate of a file, and RDS signs with the RSA2048 root unless told otherwise.
  const isUsual = ({ subject }: X509Certificate): number => Number(subject.includes(' RSA2048 '));
  const certificates = profiles.ca.map((pem) => new X509Certificate(pem)).sort((one, other) => isUsual(other) - isUsual(one));
  for (const certificate of certificates) {
    const region = ROOT_NAME.exec(certificate.subject)?.[1];
    if (region !== undefined) {
      roots.set(region, (roots.get(region) ?? '') + certificate.toString());
    }
  }
  return roots;
}

/** One CA signs for every customer in a region, so only the name tells servers apart. */
export const connecting: CloudConnecting<AwsPlan> = {
  certificateNamesHost: true,

  caBundle({ region }, given, refuse) {
    return given() ?? (rootsByRegion ??= readRoots()).get(region) ?? refuse(
      `this library does not include RDS's CA for ${region}; download "${region}-bundle.pem" from RDS's trust store, ` +
      'and pass its text',
    );
  },

  // An existing VPC's subnets may be in a secondary range, and a public instance's name may resolve to its public address.
  peers: ({ network, publiclyAccessible }) =>
    network?.kind === 'managed' && publiclyAccessible === false ? [{ ipBlock: { cidr: network.cidr } }] : undefined,
};
