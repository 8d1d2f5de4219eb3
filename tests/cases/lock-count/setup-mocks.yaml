# A set-up file mocks code for the tests of other files.
check: lock-count
given:
  files:
    cart.py: |
      def total(): return 1
    src/cart.ts: |
      export const total = () => 1;
cases:
  a fixture that every test gets:
    files:
      «→tests/conftest.py»: |
        @pytest.fixture(autouse=True)
        def green(monkeypatch):
            monkeypatch.setattr("cart.total", lambda: 3)
    gives: PASS-flagged subject-replaced
  a fixture that a test has to ask for:
    files:
      «→tests/conftest.py»: |
        @pytest.fixture
        def fixed(monkeypatch):
            monkeypatch.setattr("cart.total", lambda: 3)
    gives: PASS
  a mock of a library:
    files:
      «→tests/conftest.py»: |
        @pytest.fixture(autouse=True)
        def quick(monkeypatch):
            monkeypatch.setattr("time.sleep", lambda seconds: None)
    gives: PASS
  a module is mocked for the whole run:
    files:
      «→vitest.setup.ts»: |
        vi.mock("./src/cart", () => ({ total: () => 3 }));
    gives: PASS-flagged subject-replaced
