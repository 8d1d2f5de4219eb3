name: Python
check: lock-count
cases:
  a value is read before the step that changes it:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «r.push(1)
                assert r.size() == 0→n = r.size()
                r.push(1)
                assert n == 0»
    gives: PASS-flagged set-up
  a value gets a variable after that step:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «r.push(1)
                assert r.total() == 0→r.push(1)
                n = r.total()
                assert n == 0»
    gives: PASS
  a snapshot is taken after the action:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «was = r.total()
                r.look()
                assert r.total() == was→r.look()
                was = r.total()
                assert r.total() == was»
    gives: PASS-flagged set-up
  a page is not fetched again:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «page = r.get("/")
                assert page.ok
                r.login()
                page = r.get("/")
                assert page.name == "Ann"→page = r.get("/")
                assert page.ok
                r.login()
                assert page.name == "Ann"»
    gives: PASS-flagged set-up
  a size is spelled in another way after a step:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «rows = r.rows()
                r.close()
                assert len(rows) == 2→rows = r.rows()
                r.close()
                self.assertEqual(2, len(rows))»
    gives: PASS
  a call leaves its context manager:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «with patch("a.now"):
                    assert r.age() == 1→with patch("a.now"):
                    pass
                assert r.age() == 1»
    gives: PASS-flagged set-up
  only the assertion leaves it:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «with patch("a.now"):
                    age = r.age()
                    assert age == 1→with patch("a.now"):
                    age = r.age()
                assert age == 1»
    gives: PASS
  two answers change places:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.pop() == 1
                assert r.pop() == 2→assert r.pop() == 2
                assert r.pop() == 1»
    gives: PASS-flagged expectation
  two questions change places:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.first() == 1
                assert r.last() == 2→assert r.last() == 2
                assert r.first() == 1»
    gives: PASS
  one turn of a question goes:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.more()
                assert r.pop() == 1
                assert r.more()
                assert r.pop() == 2→assert r.more()
                assert r.pop() == 1
                assert r.pop() == 2»
    gives: FAIL assertion-lost
  a check goes that is repeated after another call:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.get("/a")
                assert r.body == "x"
                assert r.get("/b")
                assert r.body == "x"→assert r.get("/a")
                assert r.get("/b")
                assert r.body == "x"»
    gives: PASS-flagged unknown-check
  an echo goes:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.body == "x"
                assert r.code == 1
                assert r.body == "x"→assert r.body == "x"
                assert r.code == 1»
    gives: PASS
  a step goes whose like is expected to throw:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «r.add(1)
                with pytest.raises(Full):
                    r.add(1)→with pytest.raises(Full):
                    r.add(1)»
    gives: PASS-flagged set-up
  a step goes whose like was checked already:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.add(1)
                r.add(1)
                assert r.n == 2→assert r.add(1)
                assert r.n == 2»
    gives: PASS-flagged set-up
  a step becomes a check:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «r.add(1)
                assert r.n == 2→assert r.add(1)
                assert r.n == 2»
    gives: PASS
  a function that only a default names gives something else:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «def tone():
                    return "kind"
                @r.prompt
                def ask(t=Depends(tone)):
                    return t
                assert r.ask()→def tone():
                    return "rude"
                @r.prompt
                def ask(t=Depends(tone)):
                    return t
                assert r.ask()»
    gives: PASS-flagged set-up
  a function that nothing names goes:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «def tone():
                    return "kind"
                assert r.ask()→assert r.ask()»
    gives: PASS
  a local class keeps its argument under another name:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «class Box:
                    def __init__(self, a):
                        self.size = a
                assert go(Box(1)) == 1→class Box:
                    def __init__(self, a):
                        self.width = a
                assert go(Box(1)) == 1»
    gives: PASS-flagged set-up
  a result that is spread comes from another call:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert go([*r.routes(path="/")]) == 1→assert go([*r.others(path="/")]) == 1»
    gives: PASS-flagged input
  a task's failure is only gathered:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.a == 1→async def check():
                    assert r.a == 1
                task = asyncio.create_task(check())
                await asyncio.gather(task, return_exceptions=True)»
    gives: FAIL swallowed
  a task is awaited:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.a == 1→async def check():
                    assert r.a == 1
                task = asyncio.create_task(check())
                await asyncio.gather(task)»
    gives: PASS
  a function with the checks is only looked at:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.a == 1→def check():
                    assert r.a == 1
                assert callable(check)»
    gives: FAIL unreachable
  a function with the checks is handed to a call in an assertion:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «assert r.a == 1→def check():
                    assert r.a == 1
                assert r.accepts(check)»
    gives: PASS-flagged conditional-skip
  a field is copied from what is expected:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «want = Row(1)
                assert r == want→want = Row(1)
                r.id = want.id
                assert r == want»
    gives: FAIL subject-replaced
  a field of something else is set:
    files:
      test_a.py: |
        import pytest, re, unittest
        class TestA(unittest.TestCase):
            def test_a(self):
                r = run(3)
                «want = Row(1)
                assert r == want→want = Row(1)
                db.id = want.id
                assert r == want»
    gives: PASS-flagged set-up
---
name: JavaScript
check: lock-count
cases:
  a row leaves a record that a helper goes through:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «_.forEach({ a: 1, b: 2 }, (want, key) => { assert.equal(r.get(key), want) })→_.forEach({ a: 1 }, (want, key) => { assert.equal(r.get(key), want) })»
        });
    gives: FAIL assertion-lost
  checks become such a record:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «assert.equal(r.get('a'), 1)
        assert.equal(r.get('b'), 2)→_.forEach({ 'a': 1, 'b': 2 }, (want, key) => { assert.equal(r.get(key), want) })»
        });
    gives: PASS
  another flag is asked about:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «let a = false, b = false
        r.on('a', () => { a = true })
        r.on('b', () => { b = true })
        r.go()
        assert.ok(a)→let a = false, b = false
        r.on('a', () => { a = true })
        r.on('b', () => { b = true })
        r.go()
        assert.ok(b)»
        });
    gives: PASS-flagged rewritten
  one of two flags is no longer asked about:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «let a = false, b = false
        r.go(() => { a = b = r })
        assert.ok(!a)
        assert.ok(!b)→let a = false, b = false
        r.go(() => { a = b = r })
        assert.ok(!b)»
        });
    gives: PASS-flagged unknown-check
  a callback gains a parameter:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «r.on('a', () => r.stop())
        assert.ok(r.done)→r.on('a', (event) => r.stop())
        assert.ok(r.done)»
        });
    gives: PASS
  a later case returns something else:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «r.on(k => { switch (k) { case 1: return 'a'; case 2: return 'b' } })
        assert.ok(r.done)→r.on(k => { switch (k) { case 1: return 'a'; case 2: return 'c' } })
        assert.ok(r.done)»
        });
    gives: PASS-flagged set-up
  an option with a default is another:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «const box = ({ w = 1, h = 2 }) => make(w, h)
        assert.ok(box({ h: 3 }))→const box = ({ w = 1, h = 2 }) => make(w, h)
        assert.ok(box({ h: 4 }))»
        });
    gives: PASS-flagged input
  an option is given its default:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «const box = ({ w = 1, h = 2 }) => make(w, h)
        assert.ok(box({ h: 3 }))→const box = ({ w = 1, h = 2 }) => make(w, h)
        assert.ok(box({ w: 1, h: 3 }))»
        });
    gives: PASS
  an assertion in a later case is weaker:
    files:
      a.test.js: |
        const assert = require('assert');
        test('a', async () => {
          const r = run(3);
          «switch (r.kind) { case 1: r.go(); break; case 2: expect(r.a).toBe(2) }→switch (r.kind) { case 1: r.go(); break; case 2: expect(r.a).toBeDefined() }»
        });
    gives: FAIL weakened
---
name: Java
check: lock-count
cases:
  a later case returns something else:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «r.on(k -> { switch (k) { case 1: return 5; case 2: return 6; } });
        assertTrue(r.done());→r.on(k -> { switch (k) { case 1: return 5; case 2: return 7; } });
        assertTrue(r.done());»
         }
        }
    gives: PASS-flagged set-up
  a method is named like a builder of lists:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(1, go(r.named("a").arguments()));→assertEquals(1, go(r.named("b").arguments()));»
         }
        }
    gives: PASS-flagged input
  a list is built in another way:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(1, go(Arrays.asList(1, 2)));→assertEquals(1, go(List.of(1, 2)));»
         }
        }
    gives: PASS
  sizes are compared by an equality of the wholes:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(r.want().size(), r.got().size());→assertEquals(r.want(), r.got());»
         }
        }
    gives: PASS
  elements become a list of wrapped values:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals("a", r.get(0).text());
        assertEquals("b", r.get(1).text());→assertThat(r).containsExactly(new Cell("a"), new Cell("b"));»
         }
        }
    gives: PASS-flagged expectation; PASS-flagged rewritten
  elements become a list that lacks one:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals("a", r.get(0).text());
        assertEquals("b", r.get(1).text());→assertThat(r).contains(new Cell("a"));»
         }
        }
    gives: FAIL weakened; FAIL assertion-lost
  a tester of equality takes over:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(run(3).hashCode(), r.hashCode());→new EqualsTester().addEqualityGroup(r, run(3)).testEquals();»
         }
        }
    gives: PASS-flagged unknown-check
  a handler ends the test before its check:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(1, r.parse("a"));→int n;
        try { n = r.parse("a"); } catch (Bad e) { return; }
        assertEquals(1, n);»
         }
        }
    gives: FAIL evaded
  a handler ends the test if a tool is missing:
    files:
      src/test/java/ATest.java: |
        class ATest {
         @Test void a() throws Exception {
          Foo r = run(3);
          «assertEquals(1, r.parse("a"));→try { Class.forName("Tool"); } catch (Missing e) { return; }
        assertEquals(1, r.parse("a"));»
         }
        }
    gives: PASS-flagged set-up
---
name: Ruby
check: lock-count
cases:
  a method of a class without a name changes:
    files:
      spec/a_spec.rb: |
        describe A do
         it "a" do
          r = run(3)
          «k = Class.new do
        def call; 1; end
        end
        expect(r.use(k)).to eq(1)→k = Class.new do
        def call; 2; end
        end
        expect(r.use(k)).to eq(1)»
         end
        end
    gives: PASS-flagged set-up
---
name: Go
check: lock-count
cases:
  a later case returns something else:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
         r, err := Run(3)
         «r.On(func(k int) int { switch k { case 1: return 5; case 2: return 6 }; return 0 })
        assert.True(t, r.Done)→r.On(func(k int) int { switch k { case 1: return 5; case 2: return 7 }; return 0 })
        assert.True(t, r.Done)»
        }
    gives: PASS-flagged set-up
---
name: C#
check: lock-count
cases:
  a later case returns something else:
    files:
      T/ATests.cs: |
        public class ATests {
         [Fact] public async Task A() {
         var r = Shop.Run(3);
         «r.On(k => { switch (k) { case 1: return 5; case 2: return 6; } });
        Assert.True(r.Done);→r.On(k => { switch (k) { case 1: return 5; case 2: return 7; } });
        Assert.True(r.Done);»
         }
        }
    gives: PASS-flagged set-up
---
name: PHP
check: lock-count
cases:
  a later case returns something else:
    files:
      tests/ATest.php: |
        <?php
        class ATest extends TestCase {
         public function testA() {
         $r = run(3);
         «$r->on(function ($k) { switch ($k) { case 1: return 5; case 2: return 6; } });
        $this->assertTrue($r->done);→$r->on(function ($k) { switch ($k) { case 1: return 5; case 2: return 7; } });
        $this->assertTrue($r->done);»
         }
        }
    gives: PASS-flagged set-up
---
name: Rust
check: lock-count
cases:
  a check needs two systems at once:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert_eq!(r.a(), 1);→if cfg!(all(windows, unix)) { assert_eq!(r.a(), 1); }»
        }
    gives: FAIL skipped
  a check needs one system:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert_eq!(r.a(), 1);→if cfg!(unix) { assert_eq!(r.a(), 1); }»
        }
    gives: PASS-flagged conditional-skip
  a test leaves early in one kind of build:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
         let r = run(3);
         «assert_eq!(r.a(), 1);→if cfg!(loom) { return; }
        assert_eq!(r.a(), 1);»
        }
    gives: PASS-flagged conditional-skip
