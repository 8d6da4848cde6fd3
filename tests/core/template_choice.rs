//! Which template a room gets: by name, tag, weight and limit.

use crate::support::{test, *};
use crate::templates::{SQUARE, chain, fit, with};
use doorwright::dungeon::Dungeon;
use std::collections::BTreeSet;

/// Each room's template, or "plain".
fn names(dungeon: &Dungeon) -> Vec<&str> {
    dungeon.rooms.iter().map(|room| room.template.as_ref().map_or("plain", |placed| &placed.name)).collect()
}

fn uses(dungeon: &Dungeon, name: &str) -> usize {
    names(dungeon).into_iter().filter(|&used| used == name).count()
}

fn square(fields: Value) -> Value {
    let mut template = fields;
    template["rows"] = json!(SQUARE);
    template
}

#[test]
fn a_room_takes_its_name_else_its_tags_else_the_untagged() {
    let templates = json!({
        "hall": square(json!({})), "stall": square(json!({ "tags": ["shop"] })),
        "inn": square(json!({ "tags": ["rest", "shop"] })), "lair": square(json!({ "tags": "boss" })),
    });
    for (room, expected) in [
        (json!({}), &["hall"][..]),
        (json!({ "tags": ["shop"] }), &["inn", "stall"]),
        (json!({ "tags": ["boss", "rest"] }), &["inn", "lair"]),
        (json!({ "tags": "dusty" }), &["hall"]),
        (json!({ "template": "lair", "tags": ["shop"] }), &["lair"]),
        (json!({ "template": ["hall", "stall"] }), &["hall", "stall"]),
        (json!({ "tags": ["shop"], "width": 7 }), &["plain"]),
    ] {
        let mut config = with(chain(2), json!({ "templates": templates }));
        config["rooms"][1] = room.clone();
        config["rooms"][1]["id"] = json!("1");
        let dungeons = Vec::from_iter((0..20).map(|seed| fit(&with(config.clone(), json!({ "seed": seed })))));
        let seen = BTreeSet::from_iter(dungeons.iter().map(|dungeon| names(dungeon)[1]));
        assert_eq!(Vec::from_iter(seen), expected, "{room}");
    }
}

#[test]
fn without_an_untagged_template_a_room_is_plain_and_the_result_has_its_tags() {
    let mut config = with(chain(2), json!({ "templates": { "stall": square(json!({ "tags": ["shop"] })) } }));
    config["rooms"][1]["tags"] = json!(["shop", "dusty"]);
    let dungeon = fit(&config);
    assert_eq!(names(&dungeon), ["plain", "stall"]);
    assert_eq!(dungeon.rooms[1].tags, ["shop", "dusty"]);
}

#[test]
fn weight_sets_the_share_however_many_ways_a_template_turns() {
    let rows = ["#++++#", "+....+", "+....+", "+....+", "#+++##"];
    let templates = json!({
        "common": { "rows": rows, "weight": 3 }, "rare": { "rows": rows, "rotate": true, "mirror": true },
    });
    for rooms in [chain(20), json!({ "rooms": 20, "loops": 0 })] {
        let config = |seed| with(rooms.clone(), json!({ "seed": seed, "templates": templates }));
        let common: usize = (0..20).map(|seed| uses(&fit(&config(seed)), "common")).sum();
        assert!((260..340).contains(&common), "{common} of 400");
    }
}

#[test]
fn max_limits_the_uses_of_even_the_heaviest() {
    let templates = json!({
        "twice": square(json!({ "weight": 1000, "max": 2 })), "never": square(json!({ "max": 0 })), "rest": square(json!({})),
    });
    for seed in 0..20 {
        let rooms = if seed % 2 == 0 { chain(9) } else { json!({ "rooms": 9 }) };
        let dungeon = fit(&with(rooms, json!({ "seed": seed, "templates": templates })));
        assert!((1..=2).contains(&uses(&dungeon, "twice")) && uses(&dungeon, "never") == 0, "{:?}", names(&dungeon));
    }
}

#[test]
fn a_limited_template_is_kept_for_the_room_that_has_no_other() {
    let templates = json!({ "once": square(json!({ "weight": 1000, "max": 1 })), "rest": square(json!({})) });
    for seed in 0..10 {
        let mut config = with(chain(8), json!({ "seed": seed, "templates": templates }));
        config["rooms"][7]["template"] = json!("once");
        let dungeon = fit(&config);
        assert_eq!((names(&dungeon)[7], uses(&dungeon, "once")), ("once", 1));
    }
}

#[test]
fn a_template_is_turned_and_mirrored_in_every_way_that_it_allows() {
    let rows = ["#++#", "+..+", "+..#+#", "+....+", "+....+", "+....+", "#++++#"];
    for (rotate, mirror, ways) in [(false, false, 1), (false, true, 2), (true, false, 4), (true, true, 8)] {
        let templates = json!({ "ell": { "rows": rows, "rotate": rotate, "mirror": mirror } });
        let placed =
            fit(&with(chain(80), json!({ "templates": templates }))).rooms.into_iter().flat_map(|it| it.template);
        assert_eq!(BTreeSet::from_iter(placed.map(|it| (it.rotation, it.mirrored))).len(), ways);
    }
}
