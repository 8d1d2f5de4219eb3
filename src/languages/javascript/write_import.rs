//! How an import is written in a script, or in a component's script block.

use super::resolve::is_plain_script;
use crate::languages::import_style::{
    Edit, ImportStyle, NewImport, Provider, lists, quoted, statement, with_semicolon,
};
use crate::languages::resolution::Resolver;
use crate::support::paths;
use crate::support::text::words;
use crate::syntax::{Import, Imported, Language, Node, Role, Source, Span};

pub(crate) struct Style;

impl ImportStyle for Style {
    fn imports_of(
        &self,
        resolver: &Resolver,
        from: &Source,
        provider: &Provider<'_>,
    ) -> Vec<NewImport> {
        // An export may be made apart from its definition, so any definition is worth a try.
        let definition = provider.source.outline().definition_of(provider.name);
        let has_name =
            provider.exports() || definition.is_some_and(|definition| !definition.member);
        if !has_name && !provider.is_module_name {
            return Vec::new();
        }

        let kinds = [
            has_name.then(|| Imported::Name(provider.name.to_owned())),
            is_default_export(provider).then_some(Imported::Default),
            (provider.is_module_name && provider.is_cited).then_some(Imported::Module),
        ];
        let modules = specifiers(resolver, from, provider.source);
        let mut imports = Vec::new();
        for kind in kinds.into_iter().flatten() {
            imports.extend(
                modules
                    .iter()
                    .map(|module| NewImport::new(module, kind.clone(), provider.name)),
            );
        }
        imports
    }

    fn write(&self, source: &Source, import: &NewImport) -> String {
        let NewImport {
            module,
            imported,
            local,
            modifier,
        } = import;
        let module = quoted(source, module);
        let end = if omits_semicolons(source) { "" } else { ";" };
        let pad = if has_tight_braces(source) { "" } else { " " };

        if is_commonjs(source) {
            let target = match imported {
                Imported::Name(_) => format!("{{{pad}{}{pad}}}", import.entry(": ")),
                _ => local.clone(),
            };
            return format!("const {target} = require({module}){end}");
        }

        let clause = match imported {
            Imported::Name(_) => format!("{{{pad}{}{pad}}}", import.entry(" as ")),
            Imported::Module => format!("* as {local}"),
            _ => local.clone(),
        };
        format!("import {modifier}{clause} from {module}{end}")
    }

    fn parse(&self, from: &Source, text: &str) -> Source {
        with_semicolon(
            if is_component(from) {
                "import.ts"
            } else {
                &from.path
            },
            text,
        )
    }

    fn modifier(&self, source: &Source, import: &Import) -> &'static str {
        let is_type = statement(source, import).text().starts_with("import type ")
            || source.slice(&import.span).starts_with("type ");
        if is_type { "type " } else { "" }
    }

    /// `import type` does not serve a use as a value.
    fn fit_to_uses(&self, import: &mut NewImport, uses: &[Node<'_>]) {
        if uses.iter().any(|name| name.kind() != "type_identifier") {
            import.modifier = "";
        }
    }

    fn index_stem(&self) -> Option<&'static str> {
        Some("index")
    }

    fn join(&self, source: &Source, import: &NewImport) -> Option<Edit> {
        lists::insertion(source, lists::first_sibling(source, import)?, import)
    }

    fn separates_groups(&self) -> bool {
        false
    }

    /// Plain JavaScript may load its modules with `require`, which is not hoisted.
    fn imports_run_in_order(&self, source: &Source) -> bool {
        source.language == Language::JavaScript
    }

    fn import_block<'a>(&self, source: &'a Source) -> Option<Node<'a>> {
        let root = source.tree().root();
        if is_component(source) {
            root.descendants()
                .find(|node| node.kind() == "script_block")
        } else {
            Some(root)
        }
    }

    /// JSX compiles to calls on `React`, and a template may spell `MyCard` as `my-card`.
    fn uses_implicitly(&self, source: &Source, name: &str) -> bool {
        source.tree().root().descendants().any(|node| {
            let is_hyphenated_tag = node.kind() == "tag_name" && node.text().contains('-');
            (name == "React" && node.role() == Role::Element)
                || (is_hyphenated_tag && node.text().replace('-', "").eq_ignore_ascii_case(name))
        })
    }

    /// An attribute of a template may hold an expression.
    fn is_code_in_string(&self, source: &Source, _string: Node<'_>, _span: &Span) -> bool {
        is_component(source)
    }
}

/// Whether the script is a block of a Vue, Svelte or HTML file.
fn is_component(source: &Source) -> bool {
    source.language == Language::Markup
}

fn is_default_export(provider: &Provider<'_>) -> bool {
    /// The name is the last word of `async function name`.
    const WORDS_TO_NAME: usize = 3;

    let mut defaults = provider.source.text().split("export default ").skip(1);
    defaults.any(|rest| {
        words(rest)
            .take(WORDS_TO_NAME)
            .any(|word| word == provider.name)
    }) || (provider.is_module_name && (provider.is_cited || is_component(provider.source)))
}

/// By the file's first statement that could have one.
fn omits_semicolons(source: &Source) -> bool {
    let first = source.tree().root().descendants().find(|node| {
        matches!(
            node.kind(),
            "import_statement"
                | "lexical_declaration"
                | "expression_statement"
                | "return_statement"
        )
    });
    first.is_some_and(|statement| !statement.text().ends_with(';'))
}

/// Whether the file's imports have `{a}`, and never `{ a }`.
fn has_tight_braces(source: &Source) -> bool {
    let statements: Vec<_> = source
        .outline()
        .imports
        .iter()
        .map(|import| statement(source, import).text())
        .collect();
    statements.iter().any(|text| text.contains('{'))
        && !statements
            .iter()
            .any(|text| text.contains("{ ") || text.contains("{\n") || text.contains("{\r"))
}

fn is_commonjs(source: &Source) -> bool {
    let mut statements = source.tree().root().named_children();
    !statements.any(|statement| matches!(statement.kind(), "import_statement" | "export_statement"))
        && (source.text().contains("require(") || source.text().contains("module.exports"))
}

/// What `from` may call `home`: through each alias that it uses, then by a relative path.
fn specifiers(resolver: &Resolver, from: &Source, home: &Source) -> Vec<String> {
    let path = written_path(resolver, from, home);
    let bare = from
        .outline()
        .imports
        .iter()
        .filter(|import| !import.module.starts_with('.'));
    let aliased = bare.filter_map(|import| through_alias_of(resolver, from, import, &path));
    aliased
        .chain([paths::relative(paths::parent(&from.path), &path)])
        .collect()
}

/// The path of `home`, with an extension if the first relative import of either file has one.
fn written_path(resolver: &Resolver, from: &Source, home: &Source) -> String {
    let mut imports = [from, home]
        .into_iter()
        .flat_map(|source| &source.outline().imports);
    let model = imports.find(|import| is_relative_script(resolver, from, import));
    let model_extension = model
        .and_then(|import| paths::file_name(&import.module).rsplit_once('.'))
        .map(|(_, end)| end);

    let (stem, own) = home.path.rsplit_once('.').unwrap_or((&home.path, ""));
    match model_extension {
        _ if is_component(home) => home.path.clone(),
        Some("ts" | "tsx") => home.path.clone(),
        // Nothing finds an `.mjs` or a `.cjs` file without its extension.
        _ if own.starts_with(['m', 'c']) => format!("{stem}.{}js", &own[..1]),
        Some("js" | "jsx" | "mjs") => {
            format!("{stem}.{}", if own.starts_with('t') { "js" } else { own })
        }
        _ => stem.strip_suffix("/index").unwrap_or(stem).to_owned(),
    }
}

/// An import of a component or an asset always has its extension, and so shows nothing of the project's habit.
fn is_relative_script(resolver: &Resolver, from: &Source, import: &Import) -> bool {
    let files = resolver.files(from, import);
    import.module.starts_with('.')
        && (files.is_empty() || files.iter().any(|file| is_plain_script(file)))
}

/// `path` through the alias that `import` starts with, if it lies under that alias's folder.
fn through_alias_of(
    resolver: &Resolver,
    from: &Source,
    import: &Import,
    path: &str,
) -> Option<String> {
    let (alias, rest) = import.module.split_once('/')?;
    let file = resolver.files(from, import).into_iter().next()?;
    let root = &file[..file.rfind(rest.rsplit_once('.').map_or(rest, |(stem, _)| stem))?];
    Some(format!("{alias}/{}", path.strip_prefix(root)?))
}
