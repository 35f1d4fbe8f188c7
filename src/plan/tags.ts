import { checkStringMap, Fields, Format } from './fields';
import { Site } from './names';
import { Limits, Provider, StringMap } from './types';

const AWS_CHARACTERS = 'letters, digits, spaces and _.:/=+-@';

const FORMATS: Record<Provider, { readonly key: Format; readonly value: Format; readonly most: number }> = {
  // AWS allows 50 tags, and the controllers add up to five of their own.
  aws: {
    key: {
      pattern: /^(?!aws:|rds:)[\p{L}\p{N} _.:/=+@-]{1,128}$/iu,
      fix: `use up to 128 ${AWS_CHARACTERS}, not starting with "aws:" or "rds:"`,
    },
    value: { pattern: /^[\p{L}\p{N} _.:/=+@-]{0,256}$/u, fix: `use up to 256 ${AWS_CHARACTERS}` },
    most: 45,
  },
  // These are the texts that both Google Cloud and Kubernetes take as labels. Google allows 64.
  gcp: {
    key: {
      pattern: /^[a-z]([a-z0-9_-]{0,61}[a-z0-9])?$/,
      fix: 'a Google Cloud label\'s key is up to 63 lowercase letters, digits, _ and -, from a letter to a letter or digit',
    },
    value: {
      pattern: /^([a-z0-9]([a-z0-9_-]{0,61}[a-z0-9])?)?$/,
      fix: 'a Google Cloud label\'s value is up to 63 lowercase letters, digits, _ and -, with a letter or digit at each end',
    },
    most: 60,
  },
};

/** Reads `tags`, and checks the chart's labels where the controller would copy them to the cloud. */
export function readTags(fields: Fields<{ tags?: StringMap }>, provider: Provider, site: Site, limits: Limits): StringMap {
  const { key, value, most } = FORMATS[provider];
  const tags = fields.stringMap('tags', key, value) ?? {};
  const copied = Object.entries(limits.copiesLabels ? site.labels ?? {} : {}).filter(([name]) => !name.includes('/'));
  const wayRound = (format: Format): Format => ({
    ...format,
    fix: `the controller copies it to the cloud, and ${format.fix}; change it, or give its key a prefix such as "example.com/"`,
  });
  if (copied.length > 0) {
    checkStringMap(fields.problems, 'the chart\'s labels', Object.fromEntries(copied), wayRound(key), wayRound(value));
  }
  const count = Object.keys(tags).length + copied.length;
  if (count > most) {
    fields.problems.describe(fields.prop('tags'), `${count} entries long`, `use at most ${most}`);
  }
  return tags;
}
