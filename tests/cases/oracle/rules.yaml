name: a rule must be declared for its tool and switched on
check: oracle
given:
  # The columns are separated by tabs.
  rules: |
    tool	rule	severity
    stylelint	no-hex	error
    stylelint	no-px	off
    eslint	eqeqeq	error
cases:
  a rule that is on:
    row: {oracle: "stylelint:no-hex"}
    gives: PASS
  a rule that is off:
    row: {oracle: "stylelint:no-px"}
    gives: FAIL rule-off
  an invented rule:
    row: {oracle: "stylelint:invented"}
    gives: FAIL no-rule
  a rule of another tool:
    row: {oracle: "stylelint:eqeqeq"}
    gives: FAIL no-rule
