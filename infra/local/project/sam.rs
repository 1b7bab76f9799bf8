//! A project's stack is Parlour's own, with one binary for all the functions.
//! The files are edited as text, which keeps their comments and CloudFormation's tags.

use anyhow::{Context, Result, ensure};
use parlour_functions::FUNCTION_VARIABLE;

const TEMPLATE: &str = include_str!("../../../template.yaml");
const CONFIG: &str = include_str!("../../../samconfig.toml");

const BINARY: &str = "Binary: ";
const CODE: &str = "      CodeUri: .\n";
const VARIABLES: &str = "      Environment:\n        Variables:\n";

pub fn template(name: &str) -> Result<String> {
    let own = TEMPLATE.replace("\r\n", "\n");
    let mut parts = own.split(BINARY);
    let head = parts.next().unwrap_or_default();
    let mut template = replace_first(head, "\nDescription: ", &format!("\nDescription: {name}, on "))?;
    for function in parts {
        template.push_str(&on_shared_binary(function)?);
    }
    Ok(template)
}

pub fn config(name: &str) -> Result<String> {
    replace_first(CONFIG, r#"stack_name = "parlour""#, &format!(r#"stack_name = "{name}""#))
}

/// `function` runs from the name of one function's binary up to that of the next.
fn on_shared_binary(function: &str) -> Result<String> {
    let (binary, rest) = function.split_once(' ').context("Parlour's template ends at a binary's name")?;
    let variables = format!("{VARIABLES}          {FUNCTION_VARIABLE}: {binary}\n");
    let rest = if rest.contains(VARIABLES) {
        replace_first(rest, VARIABLES, &variables)?
    } else {
        replace_first(rest, CODE, &format!("{CODE}{variables}"))?
    };
    Ok(format!("{BINARY}lambda {rest}"))
}

fn replace_first(text: &str, old: &str, new: &str) -> Result<String> {
    ensure!(text.contains(old), "Parlour's SAM files have no {:?}", old.trim());
    Ok(text.replacen(old, new, 1))
}
