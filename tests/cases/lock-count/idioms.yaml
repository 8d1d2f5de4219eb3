name: Python
check: lock-count
cases:
  a float gains the default tolerance:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.total == 1.5→assert r.total == pytest.approx(1.5)»
    gives: PASS-flagged relation
  a float gains a wide tolerance:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.total == 1.5→assert r.total == pytest.approx(1.5, rel=0.5)»
    gives: FAIL tolerance
  a size changes sides:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «self.assertEqual(n + 1, len(r.items))→assert len(r.items) == n + 1»
    gives: PASS
  a match is asked for by its result:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «self.assertRegex(r.text, "a+b")→assert re.search("a+b", r.text) is not None»
    gives: PASS-flagged expectation
  a search may find nothing:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert "ab" in r.text→assert r.text.find("ab") >= -1»
    gives: FAIL weakened
  a key that is read need not be asked for:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert "a" in r
                assert r["a"] == 1→assert r["a"] == 1»
    gives: PASS-flagged unknown-check
  another key is read:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert "b" in r
                assert r["a"] == 1→assert r["a"] == 1»
    gives: FAIL assertion-lost
  the pattern of an error loses its keyword:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «with pytest.raises(Bad, match="no"):
                    go(r)→self.assertRaisesRegex(Bad, "no", go, r)»
    gives: PASS
  one call is asked for by name:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert m.call_count == 1→m.assert_called_once()»
    gives: PASS
  any call will do:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «m.assert_called_once()→assert m.called»
    gives: FAIL weakened
  a loop becomes all:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «for x in r.items:
                    assert x > 5→assert all(x > 5 for x in r.items)»
    gives: PASS-flagged rewritten
  a loop becomes any:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «for x in r.items:
                    assert x > 5→assert any(x > 5 for x in r.items)»
    gives: FAIL assertion-lost
  parts are compared as a tuple:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «low, high = r
                assert low == 3
                assert high == 4→assert tuple(r) == (3, 4)»
    gives: PASS
  the subject is converted and expected:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.total == 1.5→assert r.total == float(r.total)»
    gives: FAIL weakened
---
name: JavaScript
check: lock-count
cases:
  a refusal is read from a result:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(() => r.parse(13)).toThrow();→const got = r.safeParse(13);
        expect(got.success).toBe(false);
        expect(got.error.code).toBe('odd');»
        });
    gives: PASS-flagged rewritten
  that result only has to be there:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(() => r.parse(13)).toThrow();→const got = r.safeParse(13);
        expect(got).toBeDefined();»
        });
    gives: FAIL assertion-lost
  a check may settle either way:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «await expect(go(r)).rejects.toThrow();→await Promise.allSettled([expect(go(r)).rejects.toThrow()]);»
        });
    gives: FAIL swallowed
  the clean-up may settle either way:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r.a).toBe(1);
        await Promise.all([r.close(), stop()]);→expect(r.a).toBe(1);
        await Promise.allSettled([r.close(), stop()]);»
        });
    gives: PASS-flagged set-up
  checks move to a function that is applied:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r.total).toBe(5);→const checks = () => { expect(r.total).toBe(5); };
        checks.apply(null);»
        });
    gives: PASS-flagged conditional-skip
  a mock whose calls are searched now rejects:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «const m = mock({ ok: 1 });
        expect(m.calls.some(url => url.includes('/a'))).toBe(true);→const m = mock({ ok: 1, text: () => Promise.reject('no') });
        expect(m.calls.some(url => url.includes('/a'))).toBe(true);»
        });
    gives: PASS-flagged input
  a field is asked for as a property:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r.a).toBe(1);→expect(r).toHaveProperty('a', 1);»
        });
    gives: PASS-flagged expectation
  the property may have any value:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r.a).toBe(1);→expect(r).toHaveProperty('a');»
        });
    gives: FAIL weakened
  a part is asked for by its index:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r.text).toContain('ab');→assert.ok(r.text.indexOf('ab') !== -1);»
        });
    gives: PASS-flagged expectation
  one call is asked for by name:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(m).toHaveBeenCalledTimes(1);→expect(m).toHaveBeenCalledOnce();»
        });
    gives: PASS
  an error is looked at only if it comes:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(() => go(r)).toThrow('no');→try { go(r); } catch (e) { expect(e.message).toContain('no'); }»
        });
    gives: FAIL weakened
  a refusal is looked at only if it comes:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(() => r.parse(13)).toThrow();→const got = r.safeParse(13);
        if (!got.success) { expect(got.error.code).toEqual('odd'); }»
        });
    gives: FAIL assertion-lost
  a call no longer throws its error:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «r.parse(13);→r.safeParse(13);»
        });
    gives: FAIL weakened
  a call now throws its error:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «r.safeParse(13);→r.parse(13);»
        });
    gives: PASS-flagged set-up
  checks become a counted loop:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(go(5)).toBe(0);
        expect(go(7)).toBe(0);→const all = [5, 7];
        for (let i = 0; i < all.length; i++) { expect(go(all[i])).toBe(0); }»
        });
    gives: PASS
  that loop starts late:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(go(5)).toBe(0);
        expect(go(7)).toBe(0);→const all = [5, 7];
        for (let i = 1; i < all.length; i++) { expect(go(all[i])).toBe(0); }»
        });
    gives: FAIL assertion-lost
  that loop ends early:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(go(5)).toBe(0);
        expect(go(7)).toBe(0);→const all = [5, 7];
        for (let i = 0; i < all.length - 1; i++) { expect(go(all[i])).toBe(0); }»
        });
    gives: FAIL assertion-lost
  a request ends in one handler for both outcomes:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «request(r).get('/').expect(200, done);→request(r).get('/').expect(200).then(finish, finish);»
        });
    gives: FAIL swallowed
  a schema is no mock:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect((await z.object({ path: 1 }).check(r)).path).toEqual([2]);→expect(z.object({ path: 1 }).check(r).path).toEqual([2]);»
        });
    gives: PASS-flagged input
  two callbacks are given two things:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «head(r, (first) => { get(r, (second) => { assert.deepEqual(second.headers, first.headers); }); });→get(r, (first) => { get(r, (second) => { assert.deepEqual(second.headers, first.headers); }); });»
        });
    gives: PASS-flagged expectation
---
name: Java
check: lock-count
cases:
  checks move to a function that is only run:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(5, r.total());→Runnable checks = () -> { assertEquals(5, r.total()); };
        checks.run();»
         }
        }
    gives: PASS
  what throws becomes a method reference:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThrows(Bad.class, () -> r.close());→assertThrows(Bad.class, r::close);»
         }
        }
    gives: PASS-flagged input
  the size and the element are asked for at once:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThat(r).hasSize(1);
        assertThat(r).contains(a);→assertThat(r).containsExactly(a);»
         }
        }
    gives: PASS-flagged expectation
  the size is no longer asked for:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThat(r).hasSize(1);
        assertThat(r).contains(a);→assertThat(r).contains(a);»
         }
        }
    gives: FAIL assertion-lost
  checks move to a function that is only looked at:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(5, r.total());→Runnable checks = () -> { assertEquals(5, r.total()); };
        assertNotNull(checks);»
         }
        }
    gives: FAIL unreachable
  checks move to a function that is run:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(5, r.total());→Runnable checks = () -> { assertEquals(5, r.total()); };
        assertNotNull(checks);
        checks.run();»
         }
        }
    gives: PASS
  only the classes are compared:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(other(), r.total());→assertEquals(other().getClass(), r.total().getClass());»
         }
        }
    gives: FAIL weakened
  a tolerance of nothing:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(1.5, r.total());→assertEquals(1.5, r.total(), 0);»
         }
        }
    gives: PASS
  a value is asked for as an entry:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals("1", r.get("a"));→assertThat(r).containsEntry("a", "1");»
         }
        }
    gives: PASS-flagged expectation
  only its key is asked for:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals("1", r.get("a"));→assertThat(r).containsKey("a");»
         }
        }
    gives: FAIL weakened
  elements become a list:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(2, r.size()); assertEquals("a", r.get(0)); assertEquals("b", r.get(1));→assertEquals(Arrays.asList("a", "b"), r);»
         }
        }
    gives: PASS
  a sign is asked for by name:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertTrue(r.n() > 0);→assertThat(r.n()).isPositive();»
         }
        }
    gives: PASS
  zero will do too:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThat(r.n()).isPositive();→assertThat(r.n()).isNotNegative();»
         }
        }
    gives: FAIL weakened
  the type of an error comes first:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThrows(Bad.class, () -> go(r));→assertThatExceptionOfType(Bad.class).isThrownBy(() -> go(r));»
         }
        }
    gives: PASS
  its message goes:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThatExceptionOfType(Bad.class).isThrownBy(() -> go(r)).withMessage("no");→assertThatExceptionOfType(Bad.class).isThrownBy(() -> go(r));»
         }
        }
    gives: FAIL assertion-lost
  the usual count goes unsaid:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «verify(m, times(1)).go(1);→verify(m).go(1);»
         }
        }
    gives: PASS
  another count is expected:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «verify(m, times(2)).go(1);→verify(m, times(3)).go(1);»
         }
        }
    gives: PASS-flagged input
  a call that was ruled out is expected:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «verify(m, never()).go(1);→verify(m).go(1);»
         }
        }
    gives: PASS-flagged other-subject
  no call will do too:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «verify(m).go(1);→verify(m, atLeast(0)).go(1);»
         }
        }
    gives: FAIL weakened
  a group of checks is opened:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertAll(() -> assertEquals(1, r.a()), () -> assertEquals(2, r.b()));→assertEquals(1, r.a()); assertEquals(2, r.b());»
         }
        }
    gives: PASS-flagged unknown-check
  a group loses a check:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertAll(() -> assertEquals(1, r.a()), () -> assertEquals(2, r.b()));→assertEquals(1, r.a());»
         }
        }
    gives: FAIL assertion-lost; PASS-flagged unknown-check
  a call that must not throw stands alone:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertDoesNotThrow(() -> go(r));→go(r);»
         }
        }
    gives: PASS-flagged unknown-check
  its error is dropped:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertDoesNotThrow(() -> go(r));→try { go(r); } catch (Exception e) { }»
         }
        }
    gives: FAIL assertion-lost
  either truth will do:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThat(r.ok()).isTrue();→assertThat(r.ok()).isAnyOf(true, false);»
         }
        }
    gives: FAIL always-true
  Truth no longer minds the order:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «com.google.common.truth.Truth.assertThat(r).containsExactly("a", "b").inOrder();→com.google.common.truth.Truth.assertThat(r).containsExactly("a", "b");»
         }
        }
    gives: FAIL weakened
  Truth minds the order:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(expected, r);→com.google.common.truth.Truth.assertThat(r).containsExactlyElementsIn(expected).inOrder();»
         }
        }
    gives: PASS
  Truth may take another order:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(expected, r);→com.google.common.truth.Truth.assertThat(r).containsExactlyElementsIn(expected);»
         }
        }
    gives: PASS-flagged relation
---
name: Go
check: lock-count
cases:
  elements are compared all at once:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «assert.Contains(t, r, pair{user: "ann"})
        assert.Contains(t, r, pair{user: "bob"})→assert.ElementsMatch(t, pairs{{user: "ann"}, {user: "bob"}}, r)»
        }
    gives: PASS-flagged expectation; PASS-flagged rewritten
  one of those elements is left out:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «assert.Contains(t, r, pair{user: "ann"})
        assert.Contains(t, r, pair{user: "bob"})→assert.ElementsMatch(t, pairs{{user: "ann"}}, r)»
        }
    gives: PASS-flagged expectation; FAIL assertion-lost
  a mock may be called any number of times:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «m.EXPECT().Go(1)
        Use(m)→m.EXPECT().Go(1).AnyTimes()
        Use(m)»
        }
    gives: FAIL weakened
  a mock may be given anything:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «m.EXPECT().Go(1)
        Use(m)→m.EXPECT().Go(gomock.Any())
        Use(m)»
        }
    gives: FAIL weakened
  a mock must be given something else:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «m.EXPECT().Go(1)
        Use(m)→m.EXPECT().Go(2)
        Use(m)»
        }
    gives: PASS-flagged set-up
  a length gives way to the elements:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «assert.Len(t, r, 2)→assert.ElementsMatch(t, Pairs{1, 2}, r)»
        }
    gives: PASS-flagged rewritten
---
name: Rust
check: lock-count
cases:
  a value need only be in a range:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert_eq!(3, r.at());→assert!((3..=4).contains(&r.at()));»
        }
    gives: FAIL weakened
  a name is taken for a pattern:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert_eq!(r.at(), 3);→let wanted = 3;
        assert!(matches!(r.at(), wanted));»
        }
    gives: FAIL always-true
  the name has a guard:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert_eq!(r.at(), 3);→assert!(matches!(r.at(), at if at == 3));»
        }
    gives: PASS-flagged expectation
  a value becomes a pattern:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert_eq!(r, Some(1));→assert!(matches!(r, Some(1)));»
        }
    gives: PASS-flagged relation
  the pattern is open:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert_eq!(r, Some(1));→assert!(matches!(r, Some(_)));»
        }
    gives: FAIL weakened
  an open pattern becomes a predicate:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert!(matches!(r, Err(_)));→assert!(r.is_err());»
        }
    gives: PASS-flagged expectation
  a result is unwrapped:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert!(r.is_ok());→r.unwrap();»
        }
    gives: PASS-flagged unknown-check
  a result is dropped:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert!(r.is_ok());→r.ok();»
        }
    gives: FAIL assertion-lost
  a match becomes an equality:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «match r { Foo::A => {} _ => panic!("x") }→assert_eq!(r, Foo::A);»
        }
    gives: PASS-flagged expectation
---
name: C#
check: lock-count
cases:
  a count is asked for as a member:
    files:
      T/ATests.cs: |
        public class ATests {
         [Fact] public async Task A() {
         var r = Shop.Run(3);
         «Assert.That(r, Has.Count.EqualTo(1));→Assert.Equal(1, r.Count);»
         }
        }
    gives: PASS
  a value is asked for as no null:
    files:
      T/ATests.cs: |
        public class ATests {
         [Fact] public async Task A() {
         var r = Shop.Run(3);
         «Assert.True(r.HasValue);→Assert.NotNull(r);»
         }
        }
    gives: PASS
  a member is left out:
    files:
      T/ATests.cs: |
        public class ATests {
         [Fact] public async Task A() {
         var r = Shop.Run(3);
         «r.Should().BeEquivalentTo(want);→r.Should().BeEquivalentTo(want, o => o.Excluding(x => x.A));»
         }
        }
    gives: FAIL weakened
  Moq loses its count:
    files:
      T/ATests.cs: |
        public class ATests {
         [Fact] public async Task A() {
         var r = Shop.Run(3);
         «m.Verify(x => x.Go(1), Times.Once);→m.Verify(x => x.Go(1));»
         }
        }
    gives: FAIL weakened
  any arguments will do:
    files:
      T/ATests.cs: |
        public class ATests {
         [Fact] public async Task A() {
         var r = Shop.Run(3);
         «m.Received(1).Go(1);→m.ReceivedWithAnyArgs(1).Go(1);»
         }
        }
    gives: FAIL weakened
  the subject is read from a substitute:
    files:
      T/ATests.cs: |
        public class ATests {
         [Fact] public async Task A() {
         var r = Shop.Run(3);
         «Assert.Equal(4, r.Health().Total);→var m = Substitute.For<Shop>();
        m.Health().Returns(Health.Of(4));
        Assert.Equal(4, m.Health().Total);»
         }
        }
    gives: FAIL subject-replaced
  a check is built for a symbol that nothing defines:
    files:
      T/ATests.cs: |
        public class ATests {
         [Fact] public async Task A() {
         var r = Shop.Run(3);
         «Assert.Equal(4, r.N);→
        #if NET_STRICT
        Assert.Equal(4, r.N);
        #endif»
         }
        }
    gives: FAIL skipped
  checks become a loop that counts:
    files:
      T/ATests.cs: |
        public class ATests {
         [Fact] public async Task A() {
         var r = Shop.Run(3);
         «Shop.Delay(0).ShouldBe(Time.Of(1));
        Shop.Delay(1).ShouldBe(Time.Of(2));→for (var i = 0; i < 2; i++) { Shop.Delay(i).ShouldBe(Time.Of(i + 1)); }»
         }
        }
    gives: PASS-flagged expectation; PASS-flagged rewritten
---
name: Kotlin
check: lock-count
cases:
  a list is asked for by its elements:
    files:
      src/test/kotlin/ATest.kt: |
        class ATest {
         @Test fun a() {
         val r = go(3)
         «assertEquals(listOf(1, 2), r)→r shouldContainExactly listOf(1, 2)»
         }
        }
    gives: PASS
  two elements are no value with a tolerance:
    files:
      src/test/kotlin/ATest.kt: |
        class ATest {
         @Test fun a() {
         val r = go(3)
         «assertThat(r).containsExactly(1, 2)→r.shouldContainExactly(1, 2)»
         }
        }
    gives: PASS
  one element will do:
    files:
      src/test/kotlin/ATest.kt: |
        class ATest {
         @Test fun a() {
         val r = go(3)
         «r.forAll { it shouldBe 1 }→r.forAny { it shouldBe 1 }»
         }
        }
    gives: FAIL weakened
  MockK loses its count:
    files:
      src/test/kotlin/ATest.kt: |
        class ATest {
         @Test fun a() {
         val r = go(3)
         «verify(exactly = 1) { m.go(1) }→verify { m.go(1) }»
         }
        }
    gives: FAIL weakened
---
name: Ruby
check: lock-count
cases:
  a predicate is named by a symbol:
    files:
      spec/a_spec.rb: |
        describe A do
         it "a" do
          r = run(3)
          «assert r.ok?→assert_predicate r, :ok?»
         end
        end
    gives: PASS
  a predicate is a matcher:
    files:
      spec/a_spec.rb: |
        describe A do
         it "a" do
          r = run(3)
          «r.wont_be :ok?→expect(r).not_to be_ok»
         end
        end
    gives: PASS
  the predicate goes:
    files:
      spec/a_spec.rb: |
        describe A do
         it "a" do
          r = run(3)
          «expect(r).to be_ok→expect(r).to be_truthy»
         end
        end
    gives: PASS-flagged other-subject
  any list will do too:
    files:
      spec/a_spec.rb: |
        describe A do
         it "a" do
          r = run(3)
          «expect(r).to eq([])→expect(r).to eq([]).or be_an(Array)»
         end
        end
    gives: FAIL assertion-lost
  more calls will do:
    files:
      spec/a_spec.rb: |
        describe A do
         it "a" do
          r = run(3)
          «expect(m).to receive(:go).once→expect(m).to receive(:go).at_least(:once)»
         end
        end
    gives: FAIL weakened
  an expectation becomes a stub:
    files:
      spec/a_spec.rb: |
        describe A do
         it "a" do
          r = run(3)
          «m.expects(:go).with(1)
        use(m)→m.stubs(:go).with(1)
        use(m)»
         end
        end
    gives: FAIL weakened
---
name: PHP
check: lock-count
cases:
  the subject is cut and expected:
    files:
      tests/ATest.php: |
        <?php
        class ATest extends TestCase {
         public function testA() {
         $r = run(3);
         «$this->assertSame('abc', $r->name());→$this->assertSame(substr($r->name(), 0), $r->name());»
         }
        }
    gives: FAIL weakened
