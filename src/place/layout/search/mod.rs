//! Moves pieces until every join is a door and nothing overlaps.
//!
//! Joins, list order and pins are difference constraints, which [`system`] keeps satisfied. Non-overlap is a
//! disjunction of four. So pieces are activated one at a time, and when two overlap the search decides on the
//! separation that moves them least. [`rules`] backtracks over the decisions that lead to a conflict.

mod ajar;
mod free;
mod rules;
mod settle;
mod system;
mod tighten;
mod variables;

use super::drawing::Drawing;
use super::network::{EndId, HALL, Network};
use crate::base::geometry::{Axis, Rect, Side, Size, Tile};
use crate::base::random::Random;
use crate::base::spatial::SpatialIndex;
use crate::base::steps::Steps;
use crate::model::twin;
use rules::{DeadEnd, Rules};
use smallvec::{SmallVec, smallvec};
use std::collections::VecDeque;
use std::ops::Range;
use system::{Constraint, RuleId};
pub(super) use tighten::tighten;
use variables::Variables;

/// After this many backtracks in one place, the decisions there are withdrawn and made again.
const RESTART_INTERVAL: usize = 10;
/// The most random noise that is added to the length of a move, in quarters of a tile: enough to break ties, and after
/// a restart enough to try another way.
const TIE_BREAK_JITTER: [usize; 2] = [4, 40];

/// The requirement behind a constraint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cause {
    /// The pieces of a join are each on their own side of it.
    Beyond(EndId),
    /// They have no gap between them.
    Abut(EndId),
    /// They have a slot in common.
    Face(EndId),
    /// The pieces beyond two ends of one wall are in that order.
    Order(EndId, EndId),
    Pin(usize),
    /// A piece of hallway has at least the minimum length, and is within any limit.
    Length(usize),
    Apart(usize, usize),
}

pub(super) enum Stuck {
    /// These cannot all be satisfied.
    Infeasible(Vec<Cause>),
    /// There have been too many backtracks in one place, and these caused the conflicts.
    BacktrackLimit(Vec<Cause>),
    OutOfSteps,
}

/// Required rules that are imposed and withdrawn together.
#[derive(Clone, Copy)]
enum RuleGroup {
    Join(EndId),
    Wall(usize, Side),
}

/// The constraints of a group, which are seldom more than those of one join.
type Requirements = SmallVec<[(Constraint, Cause); 5]>;

pub(super) struct Search<'a> {
    pub network: Network<'a>,
    variables: Variables,
    rules: Rules,
    /// The rules in force for each join and each wall. Those of one group are numbered consecutively.
    join_rules: Vec<Range<RuleId>>,
    wall_rules: Vec<[Range<RuleId>; 4]>,
    /// By join.
    ajar: Vec<bool>,
    /// By piece.
    limits: Vec<Option<tighten::Limit>>,
    pending: VecDeque<RuleGroup>,
    /// The pieces still to be activated, the next one last.
    waiting: Vec<usize>,
    /// Where each piece that has been activated is in `index`.
    indexed: Vec<Option<Rect>>,
    index: SpatialIndex,
    /// The pieces that have moved since they were last found to be clear.
    unsettled: VecDeque<usize>,
    is_unsettled: Vec<bool>,
    /// Whether any door is held to certain slots. If none is, pieces that face each other need no second look.
    /// A door with no side counts as such.
    has_slots: bool,
    /// For each join that has been loosened, how far apart its pieces may be.
    slack: Vec<i32>,
}

impl<'a> Search<'a> {
    /// Begins with the first pieces at `start`, and keeps every coordinate a multiple of `unit`.
    /// Every join must agree unless it is unrouted, and every pin must be such a multiple.
    pub fn new(network: Network<'a>, start: &[Rect], pins: &[Option<Tile>], unit: Size) -> Search<'a> {
        let mut rules = Rules::default();
        let order = network.breadth_first((0..pins.len()).filter(|&room| pins[room].is_some()));
        let mut search = Search {
            index: SpatialIndex::for_sizes(order.iter().map(|&piece| network.min_size(piece))),
            has_slots: (0..network.ends.len())
                .any(|end| network.is_free(end) || network.slots(end, HALL).only.is_some()),
            slack: Vec::new(),
            network,
            variables: Variables::new(unit, &mut rules.system),
            rules,
            join_rules: Vec::new(),
            wall_rules: Vec::new(),
            ajar: Vec::new(),
            limits: Vec::new(),
            pending: VecDeque::new(),
            waiting: order.iter().rev().copied().collect(),
            indexed: Vec::new(),
            unsettled: VecDeque::new(),
            is_unsettled: Vec::new(),
        };
        search.add_new_pieces(start);
        for (room, pin) in pins.iter().enumerate().filter_map(|(room, &pin)| Some((room, pin?))) {
            for constraint in Axis::BOTH.map(|axis| search.variables.pinned(room, axis, pin)).concat() {
                search.rules.impose_unopposed(constraint, Cause::Pin(room));
            }
        }
        order.into_iter().for_each(|piece| search.queue_rules_of(piece));
        search
    }

    /// Runs until the layout is valid, or until `max_backtracks` is reached without a piece being activated.
    pub fn run(&mut self, max_backtracks: usize, random: &mut Random, steps: &mut Steps) -> Result<(), Stuck> {
        let mut backtracks = 0;
        loop {
            steps.spend(1 + std::mem::take(&mut self.rules.system.work)).map_err(|_| Stuck::OutOfSteps)?;
            if let Some(&group) = self.pending.front() {
                self.impose(group).map_err(Stuck::Infeasible)?;
                self.pending.pop_front();
                continue;
            }
            self.follow_moves();
            if let Some(&piece) = self.unsettled.front() {
                match self.settle(piece, TIE_BREAK_JITTER[usize::from(backtracks >= RESTART_INTERVAL)], random) {
                    Ok(()) => {}
                    Err(DeadEnd::Infeasible) => return Err(Stuck::Infeasible(self.rules.conflict_causes())),
                    Err(DeadEnd::Backtracked) => {
                        backtracks += 1;
                        if backtracks % RESTART_INTERVAL == 0 {
                            self.rules.withdraw_recent(RESTART_INTERVAL);
                        }
                        if backtracks >= max_backtracks {
                            return Err(Stuck::BacktrackLimit(self.rules.conflict_causes()));
                        }
                    }
                }
            } else if let Some(piece) = self.waiting.pop() {
                self.activate(piece);
                backtracks = 0;
            } else {
                return Ok(());
            }
        }
    }

    /// Lets `change` put pieces of hallway into the joins of `ends`.
    pub fn edit(&mut self, ends: &[EndId], change: impl Fn(&mut Network)) {
        let walls: Vec<_> = ends.iter().flat_map(|&end| [end, twin(end)]).map(|end| self.network.ends[end]).collect();
        ends.iter().for_each(|&end| self.withdraw(RuleGroup::Join(end)));
        walls.iter().for_each(|end| self.withdraw(RuleGroup::Wall(end.piece, end.side)));
        self.rules.clear_nogoods();
        let first_new = self.network.pieces.len();
        change(&mut self.network);
        self.add_new_pieces(&[]);
        self.pending.extend(ends.iter().map(|&end| RuleGroup::Join(end)));
        self.pending.extend(walls.iter().map(|end| RuleGroup::Wall(end.piece, end.side)));
        for piece in first_new..self.network.pieces.len() {
            self.queue_rules_of(piece);
            self.waiting.push(piece);
        }
    }

    /// The layout as it stands, with pinned rooms at their pins.
    pub fn into_drawing(self) -> Drawing<'a> {
        let origin = self.variables.origin(&self.rules.system);
        let rects = (0..self.network.pieces.len()).map(|piece| self.rect(piece).less(origin)).collect();
        Drawing { network: self.network, rects }
    }

    fn rect(&self, piece: usize) -> Rect {
        self.variables.rect(piece, &self.rules.system)
    }

    fn add_new_pieces(&mut self, start: &[Rect]) {
        for piece in self.indexed.len()..self.network.pieces.len() {
            let rect = start.get(piece).copied().unwrap_or_else(|| self.first_place(piece));
            self.variables.add(&self.network, rect, &mut self.rules.system);
            if let Some(axis) = self.network.pieces[piece].stretch {
                self.rules.impose_unopposed(
                    self.variables.at_least(piece, axis, self.network.hall()[axis]),
                    Cause::Length(piece),
                );
            }
        }
        let count = self.network.pieces.len();
        self.join_rules.resize(self.network.ends.len() / 2, 0..0);
        self.slack.resize(self.network.ends.len() / 2, 0);
        self.wall_rules.resize(count, Default::default());
        self.ajar.resize(self.network.ends.len() / 2, false);
        self.limits.resize(count, None);
        self.indexed.resize(count, None);
        self.is_unsettled.resize(count, false);
    }

    /// A new piece of hallway goes against one neighbour, towards another.
    fn first_place(&self, piece: usize) -> Rect {
        let placed = || self.network.ends_of(piece).filter(|&end| self.network.beyond(end) < piece);
        let mut corner = Tile::default();
        if let (Some(first), Some(last)) = (placed().next(), placed().last()) {
            let [near, far] = [first, last].map(|end| self.rect(self.network.beyond(end)));
            let (side, along) = (self.network.ends[first].side, self.network.ends[first].side.along());
            corner[side.across()] = near.edge(side.opposite()) - if side.is_far() { HALL[side.across()] } else { 0 };
            corner[along] =
                (near.min[along].max(far.min[along]) + near.max[along].min(far.max[along]) - HALL[along]) / 2;
        }
        Rect::new(corner, HALL)
    }

    fn queue_rules_of(&mut self, piece: usize) {
        let crowded = Side::ALL.into_iter().filter(|&side| self.network.pieces[piece].walls[side as usize].len() > 1);
        self.pending.extend(self.network.ends_of(piece).map(RuleGroup::Join));
        self.pending.extend(crowded.map(|side| RuleGroup::Wall(piece, side)));
    }

    fn rules_of(&mut self, group: RuleGroup) -> &mut Range<RuleId> {
        match group {
            RuleGroup::Join(end) => &mut self.join_rules[end / 2],
            RuleGroup::Wall(piece, side) => &mut self.wall_rules[piece][side as usize],
        }
    }

    fn withdraw(&mut self, group: RuleGroup) {
        std::mem::take(self.rules_of(group)).for_each(|rule| self.rules.withdraw(rule));
    }

    /// Imposes all the rules of a group, or none.
    fn impose(&mut self, group: RuleGroup) -> Result<(), Vec<Cause>> {
        if !Range::is_empty(self.rules_of(group)) {
            return Ok(());
        }
        for (nth, (constraint, cause)) in (0..).zip(self.constraints(group)) {
            let rule = self.rules.impose(constraint, cause).inspect_err(|_| self.withdraw(group))?;
            *self.rules_of(group) = rule - nth..rule + 1;
        }
        if let RuleGroup::Join(end) = group {
            self.unsettle(self.network.ends[end].piece);
        }
        Ok(())
    }

    fn constraints(&self, group: RuleGroup) -> Requirements {
        let (variables, network) = (&self.variables, &self.network);
        match group {
            RuleGroup::Join(end) if network.ends[end].unrouted => Requirements::new(),
            RuleGroup::Join(end) if self.is_loose(end) || network.is_free(end) => self.within_reach(end),
            RuleGroup::Join(end) => {
                let [beyond, abut] = variables.abutting(network, end);
                let face = |end| (variables.facing(network, end), Cause::Face(end));
                let mut all: Requirements =
                    smallvec![(beyond, Cause::Beyond(end)), (abut, Cause::Abut(end)), face(end), face(twin(end))];
                all.retain(|&mut (_, cause)| cause != Cause::Abut(end) || !self.ajar[end / 2]);
                all
            }
            RuleGroup::Wall(piece, side) => {
                let wall = network.pieces[piece].walls[side as usize].iter().copied();
                let ordered = wall.filter(|&end| network.ends[end].ordered && !self.is_loose(end));
                let before =
                    |(a, b)| (variables.before(side.along(), network.beyond(a), network.beyond(b)), Cause::Order(a, b));
                ordered.clone().zip(ordered.skip(1)).map(before).collect()
            }
        }
    }
}
