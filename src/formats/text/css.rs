//! Reads what an element's `style` attribute means for its text.

use crate::formats::{pattern::pattern, xml::Element};

/// A word processor indents by about this many pixels for each step, which becomes four spaces.
const INDENT_PIXELS: f64 = 30.0;
const MAX_INDENT_STEPS: f64 = 12.0;

/// Returns the value, in lower case, of the last property that has one of the names.
fn property(element: &Element, names: &[&str]) -> String {
    let declarations = element.attribute("style").split(';').filter_map(|declaration| declaration.split_once(':'));
    let mut named =
        declarations.filter(|(name, _)| names.iter().any(|wanted| name.trim().eq_ignore_ascii_case(wanted)));
    named.next_back().map(|(_, value)| value.trim().to_lowercase()).unwrap_or_default()
}

/// Returns the names of the tags that would have the same effect as the element's style.
pub fn equivalent_tags(element: &Element) -> Vec<&'static str> {
    if element.attribute("style").is_empty() {
        return Vec::new();
    }
    let decoration = property(element, &["text-decoration", "text-decoration-line"]);
    let alignment = property(element, &["vertical-align"]);
    // Pasted text often carries its page's background, which is no highlight.
    let is_highlighted = element.name == "span"
        && pattern!(r"^(yellow|lime|aqua|cyan|#ff0\b|#f[0-9a-f]{3}[0-9a][0-9a-f]|rgb\(25[0-5], ?2\d\d, ?1?\d?\d\))")
            .is_match(&property(element, &["background", "background-color"]));
    let is_bold = pattern!("^(bold|[6-9]00)").is_match(&property(element, &["font-weight"]));
    let effects = [
        ("sup", alignment == "super"),
        ("sub", alignment == "sub"),
        ("u", decoration.contains("underline") && element.name != "a"),
        ("s", decoration.contains("line-through")),
        ("b", is_bold || is_highlighted),
        ("i", property(element, &["font-style"]) == "italic"),
    ];
    effects.into_iter().filter(|(tag, applies)| *applies && *tag != element.name).map(|(tag, _)| tag).collect()
}

/// Google Docs wraps everything that is copied from it in a `<b>` that is not bold.
pub fn cancels_bold(element: &Element) -> bool {
    matches!(&*property(element, &["font-weight"]), "normal" | "400")
}

pub fn keeps_spaces(element: &Element) -> bool {
    pattern!("^(pre|pre-wrap|break-spaces)$").is_match(&property(element, &["white-space"]))
}

/// Returns the number of spaces that a paragraph is indented by.
pub fn indentation(element: &Element) -> usize {
    let margin = property(element, &["padding-left", "margin-left"]);
    let units = [("px", 1.0), ("pt", 1.33), ("em", 16.0), ("in", 96.0)];
    let pixels =
        units.into_iter().find_map(|(unit, size)| Some(margin.strip_suffix(unit)?.parse::<f64>().ok()? * size));
    4 * (pixels.unwrap_or(0.0) / INDENT_PIXELS).clamp(0.0, MAX_INDENT_STEPS) as usize
}

/// Returns how an ordered list counts, as the `type` attribute would give it.
pub fn list_type(list: &Element) -> &str {
    let style = property(list, &["list-style", "list-style-type"]);
    match pattern!("(lower|upper)-(alpha|latin|roman)").captures(&style).map(|found| found.extract().1) {
        Some(["lower", "roman"]) => "i",
        Some(["upper", "roman"]) => "I",
        Some(["lower", _]) => "a",
        Some([_, _]) => "A",
        None => list.attribute("type"),
    }
}
