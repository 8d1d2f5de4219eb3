//! Generates source files in each language, each with a literal to swap and a name to rename.

use proptest::prelude::*;
use proptest::sample::subsequence;

/// What the programs rely on, and the convention that their rows cite.
pub const SHARED: &[(&str, &str)] = &[
    ("STYLE.md", "# Style\n\nUse what is shared.\n"),
    (
        "web/tokens.css",
        ":root {\n  --color-alert: #b3263e;\n  --color-calm: #2f7d32;\n}\n",
    ),
    ("web/_tokens.scss", "$alert: #b3263e;\n$calm: #2f7d32;\n"),
    ("web/time.ts", "export const DAY = 86400;\n"),
    ("clock.py", "DAY = 86400\n"),
    ("go.mod", "module example.com/shop\n\ngo 1.22\n"),
];

/// The parts that a file is put together from. The first holds both the literal and the name.
pub struct Language {
    pub path: &'static str,
    swap: [&'static str; 2],
    rename: [&'static str; 2],
    top: &'static str,
    parts: &'static [&'static str],
    bottom: &'static str,
}

const DAY: [&str; 2] = ["86400", "DAY"];
const TALLY: [&str; 2] = ["tally", "reckon"];

pub const LANGUAGES: &[Language] = &[
    Language {
        path: "web/card.css",
        swap: ["#b3263e", "var(--color-alert)"],
        rename: ["--inset", "--gutter"],
        top: ".card {\n  --inset: 4px;\n  display: grid;\n}\n",
        parts: &[
            ".card h2 {\n  color: #b3263e;\n  padding: var(--inset) 0;\n}\n",
            ".card > a:hover, .card b { border: 1px solid #b3263e; top: -2px; }\n",
            "/* Narrow screens: café menus. */\n@media (max-width: 40rem) {\n  .card p {\n    margin: calc(var(--inset) * 2);\n  }\n}\n",
            ".card::after {\n  content: \"é\";\n  opacity: 0.5 !important;\n}\n",
            ".card[data-open] {\n  box-shadow: 0 0 2px #b3263e, 0 1px 0 black;\n}\n",
        ],
        bottom: "",
    },
    Language {
        path: "web/note.scss",
        swap: ["#b3263e", "$alert"],
        rename: ["$inset", "$gutter"],
        top: "@use './tokens' as *;\n\n$inset: 4px;\n",
        parts: &[
            ".note {\n  color: #b3263e;\n  padding: $inset 0;\n  fill: $calm;\n}\n",
            ".tip {\n  // Only while it is open.\n  &:hover {\n    border: 1px solid #b3263e;\n  }\n  top: 0;\n}\n",
            "@mixin raised($by) {\n  margin: $by * 2 $inset;\n}\n",
            "@each $side in left, right {\n  .pin {\n    float: $side;\n  }\n}\n",
        ],
        bottom: "",
    },
    Language {
        path: "web/Badge.tsx",
        swap: ["#b3263e", "var(--color-alert)"],
        rename: TALLY,
        top: "function tally(items: number[], extra: number) {\n  return items.length + extra;\n}\n",
        parts: &[
            "export function Badge({ items }: { items: number[] }) {\n  const size = tally(items, 1);\n  return <b style={{ color: '#b3263e', top: 0 }}>{size}</b>;\n}\n",
            "export const Dot = (props: { on: boolean }) => <i title=\"é\" hidden={!props.on} />;\n",
            "// The edge of a warning.\nexport const edge = { border: '1px solid #b3263e', width: 2 };\n",
            "export function Rows({ rows }: { rows: number[][] }) {\n  return (\n    <ul>\n      {rows.map((row) => <li>Total {tally(row, 0)}</li>)}\n    </ul>\n  );\n}\n",
        ],
        bottom: "",
    },
    Language {
        path: "web/Panel.vue",
        swap: ["#b3263e", "var(--color-alert)"],
        rename: TALLY,
        top: "<script setup>\nconst tally = (items, extra) => items.length + extra;\n",
        parts: &[
            "const look = { color: '#b3263e', order: tally([1], 2) };\n",
            "function grow(items) {\n  if (items.length > 3) return 0;\n  return tally(items, 1);\n}\n",
            "let open = false; // Until a click.\n",
        ],
        bottom: "</script>\n\n<template>\n  <p :style=\"look\" class=\"panel\">Total {{ look.order }}</p>\n</template>\n\n<style>\n.panel {\n  border: 1px solid #b3263e;\n}\n</style>\n",
    },
    Language {
        path: "web/lease.ts",
        swap: DAY,
        rename: TALLY,
        top: "import { DAY } from './time';\n\nconst tally = (items: number[], extra: number) => items.length * DAY + extra;\n",
        parts: &[
            "export function expiry(start: number): number {\n  return tally([start], 86400) - 1;\n}\n",
            "export class Lease {\n  private left = 86400;\n\n  async renew(days: number) {\n    // Never backwards.\n    if (days > 0 && this.left < 9) {\n      this.left += await tally([days], 2);\n    }\n  }\n}\n",
            "export const label = (name?: string) => `für ${name ?? 'all'}`;\n",
            "export function sum(rows: number[]) {\n  let total = 0;\n  for (const row of rows) total += row % 86400;\n  return total;\n}\n",
        ],
        bottom: "",
    },
    Language {
        path: "shop/lease.py",
        swap: DAY,
        rename: TALLY,
        top: "from clock import DAY\n\n\ndef tally(items, extra):\n    return len(items) * DAY + extra\n",
        parts: &[
            "def expiry(start):\n    return tally([start], 86400) - 1\n",
            "class Lease:\n    \"\"\"A loan, für now.\"\"\"\n\n    def renew(self, days=3):\n        # Never backwards.\n        if days > 0 and not self.ended:\n            self.left = 86400\n            self.count += 1\n        return self\n",
            "def spread(rows):\n    pairs = [(row, 1) for row in rows if row]\n    return {'all': tally(pairs, 0), 'one': (rows,)}\n",
            "def wait(job):\n    try:\n        job.join(timeout=86400)\n    except OSError:\n        return None\n",
        ],
        bottom: "",
    },
    Language {
        path: "lease/lease.go",
        swap: DAY,
        rename: TALLY,
        top: "package lease\n\nconst DAY = 24 * 60 * 60\n\nfunc tally(items []int, extra int) int {\n\treturn len(items)*DAY + extra\n}\n",
        parts: &[
            "func Expiry(start int) int {\n\treturn tally([]int{start}, 86400) - 1\n}\n",
            "type Lease struct {\n\tleft int\n\tname string\n}\n\n// Renew never goes backwards.\nfunc (l *Lease) Renew(days int) {\n\tif days > 0 && l.name != \"é\" {\n\t\tl.left = 86400\n\t}\n}\n",
            "func Sum(rows [][]int) (total int) {\n\tfor _, row := range rows {\n\t\ttotal += tally(row, 0)\n\t}\n\treturn\n}\n",
        ],
        bottom: "",
    },
    Language {
        path: "src/lib.rs",
        swap: DAY,
        rename: TALLY,
        top: "const DAY: usize = 24 * 60 * 60;\n\nfn tally(items: &[usize], extra: usize) -> usize {\n    items.len() * DAY + extra\n}\n",
        parts: &[
            "pub fn expiry(start: usize) -> usize {\n    tally(&[start], 86400) - 1\n}\n",
            "#[derive(Clone)]\npub struct Lease(usize);\n\nimpl Lease {\n    /// Never backwards.\n    pub fn renew(&mut self, days: Option<usize>) {\n        if let Some(days) = days {\n            self.0 = days * 86400;\n        }\n    }\n}\n",
            "pub fn show(rows: &[usize]) -> String {\n    let one = (rows.len(),);\n    format!(\"für {}\", tally(rows, one.0))\n}\n",
            "pub fn grade(left: usize) -> bool {\n    match left {\n        0 | 1 => false,\n        _ => left > 86400,\n    }\n}\n",
        ],
        bottom: "",
    },
    Language {
        path: "src/main/java/shop/Lease.java",
        swap: DAY,
        rename: TALLY,
        top: "package shop;\n\npublic class Lease {\n  static final int DAY = 24 * 60 * 60;\n\n  private int tally(int[] items, int extra) {\n    return items.length * DAY + extra;\n  }\n",
        parts: &[
            "  public int expiry(int[] starts) {\n    return tally(starts, 86400) - 1;\n  }\n",
            "  // Never backwards.\n  int renew(int days) {\n    if (days > 0 && days != 7) {\n      return days * 86400;\n    }\n    throw new IllegalStateException(\"é\");\n  }\n",
            "  @Override\n  public int hashCode() {\n    int total = 0;\n    for (int i = 0; i < 3; i++) total += tally(null, i);\n    return total;\n  }\n",
        ],
        bottom: "}\n",
    },
];

/// A file, and a sweep of it that is correct.
#[derive(Clone, Debug)]
pub struct Program {
    pub path: &'static str,
    pub text: String,
    pub is_rename: bool,
    pub from: &'static str,
    pub to: &'static str,
}

impl Language {
    pub fn programs(&'static self) -> impl Strategy<Value = Program> {
        let others = &self.parts[1..];
        let parts = subsequence(others, 0..=others.len())
            .prop_map(|others| [&self.parts[..1], &others].concat());
        (parts.prop_shuffle(), any::<bool>()).prop_map(|(parts, is_rename)| {
            let [from, to] = if is_rename { self.rename } else { self.swap };
            let text = format!("{}\n{}{}", self.top, parts.join("\n"), self.bottom);
            Program {
                path: self.path,
                text,
                is_rename,
                from,
                to,
            }
        })
    }
}

impl Program {
    pub fn swept(&self) -> String {
        self.text.replace(self.from, self.to)
    }

    /// The ledger row that describes the sweep.
    pub fn row(&self, id: &str) -> String {
        let Self { path, from, to, .. } = self;
        let hits = (1..)
            .zip(self.text.lines())
            .filter(|(_, line)| line.contains(from));
        let evidence: Vec<_> = hits.map(|(number, _)| format!("{path}:{number}")).collect();
        let rename = if self.is_rename {
            format!("  rename: {from}->{to}\n")
        } else {
            String::new()
        };
        format!(
            "- id: {id}\n  oracle: STYLE.md \"Use what is shared.\"\n  evidence: [{}]\n  detector_re: '{}'\n{rename}",
            evidence.join(", "),
            regex::escape(from)
        )
    }
}
