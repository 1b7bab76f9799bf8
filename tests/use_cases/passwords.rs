//! The limit on wrong passwords, and an operator's code for a player who has lost theirs.

use parlour_app::Session;

use crate::support::*;

const NEW_PASSWORD: &str = "a brand new password";
const WRONG_PASSWORD: &str = "not my password";

fn guess_ten_times(site: &Site, name: &Name) {
    for _ in 0..10 {
        site.sign_in(name, WRONG_PASSWORD).done().unauthorized();
    }
}

fn change_password(site: &Site, player: &Player, current: Option<&str>) -> Result<Session> {
    let bearer = site.bearer_of(&player.access_token)?;
    site.change_password(&bearer, NEW_PASSWORD, current).done()
}

fn code_for(site: &Site, player: &Player) -> String {
    site.issue_reset_code(&player.name).done().unwrap()
}

fn reset(site: &Site, name: &Name, code: &str) -> Result<Session> {
    site.reset_password(name, code, NEW_PASSWORD).done()
}

#[test]
fn ten_wrong_passwords_lock_that_name_alone() {
    let site = Site::private();
    let (pippo, pluto) = (site.person_with_password("Pippo"), site.person_with_password("Pluto"));

    guess_ten_times(&site, &name(&pippo.name.as_str().to_uppercase()));

    site.sign_in(&pippo.name, PASSWORD).done().too_many_requests();
    site.sign_in(&pluto.name, PASSWORD).done().unwrap();
    site.refresh(&pippo.refresh_token).done().unwrap();
}

#[test]
fn wrong_passwords_are_forgotten_after_fifteen_minutes() {
    let site = Site::private();
    let pippo = site.person_with_password("Pippo");
    guess_ten_times(&site, &pippo.name);

    site.wait(15 * MINUTE - 1);
    site.sign_in(&pippo.name, PASSWORD).done().too_many_requests();
    site.wait(2);
    site.sign_in(&pippo.name, PASSWORD).done().unwrap();
}

#[test]
fn right_passwords_do_not_count_towards_the_limit() {
    let site = Site::private();
    let pippo = site.person_with_password("Pippo");

    for _ in 0..11 {
        site.sign_in(&pippo.name, PASSWORD).done().unwrap();
    }
}

#[test]
fn guesses_at_the_current_password_are_limited_too() {
    let site = Site::private();
    let pippo = site.person_with_password("Pippo");

    for _ in 0..10 {
        change_password(&site, &pippo, Some(WRONG_PASSWORD)).forbidden();
    }

    change_password(&site, &pippo, Some(WRONG_PASSWORD)).too_many_requests();
}

#[test]
fn a_code_is_good_once_for_its_own_player_and_a_refusal_does_not_spend_it() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let (code, nobody) = (code_for(&site, &pippo), name("Nobody"));

    for (who, typed) in
        [(&pluto.name, &code[..]), (&nobody, &code[..]), (&pippo.name, &code[1..]), (&pluto.name, "")]
    {
        reset(&site, who, typed).unauthorized().mentions("reset code");
    }
    site.reset_password(&pippo.name, &code, "short").done().invalid().mentions("password");

    let mut attempts = at_once(3, || reset(&site, &pippo.name, &code));
    attempts.retain(Result::is_err);
    assert_eq!(attempts.len(), 2);
    for refused in attempts {
        refused.unauthorized();
    }
}

#[test]
fn a_code_ends_after_a_day_or_with_a_newer_code_or_a_new_password() {
    let site = Site::private();
    let [prompt, late, remembering] = site.people();
    let replaced = code_for(&site, &prompt);
    let codes = [&prompt, &late, &remembering].map(|player| code_for(&site, player));

    reset(&site, &prompt.name, &replaced).unauthorized();
    change_password(&site, &remembering, None).unwrap();
    reset(&site, &remembering.name, &codes[2]).unauthorized();

    site.wait(DAY - 1);
    reset(&site, &prompt.name, &codes[0]).unwrap();
    site.wait(1);
    reset(&site, &late.name, &codes[1]).unauthorized();
}

#[test]
fn a_reset_ends_a_lock_out() {
    for site in [Site::private(), Site::public()] {
        let pippo = site.person_with_password("Pippo");
        guess_ten_times(&site, &pippo.name);
        site.sign_in(&pippo.name, PASSWORD).done().too_many_requests();

        reset(&site, &pippo.name, &code_for(&site, &pippo)).unwrap();

        site.sign_in(&pippo.name, NEW_PASSWORD).done().unwrap();
    }
}
