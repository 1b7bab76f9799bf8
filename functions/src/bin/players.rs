use parlour_functions::{boot, players};

fn main() -> std::process::ExitCode {
    boot::api(players::endpoint())
}
