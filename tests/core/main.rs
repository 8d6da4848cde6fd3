//! The library's behaviour. `cargo test` runs it natively and `wasm-pack test` runs the same in a browser.

#[cfg(target_family = "wasm")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

mod conventional;
mod doors;
mod locks;
mod misalignment;
mod scenario_errors;
mod scenario_forms;
mod support;
