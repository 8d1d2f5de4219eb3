use super::{OK, table};

const PROJECT: &[(&str, &str)] = &[
    (
        "pyproject.toml",
        "[project]\nname = 'shop'\ndependencies = ['Pillow>=9', 'python-dateutil', 'google-cloud-storage', 'PyJWT[crypto]']\n\
         [dependency-groups]\ndev = ['freezegun']",
    ),
    ("src/shop/__init__.py", "from . import clock\nfrom .money import *\nfrom .cart import cart"),
    ("src/shop/cart.py", "def cart(): ...\nclass Cart:\n    def add(self): ..."),
    (
        "src/shop/clock.py",
        "import time\nfirst, last = 1, 2\nif time:\n    def now():\n        global seen\n        local = 1",
    ),
    ("src/shop/money.py", "CENTS = 100"),
    ("src/shop/lazy.py", "LAZY = ['anything']\ndef __getattr__(name): ..."),
    ("src/shop/fast.pyx", ""),
    ("src/shop/parts/wheel.py", "import legacy_driver"),
    ("tools/helpers/stamp.py", "def stamp(): ..."),
];

#[test]
fn modules_and_their_names_are_found() {
    let cases = [
        ("from shop.clock import now, last, seen, time", OK),
        ("from . import CENTS, clock, fast, __file__\nfrom .parts import wheel\nfrom .lazy import anything", OK),
        ("import shop.parts.wheel, stamp\nfrom shop import _version\nfrom .order_pb2 import Order", OK),
        ("from shop.clocks import now", "FAIL the import resolves to no file: nothing is at src/shop/clocks"),
        ("from .parts.axle import *", "src/shop/parts/axle"),
        ("import shop.clock.inner", "src/shop/clock/inner"),
        ("from .clock import local", "FAIL src/shop/clock.py does not export `local`"),
        ("from .cart import add", "`add`"),
        ("from shop import EUROS", "`EUROS`"),
    ];
    table(PROJECT, "src/shop/order.py", &cases);
}

#[test]
fn members_of_a_module_are_names_too() {
    let cases = [
        ("from shop import clock, cart\nclock.now().year\nclock.time.anything\ncart.cache_clear()", OK),
        ("from shop import clock\nclock.nowish()", "`nowish`"),
        ("import shop.clock\nshop.clock.nowish()", "`nowish`"),
        ("import shop.clock as c\nprint(f'{c.nowish()}')", "`nowish`"),
        ("from shop import clock\ndef test(clock):\n    clock.advance()", OK),
        ("from shop import clock\nclock.frozen = True\nprint(clock.frozen)", OK),
        ("from shop import clock\nwith raises(AttributeError):\n    clock.gone", "PASS-flagged"),
    ];
    table(PROJECT, "tests/test_order.py", &cases);
}

#[test]
fn distributions_go_by_their_import_names() {
    let cases = [
        (
            "import os.path, tomllib, PIL.Image, dateutil, jwt, freezegun, legacy_driver\nfrom google.cloud import storage",
            OK,
        ),
        ("import requests", "FAIL `requests` is in no manifest"),
        ("try:\n    import ujson\nexcept ImportError:\n    ujson = None", "PASS-flagged `ujson`"),
        ("def test(tmp):\n    (tmp / 'plug.py').touch()\n    import plug", "PASS-flagged `plug`"),
        ("# /// script\n# dependencies = ['rich']\n# ///\nimport rich", OK),
    ];
    table(PROJECT, "src/shop/order.py", &cases);
}

#[test]
fn every_kind_of_manifest_is_read() {
    let manifests = [
        ("requirements/dev.txt", "# Tools.\nPyYAML==6.0 ; python_version > '3'"),
        ("requirements.txt", "git+https://example.com/a/pyyaml.git"),
        ("setup.cfg", "[options]\ninstall_requires =\n    pyyaml"),
        ("setup.py", "setup(install_requires=['pyyaml>=5'])"),
        ("Pipfile", "[packages]\npyyaml = '*'"),
        ("pyproject.toml", "[tool.poetry.group.dev.dependencies]\npyyaml = '^6'"),
        ("environment.yml", "dependencies:\n  - pyyaml=6"),
    ];
    for manifest in manifests {
        table(&[manifest], "app/main.py", &[("import yaml", OK), ("import tabular", "`tabular`")]);
    }
    table(&[("pyproject.toml", "[tool.ruff]\nline-length = 99")], "main.py", &[("import tabular", OK)]);
}
