# What the token map knows about stylesheets. See docs/tokens.md.

# A file or folder named with one of these words is there to declare tokens.
source_words: [token, tokens, theme, themes, variables, vars, palette, colors, colours, settings, primitives]

# Selectors for the whole page.
roots: [":root", html, body, ":host", "*", "#root", "#app", "#__next", page]

# A class or attribute is a theme if it is made only of `theme_words` and `theme_fillers`, or if it
# has one of `theme_words` and its block sets nothing but custom properties.
theme_words: [dark, light, theme, themed, scheme, mode, contrast, hc, night, day, dim, dimmed, sepia, skin, brand,
  appearance, density]
theme_fillers: [data, is, high, low, more, color, colour, bs, mui, ui, app, default, "true"]

# Media features that choose a theme. Any other query is a condition, which changes no token's value.
theme_queries: [prefers-color-scheme, prefers-contrast, forced-colors]

# After `@`, these start a rule and name no Less variable.
at_keywords: [apply, at-root, charset, config, container, content, counter-style, custom-media, custom-selector,
  custom-variant, debug, each, else, error, extend, font-face, font-feature-values, for, forward, function, if, import,
  include, keyframes, layer, media, mixin, namespace, page, plugin, property, reference, return, scope, screen, source,
  starting-style, supports, tailwind, theme, use, utility, value, variant, warn, while, arguments, rest]
