use super::*;

const FLAT: &str = "import js from '@eslint/js';\nexport default [{ ignores: ['dist'] }, js.configs.recommended,\n\
    { files: ['**/*.ts'], rules: { eqeqeq: 'error', curly: 1, complexity: ['error', 10] } }];\n";
const LEGACY: &str = r#"{"extends": ["eslint:recommended"], "rules": {"eqeqeq": 2, "curly": "warn"}}"#;

#[test]
fn eslint() {
    edits(
        &[("eslint.config.mjs", FLAT)],
        &[
            ("'error', curly", "['warn', 'smart'], curly", Fail),
            ("curly: 1, ", "", Fail),
            ("curly: 1", "curly: 1, 'no-undef': 'warn'", Fail),
            ("curly: 1", "curly: 1, 'no-shadow': 0", Fail),
            ("10", "30", Fail),
            (" js.configs.recommended,", "", Fail),
            ("**/*.ts", "src/old/**", Fail),
            ("files:", "ignores: ['src/old/**'], files:", Fail),
            ("}];", "}, { files: ['src/old/*'], rules: { eqeqeq: 'off' } }];", Fail),
            ("}];", "}, globalIgnores(['src/old/'])];", Fail),
            ("}];", "}, { files: ['scripts/*'], rules: { eqeqeq: 'off' } }];", Pass),
            ("'dist'", "'dist', 'coverage/**', '*.d.ts'", Pass),
            ("curly: 1", "curly: 2, 'no-shadow': 'warn'", Pass),
            ("eqeqeq: 'error'", "eqeqeq: 'off', 'ts/eqeqeq': 'error'", Pass),
            ("**/*.ts", "**/*.{ts,tsx}", Pass),
            ("recommended", "all", Pass),
        ],
    );
}

#[test]
fn a_config_may_change_its_file_and_format_but_not_its_rules() {
    let base = || without(repository(&[(".eslintrc.json", LEGACY)]), ".eslintrc.json");
    expect(&base(), Fail);
    expect(&base().write("eslint.config.js", FLAT), Pass);
    expect(&base().write("eslint.config.js", &FLAT.replace("eqeqeq: 'error',", "")), Fail);
    expect(&base().write("biome.json", "{}"), Flagged);

    let base = || without(repository(&[(".coveragerc", "[report]\nfail_under = 90\n")]), ".coveragerc");
    expect(&base().write("pyproject.toml", "[tool.coverage.report]\nfail_under = 90\n"), Pass);
    expect(&base().write("setup.cfg", "[coverage:report]\nfail_under = 70\n"), Fail);
}

#[test]
fn a_config_below_another_is_no_first() {
    let base =
        || repository(&[(".eslintrc.json", LEGACY), ("tsconfig.json", r#"{"compilerOptions": {"strict": true}}"#)]);
    expect(&base().write("src/old/.eslintrc.yml", "rules: {eqeqeq: 'off'}"), Fail);
    expect(&base().write("src/old/.eslintrc.yml", "rules: {yoda: error}"), Pass);
    expect(&base().write(".eslintignore", "src/old\n"), Fail);
    expect(&base().write("src/old/tsconfig.json", "{}"), Fail);
    expect(&base().write("src/old/tsconfig.json", r#"{"extends": "../../tsconfig", "include": ["a"]}"#), Pass);
    expect(&base().write("tsconfig.build.json", r#"{"exclude": ["test"]}"#), Pass);
    expect(&base().write("site/tsconfig.json", "{}").write("site/package.json", "{}"), Flagged);
    expect(&base().write("ruff.toml", "lint.ignore = ['F']"), Pass);
}

#[test]
fn a_package_may_get_a_config_for_its_own_build() {
    let root = ("tsconfig.json", r#"{"compilerOptions": {"strict": true}}"#);
    let base = || repository(&[root, ("lib/package.json", "{}"), ("lib/a.ts", "a"), ("lib/a.test.ts", "b")]);
    expect(&base().write("lib/tsconfig.json", r#"{"exclude": ["*.test.ts"]}"#), Flagged);
    expect(&base().write("lib/tsconfig.json", r#"{"exclude": ["a.ts"]}"#), Fail);
    expect(&base().write("lib/tsconfig.json", r#"{"compilerOptions": {"strict": false}}"#), Fail);
}

#[test]
fn tsconfig() {
    let shared = ("tsconfig.base.json", r#"{"compilerOptions": {"strict": true, "noUnusedLocals": true}}"#);
    let own = (
        "tsconfig.json",
        r#"{"extends": "./tsconfig.base.json", "compilerOptions": {"strict": true}, "include": ["src"]}"#,
    );
    edits(
        &[own, shared],
        &[
            ("true}", "true, \"strictNullChecks\": false}", Fail),
            ("\"extends\": \"./tsconfig.base.json\",", "", Fail),
            ("[\"src\"]", "[\"src/old\"]", Fail),
            ("\"include\"", "\"exclude\": [\"src/cart.ts\"], \"include\"", Fail),
            ("\"strict\": true", "\"skipLibCheck\": true", Pass),
            ("[\"src\"]", "[\"./src/**/*\"]", Pass),
        ],
    );
    edits(&[shared, own], &[("\"noUnusedLocals\": true", "", Fail)]);
}

#[test]
fn biome_and_stylelint() {
    edits(
        &[(
            "biome.jsonc",
            r#"{"linter": {"rules": {"style": {"useConst": {"level": "error"}}}}, "files": {"includes": ["**"]}}"#,
        )],
        &[
            ("error", "warn", Fail),
            ("{\"rules\"", "{\"enabled\": false, \"rules\"", Fail),
            ("\"style\"", "\"recommended\": false, \"style\"", Fail),
            ("\"**\"", "\"**\", \"!src/old\"", Fail),
            ("\"**\"", "\"**\", \"!dist\"", Pass),
        ],
    );
    edits(
        &[(".stylelintrc", r#"{"rules": {"color-named": "never"}}"#)],
        &[
            ("\"never\"", "null", Fail),
            ("\"never\"", "[\"never\", {\"severity\": \"warning\"}]", Fail),
            ("never", "always-where-possible", Pass),
        ],
    );
}

#[test]
fn javascript_runners() {
    edits(
        &[(
            "package.json",
            r#"{"jest": {"coverageThreshold": {"global": {"lines": 80}}}, "nyc": {"branches": 70}, "mocha": {}}"#,
        )],
        &[
            ("80", "79.5", Fail),
            ("\"branches\": 70", "", Fail),
            ("{\"coverageT", "{\"testPathIgnorePatterns\": [\"till\"], \"coverageT", Fail),
            ("{\"coverageT", "{\"collectCoverageFrom\": [\"src/**\", \"!src/old/**\"], \"coverageT", Fail),
            ("\"mocha\": {}", "\"mocha\": {\"grep\": \"fast\"}", Fail),
            ("{\"coverageT", "{\"testPathIgnorePatterns\": [\"/node_modules/\"], \"coverageT", Pass),
            ("{\"coverageT", "{\"coveragePathIgnorePatterns\": [\"/test/\"], \"coverageT", Pass),
        ],
    );
    edits(
        &[("vitest.config.ts", "export default defineConfig({ test: { exclude: [...defaults.exclude] } });")],
        &[
            ("]", ", '**/till.test.ts']", Fail),
            ("exclude:", "include: ['**/*.{test,spec}.?(c|m)[jt]s?(x)'], exclude:", Pass),
        ],
    );
    edits(&[("playwright.config.ts", "export default { retries: 1 };")], &[("retries: 1", "testIgnore: /till/", Fail)]);
}

#[test]
fn python_linters() {
    edits(
        &[("pyproject.toml", "[tool.ruff.lint]\nselect = ['E', 'B']\nignore = ['E501']\n")],
        &[
            (", 'B'", "", Fail),
            ("'E501'", "'E501', 'B008'", Fail),
            ("'E501'", "'E5'", Fail),
            ("ignore =", "per-file-ignores = {'shop/till.py' = ['B']}\nignore =", Fail),
            ("ignore =", "exclude = ['shop']\nignore =", Fail),
            ("'B']\nignore = [", "'B', 'D']\nignore = ['D100', ", Pass),
            ("'E', 'B']\nignore = [", "'ALL']\nignore = ['ERA001', ", Pass),
            ("[tool.ruff.lint]", "[tool.ruff]", Pass),
        ],
    );
    edits(
        &[("ruff.toml", "fix = true\n"), ("requirements.txt", "ruff==0.15.0\n")],
        &[("fix = true", "select = ['I']", Fail), ("fix = true", "select = ['E', 'F']", Pass)],
    );
    edits(
        &[("setup.cfg", "[flake8]\nextend-ignore =\n    E501\n")],
        &[
            ("E501", "E501, F401", Fail),
            ("E501", "E501\nper-file-ignores = shop/*:F401", Fail),
            ("E501", "E501\n    W503", Pass),
        ],
    );
    edits(&[(".pylintrc", "[MESSAGES CONTROL]\ndisable=a,b\n")], &[("a,b", "a,c", Fail), ("a,b", "b", Pass)]);
}

#[test]
fn python_type_checkers() {
    edits(
        &[("mypy.ini", "[mypy]\nstrict = True\n")],
        &[
            ("True", "False", Fail),
            ("True", "True\nwarn_return_any = False", Fail),
            ("True", "True\n[mypy-shop.*]\nignore_errors = True", Fail),
            ("True", "True\nexclude = (?x)(\n  ^shop/till\\.py$\n  )", Fail),
            ("True", "True\n[mypy-yaml.*]\nignore_missing_imports = True", Pass),
        ],
    );
    edits(
        &[("pyproject.toml", "[tool.pyright]\ntypeCheckingMode = 'strict'\n")],
        &[("strict", "basic", Fail), ("'strict'", "'strict'\nreportAny = 'warning'", Fail), ("strict", "all", Pass)],
    );
}

#[test]
fn pytest_and_coverage() {
    edits(
        &[("pytest.ini", "[pytest]\naddopts = -ra --cov-fail-under=90\ntestpaths = tests\n")],
        &[
            ("-ra", "-k 'not rings'", Fail),
            ("-ra", "--ignore tests/slow", Fail),
            ("90", "80", Fail),
            ("= tests", "= tests/slow", Fail),
            ("-ra", "-p no:cacheprovider --ignore=docs --tb short", Pass),
            ("testpaths = tests\n", "", Pass),
        ],
    );
    expect(&repository(&[]).write("tests/conftest.py", "collect_ignore = ['test_cart.py']\n"), Fail);
    expect(&repository(&[]).write("tests/conftest.py", "if OLD:\n    collect_ignore = ['test_cart.py']\n"), Pass);
    edits(&[(".coveragerc", "[run]\nomit = a\n")], &[("= a", "= */till.py", Fail), ("= a", "= tests/*", Pass)]);
    edits(
        &[("codecov.yml", "coverage: {status: {project: {default: {target: 80%}}}}")],
        &[("80", "70", Fail), ("%", "%, informational: true", Fail), ("80", "85", Pass)],
    );
}

#[test]
fn golangci() {
    let first = "linters:\n  disable-all: true\n  enable: [errcheck, gosimple, gofmt, deadcode]\n";
    let second =
        "version: '2'\nlinters: {default: none, enable: [errcheck, staticcheck]}\nformatters: {enable: [gofmt]}\n";
    edits(
        &[(".golangci.yml", first)],
        &[(first, second, Pass), ("  disable-all: true\n  enable: [errcheck,", "  enable: [", Pass)],
    );
    edits(
        &[(".golangci.yml", "linters: {enable: [gosec]}")],
        &[
            ("}", ", disable: [errcheck]}", Fail),
            ("}", ", default: none}", Fail),
            ("}", ", exclusions: {paths: [till]}}", Fail),
            ("}", ", exclusions: {rules: [{path: till/, linters: [gosec]}]}}", Fail),
            ("}", ", exclusions: {rules: [{text: G104, linters: [gosec]}]}}", Flagged),
        ],
    );
}

#[test]
fn cargo() {
    let lints = "[workspace.lints.clippy]\ntodo = 'warn'\n";
    edits(
        &[("Cargo.toml", lints)],
        &[
            ("'warn'", "{ level = 'allow' }", Fail),
            ("todo = 'warn'", "", Fail),
            ("'warn'", "'warn'\n[lints.rust]\ndead_code = 'allow'", Fail),
            ("'warn'", "'warn'\npedantic = 'warn'\ndoc_markdown = 'allow'", Pass),
        ],
    );
    let member = [("a/Cargo.toml", "[lints.clippy]\ntodo = 'warn'\n"), ("Cargo.toml", lints)];
    edits(&member, &[(".clippy]\ntodo = 'warn'", "]\nworkspace = true", Pass)]);
    edits(&[("a/Cargo.toml", "lints.workspace = true\n"), member[1]], &[("lints.workspace = true", "", Fail)]);
    edits(&[("clippy.toml", "msrv = '1'")], &[("msrv = '1'", "too-many-arguments-threshold = 12", Fail)]);
    expect(&repository(&[]).write(".config/nextest.toml", "[profile.default]\ndefault-filter = 'not test(a)'"), Fail);
}

#[test]
fn java() {
    let pom = "<project><properties><floor>0.8</floor></properties><build><plugins>\
        <plugin><artifactId>maven-surefire-plugin</artifactId><configuration><a/></configuration></plugin>\
        <plugin><artifactId>jacoco-maven-plugin</artifactId><minimum>${floor}</minimum><minimum>0.5</minimum></plugin>\
        </plugins></build></project>";
    edits(
        &[("pom.xml", pom)],
        &[
            ("0.8", "0.6", Fail),
            ("<a/>", "<skipTests>true</skipTests>", Fail),
            ("<a/>", "<excludes><exclude>**/CartTest.java</exclude></excludes>", Fail),
            ("</floor>", "</floor><maven.test.skip>true</maven.test.skip>", Fail),
            ("<a/>", "<excludes><exclude>**/*IT.java</exclude></excludes>", Pass),
        ],
    );
    edits(
        &[(
            "pom.xml",
            "<project><build><compilerArgs><arg>-Xep:A <!-- why --> -Xep:B</arg></compilerArgs></build></project>",
        )],
        &[(":B", ":B:OFF", Fail), (":B", ":B -Xep:C:OFF", Flagged), (":B", ":B:ERROR", Pass)],
    );
    edits(
        &[("build.gradle.kts", "tasks.test {\n  useJUnitPlatform()\n}\nlimit { minimum = \"0.8\".toBigDecimal() }\n")],
        &[
            ("0.8", "0.7", Fail),
            ("()\n}", "()\n  ignoreFailures = true\n}", Fail),
            ("()\n}", "()\n  exclude(\"**/CartTest*\")\n}", Fail),
            ("()\n}", " { excludeTags(\"slow\") }\n}", Fail),
            ("()\n}", "()\n  maxHeapSize = \"1g\"\n}", Pass),
        ],
    );
    edits(
        &[(
            "config/checkstyle.xml",
            "<module name='Checker'><module name='TreeWalker'><module name='NeedBraces'/></module></module>",
        )],
        &[
            ("<module name='NeedBraces'/>", "", Fail),
            ("'/>", "'><property name='severity' value='ignore'/></module>", Fail),
            ("'/>", "'/><module name='EmptyBlock'/>", Pass),
        ],
    );
    edits(
        &[("pmd.xml", "<ruleset><rule ref='java/design.xml'></rule><rule ref='java/security.xml'/></ruleset>")],
        &[("></rule>", "><exclude name='GodClass'/></rule>", Fail), ("<rule ref='java/security.xml'/>", "", Fail)],
    );
}
