//! `parlour new`. `infra/scripts/check-new-project` builds and deploys what it writes.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::support::*;

const CHECKOUT: &str = env!("CARGO_MANIFEST_DIR");

fn new(folder: &Path, flags: &[&str]) -> Exit {
    Process::run(&[&["new", folder.to_str().unwrap()][..], flags].concat(), &[])
}

#[track_caller]
fn write_project(folder: &Path, flags: &[&str]) {
    let exit = new(folder, flags);
    assert!(exit.success, "{}", exit.stderr);
}

#[track_caller]
fn refusal(folder: &Path, flags: &[&str]) -> String {
    let exit = new(folder, flags);
    assert!(!exit.success && exit.stderr.lines().count() == 1, "{}", exit.stderr);
    exit.stderr
}

#[track_caller]
fn read(folder: impl AsRef<Path>, file: &str) -> String {
    fs::read_to_string(folder.as_ref().join(file)).unwrap()
}

fn read_toml(folder: impl AsRef<Path>, file: &str) -> Value {
    toml::from_str(&read(folder, file)).unwrap()
}

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_project_has_the_example_pig_and_builds_as_parlour_does() {
    let home = TempDir::new().unwrap();
    let project = home.path().join("not/there/yet");

    write_project(&project, &[]);

    for file in ["src/pig.rs", "boards/pig.js", "tests/pig.rs", "tests/recorded/pig.1.jsonl"] {
        assert_eq!(read(&project, file), read(CHECKOUT, &format!("examples/games/{file}")));
    }
    assert_eq!(read(&project, "Cargo.lock"), read(CHECKOUT, "Cargo.lock"));
    let (manifest, own) = (read_toml(&project, "Cargo.toml"), read_toml(CHECKOUT, "Cargo.toml"));
    let mut profiles = own["profile"].clone();
    for only_for_tests in ["libmimalloc-sys", "libsqlite3-sys", "parlour-domain", "parlour-examples"] {
        profiles["dev"]["package"].as_object_mut().unwrap().remove(only_for_tests).unwrap();
    }
    assert_eq!(manifest["profile"], profiles);
    assert_eq!(manifest["dependencies"]["parlour"]["default-features"], false);
    assert_eq!(manifest["workspace"]["metadata"]["lambda"]["build"]["features"], json!(["lambda"]));
    assert_eq!(read(&project, "kit/types.d.ts"), read(CHECKOUT, "functions/client/dist/kit/types.d.ts"));
    assert_eq!(manifest["workspace"]["metadata"]["lambda"]["build"]["x86_64"], true);
    assert_eq!(manifest["dependencies"]["utoipa"], own["workspace"]["dependencies"]["utoipa"]);
    for (section, name) in [
        ("dependencies", "parlour"),
        ("dependencies", "parlour-domain"),
        ("dependencies", "parlour-functions"),
        ("dev-dependencies", "parlour-harness"),
    ] {
        let folder = manifest[section][name]["path"].as_str().unwrap();
        assert_eq!(read_toml(folder, "Cargo.toml")["package"]["name"], name);
    }
}

#[test]
fn its_stack_is_parlours_with_one_binary_for_every_function() {
    let project = TempDir::new().unwrap();
    let template =
        |folder: &Path| -> Value { serde_saphyr::from_str(&read(folder, "template.yaml")).unwrap() };
    let mut expected = template(Path::new(CHECKOUT));
    for resource in expected["Resources"].as_object_mut().unwrap().values_mut() {
        if resource["Type"] == "AWS::Serverless::Function" {
            let binary =
                std::mem::replace(&mut resource["Metadata"]["BuildProperties"]["Binary"], json!("lambda"));
            resource["Properties"]["Environment"]["Variables"]["PARLOUR_FUNCTION"] = binary;
        }
    }

    write_project(project.path(), &[]);

    let written = template(project.path());
    for section in ["Parameters", "Globals", "Resources", "Outputs"] {
        assert_eq!(written[section], expected[section], "{section}");
    }
}

#[test]
fn the_crate_and_the_stack_get_a_name_that_both_allow() {
    let home = TempDir::new().unwrap();
    for (folder, name) in [
        ("My Card_Game!", "my-card-game"),
        ("2048", "game-2048"),
        ("parlour", "game-parlour"),
        ("lambda", "game-lambda"),
    ] {
        let project = home.path().join(folder);

        write_project(&project, &[]);

        assert_eq!(read_toml(&project, "Cargo.toml")["package"]["name"], name);
        assert_eq!(
            read_toml(&project, "samconfig.toml")["default"]["global"]["parameters"]["stack_name"],
            name
        );
    }
}

#[test]
fn a_clone_of_an_empty_repository_can_depend_on_parlour_by_its_url() {
    let (project, url) = (TempDir::new().unwrap(), "https://example.com/parlour.git");
    fs::create_dir(project.path().join(".git")).unwrap();

    write_project(project.path(), &["--parlour", url]);

    assert_eq!(read_toml(&project, "Cargo.toml")["dependencies"]["parlour-domain"], json!({ "git": url }));
}

#[test]
fn a_refusal_is_one_line_and_changes_nothing() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("README.md"), "Mine").unwrap();
    let (inside, detour) =
        (home.path().join("game"), Path::new("../..").join(home.path().file_name().unwrap()));

    for (folder, flags, words) in [
        (home.path().to_owned(), vec![], "is not empty"),
        (inside.join(detour), vec![], "is not empty"),
        (home.path().join("README.md"), vec![], "cannot make the folder"),
        (home.path().join("???"), vec![], "cannot name a crate"),
        (inside.clone(), vec!["--parlour", home.path().to_str().unwrap()], "neither a checkout of Parlour"),
    ] {
        let said = refusal(&folder, &flags);

        assert!(said.contains(words), "{said}");
        assert_eq!(names_in(home.path()), ["README.md"]);
        assert_eq!(read(&home, "README.md"), "Mine");
    }
}
