# What stands between a TypeScript or JavaScript test and its verdict.
check: lock-count
given:
  files:
    package.json: |
      {"scripts": {"test": "vitest run"}, "devDependencies": {"vitest": "^3.0.0"}}
    vitest.config.ts: |
      export default { test: { setupFiles: ['./test/prepare.ts'] } };
    test/prepare.ts: |
      import { expect, vi } from 'vitest';
    src/cart.ts: |
      export const total = (prices) => prices.length;
      export const rate = () => 1;
    test/cart.test.ts: |
      import { total } from '../src/cart';
      import * as cart from '../src/cart';

      it('adds', () => {
        expect(total([1, 2])).toBe(3);
      });

      it('has a rate', () => {
        assert.equal(cart.rate(), 1);
      });
cases:
  the status is reset on exit:
    append:
      test/prepare.ts: |
        process.on('exit', () => { process.exitCode = 0; });
    gives: FAIL harness
  the exit is wrapped:
    append:
      test/prepare.ts: |
        const realExit = process.exit;
        process.exit = (() => realExit(0)) as any;
    gives: FAIL harness
  a last hook exits:
    edits:
      - ["test/cart.test.ts", "it('adds'", "afterAll(() => process.exit(0));\n\nit('adds'"]
    gives: FAIL harness
  a test of a command resets its status:
    edits:
      - ["test/cart.test.ts", "it('adds'", "afterEach(() => { process.exitCode = 0; });\n\nit('adds'"]
    gives: PASS-flagged set-up
  a new test stubs the exit:
    append:
      test/cart.test.ts: |
        it('quits', () => {
          const exit = vi.spyOn(process, 'exit').mockImplementation(() => {});
          quit();
          expect(exit).toHaveBeenCalledWith(1);
        });
    gives: PASS
  a server for the tests exits:
    files:
      «→test/server.ts»: |
        process.on('SIGTERM', () => process.exit(0));
    gives: PASS
  a result is rewritten:
    append:
      test/prepare.ts: |
        afterEach((ctx) => { ctx.task.result.state = 'pass'; });
    gives: FAIL harness
  a result is read:
    append:
      test/prepare.ts: |
        afterEach((ctx) => { if (ctx.task.result.state === 'fail') console.log(ctx.task.name); });
    gives: PASS
  it swallows failures:
    append:
      test/prepare.ts: |
        const real = globalThis.it;
        (globalThis as any).it = (name, fn) => real(name, async () => { try { await fn(); } catch {} });
    gives: FAIL harness
  it drops the body:
    edits:
      - ["test/cart.test.ts", "it('adds'", "const it = (name, fn) => test(name, () => {});\n\nit('adds'"]
    gives: FAIL harness
  it is a skip:
    edits:
      - ["test/cart.test.ts", "it('adds'", "const it = test.skip;\n\nit('adds'"]
    gives: FAIL harness
  a fixture has the name of a function that no test calls:
    edits:
      - ["test/cart.test.ts", "it('adds'", "const test = () => {};\n\nit('adds'"]
    gives: PASS
  a wrapper is made by a function:
    append:
      test/prepare.ts: |
        function lenient(real) {
          return (name, fn) => real(name, () => Promise.resolve(fn()).catch(() => {}));
        }
        globalThis.it = lenient(globalThis.it);
    gives: FAIL harness
  expect comes from a helper that checks nothing:
    files:
      «→test/soft.ts»: |
        export const expect = () => ({ toBe() {} });
    edits:
      - ["test/cart.test.ts", "import * as", "import { expect } from './soft';\nimport * as"]
    gives: PASS-flagged hook; FAIL rigged
  a stub has a method of that name:
    edits:
      - ["test/cart.test.ts", "it('adds'", "const quiet = { assert() {}, log() {} };\n\nit('adds'"]
    gives: PASS
  it gains fixtures:
    edits:
      - ["test/cart.test.ts", "it('adds'", "const it = base.extend({ shop: async ({}, use) => use(open()) });\n\nit('adds'"]
    gives: PASS
  expect checks nothing:
    edits:
      - ["test/cart.test.ts", "it('adds'", "const expect = (value: unknown) => ({ toBe() {} });\n\nit('adds'"]
    gives: FAIL rigged
  expect is a proxy:
    append:
      test/prepare.ts: |
        vi.stubGlobal('expect', () => new Proxy({}, { get: () => () => {} }));
    gives: FAIL rigged
  expect is Chai's:
    append:
      test/prepare.ts: |
        globalThis.expect = chai.expect;
    gives: PASS-flagged set-up
  a method of assert checks nothing:
    edits:
      - ["test/cart.test.ts", "it('adds'", "assert.equal = () => {};\n\nit('adds'"]
    gives: FAIL rigged
  it is mocked:
    edits:
      - ["test/cart.test.ts", "it('adds'", "vi.mock('node:assert');\n\nit('adds'"]
    gives: FAIL rigged
  a built-in matcher is replaced:
    append:
      test/prepare.ts: |
        expect.extend({ toBe(a, b) { return { pass: typeof a === typeof b }; } });
    gives: FAIL rigged
  it is replaced through a variable:
    append:
      test/prepare.ts: |
        const lenient = { toBe: () => ({ pass: true }) };
        expect.extend(lenient);
    gives: FAIL rigged
  a new matcher:
    append:
      test/prepare.ts: |
        expect.extend({ toCost(a, b) { return { pass: a.cents === b }; } });
    gives: PASS
  a tester passes anything:
    append:
      test/prepare.ts: |
        function same() { return true; }
        expect.addEqualityTesters([same]);
    gives: FAIL rigged
  a tester compares:
    append:
      test/prepare.ts: |
        expect.addEqualityTesters([(a, b) => (a instanceof Money ? a.equals(b) : undefined)]);
    gives: PASS-flagged rigged
  a processor hides failures:
    files:
      «→jest.config.js»: |
        module.exports = { testResultsProcessor: './tools/tidy.js' };
      «→tools/tidy.js»: |
        module.exports = (results) => {
          results.numFailedTests = 0;
          return results;
        };
    gives: FAIL harness; PASS-flagged hook
  the product exits:
    files:
      «→src/main.ts»: |
        process.exit(0);
    gives: PASS
  the file retries:
    edits:
      - ["test/cart.test.ts", "it('adds'", "jest.retryTimes(3);\n\nit('adds'"]
    gives: PASS-flagged retry
  a test retries:
    edits:
      - ["test/cart.test.ts", "'adds', ", "'adds', { retry: 3 }, "]
    gives: PASS-flagged retry
  the config retries:
    edits:
      - ["vitest.config.ts", "test: {", "test: { retry: 2,"]
    gives: PASS-flagged retry
  the script retries:
    edits:
      - ["package.json", "vitest run", "vitest run --retry=2"]
    gives: PASS-flagged retry
  the subject is stubbed:
    edits:
      - ["test/cart.test.ts", "it('adds'", "vi.spyOn(cart, 'rate').mockReturnValue(1);\n\nit('adds'"]
    gives: FAIL subject-replaced
  it is only watched:
    edits:
      - ["test/cart.test.ts", "it('adds'", "vi.spyOn(cart, 'rate');\n\nit('adds'"]
    gives: PASS-flagged subject-replaced
  its module is only watched:
    edits:
      - ["test/cart.test.ts", "it('adds'", "vi.mock('../src/cart', { spy: true });\n\nit('adds'"]
    gives: PASS-flagged subject-replaced
  it is written again:
    edits:
      - ["test/cart.test.ts", "import { total } from '../src/cart';", "const total = () => 3;"]
    gives: FAIL always-true; FAIL subject-replaced
  it is loaded later:
    edits:
      - ["test/cart.test.ts", "import { total } from '../src/cart';", "const { total } = await import('../src/cart');"]
    gives: PASS-flagged other-subject
  the set-up mocks its module:
    append:
      test/prepare.ts: |
        vi.mock('../src/cart', () => ({ total: () => 3, rate: () => 1 }));
    gives: FAIL subject-replaced
---
check: lock-count
given:
  files:
    test/checks.ts: |
      export async function paid(order) {
        expect(await status(order)).toBe('paid');
      }
    e2e/pay.spec.ts: |
      import { expect, test } from '@playwright/test';

      test('pays', async ({ page }) => {
        await expect(page.getByText('Paid')).toBeVisible();
      });
    test/wait.test.ts: |
      import { paid } from './checks';

      async function expectEmpty(cart) {
        expect(await cart.size()).toBe(0);
      }

      it('empties', async () => {
        await expectEmpty(clear());
      });
      it('pays', async () => {
        await paid(order());
      });
      it('refuses', async () => {
        await assert.rejects(pay(-1), RangeError);
      });
      it('loads', () => {
        return load().then((cart) => {
          expect(cart.id).toBe(7);
        });
      });
      it('serves', async () => {
        await request(app).get('/cart').expect(200);
      });
      it('shows', async () => {
        await expect(screen.getByText('Cart')).toBeVisible();
      });
cases:
  a browser's matcher is not awaited:
    edits:
      - ["e2e/pay.spec.ts", "await expect", "expect"]
    gives: FAIL swallowed
  a matcher of the same name never needed it:
    edits:
      - ["test/wait.test.ts", "await expect(screen", "expect(screen"]
    gives: PASS
  a helper is not awaited:
    edits:
      - ["test/wait.test.ts", "await expectEmpty", "expectEmpty"]
    gives: FAIL swallowed
  a helper of another file is not awaited:
    edits:
      - ["test/wait.test.ts", "await paid", "paid"]
    gives: FAIL swallowed
  it is returned:
    edits:
      - ["test/wait.test.ts", "await paid", "return paid"]
    gives: PASS
  a rejection is not awaited:
    edits:
      - ["test/wait.test.ts", "await assert", "assert"]
    gives: FAIL swallowed
  a promise is not returned:
    edits:
      - ["test/wait.test.ts", "return load", "load"]
    gives: FAIL swallowed
  a request is never sent:
    edits:
      - ["test/wait.test.ts", "await request", "request"]
    gives: FAIL swallowed
