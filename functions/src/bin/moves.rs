use parlour_functions::{boot, moves};

fn main() -> std::process::ExitCode {
    boot::api(moves::endpoint())
}
