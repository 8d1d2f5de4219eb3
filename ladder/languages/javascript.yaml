# JavaScript and TypeScript. docs/extending.md explains each section.
