//! The tokens of a text, one ahead and without its comments.

use super::error::Fault;
use crate::base::diagnostic::Code;
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

const JSONC: ScannerOptions = ScannerOptions {
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub(super) struct Tokens<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
    /// `None` at the end of the text.
    pub next: Option<Token<'a>>,
    /// The byte at which an error is reported.
    pub blame: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens { text, scanner: Scanner::new(text, &JSONC), next: None, blame: 0 }
    }

    /// Returns the next token, and reads the one after.
    pub fn take(&mut self) -> Result<Option<Token<'a>>, Fault> {
        self.blame = self.scanner.token_start();
        loop {
            match self.scanner.scan() {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => {}
                Ok(token) => return Ok(std::mem::replace(&mut self.next, token)),
                Err(error) => return Err(self.syntax_fault(error.range().start, error.kind().to_string())),
            }
        }
    }

    /// The fault of finding the next token where `expected` belongs.
    pub fn unexpected(&mut self, expected: &str) -> Fault {
        let message = format!("Expected {expected}, but found {}", describe(&self.next));
        self.syntax_fault(self.scanner.token_start(), message)
    }

    fn syntax_fault(&mut self, at: usize, message: String) -> Fault {
        let has_sign = self.text.as_bytes()[..at].ends_with(b"-") && self.text.as_bytes()[at..].starts_with(b"I");
        self.blame = at - usize::from(has_sign);
        let message = match &self.text.as_bytes()[at..] {
            [b'<', b'%', ..] => "This is a template (<% %>). Run the template, and use its output".into(),
            [0xE2, 0x80, 0x9C | 0x9D, ..] => "This is a curly quotation mark. Use a straight one (\")".into(),
            rest if ["NaN", "Infinity", "-Infinity"].iter().any(|word| rest.starts_with(word.as_bytes())) => {
                "JSON has no NaN or Infinity. Write a finite number, or null".into()
            }
            [b'`', b'`', b'`', ..] => "This is a Markdown fence. Remove the lines of backticks".into(),
            [0, ..] | [0xEF, 0xBF, 0xBD, ..] => "The text is not UTF-8. Save the file as UTF-8".into(),
            _ => message,
        };
        Fault::new(Code::InvalidJson, message)
    }

    /// The line and column of `blame`, from 1.
    pub fn place(&self) -> (u32, u32) {
        let (mut line, mut column, mut previous) = (1, 1, ' ');
        for (_, letter) in self.text.char_indices().take_while(|&(at, _)| at < self.blame) {
            match (previous, letter) {
                ('\r', '\n') => {}
                (_, '\r' | '\n') => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
            previous = letter;
        }
        (line, column)
    }
}

pub(super) fn describe(token: &Option<Token>) -> String {
    let short = |text: &str| text.chars().take(40).collect::<String>();
    match token {
        None => "the end of the text".into(),
        Some(Token::OpenBrace) => "an object".into(),
        Some(Token::OpenBracket) => "a list".into(),
        Some(Token::String(text)) => format!("\"{}\"", short(text)),
        Some(Token::Word(word)) => format!("{} without quotation marks", short(word)),
        Some(token @ (Token::Number(_) | Token::Boolean(_) | Token::Null)) => short(token.as_str()),
        Some(token) => format!("\"{}\"", token.as_str()),
    }
}
