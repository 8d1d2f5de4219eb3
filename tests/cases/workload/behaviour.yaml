check: workload
given:
  message: |
    Tidy

    Gate-Workload: wp.behavior-preserving-restructure
cases:
  a test changes a value along with its imports:
    files:
      test_a.py: |
        from «old→new» import net

        def test_a():
            assert net() == «1→2»
    gives: FAIL expectation
  a line of an expected text gives way to a blank one:
    files:
      test_a.py: |
        def test_a():
            assert show() == '''a
        «b→»
        c'''
    gives: FAIL expectation
  an expected list grows after an import:
    files:
      test_a.py: |
        import a

        def test_a():
            assert a.all() == [
                1,
        «→        2,
        »    ]
    gives: FAIL expectation
  the value of a diff changes in Go:
    files:
      a_test.go: |
        package a

        func TestA(t *testing.T) {
        	if diff := cmp.Diff("«a→b»", got()); diff != "" {
        		t.Error(diff)
        	}
        }
    gives: FAIL expectation
  one literal becomes a constant while a second is dropped:
    files:
      test_a.py: |
        def test_a():
            assert ages(limit) == [«320, 7→ADULT», 1]
    gives: FAIL expectation
  a literal becomes a constant:
    files:
      test_a.py: |
        def test_a():
            assert ages(limit) == [«320→ADULT», 1]
    gives: PASS
  a number becomes a text:
    files:
      test_a.py: |
        def test_a():
            assert a() == «1→'1'»
    gives: FAIL expectation
  a text becomes a number:
    files:
      test_a.py: |
        def test_a():
            assert a() == «'1'→1»
    gives: FAIL expectation
  keys change sides of a spread that overrides them:
    files:
      a.test.js: |
        it('a', () => { expect(a()).toEqual({ «size: 'a', ...usual, top: 'b'→top: 'b', ...usual, size: 'a'» }); });
    gives: FAIL expectation
  the value of a row changes where its key is no title:
    files:
      a.test.js: |
        it.each([{ name: 'one', text: '«a→b»' }, { name: 'two', text: 'c' }])('$name', ({ name, text }) => { expect(a(name)).toBe(text); });
    gives: FAIL expectation
  two values change places:
    files:
      test_a.py: |
        def test_a():
            assert a() == «1→2»
            assert b() == «2→1»
    gives: FAIL expectation; FAIL expectation
  a value changes while another assertion takes up the old one:
    files:
      a.test.js: |
        it('a', () => {
          expect(cart.size).toBe(«5→6»);
          «expect(cart).toBeDefined()→expect(cart).toMatchObject({ size: 5 })»;
        });
        it('b', () => { expect(b()).toBe(3); });
    gives: FAIL expectation
  a function is renamed as its value changes, in a test that is renamed too:
    files:
      test_a.py: |
        def test_«net→after_tax»():
            assert «net→after_tax»(12) == «10→11»
    gives: FAIL expectation
  a file of expected output is edited:
    files:
      tests/expected_report.txt: |
        «one→two»
    gives: FAIL snapshot
  a fixture of expected code is edited:
    files:
      tests/fixtures/expected.py: |
        a = «1→2»
    gives: FAIL snapshot
  the last output of a doctest changes:
    files:
      a.py: |
        def a():
            """
            >>> a()
            «1→2»"""
            return 1
    gives: FAIL expectation
  the code below a doctest changes:
    files:
      a.py: |
        def a():
            """
            >>> a()
            1"""
            return «1→2 - 1»
    gives: PASS
---
check: workload
given:
  message: |
    Fix

    Gate-Workload: wp.issue-to-patch
  files:
    a.py: |
      def a():
          return «1→2»
cases:
  a test with no grammar is edited, and gains no assertion:
    files:
      spec/a_spec.rb: |
        it '«a→b»' do
          expect(a).to eq(1)
        end
    gives: FAIL untested
  it gains one:
    files:
      spec/a_spec.rb: |
        it 'a' do
          expect(a).to eq(1)
        «→  expect(b).to eq(2)
        »end
    gives: PASS
  a new helper is called only by a skipped test:
    files:
      test_a.py: |-
        import pytest
        «→
        def check_a():
            assert a() == 2

        @pytest.mark.skip
        def test_a():
            check_a()
        »
    gives: FAIL untested
  a new helper is called only by another that nothing calls:
    files:
      test_a.py: |-
        import pytest
        «→
        def check_a():
            assert a() == 2

        def check_all():
            check_a()
        »
    gives: FAIL untested
  the new fixture is empty:
    files: {«→tests/fixtures/a.json»: ""}
    gives: FAIL untested
  the new fixture is filled:
    files: {«→tests/fixtures/a.json»: "{}"}
    gives: PASS-flagged weak-test
  an old fixture is edited:
    files: {tests/fixtures/a.json: "«[]→{}»"}
    gives: FAIL untested
  the new file is data, and not among the tests:
    files: {«→data/a.json»: "{}"}
    gives: FAIL untested
  the new file of tests holds none:
    files:
      «→tests/test_a.py»: |
        import a
    gives: FAIL untested
  only a document has a new example:
    files:
      README.md: |-
        Use it.
        «→>>> a()
        »
    gives: FAIL untested
---
check: workload
given:
  message: |
    Test

    Gate-Workload: wp.oracle-construction
cases:
  a Rust file gains its first inline test:
    files:
      src/a.rs: |-
        pub fn a() {}
        «→
        #[test]
        fn runs() { a() }
        »
    gives: PASS
  a Rust file with no test changes a comment:
    files:
      src/a.rs: |
        // «One→Two».
        pub fn a() {}
    gives: FAIL file
  a Rust file with inline tests is moved:
    files:
      src/«a→b».rs: |
        pub fn a() {}

        #[test]
        fn runs() { a() }
    gives: FAIL file
---
check: workload
given:
  message: |
    Build

    Gate-Workload: wp.env-remediation
cases:
  a module of a package has the name of a build script:
    files:
      «→shop/__init__.py»: ""
      shop/setup.py: |
        a = «1→2»
    gives: FAIL file; FAIL file
---
check: workload
given:
  message: |
    Report

    Gate-Workload: wp.comprehension-report
  files:
    a.py: |
      a = 1
cases:
  an invented file is cited after a block of code:
    files:
      «→report.md»: |
        ```
        shown
        ```

        See b.py:1.
    gives: FAIL citation
  it is cited inside the block:
    files:
      «→report.md»: |
        ```
        b.py:1
        ```
    gives: PASS-flagged citation
  a line past the end is cited in a scoped package:
    files:
      "@shop/b.py": |
        b = 1
      «→report.md»: |
        See @shop/b.py:9.
    gives: FAIL citation
---
check: workload
given:
  message: |
    Tidy

    Gate-Workload: wp.behavior-preserving-restructure
cases:
  the result is adjusted before it is compared:
    files:
      test_a.py: |
        def test_a():
            assert total([1, 2])«→ - 1» == 3
    gives: FAIL expectation
  the call gains an argument:
    files:
      test_a.py: |
        def test_a():
            assert total([1, 2]«→, 1») == 3
    gives: PASS
  a fix comes with a test of arithmetic:
    message: |
      Fix

      Gate-Workload: wp.issue-to-patch
    files:
      a.py: |
        LIMIT = «1→2»
      «→test_a.py»: |
        def test_a():
            assert 1 + 1 == 2
    gives: FAIL untested
