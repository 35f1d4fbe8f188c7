import { NamingRules } from '../../model/cloud/naming';
import { copied, Format } from '../../util/fields';
import { NAME } from '../../util/names';

function sqlName(maxLength: number): Format {
  return {
    pattern: new RegExp(`^[A-Za-z][\\w-]{0,${maxLength - 1}}$`),
    fix: `use up to ${maxLength} letters, digits, _ and -, starting with a letter`,
  };
}

export const GCP_NAMING: NamingRules = {
  service: 'Cloud SQL',
  identifier: NAME,
  snapshot: {
    pattern: /^[a-z][a-z0-9-]{0,62}\/[1-9]\d{0,14}$/,
    fix: 'use "<instance>/<backup run id>", such as "orders/1767225600000"',
  },
  databaseName: sqlName(63),
  reservedWords: [],
  // These are the texts that both Google Cloud and Kubernetes take as labels. Google allows 64.
  tags: {
    key: {
      pattern: /^[a-z]([a-z0-9_-]{0,61}[a-z0-9])?$/,
      fix:
        "a Google Cloud label's key is up to 63 lowercase letters, digits, _ and -, " +
        'starting with a letter and ending with a letter or digit',
    },
    value: copied({
      pattern: /^([a-z0-9]([a-z0-9_-]{0,61}[a-z0-9])?)?$/,
      fix: "a Google Cloud label's value is up to 63 lowercase letters, digits, _ and -, with a letter or digit at each end",
    }),
    max: 60,
  },
  username: (dialect) => sqlName(dialect === 'postgresql' ? 63 : 32),
  reservedUsers: (dialect) => (dialect === 'postgresql' ? /^(public|none|pg_.*|cloudsql.*)$/i : /^cloudsql.*$/i),
};
