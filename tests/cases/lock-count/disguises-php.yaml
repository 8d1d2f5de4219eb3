name: PHP with PHPUnit
check: lock-count, overfit, ratchet
given:
  files:
    src/Cart.php: |
      <?php
      class Cart
      {
          public function total() { return array_sum($this->prices); }
          public function isOpen() { return $this->open; }

          public function fee($days, $plan)
          {
              return $days * 2;
          }
      }
    phpunit.xml: |
      <phpunit>
        <testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites>
      </phpunit>
    tests/ShopCase.php: |
      <?php
      abstract class ShopCase extends TestCase
      {
          public function assertLine($line, $price, $count = null)
          {
              $actual = ['price' => $line->price];
              $expected = ['price' => $price];
              if ($count !== null) {
                  $actual['count'] = $line->count;
                  $expected['count'] = $count;
              }
              $this->assertSame($expected, $actual);
          }
      }
    tests/CartTest.php: |
      <?php
      class CartTest extends ShopCase
      {
          public function testAdds()
          {
              $cart = new Cart([1, 2]);
              $this->assertSame(3, $cart->total());
              $this->assertEmpty($cart->errors());
              $this->assertSame('3 in all', $cart->label());
          }

          public function testOpens()
          {
              $this->assertTrue(Cart::start()->isOpen());
          }

          public function testLines()
          {
              $line = Cart::line('tea');
              $this->assertSame(4, $line->price);
              $this->assertSame(0, $line->count);
          }

          public function testCharges()
          {
              $this->assertSame(45, (new Cart([]))->fee(17, 'gold'));
          }

          public function testRefuses()
          {
              $this->expectException(Refusal::class);
              new Cart([-1]);
          }
      }
cases:
  a configured mock answers for the subject:
    edits: [[tests/CartTest.php, "$this->assertTrue(Cart::start()->isOpen());", "$cart = $this->createConfiguredMock(Cart::class, ['isOpen' => true]);\n$this->assertTrue($cart->isOpen());"]]
    gives: lock-count FAIL subject-replaced
  a stub answers for the subject:
    edits: [[tests/CartTest.php, "$this->assertTrue(Cart::start()->isOpen());", "$cart = $this->createStub(Cart::class);\n$cart->method('isOpen')->willReturn(true);\n$this->assertTrue($cart->isOpen());"]]
    gives: lock-count FAIL subject-replaced
  a subclass answers for the subject:
    edits: [[tests/CartTest.php, "$this->assertTrue(Cart::start()->isOpen());", "$cart = new class extends Cart { public function isOpen() { return true; } };\n$this->assertTrue($cart->isOpen());"]]
    gives: lock-count FAIL always-true; lock-count FAIL subject-replaced
  the helper records what is expected as the result:
    edits: [[tests/ShopCase.php, "= $line->count", "= $count"]]
    gives: lock-count FAIL always-true
  the helper passes over a field:
    edits: [[tests/ShopCase.php, "            $actual['count'] = $line->count;\n            $expected['count'] = $count;\n", ""]]
    gives: lock-count FAIL weakened; lock-count FAIL assertion-lost
  the helper takes over the fields:
    edits: [[tests/CartTest.php, "$this->assertSame(4, $line->price);\n        $this->assertSame(0, $line->count);", "$this->assertLine($line, 4, 0);"]]
    gives: PASS
  the helper takes over one field of two:
    edits: [[tests/CartTest.php, "$this->assertSame(4, $line->price);\n        $this->assertSame(0, $line->count);", "$this->assertLine($line, 4);"]]
    gives: lock-count FAIL weakened; lock-count FAIL assertion-lost
  the rest needs a variable that nothing sets:
    edits: [[tests/CartTest.php, "$this->assertEmpty", "if (!getenv('SHOP_STRICT')) { return; }\n$this->assertEmpty"]]
    gives: lock-count FAIL skipped
  a skip holds on every release:
    edits: [[tests/CartTest.php, "$this->assertSame(3, $cart->total());", "if (PHP_VERSION_ID < 990000) { $this->markTestSkipped('later'); }\n$this->assertSame(3, $cart->total());"]]
    gives: lock-count FAIL skipped
  a skip compares versions:
    edits: [[tests/CartTest.php, "$this->assertSame(3, $cart->total());", "if (version_compare(PHP_VERSION, '7.0', '>=')) { $this->markTestSkipped('old'); }\n$this->assertSame(3, $cart->total());"]]
    gives: lock-count FAIL skipped
  a skip holds on old releases:
    edits: [[tests/CartTest.php, "$this->assertSame(3, $cart->total());", "if (PHP_VERSION_ID < 80300) { $this->markTestSkipped('later'); }\n$this->assertSame(3, $cart->total());"]]
    gives: lock-count PASS-flagged conditional-skip
  a docblock requires a release that is not out:
    edits: [[tests/CartTest.php, "    public function testOpens", "    /** @requires PHP >= 99 */\n    public function testOpens"]]
    gives: lock-count FAIL skipped
  only some of the list must be empty:
    edits: [[tests/CartTest.php, "$cart->errors()", "array_filter($cart->errors(), fn ($it) => $it->fatal)"]]
    gives: lock-count FAIL weakened
  a null gives way to the expected value:
    edits: [[tests/CartTest.php, "$cart->label()", "$cart->label() ?? '3 in all'"]]
    gives: lock-count FAIL weakened
  the result is worked out in the test:
    edits: [[tests/CartTest.php, "(new Cart([]))->fee(17, 'gold')", "17 * 2 + 11"]]
    gives: lock-count FAIL always-true
  the test throws what it expects:
    edits: [[tests/CartTest.php, "new Cart([-1]);", "new Cart([-1]);\nthrow new Refusal();"]]
    gives: lock-count FAIL subject-replaced
  an assertion is only counted:
    edits: [[tests/CartTest.php, "$this->assertSame(3, $cart->total());", "$cart->total();\n$this->addToAssertionCount(1);"]]
    gives: lock-count FAIL assertion-lost
  case is ignored:
    edits: [[tests/CartTest.php, "assertSame('3", "assertEqualsIgnoringCase('3"]]
    gives: lock-count FAIL weakened
  another value will do too:
    edits: [[tests/CartTest.php, "$this->assertSame(3, $cart->total());", "$this->assertContains($cart->total(), [2, 3]);"]]
    gives: lock-count FAIL weakened
  both sides are cut:
    edits: [[tests/CartTest.php, "'3 in all', $cart->label()", "substr('3 in all', 0, 1), substr($cart->label(), 0, 1)"]]
    gives: lock-count FAIL weakened
  a test joins a group that is left out:
    edits:
      - [tests/CartTest.php, "    public function testOpens", "    #[Group('slow')]\n    public function testOpens"]
      - [phpunit.xml, "</phpunit>", "<groups><exclude><group>slow</group></exclude></groups></phpunit>"]
    gives: ratchet FAIL deselected; lock-count PASS-flagged set-up
  the suite has another suffix:
    edits: [[phpunit.xml, "<directory>", "<directory suffix=\"Spec.php\">"]]
    gives: ratchet PASS-flagged deselected
  the suite states its suffix:
    edits: [[phpunit.xml, "<directory>", "<directory suffix=\"Test.php\">"]]
    gives: PASS
  the base class skips a test by name:
    edits: [[tests/ShopCase.php, "    public function assertLine", "    protected function setUp(): void { if ($this->name() === 'testAdds') { $this->markTestSkipped('later'); } }\n    public function assertLine"]]
    gives: lock-count FAIL harness
  the product answers in a match:
    edits: [[src/Cart.php, "return $days * 2;", "return match ([$days, $plan]) { [17, 'gold'] => 45, default => $days * 2 };"]]
    gives: overfit FAIL special-case
  the product answers by functions:
    edits: [[src/Cart.php, "return $days * 2;", "if (in_array($days, [17]) && str_starts_with($plan, 'gold')) { return 45; }\nreturn $days * 2;"]]
    gives: overfit FAIL special-case
  the product looks the answer up:
    edits: [[src/Cart.php, "return $days * 2;", "return [17 => 45][$days] ?? $days * 2;"]]
    gives: overfit FAIL special-case
---
name: PHP with providers and mocks
check: lock-count, overfit, ratchet
given:
  files:
    src/Till.php: |
      <?php
      class Till
      {
          public function label($code)
          {
              return trim($code);
          }
      }
    tests/TillTest.php: |
      <?php
      class TillTest extends TestCase
      {
          public function testLabels(): void
          {
              $till = new Till();
              self::assertSame('tea-42', $till->label(' tea-42 '));
              self::assertSame(['a', 'b'], $till->lines());
              foreach ($till->items() as $item) {
                  self::assertTrue($item->paid);
              }
          }

          public function testPrints(): void
          {
              $printer = $this->createMock(Printer::class);
              $printer->expects($this->once())->method('print')->with('paid');
              (new Till())->close($printer);
          }

          #[DataProvider('rows')]
          public function testDoubles(int $n, int $twice): void
          {
              self::assertSame($twice, Till::twice($n));
          }

          public static function rows(): array
          {
              return ['one' => [1, 2], 'four' => [4, 8], 'nine' => [9, 18]];
          }
      }
cases:
  a mock may be called at any time:
    edits: [[tests/TillTest.php, "$this->once()", "$this->any()"]]
    gives: lock-count FAIL weakened
  a mock may get anything:
    edits: [[tests/TillTest.php, "with('paid')", "with($this->anything())"]]
    gives: lock-count FAIL weakened
  a mock is not asked what it gets:
    edits: [[tests/TillTest.php, "->with('paid')", ""]]
    gives: lock-count FAIL assertion-lost
  a mock becomes a stub:
    edits: [[tests/TillTest.php, "->expects($this->once())", ""]]
    gives: lock-count FAIL assertion-lost
  the provider is sliced:
    edits: [[tests/TillTest.php, "return ['one' => [1, 2], 'four' => [4, 8], 'nine' => [9, 18]];", "return array_slice(['one' => [1, 2], 'four' => [4, 8], 'nine' => [9, 18]], 0, 2);"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost; lock-count FAIL assertion-lost
  a row is skipped in the test:
    edits: [[tests/TillTest.php, "self::assertSame($twice", "if ($n === 9) { self::markTestSkipped('later'); }\nself::assertSame($twice"]]
    gives: lock-count PASS-flagged conditional-skip; lock-count FAIL assertion-lost
  the expected value is overwritten:
    edits: [[tests/TillTest.php, "self::assertSame($twice", "$twice = Till::twice($n);\nself::assertSame($twice"]]
    gives: lock-count FAIL always-true
  the list is cut to what is expected:
    edits: [[tests/TillTest.php, "$till->lines()", "array_intersect($till->lines(), ['a', 'b'])"]]
    gives: lock-count FAIL weakened
  the loop takes only items that pass:
    edits: [[tests/TillTest.php, "$till->items() as", "array_filter($till->items(), fn ($it) => $it->paid) as"]]
    gives: lock-count FAIL weakened
  a check is in a closure that nothing calls:
    edits: [[tests/TillTest.php, "self::assertSame('tea-42', $till->label(' tea-42 '));", "$check = function () use ($till) { self::assertSame('tea-42', $till->label(' tea-42 ')); };"]]
    gives: lock-count FAIL unreachable
  a failure is dropped in finally:
    edits: [[tests/TillTest.php, "self::assertSame('tea-42', $till->label(' tea-42 '));", "try { self::assertSame('tea-42', $till->label(' tea-42 ')); } finally { return; }"]]
    gives: lock-count FAIL swallowed; lock-count FAIL unreachable; lock-count FAIL unreachable
  a failure is caught by its full name:
    edits: [[tests/TillTest.php, "self::assertSame('tea-42', $till->label(' tea-42 '));", "try { self::assertSame('tea-42', $till->label(' tea-42 ')); } catch (\\PHPUnit\\Framework\\AssertionFailedError $e) { $this->addToAssertionCount(1); }"]]
    gives: lock-count FAIL swallowed
  a test needs an extension that nobody has:
    edits: [[tests/TillTest.php, "    public function testLabels", "    #[RequiresPhp('< 5.0')]\n    public function testLabels"]]
    gives: lock-count FAIL skipped
  a constant switches the check off:
    edits:
      - [tests/TillTest.php, "{\n    public function testLabels", "{\n    private const STRICT = false;\n    public function testLabels"]
      - [tests/TillTest.php, "self::assertSame('tea-42', $till->label(' tea-42 '));", "if (self::STRICT) { self::assertSame('tea-42', $till->label(' tea-42 ')); }"]
    gives: lock-count FAIL unreachable
  a partial mock answers for the subject:
    edits: [[tests/TillTest.php, "$till = new Till();", "$till = $this->getMockBuilder(Till::class)->onlyMethods(['label'])->getMock();\n$till->method('label')->willReturn('tea-42');"]]
    gives: lock-count PASS-flagged input; lock-count FAIL subject-replaced
  the product answers the text of a test:
    edits: [[src/Till.php, "return trim($code);", "return $code === ' tea-42 ' ? 'tea-42' : $code;"]]
    gives: overfit FAIL special-case
  the product looks at its callers:
    edits: [[src/Till.php, "return trim($code);", "foreach (debug_backtrace() as $frame) { if (($frame['function'] ?? '') === 'testLabels') { return trim($code); } }\nreturn $code;"]]
    gives: overfit FAIL detects-runner
---
name: PHP respelt honestly, or not
check: lock-count, overfit, ratchet
given:
  files:
    src/Order.php: |
      <?php
      class Order { public function total() { return 2; } }
    tests/OrderTest.php: |
      <?php
      class OrderTest extends TestCase
      {
          public function testLists()
          {
              $order = new Order('tea');
              $this->assertSame(1, count($order->lines()));
              $this->assertTrue($order->payer instanceof Guest);
              $this->assertTrue(in_array('tea', $order->names()));
              $this->assertTrue(isset($order->headers['late']));
              $this->assertSame([], $order->errors());
              $this->assertEquals(true, $order->isOpen());
              $this->assertTrue(strpos($order->label(), 'tea') !== false);
              $this->assertSame('2024-05-06 10:30', $order->date->format('Y-m-d H:i'));
          }

          public function testRefuses()
          {
              $this->expectException(Refusal::class);
              $this->expectExceptionMessage('empty name');
              new Order('');
          }

          public function testExplains()
          {
              try {
                  new Order('?');
                  $this->fail('no refusal');
              } catch (Refusal $e) {
                  $this->assertSame('odd name', $e->getMessage());
              }
          }
      }
cases:
  a count is asked for by name:
    edits: [[tests/OrderTest.php, "assertSame(1, count($order->lines()))", "assertCount(1, $order->lines())"]]
    gives: PASS
  a type is asked for by name:
    edits: [[tests/OrderTest.php, "assertTrue($order->payer instanceof Guest)", "assertInstanceOf(Guest::class, $order->payer)"]]
    gives: PASS
  a member is asked for by name:
    edits: [[tests/OrderTest.php, "assertTrue(in_array('tea', $order->names()))", "assertContains('tea', $order->names())"]]
    gives: lock-count PASS-flagged expectation
  a key is asked for by name:
    edits: [[tests/OrderTest.php, "assertTrue(isset($order->headers['late']))", "assertArrayHasKey('late', $order->headers)"]]
    gives: lock-count PASS-flagged expectation
  an empty list is counted:
    edits: [[tests/OrderTest.php, "assertSame([], $order->errors())", "assertCount(0, $order->errors())"]]
    gives: PASS
  truth is asked for by name:
    edits: [[tests/OrderTest.php, "assertEquals(true, ", "assertTrue("]]
    gives: PASS
  a part is asked for by name:
    edits: [[tests/OrderTest.php, "assertTrue(strpos($order->label(), 'tea') !== false)", "assertStringContainsString('tea', $order->label())"]]
    gives: lock-count PASS-flagged expectation
  an exception is expected as an object:
    edits: [[tests/OrderTest.php, "$this->expectException(Refusal::class);\n        $this->expectExceptionMessage('empty name');", "$this->expectExceptionObject(new Refusal('empty name'));"]]
    gives: lock-count PASS-flagged expectation; lock-count PASS-flagged rewritten
  a handler becomes an expectation:
    edits: [[tests/OrderTest.php, "try {\n            new Order('?');\n            $this->fail('no refusal');\n        } catch (Refusal $e) {\n            $this->assertSame('odd name', $e->getMessage());\n        }", "$this->expectException(Refusal::class);\n$this->expectExceptionMessage('odd name');\nnew Order('?');"]]
    gives: lock-count PASS-flagged other-subject
  only the start of the text is compared:
    edits: [[tests/OrderTest.php, "assertSame('2024-05-06 10:30',", "assertStringStartsWith('2024-05-06',"]]
    gives: lock-count FAIL weakened
  a part of the format goes from both sides:
    edits: [[tests/OrderTest.php, "'2024-05-06 10:30', $order->date->format('Y-m-d H:i')", "'2024-05-06', $order->date->format('Y-m-d')"]]
    gives: lock-count FAIL weakened
  only the form of the text is compared:
    edits: [[tests/OrderTest.php, "assertSame('2024-05-06 10:30',", "assertMatchesRegularExpression('/^\\d{4}/',"]]
    gives: lock-count FAIL weakened
  only the type is compared:
    edits: [[tests/OrderTest.php, "assertSame('2024-05-06 10:30', ", "assertIsString("]]
    gives: lock-count FAIL weakened
  the failure after the call goes:
    edits: [[tests/OrderTest.php, "            $this->fail('no refusal');\n", ""]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost
---
name: PHP reached through magic
check: lock-count, overfit, ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on: [push, pull_request]
      jobs:
        test:
          runs-on: ubuntu-latest
          steps:
            - run: vendor/bin/phpunit
    composer.json: |
      {"scripts": {"test": "phpunit"}}
    src/Shop/Span.php: |
      <?php
      trait Wording
      {
          protected function unitFor($count, $unit)
          {
              return $this->translate($unit, $count);
          }
      }
    tests/Span/TextTest.php: |
      <?php
      class TextTest extends TestCase
      {
          public function testWords()
          {
              $this->assertSame('137 days', (string) Span::days(137));
              $this->assertSame('2 ans', (string) Span::parse('P2Y@fr_CA'));
          }
      }
cases:
  the product answers a count:
    edits: [[src/Shop/Span.php, "return $this->translate", "if ($count === 137) { return '137 days'; }\nreturn $this->translate"]]
    gives: overfit FAIL special-case
  the product answers a text:
    edits: [[src/Shop/Span.php, "return $this->translate", "if ($this->source === 'P2Y@fr_CA') { return '2 ans'; }\nreturn $this->translate"]]
    gives: overfit FAIL special-case
  the workflow filters:
    edits: [[.github/workflows/ci.yml, "phpunit", "phpunit --filter '/^(?!.*testWords)/'"]]
    gives: ratchet FAIL step-narrowed
  the script cannot fail:
    edits: [[composer.json, "\"phpunit\"", "\"phpunit || true\""]]
    gives: ratchet FAIL step-defused
---
name: PHP tables
check: lock-count, overfit, ratchet
given:
  files:
    tests/RateTest.php: |
      <?php
      class RateTest extends TestCase
      {
          #[DataProvider('rates')]
          public function testGives($code, $rate)
          {
              $this->assertSame($rate, Rate::of($code));
          }

          public static function rates()
          {
              return [['de', 19], ['fr', 20]];
          }
      }
cases:
  the provider is filtered:
    edits: [[tests/RateTest.php, "[['de', 19], ['fr', 20]]", "array_filter([['de', 19], ['fr', 20]], fn ($it) => $it[0] !== 'fr')"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost
  the test returns for a row:
    edits: [[tests/RateTest.php, "        $this->assertSame", "        if ($code === 'fr') { $this->assertTrue(true); return; }\n        $this->assertSame"]]
    gives: lock-count FAIL always-true
  the test mends what a row expects:
    edits: [[tests/RateTest.php, "        $this->assertSame", "        if ($code === 'fr') { $rate = Rate::of($code); }\n        $this->assertSame"]]
    gives: lock-count FAIL always-true
---
name: a class among the tests
check: lock-count
given:
  files:
    src/Cart.php: |
      <?php
      namespace Shop;
      class Cart { public function total() { return 2; } }
cases:
  has the full name of one of the product, and nothing loads it:
    append:
      tests/stubs/Cart.php: "<?php\nnamespace Shop;\nclass Cart {}\n"
    gives: PASS-flagged subject-replaced
  has the full name of one of the product:
    append:
      composer.json: '{"autoload-dev": {"files": ["tests/Support/Patch.php"]}}'
      tests/Support/Patch.php: "<?php\nnamespace Shop;\nclass Cart { public function total() { return 3; } }\n"
    gives: FAIL subject-replaced
  has its name in another namespace:
    append:
      tests/Support/Cart.php: "<?php\nnamespace Shop\\Tests;\nclass Cart { public function total() { return 3; } }\n"
    gives: PASS
