default_install_hook_types: [pre-commit, commit-msg, pre-push]
repos:
  - repo: local
    hooks:
      - {id: gate, name: gate, entry: gate hook pre-commit, stages: [pre-commit],
         language: system, always_run: true, verbose: true, pass_filenames: false}
      - {id: gate-commit-msg, name: gate, entry: gate hook commit-msg, stages: [commit-msg],
         language: system, always_run: true, verbose: true}
      - {id: gate-pre-push, name: gate, entry: gate hook pre-push, stages: [pre-push],
         language: system, always_run: true, verbose: true, pass_filenames: false}
