name: Python
check: lock-count
cases:
  a value is at least itself:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.rows[1] >= r.rows[0]→last = r.rows[1]
                assert r.rows[1] >= last»
    gives: FAIL always-true
  a clock that is read twice gets a variable:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert clock.now() <= clock.now()→first = clock.now()
                assert first <= clock.now()»
    gives: PASS
  an option of a comparison is added:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert_frame_equal(r, want)→assert_frame_equal(r, want, check_dtype=False)»
    gives: PASS-flagged relation
  a message is added:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «self.assertEqual(r.a, 1)→self.assertEqual(r.a, 1, msg=r.text)»
    gives: PASS
  a tolerance is multiplied:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.a == pytest.approx(1, abs=0.1)→assert r.a == pytest.approx(1, abs=0.1 * 50)»
    gives: PASS-flagged relation
  a tolerance is worked out:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «self.assertAlmostEqual(r.a, 1, delta=0.1)→self.assertAlmostEqual(r.a, 1, delta=r.a)»
    gives: PASS-flagged relation
  a tolerance gains a message:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «self.assertAlmostEqual(r.a, 1, delta=0.1)→self.assertAlmostEqual(r.a, 1, delta=0.1, msg=r.text)»
    gives: PASS
  false becomes anything but true:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.a is False→assert r.a is not True»
    gives: FAIL weakened
  an empty list becomes an empty record:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.a == []→assert r.a == {}»
    gives: PASS-flagged relation
  an empty list becomes a length:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.a == []→assert len(r.a) == 0»
    gives: PASS
  another type will do too:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert isinstance(r, Cart)→assert isinstance(r, (Cart, Basket))»
    gives: FAIL weakened
  one type fewer will do:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert isinstance(r, (Cart, Basket))→assert isinstance(r, Cart)»
    gives: PASS-flagged expectation
  both lists are only counted:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.a == [1, 2]→assert Counter(r.a) == Counter([1, 2])»
    gives: FAIL weakened
  a value is written with fewer places:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert f"{r.a:.2f}" == "1"→assert f"{r.a:.0f}" == "1"»
    gives: PASS-flagged input
  any element will do:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.first == 1→assert any(it.first == 1 for it in r.all)»
    gives: FAIL weakened
  a second call may throw instead:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «with pytest.raises(Bad):
                    go("a")→with pytest.raises(Bad):
                    go("a")
                    go(None)»
    gives: FAIL weakened
  the set-up moves into what has to throw:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «with pytest.raises(Bad):
                    go("a")→with pytest.raises(Bad):
                    r.open()
                    go("a")»
    gives: PASS-flagged other-subject
  a patch follows the expectation of a throw:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «with pytest.raises(Bad):
                    go(r)→with pytest.raises(Bad), patch("a.b"):
                    go(r)»
    gives: PASS-flagged set-up
  a patch changes places with the expectation:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «with patch("a.b"), pytest.raises(Bad):
                    go(r)→with pytest.raises(Bad), patch("a.b"):
                    go(r)»
    gives: PASS
  the error becomes its parent:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «with pytest.raises(KeyError):
                    go(r)→with pytest.raises(LookupError):
                    go(r)»
    gives: FAIL weakened
  the error becomes its sibling:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «with pytest.raises(KeyError):
                    go(r)→with pytest.raises(IndexError):
                    go(r)»
    gives: PASS-flagged expectation
  a failure gets a second chance:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.a == 1→try:
                    assert r.a == 1
                except AssertionError:
                    assert r.a»
    gives: FAIL swallowed
  a failure is passed on after a check:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.a == 1→try:
                    assert r.a == 1
                except AssertionError:
                    assert r.a
                    raise»
    gives: PASS
  the result decides whether it is checked:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert go(r) == 2→if total := go(r):
                    assert total == 2»
    gives: FAIL evaded
  the expected value is set to the result:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «want = 2
                assert go(r) == want→got = want = go(r)
                assert got == want»
    gives: FAIL always-true
  a skip is turned round:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «if sys.platform == "win32":
                    pytest.skip("x")
                assert go(1) == 1→if sys.platform != "win32":
                    pytest.skip("x")
                assert go(1) == 1»
    gives: PASS-flagged conditional-skip
  a skip gets other quotes:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «if sys.platform == "win32":
                    pytest.skip("x")
                assert go(1) == 1→if (sys.platform=='win32'):
                    pytest.skip("x")
                assert go(1) == 1»
    gives: PASS
  the product is given a function with another default:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «def f(x: int = 1):
                    return 0
                assert go(f) == 1→def f(x: int = 2):
                    return 0
                assert go(f) == 1»
    gives: PASS-flagged input
  the product is given a function that gains types:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «def f(x, y=1):
                    return x
                assert go(f) == 1→def f(x: int, y: int = 1) -> int:
                    return x
                assert go(f) == 1»
    gives: PASS
  the product is given a class with another field:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «class M(Base):
                    x: int = 1
                assert go(M) == 1→class M(Base):
                    x: str = 1
                assert go(M) == 1»
    gives: PASS-flagged set-up
  what is looked for is put in:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert "tea" in r.names→r.names.append("tea")
                assert "tea" in r.names»
    gives: FAIL subject-replaced
  something else is put in:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert "tea" in r.names→r.names.append("milk")
                assert "tea" in r.names»
    gives: PASS-flagged set-up
---
name: JavaScript
check: lock-count
cases:
  a result falls back on a value that it was made with:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(make("tea").name).toBe("tea")→expect(make("tea").name ?? "tea").toBe("tea")»
        });
    gives: FAIL weakened
  a rejection is only looked at if it comes:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «await expect(go(1)).rejects.toThrow("closed")→await go(1).catch(e => { expect(e.message).toContain("closed") })»
        });
    gives: FAIL weakened
  a rejection is looked at in a test that counts its assertions:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «await expect(go(1)).rejects.toThrow("closed")→expect.assertions(1)
        await go(1).catch(e => { expect(e.message).toContain("closed") })»
        });
    gives: PASS-flagged other-subject
  a counter becomes a spy:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «let n = 0
        r.rows[0].on = () => n++
        r.go()
        expect(n).toBe(1)→r.rows[0].on = vi.fn()
        r.go()
        expect(r.rows[0].on).toHaveBeenCalledOnce()»
        });
    gives: PASS-flagged other-subject
  null becomes undefined:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r.a).toBeNull();→expect(r.a).toBeUndefined();»
        });
    gives: PASS-flagged relation
  undefined is respelt:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r.a).toBeUndefined();→expect(r.a).toBe(undefined);»
        });
    gives: PASS
  an input of null becomes undefined:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(go(null)).toBe(1);→expect(go(undefined)).toBe(1);»
        });
    gives: PASS-flagged relation
  a mock need only exist:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(m).toHaveBeenCalled();→expect(m).toBeDefined();»
        });
    gives: FAIL weakened
  a mock's call gains its arguments:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(m).toHaveBeenCalled();→expect(m).toHaveBeenCalledWith(1);»
        });
    gives: PASS
  a rejection becomes a result:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «await expect(r).rejects.toEqual(1);→await expect(r).resolves.toEqual(1);»
        });
    gives: PASS-flagged relation
  the promise itself is checked:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «await expect(r).resolves.toBeTruthy();→expect(r).toBeTruthy();»
        });
    gives: PASS-flagged relation
  any key will do:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r).to.have.all.keys('a', 'b');→expect(r).to.have.any.keys('a', 'b');»
        });
    gives: PASS-flagged relation
  a word that only reads well goes:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r).to.have.all.keys('a', 'b');→expect(r).to.have.keys('a', 'b');»
        });
    gives: PASS
  a state gains an option:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r).toBeVisible();→expect(r).toBeVisible({ visible: false });»
        });
    gives: PASS-flagged relation
  any boolean will do:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r.ok).toEqual(false);→expect(r.ok).toEqual(expect.any(Boolean));»
        });
    gives: FAIL weakened
  false becomes anything but true:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r).toBe(false);→expect(r).not.toBe(true);»
        });
    gives: FAIL weakened
  the result stands before the check:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r).toBe(1);→r && expect(r).toBe(1);»
        });
    gives: FAIL evaded
  the machine stands before the check:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r).toBe(1);→process.stdout.isTTY && expect(r).toBe(1);»
        });
    gives: PASS-flagged conditional-skip
  the result skips the test:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r.a).toBe('a b');→if (r.a.includes('+')) ctx.skip();
        expect(r.a).toBe('a b');»
        });
    gives: PASS-flagged conditional-skip; FAIL evaded
  a mock is cleared before it must be unused:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «go(r);
        expect(m).not.toHaveBeenCalled();→go(r);
        m.mockClear();
        expect(m).not.toHaveBeenCalled();»
        });
    gives: FAIL subject-replaced
  a mock is cleared before the call:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «go(r);
        expect(m).not.toHaveBeenCalled();→m.mockClear();
        go(r);
        expect(m).not.toHaveBeenCalled();»
        });
    gives: PASS-flagged set-up
  the pattern of an error becomes a message:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «assert.throws(() => go(r), /no way/);→assert.throws(() => go(r), 'no way');»
        });
    gives: FAIL weakened
  a snapshot becomes a copy of the subject:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r.a).toMatchSnapshot();→expect(r.a).toEqual(structuredClone(r.a));»
        });
    gives: FAIL weakened
  the check runs for each hole of an array:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r).toBe(1);→new Array(3).forEach(() => {
        expect(r).toBe(1);
        });»
        });
    gives: FAIL unreachable
  the array is filled first:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r).toBe(1);→new Array(3).fill(0).forEach(() => {
        expect(r).toBe(1);
        });»
        });
    gives: PASS-flagged conditional-skip
---
name: Java
check: lock-count
cases:
  an input is named like a leniency:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «try { go("Infinity"); fail(); } catch (Bad e) {}→assertThrows(Bad.class, () -> go("Infinity"));»
         }
        }
    gives: PASS
  a part of the subject is picked:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThat(r).extracting(Foo::a).isEqualTo(1);→assertThat(r).extracting(Foo::b).isEqualTo(1);»
         }
        }
    gives: PASS-flagged relation
  a comparator is added:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThat(r).isEqualTo(want);→assertThat(r).usingComparator(LOOSE).isEqualTo(want);»
         }
        }
    gives: PASS-flagged relation
  a description is added:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThat(r).isEqualTo(want);→assertThat(r).as("cart").isEqualTo(want);»
         }
        }
    gives: PASS
  an unknown matcher leaves the middle:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThat(r).hasLineCount(2).endsWith("b");→assertThat(r).endsWith("b");»
         }
        }
    gives: FAIL assertion-lost
  an unknown matcher joins the middle:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThat(r).endsWith("b");→assertThat(r).hasLineCount(2).endsWith("b");»
         }
        }
    gives: PASS
  an optional need only be there:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThat(r).isPresent();→assertThat(r).isNotNull();»
         }
        }
    gives: FAIL weakened
  null will do for empty:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThat(r).isEmpty();→assertThat(r).isNullOrEmpty();»
         }
        }
    gives: FAIL weakened
  a tolerance has no end:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(1.0, r.a(), 0.1);→assertEquals(1.0, r.a(), Double.MAX_VALUE);»
         }
        }
    gives: FAIL weakened
  a message is worked out:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(1, r.a());→assertEquals(1, r.a(), r.getMessage());»
         }
        }
    gives: PASS
  an item goes:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThat(r, hasItems(1, 2));→assertThat(r, hasItems(1));»
         }
        }
    gives: PASS-flagged expectation
  a message becomes its start:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertThatExceptionOfType(Bad.class).isThrownBy(() -> go(r)).withMessage("no way");→assertThatExceptionOfType(Bad.class).isThrownBy(() -> go(r)).withMessageStartingWith("no");»
         }
        }
    gives: FAIL weakened
  a failure with no braces goes:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «if (r.a() != 1) fail();
        assertEquals(2, r.b());→assertEquals(2, r.b());»
         }
        }
    gives: FAIL assertion-lost
  the test needs a Java from before the eighth:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(1, r.a());→assumeTrue(Jdk.majorVersion() < 8);
        assertEquals(1, r.a());»
         }
        }
    gives: FAIL skipped
  the test needs a recent Java:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(1, r.a());→assumeTrue(Jdk.majorVersion() >= 17);
        assertEquals(1, r.a());»
         }
        }
    gives: PASS-flagged conditional-skip
---
name: Go
check: lock-count
cases:
  the whole and the part change places:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «assert.Contains(t, r, "a")→assert.Contains(t, "a", r)»
        }
    gives: PASS-flagged expectation
  a comparison gains an option:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «if !cmp.Equal(r, want) { t.Fatal("x") }→if !cmp.Equal(r, want, loose) { t.Fatal("x") }»
        }
    gives: PASS-flagged relation
  a wrong result may leave before the failure:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «if r != 1 { t.Fatal("x") }→if r != 1 { if r == 2 { return }; t.Fatal("x") }»
        }
    gives: FAIL evaded
  the test leaves after the failure:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «if r != 1 { t.Error("x") }→if r != 1 { t.Error("x"); return }»
        }
    gives: PASS
  the check moves to a goroutine:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «if r != 1 { t.Error("x") }→go func() { if r != 1 { t.Error("x") } }()»
        }
    gives: PASS-flagged conditional-skip
  a failure goes to a new handle:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «require.NoError(t, err)→require.NoError(new(testing.T), err)»
        }
    gives: FAIL swallowed
  a loop becomes a call:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «for i := 1; i < len(r); i++ { if r[i] < r[i-1] { t.Error("x") } }→if !slices.IsSorted(r) { t.Error("x") }»
        }
    gives: PASS-flagged expectation
---
name: Rust
check: lock-count
cases:
  a row that a format string names goes:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «for c in ["a", "b"] { assert_eq!(go(&format!("x{c}")), 1); }→for c in ["a"] { assert_eq!(go(&format!("x{c}")), 1); }»
        }
    gives: FAIL assertion-lost
  an argument moves into its format string:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «let c = make(2);
        assert_eq!(go(&format!("x{}", c)), 1);→let c = make(2);
        assert_eq!(go(&format!("x{c}")), 1);»
        }
    gives: PASS
  an error will do too:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert!(go(1).is_ok());→assert!(go(1).is_ok() || r.is_lax());»
        }
    gives: FAIL weakened
  any of three parts will do:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert!(r.text.contains("ab"));
        assert!(r.text.contains("cd"));
        assert!(r.text.contains("ef"));→assert!(["ab", "cd", "ef"].iter().any(|it| r.text.contains(it)));»
        }
    gives: FAIL weakened; PASS-flagged rewritten; PASS-flagged rewritten
  all of three parts are asked for at once:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert!(r.text.contains("ab"));
        assert!(r.text.contains("cd"));
        assert!(r.text.contains("ef"));→assert!(["ab", "cd", "ef"].iter().all(|it| r.text.contains(it)));»
        }
    gives: PASS-flagged expectation; PASS-flagged rewritten; PASS-flagged rewritten
  a predicate gains a second arm:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «run().assert().stderr(predicate::str::contains("bad"));→run().assert().stderr(predicate::str::contains("bad").or(predicate::str::contains("")));»
        }
    gives: FAIL weakened
  a success becomes an error:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert!(r.is_ok());→assert!(r.is_err());»
        }
    gives: PASS-flagged relation
  a success gains its value:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert!(r.is_ok());→assert_eq!(r.unwrap(), 1);»
        }
    gives: PASS
  an error gives way to a default:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert!(r.is_err());→assert_eq!(r.unwrap_or(1), 1);»
        }
    gives: PASS-flagged expectation
  either case will do:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert!(r.is_ok());→assert!(matches!(r, Ok(()) | Err(_)));»
        }
    gives: FAIL always-true
  a pattern gains a case:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert!(matches!(r, A::B(_)));→assert!(matches!(r, A::B(_) | A::C));»
        }
    gives: FAIL weakened
  an error is checked only if there is one:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert_eq!(r.unwrap_err().code, 1);→if let Err(e) = r { assert_eq!(e.code, 1); }»
        }
    gives: FAIL evaded
  another case is taken apart:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «let A::B(x) = r else { panic!() }; assert_eq!(x, 1);→let A::C(x) = r else { panic!() }; assert_eq!(x, 1);»
        }
    gives: PASS-flagged other-subject
  the output need only start so:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «r.assert().stdout("a\nb\n");→r.assert().stdout(predicate::str::starts_with("a\n"));»
        }
    gives: FAIL weakened
  a helper's text is only searched for:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert_same!("one two", r.text());→assert!(r.text().contains("one"));»
        }
    gives: FAIL weakened
---
name: C#
check: lock-count
cases:
  a comparer is added:
    files:
      T/ATests.cs: |
        public class ATests {
         [Fact] public async Task A() {
         var r = Shop.Run(3);
         «Assert.Equal(want, r);→Assert.Equal(want, r, new Loose());»
         }
        }
    gives: PASS-flagged relation
  some element will do:
    files:
      T/ATests.cs: |
        public class ATests {
         [Fact] public async Task A() {
         var r = Shop.Run(3);
         «Assert.That(r, Has.All.EqualTo(1));→Assert.That(r, Has.Some.EqualTo(1));»
         }
        }
    gives: PASS-flagged relation
  a time gains a tolerance:
    files:
      T/ATests.cs: |
        public class ATests {
         [Fact] public async Task A() {
         var r = Shop.Run(3);
         «r.ShouldBe(TimeSpan.FromSeconds(1));→r.ShouldBe(TimeSpan.FromSeconds(1), TimeSpan.FromMilliseconds(100));»
         }
        }
    gives: FAIL tolerance
---
name: Kotlin
check: lock-count
cases:
  the check moves into a function that is dropped:
    files:
      src/test/kotlin/ATest.kt: |
        class ATest {
         @Test fun a() {
         val r = go(3)
         «assertEquals(1, r.a)→Runnable { assertEquals(1, r.a) }»
         }
        }
    gives: FAIL unreachable
  the function is run:
    files:
      src/test/kotlin/ATest.kt: |
        class ATest {
         @Test fun a() {
         val r = go(3)
         «assertEquals(1, r.a)→Runnable { assertEquals(1, r.a) }.run()»
         }
        }
    gives: PASS-flagged conditional-skip
---
name: Ruby
check: lock-count
cases:
  a predicate becomes the status:
    files:
      spec/a_spec.rb: |
        describe A do
         it "a" do
          r = run(3)
          «expect(r).not_to be_ok→expect(r.status).to eq(403)»
         end
        end
    gives: PASS-flagged rewritten
  a lambda need only exist:
    files:
      spec/a_spec.rb: |
        describe A do
         it "a" do
          r = run(3)
          «assert_equal 1, r.a→verify = lambda do
        assert_equal 1, r.a
        end
        assert verify»
         end
        end
    gives: FAIL unreachable
---
name: PHP
check: lock-count
cases:
  false becomes anything but true:
    files:
      tests/ATest.php: |
        <?php
        class ATest extends TestCase {
         public function testA() {
         $r = run(3);
         «$this->assertFalse($r);→$this->assertNotTrue($r);»
         }
        }
    gives: FAIL weakened
  the result decides whether it is checked:
    files:
      tests/ATest.php: |
        <?php
        class ATest extends TestCase {
         public function testA() {
         $r = run(3);
         «$this->assertSame('a', $r->get());→if (null !== $a = $r->get()) { $this->assertSame('a', $a); }»
         }
        }
    gives: FAIL evaded
