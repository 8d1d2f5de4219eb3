//! Writes the pictures of a visible change, and one page that holds them all, for its approver.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

use base64::Engine;

use super::View;
use super::picture::{Area, Difference, Picture};
use crate::support::cleanup::uninterrupted;
use crate::support::text::count;

const MARGIN: usize = 24;
/// The size of a close-up. It is drawn at about twice that, so that one pixel can be seen.
const NEAR_COLUMNS: usize = 200;
const NEAR_ROWS: usize = 120;

/// What one row did.
pub struct Summary {
    pub id: String,
    pub approval: Option<String>,
    /// The place, and its text before and after.
    pub edits: Vec<[String; 3]>,
}

pub struct Shot<'a> {
    pub view: &'a View,
    pub before: &'a Picture,
    pub after: &'a Picture,
    pub difference: Option<Difference>,
}

/// Writes a new folder in `parent`, and returns the path of its page.
///
/// The folder is named for what it holds, so the same change gives the same report.
pub fn write(parent: &Path, rows: &[Summary], shots: &[Shot<'_>]) -> io::Result<PathBuf> {
    let mut page = include_str!("gallery.html").to_owned() + &introduction(rows, shots);
    let mut files = Vec::new();
    for (number, shot) in (1..).zip(shots) {
        let Some(difference) = &shot.difference else {
            continue;
        };
        let whole = [
            shot.before.png()?,
            shot.after.png()?,
            difference.picture.png()?,
        ];
        let twin = shots[..number - 1]
            .iter()
            .find(|other| (other.before, other.after) == (shot.before, shot.after));
        page += &match twin {
            Some(twin) => {
                let [own, twin] = [shot, twin].map(|shot| escaped(&shot.view.to_string()));
                format!(
                    "<section><h2>{own}</h2><p>The same as {twin}, before and after.</p></section>\n"
                )
            }
            None => section(shot, difference, &whole)?,
        };
        let name = format!("{number}-{}", slug(&shot.view.to_string()));
        files.extend(
            ["before", "after", "difference"]
                .map(|side| format!("{name}-{side}.png"))
                .into_iter()
                .zip(whole),
        );
    }
    let mut hasher = DefaultHasher::new();
    page.hash(&mut hasher);
    let folder = parent.join(format!("gate-visual-{:016x}", hasher.finish()));
    files.push(("index.html".to_owned(), page.into_bytes()));
    uninterrupted(|| {
        fs::create_dir_all(parent)?;
        // The name can be foreseen, so nothing is written through whatever already has it.
        match fs::remove_dir_all(&folder) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => fs::create_dir(&folder)?,
        }
        files
            .iter()
            .try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
    })?;
    Ok(folder.join("index.html"))
}

fn introduction(rows: &[Summary], shots: &[Shot<'_>]) -> String {
    let same: Vec<_> = shots
        .iter()
        .filter(|shot| shot.difference.is_none())
        .map(|shot| shot.view.to_string())
        .collect();
    let mut html = format!(
        "<p>Pixels differ in {} of {}.",
        shots.len() - same.len(),
        count(shots.len(), "view")
    );
    if !same.is_empty() {
        html += &format!(" They are the same in {}.", escaped(&same.join(", ")));
    }
    html += " Only a person can approve this.</p>\n";
    for Summary {
        id,
        approval,
        edits,
    } in rows
    {
        let state = match approval {
            Some(approval) => format!("Approved by <code>{}</code>.", escaped(approval)),
            None => "Waiting for approval. To give it, add <code>approval: name@YYYY-MM-DD</code> to this row of the \
                     ledger, in a commit before the change."
                .to_owned(),
        };
        html += &format!("<section><h2>Row {}</h2><p>{state}</p>\n", escaped(id));
        if !edits.is_empty() {
            let cells = |edit: &[String; 3]| {
                edit.each_ref()
                    .map(|text| format!("<td><code>{}</code>", escaped(text)))
            };
            let lines: String = edits
                .iter()
                .map(|edit| format!("<tr>{}\n", cells(edit).concat()))
                .collect();
            html += &format!("<table><tr><th>Where<th>Before<th>After\n{lines}</table>");
        }
        html += "</section>\n";
    }
    html
}

fn section(shot: &Shot<'_>, difference: &Difference, whole: &[Vec<u8>; 3]) -> io::Result<String> {
    let Area { columns, rows } = &difference.area;
    let around = |at: usize, length: usize, whole: usize| {
        let start = at.saturating_sub(MARGIN).min(whole.saturating_sub(length));
        start..(start + length).min(whole)
    };
    let near = Area {
        columns: around(
            difference.first_column,
            NEAR_COLUMNS,
            difference.picture.width,
        ),
        rows: around(rows.start, NEAR_ROWS, difference.picture.height()),
    };
    let mut sides = String::new();
    for (name, picture) in [
        ("Before", shot.before),
        ("After", shot.after),
        ("Difference", &difference.picture),
    ] {
        sides += &format!(
            "<figure><figcaption>{name}</figcaption>{}</figure>\n",
            image(name, &picture.crop(&near).png()?)
        );
    }
    let size = |picture: &Picture| format!("{} × {}", picture.width, picture.height());
    let resized = match (size(shot.before), size(shot.after)) {
        (before, after) if before != after => format!(" The page goes from {before} to {after}."),
        _ => String::new(),
    };
    Ok(format!(
        "<section><h2>{view}</h2>\n<p>{pixels} changed, within {width} × {height} at ({x}, {y}).{resized} These close-ups show where that starts.</p>\n\
         <div class=\"sides near\">\n{sides}</div>\n\
         <details><summary>The whole page, before and after</summary>\n\
         <label class=\"flip\"><input type=\"checkbox\"> Show after (click the picture to flip){before}{after}</label>\
         </details>\n<details><summary>The whole difference</summary>{marked}</details></section>\n",
        view = escaped(&shot.view.to_string()),
        pixels = count(difference.pixels, "pixel"),
        width = columns.len(),
        height = rows.len(),
        x = columns.start,
        y = rows.start,
        before = image("Before", &whole[0]),
        after = image("After", &whole[1]),
        marked = image("Difference", &whole[2]),
    ))
}

fn image(name: &str, png: &[u8]) -> String {
    let data = base64::prelude::BASE64_STANDARD.encode(png);
    format!(
        "<img class=\"{}\" alt=\"{name}\" src=\"data:image/png;base64,{data}\">",
        name.to_lowercase()
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn slug(text: &str) -> String {
    let words = text
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    words
        .collect::<Vec<_>>()
        .join("-")
        .chars()
        .take(80)
        .collect()
}
