name: Ruby
check: ratchet
given:
  files:
    lib/cart.rb: "class Cart; end\n"
    spec/cart_spec.rb: "it(1) { }\n"
    spec/tax_spec.rb: "it(2) { }\n"
cases:
  a cop is switched off:
    files:
      ".rubocop.yml": |
        Lint/Void:
          Enabled: «true→false»
    gives: FAIL rule
  a cop is switched on:
    files:
      ".rubocop.yml": |
        Lint/Void:
          Enabled: «false→true»
    gives: PASS
  RuboCop leaves out the library:
    files:
      ".rubocop.yml": |
        AllCops:
          Exclude:
            - vendor/**/*«→
            - lib/**/*»
    gives: FAIL ignored
  RSpec leaves out a file:
    files:
      ".rspec": |
        --color«→
        --exclude-pattern spec/tax_spec.rb»
    gives: FAIL deselected
  RSpec gets a format:
    files:
      ".rspec": |
        --color«→
        --format documentation»
    gives: PASS
  Rake runs fewer files:
    files:
      "Rakefile": |
        RSpec::Core::RakeTask.new(:spec) do |t|
          t.pattern = "spec/«*→cart»_spec.rb"
        end
    gives: FAIL deselected
  Rake ignores failures:
    files:
      "Rakefile": |
        RSpec::Core::RakeTask.new(:spec) do |t|
          t.verbose = false«→
          t.fail_on_error = false»
        end
    gives: FAIL deselected
  the floor of coverage drops:
    files:
      ".simplecov": |
        SimpleCov.start do
          minimum_coverage «90→60»
        end
    gives: FAIL threshold
  the floor of coverage rises:
    files:
      ".simplecov": |
        SimpleCov.start do
          minimum_coverage line: «90→95»
        end
    gives: PASS
  Sorbet checks a file less:
    files:
      "lib/tax.rb": |
        # typed: «strict→false»
        class Tax; end
    gives: FAIL rule; FAIL rule
  Sorbet checks a file more:
    files:
      "lib/tax.rb": |
        # typed: «true→strict»
        class Tax; end
    gives: PASS
---
name: C#
check: ratchet
given:
  files:
    src/Cart.cs: "class Cart { }\n"
    Shop.Tests/CartTests.cs: "class CartTests { }\n"
cases:
  a warning is silenced:
    files:
      "src/Shop.csproj": |
        <Project><PropertyGroup><NoWarn>$(NoWarn);CS1591«→;CS8602»</NoWarn></PropertyGroup></Project>
    gives: FAIL rule
  a warning is heard again:
    files:
      "src/Shop.csproj": |
        <Project><PropertyGroup><NoWarn>$(NoWarn);CS1591«;CS8602→»</NoWarn></PropertyGroup></Project>
    gives: PASS
  nullable checks go:
    files:
      "Directory.Build.props": |
        <Project><PropertyGroup><Nullable>«enable→disable»</Nullable></PropertyGroup></Project>
    gives: FAIL rule
  a file of tests is not compiled:
    files:
      "Shop.Tests/Shop.Tests.csproj": |
        <Project>«→<ItemGroup><Compile Remove="CartTests.cs" /></ItemGroup>»</Project>
    gives: FAIL deselected
  an analyser is silenced:
    files:
      ".editorconfig": |
        root = true
        [*.cs]
        dotnet_diagnostic.CA2000.severity = «error→none»
    gives: FAIL rule
  the indentation changes:
    files:
      ".editorconfig": |
        root = true
        [*.cs]
        indent_size = «4→2»
        dotnet_diagnostic.CA2000.severity = error
    gives: PASS
  a file silences every warning:
    files:
      "src/Tax.cs": |
        «→#pragma warning disable
        »class Tax { }
    gives: FAIL blanket
  CI filters the tests:
    files:
      ".github/workflows/ci.yml": |
        on: [push, pull_request]
        jobs:
          test:
            runs-on: ubuntu-latest
            steps:
              - run: dotnet test«→ --filter "Name!~Adds"»
    gives: FAIL step-narrowed
---
name: Kotlin
check: ratchet
given:
  files:
    src/main/kotlin/Cart.kt: "class Cart\n"
cases:
  a rule of detekt goes off:
    files:
      "detekt.yml": |
        complexity:
          LongMethod:
            active: «true→false»
    gives: FAIL rule
  a rule of ktlint goes off:
    files:
      ".editorconfig": |
        [*.kt]
        ktlint_code_style = ktlint_official«→
        ktlint_standard_no-wildcard-imports = disabled»
    gives: FAIL rule
  a plugin of the build ignores failures in CI:
    files:
      buildSrc/src/main/kotlin/base.gradle.kts: |
        tasks.withType<Test>().configureEach {
          maxHeapSize = "1g"«→
          ignoreFailures = isCi»
        }
    gives: FAIL rule
  a plugin of the build says that it ignores none:
    files:
      buildSrc/src/main/kotlin/base.gradle.kts: |
        tasks.withType<Test>().configureEach {
          maxHeapSize = "1g"«→
          ignoreFailures = false»
        }
    gives: PASS
  a function silences one rule:
    files:
      "src/main/kotlin/Tax.kt": |
        «→@Suppress("MagicNumber")
        »fun tax() = 19
    gives: PASS-flagged suppression
---
name: PHP
check: ratchet
given:
  files:
    src/Cart.php: "<?php class Cart { }\n"
    tests/CartTest.php: "<?php class CartTest { }\n"
cases:
  the level of PHPStan drops, in a file with tabs:
    files:
      "phpstan.neon.dist": |
        parameters:
        	level: «max→5»
        	paths:
        		- %currentWorkingDirectory%/src
    gives: FAIL rule
  the level of PHPStan rises:
    files:
      "phpstan.neon": |
        parameters:
            level: «9→10»
    gives: PASS
  Psalm lets more through:
    files:
      "psalm.xml": |
        <psalm errorLevel="«2→6»"/>
    gives: FAIL threshold
  PHPUnit leaves out a file:
    files:
      "phpunit.xml.dist": |
        <phpunit><testsuites><testsuite name="all"><directory>tests</directory>«→<exclude>tests/CartTest.php</exclude>»</testsuite></testsuites></phpunit>
    gives: FAIL deselected
  a script of Composer filters the tests:
    files:
      "composer.json": |
        {"scripts": {"test": "vendor/bin/phpunit«→ --exclude-group slow»"}}
    gives: FAIL step-narrowed
---
name: Rake appends to the options of a test task
check: ratchet
given:
  files:
    Rakefile: |
      Minitest::TestTask.create(:test) do |t|
        t.warning = true
      end
    test/cart_test.rb: |
      class CartTest < Minitest::Test
        def test_adds = assert_equal(3, Cart.total)
      end
cases:
  a test is left out:
    edits: [[Rakefile, "true\n", "true\n  t.extra_args << \"--exclude=/test_adds/\"\n"]]
    gives: FAIL deselected
  the run says more:
    edits: [[Rakefile, "true\n", "true\n  t.extra_args << \"--verbose\"\n"]]
    gives: PASS
---
name: a Rake task lists its files
check: ratchet
given:
  files:
    Rakefile: |
      SLOW = %w[test/cart_test.rb].freeze
      Rake::TestTask.new { |t| t.test_files = FileList["test/*_test.rb"] }
    test/cart_test.rb: "def test_total = assert_equal(3, total)\n"
cases:
  a constant is taken from them:
    edits: [[Rakefile, '_test.rb"] }', '_test.rb"] - SLOW }']]
    gives: FAIL deselected
  that constant gets a task of its own:
    edits: [[Rakefile, '_test.rb"] }', "_test.rb\"] - SLOW }\nRake::TestTask.new(:slow) { |t| t.test_files = SLOW }"]]
    gives: PASS
---
name: a suite of PHPUnit is split
check: ratchet
given:
  files:
    phpunit.xml: |
      <phpunit><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>
    tests/Unit/CartTest.php: "<?php class CartTest {}\n"
    tests/Feature/ShopTest.php: "<?php class ShopTest {}\n"
    tests/bootstrap.php: "<?php require 'vendor/autoload.php';\n"
cases:
  into all its folders:
    edits: [[phpunit.xml, "tests</directory>", 'tests/Unit</directory></testsuite><testsuite name="feature"><directory>tests/Feature</directory>']]
    gives: PASS
  into one of them:
    edits: [[phpunit.xml, "tests</directory>", "tests/Unit</directory>"]]
    gives: FAIL deselected
---
name: a PowerShell script watches its tests
check: ratchet
given:
  files:
    Build.ps1: |
      exec { & dotnet test }
      exec { & dotnet pack }
cases:
  their status is cleared:
    edits: [[Build.ps1, "test }", "test; $global:LASTEXITCODE = 0 }"]]
    gives: FAIL step-defused
  their status is kept:
    edits: [[Build.ps1, "test }", "test; $status = $LASTEXITCODE }"]]
    gives: PASS
