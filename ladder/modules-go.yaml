# How Go finds a package.

# The standard library. A tree that still gains packages is left open, so that a new release is no
# false alarm. `C` is cgo's.
standard: [C, "archive/*", arena, bufio, builtin, bytes, "cmd/*", cmp, "compress/*", "container/*", context, crypto,
  "crypto/*", "database/*", "debug/*", embed, encoding, "encoding/*", errors, expvar, flag, fmt, "go/*", hash, "hash/*", html,
  html/template, image, "image/*", index/suffixarray, "internal/*", io, io/fs, io/ioutil, iter, log, "log/*", maps, math,
  "math/*", mime, "mime/*", net, "net/*", os, "os/*", path, path/filepath, plugin, reflect, regexp, regexp/syntax, runtime,
  "runtime/*", simd, "simd/*", slices, sort, strconv, strings, structs, sync, "sync/*", syscall, syscall/js, testing,
  "testing/*", "text/*", time, time/tzdata, unicode, "unicode/*", unique, unsafe, uuid, weak]

# Where git ignores a file of such a name, a package may declare more than the tree shows.
generated_files: [a.go, a.pb.go, a_gen.go, a.gen.go, a_generated.go, zz_generated.a.go, a_templ.go, a_string.go, a_mock.go,
  mock_a.go, a.sql.go, wire_gen.go, generated.go, bindata.go, version.go]
