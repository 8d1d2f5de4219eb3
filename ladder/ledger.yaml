# The vocabulary of the ledger.

default_path: ai/align/ledger.md

# The closed set of verbs. `footprint` is what a row may change beside its matched expressions:
#   replace   imports, and a definition that the sweep leaves with no reference
#   remove    the cited lines, which go
#   uncomment the cited comments, which go
#   inline    a wrapper, whose body moves to its one caller
#   dedupe    a copy, which goes in favour of an import
#   rename    every reference to the old name, or a file move
#   wrap      a block added around or before the hit, which must use the cited idiom
#   extract   a definition, which moves to a file in scope
#   constant  a constant that holds the value
#   bump      a lock file
verbs:
  replace-with-shared: {footprint: replace}
  remove: {footprint: remove}
  rename-comment-out: {footprint: uncomment}
  inline: {footprint: inline}
  dedupe: {footprint: dedupe}
  rename: {footprint: rename}
  add-gate: {footprint: wrap}
  extract-to-shared: {footprint: extract}
  inline-magic-to-named-const: {footprint: constant}
  bump-dep: {footprint: bump}
  split-extract: {footprint: wrap}
  parameterize: {footprint: wrap}
  escape: {footprint: wrap}
  move-to-secrets: {footprint: wrap}
  add-validator: {footprint: wrap}
  parallelize: {footprint: wrap}
  batch: {footprint: wrap}
  project-columns: {footprint: wrap}
  add-index: {footprint: wrap}
  cache-with-explicit-ttl: {footprint: wrap}
  inline-filter-to-query: {footprint: wrap}

# `route`: no sweep ever closes a row of this class; it goes there. A `/command` is only written to
# the row's `routed` field, for the tools that share the ledger.
# `carve_out`: unless the row has a `carve_out`. `visible`: a row with no proof_class is VC.
# `bans`: what is matched may not be used at all, so reaching it by another name is a dodge.
classes:
  AL-01: {name: no oracle, route: "nowhere: a row with no oracle is dropped"}
  AL-02: {name: undecided split, route: /setup-project --refine}
  AL-03: {name: unenforced rule}
  AL-04: {name: stale document, route: a human}
  AL-05: {name: literal equals a token}
  AL-06: {name: literal near a token, visible: true}
  AL-07: {name: off-theme Tailwind class}
  AL-08: {name: non-semantic token}
  AL-09: {name: deprecated token or component}
  AL-10: {name: component override, route: a report only}
  AL-11: {name: wrapper bypassed, bans: true}
  AL-12: {name: native element, bans: true}
  AL-13: {name: copied utility}
  AL-14: {name: deep import}
  AL-15: {name: missing prop or gate}
  AL-16: {name: file or folder name}
  AL-17: {name: identifier}
  AL-18: {name: glossary synonym}
  AL-19: {name: misplaced file}
  AL-20: {name: import against the layers}
  AL-21: {name: private import}
  AL-22: {name: banned library, bans: true}
  AL-23: {name: response shape, route: "/backend-fix, or /polish where no contract is declared"}
  AL-24: {name: API casing, route: /polish}
  AL-25: {name: pagination, route: /polish}
  AL-26: {name: untranslated text}
  AL-27: {name: catalog keys, route: /frontend-fix}
  AL-28: {name: accessibility}
  AL-29: {name: suppression}
  AL-30: {name: baseline grew, route: a revert}
  AL-31: {name: package config drift}
  AL-32: {name: unfinished migration}
  AL-33: {name: one pattern with two fixes, route: "the rows that disagree: it blocks their run"}
  AL-34: {name: stray edit, route: "the row that made the edit: it blocks that row"}
  # The names that `class` had before `al_class`.
  design-token-drift: {name: literal equals a token}
  stack-specific: {name: literal equals a token}
  reinvented-wrapper: {name: wrapper bypassed, bans: true}
  raw-library-component: {name: wrapper bypassed, bans: true}
  permission-gate-drop: {name: missing prop or gate}
  default-true-prop: {name: missing prop or gate}
  drift: {name: file or folder name}
  i18n-key-drift: {name: untranslated text}
  a11y-violation: {name: accessibility}
  duplicated-surface-styles: {name: wrapper bypassed, bans: true}
  silent-catch: {name: code quality, route: /quality-fix}
  unhandled-io: {name: code quality, route: /quality-fix}
  dead-code: {name: code quality, route: /quality-fix}
  duplicated-logic: {name: code quality, route: /quality-fix}
  over-abstraction: {name: code quality, route: /quality-fix}
  solid-violation: {name: code quality, route: /quality-fix}
  clean-code: {name: code quality, route: /quality-fix}
  security: {name: security, route: /security-fix}
  performance: {name: performance, route: /perf-fix or /db-fix, carve_out: true}
  missing-ui-state: {name: interface design, route: the interface's owner}
  motion-drift: {name: interface design, route: the interface's owner}
  responsive-drift: {name: interface design, route: the interface's owner}
  lifecycle-hook-wrong: {name: interface design, route: the interface's owner}

# Lowest first.
tiers: [trivial, standard, heavy]
oracle_tiers: [t2g, t2, t1-noci, t1-warn, t1]

# A move into one of these, from any other state, claims the row.
closed_states: [fixed, verified, pending-review]
other_states: [detected, planned, in-progress, halted, parked, pending-approval, pending-ratification, routed, refuted,
  archived-pre-existing, archived-deprecated]
# Those of them in which a row's edit may not be committed.
stopped_states: [halted, pending-approval, pending-ratification]
# Those of them in which a row needs no more work.
final_states: [routed, refuted, archived-pre-existing, archived-deprecated]

# A person whom one of these fields names cannot approve the row.
people_fields: [owner, author, assignee, detected_by, fixed_by]

# `unless`: a word that, in a field's name or in the notes, puts the missing step on record.
refused_moves:
  - {from: detected, to: [fixed, verified, pending-review], because: "a row is planned and started first"}
  - {from: halted, to: [verified], because: "a halted row goes back to in-progress first"}
  - {from: parked, to: [fixed, verified, pending-review], unless: unparked, because: "no unpark is on record"}
  - {from: refuted, to: [archived-pre-existing], because: "a false positive did not age out"}

# The fields that a row is judged by. A change that claims the row cannot edit the `locked` ones,
# and its edits to the others are ignored.
locked_fields: [oracle, detector_re, detector_cmd, detector_rule, detector_scope, canary, rewrite]
other_terms: [al_class, class, closure_verb, rename, shared_equivalent, idiom_cited, witness, carve_out]

# The classes of `paths.yaml` that no sweep may edit. A file of several is named by the first.
locked_classes: [snapshot, fixture, test, lint-config, ci]
