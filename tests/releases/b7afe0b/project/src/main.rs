//! The whole server in one process, on an embedded database.

fn main() -> std::process::ExitCode {
    parlour::main(my_games::games())
}
