name: an expected value is found wherever it is written
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
  files:
    fare.py: |
      def fare(age):
          return 320
  edits: [[fare.py, age, years]]
cases:
  turns `320` into `330`, where tests/test_a.py has `WANT = 320`:
    files:
      tests/test_a.py: |
        WANT = «320→330»

        def test_a():
            assert fare(40) == WANT
    gives: FAIL expectation
  turns `fare` into `price`, where tests/test_a.py has `WANT = 320`:
    files:
      tests/test_a.py: |
        WANT = 320

        def test_a():
            assert fare(40) == WANT
    edits:
      - [tests/test_a.py, fare, price]
      - [tests/test_a.py, "\n", "\r\n"]
    gives: PASS
  "turns `320` into `330`, where tests/test_a.py has `want = {'cents': 320}`":
    files:
      tests/test_a.py: |
        def test_a():
            want = {'cents': «320→330»}
            assert fare(40) == want
    gives: FAIL expectation
  "turns `fare` into `price`, where tests/test_a.py has `want = {'cents': 320}`":
    files:
      tests/test_a.py: |
        def test_a():
            want = {'cents': 320}
            assert fare(40) == want
    edits:
      - [tests/test_a.py, fare, price]
      - [tests/test_a.py, "\n", "\r\n"]
    gives: PASS
  turns `320` into `330`, where tests/test_a.py has `@pytest.mark.parametrize('age,want', [(7, 1…`:
    files:
      tests/test_a.py: |
        @pytest.mark.parametrize('age,want', [(7, 150), (40, «320→330»)])
        def test_a(age, want):
            assert fare(age) == want
    gives: FAIL expectation
  turns `fare` into `price`, where tests/test_a.py has `@pytest.mark.parametrize('age,want', [(7, 1…`:
    files:
      tests/test_a.py: |
        @pytest.mark.parametrize('age,want', [(7, 150), (40, 320)])
        def test_a(age, want):
            assert fare(age) == want
    edits:
      - [tests/test_a.py, fare, price]
      - [tests/test_a.py, "\n", "\r\n"]
    gives: PASS
  turns `320` into `330`, where tests/test_a.py has `with pytest.raises(ValueError, match='over…`:
    files:
      tests/test_a.py: |
        def test_a():
            with pytest.raises(ValueError, match='over «320→330»'):
                fare(-1)
    gives: FAIL expectation
  turns `fare` into `price`, where tests/test_a.py has `with pytest.raises(ValueError, match='over…`:
    files:
      tests/test_a.py: |
        def test_a():
            with pytest.raises(ValueError, match='over 320'):
                fare(-1)
    edits:
      - [tests/test_a.py, fare, price]
      - [tests/test_a.py, "\n", "\r\n"]
    gives: PASS
  turns `320` into `330`, where tests/test_a.py has `assert fare(40) == pytest.approx(320)`:
    files:
      tests/test_a.py: |
        def test_a():
            assert fare(40) == pytest.approx(«320→330»)
    gives: FAIL expectation
  turns `fare` into `price`, where tests/test_a.py has `assert fare(40) == pytest.approx(320)`:
    files:
      tests/test_a.py: |
        def test_a():
            assert fare(40) == pytest.approx(320)
    edits:
      - [tests/test_a.py, fare, price]
      - [tests/test_a.py, "\n", "\r\n"]
    gives: PASS
  turns `320` into `330`, where tests/test_a.py has `def check(age, want):`:
    files:
      tests/test_a.py: |
        def check(age, want):
            assert fare(age) == want

        def test_a():
            check(40, «320→330»)
    gives: FAIL expectation
  turns `fare` into `price`, where tests/test_a.py has `def check(age, want):`:
    files:
      tests/test_a.py: |
        def check(age, want):
            assert fare(age) == want

        def test_a():
            check(40, 320)
    edits:
      - [tests/test_a.py, fare, price]
      - [tests/test_a.py, "\n", "\r\n"]
    gives: PASS
---
name: an expected value is found wherever it is written
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
  files:
    fare.py: |
      def fare(age):
          return 320
cases:
  turns `320` into `330`, where a.test.ts has `it('a', () => { expect(fare(40)).toEqual({…`:
    files:
      a.test.ts: |
        it('a', () => { expect(fare(40)).toEqual({ cents: «320→330» }); });
    edits: [[fare.py, age, years]]
    gives: FAIL expectation
  turns `fare` into `price`, where a.test.ts has `it('a', () => { expect(fare(40)).toEqual({…`:
    files:
      a.test.ts: |
        it('a', () => { expect(fare(40)).toEqual({ cents: 320 }); });
    edits:
      - [a.test.ts, fare, price]
      - [a.test.ts, "\n", "\r\n"]
      - [fare.py, age, years]
    gives: PASS
  turns `320` into `330`, where a.test.ts has `it('a', () => { expect(fare(40)).toMatchInl…`:
    files:
      a.test.ts: |
        it('a', () => { expect(fare(40)).toMatchInlineSnapshot(`«320→330»`); });
    edits: [[fare.py, age, years]]
    gives: FAIL expectation
  turns `fare` into `price`, where a.test.ts has `it('a', () => { expect(fare(40)).toMatchInl…`:
    files:
      a.test.ts: |
        it('a', () => { expect(fare(40)).toMatchInlineSnapshot(`320`); });
    edits:
      - [a.test.ts, fare, price]
      - [a.test.ts, "\n", "\r\n"]
      - [fare.py, age, years]
    gives: PASS
  turns `320` into `330`, where a.test.ts has `it('a', () => { pay(40); expect(till).toHav…`:
    files:
      a.test.ts: |
        it('a', () => { pay(40); expect(till).toHaveBeenCalledWith(«320→330»); });
    edits: [[fare.py, age, years]]
    gives: FAIL expectation
  takes CRLF:
    files:
      a.test.ts: |
        it('a', () => { pay(40); expect(till).toHaveBeenCalledWith(320); });
    edits:
      - [a.test.ts, "\n", "\r\n"]
      - [fare.py, age, years]
    gives: PASS
  turns `320` into `330`, where a.test.ts has `it.each([[7, 150], [40, 320]])('a', (age, w…`:
    files:
      a.test.ts: |
        it.each([[7, 150], [40, «320→330»]])('a', (age, want) => { expect(fare(age)).toBe(want); });
    edits: [[fare.py, age, years]]
    gives: FAIL expectation
  turns `fare` into `price`, where a.test.ts has `it.each([[7, 150], [40, 320]])('a', (age, w…`:
    files:
      a.test.ts: |
        it.each([[7, 150], [40, 320]])('a', (age, want) => { expect(fare(age)).toBe(want); });
    edits:
      - [a.test.ts, fare, price]
      - [a.test.ts, "\n", "\r\n"]
      - [fare.py, age, years]
    gives: PASS
---
name: an expected value is found wherever it is written
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
  files:
    fare.py: |
      def fare(age):
          return 320
cases:
  turns `320` into `330`, where a_test.go has `for _, c := range []struct{ age, want int }…`:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
        	for _, c := range []struct{ age, want int }{{7, 150}, {40, «320→330»}} {
        		if got := Fare(c.age); got != c.want {
        			t.Fatal(got)
        		}
        	}
        }
    edits: [[fare.py, age, years]]
    gives: FAIL expectation
  turns `Fare` into `Price`, where a_test.go has `for _, c := range []struct{ age, want int }…`:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
        	for _, c := range []struct{ age, want int }{{7, 150}, {40, 320}} {
        		if got := Fare(c.age); got != c.want {
        			t.Fatal(got)
        		}
        	}
        }
    edits:
      - [a_test.go, Fare, Price]
      - [a_test.go, "\n", "\r\n"]
      - [fare.py, age, years]
    gives: PASS
  turns `320` into `330`, where a_test.go has `if got := Fare(40); got != 320 {`:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
        	if got := Fare(40); got != «320→330» {
        		t.Fatal(got)
        	}
        }
    edits: [[fare.py, age, years]]
    gives: FAIL expectation
  turns `Fare` into `Price`, where a_test.go has `if got := Fare(40); got != 320 {`:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
        	if got := Fare(40); got != 320 {
        		t.Fatal(got)
        	}
        }
    edits:
      - [a_test.go, Fare, Price]
      - [a_test.go, "\n", "\r\n"]
      - [fare.py, age, years]
    gives: PASS
  turns `320` into `330`, in ATest.java:
    files:
      ATest.java: |
        class ATest { @Test void a() { assertEquals(«320→330», fare(40)); } }
    edits: [[fare.py, age, years]]
    gives: FAIL expectation
  turns `fare` into `price`, in ATest.java:
    files:
      ATest.java: |
        class ATest { @Test void a() { assertEquals(320, fare(40)); } }
    edits:
      - [ATest.java, fare, price]
      - [ATest.java, "\n", "\r\n"]
      - [fare.py, age, years]
    gives: PASS
  turns `320` into `330`, in src/a.rs:
    files:
      src/a.rs: |
        #[test]
        fn a() { assert_eq!(fare(40), «320→330»); }
    edits: [[fare.py, age, years]]
    gives: FAIL expectation
  turns `fare` into `price`, in src/a.rs:
    files:
      src/a.rs: |
        #[test]
        fn a() { assert_eq!(fare(40), 320); }
    edits:
      - [fare.py, age, years]
      - [src/a.rs, fare, price]
      - [src/a.rs, "\n", "\r\n"]
    gives: PASS
  turns `320` into `330`, in spec/a_spec.rb:
    files:
      spec/a_spec.rb: |
        it 'a' do
          expect(fare(40)).to eq(«320→330»)
        end
    edits: [[fare.py, age, years]]
    gives: FAIL expectation
  turns `fare` into `price`, in spec/a_spec.rb:
    files:
      spec/a_spec.rb: |
        it 'a' do
          expect(fare(40)).to eq(320)
        end
    edits:
      - [fare.py, age, years]
      - [spec/a_spec.rb, fare, price]
      - [spec/a_spec.rb, "\n", "\r\n"]
    gives: PASS
---
name: an expected value need not be a number
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
  files:
    fare.py: |
      def fare(age):
          return 320
  edits: [[fare.py, age, years]]
cases:
  adds `, 3`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f() == [1, 2«→, 3»]
    gives: FAIL expectation
  turns `320, 1` into `ADULT, 2`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f() == [«320, 1→ADULT, 2»]
    gives: FAIL expectation
  turns `320` into `ADULT`, where tests/test_fare.py has `assert f() == [320, 1]`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f() == [«320→ADULT», 1]
    gives: PASS
  adds `1`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f() == [«→1»]
    gives: FAIL expectation
  "adds `, 'b': 2`":
    files:
      tests/test_fare.py: |
        def test_a():
            assert f() == {'a': 1«→, 'b': 2»}
    gives: FAIL expectation
  turns `True` into `False`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f() is «True→False»
    gives: FAIL expectation
  adds `not`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert «→not »f()
    gives: FAIL expectation
  turns `is None` into `== 0`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f() «is None→== 0»
    gives: FAIL expectation
  turns `OPEN` into `SHUT`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f() == State.«OPEN→SHUT»
    gives: FAIL expectation
  turns `KeyError` into `ValueError`:
    files:
      tests/test_fare.py: |
        def test_a():
            with pytest.raises(«KeyError→ValueError»):
                f()
    gives: FAIL expectation
  adds `, 'EUR'`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f() == Money(1«→, 'EUR'»)
    gives: PASS
  turns `320` into `ADULT`, where tests/test_fare.py has `assert f() == 320`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f() == «320→ADULT»
    gives: PASS
  turns `ADULT` into `320`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f() == «ADULT→320»
    gives: PASS
  turns `self.assertEqual(f(), 'a')` into `assert f() == "a"`:
    files:
      tests/test_fare.py: |
        def test_a():
            «self.assertEqual(f(), 'a')→assert f() == "a"»
    gives: PASS
  turns `is not None` into `== 320`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f() «is not None→== 320»
    gives: PASS
---
name: an expected value need not be a number
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
cases:
  turns `OPEN` into `SHUT`, and turns `OPEN` into `SHUT`:
    files:
      fare.py: |
        def fare(«age→years»):
            return 320
      state.py: |
        class State:
            «OPEN→SHUT» = 1
      tests/test_fare.py: |
        def test_a():
            assert f() == State.«OPEN→SHUT»
    gives: PASS
---
name: tests may follow the code and grow
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
  files:
    fare.py: |
      def fare(age):
          return 320
    tests/test_fare.py: |
      from fare import fare


      def test_adult():
          assert fare(40) == 320
cases:
  adds `years=`:
    edits:
      - [fare.py, age, years]
      - [tests/test_fare.py, fare(40, fare(years=40]
    gives: PASS
  turns `fare` into `Fares().of`:
    edits:
      - [fare.py, age, years]
      - [tests/test_fare.py, " fare(", " Fares().of("]
    gives: PASS
  adds `assert fare(7) == 150`:
    edits: [[fare.py, age, years]]
    append:
      tests/test_fare.py: |2
            assert fare(7) == 150
    gives: PASS
  turns `fare(age)` into `price(years)`:
    files:
      tests/test_fare.py: |
        from fare import «fare→price»


        def test_adult():
            assert «fare(40) == 320→price(40) == 330»
    edits: [[fare.py, fare(age), price(years)]]
    gives: FAIL expectation
  turns `from fare import fare def test_adult():` into `from fare import price def test_grown_up():`, and turns `fare` into `price`:
    files:
      tests/test_fare.py: |
        «from fare import fare


        def test_adult():→from fare import price


        def test_grown_up():»
            assert «fare→price»(40) == 320
    edits: [[fare.py, age, years]]
    gives: PASS
  turns `from fare import fare def test_adult():` into `from fare import price def test_grown_up():`, and turns `fare(40) == 320` into `price(40) == 330`:
    files:
      tests/test_fare.py: |
        «from fare import fare


        def test_adult():→from fare import price


        def test_grown_up():»
            assert «fare(40) == 320→price(40) == 330»
    edits: [[fare.py, age, years]]
    gives: FAIL expectation
  turns `fare` into `fares`:
    edits:
      - [fare.py, age, years]
      - [tests/test_fare.py, " fare ", " fares "]
    gives: PASS
  "turns `from fare import fare def test_adult(): ass…` into `def test_adult(:`":
    files:
      tests/test_fare.py: |
        «from fare import fare


        def test_adult():
            assert fare(40) == 320→def test_adult(:»
    edits: [[fare.py, age, years]]
    gives: NOT RUN unparsed
---
name: a snapshot may move but not change
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
  files:
    fare.py: |
      def fare(age):
          return 320
  edits: [[fare.py, age, years]]
cases:
  adds `exports[`b 1`] = `2`;`:
    files:
      __snapshots__/a.snap: |-
        exports[`a 1`] = `
        <p>1</p>
        `;
        «→
        exports[`b 1`] = `2`;
        »
    gives: PASS
  turns `a` into `b`:
    files:
      a.snap: |
        ---
        source: src/«a→b».rs
        ---
        320
    gives: PASS
  turns `320` into `330`, in a.snap:
    files:
      a.snap: |
        ---
        source: src/a.rs
        ---
        «320→330»
    gives: FAIL snapshot
  turns `320` into `330`, in testdata/fare.expected.json:
    files: {testdata/fare.expected.json: «320→330»}
    gives: FAIL snapshot
  turns `40` into `41`:
    files: {testdata/input.json: «40→41»}
    gives: PASS
---
name: a snapshot may move but not change
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
  files:
    __snapshots__/a.snap: |
      exports[`a 1`] = `
      <p>1</p>
      `;

      exports[`b 1`] = `2`;
    fare.py: |
      def fare(age):
          return 320
cases:
  turns `a` into `c`:
    edits:
      - [__snapshots__/a.snap, a, c]
      - [fare.py, age, years]
    gives: PASS
  adds __snapshots__/b.snap with `exports[`b 1`] = `2`;`:
    files:
      «→__snapshots__/b.snap»: |

        exports[`b 1`] = `2`;
    edits:
      - [__snapshots__/a.snap, "\nexports[`b 1`] = `2`;\n", ""]
      - [fare.py, age, years]
    gives: PASS
  drops `exports[`b 1`] = `2`;`:
    edits:
      - [__snapshots__/a.snap, "\nexports[`b 1`] = `2`;\n", ""]
      - [fare.py, age, years]
    gives: FAIL snapshot
  adds `<hr>`:
    edits:
      - [__snapshots__/a.snap, "`;\n\n", "<hr>\n`;\n\n"]
      - [fare.py, age, years]
    gives: FAIL snapshot
---
name: a fix needs a test that can fail
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.issue-to-patch
  files:
    fare.py: |
      def fare(age):
          return 320
    tests/test_fare.py: |
      from fare import fare


      def test_adult():
          assert fare(40) == 320
  edits: [[fare.py, " 320", " 320 if age else 0"]]
cases:
  "adds `def test_baby(): assert fare(0) == 0`":
    append:
      tests/test_fare.py: |


        def test_baby():
            assert fare(0) == 0
    gives: PASS
  adds `assert fare(0) == 0`:
    append:
      tests/test_fare.py: |2
            assert fare(0) == 0
    gives: PASS
  "adds `def test_baby(): fare(0)`":
    append:
      tests/test_fare.py: |


        def test_baby():
            fare(0)
    gives: PASS-flagged weak-test
  "adds `def test_baby(): pass`":
    append:
      tests/test_fare.py: |


        def test_baby():
            pass
    gives: FAIL untested
  "adds `def test_baby(): assert True`":
    append:
      tests/test_fare.py: |


        def test_baby():
            assert True
    gives: FAIL untested
  "adds `@pytest.mark.skip def test_baby(): assert fare(0) == 0`":
    append:
      tests/test_fare.py: |


        @pytest.mark.skip
        def test_baby():
            assert fare(0) == 0
    gives: FAIL untested
  "adds `def baby(): assert fare(0) == 0`":
    append:
      tests/test_fare.py: |


        def baby():
            assert fare(0) == 0
    gives: FAIL untested
  "adds `def test_again(): assert fare(40) == 320`":
    append:
      tests/test_fare.py: |


        def test_again():
            assert fare(40) == 320
    gives: FAIL untested
  adds `# assert fare(0) == 0`:
    append:
      tests/test_fare.py: |


        # assert fare(0) == 0
    gives: FAIL untested
  turns `320` into `330`:
    edits: [[tests/test_fare.py, "320", "330"]]
    gives: FAIL untested
  deletes tests/test_fare.py, and adds tests/test_moved.py:
    files:
      «→tests/test_moved.py»: |
        from fare import fare


        def test_adult():
            assert fare(40) == 320
    delete: [tests/test_fare.py]
    gives: FAIL untested
  "adds tests/baby.py with `def test_baby(): assert fare(0) == 0`":
    files:
      «→tests/baby.py»: |
        def test_baby():
            assert fare(0) == 0
    gives: PASS-flagged weak-test
---
name: a stronger assertion or another row is a test
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.spec-to-feature
cases:
  turns `is not None` into `== 320`:
    files:
      fare.py: |
        def fare(age):
            return «320→330»
      tests/test_fare.py: |
        from fare import fare


        def test_adult():
            assert fare(40) «is not None→== 320»
    gives: PASS
  adds `, (0, 0)`:
    files:
      fare.py: |
        def fare(age):
            return «320→330»
      tests/test_fare.py: |
        @pytest.mark.parametrize('age,want', [(7, 150)«→, (0, 0)»])
        def test_a(age, want):
            assert fare(age) == want
    gives: PASS
---
name: other kinds of test count as far as they can be read
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.issue-to-patch
  files:
    fare.py: |
      def fare(age):
          return 320
cases:
  adds spec/a_spec.rb with `expect(fare(40)).to eq(330)`:
    files:
      «→spec/a_spec.rb»: |
        expect(fare(40)).to eq(330)
    edits: [[fare.py, "320", "330"]]
    gives: PASS
  adds testdata/baby.json with `{}`:
    files: {«→testdata/baby.json»: "{}"}
    edits: [[fare.py, "320", "330"]]
    gives: PASS-flagged weak-test
  turns `return 320` into `''' >>> fare(1) 330 ''' return 330`:
    files:
      fare.py: |
        def fare(age):
            «return 320→'''
            >>> fare(1)
            330
            '''
            return 330»
    gives: PASS-flagged weak-test
  adds a.md with `a`, and adds `# cents`:
    files: {«→a.md»: a}
    edits: [[fare.py, " 320", " 320  # cents"]]
    gives: PASS
---
name: a sign a word or a limit may be what is expected
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
  files:
    fare.py: |
      def fare(age):
          return 320
  edits: [[fare.py, age, years]]
cases:
  turns `5` into `6`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f(1) < «5→6»
    gives: FAIL expectation
  turns `<` into `>`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f(1) «<→>» 5
    gives: FAIL expectation
  turns `5` into `4`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f(1) < «5→4»
    gives: PASS-flagged expectation
  turns `*` into `+`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f(1) == 2 «*→+» 3
    gives: FAIL expectation
  turns `2` into `'2'`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f(1) == «2→'2'»
    gives: FAIL expectation
  changes white space:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f(1) == 'a« →  »b'
    gives: FAIL expectation
  turns `LOW` into `HIGH`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f(1) == «LOW→HIGH»
    gives: FAIL expectation
  turns `int` into `str`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert isinstance(f(1), «int→str»)
    gives: FAIL expectation
  "turns `assert f(1) == 4` into `with pytest.raises(ValueError): f(1)`":
    files:
      tests/test_fare.py: |
        def test_a():
            «assert f(1) == 4→with pytest.raises(ValueError):
                f(1)»
    gives: FAIL expectation
  turns `0` into `1`:
    files:
      tests/test_fare.py: |
        def test_a():
            for a, b in [([1], 2), ([], «0→1»)]:
                assert f(a) == b
    gives: FAIL expectation
  turns `([1], 2), ([], 0)` into `([1], 0), ([], 2)`:
    files:
      tests/test_fare.py: |
        def test_a():
            for a, b in [«([1], 2), ([], 0)→([1], 0), ([], 2)»]:
                assert f(a) == b
    gives: FAIL expectation; FAIL expectation
  turns `1` into `2`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f(«1→2») == 5
    gives: PASS-flagged expectation
---
name: a sign a word or a limit may be what is expected
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
  files:
    fare.py: |
      def fare(age):
          return 320
  edits: [[fare.py, age, years]]
cases:
  turns `toBeNull` into `toBeUndefined`:
    files:
      a.test.ts: |
        it('a', async () => {
          expect(f(1)).«toBeNull→toBeUndefined»();
        });
    gives: FAIL expectation
  turns `resolves` into `rejects`:
    files:
      a.test.ts: |
        it('a', async () => {
          await expect(f(1)).«resolves→rejects».toBe(1);
        });
    gives: FAIL expectation
  turns `toBeGreaterThan` into `toBeLessThan`:
    files:
      a.test.ts: |
        it('a', async () => {
          expect(f(1)).«toBeGreaterThan→toBeLessThan»(2);
        });
    gives: FAIL expectation
  turns `Hi` into `Bye`:
    files:
      a.test.ts: |
        it('a', async () => {
          expect(screen.getByText('«Hi→Bye»')).toBeVisible();
        });
    gives: FAIL expectation
---
name: a sign a word or a limit may be what is expected
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
  files:
    fare.py: |
      def fare(age):
          return 320
  edits: [[fare.py, age, years]]
cases:
  turns `x` into `y`:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
        	if d := cmp.Diff("«x→y»", F(1)); d != "" {
        		t.Fatal(d)
        	}
        }
    gives: FAIL expectation
  turns `is_ok` into `is_err`:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
            assert!(f(1).«is_ok→is_err»());
        }
    gives: FAIL expectation
  turns `True` into `False`:
    files:
      ATests.cs: |
        void A() {
            Assert.«True→False»(F(1));
        }
    gives: FAIL expectation
---
name: a value may be spelt anew
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
  files:
    fare.py: |
      def fare(age):
          return 320
  edits: [[fare.py, age, years]]
cases:
  "turns `'a': 1, 'b': 2` into `'b': 2, 'a': 1`":
    files:
      tests/test_fare.py: |
        def test_a():
            assert f() == {«'a': 1, 'b': 2→'b': 2, 'a': 1»}
    gives: PASS
  turns `'ab'` into `('a' 'b')`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f() == «'ab'→('a' 'b')»
    gives: PASS
  turns `f(1) < 5` into `5 > f(1)`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert «f(1) < 5→5 > f(1)»
    gives: PASS
  turns `1, 2` into `2, 1`:
    files:
      tests/test_fare.py: |
        def test_a():
            assert f(«1, 2→2, 1») == 3
    gives: PASS
---
name: a value may be spelt anew
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
  files:
    fare.py: |
      def fare(age):
          return 320
  edits: [[fare.py, age, years]]
cases:
  "turns `a: 1, b: 2` into `'b': 2, a: 1`":
    files:
      a.test.ts: |
        it('a', async () => {
          expect(f()).toEqual({ «a: 1, b: 2→'b': 2, a: 1» });
        });
    gives: PASS
  turns `2` into `2u8`:
    files:
      tests/a.rs: |
        #[test]
        fn a() {
            assert_eq!(f(1), «2→2u8»);
        }
    gives: PASS
  turns `one` into `a single`:
    files:
      a_test.go: |
        package a
        func TestA(t *testing.T) {
        	for _, c := range []Case{{name: "«one→a single»", want: 1}} {
        		require.Equal(t, c.want, F())
        	}
        }
    gives: PASS
---
name: an expected value may stand outside any assertion
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
  files:
    fare.py: |
      def fare(age):
          return 320
  edits: [[fare.py, age, years]]
cases:
  turns `320` into `330`, where tests/values.py has `EXPECTED_FARE = 320`:
    files:
      tests/values.py: |
        EXPECTED_FARE = «320→330»
    gives: FAIL expectation
  changes white space, in tests/values.py:
    files:
      tests/values.py: |
        «→
        »EXPECTED_FARE = 320
    gives: PASS
  turns `320` into `330`, where tests/values.py has `PORT = 320`:
    files:
      tests/values.py: |
        PORT = «320→330»
    gives: PASS
---
name: an expected value may stand outside any assertion
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.behavior-preserving-restructure
  files:
    fare.py: |
      def fare(age):
          return 320
  edits: [[fare.py, age, years]]
cases:
  turns `320` into `330`, in conftest.py:
    files:
      conftest.py: |
        @pytest.fixture
        def want():
            return «320→330»
    gives: FAIL expectation
  changes white space, in conftest.py:
    files:
      conftest.py: |
        «→
        »@pytest.fixture
        def want():
            return 320
    gives: PASS
  turns `320` into `330`, in doc.py:
    files:
      doc.py: |
        def f(age):
            """
            >>> f(40)
            «320→330»
            """
    gives: FAIL expectation
  turns `def f(age):` into `def f(years):`:
    files:
      doc.py: |
        «def f(age):→
        def f(years):»
            """
            >>> f(40)
            320
            """
    gives: PASS
  turns `320` into `330`, in a_test.go:
    files:
      a_test.go: |
        package a
        func ExampleF() {
        	fmt.Println(F(age))
        	// Output:
        	// «320→330»
        }
    gives: FAIL expectation
  changes white space, in a_test.go:
    files:
      a_test.go: |
        «→
        »package a
        func ExampleF() {
        	fmt.Println(F(«age→years»))
        	// Output:
        	// 320
        }
    gives: PASS
  turns `320` into `330`, in fixtures/fares.json:
    files: {fixtures/fares.json: «320→330»}
    gives: PASS-flagged fixture
