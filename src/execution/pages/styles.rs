//! The computed styles of one page, and how two pages' differ.

use serde::Deserialize;

use crate::analysis::design_tokens;

/// What `page.js` reads.
#[derive(Debug, Deserialize)]
pub struct Styles {
    properties: Vec<String>,
    values: Vec<String>,
    /// For each property, an index into `values`.
    styles: Vec<Vec<usize>>,
    /// Elements and pseudo-elements, in the order of the document.
    boxes: Vec<Element>,
    /// The names of the page's attributes and global variables. They are not compared.
    words: String,
    /// `values`, each spelt so that it equals another exactly when their colours and sizes do.
    #[serde(skip)]
    canonical: Vec<String>,
}

#[derive(Debug, Deserialize)]
struct Element {
    tag: String,
    label: String,
    depth: usize,
    style: usize,
    /// Its own text and labels.
    text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Difference {
    /// The element's place in the order of the document.
    pub index: usize,
    pub element: String,
    /// `None` if it is the element itself, or its text, that differs.
    pub property: Option<String>,
    pub before: String,
    pub after: String,
}

fn canonical(value: &str) -> String {
    let mut text = value.to_owned();
    // Text and addresses are not values, whatever they hold.
    if !value.contains('"') {
        design_tokens::values(value)
            .into_iter()
            .rev()
            .for_each(|(span, form)| text.replace_range(span, &form));
    }
    text
}

impl Styles {
    pub(super) fn parse(json: &str) -> Result<Self, String> {
        let read: Self = serde_json::from_str(json)
            .map_err(|error| format!("its styles are unreadable: {error}"))?;
        let is_whole = |style: &Vec<usize>| {
            style.len() == read.properties.len()
                && style.iter().all(|value| *value < read.values.len())
        };
        if !read.styles.iter().all(is_whole)
            || read
                .boxes
                .iter()
                .any(|element| element.style >= read.styles.len())
        {
            return Err("its styles are incomplete".into());
        }
        Ok(Self {
            canonical: read.values.iter().map(|value| canonical(value)).collect(),
            ..read
        })
    }

    pub fn len(&self) -> usize {
        self.boxes.len()
    }

    /// All that a probe's mark could show up in.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.values
            .iter()
            .chain([&self.words])
            .chain(self.boxes.iter().map(|element| &element.text))
            .map(String::as_str)
    }

    /// An element, after its nearest ancestors.
    fn name(&self, index: usize) -> String {
        let Some(element) = self.boxes.get(index) else {
            return "nothing".to_owned();
        };
        let parent = self.boxes[..index]
            .iter()
            .rfind(|other| other.depth < element.depth && !other.tag.contains("::"));
        parent.map_or(String::new(), |parent| format!("{} > ", parent.label)) + &element.label
    }

    /// The first element whose text differs.
    pub fn other_text(&self, after: &Self) -> Option<Difference> {
        let (index, (old, new)) = self
            .boxes
            .iter()
            .zip(&after.boxes)
            .enumerate()
            .find(|(_, (old, new))| old.text != new.text)?;
        Some(Difference {
            index,
            element: after.name(index),
            property: None,
            before: old.text.clone(),
            after: new.text.clone(),
        })
    }

    /// Every difference in style, or if the pages have other elements, the first place where they do.
    pub fn differences(&self, after: &Self) -> Vec<Difference> {
        let shape = |styles: &Self, index: usize| {
            styles
                .boxes
                .get(index)
                .map(|one| (one.tag.clone(), one.depth))
        };
        if let Some(index) = (0..self.len().max(after.len()))
            .find(|index| shape(self, *index) != shape(after, *index))
        {
            let (before, after) = (self.name(index), after.name(index));
            return vec![Difference {
                index,
                element: before.clone(),
                property: None,
                before,
                after,
            }];
        }
        let mut found = Vec::new();
        for (index, (old, new)) in self.boxes.iter().zip(&after.boxes).enumerate() {
            let values = self.styles[old.style].iter().zip(&after.styles[new.style]);
            let changed = self.properties.iter().zip(values);
            let mut changed = changed
                .filter(|(_, (old, new))| self.canonical[**old] != after.canonical[**new])
                .peekable();
            let element = changed
                .peek()
                .map(|_| after.name(index))
                .unwrap_or_default();
            found.extend(changed.map(|(property, (old, new))| Difference {
                index,
                element: element.clone(),
                property: Some(property.clone()),
                before: self.values[*old].clone(),
                after: after.values[*new].clone(),
            }));
        }
        found
    }
}

/// Whether each page of `before` has the styles of its like in `after`.
pub fn are_equal<'a>(
    before: impl IntoIterator<Item = &'a Styles>,
    after: impl IntoIterator<Item = &'a Styles>,
) -> bool {
    before
        .into_iter()
        .zip(after)
        .all(|(before, after)| before.differences(after).is_empty())
}

#[cfg(test)]
mod tests {
    use super::canonical;

    #[test]
    fn colours_compare_by_value_and_text_by_its_letters() {
        assert_eq!(
            canonical("oklch(0.62796 0.25768 29.234) 0px 1px"),
            canonical("rgb(255, 0, 0) 0px 1px")
        );
        assert_ne!(canonical("rgb(254, 0, 0)"), canonical("rgb(255, 0, 0)"));
        assert_ne!(canonical("\"red\""), canonical("\"#f00\""));
    }
}
