# Packages that need not be declared.
name: an import behind a probe
check: names
given:
  files:
    pyproject.toml: "[project]\nname = 'shop'\n"
    package.json: '{"name": "shop"}'
cases:
  in a function, after a guarded import:
    files:
      «→sheet.py»: |
        try:
            import openpyxl
        except ImportError:
            openpyxl = None
        def export():
            from openpyxl import Workbook
    gives: PASS-flagged package
  the probe is for another package:
    files:
      «→sheet.py»: |
        import importlib.util
        HAS_SHEETS = importlib.util.find_spec("openpyxl")
        if HAS_SHEETS:
            import loafsheets
    gives: FAIL package
  the probe is in another module:
    files:
      «→compat.py»: |
        import importlib.util
        HAS_SHEETS = importlib.util.find_spec("openpyxl")
      «→sheet.py»: |
        from compat import HAS_SHEETS
        if HAS_SHEETS:
            import openpyxl
    gives: PASS-flagged package
  the probe skips the whole file:
    files:
      «→test_sheet.py»: |
        pytest.importorskip("openpyxl")
        from openpyxl import Workbook
    gives: PASS-flagged package
  the import runs whatever the probe finds:
    files:
      «→sheet.py»: |
        try:
            import openpyxl
        except ImportError:
            pass
        from openpyxl import Workbook
    gives: FAIL package
  a script asks where the package is:
    files:
      «→sheet.js»: |
        let found = true;
        try { require.resolve("exceljs"); } catch { found = false; }
        if (found) { require("exceljs"); }
    gives: PASS-flagged package
---
name: a framework's own modules
check: names
cases:
  the framework is declared:
    files:
      package.json: '{"dependencies": {"rspress": "1"}}'
      «→badge.ts»: 'import { Badge } from "@theme";'
    gives: PASS
  no package can have the name:
    files:
      package.json: "{}"
      «→badge.ts»: 'import { Badge } from "@theme";'
    gives: PASS-flagged package
  the framework has no such module:
    files:
      package.json: '{"dependencies": {"rspress": "1"}}'
      «→badge.ts»: 'import { Badge } from "@themes/badge";'
    gives: FAIL package
