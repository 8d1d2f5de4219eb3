# Python. docs/extending.md explains each section.
