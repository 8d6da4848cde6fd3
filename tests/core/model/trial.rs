//! One run of `generate`, whose failures say how to repeat it.

use super::checker::check;
use super::draft::{Draft, id};
use super::rect::Rect;
use crate::support::codes;
use doorwright::{Code, GenerateOptions, Level, Seed, generate};

pub fn options(seed: u32, hallways: bool) -> GenerateOptions {
    let mut options = GenerateOptions::default();
    (options.seed, options.hallways) = (Seed::Fixed(seed), hallways);
    options
}

pub struct Trial<'a> {
    draft: &'a Draft,
    pub level: Level,
}

impl<'a> Trial<'a> {
    pub fn run(draft: &'a Draft, options: &GenerateOptions) -> Trial<'a> {
        Trial { draft, level: generate(&draft.to_json().to_string(), options).unwrap() }
    }

    /// Runs with hallways allowed, and insists on a level that is ok and passes the checker.
    #[track_caller]
    pub fn solved(draft: &'a Draft, seed: u32) -> Trial<'a> {
        let trial = Trial::run(draft, &options(seed, true));
        trial.assert_solved();
        trial
    }

    #[track_caller]
    pub fn assert(&self, holds: bool, fault: &str) {
        let Level { seed, diagnostics, .. } = &self.level;
        let messages = || diagnostics.iter().take(20).map(|found| &*found.message).collect::<Vec<_>>().join("\n");
        assert!(holds, "{fault}\nseed {seed}, scenario {}\n{}", self.draft.to_json(), messages());
    }

    #[track_caller]
    pub fn assert_checks(&self) {
        if let Err(fault) = check(self.draft, &self.level) {
            self.assert(false, &fault);
        }
    }

    #[track_caller]
    pub fn assert_solved(&self) {
        self.assert_checks();
        self.assert(self.level.ok, "the level is not ok");
    }

    #[track_caller]
    pub fn assert_lacks(&self, code: Code) {
        self.assert(!self.says(code), &format!("{code:?} was not called for"));
    }

    pub fn says(&self, code: Code) -> bool {
        codes(&self.level.diagnostics).contains(&code)
    }

    /// The rooms, by index, of each diagnostic with this code.
    pub fn rooms_named(&self, code: Code) -> Vec<Vec<usize>> {
        let named = |ids: &[String]| (0..self.draft.rooms.len()).filter(|&room| ids.contains(&id(room))).collect();
        self.level.diagnostics.iter().filter(|found| found.code == code).map(|found| named(&found.rooms)).collect()
    }

    /// In tiles, in the draft's order.
    pub fn positions(&self) -> Vec<[i32; 2]> {
        let find = |room| self.level.rooms.iter().find(|it| it.id == id(room)).unwrap();
        (0..self.draft.rooms.len()).map(|room| Rect::of(find(room)).at).collect()
    }

    pub fn is_on_grid(&self) -> bool {
        self.level.rooms.iter().all(|room| Rect::of(room).is_on_grid())
    }
}
