# What `names` knows of every language. The rest is under `resolver` in `languages/NAME.yaml`.
# Here and there, `*` stands for any text.

# Folders of code that a test or a scaffolder reads as text, beside the `fixture` class of `paths.yaml`.
test_inputs: [fixture, "*-fixtures", "*_fixtures", "__*fixtures__", compile-fail, compile_fail, test-cases, test_cases,
  testcases, template]

# Code in these folders runs wherever its reader takes it, so an undeclared package is only flagged.
samples: [example, examples, sample, samples, demo, demos, doc, docs, "docs_*", benchmarks, notebooks, templates]
