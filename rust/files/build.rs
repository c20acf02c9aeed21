fn main() {
    // include_dir doesn't notice a file that is added or removed.
    println!("cargo::rerun-if-changed=../../resources");
}
