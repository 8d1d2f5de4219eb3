# How the nearest of several token files or message catalogs is chosen.

# A folder is a package if it has one of these files, or lies directly in one of these folders.
manifests: [package.json, project.json, deno.json, pyproject.toml, go.mod, Cargo.toml, composer.json, Gemfile, pom.xml]
package_folders: [apps, packages]

# What lies in these folders, or is named so, is not what ships: it decides a value only if nothing else does.
aside: [dist, build, out, coverage, docs, example, examples, demo, demos, .storybook, stories, print, email, emails]
