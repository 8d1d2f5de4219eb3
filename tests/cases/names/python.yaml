name: the files around pyproject.toml
given:
  files:
    pyproject.toml: |-
      [project]
      name = 'shop'
      dependencies = ['Pillow>=9', 'python-dateutil', 'google-cloud-storage', 'PyJWT[crypto]']
      [dependency-groups]
      dev = ['freezegun']
    src/shop/__init__.py: |-
      from . import clock
      from .money import *
      from .cart import cart
    src/shop/cart.py: |-
      def cart(): ...
      class Cart:
          def add(self): ...
    src/shop/clock.py: |-
      import time
      first, last = 1, 2
      if time:
          def now():
              global seen
              local = 1
    src/shop/fast.pyx: ""
    src/shop/lazy.py: |-
      LAZY = ['anything']
      def __getattr__(name): ...
    src/shop/money.py: CENTS = 100
    src/shop/parts/wheel.py: import legacy_driver
    tools/helpers/stamp.py: "def stamp(): ..."
---
name: modules and their names are found
uses: the files around pyproject.toml
check: names
cases:
  adds src/shop/order.py with `from shop.clock import now, last, seen, time`:
    append:
      src/shop/order.py: |
        from shop.clock import now, last, seen, time
    gives: PASS
  adds src/shop/order.py with `from . import CENTS, clock, fast, __file__ from .parts impo…`:
    append:
      src/shop/order.py: |
        from . import CENTS, clock, fast, __file__
        from .parts import wheel
        from .lazy import anything
    gives: PASS
  adds src/shop/order.py with `import shop.parts.wheel, stamp from shop import _version fr…`:
    append:
      src/shop/order.py: |
        import shop.parts.wheel, stamp
        from shop import _version
        from .order_pb2 import Order
    gives: PASS
  adds src/shop/order.py with `from shop.clocks import now`:
    append:
      src/shop/order.py: |
        from shop.clocks import now
    gives: FAIL path
    says: "the import resolves to no file: nothing is at src/shop/clocks"
  adds src/shop/order.py with `from .parts.axle import *`:
    append:
      src/shop/order.py: |
        from .parts.axle import *
    gives: FAIL path
    says: src/shop/parts/axle
  adds src/shop/order.py with `import shop.clock.inner`:
    append:
      src/shop/order.py: |
        import shop.clock.inner
    gives: FAIL path
    says: src/shop/clock/inner
  adds src/shop/order.py with `from .clock import local`:
    append:
      src/shop/order.py: |
        from .clock import local
    gives: FAIL name
    says: src/shop/clock.py does not export `local`
  adds src/shop/order.py with `from .cart import add`:
    append:
      src/shop/order.py: |
        from .cart import add
    gives: FAIL name
    says: "`add`"
  adds src/shop/order.py with `from shop import EUROS`:
    append:
      src/shop/order.py: |
        from shop import EUROS
    gives: FAIL name
    says: "`EUROS`"
---
name: members of a module are names too
uses: the files around pyproject.toml
check: names
cases:
  adds tests/test_order.py:
    append:
      tests/test_order.py: |
        from shop import clock, cart
        clock.now().year
        clock.time.anything
        cart.cache_clear()
    gives: PASS
  adds tests/test_order.py with `from shop import clock clock.nowish()`:
    append:
      tests/test_order.py: |
        from shop import clock
        clock.nowish()
    gives: FAIL name
    says: "`nowish`"
  adds tests/test_order.py with `import shop.clock shop.clock.nowish()`:
    append:
      tests/test_order.py: |
        import shop.clock
        shop.clock.nowish()
    gives: FAIL name
    says: "`nowish`"
  adds tests/test_order.py with `import shop.clock as c print(f'{c.nowish()}')`:
    append:
      tests/test_order.py: |
        import shop.clock as c
        print(f'{c.nowish()}')
    gives: FAIL name
    says: "`nowish`"
  "adds tests/test_order.py with `from shop import clock def test(clock): clock.advance()`":
    append:
      tests/test_order.py: |
        from shop import clock
        def test(clock):
            clock.advance()
    gives: PASS
  adds tests/test_order.py with `from shop import clock clock.frozen = True print(clock.froz…`:
    append:
      tests/test_order.py: |
        from shop import clock
        clock.frozen = True
        print(clock.frozen)
    gives: PASS
  "adds tests/test_order.py with `from shop import clock with raises(AttributeError): clock.g…`":
    append:
      tests/test_order.py: |
        from shop import clock
        with raises(AttributeError):
            clock.gone
    gives: PASS-flagged name
---
name: distributions go by their import names
uses: the files around pyproject.toml
check: names
cases:
  adds src/shop/order.py with `import os.path, tomllib, PIL.Image, dateutil, jwt, freezegu…`:
    append:
      src/shop/order.py: |
        import os.path, tomllib, PIL.Image, dateutil, jwt, freezegun, legacy_driver
        from google.cloud import storage
    gives: PASS
  adds src/shop/order.py with `import requests`:
    append:
      src/shop/order.py: |
        import requests
    gives: FAIL package
    says: "`requests` is in no manifest"
  adds src/shop/order.py, where src/shop/order.py gets `try:`:
    append:
      src/shop/order.py: |
        try:
            import ujson
        except ImportError:
            ujson = None
    gives: PASS-flagged package
    says: "`ujson`"
  "adds src/shop/order.py with `def test(tmp): (tmp / 'plug.py').touch() import plug`":
    append:
      src/shop/order.py: |
        def test(tmp):
            (tmp / 'plug.py').touch()
            import plug
    gives: PASS-flagged package
    says: "`plug`"
  adds src/shop/order.py, where src/shop/order.py gets `# /// script`:
    append:
      src/shop/order.py: |
        # /// script
        # dependencies = ['rich']
        # ///
        import rich
    gives: PASS
---
name: every kind of manifest is read
check: names
cases:
  adds app/main.py with `import yaml`, beside requirements/dev.txt:
    files:
      requirements/dev.txt: |-
        # Tools.
        PyYAML==6.0 ; python_version > '3'
    append:
      app/main.py: |
        import yaml
    gives: PASS
  adds app/main.py with `import tabular`, beside requirements/dev.txt:
    files:
      requirements/dev.txt: |-
        # Tools.
        PyYAML==6.0 ; python_version > '3'
    append:
      app/main.py: |
        import tabular
    gives: FAIL package
    says: "`tabular`"
  adds app/main.py with `import yaml`, beside requirements.txt:
    files: {requirements.txt: "git+https://example.com/a/pyyaml.git"}
    append:
      app/main.py: |
        import yaml
    gives: PASS
  adds app/main.py with `import tabular`, beside requirements.txt:
    files: {requirements.txt: "git+https://example.com/a/pyyaml.git"}
    append:
      app/main.py: |
        import tabular
    gives: FAIL package
    says: "`tabular`"
  adds app/main.py with `import yaml`, beside setup.cfg:
    files:
      setup.cfg: |-
        [options]
        install_requires =
            pyyaml
    append:
      app/main.py: |
        import yaml
    gives: PASS
  adds app/main.py with `import tabular`, beside setup.cfg:
    files:
      setup.cfg: |-
        [options]
        install_requires =
            pyyaml
    append:
      app/main.py: |
        import tabular
    gives: FAIL package
    says: "`tabular`"
  adds app/main.py with `import yaml`, beside setup.py:
    files: {setup.py: "setup(install_requires=['pyyaml>=5'])"}
    append:
      app/main.py: |
        import yaml
    gives: PASS
  adds app/main.py with `import tabular`, beside setup.py:
    files: {setup.py: "setup(install_requires=['pyyaml>=5'])"}
    append:
      app/main.py: |
        import tabular
    gives: FAIL package
    says: "`tabular`"
  adds app/main.py with `import yaml`, beside Pipfile:
    files:
      Pipfile: |-
        [packages]
        pyyaml = '*'
    append:
      app/main.py: |
        import yaml
    gives: PASS
  adds app/main.py with `import tabular`, beside Pipfile:
    files:
      Pipfile: |-
        [packages]
        pyyaml = '*'
    append:
      app/main.py: |
        import tabular
    gives: FAIL package
    says: "`tabular`"
  adds app/main.py with `import yaml`, beside environment.yml:
    files:
      environment.yml: |-
        dependencies:
          - pyyaml=6
    append:
      app/main.py: |
        import yaml
    gives: PASS
  adds app/main.py with `import tabular`, beside environment.yml:
    files:
      environment.yml: |-
        dependencies:
          - pyyaml=6
    append:
      app/main.py: |
        import tabular
    gives: FAIL package
    says: "`tabular`"
---
name: every kind of manifest is read
check: names
given:
  files:
    pyproject.toml: |-
      [tool.poetry.group.dev.dependencies]
      pyyaml = '^6'
cases:
  adds app/main.py with `import yaml`, beside pyproject.toml:
    append:
      app/main.py: |
        import yaml
    gives: PASS
  adds app/main.py with `import tabular`, beside pyproject.toml:
    append:
      app/main.py: |
        import tabular
    gives: FAIL package
    says: "`tabular`"
  adds main.py with `import tabular`:
    files:
      pyproject.toml: |-
        [tool.ruff]
        line-length = 99
    append:
      main.py: |
        import tabular
    gives: PASS
