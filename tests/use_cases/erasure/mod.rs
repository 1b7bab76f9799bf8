//! Erasing a name, judged by the games that are left and by every item in the store.

mod many_games;

use parlour_app::Action;
use parlour_app::ports::{Job, Key};
use parlour_domain::{Command, CommonEvent, Entry, Event, FeedTag, Occupant, ProposalType, SeatRequest};

use crate::support::*;

const FORMER: &str = "Former player";
const SECOND_FORMER: &str = "Former player 2";

#[track_caller]
fn finish_erasures(site: &Site) {
    site.run_due_jobs();
    assert!(!site.alarms().done().unwrap().iter().any(|alarm| matches!(alarm.job, Job::Erasure(_))));
}

#[track_caller]
fn erase(site: &Site, player: &Player) {
    player.ask_for_erasure().unwrap();
    finish_erasures(site);
}

/// The items that have the text, in any letter case, in their key or in their record.
fn items_with(site: &Site, text: &str) -> Vec<String> {
    let items = site.stored().into_iter().map(|(key, record)| format!("{key:?} {record}"));
    items.filter(|item| item.to_lowercase().contains(&text.to_lowercase())).collect()
}

#[track_caller]
fn assert_not_stored(site: &Site, text: &str) {
    assert_eq!(items_with(site, text).first(), None);
}

/// Every version, as players are shown it.
fn history(site: &Site, game: &Game) -> Vec<Entry> {
    let entries = all_pages(50, |page| site.history(&game.id, 0, page).done()).unwrap();
    entries.iter().map(|entry| entry.shown().into_owned()).collect()
}

fn newest(site: &Site, game: &Game) -> Entry {
    history(site, game).pop().unwrap()
}

fn sentences(Entry { events, game, .. }: &Entry) -> Vec<String> {
    events.iter().map(|event| event.describe(game.state.as_ref(), &game.names())).collect()
}

/// Nor is the tag shown that tells one stored stand-in from another.
#[track_caller]
fn assert_not_shown(site: &Site, game: &Game, name: &Name) {
    for entry in history(site, game) {
        let shown = json!([entry.by, entry.game.creator, entry.game.seats, entry.events, sentences(&entry)]);
        let text = shown.to_string().to_lowercase();
        assert!(!text.contains(&name.key()) && !text.contains("player #"), "{text}");
    }
}

fn seated_players(game: &Game) -> Vec<&str> {
    game.seats.iter().map(|seat| seat.player().unwrap().as_str()).collect()
}

fn labelled(player: &Player, label: &Name) -> SeatRequest {
    SeatRequest::Player { player: player.name.clone(), label: Some(label.clone()) }
}

#[test]
fn erasing_is_refused_as_deleting_is_and_needs_asking_for() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = start_game(kalah(), &[&pippo, &pluto]);

    pippo.ask_for_erasure().wrong_status();
    pippo.act(&game, Resign).unwrap();
    pippo.delete().unwrap();

    finish_erasures(&site);
    assert_eq!(site.read(&game).creator, pippo.name);
}

#[test]
fn labels_invitations_departures_and_rematches_lose_the_name() {
    let site = Site::private();
    let ([pluto, minnie], robby, label) = (site.people(), site.program("Robby"), name("Nickname"));
    let shared =
        robby.create(with_seats(goose(), [labelled(&robby, &label), robby.seat(), pluto.seat()])).unwrap();
    pluto.act(&shared, Join).unwrap();
    robby.act(&shared, Resign).unwrap();
    let rematch = pluto.rematch(&shared).unwrap();
    robby.act(&rematch, Decline).unwrap();
    pluto.rematch(&shared).unwrap();
    let open = pluto.create(with_seats(public(goose()), [pluto.seat(), Open, Open])).unwrap();
    robby.act(&open, Join).unwrap();
    robby.act(&open, Leave).unwrap();
    pluto.invite(&open, &robby).unwrap();

    erase(&site, &robby);

    for name in [&robby.name, &label] {
        assert_not_stored(&site, name.as_str());
        for game in [&shared, &rematch, &open] {
            assert_not_shown(&site, game, name);
        }
    }
    let shared = newest(&site, &shared).game;
    assert_eq!(json!(shared.names()), json!([FORMER, SECOND_FORMER, pluto.name]));
    assert_eq!(seated_players(&shared), [FORMER, FORMER, pluto.name.as_str()]);
    assert_eq!(sentences(&history(&site, &open)[2])[0], "Former player leaves");
    minnie.act(&open, Join).unwrap();
    assert_eq!(pluto.act(&open, Command::Start { bots: None }).unwrap().status(), Status::Playing);
}

#[test]
fn two_erased_players_stay_two() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = pippo.beats(&pluto, kalah());

    erase(&site, &pippo);
    erase(&site, &pluto);

    let erased = newest(&site, &game).game;
    let players = seated_players(&erased);
    assert!(players == [FORMER, SECOND_FORMER] || players == [SECOND_FORMER, FORMER], "{players:?}");
    assert_eq!([erased.creator.as_str(), history(&site, &game)[0].by.as_str()], [players[0]; 2]);
    assert_eq!((erased.version, erased.outcome()), (game.version, game.outcome()));
}

#[test]
fn an_open_proposal_outlives_an_erasure() {
    let site = Site::private();
    let [pippo, pluto, minnie] = site.people();
    let running = pippo.act(&start_game(goose(), &[&pippo, &pluto, &minnie]), Resign).unwrap();
    let proposed = pluto.act_on_seen(&running, Command::Propose(ProposalType::Draw)).unwrap();

    erase(&site, &pippo);

    let drawn = minnie.act_on_seen(&proposed, Command::AcceptProposal).unwrap();
    assert_eq!(drawn.outcome().unwrap().reason, EndReason::Agreed);
    minnie.rematch(&drawn).wrong_status().mentions("Former player has deleted");
    assert_not_stored(&site, pippo.name.as_str());
}

#[test]
fn no_feeds_tag_is_left_to_tie_a_players_games_together() {
    const TAG: &str = "oneTagForAll";
    let site = Site::private();
    let pippo = site.person("Pippo");
    let game = pippo.create(goose()).unwrap();
    let feed = Some(FeedTag::try_from(TAG.to_owned()).unwrap());
    let tagged_roll = Action { feed, ..Action::from(Command::Roll { dice: None }) };
    site.act(&pippo.name, &game.id, tagged_roll).done().unwrap();
    pippo.act(&game, Resign).unwrap();
    assert_eq!(items_with(&site, TAG).len(), 1);

    erase(&site, &pippo);

    assert_not_stored(&site, TAG);
}

#[test]
fn a_public_sites_quotas_go_too() {
    let site = Site::public();
    let pippo = site.person("Pippo");
    let quotas =
        || site.count_stored(|key| matches!(key, Key::Usage(owner, _) if owner.starts_with("player#")));
    pippo.act(&pippo.create(goose()).unwrap(), Cancel).unwrap();
    assert_ne!(quotas(), 0);

    erase(&site, &pippo);

    assert_eq!(quotas(), 0);
    assert_not_stored(&site, pippo.name.as_str());
}

#[test]
fn nobody_can_take_an_erased_name_one_that_looks_like_it_or_the_stand_in() {
    let site = Site::private();
    let sign_up = |typed: &str| site.admit(account(&name(typed)));
    for typed in ["Mira", "Вера", "P1"] {
        erase(&site, &sign_up(typed).unwrap());
    }

    for typed in ["MIRA", "Mir\u{430}", "Bepa", "p1", FORMER, "former PLAYER 2", "F\u{43e}rmer player"] {
        sign_up(typed).name_taken();
    }
    sign_up("Pl").unwrap();
    site.player(&name(FORMER)).done().not_found();
}

#[test]
fn a_name_that_is_also_a_word_of_the_stored_games_spoils_none() {
    let site = Site::private();
    let [winner, loser] = ["kalah", "playing"].map(|word| site.admit(account(&name(word))).unwrap());
    let [pippo, pluto] = site.people();
    let game = winner.beats(&loser, kalah());
    let theirs = start_game(kalah(), &[&pippo, &pluto]);

    erase(&site, &winner);
    erase(&site, &loser);

    let started = site.game(&game.id, Some(2)).done().unwrap().game;
    assert_eq!((started.kind().name(), started.status()), ("kalah", Status::Playing));
    assert_eq!(site.read(&theirs), theirs);
}

#[test]
fn an_operator_erases_a_player_who_still_plays_one_who_has_gone_and_a_racers_email() {
    let site = Site::private();
    let [pippo, pluto, minnie, gone] = site.people();
    let playing = start_game(goose(), &[&pippo, &pluto, &minnie]);
    let own = pippo.create(with_seats(kalah(), [pippo.seat(), Open])).unwrap();
    let invited = pluto.create(with_seats(goose(), [pluto.seat(), pippo.seat(), minnie.seat()])).unwrap();
    gone.beats(&pluto, kalah());
    gone.delete().unwrap();
    site.register_racer(&name("Racer"), "racer@example.com").done().unwrap();

    for player in [&pippo, &gone, &pippo] {
        site.erase_player(&player.name).done().unwrap();
    }
    site.erase_email(&name("racer")).done().unwrap();
    finish_erasures(&site);

    for text in [pippo.name.as_str(), gone.name.as_str(), "racer@example.com"] {
        assert_not_stored(&site, text);
    }
    assert_eq!(site.read(&own).status(), Status::Cancelled);
    assert_eq!(site.read(&invited).seats[1], Occupant::Open);
    let playing = newest(&site, &playing).game;
    assert_eq!((seated_players(&playing)[0], playing.seats[0].departure().is_some()), (FORMER, true));
    to_act(&playing, &[&pluto, &minnie]).step(&playing).unwrap();
    site.erase_player(&pippo.name).done().unwrap();
    site.erase_player(&name("Nobody")).done().not_found();
}

#[test]
fn the_invitation_that_a_ban_declined_loses_its_own_players_label_and_no_other() {
    let site = Site::private();
    let ([pippo, pluto], label) = (site.people(), name("Nickname"));
    let game = pippo.create(with_seats(kalah(), [labelled(&pippo, &label), pluto.seat()])).unwrap();
    pluto.act(&game, Join).unwrap();
    pluto.act(&game, Resign).unwrap();
    let rematch = pluto.rematch(&game).unwrap();
    site.ban(&pippo.name, Some("Spam")).done().unwrap();
    site.run_due_jobs();

    erase(&site, &pluto);
    let declined = newest(&site, &rematch).events.into_iter().filter_map(|event| match event {
        Event::Common(_, CommonEvent::Declined { name }) => Some(name),
        _ => None,
    });
    assert_eq!(json!(declined.collect::<Vec<_>>()), json!([pippo.name]));
    site.erase_player(&pippo.name).done().unwrap();
    finish_erasures(&site);

    assert_not_shown(&site, &rematch, &pippo.name);
    assert_not_stored(&site, pippo.name.as_str());
    assert_not_stored(&site, label.as_str());
}
