# What `names` knows of every language. The rest is under `resolver` in `languages/NAME.yaml`.
# Here and there, `*` stands for any text.

# Folders of code that a test or a scaffolder reads as text, beside the `fixture` class of `paths.yaml`.
test_inputs: [fixture, "*-fixtures", "*_fixtures", "__*fixtures__", compile-fail, compile_fail, test-cases, test_cases,
  testcases, template]

# Code in these folders runs wherever its reader takes it, so an undeclared package is only flagged.
samples: [example, examples, sample, samples, demo, demos, doc, docs, "docs_*", bench, benches, benchmark, benchmarks,
  notebooks, templates]
sample_files: ["*.stories.*", "*.story.*", "*.example.*", "*.examples.*"]
# Below these, folders spell a package's name, and `com/example` is no example.
source_roots: [src/main/]

# Functions that ask whether a module is installed. An import that depends on the answer is only flagged.
probes: ["*find_spec", "*importorskip", "*import_module", __import__, "*find_loader", "*metadata.version", require.resolve,
  import.meta.resolve]
# With one of these words a probe may end the loading of its file, so that all that follows is behind it.
stops: [raise, throw, exit, skip, importorskip]
