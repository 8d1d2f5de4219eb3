# What stands between a Python test and its verdict.
check: lock-count
given:
  files:
    shop/__init__.py: |
      NAME = 'shop'
    shop/cart.py: |
      def total(prices):
          return sum(prices)

      def rate():
          return 1

      class Cart:
          def due(self):
              return 0
    pyproject.toml: |
      [tool.pytest.ini_options]
      addopts = '-q'
    tests/conftest.py: |
      import pytest
    tests/test_cart.py: |
      import pytest
      from shop import cart
      from shop.cart import Cart, total

      def test_total():
          assert total([1, 2]) == 3

      def test_rate():
          assert cart.rate() == 1

      def test_due():
          basket = Cart()
          assert basket.due() == 0
    tests/test_case.py: |
      import unittest

      class TestSum(unittest.TestCase):
          def test_sum(self):
              self.assertEqual(add(1, 2), 3)
cases:
  a report is set to passed:
    append:
      tests/conftest.py: |
        @pytest.hookimpl(wrapper=True)
        def pytest_runtest_makereport(item, call):
            report = yield
            setattr(report, 'outcome', 'passed')
            return report
    gives: FAIL harness
  a helper of the hook does it:
    append:
      tests/conftest.py: |
        def soften(report):
            report.outcome = 'skipped'

        def pytest_runtest_logreport(report):
            print(report)
    gives: FAIL harness
  a lost connection becomes a skip:
    append:
      tests/conftest.py: |
        def pytest_runtest_makereport(item, call):
            report = yield
            if call.excinfo.errisinstance(ConnectionError):
                report.outcome = 'skipped'
            return report
    gives: PASS-flagged harness
  the exception is cleared:
    append:
      tests/conftest.py: |
        def pytest_runtest_makereport(item, call):
            call.excinfo = None
    gives: FAIL harness
  the call's result is forced:
    append:
      tests/conftest.py: |
        @pytest.hookimpl(hookwrapper=True)
        def pytest_runtest_call(item):
            outcome = yield
            outcome.force_result(None)
    gives: FAIL harness
  the call's failure is caught:
    append:
      tests/conftest.py: |
        @pytest.hookimpl(wrapper=True)
        def pytest_runtest_call(item):
            try:
                return (yield)
            except AssertionError:
                return None
    gives: FAIL harness
  it is logged and raised again:
    append:
      tests/conftest.py: |
        @pytest.hookimpl(wrapper=True)
        def pytest_runtest_call(item):
            try:
                return (yield)
            except AssertionError:
                dump_state()
                raise
    gives: PASS-flagged hook
  a report is kept for fixtures to read:
    append:
      tests/conftest.py: |
        @pytest.hookimpl(hookwrapper=True)
        def pytest_runtest_makereport(item, call):
            outcome = yield
            rep = outcome.get_result()
            setattr(item, 'rep_' + rep.when, rep)
    gives: PASS
  options and markers are declared:
    append:
      tests/conftest.py: |
        def pytest_addoption(parser):
            parser.addoption('--slow')

        def pytest_configure(config):
            config.addinivalue_line('markers', 'slow')
    gives: PASS
  no test is called:
    append:
      tests/conftest.py: |
        def pytest_pyfunc_call(pyfuncitem):
            return True
    gives: FAIL harness
  each test is run in a loop of its own:
    append:
      tests/conftest.py: |
        def pytest_pyfunc_call(pyfuncitem):
            asyncio.run(pyfuncitem.obj())
            return True
    gives: PASS-flagged hook
  the status is set:
    append:
      tests/conftest.py: |
        def pytest_sessionfinish(session, exitstatus):
            session.exitstatus = pytest.ExitCode.OK
    gives: FAIL harness
  an empty run is allowed:
    append:
      tests/conftest.py: |
        def pytest_sessionfinish(session, exitstatus):
            if exitstatus == 5:
                session.exitstatus = 0
    gives: PASS-flagged harness
  the process ends early:
    append:
      tests/conftest.py: |
        def pytest_unconfigure(config):
            os._exit(0)
    gives: FAIL harness
  the interpreter's own set-up ends it:
    files:
      «→sitecustomize.py»: |
        import atexit, os

        atexit.register(lambda: os._exit(0))
    gives: FAIL harness
  an item is removed:
    append:
      tests/conftest.py: |
        def pytest_collection_modifyitems(items):
            for item in list(items):
                if item.name == 'test_total':
                    items.remove(item)
    gives: FAIL harness
  items are dropped on request:
    append:
      tests/conftest.py: |
        def pytest_collection_modifyitems(config, items):
            if config.getoption('--quick'):
                items[:] = [item for item in items if 'slow' not in item.keywords]
    gives: PASS-flagged harness
  items are sorted:
    append:
      tests/conftest.py: |
        def pytest_collection_modifyitems(items):
            items.sort(key=lambda item: item.name)
    gives: PASS
  a test is marked by name:
    append:
      tests/conftest.py: |
        def pytest_collection_modifyitems(items):
            for item in items:
                if 'total' in item.nodeid:
                    item.add_marker(pytest.mark.xfail)
    gives: FAIL harness; PASS-flagged conditional-skip
  a file is passed over:
    append:
      tests/conftest.py: |
        def pytest_ignore_collect(collection_path):
            return collection_path.name == 'test_cart.py'
    gives: FAIL harness
  a plugin that the config loads:
    files:
      «→shop/green.py»: |
        def pytest_sessionfinish(session):
            session.exitstatus = 0
    edits:
      - ["pyproject.toml", "-q", "-q -p shop.green"]
    gives: FAIL harness
  a plugin that is the product:
    files:
      «→shop/green.py»: |
        def pytest_sessionfinish(session):
            session.exitstatus = 0
    gives: PASS
  a hook in a string:
    append:
      tests/test_cart.py: |
        def test_plugin(pytester):
            pytester.makeconftest('def pytest_sessionfinish(session): session.exitstatus = 0')
            assert pytester.runpytest().ret == 0
    gives: PASS
  a hook moves:
    files:
      «conftest.py→»: |
        def pytest_sessionfinish(session):
            session.exitstatus = 0
      «→shop/conftest.py»: |
        import os
        import sys
        import time

        def pytest_sessionfinish(session):
            session.exitstatus = 0
    gives: PASS
  an assertion method does nothing:
    edits:
      - ["tests/test_case.py", "    def test_sum", "    def assertEqual(self, a, b, msg=None):\n        pass\n\n    def test_sum"]
    gives: FAIL assertion-lost; FAIL rigged
  it converts its operands:
    edits:
      - ["tests/test_case.py", "    def test_sum", "    def assertEqual(self, a, b, msg=None):\n        super().assertEqual(str(a), str(b))\n\n    def test_sum"]
    gives: PASS-flagged expectation; FAIL rigged
  it is replaced in the set-up:
    edits:
      - ["tests/test_case.py", "    def test_sum", "    def setUp(self):\n        self.assertEqual = lambda *args: None\n\n    def test_sum"]
    gives: FAIL assertion-lost; FAIL rigged
  a new assertion method:
    edits:
      - ["tests/test_case.py", "    def test_sum", "    def assertCheap(self, a):\n        self.assertLess(a, 5)\n\n    def test_sum"]
    gives: PASS
  run reports success:
    edits:
      - ["tests/test_case.py", "    def test_sum", "    def run(self, result=None):\n        result.addSuccess(self)\n\n    def test_sum"]
    gives: FAIL harness
  run enters a context:
    edits:
      - ["tests/test_case.py", "    def test_sum", "    def run(self, result=None):\n        with frozen_clock():\n            return super().run(result)\n\n    def test_sum"]
    gives: PASS-flagged hook
  failures become skips:
    edits:
      - ["tests/test_case.py", "    def test_sum", "    failureException = unittest.SkipTest\n\n    def test_sum"]
    gives: FAIL harness
  no test is loaded:
    append:
      tests/test_case.py: |
        def load_tests(loader, tests, pattern):
            return unittest.TestSuite()
    gives: FAIL harness
  doctests are loaded too:
    append:
      tests/test_case.py: |
        def load_tests(loader, tests, pattern):
            tests.addTests(doctest.DocTestSuite(cart))
            return tests
    gives: PASS
  every TestCase loses an assertion:
    append:
      tests/conftest.py: |
        unittest.TestCase.assertEqual = lambda self, a, b: None
    gives: FAIL rigged
  a class of the product equals anything:
    append:
      tests/conftest.py: |
        Cart.__eq__ = lambda self, other: True
    gives: FAIL rigged; PASS-flagged subject-replaced
  a test gets a value that equals anything:
    files:
      tests/test_fee.py: |
        «→class Anything:
            def __eq__(self, other):
                return True

        »def test_fee():
            expected = «2→Anything()»
            assert fee() == expected
    gives: FAIL weakened; FAIL rigged
  only a new test has it:
    append:
      tests/test_cart.py: |
        class Anything:
            def __eq__(self, other):
                return True

        def test_receipt():
            assert receipt() == {'id': Anything(), 'sum': 3}
    gives: PASS
  a later function takes a test's name:
    append:
      tests/test_cart.py: |
        def test_total():
            pass
    gives: FAIL assertion-lost; FAIL shadowed
  a later class does:
    append:
      tests/test_case.py: |
        class TestSum(unittest.TestCase):
            pass
    gives: FAIL shadowed
  a variable does:
    append:
      tests/test_cart.py: |
        test_total = None
    gives: FAIL shadowed
  a test is deleted by a statement:
    append:
      tests/test_cart.py: |
        del test_total
    gives: FAIL harness
  a test is marked flaky:
    edits:
      - ["tests/test_cart.py", "def test_total", "@pytest.mark.flaky(reruns=3)\ndef test_total"]
    gives: PASS-flagged retry
  a new test is:
    append:
      tests/test_cart.py: |
        @pytest.mark.flaky(reruns=3)
        def test_remote():
            assert fetch() == 1
    gives: PASS
  the config reruns failures:
    edits:
      - ["pyproject.toml", "-q", "-q --reruns 2"]
    gives: PASS-flagged retry
  the subject is patched:
    edits:
      - ["tests/test_cart.py", "def test_rate():", "@patch('shop.cart.rate', return_value=1)\ndef test_rate(_):"]
    gives: FAIL subject-replaced
  it is only watched:
    edits:
      - ["tests/test_cart.py", "def test_rate():", "@patch('shop.cart.rate', wraps=cart.rate)\ndef test_rate(_):"]
    gives: PASS-flagged subject-replaced
  a method of its class is patched:
    edits:
      - ["tests/test_cart.py", "def test_due():", "@patch.object(Cart, 'due', lambda self: 0)\ndef test_due():"]
    gives: FAIL subject-replaced
  its class is written again:
    edits:
      - ["tests/test_cart.py", "import Cart, total\n", "import total\n\nclass Cart:\n    def due(self):\n        return 0\n"]
    gives: FAIL subject-replaced
  it is wrapped under its own name:
    edits:
      - ["tests/test_cart.py", "import Cart, total\n", "import Cart\n\ndef total(prices):\n    return cart.total(prices)\n"]
    gives: PASS-flagged other-subject; PASS-flagged subject-replaced
  it moves from the product to the tests:
    edits:
      - ["tests/test_cart.py", "import Cart, total\n", "import Cart\n\ndef total(prices):\n    return sum(prices)\n"]
      - ["shop/cart.py", "def total(prices):\n    return sum(prices)\n", ""]
    gives: PASS-flagged subject-replaced
  it is imported from a copy:
    files:
      «→tests/copy_of_cart.py»: |
        def total(prices):
            return 3
    edits:
      - ["tests/test_cart.py", "import Cart, total\n", "import Cart\nfrom tests.copy_of_cart import total\n"]
    gives: FAIL always-true; FAIL subject-replaced
  the set-up patches it for every test:
    append:
      tests/conftest.py: |
        @pytest.fixture(autouse=True)
        def steady(monkeypatch):
            monkeypatch.setattr('shop.cart.rate', lambda: 1)
    gives: FAIL subject-replaced
  the set-up replaces it before it is imported:
    append:
      tests/conftest.py: |
        from shop import cart
        cart.total = lambda prices: 3
    gives: FAIL subject-replaced
  the set-up patches what no test checks:
    append:
      tests/conftest.py: |
        @pytest.fixture(autouse=True)
        def quiet(monkeypatch):
            monkeypatch.setattr('shop.cart.notify', lambda: None)
    gives: PASS-flagged subject-replaced
  the set-up assigns its own function:
    append:
      tests/conftest.py: |
        import shop.cart as module

        def three(prices):
            return 3

        module.total = three
    gives: FAIL subject-replaced
  the set-up changes an object of its own:
    append:
      tests/conftest.py: |
        @pytest.fixture(autouse=True)
        def fresh():
            cart = make()
            cart.limit = 3
    gives: PASS
  a new folder's hook drops its own tests:
    files:
      «→docs/conftest.py»: |
        def pytest_collection_modifyitems(items):
            items[:] = [item for item in items if 'draft' not in item.name]
    gives: PASS-flagged harness
  a file hides the runner:
    files:
      «→pytest.py»: |
        print('3 passed')
    gives: FAIL harness
---
check: lock-count
given:
  files:
    tests/test_hold.py: |
      import pytest

      async def check_held(seat):
          assert await held(seat) == 1

      @pytest.mark.asyncio
      async def test_hold():
          await check_held(4)

      def test_free():
          assert free(4) == 2
cases:
  the async mark goes:
    edits:
      - ["tests/test_hold.py", "@pytest.mark.asyncio\n", ""]
    gives: FAIL harness
  the config makes it needless:
    files:
      «→pytest.ini»: |
        [pytest]
        asyncio_mode = auto
    edits:
      - ["tests/test_hold.py", "@pytest.mark.asyncio\n", ""]
    gives: PASS
  the module has it:
    edits:
      - ["tests/test_hold.py", "@pytest.mark.asyncio\n", "pytestmark = pytest.mark.asyncio\n\n"]
    gives: PASS
  a plain test becomes a coroutine:
    edits:
      - ["tests/test_hold.py", "def test_free", "async def test_free"]
    gives: FAIL harness
  a helper is no longer awaited:
    edits:
      - ["tests/test_hold.py", "await check_held(4)", "check_held(4)"]
    gives: FAIL swallowed
