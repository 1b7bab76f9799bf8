use parlour_functions::{boot, lobby};

fn main() -> std::process::ExitCode {
    boot::api(lobby::endpoint())
}
