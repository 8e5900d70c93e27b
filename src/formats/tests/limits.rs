//! Input past the limits.

use super::{packages::moodle, *};

/// An archive whose one entry states this size.
fn stating(size: u32) -> Vec<u8> {
    let mut archive = zip(&files([("q.gift", &[b' '; 9000])])).unwrap();
    let directory = archive.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    archive[directory + 24..directory + 28].copy_from_slice(&size.to_le_bytes());
    archive
}

#[test]
fn an_archive_is_held_to_its_limits_and_to_its_word() {
    assert_refused(&read_file("q.zip", stating(600 << 20)), "500 MiB");
    assert_refused(&read_file("q.zip", stating(300 << 20)), "200 MiB");
    assert_refused(&read_file("q.zip", stating(10)), "cannot be read");
    for path in ["../q.gift", "a/../../q.gift", "/etc/q.gift", "C:\\q.gift", "..\\q.gift"] {
        assert_refused(&read_file("q.zip", zip(&files([(path, b"Q? {T}")])).unwrap()), "outside the archive");
    }
}

#[test]
fn deep_nesting_and_entities_are_refused() {
    check_refused(&[
        (&"[".repeat(100_000), "64 deep"),
        (&moodle("essay", &"<a>".repeat(100_000)), "64 deep"),
        (&format!("[html]{}Q? {{T}}", "<b>".repeat(100_000)), "64 deep"),
        (&format!("<!DOCTYPE quiz [<!ENTITY a \"&b;&b;\">]>{}", moodle("essay", "&a;")), "entities"),
    ]);
}

#[test]
fn too_much_of_anything_names_its_limit() {
    let options: String = (0..27).map(|number| format!("~x{number} ")).collect();
    check_refused(&[
        (&format!("Q? {{=y {options}}}"), "26"),
        (&format!("{}? {{T}}", "Q".repeat(257 * 1024)), "256 KiB"),
        (&format!("[{{}}{}]", ",0".repeat(MAX_QUESTIONS + 1)), "200000"),
        (&format!("Q? {{T}}\n\n{}", "{}\n\n".repeat(MAX_QUESTIONS)), "200000"),
    ]);
}

#[test]
fn what_is_no_question_file_says_so() {
    check_refused(&[
        ("", "empty"),
        ("%PDF-1.7", "plain text"),
        ("Dear diary", "--format"),
        ("a\0\0\0b", "not a text file"),
    ]);
}
