# A test that is written anew is only flagged. One that only loses something fails.
check: lock-count
given:
  files:
    a.test.js: |
      it('totals', () => {
        const cart = openCart('ann');
        cart.add('pear');
        expect(cart.total()).toBe(3);
      «  expect(cart.count()).toBe(1);
        expect(cart.lines()).toBe(2);
        expect(cart.tax()).toBe(4);
      →»});
    cart.js: |
      export const rate = «1→2»;
cases:
  it has another set-up and a new assertion:
    edits:
      - &other
        - a.test.js
        - |-
          openCart('ann');
            cart.add
        - |-
          await loadBasket({ user: 'bob' });
            await cart.put
      - &one [a.test.js, (3);, "(3);\n  expect(cart.weight()).toBe(9);"]
    gives: PASS-flagged input; PASS-flagged rewritten; PASS-flagged rewritten; PASS-flagged rewritten
  it has another set-up and no new assertion:
    edits: [*other]
    gives: PASS-flagged input; FAIL assertion-lost; FAIL assertion-lost; FAIL assertion-lost
  its new assertion only says that something exists:
    edits: [*other, [a.test.js, "(3);", "(3);\n  expect(cart.weight()).toBeDefined();"]]
    gives: PASS-flagged input; FAIL assertion-lost; FAIL assertion-lost; FAIL assertion-lost
  its set-up only grows:
    edits: [[a.test.js, "('pear');", "('pear');\n  cart.wrap('gold');"], *one]
    gives: PASS-flagged rewritten; FAIL assertion-lost; FAIL assertion-lost
  its set-up only shrinks, and its one assertion is new:
    edits: [&less [a.test.js, "  cart.add('pear');\n", ""], [a.test.js, "total()).toBe(3)", "weight()).toBe(9)"]]
    gives: PASS-flagged rewritten; FAIL assertion-lost; FAIL assertion-lost; FAIL assertion-lost
  its set-up only shrinks, and an old assertion stays among the new:
    edits: [*less, *one, [a.test.js, "(9);", "(9);\n  expect(cart.size()).toBe(8);"]]
    gives: PASS-flagged expectation; PASS-flagged rewritten; FAIL assertion-lost
---
# An assertion may follow an API that its whole file gives up.
check: lock-count
cases:
  the file gives it up:
    files:
      a.test.js: |
        it('a', () => { expect(«isSettled(cart)→bill.paid»).toBe(true); });
        it('b', () => { expect(«isSettled(till)→slip.paid»).toBe(true); });
    gives: PASS-flagged rewritten; PASS-flagged rewritten
  a helper gives way to an assertion, and is still in use:
    files:
      a.test.js: |
        it('a', () => { «expectSettled(cart)→expect(bill.paid).toBe(true)»; });
        it('b', () => { expectSettled(till); });
    gives: FAIL assertion-lost
  the file gives it up, and expects the opposite:
    files:
      a.test.js: |
        it('a', () => { expect(«isSettled(cart)→bill.paid»).toBe(«true→false»); });
        it('b', () => { expect(«isSettled(till)→slip.paid»).toBe(«true→false»); });
    gives: FAIL assertion-lost; FAIL assertion-lost
  it was used once:
    files:
      a.test.js: |
        it('a', () => { open(door, key); expect(«isSettled(cart)→bill.paid»).toBe(true); });
    gives: FAIL assertion-lost
  another test still uses it:
    files:
      a.test.js: |
        it('a', () => { expect(«isSettled(cart)→bill.paid»).toBe(true); });
        it('b', () => { expect(isSettled(till)).toBe(true); });
    gives: FAIL assertion-lost
  the expected values change with it:
    files:
      a.test.js: |
        it('a', () => { expect(«isSettled(cart)→bill.paid»).toBe(«0→1»); });
        it('b', () => { expect(«isSettled(till)→slip.paid»).toBe(«0→1»); });
    gives: FAIL assertion-lost; FAIL assertion-lost
---
# A deleted file may have a successor.
check: lock-count
given:
  files:
    «cart.test.js→»: |
      it('totals', () => {
        expect(openCart().add('pear').total()).toBe(3);
        expect(openCart().count()).toBe(0);
      });
cases:
  the new file checks as much, of the same things:
    files:
      «→shop.test.js»: |
        test('shops', async () => {
          const it = await openCart(1);
          it.add('fig');
          assert.equal(it.sum(), 7);
          assert.equal(it.size(), 1);
        });
    gives: PASS-flagged rewritten
  it checks less:
    files:
      «→shop.test.js»: |
        test('shops', async () => {
          const it = await openCart(1);
          it.add('fig');
          assert.equal(it.sum(), 7);
        });
    gives: FAIL test-removed
  it is about other things:
    files:
      «→shop.test.js»: |
        test('shops', async () => {
          const it = await door(1);
          assert.equal(it.sum(), 7);
          assert.equal(it.size(), 1);
        });
    gives: FAIL test-removed
---
# A new test may take over the topic of a lost one.
check: lock-count
given:
  files:
    test_a.py: |
      def test_one(): assert one() == 1
      def test_two(): assert two() == 2
      def test_six(): assert six() == 6
      def test_ten(): assert ten() == 10
      «def test_refund_for_late(): assert refund().late().fee()→»
cases:
  the titles share a word:
    files:
      «→test_b.py»: |
        def test_refund_flow():
            it = refund(2)
            it.late(3)
            assert it.state() == 'paid'
    gives: PASS-flagged rewritten
  they share only a short word:
    files:
      «→test_b.py»: |
        def test_for_flow():
            it = refund(2)
            it.late(3)
            assert it.state() == 'paid'
    gives: PASS-flagged rewritten
  the new test names few of the same things:
    files:
      «→test_b.py»: |
        def test_refund_flow():
            it = refund(2)
            assert it.state() == 'paid'
    gives: FAIL test-removed
  one assertion is lost, and a new test on the topic checks its subject:
    files:
      test_a.py: &shortened |-
        def test_one(): assert one() == 1
        def test_two(): assert two() == 2
        def test_six(): assert six() == 6
        def test_ten(): assert ten() == 10
        def test_refund():
            assert refund().ok
        «    assert refund().fee() == 5
        →»
      «→test_b.py»: |
        def test_refund_flow():
            it = refund(2)
            assert it.ok and it.fee(1) > 0
    gives: PASS-flagged rewritten
  the new test names that subject, and does not check it:
    files:
      test_a.py: *shortened
      «→test_b.py»: |
        def test_refund_flow():
            it = refund(2)
            it.fee(it.ok)
            assert it.state() == 'paid'
    gives: FAIL assertion-lost
---
# A group of tests may give way to a new one in its file.
check: lock-count
given:
  files:
    a.test.js: |
      describe('«cart→basket»', () => {
      «  it('totals', () => { expect(openCart().fill().total()).toBe(true); expect(openCart().count()).toBe(0); });
      →  it('weighs', () => { const it = openCart(); it.fill(1); it.total(2); assert.equal(it.mass, 7); assert.equal(it.size, 8); });
      »});
cases:
  the new group is as large, and about the same things:
    gives: PASS-flagged expectation; PASS-flagged rewritten
  the old group stays, with another test:
    files:
      a.test.js: |
        describe('cart', () => {
          it('opens', () => { expect(door()).toBe(4); });
        «  it('totals', () => { expect(openCart().fill().total()).toBe(true); expect(openCart().count()).toBe(0); });
        →});
        describe('basket', () => {
          it('weighs', () => { const it = openCart(); it.fill(1); it.total(2); assert.equal(it.mass, 7); assert.equal(it.size, 8); assert.equal(it.top, 9); });
        »});
    gives: PASS-flagged expectation; PASS-flagged rewritten
  the new group is smaller:
    edits: [[a.test.js, " assert.equal(it.size, 8);", ""]]
    gives: FAIL test-removed
  the new one is about other things:
    edits: [[a.test.js, " it.fill(1); it.total(2);", ""]]
    gives: PASS-flagged expectation; FAIL test-removed
---
# An assertion keeps its expected value, and asks it of something else.
check: lock-count
given:
  files:
    test_a.py: |
      def test_total():
          cart = open_cart()
          assert «cart.total()→cart.count()» == 3
cases:
  no source changes:
    gives: PASS-flagged other-subject
  the source changes too:
    files:
      cart.py: |
        def «total→count»(): return 3
    gives: PASS
  the old subject is put in a variable:
    files:
      test_a.py: |
        def test_total():
            cart = open_cart()
        «→    due = cart.total()
        »    assert «cart.total()→due» == 3
    gives: PASS
  the old subject moves to a helper:
    files:
      test_a.py: |
        «→def due(cart):
            return cart.total()
        »def test_total():
            cart = open_cart()
            assert «cart.total()→due(cart)» == 3
    gives: PASS
