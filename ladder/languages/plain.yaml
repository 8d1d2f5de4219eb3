# Files that have no grammar. docs/extending.md explains each section.
