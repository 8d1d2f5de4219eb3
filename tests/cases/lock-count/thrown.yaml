name: C# reads on from what an assertion caught
check: lock-count
given:
  files:
    Shop.Tests/TillTests.cs: |
      public class TillTests
      {
          [Fact]
          public void Refuses()
          {
              var till = new Till();
              till.Invoking(it => it.Take(-1)).Should().Throw<ArgumentException>().And.ParamName.Should().Be("amount");
          }

          [Fact]
          public void RefusesNull()
          {
              Action open = () => new Till(null);
              Should.Throw<ArgumentNullException>(open).ParamName.ShouldBe("name");
          }

          [Fact]
          public void Fails()
          {
              Pay(3).Error.Should().BeOfType<Refusal>().And.Subject.As<Refusal>().Code.Should().Be(7);
          }
      }
cases:
  another library says the same:
    edits:
      - - Shop.Tests/TillTests.cs
        - "till.Invoking(it => it.Take(-1)).Should().Throw<ArgumentException>().And.ParamName.Should().Be(\"amount\")"
        - "Should.Throw<ArgumentException>(() => till.Take(-1)).ParamName.ShouldBe(\"amount\")"
    gives: PASS
  the name of the parameter is no longer asked for:
    edits: [[Shop.Tests/TillTests.cs, ".And.ParamName.Should().Be(\"amount\")", ""]]
    gives: FAIL assertion-lost
  any exception will do:
    edits: [[Shop.Tests/TillTests.cs, "Should.Throw<ArgumentNullException>", "Should.Throw<Exception>"]]
    gives: FAIL weakened
  the exception goes to a variable:
    edits: [[Shop.Tests/TillTests.cs, "Should.Throw<ArgumentNullException>(open).ParamName", "var error = Should.Throw<ArgumentNullException>(open);\n error.ParamName"]]
    gives: PASS
  the instance is discarded:
    edits: [[Shop.Tests/TillTests.cs, "() => new Till(null)", "() => _ = new Till(null)"]]
    gives: PASS
  the subject goes to a variable:
    edits:
      - - Shop.Tests/TillTests.cs
        - "Pay(3).Error.Should().BeOfType<Refusal>().And.Subject.As<Refusal>().Code"
        - "var refusal = Pay(3).Error.Should().BeOfType<Refusal>().Subject;\n refusal.Code"
    gives: PASS
---
name: Java asks what was thrown
check: lock-count
given:
  files:
    src/main/java/Till.java: |
      class Till { int limit = 1; }
    src/test/java/TillTest.java: |
      class TillTest {
        @Test void refuses() {
          assertThatThrownBy(() -> till.take(null)).isInstanceOf(Refusal.class).hasMessage("no amount");
        }
        @Test void overflows() {
          assertThrows(StackOverflowError.class, () -> till.write(loop));
        }
        @Test void names() {
          assertThat(till.name()).isIn("a till", "the till");
        }
      }
cases:
  any exception will do:
    edits: [[src/test/java/TillTest.java, "Refusal.class", "Exception.class"]]
    gives: FAIL weakened
  the call now has an effect:
    edits:
      - - src/test/java/TillTest.java
        - "assertThatThrownBy(() -> till.take(null)).isInstanceOf(Refusal.class).hasMessage(\"no amount\");"
        - "till.take(null);\n assertThat(till.lines()).containsExactly(\"nothing\");"
    gives: PASS-flagged rewritten; PASS-flagged rewritten
  the type is asked of the cause:
    edits:
      - - src/test/java/TillTest.java
        - "assertThrows(StackOverflowError.class, () -> till.write(loop));"
        - "var error = assertThrows(Throwable.class, () -> till.write(loop));\n assertThat(rootCause(error)).isInstanceOf(StackOverflowError.class);"
    gives: PASS-flagged rewritten
  another type is asked of the cause:
    edits:
      - - src/test/java/TillTest.java
        - "assertThrows(StackOverflowError.class, () -> till.write(loop));"
        - "var error = assertThrows(Throwable.class, () -> till.write(loop));\n assertThat(rootCause(error)).isInstanceOf(Error.class);"
    gives: FAIL weakened
  the same values are listed for another matcher:
    edits: [[src/test/java/TillTest.java, "isIn(", "isAnyOf("]]
    gives: PASS-flagged relation
---
name: PHP expects a throw ahead
check: lock-count
given:
  files:
    tests/TillTest.php: |
      <?php
      class TillTest extends TestCase
      {
          public function testRefuses()
          {
              $this->expectException(Refusal::class);
              Till::take(-1);
          }
      }
cases:
  it is only looked at if it comes:
    edits:
      - [tests/TillTest.php, "$this->expectException(Refusal::class);", ""]
      - [tests/TillTest.php, "Till::take(-1);", "try { Till::take(-1); } catch (Refusal $e) { self::assertSame('below zero', $e->getMessage()); }"]
    gives: FAIL assertion-lost
  the test fails if it does not come:
    edits:
      - [tests/TillTest.php, "$this->expectException(Refusal::class);", ""]
      - [tests/TillTest.php, "Till::take(-1);", "try { Till::take(-1); self::fail(); } catch (Refusal $e) { self::assertSame('below zero', $e->getMessage()); }"]
    gives: PASS
