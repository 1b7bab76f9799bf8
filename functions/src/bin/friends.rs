use parlour_functions::{boot, friends};

fn main() -> std::process::ExitCode {
    boot::api(friends::endpoint())
}
