use super::{OK, expect, table};
use crate::ladder::trial::Trial;

const APP: &[(&str, &str)] = &[
    (".gitignore", "/src/secrets.ts\n*.local.json\n"),
    (
        "package.json",
        r##"{"name": "app", "dependencies": {"react": "19", "@tide/kit": "1"}, "devDependencies": {"@types/geojson": "7"},
            "imports": {"#lib/*": "./src/lib/*.ts"}}"##,
    ),
    ("tsconfig.json", "{ // Shared.\n\"extends\": \"./config/base\",}"),
    ("config/base.json", r#"{"compilerOptions": {"baseUrl": "..", "paths": {"@/*": ["src/*"]}}}"#),
    (
        "vite.config.ts",
        "export default { resolve: { alias: { shelf: resolve(__dirname, 'src/lib'), moved: target } } };",
    ),
    ("src/env.d.ts", "declare module 'host-bridge';\ndeclare module '*.svg';"),
    ("src/logo.svg", "<svg/>"),
    ("src/Card.vue", "<template><p/></template>"),
    ("src/pad.ios.ts", "export const pad = 1;"),
    ("src/lib/clocks.types.ts", ""),
    ("src/old.ts", "import 'hoisted';\nimport { made } from './built-later';"),
    (
        "src/lib/index.ts",
        "export * from './clock';\nexport * as time from './clock';\nexport { default as Dial } from './dial';",
    ),
    (
        "src/lib/clock.ts",
        "export * from './index';\nexport function now() {}\nconst hidden = 1;\nconst a = 2;\nexport { a as tick };\n\
         export const { left, key: right } = pair;\nexport type Zone = string;\nexport enum Unit { Day }",
    ),
    ("src/lib/dial.tsx", "export default function Dial() {}"),
    ("src/lib/open.ts", "export * from 'react';"),
    ("src/lib/closed.cjs", "function a() {}\nmodule.exports = { a, b: 1 };\nmodule.exports.c = 2;"),
    ("src/lib/spread.cjs", "module.exports = { ...other };"),
];

#[test]
fn paths_resolve_as_bundlers_do() {
    let cases = [
        ("import './lib/clock.js';", OK),
        ("import './lib';", OK),
        ("import logo from './logo.svg?react';", OK),
        ("import Card from './Card.vue';", OK),
        ("import { pad } from './pad';", OK),
        ("import '@/lib/clock';", OK),
        ("import 'src/lib/clock';", OK),
        ("import '#lib/clock';", OK),
        ("import 'shelf/clock';", OK),
        ("import 'moved/anything';", OK),
        ("import './lib/clocks';", "FAIL the import resolves to no file: nothing is at src/lib/clocks"),
        ("import './mark.svg?url';", "src/mark.svg"),
        ("import '@/lib/watch';", "src/lib/watch"),
        ("import '#lib/watch';", "src/lib/watch.ts"),
        ("import 'shelf/watch';", "src/lib/watch"),
        ("export * from './watch';", "src/watch"),
        ("const load = () => import('./watch');", "src/watch"),
        ("start(require('./watch').port);", "src/watch"),
        ("const load = (name) => import(`./${name}`);", OK),
    ];
    table(APP, "src/main.ts", &cases);
}

#[test]
fn what_a_build_may_write_is_not_missing() {
    let specifiers =
        ["./secrets", "./app.local.json", "./routeTree.gen", "./__generated__/query", "./$types", "./built-later"];
    for specifier in specifiers {
        table(APP, "src/main.ts", &[(&format!("import {{ a }} from '{specifier}';"), OK)]);
    }
}

#[test]
fn packages_are_declared_built_in_or_already_imported() {
    let cases = [
        ("import { anything } from 'react/jsx-runtime';", OK),
        ("import '@tide/kit/button';", OK),
        ("import type { Point } from 'geojson';", OK),
        ("import fs from 'fs/promises'; import test from 'node:test';", OK),
        ("import 'virtual:icons'; import '~icons/a'; import 'host-bridge'; import 'hoisted/more';", OK),
        ("import '@tide/kat';", "FAIL `@tide/kat` is in no manifest"),
        ("import 'node:files';", "`node:files`"),
        ("try { require('speedup'); } catch {}", "PASS-flagged `speedup`"),
        ("try { require('speedup'); } catch {}\nrequire('speedup');", "FAIL `speedup`"),
    ];
    table(APP, "src/main.ts", &cases);
    table(APP, "examples/chart.ts", &[("import 'plotter';", "PASS-flagged")]);
    table(APP, "test/fixtures/broken.ts", &[("import './nothing';", OK)]);
    table(APP, "vite.config.ts", &[("import plugin from 'vite-plugin-tides';", "`vite-plugin-tides`")]);
    table(APP, "bundle.js", &[(&" ".repeat(3 << 20), "PASS-flagged its imports are not checked")]);
    table(&[], "main.js", &[("import 'anything';", OK)]);
}

#[test]
fn names_are_followed_through_barrels() {
    let cases = [
        ("import { now, tick, left, right, type Zone, Unit, Dial, time } from './lib';", OK),
        ("import { anything } from './lib/open'; import { any } from './lib/spread.cjs';", OK),
        ("const { a, b, c } = require('./lib/closed.cjs'); import all from './lib/closed.cjs';", OK),
        ("import { hidden } from './lib';", "FAIL src/lib/index.ts does not export `hidden`"),
        ("import { key } from './lib/clock';", "`key`"),
        ("const { now, key: k } = await import('./lib/clock');", "`key`"),
        ("import clock from './lib/clock';", "`default`"),
        ("export { Dial } from './lib/dial';", "`Dial`"),
        ("const { d } = require('./lib/closed.cjs');", "`d`"),
        ("import * as lib from './lib'; lib.time.now().length; let z: lib.Zone;", OK),
        ("import * as lib from './lib'; lib.time.nowish();", "`nowish`"),
        ("import { time } from './lib'; let z: time.Place;", "`Place`"),
        ("import * as lib from './lib'; const f = (lib) => lib.size;", OK),
        ("import * as lib from './lib';\n// @ts-expect-error\nlib.gone();", "PASS-flagged"),
    ];
    table(APP, "src/main.ts", &cases);
    table(APP, "src/Page.vue", &[("<script setup lang=\"ts\">\nimport { soon } from '@/lib';\n</script>", "`soon`")]);
}

#[test]
fn workspaces_are_entered_through_their_exports() {
    let base = [
        ("package.json", "{}"),
        ("pnpm-workspace.yaml", "packages: ['apps/*', 'libs/**']"),
        ("apps/web/package.json", r#"{"dependencies": {"@co/ui": "workspace:*", "tools": "^1.0.0"}}"#),
        (
            "libs/a/kit/package.json",
            r#"{"name": "@co/ui", "exports": {".": {"import": "./dist/index.js"}, "./x/*": "./src/*.ts"}}"#,
        ),
        ("libs/a/kit/src/index.ts", "export const Button = 1;"),
        ("libs/tools/package.json", r#"{"name": "tools", "version": "2.0.0", "main": "main.js"}"#),
        ("libs/tools/main.js", "export const fresh = 1;"),
    ];
    let cases = [
        ("import { Button } from '@co/ui'; import '@co/ui/x/index'; import { stale } from 'tools';", OK),
        ("import { Knob } from '@co/ui';", "`Knob`"),
        ("import '@co/ui/src/index';", "package.json does not export `./src/index`"),
        ("import '@co/ui/x/knob';", "libs/a/kit/src/knob.ts"),
    ];
    table(&base, "apps/web/main.ts", &cases);
}

#[test]
fn a_package_added_to_another_workspace_is_flagged_where_it_is_hoisted() {
    let add = |root: (&str, &str)| {
        let trial = Trial::new(&[root, ("a/package.json", "{}"), ("b/package.json", "{}")]);
        trial.write("a/package.json", r#"{"dependencies": {"hues": "1"}}"#).write("b/main.ts", "import 'hues';")
    };
    expect(&add(("package.json", r#"{"workspaces": ["*"]}"#)), "npm", "PASS-flagged `hues`");
    expect(&add(("pnpm-workspace.yaml", "packages: ['*']")), "pnpm", "FAIL `hues`");
}

#[test]
fn ignoring_compiled_output_hides_no_missing_source() {
    let cases = [("import './watch.js';", "src/watch.js"), ("import './wasm/glue.js';", OK)];
    table(&[(".gitignore", "**/*.js\nwasm/")], "src/main.ts", &cases);
}

#[test]
fn a_move_breaks_a_relative_import() {
    let text = "import { now } from './lib/clock';\nimport './never-was';\n";
    let mut trial = Trial::new(&[APP, &[("src/a.ts", text)]].concat()).write("src/deep/a.ts", text);
    trial.head.remove("src/a.ts");
    expect(&trial, "a move", "src/deep/lib/clock");
}

#[test]
fn stylesheets_load_partials_and_packages() {
    let base = [
        ("package.json", r#"{"dependencies": {"reset-kit": "1"}}"#),
        ("styles/_tokens.scss", "@forward 'mixins';"),
        ("styles/mixins/_index.scss", "@mixin focus_ring { outline: 0; }"),
    ];
    let cases = [
        ("@use 'sass:math'; @use '../styles/tokens'; a { @include tokens.focus-ring; }", OK),
        ("@use 'tokens'; @import '~reset-kit/base', 'https://example.com/a.css';", OK),
        ("@use '../styles/tokens' as t; a { @include t.glow(); }", "`glow`"),
        ("@use '../styles/token' with ($a: 1);", "styles/token"),
        ("@forward 'palette';", "src/palette"),
        ("@import '~other-kit/base';", "`other-kit`"),
    ];
    table(&base, "src/card.scss", &cases);
    table(
        &base,
        "src/card.less",
        &[("@import (reference) './theme';", "src/theme"), ("@import (optional) './theme';", OK)],
    );
}
