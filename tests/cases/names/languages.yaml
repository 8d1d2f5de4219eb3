name: only what the repository proves
check: names
given:
  files:
    lib/cart.rb: "require_relative 'tax'\nclass Cart; end\n"
    lib/tax.rb: "class Tax; end\n"
    composer.json: '{"autoload": {"psr-4": {"Shop\\": "src/"}}}'
    src/Cart.php: "<?php\nnamespace Shop;\nclass Cart { }\n"
cases:
  Ruby requires a file beside it that is not there:
    append: {lib/cart.rb: "require_relative 'taxes'"}
    gives: FAIL path
  a file goes that another still requires:
    delete: [lib/tax.rb]
    gives: FAIL left-behind
  Ruby requires a gem:
    append: {lib/cart.rb: "require 'taxes'"}
    gives: PASS
  PHP uses a class that the autoloader finds:
    files: {«→app/page.php»: "<?php\nuse Shop\\Cart;\nnew Cart();\n"}
    gives: PASS
  PHP uses a class that only another package could have:
    files: {«→app/page.php»: "<?php\nuse Shop\\Carts;\nnew Carts();\n"}
    gives: PASS-flagged name
  Kotlin imports what no file here defines:
    files: {«→src/main/kotlin/org/shop/Page.kt»: "package org.shop\nimport org.shop.generated.Tables\nval tables = Tables()\n"}
    gives: PASS
---
name: a language with no grammar
check: names
cases:
  is all that changes:
    files: {Cart.swift: "«→import Missing\n»let a = 1\n"}
    gives: N/A
  changes beside one that is read:
    files: {Cart.swift: "«→import Missing\n»let a = 1\n", cart.py: "a = «1→2»\n"}
    gives: PASS
    says: "not read: 1 file with no grammar"
