//! Lines of G-code as letter-and-number words.

/// Numbered lines, whichever line ending the file has.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// One line. It is reused, so reading allocates nothing per line.
#[derive(Default)]
pub(super) struct Block<'a> {
    /// Upper-case letters with their numbers, without line numbers.
    pub words: Vec<(u8, f64)>,
    pub comment: &'a str,
}

impl<'a> Block<'a> {
    /// On an error, `words` holds what came before it.
    pub fn parse(&mut self, line: &'a str) -> Result<(), String> {
        self.words.clear();
        self.comment = "";
        let mut rest = line.trim_start().trim_start_matches('/');
        loop {
            rest = rest.trim_start();
            let Some(first) = rest.chars().next() else { return Ok(()) };
            let after = &rest[first.len_utf8()..];
            match first {
                '%' | '*' | '\u{1a}' => return Ok(()),
                ';' => {
                    self.comment = after;
                    return Ok(());
                }
                '(' => (self.comment, rest) = after.split_once(')').ok_or("a comment has no closing parenthesis")?,
                ',' => return Err("a comma is not G-code; write decimals with a point".to_owned()),
                letter if letter.is_ascii_alphabetic() => rest = self.word(letter, after.trim_start())?,
                '#' | '[' => return Err(NO_MACROS.to_owned()),
                other => return Err(format!("`{}` is not G-code", other.escape_debug())),
            }
        }
    }

    fn word(&mut self, letter: char, text: &'a str) -> Result<&'a str, String> {
        let letter = letter.to_ascii_uppercase();
        // G-code has no exponents: `X12e5` is an X word and an E word.
        let is_part =
            |(i, byte): (usize, u8)| byte.is_ascii_digit() || byte == b'.' || (i == 0 && b"+-".contains(&byte));
        let (number, rest) = text.split_at(text.bytes().enumerate().take_while(|&item| is_part(item)).count());
        match number.parse::<f64>() {
            Ok(value) if value.abs() > 1e9 && letter != 'N' => Err(format!("`{letter}{number:.20}` is out of range")),
            Ok(value) => {
                if letter != 'N' {
                    self.words.push((letter as u8, value));
                }
                Ok(rest)
            }
            Err(_) if text.starts_with(['#', '[', '<']) => Err(NO_MACROS.to_owned()),
            Err(_) => Err(format!("`{letter}` needs a number after it")),
        }
    }

    pub fn get(&self, letter: u8) -> Option<f64> {
        self.words.iter().find(|word| word.0 == letter).map(|word| word.1)
    }

    /// The G or M codes of the line, in tenths, so that `G90.1` is 901.
    pub fn codes(&self, letter: u8) -> impl Iterator<Item = i64> {
        self.words.iter().filter(move |word| word.0 == letter).map(|word| (word.1 * 10.0).round() as i64)
    }

    pub fn has(&self, letter: u8, code: i64) -> bool {
        self.codes(letter).any(|tenths| tenths == code * 10)
    }
}

pub(super) const NO_MACROS: &str =
    "parameters, expressions and subroutines are not read; export the program with plain numbers";
