//! The links in the docs.

use std::{
    fs,
    path::{Path, PathBuf},
};

use pulldown_cmark::{Event, Options, Parser, Tag};

/// As GitHub makes them from headings.
fn anchors(file: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        heading
            .trim()
            .to_lowercase()
            .replace(|ch: char| !ch.is_alphanumeric() && !" -_".contains(ch), "")
            .replace(' ', "-")
    };
    fs::read_to_string(file)
        .unwrap()
        .lines()
        .filter(|line| line.starts_with('#'))
        .map(|line| anchor(line.trim_start_matches('#')))
        .collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let files =
        ["docs", "."].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path());
    let files: Vec<PathBuf> = files.filter(|file| file.extension().is_some_and(|end| end == "md")).collect();
    let (mut checked, mut dead) = (0, Vec::new());
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        for event in Parser::new_ext(&text, Options::ENABLE_TABLES) {
            let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else { continue };
            if dest_url.starts_with("https://") {
                continue;
            }
            let (path, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
            let target = if path.is_empty() { file.clone() } else { file.parent().unwrap().join(path) };
            checked += 1;
            if !target.exists() || !(anchor.is_empty() || anchors(&target).iter().any(|known| known == anchor)) {
                dead.push(format!("{}: {dest_url}", file.display()));
            }
        }
    }
    assert!(checked > 50);
    assert_eq!(dead, [""; 0]);
}
