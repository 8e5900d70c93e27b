//! Works out how text is formatted, from its own properties and from Word's named styles.

use std::collections::HashMap;

use crate::formats::{
    Files,
    draft::LineError,
    office::{each, switch, value},
    text::{Script, Style},
    xml::Element,
};

/// How far a chain of styles that are based on each other is followed. A file could make it a circle.
const MAX_DEPTH: usize = 10;

#[derive(Default)]
pub struct Styles(HashMap<String, Named>);

struct Named {
    based_on: String,
    formatting: Formatting,
    list: Option<ListPlace>,
}

/// A list's id and a level in it.
#[derive(Clone)]
pub struct ListPlace {
    pub id: String,
    pub level: usize,
}

impl ListPlace {
    /// Reads it from a paragraph's properties.
    pub fn of(properties: &Element) -> Option<Self> {
        let list = properties.child("numpr").filter(|list| list.child("numid").is_some())?;
        Some(Self { id: value(list, "numid").into(), level: value(list, "ilvl").parse().unwrap_or(0) })
    }
}

/// What a run's or a style's properties state. Whatever they do not state is inherited.
#[derive(Clone, Copy, Default)]
struct Formatting {
    /// Bold, italic, underline, strike, highlight and color.
    switches: [Option<bool>; 6],
    script: Option<Script>,
}

impl Formatting {
    fn of(properties: Option<&Element>) -> Self {
        let Some(properties) = properties else { return Self::default() };
        let shading = properties.child("shd").map(|shading| is_colorful(shading.attribute("fill")));
        let highlight = properties.child("highlight").map(|mark| !matches!(mark.attribute("val"), "none" | "white"));
        let color = properties.child("color").map(|color| is_colorful(color.attribute("val")));
        let [bold, italic, underline, strike] = ["b", "i", "u", "strike"].map(|name| switch(properties, name));
        Self {
            switches: [bold, italic, underline, strike, highlight.max(shading), color],
            script: properties.child("vertalign").map(|script| Script::parse(script.attribute("val"))),
        }
    }

    fn over(self, base: Self) -> Self {
        Self {
            switches: std::array::from_fn(|at| self.switches[at].or(base.switches[at])),
            script: self.script.or(base.script),
        }
    }
}

/// Whether a color in hexadecimal is not black, white or a gray, which text that was pasted from the web often has.
pub fn is_colorful(color: &str) -> bool {
    let Ok(number) = u32::from_str_radix(color, 16) else { return false };
    let [_, red, green, blue] = number.to_be_bytes();
    red.max(green).max(blue) - red.min(green).min(blue) > 20
}

impl Styles {
    pub fn read(parts: &Files, path: &str) -> Result<Self, LineError> {
        let mut styles = Self::default();
        each(parts, path, &["style"], |_, style| {
            let named = Named {
                based_on: value(style, "basedon").into(),
                formatting: Formatting::of(style.child("rpr")),
                list: style.child("ppr").and_then(ListPlace::of),
            };
            styles.0.insert(style.attribute("styleid").into(), named);
            Ok(())
        })?;
        Ok(styles)
    }

    fn chain(&self, name: &str) -> impl Iterator<Item = &Named> {
        std::iter::successors(self.0.get(name), |style| self.0.get(&style.based_on)).take(MAX_DEPTH)
    }

    pub fn list(&self, paragraph_style: &str) -> Option<ListPlace> {
        self.chain(paragraph_style).find_map(|style| style.list.clone())
    }

    /// `properties` are a run's, or those of a paragraph's end mark, which its automatic number takes.
    pub fn resolve(&self, properties: Option<&Element>, paragraph_style: &str) -> Style {
        let run_style = properties.map_or("", |properties| value(properties, "rstyle"));
        let run_style = if run_style == "Hyperlink" { "" } else { run_style };
        let named = self.chain(run_style).chain(self.chain(paragraph_style));
        let Formatting { switches, script } =
            named.fold(Formatting::of(properties), |own, style| own.over(style.formatting));
        let [bold, italic, underline, strike, highlight, color] = switches.map(|switch| switch == Some(true));
        Style { bold, italic, underline, strike, highlight, color, script: script.unwrap_or_default() }
    }
}
