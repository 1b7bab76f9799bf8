use parlour_functions::{analysis, boot};

fn main() -> std::process::ExitCode {
    boot::api(analysis::endpoint())
}
