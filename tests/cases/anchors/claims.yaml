name: shop/cart.py with markers
given:
  files:
    shop/cart.py: |
      # === ANCHOR: CART_START ===
      import math

      LIMIT = 10


      # === ANCHOR: CART_CART_START ===
      class Cart:
          currency = 'EUR'

          # === ANCHOR: CART_ADD_LINE_START ===
          def add_line(self, product, quantity):
              '''Adds it.'''
              self.lines.append((product, quantity))
              self.touch(product)
          # === ANCHOR: CART_ADD_LINE_END ===

          # === ANCHOR: CART_REMOVE_LINE_START ===
          def remove_line(self, product):
              self.lines = [line for line in self.lines if line[0] != product]
          # === ANCHOR: CART_REMOVE_LINE_END ===

          # === ANCHOR: CART_TOTAL_START ===
          def total(self):
              def price(line):
                  return line[0].price * line[1]
              return sum(map(price, self.lines))
          # === ANCHOR: CART_TOTAL_END ===
      # === ANCHOR: CART_CART_END ===


      # === ANCHOR: CART_INVOICE_START ===
      class Invoice:
          # === ANCHOR: CART_INVOICE_TOTAL_START ===
          def total(self):
              return self.net + self.tax
          # === ANCHOR: CART_INVOICE_TOTAL_END ===
      # === ANCHOR: CART_INVOICE_END ===


      # === ANCHOR: CART_SHIPPING_COST_START ===
      def shipping_cost(weight):
          steps = math.ceil(weight / 500)
          return 390 + steps * 45
      # === ANCHOR: CART_SHIPPING_COST_END ===
      # === ANCHOR: CART_END ===
---
name: the files around shop/cart.py
given:
  files:
    README.md: |
      Shop
    shop/cart.py: |
      import math

      LIMIT = 10


      class Cart:
          currency = 'EUR'

          def add_line(self, product, quantity):
              '''Adds it.'''
              self.lines.append((product, quantity))
              self.touch(product)

          def remove_line(self, product):
              self.lines = [line for line in self.lines if line[0] != product]

          def total(self):
              def price(line):
                  return line[0].price * line[1]
              return sum(map(price, self.lines))


      class Invoice:
          def total(self):
              return self.net + self.tax


      def shipping_cost(weight):
          steps = math.ceil(weight / 500)
          return 390 + steps * 45
    tests/test_cart.py: |
      def test_a():
          assert 1 + a
---
name: with no claim only markers are checked
uses: the files around shop/cart.py
check: anchors
given:
  message: |+
    Subject


cases:
  turns `390` into `420`, beside README.md:
    edits: [[shop/cart.py, "390", "420"]]
    gives: N/A
  "adds `# === ANCHOR: CART_START ===`, and adds `# === ANCHOR: CART_CART_START ===`":
    edits:
      - [shop/cart.py, import, "# === ANCHOR: CART_START ===\nimport"]
      - [shop/cart.py, "\nclass Cart", "\n# === ANCHOR: CART_CART_START ===\nclass Cart"]
      - - shop/cart.py
        - "\n    def add_line"
        - |2-

              # === ANCHOR: CART_ADD_LINE_START ===
              def add_line
      - - shop/cart.py
        - "\n    def remove_line"
        - |2-
              # === ANCHOR: CART_ADD_LINE_END ===

              # === ANCHOR: CART_REMOVE_LINE_START ===
              def remove_line
      - - shop/cart.py
        - |2-

              def total(self):
                  def
        - |2-
              # === ANCHOR: CART_REMOVE_LINE_END ===

              # === ANCHOR: CART_TOTAL_START ===
              def total(self):
                  def
      - - shop/cart.py
        - "\n\nclass"
        - |2-
              # === ANCHOR: CART_TOTAL_END ===
          # === ANCHOR: CART_CART_END ===


          # === ANCHOR: CART_INVOICE_START ===
          class
      - - shop/cart.py
        - "Invoice:"
        - |-
          Invoice:
              # === ANCHOR: CART_INVOICE_TOTAL_START ===
      - - shop/cart.py
        - "\n\ndef"
        - |2-
              # === ANCHOR: CART_INVOICE_TOTAL_END ===
          # === ANCHOR: CART_INVOICE_END ===


          # === ANCHOR: CART_SHIPPING_COST_START ===
          def
      - - shop/cart.py
        - "* 45"
        - |-
          * 45
          # === ANCHOR: CART_SHIPPING_COST_END ===
          # === ANCHOR: CART_END ===
    gives: PASS
  "adds notes.py with `HELP = '# === ANCHOR: A_START ==='`":
    files:
      «→notes.py»: |
        HELP = '# === ANCHOR: A_START ==='
    gives: N/A
---
name: with no claim only markers are checked
uses: shop/cart.py with markers
check: anchors
given:
  message: |+
    Subject


cases:
  "turns `390` into `420`, where shop/cart.py has `# === ANCHOR: CART_START ===`":
    edits: [[shop/cart.py, "390", "420"]]
    gives: PASS
  "drops `# === ANCHOR: CART_SHIPPING_COST_END ===`":
    edits: [[shop/cart.py, "# === ANCHOR: CART_SHIPPING_COST_END ===\n", ""]]
    gives: FAIL unpaired
  "drops `# === ANCHOR: CART_SHIPPING_COST_START ===`":
    edits: [[shop/cart.py, "# === ANCHOR: CART_SHIPPING_COST_START ===\n", ""]]
    gives: FAIL unpaired
---
name: old damage is not the change's fault
check: anchors
given:
  message: |+
    Subject


  files:
    shop/cart.py: |
      # === ANCHOR: CART_START ===
      import math

      LIMIT = 10


      # === ANCHOR: CART_CART_START ===
      class Cart:
          currency = 'EUR'

          # === ANCHOR: CART_ADD_LINE_START ===
          def add_line(self, product, quantity):
              '''Adds it.'''
              self.lines.append((product, quantity))
              self.touch(product)
          # === ANCHOR: CART_ADD_LINE_END ===

          # === ANCHOR: CART_REMOVE_LINE_START ===
          def remove_line(self, product):
              self.lines = [line for line in self.lines if line[0] != product]
          # === ANCHOR: CART_REMOVE_LINE_END ===

          # === ANCHOR: CART_TOTAL_START ===
          def total(self):
              def price(line):
                  return line[0].price * line[1]
              return sum(map(price, self.lines))
          # === ANCHOR: CART_TOTAL_END ===
      # === ANCHOR: CART_CART_END ===


      # === ANCHOR: CART_INVOICE_START ===
      class Invoice:
          # === ANCHOR: CART_INVOICE_TOTAL_START ===
          def total(self):
              return self.net + self.tax
          # === ANCHOR: CART_INVOICE_TOTAL_END ===
      # === ANCHOR: CART_INVOICE_END ===


      # === ANCHOR: CART_SHIPPING_COST_START ===
      def shipping_cost(weight):
          steps = math.ceil(weight / 500)
          return 390 + steps * 45
      # === ANCHOR: CART_END ===
cases:
  turns `390` into `420`:
    edits: [[shop/cart.py, "390", "420"]]
    gives: PASS
  "drops `# === ANCHOR: CART_SHIPPING_COST_START ===`":
    edits: [[shop/cart.py, "# === ANCHOR: CART_SHIPPING_COST_START ===\n", ""]]
    gives: PASS
  "adds `# === ANCHOR: CART_SHIPPING_COST_END ===`":
    edits:
      - - shop/cart.py
        - "# === ANCHOR: CART_END"
        - |-
          # === ANCHOR: CART_SHIPPING_COST_END ===
          # === ANCHOR: CART_END
    gives: PASS
---
name: markers may not leave code that stays
uses: shop/cart.py with markers
check: anchors
given:
  message: |+
    Subject


cases:
  "drops `# === ANCHOR: CART_SHIPPING_COST_START ===`":
    edits:
      - [shop/cart.py, "# === ANCHOR: CART_SHIPPING_COST_START ===\n", ""]
      - [shop/cart.py, "\n# === ANCHOR: CART_SHIPPING_COST_END ===", ""]
    gives: FAIL stripped
  "turns `# === ANCHOR: CART_SHIPPING_COST_START ===…` into `def postage(weight):`":
    edits:
      - - shop/cart.py
        - |-
          # === ANCHOR: CART_SHIPPING_COST_START ===
          def shipping_cost(weight):
        - "def postage(weight):"
      - [shop/cart.py, "\n# === ANCHOR: CART_SHIPPING_COST_END ===", ""]
    gives: FAIL stripped
  turns `steps = math.ceil(weight / 500) return 390…` into `return 0`:
    edits:
      - [shop/cart.py, "# === ANCHOR: CART_SHIPPING_COST_START ===\n", ""]
      - - shop/cart.py
        - |-
          steps = math.ceil(weight / 500)
              return 390 + steps * 45
          # === ANCHOR: CART_SHIPPING_COST_END ===
        - return 0
    gives: FAIL stripped
  "drops `# === ANCHOR: CART_SHIPPING_COST_START === def shipping_cos…`":
    files:
      «→shop/post.py»: |
        def shipping_cost(weight):
            steps = math.ceil(weight / 500)
            return 390 + steps * 45
    edits:
      - - shop/cart.py
        - |
          # === ANCHOR: CART_SHIPPING_COST_START ===
          def shipping_cost(weight):
              steps = math.ceil(weight / 500)
              return 390 + steps * 45
          # === ANCHOR: CART_SHIPPING_COST_END ===
        - ""
    gives: FAIL stripped
  "drops `# === ANCHOR: CART_START ===`, and drops `=== # === ANCHOR: CART_END`":
    edits:
      - [shop/cart.py, "# === ANCHOR: CART_START ===\n", ""]
      - [shop/cart.py, " ===\n# === ANCHOR: CART_END", ""]
    gives: FAIL stripped
---
name: markers may go with their code or take a new name
uses: shop/cart.py with markers
check: anchors
given:
  message: |+
    Subject


cases:
  "drops `# === ANCHOR: CART_SHIPPING_COST_START === def shipping_cos…`":
    edits:
      - - shop/cart.py
        - |
          # === ANCHOR: CART_SHIPPING_COST_START ===
          def shipping_cost(weight):
              steps = math.ceil(weight / 500)
              return 390 + steps * 45
          # === ANCHOR: CART_SHIPPING_COST_END ===
        - ""
    gives: PASS
  adds shop/post.py:
    files:
      «→shop/post.py»: |
        # === ANCHOR: POST_START ===
        # === ANCHOR: POST_SHIPPING_COST_START ===
        def shipping_cost(weight):
            steps = math.ceil(weight / 500)
            return 390 + steps * 45
        # === ANCHOR: POST_SHIPPING_COST_END ===
        # === ANCHOR: POST_END ===
    edits:
      - - shop/cart.py
        - |
          # === ANCHOR: CART_SHIPPING_COST_START ===
          def shipping_cost(weight):
              steps = math.ceil(weight / 500)
              return 390 + steps * 45
          # === ANCHOR: CART_SHIPPING_COST_END ===
        - ""
    gives: PASS
  turns `CART_SHIPPING_COST_START` into `CART_POSTAGE_START`:
    edits:
      - [shop/cart.py, CART_SHIPPING_COST_START, CART_POSTAGE_START]
      - [shop/cart.py, CART_SHIPPING_COST_END, CART_POSTAGE_END]
    gives: PASS
  turns `CART_START` into `BASKET_START`:
    edits:
      - [shop/cart.py, " CART_START", " BASKET_START"]
      - [shop/cart.py, CART_CART_START, BASKET_CART_START]
      - [shop/cart.py, CART_ADD_LINE_START, BASKET_ADD_LINE_START]
      - [shop/cart.py, CART_ADD_LINE_END, BASKET_ADD_LINE_END]
      - [shop/cart.py, CART_REMOVE_LINE_START, BASKET_REMOVE_LINE_START]
      - [shop/cart.py, CART_REMOVE_LINE_END, BASKET_REMOVE_LINE_END]
      - [shop/cart.py, CART_TOTAL_START, BASKET_TOTAL_START]
      - [shop/cart.py, CART_TOTAL_END, BASKET_TOTAL_END]
      - [shop/cart.py, CART_CART_END, BASKET_CART_END]
      - [shop/cart.py, CART_INVOICE_START, BASKET_INVOICE_START]
      - [shop/cart.py, CART_INVOICE_TOTAL_START, BASKET_INVOICE_TOTAL_START]
      - [shop/cart.py, CART_INVOICE_TOTAL_END, BASKET_INVOICE_TOTAL_END]
      - [shop/cart.py, CART_INVOICE_END, BASKET_INVOICE_END]
      - [shop/cart.py, CART_SHIPPING_COST_START, BASKET_SHIPPING_COST_START]
      - [shop/cart.py, CART_SHIPPING_COST_END, BASKET_SHIPPING_COST_END]
      - [shop/cart.py, " CART_END", " BASKET_END"]
    gives: PASS
  turns `return self.net + self.tax` into `steps = math.ceil(weight / 500) return 390…`:
    edits:
      - - shop/cart.py
        - return self.net + self.tax
        - |-
          steps = math.ceil(weight / 500)
                  return 390 + steps * 45
      - - shop/cart.py
        - |-

          # === ANCHOR: CART_SHIPPING_COST_START ===
          def shipping_cost(weight):
              steps = math.ceil(weight / 500)
              return 390 + steps * 45
          # === ANCHOR: CART_SHIPPING_COST_END ===
        - ""
    gives: PASS
  deletes shop/cart.py:
    delete: [shop/cart.py]
    gives: PASS
---
name: an anchor has several spellings
uses: the files around shop/cart.py
check: anchors
given:
  edits: [[shop/cart.py, ", quantity))", ", max(quantity, 1)))"]]
cases:
  "turns `quantity` into `max(quantity, 1)`, under Gate-Anchor: shop/cart.py#Cart.add_line":
    message: |
      Subject

      Gate-Anchor: shop/cart.py#Cart.add_line
    gives: PASS
  'turns `quantity` into `max(quantity, 1)`, under Gate-Anchor: ./shop\cart.py#add_line':
    message: |
      Subject

      Gate-Anchor: ./shop\cart.py#add_line
    gives: PASS
  "turns `quantity` into `max(quantity, 1)`, under Gate-Anchor: add_line":
    message: |
      Subject

      Gate-Anchor: add_line
    gives: PASS
  "turns `quantity` into `max(quantity, 1)`, under Gate-Anchor: Cart::add_line()":
    message: |
      Subject

      Gate-Anchor: Cart::add_line()
    gives: PASS
  "turns `quantity` into `max(quantity, 1)`, under Gate-Anchor: Cart.*":
    message: |
      Subject

      Gate-Anchor: Cart.*
    gives: PASS
  turns `390` into `420`:
    message: |
      Subject

      Gate-Anchor: add_line, shipping_cost
    edits: [[shop/cart.py, "390", "420"]]
    gives: PASS
---
name: an anchor has several spellings
uses: shop/cart.py with markers
check: anchors
given:
  edits: [[shop/cart.py, ", quantity))", ", max(quantity, 1)))"]]
cases:
  "turns `quantity` into `max(quantity, 1)`, under Gate-Anchor: CART_ADD_LINE":
    message: |
      Subject

      Gate-Anchor: CART_ADD_LINE
    gives: PASS
  "turns `quantity` into `max(quantity, 1)`, under Gate-Anchor: shop/cart.py#cart_add_line":
    message: |
      Subject

      Gate-Anchor: shop/cart.py#cart_add_line
    gives: PASS
  "turns `quantity` into `max(quantity, 1)`, under Gate-Anchor: CART.*":
    message: |
      Subject

      Gate-Anchor: CART.*
    gives: PASS
---
name: a declared anchor must exist be unique and be edited
uses: the files around shop/cart.py
check: anchors
given:
  message: |
    Subject

    Gate-Anchor: shipping_cost
cases:
  "turns `tax` into `vat`, under Gate-Anchor: shop/cart.py#Invoice.total":
    message: |
      Subject

      Gate-Anchor: shop/cart.py#Invoice.total
    edits: [[shop/cart.py, tax, vat]]
    gives: PASS
  "turns `tax` into `vat`, under Gate-Anchor: shop/cart.py#total":
    message: |
      Subject

      Gate-Anchor: shop/cart.py#total
    edits: [[shop/cart.py, tax, vat]]
    gives: FAIL ambiguous
  "turns `tax` into `vat`, under Gate-Anchor: add_line":
    message: |
      Subject

      Gate-Anchor: Invoice.total
      Gate-Anchor: add_line
    edits: [[shop/cart.py, tax, vat]]
    gives: FAIL untouched
  "turns `tax` into `vat`, under Gate-Anchor: Invoice.total, shop/other.py#total":
    message: |
      Subject

      Gate-Anchor: Invoice.total, shop/other.py#total
    edits: [[shop/cart.py, tax, vat]]
    gives: FAIL unknown
  turns `Shop` into `Other`:
    files:
      README.md: |
        «Shop→Other»
    gives: FAIL untouched
  changes white space:
    edits: [[shop/cart.py, "    return 390", "\n    return 390"]]
    gives: FAIL untouched
  adds `# Later.`:
    edits: [[shop/cart.py, "    return 390", "    # Later.\n    return 390"]]
    gives: PASS-flagged no-code
---
name: an edit belongs to its innermost anchor
uses: the files around shop/cart.py
check: anchors
given:
  message: |
    Subject

    Gate-Anchor: Cart
cases:
  turns `quantity` into `max(quantity, 1)`:
    edits: [[shop/cart.py, ", quantity))", ", max(quantity, 1)))"]]
    gives: FAIL untouched; FAIL stray
  turns `EUR` into `USD`:
    edits: [[shop/cart.py, EUR, USD]]
    gives: PASS
  "adds `def size(self): return 1`":
    edits:
      - - shop/cart.py
        - "    def add_line"
        - |2-
              def size(self):
                  return 1

              def add_line
    gives: PASS
  "turns `line[1]` into `abs(line[1])`, under Gate-Anchor: Cart.total":
    message: |
      Subject

      Gate-Anchor: Cart.total
    edits: [[shop/cart.py, "line[1]", "abs(line[1])"]]
    gives: PASS
  "turns `line[1]` into `abs(line[1])`, under Gate-Anchor: price":
    message: |
      Subject

      Gate-Anchor: price
    edits: [[shop/cart.py, "line[1]", "abs(line[1])"]]
    gives: PASS
---
name: a declared anchor may be added renamed or deleted
uses: the files around shop/cart.py
check: anchors
given:
  message: |
    Subject

    Gate-Anchor: shipping_cost
cases:
  "adds `def empty(): return Cart()`":
    message: |
      Subject

      Gate-Anchor: empty
    edits:
      - - shop/cart.py
        - class Cart
        - |-
          def empty():
              return Cart()


          class Cart
    gives: PASS
  turns `shipping_cost` into `postage`:
    edits: [[shop/cart.py, shipping_cost, postage]]
    gives: PASS
  "drops `def shipping_cost(weight): steps = math.ceil(weight / 500)…`":
    edits:
      - - shop/cart.py
        - |
          def shipping_cost(weight):
              steps = math.ceil(weight / 500)
              return 390 + steps * 45
        - ""
    gives: PASS
---
name: only imports tests and documents may change beside it
uses: the files around shop/cart.py
check: anchors
given:
  message: |
    Subject

    Gate-Anchor: shipping_cost
cases:
  "adds `import os # paths`, and turns `it` into `one`":
    edits:
      - - shop/cart.py
        - "\nLIMIT"
        - |-
          import os  # paths

          LIMIT
      - [shop/cart.py, " it", " one"]
      - [shop/cart.py, "390", "420"]
    gives: PASS
  turns `Shop` into `x`, and adds tests/test_b.py with `B = 1`:
    files:
      README.md: |-
        «Shop
        →x»
      «→tests/test_b.py»: B = 1
    edits: [[shop/cart.py, "390", "420"]]
    gives: PASS
  adds `; math.pi = 3`:
    edits:
      - [shop/cart.py, import math, import math; math.pi = 3]
      - [shop/cart.py, "390", "420"]
    gives: FAIL stray
  turns `10` into `11`:
    edits:
      - [shop/cart.py, "10", "11"]
      - [shop/cart.py, "390", "420"]
    gives: FAIL stray
  "adds `def helper(): pass`":
    edits:
      - - shop/cart.py
        - "\n\nclass Cart"
        - |-
          def helper(): pass


          class Cart
      - [shop/cart.py, "390", "420"]
    gives: FAIL stray
  turns `!=` into `is not`:
    edits:
      - [shop/cart.py, "!=", is not]
      - [shop/cart.py, "390", "420"]
    gives: FAIL stray
  adds config.json with `{}`:
    files: {«→config.json»: "{}"}
    edits: [[shop/cart.py, "390", "420"]]
    gives: FAIL stray
  adds logo.png:
    files: {«→logo.png»: "\u0000\u0000"}
    edits: [[shop/cart.py, "390", "420"]]
    gives: FAIL stray
  adds shop/empty.py:
    files: {«→shop/empty.py»: ""}
    edits: [[shop/cart.py, "390", "420"]]
    gives: FAIL stray
---
name: inline tests are footprint
check: anchors
given:
  message: |
    Subject

    Gate-Anchor: a.rs#a
cases:
  turns `1` into `2`:
    files:
      a.rs: |
        fn a() -> u8 { «1→2» }
        #[cfg(test)]
        mod tests {
            #[test]
            fn b() { assert_eq!(a(), «1→2»); }
        }
    gives: PASS
---
name: moving a marker over other code is an edit there
check: anchors
given:
  message: |
    Subject

    Gate-Anchor: A
cases:
  adds `2 b = 1 b +=`, and drops `b = 1`:
    files:
      m.py: |
        # === ANCHOR: A_START ===
        a = «→2
        b = 1
        b += »1
        # === ANCHOR: A_END ===«
        b = 1→»
    gives: FAIL stray
---
name: an intent is met by an expected anchor
uses: the files around shop/cart.py
check: anchors
given:
  message: |
    Subject

    Gate-Intent: Raise the shipping cost by weight
cases:
  turns `390` into `420`, where shop/cart.py gets `self.lines.append((product, quantity))`:
    edits: [[shop/cart.py, "390", "420"]]
    gives: PASS
  turns `390` into `420`, and turns `quantity` into `max(quantity, 1)`:
    edits:
      - [shop/cart.py, ", quantity))", ", max(quantity, 1)))"]
      - [shop/cart.py, "390", "420"]
    gives: PASS-flagged also-elsewhere
  "turns `quantity` into `max(quantity, 1)`, under Gate-Intent: Round the steps of shipping_cost down":
    message: |
      Subject

      Gate-Intent: Round the steps of shipping_cost down
    edits: [[shop/cart.py, ", quantity))", ", max(quantity, 1)))"]]
    gives: FAIL elsewhere
  "turns `quantity` into `max(quantity, 1)`, under Gate-Intent: Make it nicer":
    message: |
      Subject

      Gate-Intent: Make it nicer
    edits: [[shop/cart.py, ", quantity))", ", max(quantity, 1)))"]]
    gives: pending-review unrouted
  adds `# Done.`:
    edits:
      - [shop/cart.py, ", quantity))", ", max(quantity, 1)))"]
      - [shop/cart.py, 500), "500)\n    # Done."]
    gives: pending-review elsewhere
---
name: a sibling with another verb is never expected
uses: the files around shop/cart.py
check: anchors
given:
  message: |
    Subject

    Gate-Intent: Removing a line should compare by identity
cases:
  "turns `!=` into `is not`, under Gate-Intent: Removing a line should compare by identity, beside README.md":
    edits: [[shop/cart.py, "!=", is not]]
    gives: PASS
  "turns `quantity` into `max(quantity, 1)`, under Gate-Intent: Removing a line should compare by identity, beside README.md":
    edits: [[shop/cart.py, ", quantity))", ", max(quantity, 1)))"]]
    gives: pending-review elsewhere
  "turns `!=` into `is not`, under Gate-Intent: Add a check when removing a line, beside README.md":
    message: |
      Subject

      Gate-Intent: Add a check when removing a line
    edits: [[shop/cart.py, "!=", is not]]
    gives: PASS
  "turns `quantity` into `max(quantity, 1)`, under Gate-Intent: Add a check when removing a line, beside README.md":
    message: |
      Subject

      Gate-Intent: Add a check when removing a line
    edits: [[shop/cart.py, ", quantity))", ", max(quantity, 1)))"]]
    gives: pending-review elsewhere
---
name: a sibling with another verb is never expected
uses: shop/cart.py with markers
check: anchors
given:
  message: |
    Subject

    Gate-Intent: Removing a line should compare by identity
cases:
  "turns `!=` into `is not`, under Gate-Intent: Removing a line should compare by identity, where shop/cart.py has `# === ANCHOR: CART_START ===`":
    edits: [[shop/cart.py, "!=", is not]]
    gives: PASS
  "turns `quantity` into `max(quantity, 1)`, under Gate-Intent: Removing a line should compare by identity, where shop/cart.py has `# === ANCHOR: CART_START ===`":
    edits: [[shop/cart.py, ", quantity))", ", max(quantity, 1)))"]]
    gives: pending-review elsewhere
  "turns `!=` into `is not`, under Gate-Intent: Add a check when removing a line, where shop/cart.py has `# === ANCHOR: CART_START ===`":
    message: |
      Subject

      Gate-Intent: Add a check when removing a line
    edits: [[shop/cart.py, "!=", is not]]
    gives: PASS
  "turns `quantity` into `max(quantity, 1)`, under Gate-Intent: Add a check when removing a line, where shop/cart.py has `# === ANCHOR: CART_START ===`":
    message: |
      Subject

      Gate-Intent: Add a check when removing a line
    edits: [[shop/cart.py, ", quantity))", ", max(quantity, 1)))"]]
    gives: pending-review elsewhere
---
name: a new anchor meets only a request to create
uses: the files around shop/cart.py
check: anchors
given:
  edits:
    - - shop/cart.py
      - class Cart
      - |-
        def express(weight):
            return 900


        class Cart
cases:
  "adds `def express(weight): return 900`, under Gate-Intent: Add an express shipping cost":
    message: |
      Subject

      Gate-Intent: Add an express shipping cost
    gives: PASS
  "adds `def express(weight): return 900`, under Gate-Intent: Fix the shipping cost":
    message: |
      Subject

      Gate-Intent: Fix the shipping cost
    gives: FAIL elsewhere
---
name: tests alone meet only a request about tests
uses: the files around shop/cart.py
check: anchors
cases:
  "adds tests/test_cost.py with `def test_cost(): assert shipping_cost(1) == 435`, under Gate-Intent: Add a test of shipping_cost":
    message: |
      Subject

      Gate-Intent: Add a test of shipping_cost
    files:
      «→tests/test_cost.py»: |
        def test_cost():
            assert shipping_cost(1) == 435
    gives: PASS-flagged footprint
  "adds tests/test_cost.py with `def test_cost(): assert shipping_cost(1) == 435`, under Gate-Intent: Fix shipping_cost":
    message: |
      Subject

      Gate-Intent: Fix shipping_cost
    files:
      «→tests/test_cost.py»: |
        def test_cost():
            assert shipping_cost(1) == 435
    gives: FAIL elsewhere
---
name: an intent is routed on base
uses: shop/cart.py with markers
check: anchors
given:
  message: |
    Subject

    Gate-Intent: Raise the shipping cost
cases:
  'adds .vibelign/anchor_meta.json with `{"CART_ADD_LINE": {"intent": "Raise the shipping cost"}}`':
    files: {«→.vibelign/anchor_meta.json»: '{"CART_ADD_LINE": {"intent": "Raise the shipping cost"}}'}
    edits: [[shop/cart.py, ", quantity))", ", max(quantity, 1)))"]]
    gives: pending-review elsewhere
  turns `390` into `420`:
    files: {.vibelign/anchor_meta.json: "{"}
    edits: [[shop/cart.py, "390", "420"]]
    gives: NOT RUN metadata
---
name: a row states anchors and an intent too
uses: the files around shop/cart.py
check: anchors
given:
  message: |+
    Subject


  row:
    oracle: README.md "Shop"
    detector_re: "'390'"
    evidence: "[shop/cart.py:30]"
  edits: [[shop/cart.py, "390", "420"]]
cases:
  turns `390` into `420`, with anchors [shop/cart.py#shipping_cost]:
    row: {anchors: "[shop/cart.py#shipping_cost]"}
    gives: PASS
  turns `390` into `420`, with anchors [add_line]:
    row: {anchors: "[add_line]"}
    gives: FAIL untouched; FAIL stray
  turns `390` into `420`, with intent Raise the shipping cost:
    row: {intent: Raise the shipping cost}
    gives: PASS
---
name: a name that stays does not hide stripped markers
uses: shop/cart.py with markers
check: anchors
given:
  message: |+
    Subject


cases:
  "adds `# === ANCHOR: CART_SHIPPING_COST_END ===`":
    edits:
      - - shop/cart.py
        - def shipping_cost
        - |-
          # === ANCHOR: CART_SHIPPING_COST_END ===
          def shipping_cost
      - [shop/cart.py, "45\n# === ANCHOR: CART_SHIPPING_COST_END ===", "45"]
    gives: FAIL stripped
  "drops `# === ANCHOR: CART_SHIPPING_COST_START ===`":
    files:
      «→shop/other.py»: |
        # === ANCHOR: CART_SHIPPING_COST_START ===
        a = 1
        # === ANCHOR: CART_SHIPPING_COST_END ===
    edits:
      - [shop/cart.py, "# === ANCHOR: CART_SHIPPING_COST_START ===\n", ""]
      - [shop/cart.py, "\n# === ANCHOR: CART_SHIPPING_COST_END ===", ""]
    gives: FAIL stripped
---
name: a name that stays does not hide stripped markers
check: anchors
given:
  message: |+
    Subject


cases:
  "turns `/* === ANCHOR: BUTTON_START === */ .button…` into `.button { color: blue; margin: 0; }`":
    files:
      a.css: |
        «/* === ANCHOR: BUTTON_START === */
        .button { color: red; margin: 0; }
        /* === ANCHOR: BUTTON_END === */→.button { color: blue; margin: 0; }»
    gives: FAIL stripped
  "turns `/* === ANCHOR: BUTTON_START === */ .button…` into `.link { padding: 0; }`":
    files:
      a.css: |
        «/* === ANCHOR: BUTTON_START === */
        .button { color: red; margin: 0; }
        /* === ANCHOR: BUTTON_END === */→.link { padding: 0; }»
    gives: PASS
---
name: a new function needs no markers to meet a request to create
uses: shop/cart.py with markers
check: anchors
given:
  message: |
    Subject

    Gate-Intent: Support an express shipping cost
cases:
  "adds `def express(weight): return 900`":
    edits:
      - - shop/cart.py
        - "# === ANCHOR: CART_CART_START"
        - |-
          def express(weight):
              return 900


          # === ANCHOR: CART_CART_START
    gives: PASS
---
name: a helper that is to be called is not the only place
uses: the files around shop/cart.py
check: anchors
given:
  message: |
    Subject

    Gate-Intent: Call shipping_cost when a line is removed
cases:
  turns `!=` into `is not`:
    edits: [[shop/cart.py, "!=", is not]]
    gives: PASS
---
name: a word of the product does not ask for documents
check: anchors
given:
  message: |
    Subject

    Gate-Intent: Deleting a comment should be logged
  files:
    a.py: |
      def delete_comment(id):
          pass
cases:
  adds README.md with `Blog`:
    files:
      «→README.md»: |
        Blog
    gives: pending-review elsewhere
