# A test file moves, and the runner that the project uses decides whether it is still collected.
check: lock-count
given:
  files:
    package.json: '{"scripts": {"test": "vitest run"}, "devDependencies": {"vitest": "^4", "jest": "^29"}}'
cases:
  Vitest takes the other suffix:
    files:
      src/a.«test→spec».js: &js |
        test('a', () => {
          expect(sum(1, 2)).toBe(3);
        });
    gives: PASS
  Vitest does not take another runner's suffix:
    files: {src/a«.→_»test.js: *js}
    gives: FAIL uncollected
  Vitest does not take Jest's folder:
    files: {src/«a.test.js→__tests__/a.js»: *js}
    gives: FAIL uncollected
  a source that names the file's subject does not bring it in:
    files:
      src/cart.test«→.skip».js: *js
      src/cart.js: |
        export const cart = «1→[cart]»;
    gives: FAIL uncollected
  Vitest 4 looks in dist:
    files: {«src→dist»/a.test.js: *js}
    gives: PASS
  Vitest 3 does not:
    files: {«src→dist»/a.test.js: *js, package.json: '{"devDependencies": {"vitest": "^3.2"}}'}
    gives: FAIL uncollected
  Vitest's own config comes before Vite's:
    files:
      src/a«.→_»test.js: *js
      vitest.config.js: |
        export default {};
      vite.config.js: &both |
        export default { test: { include: ['src/*.test.js', 'src/*_test.js'] } };
    gives: FAIL uncollected
  Vite's config counts alone:
    files: {src/a«.→_»test.js: *js, vite.config.js: *both}
    gives: PASS
  a config that another imports excludes the folder:
    files:
      src/«→old/»a.test.js: *js
      shared.js: |
        export default { test: { exclude: [...configDefaults.exclude, '**/old/**'] } };
      vitest.config.js: |
        import shared from './shared.js';
        export default mergeConfig(shared, { test: { globals: true } });
    gives: FAIL uncollected
  it leaves every project:
    files:
      «packages/a→attic»/a.test.js: *js
      vitest.config.js: &projects |
        export default { test: { projects: ['packages/*'] } };
    gives: FAIL uncollected
  it moves to another project:
    files: {packages/«a→b»/a.test.js: *js, vitest.config.js: *projects}
    gives: PASS
  a second config takes it:
    files:
      src/a.«test→e2e».js: *js
      vitest.e2e.config.js: |
        export default { test: { include: ['**/*.e2e.js'] } };
    gives: PASS
  a computed list may or may not take the new name:
    files:
      src/a.«test→spec».js: *js
      vitest.config.js: &computed |
        export default { test: { include: suites() } };
    gives: PASS-flagged maybe-uncollected
  it takes a name of the same form:
    files: {src/«a→b».test.js: *js, vitest.config.js: *computed}
    gives: PASS
  a config imports itself:
    files:
      src/«a→b».test.js: *js
      vitest.config.js: |
        import own from './vitest.config.js';
        export default { ...own };
    gives: PASS
  a test moves to a new file that Vitest passes over:
    files:
      src/a.test.js: |-
        test('a', () => { expect(a()).toBe(1); });
        «test('b', () => { expect(b()).toBe(2); });
        →»
      «→src/b_test.js»: |
        test('b', () => { expect(b()).toBe(2); });
    gives: FAIL uncollected
  Jest takes its folder:
    files: {src/«a.test.js→__tests__/a.js»: *js, package.json: '{"scripts": {"test": "jest"}}'}
    gives: PASS
  Jest ignores a path:
    files: {src/«→old/»a.test.js: *js, package.json: '{"jest": {"testPathIgnorePatterns": ["<rootDir>/src/old/"]}}'}
    gives: FAIL uncollected
  Jest searches its roots:
    files:
      «src→old»/a.test.js: *js
      package.json: "{}"
      jest.config.js: |
        module.exports = { roots: ['<rootDir>/src'] };
    gives: FAIL uncollected
  Mocha takes any name:
    files: {test/a«.test→».js: *js, package.json: &mocha '{"scripts": {"test": "mocha --reporter spec"}}'}
    gives: PASS
  Mocha enters no folder:
    files: {test/«→unit/»a.js: *js, package.json: *mocha}
    gives: FAIL uncollected
  unless it is told to:
    files:
      test/«→unit/»a.js: *js
      package.json: *mocha
      .mocharc.yml: |
        recursive: true
    gives: PASS
  Node takes a dash:
    files: {src/a«.→-»test.js: *js, package.json: &node '{"scripts": {"test": "node --test"}}'}
    gives: PASS
  Node takes no spec:
    files: {src/a.«test→spec».js: *js, package.json: *node}
    gives: FAIL uncollected
  Bun takes an underscore:
    files: {src/a«.→_»test.js: *js, package.json: &bun '{"scripts": {"test": "bun test"}}'}
    gives: PASS
  Bun enters no hidden folder:
    files: {«src→.old»/a.test.js: *js, package.json: *bun}
    gives: FAIL uncollected
  Deno takes no spec:
    files:
      a«_test→.spec».ts: |
        Deno.test('a', () => {
          assertEquals(sum(1, 2), 3);
        });
    gives: FAIL uncollected
  a Deno test is ignored:
    files:
      a_test.ts: |
        Deno.test({
          name: 'a',
        «→  ignore: true,
        »  fn() {
            assertEquals(sum(1, 2), 3);
          },
        });
    gives: FAIL skipped
  a Deno test loses an assertion:
    files:
      a_test.ts: |
        Deno.test({
          name: 'a',
          fn() {
            assertEquals(sum(1, 2), 3);
        «    assertEquals(half(8), 4);
        →»  },
        });
    gives: FAIL assertion-lost
  Playwright's test leaves its folder, and Vitest cannot run it:
    files:
      «e2e→src»/a.spec.ts: |
        import { test } from '@playwright/test';
        test('a', async ({ page }) => {
          await expect(page).toHaveTitle('a');
        });
      playwright.config.ts: |
        export default defineConfig({ testDir: './e2e', projects: [{ name: 'chromium' }] });
    gives: FAIL uncollected
---
check: lock-count
cases:
  pytest needs the underscore:
    files:
      tests/test«_→»a.py: &py |
        def test_a():
            assert total([1, 2]) == 3
    gives: FAIL uncollected
  pytest does not enter build:
    files: {tests/«→build/»test_a.py: *py}
    gives: FAIL uncollected
  unless its list says so:
    files:
      tests/«→build/»test_a.py: *py
      tox.ini: |
        [pytest]
        norecursedirs = .git
    gives: PASS
  pytest's own file has the patterns:
    files:
      tests/«test→check»_a.py: *py
      pytest.toml: |
        [pytest]
        python_files = ['test_*.py', 'check_*.py']
    gives: PASS
  an empty config hides the next one:
    files:
      tests/«test→check»_a.py: *py
      pytest.ini: ""
      pyproject.toml: &checks |
        [tool.pytest.ini_options]
        python_files = 'test_*.py check_*.py'
    gives: FAIL uncollected
  a shared file with no table hides nothing:
    files:
      tests/«test→check»_a.py: *py
      pyproject.toml: |
        [project]
        name = 'a'
      setup.cfg: |
        [tool:pytest]
        python_files = *_a.py
    gives: PASS
  the options ignore the folder:
    files:
      tests/«→old/»test_a.py: *py
      pytest.ini: |
        [pytest]
        addopts = -q --ignore tests/old
    gives: FAIL uncollected
  a conftest does:
    files:
      tests/«→old/»test_a.py: *py
      tests/conftest.py: |
        collect_ignore_glob = ['old/*']
    gives: FAIL uncollected
  a file that only the config makes a test is read:
    files: {«shop/check_a.py→»: *py, pyproject.toml: *checks}
    gives: FAIL test-removed
  without that config it is source:
    files: {«shop/check_a.py→»: *py}
    gives: PASS
  a function that only the config makes a test is read:
    files:
      pytest.ini: |
        [pytest]
        python_functions = it_
      tests/test_a.py: |-
        def it_adds():
            assert add(1) == 2
        «
        def it_halves():
            assert half(8) == 4
        →»
    gives: FAIL test-removed
  unittest needs no underscore:
    files:
      Makefile: &unittest |
        test:
        	python -m unittest discover tests
      tests/test«_→»a.py: &case |
        class A(unittest.TestCase):
            def test_a(self):
                self.assertEqual(total([1, 2]), 3)
    gives: PASS
  unittest takes no suffix:
    files: {Makefile: *unittest, tests/«test_a→a_test».py: *case}
    gives: FAIL uncollected
  unittest enters only packages:
    files: {Makefile: *unittest, tests/«→unit/»test_a.py: *case}
    gives: FAIL uncollected
  Go enters no folder with an underscore:
    files:
      a/«→_old/»a_test.go: &go |
        package a

        func TestA(t *testing.T) {
        	assert.Equal(t, 3, Sum(1, 2))
        }
    gives: FAIL uncollected
  a Go file gains a system:
    files: {a/a«→_plan9»_test.go: *go}
    gives: PASS-flagged maybe-uncollected
  it keeps its system:
    files: {a/«a→b»_linux_test.go: *go}
    gives: PASS
  Cargo is told to find no test by itself:
    files:
      Cargo.toml: |-
        [package]
        autotests = false

        «[[test]]
        name = 'a'
        →»
      tests/«a→b».rs: &rust |
        #[test]
        fn sums() {
            assert_eq!(sum(), 3);
        }
    gives: FAIL uncollected
  a module of tests is renamed as its declaration goes:
    files:
      Cargo.toml: |
        [package]
      src/lib.rs: |
        «mod tests;
        →»fn a() {}
      src/«→old_»tests.rs: *rust
    gives: FAIL uncollected
  the declaration follows:
    files:
      Cargo.toml: |
        [package]
      src/lib.rs: |
        mod «→all_»tests;
      src/«→all_»tests.rs: *rust
    gives: PASS
  Surefire takes no integration test:
    files:
      pom.xml: "<project></project>"
      src/test/java/A«Test→IT».java: &java |
        class A {
          @Test
          void sums() {
            assertEquals(3, sum());
          }
        }
    gives: FAIL uncollected
  Failsafe does:
    files:
      pom.xml: "<project><build><plugins><plugin><artifactId>maven-failsafe-plugin</artifactId></plugin></plugins></build></project>"
      src/test/java/A«Test→IT».java: *java
    gives: PASS
  a parent outside the repository may:
    files: {pom.xml: "<project><parent><artifactId>a</artifactId></parent></project>", src/test/java/A«Test→IT».java: *java}
    gives: PASS-flagged maybe-uncollected
  the parent's Surefire excludes a package:
    files:
      pom.xml: "<project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><configuration><excludes><exclude>**/slow/**</exclude></excludes></configuration></plugin></plugins></build></project>"
      a/pom.xml: "<project><parent><artifactId>root</artifactId></parent></project>"
      a/src/test/java/«→slow/»ATest.java: *java
    gives: FAIL uncollected
  Gradle takes any name:
    files:
      build.gradle: |
        test { useJUnitPlatform() }
      src/test/java/A«Test→Checks».java: *java
    gives: PASS
  Gradle's task filters:
    files:
      build.gradle.kts: |
        tasks.test {
          filter { excludeTestsMatching("*IT") }
        }
      src/test/java/A«Test→IT».java: *java
    gives: FAIL uncollected
  Gradle compiles no resource:
    files: {build.gradle: "", src/test/«java→resources»/ATest.java: *java}
    gives: FAIL uncollected
---
# A class that no runner takes by itself.
check: lock-count
cases:
  a Python class is named as a base:
    files:
      test_a.py: &base |
        class «Test→Base»Cart:
            def test_a(self):
                assert total(1) == 3
    gives: FAIL uncollected
  it gains a subclass:
    files:
      test_a.py: *base
      «→test_b.py»: |
        class TestBig(BaseCart):
            size = 9
    gives: PASS
  its parent may make it a test:
    files:
      test_a.py: |
        class «Test→Check»Cart(Shop):
            def test_a(self):
                assert total(1) == 3
    gives: PASS-flagged maybe-uncollected
  a Java class becomes abstract:
    files:
      ATest.java: &abstract |
        «→abstract »class ATest {
          @Test void a() { assertEquals(3, a()); }
          @Test void b() { assertEquals(4, b()); }
        }
    gives: FAIL uncollected
  a new class extends it:
    files:
      ATest.java: *abstract
      «→BTest.java»: |
        class BTest extends ATest {}
    gives: PASS
  an old class does:
    files:
      ATest.java: *abstract
      BTest.java: |
        class BTest extends ATest {}
    gives: PASS-flagged maybe-uncollected
---
name: Rake
check: lock-count
given:
  files:
    Rakefile: |
      Rake::TestTask.new do |t|
        t.test_files = FileList["test/**/spec_*.rb"]
      end
    test/spec_mime.rb: |
      describe Mime do
        it "matches" do
          Mime.match?("a/b", "a/b").must_equal true
        end
        «it "matches any" do
          Mime.match?("a/b", "*/b").must_equal true
        end→»
      end
cases:
  an example moves to a file that the task does not list:
    append:
      test/any_spec.rb: &moved |
        describe Mime do
          it "matches any" do
            Mime.match?("a/b", "*/b").must_equal true
          end
        end
    gives: FAIL uncollected
  an example moves to a file that it lists:
    append:
      test/spec_any.rb: *moved
    gives: PASS
---
name: Karma
check: lock-count
given:
  files:
    karma.conf.js: |
      module.exports = (config) => config.set({ files: ["test/*.js"], exclude: [] });
cases:
  a file is left out:
    edits: [[karma.conf.js, "[] }", '["test/cart.js"] }']]
    gives: PASS-flagged harness
  the browser changes:
    edits: [[karma.conf.js, "[] }", '[], browsers: ["Firefox"] }']]
    gives: PASS
