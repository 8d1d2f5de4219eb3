pre-commit:
  commands:
    gate:
      run: gate hook pre-commit
commit-msg:
  commands:
    gate:
      run: gate hook commit-msg "{1}"
pre-push:
  commands:
    gate:
      # Lefthook skips a job for which it finds no files, so this names one that is always there.
      files: git rev-parse --git-path HEAD
      run: gate hook pre-push {files}
      use_stdin: true
