import { X509Certificate } from 'node:crypto';
import { cloudOf } from '../../clouds/registry';
import { CloudPlan, Verification } from '../../model/plan/types';
import { checkToken, Fields } from '../../util/fields';
import { isToken } from '../../util/tokens';

/** A region's bundle has 5 kB. RDS's global one is more than a Secret's annotations or a variable can take. */
const MAX_BUNDLE_LENGTH = 32 * 1024;

const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]*(-----END CERTIFICATE-----)?/g;

type BundleFields = Fields<{ caBundle?: string }>;

/** The certificates without the text around them. No error repeats the value, which may be a private key. */
function readBundle(fields: BundleFields): string | undefined {
  const text = fields.raw('caBundle');
  const prop = fields.prop('caBundle');
  const reject = (what: string, fix: string): undefined => void fields.problems.describe(prop, what, fix);
  if (isToken(text)) {
    return checkToken(fields.problems, prop, text);
  }
  const fix = "pass the text of a PEM file, such as readFileSync('ca.pem', 'utf8')";
  if (typeof text !== 'string') {
    return reject('not a string', fix);
  }
  if (text.length > MAX_BUNDLE_LENGTH) {
    return reject(`over ${MAX_BUNDLE_LENGTH / 1024} KiB`, "pass the region's bundle, not the global one");
  }
  if (text.includes('PRIVATE KEY-----')) {
    return reject('a text with a private key', 'the key would be written into the manifests; pass only the certificates');
  }
  const blocks = text.match(CERTIFICATE);
  if (!blocks) {
    return reject('a text with no certificate', fix);
  }
  try {
    return blocks.map((block) => new X509Certificate(block.replace(/^[ \t]+/gm, '')).toString()).join('');
  } catch {
    return reject('a text with a damaged certificate', 'download the file again, and pass all of it');
  }
}

/** How a cloud's servers are verified, with the CA in `caBundle` if one is given. */
export function readVerification(fields: BundleFields, cloud: CloudPlan): Verification {
  const connecting = cloudOf(cloud).connecting;
  const given = (): string | undefined => (fields.has('caBundle') ? readBundle(fields) : undefined);
  // An offering cannot opt out, since the pods of its claims wait for the CA.
  const optOut = fields.prop('caBundle') === 'caBundle' ? ', or give the database verifyServer: false' : '';
  return {
    checksName: connecting?.certificateNamesHost ?? true,
    caBundle: connecting?.caBundle(cloud, given, (fix) => fields.reject('caBundle', fix + optOut)),
  };
}
