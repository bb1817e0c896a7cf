fn main() -> std::process::ExitCode {
    hexroutes::main()
}
