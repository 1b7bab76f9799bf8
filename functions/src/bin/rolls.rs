use parlour_functions::{boot, rolls};

fn main() -> std::process::ExitCode {
    boot::api(rolls::endpoint())
}
