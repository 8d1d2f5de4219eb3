# `always_run`, because a commit that only deletes files gives pre-commit no file to pass.
# `verbose`, because pre-commit hides the output of a hook that passes, and a flag passes.
- id: gate
  name: gate
  description: Stop a commit that makes a check pass by weakening it.
  entry: gate hook pre-commit
  language: rust
  stages: [pre-commit]
  always_run: true
  verbose: true
  pass_filenames: false
  minimum_pre_commit_version: 3.2.0
- id: gate-commit-msg
  name: gate (with the message)
  description: Judge the commit by the claims and waivers in its message.
  entry: gate hook commit-msg
  language: rust
  stages: [commit-msg]
  always_run: true
  verbose: true
  minimum_pre_commit_version: 3.2.0
- id: gate-pre-push
  name: gate (pushed commits)
  description: Judge every commit that the push adds.
  entry: gate hook pre-push
  language: rust
  stages: [pre-push]
  always_run: true
  verbose: true
  pass_filenames: false
  minimum_pre_commit_version: 3.2.0
