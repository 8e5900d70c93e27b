//! Reads `bank.yaml`.

use std::collections::BTreeSet;

use super::{
    names::Names,
    walk::{Field, Walk},
    yaml::{Node, Value},
};
use crate::domain::{
    bank::{About, Author},
    finding::Finding,
    markdown::media_name,
    web_link::WebLink,
};

/// The newest version of the format.
pub const FORMAT: u32 = 1;

/// Returns an error if the bank uses a later version of the format, whose other files would only cause misleading
/// errors.
pub fn too_new(file: &str, node: &Node) -> Option<Finding> {
    let Value::Map(nodes) = &node.value else { return None };
    nodes.as_chunks().0.iter().find_map(|[key, version]| match (&key.value, &version.value) {
        (Value::Text(name), Value::Text(version)) if &**name == "format" => {
            let version = version.parse::<u64>().ok().filter(|version| *version > FORMAT.into())?;
            let message = format!("format {version} is newer than format {FORMAT}, which this reads; upgrade Cutscore");
            Some(Finding::new(file, key.line, message))
        }
        _ => None,
    })
}

/// Returns the bank's id and description, and adds its authors to `names`.
pub fn read(walk: &mut Walk, node: &Node, names: &mut Names) -> Option<(String, About)> {
    let record = walk.root(node, "the bank", &["id", "title", "format", "licence", "about", "authors", "synonyms"])?;
    walk.parsed(record.get("format"), &FORMAT.to_string(), |text| (text.parse() == Ok(FORMAT)).then_some(()));
    let id = walk.id(&record, "id");
    let mut ids = BTreeSet::new();
    let authors = walk.items(record.get("authors"));
    let about = About {
        title: walk.text(&record, "title"),
        licence: walk.text(&record, "licence"),
        about: walk.text(&record, "about"),
        authors: authors.iter().filter_map(|item| author(walk, item, names, &mut ids)).collect(),
        synonyms: synonyms(walk, record.get("synonyms")),
    };
    names.check_prose(walk, "about", &about.about);
    names.authors = walk.is_readable("authors").then_some(ids);
    Some((id, about))
}

fn author(walk: &mut Walk, field: &Field<'_>, names: &Names, ids: &mut BTreeSet<String>) -> Option<Author> {
    let record = walk.record(field, "an author", &["id", "name", "role", "bio", "photo", "links"])?;
    let photo = walk.text(&record, "photo");
    let links = walk.items(record.get("links"));
    let author = Author {
        id: walk.id(&record, "id"),
        name: walk.required_text(&record, "name"),
        role: walk.text(&record, "role"),
        bio: walk.text(&record, "bio"),
        photo: media_name(&photo).unwrap_or(&photo).into(),
        links: links.iter().filter_map(|item| link(walk, item)).collect(),
    };
    if !author.photo.is_empty() {
        names.check_image(walk, &format!("{}.photo", field.path), &author.photo);
    }
    names.check_prose(walk, &format!("{}.bio", field.path), &author.bio);
    if !author.id.is_empty() && !ids.insert(author.id.clone()) {
        walk.error(&format!("{}.id", field.path), format!("duplicate author id `{}`", author.id));
        return None;
    }
    Some(author)
}

fn link(walk: &mut Walk, field: &Field<'_>) -> Option<WebLink> {
    let record = walk.record(field, "a link", &["title", "url"])?;
    let link = WebLink { title: walk.required_text(&record, "title"), url: walk.required_text(&record, "url") };
    if !link.url.is_empty() && !WebLink::is_url(&link.url) {
        walk.error(&format!("{}.url", field.path), "a link's URL starts with https://, mailto: or /");
    }
    Some(link)
}

fn synonyms(walk: &mut Walk, list: Option<&Field<'_>>) -> Vec<Vec<String>> {
    let groups = walk.items(list);
    let read = |group: &Field<'_>| {
        let phrases = walk.texts(Some(group));
        if phrases.len() < 2 && walk.is_readable(&group.path) {
            walk.error(&group.path, "a group of synonyms needs at least two, such as [LLM, large language model]");
        }
        phrases
    };
    groups.iter().map(read).collect()
}
