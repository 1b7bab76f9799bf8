use parlour_functions::{boot, new_game};

fn main() -> std::process::ExitCode {
    boot::api(new_game::endpoint())
}
