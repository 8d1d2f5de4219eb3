check: rewrite
cases:
  a rewrite has no regex to take its matches from:
    row: {evidence: "a.css:1", rewrite: var(--ink)}
    files:
      a.css: |
        a { color: «#123→var(--ink)» }
    gives: NOT RUN no-regex
  a cited file is left alone:
    row: {evidence: "[a.css:1, b.css:1]", detector_re: "'#123'", rewrite: var(--ink)}
    files:
      a.css: |
        a { color: «#123→var(--ink)» }
      b.css: |
        b { color: #123 }
    gives: FAIL unapplied
