check: claim
given:
  message: |
    Sweep

    Gate-Row: A1
  files:
    ai/align/ledger.md: |
      - id: A1
        oracle: 'STYLE.md:3 "Use tokens."'
        evidence: [a.css:1]
        detector_cmd: find-colours
        detector_scope: [src, lib]
        proof_class: VC
        al_class: AL-06
        status: planned
cases:
  the quote of the oracle is edited:
    edits: [[ai/align/ledger.md, Use tokens, Use]]
    gives: FAIL loosened
  the line of the oracle follows its document:
    edits: [[ai/align/ledger.md, "STYLE.md:3", "STYLE.md:9"]]
    gives: PASS
  a regex takes over from the command:
    edits: [[ai/align/ledger.md, "  status", "  detector_re: nothing\n  status"]]
    gives: FAIL loosened
  the scope of the detector shrinks:
    edits: [[ai/align/ledger.md, "src, lib", src]]
    gives: FAIL loosened
  the scope of the detector is only spaced anew:
    edits: [[ai/align/ledger.md, "src, lib", "src,lib"]]
    gives: PASS
  the proof class is lowered:
    edits: [[ai/align/ledger.md, VC, EQ]]
    gives: FAIL loosened
  a visible class becomes a plain one:
    edits: [[ai/align/ledger.md, AL-06, AL-05]]
    gives: FAIL loosened
  the status is misspelt:
    edits: [[ai/align/ledger.md, planned, fixd]]
    gives: NOT RUN status
  the row is called verified:
    edits: [[ai/align/ledger.md, planned, verified]]
    gives: PASS-flagged unverified
---
check: claim
cases:
  another row is made unreadable:
    files:
      ai/align/ledger.md: |-
        - id: A1
          notes: One.
        «→  notes: Two.
        »
    gives: NOT RUN unreadable
  a new fault joins an old one:
    files:
      ai/align/ledger.md: |-
        - id: nine

        - id: A1
        «→
        - id: ten
        »
    gives: NOT RUN unreadable
  an old fault stays:
    files:
      ai/align/ledger.md: |-
        - id: nine

        - id: A1
        «→  notes: One.
        »
    gives: PASS
  a class that a row had by default is lowered with its verb:
    files:
      ai/align/ledger.md: |
        - id: A1
          closure_verb: «add-gate→remove»
    gives: pending-review loosened
  a parked row is fixed, with notes of something else:
    files:
      ai/align/ledger.md: |
        - id: A1
          evidence: [a.css:1]
          notes: Later.
          owner: unparked-team
          status: «parked→fixed»
    gives: FAIL status
  a parked row is fixed, with the unpark on record:
    files:
      ai/align/ledger.md: |
        - id: A1
          evidence: [a.css:1]
          notes: Unparked in May.
          status: «parked→fixed»
    gives: PASS
---
check: claim
given:
  row: {evidence: "a.css:1", class: performance}
cases:
  a class that goes elsewhere:
    gives: FAIL routed
  its carve-out:
    row: {carve_out: small}
    gives: PASS
  a carve-out that the class does not have:
    row: {class: AL-04, carve_out: small}
    gives: FAIL routed
