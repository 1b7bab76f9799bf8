use parlour_functions::{boot, rankings};

fn main() -> std::process::ExitCode {
    boot::api(rankings::endpoint())
}
