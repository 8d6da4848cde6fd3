//! A level depends on its scenario and its seed, and on nothing else.

use crate::model::*;
use crate::support::{test, *};
use doorwright::{GenerateOptions, Seed, generate};

fn tangle(seed: u32) -> Draft {
    careless_graph(&mut Dice::new(seed), 12, Sizes::Any)
}

#[test]
fn the_seed_is_zero_unless_given() {
    let draft = tangle(0);
    assert_eq!(level_of(&draft.to_json()), Trial::solved(&draft, 0).level);
    assert_eq!(Trial::solved(&draft, u32::MAX).level.seed, u32::MAX);
}

#[test]
fn a_random_seed_is_reported_and_gives_the_same_level_again() {
    let (draft, mut random) = (tangle(1), GenerateOptions::default());
    random.seed = Seed::Random;
    let seeds = [(); 4].map(|()| {
        let trial = Trial::run(&draft, &random);
        trial.assert(trial.level == Trial::solved(&draft, trial.level.seed).level, "the seed gave another level");
        trial.level.seed
    });
    assert_ne!(seeds, [seeds[0]; 4]);
}

#[test]
fn the_order_in_which_rooms_are_written_changes_nothing() {
    for seed in 0..10 {
        let dice = &mut Dice::new(seed);
        for draft in [tangle(seed), FloorPlan::grow(dice, 20, Sizes::Any).with_pins(dice).draft] {
            let mut scenario = draft.to_json();
            let mut rooms: Vec<_> = scenario["rooms"].as_object().unwrap().clone().into_iter().collect();
            rooms.sort_by_cached_key(|_| dice.below(1000));
            scenario["rooms"] = rooms.into_iter().collect();
            let shuffled = generate(&scenario.to_string(), &options(seed, true)).unwrap();
            let trial = Trial::run(&draft, &options(seed, true));
            trial.assert(trial.level == shuffled, &format!("the level changed when written as {scenario}"));
        }
    }
}
