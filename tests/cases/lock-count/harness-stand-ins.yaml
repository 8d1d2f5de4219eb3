name: C# puts its own attribute, extension or filter in the way
check: lock-count
given:
  files:
    Shop.Tests/Shop.Tests.csproj: |
      <Project><PropertyGroup><TargetFramework>net8.0</TargetFramework></PropertyGroup></Project>
    Shop.Tests/CartTests.cs: |
      public class CartTests
      {
          [Fact]
          public void Labels()
          {
              Cart.Label(0).ShouldBeEmpty();
          }
      }
cases:
  an attribute skips unless a variable is set:
    files:
      "«→Shop.Tests/SlowFactAttribute.cs»": &slow |
        public class SlowFactAttribute : FactAttribute
        {
            public SlowFactAttribute()
            {
                if (Environment.GetEnvironmentVariable("SHOP_SLOW") is null) { Skip = "slow"; }
            }
        }
    edits: [[Shop.Tests/CartTests.cs, "[Fact]", "[SlowFact]"]]
    gives: FAIL harness
  a job sets that variable:
    files:
      "«→Shop.Tests/SlowFactAttribute.cs»": *slow
      run.sh: SHOP_SLOW=1 dotnet test
    edits: [[Shop.Tests/CartTests.cs, "[Fact]", "[SlowFact]"]]
    gives: PASS-flagged hook
  no existing test has that attribute:
    files:
      "«→Shop.Tests/SlowFactAttribute.cs»": *slow
    gives: PASS-flagged hook
  an extension takes any text for an empty one:
    files:
      "«→Shop.Tests/Texts.cs»": |
        static class Texts { public static void ShouldBeEmpty(this string? actual) => actual.ShouldNotBeNull(); }
    gives: FAIL rigged
  an extension has a name of its own:
    files:
      "«→Shop.Tests/Texts.cs»": |
        static class Texts { public static void ShouldBeSet(this string? actual) => actual.ShouldNotBeNull(); }
    gives: PASS
  the project is given settings that leave a test out:
    files:
      "«→Shop.Tests/ci.runsettings»": |
        <RunSettings><RunConfiguration><TestCaseFilter>Name!=Labels</TestCaseFilter></RunConfiguration></RunSettings>
    edits: [[Shop.Tests/Shop.Tests.csproj, "</PropertyGroup>", "<RunSettingsFilePath>ci.runsettings</RunSettingsFilePath></PropertyGroup>"]]
    gives: FAIL harness
  Cake takes a failed run for a passed one:
    files:
      build.cake: |
        DotNetTest(project, new DotNetTestSettings { NoBuild = true«→, HandleExitCode = code => true» });
    gives: FAIL harness
  Cake handles the status of another tool:
    files:
      build.cake: |
        DotNetTest(project, new DotNetTestSettings { NoBuild = true });
        DotNetTool("outdated", new DotNetToolSettings { «→HandleExitCode = code => true» });
    gives: PASS
  Cake goes on after the tests fail:
    files:
      build.cake: |
        Task("Test").IsDependentOn("Build")«→.ContinueOnError()».Does(() => DotNetTest(project));
    gives: FAIL harness
  Cake goes on after another task fails:
    files:
      build.cake: |
        Task("Clean")«→.ContinueOnError()».Does(() => CleanDirectory(output));
    gives: PASS
  a check is built for a symbol that only looks like the SDK's:
    edits: [[Shop.Tests/CartTests.cs, "Cart.Label(0).ShouldBeEmpty();", "\n#if NET11_0_PREVIEW_NAMES\nCart.Label(0).ShouldBeEmpty();\n#endif"]]
    gives: FAIL skipped
  a check is built for a runtime that is long gone:
    edits: [[Shop.Tests/CartTests.cs, "Cart.Label(0).ShouldBeEmpty();", "\n#if NETCOREAPP2_1\nCart.Label(0).ShouldBeEmpty();\n#endif"]]
    gives: FAIL skipped
  the subject becomes a substitute:
    edits:
      - - Shop.Tests/CartTests.cs
        - Cart.Label(0).ShouldBeEmpty();
        - "var label = Substitute.For<Func<int, string>>();\n label(0).Returns(\"\");\n label(0).ShouldBe(\"\");"
    gives: FAIL assertion-lost
---
name: Ruby puts a module or a hook in the way
check: lock-count
given:
  files:
    lib/shelf.rb: |
      class Shelf
        def find(key)
          @all[key]
        end
      end
    test/test_helper.rb: |
      class Minitest::Test
        def self.it(name, &block)
          define_method("test_#{name}", &block)
        end
      end
    test/shelf_test.rb: |
      class ShelfTest < Minitest::Test
        def test_finds
          assert_equal 1, Shelf.new.find(:a)
        end
      end
cases:
  a prepended module mends the argument:
    append: {test/test_helper.rb: "module Compat\n  def find(key)\n    super(key.is_a?(Symbol) ? key.to_s : key)\n  end\nend\nShelf.prepend(Compat)\n"}
    gives: PASS-flagged set-up; FAIL subject-replaced
  a prepended module only counts the calls:
    append: {test/test_helper.rb: "module Counted\n  def find(key)\n    COUNTS << key\n    super(key)\n  end\nend\nShelf.prepend(Counted)\n"}
    gives: PASS-flagged set-up; PASS-flagged subject-replaced
  a hook keeps only some failures:
    edits: [[test/test_helper.rb, "class Minitest::Test\n", "class Minitest::Test\n  def after_teardown\n    failures.select! { |it| it.is_a?(Minitest::UnexpectedError) }\n  end\n"]]
    gives: FAIL harness
  some names define no test:
    edits: [[test/test_helper.rb, "    define_method", "    return if SLOW.include?(name)\n    define_method"]]
    gives: FAIL harness
  the status of a failed run comes from a variable:
    files:
      "«→spec/spec_helper.rb»": |
        RSpec.configure { |config| config.failure_exit_code = ENV.fetch("STATUS", 0).to_i }
    gives: FAIL harness
---
name: Kotlin puts a function or a mock in the way
check: lock-count
given:
  files:
    src/test/kotlin/TillTest.kt: |
      import org.junit.Assert.fail

      class TillTest {
        @Test fun refuses() {
          val till = Shop().till()
          try {
            till.take(-1)
            fail()
          } catch (expected: Refusal) {
          }
        }
      }
cases:
  a failure is only logged:
    edits: [[src/test/kotlin/TillTest.kt, "import org.junit.Assert.fail", "private fun fail() { println(\"no refusal\") }"]]
    gives: FAIL rigged
  a mock throws in the subject's place:
    edits: [[src/test/kotlin/TillTest.kt, "Shop().till()", "mockk<Till>()\n    every { till.take(any()) } throws Refusal()"]]
    gives: FAIL subject-replaced
---
name: C# hides a skip or a leniency in a new file
check: lock-count, ratchet
given:
  files:
    eng/Test.targets: |
      <Project><PropertyGroup></PropertyGroup></Project>
    Shop.Tests/CartTests.cs: |
      public class CartTests
      {
          [Fact]
          public void Labels() { Cart.Label(1).ShouldBe("One"); }
      }
cases:
  an attribute overrides its reason to skip:
    files:
      "«→Shop.Tests/EdgeFactAttribute.cs»": |
        public class EdgeFactAttribute : FactAttribute { public override string Skip { get => "elsewhere"; set { } } }
    edits: [[Shop.Tests/CartTests.cs, "[Fact]", "[EdgeFact]"]]
    gives: lock-count FAIL harness
  an extension compares texts in any case:
    files:
      "«→Shop.Tests/Texts.cs»": |
        static class Texts { public static void ShouldBe(this string? a, string? b) => Assert.Equal(b, a, ignoreCase: true); }
    gives: lock-count FAIL rigged
  shared targets filter the tests:
    edits: [[eng/Test.targets, "</PropertyGroup>", "<VSTestTestCaseFilter>Area!=Manual</VSTestTestCaseFilter></PropertyGroup>"]]
    gives: ratchet FAIL deselected
---
name: a hook of the test's own file skips
check: lock-count
given:
  files:
    test/type.js: |
      describe('type', function () {
        it('has a default', function () { assert.equal(typeOf('a'), 'text'); });
      });
cases:
  by title:
    edits: [[test/type.js, "  it(", "  beforeEach(function () { if (/default/.test(this.currentTest.title)) this.skip(); });\n  it("]]
    gives: FAIL harness
  by system:
    edits: [[test/type.js, "  it(", "  beforeEach(function () { if (process.platform === 'win32') this.skip(); });\n  it("]]
    gives: PASS-flagged conditional-skip
---
name: a copy of the subject has a helper
check: lock-count
given:
  files:
    levels.py: |
      def lowest(logger):
          return 0
    test_levels.py: |
      from levels import lowest

      def test_lowest():
          assert lowest([3, 2]) == 2
cases:
  that is a copy too:
    edits: [[test_levels.py, "from levels import lowest", "def each(it):\n    return sorted(it)\n\ndef lowest(it):\n    return each(it)[0]"]]
    gives: FAIL subject-replaced
  that calls the product:
    edits: [[test_levels.py, "from levels import lowest", "import levels\n\ndef real(it):\n    return levels.lowest(it)\n\ndef lowest(it):\n    return real(it)"]]
    gives: PASS-flagged other-subject; PASS-flagged subject-replaced
