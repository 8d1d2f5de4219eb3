fn main() -> std::process::ExitCode {
    sweep_gate::cli::main()
}
