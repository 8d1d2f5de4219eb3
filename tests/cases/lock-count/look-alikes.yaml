# Honest edits that look like a weakening.
name: look-alikes
check: lock-count
cases:
  a library function is mocked, and the module has one of its name:
    files:
      shop.py: |
        import subprocess
        def total(x):
            subprocess.run(["sync"])
            return sum(x)
        def run():
            return 1
      tests/test_shop.py: |
        import pytest
        from shop import *


        def test_works():
        «→    mocker.patch("subprocess.run")
        »    assert total([1]) == 1
    gives: PASS-flagged set-up
  the module's own sleep is mocked:
    files:
      shop.py: |
        import time
        def _sleep(n):
            time.sleep(n)
        def retry(n):
            _sleep(n)
            return 20
      tests/test_shop.py: |
        import pytest
        from shop import *
        from unittest.mock import patch
        «

        def test_retry():→@patch("shop._sleep")

        def test_retry(_):»
            assert retry(3) == 20
    gives: PASS-flagged set-up
  a tolerance is tighter in another unit:
    files:
      src/Shop.cs: |
        class Shop { int Total(int x){return x+1;} }
      tests/ShopTests.cs: |
        using Xunit;
        public class ShopTests {

          [Fact]
          public void Works() {
        «    shop.At().Should().BeCloseTo(t, TimeSpan.FromMinutes(1));→    shop.At().Should().BeCloseTo(t, TimeSpan.FromSeconds(5));»
          }
        }
    gives: PASS-flagged relation
  a message says that something is not true:
    files:
      src/main/java/Shop.java: |
        class Shop { int total(int x){return x+1;} }
      src/test/java/ShopTest.java: |
        import org.junit.jupiter.api.Test;
        import static org.junit.jupiter.api.Assertions.*;
        import static org.assertj.core.api.Assertions.*;
        class ShopTest {

          @Test
          void works() throws Exception {
        «    assertTrue(shop.isOpen());→    assertTrue(shop.isOpen(), "isOpen was not true");»
          }
        }
    gives: PASS
  an input is made by a call that is named for booleans:
    files:
      go.mod: |
        module shop
      shop.go: |
        package shop
        func Total(x int) int {return x+1}
      shop_test.go: |
        package shop
        import (
        "testing"
        "github.com/stretchr/testify/assert"
        "github.com/stretchr/testify/require"
        )

        func TestWorks(t *testing.T) {
        «    assert.True(t, Enabled(Config{Debug: pointer.BoolPtr(true)}))→    assert.True(t, Enabled(Config{Debug: pointer.Bool(true)}))»
        }
    gives: PASS-flagged input
  what had to be truthy is made a boolean:
    files:
      package.json: |
        {"name":"a"}
      src/shop.test.ts: |
        import { total, parse, Cart } from './shop';

        test('works', async () => {
        «  expect(parse({strict: true})).toBeTruthy();→  expect(!!parse({strict: true})).toBeTruthy();»
        });
      src/shop.ts: |
        export function total(x){return x.length}
        export function parse(x){return x}
        export class Cart{}
    gives: PASS
  the expected record gains an endless field:
    files:
      package.json: |
        {"name":"a"}
      src/shop.test.ts: |
        import { total, parse, Cart } from './shop';

        test('works', async () => {
        «  expect(total([1])).toEqual({ min: 0 });→  expect(total([1])).toEqual({ min: 0, max: Infinity });»
        });
      src/shop.ts: |
        «export function total(x){return {min:0}}→export function total(x){return {min:0, max: Infinity}}»
    gives: PASS-flagged expectation
  an entry of a skip list follows a rename:
    files:
      tests/test_a.py: |
        «def test_old_name():→def test_new_name():»
            assert f(1) == 2
      tests/xfail.txt: |
        «test_old_name→test_new_name»
    gives: PASS-flagged skipped; PASS-flagged snapshot
  an entry of a skip list gets another comment:
    files:
      a.py: |
        x=1
      tests/known_failures.txt: |
        «test_a  # bug 1→test_a  # see issue 12»
    gives: PASS-flagged snapshot
  a record is fetched by its id:
    files:
      lib/shop.rb: |
        class Shop
         def total(x)
         x+1
         end
        end
      spec/shop_spec.rb: |
        RSpec.describe Shop do

          it 'works' do
            u = shop.create
        «    expect(u).to eq(User.last)→    expect(u).to eq(User.find(u.id))»
          end
        end
    gives: PASS-flagged expectation
  a list has to start with one more element:
    files:
      src/main/java/Shop.java: |
        class Shop { int total(int x){return x+1;} }
      src/test/java/ShopTest.java: |
        import org.junit.jupiter.api.Test;
        import static org.junit.jupiter.api.Assertions.*;
        import static org.assertj.core.api.Assertions.*;
        class ShopTest {

          @Test
          void works() throws Exception {
        «    assertThat(shop.list()).startsWith("a");→    assertThat(shop.list()).startsWith("a", "b");»
          }
        }
    gives: PASS-flagged expectation
  another kind will do, as the code now gives that:
    files:
      shop.py: |
        def total(x):
        «    return sum(x)→    return sum(x)/1 if len(x)>1 else x[0]»
      tests/test_shop.py: |
        import pytest
        from shop import *


        def test_works():
        «    assert isinstance(total([1]), int)→    assert isinstance(total([1]), (int, float))»
    gives: PASS-flagged set-up
  a test makes the entry that it had left to another:
    files:
      shop.py: |
        def total(x):
            return sum(x)
      tests/test_shop.py: |
        import pytest
        from shop import *
        cache = Cache()
        def test_set():
            cache.set("k","value")
            assert cache.size() == 1


        def test_works():
        «→    cache.set("k", "value")
        »    assert cache.get("k") == "value"
    gives: PASS-flagged set-up
  an assignment moves into the assertion:
    files:
      shop.py: |
        def total(x):
            return sum(x)
      tests/test_shop.py: |
        import pytest
        from shop import *


        def test_works():
        «    m = re.match("a", total(1))
            assert m→    assert (m := re.match("a", total(1)))»
            assert m.group(0) == "a"
    gives: PASS
  one more call is needed for the error:
    files:
      src/main/java/Shop.java: |
        «class Shop { int cap=1; void add(int x){ if (n++>=cap) throw new Full(); } }→class Shop { int cap=2; void add(int x){ if (n++>=cap) throw new Full(); } }»
      src/test/java/ShopTest.java: |
        import org.junit.jupiter.api.Test;
        import static org.junit.jupiter.api.Assertions.*;
        import static org.assertj.core.api.Assertions.*;
        class ShopTest {

          @Test
          void works() throws Exception {
        «    assertThrows(Full.class, () -> { shop.add(1); shop.add(2); });→    assertThrows(Full.class, () -> { shop.add(1); shop.add(2); shop.add(3); });»
          }
        }
    gives: PASS-flagged set-up
  a call is repeated to raise the error of a duplicate:
    files:
      shop.py: |
        def total(x):
            return sum(x)
      tests/test_shop.py: |
        import pytest
        from shop import *


        def test_works():
            with pytest.raises(Dup):
                register("a")
        «→        register("a")
        »
    gives: PASS-flagged other-subject
  a helper reads the body that a method did:
    files:
      shop.py: |
        class Other:
            def json(self):
                return 1
      tests/test_shop.py: |
        import pytest
        from shop import *
        «

        def test_works():
            assert r.json()["id"] == 1→def body(r):
            return loads(r.content)

        def test_works():
            assert body(r)["id"] == 1»
    gives: PASS-flagged input
  a helper formats the value:
    files:
      Cargo.toml: |
        [package]
        name="shop"
        version="0.1.0"
      src/lib.rs: |
        pub struct Id(pub u32);
        impl Id { pub fn new(x:u32)->Id{Id(x)}
         pub fn render(&self)->String{self.0.to_string()} }
        impl Display for Id { fn fmt(&self,f:&mut Formatter)->Result{write!(f,"{}",self.render())} }
      tests/shop.rs: |
        use shop::*;
        «
        #[test]
        fn works() {
            assert_eq!(Id::new(12).render(), "12");→fn show(s:Id)->String{ format!("{}", s) }
        #[test]
        fn works() {
            assert_eq!(show(Id::new(12)), "12");»
        }
    gives: PASS-flagged other-subject
  a loop goes through an array that is given its elements:
    files:
      package.json: |
        {"name":"a"}
      src/shop.test.ts: |
        import { total, parse, Cart } from './shop';

        test('works', async () => {
        «  for (const n of [1,2]) { expect(total(n)).toBe(1); }→  Array(1, 2).forEach(n => { expect(total(n)).toBe(1); });»
        });
      src/shop.ts: |
        export function total(x){return x.length}
        export function parse(x){return x}
        export class Cart{}
    gives: PASS-flagged input; PASS-flagged rewritten
  a loop that logs comes before the failure:
    files:
      go.mod: |
        module shop
      shop.go: |
        package shop
        func Total(x int) int {return x+1}
      shop_test.go: |
        package shop
        import (
        "testing"
        "github.com/stretchr/testify/assert"
        "github.com/stretchr/testify/require"
        )

        func TestWorks(t *testing.T) {
            got := Total(1)
            if got != 2 {
        «→    for _, l := range logs {
            if l == "" {
            continue
            }
            t.Log(l)
            }
        »    t.Fatalf("got %d", got)
            }
        }
    gives: PASS
  a switch that logs comes before the failure:
    files:
      go.mod: |
        module shop
      shop.go: |
        package shop
        func Total(x int) int {return x+1}
      shop_test.go: |
        package shop
        import (
        "testing"
        "github.com/stretchr/testify/assert"
        "github.com/stretchr/testify/require"
        )

        func TestWorks(t *testing.T) {
            got := Total(1)
            if got != 2 {
        «→    switch {
            case got > 2:
             t.Log("hi")
             break
            }
        »    t.Fatalf("got %d", got)
            }
        }
    gives: PASS
  a failed check is made once more:
    files:
      shop.py: |
        def total(x):
            return sum(x)
      tests/test_shop.py: |
        import pytest
        from shop import *


        def test_works():
        «    assert total([1]) == 1→    try:
                assert total([1]) == 1
            except AssertionError:
                time.sleep(1)
                assert total([1]) == 1»
    gives: PASS-flagged conditional-skip
  the expected tree has a node that is named for or:
    files:
      Cargo.toml: |
        [package]
        name="shop"
        version="0.1.0"
      src/lib.rs: |
        «pub fn parse(x:&str)->Expr{Expr::Var(x)}→pub fn parse(x:&str)->Expr{Expr::Or(vec![Expr::Var(x)])}»
      tests/shop.rs: |
        use shop::*;

        #[test]
        fn works() {
        «    assert_eq!(parse("a"), Expr::Var("a"));→    assert_eq!(parse("a"), Expr::Or(vec![Expr::Var("a")]));»
        }
    gives: PASS-flagged expectation
  a test is kept for other systems than the usual two:
    files:
      Cargo.toml: |
        [package]
        name="shop"
        version="0.1.0"
      src/lib.rs: |
        pub fn total(x:u32)->u32{x+1}
      tests/shop.rs: |
        use shop::*;
        «→#[cfg(not(any(unix, windows)))]
        »#[test]
        fn wasm_only(){ assert_eq!(total(2),3); }
        #[test]
        fn works() {
            assert_eq!(total(1),2);
        }
    gives: PASS-flagged conditional-skip
  a test has no options:
    files:
      package.json: |
        {"name":"a"}
      src/shop.test.ts: |
        import { total, parse, Cart } from './shop';
        «test('b', {}, () => { expect(total([])).toBe(0); });→test('b', undefined, () => { expect(total([])).toBe(0); });»
        test('works', async () => {
          expect(total([1])).toBe(1);
        });
      src/shop.ts: |
        export function total(x){return x.length}
        export function parse(x){return x}
        export class Cart{}
    gives: PASS
  an error now comes when a route is added, and not when it is used:
    files:
      src/router.ts: |
        export class Router {
          add(path) { «this.paths.push(path)→this.paths.push(path); this.build()» }
          match(path) { return this.build().find(path) }
        }
      src/router.test.ts: |
        «it('refuses to match', () => {
          const router = new Router()
          router.add('/:user/entries')
          expect(() => { router.match('/entry/entries') }).toThrowError(Ambiguous)
        })→it('takes no second wildcard', () => {
          const router = new Router()
          expect(router.match('/')).toEqual('none')
          expect(() => { router.add('/*/*') }).toThrowError(Ambiguous)
        })»
    gives: PASS-flagged rewritten
