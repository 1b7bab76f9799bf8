use parlour_functions::{boot, messages};

fn main() -> std::process::ExitCode {
    boot::api(messages::endpoint())
}
