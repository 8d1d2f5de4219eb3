# The folders inside a dependency folder that are not packages. `*` is any text.

# These hold packages or links to them, so `link` makes them anew and links what is inside.
entered: ["@*", .bin]
# Tools write these as they run. They are left behind, so that each copy gets its own.
caches: [.cache, .vite, .vite-temp, .vitest, .tmp, .astro]
