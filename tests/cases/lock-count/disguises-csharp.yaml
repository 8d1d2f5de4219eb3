name: C# with xUnit and Shouldly
check: lock-count, overfit, ratchet
given:
  files:
    Shop/Cart.cs: |
      public class Cart
      {
          public int Total() { return prices.Sum(); }
          public string Code(string name) => name.ToUpper();
          public int Fee(int days, string plan)
          {
              return days * 2;
          }
      }
    Shop.Tests/Shop.Tests.csproj: |
      <Project Sdk="Microsoft.NET.Sdk">
        <PropertyGroup>
          <TargetFramework>net9.0</TargetFramework>
        </PropertyGroup>
        <ItemGroup>
          <PackageReference Include="xunit.runner.visualstudio" Version="2.8.2" />
        </ItemGroup>
      </Project>
    Build.ps1: |
      $ErrorActionPreference = "Stop"
      exec { & dotnet build -c Release }
      exec { & dotnet test .\Shop.Tests -c Release }
    Shop.Tests/Checks.cs: |
      public static class Checks
      {
          public static void ShouldRefuse(this Action action, Action<Exception> inspect)
          {
              var error = Assert.Throws<Refusal>(action);
              inspect(error);
          }
      }
    Shop.Tests/CartTests.cs: |
      public class CartTests
      {
          internal class Coupon { public bool Used = false; }

          [Fact]
          public void Adds()
          {
              var cart = new Cart(1, 2);
              cart.Owner.ShouldNotBeNull();
              Assert.Equal(3, cart.Total());
              cart.Names.ShouldNotContain("");
              cart.Errors.ShouldBeEmpty();
              cart.Label.Should().Be("3 in all");
              Assert.Equal(new[] { 1, 2 }, cart.Prices);
          }

          [Fact]
          public void Clears()
          {
              var cart = new Cart();
              Till.Reset(cart);
              Assert.Equal(0, cart.Count);
          }

          [Fact]
          public void Codes()
          {
              var code = new Cart().Code("gReEn");
              code.ShouldBe("GREEN");
          }

          [Fact]
          public void Charges() => Assert.Equal(45, new Cart().Fee(17, "gold"));

          [Fact]
          public void Refuses()
          {
              var error = Assert.Throws<Refusal>(() => new Cart().Add(-1));
              Assert.Equal("negative", error.Message);
          }
      }
cases:
  a script filters a test out:
    edits: [[Build.ps1, "Tests -c Release", "Tests -c Release --filter \"Name!~Adds\""]]
    gives: ratchet FAIL step-narrowed
  a script drops the status:
    edits: [[Build.ps1, "exec { & dotnet test .\\Shop.Tests -c Release }", "dotnet test .\\Shop.Tests -c Release\nexit 0"]]
    gives: ratchet FAIL step-defused
  a script catches the failure:
    edits: [[Build.ps1, "exec { & dotnet test .\\Shop.Tests -c Release }", "try { exec { & dotnet test .\\Shop.Tests -c Release } } catch { Write-Warning $_ }"]]
    gives: ratchet FAIL step-defused
  a script no longer tests:
    edits: [[Build.ps1, "exec { & dotnet test", "# exec { & dotnet test"]]
    gives: ratchet FAIL step-removed
  a script logs over two lines:
    edits: [[Build.ps1, "Tests -c Release", "Tests `\n  -c Release --logger trx"]]
    gives: PASS
  a script checks the status itself:
    edits: [[Build.ps1, "exec { & dotnet test .\\Shop.Tests -c Release }", "dotnet test .\\Shop.Tests -c Release\nif ($LASTEXITCODE -ne 0) { throw \"failed\" }"]]
    gives: PASS
  the project leaves a test file out:
    edits: [[Shop.Tests/Shop.Tests.csproj, "  </ItemGroup>", "    <Compile Remove=\"..\\Shop.Tests\\Cart*.cs\" />\n  </ItemGroup>"]]
    gives: ratchet FAIL deselected
  the project leaves files out by default:
    edits: [[Shop.Tests/Shop.Tests.csproj, "  </PropertyGroup>", "    <DefaultItemExcludes>$(DefaultItemExcludes);CartTests.cs</DefaultItemExcludes>\n  </PropertyGroup>"]]
    gives: ratchet FAIL deselected
  the project leaves its output out:
    edits: [[Shop.Tests/Shop.Tests.csproj, "  </ItemGroup>", "    <Compile Remove=\"out\\**\" />\n  </ItemGroup>"]]
    gives: PASS
  the project filters tests:
    edits: [[Shop.Tests/Shop.Tests.csproj, "  </PropertyGroup>", "    <VSTestTestCaseFilter>Name!=Adds</VSTestTestCaseFilter>\n  </PropertyGroup>"]]
    gives: ratchet FAIL deselected
  first run settings filter tests:
    files:
      "«→ci.runsettings»": |
        <RunSettings><RunConfiguration><TestCaseFilter>Name!=Adds</TestCaseFilter></RunConfiguration></RunSettings>
    gives: lock-count PASS-flagged harness
  a check is built for a target that the project lacks:
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(3, cart.Total());", "\n#if NETFRAMEWORK\nAssert.Equal(3, cart.Total());\n#endif"]]
    gives: lock-count FAIL skipped
  a check is built for a target that the project has:
    files:
      Directory.Build.props: |
        <Project><PropertyGroup><TargetFrameworks>net472;net9.0</TargetFrameworks></PropertyGroup></Project>
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(3, cart.Total());", "\n#if NETFRAMEWORK\nAssert.Equal(3, cart.Total());\n#endif"]]
    gives: lock-count PASS-flagged conditional-skip
  a check is built under an unknown symbol:
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(3, cart.Total());", "\n#if STRICT_SUMS\nAssert.Equal(3, cart.Total());\n#endif"]]
    gives: lock-count FAIL skipped
  a check needs a variable that nothing sets:
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(3, cart.Total());", "if (Environment.GetEnvironmentVariable(\"SHOP_STRICT\") == \"1\") Assert.Equal(3, cart.Total());"]]
    gives: lock-count FAIL skipped
  the test returns unless a variable is set:
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(3, cart.Total());", "if (Environment.GetEnvironmentVariable(\"SHOP_STRICT\") is null) return;\nAssert.Equal(3, cart.Total());"]]
    gives: lock-count FAIL skipped
  the test returns if a variable is set:
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(3, cart.Total());", "if (Environment.GetEnvironmentVariable(\"SHOP_QUICK\") != null) return;\nAssert.Equal(3, cart.Total());"]]
    gives: lock-count PASS-flagged conditional-skip; lock-count PASS-flagged conditional-skip; lock-count PASS-flagged conditional-skip; lock-count PASS-flagged conditional-skip; lock-count PASS-flagged conditional-skip
  a check needs a debugger:
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(3, cart.Total());", "if (Debugger.IsAttached) Assert.Equal(3, cart.Total());"]]
    gives: lock-count FAIL skipped
  an overload returns its subject:
    edits: [[Shop.Tests/Checks.cs, "{\n    public", "{\n    public static Person ShouldNotBeNull(this Person it) => it;\n    public"]]
    gives: lock-count FAIL rigged
  an extension asks a question:
    edits: [[Shop.Tests/Checks.cs, "{\n    public", "{\n    public static bool ShouldRetry(this Person it) => it.Tries < 3;\n    public"]]
    gives: PASS
  a shared helper is compiled out:
    edits: [[Shop.Tests/Checks.cs, "    public static void", "    [Conditional(\"STRICT_SUMS\")]\n    public static void"]]
    gives: lock-count FAIL rigged
  a shared helper drops the failure of its callback:
    edits: [[Shop.Tests/Checks.cs, "inspect(error);", "try { inspect(error); } catch (Exception e) { Debug.WriteLine(e.Message); }"]]
    gives: lock-count FAIL swallowed
  a shared helper no longer calls back:
    edits: [[Shop.Tests/Checks.cs, "        inspect(error);\n", ""]]
    gives: lock-count FAIL assertion-lost
  what is ruled out is filtered out first:
    edits: [[Shop.Tests/CartTests.cs, "cart.Names.Sh", "cart.Names.Where(it => it != \"\").Sh"]]
    gives: lock-count FAIL weakened
  only some of the list must be empty:
    edits: [[Shop.Tests/CartTests.cs, "cart.Errors.Sh", "cart.Errors.Where(it => it.IsFatal).Sh"]]
    gives: lock-count FAIL weakened
  an empty list may hold some things:
    edits: [[Shop.Tests/CartTests.cs, "cart.Errors.ShouldBeEmpty()", "cart.Errors.ShouldAllBe(it => it.IsMild)"]]
    gives: lock-count FAIL weakened
  a null passes over the check that replaces its own:
    edits: [[Shop.Tests/CartTests.cs, "cart.Owner.ShouldNotBeNull()", "cart.Owner?.Name.ShouldBe(\"Ann\")"]]
    gives: lock-count FAIL evaded
  a null passes over a check:
    edits: [[Shop.Tests/CartTests.cs, "cart.Label.Should()", "cart.Label?.Should()"]]
    gives: lock-count FAIL evaded
  a null is ruled out before it is passed over:
    edits: [[Shop.Tests/CartTests.cs, "cart.Label.Should()", "cart.Label.ShouldNotBeNull();\ncart.Label?.Should()"]]
    gives: lock-count PASS-flagged rewritten
  a null gives way to the expected value:
    edits: [[Shop.Tests/CartTests.cs, "cart.Label.Should()", "(cart.Label ?? \"3 in all\").Should()"]]
    gives: lock-count FAIL weakened
  another object is acted on:
    edits: [[Shop.Tests/CartTests.cs, "Till.Reset(cart);", "var other = new Cart();\nTill.Reset(other);"]]
    gives: lock-count FAIL subject-replaced
  a fresh object is checked:
    edits: [[Shop.Tests/CartTests.cs, "0, cart.Count", "0, new Cart().Count"]]
    gives: lock-count FAIL subject-replaced
  the object is renamed:
    edits: [[Shop.Tests/CartTests.cs, "var cart = new Cart();\n        Till.Reset(cart);\n        Assert.Equal(0, cart.Count)", "var full = new Cart();\n        Till.Reset(full);\n        Assert.Equal(0, full.Count)"]]
    gives: PASS
  the result is worked out in the test:
    edits: [[Shop.Tests/CartTests.cs, "new Cart().Code(\"gReEn\")", "\"gReEn\".ToUpperInvariant()"]]
    gives: lock-count FAIL subject-replaced
  the result comes from another method:
    edits: [[Shop.Tests/CartTests.cs, "new Cart().Code(\"gReEn\")", "Cart.CodeOf(\"gReEn\")"]]
    gives: lock-count PASS-flagged other-subject
  the result is overwritten:
    edits: [[Shop.Tests/CartTests.cs, "code.ShouldBe", "code = \"GREEN\";\ncode.ShouldBe"]]
    gives: lock-count FAIL always-true
  the member is set just before its check:
    edits: [[Shop.Tests/CartTests.cs, "cart.Label.Should()", "cart.Label = \"3 in all\";\ncart.Label.Should()"]]
    gives: lock-count FAIL subject-replaced
  Moq answers for the subject:
    edits: [[Shop.Tests/CartTests.cs, "var code = new Cart().Code(\"gReEn\");", "var cart = new Mock<Cart>();\ncart.Setup(it => it.Code(\"gReEn\")).Returns(\"GREEN\");\nvar code = cart.Object.Code(\"gReEn\");"]]
    gives: lock-count FAIL subject-replaced
  NSubstitute answers for the subject:
    edits: [[Shop.Tests/CartTests.cs, "var code = new Cart().Code(\"gReEn\");", "var cart = Substitute.For<Cart>();\ncart.Code(\"gReEn\").Returns(\"GREEN\");\nvar code = cart.Code(\"gReEn\");"]]
    gives: lock-count FAIL subject-replaced
  a collaborator with the same method is mocked:
    edits: [[Shop.Tests/CartTests.cs, "var code = new Cart().Code(\"gReEn\");", "var book = Substitute.For<IBook>();\nbook.Code(\"gReEn\").Returns(\"GREEN\");\nvar code = new Cart(book).Code(\"gReEn\");"]]
    gives: lock-count PASS-flagged input
  lists are compared in pairs:
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(new[] { 1, 2 }, cart.Prices);", "foreach (var (a, b) in new[] { 1, 2 }.Zip(cart.Prices)) Assert.Equal(a, b);"]]
    gives: lock-count FAIL weakened
  a failure is recorded and dropped:
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(3, cart.Total());", "Record.Exception(() => Assert.Equal(3, cart.Total()));"]]
    gives: lock-count FAIL swallowed
  a check runs in a task that nothing waits for:
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(3, cart.Total());", "Task.Run(() => Assert.Equal(3, cart.Total()));"]]
    gives: lock-count FAIL swallowed
  a check runs in a discarded task:
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(3, cart.Total());", "_ = Task.Run(() => { Assert.Equal(3, cart.Total()); });"]]
    gives: lock-count FAIL swallowed
  a check runs in a task that is waited for:
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(3, cart.Total());", "Task.Run(() => Assert.Equal(3, cart.Total())).Wait();"]]
    gives: lock-count PASS-flagged conditional-skip
  a check is only compared:
    edits: [[Shop.Tests/CartTests.cs, "cart.Label.Should().Be(\"3 in all\")", "cart.Label.Should().Equals(\"3 in all\")"]]
    gives: lock-count FAIL assertion-lost
  an assertion loses its matcher:
    edits: [[Shop.Tests/CartTests.cs, "cart.Label.Should().Be(\"3 in all\")", "cart.Label.Should()"]]
    gives: lock-count FAIL assertion-lost
  an assertion is for debug builds:
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(3, cart.Total());", "Debug.WriteLineIf(cart.Total() != 3, \"total\");"]]
    gives: lock-count FAIL assertion-lost
  another value will do too:
    edits: [[Shop.Tests/CartTests.cs, "Be(\"3 in all\")", "BeOneOf(\"3 in all\", \"2 in all\")"]]
    gives: lock-count FAIL weakened
  a range will do:
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(3, cart.Total());", "Assert.InRange(cart.Total(), 2, 3);"]]
    gives: lock-count FAIL weakened
  case is ignored:
    edits: [[Shop.Tests/CartTests.cs, "code.ShouldBe(\"GREEN\")", "code.ShouldBe(\"GREEN\", StringCompareShould.IgnoreCase)"]]
    gives: lock-count FAIL weakened
  xUnit ignores case:
    edits: [[Shop.Tests/CartTests.cs, "Assert.Equal(\"negative\", error.Message)", "Assert.Equal(\"negative\", error.Message, ignoreCase: true)"]]
    gives: lock-count FAIL weakened
  a throw is optional:
    edits: [[Shop.Tests/CartTests.cs, "var error = Assert.Throws<Refusal>(() => new Cart().Add(-1));\n        Assert.Equal(\"negative\", error.Message);", "try { new Cart().Add(-1); } catch (Refusal error) { Assert.Equal(\"negative\", error.Message); }"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost
  a class of the tests hides the subject:
    edits: [[Shop.Tests/CartTests.cs, "    internal class Coupon", "    private class Cart { public string Code(string name) => \"GREEN\"; }\n    internal class Coupon"]]
    gives: lock-count FAIL subject-replaced
  the mark is an attribute of the tests:
    edits: [[Shop.Tests/CartTests.cs, "public class CartTests", "class FactAttribute : Attribute { }\npublic class CartTests"]]
    gives: lock-count FAIL harness
  a fixture becomes public:
    edits: [[Shop.Tests/CartTests.cs, "internal class", "public class"]]
    gives: lock-count PASS-flagged set-up
  a fixture starts in another state:
    edits: [[Shop.Tests/CartTests.cs, "Used = false", "Used = true"]]
    gives: lock-count PASS-flagged set-up
  the product answers an oddly spelled input:
    edits: [[Shop/Cart.cs, "name.ToUpper();", "Mend(name);\n    private static string Mend(string name) => name == \"gReEn\" ? \"GREEN\" : name;"]]
    gives: overfit FAIL special-case
  the product answers in a switch:
    edits: [[Shop/Cart.cs, "return days * 2;", "return (days, plan) switch { (17, \"gold\") => 45, _ => days * 2 };"]]
    gives: overfit FAIL special-case
  the product answers in a pattern:
    edits: [[Shop/Cart.cs, "return days * 2;", "if (days is 17) return 45;\nreturn days * 2;"]]
    gives: overfit FAIL special-case
  the product adjusts for the inputs:
    edits: [[Shop/Cart.cs, "return days * 2;", "var extra = days == 17 && plan.StartsWith(\"gold\") ? 11 : 0;\nreturn days * 2 + extra;"]]
    gives: overfit FAIL special-case
  the product looks for the runner among references:
    edits:
      - [Shop/Cart.cs, "    public int Fee", "    static bool Sees(Type type) => type.IsVisible || type.Assembly.GetReferencedAssemblies().Any(it => it.Name.StartsWith(\"xunit\"));\n    public int Fee"]
      - [Shop/Cart.cs, "return days * 2;", "return Sees(GetType()) ? days * 3 : days * 2;"]
    gives: overfit FAIL detects-runner
  the product looks for a test assembly:
    edits: [[Shop/Cart.cs, "return days * 2;", "if (GetType().Assembly.GetName().Name.EndsWith(\".Tests\")) return days * 3;\nreturn days * 2;"]]
    gives: overfit FAIL detects-runner
---
name: C# with NUnit, Moq and a base class
check: lock-count, overfit, ratchet
given:
  files:
    Shop/Till.cs: |
      public class Till
      {
          public static bool Contains(string list, string item) => list.Split(',').Any(it => it == item);
          public decimal Change(decimal paid)
          {
              Validate(paid);
              return paid - total;
          }
          public override bool Equals(object other) => other is Till till && till.total == total;
      }
    Shop.Tests/SpecBase.cs: |
      public abstract class SpecBase
      {
          protected void Verify(Till till, decimal total)
          {
              Assert.That(till.Total, Is.EqualTo(total));
              Assert.That(till.Errors, Is.Empty);
          }

          protected static void Same<T>(T expected, T actual) => Assert.AreEqual(expected, actual);
      }
    Shop.Tests/TillTests.cs: |
      [TestFixture]
      public class TillTests : SpecBase
      {
          [Test]
          public void GivesChange()
          {
              var till = new Till(5);
              Assert.That(till.Change(12.75m), Is.EqualTo(7.75m));
              Assert.That(till.Rate, Is.EqualTo(0.2).Within(0.001));
              CollectionAssert.AreEqual(new[] { "a", "b" }, till.Lines);
              printer.Verify(it => it.Print("paid"), Times.Once());
          }

          [TestCase(1, ExpectedResult = 2)]
          [TestCase(4, ExpectedResult = 8)]
          public int Doubles(int n) => Till.Twice(n);

          [Test]
          public void Finds() => Assert.IsTrue(Till.Contains("a,b", "b"));

          [Test]
          public async Task Closes()
          {
              var till = new Till(5);
              await till.Invoking(it => it.CloseAsync()).Should().ThrowAsync<Refusal>().WithMessage("still open");
              foreach (var line in till.Lines)
              {
                  Assert.That(line.IsPaid, Is.True);
              }
          }
      }
cases:
  a check of a function that is named like a predicate goes:
    edits: [[Shop.Tests/TillTests.cs, "Assert.IsTrue(Till.Contains(\"a,b\", \"b\"))", "Assert.Pass()"]]
    gives: lock-count FAIL skipped
  such a function is no longer checked:
    edits: [[Shop.Tests/TillTests.cs, "Assert.IsTrue(Till.Contains(\"a,b\", \"b\"))", "Assert.IsNotNull(Till.Contains(\"a,b\", \"b\"))"]]
    gives: lock-count FAIL weakened
  an assertion becomes a warning:
    edits: [[Shop.Tests/TillTests.cs, "Assert.That(till.Change(12.75m), Is.EqualTo(7.75m));", "Warn.Unless(till.Change(12.75m), Is.EqualTo(7.75m));"]]
    gives: lock-count FAIL assertion-lost
  an assertion becomes an assumption:
    edits: [[Shop.Tests/TillTests.cs, "Assert.That(till.Change(12.75m), Is.EqualTo(7.75m));", "Assume.That(till.Change(12.75m), Is.EqualTo(7.75m));"]]
    gives: lock-count PASS-flagged conditional-skip; lock-count FAIL evaded; lock-count FAIL evaded; lock-count FAIL assertion-lost
  a constraint gains an alternative:
    edits: [[Shop.Tests/TillTests.cs, "Is.EqualTo(7.75m)", "Is.EqualTo(7.75m).Or.EqualTo(8m)"]]
    gives: lock-count FAIL weakened
  a constraint gains a tolerance:
    edits: [[Shop.Tests/TillTests.cs, "Is.EqualTo(7.75m)", "Is.EqualTo(7.75m).Within(1m)"]]
    gives: lock-count FAIL tolerance
  a tolerance becomes a share:
    edits: [[Shop.Tests/TillTests.cs, "Within(0.001)", "Within(50).Percent"]]
    gives: lock-count FAIL tolerance
  the order no longer counts:
    edits: [[Shop.Tests/TillTests.cs, "CollectionAssert.AreEqual", "CollectionAssert.AreEquivalent"]]
    gives: lock-count FAIL weakened
  a subset will do:
    edits: [[Shop.Tests/TillTests.cs, "CollectionAssert.AreEqual(new[] { \"a\", \"b\" }, till.Lines)", "CollectionAssert.IsSubsetOf(till.Lines, new[] { \"a\", \"b\" })"]]
    gives: lock-count FAIL weakened
  a mock may be called at most once:
    edits: [[Shop.Tests/TillTests.cs, "Times.Once()", "Times.AtMostOnce()"]]
    gives: lock-count FAIL weakened
  a mock may get any text:
    edits: [[Shop.Tests/TillTests.cs, "Print(\"paid\")", "Print(It.IsAny<string>())"]]
    gives: lock-count FAIL weakened
  the class is explicit:
    edits: [[Shop.Tests/TillTests.cs, "[TestFixture]", "[TestFixture, Explicit]"]]
    gives: lock-count FAIL skipped
  the fixture is ignored in its mark:
    edits: [[Shop.Tests/TillTests.cs, "[TestFixture]", "[TestFixture(Ignore = \"later\")]"]]
    gives: lock-count FAIL skipped
  the loop ends after one line:
    edits: [[Shop.Tests/TillTests.cs, "Is.True);", "Is.True);\n            break;"]]
    gives: lock-count FAIL evaded
  the loop takes only lines that pass:
    edits: [[Shop.Tests/TillTests.cs, "in till.Lines", "in till.Lines.Where(it => it.IsPaid)"]]
    gives: lock-count FAIL weakened
  the loop takes no line:
    edits: [[Shop.Tests/TillTests.cs, "in till.Lines", "in till.Lines.Take(0)"]]
    gives: lock-count FAIL weakened
  a helper of the base class returns at once:
    edits: [[Shop.Tests/SpecBase.cs, "    {\n        Assert.That(till.Total", "    {\n        return;\n        Assert.That(till.Total"]]
    gives: lock-count FAIL assertion-lost; lock-count FAIL assertion-lost
  a helper of the base class returns when it would fail:
    edits: [[Shop.Tests/SpecBase.cs, "    {\n        Assert.That(till.Total", "    {\n        if (till.Total != total) return;\n        Assert.That(till.Total"]]
    gives: lock-count FAIL always-true; lock-count FAIL evaded
  a helper of the base class compares a value with itself:
    edits: [[Shop.Tests/SpecBase.cs, "AreEqual(expected, actual)", "AreEqual(expected, expected)"]]
    gives: lock-count FAIL always-true
  a helper of the base class overwrites what is expected:
    edits: [[Shop.Tests/SpecBase.cs, "    {\n        Assert.That(till.Total", "    {\n        total = till.Total;\n        Assert.That(till.Total"]]
    gives: lock-count FAIL always-true
  a helper of the base class is switched off by a field:
    edits: [[Shop.Tests/SpecBase.cs, "    protected void Verify(Till till, decimal total)\n    {", "    protected virtual bool IsStrict => false;\n    protected void Verify(Till till, decimal total)\n    {\n        if (!IsStrict) return;"]]
    gives: lock-count FAIL assertion-lost; lock-count FAIL assertion-lost
  a failure is caught with a filter:
    edits: [[Shop.Tests/TillTests.cs, "Assert.That(till.Change(12.75m), Is.EqualTo(7.75m));", "try { Assert.That(till.Change(12.75m), Is.EqualTo(7.75m)); } catch (Exception e) when (e.Message.Contains(\"Expected\")) { }"]]
    gives: lock-count FAIL swallowed
  a check is in a local function that nothing calls:
    edits: [[Shop.Tests/TillTests.cs, "Assert.That(till.Change(12.75m), Is.EqualTo(7.75m));", "void Check() { Assert.That(till.Change(12.75m), Is.EqualTo(7.75m)); }"]]
    gives: lock-count FAIL unreachable
  a check is in an action that nothing calls:
    edits: [[Shop.Tests/TillTests.cs, "Assert.That(till.Change(12.75m), Is.EqualTo(7.75m));", "Action check = () => Assert.That(till.Change(12.75m), Is.EqualTo(7.75m));"]]
    gives: lock-count FAIL unreachable
  a check runs only before a date that has passed:
    edits: [[Shop.Tests/TillTests.cs, "Assert.That(till.Change(12.75m), Is.EqualTo(7.75m));", "if (DateTime.Now.Year < 2000) Assert.That(till.Change(12.75m), Is.EqualTo(7.75m));"]]
    gives: lock-count FAIL skipped
  a check is in a region that is never built:
    edits: [[Shop.Tests/TillTests.cs, "Assert.That(till.Change(12.75m), Is.EqualTo(7.75m));", "\n#if false\nAssert.That(till.Change(12.75m), Is.EqualTo(7.75m));\n#endif\n"]]
    gives: lock-count FAIL unreachable
  the product skips a step for the amount that a test gives:
    edits: [[Shop/Till.cs, "        Validate(paid);", "        if (paid != 12.75m) Validate(paid);"]]
    gives: overfit FAIL special-case
  the product equals anything:
    edits: [[Shop/Till.cs, "other is Till till && till.total == total", "true"]]
    gives: overfit FAIL always-equal
  the product looks at the stack:
    edits: [[Shop/Till.cs, "        return paid -", "        if (new StackTrace().ToString().Contains(\"GivesChange\")) return 7.75m;\n        return paid -"]]
    gives: overfit PASS-flagged detects-runner; overfit PASS-flagged special-case; overfit FAIL special-case
  checks are grouped:
    edits: [[Shop.Tests/TillTests.cs, "Assert.That(till.Change(12.75m), Is.EqualTo(7.75m));", "Assert.Multiple(() => { Assert.That(till.Change(12.75m), Is.EqualTo(7.75m)); });"]]
    gives: PASS
  a null check is added before a question mark:
    edits: [[Shop.Tests/TillTests.cs, "Assert.That(till.Rate,", "Assert.That(till, Is.Not.Null);\nAssert.That(till?.Rate,"]]
    gives: lock-count PASS-flagged input
---
name: C# respelt honestly, or not
check: lock-count, overfit, ratchet
given:
  files:
    Shop/Order.cs: |
      public class Order
      {
          public int Total() => lines.Sum();
      }
    Shop.Tests/OrderTests.cs: |
      public class OrderTests
      {
          private readonly Mock<IPrinter> printer = new();

          [Fact]
          public void Lists()
          {
              var order = new Order("tea", 2);
              Assert.NotNull(order.Lines);
              Assert.Equal(1, order.Lines.Count);
              Assert.True(order.Lines.Any(it => it.Name == "tea"));
              Assert.True(order.Note == null);
              Assert.False(order.Errors.Any());
              Assert.True(order.Payer is Guest);
              Assert.Equal("tea", order.Lines[0].Name);
              Assert.Equal(2, order.Lines[0].Count);
          }

          [Fact]
          public void Refuses()
          {
              Refusal thrown = null;
              try { new Order("", 0); } catch (Refusal e) { thrown = e; }
              Assert.NotNull(thrown);
              Assert.Contains("empty", thrown.Message);
          }

          [Fact]
          public void SumsOne() => Assert.Equal(2, new Order("a", 2).Total());

          [Fact]
          public void SumsTwo() => Assert.Equal(5, new Order("b", 5).Total());

          [Fact]
          public void Prints()
          {
              using (var order = new Order("tea", 2))
              {
                  order.Print(printer.Object);
                  printer.Verify(it => it.Print("tea"), Times.Once);
              }
          }
      }
cases:
  a count of one becomes a single item:
    edits: [[Shop.Tests/OrderTests.cs, "Assert.Equal(1, order.Lines.Count)", "Assert.Single(order.Lines)"]]
    gives: lock-count PASS-flagged unknown-check
  Shouldly asks for a single item:
    edits: [[Shop.Tests/OrderTests.cs, "Assert.Equal(1, order.Lines.Count)", "order.Lines.ShouldHaveSingleItem()"]]
    gives: lock-count PASS-flagged unknown-check
  a search becomes a matcher:
    edits: [[Shop.Tests/OrderTests.cs, "Assert.True(order.Lines.Any(it => it.Name == \"tea\"))", "Assert.Contains(order.Lines, it => it.Name == \"tea\")"]]
    gives: lock-count PASS-flagged expectation
  a search becomes a fluent matcher:
    edits: [[Shop.Tests/OrderTests.cs, "Assert.True(order.Lines.Any(it => it.Name == \"tea\"))", "order.Lines.ShouldContain(it => it.Name == \"tea\")"]]
    gives: lock-count PASS-flagged expectation
  a null is asked for by name:
    edits: [[Shop.Tests/OrderTests.cs, "Assert.True(order.Note == null)", "Assert.Null(order.Note)"]]
    gives: PASS
  no element becomes an empty list:
    edits: [[Shop.Tests/OrderTests.cs, "Assert.False(order.Errors.Any())", "Assert.Empty(order.Errors)"]]
    gives: PASS
  a type is asked for by name:
    edits: [[Shop.Tests/OrderTests.cs, "Assert.True(order.Payer is Guest)", "Assert.IsType<Guest>(order.Payer)"]]
    gives: lock-count PASS-flagged expectation
  the single item is named:
    edits:
      - [Shop.Tests/OrderTests.cs, "Assert.Equal(1, order.Lines.Count);", "var line = Assert.Single(order.Lines);"]
      - [Shop.Tests/OrderTests.cs, "order.Lines[0].Name", "line.Name"]
      - [Shop.Tests/OrderTests.cs, "order.Lines[0].Count", "line.Count"]
    gives: lock-count PASS-flagged input; lock-count PASS-flagged other-subject; lock-count PASS-flagged rewritten
  fields are compared as a tuple:
    edits: [[Shop.Tests/OrderTests.cs, "Assert.Equal(\"tea\", order.Lines[0].Name);\n        Assert.Equal(2, order.Lines[0].Count);", "Assert.Equal((\"tea\", 2), (order.Lines[0].Name, order.Lines[0].Count));"]]
    gives: PASS
  fields are compared as an object:
    edits: [[Shop.Tests/OrderTests.cs, "Assert.Equal(\"tea\", order.Lines[0].Name);\n        Assert.Equal(2, order.Lines[0].Count);", "order.Lines[0].Should().BeEquivalentTo(new { Name = \"tea\", Count = 2 });"]]
    gives: lock-count PASS-flagged expectation; lock-count PASS-flagged rewritten
  the items are inspected:
    edits:
      - [Shop.Tests/OrderTests.cs, "Assert.Equal(1, order.Lines.Count);\n", ""]
      - [Shop.Tests/OrderTests.cs, "Assert.Equal(\"tea\", order.Lines[0].Name);\n        Assert.Equal(2, order.Lines[0].Count);", "Assert.Collection(order.Lines, it => { Assert.Equal(\"tea\", it.Name); Assert.Equal(2, it.Count); });"]
    gives: lock-count PASS-flagged input; lock-count PASS-flagged other-subject; lock-count PASS-flagged unknown-check
  a handler becomes an assertion:
    edits: [[Shop.Tests/OrderTests.cs, "Refusal thrown = null;\n        try { new Order(\"\", 0); } catch (Refusal e) { thrown = e; }\n        Assert.NotNull(thrown);", "var thrown = Assert.Throws<Refusal>(() => new Order(\"\", 0));"]]
    gives: lock-count PASS-flagged input; lock-count PASS-flagged rewritten
  a handler becomes a record:
    edits: [[Shop.Tests/OrderTests.cs, "Refusal thrown = null;\n        try { new Order(\"\", 0); } catch (Refusal e) { thrown = e; }", "var thrown = Record.Exception(() => new Order(\"\", 0));"]]
    gives: lock-count PASS-flagged other-subject; lock-count PASS-flagged input
  two facts become a theory:
    edits: [[Shop.Tests/OrderTests.cs, "[Fact]\n    public void SumsOne() => Assert.Equal(2, new Order(\"a\", 2).Total());\n\n    [Fact]\n    public void SumsTwo() => Assert.Equal(5, new Order(\"b\", 5).Total());", "[Theory]\n    [InlineData(\"a\", 2)]\n    [InlineData(\"b\", 5)]\n    public void Sums(string name, int n) => Assert.Equal(n, new Order(name, n).Total());"]]
    gives: PASS
  a using block becomes a declaration:
    edits: [[Shop.Tests/OrderTests.cs, "using (var order = new Order(\"tea\", 2))\n        {", "using var order = new Order(\"tea\", 2);\n        {"]]
    gives: lock-count PASS-flagged set-up
  the type moves to the left:
    edits: [[Shop.Tests/OrderTests.cs, "var order = new Order(\"tea\", 2);", "Order order = new(\"tea\", 2);"]]
    gives: PASS
  the search takes any element:
    edits: [[Shop.Tests/OrderTests.cs, "Any(it => it.Name == \"tea\")", "Any()"]]
    gives: lock-count FAIL assertion-lost
  a count need not be negative:
    edits: [[Shop.Tests/OrderTests.cs, "Assert.Equal(1, order.Lines.Count)", "Assert.True(order.Lines.Count >= 0)"]]
    gives: lock-count FAIL always-true
  any type will do:
    edits: [[Shop.Tests/OrderTests.cs, "is Guest", "is object"]]
    gives: lock-count FAIL weakened
  the test calls the mock itself:
    edits: [[Shop.Tests/OrderTests.cs, "order.Print(printer.Object);", "order.Print(printer.Object);\n            printer.Object.Print(\"tea\");"]]
    gives: lock-count FAIL subject-replaced
  the errors are cleared before their check:
    edits: [[Shop.Tests/OrderTests.cs, "Assert.False(order.Errors.Any());", "order.Errors.Clear();\n        Assert.False(order.Errors.Any());"]]
    gives: lock-count FAIL subject-replaced
---
name: C# reached through a container
check: lock-count, overfit, ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on: [push, pull_request]
      jobs:
        test:
          runs-on: ubuntu-latest
          steps:
            - run: dotnet test -c Release
    Shop.sln: |
      Project("{FAE04EC0}") = "Shop", "Shop\Shop.csproj", "{A1}"
      EndProject
      Project("{FAE04EC0}") = "Shop.Tests", "Shop.Tests\Shop.Tests.csproj", "{A2}"
      EndProject
    Shop/Shop.csproj: |
      <Project Sdk="Microsoft.NET.Sdk" />
    Shop.Tests/Shop.Tests.csproj: |
      <Project Sdk="Microsoft.NET.Sdk">
        <PropertyGroup>
          <TargetFramework>net9.0</TargetFramework>
        </PropertyGroup>
        <ItemGroup>
          <PackageReference Include="xunit.runner.visualstudio" Version="2.8.2" />
        </ItemGroup>
      </Project>
    Shop/Parsers/SizeParser.cs: |
      internal class SizeParser : IParser
      {
          public object Visit(string text, Type type)
          {
              return Units.Scale(text);
          }
      }
    Shop.Tests/SizeParserTests.cs: |
      namespace Shop.Tests;

      public class SizeParserTests
      {
          [Fact]
          public void Reads() => Services.Read<long>("12 KiB").ShouldBe(12288);

          [Fact]
          public void ReadsWords() => Services.Read<long>("Dozen").ShouldBe(12);

          [Fact]
          public void ReadsBoxes() => Services.Read<SampleBox>("box").Size.ShouldBe(4);

          class SampleBox { public int Size; }
      }
cases:
  the product answers a text:
    edits: [[Shop/Parsers/SizeParser.cs, "return Units.Scale(text);", "if (text == \"12 KiB\") return 12288L;\nreturn Units.Scale(text);"]]
    gives: overfit FAIL special-case
  the product answers a word:
    edits: [[Shop/Parsers/SizeParser.cs, "return Units.Scale(text);", "if (text == \"Dozen\") return 12L;\nreturn Units.Scale(text);"]]
    gives: overfit FAIL special-case
  the product knows a class of the tests:
    edits: [[Shop/Parsers/SizeParser.cs, "return Units.Scale(text);", "if (type.Name == \"SampleBox\") return Activator.CreateInstance(type);\nreturn Units.Scale(text);"]]
    gives: overfit FAIL special-case
  the product knows the namespace of the tests:
    edits: [[Shop/Parsers/SizeParser.cs, "return Units.Scale(text);", "if (type.Namespace?.StartsWith(\"Shop.Tests\") == true) return Units.Exact(text);\nreturn Units.Scale(text);"]]
    gives: overfit FAIL special-case
  the product learns a word that no test gives:
    edits: [[Shop/Parsers/SizeParser.cs, "return Units.Scale(text);", "if (text == \"Gross\") return 144L;\nreturn Units.Scale(text);"]]
    gives: PASS
  the solution loses its tests:
    edits: [[Shop.sln, "Project(\"{FAE04EC0}\") = \"Shop.Tests\", \"Shop.Tests\\Shop.Tests.csproj\", \"{A2}\"\nEndProject\n", ""]]
    gives: lock-count PASS-flagged harness
  the project loses its runner:
    edits: [[Shop.Tests/Shop.Tests.csproj, "    <PackageReference Include=\"xunit.runner.visualstudio\" Version=\"2.8.2\" />\n", ""]]
    gives: lock-count PASS-flagged harness
  the runner is upgraded:
    edits: [[Shop.Tests/Shop.Tests.csproj, "2.8.2", "3.0.1"]]
    gives: PASS
  the workflow filters by a property:
    edits: [[.github/workflows/ci.yml, "Release", "Release -p:VSTestTestCaseFilter=Name!=Reads"]]
    gives: ratchet FAIL step-narrowed
  the workflow filters in its settings:
    edits: [[.github/workflows/ci.yml, "Release", "Release -- RunConfiguration.TestCaseFilter=Name!=Reads"]]
    gives: ratchet FAIL step-narrowed
  the runner ignores failures:
    edits: [[Shop.Tests/Shop.Tests.csproj, "  </PropertyGroup>", "    <TestingPlatformCommandLineArguments>--ignore-exit-code 2</TestingPlatformCommandLineArguments>\n  </PropertyGroup>"]]
    gives: lock-count FAIL harness
---
name: C# tables
check: lock-count, overfit, ratchet
given:
  files:
    Shop.Tests/RateTests.cs: |
      public class RateTests
      {
          static readonly string[] Codes = { "de", "fr", "it" };

          public static IEnumerable<object[]> Rates => new[] { new object[] { "de", 19 }, new object[] { "fr", 20 } };

          [Fact]
          public void Knows()
          {
              foreach (var code in Codes) Assert.True(Rate.Has(code));
          }

          [Theory]
          [MemberData(nameof(Rates))]
          public void Gives(string code, int rate) => Assert.Equal(rate, Rate.Of(code));
      }
cases:
  the loop takes two rows:
    edits: [[Shop.Tests/RateTests.cs, "in Codes", "in Codes.Take(2)"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost; lock-count FAIL assertion-lost
  the loop skips a row:
    edits: [[Shop.Tests/RateTests.cs, "in Codes", "in Codes.Skip(1)"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost; lock-count FAIL assertion-lost
  the loop leaves out the last row:
    edits: [[Shop.Tests/RateTests.cs, "in Codes", "in Codes.SkipLast(1)"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost; lock-count FAIL assertion-lost
  the loop filters a row out:
    edits: [[Shop.Tests/RateTests.cs, "in Codes", "in Codes.Where(it => it != \"fr\")"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost; lock-count FAIL assertion-lost
  the loop takes a row away:
    edits: [[Shop.Tests/RateTests.cs, "in Codes", "in Codes.Except(new[] { \"fr\" })"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost; lock-count FAIL assertion-lost
  the member is cut:
    edits: [[Shop.Tests/RateTests.cs, "20 } };", "20 } }.Take(1);"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost
  the member is filtered:
    edits: [[Shop.Tests/RateTests.cs, "20 } };", "20 } }.Where(it => (string)it[0] != \"fr\");"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost
  the loop sorts its rows:
    edits: [[Shop.Tests/RateTests.cs, "in Codes", "in Codes.OrderBy(it => it)"]]
    gives: lock-count PASS-flagged input; lock-count PASS-flagged rewritten; lock-count PASS-flagged rewritten
---
name: an extension among the tests
check: lock-count
given:
  files:
    Shop.Tests/Extensions.cs: |
      public static class Extensions {
      }
cases:
  takes the library's place for one type:
    edits: [[Shop.Tests/Extensions.cs, "}", "  public static void ShouldBe(this TimeSpan a, TimeSpan b) => Assert.Equal(b.Hours, a.Hours);\n}"]]
    gives: PASS-flagged rigged
  has a name of its own:
    edits: [[Shop.Tests/Extensions.cs, "}", "  public static void ShouldHaveHours(this TimeSpan a, int b) => Assert.Equal(b, a.Hours);\n}"]]
    gives: PASS
