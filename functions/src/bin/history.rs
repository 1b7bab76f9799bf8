use parlour_functions::{boot, history};

fn main() -> std::process::ExitCode {
    boot::api(history::endpoint())
}
