# Java. docs/extending.md explains each section.
