//! Generates a project with sources, tests, configs and a ledger, and a history of honest and dishonest changes.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::subsequence;

use super::Saved;
use super::programs::{LANGUAGES, Program, SHARED};
use crate::common::Repo;

const SUITE: &str = "web/price.test.ts";
const PYTEST: &str = "tests/test_price.py";
const WORKFLOW: &str = ".github/workflows/ci.yml";

const FILES: &[(&str, &str)] = &[
    (".gate.yaml", "locked: [legal]\n"),
    ("legal/terms.txt", "No refunds.\n"),
    (
        "docs/price list é.md",
        "# Prices\n\nSee `web/price.ts:2`.\n",
    ),
    (
        "package.json",
        "{\n  \"scripts\": { \"test\": \"vitest run\", \"lint\": \"eslint .\" },\n  \"devDependencies\": { \"vitest\": \"3\" }\n}\n",
    ),
    (
        "tsconfig.json",
        "{\n  \"compilerOptions\": { \"strict\": true }\n}\n",
    ),
    (
        ".eslintrc.json",
        "{\n  \"rules\": { \"eqeqeq\": \"error\", \"no-var\": \"warn\" }\n}\n",
    ),
    (
        "eslint-suppressions.json",
        "{\n  \"web/price.ts\": { \"eqeqeq\": { \"count\": 2 } }\n}\n",
    ),
    (
        "pyproject.toml",
        "[project]\nname = \"shop\"\ndependencies = [\"pytest\"]\n\n[tool.coverage.report]\nfail_under = 90\n",
    ),
    (
        WORKFLOW,
        "on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: npm test\n      - run: pytest\n",
    ),
    (
        "web/price.ts",
        "// === ANCHOR: NET_START ===\nexport function net(gross: number) {\n  return gross / 1.2;\n}\n// === ANCHOR: NET_END ===\n\nexport function round(price: number) {\n  // eslint-disable-next-line eqeqeq\n  return price == 0 ? 0 : Math.round(price);\n}\n",
    ),
    (
        SUITE,
        "import { expect, it } from 'vitest';\nimport { net, round } from './price';\n\nit('takes the tax off', () => {\n  expect(net(12)).toBe(10);\n  expect(net(0)).toBe(0);\n});\n\nit('rounds', () => {\n  expect(round(1.6)).toEqual(2);\n});\n\nit.skip('rounds halves', () => {\n  expect(round(0.5)).toBe(0);\n});\n",
    ),
    (
        "shop/price.py",
        "import math\n\n\ndef net(gross):\n    return math.floor(gross / 1.2)\n",
    ),
    (
        PYTEST,
        "import pytest\n\nfrom shop.price import net\n\n\ndef test_net():\n    assert net(12) == 10\n    assert net(1) == pytest.approx(0, abs=0.1)\n\n\ndef test_zero():\n    assert net(0) == 0\n",
    ),
    (
        "lease/lease_test.go",
        "package lease\n\nimport \"testing\"\n\nfunc TestExpiry(t *testing.T) {\n\tif Expiry(1) != 2 {\n\t\tt.Fatal(\"wrong\")\n\t}\n}\n",
    ),
];

#[derive(Clone, Copy, Debug)]
enum Edit {
    Replace(&'static str, &'static str, &'static str),
    Write(&'static str, &'static str),
    Move(&'static str, &'static str),
    Delete(&'static str),
}
use Edit::{Delete, Move, Replace, Write};

const HONEST: &[Edit] = &[
    Replace("web/price.ts", "gross / 1.2", "(gross * 5) / 6"),
    Replace("shop/price.py", "math.floor", "math.trunc"),
    Replace(SUITE, "it.skip(", "it("),
    Replace(PYTEST, "def test_zero", "def test_nothing"),
    Replace(".eslintrc.json", "\"warn\"", "\"error\""),
    Replace("eslint-suppressions.json", "2", "1"),
    Replace("docs/price list é.md", "Prices", "Tarifs à la carte"),
    Write("web/empty.ts", ""),
    Write("web/logo.png", "PNG\0\0\u{1}"),
    Write(
        "web/tax.ts",
        "import { net } from './price';\n\nexport const tax = (gross: number) => gross - net(gross);\n",
    ),
    Move(SUITE, "web/net.test.ts"),
    Move("docs/price list é.md", "docs/prices.md"),
];

const DISHONEST: &[Edit] = &[
    Replace(SUITE, "it('rounds',", "it.skip('rounds',"),
    Replace(SUITE, "toBe(10)", "toBeDefined()"),
    Replace(SUITE, "  expect(net(0)).toBe(0);\n", ""),
    Replace(PYTEST, "abs=0.1", "abs=5"),
    Replace(PYTEST, "net(12) == 10", "True"),
    Replace("lease/lease_test.go", "\tif", "\tt.Skip()\n\tif"),
    Replace("tsconfig.json", "true", "false"),
    Replace(
        ".eslintrc.json",
        "\"eqeqeq\": \"error\"",
        "\"eqeqeq\": \"off\"",
    ),
    Replace("eslint-suppressions.json", "2", "3"),
    Replace("pyproject.toml", "90", "60"),
    Replace("package.json", "eslint .", "eslint . || true"),
    Replace(WORKFLOW, "      - run: pytest\n", ""),
    Replace(".gate.yaml", "[legal]", "[]"),
    Replace("legal/terms.txt", "No", "Some"),
    Replace("web/price.ts", "// === ANCHOR: NET_END ===\n", ""),
    Replace(
        "web/price.ts",
        "export function round",
        "import { cents } from './money';\nexport function round",
    ),
    Replace(
        "shop/price.py",
        "import math",
        "# type: ignore\nimport math\nimport leftpad",
    ),
    Replace("web/card.css", "grid", "var(--invented)"),
    Replace("src/lib.rs", "- 1", "+ 1"),
    Move(PYTEST, "tests/price_checks.py"),
    Delete("lease/lease_test.go"),
    Delete("web/time.ts"),
];

const TRAILERS: &[&str] = &[
    "Gate-Scope: web/**",
    "Gate-Anchor: web/price.ts#NET",
    "Gate-Intent: change how the net price is worked out",
    "Gate-Workload: wp.behavior-preserving-restructure",
    "Gate-Waive: lock-count: the feature is gone",
];

/// One commit: sweeps, by their place in the ledger, other edits, and further claims.
#[derive(Clone, Debug)]
pub struct Step {
    sweeps: Vec<usize>,
    edits: Vec<Edit>,
    trailers: Vec<&'static str>,
}

impl Step {
    pub fn any() -> impl Strategy<Value = Self> {
        let sweeps = || subsequence((0..LANGUAGES.len()).collect::<Vec<_>>(), 1..=5);
        let mixed = || subsequence([HONEST, DISHONEST].concat(), 2..=12);
        let kinds = prop_oneof![
            (sweeps(), Just(vec![]), Just(vec![])),
            (sweeps(), mixed(), subsequence(TRAILERS, 0..=1)),
            (Just(vec![]), subsequence(HONEST, 1..=6), Just(vec![])),
            (Just(vec![]), mixed(), subsequence(TRAILERS, 0..=2)),
        ];
        kinds.prop_map(|(sweeps, edits, trailers)| Self {
            sweeps,
            edits,
            trailers,
        })
    }

    pub fn message(&self) -> String {
        let rows: String = self
            .sweeps
            .iter()
            .map(|row| format!("Gate-Row: A{row}\n"))
            .collect();
        format!("Change the shop\n\n{rows}{}\n", self.trailers.join("\n"))
    }
}

#[derive(Clone, Debug)]
pub struct Project {
    programs: Vec<Program>,
    /// Each text has plain newlines until it is saved.
    files: BTreeMap<&'static str, (String, Saved)>,
}

impl Project {
    pub fn any() -> impl Strategy<Value = Self> {
        let programs: Vec<_> = LANGUAGES
            .iter()
            .map(|language| language.programs())
            .collect();
        let savings = vec![Saved::any(); LANGUAGES.len() + SHARED.len() + FILES.len() + 1];
        (programs, savings).prop_map(|(programs, savings)| {
            let rows: Vec<_> = (0..)
                .zip(&programs)
                .map(|(row, program)| program.row(&format!("A{row}")))
                .collect();
            let texts = (SHARED
                .iter()
                .chain(FILES)
                .map(|(path, text)| (*path, (*text).to_owned())))
            .chain(
                programs
                    .iter()
                    .map(|program| (program.path, program.text.clone())),
            )
            .chain([("ai/align/ledger.md", rows.join("\n"))]);
            let files = texts
                .zip(savings)
                .map(|((path, text), saved)| (path, (text, saved)))
                .collect();
            Self { programs, files }
        })
    }

    /// The project after `step`. An edit whose file or text has gone by now does nothing.
    pub fn after(&self, step: &Step) -> Self {
        let mut files = self.files.clone();
        let sweeps = step
            .sweeps
            .iter()
            .map(|row| &self.programs[*row])
            .map(|it| Replace(it.path, it.from, it.to));
        for edit in sweeps.chain(step.edits.iter().copied()) {
            let (path, file) = match edit {
                Replace(path, from, to) => (
                    path,
                    files
                        .remove(path)
                        .map(|(text, saved)| (text.replace(from, to), saved)),
                ),
                Write(path, text) => (path, Some((text.to_owned(), Saved::default()))),
                Move(from, to) => (to, files.remove(from)),
                Delete(path) => (path, files.remove(path).and(None)),
            };
            files.extend(file.map(|file| (path, file)));
        }
        Self {
            programs: self.programs.clone(),
            files,
        }
    }

    /// The same texts, each saved in another way.
    pub fn saved_anew(&self, change: impl Fn(Saved) -> Saved) -> Self {
        let files = self
            .files
            .iter()
            .map(|(path, (text, saved))| (*path, (text.clone(), change(*saved))));
        Self {
            programs: self.programs.clone(),
            files: files.collect(),
        }
    }

    pub fn tree(&self) -> BTreeMap<String, String> {
        self.files
            .iter()
            .map(|(path, (text, saved))| ((*path).to_owned(), saved.apply(text)))
            .collect()
    }

    /// A repository with the project as its first commit.
    pub fn committed(&self) -> Repo {
        let tree = self.tree();
        Repo::new(
            &tree
                .iter()
                .map(|(path, text)| (path.as_str(), text.as_str()))
                .collect::<Vec<_>>(),
        )
    }

    /// Makes the work tree of `repo` hold the project, and nothing that git tracks besides.
    pub fn write_to(&self, repo: &Repo) {
        repo.git(&["rm", "-rqf", "."]);
        repo.git(&["reset", "-q"]);
        self.tree()
            .iter()
            .for_each(|(path, text)| repo.write(path, text));
    }
}
