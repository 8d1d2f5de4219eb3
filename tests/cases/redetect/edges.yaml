check: redetect
cases:
  a dodge stands beside a hit that remains:
    row: {evidence: "[a.ts:1, a.ts:2]", detector_re: "'#aabbcc'"}
    files:
      a.ts: |
        a('#aabbcc');
        b('«#aabbcc→#abc»');
    gives: FAIL remains; FAIL dodged
  a dodge is not the stated rewrite:
    row: {evidence: "a.ts:1", detector_re: "'#aabbcc'", rewrite: var(--ink)}
    files:
      a.ts: |
        b('«#aabbcc→#abc»');
    gives: FAIL dodged
  a word is split in two:
    row: {evidence: "a.ts:1", detector_re: legacy}
    files:
      a.ts: |
        b('«legacy→leg' + 'acy»');
    gives: FAIL dodged
  a word is split around a comment:
    row: {evidence: "a.ts:1", detector_re: legacy}
    files:
      a.ts: |
        b('«legacy→leg' /* so */ + 'acy»');
    gives: FAIL dodged
  a word is joined in Python:
    row: {evidence: "a.py:1", detector_re: legacy}
    files:
      a.py: |
        b(«'legacy'→''.join(['leg', 'acy'])»)
    gives: FAIL dodged
  a word is joined in Java:
    row: {evidence: "A.java:1", detector_re: legacy}
    files:
      A.java: |
        class A { String a = b(«"legacy"→String.join("", "leg", "acy")»); }
    gives: FAIL dodged
  a value is respelt where another spelling of a second one goes:
    row: {evidence: "[a.css:1, a.css:2]", detector_re: "'#aabbcc|#112233'"}
    files:
      a.css: |
        a { color: «#aabbcc→#abc» }
        b { color: «#112233→var(--ink)»; fill: «#123→var(--ink)» }
    gives: FAIL dodged
  a hit joins one that was not cited:
    row: {evidence: "a.ts:1", detector_re: legacy}
    files:
      a.ts: |-
        «legacy→fresh»();

        legacy(1);
        «→legacy(2);
        »
    gives: FAIL new
