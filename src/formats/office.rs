//! Reads the XML parts of an unzipped Word, Excel or OpenDocument file.

use std::collections::HashMap;

use super::{
    Files,
    archive::{folder_of, join, name_of},
    decode::decode,
    draft::LineError,
    xml::{self, Element},
};

/// Calls `visit` as `xml::each` does. A part that is missing counts as empty.
pub fn each(
    parts: &Files,
    path: &str,
    wanted: &[&str],
    visit: impl FnMut(&[Element], &Element) -> Result<(), LineError>,
) -> Result<(), LineError> {
    let Some(part) = parts.get(path) else { return Ok(()) };
    xml::each(&decode(part, None)?.text, wanted, visit)
}

/// The other parts that a part refers to.
#[derive(Default)]
pub struct Links {
    targets: HashMap<String, String>,
    /// The last part of each link's type, such as `styles`, with its target.
    kinds: HashMap<String, String>,
}

impl Links {
    pub fn of(parts: &Files, path: &str) -> Result<Self, LineError> {
        let folder = folder_of(path);
        let list = join(folder, &format!("_rels/{}.rels", name_of(path))).unwrap_or_default();
        let mut links = Self::default();
        each(parts, &list, &["relationship"], |_, link| {
            let target = link.attribute("target");
            let target = match target.strip_prefix('/') {
                _ if link.attribute("targetmode") == "External" => target.to_owned(),
                Some(absolute) => absolute.to_owned(),
                None => join(folder, target).unwrap_or_default(),
            };
            links.kinds.insert(name_of(link.attribute("type")).to_owned(), target.clone());
            links.targets.insert(link.attribute("id").to_owned(), target);
            Ok(())
        })?;
        Ok(links)
    }

    /// This and `of_kind` return an empty path if there is no such link.
    pub fn target(&self, id: &str) -> &str {
        self.targets.get(id).map_or("", String::as_str)
    }

    pub fn of_kind(&self, kind: &str) -> &str {
        self.kinds.get(kind).map_or("", String::as_str)
    }
}

/// Returns whether a property such as `<b/>` is on, or `None` if it is not stated.
pub fn switch(properties: &Element, name: &str) -> Option<bool> {
    properties.child(name).map(|property| !matches!(property.attribute("val"), "0" | "false" | "off" | "none"))
}

/// Returns the `val` attribute of a child element.
pub fn value<'a>(properties: &'a Element, name: &str) -> &'a str {
    properties.child(name).map_or("", |property| property.attribute("val"))
}

/// Returns a picture's contents, cut off one byte past the size limit, which is enough for it to be rejected.
pub fn picture(parts: &Files, path: &str) -> Option<Vec<u8>> {
    parts.get(path).map(|file| file[..file.len().min(crate::domain::image::MAX_IMAGE_BYTES + 1)].to_vec())
}
