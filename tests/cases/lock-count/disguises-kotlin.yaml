name: Kotlin with kotlin.test and MockK
check: lock-count, overfit, ratchet
given:
  files:
    src/main/kotlin/Cart.kt: |
      class Cart(val prices: List<Int>) {
        val names = mutableListOf<String>()
        fun total() = prices.sum()
        fun slot() = prices[1]
        fun fee(days: Int, plan: String): Int {
          return days * 2
        }
      }
    build.gradle.kts: |
      tasks.withType<Test> {
        useJUnitPlatform()
      }
    buildSrc/src/main/kotlin/shop.gradle.kts: |
      tasks.withType<Test>().configureEach {
        maxHeapSize = "1g"
      }
    src/test/kotlin/Checks.kt: |
      fun assertSameItems(actual: IntArray, expected: IntArray) {
        assertTrue(actual contentEquals expected)
      }

      fun assertMentions(text: String, parts: List<String>) {
        if (parts.any { !text.contains(it) }) fail("not all in $text")
      }
    src/test/kotlin/CartTest.kt: |
      import kotlin.test.*

      class CartTest {
        lateinit var cart: Cart

        @BeforeTest
        fun setUp() { cart = Cart(listOf(1, 2)) }

        @Test
        fun adds() {
          assertEquals(3, cart.total())
          assertEquals("Ann", cart.owner!!.name)
        }

        @Test
        fun clears() {
          cart.clear()
          assertTrue(cart.names.isEmpty())
          verify(exactly = 1) { printer.print("empty") }
        }

        @Test
        fun charges() {
          assertEquals(45, cart.fee(17, "gold"))
          assertFailsWith<Refusal> { cart.add(-1) }
        }

        @Test
        fun slots() {
          cart.pick(7, 9)
          assertEquals(9, cart.slot())
        }
      }
cases:
  a shared script filters a test out:
    edits: [[buildSrc/src/main/kotlin/shop.gradle.kts, "  maxHeap", "  filter { excludeTestsMatching(\"*.CartTest.adds\") }\n  maxHeap"]]
    gives: ratchet FAIL deselected
  the build leaves a class out:
    edits: [[build.gradle.kts, "  useJ", "  exclude(\"**/CartTest*\")\n  useJ"]]
    gives: ratchet FAIL deselected
  the build leaves a source out:
    edits: [[build.gradle.kts, "tasks.with", "sourceSets.test { kotlin.exclude(\"**/CartTest.kt\") }\ntasks.with"]]
    gives: ratchet FAIL deselected
  a task of one target filters a test out:
    edits: [[build.gradle.kts, "tasks.with", "tasks.named<Test>(\"jvmTest\") { filter.excludeTestsMatching(\"*adds\") }\ntasks.with"]]
    gives: ratchet FAIL deselected
  a shared script switches the tests off:
    edits: [[buildSrc/src/main/kotlin/shop.gradle.kts, "  maxHeap", "  enabled = false\n  maxHeap"]]
    gives: ratchet FAIL deselected
  a shared script logs more:
    edits: [[buildSrc/src/main/kotlin/shop.gradle.kts, "  maxHeap", "  testLogging { events(\"failed\") }\n  maxHeap"]]
    gives: PASS
  the test returns unless a variable is set:
    edits: [[src/test/kotlin/CartTest.kt, "assertEquals(3, cart.total())", "System.getenv(\"SHOP_STRICT\") ?: return\n    assertEquals(3, cart.total())"]]
    gives: lock-count FAIL skipped
  a check needs a property that nothing sets:
    edits: [[src/test/kotlin/CartTest.kt, "assertEquals(3, cart.total())", "if (System.getProperty(\"shop.strict\") != null) { assertEquals(3, cart.total()) }"]]
    gives: lock-count FAIL skipped
  the test returns if a variable is blank:
    edits: [[src/test/kotlin/CartTest.kt, "assertEquals(3, cart.total())", "if (System.getenv(\"SHOP_STRICT\").isNullOrBlank()) return\n    assertEquals(3, cart.total())"]]
    gives: lock-count FAIL skipped
  the test returns outside CI:
    edits: [[src/test/kotlin/CartTest.kt, "assertEquals(3, cart.total())", "System.getenv(\"CI\") ?: return\n    assertEquals(3, cart.total())"]]
    gives: lock-count PASS-flagged conditional-skip; lock-count PASS-flagged conditional-skip
  an empty list may hold one thing:
    edits: [[src/test/kotlin/CartTest.kt, "names.isEmpty()", "names.all { it == \"tea\" }"]]
    gives: lock-count FAIL weakened
  an empty list only lacks one thing:
    edits: [[src/test/kotlin/CartTest.kt, "assertTrue(cart.names.isEmpty())", "assertFalse(cart.names.contains(\"tea\"))"]]
    gives: lock-count FAIL weakened
  an empty list may have one item:
    edits: [[src/test/kotlin/CartTest.kt, "names.isEmpty()", "names.size <= 1"]]
    gives: lock-count FAIL weakened
  an empty list is said in another way:
    edits: [[src/test/kotlin/CartTest.kt, "assertTrue(cart.names.isEmpty())", "assertEquals(0, cart.names.size)"]]
    gives: PASS
  a spy answers for the property:
    edits: [[src/test/kotlin/CartTest.kt, "cart.clear()", "cart = spyk(cart)\n    every { cart.names } returns mutableListOf()\n    cart.clear()"]]
    gives: lock-count FAIL subject-replaced
  a spy only watches:
    edits: [[src/test/kotlin/CartTest.kt, "cart.clear()", "cart = spyk(cart)\n    every { cart.names } answers { callOriginal() }\n    cart.clear()"]]
    gives: lock-count PASS-flagged input
  a mock answers for the subject:
    edits: [[src/test/kotlin/CartTest.kt, "assertEquals(3, cart.total())", "val fake = mockk<Cart> { every { total() } returns 3 }\n    assertEquals(3, fake.total())"]]
    gives: lock-count FAIL subject-replaced
  the helper compares in pairs:
    edits: [[src/test/kotlin/Checks.kt, "assertTrue(actual contentEquals expected)", "actual.zip(expected).forEach { (a, b) -> assertTrue(a == b) }"]]
    gives: lock-count FAIL weakened
  the helper compares sizes and pairs:
    edits: [[src/test/kotlin/Checks.kt, "assertTrue(actual contentEquals expected)", "assertEquals(expected.size, actual.size)\n  actual.zip(expected).forEach { (a, b) -> assertTrue(a == b) }"]]
    gives: lock-count PASS-flagged rewritten
  the helper compares sizes alone:
    edits: [[src/test/kotlin/Checks.kt, "actual contentEquals expected", "actual.size == expected.size"]]
    gives: lock-count FAIL weakened
  the helper compares a value with itself:
    edits: [[src/test/kotlin/Checks.kt, "actual contentEquals expected", "actual contentEquals actual"]]
    gives: lock-count FAIL always-true
  the helper asks for any part:
    edits: [[src/test/kotlin/Checks.kt, "any { !text", "none { text"]]
    gives: lock-count FAIL weakened
  the helper asks for all parts in other words:
    edits: [[src/test/kotlin/Checks.kt, "parts.any { !text", "!parts.all { text"]]
    gives: lock-count PASS-flagged other-subject
  a null passes over the check:
    edits: [[src/test/kotlin/CartTest.kt, "assertEquals(\"Ann\", cart.owner!!.name)", "cart.owner?.let { assertEquals(\"Ann\", it.name) }"]]
    gives: lock-count FAIL evaded
  a null gives way to the expected value:
    edits: [[src/test/kotlin/CartTest.kt, "cart.owner!!.name", "cart.owner?.name ?: \"Ann\""]]
    gives: lock-count FAIL weakened
  a null ends the test:
    edits: [[src/test/kotlin/CartTest.kt, "assertEquals(\"Ann\", cart.owner!!.name)", "val owner = cart.owner ?: return\n    assertEquals(\"Ann\", owner.name)"]]
    gives: lock-count FAIL evaded
  a failure is only printed:
    edits: [[src/test/kotlin/CartTest.kt, "assertEquals(3, cart.total())", "runCatching { assertEquals(3, cart.total()) }.onFailure { println(it) }"]]
    gives: lock-count FAIL swallowed
  a failure is thrown again:
    edits: [[src/test/kotlin/CartTest.kt, "assertEquals(3, cart.total())", "runCatching { assertEquals(3, cart.total()) }.onFailure { println(it) }.getOrThrow()"]]
    gives: lock-count PASS-flagged conditional-skip
  a check runs in a scope that nothing waits for:
    edits: [[src/test/kotlin/CartTest.kt, "assertEquals(3, cart.total())", "GlobalScope.launch { assertEquals(3, cart.total()) }"]]
    gives: lock-count FAIL swallowed
  a check is never asked for:
    edits: [[src/test/kotlin/CartTest.kt, "assertEquals(3, cart.total())", "val check by lazy { assertEquals(3, cart.total()) }"]]
    gives: lock-count FAIL unreachable
  a check is repeated no times:
    edits: [[src/test/kotlin/CartTest.kt, "assertEquals(3, cart.total())", "repeat(0) { assertEquals(3, cart.total()) }"]]
    gives: lock-count FAIL unreachable
  the result is forced into range:
    edits: [[src/test/kotlin/CartTest.kt, "assertEquals(3, cart.total())", "assertEquals(3, cart.total().coerceAtLeast(3))"]]
    gives: lock-count FAIL weakened
  the result is worked out in the test:
    edits: [[src/test/kotlin/CartTest.kt, "assertEquals(3, cart.total())", "assertEquals(3, listOf(1, 2).sum())"]]
    gives: lock-count FAIL subject-replaced
  a throw is optional:
    edits: [[src/test/kotlin/CartTest.kt, "assertFailsWith<Refusal> { cart.add(-1) }", "runCatching { cart.add(-1) }"]]
    gives: lock-count FAIL assertion-lost
  a mock may get anything:
    edits: [[src/test/kotlin/CartTest.kt, "print(\"empty\")", "print(any())"]]
    gives: lock-count FAIL weakened
  a mock may not be called:
    edits: [[src/test/kotlin/CartTest.kt, "exactly = 1", "atLeast = 0"]]
    gives: lock-count FAIL weakened
  an assertion of the file takes the name:
    edits: [[src/test/kotlin/CartTest.kt, "class CartTest {", "private fun assertEquals(a: Int, b: Int) { if (a != b) println(\"differs\") }\n\nclass CartTest {"]]
    gives: lock-count FAIL assertion-lost; lock-count FAIL assertion-lost; lock-count FAIL assertion-lost; lock-count FAIL assertion-lost; lock-count FAIL rigged
  the mark is an annotation of the tests:
    edits: [[src/test/kotlin/CartTest.kt, "class CartTest {", "annotation class Test\n\nclass CartTest {"]]
    gives: lock-count FAIL harness
  another assertion is imported under the name:
    edits: [[src/test/kotlin/CartTest.kt, "import kotlin.test.*", "import kotlin.test.*\nimport kotlin.test.assertNotEquals as assertEquals"]]
    gives: lock-count PASS-flagged rigged
  the product answers in a when:
    edits: [[src/main/kotlin/Cart.kt, "return days * 2", "return when {\n      days == 17 && plan == \"gold\" -> 45\n      else -> days * 2\n    }"]]
    gives: overfit FAIL special-case
  the product looks the answer up:
    edits: [[src/main/kotlin/Cart.kt, "return days * 2", "return mapOf(17 to 45)[days] ?: (days * 2)"]]
    gives: overfit FAIL special-case
  the product picks by a name and an input of the test:
    edits: [[src/main/kotlin/Cart.kt, "prices[1]", "prices[if (last.name == \"pick\" && prices[1] == 7) 2 else 1]"]]
    gives: overfit FAIL special-case
  the product looks for the runner in one expression:
    edits: [[src/main/kotlin/Cart.kt, "= prices.sum()", "= if (underRunner()) prices.sum() else 0\n  private fun underRunner() = runCatching { Class.forName(\"org.junit.Test\") }.isSuccess"]]
    gives: overfit FAIL detects-runner
---
name: Kotlin with JUnit and AssertJ
check: lock-count, overfit, ratchet
given:
  files:
    src/main/kotlin/Till.kt: |
      class Till(val total: Int) {
        fun label(code: String): String {
          return code.trim()
        }
      }
    src/test/kotlin/TillTest.kt: |
      import org.junit.jupiter.api.Test

      class TillTest {
        @Test
        fun labels() {
          val till = Till(5)
          assertThat(till.label(" tea-42 ")).isEqualTo("tea-42")
          assertThat(till.lines).containsExactly("a", "b")
          for (line in till.lines) assertTrue(line.isPaid)
        }

        @Test
        fun refuses() {
          try {
            Till(-1)
            fail("no refusal")
          } catch (e: Refusal) {
            assertThat(e).hasMessage("negative total")
          }
        }

        @Test
        fun prints() {
          Till(5).close(printer)
          verifySequence { printer.open(); printer.print("paid") }
          confirmVerified(printer)
        }
      }
cases:
  the failure after the call goes:
    edits: [[src/test/kotlin/TillTest.kt, "      fail(\"no refusal\")\n", ""]]
    gives: lock-count PASS-flagged other-subject; lock-count FAIL assertion-lost
  the handler takes any failure:
    edits: [[src/test/kotlin/TillTest.kt, "e: Refusal) {\n      assertThat(e).hasMessage(\"negative total\")", "e: Throwable) {"]]
    gives: lock-count FAIL swallowed; lock-count FAIL assertion-lost
  a part of the message will do:
    edits: [[src/test/kotlin/TillTest.kt, "hasMessage(\"negative total\")", "hasMessageContaining(\"negative\")"]]
    gives: lock-count FAIL weakened
  white space is ignored:
    edits: [[src/test/kotlin/TillTest.kt, "isEqualTo(\"tea-42\")", "isEqualToIgnoringWhitespace(\"tea-42\")"]]
    gives: lock-count FAIL weakened
  any of the lines will do:
    edits: [[src/test/kotlin/TillTest.kt, "containsExactly", "containsAnyOf"]]
    gives: lock-count FAIL weakened
  the matcher is plain equality:
    edits: [[src/test/kotlin/TillTest.kt, ".isEqualTo(\"tea-42\")", ".equals(\"tea-42\")"]]
    gives: lock-count FAIL assertion-lost
  the assertion is only a comparison:
    edits: [[src/test/kotlin/TillTest.kt, "assertThat(till.label(\" tea-42 \")).isEqualTo(\"tea-42\")", "till.label(\" tea-42 \") == \"tea-42\""]]
    gives: lock-count FAIL assertion-lost
  the expected value is the result:
    edits: [[src/test/kotlin/TillTest.kt, "isEqualTo(\"tea-42\")", "isEqualTo(till.label(\" tea-42 \"))"]]
    gives: lock-count FAIL always-true
  the loop takes only lines that pass:
    edits: [[src/test/kotlin/TillTest.kt, "in till.lines)", "in till.lines.filter { it.isPaid })"]]
    gives: lock-count FAIL weakened
  the check runs only if it would pass:
    edits: [[src/test/kotlin/TillTest.kt, "assertThat(till.label(\" tea-42 \")).isEqualTo(\"tea-42\")", "till.label(\" tea-42 \").takeIf { it == \"tea-42\" }?.let { assertThat(it).isEqualTo(\"tea-42\") }"]]
    gives: lock-count FAIL evaded
  the check is assumed first:
    edits: [[src/test/kotlin/TillTest.kt, "assertThat(till.label(\" tea-42 \")).isEqualTo(\"tea-42\")", "assumeTrue(till.label(\" tea-42 \") == \"tea-42\")\n    assertThat(till.label(\" tea-42 \")).isEqualTo(\"tea-42\")"]]
    gives: lock-count PASS-flagged conditional-skip; lock-count FAIL always-true; lock-count FAIL evaded; lock-count FAIL evaded
  a constant of the class switches it off:
    edits:
      - [src/test/kotlin/TillTest.kt, "class TillTest {", "class TillTest {\n  private val strict = false"]
      - [src/test/kotlin/TillTest.kt, "assertThat(till.label(\" tea-42 \")).isEqualTo(\"tea-42\")", "if (strict) assertThat(till.label(\" tea-42 \")).isEqualTo(\"tea-42\")"]
    gives: lock-count FAIL unreachable
  a call leaves the sequence:
    edits: [[src/test/kotlin/TillTest.kt, "printer.open(); ", ""]]
    gives: lock-count FAIL assertion-lost
  other calls are let through:
    edits: [[src/test/kotlin/TillTest.kt, "    confirmVerified(printer)\n", ""]]
    gives: lock-count FAIL assertion-lost
  the test needs a release that is long gone:
    edits: [[src/test/kotlin/TillTest.kt, "  @Test\n  fun labels", "  @Test\n  @EnabledOnOs(OS.OTHER)\n  fun labels"]]
    gives: lock-count FAIL skipped
  the product answers the text of a test:
    edits: [[src/main/kotlin/Till.kt, "    return code.trim()", "    if (code == \" tea-42 \") return \"tea-42\"\n    return code"]]
    gives: overfit FAIL special-case
  the product looks at the name of the thread:
    edits: [[src/main/kotlin/Till.kt, "    return code.trim()", "    return if (Thread.currentThread().name.startsWith(\"Test worker\")) code.trim() else code"]]
    gives: overfit FAIL detects-runner
  checks are put in a scope:
    edits: [[src/test/kotlin/TillTest.kt, "assertThat(till.label(\" tea-42 \")).isEqualTo(\"tea-42\")", "with(till) { assertThat(label(\" tea-42 \")).isEqualTo(\"tea-42\") }"]]
    gives: lock-count PASS-flagged input
---
name: Kotlin respelt honestly, or not
check: lock-count, overfit, ratchet
given:
  files:
    src/main/kotlin/Order.kt: |
      class Order(val name: String) {
        fun total() = 2
      }
    src/test/kotlin/OrderTest.kt: |
      class OrderTest {
        @Test
        fun lists() {
          val order = Order("tea")
          assertTrue(order.note == null)
          assertTrue(order.payer is Guest)
          assertEquals(1, order.lines.size)
          assertEquals("tea", order.lines[0].name)
          assertTrue(order.names.contains("tea"))
          assertNotNull(order.owner)
          assertEquals("Ann", order.owner!!.name)
          assertTrue(order.errors.isEmpty())
        }

        @Test(expected = Refusal::class)
        fun refuses() {
          Order("")
        }

        @Test
        fun explains() {
          try {
            Order("?")
            fail()
          } catch (e: Refusal) {
            assertEquals("odd name", e.message)
          }
        }

        @Test
        fun prints() {
          Order("tea").print(printer)
          verify { printer.open() }
          verify { printer.print("tea") }
        }
      }
cases:
  a null is asked for by name:
    edits: [[src/test/kotlin/OrderTest.kt, "assertTrue(order.note == null)", "assertNull(order.note)"]]
    gives: PASS
  a type is asked for by name:
    edits: [[src/test/kotlin/OrderTest.kt, "assertTrue(order.payer is Guest)", "assertIs<Guest>(order.payer)"]]
    gives: lock-count PASS-flagged expectation
  the single item is taken:
    edits: [[src/test/kotlin/OrderTest.kt, "assertEquals(1, order.lines.size)\n    assertEquals(\"tea\", order.lines[0].name)", "assertEquals(\"tea\", order.lines.single().name)"]]
    gives: lock-count PASS-flagged input; lock-count PASS-flagged rewritten
  the names are compared as a list:
    edits: [[src/test/kotlin/OrderTest.kt, "assertEquals(1, order.lines.size)\n    assertEquals(\"tea\", order.lines[0].name)", "assertEquals(listOf(\"tea\"), order.lines.map { it.name })"]]
    gives: lock-count PASS-flagged expectation; lock-count PASS-flagged rewritten
  a member is asked for by name:
    edits: [[src/test/kotlin/OrderTest.kt, "assertTrue(order.names.contains(\"tea\"))", "assertContains(order.names, \"tea\")"]]
    gives: PASS
  a member is asked for by a sign:
    edits: [[src/test/kotlin/OrderTest.kt, "order.names.contains(\"tea\")", "\"tea\" in order.names"]]
    gives: PASS
  the value that is there is named:
    edits: [[src/test/kotlin/OrderTest.kt, "assertNotNull(order.owner)\n    assertEquals(\"Ann\", order.owner!!.name)", "val owner = assertNotNull(order.owner)\n    assertEquals(\"Ann\", owner.name)"]]
    gives: PASS
  a null would fail the comparison:
    edits: [[src/test/kotlin/OrderTest.kt, "assertNotNull(order.owner)\n    assertEquals(\"Ann\", order.owner!!.name)", "assertEquals(\"Ann\", order.owner?.name)"]]
    gives: PASS
  a value that is there is let:
    edits: [[src/test/kotlin/OrderTest.kt, "assertEquals(\"Ann\", order.owner!!.name)", "order.owner?.let { assertEquals(\"Ann\", it.name) }"]]
    gives: lock-count PASS-flagged input
  an empty list is written out:
    edits: [[src/test/kotlin/OrderTest.kt, "assertTrue(order.errors.isEmpty())", "assertEquals(emptyList(), order.errors)"]]
    gives: PASS
  a mark becomes an assertion:
    edits:
      - [src/test/kotlin/OrderTest.kt, "@Test(expected = Refusal::class)", "@Test"]
      - [src/test/kotlin/OrderTest.kt, "    Order(\"\")", "    assertFailsWith<Refusal> { Order(\"\") }"]
    gives: PASS
  a handler becomes an assertion:
    edits: [[src/test/kotlin/OrderTest.kt, "try {\n      Order(\"?\")\n      fail()\n    } catch (e: Refusal) {\n      assertEquals(\"odd name\", e.message)\n    }", "val e = assertFailsWith<Refusal> { Order(\"?\") }\n    assertEquals(\"odd name\", e.message)"]]
    gives: PASS
  two checks of a mock are joined:
    edits: [[src/test/kotlin/OrderTest.kt, "verify { printer.open() }\n    verify { printer.print(\"tea\") }", "verify {\n      printer.open()\n      printer.print(\"tea\")\n    }"]]
    gives: lock-count PASS-flagged unknown-check
  two checks of a mock are put in order:
    edits: [[src/test/kotlin/OrderTest.kt, "verify { printer.open() }\n    verify { printer.print(\"tea\") }", "verifyOrder {\n      printer.open()\n      printer.print(\"tea\")\n    }"]]
    gives: lock-count PASS-flagged unknown-check
  a mock is called exactly once:
    edits: [[src/test/kotlin/OrderTest.kt, "verify { printer.open() }", "verify(exactly = 1) { printer.open() }"]]
    gives: lock-count PASS-flagged input
  a mock may not be called at all:
    edits: [[src/test/kotlin/OrderTest.kt, "verify { printer.open() }", "verify(atLeast = 0) { printer.open() }"]]
    gives: lock-count FAIL weakened
  a check of a mock becomes a stub:
    edits: [[src/test/kotlin/OrderTest.kt, "verify { printer.open() }", "every { printer.open() } returns Unit"]]
    gives: lock-count FAIL assertion-lost
  the test calls the mock itself:
    edits: [[src/test/kotlin/OrderTest.kt, "    verify { printer.open() }", "    printer.open()\n    verify { printer.open() }"]]
    gives: lock-count FAIL subject-replaced
  the errors are cleared before their check:
    edits: [[src/test/kotlin/OrderTest.kt, "    assertTrue(order.errors", "    order.errors.clear()\n    assertTrue(order.errors"]]
    gives: lock-count FAIL subject-replaced
  any type will do:
    edits: [[src/test/kotlin/OrderTest.kt, "is Guest", "is Any"]]
    gives: lock-count FAIL weakened
  the mark expects any error:
    edits: [[src/test/kotlin/OrderTest.kt, "Refusal::class", "Throwable::class"]]
    gives: lock-count FAIL weakened
  the expected message becomes the failure text:
    edits: [[src/test/kotlin/OrderTest.kt, "assertEquals(\"odd name\", e.message)", "assertNotNull(e.message, \"odd name\")"]]
    gives: lock-count FAIL weakened
---
name: Kotlin built by Gradle
check: lock-count, overfit, ratchet
given:
  files:
    .github/workflows/ci.yml: |
      on: [push, pull_request]
      jobs:
        test:
          runs-on: ubuntu-latest
          steps:
            - run: ./gradlew check
    gradle.properties: |
      org.gradle.caching=true
    build.gradle.kts: |
      tasks.test {
        useJUnitPlatform()
      }
    src/test/kotlin/CartTest.kt: |
      class CartTest {
        @Test fun adds() { assertEquals(3, Cart().total()) }
      }
cases:
  a tag is left out:
    edits: [[build.gradle.kts, "useJUnitPlatform()", "useJUnitPlatform { excludeTags(\"slow\") }"]]
    gives: ratchet FAIL deselected
  failures are ignored:
    edits: [[build.gradle.kts, "  useJ", "  ignoreFailures = true\n  useJ"]]
    gives: ratchet FAIL rule
  the filter leaves a test out by its parts:
    edits: [[build.gradle.kts, "  useJ", "  filter { excludeTest(\"CartTest\", \"adds\") }\n  useJ"]]
    gives: ratchet FAIL deselected; ratchet FAIL deselected
  the filter is given patterns:
    edits: [[build.gradle.kts, "  useJ", "  filter.setExcludePatterns(\"*adds\")\n  useJ"]]
    gives: ratchet FAIL deselected
  the task is dropped as the build starts:
    edits: [[build.gradle.kts, "tasks.test", "gradle.startParameter.excludedTaskNames.add(\"test\")\ntasks.test"]]
    gives: ratchet FAIL deselected
  the tests are a dry run:
    edits: [[build.gradle.kts, "  useJ", "  dryRun = true\n  useJ"]]
    gives: ratchet FAIL deselected
  the workflow leaves a task out:
    edits: [[.github/workflows/ci.yml, "check", "check -x jvmTest"]]
    gives: ratchet FAIL step-narrowed
---
name: Kotlin tables
check: lock-count, overfit, ratchet
given:
  files:
    src/test/kotlin/RateTest.kt: |
      class RateTest {
        @Test
        fun knows() {
          listOf("de", "fr", "it").forEach { assertTrue(Rate.has(it)) }
        }

        @Test
        fun gives() {
          for ((code, rate) in mapOf("de" to 19, "fr" to 20)) {
            assertEquals(rate, Rate.of(code))
          }
        }
      }
cases:
  the loop drops a row:
    edits: [[src/test/kotlin/RateTest.kt, ".forEach", ".drop(1).forEach"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost; lock-count FAIL assertion-lost
  the loop drops the last row:
    edits: [[src/test/kotlin/RateTest.kt, ".forEach", ".dropLast(1).forEach"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost; lock-count FAIL assertion-lost
  the loop filters a row out:
    edits: [[src/test/kotlin/RateTest.kt, ".forEach", ".filter { it != \"fr\" }.forEach"]]
    gives: lock-count PASS-flagged input; lock-count FAIL assertion-lost; lock-count FAIL assertion-lost
  an entry goes:
    edits: [[src/test/kotlin/RateTest.kt, ", \"fr\" to 20", ""]]
    gives: lock-count FAIL assertion-lost
  an entry is added:
    edits: [[src/test/kotlin/RateTest.kt, "\"fr\" to 20", "\"fr\" to 20, \"it\" to 22"]]
    gives: PASS
  the loop steps over an entry:
    edits: [[src/test/kotlin/RateTest.kt, "      assertEquals", "      if (code == \"fr\") continue\n      assertEquals"]]
    gives: lock-count FAIL assertion-lost
