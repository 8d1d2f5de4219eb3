# How TypeScript and JavaScript find a module.

extensions: [.ts, .tsx, .d.ts, .js, .jsx, .mts, .mjs, .cts, .cjs, .vue, .svelte, .json]

# TypeScript writes the extension of its output, and means that of the source.
compiled_from:
  .js: [.ts, .tsx, .d.ts, .jsx]
  .jsx: [.tsx, .ts]
  .mjs: [.mts, .d.mts]
  .cjs: [.cts, .d.cts]

# A workspace's entry point in one of these is looked for in `src` too.
output_folders: [dist, lib, build, out, esm]

builtins: [assert, async_hooks, buffer, child_process, cluster, console, constants, crypto, dgram, diagnostics_channel,
  dns, domain, events, fs, http, http2, https, inspector, module, net, os, path, perf_hooks, process, punycode,
  querystring, readline, repl, stream, string_decoder, sys, timers, tls, trace_events, tty, url, util, v8, vm, wasi,
  worker_threads, zlib]
# These exist only with `node:` before them.
prefixed_builtins: [ffi, quic, sea, sqlite, test, vfs]

# Modules that a host program supplies, with no package behind them.
hosted: [bun, k6, meteor, pnpapi, vscode, atom]

# Modules that come with a declared package.
provided:
  "@docusaurus/core": ["@docusaurus/*", "@generated/*", "@site/*", "@theme/*", "@theme-init/*", "@theme-original/*"]
  "@prisma/client": [.prisma]
  ember-source: ["@ember/*", "@glimmer/*", ember, rsvp]
  expo: ["@expo/*", expo-modules-core]
  gatsby: ["@reach/router"]
  next: [client-only, server-only, styled-jsx]
  nuxt: [h3, nitropack, ofetch, vue, vue-router]
  vitepress: [vue, vite, "@theme/*"]
  vite-plugin-pages: [pages-generated]
  unocss: [uno.css]

# Files that may give a module another name.
bundler_configs: ["vite.config.*", "vitest.config.*", "vitest.*.config.*", "vitest.workspace.*", "webpack*.js", "webpack*.ts",
  "webpack*.mjs", "webpack*.cjs", "rollup.config.*", "rolldown.config.*", "rspack.config.*", "rsbuild.config.*", "jest.config.*",
  "babel.config.*", ".babelrc*", "metro.config.*", "next.config.*", "nuxt.config.*", "svelte.config.*", "astro.config.*",
  "vue.config.*", "quasar.config.*", "craco.config.*", "electron.vite.config.*", "esbuild*.js", "esbuild*.mjs",
  config-overrides.js, gatsby-node.js, deno.json, deno.jsonc, "import*map.json", index.html]

# With one of these, a name can be used without an import.
auto_importers: [nuxt, nitropack, unplugin-auto-import, unimport, wxt]

# `button.ios.tsx` may be what `./button` means, by a setting that is not read.
platforms: [ios, android, native, web, macos, windows, browser, node, server, client, desktop, mobile, electron, dev, prod]
# So may `button.mdx`, or a file of any extension but these.
companions: [css, scss, sass, less, md, html, snap, txt, svg, png]
