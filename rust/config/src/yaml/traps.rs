//! The slips that owners make most, where YAML's own message would not help. Only a file that fails is searched.

use super::Fault;
use crate::source::Span;
use crate::{Text, say};

pub(super) fn starts_with_color(text: &str) -> bool {
    text.starts_with("&#") || crate::markup::starts_with_code(text)
}

/// What a Chinese keyboard or a web page gives for a space. To YAML they are letters.
pub(crate) const FALSE_SPACES: [char; 2] = ['\u{3000}', '\u{a0}'];

pub(super) fn repair_indentation(lines: &mut [String]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (number, line) in lines.iter_mut().enumerate() {
        let (indent, rest) = line.split_at(line.len() - line.trim_start().len());
        if let Some(column) = indent.find(|letter| letter != ' ') {
            if !rest.is_empty() && !rest.starts_with('#') && faults.len() < super::MAX_REPAIRS {
                let is_tab = indent[column..].starts_with('\t');
                faults.push(fault(
                    number,
                    column,
                    1,
                    if is_tab { say!("problem.yaml.tab") } else { say!("problem.yaml.false-space") },
                ));
            }
            *line = indent.replace(['\t', '\u{3000}'], "  ").replace(char::is_whitespace, " ") + rest;
        }
    }
    faults
}

/// Repairs the trap that stopped the parser at `stopped`. A key without its colon is only noticed some lines later.
pub(super) fn repair_near(lines: &mut [String], stopped: usize) -> Vec<Fault> {
    let Some(line) = lines.get_mut(stopped) else { return Vec::new() };
    if let Some(fault) = repair_variables(stopped, line).or_else(|| repair_colors(stopped, line)) {
        return vec![fault];
    }
    let colons = lines
        .iter_mut()
        .enumerate()
        .filter_map(|(number, line)| repair_colon(number, line).or_else(|| repair_space(number, line)));
    colons.take(super::MAX_REPAIRS).collect()
}

/// `level: {floor} - 1`. Formulas read full-width braces as plain ones, and YAML leaves them alone.
fn repair_variables(number: usize, line: &mut String) -> Option<Fault> {
    let mut letters: Vec<char> = line.chars().collect();
    let mut first = None;
    for open in unquoted(&letters, '{') {
        let name = letters[open + 1..].iter().take_while(|c| c.is_alphanumeric() || **c == '_').count();
        if name > 0 && letters.get(open + name + 1) == Some(&'}') {
            letters[open] = '｛';
            letters[open + name + 1] = '｝';
            first.get_or_insert_with(|| fault(number, open, name + 2, say!("problem.yaml.unquoted-variable")));
        }
    }
    *line = letters.into_iter().collect();
    first
}

/// `name: &7The &cCellars`, where YAML sees two anchors.
fn repair_colors(number: usize, line: &mut String) -> Option<Fault> {
    let mut letters: Vec<char> = line.chars().collect();
    let column = unquoted(&letters, '&')
        .into_iter()
        .find(|&column| starts_with_color(&letters[column..].iter().take(2).collect::<String>()))?;
    letters[column] = '＆';
    *line = letters.into_iter().collect();
    Some(fault(number, column, 2, say!("problem.yaml.unquoted-color")))
}

/// `rooms：3`
fn repair_colon(number: usize, line: &mut String) -> Option<Fault> {
    let (before, after) = line.split_once('：')?;
    let key = before.trim_start().trim_start_matches("- ").trim_end().trim_matches(['"', '\'']);
    let is_list_text = before.trim_start().starts_with("- ") && !key.is_ascii();
    let opens_quotes = before.matches(['"', '\'']).count() % 2 == 1;
    if key.is_empty() || is_list_text || opens_quotes || !key.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
        return None;
    }
    let fault = fault(number, before.chars().count(), 1, say!("problem.yaml.wide-colon"));
    *line = format!("{before}: {after}");
    Some(fault)
}

/// A false space after a key's colon.
fn repair_space(number: usize, line: &mut String) -> Option<Fault> {
    let (key, after) = line.split_once(':')?;
    let value = after.strip_prefix(FALSE_SPACES).filter(|_| !key.contains('#'))?;
    let fault = fault(number, key.chars().count() + 1, 1, say!("problem.yaml.false-space"));
    *line = format!("{key}: {value}");
    Some(fault)
}

/// The columns of `wanted` outside quotes and before any comment.
fn unquoted(letters: &[char], wanted: char) -> Vec<usize> {
    let mut columns = Vec::new();
    let mut quote = None;
    for (column, &letter) in letters.iter().enumerate() {
        let starts_word = column == 0 || " [{,:".contains(letters[column - 1]);
        match quote {
            Some(open) if letter == open => quote = None,
            Some(_) => {}
            None if starts_word && matches!(letter, '"' | '\'') => quote = Some(letter),
            None if starts_word && letter == '#' => break,
            None if letter == wanted => columns.push(column),
            None => {}
        }
    }
    columns
}

fn fault(line: usize, column: usize, length: usize, text: Text) -> Fault {
    Fault::error(Span { line, column, length }, text)
}
