# What `names` knows of every language. Each language has a `modules-*.yaml` of its own.
# In all of them, `*` stands for any text.

# A file or folder of such a name that is not committed is taken for a generator's output.
generated: [generated, _generated, __generated__, "generated.*", "*.generated", "*.generated.*", "*_generated", "*-generated",
  gen, "*.gen", "*.gen.*", "*_pb", "*_pb.*", "*.pb", "*_pb2", "*_pb2_grpc", _version, node_modules, dist, build, target,
  .next, .nuxt, .svelte-kit, .astro, "$types", "$types.*", +types]

# Folders of code that a test or a scaffolder reads as text, beside the `fixture` class of `paths.yaml`.
test_inputs: [fixture, "*-fixtures", "*_fixtures", "__*fixtures__", compile-fail, compile_fail, test-cases, test_cases,
  testcases, template]

# Code in these folders runs wherever its reader takes it, so an undeclared package is only flagged.
samples: [example, examples, sample, samples, demo, demos, doc, docs, "docs_*", benchmarks, notebooks, templates]
