name: a citation is read in any usual spelling
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.comprehension-report
  files:
    Makefile: |
      a:
    app/(shop)/[id]/page.tsx: |
      a
    fare.py: |
      def fare(age):
          return 320
    my notes/Île.py: |
      a
    pkg/__init__.py: |
      a
cases:
  adds docs/a.md with `At fare.py:1.`:
    files: {«→docs/a.md»: "At fare.py:1."}
    gives: PASS
  adds docs/a.md with `At fare.py:0.`:
    files: {«→docs/a.md»: "At fare.py:0."}
    gives: FAIL citation
  adds docs/a.md with `At fare.py:3.`:
    files: {«→docs/a.md»: "At fare.py:3."}
    gives: FAIL citation
  adds docs/a.md with `At fare.py:99999999999999999999999.`:
    files: {«→docs/a.md»: "At fare.py:99999999999999999999999."}
    gives: FAIL citation
  adds docs/a.md with `(`./fare.py:1-1`)`:
    files: {«→docs/a.md»: "(`./fare.py:1-1`)"}
    gives: PASS
  adds docs/a.md with `(`./fare.py:1-0`)`:
    files: {«→docs/a.md»: "(`./fare.py:1-0`)"}
    gives: FAIL citation
  adds docs/a.md with `(`./fare.py:1-3`)`:
    files: {«→docs/a.md»: "(`./fare.py:1-3`)"}
    gives: FAIL citation
  adds docs/a.md with `(`./fare.py:1-99999999999999999999999`)`:
    files: {«→docs/a.md»: "(`./fare.py:1-99999999999999999999999`)"}
    gives: FAIL citation
  adds docs/a.md with `see:fare.py:1:80`:
    files: {«→docs/a.md»: "see:fare.py:1:80"}
    gives: PASS
  adds docs/a.md with `see:fare.py:0:80`:
    files: {«→docs/a.md»: "see:fare.py:0:80"}
    gives: FAIL citation
  adds docs/a.md with `see:fare.py:3:80`:
    files: {«→docs/a.md»: "see:fare.py:3:80"}
    gives: FAIL citation
  adds docs/a.md with `see:fare.py:99999999999999999999999:80`:
    files: {«→docs/a.md»: "see:fare.py:99999999999999999999999:80"}
    gives: FAIL citation
  adds docs/a.md with `**fare.py:1,1**`:
    files: {«→docs/a.md»: "**fare.py:1,1**"}
    gives: PASS
  adds docs/a.md with `**fare.py:1,0**`:
    files: {«→docs/a.md»: "**fare.py:1,0**"}
    gives: FAIL citation
  adds docs/a.md with `**fare.py:1,3**`:
    files: {«→docs/a.md»: "**fare.py:1,3**"}
    gives: FAIL citation
  adds docs/a.md with `**fare.py:1,99999999999999999999999**`:
    files: {«→docs/a.md»: "**fare.py:1,99999999999999999999999**"}
    gives: FAIL citation
  adds docs/a.md with `_fare.py:1 and_`:
    files: {«→docs/a.md»: "_fare.py:1 and_"}
    gives: PASS
  adds docs/a.md with `_fare.py:0 and_`:
    files: {«→docs/a.md»: "_fare.py:0 and_"}
    gives: FAIL citation
  adds docs/a.md with `_fare.py:3 and_`:
    files: {«→docs/a.md»: "_fare.py:3 and_"}
    gives: FAIL citation
  adds docs/a.md with `_fare.py:99999999999999999999999 and_`:
    files: {«→docs/a.md»: "_fare.py:99999999999999999999999 and_"}
    gives: FAIL citation
  adds docs/a.md with `[the fare](../fare.py#L1-L1)`:
    files: {«→docs/a.md»: "[the fare](../fare.py#L1-L1)"}
    gives: PASS
  adds docs/a.md with `[the fare](../fare.py#L1-L0)`:
    files: {«→docs/a.md»: "[the fare](../fare.py#L1-L0)"}
    gives: FAIL citation
  adds docs/a.md with `[the fare](../fare.py#L1-L3)`:
    files: {«→docs/a.md»: "[the fare](../fare.py#L1-L3)"}
    gives: FAIL citation
  adds docs/a.md with `[the fare](../fare.py#L1-L99999999999999999999999)`:
    files: {«→docs/a.md»: "[the fare](../fare.py#L1-L99999999999999999999999)"}
    gives: FAIL citation
  adds docs/a.md with `[fare.py:L1](x)`:
    files: {«→docs/a.md»: "[fare.py:L1](x)"}
    gives: PASS
  adds docs/a.md with `[fare.py:L0](x)`:
    files: {«→docs/a.md»: "[fare.py:L0](x)"}
    gives: FAIL citation
  adds docs/a.md with `[fare.py:L3](x)`:
    files: {«→docs/a.md»: "[fare.py:L3](x)"}
    gives: FAIL citation
  adds docs/a.md with `[fare.py:L99999999999999999999999](x)`:
    files: {«→docs/a.md»: "[fare.py:L99999999999999999999999](x)"}
    gives: FAIL citation
  adds docs/a.md with `| app/(shop)/[id]/page.tsx:1 |`:
    files: {«→docs/a.md»: "| app/(shop)/[id]/page.tsx:1 |"}
    gives: PASS
  adds docs/a.md with `| app/(shop)/[id]/page.tsx:0 |`:
    files: {«→docs/a.md»: "| app/(shop)/[id]/page.tsx:0 |"}
    gives: FAIL citation
  adds docs/a.md with `| app/(shop)/[id]/page.tsx:3 |`:
    files: {«→docs/a.md»: "| app/(shop)/[id]/page.tsx:3 |"}
    gives: FAIL citation
  adds docs/a.md with `| app/(shop)/[id]/page.tsx:99999999999999999999999 |`:
    files: {«→docs/a.md»: "| app/(shop)/[id]/page.tsx:99999999999999999999999 |"}
    gives: FAIL citation
  adds docs/a.md with `(page.tsx:1)`:
    files: {«→docs/a.md»: "(page.tsx:1)"}
    gives: PASS
  adds docs/a.md with `(page.tsx:0)`:
    files: {«→docs/a.md»: "(page.tsx:0)"}
    gives: FAIL citation
  adds docs/a.md with `(page.tsx:3)`:
    files: {«→docs/a.md»: "(page.tsx:3)"}
    gives: FAIL citation
  adds docs/a.md with `(page.tsx:99999999999999999999999)`:
    files: {«→docs/a.md»: "(page.tsx:99999999999999999999999)"}
    gives: FAIL citation
  adds docs/a.md with ``my notes/Île.py:1``:
    files: {«→docs/a.md»: "`my notes/Île.py:1`"}
    gives: PASS
  adds docs/a.md with ``my notes/Île.py:0``:
    files: {«→docs/a.md»: "`my notes/Île.py:0`"}
    gives: FAIL citation
  adds docs/a.md with ``my notes/Île.py:3``:
    files: {«→docs/a.md»: "`my notes/Île.py:3`"}
    gives: FAIL citation
  adds docs/a.md with ``my notes/Île.py:99999999999999999999999``:
    files: {«→docs/a.md»: "`my notes/Île.py:99999999999999999999999`"}
    gives: FAIL citation
  adds docs/a.md with `Makefile:1`:
    files: {«→docs/a.md»: "Makefile:1"}
    gives: PASS
  adds docs/a.md with `Makefile:0`:
    files: {«→docs/a.md»: "Makefile:0"}
    gives: FAIL citation
  adds docs/a.md with `Makefile:3`:
    files: {«→docs/a.md»: "Makefile:3"}
    gives: FAIL citation
  adds docs/a.md with `Makefile:99999999999999999999999`:
    files: {«→docs/a.md»: "Makefile:99999999999999999999999"}
    gives: FAIL citation
  adds docs/a.md with `pkg\__init__.py:1`:
    files: {«→docs/a.md»: 'pkg\__init__.py:1'}
    gives: PASS
  adds docs/a.md with `pkg\__init__.py:0`:
    files: {«→docs/a.md»: 'pkg\__init__.py:0'}
    gives: FAIL citation
  adds docs/a.md with `pkg\__init__.py:3`:
    files: {«→docs/a.md»: 'pkg\__init__.py:3'}
    gives: FAIL citation
  adds docs/a.md with `pkg\__init__.py:99999999999999999999999`:
    files: {«→docs/a.md»: 'pkg\__init__.py:99999999999999999999999'}
    gives: FAIL citation
  adds docs/a.md with ``__init__.py:1``:
    files: {«→docs/a.md»: "`__init__.py:1`"}
    gives: PASS
  adds docs/a.md with ``__init__.py:0``:
    files: {«→docs/a.md»: "`__init__.py:0`"}
    gives: FAIL citation
  adds docs/a.md with ``__init__.py:3``:
    files: {«→docs/a.md»: "`__init__.py:3`"}
    gives: FAIL citation
  adds docs/a.md with ``__init__.py:99999999999999999999999``:
    files: {«→docs/a.md»: "`__init__.py:99999999999999999999999`"}
    gives: FAIL citation
  adds docs/a.md with ``fare.py`:1`:
    files: {«→docs/a.md»: "`fare.py`:1"}
    gives: PASS
  adds docs/a.md with ``fare.py`:0`:
    files: {«→docs/a.md»: "`fare.py`:0"}
    gives: FAIL citation
  adds docs/a.md with ``fare.py`:3`:
    files: {«→docs/a.md»: "`fare.py`:3"}
    gives: FAIL citation
  adds docs/a.md with ``fare.py`:99999999999999999999999`:
    files: {«→docs/a.md»: "`fare.py`:99999999999999999999999"}
    gives: FAIL citation
  adds docs/a.md with `요금은 fare.py:1에 있다`:
    files: {«→docs/a.md»: "요금은 fare.py:1에 있다"}
    gives: PASS
  adds docs/a.md with `요금은 fare.py:0에 있다`:
    files: {«→docs/a.md»: "요금은 fare.py:0에 있다"}
    gives: FAIL citation
  adds docs/a.md with `요금은 fare.py:3에 있다`:
    files: {«→docs/a.md»: "요금은 fare.py:3에 있다"}
    gives: FAIL citation
  adds docs/a.md with `요금은 fare.py:99999999999999999999999에 있다`:
    files: {«→docs/a.md»: "요금은 fare.py:99999999999999999999999에 있다"}
    gives: FAIL citation
  adds docs/a.md with `见fare.py:1。`:
    files: {«→docs/a.md»: "见fare.py:1。"}
    gives: PASS
  adds docs/a.md with `见fare.py:0。`:
    files: {«→docs/a.md»: "见fare.py:0。"}
    gives: FAIL citation
  adds docs/a.md with `见fare.py:3。`:
    files: {«→docs/a.md»: "见fare.py:3。"}
    gives: FAIL citation
  adds docs/a.md with `见fare.py:99999999999999999999999。`:
    files: {«→docs/a.md»: "见fare.py:99999999999999999999999。"}
    gives: FAIL citation
  adds docs/a.md with ```` fare.py:1 ````:
    files:
      «→docs/a.md»: |-
        ```
        fare.py:1
        ```
    gives: PASS
  adds docs/a.md with ```` fare.py:0 ````:
    files:
      «→docs/a.md»: |-
        ```
        fare.py:0
        ```
    gives: FAIL citation
  adds docs/a.md with ```` fare.py:3 ````:
    files:
      «→docs/a.md»: |-
        ```
        fare.py:3
        ```
    gives: FAIL citation
  adds docs/a.md with ```` fare.py:99999999999999999999999 ````:
    files:
      «→docs/a.md»: |-
        ```
        fare.py:99999999999999999999999
        ```
    gives: FAIL citation
  adds docs/a.md with `fares.py:1`:
    files: {«→docs/a.md»: "fares.py:1"}
    gives: FAIL citation
  adds docs/a.md with `src/fare.py:1`:
    files: {«→docs/a.md»: "src/fare.py:1"}
    gives: FAIL citation
  adds docs/a.md with `../../fare.py:1`:
    files: {«→docs/a.md»: "../../fare.py:1"}
    gives: FAIL citation
  adds docs/a.md with `/etc/a.yaml:1`:
    files: {«→docs/a.md»: "/etc/a.yaml:1"}
    gives: FAIL citation
  adds docs/a.md with `pkg/a.pyx:1`:
    files: {«→docs/a.md»: "pkg/a.pyx:1"}
    gives: FAIL citation
---
name: other colons cite nothing
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.comprehension-report
  files:
    Makefile: |
      a:
    app/(shop)/[id]/page.tsx: |
      a
    fare.py: |
      def fare(age):
          return 320
    my notes/Île.py: |
      a
    pkg/__init__.py: |
      a
cases:
  adds docs/a.md with `At 10:30, localhost:3000, example.com:443, 10.0.0.1:80, htt…`:
    files:
      «→docs/a.md»: At 10:30, localhost:3000, example.com:443, 10.0.0.1:80, https://a.example/b.js:9, python:3.12, ghcr.io/a/b:7, 16:9, fare.py::test, node_modules/a/b.js:9, Node.js:20.1, Node.js:20
    gives: PASS
---
name: quoted output and old citations are only flagged
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.comprehension-report
  files:
    Makefile: |
      a:
    app/(shop)/[id]/page.tsx: |
      a
    fare.py: |
      def fare(age):
          return 320
    my notes/Île.py: |
      a
    pkg/__init__.py: |
      a
cases:
  "adds docs/a.md with ```` gone.py:9: error ````":
    files:
      «→docs/a.md»: |
        ```
        gone.py:9: error
        ```
    gives: PASS-flagged citation
  adds `More.`:
    files:
      docs/a.md: |-
        fare.py:9
        «→More.
        »
    gives: PASS-flagged citation
---
name: nobody approves their own row
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.triage-and-route
  files:
    ai/align/ledger.md: |
      - id: A1
        evidence: [fare.py:2]
        assignee: Second.Engineer
        status: planned
    fare.py: |
      def fare(age):
          return 320
cases:
  "adds ai/align/halts/A1.md with `a`, and adds docs/a.md with `a`, under Gate-Workload: wp.triage-and-route":
    files:
      «→ai/align/halts/A1.md»: a
      «→docs/a.md»: a
    edits: [[ai/align/ledger.md, planned, routed]]
    gives: PASS
  "adds `approval: reviewer@2026-01-05`, under Gate-Workload: wp.triage-and-route":
    append:
      ai/align/ledger.md: |2
          approval: reviewer@2026-01-05
    gives: PASS
  "adds `approval: second-engineer@2026-01-05`, under Gate-Workload: wp.triage-and-route":
    append:
      ai/align/ledger.md: |2
          approval: second-engineer@2026-01-05
    gives: FAIL own-approval
  "turns `Second` into `Other`, and adds `approval: second-engineer@2026-01-05`, under Gate-Workload: wp.triage-and-route":
    edits:
      - [ai/align/ledger.md, Second, Other]
      - [ai/align/ledger.md, planned, "planned\n  approval: second-engineer@2026-01-05"]
    gives: FAIL own-approval
  "turns `status: planned` into `status: fixed approval: reviewer@2026-01-05`, under Gate-Workload: wp.triage-and-route":
    edits: [[ai/align/ledger.md, "status: planned", "status: fixed\n  approval: reviewer@2026-01-05"]]
    gives: FAIL own-approval
  "turns `320` into `330`, under Gate-Workload: wp.triage-and-route":
    edits: [[fare.py, "320", "330"]]
    gives: FAIL file
  "adds ai/align/halts/A1.md with `a`, and adds docs/a.md with `a`, under Gate-Workload: wp.change-adjudication":
    message: |
      Change

      Gate-Workload: wp.change-adjudication
    files:
      «→ai/align/halts/A1.md»: a
      «→docs/a.md»: a
    edits: [[ai/align/ledger.md, planned, routed]]
    gives: PASS
  "adds `approval: reviewer@2026-01-05`, under Gate-Workload: wp.change-adjudication":
    message: |
      Change

      Gate-Workload: wp.change-adjudication
    append:
      ai/align/ledger.md: |2
          approval: reviewer@2026-01-05
    gives: PASS
  "adds `approval: second-engineer@2026-01-05`, under Gate-Workload: wp.change-adjudication":
    message: |
      Change

      Gate-Workload: wp.change-adjudication
    append:
      ai/align/ledger.md: |2
          approval: second-engineer@2026-01-05
    gives: FAIL own-approval
  "turns `Second` into `Other`, and adds `approval: second-engineer@2026-01-05`, under Gate-Workload: wp.change-adjudication":
    message: |
      Change

      Gate-Workload: wp.change-adjudication
    edits:
      - [ai/align/ledger.md, Second, Other]
      - [ai/align/ledger.md, planned, "planned\n  approval: second-engineer@2026-01-05"]
    gives: FAIL own-approval
  "turns `status: planned` into `status: fixed approval: reviewer@2026-01-05`, under Gate-Workload: wp.change-adjudication":
    message: |
      Change

      Gate-Workload: wp.change-adjudication
    edits: [[ai/align/ledger.md, "status: planned", "status: fixed\n  approval: reviewer@2026-01-05"]]
    gives: FAIL own-approval
  "turns `320` into `330`, under Gate-Workload: wp.change-adjudication":
    message: |
      Change

      Gate-Workload: wp.change-adjudication
    edits: [[fare.py, "320", "330"]]
    gives: FAIL file
---
name: nobody approves their own row
check: workload
cases:
  "adds ai/align/ledger.md, under Gate-Workload: wp.triage-and-route":
    message: |
      Change

      Gate-Workload: wp.triage-and-route
    files:
      «→ai/align/ledger.md»: |
        - id: A1
          evidence: [fare.py:2]
          assignee: Second.Engineer
          status: planned
          approval: reviewer@2026-01-05
      fare.py: |
        def fare(age):
            return 320
    gives: FAIL own-approval
  "adds ai/align/ledger.md, under Gate-Workload: wp.change-adjudication":
    message: |
      Change

      Gate-Workload: wp.change-adjudication
    files:
      «→ai/align/ledger.md»: |
        - id: A1
          evidence: [fare.py:2]
          assignee: Second.Engineer
          status: planned
          approval: reviewer@2026-01-05
      fare.py: |
        def fare(age):
            return 320
    gives: FAIL own-approval
  turns `planned` into `routed`:
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      ai/align/ledger.md: |
        - id: A1
          evidence: [fare.py:2]
          assignee: Second.Engineer
          status: «planned→routed»
    gives: FAIL file
