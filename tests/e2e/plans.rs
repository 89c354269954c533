//! Checks the query plans: no query may scan a whole table or sort more rows than it returns.

use crate::harness::{Database, ProcessWorld};

/// Every SQL statement with a `WHERE` clause in the store.
/// They are read from the source code, so that new statements are checked automatically.
fn statements() -> Vec<String> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/store")).unwrap();
    let sources: Vec<_> = files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok()).collect();
    let is_statement = |text: &&str| ["SELECT", "UPDATE ", "DELETE "].iter().any(|verb| text.starts_with(verb));
    let strings = sources.iter().flat_map(|source| source.split('"'));
    strings.filter(is_statement).filter(|sql| sql.contains("WHERE")).map(str::to_owned).collect()
}

#[test]
fn every_query_goes_through_an_index() {
    let mut world = ProcessWorld::without_bot(Database::sqlite());
    world.start_bot();
    let mut database = world.database.connect();
    let tables: Vec<(String,)> = database.rows("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let statements = statements();
    assert!(statements.len() > 20, "the statements were not found");
    for sql in statements {
        let plan = database.rows::<(i64, i64, i64, String)>(&format!("EXPLAIN QUERY PLAN {sql}"));
        for (_, parent, _, step) in plan {
            let scanned = step.strip_prefix("SCAN ").and_then(|rest| rest.split(' ').next());
            assert!(!tables.iter().any(|(table,)| Some(&**table) == scanned), "{step} in: {sql}");
            // An outer query may sort the few rows that its subqueries return.
            let picks_rows = parent != 0 || !sql.contains("FROM (");
            assert!(!(picks_rows && sql.contains("LIMIT") && step.contains("TEMP B-TREE")), "{step} in: {sql}");
        }
    }
}
