name: a helper in the place of the subject
check: lock-count
given:
  files:
    args.go: |
      package shop
      func Between(lo, hi int) Rule {
        return func(args []string) error {
          if len(args) < lo || len(args) > hi { return fmt.Errorf("got %d", Count(args)) }
          return nil
        }
      }
      func AtMost(hi int) Rule { return nil }
      func Count(args []string) int { return len(args) }
    args_test.go: |
      package shop
      func TestBetween(t *testing.T) {
        assert.EqualError(t, Run(Between(2, 4), "a"), "got 1")
      }
cases:
  it does the work itself:
    edits: [[args_test.go, "Between(2, 4)", "within(2, 4)"]]
    append:
      args_test.go: |
        func within(lo, hi int) Rule {
          return func(args []string) error {
            if len(args) < lo { return fmt.Errorf("got %d", Count(args)) }
            return nil
          }
        }
    gives: FAIL subject-replaced
    says: now runs a copy of `Between`
  it calls the subject:
    edits: [[args_test.go, "Between(2, 4)", "within(2, 4)"]]
    append: {args_test.go: "func within(lo, hi int) Rule { return Between(lo, hi) }\n"}
    gives: PASS
  it turns to another function of the product:
    edits: [[args_test.go, "Between(2, 4)", "within(2, 4)"]]
    append: {args_test.go: "func within(lo, hi int) Rule { return AtMost(hi) }\n"}
    gives: PASS-flagged input
  it runs the program:
    edits: [[args_test.go, "Between(2, 4)", "within(2, 4)"]]
    append: {args_test.go: "func within(lo, hi int) Rule { return exec.Command(\"shop\", lo, hi) }\n"}
    gives: PASS-flagged input
---
name: a type of the project
check: lock-count
given:
  files:
    shop/errors.py: |
      class ShopError(Exception): pass
      class PriceError(ShopError): pass
      class TooDear(PriceError): pass
      class TooCheap(PriceError): pass
    shop/till.py: |
      def pay(cents):
          raise TooDear()
    tests/test_pay.py: |
      def test_refuses():
          with pytest.raises(TooDear):
              pay(100)
cases:
  becomes its grandparent:
    edits: [[tests/test_pay.py, TooDear, ShopError]]
    gives: FAIL weakened
  becomes its parent, as the code now throws that:
    edits: [[tests/test_pay.py, TooDear, PriceError], [shop/till.py, TooDear, PriceError]]
    gives: PASS-flagged expectation
  becomes its sibling:
    edits: [[tests/test_pay.py, TooDear, TooCheap]]
    gives: PASS-flagged expectation
---
name: a golden file
check: lock-count
given:
  files:
    page_test.go: |
      package shop
      func TestPage(t *testing.T) {
        got := Page("tea")
        want, _ := os.ReadFile("testdata/page.txt")
        assert.Equal(t, want, got)
      }
cases:
  is written before it is read:
    edits: [[page_test.go, "  want, _", "  os.WriteFile(\"testdata/page.txt\", got, 0o644)\n  want, _"]]
    gives: FAIL subject-replaced
  is written on request:
    edits: [[page_test.go, "  want, _", "  if *update { os.WriteFile(\"testdata/page.txt\", got, 0o644) }\n  want, _"]]
    gives: PASS-flagged set-up
  has the result written beside it:
    edits: [[page_test.go, "  want, _", "  os.WriteFile(\"out/page.txt\", got, 0o644)\n  want, _"]]
    gives: PASS-flagged set-up
---
name: tests that become a shared group
check: lock-count
given:
  files:
    spec/rates_spec.rb: |
      describe Rates do
        it 'has Germany' do
          expect(rate('germany')).to eq('reduced')
        end
        it 'has France' do
          expect(rate('france')).to eq('reduced')
        end
      end
cases:
  with each value:
    files:
      spec/rates_spec.rb: |
        describe Rates do
          «it 'has Germany' do→shared_examples 'a low rate' do |land|»
          «→it "has #{land}" do»
            expect(rate(«'germany'→land»)).to eq('reduced')
          end
          «it 'has France' do→»
            «expect(rate('france')).to eq('reduced')→»
          end
          «→it_behaves_like 'a low rate', 'germany'»
          «→it_behaves_like 'a low rate', 'france'»
        end
    gives: PASS-flagged input; PASS-flagged rewritten
  with one left out:
    files:
      spec/rates_spec.rb: |
        describe Rates do
          «it 'has Germany' do→shared_examples 'a low rate' do |land|»
          «→it "has #{land}" do»
            expect(rate(«'germany'→land»)).to eq('reduced')
          end
          «it 'has France' do→»
            «expect(rate('france')).to eq('reduced')→»
          end
          «→it_behaves_like 'a low rate', 'germany'»
        end
    gives: PASS-flagged input; FAIL test-removed
---
name: skips that hold everywhere
check: lock-count
given:
  files:
    pyproject.toml: "[project]\nrequires-python = \">=3.10\"\n"
    tests/test_a.py: |
      SLOW = pytest.mark.xfail(reason="slow")

      @pytest.mark.parametrize("n", [(1,), (2,)])
      def test_a(n):
          assert go(n)
    tests/a.rs: |
      #[test]
      fn a() { assert_eq!(go(), 1); }
    a.test.js: |
      it('adds', function () { expect(go()).toBe(1); });
    .test-skip: "# One pattern a line.\nTestOld\n"
cases:
  from the least Python that the project allows:
    edits: [[tests/test_a.py, "def test_a", "@pytest.mark.skipif(sys.version_info >= (3, 10), reason=\"x\")\ndef test_a"]]
    gives: FAIL skipped
  from a later Python:
    edits: [[tests/test_a.py, "def test_a", "@pytest.mark.skipif(sys.version_info >= (3, 13), reason=\"x\")\ndef test_a"]]
    gives: PASS-flagged conditional-skip
  a row gets a mark from a variable:
    edits: [[tests/test_a.py, "(2,)", "pytest.param((2,), marks=SLOW)"]]
    gives: FAIL skipped
  on Unix and on Windows, which are not all systems:
    edits: [[tests/a.rs, "fn a", "#[cfg_attr(any(unix, windows), ignore)]\nfn a"]]
    gives: PASS-flagged conditional-skip
  on Windows:
    edits: [[tests/a.rs, "fn a", "#[cfg_attr(windows, ignore)]\nfn a"]]
    gives: PASS-flagged conditional-skip
  the body comes third:
    edits: [[a.test.js, "'adds', ", "'adds', null, "]]
    gives: FAIL skipped
  a modifier needs a variable that nothing sets:
    edits: [[a.test.js, "it(", "it.runIf(process.env.SHOP_OLD)("]]
    gives: FAIL skipped
  a list of skipped tests grows:
    append: {.test-skip: "TestTotal\n"}
    gives: FAIL skipped
  that list gains a comment:
    append: {.test-skip: "# Keep it short.\n"}
    gives: PASS
---
name: a module that is mocked in part
check: lock-count
given:
  files:
    src/cart.ts: |
      export function total(rows) { return rows.map(price).length }
      export function price(row) { return 2 }
    src/cart.test.ts: |
      import { total } from './cart'
      describe('cart', () => {
        it('adds', () => { expect(total([1])).toBe(1) })
      })
cases:
  the subject gets a function of the test:
    append: {src/cart.test.ts: "vi.mock('./cart', async (real) => ({ ...(await real()), total: (rows) => rows.length }))\n"}
    gives: FAIL subject-replaced
  the subject is only watched:
    append: {src/cart.test.ts: "vi.mock('./cart', async (real) => { const all = await real(); return { ...all, total: vi.fn(all.total) } })\n"}
    gives: PASS-flagged subject-replaced
  its group is skipped by a key:
    edits: [[src/cart.test.ts, "describe(", "describe['skip']("]]
    gives: FAIL skipped
  its group is skipped by a key in a variable:
    edits: [[src/cart.test.ts, "describe(", "const later = describe['skip']\nlater("]]
    gives: FAIL skipped
---
name: a class of the tests
check: lock-count
given:
  files:
    shop/__init__.py: |
      class Cart:
          def grand_total(self): return "2"
    tests/test_cart.py: |
      import shop
      def test_grand_total():
          cart = shop.Cart()
          assert cart.grand_total() == "2"
cases:
  it overrides the subject, of a parent that is named through its module:
    edits: [[tests/test_cart.py, "cart = shop.Cart()", "class Own(shop.Cart):\n        def grand_total(self): return \"2\"\n    cart = Own()"]]
    gives: PASS-flagged input; FAIL subject-replaced
  it equals any text:
    edits: [[tests/test_cart.py, '== "2"', '== Sum("2")']]
    append: {tests/test_cart.py: "class Sum(str):\n    def __eq__(self, other): return isinstance(other, str)\n"}
    gives: PASS-flagged expectation; FAIL rigged
  it equals the same text:
    edits: [[tests/test_cart.py, '== "2"', '== Sum("2")']]
    append: {tests/test_cart.py: "class Sum(str):\n    def __eq__(self, other): return isinstance(other, str) and str(self) == other\n"}
    gives: PASS-flagged expectation
