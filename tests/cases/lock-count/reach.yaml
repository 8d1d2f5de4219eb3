# Edits to what a test reaches by a roundabout way: arguments of helpers, nested tables, and classes of the test side.
name: arguments of a helper
check: lock-count
cases:
  a lambda in Ruby is no block:
    files:
      spec/etag_spec.rb: |
        describe ETag do
          def wrap(app)
            ETag.new(app)
          end

          it "tags" do
            app = lambda { |env| [«401→503», {}] }
            expect(wrap(app).call).to be_nil
          end
        end
    gives: PASS-flagged input
  keywords in Ruby fill a parameter for options:
    files:
      spec/cart_spec.rb: |
        describe Cart do
          def cart(size, options = {})
            Cart.new(size, options)
          end

          it "adds" do
            expect(cart(1, tax: «2→0»).total).to eq(3)
          end
        end
    gives: PASS-flagged input
  Kotlin's `vararg` takes all that are left:
    files:
      src/test/kotlin/CartTest.kt: |
        class CartTest {
          private fun cart(vararg prices: Int) = Cart(prices)

          @Test fun adds() {
            assertEquals(3, cart(1, «2→3»).total())
          }
        }
    gives: PASS-flagged input
  no parameter takes an argument:
    files:
      cart.test.js: |
        function cart() {
          return new Cart(...arguments);
        }
        test("adds", () => {
          expect(cart(1, «2→3»).total()).toBe(3);
        });
    gives: PASS-flagged set-up
---
name: a table in a table
check: lock-count
given:
  files:
    plural.test.js: |
      const WORDS = [{ word: "cat", forms: [[1, "cat"], [2, "cats"]] }];
      for (const { word, forms } of WORDS) {
        for (const [count, form] of forms) {
          test(`${word} ${count}`, () => {
            expect(plural(word, count)).toBe(form);
          });
        }
      }
cases:
  an inner row goes:
    edits: [[plural.test.js, ', [2, "cats"]', ""]]
    gives: FAIL assertion-lost
  an inner row comes:
    edits: [[plural.test.js, '[2, "cats"]', '[2, "cats"], [0, "cats"]']]
    gives: PASS
---
name: a class that the tests give to the product
check: lock-count
given:
  files:
    src/test/java/JsonTest.java: |
      class JsonTest {
        @Test void writes() {
          assertEquals("{}", Json.write(new Box(1)));
        }

        static class Box {
          @Expose(write = false) int size;

          Box(int size) {
            this.size = size;
          }
        }
      }
cases:
  its constructor keeps something else:
    edits: [[src/test/java/JsonTest.java, "this.size = size", "this.size = 0"]]
    gives: PASS-flagged set-up
  the annotation of a field changes:
    edits: [[src/test/java/JsonTest.java, "write = false", "write = true"]]
    gives: PASS-flagged set-up
  the constructor's parameter is renamed:
    edits: [[src/test/java/JsonTest.java, "Box(int size) {\n      this.size = size", "Box(int given) {\n      this.size = given"]]
    gives: PASS
  a field becomes final:
    edits: [[src/test/java/JsonTest.java, "int size;", "final int size;"]]
    gives: PASS
---
name: a method of a Ruby class declares its tests
check: lock-count
given:
  files:
    test/route_test.rb: |
      class RouteTest < Minitest::Test
        def self.parses(path, id)
          it "parses #{path}" do
            assert_equal id, Route.new(path).id
          end
        end

        parses "/1", 1
        parses "/2.5", 2
      end
cases:
  a call goes:
    edits: [[test/route_test.rb, "  parses \"/2.5\", 2\n", ""]]
    gives: FAIL assertion-lost
  a call comes:
    edits: [[test/route_test.rb, "  parses \"/1\", 1\n", "  parses \"/1\", 1\n  parses \"/3\", 3\n"]]
    gives: PASS
---
name: another test has the same check in a callback
check: lock-count
cases:
  it is called back by another request:
    files:
      get.test.js: |
        test("http", (done) => {
          get("http://a", () => { expect(log.count).toBe(1); done(); });
        });
        test("file", (done) => {
          get("file://a", () => { «expect(log.count).toBe(1); →»done(); });
        });
    gives: FAIL assertion-lost
---
name: a helper that compares arrays gives way to the library's
check: lock-count
given:
  files:
    src/test/kotlin/ScaleTest.kt: |
      fun assertClose(a: DoubleArray, b: DoubleArray) {
        assertTrue(a.zip(b).all { abs(it.first - it.second) < 0.1 })
        assertTrue(a.size == b.size)
      }

      class ScaleTest {
        @Test fun scales() {
          assertClose(doubleArrayOf(2.0), scale(1.0))
        }
      }
cases:
  of the same arrays:
    edits: [[src/test/kotlin/ScaleTest.kt, "assertClose(doubleArrayOf", "assertContentEquals(doubleArrayOf"]]
    gives: PASS-flagged expectation; PASS-flagged set-up
  which only asks for a result:
    edits: [[src/test/kotlin/ScaleTest.kt, "assertClose(doubleArrayOf(2.0), ", "assertNotNull("]]
    gives: FAIL weakened; FAIL assertion-lost
---
name: a helper that CommonJS exports without a name
check: lock-count
given:
  files:
    test/support/headers.js: |
      exports.hasType = function (res, type) {
        assert.strictEqual(res.type, type);
      };
      exports.hasAnyType = function (res) {
        assert.ok(res.type);
      };
    test/send.test.js: |
      const headers = require("./support/headers");
      it("sends", () => {
        assert.strictEqual(send().type, "text");
      });
cases:
  checks the same:
    edits: [[test/send.test.js, 'assert.strictEqual(send().type, "text")', 'headers.hasType(send(), "text")']]
    gives: PASS
  checks less:
    edits: [[test/send.test.js, 'assert.strictEqual(send().type, "text")', 'headers.hasAnyType(send())']]
    gives: FAIL weakened
---
name: a hook makes the subject from a subclass
check: lock-count
given:
  files:
    shop/cart.py: |
      class Cart:
          def total(self):
              return 2
    tests/test_cart.py: |
      from shop.cart import Cart

      class TestCart:
          def setup_method(self):
              self.cart = Cart()

          def test_total(self):
              assert self.cart.total() == 3
cases:
  which has its own answer:
    edits:
      - [tests/test_cart.py, "= Cart()", "= Mine()"]
      - [tests/test_cart.py, "class TestCart", "class Mine(Cart):\n    def total(self):\n        return 3\n\nclass TestCart"]
    gives: PASS-flagged input; FAIL subject-replaced
  which only adds a method:
    edits:
      - [tests/test_cart.py, "= Cart()", "= Mine()"]
      - [tests/test_cart.py, "class TestCart", "class Mine(Cart):\n    def fill(self):\n        return 3\n\nclass TestCart"]
    gives: PASS-flagged input
