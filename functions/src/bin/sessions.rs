use parlour_functions::{boot, sessions};

fn main() -> std::process::ExitCode {
    boot::api(sessions::endpoint())
}
