import { bench } from './aws/bench';
import './aws/defaults';
import './aws/lifecycle';
import './aws/parameters';
import './aws/passwords';

beforeAll(() => bench.start());
afterAll(() => bench.stop());
