# What may be there when the code is built, though the tree lacks it. `*` stands for any text.

# A file or folder of such a name that is not committed is taken for a generator's output.
generated: [generated, _generated, __generated__, "generated.*", "*.generated", "*.generated.*", "*_generated", "*-generated",
  gen, "*.gen", "*.gen.*", "*_pb", "*_pb.*", "*.pb", "*_pb2", "*_pb2_grpc", _version, node_modules, dist, build, target,
  .next, .nuxt, .svelte-kit, .astro, "$types", "$types.*", +types]
