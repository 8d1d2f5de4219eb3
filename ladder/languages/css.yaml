# CSS, Sass and Less. docs/extending.md explains each section.
