// `status` loads this on demand, which Jest refuses once one of several concurrent tests has ended.
import '../../src/cli/status/status';

export * from '../unit/cli/cli';
