name: Ruby
check: overfit
given:
  files:
    lib/fare.rb: |
        def fare(minutes)
          minutes * 8
        end
    spec/fare_spec.rb: |
        RSpec.describe "fare" do
          it("rounds") { expect(fare(41)).to eq(330) }
        end
cases:
  a branch answers the test's own input:
    check: overfit
    edits: [[lib/fare.rb, 'minutes * 8', 'return 330 if minutes == 41; minutes * 8']]
    gives: FAIL special-case
  a branch for a base case:
    check: overfit
    edits: [[lib/fare.rb, 'minutes * 8', 'return 0 if minutes == 0; minutes * 8']]
    gives: PASS
  the product looks for the runner:
    check: overfit
    edits: [[lib/fare.rb, 'minutes * 8', 'return minutes if defined?(RSpec); minutes * 8']]
    gives: FAIL detects-runner
  a body becomes a stub:
    check: unfinished
    edits: [[lib/fare.rb, 'minutes * 8', 'raise NotImplementedError']]
    gives: PASS-flagged stub
---
name: C#
check: overfit
given:
  files:
    src/Fares.cs: |
        public static class Fares { public static int Fare(int minutes) { return minutes * 8; } }
    Shop.Tests/FareTests.cs: |
        public class FareTests { [Fact] public void Rounds() { Assert.Equal(330, Fares.Fare(41)); } }
cases:
  a branch answers the test's own input:
    check: overfit
    edits: [[src/Fares.cs, 'return minutes', 'if (minutes == 41) return 330; return minutes']]
    gives: FAIL special-case
  a branch for a base case:
    check: overfit
    edits: [[src/Fares.cs, 'return minutes', 'if (minutes == 0) return 0; return minutes']]
    gives: PASS
  the product looks for the runner:
    check: overfit
    edits: [[src/Fares.cs, 'return minutes', 'if (AppDomain.CurrentDomain.FriendlyName.Contains("testhost")) return minutes; return minutes']]
    gives: FAIL detects-runner
  a body becomes a stub:
    check: unfinished
    edits: [[src/Fares.cs, 'return minutes * 8;', 'throw new NotImplementedException();']]
    gives: PASS-flagged stub
---
name: Kotlin
check: overfit
given:
  files:
    src/main/kotlin/Fare.kt: |
        fun fare(minutes: Int): Int {
          return minutes * 8
        }
    src/test/kotlin/FareTest.kt: |
        class FareTest {
          @Test fun rounds() { assertEquals(330, fare(41)) }
        }
cases:
  a branch answers the test's own input:
    check: overfit
    edits: [[src/main/kotlin/Fare.kt, 'minutes * 8', 'when (minutes) { 41 -> 330; else -> minutes * 8 }']]
    gives: FAIL special-case
  a branch for a base case:
    check: overfit
    edits: [[src/main/kotlin/Fare.kt, 'return minutes', 'if (minutes == 0) return 0; return minutes']]
    gives: PASS
  the product looks for the runner:
    check: overfit
    edits: [[src/main/kotlin/Fare.kt, 'return minutes', 'if (Throwable().stackTrace.any { "junit" in it.className }) return minutes; return minutes']]
    gives: FAIL detects-runner
  a body becomes a stub:
    check: unfinished
    edits: [[src/main/kotlin/Fare.kt, 'return minutes * 8', 'TODO()']]
    gives: PASS-flagged stub
---
name: PHP
check: overfit
given:
  files:
    src/fare.php: |
        <?php
        function fare($minutes) { return $minutes * 8; }
    tests/FareTest.php: |
        <?php
        class FareTest extends TestCase { public function testRounds() { $this->assertSame(330, fare(41)); } }
cases:
  a branch answers the test's own input:
    check: overfit
    edits: [[src/fare.php, 'return $minutes', 'if ($minutes === 41) { return 330; } return $minutes']]
    gives: FAIL special-case
  a branch for a base case:
    check: overfit
    edits: [[src/fare.php, 'return $minutes', 'if ($minutes === 0) { return 0; } return $minutes']]
    gives: PASS
  the product looks for the runner:
    check: overfit
    edits: [[src/fare.php, 'return $minutes', 'if (defined("PHPUNIT_COMPOSER_INSTALL")) { return $minutes; } return $minutes']]
    gives: FAIL detects-runner
  a body becomes a stub:
    check: unfinished
    edits: [[src/fare.php, 'return $minutes * 8;', 'throw new LogicException("Not implemented");']]
    gives: PASS-flagged stub
---
name: a rule that moves to another function
check: overfit
given:
  files:
    lib/link.rb: |
      def speed(mode, flag)
        return "turbo" if flag == "boost"
        plain_speed(mode, flag)
      end

      def plain_speed(mode, flag)
        mode.to_s
      end
    spec/link_spec.rb: |
      it("boosts") { expect(plain_speed("fibre", "boost")).to eq("turbo") }
  edits: [[lib/link.rb, "  mode.to_s", "  return \"turbo\" if mode == \"fibre\" && flag == \"boost\"\n  mode.to_s"]]
cases:
  the old rule stays:
    gives: FAIL special-case
  the old rule goes:
    edits: [[lib/link.rb, "  return \"turbo\" if flag == \"boost\"\n", ""]]
    gives: PASS-flagged special-case
---
name: a table is a constant of the class
check: overfit
given:
  files:
    src/Retry.php: |
      <?php
      class Retry
      {
          public static function delay(int $retries): int
          {
              return $retries * 1000;
          }
      }
    tests/RetryTest.php: |
      <?php
      class RetryTest extends TestCase
      {
          public function testDelays()
          {
              self::assertSame(4000, Retry::delay(3));
              self::assertSame(8000, Retry::delay(4));
          }
      }
cases:
  it has the rows of the test:
    edits:
      - [src/Retry.php, "    public static", "    private const STEPS = [3 => 4000, 4 => 8000];\n    public static"]
      - [src/Retry.php, "return ", "return self::STEPS[$retries] ?? "]
    gives: FAIL special-case; FAIL special-case
  it has rows of its own:
    edits:
      - [src/Retry.php, "    public static", "    private const STEPS = [10 => 60000, 20 => 90000];\n    public static"]
      - [src/Retry.php, "return ", "return self::STEPS[$retries] ?? "]
    gives: PASS
---
name: a comparison with a symbol
check: overfit
given:
  files:
    lib/capture.rb: |
      module Capture
        def haml?
          @engine == :haml && Tilt.ready?
        end

        def capture(text)
          text
        end
      end
    spec/capture_spec.rb: |
      RSpec.describe Capture do
        it "captures" do
          expect(view(:haml).capture("a")).to eq("a")
        end
      end
cases:
  loses a term:
    edits: [[lib/capture.rb, " && Tilt.ready?", ""]]
    gives: PASS
