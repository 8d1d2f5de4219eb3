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
      run: gate hook pre-push
      use_stdin: true
