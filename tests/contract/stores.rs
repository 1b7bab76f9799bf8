//! What the use cases rely on in a store. Every test runs on each.

use futures::future::join_all;
use jiff::Timestamp;
use parlour::SqliteStore;
use parlour_app::ports::{
    Change, Commit, FORMAT, GameList, Guard, Item, Key, Leaderboard, List, Query, RankBy, Scores, Space,
    Start, Store, Write,
};
use parlour_domain::{GameId, Name};

use crate::stack::Stack;

macro_rules! on_each_store {
    ($($test:ident),+ $(,)?) => {
        mod dynamodb {
            $(#[tokio::test]
            async fn $test() {
                let stack = super::Stack::start().await;
                super::$test(&*stack.store).await;
            })+
        }

        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                super::$test(&super::SqliteStore::in_memory().unwrap()).await;
            })+
        }
    };
}

on_each_store![
    an_item_reads_back_until_it_is_deleted,
    a_guard_lets_a_write_land_only_on_what_was_read,
    a_commit_lands_whole_or_not_at_all,
    one_of_many_rivals_wins,
    a_list_is_read_in_order_from_any_place_in_either_direction,
    a_list_holds_nothing_of_its_neighbours,
    a_ranking_follows_the_scores,
    a_scan_finds_each_item_once,
];

fn name(typed: &str) -> Name {
    Name::parse("name", typed).unwrap()
}

fn game() -> GameId {
    GameId::parse(&"g".repeat(22)).unwrap()
}

fn version(number: u32) -> Key {
    Key::Version(Space::V1, game(), number)
}

fn put(key: Key, guard: Guard, json: impl ToString) -> Write {
    Write::new(key, guard, Change::Put { json: json.to_string().into(), expires: None, scores: None })
}

fn text(item: &Item) -> String {
    String::from_utf8(item.json.clone()).unwrap()
}

async fn land(store: &dyn Store, writes: impl IntoIterator<Item = Write>) {
    assert_eq!(store.commit(&Vec::from_iter(writes)).await.unwrap(), Commit::Landed);
}

async fn at(store: &dyn Store, key: Key) -> Option<String> {
    store.get(&key).await.unwrap().as_ref().map(text)
}

async fn as_read(store: &dyn Store, key: Key) -> Guard {
    Guard::Unchanged(store.get(&key).await.unwrap().unwrap().revision)
}

async fn listed(store: &dyn Store, query: Query) -> String {
    store.query(&query).await.unwrap().iter().map(text).collect::<Vec<_>>().join(" ")
}

async fn an_item_reads_back_until_it_is_deleted(store: &dyn Store) {
    let (account, large) = (Key::Account(name("Zoë")), "é".repeat(100_000));
    land(store, [put(version(1), Guard::New, &large), put(account.clone(), Guard::New, "secret")]).await;

    assert_eq!(
        store.get_written_once(&version(1)).await.unwrap().map(|it| (it.format, text(&it))),
        Some((FORMAT, large))
    );
    let many = store.get_many(&[version(2), Key::Account(name("ZOË")), version(2)]).await.unwrap();
    assert_eq!(
        Vec::from_iter(many.iter().map(|it| it.as_ref().map(text))),
        [None, Some("secret".into()), None]
    );

    let over_a_batch = store.get_many(&Vec::from_iter((1..=250).rev().map(version))).await.unwrap();
    assert_eq!(Vec::from_iter((0..250).filter(|index| over_a_batch[*index].is_some())), [249]);

    land(store, [account.clone().delete(), version(2).delete()]).await;
    assert_eq!(at(store, account).await, None);
}

async fn a_guard_lets_a_write_land_only_on_what_was_read(store: &dyn Store) {
    land(store, [put(version(1), Guard::New, "a")]).await;
    let stale = as_read(store, version(1)).await;
    land(store, [put(version(1), stale.clone(), "a")]).await;

    for loser in [
        put(version(1), Guard::New, "b"),
        put(version(1), stale.clone(), "b"),
        put(version(2), stale.clone(), "b"),
        Write::new(version(1), stale.clone(), Change::Delete),
    ] {
        assert_eq!(store.commit(&[loser]).await.unwrap(), Commit::Lost);
    }
    assert_eq!([at(store, version(1)).await, at(store, version(2)).await], [Some("a".into()), None]);

    let before_deletion = as_read(store, version(1)).await;
    land(store, [Write::new(version(1), before_deletion.clone(), Change::Delete)]).await;
    land(store, [put(version(1), Guard::None, "a")]).await;
    assert_eq!(store.commit(&[put(version(1), before_deletion, "b")]).await.unwrap(), Commit::Lost);
}

async fn a_commit_lands_whole_or_not_at_all(store: &dyn Store) {
    land(store, [put(version(1), Guard::New, "a"), put(version(2), Guard::New, "b")]).await;
    let held = as_read(store, version(2)).await;
    let holding = |guard| {
        [
            version(1).delete(),
            put(version(3), Guard::New, "c"),
            Write::new(version(2), guard, Change::Nothing),
        ]
    };
    let all = || listed(store, Query::first(9, List::Versions(Space::V1, game())));

    assert_eq!(store.commit(&holding(Guard::New)).await.unwrap(), Commit::Lost);
    assert_eq!(all().await, "a b");
    land(store, holding(held.clone())).await;
    assert_eq!(all().await, "b c");
    land(store, [put(version(2), held, "holding an item leaves its revision")]).await;
}

async fn one_of_many_rivals_wins(store: &dyn Store) {
    let rivals = (0..20).map(|rival| async move {
        store
            .commit(&[put(version(10 + rival), Guard::New, rival), put(version(1), Guard::New, rival)])
            .await
            .unwrap()
    });
    let outcomes = join_all(rivals).await;

    let winners = Vec::from_iter((0..20).filter(|rival| outcomes[*rival] == Commit::Landed));
    assert_eq!(winners.len(), 1);
    assert_eq!(
        listed(store, Query::first(99, List::Versions(Space::V1, game()))).await,
        format!("{0} {0}", winners[0])
    );
}

async fn a_list_is_read_in_order_from_any_place_in_either_direction(store: &dyn Store) {
    land(store, [10, 2, 100, 1, 9].map(|number| put(version(number), Guard::New, number))).await;
    let list = || List::Versions(Space::V1, game());
    let (key, cursor) = store.keys(&Query::first(3, list())).await.unwrap().remove(2);
    // Cursors are stored and handed to clients, so they outlive a conversion from one store to the other.
    assert_eq!((key, &cursor.0[..]), (version(9), &["v#0000000009".to_owned()][..]));

    for (query, expected) in [
        (Query::first(usize::MAX, list()), "1 2 9 10 100"),
        (Query::last(2, list()), "100 10"),
        (Query::first(0, list()), ""),
        (Query::first(9, list()).after(Some(cursor.clone())), "10 100"),
        (Query::last(9, list()).after(Some(cursor)), "2 1"),
        (Query { start: Start::AfterKey(version(3)), ..Query::first(2, list()) }, "9 10"),
        (Query { start: Start::AfterKey(version(100)), ..Query::first(2, list()) }, ""),
    ] {
        assert_eq!(listed(store, query.clone()).await, expected, "{query:?}");
    }
}

async fn a_list_holds_nothing_of_its_neighbours(store: &dyn Store) {
    for who in ["Ad", "Ada", "Ada B", "Adam"] {
        let row = Key::GameRow(GameList::Active(Space::V1, name(who)), Timestamp::UNIX_EPOCH, game());
        let keys =
            [Key::Profile(name(who)), Key::Standing(name(who), "kalah".into()), Key::Account(name(who)), row];
        let labels = ["profile", "standing", "account", "row"];
        land(
            store,
            keys.into_iter().zip(labels).map(|(key, it)| put(key, Guard::New, format!("{who}:{it}"))),
        )
        .await;
    }
    for (list, expected) in [
        (List::Belongings(name("ADA")), "Ada:standing Ada:profile"),
        (List::Standings(name("Ada")), "Ada:standing"),
        (List::Games(GameList::Active(Space::V1, name("Ada"))), "Ada:row"),
        (List::Alarms, ""),
    ] {
        assert_eq!(listed(store, Query::last(9, list)).await, expected);
    }
}

async fn a_ranking_follows_the_scores(store: &dyn Store) {
    let key = |who: &str| Key::Standing(name(who), "kalah".into());
    let standing = |(who, wins, rating): (&str, u32, Option<i64>)| {
        Write::new(
            key(who),
            Guard::None,
            Change::Put { json: who.into(), expires: None, scores: Some(Scores { wins, rating }) },
        )
    };
    let by = |score| Query::first(9, List::Ranking(Leaderboard::Of("kalah".into()), score));
    land(
        store,
        [("Ada-B", 2, None), ("Ada", 2, Some(-5)), ("Cy", 10, Some(0)), ("Di", 0, Some(700))].map(standing),
    )
    .await;

    assert_eq!(
        [listed(store, by(RankBy::Wins)).await, listed(store, by(RankBy::Rating)).await],
        ["Cy Ada Ada-B Di", "Di Cy Ada"]
    );
    let cursor = store.query(&by(RankBy::Wins)).await.unwrap().remove(1).cursor;
    assert_eq!(cursor.0, ["7ffffffffffffffd#ada", "player#ada", "standing#kalah"]);
    assert_eq!(listed(store, by(RankBy::Wins).after(Some(cursor))).await, "Ada-B Di");
    let above = Query { backwards: true, start: Start::AfterStanding(key("Ada-B"), 2), ..by(RankBy::Wins) };
    assert_eq!(listed(store, above).await, "Ada Cy");

    land(store, [standing(("Di", 11, None)), key("Cy").delete()]).await;
    assert_eq!(
        [listed(store, by(RankBy::Wins)).await, listed(store, by(RankBy::Rating)).await],
        ["Di Ada Ada-B", "Ada"]
    );
}

async fn a_scan_finds_each_item_once(store: &dyn Store) {
    let keys = Vec::from_iter((1..=5).map(version).chain([Key::Account(name("ada")), Key::Heartbeat]));
    land(store, keys.iter().enumerate().map(|(index, key)| put(key.clone(), Guard::New, index))).await;

    let (mut found, mut after) = (Vec::new(), None);
    loop {
        let page = store.scan(after.as_ref(), 2).await.unwrap();
        assert!(page.items.len() <= 2);
        found.extend(page.items.into_iter().map(|(key, item)| (text(&item), key)));
        after = page.next;
        if after.is_none() {
            break;
        }
    }
    found.sort_by(|one, other| one.0.cmp(&other.0));
    assert_eq!(Vec::from_iter(found.into_iter().map(|(_, key)| key)), keys);
}

#[tokio::test]
async fn sqlite_deletes_what_has_expired_and_nothing_else() {
    let (store, time) = (SqliteStore::in_memory().unwrap(), |second| Timestamp::from_second(second).unwrap());
    let until = |number, expires| {
        Write::new(version(number), Guard::None, Change::Put { json: b"kept".into(), expires, scores: None })
    };
    land(&store, (1..=700).map(|number| until(number, Some(time(5))))).await;
    land(&store, [until(1, None), until(2, Some(time(20)))]).await;

    while store.delete_some_expired(time(10)).unwrap() {}

    assert_eq!(listed(&store, Query::first(999, List::Versions(Space::V1, game()))).await, "kept kept");
}
