check: anchors
cases:
  a marker is damaged as another's old damage is repaired:
    files:
      a.py: |-
        # === ANCHOR: ONE_START ===
        a = 1
        «→# === ANCHOR: ONE_END ===
        »
      b.py: |-
        # === ANCHOR: TWO_START ===
        b = 1
        «# === ANCHOR: TWO_END ===
        →»
    gives: FAIL unpaired
  old damage is copied:
    files:
      a.py: |
        # === ANCHOR: ONE_START ===
        a = «1→2»
      b.py: |
        «→# === ANCHOR: ONE_START ===
        »b = 1
    gives: FAIL unpaired
  the function is declared, and the method of that name is edited:
    message: |
      Edit

      Gate-Anchor: a.py#total
    files:
      a.py: |
        def total():
            return 1

        class Cart:
            def total(self):
                return «1→2»
    gives: FAIL untouched; FAIL stray
  only a comment changes where the request leads:
    message: |
      Edit

      Gate-Intent: change the rounding in round_price
    files:
      a.py: |
        def round_price():
            # «Up→Down».
            return 1

        def ship():
            return 2
    gives: PASS-flagged no-code
  only a document changes, and the request speaks of tests:
    message: |
      Edit

      Gate-Intent: add tests for round_price
    files:
      a.py: |
        def round_price():
            return 1
      README.md: |
        «One→Two».
    gives: pending-review elsewhere
  only a test changes, and the request speaks of documents:
    message: |
      Edit

      Gate-Intent: describe round_price in the README
    files:
      a.py: |
        def round_price():
            return 1
      test_a.py: |
        a = «1→2»
    gives: pending-review elsewhere
---
check: anchors
given:
  files:
    a.py: |
      def one():
          return «1→ONE»

      def two():
          return «2→TWO»
    b.py: |
      def three():
          return «3→THREE»
cases:
  a row edits a site outside its own anchors:
    row: {evidence: "[a.py:2, a.py:5, b.py:2]", detector_re: '\d', anchors: "[one, three]"}
    gives: FAIL stray
  a trailer holds a row that names no anchors:
    row: {evidence: "[a.py:2, a.py:5, b.py:2]", detector_re: '\d'}
    message: |
      Edit

      Gate-Anchor: one, three
    gives: FAIL stray
  a row without anchors excuses only its own files:
    message: |
      Edit

      Gate-Row: A1
      Gate-Row: A2
    files:
      ai/align/ledger.md: |
        - id: A1
          evidence: [a.py:2, a.py:5]
          anchors: [one]

        - id: A2
          evidence: [b.py:2]
      b.py: |
        def three():
            return «3→THREE»

        def four():
            return «4→FOUR»
    gives: FAIL stray
