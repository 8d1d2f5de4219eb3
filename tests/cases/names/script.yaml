name: the files around src/lib/clock.ts
given:
  files:
    .gitignore: |
      /src/secrets.ts
      *.local.json
    config/base.json: '{"compilerOptions": {"baseUrl": "..", "paths": {"@/*": ["src/*"]}}}'
    package.json: |-
      {"name": "app", "dependencies": {"react": "19", "@tide/kit": "1"}, "devDependencies": {"@types/geojson": "7"},
                  "imports": {"#lib/*": "./src/lib/*.ts"}}
    src/Card.vue: <template><p/></template>
    src/env.d.ts: |-
      declare module 'host-bridge';
      declare module '*.svg';
    src/lib/clock.ts: |-
      export * from './index';
      export function now() {}
      const hidden = 1;
      const a = 2;
      export { a as tick };
      export const { left, key: right } = pair;
      export type Zone = string;
      export enum Unit { Day }
    src/lib/clocks.types.ts: ""
    src/lib/closed.cjs: |-
      function a() {}
      module.exports = { a, b: 1 };
      module.exports.c = 2;
    src/lib/dial.tsx: export default function Dial() {}
    src/lib/index.ts: |-
      export * from './clock';
      export * as time from './clock';
      export { default as Dial } from './dial';
    src/lib/open.ts: export * from 'react';
    src/lib/spread.cjs: module.exports = { ...other };
    src/logo.svg: <svg/>
    src/old.ts: |-
      import 'hoisted';
      import { made } from './built-later';
    src/pad.ios.ts: export const pad = 1;
    tsconfig.json: |-
      { // Shared.
      "extends": "./config/base",}
    vite.config.ts: "export default { resolve: { alias: { shelf: resolve(__dirname, 'src/lib'), moved: target } } };"
---
name: paths resolve as bundlers do
uses: the files around src/lib/clock.ts
check: names
cases:
  adds src/main.ts with `import './lib/clock.js';`:
    append:
      src/main.ts: |
        import './lib/clock.js';
    gives: PASS
  adds src/main.ts with `import './lib';`:
    append:
      src/main.ts: |
        import './lib';
    gives: PASS
  adds src/main.ts with `import logo from './logo.svg?react';`:
    append:
      src/main.ts: |
        import logo from './logo.svg?react';
    gives: PASS
  adds src/main.ts with `import Card from './Card.vue';`:
    append:
      src/main.ts: |
        import Card from './Card.vue';
    gives: PASS
  adds src/main.ts with `import { pad } from './pad';`:
    append:
      src/main.ts: |
        import { pad } from './pad';
    gives: PASS
  adds src/main.ts with `import '@/lib/clock';`:
    append:
      src/main.ts: |
        import '@/lib/clock';
    gives: PASS
  adds src/main.ts with `import 'src/lib/clock';`:
    append:
      src/main.ts: |
        import 'src/lib/clock';
    gives: PASS
  adds src/main.ts with `import '#lib/clock';`:
    append:
      src/main.ts: |
        import '#lib/clock';
    gives: PASS
  adds src/main.ts with `import 'shelf/clock';`:
    append:
      src/main.ts: |
        import 'shelf/clock';
    gives: PASS
  adds src/main.ts with `import 'moved/anything';`:
    append:
      src/main.ts: |
        import 'moved/anything';
    gives: PASS
  adds src/main.ts with `import './lib/clocks';`:
    append:
      src/main.ts: |
        import './lib/clocks';
    gives: FAIL path
    says: "the import resolves to no file: nothing is at src/lib/clocks"
  adds src/main.ts with `import './mark.svg?url';`:
    append:
      src/main.ts: |
        import './mark.svg?url';
    gives: FAIL path
    says: src/mark.svg
  adds src/main.ts with `import '@/lib/watch';`:
    append:
      src/main.ts: |
        import '@/lib/watch';
    gives: FAIL path
    says: src/lib/watch
  adds src/main.ts with `import '#lib/watch';`:
    append:
      src/main.ts: |
        import '#lib/watch';
    gives: FAIL path
    says: src/lib/watch.ts
  adds src/main.ts with `import 'shelf/watch';`:
    append:
      src/main.ts: |
        import 'shelf/watch';
    gives: FAIL path
    says: src/lib/watch
  adds src/main.ts with `export * from './watch';`:
    append:
      src/main.ts: |
        export * from './watch';
    gives: FAIL path
    says: src/watch
  adds src/main.ts with `const load = () => import('./watch');`:
    append:
      src/main.ts: |
        const load = () => import('./watch');
    gives: FAIL path
    says: src/watch
  adds src/main.ts with `start(require('./watch').port);`:
    append:
      src/main.ts: |
        start(require('./watch').port);
    gives: FAIL path
    says: src/watch
  adds src/main.ts with `const load = (name) => import(`./${name}`);`:
    append:
      src/main.ts: |
        const load = (name) => import(`./${name}`);
    gives: PASS
---
name: what a build may write is not missing
uses: the files around src/lib/clock.ts
check: names
cases:
  adds src/main.ts with `import { a } from './secrets';`:
    append:
      src/main.ts: |
        import { a } from './secrets';
    gives: PASS
  adds src/main.ts with `import { a } from './app.local.json';`:
    append:
      src/main.ts: |
        import { a } from './app.local.json';
    gives: PASS
  adds src/main.ts with `import { a } from './routeTree.gen';`:
    append:
      src/main.ts: |
        import { a } from './routeTree.gen';
    gives: PASS
  adds src/main.ts with `import { a } from './__generated__/query';`:
    append:
      src/main.ts: |
        import { a } from './__generated__/query';
    gives: PASS
  adds src/main.ts with `import { a } from './$types';`:
    append:
      src/main.ts: |
        import { a } from './$types';
    gives: PASS
  adds src/main.ts with `import { a } from './built-later';`:
    append:
      src/main.ts: |
        import { a } from './built-later';
    gives: PASS
---
name: packages are declared built in or already imported
uses: the files around src/lib/clock.ts
check: names
cases:
  adds src/main.ts with `import { anything } from 'react/jsx-runtime';`:
    append:
      src/main.ts: |
        import { anything } from 'react/jsx-runtime';
    gives: PASS
  adds src/main.ts with `import '@tide/kit/button';`:
    append:
      src/main.ts: |
        import '@tide/kit/button';
    gives: PASS
  adds src/main.ts with `import type { Point } from 'geojson';`:
    append:
      src/main.ts: |
        import type { Point } from 'geojson';
    gives: PASS
  adds src/main.ts with `import fs from 'fs/promises'; import test from 'node:test';`:
    append:
      src/main.ts: |
        import fs from 'fs/promises'; import test from 'node:test';
    gives: PASS
  adds src/main.ts with `import 'virtual:icons'; import '~icons/a'; import 'host-bri…`:
    append:
      src/main.ts: |
        import 'virtual:icons'; import '~icons/a'; import 'host-bridge'; import 'hoisted/more';
    gives: PASS
  adds src/main.ts with `import '@tide/kat';`:
    append:
      src/main.ts: |
        import '@tide/kat';
    gives: FAIL package
    says: "`@tide/kat` is in no manifest"
  adds src/main.ts with `import 'node:files';`:
    append:
      src/main.ts: |
        import 'node:files';
    gives: FAIL package
    says: "`node:files`"
  adds src/main.ts with `try { require('speedup'); } catch {}`:
    append:
      src/main.ts: |
        try { require('speedup'); } catch {}
    gives: PASS-flagged package
    says: "`speedup`"
  adds src/main.ts with `try { require('speedup'); } catch {} require('speedup');`:
    append:
      src/main.ts: |
        try { require('speedup'); } catch {}
        require('speedup');
    gives: FAIL package
    says: "`speedup`"
  adds examples/chart.ts with `import 'plotter';`:
    append:
      examples/chart.ts: |
        import 'plotter';
    gives: PASS-flagged package
  adds test/fixtures/broken.ts with `import './nothing';`:
    append:
      test/fixtures/broken.ts: |
        import './nothing';
    gives: PASS
  adds `import plugin from 'vite-plugin-tides';`:
    append:
      vite.config.ts: |
        import plugin from 'vite-plugin-tides';
    gives: FAIL package
    says: "`vite-plugin-tides`"
---
name: packages are declared built in or already imported
check: names
cases:
  adds main.js with `import 'anything';`:
    append:
      main.js: |
        import 'anything';
    gives: PASS
---
name: names are followed through barrels
uses: the files around src/lib/clock.ts
check: names
cases:
  adds src/main.ts with `import { now, tick, left, right, type Zone, Unit, Dial, tim…`:
    append:
      src/main.ts: |
        import { now, tick, left, right, type Zone, Unit, Dial, time } from './lib';
    gives: PASS
  adds src/main.ts with `import { anything } from './lib/open'; import { any } from…`:
    append:
      src/main.ts: |
        import { anything } from './lib/open'; import { any } from './lib/spread.cjs';
    gives: PASS
  adds src/main.ts with `const { a, b, c } = require('./lib/closed.cjs'); import all…`:
    append:
      src/main.ts: |
        const { a, b, c } = require('./lib/closed.cjs'); import all from './lib/closed.cjs';
    gives: PASS
  adds src/main.ts with `import { hidden } from './lib';`:
    append:
      src/main.ts: |
        import { hidden } from './lib';
    gives: FAIL name
    says: src/lib/index.ts does not export `hidden`
  adds src/main.ts with `import { key } from './lib/clock';`:
    append:
      src/main.ts: |
        import { key } from './lib/clock';
    gives: FAIL name
    says: "`key`"
  "adds src/main.ts with `const { now, key: k } = await import('./lib/clock');`":
    append:
      src/main.ts: |
        const { now, key: k } = await import('./lib/clock');
    gives: FAIL name
    says: "`key`"
  adds src/main.ts with `import clock from './lib/clock';`:
    append:
      src/main.ts: |
        import clock from './lib/clock';
    gives: FAIL name
    says: "`default`"
  adds src/main.ts with `export { Dial } from './lib/dial';`:
    append:
      src/main.ts: |
        export { Dial } from './lib/dial';
    gives: FAIL name
    says: "`Dial`"
  adds src/main.ts with `const { d } = require('./lib/closed.cjs');`:
    append:
      src/main.ts: |
        const { d } = require('./lib/closed.cjs');
    gives: FAIL name
    says: "`d`"
  adds src/main.ts with `import * as lib from './lib'; lib.time.now().length; let z:…`:
    append:
      src/main.ts: |
        import * as lib from './lib'; lib.time.now().length; let z: lib.Zone;
    gives: PASS
  adds src/main.ts with `import * as lib from './lib'; lib.time.nowish();`:
    append:
      src/main.ts: |
        import * as lib from './lib'; lib.time.nowish();
    gives: FAIL name
    says: "`nowish`"
  "adds src/main.ts with `import { time } from './lib'; let z: time.Place;`":
    append:
      src/main.ts: |
        import { time } from './lib'; let z: time.Place;
    gives: FAIL name
    says: "`Place`"
  adds src/main.ts with `import * as lib from './lib'; const f = (lib) => lib.size;`:
    append:
      src/main.ts: |
        import * as lib from './lib'; const f = (lib) => lib.size;
    gives: PASS
  adds src/main.ts with `import * as lib from './lib'; // @ts-expect-error lib.gone(…`:
    append:
      src/main.ts: |
        import * as lib from './lib';
        // @ts-expect-error
        lib.gone();
    gives: PASS-flagged name
  adds src/Page.vue with `<script setup lang="ts"> import { soon } from '@/lib'; </sc…`:
    append:
      src/Page.vue: |
        <script setup lang="ts">
        import { soon } from '@/lib';
        </script>
    gives: FAIL name
    says: "`soon`"
---
name: workspaces are entered through their exports
check: names
given:
  files:
    apps/web/package.json: '{"dependencies": {"@co/ui": "workspace:*", "tools": "^1.0.0"}}'
    libs/a/kit/package.json: '{"name": "@co/ui", "exports": {".": {"import": "./dist/index.js"}, "./x/*": "./src/*.ts"}}'
    libs/a/kit/src/index.ts: export const Button = 1;
    libs/tools/main.js: export const fresh = 1;
    libs/tools/package.json: '{"name": "tools", "version": "2.0.0", "main": "main.js"}'
    package.json: "{}"
    pnpm-workspace.yaml: "packages: ['apps/*', 'libs/**']"
cases:
  adds apps/web/main.ts with `import { Button } from '@co/ui'; import '@co/ui/x/index'; i…`:
    append:
      apps/web/main.ts: |
        import { Button } from '@co/ui'; import '@co/ui/x/index'; import { stale } from 'tools';
    gives: PASS
  adds apps/web/main.ts with `import { Knob } from '@co/ui';`:
    append:
      apps/web/main.ts: |
        import { Knob } from '@co/ui';
    gives: FAIL name
    says: "`Knob`"
  adds apps/web/main.ts with `import '@co/ui/src/index';`:
    append:
      apps/web/main.ts: |
        import '@co/ui/src/index';
    gives: FAIL name
    says: package.json does not export `./src/index`
  adds apps/web/main.ts with `import '@co/ui/x/knob';`:
    append:
      apps/web/main.ts: |
        import '@co/ui/x/knob';
    gives: FAIL path
    says: libs/a/kit/src/knob.ts
---
name: a package added to another workspace is flagged where it is hoisted
check: names
given:
  files: {b/package.json: "{}"}
cases:
  "adds `\"dependencies\": {\"hues\": \"1\"}`, and adds b/main.ts with `import 'hues';`, beside package.json":
    files:
      a/package.json: '{«→"dependencies": {"hues": "1"}»}'
      package.json: '{"workspaces": ["*"]}'
    append: {b/main.ts: import 'hues';}
    gives: PASS-flagged package
    says: "`hues`"
  "adds `\"dependencies\": {\"hues\": \"1\"}`, and adds b/main.ts with `import 'hues';`, beside pnpm-workspace.yaml":
    files:
      a/package.json: '{«→"dependencies": {"hues": "1"}»}'
      pnpm-workspace.yaml: "packages: ['*']"
    append: {b/main.ts: import 'hues';}
    gives: FAIL package
    says: "`hues`"
---
name: ignoring compiled output hides no missing source
check: names
given:
  files:
    .gitignore: |-
      **/*.js
      wasm/
cases:
  adds src/main.ts with `import './watch.js';`:
    append:
      src/main.ts: |
        import './watch.js';
    gives: FAIL path
    says: src/watch.js
  adds src/main.ts with `import './wasm/glue.js';`:
    append:
      src/main.ts: |
        import './wasm/glue.js';
    gives: PASS
---
name: a move breaks a relative import
uses: the files around src/lib/clock.ts
check: names
given:
  files:
    src/a.ts: |
      import { now } from './lib/clock';
      import './never-was';
cases:
  deletes src/a.ts:
    append:
      src/deep/a.ts: |
        import { now } from './lib/clock';
        import './never-was';
    delete: [src/a.ts]
    gives: FAIL path
    says: src/deep/lib/clock
---
name: stylesheets load partials and packages
check: names
given:
  files:
    package.json: '{"dependencies": {"reset-kit": "1"}}'
    styles/_tokens.scss: "@forward 'mixins';"
    styles/mixins/_index.scss: "@mixin focus_ring { outline: 0; }"
cases:
  adds src/card.scss with `@use 'sass:math'; @use '../styles/tokens'; a { @include tok…`:
    append:
      src/card.scss: |
        @use 'sass:math'; @use '../styles/tokens'; a { @include tokens.focus-ring; }
    gives: PASS
  adds src/card.scss with `@use 'tokens'; @import '~reset-kit/base', 'https://example.…`:
    append:
      src/card.scss: |
        @use 'tokens'; @import '~reset-kit/base', 'https://example.com/a.css';
    gives: PASS
  adds src/card.scss with `@use '../styles/tokens' as t; a { @include t.glow(); }`:
    append:
      src/card.scss: |
        @use '../styles/tokens' as t; a { @include t.glow(); }
    gives: FAIL name
    says: "`glow`"
  "adds src/card.scss with `@use '../styles/token' with ($a: 1);`":
    append:
      src/card.scss: |
        @use '../styles/token' with ($a: 1);
    gives: FAIL path
    says: styles/token
  adds src/card.scss with `@forward 'palette';`:
    append:
      src/card.scss: |
        @forward 'palette';
    gives: FAIL path
    says: src/palette
  adds src/card.scss with `@import '~other-kit/base';`:
    append:
      src/card.scss: |
        @import '~other-kit/base';
    gives: FAIL package
    says: "`other-kit`"
  adds src/card.less with `@import (reference) './theme';`:
    append:
      src/card.less: |
        @import (reference) './theme';
    gives: FAIL path
    says: src/theme
  adds src/card.less with `@import (optional) './theme';`:
    append:
      src/card.less: |
        @import (optional) './theme';
    gives: PASS
---
name: an import of compiled output whose source git ignores
check: names
given:
  files:
    .gitignore: spec.types.ts
    src/a.ts: export const a = 1;
cases:
  it may be fetched:
    append: {src/a.ts: "import * as spec from './spec.types.js';\n"}
    gives: PASS
  another is missing:
    append: {src/a.ts: "import * as spec from './other.types.js';\n"}
    gives: FAIL path
