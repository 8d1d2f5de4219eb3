name: Python
check: lock-count
cases:
  fields are compared as a tuple:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.a == 1
                assert r.b is None→assert (r.a, r.b) == (1, None)»
    gives: PASS
  the tuple leaves a field out:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.a == 1
                assert r.b is None
                assert r.c == 3→assert (r.a, r.c) == (1, 3)»
    gives: FAIL assertion-lost
  rows are compared as a list of their fields:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert len(r.rows) == 1
                assert r.rows[0].name == "a"
                assert r.rows[0].tag is None→assert [(it.name, it.tag) for it in r.rows] == [("a", None)]»
    gives: PASS-flagged expectation; PASS-flagged rewritten; PASS-flagged rewritten
  that list leaves a field out:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert len(r.rows) == 1
                assert r.rows[0].name == "a"
                assert r.rows[0].tag is None→assert [it.name for it in r.rows] == ["a"]»
    gives: PASS-flagged expectation; PASS-flagged rewritten; FAIL assertion-lost
  a loop becomes a list of failures:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «for word in ("view", "edit"):
                    assert word not in r.body→assert [w for w in ("view", "edit") if w in r.body] == []»
    gives: PASS-flagged expectation; PASS-flagged rewritten
  the list of failures leaves a word out:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «for word in ("view", "edit"):
                    assert word not in r.body→assert [w for w in ("view",) if w in r.body] == []»
    gives: PASS-flagged expectation; FAIL assertion-lost
  a length is left to a pattern:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert len(r.rows) == 1
                assert r.rows[0] == 5→[row] = r.rows
                assert row == 5»
    gives: PASS-flagged rewritten
  the pattern takes any length:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert len(r.rows) == 1
                assert r.rows[0] == 5→[row, *_] = r.rows
                assert row == 5»
    gives: FAIL assertion-lost
  a question about calls is put to the stub:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «m = Mock(return_value=1)
                r.go(m)
                assert len(m.call_args_list) == 1→m = Mock(return_value=1)
                r.go(m)
                m.assert_called_once()»
    gives: PASS-flagged other-subject
  an assertion that is doubled is written once:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.link("a") == "a"
                assert r.link("a") == "a"→assert r.link("a") == "a"»
    gives: PASS
  a variable holds the tuple:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.a == 1
                assert r.b == 0→both = (r.a, r.b)
                assert both == (1, 0)»
    gives: PASS
  what only gives a boolean is asked for its truth:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert hasattr(r, "a") is True→assert hasattr(r, "a")»
    gives: PASS
  a list becomes a set:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert [r.a, r.b] == [1, 2]→assert {r.a, r.b} == {1, 2}»
    gives: PASS-flagged expectation; PASS-flagged rewritten
  a tuple becomes a call that gives it:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert (r.start, r.end) == (0, 5)→assert r.span() == (0, 5)»
    gives: PASS-flagged rewritten; PASS-flagged rewritten
  a field that the code makes up is checked apart:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «want = Row(1)
                assert r == want→want = Row(1)
                assert r.id > 0
                want.id = r.id
                assert r == want»
    gives: PASS-flagged set-up
  a group of tasks passes a failure on:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «async def check():
                    assert r.a == 1
                await asyncio.gather(check())→async def check():
                    assert r.a == 1
                async with asyncio.TaskGroup() as group:
                    group.create_task(check())»
    gives: PASS-flagged set-up
  a list that the product sorts is no longer looked at:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «rows = [b(), a()]
                r.sort(rows)
                assert rows == [a(), b()]→rows = [b(), a()]
                r.sort(rows)
                assert b() == a()»
    gives: PASS-flagged set-up
---
name: JavaScript
check: lock-count
cases:
  a property gains a value:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r).toHaveProperty('id')→expect(r).toHaveProperty('id', expect.any(String))»
        });
    gives: PASS-flagged expectation
  a member becomes a property of another object:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(new URL(r.url).host).toBe('a')→const { url } = r
        expect(new URL(url)).toHaveProperty('host', 'a')»
        });
    gives: PASS-flagged expectation
  the project's own loop gives way to the language's:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «forEach([1, 2], it => { assert.ok(r.has(it)) })→for (const it of [1, 2]) { assert.ok(r.has(it)) }»
        });
    gives: PASS-flagged input
  flags become an expected rejection:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «let ok = false, failed = false
        await r.get().then(() => { ok = true }).catch(() => { failed = true })
        assert.equal(ok, false)
        assert.equal(failed, true)→await assert.rejects(r.get(), { code: 5 })»
        });
    gives: PASS-flagged rewritten; PASS-flagged rewritten
  a flag goes, and something else is checked:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «let ok = false
        r.on(() => { ok = true })
        assert.ok(ok)
        assert.equal(r.a, 1)→let ok = false
        r.on(() => { ok = true })
        assert.equal(r.a, 1)
        assert.equal(r.b, 2)»
        });
    gives: FAIL assertion-lost
  a flag becomes a callback that fails:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «let called = false
        r.each(() => { called = true })
        assert.ok(!called)
        assert.equal(r.a, 1)→r.each(() => { assert.fail() })
        assert.equal(r.a, 1)»
        });
    gives: PASS-flagged rewritten
  a pattern skips an element:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «assert.equal(r.rows[1], 5)→const [, row] = r.rows
        assert.equal(row, 5)»
        });
    gives: PASS
  a pattern skips none:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «assert.equal(r.rows[1], 5)→const [row] = r.rows
        assert.equal(row, 5)»
        });
    gives: PASS-flagged input
  an identity joins a record:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r.root).toBe(root)
        expect(r.n).toBe(1)→expect({ a: r.root, b: r.n }).toEqual({ a: root, b: 1 })»
        });
    gives: PASS-flagged rewritten
  a property is given its value:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r.host).toBe('a')→expect(r).toHaveProperty('host', 'a')»
        });
    gives: PASS-flagged expectation
  a property only has to be there:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «expect(r.host).toBe('a')→expect(r).toHaveProperty('host')»
        });
    gives: FAIL weakened
---
name: Go
check: lock-count
cases:
  an object has the assertions:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «require.NoError(t, err)
        assert.Equal(t, 1, r.A)→is, must := assert.New(t), require.New(t)
        must.NoError(err)
        is.Equal(1, r.A)»
        }
    gives: PASS-flagged set-up
  that object reports to nobody:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «assert.Equal(t, 1, r.A)→check := assert.New(new(testing.T))
        check.Equal(1, r.A)»
        }
    gives: FAIL swallowed
  one of two like guards goes with its call:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «dir, err := os.MkdirTemp("", "a")
        if err != nil { t.Fatal(err) }
        if err := r.Write(dir); err != nil { t.Fatal(err) }→dir := t.TempDir()
        if err := r.Write(dir); err != nil { t.Fatal(err) }»
        }
    gives: PASS-flagged input; PASS-flagged set-up
  a row is turned round that another row has the like of:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «for _, c := range []struct{ in string; ok bool }{{"a", true}, {"b", true}} {
        t.Run(c.in, func(t *testing.T) {
        require.NoError(t, r.Load(c.in))
        assert.Equal(t, c.ok, r.Ready)
        })
        }→for _, c := range []struct{ in string; ok bool }{{"a", true}, {"b", false}} {
        t.Run(c.in, func(t *testing.T) {
        require.NoError(t, r.Load(c.in))
        assert.Equal(t, c.ok, r.Ready)
        })
        }»
        }
    gives: PASS-flagged expectation
  a flag becomes an error in the callback:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «called := false
        r.On(func() { called = true })
        assert.False(t, called)
        assert.NoError(t, err)→r.On(func() { t.Error("called") })
        assert.NoError(t, err)»
        }
    gives: PASS-flagged rewritten
---
name: Java
check: lock-count
cases:
  the error is read where it is expected:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «Bad e = assertThrows(Bad.class, () -> r.go());
        assertThat(e).hasMessageThat().isEqualTo("no");→assertThat(assertThrows(Bad.class, () -> r.go())).hasMessageThat().isEqualTo("no");»
         }
        }
    gives: PASS
  equal values are no longer asked for equal hash codes:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(r.a(), r.b());
        assertEquals(r.a().hashCode(), r.b().hashCode());→assertEquals(r.a(), r.b());»
         }
        }
    gives: FAIL assertion-lost
  a helper works out the expected value first:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «Day d = new Day();
        d.set(1);
        assertEquals(d, r.parse("1"));→Day d = new Day();
        d.set(1);
        Day got = r.parse("1");
        assertEquals(d, got);»
         }
        }
    gives: PASS
  two cases are joined:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «switch (r.kind()) { case 1: assertTrue(r.ok()); break; case 2: assertTrue(r.ok()); break; }→switch (r.kind()) { case 1: case 2: assertTrue(r.ok()); break; }»
         }
        }
    gives: PASS-flagged rewritten
---
name: Rust
check: lock-count
cases:
  inputs become a range:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert_eq!(r.find(1), 2);
        assert_eq!(r.find(2), 2);
        assert_eq!(r.find(3), 2);→let all: Vec<_> = (1..=3).map(|at| r.find(at)).collect();
        assert_eq!(all, [2, 2, 2]);»
        }
    gives: PASS-flagged expectation; PASS-flagged rewritten; PASS-flagged rewritten
  refusals become one of any:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert!(!r.has("abc"));
        assert!(!r.has("def"));→assert!(!["abc", "def"].iter().any(|it| r.has(it)));»
        }
    gives: PASS-flagged other-subject; PASS-flagged rewritten
  that list leaves one out:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert!(!r.has("abc"));
        assert!(!r.has("def"));→assert!(!["abc"].iter().any(|it| r.has(it)));»
        }
    gives: PASS-flagged other-subject; FAIL assertion-lost
---
name: Kotlin
check: lock-count
cases:
  a check for null is left to the language:
    files:
      src/test/kotlin/ATest.kt: |
        class ATest {
         @Test fun a() {
         val r = go(3)
         «checkNotNull(r.next)
        assertEquals(1, r.next.size)→assertEquals(1, r.next!!.size)»
         }
        }
    gives: PASS
---
name: Ruby
check: lock-count
cases:
  calls of a function with a predicate's name become a table:
    files:
      spec/a_spec.rb: |
        describe A do
         it "a" do
          r = run(3)
          «expect(Mime.match?("a", "a")).to eq(true)
        expect(Mime.match?("a", "b")).to eq(false)→[["a", "a", true], ["a", "b", false]].each do |x, y, ok|
        expect(Mime.match?(x, y)).to eq(ok)
        end»
         end
        end
    gives: PASS
  that table leaves a row out:
    files:
      spec/a_spec.rb: |
        describe A do
         it "a" do
          r = run(3)
          «expect(Mime.match?("a", "a")).to eq(true)
        expect(Mime.match?("a", "b")).to eq(false)→[["a", "a", true]].each do |x, y, ok|
        expect(Mime.match?(x, y)).to eq(ok)
        end»
         end
        end
    gives: FAIL assertion-lost
