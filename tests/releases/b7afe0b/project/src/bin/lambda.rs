//! Every function of template.yaml runs this binary.

fn main() -> std::process::ExitCode {
    parlour_functions::boot::with_games(my_games::games())
}
