//! Rebuilds the program when a lesson is added, which `include_dir` does not notice by itself.

fn main() {
    println!("cargo::rerun-if-changed=lessons");
}
