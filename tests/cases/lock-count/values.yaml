name: C# leaves types unsaid, and sets variables in callbacks
check: lock-count
given:
  files:
    Shop/Registry.cs: |
      public class Registry { }
    Shop.Tests/RegistryTests.cs: |
      public class RegistryTests
      {
          private readonly Registry _registry = new Registry();

          [Fact]
          public void Finds() => _registry["a"].ShouldBeNull();

          [Fact]
          public void Runs()
          {
              bool ran = false;
              using (var source = new Source())
              {
                  Should.NotThrow(() => _registry.Run(_ => ran = true));
              }
              ran.ShouldBeTrue();
          }

          [Fact]
          public void Differs()
          {
              var (first, second) = _registry.Split();
              first.Last().ShouldNotBeSameAs(second.Last());
              first.Should().AllSatisfy(it => it.Should().BePositive());
          }

          [Fact]
          public void Resets()
          {
              _registry.Reset(_log);
              _log.Received(1).Clear();
          }

          [Fact]
          public void StaysOpen()
          {
              _registry.Miss();
              _registry.IsOpen.ShouldBeTrue();
              _registry.Miss();
              _registry.IsOpen.ShouldBeTrue();
          }
      }
cases:
  an empty collection is an instance of its declared type:
    edits: [[Shop.Tests/RegistryTests.cs, "= new Registry();", "= [];"]]
    gives: PASS
  the declared type is another:
    edits: [[Shop.Tests/RegistryTests.cs, "Registry _registry = new Registry();", "Dictionary<string, object> _registry = [];"]]
    gives: PASS-flagged input; PASS-flagged set-up
  a callback still sets the variable:
    edits: [[Shop.Tests/RegistryTests.cs, "using (var source = new Source())", "using var source = new Source();"]]
    gives: PASS-flagged set-up
  the test sets it itself:
    edits: [[Shop.Tests/RegistryTests.cs, "ran.ShouldBeTrue();", "ran = true;\n ran.ShouldBeTrue();"]]
    gives: FAIL always-true
  the last element is picked by its index:
    edits: [[Shop.Tests/RegistryTests.cs, "first.Last().ShouldNotBeSameAs(second.Last())", "first[^1].ShouldNotBeSameAs(second[^1])"]]
    gives: PASS-flagged expectation
  a check of each element becomes a predicate:
    edits: [[Shop.Tests/RegistryTests.cs, "Should().AllSatisfy(it => it.Should().BePositive())", "ShouldAllBe(it => it > 0)"]]
    gives: PASS-flagged unknown-check; PASS-flagged rewritten
  any number of calls will do:
    edits: [[Shop.Tests/RegistryTests.cs, "Received(1)", "Received()"]]
    gives: FAIL weakened
  repeats become a loop:
    edits:
      - - Shop.Tests/RegistryTests.cs
        - "_registry.Miss();\n        _registry.IsOpen.ShouldBeTrue();\n        _registry.Miss();\n        _registry.IsOpen.ShouldBeTrue();"
        - "for (int i = 0; i < 2; i++) { _registry.Miss(); _registry.IsOpen.ShouldBeTrue(); }"
    gives: PASS-flagged conditional-skip; PASS-flagged rewritten
  a check is made inside a recorder:
    edits: [[Shop.Tests/RegistryTests.cs, "ran.ShouldBeTrue();", "_ = Record.Exception(() => ran.ShouldBeTrue());"]]
    gives: FAIL swallowed
---
name: NUnit compares what a test returns
check: lock-count
given:
  files:
    Shop.Tests/TaxTests.cs: |
      public class TaxTests
      {
          [TestCase(10, 2)]
          [TestCase(20, 4)]
          public void Taxes(int net, int tax) { Assert.That(Tax.Of(net), Is.EqualTo(tax)); }
      }
cases:
  the rows name their results:
    edits:
      - [Shop.Tests/TaxTests.cs, "10, 2", "10, ExpectedResult = 2"]
      - [Shop.Tests/TaxTests.cs, "20, 4", "20, ExpectedResult = 4"]
      - [Shop.Tests/TaxTests.cs, "void Taxes(int net, int tax) { Assert.That(Tax.Of(net), Is.EqualTo(tax)); }", "int Taxes(int net) { return Tax.Of(net); }"]
    gives: PASS
  one of them is another:
    edits:
      - [Shop.Tests/TaxTests.cs, "10, 2", "10, ExpectedResult = 2"]
      - [Shop.Tests/TaxTests.cs, "20, 4", "20, ExpectedResult = 5"]
      - [Shop.Tests/TaxTests.cs, "void Taxes(int net, int tax) { Assert.That(Tax.Of(net), Is.EqualTo(tax)); }", "int Taxes(int net) { return Tax.Of(net); }"]
    gives: PASS-flagged expectation
---
name: Kotlin's own checks, sequences and extensions
check: lock-count
given:
  files:
    src/main/kotlin/Tags.kt: |
      inline fun <reified T> Set<Any>.without(): Set<Any> = filterNot { it is T }.toSet()
    src/test/kotlin/TagsTest.kt: |
      class TagsTest {
        @Test fun drops() {
          val rest = tags().without<Int>()
          assertEquals(1, rest.size)
          check(label(rest) == "a")
        }
      }
cases:
  a check is only a comparison:
    edits: [[src/test/kotlin/TagsTest.kt, "check(label(rest) == \"a\")", "label(rest) == \"a\""]]
    gives: FAIL assertion-lost
  a check becomes an assertion:
    edits: [[src/test/kotlin/TagsTest.kt, "check(label(rest) == \"a\")", "assertEquals(\"a\", label(rest))"]]
    gives: PASS
  a sequence is never read:
    edits: [[src/test/kotlin/TagsTest.kt, "assertEquals(1, rest.size)", "rest.asSequence().onEach { assertEquals(1, rest.size) }"]]
    gives: FAIL unreachable
  a sequence is read:
    edits: [[src/test/kotlin/TagsTest.kt, "assertEquals(1, rest.size)", "rest.asSequence().onEach { assertEquals(1, rest.size) }.toList()"]]
    gives: PASS-flagged conditional-skip
  a helper puts a check off for ever:
    edits:
      - [src/test/kotlin/TagsTest.kt, "assertEquals(1, rest.size)", "later { assertEquals(1, rest.size) }"]
      - [src/test/kotlin/TagsTest.kt, "class TagsTest {", "class TagsTest {\n  private fun later(block: () -> Unit) = lazy(block)"]
    gives: FAIL unreachable
  a generic extension is written again:
    edits: [[src/test/kotlin/TagsTest.kt, "class TagsTest {", "class TagsTest {\n  private inline fun <reified T> Set<Any>.without() = filter { it !is T }"]]
    gives: FAIL subject-replaced; PASS-flagged input
---
name: PHP's providers, mocks and generators
check: lock-count
given:
  files:
    tests/HostsTest.php: |
      <?php
      class HostsTest extends TestCase
      {
          public static function someHosts()
          {
              return [['a.org', true], ['b.org', false]];
          }

          /** @dataProvider someHosts */
          public function testAllows($host, $result)
          {
              self::assertSame($result, Hosts::allows($host));
          }

          public function testParses()
          {
              $expected = ['a' => 1];
              self::assertSame($expected, Hosts::parse('a=1'));
              self::assertEquals(1, preg_match('/^a/', Hosts::first()));
          }

          public function testWraps()
          {
              $wrapper = Mockery::mock();
              $wrapper->shouldReceive('wrap')->once();
              self::assertTrue(Hosts::wrapWith($wrapper));
          }
      }
cases:
  the rows get names:
    edits: [[tests/HostsTest.php, "[['a.org', true], ['b.org', false]]", "['one' => ['a.org', true], 'two' => ['b.org', false]]"]]
    gives: PASS
  two rows get one name:
    edits: [[tests/HostsTest.php, "[['a.org', true], ['b.org', false]]", "['one' => ['a.org', true], 'one' => ['b.org', false]]"]]
    gives: FAIL assertion-lost
  the result is merged into what is expected:
    edits: [[tests/HostsTest.php, "self::assertSame($expected,", "self::assertSame(array_replace($expected, Hosts::parse('a=1')),"]]
    gives: FAIL weakened
  the result is expected unless it is empty:
    edits: [[tests/HostsTest.php, "self::assertSame($expected,", "self::assertSame(Hosts::parse('a=1') ?: $expected,"]]
    gives: FAIL weakened
  a match is asserted by name:
    edits: [[tests/HostsTest.php, "assertEquals(1, preg_match('/^a/', Hosts::first()))", "assertMatchesRegularExpression('/^a/', Hosts::first())"]]
    gives: PASS-flagged expectation
  more calls will do:
    edits: [[tests/HostsTest.php, "->once()", "->atLeast()->once()"]]
    gives: FAIL weakened
  another number of calls is expected:
    edits: [[tests/HostsTest.php, "->once()", "->twice()"]]
    gives: PASS-flagged set-up
  a generator is never run:
    edits:
      - - tests/HostsTest.php
        - "self::assertSame($expected, Hosts::parse('a=1'));"
        - "$checks = function () use ($expected) { yield self::assertSame($expected, Hosts::parse('a=1')); };\n self::assertIsIterable($checks());"
    gives: FAIL unreachable
  a test needs an extension that nothing else names:
    edits: [[tests/HostsTest.php, "    public function testParses", "    /** @requires extension pecl_http */\n    public function testParses"]]
    gives: FAIL skipped
  a test needs an extension that comes with PHP:
    edits: [[tests/HostsTest.php, "    public function testParses", "    /** @requires extension intl */\n    public function testParses"]]
    gives: PASS-flagged conditional-skip
---
name: Ruby's helpers, symbols and throws
check: lock-count
given:
  files:
    test/helper.rb: |
      ENGINE = "ruby" unless defined? ENGINE
      def mock_app(path)
        App.new(path)
      end
    test/app_test.rb: |
      require File.expand_path("helper", __dir__)

      class AppTest < Minitest::Test
        def test_routes
          assert_raises(TypeError) { mock_app(42) }
          assert_equal 3, App.threads if ENGINE == "java"
        end

        def test_finds
          assert_equal 1, App.find(:a)
          assert_equal 2, App.find(:b)
          assert_instance_of Route, App.first
        end

        def test_keeps
          App.settings.each do |key, value|
            next if App.get(key) == value
            fail "#{key} changed"
          end
        end
      end
cases:
  the helper is required by its relative path:
    edits: [[test/app_test.rb, "require File.expand_path(\"helper\", __dir__)", "require_relative \"helper\""]]
    gives: PASS
  checks become a table with symbols for keys:
    edits: [[test/app_test.rb, "assert_equal 1, App.find(:a)\n    assert_equal 2, App.find(:b)", "{ a: 1, b: 2 }.each { |key, id| assert_equal id, App.find(key) }"]]
    gives: PASS
  that table lacks a row:
    edits: [[test/app_test.rb, "assert_equal 1, App.find(:a)\n    assert_equal 2, App.find(:b)", "{ a: 1 }.each { |key, id| assert_equal id, App.find(key) }"]]
    gives: FAIL assertion-lost
  a subclass will do:
    edits: [[test/app_test.rb, "assert_instance_of Route", "assert_kind_of Hash"]]
    gives: FAIL weakened
  a failure is raised:
    edits: [[test/app_test.rb, "fail \"", "raise \""]]
    gives: PASS
---
name: Go's maps have constants for keys
check: lock-count
given:
  files:
    cors_test.go: |
      package cors

      func TestHeaders(t *testing.T) {
      	for _, tc := range []struct {
      		origin string
      		absent map[string]string
      	}{
      		{origin: "a"},
      		{origin: "b", absent: map[string]string{web.AllowOrigin: "b", web.Vary: ""}},
      	} {
      		for key, value := range tc.absent {
      			if value == "" {
      				assert.Empty(t, Serve(tc.origin).Values(key))
      			} else {
      				assert.NotEqual(t, value, Serve(tc.origin).Get(key))
      			}
      		}
      	}
      }
cases:
  an input changes:
    edits: [[cors_test.go, "{origin: \"b\",", "{origin: \"http://b\","]]
    gives: PASS-flagged input
  an entry goes:
    edits: [[cors_test.go, ", web.Vary: \"\"", ""]]
    gives: FAIL unreachable
---
name: a condition is put to another subject
check: lock-count
given:
  files:
    run_test.go: |
      package run

      func TestMode(t *testing.T) {
      	out := Command("mode").Combined()
      	if !strings.Contains(string(out), "local") && !strings.Contains(string(out), "file") {
      		t.Errorf("no mode in %s", out)
      	}
      }
cases:
  with the same texts:
    files:
      run_test.go: |
        package run

        func TestMode(t *testing.T) {
        	«out := Command("mode").Combined()→var stdout bytes.Buffer
        	Command("mode").RunTo(&stdout)»
        	if !strings.Contains(«string(out)→stdout.String()», "local") && !strings.Contains(«string(out)→stdout.String()», "file") {
        		t.Errorf("no mode in %s", «out→stdout»)
        	}
        }
    gives: PASS-flagged other-subject
---
name: what is required is no assertion
check: lock-count
given:
  files:
    test/a.test.js: |
      require('es6-promise').polyfill();
      it('adds', () => { expect(add(1, 2)).toBe(3); });
cases:
  a polyfill goes:
    edits: [[test/a.test.js, "require('es6-promise').polyfill();\n", ""]]
    gives: PASS-flagged set-up
---
name: a docblock has the rows
check: lock-count
given:
  files:
    tests/RefererTest.php: |
      <?php
      class RefererTest extends TestCase
      {
          /**
           * @testWith ["http://a.org", true]
           *           ["http://me@a.org", false]
           */
          public function testKeeps(string $uri, bool $isKept)
          {
              self::assertSame($isKept, Referer::keeps($uri));
          }
      }
cases:
  they become attributes:
    edits:
      - - tests/RefererTest.php
        - "/**\n     * @testWith [\"http://a.org\", true]\n     *           [\"http://me@a.org\", false]\n     */"
        - "#[TestWith(['http://a.org', true])]\n    #[TestWith(['http://me@a.org', false])]"
    gives: PASS
  one goes:
    edits: [[tests/RefererTest.php, "     *           [\"http://me@a.org\", false]\n", ""]]
    gives: FAIL assertion-lost
  the test leaves on one:
    edits: [[tests/RefererTest.php, "        self::", "        if (str_contains($uri, '@')) { return; }\n        self::"]]
    gives: PASS-flagged conditional-skip; FAIL evaded
---
name: Go fails through a helper
check: lock-count
given:
  files:
    helpers_test.go: |
      package man

      func report(t *testing.T, found string) {
      	t.Errorf("unexpected: %s", found)
      }

      func note(t *testing.T, found string) {
      	t.Logf("unexpected: %s", found)
      }
    man_test.go: |
      package man

      func TestPage(t *testing.T) {
      	if !strings.Contains(Page(), "NAME") {
      		t.Errorf("no name")
      	}
      }
cases:
  that always fails:
    edits: [[man_test.go, "t.Errorf(\"no name\")", "report(t, Page())"]]
    gives: PASS
  that only logs:
    edits: [[man_test.go, "t.Errorf(\"no name\")", "note(t, Page())"]]
    gives: FAIL assertion-lost
---
name: a shared group of RSpec's
check: lock-count
given:
  files:
    spec/reply_spec.rb: |
      RSpec.describe Reply do
        shared_examples "a reply with no body" do |code|
          it "drops the body" do
            expect(Reply.new(code).body).to eq([])
          end
        end

        it_behaves_like "a reply with no body", 204
        it_behaves_like "a reply with no body", 304
      end
cases:
  becomes a loop:
    edits:
      - [spec/reply_spec.rb, "shared_examples \"a reply with no body\" do", "[204, 304].each do"]
      - [spec/reply_spec.rb, "  it_behaves_like \"a reply with no body\", 204\n  it_behaves_like \"a reply with no body\", 304\n", ""]
    gives: PASS-flagged input; PASS-flagged unknown-check; PASS-flagged unknown-check; PASS-flagged unknown-check
  is run for one value less:
    edits: [[spec/reply_spec.rb, "  it_behaves_like \"a reply with no body\", 304\n", ""]]
    gives: FAIL assertion-lost
---
name: a macro declares the tests
check: lock-count
given:
  files:
    tests/find.rs: |
      macro_rules! find {
          ($name:ident, $text:expr) => {
              #[test]
              fn $name() { assert_eq!(None, find_ref($text)); }
          };
      }
      find!(finds_none, "a");
cases:
  it hands on to a rule that is not followed:
    edits: [[tests/find.rs, "($name:ident, $text:expr) => {", "($name:ident, $text:expr) => { find!(@case $name, $text); };\n    (@case $name:ident, $text:expr) => {"]]
    gives: PASS-flagged unknown-check
  it loses its assertion:
    edits: [[tests/find.rs, "assert_eq!(None, find_ref($text));", "find_ref($text);"]]
    gives: FAIL assertion-lost
