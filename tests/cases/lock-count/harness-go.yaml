# What stands between a Go test and its verdict.
check: lock-count
given:
  files:
    go.mod: |
      module shop
    cart/cart.go: |
      package cart

      func Total(a, b int) int { return a + b }
    cart/cart_test.go: |
      package cart

      func TestTotal(t *testing.T) {
          assert.Equal(t, 3, Total(1, 2))
      }
cases:
  the status is passed on:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            open()
            code := m.Run()
            shut()
            os.Exit(code)
        }
    gives: PASS
  the main returns:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            defer shut()
            m.Run()
        }
    gives: PASS
  the status is dropped:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            _ = m.Run()
            os.Exit(0)
        }
    gives: FAIL harness
  an exit is deferred:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            defer os.Exit(0)
            m.Run()
        }
    gives: FAIL harness
  a deferred function exits with the status:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            code := 1
            defer func() { os.Exit(code) }()
            code = m.Run()
        }
    gives: PASS
  a deferred exit reads it too early:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            code := 0
            defer os.Exit(code)
            code = m.Run()
        }
    gives: FAIL harness
  the status is reset:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            code := m.Run()
            if code != 0 {
                log.Println("failed")
                code = 0
            }
            os.Exit(code)
        }
    gives: FAIL harness
  a failure is only logged:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            if code := m.Run(); code != 0 {
                log.Println(code)
            }
            os.Exit(0)
        }
    gives: FAIL harness
  a failure exits first:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            if m.Run() != 0 {
                os.Exit(1)
            }
            os.Exit(0)
        }
    gives: PASS
  a leak fails a green run:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            code := m.Run()
            if code == 0 && leaks() {
                code = 1
            }
            os.Exit(code)
        }
    gives: PASS
  another variable is the status:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            var code int
            m.Run()
            os.Exit(code)
        }
    gives: FAIL harness
  a helper drops it:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            os.Exit(run(m))
        }

        func run(m *testing.M) int {
            m.Run()
            return 0
        }
    gives: FAIL harness
  a helper returns it:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            os.Exit(run(m))
        }

        func run(m *testing.M) int {
            if open() != nil {
                return 1
            }
            return m.Run()
        }
    gives: PASS
  the tests need a database:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            if noDatabase() {
                os.Exit(0)
            }
            os.Exit(m.Run())
        }
    gives: PASS-flagged harness
  a failed run is repeated:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            code := m.Run()
            if code != 0 {
                code = m.Run()
            }
            os.Exit(code)
        }
    gives: PASS-flagged retry
  tests are filtered:
    append:
      cart/cart_test.go: |
        func TestMain(m *testing.M) {
            flag.Set("test.skip", "TestTotal")
            os.Exit(m.Run())
        }
    gives: FAIL harness
  the package exits as it loads:
    append:
      cart/cart_test.go: |
        func init() { os.Exit(0) }
    gives: FAIL harness
  a function is replaced as the package loads:
    append:
      cart/cart_test.go: |
        func init() {
            now = func() int { return 0 }
        }
    gives: PASS-flagged harness
  a comment hides the making of another handle:
    edits:
      - ["cart/cart_test.go", "    assert", "    t = &/**/testing.T{}\n    assert"]
    gives: FAIL swallowed; FAIL harness
  a child process does:
    append:
      cart/cart_test.go: |
        func init() {
            if os.Getenv("CHILD") != "" {
                os.Exit(0)
            }
        }
    gives: PASS
  the subject is written again:
    edits:
      - ["cart/cart_test.go", "    assert", "    Total := func(a, b int) int { return 3 }\n    assert"]
    gives: FAIL always-true; FAIL subject-replaced
