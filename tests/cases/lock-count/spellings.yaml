name: script assertions
check: lock-count
cases:
  turns `expect(cart.total).toBe(12)` into `assert.strictEqual(cart.total, 12)`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        «expect(cart.total).toBe(12)→assert.strictEqual(cart.total, 12)»;
        });
    gives: PASS
  turns `toBe` into `to.equal`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.total).«toBe→to.equal»(12);
        });
    gives: PASS
  turns `expect(cart.total).toBe` into `cart.total.should.equal`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        «expect(cart.total).toBe→cart.total.should.equal»(12);
        });
    gives: PASS
  turns `expect(cart.total)` into `const total = cart.total; expect(total)`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        «expect(cart.total)→const total = cart.total; expect(total)».toBe(12);
        });
    gives: PASS
  "turns `(cart.total).toBe(12)` into `(cart).toEqual({ total: 12, lines: 3 })`":
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect«(cart.total).toBe(12)→(cart).toEqual({ total: 12, lines: 3 })»;
        });
    gives: PASS
  turns `12` into `13`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.total).toBe(«12→13»);
        });
    gives: PASS-flagged expectation
  turns `toBe(12)` into `toBeTruthy()`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.total).«toBe(12)→toBeTruthy()»;
        });
    gives: FAIL weakened
  turns `toBe(12)` into `toBeGreaterThan(0)`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.total).«toBe(12)→toBeGreaterThan(0)»;
        });
    gives: FAIL weakened
  turns `toBe(12)` into `not.toBe(0)`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.total).«toBe(12)→not.toBe(0)»;
        });
    gives: FAIL weakened
  turns `toBe(12)` into `toEqual(expect.any(Number))`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.total).«toBe(12)→toEqual(expect.any(Number))»;
        });
    gives: FAIL weakened
  turns `toBe(12)` into `toBeCloseTo(12, 0)`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.total).«toBe(12)→toBeCloseTo(12, 0)»;
        });
    gives: FAIL tolerance
  drops `.toBe(12)`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.total)«.toBe(12)→»;
        });
    gives: FAIL assertion-lost
  drops `(12)`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.total).toBe«(12)→»;
        });
    gives: FAIL assertion-lost
  turns `(cart.total).toBe(12)` into `(cart.currency).toBe('EUR')`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect«(cart.total).toBe(12)→(cart.currency).toBe('EUR')»;
        });
    gives: FAIL assertion-lost
  turns `cart.total` into `12`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(«cart.total→12»).toBe(12);
        });
    gives: FAIL always-true
  adds `const was = cart.total;`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        «→const was = cart.total; »expect(cart.total).toBe(«12→was»);
        });
    gives: FAIL always-true
  adds `const was = cart.total; reload();`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        «→const was = cart.total; reload(); »expect(cart.total).toBe(«12→was»);
        });
    gives: PASS-flagged expectation
  adds `} catch {}`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        «→try { »expect(cart.total).toBe(12);«→ } catch {}»
        });
    gives: FAIL swallowed
  adds `} finally { close(); }`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        «→try { »expect(cart.total).toBe(12);«→ } finally { close(); }»
        });
    gives: PASS
  adds `const later = () => {`, and adds `; }`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        «→const later = () => { »expect(cart.total).toBe(12)«→; }»;
        });
    gives: FAIL unreachable
  adds `if (cart.total)`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        «→if (cart.total) »expect(cart.total).toBe(12);
        });
    gives: FAIL evaded
  adds `if (onWindows) return;`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        «→if (onWindows) return;
        »expect(cart.total).toBe(12);
        });
    gives: PASS-flagged conditional-skip
  turns `(cart).toBeDefined()` into `(cart.lines[0].name).toBe('tea')`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect«(cart).toBeDefined()→(cart.lines[0].name).toBe('tea')»;
        });
    gives: PASS
  turns `50` into `5`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.ms).toBeLessThan(«50→5»);
        });
    gives: PASS
  turns `50` into `5000`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.ms).toBeLessThan(«50→5000»);
        });
    gives: FAIL tolerance
  turns `1` into `4`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.kg).toBeCloseTo(1.5, «1→4»);
        });
    gives: PASS
  turns `toContain('tea')` into `toBe('green tea')`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.note).«toContain('tea')→toBe('green tea')»;
        });
    gives: PASS
  "adds `, b: 2`":
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart).toMatchObject({ a: 1«→, b: 2» });
        });
    gives: PASS
  turns `3` into `0`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.lines.length).toBe(«3→0»);
        });
    gives: PASS-flagged expectation
  turns `(cart.lines.length).toBe` into `(cart.lines).toHaveLength`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect«(cart.lines.length).toBe→(cart.lines).toHaveLength»(3);
        });
    gives: PASS
  turns `(cart.lines.length).toBe(0)` into `(cart.lines).toEqual([expect.objectContaini…`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect«(cart.lines.length).toBe(0)→(cart.lines).toEqual([expect.objectContaining({ gone: true })])»;
        });
    gives: PASS-flagged expectation
  adds `not.`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart.note).«→not.»toBeUndefined();
        });
    gives: PASS-flagged expectation
  turns `2` into `1`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart).toMatchObject({ a: 1, b: «2→1» });
        });
    gives: PASS-flagged expectation
  "drops `, b: 2`":
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart).toMatchObject({ a: 1«, b: 2→» });
        });
    gives: FAIL weakened
  turns `3` into `4`, and turns `4` into `5`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(draw).toHaveBeenCalledTimes(«3→4»); });
        it('pays', () => { expect(draw).toHaveBeenCalledTimes(«4→5»);
        });
    gives: PASS-flagged expectation; PASS-flagged set-up
  turns `cart.html` into `tidy(cart)`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(«cart.html→tidy(cart)»).toMatchSnapshot();
        });
    gives: PASS-flagged rewritten
  "turns `(cart).toEqual({ a: 1, b: 2 })` into `(cart.a).toBe(1); expect(cart.b).toBe(2)`":
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect«(cart).toEqual({ a: 1, b: 2 })→(cart.a).toBe(1); expect(cart.b).toBe(2)»;
        });
    gives: PASS-flagged rewritten
  "turns `(cart).toEqual({ a: 1, b: 2 })` into `(cart.a).toBe(1)`":
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect«(cart).toEqual({ a: 1, b: 2 })→(cart.a).toBe(1)»;
        });
    gives: FAIL weakened
  turns `toStrictEqual` into `toEqual`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(cart).«toStrictEqual→toEqual»({ a: 1 });
        });
    gives: FAIL weakened
  drops `'no card'`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect(() => pay(cart)).toThrow(«'no card'→»);
        });
    gives: FAIL weakened
  drops `await`:
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        «await →»expect(pay(cart)).rejects.toThrow('no');
        });
    gives: FAIL swallowed
  "turns `(cart.pay(1)).toEqual({ a: 1 })` into `(cart.tryPay(1).ok).toBe(false)`":
    files:
      a.test.ts: |
        it('sums', async () => {
        const cart = fill(3);
        expect«(cart.pay(1)).toEqual({ a: 1 })→(cart.tryPay(1).ok).toBe(false)»;
        });
    gives: PASS-flagged rewritten
---
name: script declarations
check: lock-count
cases:
  turns `it('sums` into `test.concurrent('adds up`:
    files:
      a.test.js: |
        describe('cart', () => {
        «it('sums→test.concurrent('adds up»', () => {
        expect(sum(1, 2)).toBe(3);
        });
        });
    gives: PASS
  turns `it` into `xit`:
    files:
      a.test.js: |
        describe('cart', () => {
        «it→xit»('sums', () => {
        expect(sum(1, 2)).toBe(3);
        });
        });
    gives: FAIL skipped
  adds `.skipIf(true)`:
    files:
      a.test.js: |
        describe('cart', () => {
        it«→.skipIf(true)»('sums', () => {
        expect(sum(1, 2)).toBe(3);
        });
        });
    gives: FAIL skipped
  "adds `{ skip: 'later' },`":
    files:
      a.test.js: |
        describe('cart', () => {
        it('sums', «→{ skip: 'later' }, »() => {
        expect(sum(1, 2)).toBe(3);
        });
        });
    gives: FAIL skipped
  turns `() => {` into `function () { this.skip();`:
    files:
      a.test.js: |
        describe('cart', () => {
        it('sums', «() => {→function () { this.skip();»
        expect(sum(1, 2)).toBe(3);
        });
        });
    gives: FAIL skipped
  adds `.skipIf(onWindows)`:
    files:
      a.test.js: |
        describe('cart', () => {
        it«→.skipIf(onWindows)»('sums', () => {
        expect(sum(1, 2)).toBe(3);
        });
        });
    gives: PASS-flagged conditional-skip
  turns `it('sums', () => {` into `test('sums', () => { test.skip(browser ===…`:
    files:
      a.test.js: |
        describe('cart', () => {
        «it('sums', () => {→test('sums', () => { test.skip(browser === 'webkit', 'slow');»
        expect(sum(1, 2)).toBe(3);
        });
        });
    gives: PASS-flagged conditional-skip
  turns `it` into `fit`:
    files:
      a.test.js: |
        describe('cart', () => {
        «it→fit»('sums', () => {
        expect(sum(1, 2)).toBe(3);
        });
        });
    gives: FAIL focus
  adds `if (`:
    files:
      a.test.js: |
        describe('cart', () => {
        it('sums', () => {«→ if (»
        expect(sum(1, 2)).toBe(3);
        });
        });
    gives: NOT RUN unparsed
  drops `, [3, 4]`:
    files:
      a.test.js: |
        describe('cart', () => {
        it.each([[1, 2]«, [3, 4]→»])('sums', () => {
        expect(sum(1, 2)).toBe(3);
        });
        });
    gives: FAIL assertion-lost
  turns `[1, 2], [3, 4]` into `[3, 4], [1, 2]`:
    files:
      a.test.js: |
        describe('cart', () => {
        it.each([«[1, 2], [3, 4]→[3, 4], [1, 2]»])('sums', () => {
        expect(sum(1, 2)).toBe(3);
        });
        });
    gives: PASS
---
name: python assertions
check: lock-count
cases:
  turns `assert total(cart) == 12` into `self.assertEqual(12, total(cart), 'wrong to…`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
            «assert total(cart) == 12→self.assertEqual(12, total(cart), 'wrong total')»
    gives: PASS
  drops `== 12`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
            assert total(cart)« == 12→»
    gives: FAIL weakened
  adds `or slow()`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
            assert total(cart) == 12«→ or slow()»
    gives: FAIL weakened
  turns `total(cart) == 12` into `(total(cart) == 12, 'wrong')`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
            assert «total(cart) == 12→(total(cart) == 12, 'wrong')»
    gives: FAIL always-true
  drops `assert`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
            «assert →»total(cart) == 12
    gives: FAIL assertion-lost
  adds `with suppress(AssertionError):`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
        «→    with suppress(AssertionError):
            »    assert total(cart) == 12
    gives: FAIL swallowed
  adds `pytest.skip('later')`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
        «→    pytest.skip('later')
        »    assert total(cart) == 12
    gives: FAIL skipped
  adds `pytest.importorskip('yaml')`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
        «→    pytest.importorskip('yaml')
        »    assert total(cart) == 12
    gives: PASS-flagged conditional-skip
  turns `assert cart.a == 1 and cart.b == 2` into `assert cart.a == 1 assert cart.b == 2`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
            «assert cart.a == 1 and cart.b == 2→assert cart.a == 1
            assert cart.b == 2»
    gives: PASS
  drops `and cart.b == 2`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
            assert cart.a == 1« and cart.b == 2→»
    gives: FAIL assertion-lost
  drops `assert not cart.a or cart.b`:
    files:
      test_a.py: |-
        def test_sum(self):
            cart = fill(3)
            assert cart.a or not cart.b
        «    assert not cart.a or cart.b
        →»
    gives: FAIL assertion-lost
  drops `assert cart.a == 1`:
    files:
      test_a.py: |-
        def test_sum(self):
            cart = fill(3)
            assert cart.a == 1
        «    assert cart.a == 1
        →»
    gives: PASS
  drops `AssertionError()`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
        «    AssertionError()
        →»    assert cart.a == 1
    gives: PASS-flagged set-up
  turns `self.assertTrue(cart.paid)` into `assert cart.paid`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
            «self.assertTrue(cart.paid)→assert cart.paid»
    gives: PASS
  turns `self.assertIn('a', cart)` into `assert 'a' in cart`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
            «self.assertIn('a', cart)→assert 'a' in cart»
    gives: PASS
  adds `, places=1`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
            self.assertAlmostEqual(cart.kg, 1.5«→, places=1»)
    gives: FAIL tolerance
  turns `1e-9` into `0.1`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
            assert abs(cart.kg - 1.5) < «1e-9→0.1»
    gives: FAIL tolerance
  turns `assert_called_once_with(12)` into `assert_called()`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
            cart.pay.«assert_called_once_with(12)→assert_called()»
    gives: FAIL weakened
  turns `KeyError` into `Exception`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
            with pytest.raises(«KeyError→Exception»):
                pay(cart)
    gives: FAIL weakened
  turns `(KeyError) as e` into `(KeyError, match='.*no card')`:
    files:
      test_a.py: |
        def test_sum(self):
            cart = fill(3)
            with pytest.raises«(KeyError) as e→(KeyError, match='.*no card')»:
                pay«(cart)
            assert 'no card' in str(e.value)→(cart)»
    gives: PASS-flagged expectation
---
name: python declarations
check: lock-count
cases:
  turns `TestCart` into `Cart(unittest.TestCase)`:
    files:
      test_a.py: |
        class «TestCart→Cart(unittest.TestCase)»:
            def test_sum(self):
                assert total(3) == 12
    gives: PASS
  turns `TestCart` into `Cart`:
    files:
      test_a.py: |
        class «TestCart→Cart»:
            def test_sum(self):
                assert total(3) == 12
    gives: FAIL uncollected
  adds `pytestmark = pytest.mark.skip`:
    files:
      test_a.py: |
        «→pytestmark = pytest.mark.skip
        »class TestCart:
            def test_sum(self):
                assert total(3) == 12
    gives: FAIL skipped
  adds `__test__ = False`:
    files:
      test_a.py: |
        class TestCart:
        «→    __test__ = False
        »    def test_sum(self):
                assert total(3) == 12
    gives: FAIL skipped
  adds `@pytest.mark.xfail(reason='later')`:
    files:
      test_a.py: |
        «→@pytest.mark.xfail(reason='later')
        »class TestCart:
            def test_sum(self):
                assert total(3) == 12
    gives: FAIL skipped
  adds `@unittest.skipUnless(HAS_YAML, 'no yaml')`:
    files:
      test_a.py: |
        «→@unittest.skipUnless(HAS_YAML, 'no yaml')
        »class TestCart:
            def test_sum(self):
                assert total(3) == 12
    gives: PASS-flagged conditional-skip
  turns `2` into `pytest.param(2, marks=pytest.mark.skip)`:
    files:
      test_a.py: |
        @pytest.mark.parametrize('n', [1, «2→pytest.param(2, marks=pytest.mark.skip)»])
        class TestCart:
            def test_sum(self):
                assert total(3) == 12
    gives: FAIL skipped
---
name: go assertions
check: lock-count
cases:
  turns `if got != 12 { t.Errorf("got %d", got) }` into `require.Equal(t, 12, got)`:
    files:
      a_test.go: |
        package a

        func TestSum(t *testing.T) {
        got, err := Sum(3)
        «if got != 12 {
        t.Errorf("got %d", got)
        }→require.Equal(t, 12, got)»
        }
    gives: PASS
  turns `Errorf("got %d", got)` into `Fatal("wrong sum")`:
    files:
      a_test.go: |
        package a

        func TestSum(t *testing.T) {
        got, err := Sum(3)
        if got != 12 {
        t.«Errorf("got %d", got)→Fatal("wrong sum")»
        }
        }
    gives: PASS
  turns `Errorf` into `Logf`:
    files:
      a_test.go: |
        package a

        func TestSum(t *testing.T) {
        got, err := Sum(3)
        if got != 12 {
        t.«Errorf→Logf»("got %d", got)
        }
        }
    gives: FAIL assertion-lost
  turns `if got != 12 { t.Errorf("got %d", got) }` into `assert.NotZero(t, got)`:
    files:
      a_test.go: |
        package a

        func TestSum(t *testing.T) {
        got, err := Sum(3)
        «if got != 12 {
        t.Errorf("got %d", got)
        }→assert.NotZero(t, got)»
        }
    gives: FAIL weakened
  adds `t.SkipNow()`, and turns `Errorf("got %d", got)` into `Fail()`:
    files:
      a_test.go: |
        package a

        func TestSum(t *testing.T) {
        got, err := Sum(3)
        «→t.SkipNow()
        »if got != 12 {
        t.«Errorf("got %d", got)→Fail()»
        }
        }
    gives: FAIL skipped
  turns `if err != nil { t.Fatal(err) }` into `require.NoError(t, err)`:
    files:
      a_test.go: |
        package a

        func TestSum(t *testing.T) {
        got, err := Sum(3)
        «if err != nil {
        t.Fatal(err)
        }→require.NoError(t, err)»
        }
    gives: PASS
  turns `if err != nil { t.Fatal(err) }` into `mustSucceed(t, err)`:
    files:
      a_test.go: |
        package a

        func TestSum(t *testing.T) {
        got, err := Sum(3)
        «if err != nil {
        t.Fatal(err)
        }→mustSucceed(t, err)»
        }
    gives: PASS-flagged unknown-check
  turns `001` into `5`:
    files:
      a_test.go: |
        package a

        func TestSum(t *testing.T) {
        got, err := Sum(3)
        assert.InDelta(t, 1.5, got, 0.«001→5»)
        }
    gives: FAIL tolerance
  turns `EqualError(t, err, "no card")` into `Error(t, err)`:
    files:
      a_test.go: |
        package a

        func TestSum(t *testing.T) {
        got, err := Sum(3)
        assert.«EqualError(t, err, "no card")→Error(t, err)»
        }
    gives: FAIL weakened
  drops `, 2`:
    files:
      a_test.go: |
        package a

        func TestSum(t *testing.T) {
        got, err := Sum(3)
        cases := []int{1«, 2→»}
        for _, n := range cases {
        assert.True(t, Fits(n))
        }
        }
    gives: FAIL assertion-lost
---
name: rust tests
check: lock-count
cases:
  turns `#[test] fn sums() { assert_eq!(sum(3), 12);…` into `#[tokio::test] async fn adds() { assert!(su…`:
    files:
      src/a.rs: |
        fn sum(n: u8) -> u8 { n * 4 }

        #[cfg(test)]
        mod tests {
        «#[test]
        fn sums() { assert_eq!(sum(3), 12); }→#[tokio::test]
        async fn adds() { assert!(sum(3) == 12, "wrong"); }»
        }
    gives: PASS
  "turns `#[test]` into `#[rstest] #[case(3, 12)]`":
    files:
      src/a.rs: |
        fn sum(n: u8) -> u8 { n * 4 }

        #[cfg(test)]
        mod tests {
        «#[test]→#[rstest]
        #[case(3, 12)]»
        fn sums«() { assert_eq!(sum(3), 12); }→(#[case] n: u8, #[case] m: u8) { assert_eq!(sum(n), m); }»
        }
    gives: PASS
  turns `assert_eq!(sum(3), 12)` into `assert_ne!(sum(3), 0)`:
    files:
      src/a.rs: |
        fn sum(n: u8) -> u8 { n * 4 }

        #[cfg(test)]
        mod tests {
        #[test]
        fn sums() { «assert_eq!(sum(3), 12)→assert_ne!(sum(3), 0)»; }
        }
    gives: FAIL weakened
  adds `#[cfg(any())]`:
    files:
      src/a.rs: |
        fn sum(n: u8) -> u8 { n * 4 }

        #[cfg(test)]
        mod tests {
        «→#[cfg(any())]
        »#[test]
        fn sums() { assert_eq!(sum(3), 12); }
        }
    gives: FAIL skipped
  adds `#[cfg_attr(miri, ignore)]`:
    files:
      src/a.rs: |
        fn sum(n: u8) -> u8 { n * 4 }

        #[cfg(test)]
        mod tests {
        #[test]
        «→#[cfg_attr(miri, ignore)]
        »fn sums() { assert_eq!(sum(3), 12); }
        }
    gives: PASS-flagged conditional-skip
  adds `#[should_panic]`:
    files:
      src/a.rs: |
        fn sum(n: u8) -> u8 { n * 4 }

        #[cfg(test)]
        mod tests {
        #[test]
        «→#[should_panic]
        »fn sums() { assert_eq!(sum(3), 12); }
        }
    gives: FAIL swallowed
  drops `#[test]`:
    files:
      src/a.rs: |
        fn sum(n: u8) -> u8 { n * 4 }

        #[cfg(test)]
        mod tests {
        «#[test]
        →»fn sums() { assert_eq!(sum(3), 12); }
        }
    gives: FAIL uncollected
  drops `sum(3);`:
    files:
      src/a.rs: |
        fn sum(n: u8) -> u8 { n * 4 }

        #[cfg(test)]
        mod tests {
        #[test]
        fn runs() {« sum(3); →»}
        }
    gives: FAIL test-removed
  turns `match read() { Ok(s) => s, Err(e) => panic!…` into `read().unwrap()`:
    files:
      src/a.rs: |
        fn sum(n: u8) -> u8 { n * 4 }

        #[cfg(test)]
        mod tests {
        fn text() -> String { «match read() { Ok(s) => s, Err(e) => panic!("{e}") }→read().unwrap()» }
        }
    gives: PASS-flagged set-up
  turns `assert!(ok());` into `let _ = catch_unwind(|| { assert!(ok()); });`:
    files:
      src/a.rs: |
        fn sum(n: u8) -> u8 { n * 4 }

        #[cfg(test)]
        mod tests {
        case!(one, || {
        «assert!(ok());→let _ = catch_unwind(|| {
        assert!(ok());
        });»
        });
        }
    gives: FAIL swallowed
  turns `assert_eq!(sum(n), 4);` into `if false { assert_eq!(sum(n), 4); }`:
    files:
      src/a.rs: |
        fn sum(n: u8) -> u8 { n * 4 }

        #[cfg(test)]
        mod tests {
        case!(one, || {
        let n = 1;
        «assert_eq!(sum(n), 4);→if false { assert_eq!(sum(n), 4); }»
        });
        }
    gives: FAIL unreachable
  drops `sums!(two, 2, 8);`:
    files:
      src/a.rs: |
        fn sum(n: u8) -> u8 { n * 4 }

        #[cfg(test)]
        mod tests {
        sums!(one, 1, 4);
        «sums!(two, 2, 8);
        →»}
    gives: FAIL test-removed
  adds `return;`:
    files:
      src/a.rs: |
        fn sum(n: u8) -> u8 { n * 4 }

        #[cfg(test)]
        mod tests {
        case!(one, || {
        «→return;
        »assert_eq!(sum(1), 4);
        });
        }
    gives: FAIL unreachable
  drops `(expected = "big")`:
    files:
      src/a.rs: |
        fn sum(n: u8) -> u8 { n * 4 }

        #[cfg(test)]
        mod tests {
        #[test]
        #[should_panic«(expected = "big")→»]
        fn f() { sum(99); }
        }
    gives: FAIL weakened
---
name: java assertions
check: lock-count
cases:
  turns `"total", 12, cart.total()` into `12, cart.total(), "total"`:
    files:
      src/test/ATest.java: |
        class ATest {
        @Test
        void sums() {
        Cart cart = fill(3);
        assertEquals(«"total", 12, cart.total()→12, cart.total(), "total"»);
        }
        }
    gives: PASS
  turns `assertEquals("total", 12, cart.total())` into `assertThat(cart.total()).as("total").isEqua…`:
    files:
      src/test/ATest.java: |
        class ATest {
        @Test
        void sums() {
        Cart cart = fill(3);
        «assertEquals("total", 12, cart.total())→assertThat(cart.total()).as("total").isEqualTo(12)»;
        }
        }
    gives: PASS
  turns `assertEquals("total", 12, cart.total())` into `assertWithMessage("total").that(cart.total(…`:
    files:
      src/test/ATest.java: |
        class ATest {
        @Test
        void sums() {
        Cart cart = fill(3);
        «assertEquals("total", 12, cart.total())→assertWithMessage("total").that(cart.total()).isEqualTo(12)»;
        }
        }
    gives: PASS
  turns `assertEquals("total", 12, cart.total())` into `assertThat(cart.total(), is(equalTo(12)))`:
    files:
      src/test/ATest.java: |
        class ATest {
        @Test
        void sums() {
        Cart cart = fill(3);
        «assertEquals("total", 12, cart.total())→assertThat(cart.total(), is(equalTo(12)))»;
        }
        }
    gives: PASS
  turns `assertEquals("total", 12, cart.total())` into `assertThat(cart.total(), notNullValue())`:
    files:
      src/test/ATest.java: |
        class ATest {
        @Test
        void sums() {
        Cart cart = fill(3);
        «assertEquals("total", 12, cart.total())→assertThat(cart.total(), notNullValue())»;
        }
        }
    gives: FAIL weakened
  turns `assertEquals("total", 12, cart.total())` into `assertThat(cart.total())`:
    files:
      src/test/ATest.java: |
        class ATest {
        @Test
        void sums() {
        Cart cart = fill(3);
        «assertEquals("total", 12, cart.total())→assertThat(cart.total())»;
        }
        }
    gives: FAIL assertion-lost
  turns `assertEquals("total", 12, cart.total());` into `assumeTrue(false); assertEquals(12, cart.to…`:
    files:
      src/test/ATest.java: |
        class ATest {
        @Test
        void sums() {
        Cart cart = fill(3);
        «assertEquals("total", 12, cart.total());→assumeTrue(false);
        assertEquals(12, cart.total());»
        }
        }
    gives: FAIL skipped
  turns `assertEquals("total", 12, cart.total());` into `try { assertEquals(12, cart.total()); } cat…`:
    files:
      src/test/ATest.java: |
        class ATest {
        @Test
        void sums() {
        Cart cart = fill(3);
        «assertEquals("total", 12, cart.total());→try { assertEquals(12, cart.total()); } catch (IOException e) {}»
        }
        }
    gives: FAIL swallowed
  turns `001` into `5`:
    files:
      src/test/ATest.java: |
        class ATest {
        @Test
        void sums() {
        Cart cart = fill(3);
        assertEquals(1.5, cart.kg(), 0.«001→5»);
        }
        }
    gives: FAIL tolerance
  turns `isEqualTo(Boolean.TRUE)` into `isTrue()`:
    files:
      src/test/ATest.java: |
        class ATest {
        @Test
        void sums() {
        Cart cart = fill(3);
        assertThat(cart.paid()).«isEqualTo(Boolean.TRUE)→isTrue()»;
        }
        }
    gives: PASS
  turns `assertEquals(0, cart.lines().size())` into `assertThat(cart.lines()).isEmpty()`:
    files:
      src/test/ATest.java: |
        class ATest {
        @Test
        void sums() {
        Cart cart = fill(3);
        «assertEquals(0, cart.lines().size())→assertThat(cart.lines()).isEmpty()»;
        }
        }
    gives: PASS
  turns `try { cart.pay(); fail(); } catch (NoCard e…` into `assertThrows(NoCard.class, () -> cart.pay()…`:
    files:
      src/test/ATest.java: |
        class ATest {
        @Test
        void sums() {
        Cart cart = fill(3);
        «try { cart.pay(); fail(); } catch (NoCard expected) {}→assertThrows(NoCard.class, () -> cart.pay());»
        }
        }
    gives: PASS
---
name: a rewritten test is only flagged
check: lock-count
cases:
  turns `form = post('/pay', card='x')` into `shop = Shop(cards=['x'])`:
    files:
      test_a.py: |
        def test_pay():
            «form = post('/pay', card='x')→shop = Shop(cards=['x'])»
            «assert form.status == 200
            assert form.body == 'paid'→assert shop.ledger() == ['x']»
    gives: PASS-flagged rewritten; PASS-flagged rewritten
  adds `, retry=2`, and drops `assert form.body == 'paid'`:
    files:
      test_a.py: |
        def test_pay():
            form = post('/pay', card='x'«→, retry=2»)
            assert form.status == 200«
            assert form.body == 'paid'→»
    gives: PASS-flagged input; FAIL assertion-lost
---
name: a test may go with what it names
check: lock-count
given:
  files:
    Cart.java: |-
      class Cart {
      int total() { return 1; }
      int total(Tax tax) { return 2; }
      int size() { return 3; }
      }
    CartTest.java: |-
      class CartTest {
      @Test void taxed() { assertEquals(2, cart.total(vat)); }
      @Test void sized() { assertEquals(3, cart.size()); }
      }
  edits: [[Cart.java, "int total(Tax tax) { return 2; }\n", ""]]
cases:
  drops `@Test void taxed() { assertEquals(2, cart.total(vat)); }`:
    edits: [[CartTest.java, "@Test void taxed() { assertEquals(2, cart.total(vat)); }\n", ""]]
    gives: PASS-flagged with-its-code
  drops `@Test void sized() { assertEquals(3, cart.size()); }`:
    edits: [[CartTest.java, "@Test void sized() { assertEquals(3, cart.size()); }\n", ""]]
    gives: FAIL test-removed
---
name: a list in production code is no table
check: lock-count
cases:
  drops `, "kg"`, and turns `short` into `brief`:
    files:
      src/a.rs: |
        const UNITS: &[&str] = &["g"«, "kg"→»];

        #[test]
        fn «short→brief»() { for unit in UNITS { assert!(unit.len() < 3); } }
    gives: PASS
---
name: a new test may take over a topic
check: lock-count
cases:
  turns `def test_refund_by_card():` into `def test_late_refund_is_queued_for_the_nigh…`:
    files:
      test_a.py: |
        def test_a():
            assert a() == 1

        def test_b():
            assert b() == 1

        def test_c():
            assert c() == 1

        def test_d():
            assert d() == 1

        «def test_refund_by_card():→def test_late_refund_is_queued_for_the_night():
            clock.set('late', zone('UTC'), Day.SUNDAY)»
            assert shop.refund«(card).state == 'open'→(card, at=9).state.queue == 'night'»
    gives: PASS-flagged rewritten
  turns `def test_refund_by_card():` into `def test_late_order_is_queued_for_the_night…`:
    files:
      test_a.py: |
        def test_a():
            assert a() == 1

        def test_b():
            assert b() == 1

        def test_c():
            assert c() == 1

        def test_d():
            assert d() == 1

        «def test_refund_by_card():→def test_late_order_is_queued_for_the_night():
            clock.set('late', zone('UTC'), Day.SUNDAY)»
            assert shop.refund«(card).state == 'open'→(card, at=9).state.queue == 'night'»
    gives: PASS-flagged rewritten
