//! Moves pieces until every join is a door and nothing overlaps.
//!
//! Joins, list order and pins are differences between coordinates, which [`system`] keeps true. Keeping apart is not: it
//! can be done in four ways. So pieces are let in one at a time, and when two overlap the search guesses the way that moves
//! them least, and [`rules`] takes back the guesses that turn out wrong.

mod board;
mod rules;
mod settle;
mod system;
mod tighten;

use super::drawing::Drawing;
use super::network::{EndId, HALL, Network};
use crate::base::geometry::{Axis, Rect, Side, Size, Tile};
use crate::base::random::Random;
use crate::base::spatial::SpatialIndex;
use crate::base::steps::Steps;
use crate::model::twin;
use board::Board;
use rules::{DeadEnd, Rules};
use std::collections::VecDeque;
use std::ops::Range;
use system::{Constraint, RuleId};

/// After this many dead ends in one place, the guesses there are dropped and made afresh.
const RESTART: usize = 10;
/// The most that chance adds to the length of a move, in quarters of a tile: enough to break ties, and after a restart
/// enough to try another way.
const WHIMS: [usize; 2] = [4, 40];

/// Something that the network asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cause {
    /// The pieces of a join are each on their own side of it.
    Beyond(EndId),
    /// They have no gap between them.
    Abut(EndId),
    /// They have a slot in common.
    Face(EndId),
    /// What two ends of one wall lead to is in that order.
    Order(EndId, EndId),
    Pin(usize),
    /// A piece of hallway is no shorter than the least.
    Length(usize),
    Apart(usize, usize),
}

pub(super) enum Stuck {
    /// These cannot all be had.
    Proved(Vec<Cause>),
    /// There have been too many dead ends in one place, and these were in the way.
    Weary(Vec<Cause>),
    OutOfSteps,
}

/// Given rules that are imposed and withdrawn together.
#[derive(Clone, Copy)]
enum Demand {
    Join(EndId),
    Wall(usize, Side),
}

pub(super) struct Search<'a> {
    pub network: Network<'a>,
    board: Board,
    rules: Rules,
    /// The rules in force for each join and each wall. Those of one demand are numbered in a row.
    join_rules: Vec<Range<RuleId>>,
    wall_rules: Vec<[Range<RuleId>; 4]>,
    demands: VecDeque<Demand>,
    /// The pieces still to be let in, the next one last.
    waiting: Vec<usize>,
    /// Where each piece that has been let in is in `index`.
    indexed: Vec<Option<Rect>>,
    index: SpatialIndex,
    /// The pieces that have moved since they were last found to be clear.
    unsettled: VecDeque<usize>,
    is_unsettled: Vec<bool>,
    /// Whether any door is held to certain slots. If none is, pieces that face each other need no second look.
    has_slots: bool,
}

impl<'a> Search<'a> {
    /// Begins with the first pieces at `start`, and keeps every coordinate a multiple of `unit`.
    /// Every join that is not loose must agree, and every pin must be such a multiple.
    pub fn new(network: Network<'a>, start: &[Rect], pins: &[Option<Tile>], unit: Size) -> Search<'a> {
        let mut rules = Rules::default();
        let order = network.breadth_first(&mut (0..pins.len()).filter(|&room| pins[room].is_some()));
        let mut search = Search {
            index: SpatialIndex::for_sizes(&mut order.iter().map(|&piece| network.least_size(piece))),
            has_slots: (0..network.ends.len()).any(|end| network.slots(end, HALL).only.is_some()),
            network,
            board: Board::new(unit, &mut rules.system),
            rules,
            join_rules: Vec::new(),
            wall_rules: Vec::new(),
            demands: VecDeque::new(),
            waiting: order.iter().rev().copied().collect(),
            indexed: Vec::new(),
            unsettled: VecDeque::new(),
            is_unsettled: Vec::new(),
        };
        search.add_new_pieces(start);
        for (room, pin) in pins.iter().enumerate().filter_map(|(room, &pin)| Some((room, pin?))) {
            for constraint in Axis::BOTH.map(|axis| search.board.pinned(room, axis, pin)).concat() {
                search.rules.grant(constraint, Cause::Pin(room));
            }
        }
        order.into_iter().for_each(|piece| search.demand_all_of(piece));
        search
    }

    /// Goes on until the layout is valid, or until `patience` dead ends have been met since a piece was let in.
    pub fn run(&mut self, patience: usize, random: &mut Random, steps: &mut Steps) -> Result<(), Stuck> {
        let mut dead_ends = 0;
        loop {
            steps.spend(1 + std::mem::take(&mut self.rules.system.work)).map_err(|_| Stuck::OutOfSteps)?;
            if let Some(&demand) = self.demands.front() {
                self.impose(demand).map_err(Stuck::Proved)?;
                self.demands.pop_front();
                continue;
            }
            self.follow_moves();
            if let Some(&piece) = self.unsettled.front() {
                match self.settle(piece, WHIMS[usize::from(dead_ends >= RESTART)], random) {
                    Ok(()) => {}
                    Err(DeadEnd::Proved) => return Err(Stuck::Proved(self.rules.blame())),
                    Err(DeadEnd::Retreated) => {
                        dead_ends += 1;
                        if dead_ends % RESTART == 0 {
                            self.rules.withdraw_recent(RESTART);
                        }
                        if dead_ends >= patience {
                            return Err(Stuck::Weary(self.rules.blame()));
                        }
                    }
                }
            } else if let Some(piece) = self.waiting.pop() {
                self.let_in(piece);
                dead_ends = 0;
            } else {
                return Ok(());
            }
        }
    }

    /// Lets `change` put pieces of hallway into the joins of `ends`.
    pub fn edit(&mut self, ends: &[EndId], change: &dyn Fn(&mut Network)) {
        let walls: Vec<_> = ends.iter().flat_map(|&end| [end, twin(end)]).map(|end| self.network.ends[end]).collect();
        ends.iter().for_each(|&end| self.withdraw(Demand::Join(end)));
        walls.iter().for_each(|end| self.withdraw(Demand::Wall(end.piece, end.side)));
        self.rules.forget();
        let first_new = self.network.pieces.len();
        change(&mut self.network);
        self.add_new_pieces(&[]);
        self.demands.extend(ends.iter().map(|&end| Demand::Join(end)));
        self.demands.extend(walls.iter().map(|end| Demand::Wall(end.piece, end.side)));
        for piece in first_new..self.network.pieces.len() {
            self.demand_all_of(piece);
            self.waiting.push(piece);
        }
    }

    /// The layout as it stands, with pinned rooms at their pins.
    pub fn into_drawing(self) -> Drawing<'a> {
        let origin = self.board.origin(&self.rules.system);
        let rects = (0..self.network.pieces.len()).map(|piece| self.rect(piece).less(origin)).collect();
        Drawing { network: self.network, rects }
    }

    fn rect(&self, piece: usize) -> Rect {
        self.board.rect(piece, &self.rules.system)
    }

    fn add_new_pieces(&mut self, start: &[Rect]) {
        for piece in self.indexed.len()..self.network.pieces.len() {
            let rect = start.get(piece).copied().unwrap_or_else(|| self.first_place(piece));
            self.board.add(&self.network, rect, &mut self.rules.system);
            if let Some(axis) = self.network.pieces[piece].stretch {
                self.rules.grant(self.board.at_least(piece, axis, HALL[axis]), Cause::Length(piece));
            }
        }
        let count = self.network.pieces.len();
        self.join_rules.resize(self.network.ends.len() / 2, 0..0);
        self.wall_rules.resize(count, Default::default());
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

    fn demand_all_of(&mut self, piece: usize) {
        let crowded = Side::ALL.into_iter().filter(|&side| self.network.pieces[piece].walls[side as usize].len() > 1);
        self.demands.extend(self.network.ends_of(piece).map(Demand::Join));
        self.demands.extend(crowded.map(|side| Demand::Wall(piece, side)));
    }

    fn rules_of(&mut self, demand: Demand) -> &mut Range<RuleId> {
        match demand {
            Demand::Join(end) => &mut self.join_rules[end / 2],
            Demand::Wall(piece, side) => &mut self.wall_rules[piece][side as usize],
        }
    }

    fn withdraw(&mut self, demand: Demand) {
        std::mem::take(self.rules_of(demand)).for_each(|rule| self.rules.withdraw(rule));
    }

    /// Imposes all the rules of a demand, or none.
    fn impose(&mut self, demand: Demand) -> Result<(), Vec<Cause>> {
        if !Range::is_empty(self.rules_of(demand)) {
            return Ok(());
        }
        for (nth, (constraint, cause)) in (0..).zip(self.constraints(demand)) {
            let rule = self.rules.impose(constraint, cause).inspect_err(|_| self.withdraw(demand))?;
            *self.rules_of(demand) = rule - nth..rule + 1;
        }
        if let Demand::Join(end) = demand {
            self.unsettle(self.network.ends[end].piece);
        }
        Ok(())
    }

    fn constraints(&self, demand: Demand) -> Vec<(Constraint, Cause)> {
        let (board, network) = (&self.board, &self.network);
        match demand {
            Demand::Join(end) if network.ends[end].loose => Vec::new(),
            Demand::Join(end) => {
                let [beyond, abut] = board.abutting(network, end);
                let face = |end| (board.facing(network, end), Cause::Face(end));
                vec![(beyond, Cause::Beyond(end)), (abut, Cause::Abut(end)), face(end), face(twin(end))]
            }
            Demand::Wall(piece, side) => {
                let wall = network.pieces[piece].walls[side as usize].iter().copied();
                let ordered = wall.filter(|&end| network.ends[end].ordered);
                let before =
                    |(a, b)| (board.before(side.along(), network.beyond(a), network.beyond(b)), Cause::Order(a, b));
                ordered.clone().zip(ordered.skip(1)).map(before).collect()
            }
        }
    }
}
