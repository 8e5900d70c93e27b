//! Fills a site through its real schema: the bank by `cutscore import`, and the learners by SQL.

use std::{fmt::Write, fs, ops::Range, path::Path};

use argon2::{Argon2, password_hash::PasswordHasher};
use sqlx::{AssertSqlSafe, PgPool};

pub const EXAM: &str = "/exams/bench";
pub const PASSWORD: &str = "lantern-otter-meadow";
pub const ADMIN: usize = 1;
/// Learners with a long history: one for each client, so that none waits for another's lock.
pub const VETERANS: Range<usize> = 2..10;
const VETERAN_ANSWERS: usize = 20_000;
/// One class, in which each has finished 30 assignments.
pub const STUDENTS: Range<usize> = 100..600;
/// Learners from this one on have no part of their own to play.
pub const ORDINARY: usize = STUDENTS.end;

const VOCABULARY: usize = 3000;
const VARIATIONS: usize = 4;

/// A made-up word. Each is in about one question in thirty.
pub fn word(number: usize) -> String {
    let syllables = ["ba", "ke", "li", "mo", "nu", "pa", "re", "si", "to", "vu", "za", "do", "fi", "gu", "ha"];
    let number = number % VOCABULARY;
    [number / 225, number / 15 % 15, number % 15].map(|digit| syllables[digit]).concat()
}

/// Questions with every block, of about the bundled bank's length.
pub fn bank(folder: &Path, code: &str, questions: usize) {
    let mut drawn: usize = 1;
    let mut words = |count: usize| {
        let mut next = || {
            drawn = drawn * 48_271 % 2_147_483_647;
            word(drawn)
        };
        (0..count).map(|_| next()).collect::<Vec<_>>().join(" ")
    };
    let write = |file: &str, text: String| {
        fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
        fs::write(folder.join(file), text).unwrap();
    };
    write("bank.yaml", format!("format: 1\nid: {}\ntitle: Benchmark\n", code.to_lowercase()));
    let domain = |id: usize| {
        let objectives: Vec<String> =
            (0..25).map(|skill| format!("{{id: '{id}.{skill}', title: Skill {skill}}}")).collect();
        format!("  - {{id: '{id}', title: Domain {id}, weight: 25, objectives: [{}]}}\n", objectives.join(", "))
    };
    let domains = [0, 1, 2, 3].map(domain).concat();
    write(
        "exams/bench.yaml",
        format!("code: {code}\ntitle: Benchmark\nquestions: 65\nminutes: 130\npass_mark: 0.72\ndomains:\n{domains}"),
    );
    for concept in 0..questions / VARIATIONS {
        let objective = format!("{}.{}", concept % 4, concept / 4 % 25);
        let mut text =
            format!("id: c{concept}\ntitle: {}\nobjectives: {{{code}: ['{objective}']}}\nquestions:\n", words(4));
        for id in concept * VARIATIONS..(concept + 1) * VARIATIONS {
            writeln!(
                text,
                "  - id: q{id}\n    title: Situation {id}\n    difficulty: medium\n    stem: {}\n    options:",
                words(50)
            )
            .unwrap();
            for option in 0..4 {
                writeln!(
                    text,
                    "      - {{id: o{option}, correct: {}, text: {}, why: {}}}",
                    option == 0,
                    words(12),
                    words(35)
                )
                .unwrap();
            }
            writeln!(
                text,
                "    quick_answer: {}\n    explanation: {} [[o0]]\n    trap: {}",
                words(15),
                words(50),
                words(15)
            )
            .unwrap();
        }
        write(&format!("concepts/c{concept}.yaml"), text);
    }
}

/// Learner `n` holds the cookie `token-n` and has 100 answers. Each question has three comments.
pub async fn learners(pool: &PgPool, count: usize) {
    let hash = Argon2::default().hash_password(PASSWORD.as_bytes()).unwrap().to_string();
    let values = [
        (":learners", count.to_string()),
        (":hash", format!("'{hash}'")),
        (":admin", ADMIN.to_string()),
        (":veterans", format!("{} and {}", VETERANS.start, VETERANS.end - 1)),
        (":students", format!("{} and {}", STUDENTS.start, STUDENTS.end - 1)),
        (":long_history", VETERAN_ANSWERS.to_string()),
    ];
    let script =
        values.iter().fold(include_str!("seed.sql").to_owned(), |script, (name, value)| script.replace(name, value));
    sqlx::raw_sql(AssertSqlSafe(script)).execute(pool).await.unwrap();
    for chore in ["vacuum analyze", "checkpoint"] {
        sqlx::raw_sql(chore).execute(pool).await.unwrap();
    }
}

/// Adds learners with no answers until there are `count`.
pub async fn newcomers(pool: &PgPool, count: usize) {
    let add = "with added as (
                   insert into learners (id, username, username_key, password_hash)
                   select gen_random_uuid(), 'learner-' || n, 'learner-' || n, (select min(password_hash) from learners)
                   from generate_series((select count(*) + 1 from learners), $1) as n returning id, username
               )
               insert into sign_ins (id, token_hash, learner_id, device)
               select gen_random_uuid(), sha256(replace(username, 'learner', 'token')::bytea), id, 'Benchmark' from added";
    sqlx::query(add).bind(count as i64).execute(pool).await.unwrap();
}
