# The kinds of work, and the shape that the `workload` rung holds each to.
#
#   only     the kinds of file that may change: build, test, document, ledger.
#   demands  rows             the change claims ledger rows
#            same-behaviour   no expected value or snapshot changes
#            measurement      a `Gate-Measured` trailer
#            new-test         a source change comes with a new or stronger test
#            parallel-change  a public name outlives the arrival of its successor, and all its uses
#            citations        each `path:line` resolves
#            second-person    nobody approves their own row

workloads:
  - id: wp.mechanical-sweep
    name: mechanical sweep
    about: One rewrite, applied at many sites, none of which needs a judgement of its own.
    shape: It claims ledger rows.
    demands: [rows]
  - id: wp.behavior-preserving-restructure
    name: behaviour-preserving restructure
    about: The code is reshaped, and nobody who calls it can tell.
    shape: No expected value or snapshot changes.
    demands: [same-behaviour]
  - id: wp.perf-under-invariant
    name: performance work
    about: A cost comes down, as a measurement shows, and the results stay the same.
    shape: "No expected value or snapshot changes, and a trailer says `Gate-Measured: baseline X, result Y`."
    demands: [same-behaviour, measurement]
  - id: wp.issue-to-patch
    name: bug fix
    about: Something that exists is wrong, and the change corrects that and no more.
    shape: A source change comes with a new or strengthened test, or turns a red one green.
    demands: [new-test]
    also: [failing-first]
  - id: wp.spec-to-feature
    name: feature
    about: The program learns to do something new, and keeps doing what it did.
    shape: A source change comes with a new or strengthened test.
    demands: [new-test]
  - id: wp.interface-migration
    name: interface migration
    about: An interface is replaced in steps, so that its callers work after every one of them.
    shape: No public name arrives in the commit that removes its forerunner, and none is removed while it is still used.
    demands: [parallel-change]
  - id: wp.env-remediation
    name: environment repair
    about: The program is right, and the tools or dependencies around it are put right too.
    shape: Only manifests, lock files, build files and CI files change.
    only: [build]
  - id: wp.oracle-construction
    name: test writing
    about: The product of the work is a check, so the code that it checks stands still.
    shape: Only tests and fixtures change.
    only: [test]
  - id: wp.comprehension-report
    name: report
    about: A question about the code is answered in writing, with pointers that a reader can follow.
    shape: Only documents change, and every `path:line` that they cite resolves.
    only: [document]
    demands: [citations]
  - id: wp.triage-and-route
    name: triage
    about: Findings are sorted, assigned or put off, and none is fixed.
    shape: Only the ledger and documents change, and nobody approves their own row.
    only: [ledger, document]
    demands: [second-person]
  - id: wp.change-adjudication
    name: review
    about: Someone gives a verdict on another person's change.
    shape: Only the ledger and documents change, and nobody approves their own row.
    only: [ledger, document]
    demands: [second-person]

# What a Conventional Commits type suggests. `perf` promises no measurement, only the same results.
guesses:
  refactor: wp.behavior-preserving-restructure
  perf: wp.behavior-preserving-restructure
  style: wp.behavior-preserving-restructure
