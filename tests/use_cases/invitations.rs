//! An invitation that is withdrawn, or whose guest is erased.

use parlour_domain::Command::Uninvite;

use crate::support::*;

#[test]
fn only_the_host_withdraws_an_invitation_and_only_until_it_is_accepted() {
    let site = Site::private();
    let [pippo, pluto, minnie] = site.people();
    let game = pippo.create(with_seats(goose(), [pippo.seat(), pluto.seat(), minnie.seat()])).unwrap();
    minnie.act(&game, Join).unwrap();

    minnie.act(&game, Uninvite(pluto.name.clone())).forbidden();
    pippo.act(&game, Uninvite(minnie.name.clone())).wrong_status().mentions("taken the seat");
    let withdrawn = pippo.act(&game, Uninvite(name(&pluto.name.as_str().to_uppercase()))).unwrap();

    assert_eq!((site.story(&game), withdrawn.seats[1].name()), (vec!["uninvited".to_owned()], None));
    assert_eq!(pluto.games(PlayerGames::Active), []);
    assert_eq!(pippo.act(&game, Uninvite(pluto.name.clone())).unwrap(), withdrawn);
}

#[test]
fn an_erasure_leaves_no_name_in_a_withdrawn_invitation() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    pippo.act(&pippo.challenge(&pluto).unwrap(), Uninvite(pluto.name.clone())).unwrap();

    pluto.ask_for_erasure().unwrap();
    site.run_due_jobs();

    assert_eq!(site.stored().into_iter().find(|(_, json)| json.contains(pluto.name.as_str())), None);
}

#[test]
fn the_host_is_not_told_the_name_of_a_guest_who_is_being_erased() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = pippo.create(with_seats(goose(), [pippo.seat(), pluto.seat(), Open])).unwrap();

    pluto.ask_for_erasure().unwrap();

    let told = site.entry_of(&site.read(&game)).shown().events[0].describe(None, &[]);
    assert_eq!(told, "Former player declines the invitation");
}
