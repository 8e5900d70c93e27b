//! Tests the readers on other people's files, which are read from `../shared` and are not in this repository.

use super::*;

/// In each of these files, the manifest counts a question whose four options are all ".". It is rejected, since no
/// learner could pick the key.
const WITH_IDENTICAL_OPTIONS: [&str; 2] = ["aiken/qas-aiken_1.txt", "csv-xlsx/qas-kahoot.csv"];
/// Besides the two questions that the manifest counts, this file has a stray option with a stray answer line.
const WITH_STRAY_LINES: &str = "aiken/moodle-aiken_errors.txt";

#[test]
#[ignore = "reads others' files from ../shared"]
fn shared_data_samples_agree_with_the_manifest() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/formats/samples");
    let manifest = std::fs::read_to_string(folder.join("MANIFEST.tsv")).unwrap();
    for row in manifest.lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let [single, multiple, true_false, other, invalid] =
            [1, 2, 3, 4, 5].map(|at| cells[at].parse::<usize>().unwrap());
        let name = cells[0];
        let unusable = usize::from(WITH_IDENTICAL_OPTIONS.contains(&name));
        let reading = read_file(name, std::fs::read(folder.join(name)).unwrap());
        let count = |kind: QuestionKind| questions(&reading).iter().filter(|question| question.kind == kind).count();
        let others = QuestionKind::ALL.iter().filter(|kind| !kind.is_choice()).map(|&kind| count(kind)).sum::<usize>()
            + reading.skipped.len();
        assert_eq!(
            [count(QuestionKind::Single), count(QuestionKind::Multiple), others, reading.errors.len()],
            [
                single + true_false - unusable,
                multiple,
                other,
                invalid + unusable + usize::from(name == WITH_STRAY_LINES)
            ],
            "{name}: {:?}",
            reading.errors
        );
    }
}
