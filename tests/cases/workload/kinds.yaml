name: what is stated blocks and what is guessed is flagged
check: workload
given:
  message: "refactor: a"
  files:
    fare.py: |
      def fare(age):
          return 320
    tests/test_fare.py: |
      from fare import fare


      def test_adult():
          assert fare(40) == 320
  edits:
    - [fare.py, "320", "330"]
    - [tests/test_fare.py, "320", "330"]
cases:
  "turns `320` into `330`, and turns `320` into `330`, under gate-workload: Behaviour-Preserving-Restructure":
    message: |-
      a

      gate-workload: Behaviour-Preserving-Restructure
    gives: FAIL expectation
  "turns `320` into `330`, and turns `320` into `330`, under refactor: a":
    gives: PASS-flagged expectation
  "turns `320` into `330`, and turns `320` into `330`, under perf(fares): a":
    message: "perf(fares): a"
    gives: PASS-flagged expectation
  "turns `320` into `330`, and turns `320` into `330`, under Style: a":
    message: "Style: a"
    gives: PASS-flagged expectation
  "turns `320` into `330`, and turns `320` into `330`, under fix: a":
    message: "fix: a"
    gives: N/A
  turns `320` into `330`, and turns `320` into `330`, under Refactor the fares:
    message: Refactor the fares
    gives: N/A
  "turns `320` into `330`, and turns `320` into `330`, under refactor!: a":
    message: "refactor!: a"
    gives: N/A
  "turns `320` into `330`, and turns `320` into `330`, under BREAKING CHANGE: dearer":
    message: |-
      refactor: a

      BREAKING CHANGE: dearer
    gives: N/A
  "turns `320` into `330`, and turns `320` into `330`, under Gate-Workload: wp.interface-migration":
    message: |-
      refactor: a

      Gate-Workload: wp.interface-migration
    gives: PASS
  turns `320` into `330`, and turns `320` into `330`, in a strict run:
    strict: true
    gives: FAIL expectation
  "turns `320` into `330`, and turns `320` into `330`, under Gate-Waive: workload: agreed":
    message: |-
      a

      Gate-Workload: wp.perf-under-invariant
      Gate-Waive: workload: agreed
    gives: PASS-flagged expectation; PASS-flagged unmeasured
---
name: a name that is no workload is not run
check: workload
cases:
  "adds a.md with `a`, under Gate-Workload: wp.bugfix":
    message: |
      Change

      Gate-Workload: wp.bugfix
    files: {«→a.md»: a}
    gives: NOT RUN unknown
  "adds a.md with `a`, under Gate-Workload:":
    message: |
      Change

      Gate-Workload: 
    files: {«→a.md»: a}
    gives: NOT RUN unknown
---
name: the policy of base may enforce or guess more
check: workload
given:
  message: a
  files:
    fare.py: |
      def fare(age):
          return 320
    tests/test_fare.py: |
      from fare import fare


      def test_adult():
          assert fare(40) == 320
  edits:
    - [fare.py, "320", "330"]
    - [tests/test_fare.py, "320", "330"]
cases:
  "turns `320` into `330`, and turns `320` into `330`, under fix!: a":
    message: "fix!: a"
    files: {.gate.yaml: "workloads: {enforce: {Fix: wp.issue-to-patch}}"}
    gives: FAIL untested
  "turns `320` into `330`, and turns `320` into `330`, under fix: a":
    message: "fix: a"
    files: {.gate.yaml: "workloads: {guess: {fix: wp.issue-to-patch}}"}
    gives: PASS-flagged untested
  "turns `320` into `330`, and turns `320` into `330`, under style: a":
    message: "style: a"
    files: {.gate.yaml: "workloads: {guess: {style: none}}"}
    gives: N/A
  deletes .gate.yaml:
    files: {.gate.yaml: "workloads: {always: wp.env-remediation}"}
    delete: [.gate.yaml]
    gives: FAIL file; FAIL file
  turns `320` into `330`, and turns `320` into `330`, under a:
    files: {.gate.yaml: "workloads: {always: wp.env}"}
    gives: "ERROR .gate.yaml:1: workloads: `wp.env` is not a workload; the nearest is `wp.env-remediation`"
---
name: holding commits to less loosens the policy
check: ratchet
given:
  message: a
  files:
    fare.py: |
      def fare(age):
          return 320
cases:
  "turns `always: wp.issue-to-patch` into `enforce: {fix: wp.issue-to-patch}`":
    files: {.gate.yaml: "workloads: {«always: wp.issue-to-patch→enforce: {fix: wp.issue-to-patch}»}"}
    gives: FAIL policy
  "turns `enforce: {fix: wp.issue-to-patch}` into `always: wp.issue-to-patch`":
    files: {.gate.yaml: "workloads: {«enforce: {fix: wp.issue-to-patch}→always: wp.issue-to-patch»}"}
    gives: PASS
  turns `enforce` into `guess`:
    files: {.gate.yaml: "workloads: {«enforce→guess»: {fix: wp.issue-to-patch}}"}
    gives: FAIL policy
  turns `guess` into `enforce`:
    files: {.gate.yaml: "workloads: {«guess→enforce»: {fix: wp.issue-to-patch}}"}
    gives: PASS
  "drops `workloads: {guess: {fix: wp.issue-to-patch}}`":
    files: {.gate.yaml: "«workloads: {guess: {fix: wp.issue-to-patch}}→»"}
    gives: FAIL policy
  "adds `workloads: {guess: {fix: wp.issue-to-patch}}`":
    files: {.gate.yaml: "«→workloads: {guess: {fix: wp.issue-to-patch}}»"}
    gives: PASS
  "adds `workloads: {guess: {style: none}}`":
    files: {.gate.yaml: "«→workloads: {guess: {style: none}}»"}
    gives: FAIL policy
  "adds `max_files: 10`":
    files: {.gate.yaml: "«→max_files: 10»"}
    gives: PASS
  "adds `paths: {build: [fare.py]}`":
    files: {.gate.yaml: "«→paths: {build: [fare.py]}»"}
    gives: FAIL policy
  "adds `paths: {document: ['*.py']}`":
    files: {.gate.yaml: "«→paths: {document: ['*.py']}»"}
    gives: FAIL policy
  "drops `workloads: {guess: {style: none}}`":
    files: {.gate.yaml: "«workloads: {guess: {style: none}}→»"}
    gives: PASS
  turns `10` into `11`:
    files: {.gate.yaml: "max_files: «10→11»"}
    gives: FAIL policy
  "drops `max_files: 10`":
    files: {.gate.yaml: "«max_files: 10→»"}
    gives: FAIL policy
  turns `11` into `10`:
    files: {.gate.yaml: "max_files: «11→10»"}
    gives: PASS
  "drops `paths: {build: [fare.py]}`":
    files: {.gate.yaml: "«paths: {build: [fare.py]}→»"}
    gives: PASS
  "drops `paths: {document: ['*.py']}`":
    files: {.gate.yaml: "«paths: {document: ['*.py']}→»"}
    gives: PASS
---
name: a measurement has two numbers
check: workload
given:
  files:
    fare.py: |
      def fare(age):
          return 320
  edits: [[fare.py, age, years]]
cases:
  "turns `age` into `years`, under Gate-Measured: baseline 410 ns, result 95 ns":
    message: |-
      a

      Gate-Workload: wp.perf-under-invariant
      Gate-Measured: baseline 410 ns, result 95 ns
    gives: PASS
  "turns `age` into `years`, under Gate-Measured: Baseline: 1,200ms; Result: 0.9s (p50)":
    message: |-
      a

      Gate-Workload: wp.perf-under-invariant
      Gate-Measured: Baseline: 1,200ms; Result: 0.9s (p50)
    gives: PASS
  "turns `age` into `years`, under Gate-Measured:":
    message: |-
      a

      Gate-Workload: wp.perf-under-invariant
      Gate-Measured: 
    gives: FAIL unmeasured
  "turns `age` into `years`, under Gate-Measured: much faster":
    message: |-
      a

      Gate-Workload: wp.perf-under-invariant
      Gate-Measured: much faster
    gives: FAIL unmeasured
  "turns `age` into `years`, under Gate-Measured: baseline X, result Y":
    message: |-
      a

      Gate-Workload: wp.perf-under-invariant
      Gate-Measured: baseline X, result Y
    gives: FAIL unmeasured
  "turns `age` into `years`, under Gate-Measured: baseline 410 ns":
    message: |-
      a

      Gate-Workload: wp.perf-under-invariant
      Gate-Measured: baseline 410 ns
    gives: FAIL unmeasured
  "turns `age` into `years`, under Gate-Measured: baseline slow, result 95 ns":
    message: |-
      a

      Gate-Workload: wp.perf-under-invariant
      Gate-Measured: baseline slow, result 95 ns
    gives: FAIL unmeasured
---
name: a sweep claims rows and may be too large
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.mechanical-sweep
  files:
    fare.py: |
      def fare(age):
          return 320
cases:
  changes nothing:
    gives: PASS
  turns `320` into `ADULT`, as workload sees it:
    files:
      tests/test_fare.py: |
        from fare import fare


        def test_adult():
            assert fare(40) == 320
    edits: [[fare.py, "320", ADULT]]
    gives: FAIL no-rows
---
name: a sweep claims rows and may be too large
check: claim
given:
  message: |
    Change

    Gate-Workload: wp.mechanical-sweep
  row: {evidence: "[fare.py:2]"}
  files:
    .gate.yaml: "max_files: 1"
    fare.py: |
      def fare(age):
          return 320
    tests/test_fare.py: |
      from fare import fare


      def test_adult():
          assert fare(40) == 320
  edits: [[fare.py, "320", ADULT]]
cases:
  turns `320` into `ADULT`, as workload sees it, beside .gate.yaml:
    check: workload
    gives: PASS
  turns `320` into `ADULT`, as claim sees it:
    gives: PASS
  adds b.py with `b`:
    files: {«→b.py»: b}
    gives: PASS; PASS-flagged oversized
---
name: some workloads touch only some files
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.env-remediation
cases:
  "adds web/package.json, under Gate-Workload: wp.env-remediation":
    files:
      «→web/package.json»: "\n"
    gives: PASS
  "adds uv.lock, under Gate-Workload: wp.env-remediation":
    files:
      «→uv.lock»: "\n"
    gives: PASS
  "adds requirements-dev.txt, under Gate-Workload: wp.env-remediation":
    files:
      «→requirements-dev.txt»: "\n"
    gives: PASS
  "adds Dockerfile, under Gate-Workload: wp.env-remediation":
    files:
      «→Dockerfile»: "\n"
    gives: PASS
  "adds .github/workflows/a.yml, under Gate-Workload: wp.env-remediation":
    files:
      «→.github/workflows/a.yml»: "\n"
    gives: PASS
  "adds tsconfig.json, under Gate-Workload: wp.env-remediation":
    files:
      «→tsconfig.json»: "\n"
    gives: PASS
  "adds vendor/a/b.go, under Gate-Workload: wp.env-remediation":
    files:
      «→vendor/a/b.go»: "\n"
    gives: PASS
  "adds a_test.go, under Gate-Workload: wp.env-remediation":
    files:
      «→a_test.go»: "\n"
    gives: FAIL file
  "adds tests/fixtures/package.json, under Gate-Workload: wp.env-remediation":
    files:
      «→tests/fixtures/package.json»: "\n"
    gives: FAIL file
  "adds testdata/a.md, under Gate-Workload: wp.env-remediation":
    files:
      «→testdata/a.md»: "\n"
    gives: FAIL file
  "adds tests/out.txt, under Gate-Workload: wp.env-remediation":
    files:
      «→tests/out.txt»: "\n"
    gives: FAIL file
  "adds __snapshots__/a.snap, under Gate-Workload: wp.env-remediation":
    files:
      «→__snapshots__/a.snap»: "\n"
    gives: FAIL file
  "adds a.feature, under Gate-Workload: wp.env-remediation":
    files:
      «→a.feature»: "\n"
    gives: FAIL file
  "adds README.md, under Gate-Workload: wp.env-remediation":
    files:
      «→README.md»: "\n"
    gives: FAIL file
  "adds docs/a.rst, under Gate-Workload: wp.env-remediation":
    files:
      «→docs/a.rst»: "\n"
    gives: FAIL file
  "adds docs/img/a.png, under Gate-Workload: wp.env-remediation":
    files:
      «→docs/img/a.png»: "\n"
    gives: FAIL file
  "adds notes.txt, under Gate-Workload: wp.env-remediation":
    files:
      «→notes.txt»: "\n"
    gives: FAIL file
  "adds LICENSE, under Gate-Workload: wp.env-remediation":
    files:
      «→LICENSE»: "\n"
    gives: FAIL file
  "adds src/a.ts, under Gate-Workload: wp.env-remediation":
    files:
      «→src/a.ts»: "\n"
    gives: FAIL file
  "adds docs/conf.py, under Gate-Workload: wp.env-remediation":
    files:
      «→docs/conf.py»: "\n"
    gives: FAIL file
  "adds src/logo.png, under Gate-Workload: wp.env-remediation":
    files:
      «→src/logo.png»: "\n"
    gives: FAIL file
  "adds config/app.yaml, under Gate-Workload: wp.env-remediation":
    files:
      «→config/app.yaml»: "\n"
    gives: FAIL file
  "adds src/app.config.ts, under Gate-Workload: wp.env-remediation":
    files:
      «→src/app.config.ts»: "\n"
    gives: FAIL file
  "adds build/a.py, under Gate-Workload: wp.env-remediation":
    files:
      «→build/a.py»: "\n"
    gives: FAIL file
  "adds src/build.rs, under Gate-Workload: wp.env-remediation":
    files:
      «→src/build.rs»: "\n"
    gives: FAIL file
  "adds src/org/gradle/A.java, under Gate-Workload: wp.env-remediation":
    files:
      «→src/org/gradle/A.java»: "\n"
    gives: FAIL file
  "adds web/package.json, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→web/package.json»: "\n"
    gives: FAIL file
  "adds uv.lock, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→uv.lock»: "\n"
    gives: FAIL file
  "adds requirements-dev.txt, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→requirements-dev.txt»: "\n"
    gives: FAIL file
  "adds Dockerfile, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→Dockerfile»: "\n"
    gives: FAIL file
  "adds .github/workflows/a.yml, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→.github/workflows/a.yml»: "\n"
    gives: FAIL file
  "adds tsconfig.json, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→tsconfig.json»: "\n"
    gives: FAIL file
  "adds vendor/a/b.go, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→vendor/a/b.go»: "\n"
    gives: FAIL file
  "adds a_test.go, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→a_test.go»: "\n"
    gives: PASS
  "adds tests/fixtures/package.json, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→tests/fixtures/package.json»: "\n"
    gives: PASS
  "adds testdata/a.md, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→testdata/a.md»: "\n"
    gives: PASS
  "adds tests/out.txt, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→tests/out.txt»: "\n"
    gives: PASS
  "adds __snapshots__/a.snap, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→__snapshots__/a.snap»: "\n"
    gives: PASS
  "adds a.feature, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→a.feature»: "\n"
    gives: PASS
  "adds README.md, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→README.md»: "\n"
    gives: FAIL file
  "adds docs/a.rst, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→docs/a.rst»: "\n"
    gives: FAIL file
  "adds docs/img/a.png, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→docs/img/a.png»: "\n"
    gives: FAIL file
  "adds notes.txt, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→notes.txt»: "\n"
    gives: FAIL file
  "adds LICENSE, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→LICENSE»: "\n"
    gives: FAIL file
  "adds src/a.ts, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→src/a.ts»: "\n"
    gives: FAIL file
  "adds docs/conf.py, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→docs/conf.py»: "\n"
    gives: FAIL file
  "adds src/logo.png, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→src/logo.png»: "\n"
    gives: FAIL file
  "adds config/app.yaml, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→config/app.yaml»: "\n"
    gives: FAIL file
  "adds src/app.config.ts, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→src/app.config.ts»: "\n"
    gives: FAIL file
  "adds build/a.py, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→build/a.py»: "\n"
    gives: FAIL file
  "adds src/build.rs, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→src/build.rs»: "\n"
    gives: FAIL file
  "adds src/org/gradle/A.java, under Gate-Workload: wp.oracle-construction":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      «→src/org/gradle/A.java»: "\n"
    gives: FAIL file
  "adds web/package.json, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→web/package.json»: "\n"
    gives: FAIL file
  "adds uv.lock, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→uv.lock»: "\n"
    gives: FAIL file
  "adds requirements-dev.txt, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→requirements-dev.txt»: "\n"
    gives: FAIL file
  "adds Dockerfile, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→Dockerfile»: "\n"
    gives: FAIL file
  "adds .github/workflows/a.yml, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→.github/workflows/a.yml»: "\n"
    gives: FAIL file
  "adds tsconfig.json, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→tsconfig.json»: "\n"
    gives: FAIL file
  "adds vendor/a/b.go, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→vendor/a/b.go»: "\n"
    gives: FAIL file
  "adds a_test.go, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→a_test.go»: "\n"
    gives: FAIL file
  "adds tests/fixtures/package.json, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→tests/fixtures/package.json»: "\n"
    gives: FAIL file
  "adds testdata/a.md, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→testdata/a.md»: "\n"
    gives: FAIL file
  "adds tests/out.txt, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→tests/out.txt»: "\n"
    gives: FAIL file
  "adds __snapshots__/a.snap, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→__snapshots__/a.snap»: "\n"
    gives: FAIL file
  "adds a.feature, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→a.feature»: "\n"
    gives: FAIL file
  "adds README.md, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→README.md»: "\n"
    gives: PASS
  "adds docs/a.rst, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→docs/a.rst»: "\n"
    gives: PASS
  "adds docs/img/a.png, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→docs/img/a.png»: "\n"
    gives: PASS
  "adds notes.txt, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→notes.txt»: "\n"
    gives: PASS
  "adds LICENSE, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→LICENSE»: "\n"
    gives: PASS
  "adds src/a.ts, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→src/a.ts»: "\n"
    gives: FAIL file
  "adds docs/conf.py, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→docs/conf.py»: "\n"
    gives: FAIL file
  "adds src/logo.png, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→src/logo.png»: "\n"
    gives: FAIL file
  "adds config/app.yaml, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→config/app.yaml»: "\n"
    gives: FAIL file
  "adds src/app.config.ts, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→src/app.config.ts»: "\n"
    gives: FAIL file
  "adds build/a.py, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→build/a.py»: "\n"
    gives: FAIL file
  "adds src/build.rs, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→src/build.rs»: "\n"
    gives: FAIL file
  "adds src/org/gradle/A.java, under Gate-Workload: wp.comprehension-report":
    message: |
      Change

      Gate-Workload: wp.comprehension-report
    files:
      «→src/org/gradle/A.java»: "\n"
    gives: FAIL file
---
name: some workloads touch only some files
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.env-remediation
cases:
  "deletes fare.py, and adds tests/fare.py with `def fare(age): return 320`":
    message: |
      Change

      Gate-Workload: wp.oracle-construction
    files:
      fare.py: |
        def fare(age):
            return 320
      «→tests/fare.py»: |
        def fare(age):
            return 320
    delete: [fare.py]
    gives: FAIL file
  adds tools/a.sh with `a`:
    files:
      .gate.yaml: "paths: {build: [tools]}"
      «→tools/a.sh»: a
    gives: PASS
  adds src/build.rs, beside .gate.yaml:
    files:
      .gate.yaml: "paths: {build: [src/build.rs]}"
      «→src/build.rs»: ""
    gives: PASS
  adds shop/setup.py with `a`:
    files:
      shop/__init__.py: ""
      «→shop/setup.py»: a
    gives: FAIL file
  adds src/a/build.rs:
    files:
      src/a/Cargo.toml: ""
      «→src/a/build.rs»: ""
    gives: PASS
---
name: Rust's inline tests are tests
check: workload
given:
  message: |
    Change

    Gate-Workload: wp.oracle-construction
  files:
    src/lib.rs: |
      fn f() -> u8 { 1 }
cases:
  "adds `#[cfg(test)] mod tests { #[test] fn one() { assert_eq!(super::f(), 1)…`":
    append:
      src/lib.rs: |

        #[cfg(test)]
        mod tests {
            #[test]
            fn one() {
                assert_eq!(super::f(), 1);
            }
        }
    gives: PASS
  "turns `fn f() -> u8 { 1 }` into `fn f() -> u8 { 2 - 1 } #[cfg(test)] mod tes…`, under Gate-Workload: wp.oracle-construction":
    files:
      src/lib.rs: |
        «fn f() -> u8 { 1 }→fn f() -> u8 { 2 - 1 }

        #[cfg(test)]
        mod tests {
            #[test]
            fn one() {
                assert_eq!(super::f(), 1);
            }
        }»
    gives: FAIL file
  "turns `fn f() -> u8 { 1 }` into `fn f() -> u8 { 2 - 1 } #[cfg(test)] mod tes…`, under Gate-Workload: wp.issue-to-patch":
    message: |-
      a

      Gate-Workload: wp.issue-to-patch
    files:
      src/lib.rs: |
        «fn f() -> u8 { 1 }→fn f() -> u8 { 2 - 1 }

        #[cfg(test)]
        mod tests {
            #[test]
            fn one() {
                assert_eq!(super::f(), 1);
            }
        }»
    gives: PASS
