name: gate
description: Judge each commit of a pull request, merge group or push, and stop those that weaken a check.

inputs:
  fail-on:
    description: "The mildest verdict that fails the step: flagged, pending-review, not-run, fail or never."
    default: pending-review
  strict:
    description: "`true` fails on what would only be flagged, and allows no waivers."
    default: "false"
  run-json:
    description: A run JSON with approvals, coverage or judge verdicts. Keep it outside the checkout.
    default: ""
  run:
    description: "`true` or `false`: whether the policy's commands and pages run. By default they do, except for pull_request_target."
    default: ""
  browser:
    description: The Chromium or Chrome to use, instead of one on PATH.
    default: ""
  shard:
    description: "`K/N` judges the Kth of N parts of the commits."
    default: 1/1
  path:
    description: The checkout to judge, relative to the workspace.
    default: .
  binary:
    description: A gate program to run, instead of building one.
    default: ""

outputs:
  verdict:
    description: PASS, PASS-flagged, pending-review, NOT RUN or FAIL. Empty after an error.
    value: ${{ steps.judge.outputs.verdict }}
  sarif:
    description: The path of the report in SARIF 2.1.0. Empty after an error.
    value: ${{ steps.judge.outputs.sarif }}
  images:
    description: The folder with the pictures of visible changes. Empty if there are none.
    value: ${{ steps.judge.outputs.images }}

# Values reach the scripts only through the environment, so that none is ever read as shell.
runs:
  using: composite
  steps:
    - id: source
      if: inputs.binary == ''
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/build" --key
    - id: cache
      if: inputs.binary == ''
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/gate/bin
        key: ${{ steps.source.outputs.key }}
    - if: inputs.binary == '' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/build"
    # Saved here and not after the job, because a job that gate fails saves nothing.
    - if: inputs.binary == '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/gate/bin
        key: ${{ steps.source.outputs.key }}
    - id: judge
      shell: bash
      env:
        GATE_BINARY: ${{ inputs.binary }}
        GATE_BROWSER: ${{ inputs.browser }}
        GATE_FAIL_ON: ${{ inputs.fail-on }}
        GATE_PATH: ${{ inputs.path }}
        GATE_RUN: ${{ inputs.run }}
        GATE_RUN_JSON: ${{ inputs.run-json }}
        GATE_SHARD: ${{ inputs.shard }}
        GATE_STRICT: ${{ inputs.strict }}
      run: bash "$GITHUB_ACTION_PATH/judge"
