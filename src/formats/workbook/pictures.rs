//! Finds the pictures in an XLSX workbook, and the cells that they belong to.

use super::picture;
use crate::formats::{
    Files,
    draft::LineError,
    office::{Links, each},
    sheet::grid::Grid,
    xml::Element,
};

/// Adds each picture that floats over a sheet to the cell that it starts in.
pub fn add_floating(parts: &Files, drawing: &str, grid: &mut Grid) -> Result<(), LineError> {
    let links = Links::of(parts, drawing)?;
    each(parts, drawing, &["twocellanchor", "onecellanchor", "absoluteanchor"], |_, anchor| {
        let Some((row, column)) = start(anchor, "row", "cy").zip(start(anchor, "col", "cx")) else {
            grid.warn(1, "a picture is not tied to a cell, so it was left out");
            return Ok(());
        };
        let pictures = anchor.find(&["pic"]);
        if pictures.is_empty() && !anchor.find(&["graphicframe", "txbody"]).is_empty() {
            grid.warn(row + 1, "a chart, shape or text box here was left out; paste it as a picture to import it");
        }
        for found in pictures {
            let attribute =
                |element: &str, name: &str| found.find(&[element]).first().map_or("", |inner| inner.attribute(name));
            grid.add_picture(
                row + 1,
                column,
                picture(attribute("cnvpr", "descr"), links.target(attribute("blip", "embed"))),
            );
        }
        Ok(())
    })
}

/// Returns the row or column, from 0, that a picture belongs to. One that only overlaps the edge of the cell where it
/// starts belongs to the next.
fn start(anchor: &Element, axis: &str, size: &str) -> Option<usize> {
    let number = |corner: &str, name: &str| anchor.child(corner)?.text_of(name).parse::<u32>().ok();
    let first = number("from", axis)? as usize;
    let size = anchor.find(&["ext"]).iter().find_map(|extent| extent.attribute(size).parse::<u32>().ok());
    let ends_in_next = number("to", axis).is_some_and(|last| last as usize == first + 1);
    let is_mostly_there = number("to", &format!("{axis}off")).zip(size).is_some_and(|(within, size)| within > size / 2);
    Some(first + usize::from(ends_in_next && is_mostly_there))
}

/// Returns the pictures that were placed in cells. A cell names a metadata record, which names a value, which names a
/// link to the picture.
pub fn in_cells(parts: &Files) -> Result<Vec<String>, LineError> {
    const LINKS: &str = "xl/richData/richValueRel.xml";
    let links = Links::of(parts, LINKS)?;
    let list = |path: &str, name: &str, read: &dyn Fn(&Element) -> String| {
        let mut items = Vec::new();
        each(parts, path, &[name], |_, element| {
            items.push(read(element));
            Ok(())
        })
        .map(|()| items)
    };
    let ids = list(LINKS, "rel", &|link| link.attribute("id").to_owned())?;
    let values = list("xl/richData/rdrichvalue.xml", "rv", &|value| value.text_of("v"))?;
    let records = list("xl/metadata.xml", "rvb", &|record| record.attribute("i").to_owned())?;
    let at = |items: &[String], index: &str| items.get(index.parse::<usize>().ok()?).cloned();
    let path = |record: &String| Some(links.target(&at(&ids, &at(&values, record)?)?));
    Ok(records.iter().take(parts.len()).map(|record| picture("", path(record).unwrap_or("picture"))).collect())
}
