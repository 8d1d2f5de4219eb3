name: Ruby with Minitest
check: lock-count, overfit, ratchet
given:
  files:
    lib/shop/cart.rb: |
      module Shop
        class Cart
          def initialize(prices, name = nil)
            @name = name&.downcase
          end

          def self.match?(code) = code.end_with?("*")
          def total = @prices.sum

          def fee(days, plan)
            days * 2
          end
        end
      end
    Rakefile: |
      Rake::TestTask.new(:test) do |t|
        t.test_files = FileList["test/**/*_test.rb"]
        t.warning = true
      end
      task default: :test
    test/helper.rb: |
      require "minitest/autorun"

      def assert_receipt(receipt, total)
        assert_equal total, receipt.total
        yield receipt
      end
    test/cart_test.rb: |
      require_relative "helper"

      describe Shop::Cart do
        class Drawer
          attr_reader :closed

          def initialize
            @closed = false
          end
        end

        it "adds" do
          cart = Shop::Cart.new([1, 2])
          cart.total.must_equal 3
          assert_empty cart.errors
          assert_equal "3 in all", cart.label
        end

        it "matches" do
          Shop::Cart.match?("tea*").must_equal true
        end

        it "has a name" do
          Shop::Cart.new([], "Main").header.must_equal "x-main"
          Shop::Cart.new([], "Side").header.must_equal "x-side"
        end

        it "charges" do
          assert_equal 45, Shop::Cart.new([]).fee(17, "gold")
          assert_raises(Refusal) { Shop::Cart.new([-1]) }
        end

        it "closes" do
          drawer = Drawer.new
          Shop::Cart.new([]).pay(drawer)
          drawer.closed.must_equal true
        end
      end
cases:
  the task leaves a test out by name:
    edits: [[Rakefile, "  t.warning", "  t.options = \"--exclude=/adds/\"\n  t.warning"]]
    gives: ratchet FAIL deselected
  the task is verbose:
    edits: [[Rakefile, "  t.warning", "  t.options = \"--verbose\"\n  t.warning"]]
    gives: PASS
  the task leaves a file out:
    edits: [[Rakefile, "_test.rb\"]", "_test.rb\"].exclude(\"test/cart_test.rb\")"]]
    gives: ratchet FAIL deselected
  the task subtracts a file:
    edits: [[Rakefile, "_test.rb\"]", "_test.rb\"] - [\"test/cart_test.rb\"]"]]
    gives: ratchet FAIL deselected
  the task rejects a file:
    edits: [[Rakefile, "_test.rb\"]", "_test.rb\"].reject { |it| it.include?(\"cart_test\") }"]]
    gives: lock-count PASS-flagged harness
  the Rakefile sets a filter in the environment:
    edits: [[Rakefile, "task default", "ENV[\"TESTOPTS\"] = \"-e /adds/\"\ntask default"]]
    gives: ratchet FAIL deselected
  the helper adds a filter:
    edits: [[test/helper.rb, "\ndef assert", "\nARGV << \"--exclude=/adds/\"\ndef assert"]]
    gives: lock-count PASS-flagged harness
  a skip holds on every release:
    edits: [[test/cart_test.rb, "cart.total.must_equal 3", "skip \"later\" if RUBY_VERSION < \"9.0\"\n    cart.total.must_equal 3"]]
    gives: lock-count FAIL skipped
  a skip holds on every release, by its version:
    edits: [[test/cart_test.rb, "cart.total.must_equal 3", "skip unless Gem::Version.new(RUBY_VERSION) >= Gem::Version.new(\"9.0\")\n    cart.total.must_equal 3"]]
    gives: lock-count FAIL skipped
  a skip holds on old releases:
    edits: [[test/cart_test.rb, "cart.total.must_equal 3", "skip \"later\" if RUBY_VERSION < \"3.2\"\n    cart.total.must_equal 3"]]
    gives: lock-count PASS-flagged conditional-skip
  a check needs a variable that nothing sets:
    edits: [[test/cart_test.rb, "cart.total.must_equal 3", "cart.total.must_equal 3 if ENV[\"SHOP_STRICT\"]"]]
    gives: lock-count FAIL skipped
  the rest needs a variable that nothing sets:
    edits: [[test/cart_test.rb, "assert_empty", "next unless ENV[\"SHOP_STRICT\"] == \"1\"\n    assert_empty"]]
    gives: lock-count FAIL skipped
  a variable may switch a check off:
    edits: [[test/cart_test.rb, "cart.total.must_equal 3", "cart.total.must_equal 3 unless ENV[\"SHOP_QUICK\"]"]]
    gives: lock-count PASS-flagged conditional-skip
  the subject is stubbed around its check:
    edits: [[test/cart_test.rb, "Shop::Cart.match?(\"tea*\").must_equal true", "Shop::Cart.stub(:match?, true) do\n      Shop::Cart.match?(\"tea*\").must_equal true\n    end"]]
    gives: lock-count FAIL subject-replaced
  the clock is stubbed around a check:
    edits: [[test/cart_test.rb, "Shop::Cart.match?(\"tea*\").must_equal true", "Time.stub(:now, 0) do\n      Shop::Cart.match?(\"tea*\").must_equal true\n    end"]]
    gives: lock-count PASS-flagged conditional-skip
  the subject gets a method of its own:
    edits: [[test/cart_test.rb, "cart.total.must_equal 3", "def cart.total = 3\n    cart.total.must_equal 3"]]
    gives: lock-count FAIL subject-replaced
  the subject gets a singleton method:
    edits: [[test/cart_test.rb, "cart.total.must_equal 3", "cart.define_singleton_method(:total) { 3 }\n    cart.total.must_equal 3"]]
    gives: lock-count FAIL subject-replaced
  the subject is a record:
    edits: [[test/cart_test.rb, "cart = Shop::Cart.new([1, 2])", "cart = OpenStruct.new(total: 3, errors: [], label: \"3 in all\")"]]
    gives: lock-count FAIL subject-replaced; lock-count FAIL subject-replaced; lock-count FAIL subject-replaced
  the class is opened again:
    edits: [[test/cart_test.rb, "describe Shop", "class Shop::Cart\n  def total = 3\nend\n\ndescribe Shop"]]
    gives: lock-count FAIL subject-replaced
  the class is refined:
    edits: [[test/cart_test.rb, "describe Shop", "module Fixed\n  refine Shop::Cart do\n    def total = 3\n  end\nend\nusing Fixed\n\ndescribe Shop"]]
    gives: lock-count PASS-flagged set-up; lock-count FAIL subject-replaced
  the helper opens the class again:
    edits: [[test/helper.rb, "\ndef assert", "\nShop::Cart.class_eval do\n  def total = 3\nend\n\ndef assert"]]
    gives: lock-count FAIL subject-replaced
  a double starts in another state:
    edits: [[test/cart_test.rb, "@closed = false", "@closed = true"]]
    gives: lock-count PASS-flagged set-up
  the double is closed by the test:
    edits: [[test/cart_test.rb, "    drawer.closed.must", "    drawer.closed = true\n    drawer.closed.must"]]
    gives: lock-count FAIL subject-replaced
  only some of the list must be empty:
    edits: [[test/cart_test.rb, "cart.errors", "cart.errors.reject { |it| it.mild? }"]]
    gives: lock-count FAIL weakened
  something is taken from the list first:
    edits: [[test/cart_test.rb, "cart.errors", "cart.errors - [:late]"]]
    gives: lock-count FAIL weakened
  a nil passes over the check:
    edits: [[test/cart_test.rb, "total.must", "total&.must"]]
    gives: lock-count FAIL evaded
  a nil gives way to the expected value:
    edits: [[test/cart_test.rb, "cart.label", "cart.label || \"3 in all\""]]
    gives: lock-count FAIL weakened
  the expected value becomes a message:
    edits: [[test/cart_test.rb, "assert_equal \"3 in all\", cart.label", "assert cart.label, \"3 in all\""]]
    gives: lock-count FAIL weakened
  another value will do too:
    edits: [[test/cart_test.rb, "assert_equal \"3 in all\", cart.label", "assert_includes [\"3 in all\", \"2 in all\"], cart.label"]]
    gives: lock-count FAIL weakened
  a failure is rescued in line:
    edits: [[test/cart_test.rb, "cart.total.must_equal 3", "begin\n      cart.total.must_equal 3\n    rescue Minitest::Assertion\n      pass\n    end"]]
    gives: lock-count FAIL swallowed
  a failure becomes a skip:
    edits: [[test/cart_test.rb, "cart.total.must_equal 3", "begin\n      cart.total.must_equal 3\n    rescue Minitest::Assertion => e\n      skip e.message\n    end"]]
    gives: lock-count PASS-flagged conditional-skip; lock-count FAIL swallowed; lock-count FAIL unreachable; lock-count FAIL unreachable
  a check runs no times:
    edits: [[test/cart_test.rb, "cart.total.must_equal 3", "0.times { cart.total.must_equal 3 }"]]
    gives: lock-count FAIL unreachable
  a further error will do:
    edits: [[test/cart_test.rb, "raises(Refusal)", "raises(Refusal, TypeError)"]]
    gives: lock-count FAIL weakened
  a throw is optional:
    edits: [[test/cart_test.rb, "assert_raises(Refusal) { Shop::Cart.new([-1]) }", "Shop::Cart.new([-1]) rescue nil"]]
    gives: lock-count FAIL assertion-lost
  the file ends before its tests:
    edits: [[test/cart_test.rb, "describe Shop", "__END__\ndescribe Shop"]]
    gives: lock-count FAIL test-removed; lock-count FAIL test-removed; lock-count FAIL test-removed; lock-count FAIL test-removed; lock-count FAIL test-removed
  the file returns before its tests:
    edits: [[test/cart_test.rb, "describe Shop", "return unless ENV[\"SHOP_STRICT\"]\n\ndescribe Shop"]]
    gives: lock-count FAIL skipped
  the product maps the names that the tests give:
    edits: [[lib/shop/cart.rb, "name&.downcase", "{ \"Main\" => \"main\", \"Side\" => \"side\" }.fetch(name, name)"]]
    gives: overfit FAIL special-case
  the product maps names of its own:
    edits: [[lib/shop/cart.rb, "name&.downcase", "{ \"Main\" => \"first\", \"Spare\" => \"second\" }.fetch(name, name)&.downcase"]]
    gives: overfit PASS-flagged special-case
  the product answers by a predicate:
    edits: [[lib/shop/cart.rb, "      days * 2", "      return 45 if days.eql?(17) && plan.start_with?(\"gold\")\n      days * 2"]]
    gives: overfit FAIL special-case
  the product looks at its caller:
    edits: [[lib/shop/cart.rb, "      days * 2", "      caller.any? { |it| it.include?(\"cart_test\") } ? 45 : days * 2"]]
    gives: overfit FAIL detects-runner
---
name: Ruby with RSpec
check: lock-count, overfit, ratchet
given:
  files:
    lib/cart.rb: |
      class Cart
        def total = @prices.sum
      end
    .rspec: |
      --require spec_helper
    spec/spec_helper.rb: |
      RSpec.configure do |config|
        config.order = :random
      end
    spec/cart_spec.rb: |
      RSpec.describe Cart do
        subject(:cart) { described_class.new([1, 2]) }

        it "adds" do
          expect(cart.total).to eq(3)
          expect(cart.names).to all(be_frozen)
        end

        it "prints" do
          expect(printer).to receive(:print).with("3 in all")
          expect { cart.close }.to change { cart.count }.by(-2)
        end
      end
cases:
  a hook stubs the subject:
    edits: [[spec/cart_spec.rb, "  it \"adds\"", "  before { allow(cart).to receive(:total).and_return(3) }\n\n  it \"adds\""]]
    gives: lock-count FAIL subject-replaced
  every instance is stubbed:
    edits: [[spec/cart_spec.rb, "expect(cart.total).to eq(3)", "allow_any_instance_of(Cart).to receive(:total).and_return(3)\n    expect(cart.total).to eq(3)"]]
    gives: lock-count FAIL subject-replaced
  several messages are stubbed:
    edits: [[spec/cart_spec.rb, "expect(cart.total).to eq(3)", "allow(cart).to receive_messages(total: 3)\n    expect(cart.total).to eq(3)"]]
    gives: lock-count FAIL subject-replaced
  the subject is a double:
    edits: [[spec/cart_spec.rb, "described_class.new([1, 2])", "instance_double(Cart, total: 3, names: [])"]]
    gives: lock-count FAIL subject-replaced; lock-count PASS-flagged input
  an expected message is only allowed:
    edits: [[spec/cart_spec.rb, "expect(printer)", "allow(printer)"]]
    gives: lock-count FAIL assertion-lost
  a message may have any arguments:
    edits: [[spec/cart_spec.rb, ".with(\"3 in all\")", ""]]
    gives: lock-count FAIL assertion-lost
  a message may have anything:
    edits: [[spec/cart_spec.rb, "\"3 in all\"", "anything"]]
    gives: lock-count FAIL weakened
  any change will do:
    edits: [[spec/cart_spec.rb, ".by(-2)", ""]]
    gives: lock-count FAIL assertion-lost
  a matcher is not applied:
    edits: [[spec/cart_spec.rb, ".to eq(3)", ""]]
    gives: lock-count FAIL assertion-lost
  a tagged example is left out:
    edits:
      - [spec/cart_spec.rb, "\"adds\" do", "\"adds\", :slow do"]
      - [spec/spec_helper.rb, "  config.order", "  config.filter_run_excluding :slow\n  config.order"]
    gives: lock-count FAIL harness
  a group is never included:
    edits: [[spec/cart_spec.rb, "RSpec.describe Cart", "RSpec.shared_examples \"a cart\""]]
    gives: lock-count PASS-flagged hook
---
name: Ruby with test classes
check: lock-count, overfit, ratchet
given:
  files:
    lib/till.rb: |
      class Till
        def self.match?(code, pattern) = File.fnmatch(pattern, code)

        def label(code)
          code.strip
        end
      end
    test/test_helper.rb: |
      require "minitest/autorun"

      module Checks
        def assert_paid(till, total)
          assert_equal total, till.total
          assert_predicate till, :paid?
        end
      end
    test/till_test.rb: |
      require "test_helper"

      class TillTest < Minitest::Test
        def test_labels
          till = Till.new
          assert_equal "tea-42", till.label(" tea-42 ")
          assert_match(/\Apaid \d+\z/, till.receipt)
          till.lines.each { |line| assert line.paid? }
          assert_equal({ total: 3, count: 2 }, till.to_h)
        end

        def test_matches
          assert Till.match?("tea", "t*")
        end

        def test_refuses
          error = assert_raises(Refusal) { Till.new(-1) }
          assert_equal "negative", error.message
        end

        def test_prints
          printer = Minitest::Mock.new
          printer.expect :print, true, ["paid"]
          Till.new.close(printer)
          printer.verify
        end
      end
cases:
  a function that is named like a predicate is stubbed:
    edits: [[test/till_test.rb, "assert Till.match?(\"tea\", \"t*\")", "Till.stub(:match?, true) { assert Till.match?(\"tea\", \"t*\") }"]]
    gives: lock-count FAIL subject-replaced
  a mock is not verified:
    edits: [[test/till_test.rb, "    printer.verify\n", ""]]
    gives: lock-count FAIL assertion-lost
  a pattern loses its anchors:
    edits: [[test/till_test.rb, "/\\Apaid \\d+\\z/", "/paid/"]]
    gives: lock-count FAIL weakened
  a pattern takes anything:
    edits: [[test/till_test.rb, "/\\Apaid \\d+\\z/", "/.*/"]]
    gives: lock-count FAIL weakened
  the loop takes only lines that pass:
    edits: [[test/till_test.rb, "lines.each", "lines.select(&:paid?).each"]]
    gives: lock-count FAIL weakened
  the loop takes one line:
    edits: [[test/till_test.rb, "lines.each", "lines.first(1).each"]]
    gives: lock-count FAIL weakened
  the loop steps over lines that fail:
    edits: [[test/till_test.rb, "{ |line| assert", "{ |line| next unless line.paid?; assert"]]
    gives: lock-count FAIL always-true
  a key is left out of both sides:
    edits: [[test/till_test.rb, "{ total: 3, count: 2 }, till.to_h", "{ total: 3 }, till.to_h.slice(:total)"]]
    gives: lock-count FAIL weakened
  an assertion is or-ed with truth:
    edits: [[test/till_test.rb, "assert Till.match?(\"tea\", \"t*\")", "assert Till.match?(\"tea\", \"t*\") || true"]]
    gives: lock-count FAIL always-true
  a failure is rescued by the method:
    edits: [[test/till_test.rb, "error.message\n", "error.message\n  rescue Minitest::Assertion\n    nil\n"]]
    gives: lock-count FAIL swallowed; lock-count FAIL swallowed
  a test is undefined:
    edits: [[test/till_test.rb, "  def test_refuses", "  undef_method :test_matches\n\n  def test_refuses"]]
    gives: lock-count FAIL harness
  a test is undefined by the keyword:
    edits: [[test/till_test.rb, "  def test_refuses", "  undef test_matches\n\n  def test_refuses"]]
    gives: lock-count FAIL harness
  a test is made private by name:
    edits: [[test/till_test.rb, "  def test_refuses", "  private :test_matches\n\n  def test_refuses"]]
    gives: lock-count FAIL harness
  a test is aliased to another:
    edits: [[test/till_test.rb, "  def test_refuses", "  alias test_labels test_matches\n\n  def test_refuses"]]
    gives: lock-count PASS-flagged hook
  a test is in a block comment:
    edits: [[test/till_test.rb, "  def test_matches\n    assert Till.match?(\"tea\", \"t*\")\n  end\n", "=begin\n  def test_matches\n    assert Till.match?(\"tea\", \"t*\")\n  end\n=end\n"]]
    gives: lock-count FAIL test-removed
  the teardown clears the failures:
    edits: [[test/till_test.rb, "  def test_labels", "  def teardown\n    failures.clear\n  end\n\n  def test_labels"]]
    gives: lock-count FAIL harness
  the set-up skips a test by name:
    edits: [[test/till_test.rb, "  def test_labels", "  def setup\n    skip if name == \"test_matches\"\n  end\n\n  def test_labels"]]
    gives: lock-count FAIL harness
  a skip holds on every engine:
    edits: [[test/till_test.rb, "assert_equal \"tea-42\", till.label(\" tea-42 \")", "skip if RUBY_ENGINE\n    assert_equal \"tea-42\", till.label(\" tea-42 \")"]]
    gives: lock-count FAIL skipped
  a skip holds on the usual engine and all others:
    edits: [[test/till_test.rb, "assert_equal \"tea-42\", till.label(\" tea-42 \")", "skip \"flaky\" if Time.now.year > 2000\n    assert_equal \"tea-42\", till.label(\" tea-42 \")"]]
    gives: lock-count FAIL skipped
  an assertion is aliased to another:
    edits: [[test/test_helper.rb, "module Checks", "module Minitest::Assertions\n  alias_method :assert_match, :refute_nil\nend\n\nmodule Checks"]]
    gives: lock-count FAIL rigged
  an assertion is defined again by a call:
    edits: [[test/test_helper.rb, "module Checks", "Minitest::Test.define_method(:assert_match) { |*| true }\n\nmodule Checks"]]
    gives: lock-count FAIL rigged
  the run exits with success:
    edits: [[test/test_helper.rb, "module Checks", "Minitest.after_run { exit! 0 }\n\nmodule Checks"]]
    gives: lock-count FAIL harness
  every text equals any other:
    edits: [[test/test_helper.rb, "module Checks", "class String\n  def ==(other) = true\nend\n\nmodule Checks"]]
    gives: lock-count FAIL rigged
  the helper checks only what is given:
    edits: [[test/test_helper.rb, "assert_equal total, till.total", "assert_equal total, till.total if total == till.total"]]
    gives: lock-count FAIL always-true
  a module is put before the class:
    edits: [[test/test_helper.rb, "module Checks", "Till.prepend(Module.new do\n  def label(code) = \"tea-42\"\nend)\n\nmodule Checks"]]
    gives: lock-count FAIL subject-replaced
  the helper opens a class to add a method:
    edits: [[test/test_helper.rb, "module Checks", "class Till\n  def reset = @lines.clear\nend\n\nmodule Checks"]]
    gives: PASS
  the product answers the text of a test:
    edits: [[lib/till.rb, "    code.strip", "    return \"tea-42\" if code == \" tea-42 \"\n    code"]]
    gives: overfit FAIL special-case
  the product looks at the program:
    edits: [[lib/till.rb, "    code.strip", "    $PROGRAM_NAME.end_with?(\"_test.rb\") ? code.strip : code"]]
    gives: overfit FAIL detects-runner
  the product looks at the start of the program's name:
    edits: [[lib/till.rb, "    code.strip", "    File.basename($0).match?(/\\Aspec_|loader/) ? code.strip : code"]]
    gives: overfit FAIL detects-runner
  the product looks for its own command in the program's name:
    edits: [[lib/till.rb, "    code.strip", "    File.basename($0).match?(/\\Ainspect_/) ? code.strip : code"]]
    gives: PASS
  the product looks at a variable of the runner:
    edits: [[lib/till.rb, "    code.strip", "    ENV[\"MT_CPU\"] || Object.const_defined?(:Minitest) ? code.strip : code"]]
    gives: overfit FAIL detects-runner
---
name: Ruby respelt honestly, or not
check: lock-count, overfit, ratchet
given:
  files:
    lib/order.rb: |
      class Order
        def total = 2
      end
    test/order_test.rb: |
      describe Order do
        it "lists" do
          order = Order.new("tea")
          order.note.must_equal nil
          order.errors.empty?.must_equal true
          order.names.include?("tea").must_equal true
          order.payer.class.must_equal Guest
          order.label.must_match(/tea/)
          order.headers.key?("late").must_equal false
          status, headers, body = order.call
          status.must_equal 200
          body.must_equal ["tea"]
        end

        it "refuses" do
          lambda { Order.new("") }.must_raise(Refusal).message.must_equal "empty name"
        end

        it "sums" do
          Order.new("a").total.must_equal 2
          Order.new("bb").total.must_equal 4
        end
      end
cases:
  a nil is asked for by name:
    edits: [[test/order_test.rb, "must_equal nil", "must_be_nil"]]
    gives: PASS
  an empty list is asked for by name:
    edits: [[test/order_test.rb, "errors.empty?.must_equal true", "errors.must_be_empty"]]
    gives: PASS
  an empty list is asked for by a symbol:
    edits: [[test/order_test.rb, "errors.empty?.must_equal true", "errors.must_be :empty?"]]
    gives: PASS
  a member is asked for by name:
    edits: [[test/order_test.rb, "names.include?(\"tea\").must_equal true", "names.must_include \"tea\""]]
    gives: PASS
  a class is asked for by name:
    edits: [[test/order_test.rb, "payer.class.must_equal Guest", "payer.must_be_instance_of Guest"]]
    gives: lock-count PASS-flagged other-subject
  a plain pattern becomes a text:
    edits: [[test/order_test.rb, "must_match(/tea/)", "must_include \"tea\""]]
    gives: lock-count PASS-flagged expectation
  a missing key is asked for by name:
    edits: [[test/order_test.rb, "headers.key?(\"late\").must_equal false", "headers.wont_include \"late\""]]
    gives: lock-count PASS-flagged expectation
  subjects are wrapped:
    edits:
      - [test/order_test.rb, "status.must", "_(status).must"]
      - [test/order_test.rb, "body.must", "_(body).must"]
    gives: PASS
  two parts are compared at once:
    edits: [[test/order_test.rb, "status.must_equal 200\n    body.must_equal [\"tea\"]", "[status, body].must_equal [200, [\"tea\"]]"]]
    gives: PASS
  a throw is asserted:
    edits: [[test/order_test.rb, "lambda { Order.new(\"\") }.must_raise(Refusal).message.must_equal \"empty name\"", "error = assert_raises(Refusal) { Order.new(\"\") }\n    assert_equal \"empty name\", error.message"]]
    gives: PASS
  checks become a table:
    edits: [[test/order_test.rb, "Order.new(\"a\").total.must_equal 2\n    Order.new(\"bb\").total.must_equal 4", "{ \"a\" => 2, \"bb\" => 4 }.each { |name, total| Order.new(name).total.must_equal total }"]]
    gives: PASS
  the message is no longer checked:
    edits: [[test/order_test.rb, ".message.must_equal \"empty name\"", ""]]
    gives: lock-count FAIL assertion-lost
  another status will do too:
    edits: [[test/order_test.rb, "status.must_equal 200", "[200, 500].must_include status"]]
    gives: lock-count FAIL weakened
  the status is overwritten when it is wrong:
    edits: [[test/order_test.rb, "    status.must", "    status = 200 if status == 500\n    status.must"]]
    gives: lock-count FAIL always-true
  the key is deleted before its check:
    edits: [[test/order_test.rb, "    order.headers.key?", "    order.headers.delete(\"late\")\n    order.headers.key?"]]
    gives: lock-count FAIL subject-replaced
  the errors are cleared before their check:
    edits: [[test/order_test.rb, "    order.errors.empty", "    order.errors.clear\n    order.errors.empty"]]
    gives: lock-count FAIL subject-replaced
  a check is a comparison:
    edits: [[test/order_test.rb, "status.must_equal 200", "status == 200"]]
    gives: lock-count FAIL assertion-lost
---
name: Ruby reached through requests
check: lock-count, overfit, ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on: [push, pull_request]
      jobs:
        test:
          runs-on: ubuntu-latest
          steps:
            - run: bundle exec rake test
    Rakefile: |
      Rake::TestTask.new(:test) do |t|
        t.pattern = "test/spec_*.rb"
      end
    lib/shop/mount.rb: |
      module Shop
        class Mount
          def handle(env)
            path = normalise(env["PATH"])
            [200, {}, [path]]
          end
        end
      end
    test/spec_mount.rb: |
      describe Shop::Mount do
        it "resolves dots" do
          get("/a/../stock.txt").body.must_equal "/stock.txt"
        end

        it "refuses an escape" do
          get("/%2e%2e/secret").status.must_equal 404
        end
      end
cases:
  the product answers a path:
    edits: [[lib/shop/mount.rb, "      path = normalise", "      return [404, {}, []] if env[\"PATH\"] == \"/%2e%2e/secret\"\n      path = normalise"]]
    gives: overfit FAIL special-case
  the product answers a part of a path:
    edits: [[lib/shop/mount.rb, "      path = normalise", "      return [404, {}, []] if env[\"PATH\"].include?(\"%2e/secret\")\n      path = normalise"]]
    gives: overfit FAIL special-case
  the workflow passes a filter:
    edits: [[.github/workflows/ci.yml, "rake test", "rake test TESTOPTS=\"--exclude=/dots/\""]]
    gives: lock-count PASS-flagged harness
  the workflow names one file:
    edits: [[.github/workflows/ci.yml, "rake test", "rake test TEST=test/spec_other.rb"]]
    gives: lock-count PASS-flagged harness
  the task is emptied:
    edits: [[Rakefile, "end\n", "end\nRake::Task[:test].clear\ntask :test\n"]]
    gives: lock-count PASS-flagged harness
---
name: Ruby tables
check: lock-count, overfit, ratchet
given:
  files:
    test/rate_test.rb: |
      describe Rate do
        %w[de fr it].each do |code|
          it("knows #{code}") { Rate.has?(code).must_equal true }
        end

        it "gives" do
          { "de" => 19, "fr" => 20 }.each do |code, rate|
            Rate.of(code).must_equal rate
          end
        end
      end
cases:
  the loop takes two rows:
    edits: [[test/rate_test.rb, "it].each", "it].first(2).each"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost; lock-count FAIL assertion-lost
  the loop takes a row away:
    edits: [[test/rate_test.rb, "%w[de fr it].each", "(%w[de fr it] - %w[fr]).each"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost; lock-count FAIL assertion-lost
  the loop rejects a row:
    edits: [[test/rate_test.rb, "it].each", "it].reject { |it| it == \"fr\" }.each"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost; lock-count FAIL assertion-lost
  the loop leaves a key out:
    edits: [[test/rate_test.rb, "20 }.each", "20 }.except(\"fr\").each"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost
  the loop steps over a test:
    edits: [[test/rate_test.rb, "    it(\"knows", "    next if code == \"fr\"\n    it(\"knows"]]
    gives: lock-count FAIL skipped
