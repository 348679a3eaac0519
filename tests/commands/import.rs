//! `flagplot import`: every way of saving a sheet gives the same mod, or a message with row, column and cause.

use crate::fixture::*;
use crate::workbook::workbook;

const CLEAN: &str =
    "id,class,name,move,guns\nRunner,Runner,Coureur à pied,4,N\nGunboat,Gunboat,Gunboat,1,N\nMine,Mine,Mine,2,8\n";
const PATCHES: [&str; 5] = [
    r#"units.patch("Runner", { name = "Coureur à pied" }) -- was Runner"#,
    r#"units.patch("Runner", { move = 4 }) -- was 3"#,
    r#"units.patch("Gunboat", { guns = false }) -- was 2"#,
    r#"units.patch("Mine", { move = 2 }) -- was N"#,
    r#"units.patch("Mine", { guns = 8 }) -- was 1"#,
];

fn import(content: &Content, table: &str, bytes: impl AsRef<[u8]>) -> Ran {
    content.write("sheet", bytes);
    content.run(&format!("import picket {table} sheet --into mods/real"))
}

fn patches(content: &Content, table: &str) -> Vec<String> {
    content.read(&format!("mods/real/numbers/{table}.lua")).lines().skip(3).map(String::from).collect()
}

#[test]
fn every_way_of_saving_a_sheet_gives_the_same_mod() {
    let utf16 = |text: &str, mark: &str, bytes: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("{mark}{text}").encode_utf16().flat_map(bytes))
    };
    let tabs = CLEAN.replace(',', "\t");
    let texts = [
        CLEAN.into(),
        CLEAN.replace(',', ";").replace(";8", ";8,0"),
        format!("sep=;\n{}", CLEAN.replace(',', ";")),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r").replace('8', "8.00E+00"),
        format!("My counters, 1986\n,,,,\n\n{}Read off the sheet\n", CLEAN.replace('\n', "\n,,,,\n\n")),
        CLEAN.replace(',', " ,\u{a0}").replace('8', "8.0"),
        CLEAN
            .replace("id,class,name,move,guns", "ID,Class,NAME,Move,Guns")
            .replace("Mine", "mINE")
            .replace(",N\n", ",n\n"),
        "guns,notes,ID,name,move\n8,,Mine,,+2\n-,torn,Gunboat,,\n,,Runner,\"Coureur à pied\",4\n".into(),
    ];
    let others = [
        utf16(&tabs, "\u{feff}", u16::to_le_bytes),
        utf16(CLEAN, "\u{feff}", u16::to_be_bytes),
        utf16(&tabs, "", u16::to_le_bytes),
        CLEAN.chars().map(|sign| sign as u8).collect(),
        workbook(&[
            ("Read me", "These are my counters"),
            ("Sheet2", &format!("A title\n\n{}", CLEAN.replace('8', "8.0"))),
        ]),
        workbook(&[("Old", "id,move\nRunner,9"), ("Units", CLEAN)]),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain(others) {
        let content = picket();
        assert_eq!(import(&content, "units", &bytes).ok(), "5 differences from stock in mods/real\n");
        assert_eq!(patches(&content, "units"), PATCHES, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn what_is_in_doubt_is_refused_by_row_column_and_cause_and_nothing_is_written() {
    let content = picket();
    let texts = [
        ("id,move\n\nRunner,4.5", "row 3, column B (move): '4.5' is not a whole number"),
        ("id,move\nRunner,3/2", "row 2, column B (move): '3/2' is not a whole number"),
        ("id,move\nRunner,Y", "row 2, column B (move): 'Y' is not a whole number"),
        ("id;move\nRunner;1.000", "row 2, column B (move): '1.000' could be 1 or 1000"),
        ("id,move\nRunner,02-Mar", "row 2, column B (move): '02-Mar' looks like a date"),
        ("id,move\nRuner,4", "row 2, column A (id): unknown unit: 'Runer'; did you mean 'Runner'?"),
        ("id,move\n,4", "row 2, column A (id): it is empty"),
        ("id,move\nRunner;4", "row 2, column A (id): unknown unit"),
        ("id,mvoe\nRunner,4", "row 1, column B: unknown column: 'mvoe'; did you mean 'move'?"),
        ("id,move,Move\nRunner,4,5", "row 1, column C: 'Move' repeats column B"),
        ("id,move\nRunner,4,0", "row 2, column C: '0' is under no heading"),
        ("id,move\nRunner,4\nRunner,5", "row 3, column B (move): Runner has 5 here, and 4 in row 2"),
        ("id,name\nRunner,\"Swift\nMine,Mine\n", "row 2, column B (name): it runs over several lines"),
        ("id,class\nRunner,Mine", "row 2, column B (class): a unit's class cannot be changed"),
        ("id,move\n", "no values follow the headings"),
        ("Runner,4\n", "no row of headings has a column 'id'"),
    ];
    let books = [
        (workbook(&[("Mine", "id,move\nRunner,#REF!")]), "sheet 'Mine', row 2, column B (move): '#REF!' is not"),
        (workbook(&[("A", CLEAN), ("B", CLEAN)]), "the sheets A, B could each be the table"),
        (workbook(&[("A", CLEAN)])[..200].to_vec(), "cannot be read as a workbook"),
    ];
    for (bytes, words) in texts.map(|(text, words)| (text.into(), words)).into_iter().chain(books) {
        import(&content, "units", bytes).fails(1, words);
        assert!(!content.path("mods/real").exists(), "{words}");
    }
}

#[test]
fn an_export_imports_as_the_mod_that_it_was_made_with() {
    let content = picket();
    content.add_mod(
        "house",
        "units.patch('Decoy', { name = '=1+\"a\"', move = 7 }); units.add({ id = 'Tug', name = 'Tug', move = 2 })",
    );
    let csv = content.run("export picket units --mod house").ok();
    import(&content, "units", &csv).fails(1, "import with --add");
    content.write("sheet", csv.replace("Tug,Tug,", "Tug,,"));
    content.run("import picket units sheet --into mods/real --add").ok();
    assert_eq!(content.run("export picket units --mod real").ok(), csv.replace(":house", ":real"));
}

#[test]
fn a_results_table_joins_the_same_mod_and_a_later_sheet_changes_only_what_it_names() {
    let content = picket();
    import(&content, "units", CLEAN).ok();
    import(&content, "gunnery", "Die;1;2+\n3.0;Miss;HIT\n").ok();
    import(&content, "gunnery", "row,1\n2,hot")
        .fails(1, "row 2, column B (1): unknown value: 'hot'; did you mean 'hit'?");
    import(&content, "units", "id,move,guns\nMine,N,7\n").ok();
    assert_eq!(patches(&content, "gunnery"), [r#"tables.patch("gunnery", "3", "2+", "hit") -- was miss"#]);
    assert_eq!(patches(&content, "units"), [PATCHES[0], PATCHES[1], PATCHES[2], &PATCHES[4].replace('8', "7")]);
    assert!(content.run("export picket gunnery --mod real").ok().contains("3,miss,hit,1,2+:real"));
}

#[test]
fn a_heading_that_a_spreadsheet_made_a_date_is_understood_and_the_games_own_check_names_the_cell() {
    let content = picket();
    let table = "tables.define({ id = 'range', title = 'Range', columns = { '1-2', '9-14' }, rows = { { 1, 1, 2 } },
        check = function(value) return value > 9 and 'at most 9' end })";
    content.edit("scripts/picket/init.lua", "pieces.declare", &format!("{table}\npieces.declare"));
    import(&content, "range", "row,02-Jan,9/14/2026\n1,1,10").fails(1, "row 2, column C (9-14): table 'range'");
    import(&content, "range", "row,02-Jan,9/14/2026\n1,1,3").ok();
    assert_eq!(patches(&content, "range"), [r#"tables.patch("range", "1", "9-14", 3) -- was 2"#]);
}

#[test]
fn a_folder_that_is_not_a_mod_is_left_alone() {
    let content = picket();
    content.write("mods/real/letter.txt", "Dear Sir");
    import(&content, "units", CLEAN).fails(1, "something is here already");
}
