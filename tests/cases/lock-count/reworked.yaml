name: a row may join another loop when the source changes
check: lock-count
given:
  files:
    post.py: |
      TRACKED = 2
    test_post.py: |
      def test_tracking():
          for kind in ['box', 'crate']:
              assert ship(kind).code == 'T1'
          for kind in ['letter']:
              assert 'not tracked' in label(kind)
cases:
  turns `2` into `3`, and adds `, 'letter'`:
    files:
      test_post.py: |
        def test_tracking():
            for kind in ['box', 'crate'«→, 'letter'»]:
                assert ship(kind).code == 'T1'«
            for kind in ['letter']:
                assert 'not tracked' in label(kind)→»
    edits: [[post.py, "2", "3"]]
    gives: PASS-flagged rewritten
  adds `, 'letter'`:
    files:
      test_post.py: |
        def test_tracking():
            for kind in ['box', 'crate'«→, 'letter'»]:
                assert ship(kind).code == 'T1'«
            for kind in ['letter']:
                assert 'not tracked' in label(kind)→»
    gives: FAIL assertion-lost
  "drops `for kind in ['letter']: assert 'not tracked' in label(kind)`":
    edits:
      - [post.py, "2", "3"]
      - - test_post.py
        - |2
              for kind in ['letter']:
                  assert 'not tracked' in label(kind)
        - ""
    gives: FAIL assertion-lost
---
name: a group may be written anew
check: lock-count
given:
  files:
    a.test.js: |
      describe('hooks', () => {
      it('rounds', () => { expect(round(1.5)).toBe(2); });
      it('hooks in', () => { expect(quote(cart(), { hook: half })).toBe(6); });
      });
cases:
  turns `hooks in` into `a`, and turns `hooks` into `coupons`:
    files:
      a.test.js: |
        describe('«hooks→coupons»', () => {
        it('rounds', () => { expect(round(1.5)).toBe(2); });
        it('«hooks in→a»«', () => { expect(quote(cart(), { hook: half })).toBe(6); });→', () => { expect(quote(cart(), { coupon: 'TEN', on: day('mon') }).net).toBe(9); });
                it('b', () => { expect(quote(cart(), { coupon: 'OLD', on: day('sun') }).error).toBe('expired'); });»
        });
    gives: PASS-flagged rewritten
  drops `); }); it('hooks in', () => { expect(quote(cart(), { hook:…`:
    files:
      a.test.js: |
        describe('«hooks→coupons»', () => {
        it('rounds', () => { expect(round(1.5)).toBe(2«); });
        it('hooks in', () => { expect(quote(cart(), { hook: half })).toBe(6→»); });
        });
    gives: FAIL test-removed
  turns `it('hooks in', () => { expect(quote(cart(),…` into `it('a', () => { expect(ship(box(), { coupon…`:
    files:
      a.test.js: |
        describe('«hooks→coupons»', () => {
        it('rounds', () => { expect(round(1.5)).toBe(2); });
        «it('hooks in', () => { expect(quote(cart(), { hook: half })).toBe(6); });→it('a', () => { expect(ship(box(), { coupon: 'TEN', on: day('mon') }).net).toBe(9); });
                it('b', () => { expect(ship(box(), { coupon: 'OLD', on: day('sun') }).error).toBe('expired'); });»
        });
    gives: FAIL test-removed
  turns `hooks in` into `a`, where a.test.js gets `describe('hooks', () => {`:
    edits:
      - [a.test.js, hooks in, a]
      - - a.test.js
        - "', () => { expect(quote(cart(), { hook: half })).toBe(6); });"
        - |-
          ', () => { expect(quote(cart(), { coupon: 'TEN', on: day('mon') }).net).toBe(9); });
                  it('b', () => { expect(quote(cart(), { coupon: 'OLD', on: day('sun') }).error).toBe('expired'); });
    gives: PASS-flagged rewritten
---
name: a new test may take over a topic through a new helper
check: lock-count
cases:
  "turns `def test_barcodes(): assert scan(ean(13), u…` into `def every_kind(): return [ean(13), upc(12),…`":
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

        «def test_barcodes():
            assert scan(ean(13), upc(12), isbn(10)→def every_kind():
            return [ean(13), upc(12), isbn(10)»«) == 'valid'→, qr(40)]

        def test_no_printed_barcodes_are_ever_smudged():
            assert smudged(every_kind()) == []»
    gives: PASS-flagged rewritten
  turns `test_barcodes` into `test_no_printed_barcodes_are_ever_smudged`:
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

        def every_kind():
            return [ean(13), upc(12), isbn(10), qr(40)]

        def «test_barcodes→test_no_printed_barcodes_are_ever_smudged»():
            assert «scan(ean(13), upc(12), isbn(10)) == 'valid'→smudged(every_kind()) == []»
    gives: PASS-flagged rewritten
---
name: a test may go with what its helper names
check: lock-count
given:
  files:
    menu.test.js: |
      const served = (day) => listDishes(day).length;
              it('has one', () => { expect(served('mon')).toBe(1); });
      it('costs', () => { expect(price()).toBe(4); });
cases:
  drops `export function listDishes(day) { return [day]; }`:
    files:
      menu.js: |
        «export function listDishes(day) { return [day]; }
        →»export function price() { return 4; }
      menu.test.js: |
        «const served = (day) => listDishes(day).length;
                it('has one', () => { expect(served('mon')).toBe(1); });
        →»it('costs', () => { expect(price()).toBe(4); });
    gives: PASS-flagged with-its-code
  turns `4` into `2 + 2`:
    files:
      menu.js: |
        export function listDishes(day) { return [day]; }
        export function price() { return «4→2 + 2»; }
      menu.test.js: |
        «const served = (day) => listDishes(day).length;
                it('has one', () => { expect(served('mon')).toBe(1); });
        →»it('costs', () => { expect(price()).toBe(4); });
    gives: FAIL test-removed
---
name: a helper may give way to another when its subject goes
check: lock-count
cases:
  drops `export function listDishes() {}`:
    files:
      menu.js: |-
        «export function listDishes() {}
        →»
      menu.test.js: |
        const «dishes = (day) => listDishes(day)→menu = (day) => ({ day })»;

                it('serves', () => {
        const found = «dishes→menu»('mon');
        expect«(found.filter(isHot)).toHaveLength(1)→(price('soup', found)).toBe(4)»;
        });
    gives: PASS-flagged with-its-code
---
name: a rename row may respell inline rust tests
check: lock-count
given:
  row:
    al_class: AL-17
    closure_verb: rename
    scope: "[src/post.rs]"
    evidence: "[src/post.rs:1]"
    oracle: "'rules.md:1 \"Say postage.\"'"
    detector_re: "'\\bfee\\('"
    rename: fee->postage
  files:
    rules.md: |
      Say postage.
    src/post.rs: |
      pub fn fee(kg: u8) -> u8 { kg * 4 }

      #[cfg(test)]
      mod tests {
          use super::fee;

          fn is_cheap(kg: u8) { assert!(fee(kg) < 9); }

          #[test]
          fn fee_grows() {
              let small = fee(1);
              assert_eq!(small, 4);
              assert_eq!(fee(3), 12, "the fee is wrong");
              for kg in [fee(0), 2] { is_cheap(kg); }
          }

          #[test]
          #[should_panic]
          fn overflows() { fee(99); }
      }
  edits:
    - [src/post.rs, fn fee(, fn postage(]
    - [src/post.rs, ":fee", ":postage"]
    - [src/post.rs, "!(fee(kg", "!(postage(kg"]
cases:
  turns `fee` into `postage`:
    edits:
      - [src/post.rs, = fee(, = postage(]
      - [src/post.rs, (fee, (postage]
      - [src/post.rs, "[fee", "[postage"]
      - [src/post.rs, " fee(", " postage("]
    gives: PASS
  turns `fee(3), 12, "the fee is wrong"` into `postage(3), 12, "the postage is wrong"`:
    edits:
      - [src/post.rs, = fee(, = postage(]
      - [src/post.rs, 'fee(3), 12, "the fee is wrong"', 'postage(3), 12, "the postage is wrong"']
      - [src/post.rs, "[fee", "[postage"]
      - [src/post.rs, " fee(", " postage("]
    gives: PASS
  turns `let small = fee(1); assert_eq!(small, 4);` into `let small = postage(1);`:
    edits:
      - [src/post.rs, "let small = fee(1);\n        assert_eq!(small, 4);", "let small = postage(1);\n        "]
      - [src/post.rs, (fee, (postage]
      - [src/post.rs, "[fee", "[postage"]
      - [src/post.rs, " fee(", " postage("]
    gives: FAIL assertion-lost
