//! Converts Word's equations (OMML) to TeX.

use crate::formats::{
    text::{accent, symbols},
    xml::Element,
};

pub fn tex(element: &Element) -> String {
    let part = |name: &str| element.child(name).map(tex).unwrap_or_default();
    let parts = |name: &'static str| element.children(name).map(tex).collect::<Vec<_>>();
    // An element's properties are in a child whose name is its own followed by `Pr`.
    let property = |name: &str, default: &str| {
        let stated = element.child(&format!("{}pr", element.name)).and_then(|properties| properties.child(name));
        symbols(stated.map_or(default, |property| property.attribute("val")))
    };
    match &*element.name {
        "t" => symbols(&element.text().replace('\\', "∖")),
        "f" if property("type", "bar") == "noBar" => {
            format!("\\begin{{matrix}}{}\\\\{}\\end{{matrix}}", part("num"), part("den"))
        }
        "f" => format!("\\frac{{{}}}{{{}}}", part("num"), part("den")),
        "ssup" => format!("{{{}}}^{{{}}}", part("e"), part("sup")),
        "ssub" => format!("{{{}}}_{{{}}}", part("e"), part("sub")),
        "ssubsup" => format!("{{{}}}_{{{}}}^{{{}}}", part("e"), part("sub"), part("sup")),
        "spre" => format!("{{}}_{{{}}}^{{{}}}{}", part("sub"), part("sup"), part("e")),
        "rad" => match part("deg") {
            degree if degree.is_empty() => format!("\\sqrt{{{}}}", part("e")),
            degree => format!("\\sqrt[{degree}]{{{}}}", part("e")),
        },
        "d" => [property("begchr", "("), parts("e").join(&property("sepchr", "|")), property("endchr", ")")].concat(),
        "nary" => format!("{}_{{{}}}^{{{}}}{{{}}}", property("chr", "∫"), part("sub"), part("sup"), part("e")),
        "func" => format!("\\mathrm{{{}}}\\,{}", part("fname"), part("e")),
        "limlow" => format!("\\underset{{{}}}{{{}}}", part("lim"), part("e")),
        "limupp" => format!("\\overset{{{}}}{{{}}}", part("lim"), part("e")),
        "acc" => format!("{}{{{}}}", accent(&property("chr", "^")).unwrap_or("\\hat"), part("e")),
        "bar" => format!("\\{}line{{{}}}", if property("pos", "bot") == "top" { "over" } else { "under" }, part("e")),
        "m" => format!("\\begin{{matrix}}{}\\end{{matrix}}", parts("mr").join("\\\\")),
        "mr" => parts("e").join("&"),
        "eqarr" => format!("\\begin{{matrix}}{}\\end{{matrix}}", parts("e").join("\\\\")),
        "del" => String::new(),
        _ => element.elements().map(tex).collect(),
    }
}
