# A token has another value at some widths.
check: roundtrip
given:
  row: {evidence: "a.css:1", detector_re: 8px, closure_verb: swap-token}
  files:
    a.css: |
      a { gap: «8px→var(--gap)» }
cases:
  the literal did not follow the width:
    files:
      tokens.css: |
        :root { --gap: 8px }
        @media (max-width: 40em) { :root { --gap: 4px } }
    gives: PASS-flagged conditional
  another token does:
    files:
      tokens.css: |
        :root { --gap: 8px; --wide: 8px }
        @media (max-width: 40em) { :root { --wide: 4px } }
    gives: PASS
