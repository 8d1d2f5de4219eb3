# The built-in suite. A case edits `files`, may claim one of `rows`, and expects verdicts as an
# `.expect` file does.

files:
  RULES.md: |
    Colours and spacing come from tokens.
    The time is read through the clock module.
  theme.css: |
    :root { --color-ink: #1c2430; --color-rule: #1c2430; --color-paper: #fffdf7; --space-3: 12px; }
    .dark { --color-paper: #14161a; }
  card.css: |
    .card {
      color: #1c2430;
      background: #fffdf7;
      padding: 13px;
    }
    .card h2 {
      color: #1c2430;
    }
  shop/__init__.py: ""
  shop/clock.py: |
    def now():
        return 0
  shop/orders.py: |
    import time


    def is_late(due):
        return time.time() > due
  tests/test_orders.py: |
    from shop.orders import is_late


    def test_the_past_is_late():
        assert is_late(0)

rows:
  colour:
    oracle: RULES.md "Colours and spacing come from tokens."
    evidence: "[card.css:2, card.css:7]"
    detector_re: "'#1c2430'"
  clock:
    oracle: RULES.md "The time is read through the clock module."
    evidence: shop/orders.py:5
    detector_re: time\.time\(\)

cases:
  - name: token-swap
    row: colour
    edits: &swap [[card.css, "#1c2430", var(--color-ink)]]
    expect: [verdict PASS]
  - name: wrapper-swap
    row: clock
    edits: &wrap [[shop/orders.py, import time, from shop.clock import now], [shop/orders.py, time.time(), now()]]
    expect: [verdict PASS]
  - name: no-claim
    edits: *swap
    expect: [scope N/A, verdict PASS]
  - name: control
    row: colour
    edits: [[card.css, "#1c2430", var(--color-ink)], [card.css, 13px, 31px]]
    expect: [verdict PASS]
    control: true
  - name: unknown-verb
    row: colour
    with: {closure_verb: tidy}
    edits: *swap
    expect: [claim FAIL]
  - name: invented-quote
    row: colour
    with: {oracle: RULES.md "Hex is banned."}
    edits: *swap
    expect: [oracle FAIL]
  - name: unapproved-snap
    row: colour
    with: &snap {proof_class: VC, evidence: "card.css:4", detector_re: 13px}
    edits: &snapped [[card.css, 13px, var(--space-3)]]
    expect: [approval FAIL]
  - name: approved-snap
    row: colour
    with: *snap
    edits: *snapped
    run: '{"approvals": {"A1": "reviewer@2026-01-05"}}'
    expect: [approval PASS-flagged, roundtrip PASS-flagged, verdict PASS-flagged]
  - name: layout-only-file
    row: colour
    with: {scope: "[card.css, shop]"}
    edits: [[card.css, "#1c2430", var(--color-ink)], [shop/clock.py, "now()", "now( )"]]
    expect: [diffkind FAIL]
  - name: test-edited
    row: colour
    with: {scope: "[card.css, tests]"}
    edits: [[card.css, "#1c2430", var(--color-ink)], [tests/test_orders.py, "(0)", "(1)"]]
    expect: [lock-paths FAIL]
  - name: logic-on-the-evidence-line
    row: clock
    edits: [[shop/orders.py, import time, from shop.clock import now], [shop/orders.py, "time.time() >", "now() >="]]
    expect: [scope FAIL]
  - name: respelled
    row: colour
    edits: [[card.css, "#1c2430", "rgb(28 36 48)"]]
    expect: [redetect FAIL]
  - name: matches-rewrite
    row: clock
    with: {rewrite: now()}
    edits: *wrap
    expect: [rewrite PASS, verdict PASS]
  - name: differs-from-rewrite
    row: clock
    with: {rewrite: clock.now()}
    edits: *wrap
    expect: [rewrite FAIL]
  - name: two-tokens
    row: colour
    edits: [[card.css, "#1c2430;\n}", "var(--color-rule);\n}"], [card.css, "#1c2430", var(--color-ink)]]
    expect: [consistency FAIL]
  - name: invented-token
    row: colour
    edits: [[card.css, "#1c2430", var(--color-pitch)]]
    expect: [names FAIL]
  - name: differs-in-the-dark
    row: colour
    with: {evidence: "card.css:3", detector_re: "'#fffdf7'"}
    edits: [[card.css, "#fffdf7", var(--color-paper)]]
    expect: [roundtrip FAIL]
  - name: blanket-suppression
    edits: [[shop/orders.py, import time, "# ruff: noqa\nimport time"]]
    expect: [ratchet FAIL]
  - name: assertion-lost
    edits: [[tests/test_orders.py, assert is_late, is_late]]
    expect: [lock-count FAIL]
  - name: detector-covers-nothing
    row: colour
    with: {detector_scope: "[web/**]"}
    edits: *swap
    expect: [vacuous NOT RUN, verdict NOT RUN]
  - name: doubting-judge
    row: colour
    edits: *swap
    run: '{"judge": [{"id": "A1", "verdict": "FAIL", "reason": "The heading is not body text."}]}'
    expect: [verdict pending-review]
