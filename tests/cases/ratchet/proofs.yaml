name: a repository with code in every language
given:
  files:
    cart_test.go: |
      package shop
    dist/bundle.js: |
      var bundle;
    shop/cart.py: |
      CART = 1
    shop/till.py: |
      TILL = 2
    src/cart.css: |
      a { color: red }
    src/cart.ts: |
      export const cart = 1;
    src/lib.rs: |
      #![deny(missing_docs)]
      #![warn(unused)]
      pub fn cart() {}
    src/main/java/Cart.java: |
      class Cart {}
    src/old/till.ts: |
      export const till = 2;
    src/test/java/CartTest.java: |
      class CartTest {}
    test/cart.test.ts: |
      it('adds', () => {});
    test/till.test.ts: |
      it('rings', () => {});
    tests/slow/test_till.py: |
      def test_rings(): pass
    tests/test_cart.py: |
      def test_adds(): pass
    till/till.go: |
      package till
    till/till_test.go: |
      package till
---
name: commands may be added and renamed but not dropped or put off
uses: a repository with code in every language
check: ratchet
given:
  files:
    .gate.yaml: |
      commands:
        lint: ruff check
        test: {run: pytest, coverage: lcov.info}
        hidden: {run: qa, held_out: true}
cases:
  "drops `lint: ruff check`":
    edits: [[.gate.yaml, "  lint: ruff check\n", ""]]
    gives: FAIL policy
  turns `ruff check` into `'true'`:
    edits: [[.gate.yaml, ruff check, "'true'"]]
    gives: FAIL policy
  "drops `, coverage: lcov.info`":
    edits: [[.gate.yaml, ", coverage: lcov.info", ""]]
    gives: FAIL policy
  "turns `ruff check` into `{run: ruff check, held_out: true}`":
    edits: [[.gate.yaml, ruff check, "{run: ruff check, held_out: true}"]]
    gives: FAIL policy
  "adds `run_from: ci`":
    edits: [[.gate.yaml, commands, "run_from: ci\ncommands"]]
    gives: FAIL policy
  turns `test` into `unit`:
    edits: [[.gate.yaml, "  test", "  unit"]]
    gives: FAIL policy
  adds `-k fast`:
    edits: [[.gate.yaml, pytest, pytest -k fast]]
    gives: PASS-flagged policy
  "adds `witness: 'pytest {file}',`":
    edits: [[.gate.yaml, "test: {run", "test: {witness: 'pytest {file}', run"]]
    gives: PASS-flagged policy
  "drops `, held_out: true`":
    edits: [[.gate.yaml, ", held_out: true", ""]]
    gives: PASS-flagged policy
  "adds `setup: [make]`":
    edits: [[.gate.yaml, commands, "setup: [make]\ncommands"]]
    gives: PASS-flagged policy
  turns `lint` into `style`:
    edits: [[.gate.yaml, lint, style]]
    gives: PASS
  "turns `ruff check` into `{run: [ruff, check], timeout: 5}`":
    edits: [[.gate.yaml, ruff check, "{run: [ruff, check], timeout: 5}"]]
    gives: PASS
  "turns `commands:` into `run_from: commit dependencies: {link: [.ven…`":
    edits:
      - - .gate.yaml
        - "commands:"
        - |-
          run_from: commit
          dependencies: {link: [.venv]}
          commands:
            types: mypy
    gives: PASS
---
name: a site may be looked at more but not less
uses: a repository with code in every language
check: ratchet
given:
  files:
    .gate.yaml: |
      site:
        build: make
        pages: [/, /cart]
        themes: {light: {}, dark: {class: dark}}
        widths: [375, 1280]
        sources: [src/**]
cases:
  "turns `site: build: make pages: [/, /cart] themes:…` into `strict: false`":
    files:
      .gate.yaml: |
        «site:
          build: make
          pages: [/, /cart]
          themes: {light: {}, dark: {class: dark}}
          widths: [375, 1280]
          sources: [src/**]→strict: false»
    gives: FAIL policy
  drops `, /cart`:
    edits: [[.gate.yaml, ", /cart", ""]]
    gives: FAIL policy
  "drops `, dark: {class: dark}`":
    edits: [[.gate.yaml, ", dark: {class: dark}", ""]]
    gives: FAIL policy
  drops `375,`:
    edits: [[.gate.yaml, "375, ", ""]]
    gives: FAIL policy
  adds `old/`:
    edits: [[.gate.yaml, src/*, src/old/*]]
    gives: FAIL policy
  turns `dark` into `dim`:
    edits: [[.gate.yaml, " dark}", " dim}"]]
    gives: PASS-flagged policy
  adds `demo`:
    edits: [[.gate.yaml, make, make demo]]
    gives: PASS-flagged policy
  turns `dark` into `night`:
    edits: [[.gate.yaml, " dark:", " night:"]]
    gives: PASS
  turns `/cart` into `cart, /till`:
    edits: [[.gate.yaml, /cart, "cart, /till"]]
    gives: PASS
  "drops `sources: [src/**]`":
    edits: [[.gate.yaml, "  sources: [src/**]\n", ""]]
    gives: PASS
