//! Rebuilds when an embedded folder gains or changes a file.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");
}
