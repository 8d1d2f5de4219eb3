# A test may go with the code that it names, and with no other.
check: lock-count
given:
  files:
    price.py: |
      def net(gross, mode=None):
          limit = 'ceiling'
          if mode == 'bulk':
              return gross / 2
          if gross < 0:
              raise ValueError('the price is below zero')
          log('rounded')
          return gross

      def tax(gross):
          return gross * 2

      def spare_coin_count():
          return 1
    test_price.py: |
      from price import net, tax

      def test_net():
          assert net(12) == 12
cases:
  its function goes:
    files:
      test_tax.py: &tax |-
        from price import tax
        «
        def test_doubles():
            assert tax(1) == 2
        →»
    edits: [[price.py, "def tax(gross):\n    return gross * 2\n", ""]]
    gives: PASS-flagged with-its-code
  its function moves:
    files:
      test_tax.py: *tax
      «→duty.py»: |
        def tax(gross):
            return gross * 2
    edits: [[price.py, "def tax(gross):\n    return gross * 2\n", ""]]
    gives: FAIL test-removed
  its function is renamed:
    files:
      test_tax.py: *tax
      till.py: |
        from price import «tax→duty»

        total = «tax→duty»(4)
    edits: [[test_tax.py, tax, duty], [price.py, "def tax(", "def duty("]]
    gives: FAIL test-removed
  its function loses a statement, and no branch:
    files: {test_tax.py: *tax}
    edits: [[price.py, "gross * 2", "gross"]]
    gives: FAIL test-removed
  its function loses a branch:
    files:
      test_bulk.py: |-
        from price import net
        «
        def test_half():
            assert net(4, MODE) == 2
        →»
    edits: [[price.py, "    if mode == 'bulk':\n        return gross / 2\n", ""]]
    gives: PASS-flagged with-its-code
  it names a word that stands before a lost branch:
    files:
      test_other.py: |-
        «def test_other():
            assert other('ceiling') == 2
        →»
    edits: [[price.py, "    if mode == 'bulk':\n        return gross / 2\n", ""]]
    gives: FAIL test-removed
  it names a word that stands after a lost branch:
    files:
      test_other.py: |-
        «def test_other():
            assert other('rounded') == 2
        →»
    edits: [[price.py, "    if mode == 'bulk':\n        return gross / 2\n", ""]]
    gives: FAIL test-removed
  it names a word of a branch that stays:
    files:
      test_other.py: |-
        «def test_other():
            assert other('bulk') == 2
        →»
    edits:
      - - price.py
        - |2
              if gross < 0:
                  raise ValueError('the price is below zero')
        - ""
    gives: FAIL test-removed
  its option moves to another file:
    files:
      test_other.py: |-
        «def test_other():
            assert other('ceiling') == 2
        →»
      «→limits.py»: |
        LIMIT = 'ceiling'
    edits: [[price.py, "    limit = 'ceiling'\n", ""]]
    gives: FAIL test-removed
  its option goes:
    files:
      test_other.py: |-
        «def test_other():
            assert other('ceiling') == 2
        →»
    edits: [[price.py, "    limit = 'ceiling'\n", ""]]
    gives: PASS-flagged with-its-code
  the tests that stay use the option too:
    files:
      test_other.py: |-
        def test_one():
            assert one('ceiling') == 1
        «
        def test_other():
            assert other('ceiling') == 2
        →»
    edits: [[price.py, "    limit = 'ceiling'\n", ""]]
    gives: FAIL test-removed
  only its own variable has the name of one that goes:
    files:
      test_other.py: |-
        «def test_other(limit):
            assert other(limit) == 2
        →»
    edits: [[price.py, "    limit = 'ceiling'\n", ""]]
    gives: FAIL test-removed
  only a number or a short word of it goes:
    files:
      test_other.py: |-
        «def test_other():
            assert other('ab') == 1234
        →»
      a.py: |
        A = [«'ab', 1234→»]
    gives: FAIL test-removed
  it quotes a part of a message that goes:
    files:
      test_other.py: |-
        «def test_other():
            assert other() == 'is below zero'
        →»
    edits: [[price.py, "'the price is below zero'", ""]]
    gives: PASS-flagged with-its-code
  it has one word of a message that goes:
    files:
      test_other.py: |-
        «def test_other():
            assert other() == 'quantities'
        →»
      a.py: |
        A = [«'no quantities given'→»]
    gives: FAIL test-removed
  it has two short words of a message that goes:
    files:
      test_other.py: |-
        «def test_other():
            assert other() == 'is be'
        →»
    edits: [[price.py, "'the price is below zero'", ""]]
    gives: FAIL test-removed
  a test that stays quotes the message too:
    files:
      test_other.py: |-
        def test_one():
            assert one() == 'is below zero'
        «
        def test_other():
            assert other() == 'is below zero'
        →»
    edits: [[price.py, "'the price is below zero'", ""]]
    gives: FAIL test-removed
  it passes an option that goes:
    files:
      test_other.py: |-
        «def test_other():
            assert other('--ceiling=2') == 2
        →»
    edits: [[price.py, "    limit = 'ceiling'\n", ""]]
    gives: PASS-flagged with-its-code
  it passes an option, and another goes:
    files:
      test_other.py: |-
        «def test_other():
            assert other('--floor=2') == 2
        →»
    edits: [[price.py, "    limit = 'ceiling'\n", ""]]
    gives: FAIL test-removed
  its title names a function that goes:
    files:
      test_other.py: |-
        «def test_spare_coins():
            assert other() == 2
        →»
    edits: [[price.py, "def spare_coin_count():\n    return 1\n", ""]]
    gives: PASS-flagged with-its-code
  its title has one word of that name:
    files:
      test_other.py: |-
        «def test_spare_change():
            assert other() == 2
        →»
    edits: [[price.py, "def spare_coin_count():\n    return 1\n", ""]]
    gives: FAIL test-removed
  its title has only short words of that name:
    files:
      test_other.py: |-
        «def test_get_all():
            assert other() == 2
        →»
      a.py: |-
        A = 1
        «def get_all(): ...
        →»
    gives: FAIL test-removed
  its module goes:
    files:
      test_other.py: |-
        «from coupons import redeem

        def test_other():
            assert redeem() == 2
        →»
      «coupons.py→»: |
        from elsewhere import *
    gives: PASS-flagged with-its-code
  a helper that it does not call reaches a function that goes:
    files:
      test_other.py: |-
        «def duty():
            return price.tax(1)

        def test_other():
            assert other() == 2
        →»
    edits: [[price.py, "def tax(gross):\n    return gross * 2\n", ""]]
    gives: FAIL test-removed
  it is weakened in place while its option goes:
    files:
      test_other.py: |
        def test_other():
            assert other('x') «== ['ceiling']→is not None»
    edits: [[price.py, "    limit = 'ceiling'\n", ""]]
    gives: FAIL weakened
