//! Renders Markdown to safe HTML, with no I/O.

mod code;
mod fragment;
pub mod highlight;
mod http;
mod maths;
mod render;
#[cfg(test)]
mod tests;

pub use fragment::Fragment;
pub use render::{Context, is_light, render, tables};

/// Escapes text so that it is safe between tags and inside a double-quoted attribute.
pub fn escape(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(text).into_owned()
}
