# Go. docs/extending.md explains each section.
