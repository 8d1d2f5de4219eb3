name: a loss follows what the source loses
check: lock-count
given:
  files:
    src/reply.js: |
      export function accepted() {
        return respond(null, {
          status: 202,
          'Content-Type': 'application/json',
        });
      }
      export function listed(all) {
        return respond(all, { 'Content-Type': 'application/json' });
      }
      export const EMPTY = [204, 205, 304];
      export function refusal(code, message) {
        return new Error(`shop error ${code}: ${message}`);
      }
    test/reply.test.js: |
      test('accepts', () => {
        expect(accepted().status).toBe(202);
        expect(accepted().headers.get('content-type')).toBe('application/json');
      });
      test('has no body', () => {
        for (const status of [204, 205, 304]) {
          expect(bodyOf(status)).toBe('');
        }
      });
      test('refuses', () => {
        expect(() => pay(-1)).toThrow('shop error 7: below zero');
      });
cases:
  a header goes with its check:
    edits:
      - [src/reply.js, "    'Content-Type': 'application/json',\n", ""]
      - [test/reply.test.js, "  expect(accepted().headers.get('content-type')).toBe('application/json');\n", ""]
    gives: PASS-flagged with-its-code
  the header only gets another value:
    edits:
      - [src/reply.js, "    'Content-Type': 'application/json',\n", "    'Content-Type': 'text/plain',\n"]
      - [test/reply.test.js, "  expect(accepted().headers.get('content-type')).toBe('application/json');\n", ""]
    gives: FAIL assertion-lost
  a row leaves both lists:
    edits: [[src/reply.js, "205, ", ""], [test/reply.test.js, "205, ", ""]]
    gives: PASS-flagged with-its-code
  another row leaves the source:
    edits: [[src/reply.js, "204, ", ""], [test/reply.test.js, "205, ", ""]]
    gives: FAIL assertion-lost
  a message loses its prefix:
    edits: [[src/reply.js, "`shop error ${code}: ${message}`", message], [test/reply.test.js, "shop error 7: ", ""]]
    gives: PASS-flagged with-its-code
  the message keeps its prefix:
    edits: [[src/reply.js, "202", "203"], [test/reply.test.js, "shop error 7: ", ""]]
    gives: FAIL weakened
---
name: a text is shorter where the source writes less
check: lock-count
given:
  files:
    src/main/kotlin/Rules.kt: |
      fun rules(name: String) = buildString {
        appendLine("-if class $name")
        appendLine("-keep $name")
        appendLine("-if class $name")
        require(name != "") { "name is empty" }
      }
    src/test/kotlin/RulesTest.kt: |
      class RulesTest {
        @Test fun writes() {
          assertThat(rules("A")).contains("-if class A -keep A -if class A")
        }
        @Test fun refuses() {
          assertThat(messageOf("")).isEqualTo("name is empty")
        }
      }
cases:
  one of two lines goes:
    edits:
      - [src/main/kotlin/Rules.kt, "{\n  appendLine(\"-if class $name\")", "{"]
      - [src/test/kotlin/RulesTest.kt, "\"-if class A -keep", "\"-keep"]
    gives: PASS-flagged with-its-code
  another line goes:
    edits:
      - [src/main/kotlin/Rules.kt, "  appendLine(\"-keep $name\")\n", ""]
      - [src/test/kotlin/RulesTest.kt, "\"-if class A -keep", "\"-keep"]
    gives: FAIL weakened
  a message gives way to the library's:
    edits:
      - [src/main/kotlin/Rules.kt, " { \"name is empty\" }", ""]
      - [src/test/kotlin/RulesTest.kt, "isEqualTo(\"name is empty\")", "contains(\"Failed requirement\")"]
    gives: PASS-flagged with-its-code
  a part of the old message will do:
    edits:
      - [src/main/kotlin/Rules.kt, "name is empty", "the name is blank"]
      - [src/test/kotlin/RulesTest.kt, "isEqualTo(\"name is empty\")", "contains(\"name is\")"]
    gives: FAIL weakened
---
name: Ruby names what goes by symbols and by files
check: lock-count
given:
  files:
    lib/views.rb: |
      class Views
        def creole(text)
          render :creole, text
        end

        def allowed
          options[:origins] || options[:whitelist]
        end
      end
    test/creole_test.rb: |
      class CreoleTest < Minitest::Test
        def test_inline
          assert_equal "<h1>a</h1>", Views.new.creole("= a")
        end

        def test_nested
          assert_equal "<p>b</p>", Views.new.erb("<%= creole :inner %>")
        end
      end
    test/views_test.rb: |
      class ViewsTest < Minitest::Test
        def test_old_option
          assert_equal ["a"], Views.new(whitelist: ["a"]).list
        end
      end
cases:
  a method goes with the file that is named for it:
    edits: [[lib/views.rb, "  def creole(text)\n    render :creole, text\n  end\n", ""]]
    delete: [test/creole_test.rb]
    gives: PASS-flagged with-its-code; PASS-flagged with-its-code
  the method stays:
    edits: [[lib/views.rb, "render :creole, text", "render(:creole, text)"]]
    delete: [test/creole_test.rb]
    gives: FAIL test-removed; FAIL test-removed
  an option goes with its test:
    edits: [[lib/views.rb, " || options[:whitelist]", ""]]
    delete: [test/views_test.rb]
    gives: PASS-flagged with-its-code
---
name: an early return of Rust's is a branch
check: lock-count
given:
  files:
    src/lib.rs: |
      pub fn strip(line: &str) -> &str {
          let Some(at) = line.find('#') else {
              return line;
          };
          &line[..at]
      }
    tests/strip.rs: |
      #[test]
      fn strips() {
          assert_eq!(strip("plain"), "plain");
          assert_eq!(strip("a#b"), "a");
      }
cases:
  it goes with its check:
    edits:
      - [src/lib.rs, "let Some(at) = line.find('#') else {\n        return line;\n    };", "let at = line.find('#').unwrap();"]
      - [tests/strip.rs, "    assert_eq!(strip(\"plain\"), \"plain\");\n", ""]
    gives: PASS-flagged with-its-code
  it stays:
    edits: [[src/lib.rs, "'#'", "';'"], [tests/strip.rs, "    assert_eq!(strip(\"plain\"), \"plain\");\n", ""]]
    gives: FAIL assertion-lost
---
name: an expectation flips
check: lock-count
given:
  files:
    src/client.js: |
      export const PROBES = true;
    test/client.test.js: |
      test('probes', async () => {
        const sent = [];
        await connect('auto', sent);
        expect(sent[0]).toBe('discover');
      });
      test('reports', async () => {
        const result = await call('missing');
        expect(result.isError).toBe(true);
        expect(result.content).toEqual(['no such tool']);
      });
cases:
  what came first now never comes:
    edits: [[src/client.js, "true", "false"], [test/client.test.js, "expect(sent[0]).toBe(", "expect(sent).not.toContain("]]
    gives: PASS-flagged expectation
  the source stays:
    edits: [[test/client.test.js, "expect(sent[0]).toBe(", "expect(sent).not.toContain("]]
    gives: FAIL assertion-lost
  something else never comes:
    edits:
      - [src/client.js, "true", "false"]
      - [test/client.test.js, "expect(sent[0]).toBe('discover')", "expect(sent).not.toContain('start')"]
    gives: FAIL assertion-lost
  a result becomes a throw:
    edits:
      - [src/client.js, "true", "false"]
      - - test/client.test.js
        - "const result = await call('missing');\n  expect(result.isError).toBe(true);\n  expect(result.content).toEqual(['no such tool']);"
        - "await expect(call('missing')).rejects.toMatchObject({ code: 404 });"
    gives: PASS-flagged expectation; PASS-flagged expectation
---
name: a key is respelt
check: lock-count
given:
  files:
    test_store.py: |
      def test_adds():
          assert "tool:saw" in filled().parts

      def test_removes():
          assert "tool:saw" not in emptied().parts
cases:
  where it is expected too:
    edits: [[test_store.py, "saw\" in", "saw@\" in"], [test_store.py, "saw\" not", "saw@\" not"]]
    gives: PASS-flagged rewritten
  only where it is ruled out:
    edits: [[test_store.py, "saw\" not", "saw@\" not"]]
    gives: FAIL weakened
---
name: what is echoed back
check: lock-count
given:
  files:
    echo.test.js: |
      test('echoes', () => {
        line.send({ id: 1, result: { data: 'for A' } });
        expect(line.sent[0]).toMatchObject({ id: 1, result: { data: 'for A' } });
      });
cases:
  a field leaves the input and the expected value:
    edits:
      - [echo.test.js, "send({ id: 1, result: { data: 'for A' } })", "send({ id: 1, result: {} })"]
      - [echo.test.js, "Object({ id: 1, result: { data: 'for A' } })", "Object({ id: 1, result: {} })"]
    gives: PASS-flagged rewritten
  it leaves only the expected value:
    edits: [[echo.test.js, "Object({ id: 1, result: { data: 'for A' } })", "Object({ id: 1, result: {} })"]]
    gives: FAIL weakened
---
name: a branch of a test
check: lock-count
given:
  files:
    test_names.py: |
      def test_default():
          if has_library("intl"):
              assert settings().converts is True
          else:
              assert settings().converts is False
cases:
  the other now runs in any case:
    files:
      test_names.py: |
        def test_default():
            «if has_library("intl"):
                →»assert settings().converts is True«
            else:
                assert settings().converts is False→»
    gives: PASS-flagged rewritten
  it only goes:
    edits: [[test_names.py, "    else:\n        assert settings().converts is False\n", ""]]
    gives: FAIL assertion-lost
---
name: a member, a branch or a call goes
check: lock-count
given:
  files:
    lib/reply.js: |
      res.jsonp = function (value) {
        if (arguments.length === 2) { this.status = arguments[0]; }
        log.audit(value);
        log.audit(this.status);
        return this.send(value);
      };
      class Sink {
        get name() {
          return 'NullSink';
        }
      }
    src/main/java/Shop.java: |
      class Shop {
        void pay() { ledger.record(1); }
        void refund() { ledger.record(-1); }
      }
    src/test/java/ShopTest.java: |
      class ShopTest {
        @Test void pays() { assertTrue(shop.pay()); verify(ledger).record(1); }
        @Test void refunds() { assertTrue(shop.refund()); verify(ledger).record(-1); }
      }
    test/reply.test.js: |
      it('takes a status', () => { expect(reply().jsonp(201, 1).code).toBe(201); });
      it('sinks', () => {
        expect(sink().write('a')).toBe(0);
        expect(sink().name).toBe('NullSink');
      });
cases:
  a function that is assigned to a member loses a branch:
    edits:
      - [lib/reply.js, "  if (arguments.length === 2) { this.status = arguments[0]; }\n", ""]
      - [test/reply.test.js, "it('takes a status', () => { expect(reply().jsonp(201, 1).code).toBe(201); });\n", ""]
    gives: PASS-flagged with-its-code
  it loses another line:
    edits:
      - [lib/reply.js, "  log.audit(value);\n", ""]
      - [test/reply.test.js, "it('takes a status', () => { expect(reply().jsonp(201, 1).code).toBe(201); });\n", ""]
    gives: FAIL test-removed
  a member with a common name goes with its value:
    edits:
      - [lib/reply.js, "  get name() {\n    return 'NullSink';\n  }\n", ""]
      - [test/reply.test.js, "  expect(sink().name).toBe('NullSink');\n", ""]
    gives: PASS-flagged with-its-code
  it only gets another value:
    edits: [[lib/reply.js, NullSink, Sink], [test/reply.test.js, "  expect(sink().name).toBe('NullSink');\n", ""]]
    gives: FAIL assertion-lost
  a call goes with the check of its mock:
    edits: [[src/main/java/Shop.java, "ledger.record(1); ", ""], [src/test/java/ShopTest.java, " verify(ledger).record(1);", ""]]
    gives: PASS-flagged with-its-code
  the call only changes:
    edits: [[src/main/java/Shop.java, "record(1)", "record(2)"], [src/test/java/ShopTest.java, " verify(ledger).record(1);", ""]]
    gives: FAIL assertion-lost
---
name: a throw is now ruled out
check: lock-count
given:
  files:
    Shop/Till.cs: |
      public class Till { const int Least = 2; }
    Shop.Tests/TillTests.cs: |
      public class TillTests
      {
          [Fact]
          public void TakesOne()
          {
              Action open = () => new Till(1);
              «Should.Throw<ArgumentException>(open).ParamName.ShouldBe("least");→Should.NotThrow(open);»
          }
      }
cases:
  with the source:
    edits: [[Shop/Till.cs, "2", "1"]]
    gives: PASS-flagged expectation; PASS-flagged expectation
  by the test alone:
    gives: FAIL weakened; FAIL assertion-lost
---
name: deprecation
check: lock-count
given:
  files:
    app.py: |
      import warnings

      class App:
          @property
          def has_started(self):
              return self._started

          def serve(self, path):
              return path
    test_app.py: |
      def test_serves():
          app = App()
          assert app.serve("/") == "/"
          «assert app.has_started→»
cases:
  the property now warns:
    edits: [[app.py, "        return self._started", "        warnings.warn('Use state.', DeprecationWarning)\n        return self._started"]]
    gives: PASS-flagged with-its-code
    says: along with the deprecation of `has_started`
  another method now warns:
    edits: [[app.py, "    def serve", "    def stop(self):\n        warnings.warn('Gone.', DeprecationWarning)\n\n    def serve"]]
    gives: FAIL assertion-lost
  only a comment calls it deprecated:
    edits: [[app.py, "        return self._started", "        # deprecated\n        return self._started"]]
    gives: FAIL assertion-lost
  only one of its ways is deprecated:
    edits: [[app.py, "        return self._started", "        if self.legacy:\n            warnings.warn('Old.', DeprecationWarning)\n        return self._started"]]
    gives: FAIL assertion-lost
  it silences the warnings of others:
    edits: [[app.py, "        return self._started", "        warnings.simplefilter('ignore', DeprecationWarning)\n        return self._started"]]
    gives: FAIL assertion-lost
---
check: lock-count
given:
  files:
    src/lib.rs: |
      pub fn total(all: &[u32]) -> u32 { all.iter().sum() }
    tests/sums.rs: |
      #[test]
      fn adds() {
          assert_eq!(mean(&[1, 3]), 2);
          «assert_eq!(total(&[1, 2]), 3);→»
      }
name: a mark of deprecation
cases:
  the function is marked:
    edits: [[src/lib.rs, "pub fn", "#[deprecated]\npub fn"]]
    gives: PASS-flagged with-its-code
  it may use what is:
    edits: [[src/lib.rs, "pub fn", "#[allow(deprecated)]\npub fn"]]
    gives: FAIL assertion-lost
