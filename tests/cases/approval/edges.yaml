check: approval
cases:
  a heavy row was signed before:
    row: {evidence: "a.css:1", tier: heavy, reviewer_approval: reviewer@2026-01-05}
    gives: PASS
  a heavy row is signed by the change that closes it:
    files:
      ai/align/ledger.md: |
        - id: A1
          evidence: [a.css:1]
          tier: heavy
          status: «planned→fixed
          reviewer_approval: reviewer@2026-01-05»
    gives: pending-review heavy
