# How `failing-first` and `base-tests` read the output of tests that are red. Each entry is a regular expression.

# The test asks for a file or a name that the tree does not have, so it never came to test anything.
unloaded:
  # Python
  - '\b(ImportError|ModuleNotFoundError)\b'
  - "AttributeError: (module|type object) '[^']+' has no attribute"
  # JavaScript and TypeScript
  - 'Cannot find (module|package)|Failed to (resolve import|load url)|does not provide an export named'
  - 'TypeError: (\w+|\(0 ?, ?\S+\)) is not a (function|constructor)'
  - 'error\W+TS(2305|2307|2339|2554|2724)\b'
  # Rust, Go, Java, Kotlin, C# and Ruby
  - '^error\[E\d+\]'
  - '\[(build|setup) failed\]'
  - 'cannot find symbol|COMPILATION ERROR|Unresolved reference|error CS\d+'
  - '\bLoadError\b|uninitialized constant'

# A test did run and fail, whatever else was printed.
asserted:
  - 'Assertion(Failed)?Error|ERR_ASSERTION|DID NOT RAISE'
  - '^E +assert |^\s*expect\(received\)|^\s*--- FAIL|^test result: FAILED'
