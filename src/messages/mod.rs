//! The English text of errors and notifications. Features return data, and pages, mail and commands word it here.

mod classes;
mod errors;
mod invalid;
mod notifications;
mod refusals;

/// Formats a number with thousands separators, such as "10,000".
fn thousands(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", thousands(number / 1000), number % 1000) }
}
