//! Keeps the database's password out of the problems of config.yml.

use cinderdeep_config::{Diagnostic, closest, fold, say};

use super::storage::{MYSQL, words};

/// A problem is shown with its line, and may quote from it. One that may touch the password keeps only its line number.
pub fn hide_password(problem: Diagnostic) -> Diagnostic {
    let is_secret = |line: &String| {
        let is_its_key =
            |word: &String| word.starts_with("pass") || closest(word, ["password", "pwd", "密码"]).is_some();
        words(line).iter().any(is_its_key) || !line.trim_start().starts_with('#') && line.contains('@')
    };
    let begins_a_setting = |line: &String| {
        let key = line.split_once(": ").map(|(key, _)| fold(key));
        key.is_some_and(|key| MYSQL.iter().any(|known| known.name == key))
            || line.starts_with(char::is_alphabetic) && line.contains(':')
    };
    // The value may go on below its key.
    let nearest = problem.place.lines_up_to_here().iter().rev().find(|line| is_secret(line) || begins_a_setting(line));
    if !nearest.is_some_and(is_secret) {
        return problem;
    }
    Diagnostic { place: problem.place.blanked(), text: say!("problem.storage.password"), suggestion: None, ..problem }
}
