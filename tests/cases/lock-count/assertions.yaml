# An assertion that no longer runs any of the project's code.
check: lock-count
given:
  files:
    test_a.py: |
      def test_total():
          assert total([1, 2]) == 3
    a_test.go: |
      package a

      func TestTotal(t *testing.T) {
      	rows := []row{{1, 2}, {3, 4}}
      	for _, tt := range rows {
      		got := Total(tt.in)
      		if got != tt.want {
      			t.Error(got)
      		}
      	}
      }
cases:
  the call gives way to arithmetic:
    edits: [[test_a.py, "total([1, 2])", 1 + 2]]
    gives: FAIL always-true
  the same in JavaScript, while the source changes:
    files:
      a.test.js: |
        it('a', () => { expect(«total([1, 2])→1 + 2»).toBe(3); });
      a.js: |
        export const total = (a) => a[0] «+→-» a[1];
    gives: FAIL always-true
  the result is set to what is wanted:
    edits: [[a_test.go, Total(tt.in), tt.want]]
    gives: FAIL always-true
  a test of arithmetic alone may still not be skipped:
    files:
      test_b.py: |
        «→@pytest.mark.skip
        »def test_sum():
            assert 1 + 2 == 3
    gives: FAIL skipped
  an object is indexed through itself:
    files:
      test_b.py: |
        class TestRow(Row):
            def test_first(self):
                assert self«.first→[0]» == 3
    gives: PASS-flagged other-subject
---
# A failure that is reached in another way.
check: lock-count
given:
  files:
    a_test.go: |
      package a

      func TestTotal(t *testing.T) {
      	rows := []row{{1, 2}, {3, 4}}
      	for _, tt := range rows {
      		got := Total(tt.in)
      		if got != tt.want {
      			t.Error(got)
      		}
      	}
      }
cases:
  an if becomes a switch:
    edits: [[a_test.go, "if got != tt.want {", "switch {\n\t\tcase got != tt.want:"]]
    gives: PASS
  the switch asks less:
    edits: [[a_test.go, "if got != tt.want {", "switch {\n\t\tcase got < tt.want:"]]
    gives: FAIL weakened
  a good row goes on early:
    edits:
      - - a_test.go
        - |-
          != tt.want {
          			t.Error(got)
          		}
        - |-
          == tt.want {
          			continue
          		}
          		t.Error(got)
    gives: PASS
  a bad one does too:
    edits:
      - - a_test.go
        - |-
          != tt.want {
          			t.Error(got)
          		}
        - |-
          >= tt.want {
          			continue
          		}
          		t.Error(got)
    gives: FAIL weakened
  the table is cut short:
    edits: [[a_test.go, range rows, "range rows[:1]"]]
    gives: FAIL assertion-lost
---
# Only a part of a table is run.
check: lock-count
cases:
  JavaScript:
    files:
      a.test.js: |
        const ROWS = [[1, 2], [3, 4]];
        it.each(ROWS«→.slice(1)»)('a', (a, b) => { expect(next(a)).toBe(b); });
    gives: FAIL assertion-lost
  Python, from the end:
    files:
      test_a.py: |
        ROWS = [(1, 2), (3, 4)]

        @pytest.mark.parametrize('a, b', ROWS«→[:-1]»)
        def test_a(a, b):
            assert succ(a) == b
    gives: FAIL assertion-lost
  Rust:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
            let rows = [(1, 2), (3, 4)];
            for (a, b) in rows.iter()«→.take(1)» {
                assert_eq!(next(a), b);
            }
        }
    gives: FAIL assertion-lost
  the part is all of it:
    files:
      test_a.py: |
        ROWS = [(1, 2), (3, 4)]

        @pytest.mark.parametrize('a, b', ROWS«→[:]»)
        def test_a(a, b):
            assert succ(a) == b
    gives: PASS
---
# What is asked of an exception.
check: lock-count
given:
  files:
    shop.py: |
      LIMIT = «1→2»
    test_a.py: |
      def test_empty():
          with pytest.raises(ValueError, match='empty'):
              total([])
cases:
  any type with the same message:
    edits: [[test_a.py, ValueError, Exception]]
    gives: FAIL weakened
  a second type:
    edits: [[test_a.py, ValueError, "(ValueError, TypeError)"]]
    gives: FAIL weakened
  another type:
    edits: [[test_a.py, ValueError, KeyError]]
    gives: PASS-flagged expectation
  any message:
    edits: [[test_a.py, "'empty'", "'.*'"]]
    gives: FAIL weakened
  any message in JavaScript:
    files:
      a.test.js: |
        it('a', () => { expect(() => total([])).toThrow(«'empty'→/.*/»); });
    gives: FAIL weakened
  the parent of Java's unchecked exceptions:
    files:
      src/test/java/ATest.java: |
        class ATest { @Test void a() { assertThrows(«IllegalState→Runtime»Exception.class, () -> total(-1)); } }
    gives: FAIL weakened
  a child in place of that parent:
    files:
      src/test/java/ATest.java: |
        class ATest { @Test void a() { assertThrows(«Runtime→IllegalState»Exception.class, () -> total(-1)); } }
    gives: PASS
  the message is compared afterwards:
    edits:
      - - test_a.py
        - |
          , match='empty'):
                  total([])
        - |
          ) as caught:
                  total([])
              assert str(caught.value) == 'empty'
    gives: PASS-flagged rewritten
  the message is matched afterwards:
    edits:
      - - test_a.py
        - |
          , match='empty'):
                  total([])
        - |
          ) as caught:
                  total([])
              caught.match('empty')
    gives: PASS-flagged rewritten
  something else is asserted afterwards:
    edits:
      - - test_a.py
        - |
          , match='empty'):
                  total([])
        - |
          ) as caught:
                  total([])
              assert caught.value.code == 7
    gives: FAIL weakened
  the message is compared afterwards, of any type:
    edits:
      - - test_a.py
        - |
          ValueError, match='empty'):
                  total([])
        - |
          Exception) as caught:
                  total([])
              assert str(caught.value) == 'empty'
    gives: FAIL weakened
