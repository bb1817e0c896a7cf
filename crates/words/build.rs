fn main() {
    // The compiler tracks the files that are embedded, but would not notice a new one.
    println!("cargo::rerun-if-changed=locales");
}
