//! Converts MathML, and the pictures that editors draw formulas as, to TeX.

use percent_encoding::percent_decode_str;

use super::{decode_entities, tags};
use crate::formats::{pattern::pattern, xml::Element};

pub fn tex(element: &Element) -> String {
    if let Some(source) = element.children("annotation").find(|note| is_tex(note)) {
        return decode_entities(&source.text()).into_owned();
    }
    let parts: Vec<String> = element.elements().map(tex).collect();
    let or = |name: &str, default: &str| {
        let stated = element.attributes.iter().find(|(key, _)| key == name);
        symbols(stated.map_or(default, |(_, value)| value))
    };
    match (&*element.name, &parts[..]) {
        ("annotation" | "annotation-xml" | "mphantom", _) => String::new(),
        ("mtext", _) => format!("\\text{{{}}}", symbols(&decode_entities(&element.text()))),
        ("mspace", _) => "\\;".into(),
        ("mi", []) if pattern!("^[A-Za-z]{2,}$").is_match(element.text().trim()) => {
            format!("\\operatorname{{{}}}", element.text().trim())
        }
        (_, []) => symbols(&decode_entities(element.text().trim())),
        ("mover", [base, mark]) if accent(mark).is_some() => format!("{}{{{base}}}", accent(mark).unwrap_or_default()),
        ("msup" | "mover", [base, above]) => format!("{{{base}}}^{{{above}}}"),
        ("msub" | "munder", [base, below]) => format!("{{{base}}}_{{{below}}}"),
        ("msubsup" | "munderover", [base, below, above]) => format!("{{{base}}}_{{{below}}}^{{{above}}}"),
        ("mmultiscripts", [base, _, _, _, below, above] | [base, _, below, above])
            if element.child("mprescripts").is_some() =>
        {
            format!("{{}}_{{{below}}}^{{{above}}}{base}")
        }
        ("mfrac", [above, below]) if element.attribute("linethickness").starts_with('0') => {
            format!("\\begin{{matrix}}{above}\\\\{below}\\end{{matrix}}")
        }
        ("mfrac", [above, below]) => format!("\\frac{{{above}}}{{{below}}}"),
        ("mroot", [base, degree]) => format!("\\sqrt[{degree}]{{{base}}}"),
        ("msqrt", _) => format!("\\sqrt{{{}}}", parts.concat()),
        ("menclose", _) if element.attribute("notation") == "top" => format!("\\overline{{{}}}", parts.concat()),
        ("mfenced", _) => [or("open", "("), parts.join(&or("separators", ",")), or("close", ")")].concat(),
        ("mtable", _) => format!("\\begin{{matrix}}{}\\end{{matrix}}", parts.join("\\\\")),
        ("mtr", _) => parts.join("&"),
        _ => parts.concat(),
    }
}

fn is_tex(annotation: &Element) -> bool {
    annotation.attribute("encoding").to_lowercase().contains("tex")
}

/// Escapes the characters that mean something to TeX, and drops MathML's invisible operators.
pub fn symbols(text: &str) -> String {
    let escaped = pattern!(r"[{}%$#&_]").replace_all(text, r"\${0}");
    escaped.replace(['\u{2061}', '\u{2062}', '\u{2063}'], "")
}

/// Returns the command that puts a mark over a symbol.
pub fn accent(mark: &str) -> Option<&'static str> {
    match mark {
        "¯" | "‾" | "―" | "\\_" | "\u{304}" | "\u{305}" => Some("\\overline"),
        "→" | "⇀" | "\u{20d7}" | "\u{20d1}" => Some("\\overrightarrow"),
        "^" | "ˆ" | "\u{302}" => Some("\\hat"),
        "~" | "˜" | "\u{303}" => Some("\\tilde"),
        "˙" | "\u{307}" => Some("\\dot"),
        _ => None,
    }
}

/// The Wiris editor writes MathML with other characters in place of XML's, to get it past HTML filters.
pub fn from_wiris(text: &str) -> String {
    text.replace('«', "<").replace('»', ">").replace('¨', "\"").replace('§', "&")
}

/// Returns the source of the formula that an `<img>` shows, if it has one.
pub fn behind_image(image: &Element) -> Option<String> {
    let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let first = |names: &[&str]| names.iter().map(|name| image.attribute(name)).find(|value| !value.is_empty());
    if pattern!("equation_image|texrender").is_match(image.attribute("class"))
        && let Some(source) = first(&["data-equation-content", "title", "alt"])
    {
        return Some(source.trim_start_matches("LaTeX:").to_owned());
    }
    if let Some(source) = first(&["data-mathml", "data-d2l-mathml", "x-canvaslms-safe-mathml"]) {
        let source = if source.starts_with('%') { decoded(source) } else { from_wiris(source) };
        return tags::parse(&source, false).ok()?.find(&["math"]).first().map(|math| tex(math));
    }
    let drawn = pattern!(r"(?:latex\.codecogs\.com/[a-z.]+\?|cht=tx&chl=)(.+)").captures(image.attribute("src"))?;
    Some(decoded(&drawn[1]).replace("&space;", " ").replace("\\inline", ""))
}
