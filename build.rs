//! Rebuilds the program when a lesson or game is added, which `include_dir` does not notice by itself.

fn main() {
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=games");
}
