use parlour_functions::{boot, games};

fn main() -> std::process::ExitCode {
    boot::api(games::endpoint())
}
