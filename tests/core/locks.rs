//! Which doors are locked, and whether their keys can be had.

use crate::support::{test, *};
use doorwright::{Code, Level};

fn lock(level: &Level, from: &str, to: &str) -> Value {
    let door = door(&level.doors, from, to);
    json!([door.locked, door.lock_type, door.requires])
}

fn vault(lobby: Value, vault: Value) -> Level {
    let mut rooms = json!({ "lobby": lobby, "vault": { "locked": true, "lockType": "key", "requires": "brass" } });
    rooms["lobby"]["connections"] = json!({ "north": "vault" });
    rooms["vault"]["connections"] = json!({ "south": "lobby" });
    rooms["vault"].as_object_mut().unwrap().extend(vault.as_object().unwrap().clone());
    level(rooms)
}

#[test]
fn a_door_has_the_lock_of_the_room_that_it_leads_into() {
    let level = vault(json!({}), json!({}));
    assert_eq!(lock(&level, "lobby", "vault"), json!([true, "key", "brass"]));
    assert_eq!(lock(&level, "vault", "lobby"), json!([false, null, null]));
}

#[test]
fn the_room_that_a_door_stands_in_can_override_its_lock() {
    let with = |door: Value| lock(&vault(json!({ "doors": [door] }), json!({})), "lobby", "vault");
    assert_eq!(with(json!({ "connectedRoom": "vault", "locked": false })), json!([false, null, null]));
    assert_eq!(with(json!({ "connectedRoom": "vault", "requires": ["a", "b"] })), json!([true, "key", ["a", "b"]]));
    assert_eq!(
        with(json!({ "connectedRoom": "vault", "direction": "east", "locked": false })),
        json!([true, "key", "brass"])
    );
}

#[test]
fn a_lock_on_a_connection_holds_from_both_sides() {
    let level = level(json!({ "a": { "connections": {
        "north": { "room": "b", "lock_type": "rfid", "required_item": "badge" },
        "east": [{ "room": "c", "lock_type": "lockpick" }],
    } }, "b": {}, "c": {} }));
    assert_eq!([lock(&level, "a", "b"), lock(&level, "b", "a")], [0, 1].map(|_| json!([true, "rfid", "badge"])));
    assert_eq!(lock(&level, "c", "a"), json!([true, "key", null]));
    assert_eq!(place(&level.rooms).doors, level.doors);
}

#[test]
fn keys_are_found_wherever_a_game_keeps_them() {
    let level = level_of(&json!({
        "startItemsInInventory": [{ "type": "lockpick" }, "torch", null],
        "rooms": { "a": {
            "objects": [{ "contents": [{ "contents": [{ "key_id": "deep" }] }] }, { "contents": "dust", "type": 1.5 }],
            "npcs": [{ "itemsHeld": [{ "card_id": 7 }], "talk": { "key_id": "only mentioned" } }],
        } },
    }));
    let found: Vec<_> = level.keys.iter().map(|key| (&*key.id, key.room.as_deref())).collect();
    assert_eq!(found, [("lockpick", None), ("deep", Some("a")), ("7", Some("a"))]);
}

#[test]
fn a_key_that_is_nowhere_or_behind_its_own_lock_is_a_warning() {
    let holding = |id: &str| json!({ "objects": [{ "key_id": id }] });
    assert_says(
        finding(&vault(json!({}), json!({})).diagnostics, Code::KeyUnreachable),
        &["vault", "brass", "no room"],
    );
    let inside = vault(json!({}), holding("brass"));
    assert!(inside.ok);
    assert_says(finding(&inside.diagnostics, Code::KeyUnreachable), &["lies in \"vault\""]);
    assert_eq!(vault(holding("brass"), json!({})).diagnostics, []);
}

#[test]
fn a_lockpick_opens_key_locks_and_knowledge_opens_the_rest() {
    let pick = || json!({ "objects": [{ "type": "lockpick" }] });
    assert_eq!(vault(pick(), json!({})).diagnostics, []);
    assert_eq!(
        codes(&vault(pick(), json!({ "lockType": "rfid" })).diagnostics),
        [Code::KeyUnreachable, Code::Unfinishable]
    );
    assert_eq!(vault(json!({}), json!({ "lockType": "pin", "requires": 1234 })).diagnostics, []);
}

#[test]
fn a_key_in_a_locked_container_needs_that_container_opened() {
    let safe = |lock: Value| {
        let mut safe = json!({ "contents": [{ "type": "box", "contents": [{ "key_id": "brass" }] }], "locked": true });
        safe.as_object_mut().unwrap().extend(lock.as_object().unwrap().clone());
        safe
    };
    let (by_key, steel) = (safe(json!({ "lockType": "key", "requires": "steel" })), json!({ "key_id": "steel" }));
    let circular = vault(json!({ "objects": [by_key] }), json!({ "objects": [steel] }));
    assert_says(finding(&circular.diagnostics, Code::KeyUnreachable), &["brass", "locked container in \"lobby\""]);
    assert_eq!(json!(circular.keys[0].behind), json!([{ "lockType": "key", "requires": "steel" }]));
    assert_eq!(vault(json!({ "objects": [by_key, steel] }), json!({})).diagnostics, []);
    assert_eq!(vault(json!({ "objects": [safe(json!({ "lockType": "pin" }))] }), json!({})).diagnostics, []);
}

#[test]
fn a_lock_type_is_read_in_any_letter_case() {
    for lock_type in ["Key", " KEY", "KeyCard", "RFID", "Lockpick"] {
        assert_says(
            finding(&vault(json!({}), json!({ "lockType": lock_type })).diagnostics, Code::KeyUnreachable),
            &["brass"],
        );
    }
}

#[test]
fn a_lock_that_names_no_key_is_a_warning_unless_it_can_be_picked() {
    let nameless = || json!({ "requires": null });
    assert_says(finding(&vault(json!({}), nameless()).diagnostics, Code::KeyUnreachable), &["vault", "names no key"]);
    assert_eq!(vault(json!({ "objects": [{ "type": "lockpick" }] }), nameless()).diagnostics, []);
}

#[test]
fn locks_and_ids_that_would_be_repeated_past_the_limit_are_refused() {
    let leaves: Vec<_> = (0..1_200).map(|leaf| format!("r{leaf}")).collect();
    for (hub, requires) in [("hub".to_owned(), json!(leaves)), ("h".repeat(40_000), json!("brass"))] {
        let mut rooms = json!({ hub: { "connections": { "north": leaves }, "locked": true, "requires": requires } });
        leaves.iter().for_each(|leaf| rooms[leaf] = json!({}));
        let refusal = doorwright::generate(&scenario(rooms).to_string(), &Default::default()).unwrap_err();
        assert_says(finding(&refusal.diagnostics, Code::OverLimit), &["64 MB", "requires"]);
    }
}
