//! `flagplot export`.

use crate::fixture::*;

#[test]
fn units_have_a_row_each_that_says_what_is_estimated_and_what_a_mod_changed() {
    let content = picket();
    content.add_mod("house", "units.patch('Gunboat', { guns = 3 })");
    let expected = [
        "id,class,name,move,guns,estimated,changed",
        "Runner,Runner,Runner,3,N,guns,",
        "Gunboat,Gunboat,Gunboat,1,3,move,guns:house",
        "Decoy,Decoy,Decoy,1,N,move guns,",
        "Mine,Mine,Mine,N,1,move guns,",
    ];
    assert_eq!(Vec::from_iter(content.run("export picket units --mod house").ok().lines()), expected);
}

#[test]
fn a_results_table_has_a_row_for_each_roll() {
    let csv = picket().run("export picket gunnery").ok();
    let lines = Vec::from_iter(csv.lines());
    assert_eq!((lines.len(), lines[0], lines[4]), (7, "row,1,2+,estimated,changed", "4,miss,hit,1 2+,"));
}

#[test]
fn text_cannot_run_as_a_formula_and_numbers_stay_numbers() {
    let content = picket();
    let lua = r#"units.declare({ ratings = { { id = 'luck', name = 'Luck', signed = true } } })
        for n, name in ipairs({ '=1+1', '@A1', ' +A1', '-A1', 'Киров, "the big one"' }) do
          units.add({ id = 'U' .. n, name = name, luck = -2 })
        end"#;
    content.add_mod("house", lua);
    let csv = content.run("export picket units --mod house").ok();
    for cell in ["'=1+1", "'@A1", "' +A1", "'-A1", r#""Киров, ""the big one""""#] {
        assert!(csv.lines().any(|row| row.contains(&format!(",{cell},")) && row.contains(",-2,")), "{cell}: {csv}");
    }
}
