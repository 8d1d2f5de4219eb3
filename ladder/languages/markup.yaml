# Vue, Svelte and HTML. docs/extending.md explains each section.
