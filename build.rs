//! Names the condition under which the JavaScript bindings are built, as `cfg(js)`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(js)");
    if cfg!(feature = "js") && std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-cfg=js");
    }
}
