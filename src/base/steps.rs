//! Work is bounded by counting it, never by the clock, so that every machine gives up at the same point.

/// The remaining work budget. One step is about one visit to one constraint, room or cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Steps(pub u64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OutOfSteps;

impl Steps {
    pub fn spend(&mut self, count: usize) -> Result<(), OutOfSteps> {
        self.0 = self.0.saturating_sub(count as u64);
        if self.0 == 0 { Err(OutOfSteps) } else { Ok(()) }
    }

    /// Lets `work` spend up to `most` of these steps.
    pub fn lend<T>(&mut self, most: u64, work: impl FnOnce(&mut Steps) -> T) -> T {
        let mut loan = Steps(most.min(self.0));
        self.0 -= loan.0;
        let result = work(&mut loan);
        self.0 += loan.0;
        result
    }
}
