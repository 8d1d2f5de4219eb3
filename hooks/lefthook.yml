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
      files: echo .git; echo .git/HEAD
      run: gate hook pre-push {files}
      use_stdin: true
